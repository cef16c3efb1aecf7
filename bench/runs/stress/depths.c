/* Measuring how deep each build of each solver can go on corridors. The builds run in parallel. */
#include "bench/measure/plugin/plugin.h"
#include "bench/runs/stress/steps.h"
#include "bench/support/jobs.h"

#define WORK_PER_BYTE 0.5 /* the work for each byte of a limit, over all of a solver's builds */

static limit_row row_for_depth(const limit_search *self, recursion_limit limit,
                               const depth_found *depth) {
    size_range tiles = depth->tiles;
    bool has_limit = tiles.overflowed && !tiles.failed;
    limit_row row = {.solver = self->solver->info.label,
                     .build = build_name(self->build),
                     .stack_limit_bytes = stack_limit_column(limit),
                     .depth_limit = depth_limit_column(limit),
                     .max_depth = has_limit ? (double)tiles.low : NAN,
                     .max_depth_high = has_limit ? (double)tiles.high : NAN,
                     .longest_probe = tiles.overflowed || tiles.failed ? NAN : (double)tiles.low,
                     .bytes_per_level = self->bytes_per_level,
                     .status = tiles.failed ? self->failure.status : STATUS_OK,
                     .probe = depth->corridor,
                     .uses_threads = self->uses_threads,
                     .whole_process = is_program(&self->solver->info),
                     .cause = has_limit ? self->overflow_cause : ""};
    if (tiles.failed)
        row.cause = self->failure.description;
    return row;
}

static void measure_build_depths(void *context, size_t index) {
    stress_run *run = context;
    measured_build *job = &run->builds.items[index];
    const stress_solver *solver = &run->found.solvers.items[job->solver];
    limit_rules rules = run->plan->rules;
    rules.folder = job->is_judged ? run->results->folder : NULL;
    progress_announce(
        intern_format("limits of %s, build %s", solver->info->label, build_name(job->build)));
    job->search = measure_stack_growth(solver_at(run, job->solver), job->build, rules);
    depth_found depth = {0};
    for (size_t i = 0; i < solver->results.count; i++) {
        recursion_limit limit = solver->results.items[i].limit;
        if (!depth.stopped_early)
            depth = find_depth(&job->search, limit);
        job->depths[i] = depth;
        job->rows[i] = row_for_depth(&job->search, limit, &depth);
    }
    progress_advance(depth_work(run->plan) / (double)run->builds.count);
}

/* Chooses the builds of one solver to measure. Under a limit in calls there is only one; for a
 * plug-in that is the unoptimised build, which drops no calls. Under a limit in bytes, a plug-in's
 * side must hold for every build, unless the user has chosen an optimisation level. */
static void plan_builds(stress_run *run, size_t index) {
    static const build_id other_builds[] = {BUILD_O0, BUILD_OS, BUILD_O3};
    const bench_solver *solver = solver_at(run, index);
    if (!may_recurse(&solver->info))
        return;
    bool in_calls = run->plan->limits[0].unit == UNIT_CALLS;
    build_id first = in_calls && !is_built_in(&solver->info) ? BUILD_O0 : BUILD_DEFAULT;
    APPEND(&run->builds, (measured_build){.solver = index, .build = first, .is_judged = true});
    bool judges_all =
        !is_built_in(&solver->info) && !names_optimisation_level(solver->info.command.cflags);
    for (size_t i = 0; i < COUNT_OF(other_builds) && !in_calls; i++)
        if (has_build(solver, other_builds[i]))
            APPEND(&run->builds, (measured_build){.solver = index,
                                                  .build = other_builds[i],
                                                  .is_judged = judges_all});
}

void measure_depths(stress_run *run) {
    for (size_t i = 0; i < run->found.solvers.count; i++)
        plan_builds(run, i);
    run_in_parallel(measure_build_depths, run, run->builds.count, SEARCH_BYTES);
}

void save_limits(stress_run *run) {
    FOR_EACH (job, &run->builds) {
        limit_result *results = run->found.solvers.items[job->solver].results.items;
        for (size_t i = 0; i < run->found.limits.count; i++) {
            job->rows[i].solves_mazes = job->build == run->limit_searches[job->solver].build;
            table_add(run_table(run->results, &limits_format), &job->rows[i]);
            add_build(&results[i], &job->rows[i]);
        }
    }
    run_save(run->results, &limits_format);
}

double depth_work(const stress_plan *plan) {
    double work = 0;
    FOR_EACH (solver, &plan->request.solvers)
        for (size_t i = 0; i < plan->limit_count; i++)
            if (may_recurse(&solver->info) && isfinite(plan->limits[i].amount))
                work += WORK_PER_BYTE * plan->limits[i].amount;
    return work;
}
