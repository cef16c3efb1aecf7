#include "bench/measure/solver.h"

#include "bench/measure/program/input.h"
#include "bench/measure/trial.h"
#include "bench/support/redact.h"
#include "bench/support/units.h"

#include <string.h>

bool find_built_in(const char *name, bench_solver *solver) {
    for (size_t index = 0; mb_solver_at(index); index++) {
        const mb_solver *about = mb_solver_at(index);
        if (strcmp(about->name, name) != 0)
            continue;
        *solver = (bench_solver){.label = intern(name),
                                 .name = intern(name),
                                 .own_name = intern(name),
                                 .flags = about->flags,
                                 .warms_up = true,
                                 .counts_steps = true,
                                 .shows_stack = true,
                                 .run = run_in_worker,
                                 .built_in = index};
        return true;
    }
    return false;
}

const char *twin_name(const bench_solver *solver) {
    static const struct {
        const char *recursive, *twin;
    } pairs[] = {
        {"recursive", "stack"}, {"recursive-textbook", "stack-textbook"}, {"relax", "relax-stack"}};
    for (size_t i = 0; i < COUNT_OF(pairs) && is_built_in(solver); i++)
        if (same_text(solver->name, pairs[i].recursive))
            return pairs[i].twin;
    return NULL;
}

const char *flags_of_build(const bench_solver *solver, const char *name) {
    for (build_id build = BUILD_DEFAULT; build < BUILD_COUNT; build++)
        if (solver->source.flags[build] && same_text(build_name(build), name))
            return solver->source.flags[build];
    return "";
}

const char *option_words(const char *option, const char *value) {
    return value ? intern_format(" --%s %s", option, shell_word_from_home(value)) : "";
}

const char *solver_words(const bench_solver *solver) {
    if (is_built_in(solver))
        return intern_format("--solver %s", shell_word(solver->name));
    return intern_format("--%s %s%s%s%s", solver->warms_up ? "plugin" : "program",
                         shell_word_from_home(solver->file),
                         option_words("name", solver->given_name),
                         option_words("cflags", solver->source.cflags),
                         solver->protocol_words ? solver->protocol_words : "");
}

const char *command_for(const bench_solver *solver, const char *words) {
    const char *command = intern_format("mazebench %s %s", words, solver_words(solver));
    if (solver->source.cc)
        return intern_format("CC=%s %s", shell_word_from_home(solver->source.cc), command);
    if (solver->source.cxx)
        return intern_format("CXX=%s %s", shell_word_from_home(solver->source.cxx), command);
    return command;
}

maze_size within_max_size(const bench_solver *solver, maze_size size) {
    return solver->max_size.rows ? cut_to(size, solver->max_size) : size;
}

bool takes_endpoints(const bench_solver *solver) {
    return !solver->input || (carries_start(solver->input) && carries_goal(solver->input));
}

const char *objection_to_maze(const bench_solver *solver, const mb_maze *maze) {
    if (!takes_size(solver, size_of(maze)))
        return intern_format("a maze of %ux%u is larger than --max-size %s", maze->rows, maze->cols,
                             show_size(solver->max_size.rows, solver->max_size.cols));
    return solver->input ? objection_of_form(solver->input, maze) : NULL;
}
