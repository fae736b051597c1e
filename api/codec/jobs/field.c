// /field: the cost of every cell, and the move to make there.
#include "codec/write/field.h"

#include "codec/jobs/jobs.h"
#include "codec/write/json_values.h"
#include "questions/ask.h"
#include "questions/crop.h"

static Status find_field(JobRun *run, const Course *course, const Query *query, Flow *flow,
                         Box *box)
{
    Searcher searcher = course_searcher(course, run->arena, run->meter);
    Result result = {0};
    if (query->sources.count || query->goals.count)
        TRY(ask_query(&searcher, query, &result));
    flow->field = result.field;
    *box = (Box){.last = {course->grid.rows - 1, course->grid.cols - 1}};
    if (run->request.crop)
        TRY(field_crop(result.field, run->meter, box));
    return run->request.output[OUTPUT_NEXT] ? flow_open(flow, &searcher, result.field, false)
                                            : STATUS_OK;
}

bool answer_field(JobRun *run)
{
    const Request *request = &run->request;
    Writer *writer = run->writer;
    Resolver resolver;
    Query query;
    Flow flow;
    Box box;
    if (!job_resolve(run, &resolver, &query) ||
        !job_solved(run, find_field(run, &resolver.course, &query, &flow, &box)))
        return false;

    write_size(writer, &resolver.course.grid);
    if (request->crop)
        write_cell_or_null(writer, ",\"origin\":", box_is_empty(box) ? NULL : &box.first,
                           request->coords);
    if (request->output[OUTPUT_COST])
        write_cost_rows(writer, ",\"cost\":", flow.field, box);
    if (request->output[OUTPUT_NEXT])
        write_next_rows(writer, ",\"next\":", &flow, box);
    write_text(writer, "}");
    return true;
}
