/* The second stage: warm times, in rounds.
 *
 * A round goes through the pool batch by batch, and on each batch the solvers take turns in a
 * shuffled order. A turn is a fresh process that solves the batch once as a warm-up, and again
 * under the clock. The layout moves on with every batch and every round. */
#include "bench/runs/sweep/point.h"
#include "bench/support/clock.h"

#include <math.h>
#include <stdlib.h>

#define SHORTEST_TURN_NS (1.0 * MILLISECOND)
#define RULING_LUCK 0.04 /* half the interval that the steps alone would give */
#define WEIGHT_WHERE_LUCK_RULES 0.1
#define SLOWEST_PAGE_FAULT_NS 10000.0

enum {
    LONG_SEARCH_STEPS_PER_TILE = 200,
    MOST_ROUNDS = 32,
    MOST_REPEATS = 64
};

/* The mazes of one turn. */
typedef struct {
    known_maze *mazes;
    size_t *indexes; /* in the pool */
    size_t count;
    double tiles, steps;
} turn;

static bool has_finished_row(const solver_samples *solver) {
    for (size_t i = 0; i < solver->row_count; i++)
        if (is_finished(solver->rows[i].status))
            return true;
    return false;
}

/* One round uses every layout equally only if the batches come in whole sets. Otherwise it takes a
 * whole set of rounds. */
size_t rounds_per_cycle(const sweep_point *point) {
    return point->batch_count % LAYOUT_COUNT == 0 ? 1 : LAYOUT_COUNT;
}

/* Whether the solver's steps over the baseline's vary so much from maze to maze that more rounds
 * would hardly narrow its ratio. */
static bool is_ruled_by_luck(const sweep_point *point, const solver_samples *solver) {
    const solver_samples *baseline = &point->solvers[0];
    numbers logs = {0};
    for (size_t i = 0; i < solver->row_count && i < baseline->row_count; i++)
        APPEND(&logs, log(solver->rows[i].metrics.steps / baseline->rows[i].metrics.steps));
    estimate luck = mean_interval(logs.items, logs.count);
    free(logs.items);
    return luck.high - luck.value > RULING_LUCK;
}

static double budget_weight(const sweep_point *point, const solver_samples *solver) {
    return is_ruled_by_luck(point, solver) ? WEIGHT_WHERE_LUCK_RULES : 1;
}

static int64_t budget_share_ns(const sweep_point *point, const solver_samples *solver) {
    double total = 0;
    for (size_t i = 0; i < point->solver_count; i++)
        total += budget_weight(point, &point->solvers[i]);
    return (int64_t)((double)point->plan->budget_ns * budget_weight(point, solver) / total);
}

/* Twins share one budget, so that they take the same rounds and every sample has its pair. */
static const solver_samples *budget_holder(const sweep_point *point, const solver_samples *solver) {
    const solver_samples *twin = twin_of(point, solver);
    return twin ? twin : solver;
}

/* Another cycle is begun if at least half of it fits. */
static bool affords_cycle(const sweep_point *point, const solver_samples *holder,
                          size_t cycles_done) {
    int64_t spent_ns = 0;
    int64_t share_ns = 0;
    for (const solver_samples *each = point->solvers; each < point->solvers + point->solver_count;
         each++) {
        if (budget_holder(point, each) == holder && has_finished_row(each)) {
            spent_ns += each->spent_ns;
            share_ns += budget_share_ns(point, each);
        }
    }
    return spent_ns + spent_ns / (int64_t)cycles_done / 2 < share_ns;
}

static bool wants_round(const sweep_point *point, const solver_samples *solver, size_t round) {
    if (!has_finished_row(solver) || solver->warm.rounds != round)
        return false;
    if (point->plan->rounds)
        return round < point->plan->rounds;
    if (round == 0 || round % rounds_per_cycle(point) != 0)
        return true;
    return round < MOST_ROUNDS &&
           affords_cycle(point, budget_holder(point, solver), round / rounds_per_cycle(point));
}

static void add_maze(const sweep_point *point, const solver_samples *solver, size_t index,
                     turn *mazes) {
    const sweep_row *row =
        &solver->rows[index % solver->row_count]; /* past the pool, one like it */
    if (!is_finished(row->status))
        return;
    mazes->mazes[mazes->count] = point->pool[index];
    mazes->indexes[mazes->count++] = index;
    mazes->tiles += tiles_in(point->subject->size);
    mazes->steps += steps_in(row);
}

static bool is_learnable(const turn *mazes) {
    return mazes->tiles < UNLEARNABLE_TILES && mazes->steps < UNLEARNABLE_STEPS;
}

/* A branch predictor would learn a small batch from its warm-up. So other mazes are solved between
 * the warm-up and the clock: those of the pool, and then further seeds. */
static bool add_filler(sweep_point *point, const solver_samples *solver, size_t batch, turn *mazes,
                       mb_error *error) {
    for (size_t i = 1; i < solver->row_count && is_learnable(mazes); i++) {
        size_t index = (batch + i) % solver->row_count;
        if (index % point->batch_count != batch)
            add_maze(point, solver, index, mazes);
    }
    size_t end = solver->failed_on_filler ? point->pool_size : point->filler_end;
    for (size_t index = point->pool_size; index < end && is_learnable(mazes); index++) {
        if (!load_maze(point, index, error))
            return false;
        add_maze(point, solver, index, mazes);
    }
    return true;
}

