/* Starting a compiler, or another of the system's programs. No shell sees the words. */
#ifndef BENCH_SUPPORT_TOOL_H
#define BENCH_SUPPORT_TOOL_H

#include "bench/support/support.h"
#include <sys/types.h>

/* All but the words may be left zero. */
typedef struct {
    const strings *words;
    const char *program; /* NULL: the first word */
    const char *folder;  /* to start in */
    char *const *environment;
    int input;   /* a descriptor, in place of /dev/null */
    int output;  /* likewise; it also takes the errors, which otherwise go where ours do */
    short apart; /* POSIX_SPAWN_SETPGROUP or POSIX_SPAWN_SETSID */
} process_terms;

/* Returns 0 or an errno. */
int start_process(process_terms terms, pid_t *child);

typedef struct {
    bool started, succeeded;
    int status;         /* from waitpid */
    const char *output; /* standard output and standard error together; interned */
} tool_result;

/* Runs it to its end. If it cannot be started, `output` says why. */
tool_result run_tool(const strings *words);

/* "NAME crashed", with the stack limit if that is small enough to be the cause. NULL if the status
 * from waitpid is a success or an ordinary failure. */
const char *describe_crash(const char *name, int status);

/* Adds the words that a shell would make of `text`. Returns false if it is more than words. */
bool add_shell_words(strings *words, const char *text);

/* As sha256sum prints it; NULL if that fails. */
const char *sha256_of(const char *path);

/* scratch.c: a folder for what the compiler makes. It goes when the program ends, however that is.
 */

/* Gives its absolute path. The first call makes it, under $TMPDIR. */
const char *scratch_folder(void);

#define NOEXEC_MOUNT "it is on a file system that is mounted noexec"

bool is_on_noexec_mount(const char *path);

#endif
