// What a request that ran out of time or memory could do without. Each remedy is named only where
// it would lessen the work, or the memory, of that very request.
#include "codec/jobs/jobs.h"
#include "codec/write/answer.h"

// With no limit on breaks, or the fewest wanted, a cell is visited once whatever the budget.
static bool budget_adds_work(const JobRun *run)
{
    const Query *query = &run->query;
    const Grid *grid = &run->reading.grid;
    bool counts_breaks =
        query->max_breaks != BREAKS_UNLIMITED && query->objective == MINIMIZE_DISTANCE;
    return query->max_breaks && (counts_breaks || query->tradeoff) &&
           (grid->walls_right || run->request.defaults.edits || grid_has_walls(grid));
}

void add_remedies(const JobRun *run)
{
    const Request *request = &run->request;
    const Query *query = &run->query;
    bool of_time = run->reply->problem.code == PROBLEM_DEADLINE_EXCEEDED;
    bool turns = request->movement.movement.turn_cost; // which are counted along the path
    bool searched = query->sources.count || query->goals.count;
    const struct {
        bool helps;
        const char *text;
    } remedies[] = {
        {of_time && request->question_count > 1, "send fewer queries"},
        {of_time && request->kind == JOB_MATRIX && searched, "send fewer sources and goals"},
        {of_time && request->kind == JOB_FIELD && searched, "set a lower max_cost"},
        {searched && budget_adds_work(run), "lower max_breaks"},
        {query->tradeoff && query->max_breaks, "leave out tradeoff"},
        {!of_time && query->path && !turns && request->kind == JOB_SOLVE &&
             !format_is_picture(request->format),
         "leave out the path"},
        {searched && turns, "leave out turn_cost"},
        {!request->map, "send a smaller grid"},
    };
    Phrase list = {0};
    for (size_t i = 0; i < COUNT_OF(remedies); i++)
        if (remedies[i].helps)
            phrase_add(&list, "%s%s", list.text[0] ? ", or " : "", remedies[i].text);
    if (list.text[0])
        problem_add(&run->reply->problem, "Or else %s.", list.text);
}
