/* Decides what the symbols of a file mean: by default, and under --wall, --start and --goal. */
#include "src/formats/meaning.h"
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
    return normalise_symbol(symbol, name) &&
           (is_named_by_option(in, name) || is_among(name, DEFAULT_WALLS DEFAULT_FLOOR MARKERS));
}

bool is_floor_symbol(const reader *in, span symbol) {
    char name[SYMBOL_BYTES];
    if (!normalise_symbol(symbol, name) || is_named_by_option(in, name))
        return false;
    return in->options.wall ? !is_among(name, MARKERS) : is_among(name, DEFAULT_FLOOR);
}

static mb_status parse_place(const char *option, const char *text, place *where, mb_error *error) {
    if (!text)
        return MB_OK;
    bool is_goal = strcmp(option, "goal") == 0;
    span value = span_of(text);
    const char *comma = span_find(value, ',');
    uint64_t numbers[2];
    if (is_goal && span_is(value, "border"))
        *where = (place){.kind = PLACE_RULE, .rule = MB_GOALS_BORDER};
    else if (is_goal && span_is(value, "last-row"))
        *where = (place){.kind = PLACE_RULE, .rule = MB_GOALS_LAST_ROW};
    else if (is_goal && span_is(value, "none"))
        *where = (place){.kind = PLACE_RULE, .rule = MB_GOALS_NONE};
    else if (comma && read_numbers(value, numbers, 2) == 2)
        *where = (place){.kind = PLACE_POSITION, .row = numbers[0], .col = numbers[1]};
    else if (count_characters(value) == 1 || (!comma && is_number(value)) ||
             (is_goal && *text && is_all(value, GOALS SMALL_GOALS)))
        *where = (place){.kind = PLACE_SYMBOL};
    else
        return BAD_INPUT(error, "--%s '%s': give ROW,COL counted from 0%s", option, text,
                         is_goal ? ", one symbol, last-row, border or none" : ", or one symbol");
    return MB_OK;
}

/* Adds a row's symbols to `count`. Most rows hold just two symbols, which a loop can count without
 * a branch or a store. */
static void count_row(const uint8_t *tiles, uint32_t cols, size_t *count) {
    uint32_t next = 0, firsts = 0, seconds = 0;
    while (next + 1 < cols && tiles[next] == tiles[0])
        next++;
    uint8_t first = tiles[0], second = tiles[next];
    for (uint32_t col = 0; col < cols; col++) {
        firsts += tiles[col] == first;
        seconds += tiles[col] == second;
    }
    if (firsts + (first == second ? 0 : seconds) == cols) {
        count[first] += firsts;
        count[second] += cols - firsts;
        return;
    }
    for (uint32_t col = 0; col < cols; col++)
        count[tiles[col]]++;
}

static void assign(reader *in, const char *characters, symbol_role role) {
    for (span rest = span_of(characters); rest.begin < rest.end;) {
        int symbol = symbol_find(&in->symbols, take_character(&rest));
        if (symbol != NO_SYMBOL)
            in->key.role[symbol] = (uint8_t)role;
    }
}

/* Gives a role to each character of an option's value, or to the whole value if the file has that
 * as one symbol, such as -1. */
static void assign_option(reader *in, const char *value, symbol_role role) {
    int whole = symbol_find(&in->symbols, span_of(value));
    if (whole >= FIRST_LONG_SYMBOL)
        in->key.role[whole] = (uint8_t)role;
    else if (role == ROLE_WALL || count_characters(span_of(value)) == 1 ||
             !is_number(span_of(value)))
        assign(in, value, role);
}

