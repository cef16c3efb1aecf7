/* Hides secrets and private paths in a record's solvers, settings and tables. */
#include "bench/results/redaction.h"

#include "bench/measure/program/program.h"
#include "bench/support/shell_words.h"

#include <string.h>

/* Returns a program's command or a plug-in's --cflags, or NULL if the solver has neither. */
static const char *command_or_cflags(const solver_info *solver) {
    return is_program(solver) ? solver->command.file : solver->command.cflags;
}

static void learn_secrets_of(const solver_info *solver) {
    learn_secrets(command_or_cflags(solver));
    learn_secrets(solver->command.typed_cflags);
    learn_secrets(solver->command.cc);
    learn_secrets(solver->command.cxx);
}

/* Redacts a command line word by word, so that the quotes that we added are not taken for the
 * user's own. */
static const char *redacted_line(const char *line) {
    if (!line)
        return NULL;
    strings words = split_recorded_command(line);
    FOR_EACH (word, &words)
        learn_secrets(*word);
    text_buffer shown = {0};
    bool is_changed = false;
    FOR_EACH (word, &words) {
        bool is_spaced = word > words.items || *line == ' ';
        text_add(&shown, "%s%s", is_spaced ? " " : "", shell_word_from_home(redacted(*word)));
        is_changed |= !same_text(redacted(*word), *word);
    }
    const char *changed = text_finish(&shown);
    return is_changed ? changed : line;
}

solver_info redacted_solver(const solver_info *solver) {
    learn_secrets_of(solver);
    solver_info shown = *solver;
    solver_command *command = &shown.command;
    shown.command.file =
        is_program(solver) ? redacted(solver->command.file) : public_path(solver->command.file);
    shown.command.protocol_words = redacted_line(solver->command.protocol_words);
    shown.why_uncounted = redacted(solver->why_uncounted);
    shown.compiler = redacted(shown.compiler);
    command->cc = redacted(command->cc);
    command->cxx = redacted(command->cxx);
    command->cflags = redacted(command->cflags);
    for (build_id build = BUILD_DEFAULT; build < BUILD_COUNT; build++)
        shown.build_flags[build] = redacted(shown.build_flags[build]);
    if (!shown.command.fingerprint &&
        !same_text(command_or_cflags(&shown), command_or_cflags(solver)))
        shown.command.fingerprint = fingerprint_of(command_or_cflags(solver));
    if (command->typed_cflags && !same_text(command->typed_cflags, solver->command.cflags))
        command->typed_fingerprint = fingerprint_of(command->typed_cflags);
    command->typed_cflags = NULL;
    return shown;
}

/* Redacts one setting. A pattern or a header with a secret is hidden whole, because --from would
 * repeat a partly hidden value as if it were the real one. */
static const char *redacted_setting(const char *name, const char *value) {
    static const char *free_text[] = {"header", "match", "no-path"};
    if (same_text(name, "file"))
        return public_path(value);
    if (strings_has(&STRINGS_IN(free_text), name) && !same_text(redacted(value), value))
        return HIDDEN;
    return value;
}

run_environment redacted_environment(const run_environment *environment) {
    FOR_EACH (solver, &environment->solvers)
        learn_secrets_of(solver);
    run_environment shown = *environment;
    shown.facts.command_line = redacted_line(shown.facts.command_line);
    shown.facts.compiler = redacted(shown.facts.compiler);
    shown.facts.flags = redacted(shown.facts.flags);
    const arguments *settings = &environment->settings;
    shown.settings = (arguments){0};
    for (size_t i = 0; i < settings->names.count; i++)
        add_option(&shown.settings, settings->names.items[i],
                   redacted_setting(settings->names.items[i], settings->values.items[i]));
    shown.solvers = (solver_info_list){0};
    FOR_EACH (solver, &environment->solvers)
        APPEND(&shown.solvers, redacted_solver(solver));
    shown.maze_files = (maze_file_list){0};
    FOR_EACH (file, &environment->maze_files.all)
        add_maze_file(&shown.maze_files, public_path(file->label), file->hash);
    return shown;
}

