/* Guesses what a file's symbols or an image's greys mean, from how often each occurs.
 *
 * A rare symbol marks an end. A frequent symbol is the wall or the floor, whichever the file lacks.
 * Each choice of walls is combined with each pair of ends, and the combinations are ranked by the
 * sum of the costs below. A lower cost means a likelier guess. */
#include "src/formats/advice.h"

#include <stdlib.h>

enum {
    GIVEN_END = -20,   /* by an option or a header */
    ENCLOSED = -9,     /* the border is wall */
    USUAL_MARKER = -6, /* S as the start, G as the goal */
    UNKNOWN_MARKER = -3,
    OTHER_MARKER = -2, /* X, which is usually a wall; or a symbol that occurs a few times */
    NO_MARKER = 0,
    BY_BORDER = 1, /* an end is left to the rules for a file that does not mark it */
    OTHER_WAY = 1, /* the ends are swapped, or an unknown symbol has the role that is not missing */
    ROLE_REVERSED = 2, /* a usual wall is floor, or the reverse */
    INNER_CORNER = 2,
    RAGGED = 6 /* some rows are short */
};

enum {
    MAX_MARKER_TILES = 4,   /* tiles of one marker */
    MAX_VARIED_SYMBOLS = 4, /* symbols that are tried both as wall and as floor */
    MAX_MARKERS = 6,        /* for one end; in an image with more greys, a lone grey is blur */
    MAX_ENDS = MAX_MARKERS + 4
};

typedef struct {
    advice *found;
    reader *file; /* a reader whose maze still holds symbols */
    bool may_guess_ends;
    int symbol_count;
    uint8_t by_count[SYMBOL_COUNT]; /* the symbols that occur, the commonest first */
    uint8_t roles[SYMBOL_COUNT];    /* wall or open, in the current guess */
} symbol_survey;

typedef struct {
    int symbol;   /* NO_SYMBOL if the end has no marker */
    mb_tile tile; /* MB_NO_TILE if it is not known */
    int cost;
    const char *option; /* NULL to give the tile's position, if any */
} end_guess;

static void rank_symbols(symbol_survey *survey) {
    const size_t *count = survey->file->key.count;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (count[symbol] == 0)
            continue;
        int i = survey->symbol_count++; /* an insertion sort */
        for (; i > 0 && count[survey->by_count[i - 1]] < count[symbol]; i--)
            survey->by_count[i] = survey->by_count[i - 1];
        survey->by_count[i] = (uint8_t)symbol;
    }
}

/* Returns whether a symbol can mean only what it usually does. */
static bool is_fixed(const reader *file, int symbol) {
    if (file->kind == IMAGE)
        return symbol == 0 || symbol == UINT8_MAX;
    return file->kind == MOVING_AI_MAP || symbol <= ' ' ||
           strstr("#" FULL_BLOCK, file->symbols.names[symbol]);
}

/* Returns the cost of taking a symbol as the marker for a role, or NO_MARKER (0) if it cannot be
 * one. The two commonest symbols are the wall and the floor, whatever their letters. */
static int marker_cost(const symbol_survey *survey, int symbol, symbol_role role) {
    const char *name = survey->file->symbols.names[symbol];
    size_t count = survey->file->key.count[symbol];
    bool is_common = count > 2 && (symbol == survey->by_count[0] || symbol == survey->by_count[1]);
    if (count == 0 || is_common || is_fixed(survey->file, symbol))
        return NO_MARKER;
    if (survey->file->kind == IMAGE)
        return count <= 2 && survey->symbol_count <= 2 + MAX_MARKERS ? UNKNOWN_MARKER : NO_MARKER;
    if (strstr(role == ROLE_START ? STARTS SMALL_STARTS : GOALS SMALL_GOALS, name))
        return USUAL_MARKER + (count > 1);
    if (strstr(DEFAULT_WALLS DEFAULT_FLOOR STARTS GOALS, name))
        return count == 1 && !is_digit(*name) ? OTHER_MARKER : NO_MARKER;
    if (count == 1)
        return UNKNOWN_MARKER;
    return count <= MAX_MARKER_TILES ? OTHER_MARKER : NO_MARKER;
}

/* Returns whether a symbol may mark this end. A search for conflicting readings keeps what is
 * certain: the usual floor, an unambiguous marker, and a wall that the user named. */
