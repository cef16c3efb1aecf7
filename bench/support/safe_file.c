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

void check_writable(const char *path) {
    struct stat about;
    bool exists = stat(path, &about) == 0;
    if (exists && S_ISDIR(about.st_mode))
        GIVE_UP("cannot write %s: it is a folder", path);
    if (access(exists ? path : folder_of(path), W_OK) != 0)
        GIVE_UP("cannot write %s: %m", path);
}

safe_file safe_file_open(const char *path) {
    safe_file file = {.path = path};
    check_writable(path);
    struct stat about;
    bool exists = stat(path, &about) == 0;
    if (!exists || S_ISREG(about.st_mode)) {
        char *resolved = realpath(path, NULL); /* so that a link stays a link */
        file.target = intern(resolved ? resolved : path);
        free(resolved);
        file.temporary = intern_format("%s/.mazebench-%d.part", folder_of(file.target), getpid());
    }
    remove_if_interrupted(file.temporary);
    file.stream = file.temporary ? fopen(file.temporary, "wxe") : fopen(path, "we");
    if (!file.stream)
        GIVE_UP("cannot write %s: %m", path);
    if (exists && file.temporary)
        fchmod(fileno(file.stream), about.st_mode & 0777);
    return file;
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
        GIVE_UP("cannot write %s: %m", path);
}

void safe_file_close(const safe_file *file, mb_status writing) {
    bool is_whole = close_written(file->stream) && writing == MB_OK;
    if (is_whole && (!file->temporary || rename(file->temporary, file->target) == 0))
        return;
    if (writing == MB_OK)
        describe_error(&trouble, "cannot write %s: %m", file->path);
    else
        describe_error(&trouble, "%s: %s", file->path, trouble.message);
    if (file->temporary)
        unlink(file->temporary);
    give_up();
}
