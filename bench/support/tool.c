/* Starting other programs, and making sure that they end when this program does. */
#include "bench/support/tool.h"

#include "bench/support/interrupt.h"
#include "bench/support/shortage.h"

#include <errno.h>
#include <fcntl.h>
#include <sha2.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    GCC_CRASH_CODE = 4,      /* when one of its own programs dies */
    FIRST_SIGNAL_CODE = 129, /* from a shell, or from clang */
    SMALL_STACK_BYTES = 1 << 20
};

/* Returns all that was written to a file from memfd_create, up to any NUL. */
static const char *text_written_to(int file) {
    off_t end = lseek(file, 0, SEEK_END);
    size_t size = end > 0 ? (size_t)end : 0;
    char *text = alloc_zeroed(size + 1, 1);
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

int start_process(process_options options, pid_t *child) {
    char **words = alloc_zeroed(options.words->count + 1, sizeof *words);
    memcpy(words, options.words->items, options.words->count * sizeof *words);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    redirect(&actions, STDIN_FILENO, options.input);
    redirect(&actions, STDOUT_FILENO, options.output);
    redirect(&actions, STDERR_FILENO, options.output);
    if (options.folder)
        posix_spawn_file_actions_addchdir_np(&actions, options.folder);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, options.spawn_flags);
    posix_spawnattr_setpgroup(&attributes, options.group);
    int failure =
        posix_spawnp(child, options.program ? options.program : options.words->items[0], &actions,
                     &attributes, words, options.environment ? options.environment : environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    free(words);
    return failure;
}

int start_watchdog(const char *script, const char *argument, watchdog *started) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return errno;
    const char *words[] = {"/bin/sh", "-c", intern_format("trap '' TERM; read -r _; %s", script),
                           argument};
    const process_options options = {
        .words = &STRINGS_IN(words), .input = ends[0], .spawn_flags = POSIX_SPAWN_SETPGROUP};
    int failure = start_process(options, &started->pid);
    close(ends[0]);
    started->pipe = ends[1];
    if (failure)
        close(ends[1]);
    return failure;
}

/* A blocking wait would be resumed after Ctrl-C, so this one looks for an interrupt as it waits. */
static int wait_for_tool(pid_t tool, pid_t group) {
    const struct timespec pause = {.tv_nsec = 1000000};
    int status = 0;
    while (waitpid(tool, &status, WNOHANG) == 0) {
        if (interrupting_signal())
            kill(-group, SIGKILL);
        nanosleep(&pause, NULL);
    }
    return status;
}

/* The tool joins the process group of a watchdog. If this program dies, the watchdog ends the tool
 * and all that the tool started. SIGTERM comes first, so that a compiler can remove its temporary
 * files. Returns 0 or an errno. */
static int run_with_watchdog(process_options options, int *status) {
    watchdog guard = {0};
    int failure = start_watchdog("exec 2>&-; kill -TERM 0; command -p sleep 1; kill -KILL 0",
                                 "mazebench-watchdog", &guard);
    if (failure)
        return failure;
    options.spawn_flags = POSIX_SPAWN_SETPGROUP;
    options.group = guard.pid;
    pid_t tool = 0;
    failure = start_process(options, &tool);
    if (!failure)
        *status = wait_for_tool(tool, guard.pid);
    kill(guard.pid, SIGKILL);
    waitpid(guard.pid, NULL, 0);
    close(guard.pipe);
    return failure;
}

tool_result run_tool_in(const char *folder, const strings *words) {
    /* If we inherited SIGCHLD as ignored, there would be no status to wait for. */
    signal(SIGCHLD, SIG_DFL);
    int output = memfd_create("output", MFD_CLOEXEC);
    const process_options options = {.words = words, .folder = folder, .output = output};
    tool_result result = {0};
    result.start_error = output < 0 ? errno : run_with_watchdog(options, &result.status);
    result.started = result.start_error == 0;
    result.succeeded = result.started && result.status == 0;
    if (result.started)
        result.output = text_written_to(output);
    else
        result.output =
            intern_format("cannot run %s: %s", words->items[0], strerror(result.start_error));
    close(output);
    if (is_shortage(result.start_error))
        THROW("%s", result.output);
    if (result.started && !result.succeeded) {
        rule_out_lack_of_files(words->items[0]);
        rule_out_lack_of_processes(words->items[0]);
    }
    return result;
}

tool_result run_tool(const strings *words) {
    return run_tool_in(NULL, words);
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

const char *sha256_of(const char *path) {
    char digits[SHA256_DIGEST_STRING_LENGTH];
    return SHA256File(path, digits) ? intern(digits) : NULL;
}

const char *sha256_of_text(const char *text) {
    char digits[SHA256_DIGEST_STRING_LENGTH];
    return intern(SHA256Data((const uint8_t *)text, strlen(text), digits));
}
