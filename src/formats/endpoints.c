/* Finds the start and the goals: from an option, else from a marker or a header, else from the
 * openings in the border. */
#include "src/formats/meaning.h"

#define APPEND_NOTE(in, ...) append_text((in)->notes.how, sizeof(in)->notes.how, __VA_ARGS__)

static bool is_open_at(const mb_maze *maze, const uint8_t *role, size_t border_index) {
    uint8_t tile = maze->tiles[border_tile(maze, border_index % border_size(maze))];
    return role ? role[tile] != ROLE_WALL : tile != MB_WALL;
}

/* Returns whether the border closes on itself, as that of a single row or column does not. */
static bool is_ring(const mb_maze *maze) {
    return maze->rows > 1 && maze->cols > 1;
}

openings find_openings(const mb_maze *maze, const uint8_t *role) {
    openings found = {0};
    bool was_open = is_ring(maze) && is_open_at(maze, role, border_size(maze) - 1);
    for (size_t i = 0; i < border_size(maze); i++) {
        bool is_open = is_open_at(maze, role, i);
        found.open_tiles += is_open;
        if (is_open && !was_open) {
            if (found.count < 2)
                found.first[found.count] = i;
            found.count++;
        }
        was_open = is_open;
    }
    return found;
}

bool are_entry_and_exit(const mb_maze *maze, openings found) {
    return found.count == 2 && is_enclosed(maze, found);
}

/* Returns the border index just past the opening that begins at `index`. */
static size_t opening_end(const mb_maze *maze, size_t index) {
    while ((is_ring(maze) || index < border_size(maze)) && is_open_at(maze, NULL, index))
        index++;
    return index;
}

static mb_tile first_in_reading_order(const mb_maze *maze, size_t begin) {
    mb_tile first = UINT32_MAX;
    for (size_t i = begin, end = opening_end(maze, begin); i < end; i++) {
        mb_tile tile = border_tile(maze, i % border_size(maze));
        first = tile < first ? tile : first;
    }
    return first;
}

/* Puts the start in the opening that comes first in reading order. If a goal is needed, every tile
 * of the other opening becomes a goal. */
static mb_status use_openings(reader *in, openings found, bool needs_goal) {
    mb_maze *maze = &in->maze;
    mb_tile one = first_in_reading_order(maze, found.first[0]);
    mb_tile other = first_in_reading_order(maze, found.first[1]);
    maze->start = one < other ? one : other;
    size_t goal_opening = one < other ? 1 : 0;
    size_t begin = found.first[goal_opening];
    size_t end = opening_end(maze, begin);
    mb_status status = MB_OK;
    for (size_t i = begin; needs_goal && status == MB_OK && i < end; i++) {
        mb_tile goal = border_tile(maze, i % border_size(maze));
        status = mb_maze_add_goal(maze, mb_row_of(maze, goal), mb_col_of(maze, goal), &in->error);
    }
    return status;
}

/* These values stand in the grid until take_markers replaces them. */
enum {
    MARKED_START = MB_GOAL + 1,
    MARKED_GOAL
};

static mb_status take_markers(reader *in, uint32_t row) {
    mb_maze *maze = &in->maze;
    uint8_t *tiles = row_tiles(maze, row);
    mb_status status = MB_OK;
    for (uint32_t col = 0; status == MB_OK && col < maze->cols; col++) {
        uint8_t marker = tiles[col];
        if (marker < MARKED_START)
            continue;
        tiles[col] = MB_OPEN;
        if (marker == MARKED_START && maze->start != MB_NO_TILE)
            return refuse_second_start(in, row, col);
        if (marker == MARKED_START)
            maze->start = mb_tile_at(maze, row, col);
        if (marker == MARKED_GOAL || in->key.start_is_goal)
            status = mb_maze_add_goal(maze, row, col, &in->error);
    }
    return status;
}

/* Replaces each symbol by its meaning. Only a row that holds a marker is walked a second time. */
static mb_status translate(reader *in) {
    static const uint8_t by_role[] = {[ROLE_OPEN] = MB_OPEN,
                                      [ROLE_WALL] = MB_WALL,
                                      [ROLE_START] = MARKED_START,
                                      [ROLE_GOAL] = MARKED_GOAL};
    uint8_t meaning[SYMBOL_COUNT];
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        meaning[symbol] = by_role[in->key.role[symbol]];
    mb_status status = MB_OK;
    for (uint32_t row = 0; status == MB_OK && row < in->maze.rows; row++) {
        uint8_t *tiles = row_tiles(&in->maze, row), bits_in_row = 0;
        for (size_t col = 0, cols = in->maze.cols; col < cols; col++) {
            tiles[col] = meaning[tiles[col]];
            bits_in_row |= tiles[col];
        }
        if (bits_in_row > MB_WALL)
            status = take_markers(in, row);
    }
    return status;
}

