/* Advice is tried before it is given: --skip-lines is named only if the rest of the file then
 * reads, and a file holds several mazes only if its parts are mazes on their own. */
#include "src/formats/diagnosis.h"

#include "src/formats/separator.h"
#include "src/formats/titles.h"
#include "src/grid.h"

enum {
    MOST_HEADER_LINES = 12,
    MOST_HEADER_NUMBERS = 8
};

typedef struct {
    bool reads, has_start, has_given_start, is_walled;
    uint32_t rows, cols;
} trial;

static bool is_mostly_wall(const mb_maze *maze, uint32_t row) {
    size_t walls = 0;
    for (uint32_t col = 0; col < maze->cols; col++)
        walls += row_tiles(maze, row)[col] == MB_WALL;
    return 4 * walls >= 3 * (size_t)maze->cols;
}

/* A position counts in the whole file, and means nothing in a part. */
static const char *unless_position(const char *option) {
    return option && strchr(option, ',') ? NULL : option;
}

static trial try_reading(const reader *whole, span part) {
    mb_maze maze = {0};
    mb_read_notes notes = {0};
    reader in = {.file = whole->file,
                 .text = part,
                 .options = {.wall = whole->options.wall,
                             .start = unless_position(whole->options.start),
                             .goal = unless_position(whole->options.goal),
                             .start_optional = true},
                 .settings = {.short_rows = whole->settings.short_rows},
                 .declared_separator = whole->declared_separator,
                 .maze = &maze,
                 .notes = &notes};
    trial result = {0};
    bool reads = read_maze(&in) == MB_OK && !in.has_labels;
    if (reads && (whole->kind != DRAWN_WALLS || in.kind == DRAWN_WALLS))
        result =
            (trial){.reads = true,
                    .has_start = maze.start != MB_NO_TILE,
                    .has_given_start = in.has_given_start,
                    .is_walled = is_mostly_wall(&maze, 0) && is_mostly_wall(&maze, maze.rows - 1),
                    .rows = maze.rows,
                    .cols = maze.cols};
    mb_maze_free(&maze);
    return result;
}

static bool has_width(span line, uint64_t tiles) {
    return count_tiles(line, 0) == tiles || count_words(line, PADDING) == tiles;
}

/* If `rest` opens with a size line over a row of that width, takes the line and its grid. */
static bool take_sized_grid(const reader *in, span *rest) {
    span after = *rest, line;
    uint64_t size[MOST_HEADER_NUMBERS], position[2];
    if (!take_filled_line(&in->file, &after, &line))
        return false;
    size_t count = read_numbers(line, size, COUNT_OF(size));
    if (count == 0 || !take_filled_line(&in->file, &after, &line))
        return false;
    uint64_t rows = size[0], cols = size[count > 1];
    for (int i = 0; i < 2 && count > 1 && cols != 2 && read_numbers(line, position, 2) == 2; i++)
        take_filled_line(&in->file, &after, &line);
    bool is_like_next = is_list_of_numbers(line) && count_words(line, PADDING) == count;
    bool is_over_size_line = count == 1 && read_numbers(line, position, 2) == 2;
    if (rows == 0 || cols < 2 || is_like_next || is_over_size_line)
        return false;
    if (!has_width(line, cols) && !has_width(line, rows))
        return false;
    uint64_t lines = has_width(line, cols) ? rows : cols;
    while (--lines > 0 && take_filled_line(&in->file, &after, &line))
        continue;
    *rest = after;
    return true;
}

/* Takes two or more lines that stand together, with no blank line, title or rule among them. */
static bool take_block(const reader *in, span *rest, span *block) {
    size_t rows = 0;
    for (span line; take_line(&in->file, rest, &line);) {
        bool ends_block = is_all(line, PADDING) || has_word(in, line) || is_rule(in, line);
        uint64_t position[2];
        if (ends_block && rows >= 2)
            return true;
        if (ends_block)
            rows = 0;
        else if (rows > 0 || read_numbers(line, position, 2) != 2)
            *block = (span){rows++ > 0 ? block->begin : line.begin, line.end};
    }
    return rows >= 2;
}

static mb_status refuse_several(reader *in, span first, span second) {
    first = trim(first, "\r\n");
    return BAD_FILE(in, trim_start(second, "\r\n").begin,
                    "this file holds several mazes, and the second begins here. To take out the "
                    "first, run: sed -n %zu,%zup FILE >maze.txt",
                    line_number(&in->file, first.begin), line_number(&in->file, first.end));
}

