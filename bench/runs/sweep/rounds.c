/* Decides how many rounds a workload gets when it can have no further mazes. All its solvers take
 * the same rounds, until every ratio is tight or the budget is spent. */
#include "bench/runs/sweep/samples.h"

#include <math.h>

/* Under the usual budget, rounds end once no ratio's samples leave more doubt than this half-width.
 * The half-width scales with 1/sqrt(budget). */
#define TIGHT_HALF_WIDTH 0.02
/* A ratio whose logarithm is this far from 0 leaves no doubt of the winner, and may be wider. */
#define FAR_FROM_ONE 0.15
#define FAR_TOLERANCE 3

enum {
    MOST_ROUNDS = 8, /* under the usual budget, and more in proportion to a larger one */
    MOST_ROUNDS_ON_FEW_MAZES = 64
};

size_t rounds_for_all_layouts(const workload_samples *samples) {
    return samples->batch_count % LAYOUT_COUNT == 0 ? 1 : LAYOUT_COUNT;
}

/* A solver that is measured alone has no ratio, and takes all the rounds that it may. */
static bool are_ratios_tight(const workload_samples *samples) {
    const solver_samples *baseline = samples->solvers;
    double wanted = TIGHT_HALF_WIDTH / sqrt(budget_scale(samples));
    for (size_t i = 1; i < samples->solver_count; i++) {
        estimate ratio = ratio_of(samples, &samples->solvers[i], baseline);
        bool is_far_from_one = fabs(log(ratio.value)) > FAR_FROM_ONE;
        double enough = is_far_from_one ? FAR_TOLERANCE * wanted : wanted;
        if (!isnan(ratio.value) && !(half_width_of(ratio) <= enough))
            return false;
    }
    return samples->solver_count > 1;
}

static bool wants_another_round(const workload_samples *samples, size_t done, int64_t spent_ns) {
    if (samples->plan->rounds)
        return done < samples->plan->rounds;
    size_t at_a_time = rounds_for_all_layouts(samples);
    if (done % at_a_time != 0)
        return true;
    double most = at_a_time == 1 ? MOST_ROUNDS : MOST_ROUNDS_ON_FEW_MAZES;
    if (takes_further_mazes(samples) || (double)done >= most * fmax(budget_scale(samples), 1))
        return false;
    /* The next rounds are begun if at least half of them fit in the budget. */
    int64_t next_ns = spent_ns / (int64_t)done * (int64_t)at_a_time;
    return spent_ns + next_ns / 2 < samples->plan->budget_ns && !are_ratios_tight(samples);
}

void run_timed_rounds(workload_samples *samples) {
    int64_t started = samples->machine.now_ns();
    size_t done = 0;
    do
        time_round(samples, done++);
    while (wants_another_round(samples, done, samples->machine.now_ns() - started));
}
