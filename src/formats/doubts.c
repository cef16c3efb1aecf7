/* Warnings about a file whose tiles were all read, where that rests on a guess. */
#include "src/formats/advice.h"

#define PLAIN_MARKERS "SsGgEe"

typedef struct {
    int count;
    char text[128]; /* '#' and '*' */
} symbol_list;

static void list_symbol(symbol_list *list, const char *name) {
    if (strlen(list->text) + SYMBOL_BYTES + 16 < sizeof list->text)
        append_text(list->text, sizeof list->text, "%s'%s'", list->count ? " and " : "", name);
    else if (!strstr(list->text, " and more"))
        append_text(list->text, sizeof list->text, " and more");
    list->count++;
}

/* A file seldom has two symbols for one thing, so one of them probably means something else. */
static bool doubt_shared_role(reader *in, const legend *key, symbol_role role, const char *what) {
    symbol_list list = {0};
    for (int symbol = ' '; symbol < SYMBOL_COUNT; symbol++) {
        const char *name = in->symbols.names[symbol];
        bool is_passed_over = role == ROLE_OPEN && !strstr(DEFAULT_FLOOR, name);
        if (key->count[symbol] && key->role[symbol] == role && !is_passed_over)
            list_symbol(&list, name);
    }
    if (list.count > 1)
        add_warning(in, "%s are each read as %s.", list.text, what);
    return list.count > 1;
}

/* Under --wall all else is floor, but a symbol that occurs once is probably an end. */
static bool doubt_lone_symbols(reader *in, const legend *key) {
    symbol_list lone = {0};
    bool is_guessed = !in->has_given_start || !in->has_given_goal;
    for (int symbol = ' '; symbol < SYMBOL_COUNT; symbol++) {
        const char *name = in->symbols.names[symbol];
        bool is_end = key->role[symbol] == ROLE_START || key->role[symbol] == ROLE_GOAL;
        const char *option = key->role[symbol] == ROLE_START ? in->options.start : in->options.goal;
        if (key->count[symbol] && is_end && !option && !strstr(PLAIN_MARKERS, name))
            is_guessed = true;
        if (key->count[symbol] != 1 || key->role[symbol] != ROLE_OPEN ||
            strstr(DEFAULT_FLOOR, name))
            continue;
        list_symbol(&lone, name);
        is_guessed |= !name[1] && strstr(STARTS GOALS, name); /* a marker that is passed over */
    }
    if (lone.count == 0 || !is_guessed || (in->options.start && in->options.goal))
        return false;
    add_warning(in, "%s %s read as floor, but may mark an end.", lone.text,
                lone.count > 1 ? "occur once each, and are" : "occurs once, and is");
    return true;
}

static bool doubt_symbols(reader *in, const legend *key) {
    if (in->kind == MOVING_AI_MAP || in->has_labels || in->is_line_art)
        return false;
    bool has_doubt = in->options.wall ? doubt_lone_symbols(in, key)
                                      : doubt_shared_role(in, key, ROLE_WALL, "wall");
    if (!in->options.wall && in->kind == SYMBOLS && count_with_role(key, ROLE_WALL) == 0)
        has_doubt |= doubt_shared_role(in, key, ROLE_OPEN, "floor, and nothing as wall");
    if (!in->options.goal)
        has_doubt |= doubt_shared_role(in, key, ROLE_GOAL, "a goal");
    if (!in->has_greys || in->settings.has_threshold)
        return has_doubt || (in->kind == IMAGE && in->frame.rows == 0);
    add_warning(in, "the image has greys or colours, and is read as with --threshold %d.",
                in->settings.threshold);
    return true;
}

/* Whether an end has no wall beside it, so that it would be walled in if walls and floor swapped.
 */
static bool is_in_the_open(const mb_maze *maze, mb_tile end) {
    uint32_t row = mb_row_of(maze, end), col = mb_col_of(maze, end);
    int neighbours = (row > 0) + (col > 0) + (row + 1 < maze->rows) + (col + 1 < maze->cols);
    return (int)open_neighbours(maze, end) == neighbours;
}

static void doubt_zero(reader *in, const legend *key) {
    const mb_maze *maze = in->maze;
    if (in->options.wall || !key->count['0'] || !key->count['1'] || key->role['1'] != ROLE_WALL)
        return;
    bool is_ruled_out = maze->start != MB_NO_TILE && (in->has_end_on_zero || !in->has_given_start ||
                                                      is_in_the_open(maze, maze->start));
    in->notes->zero_may_be_wall = !is_ruled_out;
    if (!is_ruled_out && 2 * find_openings(maze, NULL).open_tiles > border_size(maze))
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
    if (reads_under(in, other, in->options.start_optional))
        append_text(in->notes->warning, sizeof in->notes->warning, " If %s, pass --short-rows %s.",
                    are_open ? "they end in wall" : "spaces were trimmed",
                    are_open ? "wall" : "open");
}

static void doubt_options(reader *in, const legend *key) {
    const read_settings *given = &in->settings;
    bool is_image = in->kind == IMAGE;
    if (!is_image && (given->has_threshold || given->crop))
        add_warning(in, "--threshold and --crop have no effect on text.");
    if (is_image && (given->has_skip_lines || given->short_rows != SHORT_ROWS_UNSAID))
        add_warning(in, "--skip-lines and --short-rows have no effect on an image.");
    if (!in->options.wall || count_with_role(key, ROLE_WALL) > 0)
        return;
    if (!is_image && in->kind != DRAWN_WALLS)
        add_warning(in, "no tile has a symbol given to --wall.");
    else if (count_with_role(key, ROLE_OPEN) == 0)
        add_warning(in, "--wall has no effect on this format.");
}

bool raise_doubts(reader *in, const legend *key, bool was_read) {
    doubt_options(in, key);
    if ((in->first_short_row || in->empty_line) && !in->is_line_art &&
        in->settings.short_rows == SHORT_ROWS_UNSAID)
        doubt_short_rows(in);
    if (in->title_numbers && !(in->has_given_start && in->has_given_goal))
        add_warning(in,
                    "line %zu was passed over, but may hold a position. If so, give it with "
                    "--start or --goal.",
                    line_number(&in->file, in->title_numbers));
    if (was_read)
        doubt_zero(in, key);
    return doubt_symbols(in, key);
}
