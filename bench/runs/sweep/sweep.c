#include "bench/measure/limit/safe_side.h"
#include "bench/runs/sweep/instructions.h"
#include "bench/runs/sweep/point.h"
#include "bench/runs/sweep/race.h"
#include "bench/support/clock.h"
#include "bench/support/units.h"

#include <math.h>
#include <stdlib.h>

/* A guess at a subject's seconds, for the progress bar alone. */
static double expected_work(const sweep_plan *plan, const subject *target) {
    double side = sqrt(tiles_in(target->size));
    double mazes = target->seeded ? fmin(64, 32768 / side) : 8;
    double solving = (double)plan->solvers.count * mazes * (0.004 + tiles_in(target->size) * 5e-8);
    return (double)plan->budget_ns / SECOND + solving;
}

static bool was_too_slow(const run_record *results, const subject *target, const char *solver) {
    FOR_ROWS (sweep_row, row, table_in(results, &runs_format))
        if (same_text(row->maze, target->maze) && same_text(row->solver, solver) &&
            tiles_of(row) <= tiles_in(target->size) && is_too_slow(row->status))
            return true;
    return false;
}

static bool has_remembered(const run_record *results, const char *solver) {
    FOR_ROWS (sweep_row, row, table_in(results, &summary_format))
        if (same_text(row->solver, solver) && row->metrics.remembers > 0)
            return true;
    return false;
}

static bool save(run_record *results, mb_error *error) {
    return run_save(results, &runs_format, error) && run_save(results, &summary_format, error) &&
           run_save(results, &samples_format, error) &&
           run_save(results, &cold_samples_format, error);
}

static sweep_point open_point(const sweep_plan *plan, const subject *target, progress *bar,
                              const run_record *results) {
    progress_announce(
        bar, intern_format("%s %s", target->maze, show_size(target->size.rows, target->size.cols)));
    const executor machine = {.run = run_trial, .now_ns = wall_clock_ns};
    sweep_point point = point_create(plan, target, machine, bar);
    for (solver_samples *each = point.solvers; each < point.solvers + point.solver_count; each++) {
        each->too_slow = was_too_slow(results, target, each->about->label);
        each->remembers = has_remembered(results, each->about->label);
    }
    return point;
}

/* The stages that follow the timed rounds. */
static bool examine_point(sweep_point *point, run_record *results, mb_error *error) {
    return time_setup(point, error) && find_remembering(point, error) &&
           count_point(point, results, error);
}

static bool measure(const sweep_plan *plan, const subject *target, progress *bar,
                    run_record *results, mb_error *error) {
    sweep_point point = open_point(plan, target, bar, results);
    bool ok = probe_point(&point, error) && time_point(&point, error) &&
              examine_point(&point, results, error);
    if (ok)
        summarise_point(&point, results);
    point_free(&point);
    progress_advance(bar, expected_work(plan, target));
    return ok && save(results, error);
}

/* A race times all the sizes of a family together. */
static bool measure_race(const sweep_plan *plan, const char *family, progress *bar,
                         run_record *results, mb_error *error) {
    sweep_point *points = zeroed(plan->subject_count, sizeof *points);
    size_t count = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < plan->subject_count; i++) {
        if (!same_text(plan->subjects[i].maze, family))
            continue;
        points[count] = open_point(plan, &plan->subjects[i], bar, results);
        for (size_t side = 0; count > 0 && side < plan->solvers.count; side++)
            points[count].solvers[side].too_slow = points[count - 1].solvers[side].too_slow;
        ok = probe_point(&points[count++], error);
    }
    ok = ok && race_family(points, count, error);
    for (size_t i = 0; ok && i < count; i++)
        ok = examine_point(&points[i], results, error);
    if (ok) {
        race_row verdict = race_so_far(points, count);
        table_add(run_table(results, &race_format), &verdict);
    }
    for (size_t i = 0; i < count; i++) {
        if (ok)
            summarise_point(&points[i], results);
        progress_advance(bar, expected_work(plan, points[i].subject));
        point_free(&points[i]);
    }
    free(points);
    return ok && save(results, error) && run_save(results, &race_format, error);
}

static bool measure_all(const sweep_plan *plan, progress *bar, run_record *results,
                        mb_error *error) {
    strings families = {0};
    bool ok = true;
    for (const subject *target = plan->subjects;
         ok && target < plan->subjects + plan->subject_count; target++) {
        size_t families_before = families.count;
        bool is_new_family = strings_place(&families, target->maze) == families_before;
        if (!plan->is_race)
            ok = measure(plan, target, bar, results, error);
        else if (is_new_family)
            ok = measure_race(plan, target->maze, bar, results, error);
    }
    strings_free(&families);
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
    for (size_t i = 0; i < plan->subject_count; i++)
        if (plan->subjects[i].file.tiles)
            record_maze_file(&results->environment, plan->subjects[i].maze,
                             &plan->subjects[i].file);
    if (plan->counter)
        record_counter(plan->counter, results);
    progress bar = progress_start(0);
    for (size_t i = 0; i < plan->subject_count; i++)
        bar.total += expected_work(plan, &plan->subjects[i]);
    bool ok = (!plan->earlier || keep_baseline(plan->earlier, results, error)) &&
              save(results, error) && measure_all(plan, &bar, results, error) &&
              record_safe_side(plan, results, error);
    progress_clear(&bar);
    fit_exponents(results);
    mb_error second_error;
    bool saved = run_save(results, &fits_format, ok ? error : &second_error);
    return ok && saved;
}
