#include "http/auth.h"

#include <strings.h>

#include "codec/read/lines.h"

// The steps depend on the length of the guess alone, which whoever sent it knows already.
static bool is_secret(Bytes guess, Bytes secret)
{
    volatile size_t difference = guess.length ^ secret.length;
    for (size_t i = 0; i < guess.length; i++)
        difference |= (unsigned char)(guess.data[i] ^ secret.data[i % secret.length]);
    return difference == 0;
}

bool auth_check(const char *authorization, const char *key, Problem *problem)
{
    static const char scheme[] = "Bearer ";
    if (!*key)
        return true;
    if (!authorization || strncasecmp(authorization, scheme, strlen(scheme)) != 0)
        return fail(problem, PROBLEM_UNAUTHORIZED,
                    "This service needs an API key. Send it in the header "
                    "\"Authorization: Bearer KEY\".");
    Bytes guess = trim(bytes_of(authorization + strlen(scheme)));
    return is_secret(guess, bytes_of(key)) ||
           fail(problem, PROBLEM_UNAUTHORIZED,
                "The API key in the Authorization header is not this service's. Ask whoever runs "
                "it for the key.");
}