/* A built-in search this long spends under 1% of its time on first touching memory, so a warm-up
 * would double its cost and change nothing. */
static bool needs_warm_up(const sweep_point *point, const solver_samples *solver) {
    if (!solver->about->warms_up)
        return false;
    double steps_per_tile =
        solver->steps_taken / (double)solver->row_count / tiles_in(point->subject->size);
    return !is_built_in(solver->about) || steps_per_tile < (double)LONG_SEARCH_STEPS_PER_TILE;
}

/* A lone maze has no pool to fill a turn, so it is solved several times over. */
static size_t repeats_per_turn(const sweep_point *point, const solver_samples *solver) {
    if (!needs_warm_up(point, solver))
        return 0;
    if (point->pool_size > 1)
        return 1;
    double solve_ns = fmax(solver->rows[0].metrics.cold_ns, 1);
    return (size_t)fmin(ceil(SHORTEST_TURN_NS / solve_ns), MOST_REPEATS);
}

static void record_turn(solver_samples *solver, const trial *plan, size_t round,
                        const size_t *indexes, const reading_list *result) {
    for (size_t i = 0; i < result->count; i++) {
        const reading *timed = &result->items[i];
        if (timed->repeat == 0 && plan->repeats > 0)
            continue;
        add_sample(&solver->warm, (sample){.round = round,
                                           .maze = indexes[timed->maze],
                                           .layout = plan->place.build,
                                           .time_ns = timed->metrics.time_ns,
                                           .cpu_ns = timed->metrics.cpu_ns,
                                           .calibration_ns = timed->metrics.calibration_ns,
                                           .disturbed = timed->disturbed});
        const reading *warm_up = &result->items[timed->maze];
        double faults_ns = warm_up->metrics.page_faults * SLOWEST_PAGE_FAULT_NS;
        if (!warm_up->disturbed)
            APPEND(&solver->repeat_speedups,
                   (warm_up->metrics.time_ns - faults_ns) / timed->metrics.time_ns);
    }
}

static bool run_turn(sweep_point *point, solver_samples *solver, const trial *plan, size_t round,
                     const size_t *indexes, mb_error *error) {
    int64_t started = point->machine.now_ns();
    reading_list result;
    if (!point->machine.run(plan, &result, error))
        return false;
    const reading *last = last_reading(&result);
    if (is_finished(last->status))
        record_turn(solver, plan, round, indexes, &result);
    else if (indexes[last->maze] >= point->pool_size)
        solver->failed_on_filler = true; /* it has no row to fail in, so the turn goes without it */
    else
        record_failure(point, solver, &solver->rows[indexes[last->maze]], last->status, last->why);
    readings_free(&result);
    solver->spent_ns += point->machine.now_ns() - started;
    progress_advance(point->bar, 0);
    return true;
}

static bool take_turn(sweep_point *point, solver_samples *solver, size_t round, size_t batch,
                      placement place, mb_error *error) {
    turn mazes = {.mazes = zeroed(point->filler_end, sizeof *mazes.mazes),
                  .indexes = zeroed(point->filler_end, sizeof *mazes.indexes)};
    for (size_t index = batch; index < solver->row_count; index += point->batch_count)
        add_maze(point, solver, index, &mazes);
    size_t timed_count = mazes.count;
    bool ok = timed_count == 0 || !solver->about->warms_up ||
              add_filler(point, solver, batch, &mazes, error);

    trial plan = trial_for(point, solver, PASS_TIMED, place, batch + round);
    plan.mazes = mazes.mazes;
    plan.maze_count = mazes.count;
    plan.filler_count = mazes.count - timed_count;
    plan.repeats = repeats_per_turn(point, solver);
    ok = ok && (timed_count == 0 || run_turn(point, solver, &plan, round, mazes.indexes, error));
    free(mazes.mazes);
    free(mazes.indexes);
    return ok;
}

static bool complete_turn(sweep_point *point, solver_samples *solver, size_t round, size_t batch,
                          placement place, mb_error *error) {
    bool had_failed = solver->failed_on_filler;
    if (!take_turn(point, solver, round, batch, place, error))
        return false;
    return solver->failed_on_filler == had_failed ||
           take_turn(point, solver, round, batch, place, error);
}

static bool run_round(sweep_point *point, size_t round, const bool *takes_part, mb_error *error) {
    for (size_t batch = 0; batch < point->batch_count; batch++) {
        solver_samples *order[MAX_SOLVERS];
        shuffle_solvers(point, order);
        placement place = next_placement(point);
        for (size_t i = 0; i < point->solver_count; i++)
            if (takes_part[order[i] - point->solvers] &&
                !complete_turn(point, order[i], round, batch, place, error))
                return false;
    }
    return true;
}

bool time_round(sweep_point *point, size_t round, mb_error *error) {
    bool takes_part[MAX_SOLVERS];
    for (size_t i = 0; i < point->solver_count; i++)
        takes_part[i] = has_finished_row(&point->solvers[i]);
    return run_round(point, round, takes_part, error);
}

bool time_point(sweep_point *point, mb_error *error) {
    for (size_t round = 0;; round++) {
        bool takes_part[MAX_SOLVERS];
        bool any = false;
        for (size_t i = 0; i < point->solver_count; i++) {
            takes_part[i] = wants_round(point, &point->solvers[i], round);
            any |= takes_part[i];
        }
        if (!any)
            return true;
        if (!run_round(point, round, takes_part, error))
            return false;
    }
}
