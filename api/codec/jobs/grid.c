// /grid: how the body was read, and the ends that /solve would use.
#include "codec/jobs/jobs.h"
#include "codec/request/resolve.h"
#include "codec/write/reading.h"

bool answer_grid(JobRun *run)
{
    Problem *problem = &run->reply->problem;
    Resolver resolver;
    Query query;
    if (!resolver_open(&resolver, &run->request, &run->reading, run->arena, run->meter, problem) ||
        !resolve_for_show(&resolver, &query, problem))
        return false;
    write_reading(run->writer, &run->request, &run->reading, &resolver.course, &query);
    return true;
}