static bool may_be_end(const symbol_survey *survey, int symbol, symbol_role role) {
    const reader *file = survey->file;
    symbol_role usual = file->key.role[symbol];
    if (!survey->found->seeks_conflicts || usual == role)
        return true;
    bool is_usual_floor = file->kind != IMAGE && strstr(DEFAULT_FLOOR, file->symbols.names[symbol]);
    bool is_users_wall = file->options.wall && usual == ROLE_WALL;
    return !is_usual_floor && !is_users_wall && !has_unambiguous_marker(file, role);
}

static bool keeps_users_walls(const symbol_survey *survey) {
    return survey->found->seeks_conflicts && survey->file->options.wall;
}

/* Lists the markers for an end at `next`, likeliest first, and returns the end of the list. A
 * marker is named by its symbol where an option can do so. If a symbol occurs twice, either tile
 * may be the end. */
static end_guess *list_markers(const symbol_survey *survey, symbol_role role, end_guess *next) {
    const mb_maze *maze = &survey->file->maze;
    const end_guess *stop = next + MAX_MARKERS;
    for (int cost = USUAL_MARKER; cost < NO_MARKER; cost++)
        for (int i = 0; i < survey->symbol_count && next < stop; i++) {
            uint8_t symbol = survey->by_count[i];
            if (marker_cost(survey, symbol, role) != cost || !may_be_end(survey, symbol, role))
                continue;
            span name = span_of(survey->file->symbols.names[symbol]);
            size_t count = survey->file->key.count[symbol];
            bool has_name = survey->file->kind != IMAGE && (count == 1 || role == ROLE_GOAL) &&
                            (count_characters(name) == 1 || is_number(name));
            const uint8_t *first = memchr(maze->tiles, symbol, mb_grid_size(maze));
            const uint8_t *last = memrchr(maze->tiles, symbol, mb_grid_size(maze));
            *next++ = (end_guess){symbol, (mb_tile)(first - maze->tiles), cost,
                                  has_name ? name.begin : NULL};
            if (count == 2 && !(has_name && survey->found->seeks_conflicts))
                *next++ =
                    (end_guess){symbol, (mb_tile)(last - maze->tiles), cost + OTHER_WAY, NULL};
        }
    return next;
}

/* Lists the likely places of an unmarked end: the border's only opening, and a corner, inside the
 * border if need be. */
static end_guess *list_places(const symbol_survey *survey, bool is_goal, end_guess *next) {
    const mb_maze *maze = &survey->file->maze;
    uint8_t unmarked[SYMBOL_COUNT];
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        unmarked[symbol] =
            marker_cost(survey, symbol, ROLE_GOAL) ? ROLE_WALL : survey->roles[symbol];
    openings found = find_openings(maze, unmarked);
    if (found.count == 1 && is_enclosed(maze, found))
        *next++ = (end_guess){NO_SYMBOL, border_tile(maze, found.first[0]), is_goal, NULL};
    mb_tile corner = mb_tile_at(maze, is_goal ? maze->rows - 1 : 0, is_goal ? maze->cols - 1 : 0);
    mb_tile inner = is_goal ? corner - maze->stride - 1 : corner + maze->stride + 1;
    if (survey->roles[maze->tiles[corner]] != ROLE_WALL)
        *next++ = (end_guess){NO_SYMBOL, corner, is_goal, NULL};
    else if (is_enclosed(maze, found) && survey->roles[maze->tiles[inner]] != ROLE_WALL)
        *next++ = (end_guess){NO_SYMBOL, inner, INNER_CORNER + is_goal, NULL};
    return next;
}

/* Lists all guesses at one end, likeliest first. Returns the end of the list. */
static end_guess *list_ends(const symbol_survey *survey, symbol_role role, end_guess *next) {
    const reader *file = survey->file;
    const char *option = role == ROLE_START ? file->options.start : file->options.goal;
    if (role == ROLE_GOAL && file->options.start_optional && wants_no_goal(file))
        option = NULL; /* a goal's marker must still be told from a wall */
    bool has_line = role == ROLE_START ? file->start.at : file->goal.at;
    int symbol = option ? symbol_find(&file->symbols, span_of(option)) : NO_SYMBOL;
    if (option || has_line)
        *next++ = (end_guess){symbol, MB_NO_TILE, GIVEN_END, option};
    bool is_settled = option ? !survey->may_guess_ends : has_line;
    if (is_settled)
        return next;
    next = list_markers(survey, role, next);
    bool is_marked = count_with_role(file, role) > 0; /* a goal's letter may still be the floor */
    if (!option && (!is_marked || (role == ROLE_GOAL && !survey->found->seeks_conflicts)))
        *next++ = (end_guess){NO_SYMBOL, MB_NO_TILE, BY_BORDER, is_marked ? "border" : NULL};
    return survey->may_guess_ends ? list_places(survey, role == ROLE_GOAL, next) : next;
}

