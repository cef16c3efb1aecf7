/* The temporary folder for the files that compilers and other tools make. */
#include "bench/support/shortage.h"
#include "bench/support/tool.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

static watchdog cleaner;

static void await_cleaner(void) {
    close(cleaner.pipe);
    waitpid(cleaner.pid, NULL, 0);
}

/* A watchdog removes the folder, so that not even SIGKILL leaves it behind. */
static bool start_cleaner(const char *folder) {
    errno = start_watchdog("PATH=/usr/bin:/bin:$PATH exec rm -rf \"$0\"", folder, &cleaner);
    return errno == 0 && atexit(await_cleaner) == 0;
}

/* Returns the absolute path of a new folder, or NULL with errno set. */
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
        THROW("cannot make a folder in %s: %m%s", parent,
              is_shortage(errno) ? "" : "; set TMPDIR to another");
    return made;
}

bool is_on_noexec_mount(const char *path) {
    struct statvfs info;
    return statvfs(path, &info) == 0 && (info.f_flag & ST_NOEXEC);
}
