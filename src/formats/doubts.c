/* Detects each kind of doubt, describes it, and names the options that settle it. */
#include "src/formats/doubts.h"

bool has_start_and_goal(const reader *in) {
    return in->maze.start != MB_NO_TILE && !wants_no_goal(in);
}

int64_t shortest_length_of(const reader *in) {
    int64_t length = MB_UNREACHABLE;
    if (has_start_and_goal(in))
        succeeds(in, mb_shortest_length(&in->maze, &length, NULL));
    return length;
}

static bool has_lone_symbol(const reader *in) {
    for (int symbol = ' '; symbol < SYMBOL_COUNT; symbol++)
        if (in->key.count[symbol] == 1 && in->key.role[symbol] == ROLE_OPEN &&
            !strstr(DEFAULT_FLOOR, in->symbols.names[symbol]))
            return true;
    return false;
}

static bool is_end_certain(const reader *in, symbol_role role) {
    const place *end = role == ROLE_START ? &in->start : &in->goal;
    return end->kind != PLACE_UNSPECIFIED || has_unambiguous_marker(in, role);
}

/* Returns whether an end has no wall beside it, so that --wall 0 would wall it in. */
static bool is_in_the_open(const mb_maze *maze, mb_tile end) {
    uint32_t row = mb_row_of(maze, end), col = mb_col_of(maze, end);
    int neighbours = (row > 0) + (col > 0) + (row + 1 < maze->rows) + (col + 1 < maze->cols);
    return (int)open_neighbours(maze, end) == neighbours;
}

static bool is_walled_in(const mb_maze *maze) {
    return is_enclosed(maze, find_openings(maze, NULL));
}

/* Returns whether at least 60% of the tiles are wall and some 2x2 square is all wall, as if the
 * walls were really open ground. */
static bool has_mostly_thick_walls(const reader *in) {
    const mb_maze *maze = &in->maze;
    if (5 * in->key.count['1'] < 3 * tile_count(maze))
        return false;
    for (uint32_t row = 0; row + 1 < maze->rows; row++) {
        const uint8_t *upper = row_tiles(maze, row), *lower = row_tiles(maze, row + 1);
        for (uint32_t col = 0; col + 1 < maze->cols; col++)
            if (upper[col] & upper[col + 1] & lower[col] & lower[col + 1] & MB_WALL)
                return true;
    }
    return false;
}

/* Returns whether 0 may be the wall instead of 1. A border that is mostly 0 suggests so. So does
 * the lack of a path, unless thin walls of 1 enclose the maze. A start with no marker rules the
 * idea out, because that start stands on a 0. */
static bool zero_may_be_wall(const reader *in) {
    const mb_maze *maze = &in->maze;
    const size_t *count = in->key.count;
    if (!count['0'] || !count['1'] || in->key.role['1'] != ROLE_WALL)
        return false;
    bool has_marker = count['0'] + count['1'] < tile_count(maze);
    if (maze->start != MB_NO_TILE && (!has_marker || is_in_the_open(maze, maze->start)))
        return false;
    openings border = find_openings(maze, NULL);
    if (2 * border.open_tiles > border_size(maze))
        return true;
    return has_start_and_goal(in) && (!is_enclosed(maze, border) || has_mostly_thick_walls(in)) &&
           shortest_length_of(in) == MB_UNREACHABLE;
}

/* A file seldom has two symbols for one thing, so one of them may mean something else. */
static unsigned find_symbol_doubts(const reader *in) {
    if (in->kind == MOVING_AI_MAP)
        return 0;
    if (in->kind == IMAGE)
        return in->has_greys && !in->settings.has_threshold ? GREYS : 0;
    unsigned doubts = 0;
    if (!in->options.goal && count_with_role(in, ROLE_GOAL) > 1)
        doubts |= SEVERAL_GOALS;
    if (in->options.wall) {
        bool are_ends_certain = is_end_certain(in, ROLE_START) && is_end_certain(in, ROLE_GOAL);
        if (has_start_and_goal(in) && !are_ends_certain && has_lone_symbol(in))
            doubts |= LONE_SYMBOL;
        return doubts;
    }
    const size_t *count = in->key.count;
    int wall_symbols = count_with_role(in, ROLE_WALL);
    int floor_symbols = !!count['0'] + !!count['.'] + !!count[' '];
    if (wall_symbols > 1)
        doubts |= SEVERAL_WALLS;
    if (in->kind == SYMBOLS && wall_symbols == 0 && floor_symbols > 1)
        doubts |= SEVERAL_FLOORS;
    return zero_may_be_wall(in) ? doubts | ZERO_AS_WALL : doubts;
}

