// A* over labels of (cost, breaks): the general search, which supports everything.
//
// Labels come in order of estimated cost, so a later one at a node is of use only if it has fewer
// breaks. Costs cannot overflow, and it takes memory only for what it touches, which also makes it
// the best start for a short query on a large grid. Label for label it is the slowest solver.
#include "search/core/collector.h"
#include "search/core/successors.h"
#include "search/solvers/solvers.h"

enum { PAGE_NODES = 16, FIRST_CAPACITY = 256, WORK_PER_LABEL = 12, WORK_PER_OFFER = 4 };

// What is known of a node. It starts as all ones.
typedef struct {
    uint64_t ceiling; // the breaks that a label must stay under, after those that have settled

    // The last label to be queued, if its numbers fit. It keeps out those that are no better.
    uint64_t queued_cost : 56, queued_breaks : 8;
} Record;

typedef struct {
    Wide total; // its cost, and the estimate from here
    uint64_t breaks;
    Record *record;
    Node node;
    uint32_t steps, trail;
    StepKind came_by;
} Open;

typedef struct {
    Arena *arena;
    Moves moves;
    Collector collector;
    bool breaks_first, one_label;

    Open *heap; // binary
    size_t count, capacity;

    // Records are kept in pages, whose place in the table is how far they lie from the arena's end.
    CellTable pages;
    size_t page_count;
} AStar;

// Among equals, the one that has come further goes on toward the goal instead of through every tie.
static inline bool precedes(const AStar *search, const Open *a, const Open *b)
{
    if (a->breaks != b->breaks && (search->breaks_first || a->total == b->total))
        return a->breaks < b->breaks;
    return a->total != b->total ? a->total < b->total : a->steps > b->steps;
}

static inline void sift_up(AStar *search, size_t at, Open label)
{
    for (; at && precedes(search, &label, &search->heap[(at - 1) / 2]); at = (at - 1) / 2)
        search->heap[at] = search->heap[(at - 1) / 2];
    search->heap[at] = label;
}

static Status push(AStar *search, Open label)
{
    if (search->count == search->capacity) {
        search->capacity = MAX(2 * search->capacity, (size_t)FIRST_CAPACITY);
        Open *larger = ARENA_SCRATCH(search->arena, Open, search->capacity);
        if (!larger)
            return STATUS_OUT_OF_MEMORY;
        for (size_t i = 0; i < search->count; i++)
            larger[i] = search->heap[i];
        search->heap = larger;
    }
    sift_up(search, search->count++, label);
    return STATUS_OK;
}

static Open pop(AStar *search)
{
    Open *heap = search->heap, first = heap[0];
    size_t count = --search->count, hole = 0;
    for (size_t child; (child = 2 * hole + 1) < count; hole = child) {
        child += child + 1 < count && precedes(search, &heap[child + 1], &heap[child]);
        heap[hole] = heap[child];
    }
    sift_up(search, hole, heap[count]);
    return first;
}

static Status grow_table(AStar *search)
{
    CellTable old = search->pages;
    size_t count = MAX(4 * (size_t)old.count, (size_t)FIRST_CAPACITY);
    CellSlot *slots = ARENA_SCRATCH(search->arena, CellSlot, count);
    if (!slots)
        return STATUS_OUT_OF_MEMORY;
    search->pages = cell_table_empty(slots, count);
    for (size_t i = 0; i < old.count; i++)
        if (old.slots[i].place != NOT_LISTED)
            *cell_table_slot(search->pages, old.slots[i].cell) = old.slots[i];
    return STATUS_OK;
}

// Returns NULL if there is no room for it.
static inline Record *record_of(AStar *search, Node node)
{
    Record *end = (Record *)(search->arena->base + search->arena->size);
    CellSlot *slot = cell_table_slot(search->pages, node / PAGE_NODES);
    if (slot->place != NOT_LISTED)
        return end - slot->place + node % PAGE_NODES;
    Record *page = ARENA_SCRATCH(search->arena, Record, PAGE_NODES);
    if (!page || end - page >= NOT_LISTED)
        return NULL;
    memset(page, 0xff, PAGE_NODES * sizeof *page);
    *slot = (CellSlot){node / PAGE_NODES, (uint32_t)(end - page)};
    bool is_crowded = ++search->page_count > search->pages.count / 2;
    return is_crowded && grow_table(search) != STATUS_OK ? NULL : page + node % PAGE_NODES;
}

