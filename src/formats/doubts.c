/* A file seldom has two symbols for one thing. Where the defaults give it two, one of them probably
 * means something else, and the warning says which option would read it so. */
#include "src/formats/meaning.h"
#include "src/grid.h"

/* The symbols of a file that have one role. */
typedef struct {
    int count;
    uint8_t members[SYMBOL_COUNT];
    char listed[96]; /* '#' and '*' */
    char joined[32]; /* #* */
} symbol_group;

static symbol_group gather(const reader *in, const legend *key, symbol_role role,
                           const char *among) {
    symbol_group group = {0};
    for (int symbol = ' '; symbol < SYMBOL_COUNT; symbol++) {
        const char *name = in->symbols.names[symbol];
        if (!key->used[symbol] || key->role[symbol] != role || (among && !strstr(among, name)))
            continue;
        append_text(group.listed, sizeof group.listed, "%s'%s'", group.count ? " and " : "", name);
        append_text(group.joined, sizeof group.joined, "%s", name);
        group.members[group.count++] = (uint8_t)symbol;
    }
    return group;
}

/* The likeliest wall is the commonest on the border. A space never is one. */
static uint8_t likeliest_wall(const mb_maze *maze, const symbol_group *group) {
    size_t on_border[SYMBOL_COUNT] = {0};
    for (size_t i = 0; i < border_size(maze); i++)
        on_border[maze->tiles[border_tile(maze, i)]]++;
    uint8_t best = group->members[0];
    for (int i = 1; i < group->count; i++)
        if (best == ' ' || on_border[group->members[i]] > on_border[best])
            best = group->members[i];
    return best;
}

/* The rarest of a group, but for one. Of equals it is the last, which makes 'G' the goal. */
static uint8_t rarest(const mb_maze *maze, const symbol_group *group, int except) {
    uint8_t best = 0;
    size_t fewest = SIZE_MAX;
    for (int i = 0; i < group->count; i++) {
        size_t count = count_symbol(maze, group->members[i]);
        if (group->members[i] != except && count <= fewest) {
            best = group->members[i];
            fewest = count;
        }
    }
    return best;
}

static void doubt_walls(reader *in, const symbol_group *walls, bool has_start, bool has_goal) {
    uint8_t wall = likeliest_wall(in->maze, walls), other = rarest(in->maze, walls, wall);
    const char *other_name = in->symbols.names[other];
    char markers[160] = "";
    if (!has_start && count_symbol(in->maze, other) == 1)
        append_text(markers, sizeof markers, " If '%s' is the start, pass --start '%s'.",
                    other_name, other_name);
    if (!has_goal)
        append_text(markers, sizeof markers, " If '%s' is the exit, pass --goal '%s'.", other_name,
                    other_name);
    add_warning(in,
                "%s are each read as wall. If only '%s' is, pass --wall '%s'.%s If all are, pass "
                "--wall '%s'.",
                walls->listed, in->symbols.names[wall], in->symbols.names[wall], markers,
                walls->joined);
}

static void doubt_floors(reader *in, const symbol_group *floors) {
    const char *wall = in->symbols.names[likeliest_wall(in->maze, floors)];
    add_warning(
        in,
        "%s are each read as floor, and nothing as wall. If '%s' is the wall, pass --wall '%s'.",
        floors->listed, wall, wall);
}

static void doubt_goals(reader *in, const symbol_group *goals, const symbol_group *walls) {
    uint8_t goal = rarest(in->maze, goals, NO_SYMBOL), other = rarest(in->maze, goals, goal);
    char as_wall[96] = "";
    if (!strchr(walls->joined, '\''))
        append_text(as_wall, sizeof as_wall, " If '%c' is a wall, pass --wall '%s%c'.", other,
                    walls->joined, other);
    add_warning(in, "%s are each read as a goal. If only '%c' is, pass --goal %c.%s", goals->listed,
                goal, goal, as_wall);
}

/* Under --wall, a small letter that is the only one of its kind is floor, but may be meant as more.
 */
static void doubt_small_letter(reader *in, const legend *key, const char *letters,
                               const char *role) {
    for (const char *letter = letters; *letter; letter++) {
        uint8_t symbol = (uint8_t)*letter;
        if (key->used[symbol] && key->role[symbol] == ROLE_OPEN &&
            count_symbol(in->maze, symbol) == 1) {
            add_warning(in, "'%c' is read as floor. If it is the %s, pass --%s %c.", symbol, role,
                        role, symbol);
            return;
        }
    }
}

void doubt_symbols(reader *in, const legend *key) {
    if (in->kind == MOVING_AI_MAP || in->has_labels)
        return;
    const mb_read_options *options = &in->options;
    symbol_group walls = gather(in, key, ROLE_WALL, NULL), goals = gather(in, key, ROLE_GOAL, NULL);
    symbol_group floors = gather(in, key, ROLE_OPEN, DEFAULT_FLOOR);
    bool has_start =
        options->start || in->header.start.at || gather(in, key, ROLE_START, NULL).count;
    bool has_goal = options->goal || in->header.goal.at || goals.count;
    if (!options->wall && walls.count > 1)
        doubt_walls(in, &walls, has_start, has_goal);
    if (!options->wall && in->kind == SYMBOLS && walls.count == 0 && floors.count > 1)
        doubt_floors(in, &floors);
    if (!options->goal && goals.count > 1)
        doubt_goals(in, &goals, &walls);
    if (!has_start)
        doubt_small_letter(in, key, SMALL_STARTS, "start");
    if (!has_goal)
        doubt_small_letter(in, key, SMALL_GOALS, "goal");
}
