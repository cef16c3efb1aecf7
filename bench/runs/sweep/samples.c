/* The mazes of one workload, and the helpers that the stages of a sweep share. */
#include "bench/runs/sweep/samples.h"

#include "gen/turning.h"

#include <inttypes.h>
#include <math.h>
#include <sched.h>
#include <stdlib.h>

/* A batch holds about this many tiles at most, which bounds a worker's memory, and keeps the
 * solvers' times on a maze close together. */
#define MOST_TILES_PER_BATCH 1048576.0

enum {
    MOST_TAKEN_EARLIER = 1024,
    USUAL_COUNT = 64,
    LARGEST_SIDE_WITH_USUAL_COUNT = 320, /* above this side, the count halves as the side doubles */
    LEAST_BATCHES = 2 * LAYOUT_COUNT,    /* so that a layout's batches can be compared */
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
    return fmin(most, MOST_TAKEN_EARLIER);
}

/* Returns the number of first mazes. The default does not depend on the machine, and is a multiple
 * of the number of layouts. */
static size_t first_count(const sweep_plan *plan, const workload *target) {
    if (!target->seeded)
        return 1;
    if (plan->mazes)
        return plan->mazes;
    double side = sqrt(tiles_in(target->size));
    double mazes = fmin(USUAL_COUNT, USUAL_COUNT * LARGEST_SIDE_WITH_USUAL_COUNT / side);
    double sets = fmax(floor(mazes / (double)LAYOUT_COUNT),
                       ceil(mazes_taken_earlier(plan, target) / (double)LAYOUT_COUNT));
    return LAYOUT_COUNT * (size_t)fmax(sets, 1);
}

static size_t batch_count(const workload *target, size_t mazes) {
    double full_batches = (double)mazes * tiles_in(target->size) / MOST_TILES_PER_BATCH;
    double batches = LEAST_BATCHES * ceil(full_batches / LEAST_BATCHES);
    return (size_t)fmin(batches, (double)mazes);
}

workload_samples samples_create(const sweep_plan *plan, const workload *target, executor machine) {
    workload_samples samples = {.plan = plan,
                                .workload = target,
                                .machine = machine,
                                .limits = plan->limits,
                                .first_count = first_count(plan, target),
                                .rng = pcg32_seeded(plan->request.seed, target->size.rows)};
    samples.limits.steps = (uint64_t)((double)plan->limits.steps * limit_scale(target->size));
    samples.next_warm_maze = samples.next_cold_maze = samples.first_count;
    samples.first_mazes = alloc_zeroed(samples.first_count, sizeof *samples.first_mazes);
    samples.batch_count = batch_count(target, samples.first_count);
    FOR_EACH (solver, &plan->request.solvers)
        if (takes_workload(plan, solver, target))
            samples.solvers[samples.solver_count++] =
                (solver_samples){.runnable = solver,
                                 .rows = alloc_zeroed(samples.first_count + 1, sizeof(sweep_row)),
                                 .setup_ns = NAN};
    return samples;
}

void samples_free(workload_samples *samples) {
    unload_mazes(samples);
    free(samples->first_mazes);
    for (size_t i = 0; i < samples->solver_count; i++) {
        free(samples->solvers[i].rows);
        free(samples->solvers[i].cold.taken.items);
        free(samples->solvers[i].warm.taken.items);
    }
}

double budget_scale(const workload_samples *samples) {
    return (double)samples->plan->budget_ns / USUAL_BUDGET_NS;
}

/* A maze's layout follows its index modulo 8, and a turned maze's orientation its seed modulo 8. So
 * each whole set of 8 takes its seeds rotated by one more place, and 64 mazes have every pairing.
 */
uint64_t seed_at(const workload_samples *samples, size_t index) {
    size_t set = index / ORIENTATION_COUNT;
    size_t first = set * ORIENTATION_COUNT;
    bool is_whole_set =
        index >= samples->first_count || first + ORIENTATION_COUNT <= samples->first_count;
    if (!is_turned(samples->workload->maze) || !is_whole_set)
        return samples->plan->request.seed + index;
    return samples->plan->request.seed + first + (index + set) % ORIENTATION_COUNT;
}

const char *seed_text(const workload_samples *samples, size_t index) {
    return samples->workload->file ? intern("")
                                   : intern_format("%" PRIu64, seed_at(samples, index));
}

const solver_samples *twin_of(const workload_samples *samples, const solver_samples *recursive) {
    const char *name = twin_name(&recursive->runnable->info);
    for (size_t i = 0; name && i < samples->solver_count; i++)
        if (same_text(samples->solvers[i].runnable->info.label, name))
            return &samples->solvers[i];
    return NULL;
}

