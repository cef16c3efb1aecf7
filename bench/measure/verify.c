/* This file verifies each form of answer, and words what is wrong with a wrong one. */
#include "bench/measure/verify.h"

#include "bench/measure/program/input.h"
#include "src/flood.h"
#include "src/verify.h"

#include <math.h>
#include <mazebench/stats.h>

static size_t count_area(const mb_maze *maze) {
    flood region;
    flood_result flooded;
    bool ok =
        create_flood(maze, &region) && flood_from(&region, maze->start, WHOLE_REGION, &flooded);
    free_flood(&region);
    if (!ok)
        THROW("out of memory");
    return flooded.area;
}

size_t count_by_flood_fill(answer_form form, const mb_maze *maze) {
    if (form == ANSWER_AREA)
        return count_area(maze);
    mb_stats stats;
    check_status(mb_maze_stats(maze, &stats, &last_error));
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

/* A length without moves has one right value only if the solver promises a shortest path. */
static bool states_shortest_length(const bench_solver *solver) {
    return is_length(solver->info.answer) && (solver->info.flags & MB_SHORTEST);
}

/* Colour the maze like a chessboard. Every move changes the colour, so all paths between two tiles
 * have an even number of moves, or all have an odd number. */
static bool has_goal_of_parity(const mb_maze *maze, size_t moves) {
    size_t end_colour = (mb_row_of(maze, maze->start) + mb_col_of(maze, maze->start) + moves) % 2;
    for (size_t i = 0; i < maze->goal_count; i++)
        if ((mb_row_of(maze, maze->goals[i]) + mb_col_of(maze, maze->goals[i])) % 2 == end_colour)
            return true;
    return false;
}

/* Returns why the stated length is impossible, in words that follow "but", or NULL if it is
 * possible. */
static const char *why_length_is_wrong(const bench_solver *solver, const mb_maze *maze,
                                       size_t shortest_moves, size_t stated) {
    size_t start_tile = solver->info.answer == ANSWER_TILE_COUNT ? 1 : 0;
    const char *unit = solver->info.answer == ANSWER_TILE_COUNT ? "tile" : "move";
    size_t least = shortest_moves + start_tile;
    if (stated == least)
        return NULL;
    if (stated < least || states_shortest_length(solver))
        return intern_format("the shortest path has %zu %s%s", least, unit, least == 1 ? "" : "s");
    size_t area = count_area(maze);
    if (stated - start_tile >= area)
        return intern_format("the start's region has only %zu tiles, and a path repeats none",
                             area);
    if (!has_goal_of_parity(maze, stated - start_tile))
        return intern_format("every path to a goal has an %s number of %ss",
                             stated % 2 == 0 ? "odd" : "even", unit);
    return NULL;
}

/* A length that is off by one is often counted in the other unit. */
static const char *advice_on_unit(answer_form form, size_t shortest_moves, size_t stated) {
    if (form == ANSWER_TILE_COUNT && stated == shortest_moves)
        return "; --answer length counts moves";
    if (form == ANSWER_LENGTH && stated == shortest_moves + 1)
        return "; --answer tile-count counts tiles";
    return "";
}

/* Verifies the answer of a solver that says there is a path, but does not give the moves. */
static const char *fault_in_claim(const bench_solver *solver, const mb_maze *maze, int64_t shortest,
                                  size_t stated) {
    if (shortest == MB_UNREACHABLE)
        return "it says there is a path, but there is none";
    if (!is_length(solver->info.answer))
        return NULL;
    const char *why = why_length_is_wrong(solver, maze, (size_t)shortest, stated);
    if (!why)
        return NULL;
    return intern_format("it gives the length %zu, but %s%s", stated, why,
                         advice_on_unit(solver->info.answer, (size_t)shortest, stated));
}

static const char *fault_in_path(const bench_solver *solver, const mb_maze *maze,
                                 const reading *answer, int64_t shortest, bool must_be_shortest) {
    mb_status status = verify_counting_from(base_of(solver->input), maze, &answer->solution,
                                            shortest, must_be_shortest, &last_error);
    if (status == MB_ERROR_WRONG)
        return intern(last_error.message);
    check_status(status);
    return NULL;
}

/* Moves that reach a goal prove that there is a path. Any other claim of a user's solver is
 * verified by a search of our own. */
static bool needs_search(const bench_solver *solver, const reading *answer) {
    return !is_built_in(&solver->info) &&
           (!answer->solution.found || answer->is_stated || (solver->info.flags & MB_SHORTEST));
}

const char *fault_in(const bench_solver *solver, const known_maze *known, const reading *answer) {
    if (is_flood_fill(solver->info.answer))
        return fault_in_count(solver->info.answer, &known->maze, answer);
    int64_t shortest = known->shortest;
    if (shortest == SHORTEST_UNCHECKED) {
        if (!needs_search(solver, answer))
            return fault_in_path(solver, &known->maze, answer, MB_UNREACHABLE, false);
        shortest = with_shortest(known->maze).shortest;
    }
    if (answer->is_stated)
        return fault_in_claim(solver, &known->maze, shortest, answer->stated_number);
    return fault_in_path(solver, &known->maze, answer, shortest, solver->info.flags & MB_SHORTEST);
}

double verified_length(const bench_solver *solver, const reading *answer) {
    if (answer->status != STATUS_OK)
        return NAN;
    if (!answer->is_stated)
        return (double)answer->solution.path.length;
    if (!states_shortest_length(solver))
        return NAN;
    return (double)answer->stated_number - (solver->info.answer == ANSWER_TILE_COUNT);
}

const char *extent_of_checking(const bench_solver *solver) {
    if (solver->info.unverified)
        return "its answers are not checked: only finishing counts";
    if (solver->info.answer == ANSWER_YES_NO)
        return "its answers are checked only as yes or no";
    if (is_length(solver->info.answer) && !states_shortest_length(solver))
        return "without --shortest, its lengths are checked only for being possible";
    return NULL;
}
