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
    MOST_RARE = 4,   /* tiles of one marker */
    MOST_VARIED = 4, /* symbols that are tried both as wall and as floor */
    MOST_GREYS = 8   /* among more, a lone grey is blur and no marker */
};

typedef struct {
    int symbol;   /* NO_SYMBOL if it is no marker */
    mb_tile tile; /* MB_NO_TILE if it is not known */
    int cost;
    const char *option; /* NULL to give the tile's position; empty to give nothing */
} end;

typedef struct {
    trial file; /* whose maze holds symbols */
    bool is_image, may_guess_ends;
    int kinds;
    uint8_t by_count[SYMBOL_COUNT]; /* the symbols that occur, the commonest first */
    mb_tile first[SYMBOL_COUNT], last[SYMBOL_COUNT];
    end starts[2 * SYMBOL_COUNT], goals[2 * SYMBOL_COUNT];
    guess_list *list;
} census;

static void take_census(census *all) {
    const mb_maze *maze = &all->file.maze;
    const size_t *count = all->file.key.count;
    for (uint32_t row = 0; row < maze->rows; row++)
        for (uint32_t col = 0; col < maze->cols; col++) {
            uint8_t symbol = row_tiles(maze, row)[col];
            all->last[symbol] = mb_tile_at(maze, row, col);
            if (all->first[symbol] != MB_NO_TILE)
                continue;
            all->first[symbol] = all->last[symbol];
            int i = all->kinds++;
            for (; i > 0 && count[all->by_count[i - 1]] < count[symbol]; i--)
                all->by_count[i] = all->by_count[i - 1];
            all->by_count[i] = symbol;
        }
}

/* Whether a symbol can mean only what it usually does. */
static bool is_fixed(const census *all, int symbol) {
    if (all->is_image)
        return symbol == 0 || symbol == UINT8_MAX;
    return all->file.in.kind == MOVING_AI_MAP || symbol <= ' ' ||
           strstr("#" FULL_BLOCK, all->file.in.symbols.names[symbol]);
}

/* The two commonest symbols are the wall and the floor, whatever their letters. */
static int marker_cost(const census *all, int symbol, symbol_role role) {
    const char *name = all->file.in.symbols.names[symbol];
    size_t count = all->file.key.count[symbol];
    bool is_bulk = count > 2 && (symbol == all->by_count[0] || symbol == all->by_count[1]);
    if (count == 0 || is_bulk || is_fixed(all, symbol))
        return NO_MARKER;
    if (all->is_image)
        return count <= 2 && all->kinds <= MOST_GREYS ? UNKNOWN_MARKER : NO_MARKER;
    if (strstr(role == ROLE_START ? STARTS SMALL_STARTS : GOALS SMALL_GOALS, name))
        return USUAL_MARKER + (count > 1);
    if (symbol == '0' || symbol == '1')
        return NO_MARKER;
    if (strstr(DEFAULT_WALLS DEFAULT_FLOOR STARTS GOALS, name))
        return count == 1 ? OTHER_MARKER : NO_MARKER;
    if (count == 1)
        return UNKNOWN_MARKER;
    return count <= MOST_RARE ? OTHER_MARKER : NO_MARKER;
}

/* A marker is named by its symbol where an option can do so. Either of a pair may be the end. */
static end *list_markers(const census *all, symbol_role role, end *next) {
    for (int i = 0; i < all->kinds; i++) {
        uint8_t symbol = all->by_count[i];
        const char *name = all->file.in.symbols.names[symbol];
        size_t count = all->file.key.count[symbol];
        int cost = marker_cost(all, symbol, role);
        if (cost == NO_MARKER)
            continue;
        bool has_name = !all->is_image && (count == 1 || role == ROLE_GOAL) &&
                        (count_characters(span_of(name)) == 1 || is_number(span_of(name)));
        *next++ = (end){symbol, all->first[symbol], cost, has_name ? name : NULL};
        if (count == 2)
            *next++ = (end){symbol, all->last[symbol], cost + OTHER_WAY, NULL};
    }
    return next;
}

/* Ends that nothing marks: the border's only opening, and a corner, inside the border if need be.
 */
