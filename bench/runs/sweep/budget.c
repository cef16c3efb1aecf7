/* Which solvers take another round: those whose ratio it can narrow, while the budget lasts. */
#include "bench/runs/sweep/samples.h"

#include <math.h>
#include <stdlib.h>

#define DOMINANT_MAZE_VARIATION 0.04 /* half the interval that the steps alone would give */

/* Half the width of an interval that is narrow enough, as a logarithm, under this budget. Error
 * falls with the root of the time spent, and so under other budgets does this. */
#define NARROW_ENOUGH 0.025
#define USUAL_BUDGET_NS 1e9

enum {
    MOST_CYCLES = 8,       /* under the usual budget, and more in proportion under a larger one */
    WIDTHS_TO_BE_CLEAR = 3 /* a ratio this many half-widths from 1 may be twice as wide */
};

static double budget_over_usual(const workload_samples *samples) {
    return (double)samples->plan->budget_ns / USUAL_BUDGET_NS;
}

bool has_finished_row(const solver_samples *solver) {
    for (size_t i = 0; i < solver->row_count; i++)
        if (is_finished(solver->rows[i].status))
            return true;
    return false;
}

/* One round uses every layout equally only if the batches come in whole sets. Otherwise it takes a
 * whole set of rounds. */
size_t rounds_per_cycle(const workload_samples *samples) {
    return samples->batch_count % LAYOUT_COUNT == 0 ? 1 : LAYOUT_COUNT;
}

/* Whether the solver's steps over the baseline's vary so much from maze to maze that more rounds
 * would hardly narrow its ratio. */
static bool is_dominated_by_maze_variance(const workload_samples *samples,
                                          const solver_samples *solver) {
    const solver_samples *baseline = &samples->solvers[0];
    numbers logs = {0};
    for (size_t i = 0; i < solver->row_count && i < baseline->row_count; i++)
        APPEND(&logs, log(solver->rows[i].metrics.steps / baseline->rows[i].metrics.steps));
    estimate variation = mean_interval(logs.items, logs.count);
    free(logs.items);
    return variation.high - variation.value > DOMINANT_MAZE_VARIATION;
}

/* The budget goes in equal shares to the solvers whose ratio more rounds can narrow. */
static int64_t budget_share_ns(const workload_samples *samples, const solver_samples *solver) {
    if (is_dominated_by_maze_variance(samples, solver))
        return 0;
    int64_t shares = 1;
    for (const solver_samples *each = samples->solvers;
         each < samples->solvers + samples->solver_count; each++)
        shares += each != solver && !is_dominated_by_maze_variance(samples, each);
    return samples->plan->budget_ns / shares;
}

/* Twins share one budget, so that they take the same rounds and every sample has its pair. */
static const solver_samples *budget_owner(const workload_samples *samples,
                                          const solver_samples *solver) {
    const solver_samples *twin = twin_of(samples, solver);
    return twin ? twin : solver;
}

/* Another cycle is begun if at least half of it fits. */
static bool affords_cycle(const workload_samples *samples, const solver_samples *owner,
                          size_t cycles_done) {
    int64_t spent_ns = 0;
    int64_t share_ns = 0;
    for (const solver_samples *each = samples->solvers;
         each < samples->solvers + samples->solver_count; each++) {
        if (budget_owner(samples, each) == owner && has_finished_row(each)) {
            spent_ns += each->spent_ns;
            share_ns += budget_share_ns(samples, each);
        }
    }
    return spent_ns + spent_ns / (int64_t)cycles_done / 2 < share_ns;
}

static bool is_narrow_enough(const workload_samples *samples, const solver_samples *solver,
                             const solver_samples *other) {
    estimate ratio = with_added_error(ratio_of(samples, solver, other), PLACEMENT_ERROR);
    double half_width = log(ratio.high / ratio.value);
    double wanted = NARROW_ENOUGH / sqrt(budget_over_usual(samples));
    bool is_clear = fabs(log(ratio.value)) > (double)WIDTHS_TO_BE_CLEAR * half_width;
    return half_width <= (is_clear ? 2 * wanted : wanted);
}

/* Whether every ratio of a solver, and of the twin that shares its budget, is narrow enough. */
static bool has_narrow_ratios(const workload_samples *samples, const solver_samples *owner) {
    const solver_samples *baseline = samples->solvers;
    for (const solver_samples *each = baseline + 1; each < baseline + samples->solver_count;
         each++) {
        if (budget_owner(samples, each) != owner || !has_finished_row(each))
            continue;
        if (!is_narrow_enough(samples, each, baseline) ||
            (each != owner && !is_narrow_enough(samples, each, owner)))
            return false;
    }
    return true;
}

/* The baseline goes on while another ratio needs its samples. Alone, it has only a time to give. */
static bool is_wanted(const workload_samples *samples, const solver_samples *owner, size_t round) {
    const solver_samples *baseline = samples->solvers;
    size_t cycles_done = round / rounds_per_cycle(samples);
    double most_cycles = (double)MOST_CYCLES * fmax(budget_over_usual(samples), 1);
    if ((double)cycles_done >= most_cycles || !affords_cycle(samples, owner, cycles_done))
        return false;
    if (!has_narrow_ratios(samples, owner))
        return true;
    if (owner != budget_owner(samples, baseline))
        return false;
    for (const solver_samples *each = baseline + 1; each < baseline + samples->solver_count;
         each++) {
        bool is_still_in = has_finished_row(each) && each->warm.rounds == round;
        if (is_still_in && budget_owner(samples, each) != owner &&
            is_wanted(samples, budget_owner(samples, each), round))
            return true;
    }
    return samples->solver_count == 1;
}

static bool takes_round(const workload_samples *samples, const solver_samples *solver,
                        size_t round) {
    if (!has_finished_row(solver) || solver->warm.rounds != round)
        return false;
    if (samples->plan->rounds)
        return round < samples->plan->rounds;
    if (round == 0 || round % rounds_per_cycle(samples) != 0)
        return true;
    return is_wanted(samples, budget_owner(samples, solver), round);
}

bool choose_solvers_for(const workload_samples *samples, size_t round,
                        bool takes_part[MAX_SOLVERS]) {
    bool any = false;
    for (size_t i = 0; i < samples->solver_count; i++) {
        takes_part[i] = takes_round(samples, &samples->solvers[i], round);
        any |= takes_part[i];
    }
    return any;
}
