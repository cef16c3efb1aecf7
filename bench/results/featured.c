/* Chooses the few solvers and workloads that a sweep's answer, and so its claims, are about. */
#include "bench/results/sweep_index.h"

enum {
    MAX_FEATURED = 6
};

/* The three depth-first methods, and breadth-first search to compare them with. */
static const char *classic_solvers[] = {"stack", "recursive", "relax", "bfs"};

/* Chooses the baseline and the user's solvers first, and then the classic solvers. Other built-in
 * solvers are featured only if a classic solver is missing. */
static void choose_solvers(sweep_index *sweep) {
    strings wanted = {0};
    strings_add(&wanted, sweep->baseline->label);
    FOR_EACH (solver, &sweep->solvers)
        if (!is_built_in(*solver) || !same_text((*solver)->label, (*solver)->name))
            strings_find_or_add(&wanted, (*solver)->label);
    size_t classics = 0;
    FOR_EACH (solver, &sweep->solvers)
        if (strings_has(&STRINGS_IN(classic_solvers), (*solver)->label)) {
            strings_find_or_add(&wanted, (*solver)->label);
            classics++;
        }
    FOR_EACH (solver, &sweep->solvers)
        if (classics < COUNT_OF(classic_solvers))
            strings_find_or_add(&wanted, (*solver)->label);
    if (wanted.count > MAX_FEATURED)
        wanted.count = MAX_FEATURED;
    FOR_EACH (solver, &sweep->solvers)
        if (strings_has(&wanted, (*solver)->label))
            APPEND(&sweep->featured, *solver);
}

static size_t count_finished(const workload_results *size, const solver_refs *solvers) {
    size_t count = 0;
    FOR_EACH (solver, solvers)
        count += has_finished(result_at(size, (*solver)->label));
    return count;
}

const workload_results *most_finished_size(const family_results *maze, const solver_refs *solvers) {
    const workload_results *best = maze->sizes.items;
    size_t most = 1;
    FOR_EACH (size, &maze->sizes) {
        size_t finished = count_finished(size, solvers);
        if (finished >= most) {
            best = size;
            most = finished;
        }
    }
    return best;
}

static bool is_a_case(const sweep_index *sweep, const family_results *maze) {
    FOR_EACH (size, &sweep->cases)
        if ((*size)->maze == maze)
            return true;
    return false;
}

/* A turned family favours no order of directions, so it wins a tie. */
static bool is_better_case(const family_results *maze, const family_results *best) {
    if (maze->sizes.count != best->sizes.count)
        return maze->sizes.count > best->sizes.count;
    return maze->unturned && !best->unturned;
}

/* Adds a case from the maze of that kind that has the most sizes. MAZE_OTHER matches any kind. */
static void take_case(sweep_index *sweep, maze_kind kind) {
    const family_results *best = NULL;
    FOR_EACH (maze, &sweep->mazes) {
        bool is_of_kind = kind == MAZE_OTHER || maze->kind == kind;
        if (is_of_kind && !is_a_case(sweep, maze) && (!best || is_better_case(maze, best)))
            best = maze;
    }
    if (best && sweep->cases.count < MAX_CASES)
        APPEND(&sweep->cases, most_finished_size(best, &sweep->featured));
}

/* Moves the cases to the smallest size among them, so that the families can be compared with each
 * other. A corridor keeps its size, so that its search stays as deep as possible. */
static void even_out_sizes(sweep_index *sweep) {
    const workload_results *smallest = NULL;
    FOR_EACH (each, &sweep->cases) {
        const workload_results *size = *each;
        bool counts = size->maze->sizes.count > 1 && size->maze->kind != MAZE_CORRIDOR &&
                      count_finished(size, &sweep->featured) > 0;
        if (counts && (!smallest || size->rows * size->cols < smallest->rows * smallest->cols))
            smallest = size;
    }
    FOR_EACH (each, &sweep->cases) {
        const family_results *maze = (*each)->maze;
        const workload_results *even =
            smallest ? find_size(sweep, maze->name, smallest->rows, smallest->cols) : NULL;
        if (even && maze->kind != MAZE_CORRIDOR)
            *each = even;
    }
}

static void name_by_kind(sweep_index *sweep) {
    FOR_EACH (maze, &sweep->mazes) {
        size_t of_its_kind = 0;
        FOR_EACH (size, &sweep->cases)
            of_its_kind += (*size)->maze->kind == maze->kind;
        bool has_kind = maze->kind != MAZE_FILE && maze->kind != MAZE_OTHER;
        maze->stands_for_kind = has_kind && of_its_kind == 1 && is_a_case(sweep, maze);
    }
}

void choose_featured(sweep_index *sweep) {
    choose_solvers(sweep);
    for (size_t i = 0; i < MAX_CASES; i++)
        take_case(sweep, MAZE_FILE);
    take_case(sweep, MAZE_PERFECT);
    take_case(sweep, MAZE_CYCLIC);
    take_case(sweep, MAZE_CORRIDOR);
    for (size_t i = 0; i < MAX_CASES; i++)
        take_case(sweep, MAZE_OTHER);
    even_out_sizes(sweep);
    name_by_kind(sweep);
}

bool is_featured(const sweep_index *sweep, const char *solver) {
    FOR_EACH (each, &sweep->featured)
        if (same_text((*each)->label, solver))
            return true;
    return false;
}

bool is_in_answer(const sweep_index *sweep, const solver_result *result) {
    FOR_EACH (size, &sweep->cases)
        if (*size == result->size)
            return is_featured(sweep, result->solver->label);
    return false;
}
