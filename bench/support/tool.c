#include "bench/support/tool.h"

#include <errno.h>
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

static void redirect(posix_spawn_file_actions_t *actions, int stream, int descriptor) {
    if (descriptor)
        posix_spawn_file_actions_adddup2(actions, descriptor, stream);
    else if (stream != STDERR_FILENO)
        posix_spawn_file_actions_addopen(actions, stream, "/dev/null", O_RDWR, 0);
}

int start_process(process_terms terms, pid_t *child) {
    char **words = zeroed(terms.words->count + 1, sizeof *words);
    memcpy(words, terms.words->items, terms.words->count * sizeof *words);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    redirect(&actions, STDIN_FILENO, terms.input);
    redirect(&actions, STDOUT_FILENO, terms.output);
    redirect(&actions, STDERR_FILENO, terms.output);
    if (terms.folder)
        posix_spawn_file_actions_addchdir_np(&actions, terms.folder);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, terms.apart);
    int failure =
        posix_spawnp(child, terms.program ? terms.program : terms.words->items[0], &actions,
                     &attributes, words, terms.environment ? terms.environment : environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    free(words);
    return failure;
}

tool_result run_tool(const strings *words) {
    int output = memfd_create("output", MFD_CLOEXEC);
    signal(SIGCHLD, SIG_DFL); /* if it came to us ignored, there would be no status to wait for */
    pid_t child = 0;
    int failure = output < 0
                      ? errno
                      : start_process((process_terms){.words = words, .output = output}, &child);
    tool_result result = {.started = failure == 0};
    if (result.started) {
        result.succeeded = waitpid(child, &result.status, 0) == child && result.status == 0;
        result.output = text_written_to(output);
    } else {
        result.output = intern_format("cannot run %s: %s", words->items[0], strerror(failure));
    }
    close(output);
    return result;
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
    tool_result result = run_tool(&STRINGS_IN(words));
    return result.succeeded ? intern_format("%.*s", SHA256_DIGITS, result.output) : NULL;
}