/* Editors leave spaces round a picture, and spreadsheets leave empty cells round a walled maze.
 * Such blanks count only if they may be the only route, or may move a position. */
static bool is_margin_in_doubt(const reader *in) {
    if (!in->has_margin || in->settings.crop || in->settings.keeps_margin || in->has_size_line)
        return false;
    if (in->kind == IMAGE)
        return in->opens_on_margin;
    if (!has_start_and_goal(in))
        return false;
    if (in->separator && (gives_position(&in->options) || !is_walled_in(&in->maze)))
        return true;
    return shortest_length_of(in) == MB_UNREACHABLE;
}

/* Returns whether the start lies on a goal's marker, such as an E that may have meant the entrance.
 * A G under --start does not count, because mazebench writes G on a start that is also a goal. */
static bool is_start_on_goal_marker(const reader *in) {
    const mb_maze *maze = &in->maze;
    if (maze->start == MB_NO_TILE || maze->tiles[maze->start] != MB_GOAL || in->options.goal)
        return false;
    int harmless_markers = in->options.start && in->key.count['G'] ? 1 : 0;
    return count_with_role(in, ROLE_GOAL) > harmless_markers;
}

unsigned find_doubts(const reader *in) {
    unsigned doubts = in->header_line ? HEADER_AS_ROW : 0;
    if (!in->has_tiles)
        return doubts;
    doubts |= find_symbol_doubts(in);
    if ((in->first_short_row || in->empty_line) &&
        in->settings.short_rows == SHORT_ROWS_UNSPECIFIED)
        doubts |= SHORT_ROWS;
    if (is_margin_in_doubt(in))
        doubts |= MARGIN;
    bool needs_ends = has_start_and_goal(in) || !in->options.start_optional;
    if (in->title_position_count > 0 && needs_ends && !(in->has_given_start && in->has_given_goal))
        doubts |= POSITION_IN_TITLE;
    if (is_start_on_goal_marker(in))
        doubts |= START_ON_GOAL;
    return doubts;
}

#define APPEND(...) append_text(text, size, __VA_ARGS__)

static void describe_role(const reader *in, symbol_role role, size_t most_tiles, const char *doubt,
                          char *text, size_t size) {
    char list[160] = "";
    list_symbols(in, role, most_tiles, list, sizeof list);
    APPEND("%s: %s.", doubt, list);
}

/* Points at a short row or at a full row, whichever kind is rarer. */
static void describe_short_rows(const reader *in, char *text, size_t size) {
    const text_file *file = &in->file;
    if (!in->first_short_row)
        APPEND("line %zu is empty, and may be a row of floor.", line_number(file, in->empty_line));
    else if (2 * in->full_rows < in->rows)
        APPEND("line %zu is longer than most, and the short rows may end in wall or in floor.",
               line_number(file, in->first_full_row));
    else
        APPEND("line %zu has fewer than %zu tiles, and may end in wall or in floor.",
               line_number(file, in->first_short_row), in->cols);
}

static void describe_doubt(const reader *in, unsigned doubt, char *text, size_t size) {
    const mb_maze *maze = &in->maze;
    if (doubt == SEVERAL_WALLS)
        describe_role(in, ROLE_WALL, SIZE_MAX, "several symbols may be wall", text, size);
    else if (doubt == SEVERAL_FLOORS)
        describe_role(in, ROLE_OPEN, SIZE_MAX,
                      "no symbol is a usual wall, and several may be floor", text, size);
    else if (doubt == SEVERAL_GOALS)
        describe_role(in, ROLE_GOAL, SIZE_MAX, "several symbols may be a goal", text, size);
    else if (doubt == LONE_SYMBOL)
        describe_role(in, ROLE_OPEN, 1,
                      "a symbol that occurs once may be floor, or mark the start or a goal", text,
                      size);
    else if (doubt == ZERO_AS_WALL)
        APPEND("either 0 or 1 may be the wall.");
    else if (doubt == GREYS)
        APPEND("the image has greys or colours, which may be wall or floor.");
    else if (doubt == SHORT_ROWS)
        describe_short_rows(in, text, size);
    else if (doubt == MARGIN)
        APPEND("the %s may be floor, or lie outside the maze.",
               in->kind == IMAGE ? "image's margin" : "blank rows or columns at the edge");
    else if (doubt == HEADER_AS_ROW)
        APPEND("line %zu may be a header or a row of tiles.",
               line_number(&in->file, in->header_line));
    else if (doubt == POSITION_IN_TITLE)
        APPEND("line %zu may be a title or hold a position.",
               line_number(&in->file, in->title_positions[0].at));
    else
        APPEND("the start %u,%u has a goal's marker, which may mean the entrance.",
               mb_row_of(maze, maze->start), mb_col_of(maze, maze->start));
}

