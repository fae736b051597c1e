// Many queries on one grid, answered in their order without searching the same ground twice.
//
// Those with the same start, or the same goals, may share a search (sharing.h), and the routes that
// it finds are kept until they are asked for. A long search that fails also settles every later
// query that is shut in with it.
#pragma once

#include "search/core/searcher.h"

typedef struct Batch Batch;

// Well under a millisecond. Queries that take less between them gain little by sharing, and alone
// they get the very paths that they would outside the batch.
enum { BATCH_TRIFLING_WORK = 1 << 16 };

// Keeps a batch of `count` queries in the arena, or returns NULL if there is no room. Make the
// searcher after the last batch_add.
Batch *batch_open(Arena *arena, size_t count, uint64_t trifling_work);

// Announces a query that will be asked. It need not outlive the call.
Status batch_add(Batch *batch, Arena *arena, size_t index, const Query *query);

// As ask_query, for a query that was announced or not, and in ascending order of `index`. Among
// routes of the same cost, breaks and goal, it may give another.
Status batch_ask(Batch *batch, Searcher *searcher, size_t index, const Query *query,
                 Result *result);
