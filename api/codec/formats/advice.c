// Advice is right because it has been followed: the body is read again with each option that might
// settle the refusal. Where that raises another doubt, the options that settle both are offered.
#include "codec/formats/advice.h"

#include "codec/choices.h"
#include "codec/formats/legend_advice.h"
#include "codec/formats/maze/maze.h"
#include "codec/formats/text/columns.h"
#include "codec/formats/text/separator.h"
#include "codec/formats/text/titles.h"
#include "codec/formats/text/wrapping.h"

enum { MOST_STEPS = 4, SNIFFED_BYTES_PER_UNIT = 32 };

// The request's options, with some ways laid over them.
typedef struct {
    ReadOptions options;
    const Way *ways[MOST_STEPS];
    size_t count;
} Proposal;

typedef struct {
    Reader *failed;
    bool (*read)(Reader *reader);
    Proposal partial[MOST_WAYS]; // guesses that got as far as unknown values
    size_t partial_count;
    bool is_out_of_work; // the advice would be incomplete, so the job must be run again with more
} Adviser;

// What came of reading the body again.
typedef struct {
    ProblemCode code;
    const Way *ways;
    bool is_doubt;
    bool has_header;
} Trial;

// Whether it refused the text for having two readings, before it took any cell.
static bool is_in_doubt(const Reader *reader)
{
    return reader->ways && !reader->builder.legend;
}

static Trial try_reading(Adviser *adviser, const ReadOptions *options, Census *census)
{
    const Reader *failed = adviser->failed;
    Arena before = *failed->arena;
    Problem problem = {0};
    Reading reading = {0};
    Reader reader =
        reader_make(failed->body, options, failed->arena, failed->meter, &reading, &problem);
    reader.census = census;
    bool read =
        spend_or_fail(failed->meter, failed->text.length / SNIFFED_BYTES_PER_UNIT, &problem) &&
        adviser->read(&reader);
    arena_restore(failed->arena, before);
    if (census)
        census->known = reader.builder.met;
    adviser->is_out_of_work |= !read && problem.outgrew_workspace && failed->meter->work_limit;
    return (Trial){read ? PROBLEM_NONE : problem.code, reader.ways, is_in_doubt(&reader),
                   reading.has_header};
}

static Census take_census(Adviser *adviser, const ReadOptions *options)
{
    Census census = {0};
    Trial trial = try_reading(adviser, options, &census);
    census.is_whole = trial.code == PROBLEM_NONE;
    census.is_dead_end = !census.is_whole && !trial.ways;
    census.needs_header = trial.has_header && !options->header;
    return census;
}

// False if the option has been given already.
static bool apply(ReadOptions *options, const Way *way)
{
    Choice choice = strcmp(way->value, "true") == 0 ? CHOICE_YES : CHOICE_NO;
    if (strcmp(way->field, "input") == 0 && !options->input)
        options->input = (InputForm)(choices_find(INPUT_NAMES, way->value) + 1);
    else if (strcmp(way->field, "ragged") == 0 && !options->ragged)
        options->ragged = strcmp(way->value, "open") == 0 ? RAGGED_OPEN : RAGGED_SOLID;
    else if (strcmp(way->field, "header") == 0 && !options->header)
        options->header = choice;
    else if (strcmp(way->field, "trim") == 0 && !options->trim)
        options->trim = choice;
    else if (strcmp(way->field, "costs") == 0 && !options->legend.values_are_costs)
        options->legend.values_are_costs = true;
    else
        return false;
    return true;
}

static bool extend(Proposal *proposal, const Way *way)
{
    if (proposal->count == MOST_STEPS || !apply(&proposal->options, way))
        return false;
    proposal->ways[proposal->count++] = way;
    return true;
}

static Wording word(const Proposal *proposal)
{
    Wording wording = {0};
    for (size_t i = 0; i < proposal->count; i++) {
        const Way *way = proposal->ways[i];
        const char *quote = choices_find("true|false", way->value) < 0 ? "\"" : "";
        phrase_add(&wording.means, "%s%s", i ? ", and " : "", way->means);
        phrase_add(&wording.json, "%s\"%s\":%s%s%s", i ? "," : "", way->field, quote, way->value,
                   quote);
        phrase_add(&wording.query, "%s%s=%s", i ? " and " : "", way->field, way->value);
    }
    return wording;
}

