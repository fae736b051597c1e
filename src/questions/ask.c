#include "questions/ask.h"

#include "questions/questions.h"

static Status answer(Searcher *searcher, const Query *query, Result *result)
{
    arena_drop_scratch(searcher->arena, 0);
    *result = (Result){0};
    if (query->field)
        return ask_field(searcher, query, &result->field);
    TRY(query->tradeoff ? ask_tradeoff(searcher, query, result)
                        : ask_route(searcher, query, &result->route));
    if (query->closest && !result->route.found)
        return ask_closest(searcher, query, &result->closest);
    return STATUS_OK;
}

// The layouts that earlier queries left must not crowd out one that would fit by itself.
Status ask_query(Searcher *searcher, const Query *query, Result *result)
{
    bool has_layouts = searcher->arena->kept > searcher->arena_mark;
    Status status = answer(searcher, query, result);
    if (status != STATUS_OUT_OF_MEMORY || !has_layouts)
        return status;
    searcher_forget(searcher);
    return answer(searcher, query, result);
}
