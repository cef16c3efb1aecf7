/* Refuses a file that holds several mazes. A file counts as such only if its parts are mazes on
 * their own. */
#include "src/formats/doubts.h"

/* Returns whether the top and the bottom row are each at least 75% wall. */
static bool is_walled(const mb_maze *maze) {
    size_t top = 0, bottom = 0;
    for (uint32_t col = 0; col < maze->cols; col++) {
        top += row_tiles(maze, 0)[col] == MB_WALL;
        bottom += row_tiles(maze, maze->rows - 1)[col] == MB_WALL;
    }
    return 4 * (top < bottom ? top : bottom) >= 3 * (size_t)maze->cols;
}

static bool has_width(span line, uint64_t tiles) {
    const char no_separator = '\0';
    return count_tiles(line, no_separator) == tiles || count_words(line, PADDING) == tiles;
}

/* Returns whether a line holds just two numbers, as a start, a goal or a size does. */
static bool is_pair_of_numbers(span line) {
    uint64_t pair[2];
    return read_numbers(line, pair, COUNT_OF(pair)) == COUNT_OF(pair);
}

/* If `rest` opens with a size line over a row of that width, takes the line and its grid. */
static bool take_sized_grid(const reader *in, span *rest) {
    span after = *rest, line;
    uint64_t size[8]; /* a size line may go on with the start, the goal and more */
    if (!take_nonblank_line(&in->file, &after, &line))
        return false;
    size_t count = read_numbers(line, size, COUNT_OF(size));
    if (count == 0 || !take_nonblank_line(&in->file, &after, &line))
        return false;
    uint64_t rows = size[0];
    uint64_t cols = count > 1 ? size[1] : size[0];
    /* A start line and a goal line may follow, unless they could be rows of two tiles. */
    bool may_have_positions = count > 1 && cols != 2;
    for (int i = 0; i < 2 && may_have_positions && is_pair_of_numbers(line); i++)
        take_nonblank_line(&in->file, &after, &line);
    /* A line that looks like the one below it is a row, and not a size. A lone number above a pair
     * counts the mazes, and the pair is the size. */
    bool looks_like_next_line = is_list_of_numbers(line) && count_words(line, PADDING) == count;
    bool is_count_of_mazes = count == 1 && is_pair_of_numbers(line);
    if (rows == 0 || cols < 2 || looks_like_next_line || is_count_of_mazes)
        return false;
    if (!has_width(line, cols) && !has_width(line, rows))
        return false;
    uint64_t lines = has_width(line, cols) ? rows : cols;
    while (--lines > 0 && take_nonblank_line(&in->file, &after, &line))
        continue;
    *rest = after;
    return true;
}

/* Takes two or more lines that stand together, with no blank line, title or rule among them. */
static bool take_block(const reader *in, span *rest, span *block) {
    size_t rows = 0;
    for (span line; take_line(&in->file, rest, &line);) {
        bool ends_block =
            is_all(line, PADDING) || has_word(in, line) || is_horizontal_rule(in, line);
        /* A size or a position above the first row is no part of the block. */
        bool is_heading = rows == 0 && is_pair_of_numbers(line);
        if (ends_block && rows >= 2)
            return true;
        if (ends_block)
            rows = 0;
        else if (!is_heading) {
            *block = (span){rows > 0 ? block->begin : line.begin, line.end};
            rows++;
        }
    }
    return rows >= 2;
}

static mb_status refuse_several(reader *in, span first, span second) {
    first = trim(first, "\r\n");
    return BAD_FILE(in, trim_start(second, "\r\n").begin,
                    "this file holds several mazes, and the second begins here. To take out the "
                    "first" RUN "sed -n %zu,%zup FILE >" NEW_FILE ".txt",
                    line_number(&in->file, first.begin), line_number(&in->file, first.end));
}

/* Refuses several mazes in the form that programming contests use, where each maze has a size line.
 */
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

/* Returns whether the first part, under the user's own options, gives another answer than the
 * whole. */
static bool first_part_conflicts(const reader *in, span first) {
    reader *part = begin_rereading(in, in->options, in->settings);
    if (!part)
        return false;
    part->text = first;
    part->settings.has_skip_lines = false;
    part->settings.skip_lines = 0;
    part->declared_separator = in->declared_separator;
    bool is_readable = succeeds(in, read_maze(part));
    bool differs = is_readable; /* a part with no ends to compare is simply another maze */
    if (is_readable && has_ends(part)) {
        int64_t length = shortest_length_of(part);
        differs = length > 0 && length != shortest_length_of(in);
    }
    end_rereading(part);
    return differs;
}

/* A stray blank line also makes two blocks, so a file that can be read as one maze is refused only
 * if its two blocks look like mazes of one kind. */
static mb_status check_parts(reader *in, reader *const *parts, span first, span second) {
    const mb_maze *one = &parts[0]->maze, *other = &parts[1]->maze;
    bool has_start = one->start != MB_NO_TILE;
    bool are_tall_enough = one->rows >= 3 && other->rows >= 3;
    bool find_starts_alike = parts[0]->has_given_start == parts[1]->has_given_start &&
                             has_start == (other->start != MB_NO_TILE);
    bool have_same_size = one->rows == other->rows && one->cols == other->cols;
    bool are_alike = are_tall_enough && find_starts_alike && (has_start || have_same_size);
    bool reads_as_one_maze = in->has_tiles;
    if (!reads_as_one_maze || (are_alike && has_start && is_walled(one) && is_walled(other)))
        return refuse_several(in, first, second);
    bool is_said_to_be_one = forbids_titles(&in->settings); /* by --skip-lines 0 */
    if (are_alike && !is_said_to_be_one && first_part_conflicts(in, first))
        return BAD_FILE(in, second.begin,
                        "this file may hold several mazes, with the second beginning here. If it "
                        "is one maze, pass --skip-lines 0. To take out the first" RUN
                        "head -n %zu FILE >" NEW_FILE ".txt",
                        line_number(&in->file, first.end));
    return MB_OK;
}

static mb_status refuse_separated_mazes(reader *in) {
    span rest = in->text, blocks[2];
    if (!take_block(in, &rest, &blocks[0]) || !take_block(in, &rest, &blocks[1]))
        return MB_OK;
    reader *parts[] = {read_part(in, blocks[0]), read_part(in, blocks[1])};
    mb_status status = parts[0] && parts[1] ? check_parts(in, parts, blocks[0], blocks[1]) : MB_OK;
    end_rereading(parts[0]);
    end_rereading(parts[1]);
    return status;
}

mb_status refuse_several_mazes(reader *in) {
    if (in->has_tiles)
        return in->has_gap && !in->has_size_line ? refuse_separated_mazes(in) : MB_OK;
    if (in->error.line == 0) /* the error is about the options, or has no place in the text */
        return MB_OK;
    return refuse_sized_mazes(in) == MB_OK ? refuse_separated_mazes(in) : MB_ERROR_INPUT;
}
