// Lines of walls and lines of cells take turns. The posts of the first give the width of a cell.
#include "codec/formats/maze/maze.h"

#include <ctype.h>

#include "codec/formats/text/size_line.h"
#include "codec/read/cell.h"
#include "codec/read/decimal.h"
#include "codec/read/lines.h"
#include "codec/utf8.h"

enum { NO_BREAK_SPACE = 0xa0, NOT_UTF8 = 0, MOST_TITLES = 8, LONGEST_TITLE = 200 };

// In characters.
typedef struct {
    size_t indent;
    size_t pitch; // from one post to the next
    size_t cols;  // 0 if the line is not the top of a maze
    uint32_t post;
} Ruler;

typedef struct {
    Reader *reader;
    bool is_stated; // by `input`, so that anything may stand for a post or in a cell
    Ruler ruler;
    size_t rows;
    MoveSet *sides;
    size_t unread_marks;

    Bytes line;
    const char *taken; // its character that was taken last
    const char *at;
} Maze;

// A line goes on in spaces for ever, since editors strip them.
static inline uint32_t take_character(const char **at, const char *end)
{
    uint32_t character = ' ';
    if (*at == end)
        return character;
    size_t length = utf8_decode(*at, end, &character);
    *at += MAX(length, 1);
    return !length ? NOT_UTF8 : character == NO_BREAK_SPACE ? ' ' : character;
}

static bool is_post(uint32_t character)
{
    return character == '+' || character == 'o';
}

static bool is_marker(uint32_t character)
{
    return character == 'S' || character == 'G' || character == 'E';
}

static size_t common_divisor(size_t a, size_t b)
{
    while (b) {
        size_t rest = a % b;
        a = b, b = rest;
    }
    return a;
}

// `posts` is how many the line has.
static Ruler measure(Bytes line, size_t *posts)
{
    Ruler ruler = {0};
    const char *at = line.data, *end = bytes_end(line);
    while (at < end && (ruler.post = take_character(&at, end)) == ' ')
        ruler.indent++;
    *posts = is_post(ruler.post);
    size_t width = 0;
    for (size_t place = 1; *posts && at < end; place++) {
        if (take_character(&at, end) == ruler.post) {
            ruler.pitch = common_divisor(place - width, ruler.pitch);
            width = place;
            ++*posts;
        }
    }
    ruler.cols = ruler.pitch > 1 ? width / ruler.pitch : 0;
    return ruler;
}

// Empty lines are passed over, unless they are all there is between two lines of posts: then they
// are cells with no wall beside them.
static Bytes take_cell_line(Bytes *rest, const Ruler *top)
{
    Bytes after = *rest, line = take_filled_line(&after);
    if (line.length && line.data != rest->data) {
        size_t posts;
        Ruler next = measure(line, &posts);
        if (next.post == top->post && next.indent == top->indent)
            return take_line(rest);
    }
    *rest = after;
    return line;
}

// The maze's line of that number, counting from 0.
static Bytes take_maze_line(Bytes *rest, const Ruler *top, size_t number)
{
    return number % 2 ? take_cell_line(rest, top) : take_filled_line(rest);
}

// "N M", which is checked once the maze has been measured.
static bool is_size_line(Bytes line, SizeLine *size)
{
    return parse_size_line(line, size) && size->count == 2;
}

static bool is_title(Bytes line)
{
    bool has_word = is_size_line(line, &(SizeLine){0});
    for (const char *at = line.data; at < bytes_end(line); at++)
        has_word |= isalpha((uint8_t)*at) && !is_post((uint8_t)*at) && !is_marker((uint8_t)*at);
    size_t posts;
    return has_word && !(measure(line, &posts).cols && contains(line, '-'));
}

