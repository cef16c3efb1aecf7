/* Reading a file again in other ways, and keeping the options of those that work best. */
#include "src/formats/advice.h"

#include <inttypes.h>
#include <mazebench/solve.h>
#include <mazebench/stats.h>
#include <stdlib.h>

/* The costs of what a rereading shows. */
enum {
    EMPTY_ROOM = 4, /* the border is the only wall */
    NO_PATH = 6,
    SPECKS = 12 /* the floor is scattered, as obstacles are */
};

#define SPELL(result, ...) append_text((result)->options, sizeof(result)->options, __VA_ARGS__)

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

/* What is left of drawn walls must still be a drawing. */
static reader *keep_if_maze(reader *other, const reader *in, bool may_hold_several) {
    if (other && succeeds(in, read_maze(other)) && !other->has_labels &&
        (in->kind != DRAWN_WALLS || other->kind == DRAWN_WALLS) &&
        (!may_hold_several || refuse_several_mazes(other) == MB_OK))
        return other;
    end_rereading(other);
    return NULL;
}

reader *read_again(const reader *in, mb_read_options options, read_settings settings) {
    if (tile_count(&in->maze) > MOST_TRIED_TILES)
        return NULL;
    return keep_if_maze(begin_rereading(in, options, settings), in, true);
}

bool reads_under(const reader *in, mb_read_options options, read_settings settings) {
    reader *other = read_again(in, options, settings);
    bool reads = other != NULL;
    end_rereading(other);
    return reads;
}

/* A position counts in the whole file, and means nothing in a part. */
static const char *unless_position(const char *option) {
    return option && strchr(option, ',') ? NULL : option;
}

reader *read_part(const reader *whole, span text) {
    mb_read_options options = {.wall = whole->options.wall,
                               .start = unless_position(whole->options.start),
                               .goal = unless_position(whole->options.goal),
                               .start_optional = true};
    reader *part =
        begin_rereading(whole, options, (read_settings){.short_rows = whole->settings.short_rows});
    if (!part)
        return NULL;
    part->text = text;
    part->declared_separator = whole->declared_separator;
    return keep_if_maze(part, whole, false);
}

/* Quoted for a POSIX shell. */
static void spell_option(offer *result, const char *name, const char *value) {
    if (!value)
        return;
    const char *plain = "0123456789,-abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const char *quote = is_all(span_of(value), plain) ? "" : "'";
    SPELL(result, " --%s %s", name, quote);
    for (const char *c = value; *c; c++)
        SPELL(result, *c == '\'' ? "'\\%c'" : "%c", *c);
    SPELL(result, "%s", quote);
}

/* Returns false if the options do not fit on a line. */
static bool spell_options(const guess *next, offer *result) {
    const read_settings *settings = &next->settings;
    if (settings->has_skip_lines)
        SPELL(result, " --skip-lines %" PRIu64, settings->skip_lines);
    if (settings->short_rows != SHORT_ROWS_UNSAID)
        SPELL(result, " --short-rows %s",
              settings->short_rows == SHORT_ROWS_OPEN ? "open" : "wall");
    if (settings->has_threshold)
        SPELL(result, " --threshold %d", settings->threshold);
    if (settings->crop)
        SPELL(result, " --crop");
    spell_option(result, "wall", next->options.wall);
    spell_option(result, "start", next->options.start);
    spell_option(result, "goal", next->options.goal);
    return strlen(result->options) + 1 < sizeof result->options && !strchr(result->options, '\t');
}

/* A guess works if it gives a maze with a wall, and two ends if any are needed. To go against the
 * usual roles takes evidence: floor that is not in specks, and a path or two positions on it. */
static bool judge(const reader *in, const reader *other, bool is_unusual, offer *result) {
    const mb_maze *maze = &other->maze;
    int64_t length = 1;
    mb_stats floor;
    if (other->is_line_art || find_walls(maze).rows == 0 ||
        !succeeds(in, mb_maze_stats(maze, &floor, NULL)))
        return false;
    if (maze->start != MB_NO_TILE &&
        (maze->goal_count == 0 || !succeeds(in, mb_shortest_length(maze, &length, NULL))))
        return false;
    bool has_positions = other->start.kind == PLACE_POSITION && other->goal.kind == PLACE_POSITION;
    bool is_specks =
        floor.open_tiles == 0 || (floor.open_tiles < 4 * floor.components && !in->options.start);
    bool is_empty_room = is_enclosed(maze, find_openings(maze, NULL)) && !has_inner_wall(maze);
    result->cost +=
        (length > 0 ? 0 : NO_PATH) + (is_empty_room ? EMPTY_ROOM : 0) + (is_specks ? SPECKS : 0);
    result->digest = maze->start;
    for (size_t tile = 0; tile < mb_grid_size(maze); tile++)
        result->digest = result->digest * 1000003 + maze->tiles[tile];
    return length != 0 && (!is_unusual || (!is_specks && (length > 0 || has_positions)));
}

/* An offer competes with the one that gives the same maze, or else with the last. */
static void keep(offer *best, const offer *next) {
    size_t i = 0;
    while (i + 1 < MOST_OFFERS && best[i].digest != next->digest)
        i++;
    if (best[i].cost <= next->cost)
        return;
    for (; i > 0 && best[i - 1].cost > next->cost; i--)
        best[i] = best[i - 1];
    best[i] = *next;
}

static const char *spell_position(const mb_maze *grid, mb_tile tile, char *text) {
    snprintf(text, SYMBOL_BYTES, "%u,%u", mb_row_of(grid, tile), mb_col_of(grid, tile));
    return text;
}

void consider(advice *found, guess next, const mb_maze *grid) {
    if (found->rereadings_left == 0 || next.cost > found->best[0].cost + COST_MARGIN ||
        next.cost >= found->best[MOST_OFFERS - 1].cost)
        return; /* a rereading can only add to the cost */
    found->rereadings_left--;
    char start[SYMBOL_BYTES], goal[SYMBOL_BYTES];
    if (next.start != MB_NO_TILE)
        next.options.start = spell_position(grid, next.start, start);
    if (next.goal != MB_NO_TILE)
        next.options.goal = spell_position(grid, next.goal, goal);
    reader *other = read_again(found->in, next.options, next.settings);
    offer result = {.cost = next.cost};
    if (other && judge(found->in, other, next.is_unusual, &result) && spell_options(&next, &result))
        keep(found->best, &result);
    end_rereading(other);
}
