/* What the symbols of a file mean: by default, and under --wall, --start and --goal. */
#include "src/formats/meaning.h"
#include "src/grid.h"
#include "src/number.h"

#define DEFAULT_WALLS "1#@%*X" FULL_BLOCK

static mb_status parse_place(const char *option, const char *text, place *where, mb_error *error) {
    bool is_goal = strcmp(option, "goal") == 0;
    span value = span_of(text ? text : "");
    const char *comma = span_find(value, ',');
    uint64_t numbers[2];
    if (!text)
        *where = (place){.kind = PLACE_UNSAID};
    else if (is_goal && span_is(value, "border"))
        *where = (place){.kind = PLACE_RULE, .rule = MB_GOALS_BORDER};
    else if (is_goal && span_is(value, "last-row"))
        *where = (place){.kind = PLACE_RULE, .rule = MB_GOALS_LAST_ROW};
    else if (comma && read_numbers(value, numbers, 2) == 2)
        *where = (place){.kind = PLACE_POSITION, .row = numbers[0], .col = numbers[1]};
    else if (count_characters(value) == 1 || (!comma && is_number(value)))
        *where = (place){.kind = PLACE_SYMBOL};
    else
        return BAD_INPUT(error, "--%s '%s': give ROW,COL counted from 0%s", option, text,
                         is_goal ? ", one symbol, last-row or border" : ", or one symbol");
    return MB_OK;
}

static void mark_used(const mb_maze *maze, uint32_t first_row, uint32_t end_row, bool *used) {
    for (uint32_t row = first_row; row < end_row; row++) {
        const uint8_t *tiles = row_tiles(maze, row);
        for (size_t col = 0, cols = maze->cols; col < cols; col++)
            used[tiles[col]] = true;
    }
}

static void assign(const reader *in, legend *key, const char *characters, symbol_role role) {
    for (span rest = span_of(characters); rest.begin < rest.end;) {
        int symbol = symbol_find(&in->symbols, take_character(&rest));
        if (symbol != NO_SYMBOL)
            key->role[symbol] = (uint8_t)role;
    }
}

/* The characters of a value, or the value as a whole where the file has it so, as with -1. */
static void assign_option(const reader *in, legend *key, const char *value, symbol_role role) {
    int whole = symbol_find(&in->symbols, span_of(value));
    if (whole >= FIRST_LONG_SYMBOL)
        key->role[whole] = (uint8_t)role;
    else if (role == ROLE_WALL || count_characters(span_of(value)) == 1)
        assign(in, key, value, role);
}

/* Later assignments win: defaults, then markers, then options. */
static void assign_roles(const reader *in, legend *key) {
    const mb_read_options *options = &in->options;
    if (options->wall)
        memset(key->role, ROLE_OPEN, sizeof key->role);
    else
        assign(in, key, in->is_map ? "@OTW" : DEFAULT_WALLS, ROLE_WALL);
    assign(in, key, in->is_map ? ".GS" : "0. ", ROLE_OPEN);
    if (in->draws_walls)
        assign(in, key, DEFAULT_WALLS, options->wall ? ROLE_OPEN : ROLE_UNKNOWN);
    if (!in->is_map) {
        assign(in, key, "SA", options->start ? ROLE_OPEN : ROLE_START);
        assign(in, key, "GEBF", options->goal ? ROLE_OPEN : ROLE_GOAL);
    }
    if (options->wall)
        assign_option(in, key, options->wall, ROLE_WALL);
    if (options->goal && key->goal.kind == PLACE_SYMBOL)
        assign_option(in, key, options->goal, ROLE_GOAL);
    if (options->start && key->start.kind == PLACE_SYMBOL) {
        assign_option(in, key, options->start, ROLE_START);
        key->start_is_goal = options->goal && strcmp(options->start, options->goal) == 0;
    }
    key->role[MB_OPEN] = ROLE_OPEN;
    key->role[MB_WALL] = ROLE_WALL;
}

/* With --wall no symbol is unknown, and a title would pass for a row of open tiles. It shows
 * itself by symbols that the rest of the grid lacks. */
static bool has_title(const reader *in, const legend *key, const bool *used_below) {
    int strangers = 0;
    for (int symbol = '!'; symbol < SYMBOL_COUNT; symbol++) {
        bool is_plain = key->role[symbol] == ROLE_OPEN || key->role[symbol] == ROLE_UNKNOWN;
        bool is_usual = symbol < FIRST_LONG_SYMBOL && is_one_of((char)symbol, "01.SAGEBF");
        if (key->used[symbol] && !used_below[symbol] && is_plain && !is_usual)
            strangers += count_characters(span_of(in->symbols.names[symbol])) > 1 ? 2 : 1;
    }
    return in->maze->rows > 1 && strangers >= 3;
}

static mb_status refuse_unknown(reader *in, const legend *key) {
    bool any = false;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        any |= key->used[symbol] && key->role[symbol] == ROLE_UNKNOWN;
    if (!any)
        return MB_OK;
    const mb_maze *maze = in->maze;
    mb_tile tile = 0;
    while (key->role[maze->tiles[tile]] != ROLE_UNKNOWN)
        tile++;
    const char *at = locate_tile(in, mb_row_of(maze, tile), mb_col_of(maze, tile));
    return BAD_FILE(in, at,
                    "unknown symbol '%s'. Name the wall symbols with --wall, which makes all "
                    "others open, or give this one to --start or --goal.%s",
                    in->symbols.names[maze->tiles[tile]],
                    mb_row_of(maze, tile) == 0 ? " If this line is a title, delete it." : "");
}

mb_status make_legend(reader *in, legend *key) {
    *key = (legend){0};
    mb_status status = parse_place("start", in->options.start, &key->start, in->error);
    if (status == MB_OK)
        status = parse_place("goal", in->options.goal, &key->goal, in->error);
    if (status != MB_OK)
        return status;
    if (in->options.wall && !*in->options.wall)
        return BAD_INPUT(in->error, "--wall '': give the characters that are walls");
    bool used_below[SYMBOL_COUNT] = {0};
    mark_used(in->maze, 1, in->maze->rows, used_below);
    memcpy(key->used, used_below, sizeof used_below);
    mark_used(in->maze, 0, 1, key->used);
    assign_roles(in, key);
    key->is_binary =
        !in->options.wall && key->used['1'] && key->role['1'] == ROLE_WALL && key->used['0'];
    if (has_title(in, key, used_below))
        return BAD_FILE(
            in, in->body.begin,
            "this line looks like a title or column names, not a row of tiles; delete it");
    return refuse_unknown(in, key);
}
