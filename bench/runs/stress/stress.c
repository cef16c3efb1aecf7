/* The steps of a stress run, in their order. */
#include "bench/measure/limit/safe_side.h"
#include "bench/measure/worker/process.h"
#include "bench/runs/stress/steps.h"

static void record_conditions(stress_run *run) {
    run_facts *facts = &run->results->environment.facts;
    facts->user_stack_bytes = (double)user_stack_limit();
    maze_size required = run->plan->rules.required;
    if (required.rows > 0)
        facts->required_side = fmax(required.rows, required.cols);
    if (run->plan->limits[0].unit == UNIT_CALLS)
        return;
    startup_stack measured = measure_startup_stack();
    run->startup_stack_bytes = measured.bytes;
    facts->program_starts = PROGRAM_STARTS;
    facts->least_start_bytes = measured.least_start_bytes;
    facts->most_start_bytes = measured.most_start_bytes;
    facts->printing_bytes = measured.printing_bytes;
}

static void try_file(stress_run *run, const users_maze *file) {
    progress_announce(file->label);
    record_maze_file(&run->results->environment, file->label, &file->known.maze);
    for (size_t solver = 0; solver < run->found.solvers.count; solver++) {
        overflow_count counted = {
            .solver = solver, .limit_count = run->found.limits.count, .wants_depth = true};
        count_file(run, file, &counted);
        record_count(run, &counted, &files_format);
    }
    run_save(run->results, &files_format);
}

static void save_verdicts(stress_run *run) {
    FOR_EACH (solver, &run->found.solvers)
        FOR_EACH (result, &solver->results) {
            confirm_safety(solver, result);
            table_add(run_table(run->results, &safety_format), &result->safety);
        }
    run_save(run->results, &safety_format);
}

static double total_work(const stress_plan *plan) {
    double work = depth_work(plan) + side_work(plan) + edge_work(plan);
    FOR_EACH (family, &plan->families)
        work += growing_sizes_work(plan, *family);
    return work;
}

void run_stress(void *context) {
    const stress_plan *plan = context;
    stress_run run = {.plan = plan,
                      .results = plan->request.results,
                      .limit_searches =
                          alloc_permanent(plan->request.solvers.count, sizeof(limit_search)),
                      .startup_stack_bytes = NAN};
    progress_start("", total_work(plan));
    for (size_t i = 0; i < plan->limit_count; i++)
        add_limit(&run.found, plan->limits[i]);
    FOR_EACH (solver, &plan->request.solvers)
        add_stress_solver(&run.found, &solver->info);
    run_save(run.results, &limits_format);
    run_save(run.results, &overflow_format);
    record_conditions(&run);
    measure_depths(&run);
    find_sides(&run);
    save_limits(&run);
    FOR_EACH (file, &plan->files)
        try_file(&run, file);
    FOR_EACH (family, &plan->families)
        try_growing_sizes(&run, *family);
    find_edges(&run);
    reconsider_sides(&run);
    save_verdicts(&run);
}
