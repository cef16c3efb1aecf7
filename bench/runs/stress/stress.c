#include "bench/measure/limit/safe_side.h"
#include "bench/measure/worker/process.h"
#include "bench/runs/stress/steps.h"

#include <stdlib.h>

static bool record_conditions(stress_run *run, mb_error *error) {
    run_facts *facts = &run->results->environment.facts;
    facts->user_stack_bytes = (double)user_stack_limit();
    if (run->plan->rules.required_side)
        facts->required_side = run->plan->rules.required_side;
    if (run->plan->limits[0].unit == UNIT_CALLS)
        return true;
    allowance measured;
    if (!measure_allowance(&measured, error))
        return false;
    run->allowance_bytes = measured.bytes;
    facts->program_starts = PROGRAM_STARTS;
    facts->least_start_bytes = measured.least_start_bytes;
    facts->most_start_bytes = measured.most_start_bytes;
    facts->printing_bytes = measured.printing_bytes;
    return true;
}

static bool try_file(stress_run *run, const stress_file *file, mb_error *error) {
    progress_announce(&run->bar, file->label);
    record_maze_file(&run->results->environment, file->label, &file->known.maze);
    for (size_t solver = 0; solver < run->found.solvers.count; solver++) {
        overflow_count counted = {
            .solver = solver, .limit_count = run->found.limits.count, .wants_depth = true};
        if (!count_file(run, file, &counted, error))
            return false;
        record_count(run, &counted, &files_format);
    }
    return run_save(run->results, &files_format, error);
}

static bool save_verdicts(stress_run *run, mb_error *error) {
    FOR_EACH (solver, &run->found.solvers) {
        FOR_EACH (cell, &solver->cells) {
            confirm_safety(solver, cell);
            table_add(run_table(run->results, &safety_format), &cell->safety);
        }
    }
    return run_save(run->results, &safety_format, error);
}

static double total_work(const stress_plan *plan) {
    double work = probing_work(plan) + edge_work(plan);
    FOR_EACH (family, &plan->families)
        work += ladder_work(plan, *family);
    return work;
}

bool run_stress(const void *untyped_plan, run_record *results, mb_error *error) {
    const stress_plan *plan = untyped_plan;
    stress_run run = {.plan = plan,
                      .results = results,
                      .probers = zeroed(plan->solvers.count, sizeof(prober)),
                      .allowance_bytes = NAN,
                      .bar = progress_start(total_work(plan))};
    for (size_t i = 0; i < plan->limit_count; i++)
        add_limit(&run.found, plan->limits[i]);
    FOR_EACH (solver, &plan->solvers)
        add_stress_solver(&run.found, solver);
    bool ok = run_save(results, &limits_format, error) &&
              run_save(results, &overflow_format, error) && record_conditions(&run, error) &&
              probe_solvers(&run, error);
    FOR_EACH (file, &plan->files)
        ok = ok && try_file(&run, file, error);
    FOR_EACH (family, &plan->families)
        ok = ok && climb_ladder(&run, *family, error);
    ok = ok && find_edges(&run, error) && save_verdicts(&run, error);
    progress_clear(&run.bar);
    stress_index_free(&run.found);
    free(run.probers);
    return ok;
}