static end *list_places(const census *all, const uint8_t *roles, bool is_goal, end *next) {
    const mb_maze *maze = &all->file.maze;
    uint8_t unmarked[SYMBOL_COUNT];
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        unmarked[symbol] = marker_cost(all, symbol, ROLE_GOAL) ? ROLE_WALL : roles[symbol];
    openings found = find_openings(maze, unmarked);
    if (found.count == 1 && is_enclosed(maze, found))
        *next++ = (end){NO_SYMBOL, border_tile(maze, found.first[0]), is_goal, NULL};
    mb_tile corner = mb_tile_at(maze, is_goal ? maze->rows - 1 : 0, is_goal ? maze->cols - 1 : 0);
    mb_tile inner = is_goal ? corner - maze->stride - 1 : corner + maze->stride + 1;
    if (roles[maze->tiles[corner]] != ROLE_WALL)
        *next++ = (end){NO_SYMBOL, corner, is_goal, NULL};
    else if (is_enclosed(maze, found) && roles[maze->tiles[inner]] != ROLE_WALL)
        *next++ = (end){NO_SYMBOL, inner, INNER_CORNER + is_goal, NULL};
    return next;
}

/* Returns where the list stops. */
static end *list_ends(const census *all, const uint8_t *roles, symbol_role role, end *next) {
    const reader *in = &all->file.in;
    const char *option = role == ROLE_START ? in->options.start : in->options.goal;
    bool has_line = role == ROLE_START ? in->header.start.at : in->header.goal.at;
    if (option)
        *next++ = (end){symbol_find(&in->symbols, span_of(option)), MB_NO_TILE, GIVEN_END, option};
    else if (has_line || all->is_image || count_with_role(&all->file.key, role) == 0)
        *next++ = (end){NO_SYMBOL, MB_NO_TILE, has_line ? GIVEN_END : BY_BORDER, ""};
    else if (role == ROLE_GOAL) /* its letter may be the floor */
        *next++ = (end){NO_SYMBOL, MB_NO_TILE, BY_BORDER, "border"};
    if (option ? !all->may_guess_ends : has_line)
        return next;
    next = list_markers(all, role, next);
    return all->may_guess_ends ? list_places(all, roles, role == ROLE_GOAL, next) : next;
}

/* The start is the lighter colour, the smaller digit, or X before Y; else it stands first. */
static bool is_in_order(const census *all, const end *start, const end *goal) {
    int step = goal->symbol - start->symbol;
    if (start->symbol != NO_SYMBOL && goal->symbol != NO_SYMBOL && step != 0) {
        if (all->is_image)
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
    return has_marker || !start->option == !goal->option;
}

static void spell_end(const mb_maze *maze, const end *one, char *text) {
    if (one->option)
        append_text(text, SYMBOL_BYTES, "%s", one->option);
    else
        append_text(text, SYMBOL_BYTES, "%u,%u", mb_row_of(maze, one->tile),
                    mb_col_of(maze, one->tile));
}

/* Leaves --wall out where the defaults give the same without a doubt. Returns false if the ends
 * leave no wall, to spare a trial. */
static bool spell_walls(const census *all, const uint8_t *roles, const end *start, const end *goal,
                        guess *next) {
    const reader *in = &all->file.in;
    bool is_needed = in->options.wall != NULL;
    for (int symbol = ' '; symbol < SYMBOL_COUNT; symbol++) {
        const char *name = in->symbols.names[symbol];
        uint8_t usual = all->file.key.role[symbol];
        if (!all->file.key.count[symbol] || !strcmp(name, next->start) || !strcmp(name, next->goal))
            continue;
        bool is_wall =
            roles[symbol] == ROLE_WALL && symbol != start->symbol && symbol != goal->symbol;
        is_needed |=
            usual == ROLE_UNKNOWN || is_wall != (usual == ROLE_WALL) || (is_wall && *next->wall);
        if (is_wall)
            append_text(next->wall, sizeof next->wall, "%s", name);
    }
    bool has_wall = *next->wall || in->kind == DRAWN_WALLS;
    if (!is_needed)
        next->wall[0] = '\0';
    else if (in->kind == DRAWN_WALLS && !*next->wall)
        next->wall[0] = '|'; /* any wall would do, to make the other symbols floor */
    return has_wall;
}

/* Joins one choice of walls with each pair of ends. */
static void guess_ends(census *all, const uint8_t *roles, guess walls) {
    const mb_maze *maze = &all->file.maze;
    bool is_walled = is_enclosed(maze, find_openings(maze, roles));
    end *starts = all->starts, *goals = all->goals;
    const end *starts_stop = list_ends(all, roles, ROLE_START, starts);
    const end *goals_stop = list_ends(all, roles, ROLE_GOAL, goals);
    for (const end *start = starts; start < starts_stop; start++)
        for (const end *goal = goals; goal < goals_stop; goal++) {
            guess next = walls;
            next.cost += start->cost + goal->cost + (is_walled ? ENCLOSED : 0);
            next.cost += is_in_order(all, start, goal) ? 0 : OTHER_WAY;
            if (goal->cost == BY_BORDER && goal->option && !is_walled)
                next.cost += OTHER_WAY; /* an open border is no exit */
            if (!go_together(start, goal) || !has_room_for(all->list, next.cost))
                continue;
            spell_end(maze, start, next.start);
            spell_end(maze, goal, next.goal);
            if (all->is_image || spell_walls(all, roles, start, goal, &next))
                add_guess(all->list, &next);
        }
}

static void guess_threshold(census *all, guess base) {
    uint8_t roles[SYMBOL_COUNT];
    for (int grey = 0; grey < SYMBOL_COUNT; grey++)
        roles[grey] = grey < base.settings.threshold ? ROLE_WALL : ROLE_OPEN;
    guess_ends(all, roles, base);
}

/* The threshold in force, and each that just makes a frequent grey a wall. */
static void guess_thresholds(census *all, guess base) {
    base.settings.has_threshold |= all->file.in.has_greys;
    guess_threshold(all, base);
    base.cost += OTHER_WAY;
    base.settings.has_threshold = true;
    for (int i = 0; i < all->kinds && i < MOST_VARIED; i++) {
        base.settings.threshold = all->by_count[i] + 1;
        if (all->by_count[i] < UINT8_MAX && !marker_cost(all, all->by_count[i], ROLE_GOAL))
            guess_threshold(all, base);
    }
}

/* A missing wall is the frequent unknown symbols, but for the commonest if the floor is missing. */
static void fill_missing_role(const census *all, uint8_t *roles) {
    const legend *key = &all->file.key;
    bool has_wall = false, has_floor = false;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        bool counts = key->count[symbol] > 0 && !marker_cost(all, symbol, ROLE_GOAL);
        has_wall |= counts && key->role[symbol] == ROLE_WALL;
        has_floor |= counts && key->role[symbol] == ROLE_OPEN;
        roles[symbol] = key->role[symbol] == ROLE_WALL ? ROLE_WALL : ROLE_OPEN;
    }
    for (int i = has_floor ? 0 : 1; !has_wall && i < all->kinds; i++)
        if (key->count[all->by_count[i]] > 1 && key->role[all->by_count[i]] != ROLE_OPEN)
            roles[all->by_count[i]] = ROLE_WALL;
}

