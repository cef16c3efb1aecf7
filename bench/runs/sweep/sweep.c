/* Takes each workload of a sweep through its stages, and saves the rows as each workload ends. */
#include "bench/measure/limit/safe_side.h"
#include "bench/runs/sweep/samples.h"
#include "bench/support/clock.h"
#include "bench/support/units.h"

#include <math.h>
#include <stdlib.h>

/* Estimates the seconds that a workload takes. Only the progress bar uses the estimate. */
static double expected_work(const sweep_plan *plan, const workload *target) {
    const double seconds_per_process = 0.004;
    const double seconds_per_tile = 5e-8;
    double side = sqrt(tiles_in(target->size));
    /* A seeded family gets about 64 mazes up to side 512, and fewer beyond it. */
    double mazes = target->seeded ? fmin(64, 32768 / side) : 8;
    double seconds = (double)plan->budget_ns / SECOND;
    FOR_EACH (solver, &plan->request.solvers)
        if (takes_workload(plan, solver, target))
            seconds += mazes * (seconds_per_process + tiles_in(target->size) * seconds_per_tile);
    return seconds;
}

/* A sweep in progress, with what it has learnt of each solver. */
typedef struct {
    const sweep_plan *plan;
    run_record *results;
    strings too_slow;    /* each as "SOLVER on FAMILY"; the family's larger sizes are skipped */
    strings remembering; /* the labels of solvers that cache their answers */
    /* The measured workloads that can take further mazes, without their mazes. */
    ARRAY_OF(workload_samples) open_ended;
} sweep_run;

static const char *solver_on_family(const workload_samples *samples, const solver_samples *solver) {
    return intern_format("%s on %s", solver->runnable->info.label, samples->workload->maze);
}

static void save(run_record *results) {
    run_save(results, &runs_format);
    run_save(results, &summary_format);
    run_save(results, &samples_format);
    run_save(results, &cold_samples_format);
}

static const char *name_of(const workload *target) {
    return intern_format("%s %s", target->maze, show_size(target->size.rows, target->size.cols));
}

static workload_samples start_workload(sweep_run *run, const workload *target) {
    progress_announce(name_of(target));
    const executor machine = {.run = run_trial, .now_ns = wall_clock_ns};
    workload_samples samples = samples_create(run->plan, target, machine);
    for (size_t i = 0; i < samples.solver_count; i++) {
        solver_samples *solver = &samples.solvers[i];
        solver->too_slow = strings_has(&run->too_slow, solver_on_family(&samples, solver));
        solver->remembers = strings_has(&run->remembering, solver->runnable->info.label);
    }
    return samples;
}

static void learn_from(const workload_samples *samples, sweep_run *run) {
    for (size_t i = 0; i < samples->solver_count; i++) {
        const solver_samples *solver = &samples->solvers[i];
        if (solver->too_slow)
            strings_find_or_add(&run->too_slow, solver_on_family(samples, solver));
        if (solver->remembers)
            strings_find_or_add(&run->remembering, solver->runnable->info.label);
    }
}

/* Set-up is timed on a maze whose goal is beside the start, for a program, or else walled in. A
 * user's solver gets no such maze if the rules forbid it. */
static bool may_time_setup(const maze_rules *rules, const solver_info *solver) {
    if (is_program(solver))
        return !has_corner_ends(rules);
    return is_built_in(solver) || !rules->solvable;
}

static void run_extra_stages(workload_samples *samples) {
    for (size_t i = 0; i < samples->solver_count; i++) {
        if (samples->solvers[i].warm.taken.count == 0)
            continue;
        if (may_time_setup(&samples->plan->rules, &samples->solvers[i].runnable->info))
            time_setup(samples, &samples->solvers[i]);
        find_remembering(samples, &samples->solvers[i]);
    }
    take_further_mazes(samples);
    count_instructions(samples);
}

static void time_and_save(const sweep_run *run, workload_samples *group, size_t count) {
    run_record *results = run->results;
    bool is_race = run->plan->is_race;
    if (is_race)
        race_family(group, count);
    else
        run_timed_rounds(group);
    for (size_t i = 0; i < count; i++)
        run_extra_stages(&group[i]);
    if (is_race) {
        race_row verdict = race_so_far(group, count);
        table_add(run_table(results, &race_format), &verdict);
    }
    for (size_t i = 0; i < count; i++)
        summarise_workload(&group[i], results);
    save(results);
    if (is_race)
        run_save(results, &race_format);
}

