#include "bench/runs/sweep/digest.h"
#include "bench/runs/sweep/instructions.h"
#include "bench/runs/sweep/point.h"
#include "bench/support/clock.h"
#include "bench/support/units.h"

#include <math.h>

/* A guess at a subject's seconds, for the progress bar alone. */
static double expected_work(const sweep_plan *plan, const subject *of) {
    double side = sqrt(tiles_in(of->size));
    double mazes = of->seeded ? fmin(64, 32768 / side) : 8;
    double solving = (double)plan->solvers.count * mazes * (0.004 + tiles_in(of->size) * 5e-8);
    return (double)plan->budget_ns / SECOND + solving;
}

static bool was_too_slow(const run *results, const subject *of, const char *solver) {
    FOR_ROWS (sweep_row, row, table_in(results, &runs_format))
        if (same_text(row->maze, of->maze) && same_text(row->solver, solver) &&
            tiles_of(row) <= tiles_in(of->size) && is_too_slow(row->status))
            return true;
    return false;
}

static bool has_remembered(const run *results, const char *solver) {
    FOR_ROWS (sweep_row, row, table_in(results, &summary_format))
        if (same_text(row->solver, solver) && row->metrics.remembers > 0)
            return true;
    return false;
}

static bool save(run *results, mb_error *error) {
    return run_save(results, &runs_format, error) && run_save(results, &summary_format, error) &&
           run_save(results, &samples_format, error) &&
           run_save(results, &cold_samples_format, error);
}

static bool measure(const sweep_plan *plan, const subject *of, progress *bar, run *results,
                    mb_error *error) {
    progress_announce(bar,
                      intern_format("%s %s", of->maze, show_size(of->size.rows, of->size.cols)));
    const executor machine = {.run = run_trial, .now_ns = wall_clock_ns};
    sweep_point point = point_create(plan, of, machine, bar);
    for (entry *each = point.entries; each < point.entries + point.entry_count; each++) {
        each->too_slow = was_too_slow(results, of, each->solver->label);
        each->remembers = has_remembered(results, each->solver->label);
    }
    bool ok = probe_point(&point, error) && time_point(&point, error) &&
              time_setup(&point, error) && find_remembering(&point, error) &&
              count_point(&point, results, error);
    if (ok)
        summarise_point(&point, results);
    point_free(&point);
    progress_advance(bar, expected_work(plan, of));
    return ok && save(results, error);
}

/* The earlier summary goes into the new folder, so that its charts need nothing outside it. */
static bool keep_baseline(const run *earlier, run *results, mb_error *error) {
    FOR_ROWS (sweep_row, row, table_in(earlier, &summary_format))
        table_add(run_table(results, &baseline_format), row);
    return run_save(results, &baseline_format, error);
}

static bool run_sweep(const void *untyped_plan, run *results, mb_error *error) {
    const sweep_plan *plan = untyped_plan;
    if (plan->counter)
        record_counter(plan->counter, results);
    progress bar = progress_start(0);
    for (size_t i = 0; i < plan->subject_count; i++)
        bar.total += expected_work(plan, &plan->subjects[i]);
    bool ok =
        (!plan->earlier || keep_baseline(plan->earlier, results, error)) && save(results, error);
    for (size_t i = 0; ok && i < plan->subject_count; i++)
        ok = measure(plan, &plan->subjects[i], &bar, results, error);
    progress_clear(&bar);
    fit_exponents(results);
    mb_error second_error;
    bool saved = run_save(results, &fits_format, ok ? error : &second_error);
    return ok && saved;
}

static void digest_sweep(const run *results, digest *out) {
    describe_sweep(results, out);
    chart_sweep(results, out);
}

static bool has_fault(const run *results) {
    FOR_ROWS (sweep_row, row, table_in(results, &runs_format))
        if (is_fault(row->status))
            return true;
    return false;
}

static const table_format *const tables[] = {
    &runs_format,    &summary_format,      &fits_format, &baseline_format,
    &samples_format, &cold_samples_format, NULL};

const run_kind sweep_kind = {
    .tables = tables, .work = run_sweep, .digest = digest_sweep, .has_fault = has_fault};
