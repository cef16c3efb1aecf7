/* Looking up solvers' twins, flags and labels. */
#include "bench/measure/solver_info.h"

const char *twin_name(const solver_info *solver) {
    static const struct {
        const char *recursive, *twin;
    } pairs[] = {
        {"recursive", "stack"}, {"recursive-textbook", "stack-textbook"}, {"relax", "relax-stack"}};
    for (size_t i = 0; i < COUNT_OF(pairs) && is_built_in(solver); i++)
        if (same_text(solver->name, pairs[i].recursive))
            return pairs[i].twin;
    return NULL;
}

const char *flags_of_build(const solver_info *solver, const char *name) {
    for (build_id build = BUILD_DEFAULT; build < BUILD_COUNT; build++)
        if (solver->build_flags[build] && same_text(build_name(build), name))
            return solver->build_flags[build];
    return "";
}

const solver_info *find_info(const solver_info_list *solvers, const char *label) {
    FOR_EACH (solver, solvers)
        if (same_text(solver->label, label))
            return solver;
    return NULL;
}

strings labels_in(const solver_info_list *solvers) {
    strings labels = {0};
    FOR_EACH (solver, solvers)
        strings_add(&labels, solver->label);
    return labels;
}

const char *unused_label(const char *name, const strings *taken) {
    const char *label = name;
    for (int copy = 2; strings_has(taken, label); copy++)
        label = intern_format("%s#%d", name, copy);
    return label;
}

void add_info(solver_info_list *solvers, solver_info solver) {
    strings taken = labels_in(solvers);
    solver.label = unused_label(solver.label, &taken);
    APPEND(solvers, solver);
}
