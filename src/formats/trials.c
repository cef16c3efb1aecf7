/* Reading a file again in other ways, and printing the options of those that work. */
#include "src/formats/advice.h"

#include <inttypes.h>
#include <mazebench/solve.h>
#include <mazebench/stats.h>

enum {
    MOST_OFFERS = 3,
    MOST_WORK = 1 << 29, /* tiles and bytes, over all trials */
    COST_MARGIN = 2,     /* a guess that is further than this behind the best is not offered */
    EMPTY_ROOM = 4,      /* the border is the only wall */
    NO_PATH = 6,
    SPECKS = 12, /* the floor is scattered, as obstacles are */
    OPTIONS_BYTES = 320
};

void begin_trial(trial *other, const reader *in, mb_read_options options, read_settings settings) {
    *other = (trial){.in = {.file = in->file,
                            .text = in->file.all,
                            .lacked_memory = in->lacked_memory,
                            .options = options,
                            .settings = settings,
                            .maze = &other->maze,
                            .notes = &other->notes,
                            .error = &other->error}};
}

/* What is left of drawn walls must still be a drawing. */
static bool reads_as_tiles(trial *other, const reader *in) {
    return succeeds(in, read_maze(&other->in, &other->key)) && !other->in.has_labels &&
           (in->kind != DRAWN_WALLS || other->in.kind == DRAWN_WALLS);
}

static bool reads_as_one_maze(trial *other, const reader *in) {
    return reads_as_tiles(other, in) && refuse_several_mazes(&other->in) == MB_OK;
}

bool reads_under(const reader *in, read_settings settings, bool start_optional) {
    if (tile_count(in->maze) > MOST_TRIED_TILES)
        return false;
    trial other;
    begin_trial(&other, in, in->options, settings);
    other.in.options.start_optional = start_optional;
    bool reads = reads_as_one_maze(&other, in);
    mb_maze_free(&other.maze);
    return reads;
}

/* A position counts in the whole file, and means nothing in a part. */
static const char *unless_position(const char *option) {
    return option && strchr(option, ',') ? NULL : option;
}

bool try_part(trial *part, const reader *whole, span text) {
    mb_read_options options = {.wall = whole->options.wall,
                               .start = unless_position(whole->options.start),
                               .goal = unless_position(whole->options.goal),
                               .start_optional = true};
    begin_trial(part, whole, options, (read_settings){.short_rows = whole->settings.short_rows});
    part->in.text = text;
    part->in.declared_separator = whole->declared_separator;
    return reads_as_tiles(part, whole);
}

void add_guess(guess_list *list, const guess *next) {
    if (!has_room_for(list, next->cost))
        return;
    if (list->count < COUNT_OF(list->items))
        list->count++;
    size_t i = list->count - 1;
    for (; i > 0 && list->items[i - 1].cost > next->cost; i--)
        list->items[i] = list->items[i - 1];
    list->items[i] = *next;
}

/* Quoted for a POSIX shell. */
static void add_option(char *text, const char *name, const char *value) {
    if (!*value)
        return;
    const char *plain = "0123456789,-abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const char *quote = is_all(span_of(value), plain) ? "" : "'";
    append_text(text, OPTIONS_BYTES, " --%s %s", name, quote);
    for (const char *c = value; *c; c++)
        append_text(text, OPTIONS_BYTES, *c == '\'' ? "'\\%c'" : "%c", *c);
    append_text(text, OPTIONS_BYTES, "%s", quote);
}

/* Returns false if the options do not fit on a line. */
static bool spell_options(const guess *next, char *text) {
    const read_settings *settings = &next->settings;
    if (settings->has_skip_lines)
        append_text(text, OPTIONS_BYTES, " --skip-lines %" PRIu64, settings->skip_lines);
    if (settings->short_rows != SHORT_ROWS_UNSAID)
        add_option(text, "short-rows", settings->short_rows == SHORT_ROWS_OPEN ? "open" : "wall");
    if (settings->has_threshold)
        append_text(text, OPTIONS_BYTES, " --threshold %d", settings->threshold);
    if (settings->crop)
        append_text(text, OPTIONS_BYTES, " --crop");
    add_option(text, "wall", next->wall);
    add_option(text, "start", next->start);
    add_option(text, "goal", next->goal);
    return strlen(text) + 1 < OPTIONS_BYTES && !strchr(text, '\t');
}

