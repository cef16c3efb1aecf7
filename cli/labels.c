#include "cli/solvers.h"

#include "bench/measure/plugin/plugin.h"
#include "bench/results/redaction.h"

#include <mazebench/solve.h>
#include <stdio.h>
#include <string.h>

static void set_label(bench_solver *solver, const char *label) {
    solver->name = label;
    solver->label = label;
}

static void take_given_name(lineup *own, bench_solver *solver) {
    const char *name = solver->given_name;
    if (!is_solver_name(name))
        GIVE_UP("--name '%s': give a letter, then up to 31 letters, digits, '-' or '_'", name);
    if (mb_solver_find(name))
        GIVE_UP("--name '%s': that is the name of a built-in solver", name);
    if (find_label(own, name))
        GIVE_UP("--name '%s' is given twice, and a label must mean one file", name);
    set_label(solver, name);
}

/* A name that we could have given; a folder may come from anyone. */
static bool is_label(const char *text) {
    const char *name = text_before(text, "#");
    const char *number = text + strlen(name);
    return is_solver_name(name) && !mb_solver_find(name) &&
           number[strspn(number, "#0123456789")] == '\0';
}

typedef enum {
    BY_FILE_AND_FLAGS,
    BY_FILE,
    BY_CONTENTS,
    MATCH_COUNT
} match;

static bool matches(const bench_solver *recorded, const bench_solver *solver, match by) {
    if (by == BY_CONTENTS)
        return solver->hash && same_text(recorded->hash, solver->hash);
    const bench_solver shown = redacted_solver(solver);
    if (by == BY_FILE)
        return same_text(recorded->file, shown.file);
    /* A program's file is its command, which has_same_words compares. */
    return (!solver->warms_up || same_text(recorded->file, shown.file)) &&
           has_same_words(recorded, &shown);
}

static void take_recorded_name(lineup *own, bench_solver *solver, const lineup *earlier, match by) {
    FOR_EACH (recorded, earlier) {
        const char *name = recorded->name;
        if (solver->label || !matches(recorded, solver, by) || !is_label(name) ||
            find_label(own, name))
            continue;
        set_label(solver, name);
        if (!same_text(name, solver->own_name) && is_solver_name(name))
            solver->given_name = name;
    }
}

static void take_own_name(lineup *own, bench_solver *solver) {
    if (!solver->flaw && mb_solver_find(solver->own_name))
        GIVE_UP(
            "--plugin %s: its name, %s, is that of a built-in solver; give it another with --name",
            solver->file, solver->own_name);
    set_label(solver, unused_label(solver->own_name, own, own));
}

static void note_change(const bench_solver *recorded, const bench_solver *solver) {
    if (!recorded || !recorded->hash || !solver->hash)
        return;
    const bench_solver shown = redacted_solver(solver);
    if (!same_text(recorded->hash, solver->hash))
        fprintf(stderr, "mazebench: %s is now %s, which is not the code that the earlier run had\n",
                solver->label, solver->file);
    else if (!has_same_words(recorded, &shown))
        fprintf(stderr, "mazebench: %s had other --cflags in the earlier run\n", solver->label);
}

/* Where no files were recorded, two plug-ins of one name read as one that was named twice. */
static void note_missing_plugins(const lineup *own, size_t plugins_without_files) {
    if (own->count > 0 && own->count < plugins_without_files)
        fprintf(stderr,
                "mazebench: warning: the earlier run had %zu plug-ins, and this one has %zu. If "
                "two of them shared a name, one file is now measured as both\n",
                plugins_without_files, own->count);
}

void label_own_solvers(lineup *own, const run_record *earlier) {
    const run_environment recorded = earlier ? earlier->environment : (run_environment){0};
    FOR_EACH (solver, own) {
        solver->own_name = solver->name;
        solver->label = NULL;
    }
    FOR_EACH (solver, own)
        if (solver->given_name)
            take_given_name(own, solver);
    for (match by = BY_FILE_AND_FLAGS; by < MATCH_COUNT; by++)
        FOR_EACH (solver, own)
            take_recorded_name(own, solver, &recorded.solvers, by);
    FOR_EACH (solver, own) {
        if (!solver->label)
            take_own_name(own, solver);
        const bench_solver *before = find_label(&recorded.solvers, solver->label);
        if (before && before->has_input_filter && !solver->has_input_filter)
            GIVE_UP(
                "%s had an --input-filter, and a folder never supplies a command; give it again",
                solver->label);
        note_change(before, solver);
    }
    note_missing_plugins(own, recorded.plugins_without_files);
}

static _Noreturn void refuse_name(const char *name, const lineup *own) {
    text_buffer known = {0};
    FOR_EACH (solver, own)
        text_add(&known, "%s, ", solver->label);
    for (size_t i = 0; mb_solver_at(i); i++)
        text_add(&known, "%s, ", mb_solver_at(i)->name);
    GIVE_UP("--solver '%s': choose from %sor load it with --plugin or --program", name,
            text_finish(&known));
}

static const bench_solver *find_own(const char *name, const lineup *own, const lineup *solvers) {
    const bench_solver *labelled = find_label(own, name);
    if (!labelled || !find_label(solvers, name))
        return labelled;
    FOR_EACH (namesake, own)
        if (same_text(namesake->own_name, name) && !namesake->given_name &&
            !find_label(solvers, namesake->label))
            return namesake;
    return labelled;
}

static void add_by_name(const char *name, const lineup *own, lineup *solvers) {
    const bench_solver *found = find_own(name, own, solvers);
    bench_solver solver;
    if (found)
        solver = *found;
    else if (!find_built_in(name, &solver))
        refuse_name(name, own);
    if (find_label(solvers, solver.label)) /* a repeat must not take the label of another file */
        solver.label =
            unused_label(solver.given_name ? solver.given_name : solver.own_name, solvers, own);
    lineup_add(solvers, &solver);
}

strings names_to_line_up(const arguments *args, const lineup *own, const run_record *earlier) {
    strings names = option_list(args, "solver", true);
    if (!earlier || !option_text(args, "allow-missing"))
        return names;
    strings at_hand = {0};
    FOR_EACH (name, &names)
        if (mb_solver_find(*name) || find_label(own, *name) || !solver_in(earlier, *name))
            strings_add(&at_hand, *name);
    return at_hand.count + own->count > 0 ? at_hand : names;
}

lineup line_up(const strings *names, const lineup *own) {
    lineup solvers = {0};
    FOR_EACH (name, names)
        add_by_name(*name, own, &solvers);
    FOR_EACH (solver, own)
        if (!find_label(&solvers, solver->label))
            lineup_add(&solvers, solver);
    return solvers;
}

void refuse_hidden_values(const arguments *args) {
    for (size_t i = 0; i < args->names.count; i++)
        if (has_hidden_value(args->values.items[i]))
            GIVE_UP("--%s: " HIDDEN " stands for a secret that was not recorded; put the value "
                    "in its place",
                    args->names.items[i]);
}
