/* Guessing what a file's symbols or an image's greys mean, by how often each occurs.
 *
 * A rare one marks an end. A frequent one is the wall or the floor, whichever is missing. Each
 * choice of walls is joined with each pair of ends, and the sum of these costs ranks them. */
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
    OVERTURNED = 2, /* a usual wall is floor, or the reverse */
    INNER_CORNER = 2,
    RAGGED = 6 /* some rows are short */
};

enum {
    MOST_RARE = 4,    /* tiles of one marker */
    MOST_VARIED = 4,  /* symbols that are tried both as wall and as floor */
    MOST_MARKERS = 6, /* for one end; among more greys, a lone one is blur */
    MOST_ENDS = MOST_MARKERS + 4
};

typedef struct {
    advice *found;
    reader *file; /* whose maze holds symbols */
    bool may_guess_ends;
    int kinds;
    uint8_t by_count[SYMBOL_COUNT]; /* the symbols that occur, the commonest first */
    uint8_t roles[SYMBOL_COUNT];    /* wall or open, in the guess at hand */
} census;

typedef struct {
    int symbol;   /* NO_SYMBOL if it is no marker */
    mb_tile tile; /* MB_NO_TILE if it is not known */
    int cost;
    const char *option; /* NULL to give the tile's position, if any */
} end;

static void rank_symbols(census *all) {
    const size_t *count = all->file->key.count;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (count[symbol] == 0)
            continue;
        int i = all->kinds++;
        for (; i > 0 && count[all->by_count[i - 1]] < count[symbol]; i--)
            all->by_count[i] = all->by_count[i - 1];
        all->by_count[i] = (uint8_t)symbol;
    }
}

/* Whether a symbol can mean only what it usually does. */
static bool is_fixed(const reader *file, int symbol) {
    if (file->kind == IMAGE)
        return symbol == 0 || symbol == UINT8_MAX;
    return file->kind == MOVING_AI_MAP || symbol <= ' ' ||
           strstr("#" FULL_BLOCK, file->symbols.names[symbol]);
}

/* The two commonest symbols are the wall and the floor, whatever their letters. */
static int marker_cost(const census *all, int symbol, symbol_role role) {
    const char *name = all->file->symbols.names[symbol];
    size_t count = all->file->key.count[symbol];
    bool is_bulk = count > 2 && (symbol == all->by_count[0] || symbol == all->by_count[1]);
    if (count == 0 || is_bulk || is_fixed(all->file, symbol))
        return NO_MARKER;
    if (all->file->kind == IMAGE)
        return count <= 2 && all->kinds <= 2 + MOST_MARKERS ? UNKNOWN_MARKER : NO_MARKER;
    if (strstr(role == ROLE_START ? STARTS SMALL_STARTS : GOALS SMALL_GOALS, name))
        return USUAL_MARKER + (count > 1);
    if (strstr(DEFAULT_WALLS DEFAULT_FLOOR STARTS GOALS, name))
        return count == 1 && !is_digit(*name) ? OTHER_MARKER : NO_MARKER;
    if (count == 1)
        return UNKNOWN_MARKER;
    return count <= MOST_RARE ? OTHER_MARKER : NO_MARKER;
}

/* A rival keeps what is certain: a plain marker, and a wall that the user named. */
static bool may_be_end(const census *all, int symbol, symbol_role role) {
    const reader *file = all->file;
    symbol_role usual = file->key.role[symbol];
    if (!all->found->seeks_rivals || usual == role)
        return true;
    bool is_usual_floor = file->kind != IMAGE && strstr(DEFAULT_FLOOR, file->symbols.names[symbol]);
    return !is_usual_floor && !has_plain_marker(file, role) && !(file->options.wall && usual == ROLE_WALL);
}

static bool keeps_users_walls(const census *all) {
    return all->found->seeks_rivals && all->file->options.wall;
}

/* The likeliest first. A marker is named by its symbol where an option can do so. Either of a pair
 * may be the end. */
static end *list_markers(const census *all, symbol_role role, end *next) {
    const mb_maze *maze = &all->file->maze;
    const end *stop = next + MOST_MARKERS;
    for (int cost = USUAL_MARKER; cost < NO_MARKER; cost++)
        for (int i = 0; i < all->kinds && next < stop; i++) {
            uint8_t symbol = all->by_count[i];
            if (marker_cost(all, symbol, role) != cost || !may_be_end(all, symbol, role))
                continue;
            span name = span_of(all->file->symbols.names[symbol]);
            size_t count = all->file->key.count[symbol];
            bool has_name = all->file->kind != IMAGE && (count == 1 || role == ROLE_GOAL) &&
                            (count_characters(name) == 1 || is_number(name));
            const uint8_t *first = memchr(maze->tiles, symbol, mb_grid_size(maze));
            const uint8_t *last = memrchr(maze->tiles, symbol, mb_grid_size(maze));
            *next++ =
                (end){symbol, (mb_tile)(first - maze->tiles), cost, has_name ? name.begin : NULL};
            if (count == 2 && !(has_name && all->found->seeks_rivals))
                *next++ = (end){symbol, (mb_tile)(last - maze->tiles), cost + OTHER_WAY, NULL};
        }
    return next;
}