// The text from the maze's first line on.
static Bytes below_titles(Bytes text, Choice header, size_t *titles)
{
    for (*titles = 0;; ++*titles) {
        Bytes rest = text, line = take_filled_line(&rest);
        bool is_stated = *titles == 0 && header == CHOICE_YES;
        bool may_be_title =
            header != CHOICE_NO && *titles < MOST_TITLES && line.length <= LONGEST_TITLE;
        if (!line.length)
            return rest;
        if (!is_stated && !(may_be_title && is_title(line)))
            return bytes_between(line.data, bytes_end(text));
        text = rest;
    }
}

// Some generators draw a cell and the wall below it as one underscore.
static bool is_drawn_in_underscores(Bytes text)
{
    Bytes top = take_line(&text), cells = take_line(&text);
    return holds_only(top, "_. ") && contains(top, '_') && holds_only(cells, "_.| ") &&
           contains(cells, '_') && contains(cells, '|');
}

bool may_be_maze(const ReadOptions *options)
{
    return !options->legend.rule_count && !options->legend.values_are_costs;
}

bool is_maze(const Reader *reader)
{
    if (!may_be_maze(reader->options))
        return false;
    size_t titles, posts;
    Bytes rest = below_titles(reader->text, reader->options->header, &titles);
    if (is_drawn_in_underscores(rest))
        return true; // to be refused by name
    Ruler top = measure(take_line(&rest), &posts);
    if (!top.cols || posts != top.cols + 1)
        return false;
    Bytes cells = take_cell_line(&rest, &top);
    for (size_t i = 0; i < cells.length; i++)
        if (is_digit(cells.data[i]))
            return false; // a table
    return contains(take_filled_line(&rest), (char)top.post) &&
           (top.cols > 1 || first_filled_line(rest).length);
}

static uint32_t take(Maze *maze)
{
    maze->taken = maze->at;
    return take_character(&maze->at, bytes_end(maze->line));
}

// Refuses the character that was taken last.
static bool refuse(const Maze *maze, uint32_t character, const char *fault)
{
    Reader *reader = maze->reader;
    if (maze->taken == bytes_end(maze->line))
        return reader_refuse_line(reader, maze->line.data,
                                  "ends before the maze's last post. The file may be cut short.");
    return reader_refuse_line(reader, maze->line.data, "has %s at column %zu, %s",
                              character == NOT_UTF8
                                  ? excerpt((Bytes){maze->taken, 1}).text
                                  : cell_value_text(value_of_character(character)).text,
                              place_in(reader->text, maze->taken).column, fault);
}

static bool suggest_maze(const Maze *maze, const char *means)
{
    return suggest(maze->reader->problem, means, "{\"input\":\"maze\"}");
}

static bool suggest_characters(const Maze *maze)
{
    return !maze->is_stated &&
           suggest(maze->reader->problem,
                   "each character is a cell, and posts, dashes and bars are walls",
                   "{\"wall\":[\"%c\",\"-\",\"|\"]}", (char)maze->ruler.post);
}

static bool refuse_out_of_line(const Maze *maze, uint32_t character)
{
    if (is_invisible(character))
        return refuse(maze, character,
                      "which has no fixed width. Draw the maze with spaces, in UTF-8.");
    refuse(maze, character,
           "out of line with the posts of the maze's first line. Line it up with them.");
    return maze->taken < bytes_end(maze->line) && suggest_characters(maze);
}

// A drawing of rooms has doors where a maze has whole walls, as in +-- --+.
static bool refuse_door(const Maze *maze)
{
    reader_refuse_line(maze->reader, maze->line.data,
                       "has a wall with a hole in it before column %zu, but a thin-walled maze has "
                       "a whole wall or none between two posts.",
                       place_in(maze->reader->text, maze->at).column);
    suggest_characters(maze);
    return suggest_maze(maze, "it is such a maze, and part of a wall is a whole wall");
}

static bool take_spaces(Maze *maze, size_t count)
{
    for (; count > 0 && maze->at < bytes_end(maze->line); count--) {
        uint32_t character = take(maze);
        if (character != ' ')
            return refuse_out_of_line(maze, character);
    }
    return true;
}

