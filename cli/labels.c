/* This file gives each of the user's solvers a unique label, and resolves --solver names. */
#include "cli/solvers.h"

#include "bench/measure/plugin/plugin.h"
#include "bench/results/redaction.h"

#include <mazebench/solve.h>
#include <stdio.h>
#include <string.h>

static void set_label(bench_solver *solver, const char *label) {
    solver->info.name = label;
    solver->info.label = label;
}

static void take_given_name(solver_list *own, bench_solver *solver) {
    const char *name = solver->info.command.given_name;
    if (!is_solver_name(name))
        THROW("--name '%s': give a letter, then up to 31 letters, digits, '-' or '_'", name);
    if (mb_solver_find(name))
        THROW("--name '%s': that is the name of a built-in solver", name);
    if (find_solver(own, name))
        THROW("--name '%s' is given twice, and a label must mean one file", name);
    set_label(solver, name);
}

/* Returns whether mazebench could have made this label. A run's folder may come from anyone, so its
 * labels are checked before use. */
static bool is_label(const char *text) {
    const char *name = text_before(text, "#");
    const char *number = text + strlen(name);
    return is_solver_name(name) && !mb_solver_find(name) &&
           number[strspn(number, "#0123456789")] == '\0';
}

typedef enum {
    BY_FILE_AND_FLAGS,
    BY_FILE,
    BY_CONTENTS
} match_rule;

static bool matches(const solver_info *recorded, const bench_solver *solver, match_rule by) {
    if (by == BY_CONTENTS)
        return solver->info.hash && same_text(recorded->hash, solver->info.hash);
    const solver_info redacted = redacted_solver(&solver->info);
    if (by == BY_FILE)
        return same_text(recorded->command.file, redacted.command.file);
    /* A program's file is its command, which has_same_command_or_cflags compares. */
    return (is_program(&solver->info) ||
            same_text(recorded->command.file, redacted.command.file)) &&
           has_same_command_or_cflags(recorded, &redacted);
}

static void take_recorded_name(solver_list *own, bench_solver *solver,
                               const solver_info_list *earlier, match_rule by) {
    FOR_EACH (recorded, earlier) {
        const char *name = recorded->name;
        if (solver->info.label || !matches(recorded, solver, by) || !is_label(name) ||
            find_solver(own, name))
            continue;
        set_label(solver, name);
        if (!same_text(name, solver->own_name) && is_solver_name(name))
            solver->info.command.given_name = name;
    }
}

static void take_own_name(solver_list *own, bench_solver *solver) {
    if (!solver->load_error && mb_solver_find(solver->own_name))
        THROW(
            "--plugin %s: its name, %s, is that of a built-in solver; give it another with --name",
            solver->info.command.file, solver->own_name);
    set_label(solver, label_not_in(solver->own_name, own, own));
}

static void note_change(const solver_info *recorded, const bench_solver *solver) {
    if (!recorded || !recorded->hash || !solver->info.hash)
        return;
    const solver_info redacted = redacted_solver(&solver->info);
    if (!same_text(recorded->hash, solver->info.hash))
        fprintf(stderr, "mazebench: %s is now %s, which is not the code that the earlier run had\n",
                solver->info.label, solver->info.command.file);
    else if (!has_same_command_or_cflags(recorded, &redacted))
        fprintf(stderr, "mazebench: %s had other --cflags in the earlier run\n",
                solver->info.label);
}

/* If the earlier run recorded no files, two plug-ins with the same name cannot be told from one
 * plug-in that was named twice. */
static void note_missing_plugins(const solver_list *own, size_t plugins_without_files) {
    if (own->count > 0 && own->count < plugins_without_files)
        fprintf(stderr,
                "mazebench: warning: the earlier run had %zu plug-ins, and this one has %zu. If "
                "two of them shared a name, one file is now measured as both\n",
                plugins_without_files, own->count);
}

void label_own_solvers(solver_list *own, const run_record *earlier) {
    const run_environment recorded = earlier ? earlier->environment : (run_environment){0};
    FOR_EACH (solver, own) {
        solver->own_name = solver->info.name;
        solver->info.label = NULL;
    }
    FOR_EACH (solver, own)
        if (solver->info.command.given_name)
            take_given_name(own, solver);
    static const match_rule strictest_first[] = {BY_FILE_AND_FLAGS, BY_FILE, BY_CONTENTS};
    for (size_t i = 0; i < COUNT_OF(strictest_first); i++)
        FOR_EACH (solver, own)
            take_recorded_name(own, solver, &recorded.solvers, strictest_first[i]);
    FOR_EACH (solver, own) {
        if (!solver->info.label)
            take_own_name(own, solver);
        const solver_info *before = find_info(&recorded.solvers, solver->info.label);
        if (before && before->command.has_input_filter && !solver->info.command.has_input_filter)
            THROW("%s had an --input-filter, and a folder never supplies a command; give it again",
                  solver->info.label);
        note_change(before, solver);
    }
    note_missing_plugins(own, recorded.plugins_without_files);
}

static _Noreturn void refuse_name(const char *name, const solver_list *own) {
    text_buffer known = {0};
    FOR_EACH (solver, own)
        text_add(&known, "%s, ", solver->info.label);
    for (size_t i = 0; mb_solver_at(i); i++)
        text_add(&known, "%s, ", mb_solver_at(i)->name);
    THROW("--solver '%s': choose from %sor load it with --plugin or --program", name,
          text_finish(&known));
}

static const bench_solver *find_own(const char *name, const solver_list *own,
                                    const solver_list *solvers) {
    const bench_solver *labelled = find_solver(own, name);
    if (!labelled || !find_solver(solvers, name))
        return labelled;
    FOR_EACH (candidate, own)
        if (same_text(candidate->own_name, name) && !candidate->info.command.given_name &&
            !find_solver(solvers, candidate->info.label))
            return candidate;
    return labelled;
}

static void add_by_name(const char *name, const solver_list *own, solver_list *solvers) {
    const bench_solver *found = find_own(name, own, solvers);
    bench_solver solver;
    if (found)
        solver = *found;
    else if (!find_built_in(name, &solver))
        refuse_name(name, own);
    /* A solver that is named twice needs a second label, which no other file may have. */
    if (find_solver(solvers, solver.info.label)) {
        const char *given_name = solver.info.command.given_name;
        solver.info.label = label_not_in(given_name ? given_name : solver.own_name, solvers, own);
    }
    add_solver(solvers, &solver);
}

strings solver_names_to_run(const arguments *args, const solver_list *own,
                            const run_record *earlier) {
    strings names = option_list(args, "solver", true);
    if (!earlier || !option_text(args, "allow-missing"))
        return names;
    strings available = {0};
    FOR_EACH (name, &names)
        if (mb_solver_find(*name) || find_solver(own, *name) || !solver_in(earlier, *name))
            strings_add(&available, *name);
    return available.count + own->count > 0 ? available : names;
}

solver_list resolve_solver_names(const strings *names, const solver_list *own) {
    solver_list solvers = {0};
    FOR_EACH (name, names)
        add_by_name(*name, own, &solvers);
    FOR_EACH (solver, own)
        if (!find_solver(&solvers, solver->info.label))
            add_solver(&solvers, solver);
    return solvers;
}

void refuse_hidden_values(const arguments *args) {
    for (size_t i = 0; i < args->names.count; i++)
        if (has_hidden_value(args->values.items[i]))
            THROW("--%s: " HIDDEN " stands for a secret that was not recorded; put the value "
                  "in its place",
                  args->names.items[i]);
}
