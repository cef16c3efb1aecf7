/* The pool of mazes of one workload, and the helpers that the stages of a sweep share. */
#include "bench/runs/sweep/samples.h"

#include "gen/turning.h"

#include <math.h>
#include <sched.h>
#include <stdlib.h>

/* Above this size each maze is a batch of its own, so that the solvers' times on a maze are taken
 * close together. */
#define LARGE_TILES 65536.0

enum {
    MOST_WITH_WARM_UP_MAZES = 1024,
    USUAL_POOL = 64,
    USUAL_POOL_SIDE = 320, /* above this side, the pool halves as the side doubles */
    SMALL_BATCH_COUNT = 16,
    TIMEOUT_FACTOR_WITH_STEP_LIMIT = 20, /* the time-out then only catches a solver that hangs */
    NS_PER_STEP = 10,
    OFFSET_STEP = 16,
    OFFSET_RANGE = 4096
};

/* Returns how many mazes the run being repeated took, or 0. A repeat must take them all, whatever
 * rule chose their number. */
static double mazes_taken_earlier(const sweep_plan *plan, const workload *target) {
    const workload_results *earlier = earlier_size(plan, target);
    double most = 0;
    for (size_t i = 0; earlier && i < earlier->results.count; i++)
        most = fmax(most, earlier->results.items[i]->summary->metrics.mazes);
    return fmin(most, MOST_WITH_WARM_UP_MAZES);
}

/* Returns the number of mazes to measure. Most of the variance lies between mazes, so a size gets
 * many. The default does not depend on the machine, and is a multiple of the number of layouts. */
static size_t pool_size(const sweep_plan *plan, const workload *target) {
    if (!target->seeded)
        return 1;
    if (plan->mazes)
        return plan->mazes;
    double side = sqrt(tiles_in(target->size));
    double mazes = fmin(USUAL_POOL, USUAL_POOL * USUAL_POOL_SIDE / side);
    double sets = fmax(floor(mazes / (double)LAYOUT_COUNT),
                       ceil(mazes_taken_earlier(plan, target) / (double)LAYOUT_COUNT));
    return LAYOUT_COUNT * (size_t)fmax(sets, 1);
}

/* Returns the size of the pool plus the number of mazes that may be made only for warm-up. */
static size_t maze_capacity(const sweep_plan *plan, const workload *target, size_t pool) {
    if (!target->seeded || plan->mazes)
        return pool;
    double enough = fmin(ceil(UNLEARNABLE_TILES / tiles_in(target->size)), MOST_WITH_WARM_UP_MAZES);
    return (size_t)fmax(enough, (double)pool);
}

workload_samples samples_create(const sweep_plan *plan, const workload *target, executor machine) {
    workload_samples samples = {.plan = plan,
                                .workload = target,
                                .machine = machine,
                                .limits = plan->limits,
                                .pool_size = pool_size(plan, target),
                                .rng = pcg32_seeded(plan->request.seed, target->size.rows)};
    samples.limits.steps = (uint64_t)((double)plan->limits.steps * limit_scale(target->size));
    samples.maze_capacity = maze_capacity(plan, target, samples.pool_size);
    samples.pool = alloc_zeroed(samples.maze_capacity, sizeof *samples.pool);
    samples.batch_count = samples.pool_size;
    if (tiles_in(target->size) <= LARGE_TILES && samples.pool_size > SMALL_BATCH_COUNT)
        samples.batch_count = SMALL_BATCH_COUNT;
    FOR_EACH (solver, &plan->request.solvers)
        if (takes_workload(plan, solver, target))
            samples.solvers[samples.solver_count++] =
                (solver_samples){.runnable = solver,
                                 .rows = alloc_zeroed(samples.pool_size, sizeof(sweep_row)),
                                 .setup_ns = NAN};
    return samples;
}

void samples_free(workload_samples *samples) {
    for (size_t i = 0; i < samples->maze_capacity; i++)
        mb_maze_free(&samples->pool[i].maze);
    free(samples->pool);
    for (size_t i = 0; i < samples->solver_count; i++) {
        free(samples->solvers[i].rows);
        free(samples->solvers[i].cold.taken.items);
        free(samples->solvers[i].warm.taken.items);
        free(samples->solvers[i].repeat_speedups.items);
    }
}