// Some mazes have posts only where walls meet.
static bool take_post(Maze *maze)
{
    uint32_t character = take(maze);
    bool fits = maze->is_stated ? !is_invisible(character)
                                : is_post(character) || character == ' ' || character == '-' ||
                                      character == '|';
    return (fits && maze->taken < bytes_end(maze->line)) || refuse_out_of_line(maze, character);
}

// Any mark in a wall's place is a wall.
static bool take_wall(Maze *maze, size_t width, bool *is_wall)
{
    const char *start = maze->at;
    for (*is_wall = false; width > 0; width--) {
        uint32_t character = take(maze);
        if (character == maze->ruler.post || is_invisible(character))
            return refuse_out_of_line(maze, character);
        if (is_marker(character) && !maze->is_stated) {
            refuse(maze, character, "in a wall's place. Move it into a cell.");
            return suggest_maze(maze, "a letter in a wall's place is a wall");
        }
        *is_wall |= character != ' ';
    }
    bool has_door = *is_wall && (*start == '-' || maze->at[-1] == '-') &&
                    contains(bytes_between(start, maze->at), ' ');
    return !has_door || maze->is_stated || refuse_door(maze);
}

// The line above `row`, which may be the one after the last.
static bool read_wall_line(Maze *maze, size_t row)
{
    size_t cols = maze->ruler.cols;
    for (size_t col = 0; col < cols; col++) {
        bool is_wall;
        if (!take_post(maze) || !take_wall(maze, maze->ruler.pitch - 1, &is_wall))
            return false;
        if (row > 0)
            maze->sides[(row - 1) * cols + col] |= (MoveSet)(is_wall << MOVE_DOWN);
        if (row < maze->rows)
            maze->sides[row * cols + col] = (MoveSet)(is_wall << MOVE_UP);
    }
    return take_post(maze);
}

static bool refuse_mark(const Maze *maze, uint32_t character)
{
    refuse(maze, character,
           "but a cell of a thin-walled maze holds only spaces and one S, G or E.");
    maze->reader->problem->code = PROBLEM_UNKNOWN_CELL;
    suggest_maze(maze, "it is such a maze, and other marks than # and @ are open ground");
    return suggest_characters(maze);
}

// Whether a mark means more than open ground.
static bool has_meaning(const Maze *maze, uint32_t mark)
{
    return is_marker(mark) || legend_names(&maze->reader->legend, value_of_character(mark)) ||
           (maze->is_stated && (mark == '#' || mark == '@'));
}

// A cell's value is its first mark that has a meaning.
static bool read_cell(Maze *maze)
{
    uint32_t mark = ' ';
    for (size_t left = maze->ruler.pitch - 1; left > 0; left--) {
        uint32_t character = take(maze);
        if (character == ' ' || character == mark)
            continue;
        if (character == '|' || is_invisible(character))
            return refuse_out_of_line(maze, character);
        if (mark == ' ' && has_meaning(maze, character))
            mark = character;
        else if (maze->is_stated)
            maze->unread_marks++;
        else
            return refuse_mark(maze, character);
    }
    CellValue value = mark == ' ' ? VALUE_OF_KIND(CELL_OPEN) : value_of_character(mark);
    return reader_add(maze->reader, value, (Bytes){maze->taken, 0}, NO_NEXT_CELL);
}

static bool refuse_second_maze(const Maze *maze)
{
    reader_refuse_line(maze->reader, maze->line.data,
                       "is empty, and may part two mazes. Send one at a time.");
    return suggest_maze(maze, "it is one maze, and that line is a row of cells with no walls");
}

static bool read_cell_line(Maze *maze, size_t row)
{
    if (!maze->line.length && row > 0 && row + 1 < maze->rows && !maze->is_stated)
        return refuse_second_maze(maze);
    MoveSet *sides = &maze->sides[row * maze->ruler.cols];
    bool is_wall;
    if (!take_wall(maze, 1, &is_wall))
        return false;
    for (size_t col = 0; col < maze->ruler.cols; col++) {
        sides[col] |= (MoveSet)(is_wall << MOVE_LEFT);
        if (!read_cell(maze) || !take_wall(maze, 1, &is_wall))
            return false;
        sides[col] |= (MoveSet)(is_wall << MOVE_RIGHT);
    }
    return true;
}

