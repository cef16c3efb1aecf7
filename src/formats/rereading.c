/* Reading a file again in other ways, and keeping the options of those that work best. */
#include "src/formats/doubts.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    MOST_REREADINGS = 2000,
    MOST_WORK = 1 << 29 /* tiles and bytes, over all rereadings */
};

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
    if (other && succeeds(in, read_maze(other)) &&
        (!other->has_labels || in->settings.has_skip_lines) &&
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

bool spell_settled(const reader *in, guess reading, offer *result) {
    option_values values;
    settle_doubts(in, &reading, &values);
    const read_settings *settings = &reading.settings;
    const mb_read_options *options = &reading.options;
    if (settings->has_skip_lines)
        SPELL(result, " --skip-lines %" PRIu64, settings->skip_lines);
    if (settings->short_rows != SHORT_ROWS_UNSAID)
        SPELL(result, " --short-rows %s",
              settings->short_rows == SHORT_ROWS_OPEN ? "open" : "wall");
    if (settings->has_threshold)
        SPELL(result, " --threshold %d", settings->threshold);
    if (settings->crop)
        SPELL(result, " --crop");
    if (settings->keeps_margin)
        SPELL(result, " --keep-margin");
    if (settings->tile_size)
        SPELL(result, " --tile-size %u", settings->tile_size);
    spell_option(result, "wall", options->wall);
    spell_option(result, "start", options->start);
    if (!options->start_optional || !wants_no_goal(in)) /* --scen takes no --goal */
        spell_option(result, "goal", options->goal);
    return strlen(result->options) + 1 < sizeof result->options && !strchr(result->options, '\t');
}

/* No other tab is in a message, so a program can break the line before each "try:". */
void append_offer(const offer *line, char *text, size_t size) {
    const char *lead = "\ttry:";
    if (strlen(text) + strlen(lead) + strlen(line->options) + 1 < size)
        append_text(text, size, "%s%s", lead, line->options);
}

bool is_scattered(const mb_stats *floor) {
    return floor->open_tiles == 0 || floor->open_tiles < 4 * floor->components;
}

bool is_empty_room(const mb_maze *maze) {
    return is_enclosed(maze, find_openings(maze, NULL)) && !has_inner_wall(maze);
}

/* A guess works if it gives a maze with a wall, and two ends if any are needed. To go against the
 * usual roles takes evidence: floor that is not in specks, and a path or two positions on it. */
static bool works(advice *found, const reader *other, const guess *reading, offer *result) {
    const reader *in = found->in;
    const mb_maze *maze = &other->maze;
    mb_stats floor;
    if (other->has_blank_crossings || find_walls(maze).rows == 0 ||
        !succeeds(in, mb_maze_stats(maze, &floor, NULL)))
        return false;
    bool needs_path = has_ends(other) || !other->options.start_optional;
    if (needs_path && maze->goal_count == 0)
        return false;
    int64_t length = needs_path ? length_of(other) : 1;
    bool has_positions = other->start.kind == PLACE_POSITION && other->goal.kind == PLACE_POSITION;
    bool is_specks = is_scattered(&floor) && !in->options.start;
    result->cost += (length > 0 ? 0 : NO_PATH) + (is_empty_room(maze) ? EMPTY_ROOM : 0) +
                    (is_specks ? SPECKS : 0);
    result->digest = maze->start;
    for (size_t tile = 0; tile < mb_grid_size(maze); tile++)
        result->digest = result->digest * 1000003 + maze->tiles[tile];
    return length != 0 && (!reading->is_unusual || (!is_specks && (length > 0 || has_positions)));
}

advice begin_advice(const reader *in) {
    size_t tiles = tile_count(&in->maze);
    size_t pixels = in->kind == IMAGE && in->settings.tile_size > 1
                        ? tiles * in->settings.tile_size * in->settings.tile_size
                        : tiles;
    size_t rereadings =
        tiles > MOST_TRIED_TILES ? 0 : MOST_WORK / (1 + pixels + span_size(in->file.all));
    advice found = {.in = in,
                    .judge = works,
                    .rereadings_left = rereadings < MOST_REREADINGS ? rereadings : MOST_REREADINGS};
    for (size_t i = 0; i < MOST_OFFERS; i++)
        found.best[i].cost = NO_OFFER;
    return found;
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

const char *spell_position(const mb_maze *grid, mb_tile tile, char *text) {
    snprintf(text, SYMBOL_BYTES, "%u,%u", mb_row_of(grid, tile), mb_col_of(grid, tile));
    return text;
}

void consider(advice *found, guess next, const mb_maze *grid) {
    bool is_unlikely = !found->seeks_rivals && next.cost > found->best[0].cost + COST_MARGIN;
    if (is_unlikely || next.cost >= found->best[MOST_OFFERS - 1].cost)
        return; /* a rereading can only add to the cost */
    if (found->rereadings_left == 0) {
        found->is_cut_short = true;
        return;
    }
    found->rereadings_left--;
    char start[SYMBOL_BYTES], goal[SYMBOL_BYTES];
    if (next.start != MB_NO_TILE)
        next.options.start = spell_position(grid, next.start, start);
    if (next.goal != MB_NO_TILE)
        next.options.goal = spell_position(grid, next.goal, goal);
    reader *other = read_again(found->in, next.options, next.settings);
    offer result = {.cost = next.cost};
    if (other && found->judge(found, other, &next, &result) && spell_settled(other, next, &result))
        keep(found->best, &result);
    end_rereading(other);
}
