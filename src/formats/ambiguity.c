/* Decides whether a file that was read under a doubt is ambiguous, by reading it in the other ways
 * too.
 *
 * Another reading conflicts with the usual reading if it is a sensible maze with a path, and gives
 * a different answer. A file with a conflicting reading is refused, and the message gives the
 * options for each reading. Any other file is accepted. */
#include "src/formats/doubts.h"

#include <mazebench/stats.h>

enum {
    /* Doubts about which tiles the grid has. Each has just one other reading. */
    LAYOUT_DOUBTS = SHORT_ROWS | MARGIN | HEADER_AS_ROW,
    /* Doubts whose other readings are guessed from how often each symbol occurs. */
    SYMBOL_DOUBTS = SEVERAL_WALLS | SEVERAL_FLOORS | SEVERAL_GOALS | LONE_SYMBOL | GREYS,
    SMALLEST_CHANGE = -100, /* a cost below that of any guess at the symbols */
    LENGTH_UNKNOWN = -2
};

typedef struct {
    advice found;         /* first, so that is_conflicting can cast it to the whole struct */
    int64_t usual_length; /* found only when needed, since most other readings have no path */
} conflict_search;

static bool has_same_walls(const mb_maze *one, const mb_maze *other) {
    if (one->rows != other->rows || one->cols != other->cols)
        return false;
    for (size_t tile = 0; tile < mb_grid_size(one); tile++)
        if ((one->tiles[tile] == MB_WALL) != (other->tiles[tile] == MB_WALL))
            return false;
    return true;
}

/* Compares readings that have no ends, where the answer is the walls themselves. Instead of a path,
 * the other reading needs floor on a quarter of its tiles, in no more pieces than the usual reading
 * has. */
static bool conflicts_without_ends(const reader *in, const reader *other, suggestion *result) {
    mb_stats usual, floor;
    if (has_start_and_goal(in) || has_same_walls(&in->maze, &other->maze) ||
        !succeeds(in, mb_maze_stats(&other->maze, &floor, NULL)))
        return false;
    if (4 * floor.open_tiles < tile_count(&other->maze) || is_scattered(&floor) ||
        !succeeds(in, mb_maze_stats(&in->maze, &usual, NULL)))
        return false;
    result->outcome_hash = floor.open_tiles;
    return floor.components <= usual.components;
}

static bool is_conflicting(advice *found, const reader *other, const guess *reading,
                           suggestion *result) {
    conflict_search *search = (conflict_search *)found;
    if (!has_start_and_goal(other))
        return conflicts_without_ends(found->in, other, result);
    int64_t length = shortest_length_of(other);
    if (length <= 0)
        return false;
    if (search->usual_length == LENGTH_UNKNOWN)
        search->usual_length = shortest_length_of(found->in);
    bool has_lost_its_walls =
        reading->is_unusual && (is_empty_room(&other->maze) || find_walls(&other->maze).rows == 0);
    if (has_lost_its_walls && search->usual_length != MB_UNREACHABLE)
        return false;
    result->outcome_hash = (uint64_t)length;
    return length != search->usual_length;
}

/* Returns the option for the same pixel, counted from the corner of the image's walls. A pixel
 * outside the walls is refused later, because its coordinate wraps round to a large number. */
static const char *position_after_crop(const reader *in, const char *option, place end,
                                       char *text) {
    if (end.kind != PLACE_POSITION)
        return option;
    uint32_t tile_size = in->settings.tile_size ? in->settings.tile_size : 1;
    snprintf(text, SYMBOL_BYTES, "%u,%u", (uint32_t)end.row - in->frame.top / tile_size,
             (uint32_t)end.col - in->frame.left / tile_size);
    return text;
}

/* Returns the reading that makes the opposite choice for each of the given layout doubts. */
static guess with_other_layout(const reader *in, unsigned doubts, option_values *values) {
    guess other = {in->options, in->settings, .cost = __builtin_popcount(doubts)};
    if (doubts & HEADER_AS_ROW)
        other.settings = skipping_header(in);
    if (doubts & SHORT_ROWS)
        other.settings.short_rows = short_rows_are_open(in) ? SHORT_ROWS_WALL : SHORT_ROWS_OPEN;
    if ((doubts & MARGIN) && in->kind != IMAGE)
        other.settings.keeps_margin = true;
    if ((doubts & MARGIN) && in->kind == IMAGE) {
        other.settings.crop = true;
        other.options.start = position_after_crop(in, in->options.start, in->start, values->start);
        other.options.goal = position_after_crop(in, in->options.goal, in->goal, values->goal);
    }
    return other;
}

