/* Writes and reads environment.json. */
#include "bench/results/environment.h"

#include "bench/results/redaction.h"
#include "bench/support/safe_file.h"
#include "bench/support/shell_words.h"
#include "bench/support/units.h"

#include <inttypes.h>
#include <jansson.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

LIST_COLUMNS(fact_columns, run_facts, FACT_COLUMNS)
LIST_COLUMNS(callgrind_columns, callgrind_facts, CALLGRIND_COLUMNS)

static const table_format fact_format = {.columns = fact_columns};
static const table_format callgrind_format = {.columns = callgrind_columns};

/* These options name code to run. A folder may come from anyone, so they are never saved as
 * settings, and never accepted from a folder. */
static const char *code_options[] = {"plugin", "cflags", "name", "program", "input-filter"};
/* These options are not saved as typed. Most do not change what is measured, and the solvers are
 * recorded from the run's own list. */
static const char *unsaved_options[] = {"out",    "no-charts", "brief", "table",  "from",
                                        "preset", "solver",    "jobs",  "strict", "allow-missing"};

static bool names_code(const char *option) {
    return strings_has(&STRINGS_IN(code_options), option);
}

static run_environment empty_environment(void) {
    run_environment environment = {.complete = true, .optimised = true};
    row_clear(&fact_format, &environment.facts);
    row_clear(&callgrind_format, &environment.callgrind);
    return environment;
}

run_environment describe_environment(const arguments *typed, const arguments *settings,
                                     solver_info_list solvers) {
    run_environment environment = empty_environment();
    environment.is_recorded = true;
    environment.complete = false;
    describe_machine(&environment);
    text_buffer line = {0};
    FOR_EACH (word, &typed->words)
        text_add(&line, " %s", shell_word(*word));
    environment.facts.command = typed->words.items[0];
    environment.facts.command_line = intern_format("mazebench%s", text_finish(&line));
    for (size_t i = 0; i < settings->names.count; i++) {
        const char *name = settings->names.items[i];
        if (!names_code(name) && !strings_has(&STRINGS_IN(unsaved_options), name))
            add_option(&environment.settings, name, settings->values.items[i]);
    }
    environment.solvers = solvers;
    FOR_EACH (solver, &environment.solvers)
        add_option(&environment.settings, "solver", solver->name);
    return environment;
}

/* The hash is FNV-1a of the maze, not of its file, so saving the maze in another format keeps it.
 */
void add_maze_file(maze_file_list *files, const char *label, const char *hash) {
    index_name(&files->labels, label, files->all.count);
    if (hash) /* A damaged record may lack it. */
        index_name(&files->hashes, hash, files->all.count);
    APPEND(&files->all, (maze_file){.label = label, .hash = hash});
}

const char *hash_of_file(const maze_file_list *files, const char *label) {
    size_t place = place_of_name(&files->labels, label);
    return place == NO_PLACE ? NULL : files->all.items[place].hash;
}

bool holds_other_maze(const maze_file_list *others, const maze_file *file) {
    size_t place = place_of_name(&others->labels, file->label);
    return place != NO_PLACE && !same_text(others->all.items[place].hash, file->hash);
}

void record_maze_file(run_environment *environment, const char *label, const mb_maze *maze) {
    const uint64_t prime = 0x100000001b3;
    uint64_t hash = (0xcbf29ce484222325 ^ maze->start) * prime;
    for (size_t tile = 0; tile < mb_grid_size(maze); tile++)
        hash = (hash ^ maze->tiles[tile]) * prime;
    add_maze_file(&environment->maze_files, label, intern_format("%016" PRIx64, hash));
}

/* Writing the file. Jansson refuses text that is not UTF-8, and put_facts and put_lists then return
 * false. */

static bool put_facts(json_t *object, const table_format *format, const void *facts) {
    bool ok = true;
    FOR_EACH (c, format->columns()) {
        const void *field = (const char *)facts + c->offset;
        json_t *value;
        bool is_empty = c->kind == KIND_text ? same_text(*(const text_field *)field, "")
                                             : isnan(*(const double *)field);
        if (is_empty)
            continue;
        if (c->kind == KIND_text)
            value = json_string(*(const text_field *)field);
        else if (c->kind == KIND_whole)
            value = json_integer((json_int_t) * (const double *)field);
        else
            value = json_real(*(const double *)field);
        ok &= json_object_set_new(object, c->name, value) == 0;
    }
    return ok;
}

/* Returns the compiler flags of each build, keyed by the build's name. The layouts share the
 * default build's entry, since they differ from it only in their padding. */
