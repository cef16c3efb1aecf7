/* This file finds one run's results and mazes in another run. */
#include "bench/gate/gate.h"

/* Returns the name that a maze of the run `own` has in `other`. A file's path is recorded relative
 * to the folder in which its run was started, so one file can have two names. */
static const char *maze_name_in(const run_record *other, const run_record *own, const char *name) {
    const maze_file_list *ours = &own->environment.maze_files;
    const maze_file_list *theirs = &other->environment.maze_files;
    const char *hash = hash_of_file(ours, name);
    if (!hash || hash_of_file(theirs, name))
        return name;
    for (size_t i = place_of_name(&theirs->hashes, hash); i < theirs->all.count; i++) {
        const maze_file *file = &theirs->all.items[i];
        if (same_text(file->hash, hash) && !hash_of_file(ours, file->label))
            return file->label;
    }
    return name;
}

const solver_result *same_result(const run_record *own, const solver_result *result,
                                 const run_record *other) {
    const sweep_row *row = result->summary;
    const char *maze = maze_name_in(other, own, row->maze);
    return result_at(find_size(&other->sweep, maze, row->rows, row->cols), row->solver);
}

row_pairs finished_in_both(const solver_result *before, const solver_result *after) {
    row_pairs pairs = {0};
    FOR_EACH (maze_row, &before->runs) {
        const sweep_row *other = run_on_seed(after, (*maze_row)->seed);
        if (other && is_finished(other->status) && is_finished((*maze_row)->status))
            APPEND(&pairs, (row_pair){.before = *maze_row, .after = other});
    }
    return pairs;
}

/* Returns whether two runs of `stress` solved their mazes with the same build of the solver, such
 * as "default" or "O0". That build is the first in each result's list. A solver that does not
 * recurse has an empty list, and so no build that could differ. */
bool has_same_build(const limit_result *before, const limit_result *after) {
    if (before->builds.count == 0 || after->builds.count == 0)
        return true;
    const char *old_build = before->builds.items[0].build;
    const char *new_build = after->builds.items[0].build;
    return same_text(old_build, new_build);
}
