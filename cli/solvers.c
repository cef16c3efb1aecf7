/* This file turns --solver, --plugin, --program and their related options into loaded solvers. */
#include "cli/solvers.h"

#include "bench/measure/plugin/plugin.h"
#include "bench/measure/verify.h"

#include <string.h>

/* One --plugin or --program, with the options that belong to it. */
typedef struct {
    const char *file; /* or a program's command */
    bool is_program;
    const char *name; /* may be NULL */
    strings cflags;
} own_solver;

typedef PERMANENT_ARRAY_OF(own_solver) own_solvers;

static void add_all(strings *to, const strings *from) {
    FOR_EACH (each, from)
        APPEND(to, *each);
}

/* Decides which plug-ins each --cflags applies to. Flags before the first plug-in apply to all.
 * Flags after the last plug-in also apply to all, unless an earlier plug-in is followed by flags of
 * its own. */
static void share_cflags(own_solvers *own, strings shared) {
    bool each_has_its_own = false;
    for (size_t i = 0; i + 1 < own->count; i++)
        each_has_its_own |= own->items[i].cflags.count > 0;
    if (own->count > 0 && !each_has_its_own) {
        add_all(&shared, &LAST_OF(own).cflags);
        LAST_OF(own).cflags.count = 0;
    }
    bool has_source = false;
    FOR_EACH (each, own) {
        if (!each->is_program && is_source_file(each->file)) {
            strings all = {0};
            add_all(&all, &shared);
            add_all(&all, &each->cflags);
            each->cflags = all;
            has_source = true;
        } else if (each->cflags.count > 0) {
            THROW("--cflags follows %s, which is built already", each->file);
        }
    }
    if (shared.count > 0 && !has_source)
        THROW("--cflags is for a --plugin that is a .c or .cpp file, and there is none");
}

static own_solvers parse_own_solvers(const arguments *args) {
    own_solvers own = {0};
    strings leading_cflags = {0};
    for (size_t i = 0; i < args->names.count; i++) {
        const char *option = args->names.items[i];
        const char *value = args->values.items[i];
        if (same_text(option, "plugin") || same_text(option, "program")) {
            APPEND(&own, (own_solver){.file = value, .is_program = same_text(option, "program")});
        } else if (same_text(option, "cflags")) {
            strings_add(own.count > 0 ? &LAST_OF(&own).cflags : &leading_cflags, value);
        } else if (same_text(option, "name")) {
            if (own.count == 0 || LAST_OF(&own).name)
                THROW("--name '%s' must follow the --plugin or --program that it names", value);
            LAST_OF(&own).name = value;
        }
    }
    if (own.count > MAX_SOLVERS)
        THROW("too many solvers: give at most %d", MAX_SOLVERS);
    share_cflags(&own, leading_cflags);
    return own;
}

static answer_form get_answer(const arguments *args) {
    const char *name = option_text(args, "answer");
    bool has_programs = option_text(args, "program");
    bool has_own = has_programs || option_text(args, "plugin") || option_text(args, "from");
    answer_form form = value_of(args, "answer").choice;
    if (form == ANSWER_TILES && !has_programs)
        THROW("--answer tiles needs a --program; a plug-in has mb_path_from_points");
    if (name && !has_own)
        THROW("--answer says what a --plugin returns, and there is none");
    if (option_text(args, "shortest") && !has_own)
        THROW("--shortest is about a --program or a --plugin, and there is none");
    if (option_text(args, "shortest") && !is_path(form) && !is_length(form))
        THROW("--shortest needs a length, and --answer %s gives none", name);
    return form;
}

/* Records what kind of answer the solver must give. A plug-in that is measured beside a
 * --program may be there only as a rival, so its own flags say whether its path must be the
 * shortest. `check` holds every solver to --shortest, because a pass vouches for each of them. */
static void set_expectations(const arguments *args, build_purpose purpose, answer_form form,
                             bench_solver *solver) {
    bool is_rival =
        purpose != FOR_CHECKING && !is_program(&solver->info) && option_text(args, "program");
    bool must_be_shortest = option_text(args, "shortest") && !is_rival;
    if (solver->returns_number && is_path(form)) { /* A wrapper without MB_PATH gives no moves. */
        if (must_be_shortest)
            THROW("--shortest needs a length; if %s returns one, add --answer length",
                  solver->info.command.file);
        form = ANSWER_YES_NO;
    }
    text_buffer words = {0};
    text_add(&words, "%s",
             solver->info.command.protocol_words ? solver->info.command.protocol_words : "");
    if (must_be_shortest) {
        solver->info.flags |= MB_SHORTEST;
        text_add(&words, " --shortest");
    }
    bool converts_tiles_itself = form == ANSWER_TILES && !is_program(&solver->info);
    solver->info.answer = converts_tiles_itself ? ANSWER_MOVES : form;
    if (solver->info.answer != ANSWER_MOVES)
        text_add(&words, " --answer %s", answer_form_name(form));
    text_add(&words, "%s", option_words("max-size", option_text(args, "max-size")));
    solver->info.command.protocol_words = text_finish(&words);
    solver->info.unverified = form == ANSWER_NONE;
    solver->info.unchecked = extent_of_checking(solver);
}

static solver_list load_own_solvers(const arguments *args, build_purpose purpose) {
    own_solvers own = parse_own_solvers(args);
    answer_form form = get_answer(args);
    check_program_options(args);
    build_purpose builds = option_text(args, "no-sanitizers") ? FOR_SOLVING : purpose;
    solver_list loaded = {0};
    FOR_EACH (each, &own) {
        const char *cflags = each->cflags.count > 0 ? strings_join(&each->cflags, " ") : NULL;
        bench_solver solver = each->is_program ? get_program(args, each->file, form)
                                               : load_plugin(each->file, cflags, builds);
        if (purpose != FOR_CHECKING)
            check_loaded(&solver);
        set_expectations(args, purpose, form, &solver);
        solver.info.command.given_name = each->name;
        APPEND(&loaded, solver);
    }
    return loaded;
}

solver_list get_solvers(const arguments *args, build_purpose purpose, const run_record *earlier) {
    refuse_hidden_values(args);
    solver_list own = load_own_solvers(args, purpose);
    label_own_solvers(&own, earlier);
    strings names = solver_names_to_run(args, &own, earlier);
    solver_list solvers = resolve_solver_names(&names, &own);
    maze_size most = value_of(args, "max-size").size;
    if (option_text(args, "square"))
        most = clamp_size(most, (maze_size){.rows = most.cols, .cols = most.rows});
    FOR_EACH (solver, &solvers)
        solver->max_size = most;
    return solvers;
}

solve_limits get_solve_limits(const arguments *args) {
    return (solve_limits){.stack_bytes = value_of(args, "stack").whole,
                          .memory_bytes = value_of(args, "memory").whole,
                          .timeout_ns = value_of(args, "timeout").nanoseconds,
                          .steps = value_of(args, "step-limit").whole};
}
