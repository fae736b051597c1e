// Lists in settings and headers, whose entries have commas or blanks between.
#pragma once

#include "base/bytes.h"

// Takes the next entry off the list. False at its end.
static inline bool list_next(const char **list, Bytes *entry)
{
    *list += strspn(*list, ", \t");
    *entry = (Bytes){*list, strcspn(*list, ", \t")};
    *list += entry->length;
    return entry->length > 0;
}
