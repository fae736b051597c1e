// /grid: how the body was read, and the ends that /solve would use.
#include "codec/jobs/jobs.h"
#include "codec/request/resolve.h"
#include "codec/write/reading.h"

bool answer_grid(JobRun *run)
{
    Resolver resolver = resolver_make(&run->request, &run->reading);
    Query query;
    if (!resolve_for_show(&resolver, &query, &run->reply->problem))
        return false;
    write_reading(run->writer, &run->request, &run->reading, &query);
    return true;
}
