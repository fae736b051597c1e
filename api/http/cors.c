#include "http/cors.h"

#include <ctype.h>
#include <strings.h>

#include "http/list.h"

static bool is_made_of_name_characters(Bytes text, const char *punctuation)
{
    for (size_t i = 0; i < text.length; i++)
        if (!isalnum((unsigned char)text.data[i]) && !strchr(punctuation, text.data[i]))
            return false;
    return text.length > 0;
}

static bool is_origin(Bytes entry)
{
    const char *divider = memmem(entry.data, entry.length, "://", 3);
    if (!divider)
        return bytes_equal(entry, CORS_LOCAL) || bytes_equal(entry, "null"); // a page in a file
    return is_made_of_name_characters(bytes_between(entry.data, divider), "+-.") &&
           is_made_of_name_characters(bytes_between(divider + 3, bytes_end(entry)), "-._:[]");
}

static bool skip(const char **text, const char *prefix)
{
    bool found = strncasecmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

bool cors_is_local_host(const char *host)
{
    return (skip(&host, "localhost") || skip(&host, "127.0.0.1") || skip(&host, "[::1]")) &&
           (!*host || (skip(&host, ":") && !host[strspn(host, "0123456789")]));
}

static bool is_local(const char *origin)
{
    return (skip(&origin, "http://") || skip(&origin, "https://")) && cors_is_local_host(origin);
}

static bool admits(Bytes entry, const char *origin)
{
    if (bytes_equal(entry, CORS_LOCAL))
        return is_local(origin);
    return bytes_equal_any_case(entry, origin);
}

bool cors_allows_all(const char *list)
{
    return list[0] == '*' && list[1] == '\0';
}

bool cors_list_is_valid(const char *list)
{
    if (cors_allows_all(list))
        return true;
    size_t count = 0;
    for (Bytes entry; list_next(&list, &entry); count++)
        if (!is_origin(entry))
            return false;
    return count > 0;
}

const char *cors_allowed_origin(const char *list, const char *origin)
{
    if (cors_allows_all(list))
        return list;
    for (Bytes entry; origin && list_next(&list, &entry);)
        if (admits(entry, origin))
            return origin;
    return NULL;
}