/* Returns whether two ends are in the usual order. The start is usually the lighter colour, the
 * smaller digit, or the earlier of two adjacent letters. Otherwise the start comes first in the
 * file. */
static bool is_in_order(const symbol_survey *survey, const end_guess *start,
                        const end_guess *goal) {
    int step = goal->symbol - start->symbol;
    if (start->symbol != NO_SYMBOL && goal->symbol != NO_SYMBOL && step != 0) {
        if (survey->file->kind == IMAGE)
            return step < 0;
        if (abs(step) == 1 || (is_digit((char)start->symbol) && is_digit((char)goal->symbol)))
            return step > 0;
    }
    return goal->tile == MB_NO_TILE || start->tile < goal->tile;
}

/* Returns whether two ends can be combined. An end that is left to the border's rules goes with a
 * marked end, but not with a guessed position. */
static bool are_compatible(const end_guess *start, const end_guess *goal) {
    if (start->tile != MB_NO_TILE && start->tile == goal->tile)
        return false;
    bool has_marker = start->cost < 0 || goal->cost < 0;
    return has_marker || (start->tile == MB_NO_TILE) == (goal->tile == MB_NO_TILE);
}

static bool is_option_for(const char *option, const char *symbol) {
    return option && strcmp(option, symbol) == 0;
}

/* Tries a guess with the lowest threshold that makes all the guessed walls wall. */
static void try_threshold(const symbol_survey *survey, guess next) {
    next.settings.has_threshold |= survey->file->has_greys;
    for (int grey = 0; grey < UINT8_MAX && next.settings.has_threshold; grey++)
        if (survey->file->key.count[grey] && survey->roles[grey] == ROLE_WALL &&
            !marker_cost(survey, grey, ROLE_GOAL))
            next.settings.threshold = (uint8_t)(grey + 1);
    try_guess(survey->found, next, &survey->file->maze);
}

/* Tries a guess with the current walls. --wall is left out if the defaults give the same walls
 * without a doubt. */
static void try_walls(const symbol_survey *survey, guess next, int start, int goal) {
    const reader *file = survey->file;
    char walls[128] = "";
    bool is_needed = file->options.wall != NULL;
    for (int symbol = ' '; symbol < SYMBOL_COUNT; symbol++) {
        const char *name = file->symbols.names[symbol];
        uint8_t usual = file->key.role[symbol];
        if (!file->key.count[symbol] || is_option_for(next.options.start, name) ||
            is_option_for(next.options.goal, name))
            continue;
        bool is_wall = survey->roles[symbol] == ROLE_WALL && symbol != start && symbol != goal;
        bool changes_role = is_wall != (usual == ROLE_WALL);
        bool is_second_wall = is_wall && *walls;
        is_needed |= usual == ROLE_UNKNOWN || changes_role || is_second_wall;
        if (is_wall)
            append_text(walls, sizeof walls, "%s", name);
    }
    if (!*walls && file->kind == DRAWN_WALLS)
        walls[0] = '|'; /* any wall would do, to make the other symbols floor */
    next.options.wall = is_needed ? walls : NULL;
    if (keeps_users_walls(survey))
        next.options.wall = file->options.wall;
    if (*walls || keeps_users_walls(survey))
        try_guess(survey->found, next, &file->maze);
}

/* Combines the current walls with each pair of ends. No ends are suggested to a caller that needs
 * none. */
static void guess_ends(const symbol_survey *survey, guess walls, bool is_walled) {
    end_guess starts[MAX_ENDS], goals[MAX_ENDS];
    const end_guess *starts_stop = list_ends(survey, ROLE_START, starts);
    const end_guess *goals_stop = list_ends(survey, ROLE_GOAL, goals);
    for (const end_guess *start = starts; start < starts_stop; start++)
        for (const end_guess *goal = goals; goal < goals_stop; goal++) {
            guess next = walls;
            next.cost += start->cost + goal->cost + (is_walled ? ENCLOSED : 0);
            next.cost += is_in_order(survey, start, goal) ? 0 : OTHER_WAY;
            if (goal->cost == BY_BORDER && goal->tile == MB_NO_TILE && !is_walled)
                next.cost += OTHER_WAY; /* an open border is no exit */
            if (!next.options.start_optional) {
                next.options = (mb_read_options){.start = start->option, .goal = goal->option};
                next.start = start->option ? MB_NO_TILE : start->tile;
                next.goal = goal->option ? MB_NO_TILE : goal->tile;
            }
            if (!are_compatible(start, goal))
                continue;
            if (survey->file->kind == IMAGE)
                try_threshold(survey, next);
            else
                try_walls(survey, next, start->symbol, goal->symbol);
        }
}

