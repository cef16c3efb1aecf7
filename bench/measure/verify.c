#include "bench/measure/verify.h"

#include "src/memory.h"

#include <math.h>
#include <mazebench/stats.h>

static size_t count_area(const mb_maze *maze) {
    tile_list pending = {0};
    uint64_t *seen = tile_set_create(maze);
    bool ok = seen && tile_set_add(seen, maze->start) && tile_list_push(&pending, maze->start);
    size_t area = 0;
    for (; ok && pending.count > 0; area++) {
        mb_tile tile = pending.items[--pending.count];
        for (const char *move = "URDL"; ok && *move; move++) {
            mb_tile next = tile + mb_offset(maze, *move);
            if (maze->tiles[next] != MB_WALL && tile_set_add(seen, next))
                ok = tile_list_push(&pending, next);
        }
    }
    free(pending.items);
    free(seen);
    if (!ok)
        GIVE_UP("out of memory");
    return area;
}

size_t count_by_flood_fill(answer_form form, const mb_maze *maze) {
    if (form == ANSWER_AREA)
        return count_area(maze);
    mb_stats stats;
    insist(mb_maze_stats(maze, &stats, &trouble));
    return stats.components;
}

static const char *fault_in_count(answer_form form, const mb_maze *maze, const reading *answer) {
    const char *what = form == ANSWER_AREA ? "the start's area" : "the number of regions";
    size_t right = count_by_flood_fill(form, maze);
    if (!answer->solution.found)
        return intern_format("it says there is no path, but was asked for %s, which is %zu", what,
                             right);
    if (answer->stated_number != right)
        return intern_format("it gives %s as %zu, but that is %zu", what, answer->stated_number,
                             right);
    return NULL;
}

/* A bare length can be checked only against the shortest. */
static bool states_shortest_length(const bench_solver *solver) {
    return is_length(solver->answer) && (solver->flags & MB_SHORTEST);
}

/* For a solver that says there is a path, and does not give it. */
static const char *fault_in_claim(const bench_solver *solver, int64_t shortest, size_t stated) {
    if (shortest == MB_UNREACHABLE)
        return "it says there is a path, but there is none";
    bool in_tiles = solver->answer == ANSWER_TILE_COUNT;
    size_t right = (size_t)shortest + in_tiles;
    if (!states_shortest_length(solver) || stated == right)
        return NULL;
    const char *advice = "";
    if (stated == (size_t)shortest + !in_tiles)
        advice = in_tiles ? "; --answer length counts moves" : "; --answer tile-count counts tiles";
    return intern_format("it gives the length %zu, but the shortest path has %zu %s%s", stated,
                         right, in_tiles ? "tiles" : "moves", advice);
}

static const char *fault_in_path(const mb_maze *maze, const reading *answer, int64_t shortest,
                                 bool must_be_shortest) {
    mb_status status = mb_verify(maze, &answer->solution, shortest, must_be_shortest, &trouble);
    if (status == MB_ERROR_WRONG)
        return intern(trouble.message);
    insist(status);
    return NULL;
}

/* Moves that reach a goal prove themselves. Whatever else a user's solver claims takes a search. */
static bool needs_search(const bench_solver *solver, const reading *answer) {
    return !is_built_in(solver) &&
           (!answer->solution.found || answer->is_stated || (solver->flags & MB_SHORTEST));
}

const char *fault_in(const bench_solver *solver, const known_maze *known, const reading *answer) {
    if (is_flood_fill(solver->answer))
        return fault_in_count(solver->answer, &known->maze, answer);
    int64_t shortest = known->shortest;
    if (shortest == SHORTEST_UNCHECKED) {
        if (!needs_search(solver, answer))
            return fault_in_path(&known->maze, answer, MB_UNREACHABLE, false);
        shortest = with_shortest(known->maze).shortest;
    }
    if (answer->is_stated)
        return fault_in_claim(solver, shortest, answer->stated_number);
    return fault_in_path(&known->maze, answer, shortest, solver->flags & MB_SHORTEST);
}

double verified_length(const bench_solver *solver, const reading *answer) {
    if (answer->status != STATUS_OK)
        return NAN;
    if (!answer->is_stated)
        return (double)answer->solution.path.length;
    if (!states_shortest_length(solver))
        return NAN;
    return (double)answer->stated_number - (solver->answer == ANSWER_TILE_COUNT);
}

const char *extent_of_checking(const bench_solver *solver) {
    if (solver->unverified)
        return "its answers are not checked: only finishing counts";
    if (solver->answer == ANSWER_YES_NO)
        return "its answers are checked only as yes or no";
    if (is_length(solver->answer) && !states_shortest_length(solver))
        return "without --shortest, its lengths are checked only as yes or no";
    return NULL;
}
