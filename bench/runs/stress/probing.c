/* The depth of each build of each solver, and then the side that holds for all its builds. */
#include "bench/measure/limit/safe_side.h"
#include "bench/measure/plugin/plugin.h"
#include "bench/runs/stress/steps.h"
#include "bench/support/jobs.h"

#define WORK_PER_BYTE 1.0 /* of a limit, for all of a solver's builds */
#define DEPTH_SHARE 0.5   /* of that work; the rest goes to the sides */
#define PROBE_BYTES 5e8   /* the most memory that a solve of one is likely to take */

typedef struct {
    size_t solver;
    build_id build;
    bool is_judged; /* the solver's side must hold for it */
    prober probed;
    depth_found depths[MAX_LIMITS];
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
                     .cause = has_limit ? self->overflow_cause : "",
                     .solves_mazes = false};
    if (tiles.failed)
        row.cause = self->failure.story;
    return row;
}

static void probe_build(void *context, size_t index) {
    probing *all = context;
    stress_run *run = all->run;
    build_job *job = &all->jobs.items[index];
    const stress_solver *solver = &run->found.solvers.items[job->solver];
    probe_rules rules = run->plan->rules;
    rules.folder = job->is_judged ? run->results->folder : NULL;
    progress_announce(
        intern_format("limits of %s, build %s", solver->about->label, build_name(job->build)));
    job->probed = size_up(solver->about, job->build, rules);
    depth_found depth = {0};
    for (size_t i = 0; i < solver->cells.count; i++) {
        recursion_limit limit = solver->cells.items[i].limit;
        if (!depth.stopped_early)
            depth = find_depth(&job->probed, limit);
        job->depths[i] = depth;
        job->rows[i] = row_for_depth(&job->probed, limit, &depth);
    }
    progress_advance(DEPTH_SHARE * probing_work(run->plan) / (double)all->jobs.count);
}

static judged_builds builds_to_judge(const probing *all, size_t solver, size_t limit) {
    judged_builds builds = {0};
    FOR_EACH (job, &all->jobs) {
        if (job->solver != solver || !job->is_judged)
            continue;
        builds.items[builds.count] = &job->probed;
        builds.depths[builds.count] = &job->depths[limit];
        builds.count++;
    }
    return builds;
}

static void record_side(const side_found *found, safety_row *row) {
    row->verdict = found->verdict;
    row->derived_side = row->safe_side = found->side;
    row->build = build_name(found->worst->build);
    row->probe = found->dearest;
    row->cost_per_tile = found->cost_per_tile;
    row->shapes_tried = (double)found->shapes_tried;
    row->mazes_tried = (double)found->mazes_tried;
    row->failure = found->worst->failure.story;
    row->borderless_failure = found->borderless_failure;
    row->overflow_file = found->overflow_file;
    row->overflow_side = found->overflow_side;
    if (row->required_rows > 0)
        row->required_is_safe = found->required_is_safe;
}

/* The rest of the run uses the build that is worst under the limit that the answer is about. */
static void probe_sides(void *context, size_t index) {
    const probing *all = context;
    stress_run *run = all->run;
    const stress_solver *solver = &run->found.solvers.items[index];
    double own_stack = stack_of_interest(run->results->environment.facts.user_stack_bytes);
    double allowed = fmax(allowance_for(run, solver->about), 0);
    side_found previous = {0};
    const prober *chosen = &run->probers[index];
    for (size_t i = 0; i < solver->cells.count && may_recurse(solver->about); i++) {
        stress_cell *cell = &solver->cells.items[i];
        if (!is_built_in(solver->about))
            progress_announce(intern_format("the side of %s with %s", solver->about->label,
                                            describe_limit(cell->limit)));
        judged_builds builds = builds_to_judge(all, index, i);
        side_found found = find_side(&builds, cell->limit, allowed, i > 0 ? &previous : NULL);
        previous = found;
        record_side(&found, &cell->safety);
        if (i == 0 || cell->limit.amount <= own_stack)
            chosen = found.worst;
    }
    run->probers[index] = *chosen;
    progress_advance((1 - DEPTH_SHARE) * probing_work(run->plan) /
                     (double)run->found.solvers.count);
}

static void start_safety_row(const stress_run *run, const bench_solver *about, stress_cell *cell) {
    safety_row *row = &cell->safety;
    row->solver = about->label;
    row->stack_limit_bytes = stack_limit_column(cell->limit);
    row->depth_limit = depth_limit_column(cell->limit);
    row->allowance_bytes = allowance_for(run, about);
    row->verdict = VERDICT_NO_RECURSION; /* unless it is probed */
    maze_size required = run->plan->rules.required;
    if (required.rows > 0) {
        row->required_rows = required.rows;
        row->required_cols = required.cols;
        row->required_is_safe = true;
    }
}

/* Calls are counted in one build, for a plug-in its unoptimised one, which drops none of them.
 * Otherwise a plug-in's side must hold for every build, unless its user has chosen one. */
static void plan_builds(probing *all, size_t index) {
    static const build_id other_builds[] = {BUILD_O0, BUILD_OS, BUILD_O3};
    stress_solver *solver = &all->run->found.solvers.items[index];
    const bench_solver *about = solver->about;
    all->run->probers[index] = start_probing(about, BUILD_DEFAULT, all->run->plan->rules);
    FOR_EACH (cell, &solver->cells)
        start_safety_row(all->run, about, cell);
    if (!may_recurse(about))
        return;
    bool in_calls = all->run->plan->limits[0].unit == UNIT_CALLS;
    build_id first = in_calls && !is_built_in(about) ? BUILD_O0 : BUILD_DEFAULT;
    APPEND(&all->jobs, (build_job){.solver = index, .build = first, .is_judged = true});
    bool judges_all = !is_built_in(about) && !names_optimisation_level(about->source.cflags);
    for (size_t i = 0; i < COUNT_OF(other_builds) && !in_calls; i++)
        if (has_build(about, other_builds[i]))
            APPEND(&all->jobs,
                   (build_job){.solver = index, .build = other_builds[i], .is_judged = judges_all});
}

static void record_depths(const probing *all, bool solves_mazes) {
    stress_run *run = all->run;
    FOR_EACH (job, &all->jobs) {
        if ((job->build == run->probers[job->solver].build) != solves_mazes)
            continue;
        for (size_t i = 0; i < run->found.limits.count; i++) {
            job->rows[i].solves_mazes = solves_mazes;
            APPEND(&run->found.solvers.items[job->solver].cells.items[i].builds, job->rows[i]);
        }
    }
}

void probe_solvers(stress_run *run) {
    probing all = {.run = run};
    for (size_t i = 0; i < run->found.solvers.count; i++)
        plan_builds(&all, i);
    run_side_by_side(probe_build, &all, all.jobs.count, PROBE_BYTES);
    run_side_by_side(probe_sides, &all, run->found.solvers.count, PROBE_BYTES);
    /* A cell lists first the build that solves its mazes. */
    record_depths(&all, true);
    record_depths(&all, false);
    FOR_EACH (job, &all.jobs)
        for (size_t i = 0; i < run->found.limits.count; i++)
            table_add(run_table(run->results, &limits_format), &job->rows[i]);
    run_save(run->results, &limits_format);
}

double probing_work(const stress_plan *plan) {
    double work = 0;
    FOR_EACH (solver, &plan->request.solvers)
        for (size_t i = 0; i < plan->limit_count && may_recurse(solver); i++)
            work += isinf(plan->limits[i].amount) ? 0 : WORK_PER_BYTE * plan->limits[i].amount;
    return work;
}
