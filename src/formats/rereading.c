/* Reads a file again under other options, and keeps the options that work best. */
#include "src/formats/doubts.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    MAX_REREADINGS = 2000,
    MAX_WORK = 1 << 29 /* tiles and bytes, over all rereadings */
};

/* These costs are added to a guess for what its rereading shows. */
enum {
    EMPTY_ROOM = 4, /* the border is the only wall */
    NO_PATH = 6,
    SCATTERED_FLOOR = 12 /* the floor is scattered, as obstacles are */
};

#define APPEND_OPTION(result, ...)                                                                 \
    append_text((result)->options, sizeof(result)->options, __VA_ARGS__)

bool succeeds(const reader *in, mb_status status) {
    *in->lacked_memory |= status == MB_ERROR_MEMORY;
    return status == MB_OK;
}

reader *begin_rereading(const reader *in, mb_read_options options, read_settings settings) {
    reader *other = malloc(sizeof *other); /* rereadings nest, and the stack may be small */
    if (other)
        *other = (reader){.file = in->file,
                          .text = in->file.all,
                          .options = options,
                          .settings = settings,
                          .lacked_memory = in->lacked_memory};
    *in->lacked_memory |= !other;
    return other;
}

void end_rereading(reader *other) {
    if (other)
        mb_maze_free(&other->maze);
    free(other);
}

/* Reads with `other`, and returns it if the result is a maze; otherwise frees it and returns NULL.
 * If the original file is a drawing of walls, the result must be a drawing too. */
static reader *keep_if_maze(reader *other, const reader *in, bool may_hold_several) {
    if (other && succeeds(in, read_maze(other)) &&
        (!other->has_labels || in->settings.has_skip_lines) &&
        (in->kind != DRAWN_WALLS || other->kind == DRAWN_WALLS) &&
        (!may_hold_several || refuse_several_mazes(other) == MB_OK))
        return other;
    end_rereading(other);
    return NULL;
}

reader *read_again(const reader *in, mb_read_options options, read_settings settings) {
    if (tile_count(&in->maze) > MAX_REREAD_TILES)
        return NULL;
    return keep_if_maze(begin_rereading(in, options, settings), in, true);
}

bool reads_under(const reader *in, mb_read_options options, read_settings settings) {
    reader *other = read_again(in, options, settings);
    bool reads = other != NULL;
    end_rereading(other);
    return reads;
}

/* Drops an option that is a position, which refers to the whole file and means nothing in a part.
 */
static const char *unless_position(const char *option) {
    return is_position(option) ? NULL : option;
}

reader *read_part(const reader *whole, span text) {
    mb_read_options options = {.wall = whole->options.wall,
                               .start = unless_position(whole->options.start),
                               .goal = unless_position(whole->options.goal),
                               .start_optional = true};
    reader *part = begin_rereading(whole, options,
                                   (read_settings){.short_rows = whole->settings.short_rows,
                                                   .tile_size = whole->settings.tile_size});
    if (!part)
        return NULL;
    part->text = text;
    part->declared_separator = whole->declared_separator;
    return keep_if_maze(part, whole, false);
}

/* Appends an option, with its value quoted for a POSIX shell. */
static void append_quoted_option(suggestion *result, const char *name, const char *value) {
    if (!value)
        return;
    const char *plain = "0123456789,-abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const char *quote = is_all(span_of(value), plain) ? "" : "'";
    APPEND_OPTION(result, " --%s %s", name, quote);
    for (const char *c = value; *c; c++)
        APPEND_OPTION(result, *c == '\'' ? "'\\%c'" : "%c", *c);
    APPEND_OPTION(result, "%s", quote);
}

bool format_suggestion(const reader *in, guess reading, suggestion *result) {
    option_values values;
    settle_doubts(in, &reading, &values);
    const read_settings *settings = &reading.settings;
    const mb_read_options *options = &reading.options;
    if (settings->has_skip_lines)
        APPEND_OPTION(result, " --skip-lines %" PRIu64, settings->skip_lines);
    if (settings->short_rows != SHORT_ROWS_UNSPECIFIED)
        APPEND_OPTION(result, " --short-rows %s",
                      settings->short_rows == SHORT_ROWS_OPEN ? "open" : "wall");
    if (settings->has_threshold)
        APPEND_OPTION(result, " --threshold %d", settings->threshold);
    if (settings->crop)
        APPEND_OPTION(result, " --crop");
    if (settings->keeps_margin)
        APPEND_OPTION(result, " --keep-margin");
    if (settings->tile_size)
        APPEND_OPTION(result, " --tile-size %u", settings->tile_size);
    append_quoted_option(result, "wall", options->wall);
    append_quoted_option(result, "start", options->start);
    if (!options->start_optional || !wants_no_goal(in)) /* --scen takes no --goal */
        append_quoted_option(result, "goal", options->goal);
    return strlen(result->options) + 1 < sizeof result->options && !strchr(result->options, '\t');
}

