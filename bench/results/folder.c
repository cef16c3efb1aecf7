#include "bench/results/record.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

bool run_save(run_record *record, const table_format *format, mb_error *error) {
    return table_save(run_table(record, format), record->folder, error);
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

static bool claim_new_folder(run_record *record, mb_error *error) {
    const char *name = make_dated_folder(record->environment.facts.command);
    if (!name)
        return REFUSE(error, "cannot make a folder under results/: %m; name one with --out");
    record->folder = intern_format("results/%s", name);
    const char *link = intern_format("%s/latest", record->folder);
    if (symlink(name, link) == 0 && rename(link, "results/latest") == 0)
        return true;
    describe_error(error,
                   "cannot point results/latest at the new run: %m; name a folder with --out");
    unlink(link);
    rmdir(record->folder);
    return false;
}

bool run_create(run_record *record, mb_error *error) {
    const char *out = record->folder;
    return can_be_saved(&record->environment, error) &&
           (out ? claim_named_folder(out, error) : claim_new_folder(record, error)) &&
           save_environment(&record->environment, record->folder, error);
}

bool run_close(run_record *record, bool complete, mb_error *error) {
    run_environment *environment = &record->environment;
    environment->complete = complete;
    environment->row_counts.count = 0;
    for (const table *t = record->tables; t < record->tables + record->table_count; t++)
        if (t->present && !t->format->is_raw)
            APPEND(&environment->row_counts,
                   (row_count){.file = t->format->file, .count = t->saved});
    return save_environment(environment, record->folder, error);
}
