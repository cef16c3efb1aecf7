/* A ratio gets further mazes until it is tight, or its share of the budget is spent.
 *
 * Most of a ratio's variance comes from the luck of the maze, which the steps on the first mazes
 * show. So the number of further mazes is worked out beforehand from those steps, and the budget is
 * counted in steps too. Every machine then takes the same mazes, and no time that is measured
 * decides when to stop, which would bias the interval. */
#include "bench/runs/sweep/samples.h"
#include "bench/support/jobs.h"
#include "gen/turning.h"

#include <math.h>
#include <stdlib.h>
#include <sys/param.h>

#define TIGHT_HALF_WIDTH 0.1
#define SHORT_SOLVE_TILES 65536.0
#define MOST_MAZES 1e6

/* The usual budget in steps, and what the harness's own work costs in them. */
#define STEPS_PER_BUDGET 1.5e8
#define STEPS_PER_WORKER 80000.0
#define STEPS_PER_TILE_MADE 0.5
#define STEPS_PER_TILE_COPIED 0.05

/* How hard to try. The aim is the half-width that luck may leave under the usual budget. It is well
 * below tight, because the first mazes only estimate that luck, and an interval has other parts. */
typedef struct {
    pass_kind pass;
    double half_width, budgets;
} effort;

static const effort usual_effort = {.pass = PASS_TIMED, .half_width = 0.06, .budgets = 1};
static const effort answer_efforts[] = {{.pass = PASS_TIMED, .half_width = 0.04, .budgets = 2.5},
                                        {.pass = PASS_COLD, .half_width = 0.045, .budgets = 3}};

/* One ratio's claim on the budget. */
typedef struct {
    double wanted, granted; /* further mazes */
    double least_to_be_tight;
    double steps_per_maze;
} claim;

bool takes_further_mazes(const workload_samples *samples) {
    const sweep_plan *plan = samples->plan;
    return samples->workload->seeded && samples->solver_count > 1 && !plan->mazes &&
           !plan->rounds && !plan->is_race;
}

/* Returns the half-width that luck would leave in the solver's ratio on one maze; on n mazes it is
 * this over sqrt(n). If either solver counts no steps, their cold times stand in. */
static double luck_of_one_maze(const workload_samples *samples, const solver_samples *solver) {
    const solver_samples *baseline = samples->solvers;
    size_t count = MIN(solver->row_count, baseline->row_count);
    paired_ratio *pairs = alloc_zeroed(count, sizeof *pairs);
    for (size_t maze = 0; maze < count; maze++) {
        const metrics *own = &solver->rows[maze].metrics;
        const metrics *other = &baseline->rows[maze].metrics;
        double steps = own->steps / other->steps;
        pairs[maze] = (paired_ratio){.ratio = isnan(steps) ? own->cold_ns / other->cold_ns : steps,
                                     .batch = seed_at(samples, maze) - samples->plan->request.seed};
    }
    /* A turned maze's orientation follows its seed, and every orientation gets an equal share. */
    size_t period = is_turned(samples->workload->maze) ? ORIENTATION_COUNT : 1;
    double half_width = half_width_of(balanced_ratio(pairs, count, period));
    free(pairs);
    return half_width * sqrt((double)count);
}

static double steps_per_maze(const workload_samples *samples, const solver_samples *solver,
                             pass_kind pass) {
    return mean_steps(solver) + STEPS_PER_TILE_COPIED * tiles_in(samples->workload->size) +
           STEPS_PER_WORKER / (double)further_batch_size(samples, pass);
}

static bool can_be_timed(const solver_samples *solver, pass_kind pass) {
    return has_finished_all(solver) && (pass == PASS_COLD || !solver->remembers);
}

static claim claim_of(const workload_samples *samples, const solver_samples *solver, effort aim) {
    double luck = luck_of_one_maze(samples, solver);
    /* Steps do not show the clock's noise, so short warm solves get twice their first mazes. */
    bool is_noisy =
        aim.pass == PASS_TIMED && tiles_in(samples->workload->size) <= SHORT_SOLVE_TILES;
    double least = (double)solver->row_count * (is_noisy ? 2 : 1);
    double in_all = fmax(pow(luck / aim.half_width, 2), least) * budget_scale(samples);
    double taken = (double)(solver->row_count + samples_in(solver, aim.pass)->further_count);
    return (claim){.wanted = fmin(in_all - taken, MOST_MAZES),
                   .least_to_be_tight = fmin(pow(luck / TIGHT_HALF_WIDTH, 2), in_all) - taken,
                   .steps_per_maze = steps_per_maze(samples, solver, aim.pass)};
}

static double steps_granted(const claim *ratio) {
    return ratio->granted * ratio->steps_per_maze;
}

/* Grants mazes, one for each layout at a time, to the ratio that has had the fewest steps so far.
 * So the ratios get equal shares of the budget, and what one does not want goes to the others. The
 * first claim is the baseline's, which takes every maze that any other solver does. */
