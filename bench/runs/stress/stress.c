/* The steps of a stress run, in their order. */
#include "bench/measure/limit/safe_side.h"
#include "bench/measure/worker/process.h"
#include "bench/runs/stress/steps.h"
#include "bench/support/jobs.h"

#include <sys/param.h>

enum {
    FILES_PER_GROUP = 16 /* An interrupted run keeps the rows of the groups that it finished. */
};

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

typedef struct {
    const stress_run *run;
    const users_maze *files;
    overflow_count *counts; /* for each file in turn, one for each solver */
} file_group;

static void try_solver_on_file(void *context, size_t index) {
    const file_group *group = context;
    const stress_index *found = &group->run->found;
    overflow_count *counted = &group->counts[index];
    *counted = (overflow_count){.solver = index % found->solvers.count,
                                .limit_count = found->limits.count,
                                .wants_depth = true};
    count_file(group->run, &group->files[index / found->solvers.count], counted);
}

/* Tries some files in parallel, and then saves their rows. */
static void try_file_group(stress_run *run, file_group *group, size_t file_count) {
    double most_bytes = 0;
    for (const users_maze *file = group->files; file < group->files + file_count; file++) {
        progress_announce(file->label);
        record_maze_file(&run->results->environment, file->label, &file->known.maze);
        most_bytes = fmax(most_bytes, bytes_for_a_solve(size_of(&file->known.maze)));
    }
    size_t job_count = file_count * run->found.solvers.count;
    run_in_parallel(try_solver_on_file, group, job_count, most_bytes);
    for (size_t job = 0; job < job_count; job++)
        record_count(run, &group->counts[job], &files_format);
    run_save(run->results, &files_format);
}

static void try_files(stress_run *run) {
    const users_mazes *files = &run->plan->files;
    file_group group = {.run = run,
                        .counts = alloc_permanent(FILES_PER_GROUP * run->found.solvers.count,
                                                  sizeof(overflow_count))};
    for (size_t first = 0; first < files->count; first += FILES_PER_GROUP) {
        group.files = &files->items[first];
        try_file_group(run, &group, MIN(FILES_PER_GROUP, files->count - first));
    }
    add_files_to_tried(&run->found);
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
    try_files(&run);
    FOR_EACH (family, &plan->families)
        try_growing_sizes(&run, *family);
    find_edges(&run);
    reconsider_sides(&run);
    save_verdicts(&run);
}
