/* Each build of each solver on the probes, side by side. */
#include "bench/measure/limit/safe_side.h"
#include "bench/runs/stress/steps.h"
#include "bench/support/jobs.h"

#define WORK_PER_BYTE 1.0 /* of a limit, for all of a solver's builds */
#define PROBE_BYTES 5e8   /* the most memory that a solve of one is likely to take */

typedef struct {
    size_t solver;
    build_id build;
    bool solves_mazes;
    limit_row rows[MAX_LIMITS];
} build_job;

typedef struct {
    stress_run *run;
    ARRAY_OF(build_job) jobs;
} probing;

static limit_row row_for_depth(const prober *self, recursion_limit limit,
                               const depth_found *depth) {
    size_range tiles = depth->tiles;
    bool has_limit = tiles.overflowed && !tiles.failed;
    limit_row row = {.solver = self->solver->label,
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
                     .whole_process = !self->solver->shows_stack,
                     .cause = has_limit ? self->overflow_cause : ""};
    if (tiles.failed)
        row.cause = self->failure.story;
    return row;
}

static void probe_side(const stress_run *run, prober *self, const depth_found *depth,
                       stress_cell *cell) {
    safety_row *row = &cell->safety;
    side_found found =
        find_side(self, cell->limit, fmax(allowance_for(run, self->solver), 0), depth);
    row->verdict = found.verdict;
    row->derived_side = row->safe_side = found.side;
    row->probe = found.dearest;
    row->cost_per_tile = found.cost_per_tile;
    row->shapes_tried = (double)found.shapes_tried;
    row->failure = self->failure.story;
    row->borderless_failure = found.borderless_failure;
}

static void probe_build(void *context, size_t index) {
    probing *all = context;
    stress_run *run = all->run;
    build_job *job = &all->jobs.items[index];
    const stress_solver *solver = &run->found.solvers.items[job->solver];
    probe_rules rules = run->plan->rules;
    rules.folder = job->solves_mazes ? run->results->folder : NULL;
    progress_announce(
        intern_format("limits of %s, build %s", solver->about->label, build_name(job->build)));
    prober self = size_up(solver->about, job->build, rules);
    depth_found depth = {0};
    for (size_t i = 0; i < solver->cells.count; i++) {
        stress_cell *cell = &solver->cells.items[i];
        if (!depth.stopped_early)
            depth = find_depth(&self, cell->limit);
        job->rows[i] = row_for_depth(&self, cell->limit, &depth);
        if (job->solves_mazes)
            probe_side(run, &self, &depth, cell);
    }
    if (job->solves_mazes)
        run->probers[job->solver] = self;
    progress_advance(probing_work(run->plan) / (double)all->jobs.count);
}

/* Calls are counted in one build, for a plug-in its unoptimised one, which drops none of them. */
static void plan_builds(probing *all, size_t index) {
    static const build_id other_builds[] = {BUILD_O0, BUILD_OS, BUILD_O3};
    stress_solver *solver = &all->run->found.solvers.items[index];
    const bench_solver *about = solver->about;
    all->run->probers[index] = start_probing(about, BUILD_DEFAULT, all->run->plan->rules);
    FOR_EACH (cell, &solver->cells) {
        cell->safety.solver = about->label;
        cell->safety.stack_limit_bytes = stack_limit_column(cell->limit);
        cell->safety.depth_limit = depth_limit_column(cell->limit);
        cell->safety.allowance_bytes = allowance_for(all->run, about);
        cell->safety.verdict = VERDICT_NO_RECURSION; /* unless it is probed */
    }
    if (!may_recurse(about))
        return;
    bool in_calls = all->run->plan->limits[0].unit == UNIT_CALLS;
    build_id first = in_calls && !is_built_in(about) ? BUILD_O0 : BUILD_DEFAULT;
    APPEND(&all->jobs, (build_job){.solver = index, .build = first, .solves_mazes = true});
    for (size_t i = 0; i < COUNT_OF(other_builds) && !in_calls; i++)
        if (has_build(about, other_builds[i]))
            APPEND(&all->jobs, (build_job){.solver = index, .build = other_builds[i]});
}

void probe_solvers(stress_run *run) {
    probing all = {.run = run};
    for (size_t i = 0; i < run->found.solvers.count; i++)
        plan_builds(&all, i);
    run_side_by_side(probe_build, &all, all.jobs.count, PROBE_BYTES);
    FOR_EACH (job, &all.jobs)
        for (size_t i = 0; i < run->found.limits.count; i++) {
            table_add(run_table(run->results, &limits_format), &job->rows[i]);
            APPEND(&run->found.solvers.items[job->solver].cells.items[i].builds, job->rows[i]);
        }
    run_save(run->results, &limits_format);
}

double probing_work(const stress_plan *plan) {
    double work = 0;
    FOR_EACH (solver, &plan->request.solvers)
        for (size_t i = 0; i < plan->limit_count && may_recurse(solver); i++)
            work += isinf(plan->limits[i].amount) ? 0 : WORK_PER_BYTE * plan->limits[i].amount;
    return work;
}
