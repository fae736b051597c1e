#include "cli/variables.h"

#include <fnmatch.h>

#include "base/util.h"
#include "codec/spelling.h"

Variable variable_split(const char *entry)
{
    const char *end = strchrnul(entry, '=');
    return (Variable){bytes_between(entry, end), *end ? end + 1 : end};
}

bool variable_is_from_kubernetes(Variable variable)
{
    static const char *const entries[] = {"*_SERVICE_HOST=*", "*_SERVICE_PORT*=*",
                                          "*_PORT_[0-9]*=*", "*_PORT=*://*"};
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        if (fnmatch(entries[i], variable.name.data, 0) == 0)
            return true;
    return false;
}

bool variable_resembles(Variable variable, const char *setting)
{
    return edit_distance(spelling_of(variable.name), spelling_of(bytes_of(setting))) <= 2;
}

bool variable_mentions(Variable variable, const char *const *words)
{
    Spelling name = spelling_of(variable.name);
    if (!bytes_start_with((Bytes){name.letters, name.length}, "gridsolve"))
        return false;
    while (*words && !memmem(name.letters, name.length, *words, strlen(*words)))
        words++;
    return *words != NULL;
}
