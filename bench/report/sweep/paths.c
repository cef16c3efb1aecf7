/* This file says how the solvers' paths compare with the shortest. */
#include "bench/report/sweep/parts.h"

static bool gave_only_shortest_paths(const sweep_index *sweep, const solver_info *solver) {
    size_t paths = 0;
    size_t shortest = 0;
    FOR_EACH (result, &sweep->results)
        if (result->solver == solver) {
            paths += result->paths;
            shortest += result->shortest_paths;
        }
    return is_path(solver->answer) && paths > 0 && shortest == paths;
}

static bool took_a_detour(const sweep_index *sweep, const solver_info *solver) {
    const solver_result *worst = result_with_worst(sweep, solver, "length_ratio");
    return worst && worst->worst.length_ratio > 1;
}

static bool has_path(const sweep_row *run) {
    return run && run->status == STATUS_OK;
}

static bool all_found_a_path(const solver_refs *solvers, const workload_results *size,
                             const char *seed) {
    FOR_EACH (solver, solvers)
        if (!has_path(run_on_seed(result_at(size, (*solver)->label), seed)))
            return false;
    return true;
}

/* A solver's longest path, as a multiple of the shortest, over some mazes. */
typedef struct {
    double ratio;
    size_t mazes;
} detour;

/* Returns the solver's longest detour on the mazes where all of `solvers` found a path. */
static detour detour_among(const sweep_index *sweep, const solver_info *solver,
                           const solver_refs *solvers) {
    detour longest = {.ratio = NAN};
    FOR_EACH (result, &sweep->results)
        FOR_EACH (each, &result->runs) {
            const sweep_row *run = *each;
            if (result->solver != solver || !all_found_a_path(solvers, result->size, run->seed))
                continue;
            longest.ratio = fmax(longest.ratio, run->metrics.length / run->metrics.shortest_length);
            longest.mazes++;
        }
    return longest;
}

static const char *show_detour(double ratio) {
    if (isnan(ratio))
        return "-";
    return intern_format("up to %s times the shortest path", show_figure(rounded_up(ratio, 3)));
}

/* Detours grow with the maze, so a solver that failed on the large mazes would seem to find better
 * paths. Solvers are therefore compared on the mazes that they all solved. */
static void tabulate_detours(const sweep_index *sweep, const solver_refs *solvers, section *paths) {
    size_t shared = detour_among(sweep, solvers->items[0], solvers).mazes;
    text_table *listing = add_text_table(paths, NULL, "lll");
    TEXT_TABLE_ROW(listing, "solver",
                   intern_format("on the %s %s that %s solved", show_count((double)shared),
                                 shared == 1 ? "maze" : "mazes",
                                 solvers->count > 1 ? "all of these" : "it"),
                   "its longest detour anywhere");
    FOR_EACH (solver, solvers) {
        const solver_result *worst = result_with_worst(sweep, *solver, "length_ratio");
        double on_shared = detour_among(sweep, *solver, solvers).ratio;
        const char *anywhere = intern_format("on %s", place_of(worst->size));
        if (worst->worst.length_ratio != on_shared)
            anywhere = intern_format("%s, %s", show_detour(worst->worst.length_ratio), anywhere);
        else
            anywhere = intern_format("the same, %s", anywhere);
        TEXT_TABLE_ROW(listing, (*solver)->label, show_detour(on_shared), anywhere);
    }
}

static bool has_no_path(const workload_results *size) {
    size_t paths = 0;
    bool was_shown = false;
    FOR_EACH (result, &size->results) {
        paths += (*result)->paths;
        was_shown |= (*result)->summary->status == STATUS_NO_PATH;
    }
    return was_shown && paths == 0;
}

static void say_no_path(const sweep_index *sweep, section *paths) {
    strings places = {0};
    FOR_EACH (maze, &sweep->mazes)
        FOR_EACH (size, &maze->sizes)
            if (has_no_path(size))
                strings_add(&places, place_of(size));
    if (places.count > 0)
        SAY(&paths->sentences,
            "There is no path on %s, so the times there are those of finding that out.",
            in_words(&places));
}

void describe_paths(const sweep_index *sweep, section *paths) {
    strings promised = {0};
    strings unpromised = {0};
    solver_refs with_detours = {0};
    FOR_EACH (solver, &sweep->solvers) {
        if (gave_only_shortest_paths(sweep, *solver))
            strings_add((*solver)->flags & MB_SHORTEST ? &promised : &unpromised, (*solver)->label);
        else if (took_a_detour(sweep, *solver))
            APPEND(&with_detours, *solver);
    }
    if (promised.count > 0)
        SAY(&paths->sentences, "Every path from %s was a shortest one, as promised.",
            in_words(&promised));
    if (unpromised.count > 0)
        SAY(&paths->sentences,
            "Every path from %s was a shortest one, but with cycles that is not promised.",
            in_words(&unpromised));
    say_no_path(sweep, paths);
    if (with_detours.count > 0)
        tabulate_detours(sweep, &with_detours, paths);
}
