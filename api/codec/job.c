#include "codec/job.h"

#include "base/clock.h"
#include "codec/number.h"
#include "codec/request/resolve.h"
#include "codec/request/tree.h"
#include "codec/write/answer.h"
#include "search/search.h"

// Browsers stall on a larger drawing.
#define MAX_SVG (8 * MIB)

static const struct {
    const char *content_type;
    void (*write)(Writer *writer, const Answer *answer);
} formats[] = {
    [FORMAT_JSON] = {"application/json", write_json},
    [FORMAT_PLAIN] = {"text/plain; charset=utf-8", write_plain},
    [FORMAT_ASCII] = {"text/plain; charset=utf-8", write_ascii},
    [FORMAT_SVG] = {"image/svg+xml", write_svg},
};

typedef struct {
    const Job *job;
    Arena *arena;
    Meter *meter;
    Reply *reply;
    uint64_t lap_began;
    Request request;
    Reading reading;
} Run;

void codec_init(void)
{
    tree_init();
    numerals_init();
}

// Adds the time since the last lap to a stage.
static void lap(Run *run, uint64_t *stage_ns)
{
    uint64_t now = clock_now();
    *stage_ns += now - run->lap_began;
    run->lap_began = now;
}

static bool decode(Run *run)
{
    Problem *problem = &run->reply->problem;
    Body body;
    bool decoded =
        body_open(&body, run->job, run->arena, run->meter, problem) &&
        request_read(run->job, &body, run->arena, run->meter, &run->request, problem) &&
        read_grid(&body, &run->request.read, run->arena, run->meter, &run->reading, problem);
    body_close(&body);
    lap(run, &run->reply->decode_ns);
    return decoded;
}

// In a JSON batch, a query with a bad position gets its problem in place of its answer.
static bool set_aside(Run *run, Writer *writer)
{
    Problem *problem = &run->reply->problem;
    bool is_local =
        problem->code == PROBLEM_OUT_OF_BOUNDS || problem->code == PROBLEM_START_BLOCKED;
    if (!is_local || !run->request.batch || run->request.format != FORMAT_JSON)
        return false;
    write_json_problem(writer, problem);
    problem->code = PROBLEM_NONE;
    return true;
}

static bool answer_question(Run *run, size_t index, Searcher *searcher, Writer *writer)
{
    const Request *request = &run->request;
    Reply *reply = run->reply;
    Resolver resolver = resolver_make(request, &run->reading);
    Query query;
    bool resolved = resolve(&resolver, index, &query, &reply->problem);
    writer_spend(writer, query.sources.count + query.goals.count);
    if (!resolved)
        return set_aside(run, writer);

    Result result = {0};
    Status status = search(searcher, &query, &result);
    lap(run, &reply->solve_ns);
    if (status != STATUS_OK)
        return fail_with_status(&reply->problem, status);

    Answer answer = {
        .request = request,
        .grid = &run->reading.grid,
        .query = &query,
        .result = &result,
        .path_format = request->questions[index].path_format,
        .colour = run->job->colour,
        .arena = run->arena,
    };
    formats[request->format].write(writer, &answer);
    return true;
}

static bool refuse_size(const Run *run)
{
    Problem *problem = &run->reply->problem;
    size_t limit = run->reply->answer.limit;
    if (limit < run->job->limits.max_answer)
        return fail(problem, PROBLEM_ANSWER_TOO_LARGE,
                    "The SVG would be over %zu bytes, which is more than a browser opens readily. "
                    "Draw a smaller grid, or use format=ascii.",
                    limit);
    const Request *request = &run->request;
    const char *remedy = request->kind == JOB_FIELD || format_is_picture(request->format)
                             ? "Send a smaller grid"
                             : "Use \"path_format\": \"corners\", send fewer queries";
    return fail(problem, PROBLEM_ANSWER_TOO_LARGE,
                "The answer would be over the limit of %zu bytes. %s, or raise %s.", limit, remedy,
                flag_to_raise("--max-answer", limit, run->job->store));
}

static bool finish(Run *run, Writer *writer)
{
    Problem *problem = &run->reply->problem;
    writer_flush(writer);
    lap(run, &run->reply->encode_ns);
    if (writer->out->fault == BUFFER_OVER_LIMIT)
        return refuse_size(run);
    if (writer->out->fault == BUFFER_OVER_BUDGET)
        return fail(problem, PROBLEM_OVERLOADED,
                    "There is no memory for the answer at the moment. Send the request again; if "
                    "it keeps happening, raise --buffer-memory.");
    return writer->status == STATUS_OK || fail_with_status(problem, writer->status);
}

static bool answer_all(Run *run)
{
    const Request *request = &run->request;
    const Grid *grid = &run->reading.grid;
    bool json = request->format == FORMAT_JSON;
    Searcher searcher = searcher_make(grid, request->movement, run->arena, run->meter);
    Buffer *out = &run->reply->answer;
    if (request->format == FORMAT_SVG)
        out->limit = MIN(out->limit, MAX_SVG);

    Writer writer;
    writer_open(&writer, out, run->meter);
    if (json)
        write_json_opening(&writer, request, grid);
    for (size_t i = 0; i < request->question_count && writer_ok(&writer); i++) {
        if (i > 0) {
            write_text(&writer, json ? "," : "");
            lap(run, &run->reply->encode_ns);
        }
        if (!answer_question(run, i, &searcher, &writer))
            return false;
    }
    if (json)
        write_json_closing(&writer, request);
    return finish(run, &writer);
}

void job_run(const Job *job, Arena *workspace, Meter *meter, Reply *reply)
{
    *reply = (Reply){
        .answer = buffer_make(job->store, job->limits.max_answer),
        .content_type = PROBLEM_CONTENT_TYPE,
    };
    arena_reset(workspace);
    Run run = {
        .job = job, .arena = workspace, .meter = meter, .reply = reply, .lap_began = clock_now()};
    if (decode(&run) && answer_all(&run))
        reply->content_type = formats[run.request.format].content_type;
    else
        buffer_release(&reply->answer);
}
