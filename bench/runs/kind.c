#include "bench/runs/kind.h"

#include "bench/runs/generators/generators.h"
#include "bench/runs/stress/stress.h"
#include "bench/runs/sweep/sweep.h"
#include "bench/support/interrupt.h"

#include <string.h>
#include <unistd.h>

static const run_kind *const kinds[] = {&sweep_kind, &stress_kind, &generators_kind};

/* These name code to run. A folder may come from anyone, so they never go into one or come out. */
static const char *const code_options[] = {"plugin", "cflags", "name", "program"};

/* These do not change what is measured. The solvers are recorded from the lineup. */
static const char *const passing_options[] = {"out",  "no-charts", "brief", "table",
                                              "from", "preset",    "solver"};

static bool is_among(const char *name, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

static bool names_code(const char *option) {
    return is_among(option, code_options, COUNT_OF(code_options));
}

static strings settings_to_record(const arguments *settings, const lineup *solvers) {
    strings words = {0};
    for (size_t i = 0; i < settings->names.count; i++) {
        const char *name = settings->names.items[i];
        if (!names_code(name) && !is_among(name, passing_options, COUNT_OF(passing_options)))
            strings_add(&words, intern_format("--%s=%s", name, settings->values.items[i]));
    }
    for (size_t i = 0; solvers && i < solvers->count; i++)
        strings_add(&words, intern_format("--solver=%s", solvers->items[i].name));
    return words;
}

static bool take_recorded(const char *word, arguments *recorded) {
    const char *equals = word ? strchr(word, '=') : NULL;
    if (!equals || strncmp(word, "--", 2) != 0)
        return false;
    const char *name = intern_format("%.*s", (int)(equals - word - 2), word + 2);
    add_option(recorded, name, equals + 1);
    return !names_code(name);
}

bool add_recorded_settings(const run_folder *earlier, arguments *settings, mb_error *error) {
    const json_t *words = json_object_get(earlier->environment, "settings");
    arguments recorded = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(words); i++)
        ok = take_recorded(json_string_value(json_array_get(words, i)), &recorded);
    add_missing(settings, &recorded);
    arguments_free(&recorded);
    return ok || REFUSE(error, "--from '%s': the settings in its environment.json are damaged",
                        earlier->folder);
}

static bool begin_run(const run_request *request, run_folder *results, mb_error *error) {
    strings words = settings_to_record(request->settings, request->solvers);
    json_t *environment;
    bool ok = describe_environment(&request->typed->words, &words, request->solvers, &environment,
                                   error) &&
              run_create(results, environment, error);
    strings_free(&words);
    return ok;
}

bool perform_run(const run_request *request, run_folder *results, mb_error *error) {
    *results = empty_run(option_text(request->typed, "out"), request->kind->tables);
    if (!begin_run(request, results, error))
        return false;
    catch_interrupts();
    if (!request->kind->work(request->plan, results, error)) {
        mb_error second_error;
        run_close(results, false, &second_error);
        return REFUSE(error, "%s; the rows finished so far are in %s", error->message,
                      results->folder);
    }
    if (!run_close(results, true, error))
        return false;
    run_free(results);
    return run_load(results, error);
}

static bool holds_table_of(const char *folder, const run_kind *kind) {
    for (size_t i = 0; i < 2 && kind->tables[i]; i++)
        if (access(intern_format("%s/%s", folder, kind->tables[i]->file), F_OK) == 0)
            return true;
    return false;
}

bool load_run(const char *folder, run_folder *results, const run_kind **kind, mb_error *error) {
    *results = (run_folder){.folder = folder};
    if (access(intern_format("%s/.", folder), X_OK) != 0)
        return REFUSE(error, "cannot open the run folder %s: %m", folder);
    const char *expected = "";
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (holds_table_of(folder, kinds[i])) {
            if (kind)
                *kind = kinds[i];
            *results = empty_run(folder, kinds[i]->tables);
            return run_load(results, error);
        }
        const char *joint = i + 1 == COUNT_OF(kinds) ? " or " : ", ";
        expected = intern_format("%s%s%s", expected, i ? joint : "", kinds[i]->tables[0]->file);
    }
    return REFUSE(error, "%s is not a run folder: it has no %s", folder, expected);
}
