/* The subjects of a sweep. */
#include "bench/runs/sweep/sweep.h"

#include <mazebench/generate.h>
#include <stdlib.h>
#include <string.h>

enum {
    LOOPS_SIDE = 64
};

/* Returns false if the plan has it already. */
static bool add_subject(sweep_plan *plan, subject added) {
    FOR_EACH (other, &plan->subjects)
        if (same_text(other->maze, added.maze) && other->size.rows == added.size.rows &&
            other->size.cols == added.size.cols)
            return false;
    /* It goes before any larger size of its family, so that sizes grow. */
    size_t before = plan->subjects.count;
    APPEND(&plan->subjects, added);
    subject *all = plan->subjects.items;
    size_t place = 0;
    while (place < before && !(same_text(all[place].maze, added.maze) &&
                               tiles_in(all[place].size) > tiles_in(added.size)))
        place++;
    memmove(&all[place + 1], &all[place], (before - place) * sizeof added);
    all[place] = added;
    return true;
}

bool plan_family(sweep_plan *plan, const char *family, const size_list *sizes, mb_error *error) {
    mb_family parsed;
    if (mb_family_parse(family, &parsed, error) != MB_OK)
        return false;
    for (size_t i = 0; i < sizes->count; i++)
        add_subject(plan, (subject){.maze = intern(parsed.name),
                                    .size = sizes->items[i],
                                    .seeded = parsed.seeded});
    return true;
}

bool plan_loops(sweep_plan *plan, const char *loops, mb_error *error) {
    const size_list one_size = {.items = {{.rows = LOOPS_SIDE, .cols = LOOPS_SIDE}}, .count = 1};
    FOR_EACH (solver, &plan->solvers)
        if (!takes_size(solver, one_size.items[0]))
            return REFUSE(error, "--loops has mazes of side %d, which is past --max-size",
                          LOOPS_SIDE);
    return plan_family(plan, intern_format("backtracker:loops=%s", loops), &one_size, error);
}

void plan_file(sweep_plan *plan, const char *path, mb_maze maze) {
    subject added = {.maze = file_label(path), .size = size_of(&maze), .file = maze};
    if (!add_subject(plan, added))
        mb_maze_free(&maze);
}

const size_record *earlier_size(const sweep_plan *plan, const subject *target) {
    if (!plan->earlier)
        return NULL;
    return find_size(&plan->earlier->sweep, target->maze, target->size.rows, target->size.cols);
}

void sweep_plan_free(sweep_plan *plan) {
    FOR_EACH (target, &plan->subjects)
        mb_maze_free(&target->file);
    free(plan->subjects.items);
}
