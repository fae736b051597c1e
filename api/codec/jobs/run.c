// The steps that every job takes: decode, answer, and explain a failure.
#include "codec/formats/formats.h"
#include "codec/job.h"
#include "codec/jobs/jobs.h"
#include "codec/number.h"
#include "codec/request/named.h"
#include "codec/request/tree.h"
#include "codec/write/answer.h"

// Browsers stall on a larger drawing.
#define MAX_SVG (8 * MIB)

static bool (*const answers[JOB_KIND_COUNT])(JobRun *run) = {
    [JOB_SOLVE] = answer_queries, [JOB_FIELD] = answer_field, [JOB_MATRIX] = answer_matrix,
    [JOB_WALLS] = answer_walls,   [JOB_GRID] = answer_grid,
};

void codec_init(void)
{
    tree_init();
    numerals_init();
}

static bool find_grid(JobRun *run, const Body *body)
{
    if (!run->request.map)
        return read_grid(body, &run->request.read, run->arena, run->meter, &run->reading,
                         &run->reply->problem);
    run->reading = run->request.map->reading;
    return true;
}

static bool decode(JobRun *run)
{
    Problem *problem = &run->reply->problem;
    Body body;
    bool decoded = body_open(&body, run->job, run->arena, run->meter, problem) &&
                   request_read(run->job, &body, run->arena, run->meter, &run->request, problem) &&
                   find_grid(run, &body);
    body_close(&body);
    job_lap(run, &run->reply->decode_ns);
    return decoded;
}

static const char *how_to_shrink(const Request *request)
{
    if (request->kind == JOB_SOLVE && !format_is_picture(request->format))
        return "Use \"path_format\": \"corners\", send fewer queries";
    if (request->kind == JOB_FIELD && request->output[OUTPUT_COST])
        return "Use max_cost with crop, ask for \"output\": [\"next\"] with goals";
    if (request->kind == JOB_MATRIX)
        return "Send fewer sources";
    return request->kind == JOB_WALLS ? "Lower limit, send a smaller grid" : "Send a smaller grid";
}

static bool refuse_size(const JobRun *run)
{
    Problem *problem = &run->reply->problem;
    size_t limit = run->reply->answer.limit;
    if (limit < run->job->limits.max_answer)
        return fail(problem, PROBLEM_ANSWER_TOO_LARGE,
                    "The SVG would be over %zu bytes, which is more than a browser opens readily. "
                    "Use format=png, or draw a smaller grid.",
                    limit);
    return fail(problem, PROBLEM_ANSWER_TOO_LARGE,
                "The answer would be over the limit of %zu bytes. %s, or raise %s.", limit,
                how_to_shrink(&run->request),
                flag_to_raise("--max-answer", limit, run->job->store));
}

static bool finish(JobRun *run)
{
    Writer *writer = run->writer;
    Problem *problem = &run->reply->problem;
    writer_flush(writer);
    job_lap(run, &run->reply->encode_ns);
    if (writer->out->fault == BUFFER_OVER_LIMIT)
        return refuse_size(run);
    if (writer->out->fault == BUFFER_OVER_BUDGET)
        return fail(problem, PROBLEM_OVERLOADED,
                    "There is no memory for the answer at the moment. Send the request again; if "
                    "it keeps happening, raise --buffer-memory.");
    return writer->status == STATUS_OK || fail_with_status(problem, writer->status);
}

static bool answer(JobRun *run)
{
    Buffer *out = &run->reply->answer;
    if (run->request.format == FORMAT_SVG)
        out->limit = MIN(out->limit, MAX_SVG);
    writer_open(run->writer, out, run->meter);
    return answers[run->job->kind](run) && finish(run);
}

void job_run(const Job *job, Arena *workspace, Meter *meter, Reply *reply)
{
    *reply = (Reply){
        .answer = buffer_make(job->store, job->limits.max_answer),
        .content_type = PROBLEM_CONTENT_TYPE,
    };
    arena_reset(workspace);
    Writer writer;
    JobRun run = {.job = job,
                  .arena = workspace,
                  .meter = meter,
                  .reply = reply,
                  .writer = &writer,
                  .lap_began = clock_now()};
    if (decode(&run) && answer(&run)) {
        reply->content_type = output_formats[run.request.format].content_type;
        return;
    }
    buffer_release(&reply->answer);
    if (reply->problem.outgrew_workspace || reply->problem.code == PROBLEM_DEADLINE_EXCEEDED)
        add_remedies(&run);
    if (run.request.map)
        named_explain(&run.request, &reply->problem);
}
