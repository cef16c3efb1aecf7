#include "bench/runs/sweep/point.h"
#include "bench/support/clock.h"
#include "bench/support/units.h"

/* A guess at a subject's seconds, for the progress bar alone. */
static double expected_work(const sweep_plan *plan, const subject *what) {
    double solves = (double)plan->solvers.count * (what->seeded ? 6 : 2);
    return 0.5 + (double)plan->budget_ns / SECOND + solves * tiles_in(what->size) * 5e-8;
}

static bool has_timed_out(const run *results, const subject *what, const char *solver) {
    FOR_ROWS (run_row, row, &results->runs)
        if (row->maze == what->maze && row->rows * row->cols <= tiles_in(what->size) &&
            row->solver == solver && row->status == STATUS_TIMEOUT)
            return true;
    return false;
}

static bool save(run *results, mb_error *error) {
    return table_save(&results->runs, results->folder, error) &&
           table_save(&results->summary, results->folder, error);
}

static bool measure(const sweep_plan *plan, const subject *what, progress *bar, run *results,
                    mb_error *error) {
    progress_announce(
        bar, intern_format("%s %s", what->maze, show_size(what->size.rows, what->size.cols)));
    point at = point_create(plan, what, (executor){run_trial, wall_clock_ns}, bar);
    for (size_t i = 0; i < plan->solvers.count; i++)
        at.lanes[i].timed_out = has_timed_out(results, what, at.lanes[i].who.label);
    bool ok = probe_point(&at, error) && time_point(&at, error);
    if (ok)
        summarise_point(&at, results);
    point_free(&at);
    progress_advance(bar, expected_work(plan, what));
    return ok && save(results, error);
}

bool run_sweep(const sweep_plan *plan, run *results, mb_error *error) {
    progress bar = progress_start(0);
    for (size_t i = 0; i < plan->subject_count; i++)
        bar.total += expected_work(plan, &plan->subjects[i]);
    bool ok = save(results, error);
    for (size_t i = 0; ok && i < plan->subject_count; i++)
        ok = measure(plan, &plan->subjects[i], &bar, results, error);
    progress_clear(&bar);
    fit_exponents(results);
    mb_error second_error;
    return table_save(&results->fits, results->folder, ok ? error : &second_error) && ok;
}
