/* What the symbols of a file mean: by default, and under --wall, --start and --goal. */
#include "src/formats/meaning.h"
#include "src/grid.h"
#include "src/number.h"

#define MARKERS STARTS GOALS SMALL_STARTS SMALL_GOALS

static bool is_named_by_option(const reader *in, const char *name) {
    const mb_read_options *options = &in->options;
    return (options->wall && strstr(options->wall, name)) ||
           (options->start && strcmp(options->start, name) == 0) ||
           (options->goal && strcmp(options->goal, name) == 0);
}

static bool is_among(const char *name, const char *symbols) {
    return count_characters(span_of(name)) == 1 && strstr(symbols, name);
}

bool is_known_symbol(const reader *in, span symbol) {
    char name[SYMBOL_BYTES];
    return spell_symbol(symbol, name) &&
           (is_named_by_option(in, name) || is_among(name, DEFAULT_WALLS DEFAULT_FLOOR MARKERS));
}

bool is_floor_symbol(const reader *in, span symbol) {
    char name[SYMBOL_BYTES];
    if (!spell_symbol(symbol, name) || is_named_by_option(in, name))
        return false;
    return in->options.wall ? !is_among(name, MARKERS) : is_among(name, DEFAULT_FLOOR);
}

size_t count_symbol(const mb_maze *maze, uint8_t symbol) {
    size_t count = 0;
    for (size_t tile = 0, size = mb_grid_size(maze); tile < size; tile++)
        count += maze->tiles[tile] == symbol;
    return count;
}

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

/* Most rows hold just two symbols, which a loop without a branch or a store can confirm. */
static void mark_row(const uint8_t *tiles, size_t count, bool *used) {
    size_t next = 0;
    while (next + 1 < count && tiles[next] == tiles[0])
        next++;
    uint8_t first = tiles[0], second = tiles[next], has_third = 0;
    for (size_t col = next; col < count; col++)
        has_third |= (tiles[col] != first) & (tiles[col] != second);
    used[first] = used[second] = true;
    for (size_t col = next; has_third && col < count; col++)
        used[tiles[col]] = true;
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
static void assign_roles(const reader *in, legend *key, bool small_letters_mark) {
    const mb_read_options *options = &in->options;
    bool is_map = in->kind == MOVING_AI_MAP;
    memset(key->role, options->wall ? ROLE_OPEN : ROLE_UNKNOWN, sizeof key->role);
    if (!options->wall && in->kind != DRAWN_WALLS)
        assign(in, key, is_map ? MAP_WALLS : DEFAULT_WALLS, ROLE_WALL);
    assign(in, key, is_map ? MAP_GROUND : DEFAULT_FLOOR, ROLE_OPEN);
    if (!is_map) {
        assign(in, key, small_letters_mark ? STARTS SMALL_STARTS : STARTS,
               options->start ? ROLE_OPEN : ROLE_START);
        assign(in, key, small_letters_mark ? GOALS SMALL_GOALS : GOALS,
               options->goal ? ROLE_OPEN : ROLE_GOAL);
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

/* Under --wall a small letter is floor, unless one 's' is all that shows a start. */
static bool needs_small_letters(const reader *in, const legend *key) {
    for (const char *start = STARTS; *start; start++)
        if (key->used[(uint8_t)*start] && key->role[(uint8_t)*start] == ROLE_START)
            return false;
    return key->used['s'] && key->role['s'] == ROLE_OPEN && !in->options.start &&
           !in->header.start.at && count_symbol(in->maze, 's') == 1 &&
           !border_shows_endpoints(in->maze, key);
}

static mb_status refuse_unknown(reader *in, const legend *key) {
    const mb_maze *maze = in->maze;
    mb_tile tile = 0;
    while (key->role[maze->tiles[tile]] != ROLE_UNKNOWN)
        tile++;
    const char *at = locate_tile(in, mb_row_of(maze, tile), mb_col_of(maze, tile));
    return BAD_FILE(in, at,
                    "unknown symbol '%s'. Name the wall symbols with --wall, which makes all "
                    "others open, or give this one to --start or --goal.",
                    in->symbols.names[maze->tiles[tile]]);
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
    for (uint32_t row = 1; row < in->maze->rows; row++)
        mark_row(row_tiles(in->maze, row), in->maze->cols, key->used_below_top);
    memcpy(key->used, key->used_below_top, sizeof key->used);
    mark_row(row_tiles(in->maze, 0), in->maze->cols, key->used);
    assign_roles(in, key, !in->options.wall);
    if (in->options.wall && needs_small_letters(in, key))
        assign_roles(in, key, true);
    key->is_binary =
        !in->options.wall && key->used['1'] && key->role['1'] == ROLE_WALL && key->used['0'];
    status = check_tiles(in, key);
    if (status != MB_OK)
        return status;
    if (has_unknown_symbol(key))
        return refuse_unknown(in, key);
    doubt_symbols(in, key);
    return MB_OK;
}