/* Those roles, and each way to change them among the commonest symbols. */
static void guess_walls(census *all, guess base) {
    const legend *key = &all->file.key;
    uint8_t varied[MOST_VARIED], roles[SYMBOL_COUNT];
    int count = 0;
    for (int i = 0; i < all->kinds && count < MOST_VARIED; i++)
        if (!is_fixed(all, all->by_count[i]) && key->count[all->by_count[i]] > 1)
            varied[count++] = all->by_count[i];
    for (unsigned changes = 0; changes < 1U << count; changes++) {
        guess next = base;
        next.is_unusual = changes != 0;
        fill_missing_role(all, roles);
        for (int i = 0; i < count; i++) {
            if (!(changes >> i & 1))
                continue;
            bool is_known = key->role[varied[i]] == ROLE_WALL || key->role[varied[i]] == ROLE_OPEN;
            roles[varied[i]] = roles[varied[i]] == ROLE_WALL ? ROLE_OPEN : ROLE_WALL;
            next.cost += is_known ? OVERTURNED : OTHER_WAY;
        }
        guess_ends(all, roles, next);
    }
}

void guess_meanings(const reader *in, guess base, bool may_guess_ends, guess_list *list) {
    if (tile_count(in->maze) > MOST_TRIED_TILES)
        return;
    census *all = calloc(1, sizeof *all);
    if (!succeeds(in, all ? MB_OK : MB_ERROR_MEMORY))
        return;
    all->is_image = in->kind == IMAGE;
    all->may_guess_ends = may_guess_ends && !in->options.start_optional;
    all->list = list;
    reader *again = &all->file.in;
    begin_trial(&all->file, in, in->options, base.settings);
    again->keeps_greys = all->is_image;
    again->frame = in->frame;
    if (succeeds(in, read_symbols(again)) && make_legend(again, &all->file.key) == MB_OK) {
        base.cost += again->first_short_row ? RAGGED : 0;
        take_census(all);
        if (all->is_image)
            guess_thresholds(all, base);
        else
            guess_walls(all, base);
    }
    mb_maze_free(&all->file.maze);
    free(all);
}