static json_t *builds_as_json(const solver_info *solver) {
    if (!solver->compiler)
        return NULL;
    json_t *builds = json_object();
    for (build_id build = BUILD_DEFAULT; build < BUILD_COUNT; build++)
        if (solver->build_flags[build] && !json_object_get(builds, build_name(build)))
            json_object_set_new(builds, build_name(build), json_string(solver->build_flags[build]));
    return builds;
}

static json_t *solver_as_json(const solver_info *solver) {
    // clang-format off
    return json_pack("{ss ss ss* sb sb sb sb ss* ss* ss* ss* ss* ss* ss* ss* sb ss so* ss* ss*}",
        "label", solver->label,
        "name", solver->name,
        "file", solver->command.file,
        "shortest", (solver->flags & MB_SHORTEST) != 0,
        "recursive", (solver->flags & MB_RECURSIVE) != 0,
        "whole_process", is_program(solver),
        "unverified", solver->unverified,
        "given_name", solver->command.given_name,
        "sha256", solver->hash,
        "compiler", solver->compiler,
        "CC", solver->command.cc,
        "CXX", solver->command.cxx,
        "cflags", solver->command.cflags,
        "unchecked", solver->unchecked,
        "protocol", solver->command.protocol_words,
        "filtered", solver->command.has_input_filter,
        "answer", answer_form_name(solver->answer),
        "builds", builds_as_json(solver),
        "fingerprint", solver->command.fingerprint,
        "typed_fingerprint", solver->command.typed_fingerprint);
    // clang-format on
}

static bool put_lists(json_t *root, const run_environment *environment) {
    json_t *settings = json_array();
    json_t *solvers = json_array();
    json_t *caches = json_array();
    json_t *maze_files = json_object();
    json_t *row_counts = json_object();
    const arguments *options = &environment->settings;
    bool ok = true;
    for (size_t i = 0; i < options->names.count; i++) {
        const char *word =
            intern_format("--%s=%s", options->names.items[i], options->values.items[i]);
        ok &= json_array_append_new(settings, json_string(word)) == 0;
    }
    FOR_EACH (solver, &environment->solvers)
        ok &= json_array_append_new(solvers, solver_as_json(solver)) == 0;
    FOR_EACH (level, &environment->caches)
        json_array_append_new(
            caches, json_pack("{si sI}", "level", level->level, "bytes", (json_int_t)level->bytes));
    FOR_EACH (file, &environment->maze_files.all)
        json_object_set_new(maze_files, file->label, json_string(file->hash));
    FOR_EACH (written, &environment->row_counts)
        json_object_set_new(row_counts, written->file, json_integer((json_int_t)written->count));
    json_object_set_new(root, "settings", settings);
    json_object_set_new(root, "solvers", solvers);
    json_object_set_new(root, "caches", caches);
    json_object_set_new(root, "maze_files", maze_files);
    json_object_set_new(root, "row_counts", row_counts);
    return ok;
}

static void put_callgrind(json_t *root, const run_environment *environment) {
    json_t *counter = json_object();
    json_t *uncounted = json_object();
    put_facts(counter, &callgrind_format, &environment->callgrind);
    FOR_EACH (solver, &environment->solvers)
        if (solver->why_uncounted)
            json_object_set_new(uncounted, solver->label, json_string(solver->why_uncounted));
    json_object_set_new(counter, "uncounted", uncounted);
    json_object_set_new(root, "callgrind", counter);
}

static json_t *as_json(const run_environment *original) {
    const run_environment shown = redacted_environment(original);
    const run_environment *environment = &shown;
    json_t *root = json_pack("{si sb sb}", "format_version", FORMAT_VERSION, "complete",
                             environment->complete, "optimised", environment->optimised);
    if (!put_facts(root, &fact_format, &environment->facts) || !put_lists(root, environment))
        THROW("a name on the command line is not UTF-8, so it cannot be recorded; rename the file");
    if (has_callgrind_counts(environment))
        put_callgrind(root, environment);
    return root;
}

void check_environment(const run_environment *environment) {
    json_decref(as_json(environment));
}

static const char *path_in(const char *folder) {
    return intern_format("%s/environment.json", folder);
}

void save_environment(const run_environment *environment, const char *folder) {
    json_t *root = as_json(environment);
    safe_file file = safe_file_open(path_in(folder));
    json_dumpf(root, file.stream, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
    fputc('\n', file.stream);
    json_decref(root);
    safe_file_close(&file, MB_OK);
}

/* Reading the file. */

/* Returns the interned text at the key, or NULL if the key is missing. */
static const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? intern(text) : NULL;
}