/* Assigns the defaults, then the markers, then the options, so that the later ones win. */
static void assign_roles(reader *in, bool small_letters_mark) {
    const mb_read_options *options = &in->options;
    bool is_map = in->kind == MOVING_AI_MAP;
    memset(in->key.role, options->wall ? ROLE_OPEN : ROLE_UNKNOWN, sizeof in->key.role);
    if (!options->wall && in->kind != DRAWN_WALLS)
        assign(in, is_map ? MAP_WALLS : DEFAULT_WALLS, ROLE_WALL);
    assign(in, is_map ? MAP_GROUND : DEFAULT_FLOOR, ROLE_OPEN);
    if (!is_map) {
        assign(in, small_letters_mark ? STARTS SMALL_STARTS : STARTS,
               options->start ? ROLE_OPEN : ROLE_START);
        assign(in, small_letters_mark ? GOALS SMALL_GOALS : GOALS,
               options->goal ? ROLE_OPEN : ROLE_GOAL);
    }
    if (options->wall)
        assign_option(in, options->wall, ROLE_WALL);
    if (options->goal && in->goal.kind == PLACE_SYMBOL)
        assign_option(in, options->goal, ROLE_GOAL);
    if (options->start && in->start.kind == PLACE_SYMBOL) {
        assign_option(in, options->start, ROLE_START);
        in->key.start_is_goal = options->goal && strcmp(options->start, options->goal) == 0;
    }
    in->key.role[MB_OPEN] = ROLE_OPEN;
    in->key.role[MB_WALL] = ROLE_WALL;
}

/* Under --wall a small letter is floor, unless one 's' is all that shows a start. */
static bool needs_small_letters(const reader *in) {
    return count_with_role(in, ROLE_START) == 0 && in->key.count['s'] == 1 &&
           in->key.role['s'] == ROLE_OPEN && in->start.kind == PLACE_UNSPECIFIED &&
           !are_entry_and_exit(&in->maze, find_openings(&in->maze, in->key.role));
}

int count_with_role(const reader *in, symbol_role role) {
    int symbols = 0;
    for (int symbol = ' '; symbol < SYMBOL_COUNT; symbol++)
        symbols += in->key.count[symbol] > 0 && in->key.role[symbol] == role;
    return symbols;
}

bool has_unambiguous_marker(const reader *in, symbol_role role) {
    for (const char *marker = "SsGgEe"; *marker; marker++)
        if (in->key.count[(int)*marker] > 0 && in->key.role[(int)*marker] == role)
            return true;
    return false;
}

void list_symbols(const reader *in, symbol_role role, size_t most_tiles, char *list, size_t size) {
    int unlisted = 0;
    for (int symbol = ' '; symbol < SYMBOL_COUNT; symbol++) {
        size_t count = in->key.count[symbol];
        if (count == 0 || count > most_tiles || in->key.role[symbol] != role)
            continue;
        const char *unit = count == 1 ? " tile" : " tiles";
        /* The last 64 bytes are kept for one entry and the closing "and N more". */
        if (strlen(list) + 64 > size)
            unlisted++;
        else
            append_text(list, size, "%s'%s' (%zu%s)", *list ? ", " : "", in->symbols.names[symbol],
                        count, *list ? "" : unit);
    }
    if (unlisted > 0)
        append_text(list, size, " and %d more", unlisted);
}

mb_status refuse_unknown(reader *in) {
    int unknown = count_with_role(in, ROLE_UNKNOWN);
    if (unknown == 0)
        return MB_OK;
    char list[640] = ""; /* short enough to leave room for advice */
    list_symbols(in, ROLE_UNKNOWN, SIZE_MAX, list, sizeof list);
    mb_tile tile = 0;
    while (in->key.role[in->maze.tiles[tile]] != ROLE_UNKNOWN)
        tile++;
    const char *at = locate_tile(in, mb_row_of(&in->maze, tile), mb_col_of(&in->maze, tile));
    return BAD_FILE(in, at, "unknown symbol%s %s.", unknown > 1 ? "s" : "", list);
}

mb_status make_legend(reader *in) {
    mb_status status = parse_place("start", in->options.start, &in->start, &in->error);
    if (status == MB_OK)
        status = parse_place("goal", in->options.goal, &in->goal, &in->error);
    if (status != MB_OK)
        return status;
    if (in->options.wall && !*in->options.wall)
        return BAD_INPUT(&in->error, "--wall '': give the characters that are walls");
    for (uint32_t row = 0; row < in->maze.rows; row++)
        count_row(row_tiles(&in->maze, row), in->maze.cols, in->key.count);
    assign_roles(in, !in->options.wall);
    if (in->options.wall && needs_small_letters(in))
        assign_roles(in, true);
    return MB_OK;
}
