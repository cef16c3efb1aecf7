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

/* Fails with a message that points at the second maze, and suggests a command that copies the lines
 * of the first maze to a new file. */
static mb_status refuse_several(reader *in, span first, span second) {
    first = trim(first, "\r\n");
    size_t first_line = line_number(&in->file, first.begin);
    size_t last_line = line_number(&in->file, first.end);
    return BAD_FILE(
        in, trim_start(second, "\r\n").begin,
        "this file holds several mazes, and the second begins here. "
        "To take out the first" SUGGEST_COMMAND("sed -n %zu,%zup FILE >" NEW_FILE ".txt"),
        first_line, last_line);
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

/* Returns whether the first block, read as a maze of its own, could be what the user means and
 * would give another answer than the whole file does. */
static bool answer_differs(const reader *block, const reader *whole) {
    /* Without a start and a goal there is no path to compare, and the walls certainly differ. */
    if (!has_start_and_goal(block))
        return true;
    int64_t length = shortest_length_of(block);
    bool has_path_to_walk = length > 0;
    return has_path_to_walk && length != shortest_length_of(whole);
}

/* Reads the first block alone, under the user's own options, and returns whether it is a maze whose
 * answer differs from the whole file's. */
static bool first_block_conflicts(const reader *in, span first) {
    reader *block = begin_rereading(in, in->options, in->settings);
    if (!block)
        return false;
    block->text = first;
    /* The lines that the user skips lie above the block, and must not be skipped again in it. */
    block->settings.has_skip_lines = false;
    block->settings.skip_lines = 0;
    block->declared_separator = in->declared_separator;
    bool conflicts = succeeds(in, read_maze(block)) && answer_differs(block, in);
    end_rereading(block);
    return conflicts;
}

/* Returns whether two blocks look like mazes of one kind, and not like the halves of one maze. */
static bool are_alike(const reader *one, const reader *other) {
    if (one->maze.rows < 3 || other->maze.rows < 3)
        return false;
    bool has_start = one->maze.start != MB_NO_TILE;
    bool other_has_start = other->maze.start != MB_NO_TILE;
    if (has_start != other_has_start || one->has_given_start != other->has_given_start)
        return false;
    return has_start || (one->maze.rows == other->maze.rows && one->maze.cols == other->maze.cols);
}

/* Judges a file whose first two blocks are mazes on their own. A stray blank line also makes two
 * blocks, so a file that can be read as one maze is refused only if its blocks are alike. */
static mb_status check_blocks(reader *in, const reader *one, const reader *other, span first,
                              span second) {
    bool reads_as_one_maze = in->has_tiles;
    if (!reads_as_one_maze)
        return refuse_several(in, first, second);
    if (!are_alike(one, other))
        return MB_OK;
    bool are_complete_mazes =
        one->maze.start != MB_NO_TILE && is_walled(&one->maze) && is_walled(&other->maze);
    if (are_complete_mazes)
        return refuse_several(in, first, second);
    /* The file could be either. The message below offers --skip-lines 0 as the way to say that
     * every line is a row of one maze, so a user who has passed it is not asked again. */
    bool user_says_one_maze = says_every_line_is_a_row(&in->settings);
    if (user_says_one_maze || !first_block_conflicts(in, first))
        return MB_OK;
    return BAD_FILE(in, second.begin,
                    "this file may hold several mazes, with the second beginning here. "
                    "If it is one maze, pass --skip-lines 0. "
                    "To take out the first" SUGGEST_COMMAND("head -n %zu FILE >" NEW_FILE ".txt"),
                    line_number(&in->file, first.end));
}

/* Refuses several mazes that have a blank line, a title or a rule between them. */
static mb_status refuse_separated_mazes(reader *in) {
    span rest = in->text, first, second;
    if (!take_block(in, &rest, &first) || !take_block(in, &rest, &second))
        return MB_OK;
    reader *one = read_part(in, first);
    reader *other = read_part(in, second);
    mb_status status = one && other ? check_blocks(in, one, other, first, second) : MB_OK;
    end_rereading(one);
    end_rereading(other);
    return status;
}

mb_status refuse_several_mazes(reader *in) {
    bool reads_as_one_maze = in->has_tiles;
    if (reads_as_one_maze) {
        /* Reading leaves out blank lines, so it joins two mazes that have only those between them.
         * But if a size line has counted the rows, they are known to be one maze. */
        bool may_have_joined_mazes = in->has_blank_line_between_rows && !in->has_size_line;
        return may_have_joined_mazes ? refuse_separated_mazes(in) : MB_OK;
    }
    /* Reading has failed, and a second maze would explain that better than its error does. */
    if (in->error.line == 0) /* the error is about the options, or has no place in the text */
        return MB_OK;
    return refuse_sized_mazes(in) == MB_OK ? refuse_separated_mazes(in) : MB_ERROR_INPUT;
}