static bool is_true_at(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

static void read_facts(const json_t *object, const table_format *format, void *facts) {
    FOR_EACH (c, format->columns()) {
        void *field = (char *)facts + c->offset;
        const json_t *value = json_object_get(object, c->name);
        if (c->kind == KIND_text && json_is_string(value))
            *(text_field *)field = text_at(object, c->name);
        else if (c->kind != KIND_text && json_is_number(value))
            *(double *)field = json_number_value(value);
    }
}

static bool read_setting(const char *word, arguments *settings) {
    const char *equals = word ? strchr(word, '=') : NULL;
    if (!equals || !starts_with(word, "--"))
        return false;
    const char *name = intern_format("%.*s", (int)(equals - word - 2), word + 2);
    if (names_code(name))
        return false;
    add_option(settings, name, equals + 1);
    return true;
}

static solver_command command_from(const json_t *object) {
    return (solver_command){.file = text_at(object, "file"),
                            .given_name = text_at(object, "given_name"),
                            .cc = text_at(object, "CC"),
                            .cxx = text_at(object, "CXX"),
                            .cflags = text_at(object, "cflags"),
                            .protocol_words = text_at(object, "protocol"),
                            .has_input_filter = is_true_at(object, "filtered"),
                            .fingerprint = text_at(object, "fingerprint"),
                            .typed_fingerprint = text_at(object, "typed_fingerprint")};
}

static solver_kind kind_from(const json_t *object) {
    if (is_true_at(object, "whole_process"))
        return SOLVER_PROGRAM;
    return text_at(object, "file") ? SOLVER_PLUGIN : SOLVER_BUILT_IN;
}

static solver_info solver_from(const json_t *object) {
    solver_info solver = {.kind = kind_from(object),
                          .label = text_at(object, "label"),
                          .name = text_at(object, "name"),
                          .command = command_from(object),
                          .unverified = is_true_at(object, "unverified"),
                          .unchecked = text_at(object, "unchecked"),
                          .hash = text_at(object, "sha256"),
                          .compiler = text_at(object, "compiler")};
    answer_form form = answer_form_named(text_at(object, "answer"));
    solver.answer = form < ANSWER_FORM_COUNT ? form : ANSWER_MOVES;
    solver.flags |= is_true_at(object, "shortest") ? MB_SHORTEST : 0;
    solver.flags |= is_true_at(object, "recursive") ? MB_RECURSIVE : 0;
    for (build_id build = BUILD_DEFAULT; build < BUILD_COUNT; build++)
        solver.build_flags[build] = text_at(json_object_get(object, "builds"), build_name(build));
    return solver;
}

static void read_lists(json_t *root, run_environment *environment) {
    size_t index;
    const char *key;
    json_t *item;
    json_array_foreach (json_object_get(root, "settings"), index, item)
        if (!read_setting(json_string_value(item), &environment->settings))
            environment->has_damaged_settings = true;
    const json_t *uncounted = json_object_get(json_object_get(root, "callgrind"), "uncounted");
    json_array_foreach (json_object_get(root, "solvers"), index, item) {
        solver_info solver = solver_from(item);
        if (!solver.label)
            continue;
        solver.name = solver.name ? solver.name : solver.label;
        solver.why_uncounted = text_at(uncounted, solver.label);
        add_info(&environment->solvers, solver);
    }
    json_array_foreach (json_object_get(root, "caches"), index, item) {
        cache found = {.level = (int)json_integer_value(json_object_get(item, "level")),
                       .bytes = json_number_value(json_object_get(item, "bytes"))};
        if (found.bytes > 0)
            APPEND(&environment->caches, found);
    }
    json_t *maze_files = json_object_get(root, "maze_files");
    json_object_foreach (maze_files, key, item)
        add_maze_file(&environment->maze_files, intern(key), text_at(maze_files, key));
    json_object_foreach (json_object_get(root, "row_counts"), key, item)
        APPEND(&environment->row_counts,
               (row_count){.file = intern(key), .count = (size_t)json_integer_value(item)});
}

run_environment load_environment(const char *folder) {
    run_environment environment = empty_environment();
    const char *path = path_in(folder);
    if (access(path, F_OK) != 0)
        return environment;
    json_error_t parse_error;
    json_t *root = json_load_file(path, 0, &parse_error);
    if (!root)
        THROW("%s is damaged or cut short: %s", path, parse_error.text);
    json_int_t version = json_integer_value(json_object_get(root, "format_version"));
    if (version != FORMAT_VERSION)
        THROW("%s has format version %lld, and this program reads version %d", path, version,
              FORMAT_VERSION);
    environment.is_recorded = true;
    environment.complete = !json_is_false(json_object_get(root, "complete"));
    environment.optimised = !json_is_false(json_object_get(root, "optimised"));
    read_facts(root, &fact_format, &environment.facts);
    read_facts(json_object_get(root, "callgrind"), &callgrind_format, &environment.callgrind);
    read_lists(root, &environment);
    json_decref(root);
    return environment;
}