known_maze make_maze(const workload_samples *samples, size_t index) {
    const workload *target = samples->workload;
    if (target->file)
        return (known_maze){duplicate_maze(&target->file->maze), target->file->shortest};
    return generate_known_under_rules(&samples->plan->rules, target->maze, target->size,
                                      seed_at(samples, index));
}

void load_maze(workload_samples *samples, size_t index) {
    if (!samples->first_mazes[index].maze.tiles)
        samples->first_mazes[index] = make_maze(samples, index);
}

void unload_mazes(workload_samples *samples) {
    for (size_t i = 0; i < samples->first_count; i++)
        mb_maze_free(&samples->first_mazes[i].maze);
}

size_t further_batch_size(const workload_samples *samples, pass_kind pass) {
    if (pass == PASS_COLD)
        return 1;
    double fitting = MOST_TILES_PER_BATCH / tiles_in(samples->workload->size);
    return (size_t)fmax(fmin(fitting, MOST_PER_FURTHER_BATCH), 1);
}

/* Mazes are dealt to their batches in turn, like cards: the first mazes to all of theirs, and the
 * further mazes to one batch for each layout, until those are full. */
size_t batch_of(const workload_samples *samples, pass_kind pass, size_t index) {
    if (pass == PASS_COLD)
        return index;
    if (index < samples->first_count)
        return index % samples->batch_count;
    size_t further = index - samples->first_count;
    size_t group = further / (LAYOUT_COUNT * further_batch_size(samples, pass));
    return samples->batch_count + group * LAYOUT_COUNT + further % LAYOUT_COUNT;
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

placement plain_placement(void) {
    return (placement){.pinned = true, .cpu = sched_getcpu()};
}

placement next_placement(workload_samples *samples) {
    placement place = plain_placement();
    place.stack_offset = random_offset(samples);
    place.maze_offset = random_offset(samples);
    place.heap_offset = random_offset(samples);
    return place;
}

/* The branch predictor keeps what it has learnt from one worker to the next, by address. Two
 * plug-ins with much the same code would teach each other their mazes if they lay at one address.
 */
static size_t plugins_before(const workload_samples *samples, const solver_samples *solver) {
    size_t count = 0;
    for (const solver_samples *each = samples->solvers; each < solver; each++)
        count += each->runnable->info.kind == SOLVER_PLUGIN;
    return solver->runnable->info.kind == SOLVER_PLUGIN ? count : 0;
}

trial trial_for(const workload_samples *samples, const solver_samples *solver, pass_kind pass,
                placement place, size_t position) {
    trial plan = {.pass = pass,
                  .solver = solver->runnable,
                  .order = samples->plan->order,
                  .limits = samples->limits,
                  .place = place};
    plan.place.build = (build_id)(position % layout_count(solver->runnable));
    if (place.pinned)
        plan.place.library_shifts = plugins_before(samples, solver);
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

double mean_steps(const solver_samples *solver) {
    return solver->steps_taken / (double)solver->row_count;
}

bool has_finished_all(const solver_samples *solver) {
    for (size_t i = 0; i < solver->row_count; i++)
        if (!is_finished(solver->rows[i].status))
            return false;
    return true;
}

void add_sample(const workload_samples *samples, solver_samples *solver, const trial *plan,
                size_t round, size_t index, const reading *solve) {
    bool is_cold = plan->pass == PASS_COLD;
    sample_list *list = is_cold ? &solver->cold : &solver->warm;
    APPEND(&list->taken,
           (sample){.round = round,
                    .maze = index,
                    .layout = plan->place.build,
                    .time_ns = is_cold ? solve->metrics.cold_ns : solve->metrics.time_ns,
                    .cpu_ns = solve->metrics.cpu_ns,
                    .calibration_ns = solve->metrics.calibration_ns,
                    .disturbed = solve->disturbed});
    if (round >= list->rounds)
        list->rounds = round + 1;
    if (index >= samples->first_count)
        list->further_count++;
}

sweep_row *add_row(const workload_samples *samples, solver_samples *solver, size_t index) {
    sweep_row *row = &solver->rows[solver->row_count++];
    row_clear(&runs_format, row);
    row->maze = samples->workload->maze;
    row->rows = samples->workload->size.rows;
    row->cols = samples->workload->size.cols;
    row->solver = solver->runnable->info.label;
    row->seed = seed_text(samples, index);
    return row;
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
