#include "codec/request/sought.h"

#include "codec/request/named_map.h"

typedef struct {
    SoughtValue *values;
    uint32_t count;
    const SoughtValue *listed; // by a named map, whose own options named them all; else NULL
} SoughtList;

static uint32_t seek(SoughtList *sought, SoughtValue value)
{
    for (uint32_t i = 0; sought->listed; i++)
        if (sought->listed[i].value == value.value)
            return i;
    sought->values[sought->count] = value;
    return sought->count++;
}

static void seek_positions(SoughtList *sought, Position *positions, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (positions[i].kind == POSITION_VALUE)
            positions[i].sought = seek(sought, (SoughtValue){positions[i].value, .opens = true});
}

static void seek_ends(SoughtList *sought, const Question *question, bool only_its_own)
{
    const Positions *ends[] = {&question->sources, &question->goals};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (!only_its_own || question_owns(question, ends[i]))
            seek_positions(sought, ends[i]->items, ends[i]->count);
    GivenEdits *edits = !only_its_own || question_has_own_edits(question) ? question->edits : NULL;
    for (size_t i = 0; edits && i < COUNT_OF(edits->by_kind); i++)
        seek_positions(sought, edits->by_kind[i].items, edits->by_kind[i].count);
}

bool seek_values(Request *request, const PositionReader *reader, Problem *problem)
{
    GivenMovement *movement = &request->movement;
    size_t most = reader->value_count + movement->one_way_count;
    request->has_border |= reader->has_border;
    if (most == 0)
        return true;
    SoughtList sought = {.values = ARENA_KEEP(reader->arena, SoughtValue, most),
                         .listed = request->map ? request->map->request.read.legend.sought : NULL};
    if (!sought.values)
        return fail_with_status(problem, STATUS_OUT_OF_MEMORY);

    seek_ends(&sought, &request->defaults, false);
    for (size_t i = 0; i < request->question_count; i++)
        seek_ends(&sought, &request->questions[i], true);
    for (size_t i = 0; !request->map && i < movement->link_count; i++)
        seek_positions(&sought, movement->links[i].ends, COUNT_OF(movement->links[i].ends));
    for (size_t i = 0; i < movement->one_way_count; i++)
        movement->one_ways[i].sought =
            seek(&sought, (SoughtValue){.value = movement->one_ways[i].value});
    request->read.legend.sought = sought.values;
    request->read.legend.sought_count = sought.count;
    return true;
}
