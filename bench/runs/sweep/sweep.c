#include "bench/measure/limit/safe_side.h"
#include "bench/runs/sweep/point.h"
#include "bench/support/clock.h"
#include "bench/support/units.h"

#include <math.h>
#include <stdlib.h>

/* A guess at a subject's seconds, for the progress bar alone. */
static double expected_work(const sweep_plan *plan, const subject *target) {
    double side = sqrt(tiles_in(target->size));
    double mazes = target->seeded ? fmin(64, 32768 / side) : 8;
    double solving =
        (double)solvers_taking(plan, target) * mazes * (0.004 + tiles_in(target->size) * 5e-8);
    return (double)plan->budget_ns / SECOND + solving;
}

/* A sweep in progress, with what it has learnt of each solver. */
typedef struct {
    const sweep_plan *plan;
    run_record *results;
    progress bar;
    strings too_slow_on[MAX_SOLVERS]; /* families, whose sizes grow */
    bool remembers[MAX_SOLVERS];
} sweep_run;

static bool save(run_record *results, mb_error *error) {
    return run_save(results, &runs_format, error) && run_save(results, &summary_format, error) &&
           run_save(results, &samples_format, error) &&
           run_save(results, &cold_samples_format, error);
}

static sweep_point open_point(sweep_run *run, const subject *target) {
    progress_announce(&run->bar, intern_format("%s %s", target->maze,
                                               show_size(target->size.rows, target->size.cols)));
    const executor machine = {.run = run_trial, .now_ns = wall_clock_ns};
    sweep_point point = point_create(run->plan, target, machine, &run->bar);
    for (size_t i = 0; i < point.solver_count; i++) {
        point.solvers[i].too_slow = strings_has(&run->too_slow_on[i], target->maze);
        point.solvers[i].remembers = run->remembers[i];
    }
    return point;
}

static void learn_from(const sweep_point *point, sweep_run *run) {
    for (size_t i = 0; i < point->solver_count; i++) {
        if (point->solvers[i].too_slow)
            strings_place(&run->too_slow_on[i], point->subject->maze);
        run->remembers[i] |= point->solvers[i].remembers;
    }
}

static bool measure_points(sweep_point *points, size_t count, run_record *results,
                           mb_error *error) {
    bool is_race = points->plan->is_race;
    if (!(is_race ? race_family(points, count, error) : time_point(points, error)))
        return false;
    for (sweep_point *point = points; point < points + count; point++)
        if (!time_setup(point, error) || !find_remembering(point, error) ||
            !count_point(point, results, error))
            return false;
    if (is_race) {
        race_row verdict = race_so_far(points, count);
        table_add(run_table(results, &race_format), &verdict);
    }
    for (size_t i = 0; i < count; i++)
        summarise_point(&points[i], results);
    return true;
}

/* One subject. A race takes the larger sizes of its family too, and times them all together. */
static bool measure(sweep_run *run, const subject *first, mb_error *error) {
    const sweep_plan *plan = run->plan;
    const subject *last = plan->is_race ? &LAST_OF(&plan->subjects) : first;
    sweep_point *points = zeroed((size_t)(last - first) + 1, sizeof *points);
    size_t count = 0;
    bool ok = true;
    for (const subject *target = first; ok && target <= last; target++) {
        if (!same_text(target->maze, first->maze))
            continue;
        points[count] = open_point(run, target);
        ok = probe_point(&points[count], error);
        learn_from(&points[count++], run);
    }
    ok = ok && measure_points(points, count, run->results, error);
    for (size_t i = 0; i < count; i++) {
        learn_from(&points[i], run);
        progress_advance(&run->bar, expected_work(plan, points[i].subject));
        point_free(&points[i]);
    }
    free(points);
    return ok && save(run->results, error) &&
           (!plan->is_race || run_save(run->results, &race_format, error));
}

static bool measure_all(sweep_run *run, mb_error *error) {
    strings raced = {0};
    bool ok = true;
    FOR_EACH (target, &run->plan->subjects) {
        if (!strings_has(&raced, target->maze))
            ok = ok && measure(run, target, error);
        if (run->plan->is_race)
            strings_add(&raced, target->maze);
    }
    strings_free(&raced);
    for (size_t i = 0; i < MAX_SOLVERS; i++)
        strings_free(&run->too_slow_on[i]);
    return ok;
}

/* The earlier summary goes into the new folder, so that its charts need nothing outside it. */
static bool keep_baseline(const run_record *earlier, run_record *results, mb_error *error) {
    FOR_ROWS (sweep_row, row, table_in(earlier, &summary_format))
        table_add(run_table(results, &baseline_format), row);
    return run_save(results, &baseline_format, error);
}

/* The answer says how large a maze recursion survives. */
static bool record_safe_side(const sweep_plan *plan, run_record *results, mb_error *error) {
    const bench_solver *recursive = find_label(&plan->solvers, "recursive");
    if (!recursive || plan->is_race)
        return true;
    return find_safe_side(recursive, (size_t)USUAL_STACK_BYTES,
                          &results->environment.facts.recursive_safe_side, error);
}

bool run_sweep(const void *untyped_plan, run_record *results, mb_error *error) {
    const sweep_plan *plan = untyped_plan;
    sweep_run run = {.plan = plan, .results = results, .bar = progress_start(0)};
    FOR_EACH (target, &plan->subjects) {
        run.bar.total += expected_work(plan, target);
        if (target->file.tiles)
            record_maze_file(&results->environment, target->maze, &target->file);
    }
    if (plan->counter)
        results->environment.callgrind =
            (callgrind_facts){.version = plan->counter->version ? plan->counter->version : "",
                              .l1_cache = SIMULATED_L1,
                              .ll_cache = SIMULATED_LL};
    bool ok = (!plan->earlier || keep_baseline(plan->earlier, results, error)) &&
              save(results, error) && measure_all(&run, error) &&
              record_safe_side(plan, results, error);
    progress_clear(&run.bar);
    fit_exponents(results);
    mb_error second_error;
    bool saved = run_save(results, &fits_format, ok ? error : &second_error);
    return ok && saved;
}
