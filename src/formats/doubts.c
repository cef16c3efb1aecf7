/* Warnings about a file whose tiles were all read, where that rests on a guess. */
#include "src/formats/advice.h"

#include <mazebench/solve.h>

#define PLAIN_MARKERS "SsGgEe"

enum {
    MOST_SWAPPED_TILES = 1 << 16 /* a file that is in no other doubt must stay quick to read */
};

static bool doubt_role(reader *in, symbol_role role, size_t most_tiles, const char *doubt) {
    char list[160] = "";
    list_symbols(in, role, most_tiles, list, sizeof list);
    add_warning(in, "%s: %s.", doubt, list);
    return true;
}

/* Under --wall all else is floor, but a symbol that occurs once is probably an end. */
static bool has_lone_symbol(const reader *in) {
    bool has_lone = false, is_guessed = !in->has_given_start || !in->has_given_goal;
    for (int symbol = ' '; symbol < SYMBOL_COUNT; symbol++) {
        const char *name = in->symbols.names[symbol];
        symbol_role role = in->key.role[symbol];
        bool is_default_end =
            role == ROLE_START ? !in->options.start : role == ROLE_GOAL && !in->options.goal;
        is_guessed |= in->key.count[symbol] && is_default_end && !strstr(PLAIN_MARKERS, name);
        if (in->key.count[symbol] != 1 || role != ROLE_OPEN || strstr(DEFAULT_FLOOR, name))
            continue;
        has_lone = true;
        is_guessed |= !name[1] && strstr(STARTS GOALS, name); /* a marker that is passed over */
    }
    return has_lone && is_guessed && !(in->options.start && in->options.goal);
}

/* A file seldom has two symbols for one thing, so one of them probably means something else. */
static bool doubt_symbols(reader *in) {
    if (in->kind == MOVING_AI_MAP || in->has_labels || in->is_line_art)
        return false;
    bool has_doubt = false;
    const size_t *count = in->key.count;
    int walls = count_with_role(in, ROLE_WALL), floors = !!count['0'] + !!count['.'] + !!count[' '];
    if (in->options.wall && has_lone_symbol(in))
        has_doubt =
            doubt_role(in, ROLE_OPEN, 1, "a lone symbol is read as floor, but may mark an end");
    if (!in->options.wall && walls > 1)
        has_doubt = doubt_role(in, ROLE_WALL, SIZE_MAX, "several symbols are read as wall");
    if (!in->options.wall && in->kind == SYMBOLS && walls == 0 && floors > 1)
        has_doubt = doubt_role(in, ROLE_OPEN, SIZE_MAX,
                               "several symbols are read as floor, and none as wall");
    if (!in->options.goal && count_with_role(in, ROLE_GOAL) > 1)
        has_doubt = doubt_role(in, ROLE_GOAL, SIZE_MAX, "several symbols are read as a goal");
    if (!in->has_greys || in->settings.has_threshold)
        return has_doubt || (in->kind == IMAGE && in->frame.rows == 0);
    add_warning(in, "the image has greys or colours, and is read as with --threshold %d.",
                in->settings.threshold);
    return true;
}

/* Whether an end has no wall beside it, so that --wall 0 would wall it in. */
static bool is_in_the_open(const mb_maze *maze, mb_tile end) {
    uint32_t row = mb_row_of(maze, end), col = mb_col_of(maze, end);
    int neighbours = (row > 0) + (col > 0) + (row + 1 < maze->rows) + (col + 1 < maze->cols);
    return (int)open_neighbours(maze, end) == neighbours;
}

/* With no symbol but 0 and 1, a start stands on 0, which is then no wall. */
static void doubt_zero(reader *in) {
    const mb_maze *maze = &in->maze;
    const size_t *count = in->key.count;
    if (in->options.wall || !count['0'] || !count['1'] || in->key.role['1'] != ROLE_WALL)
        return;
    bool has_start = maze->start != MB_NO_TILE,
         has_marker = count['0'] + count['1'] < tile_count(maze);
    if (has_start && (!has_marker || !in->has_given_start || is_in_the_open(maze, maze->start)))
        return;
    int64_t length = 1;
    if (tile_count(maze) <= MOST_SWAPPED_TILES) {
        mb_read_options options = in->options;
        options.wall = "0";
        reader *swapped = read_again(in, options, in->settings);
        if (!swapped)
            return;
        if (swapped->maze.start != MB_NO_TILE)
            succeeds(in, mb_shortest_length(&swapped->maze, &length, NULL));
        end_rereading(swapped);
    }
    in->notes.zero_may_be_wall = length > 0;
    if (2 * find_openings(maze, NULL).open_tiles > border_size(maze))
        add_warning(in, "the border is mostly 0. If 0 is the wall in this file, pass --wall 0.");
}

/* Of the short rows and the full ones, the fewer are the odd ones. */
static void doubt_short_rows(reader *in) {
    bool are_open = short_rows_are_open(in), is_long = 2 * in->full_rows < in->rows;
    if (in->first_short_row)
        add_warning(in, "line %zu %s %zu tiles; short rows end in %s.",
                    line_number(&in->file, is_long ? in->first_full_row : in->first_short_row),
                    is_long ? "is longer than most, at" : "is the first row short of", in->cols,
                    are_open ? "floor" : "wall");
    if (in->empty_line)
        add_warning(in, "line %zu is empty, and is no row.",
                    line_number(&in->file, in->empty_line));
    read_settings other = in->settings;
    other.short_rows = are_open ? SHORT_ROWS_WALL : SHORT_ROWS_OPEN;
    if (reads_under(in, in->options, other))
        append_text(in->notes.warning, sizeof in->notes.warning, " If %s, pass --short-rows %s.",
                    are_open ? "they end in wall" : "spaces were trimmed",
                    are_open ? "wall" : "open");
}

static void doubt_options(reader *in) {
    const read_settings *given = &in->settings;
    bool is_image = in->kind == IMAGE;
    if (!is_image && (given->has_threshold || given->crop))
        add_warning(in, "--threshold and --crop have no effect on text.");
    if (is_image && (given->has_skip_lines || given->short_rows != SHORT_ROWS_UNSAID))
        add_warning(in, "--skip-lines and --short-rows have no effect on an image.");
    if (!in->options.wall || count_with_role(in, ROLE_WALL) > 0)
        return;
    if (!is_image && in->kind != DRAWN_WALLS)
        add_warning(in, "no tile has a symbol given to --wall.");
    else if (count_with_role(in, ROLE_OPEN) == 0)
        add_warning(in, "--wall has no effect on this format.");
}

bool raise_doubts(reader *in, bool was_read) {
    doubt_options(in);
    if ((in->first_short_row || in->empty_line) && !in->is_line_art &&
        in->settings.short_rows == SHORT_ROWS_UNSAID)
        doubt_short_rows(in);
    if (in->title_numbers && !(in->has_given_start && in->has_given_goal))
        add_warning(in,
                    "line %zu was passed over, but may hold a position. If so, give it with "
                    "--start or --goal.",
                    line_number(&in->file, in->title_numbers));
    if (was_read)
        doubt_zero(in);
    return doubt_symbols(in);
}
