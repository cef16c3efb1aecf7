/* The last stage: from samples to the rows of runs.csv, summary.csv and fits.csv. */
#include "bench/runs/sweep/point.h"
#include "bench/support/statistics.h"

#include <math.h>
#include <stdlib.h>

static void finish_row(const point *at, const lane *runner, size_t index) {
    run_row *row = &runner->rows[index];
    if (is_finished(row->status) &&
        isnan(row->repeats)) { /* each of its turns failed on another maze */
        row->status = STATUS_SKIPPED;
        row->cold_ns = NAN;
    }
    if (!is_finished(row->status)) {
        row->repeats = NAN;
        return;
    }
    row->time_ns = median(runner->wall_ns + index, runner->rounds, at->pool_size);
    row->cpu_ns = median(runner->cpu_ns + index, runner->rounds, at->pool_size);
    row->calibration_ns = median(runner->calibration_ns + index, runner->rounds, at->pool_size);
    for (size_t round = 0; round < runner->rounds; round++) {
        row->time_min_ns = fmin(row->time_min_ns, runner->wall_ns[round * at->pool_size + index]);
        row->time_max_ns = fmax(row->time_max_ns, runner->wall_ns[round * at->pool_size + index]);
    }
}

static run_status worst_status(const lane *runner) {
    run_status worst = STATUS_NO_PATH;
    for (size_t i = 0; i < runner->taken; i++)
        worst = runner->rows[i].status < worst ? runner->rows[i].status : worst;
    return worst;
}

#define ALONE SIZE_MAX

/* The median over mazes of one column, or of one over another. NaN if a maze that failed lacks it:
 * a median of the survivors would flatter the solver. */
static double median_of(const lane *runner, size_t field, size_t divisor) {
    double *values = zeroed(runner->taken, sizeof *values);
    bool whole = true;
    for (size_t i = 0; i < runner->taken; i++) {
        const run_row *row = &runner->rows[i];
        values[i] = number_at(row, field) / (divisor == ALONE ? 1 : number_at(row, divisor));
        whole &= is_finished(row->status) || !isnan(values[i]);
    }
    double result = whole ? median(values, runner->taken, 1) : NAN;
    free(values);
    return result;
}

static void add_times(const point *at, const lane *runner, summary_row *out) {
    size_t samples = runner->rounds * at->pool_size;
    double *relative = zeroed(samples, sizeof *relative);
    estimate time = two_way_estimate(runner->wall_ns, runner->rounds, at->pool_size);
    out->time_ns = time.value, out->time_low_ns = time.low, out->time_high_ns = time.high;
    out->setup_ns = runner->setup_ns;
    out->rounds = (double)runner->rounds;
    for (size_t i = 0; i < samples; i++)
        relative[i] = i % at->pool_size < runner->taken
                          ? fabs(runner->wall_ns[i] / runner->rows[i % at->pool_size].time_ns - 1)
                          : NAN;
    if (runner->rounds > 1)
        out->noise = median(relative, samples, 1);
    if (is_finished(worst_status(at->lanes))) {
        for (size_t i = 0; i < samples;
             i++) /* NaN wherever the two did not share a round and a maze */
            relative[i] = runner->wall_ns[i] / at->lanes->wall_ns[i];
        estimate ratio = two_way_estimate(relative, runner->rounds, at->pool_size);
        out->ratio = ratio.value, out->ratio_low = ratio.low, out->ratio_high = ratio.high;
    }
    free(relative);
}

static void summarise_lane(const point *at, const lane *runner, summary_row *out) {
    out->maze = at->what->maze;
    out->rows = at->what->size.rows;
    out->cols = at->what->size.cols;
    out->solver = runner->who.label;
    out->status = worst_status(runner);
    out->mazes = (double)runner->taken;
    out->source = intern(at->what->file.tiles ? "file" : "generated");
#define TAKE_MEDIAN(type, kind, name) out->name = median_of(runner, offsetof(run_row, name), ALONE);
    COUNTER_COLUMNS(TAKE_MEDIAN, )
    TAKE_MEDIAN(, , length)
    TAKE_MEDIAN(, , cpu_ns)
    TAKE_MEDIAN(, , cold_ns)
    TAKE_MEDIAN(, , calibration_ns)
    out->step_ns = median_of(runner, offsetof(run_row, time_ns), offsetof(run_row, steps));
    out->length_ratio =
        median_of(runner, offsetof(run_row, length), offsetof(run_row, shortest_length));
    if (is_finished(out->status))
        add_times(at, runner, out);
}

void summarise_point(point *at, run *results) {
    for (lane *runner = at->lanes; runner < at->lanes + at->plan->solvers.count; runner++) {
        for (size_t i = 0; i < runner->taken; i++) {
            finish_row(at, runner, i);
            table_add(&results->runs, &runner->rows[i]);
        }
        summarise_lane(at, runner, table_add(&results->summary, NULL));
    }
}

static void fit_metric(run *results, const summary_row *first, const char *metric, size_t field) {
    double tiles[MAX_SIZES + 1], values[MAX_SIZES + 1];
    size_t count = 0;
    FOR_ROWS (summary_row, row, &results->summary)
        if (row->maze == first->maze && row->solver == first->solver && is_finished(row->status) &&
            number_at(row, field) > 0 && count < COUNT_OF(tiles)) {
            tiles[count] = row->rows * row->cols;
            values[count++] = number_at(row, field);
        }
    estimate fit = fit_exponent(tiles, values, count);
    if (!isnan(fit.value) && !find_fit(&results->fits, first->maze, first->solver, metric))
        table_add(&results->fits, &(fit_row){first->maze, first->solver, intern(metric), fit.value,
                                             fit.low, fit.high, (double)count});
}

void fit_exponents(run *results) {
    FOR_ROWS (summary_row, row, &results->summary) {
#define FIT(name) fit_metric(results, row, #name, offsetof(summary_row, name))
        FIT(time_ns);
        FIT(steps);
        FIT(max_depth);
        FIT(stack_bytes);
        FIT(heap_bytes);
    }
}
