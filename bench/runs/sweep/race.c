/* Runs the race of --fail-if-slower. Two solvers are timed until it is clear whether the second is
 * slower than the first by more than a threshold. bench/gate/gate.h makes that decision. */
#include "bench/runs/sweep/samples.h"

#include "bench/gate/gate.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_ROUNDS = 4, /* enough to drop a maze's best and worst round and still have an interval */
    MOST_BALANCED_ROUNDS = 128, /* each of which uses every layout equally */
    MOST_SIZES = MAX_SIZES + 1  /* --loops can add one size to a family */
};

void check_race_plan(const sweep_plan *plan) {
    if (plan->request.solvers.count != 2)
        THROW("--fail-if-slower races two solvers, the old and then the new, and got %zu; "
              "give --plugin old.c --plugin new.c",
              plan->request.solvers.count);
    if (plan->rounds)
        THROW("--fail-if-slower takes as many rounds as it needs; give --budget, not --rounds");
}

static race_side side_of(const workload_samples *samples, size_t place) {
    const solver_samples *solver = &samples->solvers[place];
    return (race_side){solver->rows, solver->row_count, warm_times(samples, solver),
                       solver->remembers};
}

static race_row judge_samples(const workload_samples *family, size_t count, bool *is_open) {
    race_size *sizes = alloc_zeroed(count, sizeof *sizes);
    for (size_t i = 0; i < count; i++)
        sizes[i] = (race_size){.before = side_of(&family[i], 0), .after = side_of(&family[i], 1)};
    race_row row = judge_family(sizes, count, family->plan->race_threshold, is_open);
    for (size_t i = 0; i < count; i++) {
        free((void *)sizes[i].before.times.values);
        free((void *)sizes[i].after.times.values);
    }
    free(sizes);
    return row;
}

race_row race_so_far(const workload_samples *family, size_t count) {
    bool is_open[MOST_SIZES];
    return judge_samples(family, count, is_open);
}

/* Each check of the verdict is another chance to stop on a fluke, so the number of rounds grows by
 * half between checks. */
void race_family(workload_samples *family, size_t count) {
    int64_t deadline_ns = family->machine.now_ns() + family->plan->budget_ns * (int64_t)count;
    size_t at_a_time =
        rounds_for_all_layouts(&family[count - 1]); /* the largest size needs the most */
    size_t next_check = LEAST_ROUNDS;
    bool is_open[MOST_SIZES];
    memset(is_open, true, sizeof is_open);
    for (size_t rounds = 1; memchr(is_open, true, count); rounds++) {
        for (size_t i = 0; i < count; i++)
            if (is_open[i])
                time_round(&family[i], rounds - 1);
        if (rounds < LEAST_ROUNDS || rounds % at_a_time != 0)
            continue;
        if (family->machine.now_ns() >= deadline_ns || rounds == MOST_BALANCED_ROUNDS * at_a_time)
            break;
        if (rounds >= next_check) {
            judge_samples(family, count, is_open);
            next_check = rounds + rounds / 2;
        }
    }
}
