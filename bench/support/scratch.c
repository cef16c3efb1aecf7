#include "bench/support/tool.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

/* A shell waits for the end of a pipe that only we hold, and then removes the folder. So not even
 * a SIGKILL leaves it behind. */
static pid_t cleaner;
static int cleaner_pipe;

static void await_cleaner(void) {
    close(cleaner_pipe);
    waitpid(cleaner, NULL, 0);
}

static bool start_cleaner(const char *folder) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    const char *words[] = {"/bin/sh", "-c", "read -r _; command -p rm -rf \"$0\"", folder};
    const process_terms out_of_reach = {
        .words = &STRINGS_IN(words), .input = ends[0], .apart = POSIX_SPAWN_SETSID}; /* of Ctrl-C */
    int failure = start_process(out_of_reach, &cleaner);
    close(ends[0]);
    cleaner_pipe = ends[1];
    errno = failure;
    return failure == 0 && atexit(await_cleaner) == 0;
}

/* NULL on failure. */
static const char *make_folder_in(const char *parent) {
    char pattern[PATH_MAX];
    char absolute[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/mazebench-XXXXXX", parent);
    bool is_made = mkdtemp(pattern) && realpath(pattern, absolute) && start_cleaner(absolute);
    return is_made ? intern(absolute) : NULL;
}

const char *scratch_folder(void) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static const char *_Atomic made;
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : P_tmpdir;
    pthread_mutex_lock(&lock);
    if (!made)
        made = make_folder_in(parent);
    pthread_mutex_unlock(&lock);
    if (!made)
        GIVE_UP("cannot make a folder in %s: %m; set TMPDIR to another", parent);
    return made;
}

bool is_on_noexec_mount(const char *path) {
    struct statvfs about;
    return statvfs(path, &about) == 0 && (about.f_flag & ST_NOEXEC);
}
