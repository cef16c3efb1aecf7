#include "bench/results/run.h"

#include "bench/support/safe_file.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static run empty_run(const char *folder) {
    return (run){.folder = folder,
                 .tables = {{&run_format},
                            {&summary_format},
                            {&fit_format},
                            {&baseline_format},
                            {&limit_format},
                            {&overflow_format},
                            {&generator_format}}};
}

static const char *environment_path(const run *results) {
    return intern_format("%s/environment.json", results->folder);
}

static bool save_environment(const run *results, mb_error *error) {
    safe_file file;
    if (!safe_file_open(&file, environment_path(results), error))
        return false;
    json_dumpf(results->environment, file.stream, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
    fputc('\n', file.stream);
    return safe_file_close(&file, true, error);
}

static bool claim_named_folder(const char *out, mb_error *error) {
    for (const char *slash = out; *slash && (slash = strchr(slash + 1, '/'));)
        mkdir(intern_format("%.*s", (int)(slash - out), out), 0777);
    DIR *listing = mkdir(out, 0777) == 0 || errno == EEXIST ? opendir(out) : NULL;
    if (!listing)
        return REFUSE(error, "--out '%s': cannot use it as a folder: %m", out);
    int entries = 0;
    while (entries < 3 && readdir(listing))
        entries++;
    closedir(listing);
    return entries < 3 || REFUSE(error,
                                 "--out '%s': the folder is not empty, and a run never overwrites "
                                 "another; name a new one",
                                 out);
}

static bool claim_new_folder(run *results, mb_error *error) {
    char stamp[32];
    time_t now = time(NULL);
    struct tm parts;
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime_r(&now, &parts));
    const char *first_choice =
        intern_format("%s-%s", stamp, environment_text(results->environment, "command"));
    const char *name = first_choice;
    bool has_parent = mkdir("results", 0777) == 0 || errno == EEXIST;
    for (int copy = 2;
         !has_parent || mkdir(results->folder = intern_format("results/%s", name), 0777) != 0;
         copy++) {
        if (errno != EEXIST)
            return REFUSE(error, "cannot make a folder under results/: %m; name one with --out");
        name = intern_format("%s-%d", first_choice, copy);
    }
    const char *link = intern_format("%s/latest", results->folder);
    if (symlink(name, link) == 0 && rename(link, "results/latest") == 0)
        return true;
    describe_error(error,
                   "cannot point results/latest at the new run: %m; name a folder with --out");
    unlink(link);
    rmdir(results->folder);
    return false;
}

bool run_create(run *results, const char *out, json_t *environment, mb_error *error) {
    *results = empty_run(out);
    results->environment = environment;
    json_object_set_new(environment, "complete", json_false());
    return (out ? claim_named_folder(out, error) : claim_new_folder(results, error)) &&
           save_environment(results, error);
}

bool run_close(run *results, bool complete, mb_error *error) {
    json_t *counts = json_object();
    for (const table *t = results->tables; t < results->tables + TABLES_A_RUN; t++)
        if (t->present)
            json_object_set_new(counts, t->format->file, json_integer((json_int_t)t->saved));
    json_object_set_new(results->environment, "complete", json_boolean(complete));
    json_object_set_new(results->environment, "row_counts", counts);
    return save_environment(results, error);
}

static bool load_environment(run *results, mb_error *error) {
    const char *path = environment_path(results);
    if (access(path, F_OK) != 0)
        return true;
    json_error_t flaw;
    results->environment = json_load_file(path, 0, &flaw);
    if (!results->environment)
        return REFUSE(error, "%s is damaged or cut short: %s", path, flaw.text);
    json_int_t version =
        json_integer_value(json_object_get(results->environment, "format_version"));
    return version == FORMAT_VERSION ||
           REFUSE(error, "%s has format version %lld, and this program reads version %d", path,
                  version, FORMAT_VERSION);
}

static bool check_row_count(const run *results, const table *rows, mb_error *error) {
    const json_t *written =
        json_object_get(json_object_get(results->environment, "row_counts"), rows->format->file);
    if (written && !rows->present)
        return REFUSE(error, "%s/%s is missing", results->folder, rows->format->file);
    return !written || json_integer_value(written) == (json_int_t)rows->count ||
           REFUSE(error, "%s/%s has %zu rows, but the run wrote %lld; it is cut short or edited",
                  results->folder, rows->format->file, rows->count, json_integer_value(written));
}

bool run_load(run *results, const char *folder, mb_error *error) {
    *results = empty_run(folder);
    if (access(intern_format("%s/.", folder), X_OK) != 0)
        return REFUSE(error, "cannot open the run folder %s: %m", folder);
    if (!load_environment(results, error))
        return false;
    bool any = false;
    for (table *t = results->tables; t < results->tables + TABLES_A_RUN; t++) {
        if (!table_load(t, folder, error) || !check_row_count(results, t, error))
            return false;
        any |= t->present;
    }
    return any ||
           REFUSE(error, "%s is not a run folder: it has no runs.csv, limits.csv or generators.csv",
                  folder);
}

bool run_is_complete(const run *results) {
    return !json_is_false(json_object_get(results->environment, "complete"));
}

void run_free(run *results) {
    for (table *t = results->tables; t < results->tables + TABLES_A_RUN; t++)
        table_free(t);
    json_decref(results->environment);
    results->environment = NULL;
}
