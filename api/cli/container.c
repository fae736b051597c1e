#include "cli/container.h"

// Returns the number of words, which the file has a NUL after each of.
static int read_command(const char *path, Command *command)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return 0;
    char *end = command->text + fread(command->text, 1, sizeof command->text - 1, file);
    fclose(file);
    *end = '\0';
    size_t count = 0;
    for (char *at = command->text; at < end && count + 1 < COUNT_OF(command->words);
         at += strlen(at) + 1)
        command->words[count++] = at;
    command->words[count] = NULL;
    return (int)count;
}

static bool is_serve(char **words)
{
    return strcmp(basename(words[0]), "gridsolve") == 0 && strcmp(words[1], "serve") == 0;
}

bool container_adopt_flags(const char *path, Command *command, Settings *settings, Problem *problem)
{
    int count = read_command(path, command), first = 1;
    while (first < count && !is_serve(command->words + first - 1))
        first++;
    if (first >= count)
        return true;
    Flags flags;
    flags_open(&flags, count - first, command->words + first);
    settings_add_flags(settings, &flags);
    for (Argument argument; flags_next(&flags, &argument);)
        if (argument.kind == ARGUMENT_FLAG &&
            !settings_set(settings, argument.name, argument.value, problem))
            return false;
    return true;
}
