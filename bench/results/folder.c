#include "bench/results/folder.h"

#include "bench/support/safe_file.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

run_folder empty_run(const char *folder, const table_format *const *formats) {
    run_folder results = {.folder = folder};
    for (; formats[results.table_count]; results.table_count++)
        results.tables[results.table_count].format = formats[results.table_count];
    return results;
}

static size_t table_index(const run_folder *results, const table_format *format) {
    size_t index = 0;
    while (index < results->table_count && results->tables[index].format != format)
        index++;
    return index;
}

table *run_table(run_folder *results, const table_format *format) {
    return &results->tables[table_index(results, format)];
}

const table *table_in(const run_folder *results, const table_format *format) {
    return &results->tables[table_index(results, format)];
}

bool run_save(run_folder *results, const table_format *format, mb_error *error) {
    return table_save(run_table(results, format), results->folder, error);
}

static const char *environment_path(const run_folder *results) {
    return intern_format("%s/environment.json", results->folder);
}

static bool save_environment(const run_folder *results, mb_error *error) {
    safe_file file;
    if (!safe_file_open(&file, environment_path(results), error))
        return false;
    json_dumpf(results->environment, file.stream, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
    fputc('\n', file.stream);
    return safe_file_close(&file, true, error);
}

bool claim_named_folder(const char *out, mb_error *error) {
    for (size_t length = 1; length < strlen(out); length++)
        if (out[length] == '/')
            mkdir(intern_format("%.*s", (int)length, out), 0777);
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

/* Returns the new folder's name under results/, or NULL. */
static const char *make_dated_folder(const char *command) {
    char stamp[32];
    time_t now = time(NULL);
    struct tm parts;
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime_r(&now, &parts));
    if (mkdir("results", 0777) != 0 && errno != EEXIST)
        return NULL;
    const char *name = intern_format("%s-%s", stamp, command);
    for (int copy = 2; mkdir(intern_format("results/%s", name), 0777) != 0; copy++) {
        if (errno != EEXIST)
            return NULL;
        name = intern_format("%s-%s-%d", stamp, command, copy);
    }
    return name;
}

static bool claim_new_folder(run_folder *results, mb_error *error) {
    const char *name = make_dated_folder(environment_text(results->environment, "command"));
    if (!name)
        return REFUSE(error, "cannot make a folder under results/: %m; name one with --out");
    results->folder = intern_format("results/%s", name);
    const char *link = intern_format("%s/latest", results->folder);
    if (symlink(name, link) == 0 && rename(link, "results/latest") == 0)
        return true;
    describe_error(error,
                   "cannot point results/latest at the new run: %m; name a folder with --out");
    unlink(link);
    rmdir(results->folder);
    return false;
}

bool run_create(run_folder *results, json_t *environment, mb_error *error) {
    const char *out = results->folder;
    results->environment = environment;
    json_object_set_new(environment, "complete", json_false());
    return (out ? claim_named_folder(out, error) : claim_new_folder(results, error)) &&
           save_environment(results, error);
}

bool run_close(run_folder *results, bool complete, mb_error *error) {
    json_t *counts = json_object();
    for (const table *t = results->tables; t < results->tables + results->table_count; t++)
        if (t->present && !t->format->is_raw)
            json_object_set_new(counts, t->format->file, json_integer((json_int_t)t->saved));
    json_object_set_new(results->environment, "complete", json_boolean(complete));
    json_object_set_new(results->environment, "row_counts", counts);
    return save_environment(results, error);
}

static bool load_environment(run_folder *results, mb_error *error) {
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

static bool check_row_count(const run_folder *results, const table *rows, mb_error *error) {
    const json_t *written =
        json_object_get(json_object_get(results->environment, "row_counts"), rows->format->file);
    if (written && !rows->present)
        return REFUSE(error, "%s/%s is missing", results->folder, rows->format->file);
    return !written || json_integer_value(written) == (json_int_t)rows->count ||
           REFUSE(error, "%s/%s has %zu rows, but the run wrote %lld; it is cut short or edited",
                  results->folder, rows->format->file, rows->count, json_integer_value(written));
}

bool run_load(run_folder *results, mb_error *error) {
    if (!load_environment(results, error))
        return false;
    for (table *t = results->tables; t < results->tables + results->table_count; t++) {
        if (t->format->is_raw)
            continue;
        if (!table_load(t, results->folder, error) || !check_row_count(results, t, error))
            return false;
    }
    return true;
}

bool run_is_complete(const run_folder *results) {
    return !json_is_false(json_object_get(results->environment, "complete"));
}

void run_free(run_folder *results) {
    for (table *t = results->tables; t < results->tables + results->table_count; t++)
        table_free(t);
    json_decref(results->environment);
    results->environment = NULL;
}