static inline uint64_t estimate_at(const AStar *search, Node node)
{
    return estimate_from(&search->collector.estimate, node_cell(&search->moves, node));
}

static ALWAYS_INLINE Status offer(AStar *search, const Label *from, Step step)
{
    uint64_t breaks = from->breaks + step.breaks;
    if (breaks > search->collector.budget)
        return STATUS_OK;
    Record *record = record_of(search, step.node);
    if (!record)
        return STATUS_OUT_OF_MEMORY;
    Wide cost = from->cost + step.cost + search->collector.attempt->task->toll * step.breaks;
    bool fits = cost >> 56 == 0 && breaks < UINT8_MAX;
    if (breaks >= record->ceiling ||
        (fits && cost >= record->queued_cost && breaks >= record->queued_breaks))
        return STATUS_OK;
    if (fits)
        *record = (Record){record->ceiling, (uint64_t)cost & (UINT64_MAX >> 8), (uint8_t)breaks};
    return push(search, (Open){.total = cost + estimate_at(search, step.node),
                               .breaks = breaks,
                               .record = record,
                               .node = step.node,
                               .steps = from->steps + (step.kind != STEP_TURN),
                               .trail = from->trail,
                               .came_by = step.kind});
}

static Status settle(AStar *search, Open open, uint64_t estimate)
{
    const Moves *moves = &search->moves;
    Node node = open.node;
    open.record->ceiling = search->one_label ? 0 : open.breaks;

    Label label = {open.total - estimate, open.breaks, node_index(moves, node), open.steps,
                   open.trail};
    bool goes_on;
    TRY(collect_at(&search->collector, node_cell(moves, node), &label, open.came_by,
                   node_may_end(moves, node), &goes_on));
    if (!goes_on)
        return STATUS_OK;
    Step step;
    uint64_t offers = 0;
    for (Successors rest = successors_of(moves, node); next_step(moves, &rest, &step); offers++)
        TRY(offer(search, &label, step));
    return meter_spend(search->collector.attempt->searcher->meter, WORK_PER_OFFER * offers);
}

static Status add_sources(AStar *search, const Attempt *attempt)
{
    const Moves *moves = &search->moves;
    CellList sources = attempt->task->sources;
    TRY(meter_spend(attempt->searcher->meter, sources.count * moves->headings));
    for (const Cell *cell = sources.cells; cell < sources.cells + sources.count; cell++) {
        bool is_solid = grid_kind(&moves->grid, *cell) == CELL_SOLID;
        for (Node i = 0; !is_solid && i < moves->headings; i++) // from one step before the first
            TRY(offer(search, &(Label){.steps = UINT32_MAX},
                      (Step){.node = node_at(moves, *cell) + i}));
    }
    return STATUS_OK;
}

static Status run(AStar *search, const Attempt *attempt)
{
    Collector *collector = &search->collector;
    Effort effort = attempt->effort;
    uint64_t step = MAX(collector->estimate.straight, 1U);
    uint64_t nearest = search->count ? (uint64_t)search->heap[0].total : 0;
    uint64_t allowed = effort.patience ? effort.patience : UINT64_MAX;
    for (uint64_t labels = 1; search->count && !collector_has_best(collector);) {
        TRY(meter_spend(attempt->searcher->meter, WORK_PER_LABEL));
        Open open = pop(search);
        if (open.total > collector->last_cost)
            break;
        if (open.breaks > collector->budget || open.breaks >= open.record->ceiling)
            continue;
        uint64_t estimate = estimate_at(search, open.node);
        if (effort.rate && estimate < nearest && nearest - estimate >= step) {
            nearest -= step;
            allowed += effort.rate;
        }
        if (labels > allowed || labels++ == effort.limit)
            return STATUS_GAVE_UP;
        TRY(settle(search, open, estimate));
    }
    return STATUS_OK;
}

Status astar_search(Attempt *attempt)
{
    const Task *task = attempt->task;
    AStar search = {.arena = attempt->searcher->arena,
                    .breaks_first = task_puts_breaks_first(task),
                    .one_label = task_needs_one_label(task)};
    TRY(moves_open(&search.moves, attempt->searcher, task));
    TRY(collector_open(&search.collector, attempt, &search.moves.prices));
    TRY(grow_table(&search));
    TRY(add_sources(&search, attempt));
    TRY(run(&search, attempt));
    return collector_close(&search.collector);
}
