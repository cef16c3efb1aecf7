#include "bench/support/tool.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

enum {
    SHA256_DIGITS = 64,
    GCC_CRASH_CODE = 4,      /* when one of its own programs dies */
    FIRST_SIGNAL_CODE = 129, /* from a shell, or from clang */
    SMALL_STACK_BYTES = 1 << 20
};

/* All that was written to a file from memfd_create, up to any NUL. */
static const char *text_written_to(int file) {
    off_t end = lseek(file, 0, SEEK_END);
    size_t size = end > 0 ? (size_t)end : 0;
    char *text = zeroed(size + 1, 1);
    const char *kept = intern(pread(file, text, size, 0) > 0 ? text : "");
    free(text);
    return kept;
}

/* Returns 0 or an errno. */
static int spawn(const strings *words, int output, pid_t *child) {
    char **argv = zeroed(words->count + 1, sizeof *argv);
    memcpy(argv, words->items, words->count * sizeof *argv);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    int failure = posix_spawnp(child, words->items[0], &actions, NULL, argv, environ);
    posix_spawn_file_actions_destroy(&actions);
    free(argv);
    return failure;
}

bool run_tool(const strings *words, tool_result *result, mb_error *error) {
    int output = memfd_create("output", MFD_CLOEXEC);
    if (output < 0)
        return REFUSE(error, "cannot run %s: %m", words->items[0]);
    signal(SIGCHLD, SIG_DFL); /* if it came to us ignored, there would be no status to wait for */
    pid_t child;
    int status = 0;
    int failure = spawn(words, output, &child);
    result->succeeded = failure == 0 && waitpid(child, &status, 0) == child && status == 0;
    result->status = status;
    result->output = text_written_to(output);
    close(output);
    return failure == 0 || REFUSE(error, "cannot run %s: %s", words->items[0], strerror(failure));
}

const char *describe_crash(const char *name, int status) {
    int code = WEXITSTATUS(status);
    if (!WIFSIGNALED(status) && code != GCC_CRASH_CODE && code < FIRST_SIGNAL_CODE)
        return NULL;
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) != 0 || stack.rlim_cur >= SMALL_STACK_BYTES)
        return intern_format("%s crashed", name);
    return intern_format("%s crashed; ulimit -s is only %ju KiB, so try a larger one", name,
                         (uintmax_t)stack.rlim_cur / 1024);
}

bool add_shell_words(strings *words, const char *text) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* wordexp is not thread-safe */
    wordexp_t parts;
    pthread_mutex_lock(&lock);
    int failure = wordexp(text, &parts, WRDE_NOCMD);
    pthread_mutex_unlock(&lock);
    if (failure)
        return false;
    for (size_t i = 0; i < parts.we_wordc; i++)
        strings_add(words, parts.we_wordv[i]);
    wordfree(&parts);
    return true;
}

const char *sha256_of(const char *path) {
    const char *words[] = {"sha256sum", "--zero", "--", path};
    tool_result result;
    mb_error error;
    if (!run_tool(&(strings){.items = words, .count = COUNT_OF(words)}, &result, &error) ||
        !result.succeeded)
        return NULL;
    return intern_format("%.*s", SHA256_DIGITS, result.output);
}