/* Measures one workload. A race also takes the larger sizes of the same family, and times them all
 * together. */
static void measure(sweep_run *run, const workload *first) {
    const sweep_plan *plan = run->plan;
    const workload *last = plan->is_race ? &LAST_OF(&plan->workloads) : first;
    ARRAY_OF(workload_samples) group = {0};
    for (const workload *target = first; target <= last; target++) {
        if (!same_text(target->maze, first->maze))
            continue;
        APPEND(&group, start_workload(run, target));
        run_counting_stage(&LAST_OF(&group));
        learn_from(&LAST_OF(&group), run);
    }
    time_and_save(run, group.items, group.count);
    FOR_EACH (samples, &group) {
        learn_from(samples, run);
        progress_advance(expected_work(plan, samples->workload));
        unload_mazes(samples);
        if (takes_further_mazes(samples))
            APPEND(&run->open_ended, *samples);
        else
            samples_free(samples);
    }
    free(group.items);
}

static bool is_case_of(const sweep_index *sweep, const workload *target) {
    const workload_results *own =
        find_size(sweep, target->maze, target->size.rows, target->size.cols);
    FOR_EACH (each, &sweep->cases)
        if (*each == own)
            return true;
    return false;
}

/* Which workloads the report's answer shows depends on who finished what, so it is known only once
 * all are measured. Their ratios then get more mazes, and the tables are written again. */
static void revisit_answer(sweep_run *run) {
    run_record *results = run->results;
    const sweep_index *sweep = &load_record(results->folder, NULL)->sweep;
    strings featured = {0};
    FOR_EACH (solver, &sweep->featured)
        strings_add(&featured, (*solver)->label);
    FOR_EACH (samples, &run->open_ended) {
        if (!is_case_of(sweep, samples->workload))
            continue;
        progress_announce(intern_format("%s, more mazes", name_of(samples->workload)));
        tighten_answer(samples, &featured);
        unload_mazes(samples);
        summarise_workload(samples, results);
        save(results);
        table_rewrite(run_table(results, &runs_format), results->folder);
        table_rewrite(run_table(results, &summary_format), results->folder);
    }
}

static void measure_all(void *context) {
    sweep_run *run = context;
    const sweep_plan *plan = run->plan;
    strings raced = {0};
    FOR_EACH (target, &plan->workloads) {
        if (!strings_has(&raced, target->maze))
            measure(run, target);
        if (plan->is_race)
            strings_add(&raced, target->maze);
    }
    if (run->open_ended.count > 0)
        revisit_answer(run);
    /* The report says how large a maze the recursive solver can take without overflowing. */
    const bench_solver *recursive = find_solver(&plan->request.solvers, "recursive");
    if (recursive && !plan->is_race)
        run->results->environment.facts.recursive_safe_side =
            find_safe_side(recursive, (size_t)USUAL_STACK_BYTES);
}

static void save_fits(void *results) {
    fit_exponents(results);
    run_save(results, &fits_format);
}

/* Copies the earlier run's summary into the new folder, so that the charts need no other folder. */
static void copy_earlier_summary(const run_record *earlier, run_record *results) {
    FOR_ROWS (sweep_row, row, run_table(earlier, &summary_format))
        table_add(run_table(results, &baseline_format), row);
    run_save(results, &baseline_format);
}

void run_sweep(void *context) {
    const sweep_plan *plan = context;
    run_record *results = plan->request.results;
    double work = 0;
    FOR_EACH (target, &plan->workloads) {
        work += expected_work(plan, target);
        if (target->file)
            record_maze_file(&results->environment, target->maze, &target->file->maze);
    }
    if (plan->callgrind)
        results->environment.callgrind = (callgrind_facts){
            .version = plan->callgrind, .l1_cache = SIMULATED_L1, .ll_cache = SIMULATED_LL};
    if (plan->request.earlier)
        copy_earlier_summary(plan->request.earlier, results);
    save(results);
    progress_start("", work);
    sweep_run run = {.plan = plan, .results = results};
    bool is_complete = try_call(measure_all, &run);
    FOR_EACH (samples, &run.open_ended)
        samples_free(samples);
    free(run.open_ended.items);
    if (!is_complete)
        rethrow_after(save_fits, results);
    save_fits(results);
}