/* Unmarked ends: the border's only opening, and a corner, inside the border if need be. */
static end *list_places(const census *all, bool is_goal, end *next) {
    const mb_maze *maze = &all->file->maze;
    uint8_t unmarked[SYMBOL_COUNT];
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        unmarked[symbol] = marker_cost(all, symbol, ROLE_GOAL) ? ROLE_WALL : all->roles[symbol];
    openings found = find_openings(maze, unmarked);
    if (found.count == 1 && is_enclosed(maze, found))
        *next++ = (end){NO_SYMBOL, border_tile(maze, found.first[0]), is_goal, NULL};
    mb_tile corner = mb_tile_at(maze, is_goal ? maze->rows - 1 : 0, is_goal ? maze->cols - 1 : 0);
    mb_tile inner = is_goal ? corner - maze->stride - 1 : corner + maze->stride + 1;
    if (all->roles[maze->tiles[corner]] != ROLE_WALL)
        *next++ = (end){NO_SYMBOL, corner, is_goal, NULL};
    else if (is_enclosed(maze, found) && all->roles[maze->tiles[inner]] != ROLE_WALL)
        *next++ = (end){NO_SYMBOL, inner, INNER_CORNER + is_goal, NULL};
    return next;
}

/* The likeliest first. Returns where the list stops. */
static end *list_ends(const census *all, symbol_role role, end *next) {
    const reader *file = all->file;
    const char *option = role == ROLE_START ? file->options.start : file->options.goal;
    if (role == ROLE_GOAL && file->options.start_optional && wants_no_goal(file))
        option = NULL; /* a goal's marker must still be told from a wall */
    bool has_line = role == ROLE_START ? file->start.at : file->goal.at;
    int symbol = option ? symbol_find(&file->symbols, span_of(option)) : NO_SYMBOL;
    if (option || has_line)
        *next++ = (end){symbol, MB_NO_TILE, GIVEN_END, option};
    if (option ? !all->may_guess_ends : has_line)
        return next;
    next = list_markers(all, role, next);
    bool is_marked = count_with_role(file, role) > 0; /* though a goal's letter may be the floor */
    if (!option && (!is_marked || (role == ROLE_GOAL && !all->found->seeks_rivals)))
        *next++ = (end){NO_SYMBOL, MB_NO_TILE, BY_BORDER, is_marked ? "border" : NULL};
    return all->may_guess_ends ? list_places(all, role == ROLE_GOAL, next) : next;
}

/* The start is the lighter colour, the smaller digit, or X before Y; else it stands first. */
static bool is_in_order(const census *all, const end *start, const end *goal) {
    int step = goal->symbol - start->symbol;
    if (start->symbol != NO_SYMBOL && goal->symbol != NO_SYMBOL && step != 0) {
        if (all->file->kind == IMAGE)
            return step < 0;
        if (abs(step) == 1 || (is_digit((char)start->symbol) && is_digit((char)goal->symbol)))
            return step > 0;
    }
    return goal->tile == MB_NO_TILE || start->tile < goal->tile;
}

/* The border's rules go with a marked end, but not with a guessed one. */
static bool go_together(const end *start, const end *goal) {
    if (start->tile != MB_NO_TILE && start->tile == goal->tile)
        return false;
    bool has_marker = start->cost < 0 || goal->cost < 0;
    return has_marker || (start->tile == MB_NO_TILE) == (goal->tile == MB_NO_TILE);
}

static bool names(const char *option, const char *symbol) {
    return option && strcmp(option, symbol) == 0;
}

/* The threshold that just makes the lightest of the walls a wall. */
static void consider_threshold(const census *all, guess next) {
    next.settings.has_threshold |= all->file->has_greys;
    for (int grey = 0; grey < UINT8_MAX && next.settings.has_threshold; grey++)
        if (all->file->key.count[grey] && all->roles[grey] == ROLE_WALL &&
            !marker_cost(all, grey, ROLE_GOAL))
            next.settings.threshold = (uint8_t)(grey + 1);
    consider(all->found, next, &all->file->maze);
}

/* Leaves --wall out where the defaults give the same without a doubt. */
static void consider_walls(const census *all, guess next, int start, int goal) {
    const reader *file = all->file;
    char walls[128] = "";
    bool is_needed = file->options.wall != NULL;
    for (int symbol = ' '; symbol < SYMBOL_COUNT; symbol++) {
        const char *name = file->symbols.names[symbol];
        uint8_t usual = file->key.role[symbol];
        if (!file->key.count[symbol] || names(next.options.start, name) ||
            names(next.options.goal, name))
            continue;
        bool is_wall = all->roles[symbol] == ROLE_WALL && symbol != start && symbol != goal;
        is_needed |=
            usual == ROLE_UNKNOWN || is_wall != (usual == ROLE_WALL) || (is_wall && *walls);
        if (is_wall)
            append_text(walls, sizeof walls, "%s", name);
    }
    if (!*walls && file->kind == DRAWN_WALLS)
        walls[0] = '|'; /* any wall would do, to make the other symbols floor */
    next.options.wall = is_needed ? walls : NULL;
    if (keeps_users_walls(all))
        next.options.wall = file->options.wall;
    if (*walls || keeps_users_walls(all))
        consider(all->found, next, &file->maze);
}

