#include "bench/measure/limit/safe_side.h"
#include "bench/runs/sweep/point.h"
#include "bench/support/clock.h"
#include "bench/support/units.h"

#include <math.h>
#include <stdlib.h>

/* A guess at a subject's seconds, for the progress bar alone. */
static double expected_work(const sweep_plan *plan, const workload *target) {
    double side = sqrt(tiles_in(target->size));
    double mazes = target->seeded ? fmin(64, 32768 / side) : 8;
    double seconds = (double)plan->budget_ns / SECOND;
    FOR_EACH (solver, &plan->request.solvers)
        if (takes_workload(plan, solver, target))
            seconds += mazes * (0.004 + tiles_in(target->size) * 5e-8);
    return seconds;
}

/* A sweep in progress, with what it has learnt of each solver. */
typedef struct {
    const sweep_plan *plan;
    run_record *results;
    strings too_slow;    /* as "SOLVER on FAMILY", whose sizes grow */
    strings remembering; /* solvers */
} sweep_run;

static const char *curve_of(const sweep_point *point, const solver_samples *solver) {
    return intern_format("%s on %s", solver->about->info.label, point->workload->maze);
}

static void save(run_record *results) {
    run_save(results, &runs_format);
    run_save(results, &summary_format);
    run_save(results, &samples_format);
    run_save(results, &cold_samples_format);
}

static sweep_point open_point(sweep_run *run, const workload *target) {
    progress_announce(
        intern_format("%s %s", target->maze, show_size(target->size.rows, target->size.cols)));
    const executor machine = {.run = run_trial, .now_ns = wall_clock_ns};
    sweep_point point = point_create(run->plan, target, machine);
    for (size_t i = 0; i < point.solver_count; i++) {
        solver_samples *solver = &point.solvers[i];
        solver->too_slow = strings_has(&run->too_slow, curve_of(&point, solver));
        solver->remembers = strings_has(&run->remembering, solver->about->info.label);
    }
    return point;
}

static void learn_from(const sweep_point *point, sweep_run *run) {
    for (size_t i = 0; i < point->solver_count; i++) {
        const solver_samples *solver = &point->solvers[i];
        if (solver->too_slow)
            strings_place(&run->too_slow, curve_of(point, solver));
        if (solver->remembers)
            strings_place(&run->remembering, solver->about->info.label);
    }
}

static void examine_point(sweep_point *point) {
    for (size_t i = 0; i < point->solver_count; i++) {
        if (point->solvers[i].warm.taken.count == 0)
            continue;
        time_setup(point, &point->solvers[i]);
        find_remembering(point, &point->solvers[i]);
    }
    count_point(point);
}

static void measure_points(const sweep_run *run, sweep_point *points, size_t count) {
    run_record *results = run->results;
    bool is_race = run->plan->is_race;
    if (is_race)
        race_family(points, count);
    else
        time_point(points);
    for (size_t i = 0; i < count; i++)
        examine_point(&points[i]);
    if (is_race) {
        race_row verdict = race_so_far(points, count);
        table_add(run_table(results, &race_format), &verdict);
    }
    for (size_t i = 0; i < count; i++)
        summarise_point(&points[i], results);
    save(results);
    if (is_race)
        run_save(results, &race_format);
}

/* One subject. A race takes the larger sizes of its family too, and times them all together. */
static void measure(sweep_run *run, const workload *first) {
    const sweep_plan *plan = run->plan;
    const workload *last = plan->is_race ? &LAST_OF(&plan->workloads) : first;
    ARRAY_OF(sweep_point) points = {0};
    for (const workload *target = first; target <= last; target++) {
        if (!same_text(target->maze, first->maze))
            continue;
        APPEND(&points, open_point(run, target));
        probe_point(&LAST_OF(&points));
        learn_from(&LAST_OF(&points), run);
    }
    measure_points(run, points.items, points.count);
    FOR_EACH (point, &points) {
        learn_from(point, run);
        progress_advance(expected_work(plan, point->workload));
        point_free(point);
    }
    free(points.items);
}

static void measure_all(void *context) {
    sweep_run *run = context;
    const sweep_plan *plan = run->plan;
    strings raced = {0};
    FOR_EACH (target, &plan->workloads) {
        if (!strings_has(&raced, target->maze))
            measure(run, target);
        if (plan->is_race)
            strings_add(&raced, target->maze);
    }
    /* The answer says how large a maze recursion survives. */
    const bench_solver *recursive = find_solver(&plan->request.solvers, "recursive");
    if (recursive && !plan->is_race)
        run->results->environment.facts.recursive_safe_side =
            find_safe_side(recursive, (size_t)USUAL_STACK_BYTES);
}

static void save_fits(void *results) {
    fit_exponents(results);
    run_save(results, &fits_format);
}

/* The earlier summary goes into the new folder, so that its charts need nothing outside it. */
static void keep_baseline(const run_record *earlier, run_record *results) {
    FOR_ROWS (sweep_row, row, run_table(earlier, &summary_format))
        table_add(run_table(results, &baseline_format), row);
    run_save(results, &baseline_format);
}

void run_sweep(void *context) {
    const sweep_plan *plan = context;
    run_record *results = plan->request.results;
    double work = 0;
    FOR_EACH (target, &plan->workloads) {
        work += expected_work(plan, target);
        if (target->file)
            record_maze_file(&results->environment, target->maze, &target->file->maze);
    }
    if (plan->callgrind)
        results->environment.callgrind = (callgrind_facts){
            .version = plan->callgrind, .l1_cache = SIMULATED_L1, .ll_cache = SIMULATED_LL};
    if (plan->request.earlier)
        keep_baseline(plan->request.earlier, results);
    save(results);
    progress_start("", work);
    if (!try_call(measure_all, &(sweep_run){.plan = plan, .results = results}))
        rethrow_after(save_fits, results);
    save_fits(results);
}
