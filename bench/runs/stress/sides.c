/* Finding the safe side of each solver under each limit. A side must hold for all the solver's
 * judged builds. */
#include "bench/runs/stress/steps.h"
#include "bench/support/jobs.h"

static judged_builds builds_to_judge(const stress_run *run, size_t solver, size_t limit) {
    judged_builds builds = {0};
    FOR_EACH (each, &run->builds) {
        if (each->solver != solver || !each->is_judged)
            continue;
        builds.items[builds.count] = &each->search;
        builds.depths[builds.count] = &each->depths[limit];
        builds.count++;
    }
    return builds;
}

static void start_safety_row(const stress_run *run, const solver_info *info, limit_result *result) {
    safety_row *row = &result->safety;
    row->solver = info->label;
    row->stack_limit_bytes = stack_limit_column(result->limit);
    row->depth_limit = depth_limit_column(result->limit);
    row->allowance_bytes = startup_stack_for(run, info);
    row->verdict = VERDICT_NO_RECURSION; /* replaced later if the solver may recurse */
    maze_size required = run->plan->rules.required;
    if (required.rows > 0) {
        row->required_rows = required.rows;
        row->required_cols = required.cols;
        row->required_is_safe = true;
    }
}

static void record_side(const side_found *found, safety_row *row) {
    row->verdict = found->verdict;
    row->derived_side = row->safe_side = found->side;
    row->build = build_name(found->worst->build);
    row->probe = found->costliest;
    row->cost_per_tile = found->cost_per_tile;
    row->shapes_tried = (double)found->shapes_tried;
    row->mazes_tried = (double)found->mazes_tried;
    row->failure = found->worst->failure.description;
    row->borderless_failure = found->borderless_failure;
    row->overflow_file = found->overflow_file;
    row->overflow_side = found->overflow_side;
    if (row->required_rows > 0)
        row->required_is_safe = found->required_is_safe;
}

static void announce_side(const stress_solver *solver, const limit_result *result) {
    if (!is_built_in(solver->info))
        progress_announce(intern_format("the safe side of %s with %s", solver->info->label,
                                        describe_limit(result->limit)));
}

/* Finds one solver's side under each limit. The rest of the run uses the build that is worst under
 * the limit that the report features. */
static void find_solver_sides(void *context, size_t index) {
    stress_run *run = context;
    const stress_solver *solver = &run->found.solvers.items[index];
    side_found *sides = run->sides[index];
    double own_stack = stack_of_interest(run->results->environment.facts.user_stack_bytes);
    double reserved = zero_if_unknown(startup_stack_for(run, solver->info));
    limit_search unmeasured =
        start_limit_search(solver_at(run, index), BUILD_DEFAULT, run->plan->rules);
    const limit_search *chosen = &unmeasured;
    for (size_t i = 0; i < solver->results.count; i++) {
        limit_result *result = &solver->results.items[i];
        start_safety_row(run, solver->info, result);
        if (!may_recurse(solver->info))
            continue;
        announce_side(solver, result);
        judged_builds builds = builds_to_judge(run, index, i);
        sides[i] = find_side(&builds, result->limit, reserved, i > 0 ? &sides[i - 1] : NULL);
        record_side(&sides[i], &result->safety);
        if (i == 0 || result->limit.amount <= own_stack)
            chosen = sides[i].worst;
    }
    run->limit_searches[index] = *chosen;
    progress_advance(side_work(run->plan) / (double)run->found.solvers.count);
}

void find_sides(stress_run *run) {
    run->sides = alloc_permanent(run->found.solvers.count, sizeof *run->sides);
    run_in_parallel(find_solver_sides, run, run->found.solvers.count, SEARCH_BYTES);
}

double side_work(const stress_plan *plan) {
    return depth_work(plan);
}

/* Lowers the side to well below any family's maze that contradicts it, and returns whether the side
 * fell. The test mazes included the same families, so such an overflow shows that the limit moves
 * or that the seed matters. A user's file does not lower the side: the file cannot be made smaller,
 * so nothing would support a lower side. */
static bool lower_below_families(const stress_run *run, const stress_solver *solver,
                                 const limit_result *result, side_found *found) {
    double earlier_side = found->side;
    FOR_EACH (tried, &result->tried) {
        if (!strings_has(&run->plan->families, tried->maze) ||
            !contradicts_side(tried, solver, result))
            continue;
        double tiles = fmin(tried->overflow_tiles, maze_tiles(tried));
        double side = floor(sqrt(LEAST_KEPT_SHARE * tiles));
        if (side < found->side) {
            found->side = side;
            found->costliest = tried->maze;
        }
    }
    return found->side < earlier_side;
}

void reconsider_sides(stress_run *run) {
    for (size_t index = 0; index < run->found.solvers.count; index++) {
        const stress_solver *solver = &run->found.solvers.items[index];
        double reserved = zero_if_unknown(startup_stack_for(run, solver->info));
        for (size_t i = 0; i < solver->results.count && !is_built_in(solver->info); i++) {
            limit_result *result = &solver->results.items[i];
            side_found *found = &run->sides[index][i];
            if (!lower_below_families(run, solver, result, found))
                continue;
            announce_side(solver, result);
            judged_builds builds = builds_to_judge(run, index, i);
            settle_side_again(&builds, result->limit, reserved, found);
            record_side(found, &result->safety);
        }
    }
}
