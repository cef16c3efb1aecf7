/* This file uses Callgrind's counts to explain why the solvers differ, in a table, sentences and
 * charts. */
#include "bench/report/sweep/charted.h"

static const struct {
    const char *metric, *column, *heading, *meaning;
} costs[] = {
    {"instructions", "instructions", "Instructions per step",
     "These are the processor's instructions, set-up included."},
    {"data_reads", "reads", "Reads of memory per step",
     "A read counts whether it is cached or not."},
    {"data_writes", "writes", "Writes to memory per step",
     "A function call writes its frame to the call stack, and that counts too."},
    {"sim_l1_misses", "L1 misses", "Misses of the fastest cache per step",
     "A cache keeps recently used memory close to the processor, and L1 is the fastest. A miss is "
     "a slower use of memory that is not in a simulated cache of 32 KiB."},
    {"sim_ll_misses", "LL misses", "Misses of the largest cache per step",
     "A miss is a use of memory that is not in a simulated cache of 8 MiB, first uses included."},
    {"sim_branch_misses", "branch misses", "Wrongly guessed branches per step",
     "A processor guesses which way each `if` will go, and these are a simple simulator's "
     "misses."}};

static double per_step(const solver_result *result, const char *cost) {
    return metric_get(&result->counted, metric_find(cost)) / result->counted.steps;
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
        texts[3 + i] = costs[i].column;
    text_table_add_row(listing, texts);
    FOR_EACH (result, &sweep->results) {
        if (!is_in_answer(sweep, result))
            continue;
        texts[0] = place_of(result->size);
        texts[1] = result->solver->label;
        texts[2] = show_count(result->counted.instructions);
        for (size_t i = 0; i < COUNT_OF(costs); i++)
            texts[3 + i] = show_per_step(per_step(result, costs[i].metric));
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

static estimate cost_figure(const charted_runs *runs, const solver_result *result,
                            const curve_spec *spec) {
    (void)runs;
    return without_interval(per_step(result, spec->metric));
}

static void chart_cost(const charted_runs *runs, size_t cost, section *why) {
    const curve_spec spec = {
        .metric = costs[cost].metric,
        .axis = {.label = intern_format("%s per step", costs[cost].column), .is_linear = true},
        .figure_of = cost_figure};
    const char *meaning = intern_format("%s Lower is better. The tool Callgrind does the counting. "
                                        "A step is one entry into a tile.",
                                        costs[cost].meaning);
    add_curves(runs, &spec,
               add_sweep_chart(runs, why, costs[cost].metric, costs[cost].heading, meaning));
}

void explain_counts(const charted_runs *runs, section *why) {
    const sweep_index *sweep = runs->sweeps.items[0];
    if (!result_with_most(sweep, NULL, "instructions"))
        return;
    FOR_EACH (solver, &sweep->featured)
        explain_solver(sweep, *solver, why);
    tabulate(sweep, why);
    for (size_t cost = 0; cost < COUNT_OF(costs); cost++)
        chart_cost(runs, cost, why);
}