typedef struct {
    bool works;
    int flaws;       /* a cost */
    uint64_t digest; /* of the maze */
} outcome;

/* A guess works if it gives a maze with a wall, and two ends if any are needed. To go against the
 * usual roles takes evidence: floor that is not in specks, and a path or two positions on it. */
static outcome judge(const reader *in, const trial *other, const guess *next) {
    const mb_maze *maze = &other->maze;
    bool has_start = maze->start != MB_NO_TILE;
    int64_t length = 1;
    mb_stats floor = {0};
    if (other->in.is_line_art || find_walls(maze).rows == 0 ||
        (has_start &&
         (maze->goal_count == 0 || !succeeds(in, mb_shortest_length(maze, &length, NULL)))) ||
        !succeeds(in, mb_maze_stats(maze, &floor, NULL)))
        return (outcome){0};
    bool has_positions =
        other->key.start.kind == PLACE_POSITION && other->key.goal.kind == PLACE_POSITION;
    bool is_specks =
        floor.open_tiles == 0 || (floor.open_tiles < 4 * floor.components && !in->options.start);
    bool is_empty_room = is_enclosed(maze, find_openings(maze, NULL)) && !has_inner_wall(maze);
    bool has_evidence = !is_specks && (length > 0 || has_positions);
    outcome result = {.works = length != 0 && (has_evidence || !next->is_unusual),
                      .flaws = (length > 0 ? 0 : NO_PATH) + (is_empty_room ? EMPTY_ROOM : 0) +
                               (is_specks ? SPECKS : 0),
                      .digest = maze->start};
    for (size_t tile = 0; tile < mb_grid_size(maze); tile++)
        result.digest = result.digest * 1000003 + maze->tiles[tile];
    return result;
}

static outcome try_guess(const reader *in, const guess *next) {
    trial other;
    mb_read_options options = {.wall = *next->wall ? next->wall : NULL,
                               .start = *next->start ? next->start : NULL,
                               .goal = *next->goal ? next->goal : NULL,
                               .start_optional = in->options.start_optional};
    begin_trial(&other, in, options, next->settings);
    outcome result = reads_as_one_maze(&other, in) ? judge(in, &other, next) : (outcome){0};
    mb_maze_free(&other.maze);
    return result;
}

size_t offer_guesses(const reader *in, guess_list *list, char *text, size_t size,
                     const char *first_lead, const char *later_lead) {
    uint64_t offered[MOST_OFFERS] = {0};
    size_t count = 0;
    int most_cost = INT16_MAX;
    size_t trials = MOST_WORK / (1 + tile_count(in->maze) + span_size(in->file.all));
    for (; trials > 0 && list->count > 0 && count < MOST_OFFERS && list->items[0].cost <= most_cost;
         trials--) {
        guess next = list->items[0];
        memmove(list->items, list->items + 1, --list->count * sizeof next);
        outcome result = try_guess(in, &next);
        char options[OPTIONS_BYTES] = "";
        if (!result.works || result.digest == offered[0] || result.digest == offered[1] ||
            !spell_options(&next, options))
            continue;
        if (result.flaws > 0 && !next.was_tried) {
            next.cost += result.flaws;
            next.was_tried = true;
            add_guess(list, &next);
            continue;
        }
        const char *lead = count == 0 ? first_lead : later_lead;
        if (strlen(text) + strlen(lead) + strlen(options) + 1 >= size)
            break;
        append_text(text, size, "%s%s", lead, options);
        most_cost = count == 0 ? next.cost + COST_MARGIN : most_cost;
        offered[count++] = result.digest;
    }
    return count;
}