/* Sets the initial roles. If the file has no known wall, each repeated symbol that is not floor
 * becomes wall. If it has no known floor either, the commonest symbol stays floor. */
static void fill_missing_role(symbol_survey *survey) {
    const legend *key = &survey->file->key;
    bool has_wall = false, has_floor = false;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        bool counts = key->count[symbol] > 0 && !marker_cost(survey, symbol, ROLE_GOAL);
        has_wall |= counts && key->role[symbol] == ROLE_WALL;
        has_floor |= counts && key->role[symbol] == ROLE_OPEN;
        survey->roles[symbol] = key->role[symbol] == ROLE_WALL ? ROLE_WALL : ROLE_OPEN;
    }
    for (int i = has_floor ? 0 : 1; !has_wall && i < survey->symbol_count; i++)
        if (key->count[survey->by_count[i]] > 1 && key->role[survey->by_count[i]] != ROLE_OPEN)
            survey->roles[survey->by_count[i]] = ROLE_WALL;
}

/* Returns whether to try a symbol both as wall and as floor. A rare symbol is left to mark an end,
 * but a search for conflicting readings also tries a rare wall as floor. */
static bool may_change_role(const symbol_survey *survey, int rank) {
    uint8_t symbol = survey->by_count[rank];
    const reader *file = survey->file;
    if (keeps_users_walls(survey) || is_fixed(file, symbol))
        return false;
    if (survey->found->seeks_conflicts && file->kind != IMAGE &&
        file->key.role[symbol] == ROLE_WALL)
        return true;
    return rank < MAX_VARIED_SYMBOLS && file->key.count[symbol] > 1 &&
           !marker_cost(survey, symbol, ROLE_GOAL);
}

/* Tries the current roles, and then each way to change them among the symbols from `rank` on. Only
 * guesses whose border matches `is_walled` are tried. */
static void guess_walls(symbol_survey *survey, guess base, int rank, bool is_walled) {
    const mb_maze *maze = &survey->file->maze;
    if (is_enclosed(maze, find_openings(maze, survey->roles)) == is_walled)
        guess_ends(survey, base, is_walled);
    const legend *key = &survey->file->key;
    for (; rank < survey->symbol_count; rank++) {
        uint8_t symbol = survey->by_count[rank], role = survey->roles[symbol];
        if (!may_change_role(survey, rank))
            continue;
        bool is_known = key->role[symbol] == ROLE_WALL || key->role[symbol] == ROLE_OPEN;
        guess next = base;
        next.is_unusual = true;
        next.cost += is_known ? ROLE_REVERSED : OTHER_WAY;
        survey->roles[symbol] = role == ROLE_WALL ? ROLE_OPEN : ROLE_WALL;
        guess_walls(survey, next, rank + 1, is_walled);
        survey->roles[symbol] = role;
    }
}

void guess_meanings(advice *found, guess base, bool may_guess_ends) {
    const reader *in = found->in;
    if (found->rereadings_left == 0) {
        found->is_cut_short = true;
        return;
    }
    reader *file = begin_rereading(in, base.options, base.settings);
    if (!file)
        return;
    file->keeps_greys = true;
    file->frame = in->frame;
    if (succeeds(in, read_symbols(file)) && make_legend(file) == MB_OK) {
        symbol_survey survey = {found, file,
                                .may_guess_ends = may_guess_ends && !in->options.start_optional};
        base.cost += file->first_short_row ? RAGGED : 0;
        for (int grey = 0; file->kind == IMAGE && grey < SYMBOL_COUNT; grey++)
            file->key.role[grey] =
                grey == 0 || grey < base.settings.threshold ? ROLE_WALL : ROLE_OPEN;
        rank_symbols(&survey);
        fill_missing_role(&survey);
        guess_walls(&survey, base, 0, true); /* walled first, as a large file gets few rereadings */
        guess_walls(&survey, base, 0, false);
    }
    end_rereading(file);
}
