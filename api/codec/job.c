#include "codec/job.h"

const JobSpec job_specs[JOB_KIND_COUNT] = {
    [JOB_SOLVE] = {"/solve", "Find the shortest path in a file, or in standard input",
                   "the shortest distance in cells, or -1; or JSON if more is asked for"},
    [JOB_FIELD] = {"/field", "Find the distance to every cell",
                   "the distance from the nearest source to every cell, as JSON"},
    [JOB_MATRIX] = {"/matrix", "Find the distance from each source to each goal",
                    "a row of distances for each source, as JSON"},
    [JOB_WALLS] = {"/walls", "Find the walls worth breaking, and the chokepoints",
                   "the walls that shorten a route and the cells that it needs, as JSON"},
    [JOB_GRID] = {"/grid", "Show how a file is read, without solving it",
                  "the cells, the ends and what was skipped, as JSON"},
};
