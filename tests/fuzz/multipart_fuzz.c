// Multipart forms. The input's first line is the Content-Type.
#include "fuzz/fuzz.h"

static void require_within(Bytes part, Bytes whole)
{
    FUZZ_REQUIRE(part.data >= whole.data && bytes_end(part) <= bytes_end(whole));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *start = (const char *)data, *line_end = memchr(start, '\n', size);
    if (!line_end)
        return 0;
    Arena *arena = fuzz_arena();
    char *content_type = strndup(start, (size_t)(line_end - start));
    Bytes text = fuzz_body(bytes_between(line_end + 1, start + size), '-'), found;
    Multipart form;
    Problem problem = {0};
    Meter meter = {0};
    bool is_split = multipart_split(text, content_type, &form, arena, &meter, &problem);
    FUZZ_REQUIRE(is_split == (problem.code == PROBLEM_NONE));
    for (size_t i = 0; is_split && i < form.file_count; i++) {
        require_within(form.files[i].name, text);
        require_within(form.files[i].content, text);
    }
    for (size_t i = 0; is_split && i < form.option_count; i++) {
        require_within(form.options[i].name, text);
        require_within(form.options[i].value, text);
    }
    if (is_split && multipart_find(&form, "sets/a b.tsx", &found, &meter, &problem) && found.data)
        require_within(found, text);
    free(content_type);
    return 0;
}