/* Rows are looked up by their names, so a name stays even if it happens to equal a secret. */
const char *redacted_field(const column *which, const char *text) {
    static const char *maze_names[] = {"maze", "witness", "overflow_file"};
    static const char *other_names[] = {"solver",  "baseline", "twin",  "source",        "metric",
                                        "verdict", "build",    "probe", "rebuilt_solver"};
    if (strings_has(&STRINGS_IN(maze_names), which->name))
        return public_path(text);
    if (!*text || strstr(which->name, "seed") || strings_has(&STRINGS_IN(other_names), which->name))
        return text;
    return redacted(text);
}

/* Older releases could name a program after a secret word of its command. Returns a safe name for
 * such a program, or NULL if the name needs no change. */
static const char *name_without_secrets(const solver_info *solver) {
    if (!is_program(solver) || solver->command.given_name || !solver->command.file ||
        same_text(hide_secrets(solver->command.file), solver->command.file))
        return NULL;
    strings words = split_words("program", solver->command.file);
    if (!same_text(name_for_command(&words), text_before(solver->name, "#")))
        return NULL;
    strings kept = words_without_secrets(&words);
    const char *name = name_for_command(&kept);
    return same_text(name, name_for_command(&words)) ? NULL : name;
}

typedef struct {
    strings before, after;
} label_changes;

static const char *new_label(const label_changes *changes, const char *text) {
    size_t index = strings_find(&changes->before, text);
    return index < changes->before.count ? changes->after.items[index] : text;
}

static label_changes rename_programs(solver_info_list *solvers) {
    label_changes changes = {0};
    FOR_EACH (solver, solvers) {
        const char *name = name_without_secrets(solver);
        if (!name)
            continue;
        strings_add(&changes.before, solver->label);
        strings taken = labels_in(solvers);
        solver->label = unused_label(name, &taken);
        strings_add(&changes.after, solver->label);
        solver->name = new_label(&changes, solver->name);
    }
    return changes;
}

static void redact_table(table *rows, const label_changes *changes) {
    FOR_EACH (which, rows->format->columns()) {
        for (size_t i = 0; which->kind == KIND_text && i < rows->count; i++) {
            void *field = (char *)rows->rows + i * rows->format->row_size + which->offset;
            text_field *text = field;
            *text = redacted_field(which, new_label(changes, *text));
        }
    }
}

void redact_record(run_record *record) {
    label_changes changes = rename_programs(&record->environment.solvers);
    arguments settings = record->environment.settings;
    record->environment = redacted_environment(&record->environment);
    for (size_t i = 0; i < settings.names.count; i++) {
        const char **value = &settings.values.items[i];
        if (same_text(settings.names.items[i], "file"))
            *value = public_path(*value);
        if (same_text(settings.names.items[i], "solver"))
            *value = new_label(&changes, *value);
    }
    record->environment.settings = settings;
    FOR_EACH (rows, &record->tables)
        redact_table(rows, &changes);
}

/* Returns the fingerprint of the unredacted text. Text that has no stored fingerprint was not
 * changed by redaction. */
static const char *exact_fingerprint(const solver_info *solver) {
    return solver->command.fingerprint ? solver->command.fingerprint
                                       : fingerprint_of(command_or_cflags(solver));
}

bool has_same_command_or_cflags(const solver_info *one, const solver_info *other) {
    if (!command_or_cflags(one) || !command_or_cflags(other))
        return command_or_cflags(one) == command_or_cflags(other);
    if (same_text(command_or_cflags(one), command_or_cflags(other)) &&
        !has_hidden_value(command_or_cflags(one)))
        return true;
    /* An older run has its --cflags as they were typed, and not as they were expanded. */
    return same_text(exact_fingerprint(one), exact_fingerprint(other)) ||
           same_text(exact_fingerprint(one), other->command.typed_fingerprint) ||
           same_text(one->command.typed_fingerprint, exact_fingerprint(other));
}
