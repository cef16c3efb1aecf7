/* However mazebench dies, nothing that it started runs on.
 *
 * Every process inherits the writing end of a pipe, so the pipe closes when the last has gone. */
#include "tests/shell.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    INHERITED_PIPE = 9,
    PATIENCE_MS = 20000
};

/* It starts a daemon, which says that it runs. Both ignore polite signals, and outlast our
 * patience.
 */
#define LINGER "trap '' HUP INT QUIT TERM; setsid sh -c 'echo >&9; sleep 60' & sleep 60"

typedef struct {
    int signal;
    bool to_group, after_ctrl_z;
} death;

/* Runs it in a process group of its own, as a shell's job. */
static pid_t start_job(const char *command, int pipe_end) {
    const char *script = intern_format("ulimit -c 0; exec %s >/dev/null 2>&1", command);
    pid_t job = fork();
    assert_true(job >= 0);
    if (job > 0)
        return job;
    setpgid(0, 0);
    signal(SIGQUIT, SIG_DFL);
    signal(SIGTSTP, SIG_DFL);
    dup2(pipe_end, INHERITED_PIPE);
    fcntl(INHERITED_PIPE, F_SETFD, 0);
    execl("/bin/sh", "sh", "-c", script, NULL);
    _exit(EXIT_FAILURE);
}

/* Returns 1 for a byte, 0 if the pipe has closed, and -1 if neither happens. */
static ssize_t await_pipe(int pipe_end) {
    char byte;
    if (poll(&(struct pollfd){.fd = pipe_end, .events = POLLIN}, 1, PATIENCE_MS) != 1)
        return -1;
    return read(pipe_end, &byte, 1);
}

static void assert_death_leaves_nothing(const char *command, death how) {
    int ends[2];
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    pid_t job = start_job(command, ends[1]);
    close(ends[1]);
    assert_int_equal(await_pipe(ends[0]), 1);
    if (how.after_ctrl_z) {
        kill(-job, SIGTSTP);
        waitpid(job, NULL, WUNTRACED);
    }
    kill(how.to_group ? -job : job, how.signal);
    int status;
    waitpid(job, &status, 0);
    assert_true(WIFSIGNALED(status));
    if (await_pipe(ends[0]) != 0)
        fail_msg("a process outlives `%s` after signal %d", command, how.signal);
    close(ends[0]);
}

static void assert_no_death_leaves_anything(const char *options) {
    const death deaths[] = {{SIGQUIT, .to_group = true},
                            {SIGKILL, .to_group = true},
                            {SIGKILL, .to_group = true, .after_ctrl_z = true},
                            {SIGKILL, .after_ctrl_z = true},
                            {SIGUSR1, .to_group = true},
                            {SIGTERM, .to_group = true},
                            {SIGKILL}};
    setenv("LINGER", LINGER, 1);
    expect(0, "echo S.G >maze.txt; echo \"$LINGER\" >linger.sh");
    const char *command = intern_format("mazebench solve maze.txt --timeout 100 %s", options);
    for (size_t i = 0; i < COUNT_OF(deaths); i++)
        assert_death_leaves_nothing(command, deaths[i]);
}

TEST(a_program_and_its_descendants_die_with_mazebench) {
    assert_no_death_leaves_anything("--program 'sh linger.sh'");
}

TEST(an_input_filter_dies_with_mazebench) {
    assert_no_death_leaves_anything("--program cat --input-filter 'sh linger.sh'");
}

TEST(a_plugin_and_what_it_starts_die_with_mazebench) {
    expect(0, "echo 'int system(const char *); __attribute__((constructor)) static void "
              "linger(void) { system(\"sh linger.sh\"); }' >linger.c && "
              "cc -shared -fPIC -o linger.so linger.c");
    assert_no_death_leaves_anything("--plugin linger.so");
}

int main(void) {
    const struct CMUnitTest tests[] = {SHELL_TEST(a_program_and_its_descendants_die_with_mazebench),
                                       SHELL_TEST(an_input_filter_dies_with_mazebench),
                                       SHELL_TEST(a_plugin_and_what_it_starts_die_with_mazebench)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