static bool read_lines(Maze *maze, Bytes rest)
{
    for (size_t line = 0; line <= 2 * maze->rows; line++) {
        maze->line = trim_end(take_maze_line(&rest, &maze->ruler, line));
        maze->at = maze->line.data;
        if (!take_spaces(maze, maze->ruler.indent) ||
            !(line % 2 ? read_cell_line : read_wall_line)(maze, line / 2) ||
            !take_spaces(maze, SIZE_MAX) || !reader_pay(maze->reader, maze->at))
            return false;
    }
    return true;
}

static bool measure_maze(Maze *maze, Bytes text)
{
    Reader *reader = maze->reader;
    Bytes rest = text, last = take_line(&rest);
    size_t posts, lines = 1;
    maze->ruler = measure(last, &posts);
    if (is_drawn_in_underscores(text))
        return reader_refuse_line(reader, last.data,
                                  "begins a maze drawn in underscores, which is not read: each "
                                  "stands for a cell and the wall below it. Draw the maze with "
                                  "posts, as in +--+--+. If an underscore is only a wall, name it "
                                  "and the bar in \"wall\".");
    if (!maze->ruler.cols)
        return reader_refuse_line(reader, last.data,
                                  "is not the top of a thin-walled maze, which has evenly spaced "
                                  "posts, as in +--+--+ or o---o---o.");
    for (; rest.length; lines++)
        last = take_maze_line(&rest, &maze->ruler, lines);
    maze->rows = lines / 2;
    if (lines % 2 == 0 || lines == 1)
        return reader_refuse_line(reader, last.data,
                                  "is the last, but a thin-walled maze has a line of posts above "
                                  "and below each line of cells. %s",
                                  is_title(last) ? "Remove what follows the maze."
                                                 : "The file may be cut short.");
    return reader_check_size(reader, maze->rows, maze->ruler.cols);
}

static bool check_size_lines(const Maze *maze, Bytes titles)
{
    SizeLine size;
    for (Bytes line; (line = take_filled_line(&titles)).length;)
        if (is_size_line(line, &size) && !size_fits(&size, maze->rows, maze->ruler.cols))
            return reader_refuse_line(maze->reader, line.data,
                                      "is not the size of the maze, which is %zu by %zu cells. The "
                                      "file may be cut short; if not, give header=true.",
                                      maze->rows, maze->ruler.cols) ||
                   suggest(maze->reader->problem, "that line is only a title", "{\"header\":true}");
    return true;
}

bool read_maze(Reader *reader)
{
    Maze maze = {.reader = reader, .is_stated = reader->options->input == INPUT_MAZE};
    size_t titles;
    Bytes text = below_titles(reader->text, reader->options->header, &titles);
    while (text.length && (is_blank(bytes_end(text)[-1]) || is_line_end(bytes_end(text)[-1])))
        text.length--;
    reader->reading->is_map = reader->reading->has_max_breaks = true;
    if (!measure_maze(&maze, text) ||
        (!reader->options->header &&
         !check_size_lines(&maze, bytes_between(reader->text.data, text.data))))
        return false;
    size_t cells = maze.rows * maze.ruler.cols;
    reader->cols = maze.ruler.cols;
    reader->reading->sides = maze.sides = ARENA_KEEP(reader->arena, MoveSet, cells);
    if (!maze.sides)
        return fail_with_status(reader->problem, STATUS_OUT_OF_MEMORY);
    if (!reader_begin(reader, LAYOUT_TEXT, text.data, cells) || !read_lines(&maze, text))
        return false;
    if (titles)
        reader_note(reader, "The text above line %zu was skipped as a title.",
                    reader_line(reader, text.data));
    if (maze.unread_marks)
        reader_note(reader, "Marks in cells that mean nothing here were passed over: %zu of them.",
                    maze.unread_marks);
    return true;
}
