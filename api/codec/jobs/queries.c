// /solve and /field: one search for each query, in order.
#include "codec/jobs/jobs.h"
#include "codec/request/resolve.h"
#include "codec/write/answer.h"
#include "questions/ask.h"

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

static bool answer_question(JobRun *run, size_t index, Resolver *resolver, Searcher *searcher)
{
    const Request *request = &run->request;
    Reply *reply = run->reply;
    Query query;
    bool resolved = resolve(resolver, index, &query, &reply->problem);
    writer_spend(run->writer, query.sources.count + query.goals.count);
    if (!resolved)
        return set_aside(run);

    Result result = {0};
    bool has_ends = query.field ? query.sources.count : query.goals.count;
    Status status = has_ends ? ask_query(searcher, &query, &result) : STATUS_OK;
    job_lap(run, &reply->solve_ns);
    if (status != STATUS_OK)
        return fail_with_status(&reply->problem, status);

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
        answered = answer_question(run, index, &resolver, &searcher);
    } else {
        answered = set_aside(run);
    }
    arena_rewind(run->arena, mark);
    return answered;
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
                  : answer_question(run, i, &resolver, &searcher)))
            return false;
    }
    if (json)
        write_json_closing(writer, request);
    return true;
}