/* A maze's layout follows its index modulo 8, and a turned maze's orientation its seed modulo 8. So
 * each whole set of 8 takes its seeds rotated by one more place, and 64 mazes have every pairing.
 */
uint64_t seed_at(const workload_samples *samples, size_t index) {
    size_t set = index / ORIENTATION_COUNT;
    size_t first = set * ORIENTATION_COUNT;
    if (!is_turned(samples->workload->maze) || first + ORIENTATION_COUNT > samples->pool_size)
        return samples->plan->request.seed + index;
    return samples->plan->request.seed + first + (index + set) % ORIENTATION_COUNT;
}

const solver_samples *twin_of(const workload_samples *samples, const solver_samples *recursive) {
    const char *name = twin_name(&recursive->runnable->info);
    for (size_t i = 0; name && i < samples->solver_count; i++)
        if (same_text(samples->solvers[i].runnable->info.label, name))
            return &samples->solvers[i];
    return NULL;
}

void load_maze(workload_samples *samples, size_t index) {
    const workload *target = samples->workload;
    known_maze *known = &samples->pool[index];
    if (known->maze.tiles)
        return;
    if (target->file)
        *known = (known_maze){duplicate_maze(&target->file->maze), target->file->shortest};
    else
        *known = generate_known_under_rules(&samples->plan->rules, target->maze, target->size,
                                            seed_at(samples, index));
}

void shuffle_solvers(workload_samples *samples, solver_samples *order[MAX_SOLVERS]) {
    for (size_t i = 0; i < samples->solver_count; i++) {
        size_t other = pcg32_below(&samples->rng, (uint32_t)i + 1);
        if (other < i)
            order[i] = order[other];
        order[other] = &samples->solvers[i];
    }
}

static size_t random_offset(workload_samples *samples) {
    return OFFSET_STEP * (size_t)pcg32_below(&samples->rng, OFFSET_RANGE / OFFSET_STEP);
}

placement next_placement(workload_samples *samples) {
    placement place = {.pinned = true, .cpu = sched_getcpu()};
    place.stack_offset = random_offset(samples);
    place.maze_offset = random_offset(samples);
    place.heap_offset = random_offset(samples);
    return place;
}

trial trial_for(const workload_samples *samples, const solver_samples *solver, pass_kind pass,
                placement place, size_t position) {
    trial plan = {.pass = pass,
                  .solver = solver->runnable,
                  .order = samples->plan->order,
                  .limits = samples->limits,
                  .place = place};
    plan.place.build = (build_id)(position % layout_count(solver->runnable));
    if (plan.limits.timeout_ns == 0) {
        bool goes_by_steps = plan.limits.steps && solver->runnable->counts_steps;
        plan.limits.timeout_ns =
            usual_timeout_ns(&solver->runnable->info, samples->workload->size) *
            (goes_by_steps ? TIMEOUT_FACTOR_WITH_STEP_LIMIT : 1);
    }
    return plan;
}

double steps_in(const sweep_row *row) {
    return isnan(row->metrics.steps) ? row->metrics.cold_ns / (double)NS_PER_STEP
                                     : row->metrics.steps;
}

void add_sample(sample_list *list, sample added) {
    APPEND(&list->taken, added);
    if (added.round >= list->rounds)
        list->rounds = added.round + 1;
}

void record_failure(solver_samples *solver, sweep_row *row, run_status status, const char *why) {
    static strings reported_causes; /* a program that cannot start fails on every workload */
    bool has_failed_alike = false;
    for (size_t i = 0; i < solver->row_count; i++)
        has_failed_alike |= solver->rows[i].status == status;
    const char *cause = why ? intern_format("%s %s", row->solver, why) : NULL;
    if (cause && !has_failed_alike && !strings_has(&reported_causes, cause)) {
        strings_add(&reported_causes, cause);
        progress_clear();
        fprintf(stderr, "mazebench: %s: %s: %s\n", status_name(status), name_row(row), why);
    }
    solver->too_slow |= is_too_slow(status);
    row->status = status;
}
