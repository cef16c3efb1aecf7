/* Makes a run's folder, and saves the record into it. */
#include "bench/results/record.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

void run_save(run_record *record, const table_format *format) {
    table_save(run_table(record, format), record->folder);
}

static bool is_empty(DIR *listing) {
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (!same_text(entry->d_name, ".") && !same_text(entry->d_name, ".."))
            return false;
    return true;
}

/* Two commands that start together would both find the folder empty, so the first locks the folder
 * until it exits. By then the folder has files in it. */
void claim_named_folder(const char *out) {
    static DIR *claimed;
    for (size_t length = 1; length < strlen(out); length++)
        if (out[length] == '/')
            mkdir(intern_format("%.*s", (int)length, out), 0777);
    if (claimed)
        closedir(claimed);
    claimed = mkdir(out, 0777) == 0 || errno == EEXIST ? opendir(out) : NULL;
    if (!claimed)
        THROW("--out '%s': cannot use it as a folder: %m", out);
    bool is_taken = flock(dirfd(claimed), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (is_taken)
        THROW("--out '%s': another run is writing to this folder; name a new one", out);
    if (!is_empty(claimed))
        THROW("--out '%s': the folder is not empty, and a run never overwrites another; name a "
              "new one",
              out);
}

/* Makes a folder under results/ and returns its name, or NULL on failure. */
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

static const char *claim_new_folder(const char *command) {
    const char *name = make_dated_folder(command);
    if (!name)
        THROW("cannot make a folder under results/: %m; name one with --out");
    const char *folder = intern_format("results/%s", name);
    const char *link = intern_format("%s/latest", folder);
    if (symlink(name, link) == 0 && rename(link, "results/latest") == 0)
        return folder;
    const char *cause = strerror(errno);
    unlink(link);
    rmdir(folder);
    THROW("cannot point results/latest at the new run: %s; name a folder with --out", cause);
}

void run_create(run_record *record) {
    check_environment(&record->environment);
    if (record->folder)
        claim_named_folder(record->folder);
    else
        record->folder = claim_new_folder(record->environment.facts.command);
    save_environment(&record->environment, record->folder);
}

void run_close(run_record *record, bool complete) {
    run_environment *environment = &record->environment;
    environment->complete = complete;
    environment->row_counts.count = 0;
    FOR_EACH (rows, &record->tables)
        if (rows->present && !rows->format->holds_samples)
            APPEND(&environment->row_counts,
                   (row_count){.file = rows->format->file, .count = rows->saved});
    save_environment(environment, record->folder);
}
