/* What Callgrind's counts say about why the solvers differ: a table, sentences and charts. */
#include "bench/report/sweep/digest.h"
#include "bench/report/sweep/survey.h"
#include "bench/report/sweep/wording.h"
#include "bench/support/units.h"

#include <math.h>

/* Per solve. A ratio to fewer would be huge, and mean nothing. */
#define LEAST_MISSES_FOR_RATIO 100

typedef enum {
    COST_INSTRUCTIONS,
    COST_READS,
    COST_WRITES,
    COST_L1_MISSES,
    COST_LL_MISSES,
    COST_BRANCH_MISSES,
    COST_COUNT
} cost_kind;

static const struct {
    const char *metric, *heading, *caption;
} costs[COST_COUNT] = {
    [COST_INSTRUCTIONS] = {.metric = "instructions",
                           .heading = "instructions",
                           .caption = "Instructions per step, set-up included, as Callgrind counts "
                                      "them. They are the same on every run."},
    [COST_READS] = {.metric = "data_reads",
                    .heading = "reads",
                    .caption = "Reads of memory per step, whether or not a cache had the data."},
    [COST_WRITES] = {.metric = "data_writes",
                     .heading = "writes",
                     .caption = "Writes to memory per step. A call writes its frame."},
    [COST_L1_MISSES] = {.metric = "sim_l1_misses",
                        .heading = "L1 misses",
                        .caption = "Reads and writes per step that miss a simulated first-level "
                                   "cache of 32 KiB."},
    [COST_LL_MISSES] = {.metric = "sim_ll_misses",
                        .heading = "LL misses",
                        .caption = "Reads and writes per step that miss a simulated last-level "
                                   "cache of 8 MiB. They include the first touch of a line, as "
                                   "when a search goes deeper than those before it."},
    [COST_BRANCH_MISSES] = {.metric = "sim_branch_misses",
                            .heading = "branch misses",
                            .caption = "Branches per step that a simple simulated predictor gets "
                                       "wrong. It does not simulate returns."}};

/* The means over the counted mazes of one row of summary.csv. NaN where there are none. */
typedef struct {
    double counts[COST_COUNT];
    double steps, mazes;
} mean_costs;

static mean_costs costs_of(const survey *sweep, const sweep_row *summary) {
    mean_costs mean = {0};
    FOR_ROWS (sweep_row, row, table_in(sweep->results, &runs_format)) {
        if (!SAME_POINT(row, summary) || !same_text(row->solver, summary->solver) ||
            isnan(row->metrics.instructions) || !is_finished(summary->status))
            continue;
        for (size_t i = 0; i < COST_COUNT; i++)
            mean.counts[i] += metric_get(&row->metrics, metric_find(costs[i].metric));
        mean.steps += row->metrics.steps;
        mean.mazes++;
    }
    for (size_t i = 0; i < COST_COUNT; i++)
        mean.counts[i] /= mean.mazes;
    mean.steps /= mean.mazes;
    return mean;
}

static const char *show_per_step(double count) {
    return isnan(count) ? "-" : intern_format("%.*f", count < 1 ? 3 : 1, count);
}

static void tabulate(const survey *sweep, section *why) {
    sheet *listing =
        add_sheet(why, "Callgrind's counts per step (the misses are simulated)", "llrrrrrrr");
    const char *cells[3 + COST_COUNT] = {"maze", "solver", "instructions per solve"};
    for (size_t i = 0; i < COST_COUNT; i++)
        cells[3 + i] = costs[i].heading;
    sheet_add_row(listing, cells);
    const sweep_row *previous = NULL;
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        if (!is_in_answer(sweep, row))
            continue;
        mean_costs mean = costs_of(sweep, row);
        cells[0] = previous && SAME_POINT(previous, row) ? "" : place_of(row);
        cells[1] = row->solver;
        cells[2] = show_count(mean.counts[COST_INSTRUCTIONS]);
        for (size_t i = 0; i < COST_COUNT; i++)
            cells[3 + i] = show_per_step(mean.counts[i] / mean.steps);
        sheet_add_row(listing, cells);
        previous = row;
    }
}

