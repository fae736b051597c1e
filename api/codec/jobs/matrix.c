// /matrix: the cost from each source to each goal.
#include "questions/matrix.h"

#include "codec/jobs/jobs.h"
#include "codec/write/field.h"
#include "codec/write/json_values.h"

static Status find_costs(JobRun *run, const Course *course, const Query *query, Field *table)
{
    double *costs = ARENA_KEEP(run->arena, double, query->sources.count * query->goals.count);
    if (!costs)
        return STATUS_OUT_OF_MEMORY;
    *table = (Field){.costs = costs, .stride = query->goals.count};
    Searcher searcher = course_searcher(course, run->arena, run->meter);
    return matrix_fill(&searcher, query, costs);
}

bool answer_matrix(JobRun *run)
{
    Writer *writer = run->writer;
    Resolver resolver;
    Query query;
    Field table;
    if (!job_resolve(run, &resolver, &query))
        return false;
    size_t rows = query.sources.count, cols = query.goals.count;
    if (rows * cols > MAX_MATRIX_ENTRIES)
        return fail_at(&run->reply->problem, PROBLEM_REQUEST_TOO_LARGE, "/sources",
                       "%zu sources and %zu goals make %zu entries, and the limit is %d. Split the "
                       "sources or the goals among several requests.",
                       rows, cols, rows * cols, MAX_MATRIX_ENTRIES);
    if (!job_solved(run, find_costs(run, &resolver.course, &query, &table)))
        return false;

    write_size(writer, &resolver.course.grid);
    write_cells(writer, ",\"sources\":", query.sources, run->request.coords);
    write_cells(writer, ",\"goals\":", query.goals, run->request.coords);
    write_cost_rows(writer, ",\"cost\":", table,
                    (Box){.last = {(int32_t)rows - 1, (int32_t)cols - 1}});
    write_text(writer, "}");
    return true;
}