static void offer(Reader *failed, const Proposal *proposal)
{
    Wording wording = word(proposal);
    suggest_in_words(failed->problem, wording.means.text, wording.json.text, wording.query.text);
}

static const Way as_title = {"header", "true", "the first line is a title"};
static const Way as_indented = {"trim", "true", "the rows are indented"};

// Follows a way, and offers it if it leads to a grid. One that was asked for by the refusal is also
// worth offering if it leads to a grid with unknown values, since that is the next thing to settle.
// NOLINTNEXTLINE(misc-no-recursion): at most MOST_STEPS deep
static void follow(Adviser *adviser, Proposal proposal, const Way *way, bool has_header,
                   bool is_asked_for)
{
    static const Way keep_header = {"header", "true", "the first line is no row"};
    if (!way->field || !extend(&proposal, way))
        return;
    if (has_header && strcmp(way->value, "chars") == 0)
        extend(&proposal, &keep_header); // or input=chars would make a row of it
    Trial trial = try_reading(adviser, &proposal.options, NULL);
    bool is_progress = trial.code == PROBLEM_UNKNOWN_CELL && is_asked_for &&
                       adviser->failed->problem->code != PROBLEM_UNKNOWN_CELL;
    if (trial.code == PROBLEM_NONE || is_progress) {
        offer(adviser->failed, &proposal);
        return;
    }
    bool is_layout = proposal.ways[0] == &as_title || proposal.ways[0] == &as_indented;
    if (trial.code == PROBLEM_UNKNOWN_CELL && is_layout && adviser->partial_count < MOST_WAYS)
        adviser->partial[adviser->partial_count++] = proposal;
    for (size_t i = 0; (is_asked_for || is_layout || trial.is_doubt) && trial.ways && i < MOST_WAYS;
         i++)
        follow(adviser, proposal, &trial.ways[i], trial.has_header, is_asked_for);
}

static void follow_own_ways(Adviser *adviser)
{
    Reader *failed = adviser->failed;
    for (size_t i = 0; i < MOST_WAYS; i++)
        follow(adviser, (Proposal){.options = *failed->options}, &failed->ways[i],
               failed->reading->has_header, true);
    if (failed->problem->suggestions_length || !is_in_doubt(failed))
        return;
    // Every reading has some other fault, which cannot be told until one is chosen.
    for (const Way *way = failed->ways; way < failed->ways + MOST_WAYS && way->field; way++) {
        Proposal proposal = {.options = *failed->options};
        if (extend(&proposal, way))
            offer(failed, &proposal);
    }
}

static void guess(Adviser *adviser, const Way *way)
{
    follow(adviser, (Proposal){.options = *adviser->failed->options}, way, false, false);
}

static bool looks_like_header(const Legend *legend, Bytes text)
{
    Bytes line = take_filled_line(&text);
    char separator = separator_of_rows(legend, text, INPUT_VALUES);
    return has_words(legend, line) || count_numbered_fields(line, separator, 1) > 1 ||
           (count_fields(line, separator) > 1 && has_letters(legend, line) &&
            !is_row_of_numbers(line, separator));
}

// A fault at the very top may mean that the text was mistaken for another form.
static void guess_at_the_form(Adviser *adviser)
{
    static const Way as_size = {"header", "true", "the first line is the size"};
    static const Way as_chars = {"input", "chars", "every character is a cell"};
    static const Way as_values = {"input", "values", "the cells are separated values"};
    static const Way as_literal = {"input", "literal", "the text is source code"};
    static const Way as_maze = {"input", "maze", "it is a maze with thin walls"};
    const Reader *failed = adviser->failed;
    Bytes first = first_filled_line(failed->text);
    if (failed->refused_value && may_be_maze(failed->options) && contains(first, '-') &&
        holds_only(failed->text, "+o-| SGE\r\n"))
        guess(adviser, &as_maze);
    if (failed->is_sized)
        guess(adviser, &as_indented);
    if (failed->is_sized || failed->rows > 1 || is_unbroken_body(failed))
        return;
    SizeLine size;
    if (failed->options->input && parse_size_line(first, &size) && size.count > 1)
        guess(adviser, &as_size); // which a stated input does not look for
    else if (looks_like_header(&failed->legend, failed->text))
        guess(adviser, &as_title);
    if (is_in_doubt(failed))
        return;
    if (contains(first, ' ') || contains(first, '"') || contains(first, '\'')) {
        size_t before = failed->problem->suggestions_length;
        guess(adviser, &as_values);
        if (failed->problem->suggestions_length == before && failed->rows == 0)
            guess(adviser, &as_literal);
    }
    if (!is_row_of_numbers(first, separator_of_line(&failed->legend, first)) &&
        !failed->reading->has_header)
        guess(adviser, &as_chars);
}