static double accesses_in(const mean_costs *mean) {
    return mean->counts[COST_READS] + mean->counts[COST_WRITES];
}

/* Per step if both count their steps, so that a longer search is told from a dearer step. */
static const char *compare_costs(const char *solver, const mean_costs *own,
                                 const mean_costs *baseline) {
    double steps = own->steps / baseline->steps;
    double scale = isnan(steps) ? 1 : steps;
    const char *lead = intern_format("%s has", solver);
    if (steps == 1)
        lead = intern_format("%s takes as many steps, with", solver);
    else if (!isnan(steps))
        lead = intern_format("%s takes %s times the steps, each with", solver, show_figure(steps));
    double instructions = own->counts[COST_INSTRUCTIONS] / baseline->counts[COST_INSTRUCTIONS];
    double misses = own->counts[COST_L1_MISSES] / baseline->counts[COST_L1_MISSES];
    const char *accesses = show_figure(accesses_in(own) / accesses_in(baseline) / scale);
    const char *rest =
        baseline->counts[COST_L1_MISSES] >= LEAST_MISSES_FOR_RATIO
            ? intern_format(", %s times the data accesses and %s times the simulated L1 misses",
                            accesses, show_figure(misses / scale))
            : intern_format(" and %s times the data accesses", accesses);
    return intern_format("%s %s times the instructions%s", lead, show_figure(instructions / scale),
                         rest);
}

/* At the case of the answer where its steps differ most from the baseline's, or else the first. */
static void explain_solver(const survey *sweep, const char *solver, section *why) {
    const char *sentence = NULL;
    double widest_gap = 0;
    for (size_t i = 0; i < sweep->case_count; i++) {
        const sweep_row *row = row_at(sweep, sweep->cases[i], solver);
        const sweep_row *baseline_row = row_at(sweep, sweep->cases[i], sweep->baseline);
        if (!row || !baseline_row)
            continue;
        mean_costs own = costs_of(sweep, row);
        mean_costs baseline = costs_of(sweep, baseline_row);
        double gap = fabs(log(own.steps / baseline.steps));
        if (own.mazes == 0 || baseline.mazes == 0 || (sentence && !(gap > widest_gap)))
            continue;
        widest_gap = gap;
        sentence = intern_format("Beside %s on %s, %s.", sweep->baseline, place_of(row),
                                 compare_costs(solver, &own, &baseline));
    }
    if (sentence)
        strings_add(&why->sentences, sentence);
}

static void chart_costs(const survey *sweep, section *why) {
    chart *charts[COST_COUNT];
    for (size_t i = 0; i < COST_COUNT; i++)
        charts[i] = add_chart(why, costs[i].metric, costs[i].caption);
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        if (count_sizes(sweep, row->maze) < 2)
            continue;
        mean_costs mean = costs_of(sweep, row);
        for (size_t i = 0; i < COST_COUNT; i++) {
            double per_step = mean.counts[i] / mean.steps;
            if (!isnan(per_step) || !is_finished(row->status))
                chart_add_point(charts[i], (chart_point){.panel = maze_title(row),
                                                         .series = row->solver,
                                                         .x = tiles_of(row),
                                                         .y = without_interval(per_step),
                                                         .status = row->status});
        }
    }
}

void digest_counts(const run_record *results, digest *out) {
    survey sweep = survey_sweep(results);
    for (size_t i = 0; i < sweep.solvers.count; i++) {
        const char *reason = solver_in(results, sweep.solvers.items[i])->why_uncounted;
 if (reason)
            SAY(&out->warnings, "%s lacks Callgrind's counts, because %s.", sweep.solvers.items[i],
                reason);
    }
    if (row_with_most(&sweep, NULL, "instructions")) {
        section *why = section_for(out, WHY);
        for (size_t i = 0; i < sweep.featured.count; i++)
            if (!same_text(sweep.featured.items[i], sweep.baseline))
                explain_solver(&sweep, sweep.featured.items[i], why);
        SAY(&why->sentences, "Callgrind's counts are not times: it simulates no pipeline, no "
                             "prefetching and no predictor of returns.");
        tabulate(&sweep, why);
        chart_costs(&sweep, why);
    }
    survey_free(&sweep);
}
