/* This file uses Callgrind's counts to explain why the solvers differ, in a table, sentences and
 * charts. */
#include "bench/report/sweep/parts.h"

static const struct {
    const char *metric, *heading, *caption;
} costs[] = {
    {"instructions", "instructions", "Instructions, set-up included"},
    {"data_reads", "reads", "Reads of memory, cached or not"},
    {"data_writes", "writes", "Writes to memory, such as a call's frame"},
    {"sim_l1_misses", "L1 misses", "Misses of a simulated first-level cache of 32 KiB"},
    {"sim_ll_misses", "LL misses",
     "Misses of a simulated last-level cache of 8 MiB, first touches included"},
    {"sim_branch_misses", "branch misses", "Misses of a simple simulated branch predictor"}};

static double per_step(const solver_result *result, size_t cost) {
    return metric_get(&result->counted, metric_find(costs[cost].metric)) / result->counted.steps;
}

static const char *show_per_step(double count) {
    return isnan(count) ? "-" : intern_format("%.*f", count < 1 ? 3 : 1, count);
}

static void tabulate(const sweep_index *sweep, section *why) {
    text_table *listing = add_text_table(
        why, "Callgrind's counts per step. They are not times, and the misses are simulated.",
        "llrrrrrrr");
    const char *texts[3 + COUNT_OF(costs)] = {"maze", "solver", "instructions per solve"};
    for (size_t i = 0; i < COUNT_OF(costs); i++)
        texts[3 + i] = costs[i].heading;
    text_table_add_row(listing, texts);
    FOR_EACH (result, &sweep->results) {
        if (!is_in_answer(sweep, result))
            continue;
        texts[0] = place_of(result->size);
        texts[1] = result->solver->label;
        texts[2] = show_count(result->counted.instructions);
        for (size_t i = 0; i < COUNT_OF(costs); i++)
            texts[3 + i] = show_per_step(per_step(result, i));
        text_table_add_row(listing, texts);
    }
}

/* Compares two solvers' counts. If both count their steps, it compares per step, so that a longer
 * search can be told from a costlier step. */
static const char *compare_costs(const metrics *own, const metrics *baseline) {
    double steps = own->steps / baseline->steps;
    double scale = isnan(steps) ? 1 : steps;
    const char *lead = intern_format("takes %s times the steps, each with", show_figure(steps));
    if (scale == 1)
        lead = isnan(steps) ? "needs" : "takes as many steps, each with";
    double accesses =
        (own->data_reads + own->data_writes) / (baseline->data_reads + baseline->data_writes);
    return intern_format("%s %s times the instructions and %s times the reads and writes", lead,
                         show_figure(own->instructions / baseline->instructions / scale),
                         show_figure(accesses / scale));
}

/* Explains one solver's cost on the maze of the answer where its steps differ most from the
 * baseline's, or else on the first maze. */
static void explain_solver(const sweep_index *sweep, const solver_info *solver, section *why) {
    const solver_result *chosen = NULL;
    double widest_gap = 0;
    FOR_EACH (size, &sweep->cases) {
        const solver_result *result = result_at(*size, solver->label);
        const solver_result *baseline = (*size)->baseline;
        if (!result || !baseline || result == baseline ||
            isnan(result->counted.instructions / baseline->counted.instructions))
            continue;
        double gap = fabs(log(result->counted.steps / baseline->counted.steps));
        if (!chosen || gap > widest_gap) {
            chosen = result;
            widest_gap = gap;
        }
    }
    if (chosen)
        SAY(&why->sentences, "Compared with %s on %s, %s %s.", sweep->baseline->label,
            place_of(chosen->size), solver->label,
            compare_costs(&chosen->counted, &chosen->size->baseline->counted));
}

static void chart_cost(const sweep_index *sweep, size_t cost, section *why) {
    chart *figure = add_chart(
        why, costs[cost].metric,
        intern_format(
            "%s: each solver's count per step against maze size, with a panel for each family.",
            costs[cost].caption));
    FOR_EACH (result, &sweep->results)
        if (result->size->maze->sizes.count > 1 &&
            (!isnan(per_step(result, cost)) || !has_finished(result)))
            APPEND(&figure->points, (chart_point){.panel = maze_title(result->size->maze),
                                                  .series = result->solver->label,
                                                  .x = tiles_of(result->summary),
                                                  .y = without_interval(per_step(result, cost)),
                                                  .status = result->summary->status});
}

void explain_counts(const sweep_index *sweep, section *why) {
    if (!result_with_most(sweep, NULL, "instructions"))
        return;
    FOR_EACH (solver, &sweep->featured)
        explain_solver(sweep, *solver, why);
    tabulate(sweep, why);
    for (size_t cost = 0; cost < COUNT_OF(costs); cost++)
        chart_cost(sweep, cost, why);
}
