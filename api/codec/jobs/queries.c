// /solve: an answer for each query, in order.
#include "codec/jobs/jobs.h"
#include "codec/request/resolve.h"
#include "codec/write/answer.h"
#include "questions/ask.h"
#include "questions/batch.h"

enum { WORK_PER_ANNOUNCEMENT = 32 };

// In a JSON batch, a query with a bad position gets its problem in place of its answer.
static bool set_aside(JobRun *run)
{
    Problem *problem = &run->reply->problem;
    bool is_local =
        problem->code == PROBLEM_OUT_OF_BOUNDS || problem->code == PROBLEM_START_BLOCKED;
    if (!is_local || !run->request.batch || run->request.format != FORMAT_JSON)
        return false;
    write_json_problem(run->writer, problem);
    problem->code = PROBLEM_NONE;
    return true;
}

// `batch` is NULL for a question that shares nothing.
static bool answer_question(JobRun *run, size_t index, Resolver *resolver, Searcher *searcher,
                            Batch *batch)
{
    const Request *request = &run->request;
    Reply *reply = run->reply;
    Query query;
    bool resolved = resolve(resolver, index, &query, &reply->problem);
    writer_spend(run->writer, query.sources.count + query.goals.count);
    if (!resolved)
        return set_aside(run);

    run->query = query;
    Result result = {0};
    Status status = STATUS_OK;
    if (query.goals.count)
        status = batch ? batch_ask(batch, searcher, index, &query, &result)
                       : ask_query(searcher, &query, &result);
    if (!job_solved(run, status))
        return false;

    if (request->format == FORMAT_PLAIN && result.route.found && result.route.breaks)
        reply->broke_unasked |= breaks_are_unasked(&request->questions[index], &run->reading);
    Answer answer = {
        .request = request,
        .grid = &resolver->course.edited,
        .course = &resolver->course,
        .question = &request->questions[index],
        .query = &query,
        .result = &result,
        .colour = run->job->colour,
        .arena = run->arena,
    };
    status = answer_smooth(&answer, run->meter);
    if (status != STATUS_OK)
        return fail_with_status(&reply->problem, status);
    output_formats[request->format].write(run->writer, &answer);
    return true;
}

// The question gets a course and a searcher of its own, and nothing of them is left afterwards.
static bool answer_with_edits(JobRun *run, size_t index, Resolver resolver)
{
    size_t mark = run->arena->kept;
    bool answered;
    arena_drop_scratch(run->arena, 0);
    if (resolver_edit(&resolver, index, run->arena, run->meter, &run->reply->problem)) {
        Searcher searcher = course_searcher(&resolver.course, run->arena, run->meter);
        answered = answer_question(run, index, &resolver, &searcher, NULL);
    } else {
        answered = set_aside(run);
    }
    arena_rewind(run->arena, mark);
    return answered;
}

// Tells a batch what will be asked. A question with a problem reports that in its turn.
static Status announce(JobRun *run, Resolver *resolver, Batch **batch)
{
    const Request *request = &run->request;
    *batch = batch_open(run->arena, request->question_count, BATCH_TRIFLING_WORK);
    if (!*batch)
        return STATUS_OUT_OF_MEMORY;
    Problem ignored = {0};
    for (size_t i = 0; i < request->question_count; i++) {
        Query query = {0};
        if (!question_has_own_edits(&request->questions[i]) &&
            resolve(resolver, i, &query, &ignored))
            TRY(batch_add(*batch, run->arena, i, &query));
        TRY(meter_spend(run->meter,
                        WORK_PER_ANNOUNCEMENT + query.sources.count + query.goals.count));
    }
    return STATUS_OK;
}

bool answer_queries(JobRun *run)
{
    const Request *request = &run->request;
    const Grid *grid = &run->reading.grid;
    Writer *writer = run->writer;
    bool json = request->format == FORMAT_JSON;
    Resolver resolver;
    if (!resolver_open(&resolver, request, &run->reading, run->arena, run->meter,
                       &run->reply->problem))
        return false;
    Batch *batch = NULL;
    if (request->question_count > 1 && !job_solved(run, announce(run, &resolver, &batch)))
        return false;
    Searcher searcher = course_searcher(&resolver.course, run->arena, run->meter);
    if (json)
        write_json_opening(writer, request, grid);
    for (size_t i = 0; i < request->question_count && writer_ok(writer); i++) {
        if (i > 0) {
            write_text(writer, json ? "," : "");
            job_lap(run, &run->reply->encode_ns);
        }
        if (!(question_has_own_edits(&request->questions[i])
                  ? answer_with_edits(run, i, resolver)
                  : answer_question(run, i, &resolver, &searcher, batch)))
            return false;
    }
    if (json)
        write_json_closing(writer, request);
    return true;
}