static void share_out(claim *claims, size_t count, double budget_steps) {
    claim *baseline = claims;
    for (;;) {
        claim *next = NULL;
        for (claim *each = claims + 1; each < claims + count; each++)
            if (each->granted < each->wanted &&
                (!next || steps_granted(each) < steps_granted(next)))
                next = each;
        if (!next)
            return;
        bool needs_new_mazes = next->granted >= baseline->granted;
        budget_steps -= LAYOUT_COUNT * next->steps_per_maze;
        budget_steps -= needs_new_mazes ? LAYOUT_COUNT * baseline->steps_per_maze : 0;
        if (budget_steps < 0)
            return;
        next->granted += LAYOUT_COUNT;
        baseline->granted = fmax(baseline->granted, next->granted);
    }
}

/* A share that cannot make its ratio tight is not spent, or large mazes would take most of a
 * sweep's time and still leave wide intervals. */
static void drop_hopeless_grants(claim *claims, size_t count) {
    claim *baseline = claims;
    baseline->granted = 0;
    for (claim *each = claims + 1; each < claims + count; each++) {
        if (each->granted < each->least_to_be_tight)
            each->granted = 0;
        baseline->granted = fmax(baseline->granted, each->granted);
    }
}

/* The mazes of one batch for each layout. No others are in memory meanwhile. */
typedef struct {
    workload_samples *samples;
    pass_kind pass;
    size_t first, end;
    size_t end_for[MAX_SOLVERS];
    known_maze mazes[LAYOUT_COUNT * MOST_PER_FURTHER_BATCH];
} maze_group;

static void make_one_maze(void *context, size_t offset) {
    maze_group *group = context;
    group->mazes[offset] = make_maze(group->samples, group->first + offset);
}

static void make_and_time(void *context) {
    maze_group *group = context;
    run_in_parallel(make_one_maze, group, group->end - group->first,
                    bytes_for_a_solve(group->samples->workload->size));
    for (size_t offset = 0; offset < LAYOUT_COUNT; offset++)
        time_batch(group->samples, &(maze_batch){.pass = group->pass,
                                                 .mazes = &group->mazes[offset],
                                                 .first = group->first + offset,
                                                 .stride = LAYOUT_COUNT,
                                                 .end = group->end,
                                                 .end_for = group->end_for});
}

static void free_group(void *context) {
    maze_group *group = context;
    for (size_t i = 0; i < COUNT_OF(group->mazes); i++)
        mb_maze_free(&group->mazes[i].maze);
}

/* Every solver starts at the same new maze, so that each of its times has the baseline's beside it.
 */
static void time_granted_mazes(workload_samples *samples, pass_kind pass, const claim *claims) {
    size_t *next = pass == PASS_COLD ? &samples->next_cold_maze : &samples->next_warm_maze;
    maze_group group = {.samples = samples, .pass = pass};
    for (size_t i = 0; i < samples->solver_count; i++)
        group.end_for[i] = *next + (size_t)claims[i].granted;
    while (*next < group.end_for[0] && has_finished_all(samples->solvers)) {
        group.first = *next;
        *next += LAYOUT_COUNT * further_batch_size(samples, pass);
        group.end = MIN(*next, group.end_for[0]);
        if (!try_call(make_and_time, &group))
            rethrow_after(free_group, &group);
        free_group(&group);
    }
}

/* `featured` names the solvers of the answer, or is NULL before the answer is known. */
static void take_mazes(workload_samples *samples, effort aim, const strings *featured) {
    const solver_samples *baseline = samples->solvers;
    if (!takes_further_mazes(samples) || !can_be_timed(baseline, aim.pass))
        return;
    double making_steps = STEPS_PER_TILE_MADE * tiles_in(samples->workload->size);
    claim claims[MAX_SOLVERS] = {
        {.steps_per_maze = making_steps + steps_per_maze(samples, baseline, aim.pass)}};
    for (size_t i = 1; i < samples->solver_count; i++) {
        const solver_samples *solver = &samples->solvers[i];
        bool is_wanted = !featured || strings_has(featured, solver->runnable->info.label);
        if (is_wanted && can_be_timed(solver, aim.pass))
            claims[i] = claim_of(samples, solver, aim);
    }
    share_out(claims, samples->solver_count,
              aim.budgets * budget_scale(samples) * STEPS_PER_BUDGET);
    if (!featured)
        drop_hopeless_grants(claims, samples->solver_count);
    time_granted_mazes(samples, aim.pass, claims);
}

void take_further_mazes(workload_samples *samples) {
    take_mazes(samples, usual_effort, NULL);
}

void tighten_answer(workload_samples *samples, const strings *featured) {
    for (size_t i = 0; i < COUNT_OF(answer_efforts); i++)
        take_mazes(samples, answer_efforts[i], featured);
}