/* The form of programming contests: each maze has a size line. */
static mb_status refuse_sized_mazes(reader *in) {
    span grids[2], line;
    size_t count = 0;
    for (span rest = in->text; count < 2 && span_size(rest) > 0;) {
        span from_line = rest;
        take_line(&in->file, &rest, &line);
        if (is_all(line, PADDING) || !take_sized_grid(in, &from_line))
            continue;
        grids[count++] = (span){line.begin, from_line.begin};
        rest = from_line;
    }
    return count == 2 ? refuse_several(in, grids[0], grids[1]) : MB_OK;
}

static bool are_two_of_a_kind(trial one, trial other) {
    if (one.rows < 3 || other.rows < 3 || one.has_given_start != other.has_given_start ||
        one.has_start != other.has_start)
        return false;
    return one.has_start || (one.rows == other.rows && one.cols == other.cols);
}

/* A stray blank line also makes two blocks, so a file that reads as one maze needs more evidence.
 */
static mb_status refuse_parted_mazes(reader *in) {
    span rest = in->text, first, second;
    if (!take_block(in, &rest, &first) || !take_block(in, &rest, &second))
        return MB_OK;
    trial one = try_reading(in, first), other = try_reading(in, second);
    if (!one.reads || !other.reads)
        return MB_OK;
    bool are_alike = are_two_of_a_kind(one, other);
    if (!in->has_tiles || (are_alike && one.has_start && one.is_walled && other.is_walled))
        return refuse_several(in, first, second);
    if (are_alike)
        add_warning(in,
                    "the file is read as one maze, but may hold several. If the first ends at the "
                    "blank line, run: head -n %zu FILE >maze.txt",
                    line_number(&in->file, first.end));
    return MB_OK;
}

static bool is_shaped_like(span line, span row) {
    for (const char *separator = ",;\t"; *separator; separator++)
        if (span_find(row, *separator) &&
            count_tiles(line, *separator) == count_tiles(row, *separator))
            return true;
    size_t words = count_words(line, PADDING);
    if (words > 1 && words == count_words(row, PADDING))
        return true;
    return count_tiles(line, 0) == count_tiles(row, 0) &&
           is_list_of_numbers(line) == is_list_of_numbers(row);
}

/* Whether no line of the header passes for a row like the one below it. */
static bool stands_apart(const reader *in, span header, span below) {
    span row, line;
    if (!take_filled_line(&in->file, &below, &row))
        return false;
    while (take_filled_line(&in->file, &header, &line))
        if (is_shaped_like(line, row) && !in->has_labels)
            return false;
    return true;
}

/* What must follow a message before another sentence can. */
static const char *full_stop(const char *message) {
    size_t length = strlen(message);
    return length > 0 && message[length - 1] == '.' ? "" : ".";
}

/* Adds to a message the fewest lines to skip, if that makes the file read. */
static void advise_skipping(const reader *in, span text, char *message, size_t size) {
    span rest = text, line;
    for (int count = 0; count < MOST_HEADER_LINES && take_filled_line(&in->file, &rest, &line);
         count++) {
        if (!stands_apart(in, (span){text.begin, rest.begin}, rest))
            continue;
        trial skipped = try_reading(in, rest);
        if (!skipped.reads)
            continue;
        size_t lines = line_number(&in->file, line.begin);
        bool needs_start = !skipped.has_start && !in->options.start && !in->options.start_optional;
        append_text(message, size, "%s If the maze begins after line %zu, %spass --skip-lines %zu.",
                    full_stop(message), lines, needs_start ? "give --start and --goal, and " : "",
                    lines);
        return;
    }
}

static mb_status diagnose_failure(reader *in, span text) {
    if (refuse_sized_mazes(in) != MB_OK || refuse_parted_mazes(in) != MB_OK)
        return MB_ERROR_INPUT;
    if (in->error->line <= line_number(&in->file, in->text.begin) + MOST_HEADER_LINES)
        advise_skipping(in, text, in->error->message, sizeof in->error->message);
    return MB_ERROR_INPUT;
}

mb_status diagnose(reader *in, span text, mb_status status) {
    if (status != MB_OK && status != MB_ERROR_INPUT)
        return status;
    if (!in->has_tiles) /* an error with no line is about the options, or about no part of a text */
        return in->error->line > 0 ? diagnose_failure(in, text) : status;
    if (in->has_gap && !in->has_size_line && refuse_parted_mazes(in) != MB_OK)
        return MB_ERROR_INPUT;
    char *message = in->error->message, *warning = in->notes->warning;
    if (in->has_labels)
        advise_skipping(in, text, warning, sizeof in->notes->warning);
    if (status != MB_OK && *warning) /* a doubt may be the cause */
        append_text(message, sizeof in->error->message, "%s Note that %s", full_stop(message),
                    warning);
    return status;
}
