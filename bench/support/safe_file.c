/* Writing a file under a temporary name, and renaming it once it is complete. */
#include "bench/support/safe_file.h"

#include "bench/support/interrupt.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *folder_of(const char *path) {
    char *copy = check_alloc(strdup(path));
    const char *folder = intern(dirname(copy));
    free(copy);
    return folder;
}

void check_writable(const char *path) {
    struct stat info;
    bool exists = stat(path, &info) == 0;
    if (exists && S_ISDIR(info.st_mode))
        THROW("cannot write %s: it is a folder", path);
    if (access(exists ? path : folder_of(path), W_OK) != 0)
        THROW("cannot write %s: %m", path);
}

/* The file is written under a temporary name beside `target`, and renamed when it is whole. */
static safe_file open_beside(const char *path, const char *target) {
    safe_file file = {.path = path, .target = target};
    file.temporary = intern_format("%s/.mazebench-%d.part", folder_of(target), getpid());
    remove_if_interrupted(file.temporary);
    file.stream = fopen(file.temporary, "wxe");
    if (!file.stream)
        THROW("cannot write %s: %m", path);
    struct stat old;
    if (lstat(target, &old) == 0 && S_ISREG(old.st_mode))
        fchmod(fileno(file.stream), old.st_mode & 0777);
    return file;
}

safe_file safe_file_open(const char *path) {
    check_writable(path);
    struct stat info;
    if (stat(path, &info) == 0 && !S_ISREG(info.st_mode)) {
        FILE *device = fopen(path, "we");
        if (!device)
            THROW("cannot write %s: %m", path);
        return (safe_file){.path = path, .stream = device};
    }
    char *resolved = realpath(path, NULL); /* so that a link stays a link */
    const char *target = intern(resolved ? resolved : path);
    free(resolved);
    return open_beside(path, target);
}

safe_file safe_file_replace(const char *path) {
    return open_beside(path, path);
}

bool close_written(FILE *stream) {
    bool failed = !stream || ferror(stream);
    if (stream && fclose(stream) != 0)
        failed = true;
    return !failed;
}

void save_text(const char *path, const char *text) {
    FILE *stream = fopen(path, "we");
    if (stream)
        fputs(text, stream);
    if (!close_written(stream))
        THROW("cannot write %s: %m", path);
}

void safe_file_close(const safe_file *file, mb_status writing) {
    bool is_whole = close_written(file->stream) && writing == MB_OK;
    if (is_whole && (!file->temporary || rename(file->temporary, file->target) == 0))
        return;
    if (writing == MB_OK)
        describe_error(&last_error, "cannot write %s: %m", file->path);
    else
        describe_error(&last_error, "%s: %s", file->path, last_error.message);
    if (file->temporary)
        unlink(file->temporary);
    rethrow();
}