/* Joins the walls at hand with each pair of ends. A reader that needs no ends is offered none. */
static void guess_ends(const census *all, guess walls, bool is_walled) {
    end starts[MOST_ENDS], goals[MOST_ENDS];
    const end *starts_stop = list_ends(all, ROLE_START, starts);
    const end *goals_stop = list_ends(all, ROLE_GOAL, goals);
    for (const end *start = starts; start < starts_stop; start++)
        for (const end *goal = goals; goal < goals_stop; goal++) {
            guess next = walls;
            next.cost += start->cost + goal->cost + (is_walled ? ENCLOSED : 0);
            next.cost += is_in_order(all, start, goal) ? 0 : OTHER_WAY;
            if (goal->cost == BY_BORDER && goal->tile == MB_NO_TILE && !is_walled)
                next.cost += OTHER_WAY; /* an open border is no exit */
            if (!next.options.start_optional) {
                next.options = (mb_read_options){.start = start->option, .goal = goal->option};
                next.start = start->option ? MB_NO_TILE : start->tile;
                next.goal = goal->option ? MB_NO_TILE : goal->tile;
            }
            if (!go_together(start, goal))
                continue;
            if (all->file->kind == IMAGE)
                consider_threshold(all, next);
            else
                consider_walls(all, next, start->symbol, goal->symbol);
        }
}

/* A missing wall is the frequent unknown symbols, but for the commonest if the floor is missing. */
static void fill_missing_role(census *all) {
    const legend *key = &all->file->key;
    bool has_wall = false, has_floor = false;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        bool counts = key->count[symbol] > 0 && !marker_cost(all, symbol, ROLE_GOAL);
        has_wall |= counts && key->role[symbol] == ROLE_WALL;
        has_floor |= counts && key->role[symbol] == ROLE_OPEN;
        all->roles[symbol] = key->role[symbol] == ROLE_WALL ? ROLE_WALL : ROLE_OPEN;
    }
    for (int i = has_floor ? 0 : 1; !has_wall && i < all->kinds; i++)
        if (key->count[all->by_count[i]] > 1 && key->role[all->by_count[i]] != ROLE_OPEN)
            all->roles[all->by_count[i]] = ROLE_WALL;
}

/* A rare symbol is left to mark an end. But a rival may also take a rare wall for floor. */
static bool may_change_role(const census *all, int rank) {
    uint8_t symbol = all->by_count[rank];
    const reader *file = all->file;
    if (keeps_users_walls(all) || is_fixed(file, symbol))
        return false;
    if (all->found->seeks_rivals && file->kind != IMAGE && file->key.role[symbol] == ROLE_WALL)
        return true;
    return rank < MOST_VARIED && file->key.count[symbol] > 1 && !marker_cost(all, symbol, ROLE_GOAL);
}

/* The roles at hand, and each way to change them among the symbols from `rank` on. */
static void guess_walls(census *all, guess base, int rank, bool is_walled) {
    const mb_maze *maze = &all->file->maze;
    if (is_enclosed(maze, find_openings(maze, all->roles)) == is_walled)
        guess_ends(all, base, is_walled);
    const legend *key = &all->file->key;
    for (; rank < all->kinds; rank++) {
        uint8_t symbol = all->by_count[rank], role = all->roles[symbol];
        if (!may_change_role(all, rank))
            continue;
        bool is_known = key->role[symbol] == ROLE_WALL || key->role[symbol] == ROLE_OPEN;
        guess next = base;
        next.is_unusual = true;
        next.cost += is_known ? OVERTURNED : OTHER_WAY;
        all->roles[symbol] = role == ROLE_WALL ? ROLE_OPEN : ROLE_WALL;
        guess_walls(all, next, rank + 1, is_walled);
        all->roles[symbol] = role;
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
        census all = {found, file, .may_guess_ends = may_guess_ends && !in->options.start_optional};
        base.cost += file->first_short_row ? RAGGED : 0;
        for (int grey = 0; file->kind == IMAGE && grey < SYMBOL_COUNT; grey++)
            file->key.role[grey] =
                grey == 0 || grey < base.settings.threshold ? ROLE_WALL : ROLE_OPEN;
        rank_symbols(&all);
        fill_missing_role(&all);
        guess_walls(&all, base, 0, true); /* first, as a large file gets few rereadings */
        guess_walls(&all, base, 0, false);
    }
    end_rereading(file);
}
