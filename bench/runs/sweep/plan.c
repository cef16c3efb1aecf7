/* Builds the list of a sweep's workloads. */
#include "bench/runs/sweep/sweep.h"

#include <mazebench/generate.h>
#include <string.h>

static void add_workload(sweep_plan *plan, workload added) {
    FOR_EACH (other, &plan->workloads)
        if (same_text(other->maze, added.maze) && same_size(other->size, added.size))
            return;
    /* The new workload goes before any larger size of its family, so that sizes grow. */
    size_t before = plan->workloads.count;
    APPEND(&plan->workloads, added);
    workload *all = plan->workloads.items;
    size_t place = 0;
    while (place < before && !(same_text(all[place].maze, added.maze) &&
                               tiles_in(all[place].size) > tiles_in(added.size)))
        place++;
    memmove(&all[place + 1], &all[place], (before - place) * sizeof added);
    all[place] = added;
}

void plan_family(sweep_plan *plan, const char *family, const size_list *sizes) {
    mb_family parsed = family_named(family);
    FOR_EACH (size, sizes)
        add_workload(
            plan, (workload){.maze = intern(parsed.name), .size = *size, .seeded = parsed.seeded});
}

void plan_loops(sweep_plan *plan, const char *loops) {
    const size_list one_size = {.items = {{.rows = LOOPS_SIDE, .cols = LOOPS_SIDE}}, .count = 1};
    FOR_EACH (solver, &plan->request.solvers)
        if (!takes_size(solver, one_size.items[0]))
            THROW("--loops uses mazes of side %d, which is larger than --max-size", LOOPS_SIDE);
    if (plan->rules.min_size > LOOPS_SIDE)
        THROW("--loops uses mazes of side %d, which is smaller than --min-size", LOOPS_SIDE);
    plan_family(plan, intern_format("backtracker:loops=%s", loops), &one_size);
}

void plan_file(sweep_plan *plan, const users_maze *file) {
    APPEND(
        &plan->workloads,
        (workload){.maze = file->label, .size = size_of(&file->known.maze), .file = &file->known});
}

const workload_results *earlier_size(const sweep_plan *plan, const workload *target) {
    if (!plan->request.earlier)
        return NULL;
    return find_size(&plan->request.earlier->sweep, target->maze, target->size.rows,
                     target->size.cols);
}