void describe_doubts(const reader *in, unsigned doubts, char *text, size_t size) {
    const char *prefix = "";
    for (unsigned doubt = 1; doubt <= doubts; doubt *= 2)
        if (doubts & doubt) {
            APPEND("%s", prefix);
            describe_doubt(in, doubt, text, size);
            prefix = " Also, ";
        }
}

enum {
    WALL_DOUBTS = SEVERAL_WALLS | SEVERAL_FLOORS | ZERO_AS_WALL,
    END_DOUBTS = SEVERAL_GOALS | LONE_SYMBOL | POSITION_IN_TITLE | START_ON_GOAL
};

void name_settling_options(unsigned doubts, char *text, size_t size) {
    static const struct {
        unsigned doubts;
        const char *options;
    } table[] = {{WALL_DOUBTS, "--wall"},
                 {END_DOUBTS, "--start and --goal"},
                 {GREYS, "--threshold"},
                 {SHORT_ROWS, "--short-rows open or wall"},
                 {MARGIN, "--crop or --keep-margin"},
                 {HEADER_AS_ROW, "--skip-lines"}};
    const char *prefix = "";
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (doubts & table[i].doubts) {
            APPEND("%s%s", prefix, table[i].options);
            prefix = ", and with ";
        }
}

/* Writes all symbols that have the role to `text`. Returns `text`, or NULL if there are none. */
static const char *join_symbols(const reader *in, symbol_role role, char *text, size_t size) {
    *text = '\0';
    for (int symbol = ' '; symbol < SYMBOL_COUNT; symbol++)
        if (in->key.count[symbol] && in->key.role[symbol] == role)
            APPEND("%s", in->symbols.names[symbol]);
    return *text ? text : NULL;
}

/* Sets the options that fix the start and the goal. Markers are always named, because --wall would
 * turn lower-case markers into floor. */
static void settle_ends(const reader *in, unsigned doubts, mb_read_options *options,
                        option_values *values) {
    const mb_maze *maze = &in->maze;
    if (!options->goal && (has_start_and_goal(in) || (doubts & SEVERAL_GOALS)))
        options->goal = join_symbols(in, ROLE_GOAL, values->goal, sizeof values->goal);
    if (!has_start_and_goal(in))
        return;
    if (!options->start)
        options->start = join_symbols(in, ROLE_START, values->start, sizeof values->start);
    if (!(doubts & END_DOUBTS) && !has_lone_symbol(in)) /* --wall puts a lone symbol in doubt */
        return;
    if (!options->start)
        options->start = format_position(maze, maze->start, values->start);
    if (options->goal)
        return;
    bool is_border = in->has_given_start && !in->has_given_goal;
    options->goal = is_border ? "border" : format_position(maze, maze->goals[0], values->goal);
}

void settle_doubts(const reader *in, guess *reading, option_values *values) {
    unsigned doubts = find_doubts(in);
    read_settings *settings = &reading->settings;
    if (doubts & WALL_DOUBTS) {
        const char *walls = join_symbols(in, ROLE_WALL, values->wall, sizeof values->wall);
        reading->options.wall = walls ? walls : "#"; /* the file has no #, so all is floor */
    }
    if (doubts & (WALL_DOUBTS | END_DOUBTS))
        settle_ends(in, doubts, &reading->options, values);
    if (doubts & GREYS)
        settings->has_threshold = true;
    if (doubts & SHORT_ROWS)
        settings->short_rows = short_rows_are_open(in) ? SHORT_ROWS_OPEN : SHORT_ROWS_WALL;
    if (doubts & MARGIN) {
        settings->keeps_margin = in->kind == IMAGE;
        settings->crop = in->kind != IMAGE;
    }
    if (doubts & HEADER_AS_ROW) {
        settings->has_skip_lines = true;
        settings->skip_lines = line_number(&in->file, in->text.begin) - 1;
    }
}
