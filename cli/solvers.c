#include "cli/solvers.h"

#include "bench/measure/plugin/plugin.h"
#include "bench/measure/verify.h"

#include <string.h>

/* One --plugin or --program, with the options that belong to it. */
typedef struct {
    plugin_request plugin;
    const char *command; /* of a program; NULL for a plug-in */
    const char *name;
} own_solver;

typedef struct {
    own_solver items[MAX_SOLVERS];
    size_t count;
} own_solvers;

static const char *joined_flags(const char *first, const char *second) {
    if (first && second)
        return intern_format("%s %s", first, second);
    return first ? first : second;
}

/* Flags before the first plug-in are for all. So are those after the last, unless an earlier
 * plug-in is followed by flags of its own. */
static bool share_cflags(own_solvers *own, const char *leading, mb_error *error) {
    bool each_has_its_own = false;
    for (size_t i = 0; i + 1 < own->count; i++)
        each_has_its_own |= own->items[i].plugin.cflags != NULL;
    const char *shared = leading;
    if (own->count > 0 && !each_has_its_own) {
        plugin_request *last = &own->items[own->count - 1].plugin;
        shared = joined_flags(leading, last->cflags);
        last->cflags = NULL;
    }
    bool has_source = false;
    for (size_t i = 0; i < own->count; i++) {
        plugin_request *plugin = &own->items[i].plugin;
        if (!own->items[i].command && is_source_file(plugin->file)) {
            has_source = true;
            plugin->cflags = joined_flags(shared, plugin->cflags);
        } else if (plugin->cflags) {
            return REFUSE(error, "--cflags follows %s, which is built already", plugin->file);
        }
    }
    return has_source || !shared ||
           REFUSE(error, "--cflags is for a --plugin that is a .c or .cpp file, and there is none");
}

static bool starts_own_solver(const char *option) {
    return same_text(option, "plugin") || same_text(option, "program");
}

/* The --cflags from one option on, up to the next solver; NULL if there are none. */
static const char *cflags_from(const arguments *args, size_t first) {
    strings flags = {0};
    for (size_t i = first; i < args->names.count && !starts_own_solver(args->names.items[i]); i++)
        if (same_text(args->names.items[i], "cflags"))
            strings_add(&flags, args->values.items[i]);
    return flags.count > 0 ? take_joined(&flags, " ") : NULL;
}

static bool parse_own_solvers(const arguments *args, own_solvers *own, mb_error *error) {
    const char *leading_cflags = cflags_from(args, 0);
    own_solver *last = NULL;
    for (size_t i = 0; i < args->names.count; i++) {
        const char *option = args->names.items[i];
        const char *value = args->values.items[i];
        if (starts_own_solver(option)) {
            if (own->count == MAX_SOLVERS)
                return REFUSE(error, "too many solvers: give at most %d", MAX_SOLVERS);
            last = &own->items[own->count++];
            last->plugin = (plugin_request){.file = value, .cflags = cflags_from(args, i + 1)};
            last->command = same_text(option, "program") ? value : NULL;
        } else if (strcmp(option, "name") == 0) {
            if (!last || last->name)
                return REFUSE(error,
                              "--name '%s' must follow the --plugin or --program that it names",
                              value);
            last->name = value;
        }
    }
    return share_cflags(own, leading_cflags, error);
}

static bool get_answer(const arguments *args, answer_form *form, mb_error *error) {
    const char *name = option_text(args, "answer");
    bool has_programs = option_text(args, "program");
    bool has_own = has_programs || option_text(args, "plugin") || option_text(args, "from");
    *form = value_of(args, "answer").choice;
    if (*form == ANSWER_TILES && !has_programs)
        return REFUSE(error, "--answer tiles needs a --program; a plug-in has mb_path_from_points");
    if (name && !has_own)
        return REFUSE(error, "--answer says what a --plugin returns, and there is none");
    if (!option_text(args, "shortest"))
        return true;
    if (!has_own)
        return REFUSE(error, "--shortest is about a --program or a --plugin, and there is none");
    return is_path(*form) || is_length(*form) ||
           REFUSE(error, "--shortest needs a length, and --answer %s gives none", name);
}

/* Beside a program, a plug-in says by its own flags whether it is to be held to the shortest. */
static void set_expectations(const arguments *args, answer_form form, bench_solver *solver) {
    text_buffer words = {0};
    text_add(&words, "%s", solver->protocol_words ? solver->protocol_words : "");
    if (option_text(args, "shortest") && (solver->input || !option_text(args, "program"))) {
        solver->flags |= MB_SHORTEST;
        text_add(&words, " --shortest");
    }
    solver->answer = form == ANSWER_TILES && !solver->input ? ANSWER_MOVES : form;
    if (solver->answer != ANSWER_MOVES)
        text_add(&words, " --answer %s", answer_form_name(form));
    text_add(&words, "%s", option_words("max-size", option_text(args, "max-size")));
    solver->protocol_words = text_finish(&words);
    solver->unverified = form == ANSWER_NONE;
    solver->unchecked = extent_of_checking(solver);
}

static bool load_own_solvers(const arguments *args, build_purpose purpose, lineup *plugins,
                             mb_error *error) {
    own_solvers own = {0};
    answer_form form;
    if (!parse_own_solvers(args, &own, error) || !get_answer(args, &form, error) ||
        !check_program_options(args, error))
        return false;
    for (size_t i = 0; i < own.count; i++) {
        bench_solver *solver = &plugins->items[plugins->count++];
        const char *command_text = own.items[i].command;
        own.items[i].plugin.purpose = purpose;
        bool loaded = command_text ? get_program(args, command_text, form, solver, error)
                                   : load_plugin(&own.items[i].plugin, solver, error);
        if (!loaded && !(purpose == FOR_CHECKING && solver->flaw))
            return false;
        set_expectations(args, form, solver);
        solver->given_name = own.items[i].name;
    }
    return true;
}

bool get_lineup(const arguments *args, build_purpose purpose, const run_record *earlier,
                lineup *solvers, mb_error *error) {
    lineup plugins = {.items = lasting(MAX_SOLVERS, sizeof(bench_solver))};
    strings names = option_list(args, "solver", true);
    bool ok = load_own_solvers(args, purpose, &plugins, error) &&
              label_own_solvers(&plugins, earlier, error) &&
              line_up(&names, &plugins, solvers, error);
    FOR_EACH (solver, solvers)
        solver->max_size = value_of(args, "max-size").size;
    strings_free(&names);
    return ok;
}