/* Returns the tile at a position from a title, or MB_NO_TILE if that is not an open tile. */
static mb_tile tile_in_title(const mb_maze *maze, place position, bool is_col_first) {
    uint64_t row = is_col_first ? position.col : position.row;
    uint64_t col = is_col_first ? position.row : position.col;
    if (!position.at || row >= maze->rows || col >= maze->cols)
        return MB_NO_TILE;
    mb_tile tile = mb_tile_at(maze, (uint32_t)row, (uint32_t)col);
    return maze->tiles[tile] == MB_WALL ? MB_NO_TILE : tile;
}

static void try_ends(advice *found, guess reading, mb_tile start, mb_tile goal) {
    reading.start = found->in->has_given_start ? MB_NO_TILE : start;
    reading.goal = found->in->has_given_goal ? MB_NO_TILE : goal;
    if (reading.start != MB_NO_TILE || reading.goal != MB_NO_TILE)
        try_guess(found, reading, &found->in->maze);
}

/* Tries each position in the titles as either end, and each two consecutive positions as both ends.
 */
static void try_title_positions(advice *found, guess reading) {
    const reader *in = found->in;
    for (int is_col_first = 0; is_col_first <= 1; is_col_first++) {
        mb_tile previous = MB_NO_TILE;
        for (size_t i = 0; i < in->title_position_count; i++) {
            mb_tile tile = tile_in_title(&in->maze, in->title_positions[i], is_col_first);
            guess one_end = reading;
            /* A position is less likely to be a lone end than one of a pair. */
            one_end.cost += 2;
            if (previous != MB_NO_TILE)
                try_ends(found, reading, previous, tile);
            try_ends(found, one_end, tile, MB_NO_TILE);
            try_ends(found, one_end, MB_NO_TILE, tile);
            previous = tile;
        }
        /* COL,ROW is less likely than ROW,COL. */
        reading.cost++;
    }
}

/* If the marker on the start is the entrance, the exit is another goal, or else on the border. */
static void try_other_exits(advice *found, guess reading) {
    const mb_maze *maze = &found->in->maze;
    if (maze->goal_count == 1) {
        reading.options.goal = "border";
        try_guess(found, reading, maze);
    }
    for (size_t i = 0; i < maze->goal_count && i <= MAX_SUGGESTIONS; i++) {
        reading.goal = maze->goals[i];
        if (reading.goal != maze->start)
            try_guess(found, reading, maze);
    }
}

/* Tries the other meanings of the symbols, in the usual layout or in another. */
static void try_layout(advice *found, unsigned doubts, unsigned changed) {
    option_values values;
    guess layout = with_other_layout(found->in, changed, &values);
    guess reading = layout;
    reading.cost += SMALLEST_CHANGE;
    if (changed)
        try_guess(found, reading, NULL);
    if (doubts & START_ON_GOAL)
        try_other_exits(found, reading);
    if (doubts & POSITION_IN_TITLE)
        try_title_positions(found, reading);
    if (doubts & ZERO_AS_WALL) {
        reading.options.wall = "0";
        try_guess(found, reading, NULL);
    }
    if (doubts & SYMBOL_DOUBTS)
        guess_meanings(found, layout, false);
}

static mb_status refuse(reader *in, unsigned doubts, const advice *found) {
    char cause[400] = "";
    describe_doubts(in, doubts, cause, sizeof cause);
    char *message = in->error.message;
    const size_t size = sizeof in->error.message;
    if (!*found->best[0].options) {
        describe_error(&in->error,
                       "%s The file is too large to try every reading, so say which is right with ",
                       cause);
        name_settling_options(doubts, message, size);
        append_text(message, size, ".");
        return MB_ERROR_INPUT;
    }
    describe_error(&in->error, "%s The answer depends on it, so choose a reading.", cause);
    for (size_t i = 0; i < MAX_SUGGESTIONS && *found->best[i].options; i++)
        append_suggestion(&found->best[i], message, size);
    suggestion usual = {0};
    if (format_suggestion(in, (guess){.options = in->options, .settings = in->settings}, &usual))
        append_suggestion(&usual, message, size);
    return MB_ERROR_INPUT;
}

mb_status refuse_if_ambiguous(reader *in) {
    unsigned doubts = find_doubts(in);
    if (in->settings.has_skip_lines)
        doubts &= ~(unsigned)HEADER_AS_ROW;
    if (doubts == 0)
        return MB_OK;
    if (has_start_and_goal(
            in)) /* then the length is part of the answer, and other ends are worth a try */
        in->options.start_optional = false;
    conflict_search search = {begin_advice(in), LENGTH_UNKNOWN};
    search.found.accepts = is_conflicting;
    search.found.seeks_conflicts = true;
    /* Try every subset of the doubts about the layout. */
    for (unsigned changed = 0; changed <= LAYOUT_DOUBTS; changed++)
        if ((changed & doubts & LAYOUT_DOUBTS) == changed)
            try_layout(&search.found, doubts, changed);
    bool has_conflict = *search.found.best[0].options;
    return has_conflict || search.found.is_cut_short ? refuse(in, doubts, &search.found) : MB_OK;
}
