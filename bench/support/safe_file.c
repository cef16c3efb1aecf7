#include "bench/support/safe_file.h"

#include "bench/support/interrupt.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *folder_of(const char *path) {
    char *copy = must(strdup(path));
    const char *folder = intern(dirname(copy));
    free(copy);
    return folder;
}

bool can_write(const char *path, mb_error *error) {
    struct stat about;
    bool exists = stat(path, &about) == 0;
    if (exists && S_ISDIR(about.st_mode))
        return REFUSE(error, "cannot write %s: it is a folder", path);
    return access(exists ? path : folder_of(path), W_OK) == 0 ||
           REFUSE(error, "cannot write %s: %m", path);
}

bool safe_file_open(safe_file *file, const char *path, mb_error *error) {
    *file = (safe_file){.path = path};
    if (!can_write(path, error))
        return false;
    struct stat about;
    bool exists = stat(path, &about) == 0;
    if (!exists || S_ISREG(about.st_mode)) {
        char *resolved = realpath(path, NULL); /* so that a link stays a link */
        file->target = intern(resolved ? resolved : path);
        free(resolved);
        file->temporary = intern_format("%s/.mazebench-%d.part", folder_of(file->target), getpid());
    }
    remove_if_interrupted(file->temporary);
    file->stream = file->temporary ? fopen(file->temporary, "wxe") : fopen(path, "we");
    if (!file->stream)
        return REFUSE(error, "cannot write %s: %m", path);
    if (exists && file->temporary)
        fchmod(fileno(file->stream), about.st_mode & 0777);
    return true;
}

bool close_written(FILE *stream, const char *path, mb_error *error) {
    bool failed = !stream || ferror(stream);
    if (stream && fclose(stream) != 0)
        failed = true;
    return !failed || REFUSE(error, "cannot write %s: %m", path);
}

bool save_text(const char *path, const char *text, mb_error *error) {
    FILE *stream = fopen(path, "we");
    if (stream)
        fputs(text, stream);
    return close_written(stream, path, error);
}

bool safe_file_close(safe_file *file, bool written, mb_error *error) {
    bool failed = !close_written(file->stream, file->path, NULL);
    if (written && !failed && (!file->temporary || rename(file->temporary, file->target) == 0))
        return true;
    if (written)
        describe_error(error, "cannot write %s: %m", file->path);
    else
        describe_error(error, "%s: %s", file->path, error->message);
    if (file->temporary)
        unlink(file->temporary);
    return false;
}
