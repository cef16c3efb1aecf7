#include "bench/measure/solver.h"

#include "bench/measure/worker/worker_trial.h"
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

static const char *option_words(const char *option, const char *value) {
    return value ? intern_format(" --%s %s", option, shell_word(value)) : "";
}

const char *solver_words(const bench_solver *solver) {
    if (is_built_in(solver))
        return intern_format("--solver %s", shell_word(solver->name));
    if (solver->protocol_words)
        return intern_format("--program %s%s%s", shell_word(solver->file),
                             option_words("name", solver->given_name), solver->protocol_words);
    return intern_format(
        "--plugin %s%s%s%s", shell_word(solver->file), option_words("name", solver->given_name),
        option_words("cflags", solver->source.cflags), solver->unverified ? " --answer none" : "");
}

const char *solver_prefix(const bench_solver *solver) {
    if (solver->source.cc)
        return intern_format("CC=%s ", shell_word(solver->source.cc));
    if (solver->source.cxx)
        return intern_format("CXX=%s ", shell_word(solver->source.cxx));
    return "";
}
