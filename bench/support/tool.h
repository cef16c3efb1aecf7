/* Starting a compiler, or another of the system's programs. No shell sees the words. */
#ifndef BENCH_SUPPORT_TOOL_H
#define BENCH_SUPPORT_TOOL_H

#include "bench/support/support.h"
#include <sys/types.h>

/* Every field but `words` may be left zero. */
typedef struct {
    const strings *words;
    const char *program; /* NULL for the first word */
    const char *folder;  /* to start in */
    char *const *environment;
    int input;         /* a descriptor, in place of /dev/null */
    int output;        /* a descriptor for both output and errors; if 0, errors go where ours do */
    short spawn_flags; /* POSIX_SPAWN_SETPGROUP or POSIX_SPAWN_SETSID */
    pid_t group; /* the process group to join under POSIX_SPAWN_SETPGROUP; 0 makes a new one */
} process_options;

/* Starts a process, and returns 0 or an errno. */
int start_process(process_options options, pid_t *child);

/* A watchdog is a shell that waits for the end of a pipe which only this program holds, and then
 * runs a script. So the script runs however the program ends, even by SIGKILL. The shell leads a
 * process group of its own, which Ctrl-C does not reach. */
typedef struct {
    pid_t pid;
    int pipe; /* Closing this runs the script early. */
} watchdog;

/* The script sees `argument` as $0. Returns 0 or an errno. */
int start_watchdog(const char *script, const char *argument, watchdog *started);

typedef struct {
    bool started, succeeded;
    int start_error;    /* the errno, if it was not started */
    int status;         /* from waitpid */
    const char *output; /* standard output and standard error together; interned */
} tool_result;

/* Runs a tool to its end. If it cannot be started, `output` says why. It is stopped, with all that
 * it started, when this program is interrupted or dies. */
tool_result run_tool(const strings *words);
tool_result run_tool_in(const char *folder, const strings *words);

/* Returns "NAME crashed", and adds the stack limit if that is small enough to be the cause. Returns
 * NULL if the status from waitpid is a success or an ordinary failure. */
const char *describe_crash(const char *name, int status);

/* These return a SHA-256 hash in hexadecimal. sha256_of returns NULL for a file that cannot be
 * read. */
const char *sha256_of(const char *path);
const char *sha256_of_text(const char *text);

/* scratch.c: a folder for what compilers and gnuplot make. It is removed when the program ends,
 * however it ends. */

/* Returns the folder's absolute path. The first call makes the folder under $TMPDIR, or throws. */
const char *scratch_folder(void);

#define NOEXEC_MOUNT "it is on a file system that is mounted noexec"

bool is_on_noexec_mount(const char *path);

#endif
