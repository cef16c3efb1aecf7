/* This file finds the differences in machine, build and settings between two runs. */
#include "bench/gate/gate.h"

#include "bench/results/redaction.h"
#include "bench/support/units.h"

#include <string.h>

/* A fact_pair holds one fact from both runs. If either run lacks the fact, or gives it as
 * "unknown", the runs do not differ in it. */
typedef struct {
    const char *name, *was, *is;
} fact_pair;

#define FACT(field)                                                                                \
    { #field, before->environment.facts.field, after->environment.facts.field }

static bool is_known(const char *fact) {
    return fact && *fact && !same_text(fact, "unknown");
}

static const char *first_difference(const fact_pair *facts, size_t count) {
    for (const fact_pair *fact = facts; fact < facts + count; fact++)
        if (is_known(fact->was) && is_known(fact->is) && !same_text(fact->was, fact->is))
            return intern_format("the machine or build differs: %s was '%s', is '%s'", fact->name,
                                 fact->was, fact->is);
    return NULL;
}

const char *difference_in_processor(const run_record *before, const run_record *after) {
    const fact_pair facts[] = {FACT(architecture),
                               FACT(cpu),
                               FACT(cpu_id),
                               {"caches",
                                show_caches(&before->environment.caches, show_byte_option),
                                show_caches(&after->environment.caches, show_byte_option)}};
    return first_difference(facts, COUNT_OF(facts));
}

static solver_info solver_or_none(const run_record *record, const char *label) {
    return solver_in(record, label) ? *solver_in(record, label) : (solver_info){0};
}

/* Returns the flags that mazebench chose for a plug-in, without the user's flags that follow
 * them. */
static const char *our_flags(const solver_info *solver) {
    const char *all = solver->build_flags[BUILD_DEFAULT];
    if (!all || !solver->command.cflags || strlen(all) <= strlen(solver->command.cflags))
        return all;
    size_t length = strlen(all) - strlen(solver->command.cflags) - strlen(" ");
    return same_text(all + length + 1, solver->command.cflags)
               ? intern_format("%.*s", (int)length, all)
               : all;
}

/* A plug-in that was given as source has a compiler and flags of its own. */
static const char *difference_in_toolchain(const run_record *before, const run_record *after,
                                           const char *solver) {
    solver_info was = solver_or_none(before, solver);
    solver_info is = solver_or_none(after, solver);
    const fact_pair facts[] = {
        FACT(architecture),
        FACT(compiler),
        FACT(flags),
        {"compiler", was.compiler, is.compiler},
        {intern_format("the flags of %s", solver), our_flags(&was), our_flags(&is)}};
    return first_difference(facts, COUNT_OF(facts));
}

static const char *difference_in_cflags(const run_record *before, const run_record *after,
                                        const char *solver) {
    solver_info was = solver_or_none(before, solver);
    solver_info is = solver_or_none(after, solver);
    if (!was.compiler || !is.compiler || has_same_command_or_cflags(&was, &is))
        return NULL;
    if (same_text(was.command.cflags, is.command.cflags))
        return intern_format("the flags of %s differ in a hidden value: '%s'", solver,
                             is.command.cflags);
    return intern_format("the flags of %s differ: --cflags was '%s', is '%s'", solver,
                         was.command.cflags ? was.command.cflags : "",
                         is.command.cflags ? is.command.cflags : "");
}

const char *difference_for_times(const run_record *before, const run_record *after,
                                 const char *solver) {
    const char *found = difference_in_processor(before, after);
    found = found ? found : difference_in_toolchain(before, after, solver);
    return found ? found : difference_in_cflags(before, after, solver);
}

const char *difference_in_machine(const run_record *before, const run_record *after,
                                  const char *solver) {
    const callgrind_facts *was = &before->environment.callgrind;
    const callgrind_facts *is = &after->environment.callgrind;
    const fact_pair facts[] = {FACT(libc),
                               {"l1_cache", was->l1_cache, is->l1_cache},
                               {"ll_cache", was->ll_cache, is->ll_cache}};
    const char *found = difference_in_toolchain(before, after, solver);
    return found ? found : first_difference(facts, COUNT_OF(facts));
}

const char *difference_for_counts(const run_record *before, const run_record *after,
                                  const char *solver) {
    const char *found = difference_in_cflags(before, after, solver);
    return found ? found : difference_in_machine(before, after, solver);
}

const char *users_change(const run_record *before, const run_record *after, const char *solver) {
    const char *found = difference_in_cflags(before, after, solver);
    if (found)
        return found;
    solver_info was = solver_or_none(before, solver);
    solver_info is = solver_or_none(after, solver);
    if (was.compiler && is.compiler &&
        (!same_text(was.command.cc, is.command.cc) ||
         !same_text(was.command.cxx, is.command.cxx)) &&
        !same_text(was.compiler, is.compiler))
        return intern_format("$CC or $CXX chose another compiler for %s", solver);
    /* A library that came ready-built had to be built again for another kind of machine. */
    bool may_be_rebuilt = !is.compiler && difference_in_machine(before, after, solver);
    if (was.hash && is.hash && !same_text(was.hash, is.hash) && !may_be_rebuilt)
        return intern_format("the code of %s has changed", solver);
    return NULL;
}

const char *difference_in_code(const run_record *before, const run_record *after,
                               const char *solver) {
    const char *found = users_change(before, after, solver);
    found = found ? found : difference_in_machine(before, after, solver);
    if (found)
        return found;
    solver_info was = solver_or_none(before, solver);
    solver_info is = solver_or_none(after, solver);
    if (is_program(&is))
        return "it is a whole program, whose code is not recorded and whose limit can move";
    bool is_own = !is_built_in(&was) || !is_built_in(&is);
    const char *built_in = before->environment.facts.solver_source;
    bool is_same = is_known(built_in) &&
                   same_text(built_in, after->environment.facts.solver_source) &&
                   (!is_own || (was.hash && same_text(was.hash, is.hash)));
    return is_same ? NULL : "the source differs, or is not recorded";
}

static const char *order_of(const run_record *record) {
    const char *order = option_text(&record->environment.settings, "order");
    return order ? order : "not given";
}

static const char *show_cores(const run_record *record) {
    double cores = record->environment.facts.cores;
    return isnan(cores) ? "" : show_count(cores);
}

/* An older release recorded --cflags as they were typed, without expanding shell variables. */
static void note_unexpanded_flags(const run_record *older, const run_record *newer,
                                  strings *found) {
    FOR_EACH (was, &older->environment.solvers) {
        const solver_info *is = solver_in(newer, was->label);
        if (is && is->command.typed_fingerprint && !was->command.typed_fingerprint &&
            was->command.cflags && !same_text(was->command.cflags, is->command.cflags) &&
            strchr(was->command.cflags, '$') && has_same_command_or_cflags(was, is))
            strings_add(found,
                        intern_format("%s does not record what the variables in --cflags '%s' held",
                                      older->folder, was->command.cflags));
    }
}

strings lesser_differences(const run_record *before, const run_record *after,
                           const metric *figure) {
    strings found = {0};
    if (!same_text(order_of(before), order_of(after)))
        strings_add(&found,
                    intern_format("--order was %s, and is %s", order_of(before), order_of(after)));
    FOR_EACH (file, &before->environment.maze_files.all)
        if (holds_other_maze(&after->environment.maze_files, file))
            strings_add(&found, intern_format("the maze in %s has changed", file->label));
    note_unexpanded_flags(before, after, &found);
    note_unexpanded_flags(after, before, &found);
    bool are_times = figure == metric_find("time_ns");
    const char *processor = difference_in_processor(before, after);
    if (!are_times && processor && has_callgrind_counts(&before->environment) &&
        has_callgrind_counts(&after->environment))
        strings_add(&found, intern_format("counts can move with the processor, and %s", processor));
    const fact_pair facts[] = {
        {"cores", show_cores(before), show_cores(after)}, FACT(kernel), FACT(huge_pages)};
    for (size_t i = 0; are_times && i < COUNT_OF(facts); i++)
        if (first_difference(&facts[i], 1))
            strings_add(&found, first_difference(&facts[i], 1));
    return found;
}