static const char *source_of(place end) {
    if (end.kind == PLACE_UNSPECIFIED)
        return "marked";
    return end.at ? "from the header" : "as given";
}

static void note_place(reader *in, const char *role, mb_tile tile, const char *source) {
    APPEND_NOTE(in, "; %s %u,%u (%s)", role, mb_row_of(&in->maze, tile), mb_col_of(&in->maze, tile),
                source);
}

static mb_status refuse_no_start(reader *in, openings found) {
    if (in->start.kind == PLACE_SYMBOL)
        return BAD_INPUT(&in->error, "--start '%s': no tile has that symbol", in->options.start);
    return BAD_INPUT(&in->error,
                     "no start: no tile is marked as one, and the border, %zu%% wall with %zu "
                     "opening%s, does not show it. Give --start ROW,COL and --goal.",
                     100 - 100 * found.open_tiles / border_size(&in->maze), found.count,
                     found.count == 1 ? "" : "s");
}

static mb_status choose_goals(reader *in, const char *source) {
    mb_maze *maze = &in->maze;
    bool by_default = in->goal.kind == PLACE_UNSPECIFIED && maze->goal_count == 0;
    if (by_default || in->goal.kind == PLACE_RULE) {
        mb_goal_rule rule = by_default ? MB_GOALS_BORDER : in->goal.rule;
        static const char *const names[] = {[MB_GOALS_NONE] = "none",
                                            [MB_GOALS_LAST_ROW] = "last-row",
                                            [MB_GOALS_BORDER] = "border"};
        APPEND_NOTE(in, "; goal %s%s", names[rule], by_default ? " (none is marked)" : "");
        return mb_maze_set_goals(maze, rule, &in->error);
    }
    if (maze->goal_count == 1)
        note_place(in, "goal", maze->goals[0], source);
    else
        APPEND_NOTE(in, "; %zu goals (%s)", maze->goal_count, source);
    return MB_OK;
}

static mb_status choose_endpoints(reader *in) {
    mb_maze *maze = &in->maze;
    const char *start_source = source_of(in->start);
    const char *goal_source = source_of(in->goal);
    openings found = find_openings(maze, NULL);
    if (maze->start == MB_NO_TILE && in->start.kind == PLACE_UNSPECIFIED &&
        are_entry_and_exit(maze, found)) {
        bool needs_goal = in->goal.kind == PLACE_UNSPECIFIED && maze->goal_count == 0;
        start_source = "the first opening";
        goal_source = needs_goal ? "the other opening" : goal_source;
        if (use_openings(in, found, needs_goal) != MB_OK)
            return MB_ERROR_MEMORY;
        /* An opening that is marked as the exit is no evidence of a start. */
        if (maze->tiles[maze->start] == MB_GOAL)
            maze->start = MB_NO_TILE;
    }
    if (maze->start == MB_NO_TILE && (in->options.start || !in->options.start_optional))
        return refuse_no_start(in, found);
    if (maze->start == MB_NO_TILE)
        return MB_OK;
    note_place(in, "start", maze->start, start_source);
    return choose_goals(in, goal_source);
}

static void note_walls(reader *in) {
    const char *prefix = "; wall";
    for (int symbol = ' '; symbol < SYMBOL_COUNT; symbol++)
        if (in->key.count[symbol] && in->key.role[symbol] == ROLE_WALL) {
            APPEND_NOTE(in, "%s '%s'", prefix, in->symbols.names[symbol]);
            prefix = "";
        }
}

mb_status apply_legend(reader *in) {
    APPEND_NOTE(in, "%s, %ux%u%s", in->format, in->maze.rows, in->maze.cols, in->remarks);
    note_walls(in);
    mb_status status = translate(in);
    in->has_tiles = status == MB_OK;
    if (status == MB_OK)
        status = use_positions(in);
    if (status != MB_OK)
        return status;
    in->has_given_start = in->maze.start != MB_NO_TILE;
    in->has_given_goal = in->maze.goal_count > 0 || in->goal.kind != PLACE_UNSPECIFIED;
    return choose_endpoints(in);
}
