#include "bench/runs/sweep/point.h"

#include "gen/turning.h"

#include <math.h>
#include <sched.h>
#include <stdlib.h>

/* Past this size, each maze has turns of its own, so that a pair runs close together in time. */
#define LARGE_TILES 65536.0

enum {
    MOST_WITH_FILLER = 1024,
    USUAL_POOL = 64,
    USUAL_POOL_SIDE = 320, /* beyond it, the pool halves as the side doubles */
    SMALL_BATCH_COUNT = 16,
    BACKSTOP_TIMEOUTS = 20, /* under a step limit, the clock is only for a solver that hangs */
    NS_PER_STEP = 10,
    OFFSET_STEP = 16,
    OFFSET_RANGE = 4096
};

/* A repeat of a run confirms all its mazes, whatever rule chose them. */
static double mazes_taken_earlier(const sweep_plan *plan, const workload *target) {
    const size_record *earlier = earlier_size(plan, target);
    double most = 0;
    for (size_t i = 0; earlier && i < earlier->results.count; i++)
        most = fmax(most, earlier->results.items[i]->summary->metrics.mazes);
    return fmin(most, MOST_WITH_FILLER);
}

/* Most of the variance lies between mazes, so a size gets many. It depends on nothing but the size,
 * and is a multiple of the layouts. */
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

static size_t filler_end(const sweep_plan *plan, const workload *target, size_t pool) {
    if (!target->seeded || plan->mazes)
        return pool;
    double enough = fmin(ceil(UNLEARNABLE_TILES / tiles_in(target->size)), MOST_WITH_FILLER);
    return (size_t)fmax(enough, (double)pool);
}

sweep_point point_create(const sweep_plan *plan, const workload *target, executor machine) {
    sweep_point point = {.plan = plan,
                         .workload = target,
                         .machine = machine,
                         .limits = plan->limits,
                         .pool_size = pool_size(plan, target),
                         .rng = pcg32_seeded(plan->request.seed, target->size.rows)};
    point.limits.steps = (uint64_t)((double)plan->limits.steps * limit_scale(target->size));
    point.filler_end = filler_end(plan, target, point.pool_size);
    point.pool = alloc_zeroed(point.filler_end, sizeof *point.pool);
    point.batch_count = point.pool_size;
    if (tiles_in(target->size) <= LARGE_TILES && point.pool_size > SMALL_BATCH_COUNT)
        point.batch_count = SMALL_BATCH_COUNT;
    FOR_EACH (solver, &plan->request.solvers)
        if (takes_workload(plan, solver, target))
            point.solvers[point.solver_count++] =
                (solver_samples){.about = solver,
                                 .rows = alloc_zeroed(point.pool_size, sizeof(sweep_row)),
                                 .setup_ns = NAN};
    return point;
}

void point_free(sweep_point *point) {
    for (size_t i = 0; i < point->filler_end; i++)
        mb_maze_free(&point->pool[i].maze);
    free(point->pool);
    for (size_t i = 0; i < point->solver_count; i++) {
        free(point->solvers[i].rows);
        free(point->solvers[i].cold.taken.items);
        free(point->solvers[i].warm.taken.items);
        free(point->solvers[i].repeat_speedups.items);
    }
}

/* A maze's layout follows its index modulo 8, and a turned maze's orientation its seed modulo 8. So
 * each whole set of 8 takes its seeds rotated by one more place, and 64 mazes have every pairing.
 */
uint64_t seed_at(const sweep_point *point, size_t index) {
    size_t set = index / ORIENTATION_COUNT;
    size_t first = set * ORIENTATION_COUNT;
    if (!is_turned(point->workload->maze) || first + ORIENTATION_COUNT > point->pool_size)
        return point->plan->request.seed + index;
    return point->plan->request.seed + first + (index + set) % ORIENTATION_COUNT;
}

const solver_samples *twin_of(const sweep_point *point, const solver_samples *recursive) {
    const char *name = twin_name(&recursive->about->info);
    for (size_t i = 0; name && i < point->solver_count; i++)
        if (same_text(point->solvers[i].about->info.label, name))
            return &point->solvers[i];
    return NULL;
}

void load_maze(sweep_point *point, size_t index) {
    const workload *target = point->workload;
    known_maze *known = &point->pool[index];
    if (known->maze.tiles)
        return;
    if (target->file)
        *known = (known_maze){duplicate_maze(&target->file->maze), target->file->shortest};
    else
        *known = generate_known(target->maze, target->size, seed_at(point, index));
}

void shuffle_solvers(sweep_point *point, solver_samples *order[MAX_SOLVERS]) {
    for (size_t i = 0; i < point->solver_count; i++) {
        size_t other = pcg32_below(&point->rng, (uint32_t)i + 1);
        if (other < i)
            order[i] = order[other];
        order[other] = &point->solvers[i];
    }
}

static size_t random_offset(sweep_point *point) {
    return OFFSET_STEP * (size_t)pcg32_below(&point->rng, OFFSET_RANGE / OFFSET_STEP);
}

placement next_placement(sweep_point *point) {
    placement place = {.pinned = true, .cpu = sched_getcpu()};
    place.stack_offset = random_offset(point);
    place.maze_offset = random_offset(point);
    place.heap_offset = random_offset(point);
    return place;
}

trial trial_for(const sweep_point *point, const solver_samples *solver, pass_kind pass,
                placement place, size_t position) {
    trial plan = {.pass = pass,
                  .solver = solver->about,
                  .order = point->plan->order,
                  .limits = point->limits,
                  .place = place};
    plan.place.build = (build_id)(position % layout_count(solver->about));
    if (plan.limits.timeout_ns == 0) {
        bool goes_by_steps = plan.limits.steps && solver->about->counts_steps;
        plan.limits.timeout_ns = usual_timeout_ns(&solver->about->info, point->workload->size) *
                                 (goes_by_steps ? BACKSTOP_TIMEOUTS : 1);
    }
    return plan;
}

double steps_in(const sweep_row *row) {
    return isnan(row->metrics.steps) ? row->metrics.cold_ns / (double)NS_PER_STEP
                                     : row->metrics.steps;
}

void add_sample(sample_list *samples, sample added) {
    APPEND(&samples->taken, added);
    if (added.round >= samples->rounds)
        samples->rounds = added.round + 1;
}

void record_failure(solver_samples *solver, sweep_row *row, run_status status, const char *why) {
    static strings causes_told; /* a program that cannot start fails alike at every point */
    size_t cause_count = causes_told.count;
    bool told = false;
    for (size_t i = 0; i < solver->row_count; i++)
        told |= solver->rows[i].status == status;
    if (why && !told &&
        strings_place(&causes_told, intern_format("%s %s", row->solver, why)) == cause_count) {
        progress_clear();
        fprintf(stderr, "mazebench: %s: %s: %s\n", status_name(status), name_row(row), why);
    }
    solver->too_slow |= is_too_slow(status);
    row->status = status;
}