// Whether the line is one or two pairs of whole numbers, and not as wide as the size line says.
static bool is_positions(Bytes line, const SizeLine *size)
{
    char separator = contains(line, ',') ? ',' : BLANK_SEPARATOR;
    size_t count = count_fields(line, separator);
    return holds_only(line, DIGITS ", \t") && (count == 2 || count == 4) &&
           count != size->numbers[1];
}

// Some judges' problems list the ends, or the walls, after the size line or after the rows. True if
// the other lines leave no doubt of that.
static bool name_positions(Reader *failed)
{
    static const char fault[] = "looks like positions, but only the grid's rows may follow a size "
                                "line: draw any walls in the grid, and give the ends as start and "
                                "goal.";
    Bytes text = failed->text;
    SizeLine size;
    if (!parse_size_line(take_filled_line(&text), &size))
        return false;
    const char *first = NULL;
    size_t rows = 0;
    for (Bytes line; (line = take_filled_line(&text)).length;) {
        if (!is_positions(line, &size))
            rows++;
        else if (!first)
            first = line.data;
    }
    if (first && rows == size.numbers[0])
        return !reader_refuse_line(failed, first, "%s", fault);
    if (first && rows == 0)
        problem_add(failed->problem, "Line %zu %s", reader_line(failed, first), fault);
    return false;
}

// If the text was meant as a request, says what went wrong with it.
static bool name_garbled_request(Reader *failed)
{
    Bytes first = trim(first_filled_line(failed->text));
    bool is_quoted = bytes_start_with(first, "'{") || bytes_start_with(first, "\"{");
    bool is_form =
        bytes_start_with(first, "%7B") ||
        (bytes_start_with(first, "grid=") && (contains(first, '&') || !contains(first, '[')));
    if (is_quoted)
        problem_add(failed->problem,
                    "If this is a JSON request, it has quotes around it: remove them.");
    if (is_form)
        problem_add(failed->problem, "If this is a request, it has been encoded as a form: send it "
                                     "as plain JSON.");
    return is_quoted || is_form;
}

static void name_lost_lines(Reader *failed)
{
    Problem *problem = failed->problem;
    if (is_unbroken_body(failed) && !strstr(problem->detail, "--data-binary"))
        problem_add(problem, "If the file has several lines, curl -d has joined them: send it with "
                             "--data-binary.");
    else if (problem->code == PROBLEM_INVALID_GRID && failed->rows &&
             count_filled_lines(bytes_between(failed->fault, bytes_end(failed->text))) == 1)
        problem_add(problem, "This is the last line: the file may be cut short.");
}

void advise(Reader *failed, bool (*read)(Reader *reader))
{
    Adviser adviser = {.failed = failed, .read = read};
    bool is_text = failed->is_typed && failed->fault && failed->layout == LAYOUT_TEXT;
    if (is_text && (name_garbled_request(failed) || name_positions(failed)))
        return;
    if (is_text && !failed->has_brackets)
        name_lost_lines(failed);
    Census census = failed->refused_value ? take_census(&adviser, failed->options) : (Census){0};
    list_unknown(failed, &census);

    const Way *ways = failed->ways;
    if (ways)
        follow_own_ways(&adviser);
    if (is_text && !(ways && ways->field && strcmp(ways->field, "header") == 0))
        guess_at_the_form(&adviser);
    advise_on_legend(failed, &census, &(Wording){0});
    for (size_t i = 0; i < adviser.partial_count; i++) {
        Wording first = word(&adviser.partial[i]);
        census = take_census(&adviser, &adviser.partial[i].options);
        if (!census.is_dead_end)
            advise_on_legend(failed, &census, &first);
    }
    if (adviser.is_out_of_work)
        fail_with_status(failed->problem, STATUS_OUT_OF_WORK);
}