/* Messages contain no other tab, so a program can break the line before each "try:". */
void append_suggestion(const suggestion *line, char *text, size_t size) {
    const char *prefix = "\ttry:";
    if (strlen(text) + strlen(prefix) + strlen(line->options) + 1 < size)
        append_text(text, size, "%s%s", prefix, line->options);
}

bool is_scattered(const mb_stats *floor) {
    /* A piece is tiny if it has fewer than 4 tiles, on average. */
    return floor->open_tiles == 0 || floor->open_tiles < 4 * floor->components;
}

bool is_empty_room(const mb_maze *maze) {
    return is_enclosed(maze, find_openings(maze, NULL)) && !has_inner_wall(maze);
}

/* Accepts a guess that gives a maze with a wall, and two ends if any are needed. A guess that goes
 * against the usual roles needs more evidence: floor that is not scattered, and either a path or
 * two given positions. */
static bool gives_sensible_maze(advice *found, const reader *other, const guess *reading,
                                suggestion *result) {
    const reader *in = found->in;
    const mb_maze *maze = &other->maze;
    mb_stats floor;
    if (other->has_blank_crossings || find_walls(maze).rows == 0 ||
        !succeeds(in, mb_maze_stats(maze, &floor, NULL)))
        return false;
    bool needs_path = has_start_and_goal(other) || !other->options.start_optional;
    if (needs_path && maze->goal_count == 0)
        return false;
    /* Where no path is needed, any positive length passes the tests below. */
    int64_t length = needs_path ? shortest_length_of(other) : 1;
    bool has_positions = other->start.kind == PLACE_POSITION && other->goal.kind == PLACE_POSITION;
    bool has_scattered_floor = is_scattered(&floor) && !in->options.start;
    result->cost += (length > 0 ? 0 : NO_PATH) + (is_empty_room(maze) ? EMPTY_ROOM : 0) +
                    (has_scattered_floor ? SCATTERED_FLOOR : 0);
    /* This is a polynomial hash of the start and the tiles, with a prime multiplier. */
    result->outcome_hash = maze->start;
    for (size_t tile = 0; tile < mb_grid_size(maze); tile++)
        result->outcome_hash = result->outcome_hash * 1000003 + maze->tiles[tile];
    return length != 0 &&
           (!reading->is_unusual || (!has_scattered_floor && (length > 0 || has_positions)));
}

/* The number of rereadings is limited, so that refusing a large file does not take long. */
advice begin_advice(const reader *in) {
    size_t tiles = tile_count(&in->maze);
    size_t pixels = in->kind == IMAGE && in->settings.tile_size > 1
                        ? tiles * in->settings.tile_size * in->settings.tile_size
                        : tiles;
    size_t rereadings =
        tiles > MAX_REREAD_TILES ? 0 : MAX_WORK / (1 + pixels + span_size(in->file.all));
    advice found = {.in = in,
                    .accepts = gives_sensible_maze,
                    .rereadings_left = rereadings < MAX_REREADINGS ? rereadings : MAX_REREADINGS};
    for (size_t i = 0; i < MAX_SUGGESTIONS; i++)
        found.best[i].cost = NO_SUGGESTION;
    return found;
}

/* Inserts a suggestion in order of cost. It replaces a costlier suggestion that has the same
 * outcome, or else the last in the list if that is costlier. */
static void keep_if_among_best(suggestion *best, const suggestion *next) {
    size_t i = 0;
    while (i + 1 < MAX_SUGGESTIONS && best[i].outcome_hash != next->outcome_hash)
        i++;
    if (best[i].cost <= next->cost)
        return;
    for (; i > 0 && best[i - 1].cost > next->cost; i--)
        best[i] = best[i - 1];
    best[i] = *next;
}

const char *format_position(const mb_maze *grid, mb_tile tile, char *text) {
    snprintf(text, SYMBOL_BYTES, "%u,%u", mb_row_of(grid, tile), mb_col_of(grid, tile));
    return text;
}

void try_guess(advice *found, guess next, const mb_maze *grid) {
    bool is_unlikely = !found->seeks_conflicts && next.cost > found->best[0].cost + COST_MARGIN;
    if (is_unlikely || next.cost >= found->best[MAX_SUGGESTIONS - 1].cost)
        return; /* a rereading can only add to the cost */
    if (found->rereadings_left == 0) {
        found->is_cut_short = true;
        return;
    }
    found->rereadings_left--;
    char start[SYMBOL_BYTES], goal[SYMBOL_BYTES];
    if (next.start != MB_NO_TILE)
        next.options.start = format_position(grid, next.start, start);
    if (next.goal != MB_NO_TILE)
        next.options.goal = format_position(grid, next.goal, goal);
    reader *other = read_again(found->in, next.options, next.settings);
    suggestion result = {.cost = next.cost};
    if (other && found->accepts(found, other, &next, &result) &&
        format_suggestion(other, next, &result))
        keep_if_among_best(found->best, &result);
    end_rereading(other);
}
