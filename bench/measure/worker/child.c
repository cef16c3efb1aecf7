/* Forking a child, enforcing its deadline, and finding out how it ended. */
#include "bench/measure/worker/child.h"

#include "bench/support/clock.h"
#include "bench/support/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define LONGEST_SLEEP_NS (100 * MILLISECOND)

/* No signal says that a container was frozen, so a sleep that overruns by this much counts as a
 * pause. */
#define OVERSLEEP_NS (500 * MILLISECOND)

/* The parent keeps the deadline, so a solver cannot block or catch its time-out. */
typedef struct {
    _Atomic int64_t deadline_ns;
    _Atomic bool returned;
} child_watch;

static child_watch *watch = MAP_FAILED; /* shared with each child in turn */

void set_deadline(int64_t nanoseconds_from_now) {
    watch->deadline_ns = nanoseconds_from_now ? wall_clock_ns() + nanoseconds_from_now : 0;
}

static void detach(pid_t parent, bool show_output) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
        _exit(1);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    prctl(PR_SET_DUMPABLE, 0); /* RLIMIT_CORE does not stop a dump that is piped to a program. */
    /* A crash must end the child, whatever handlers a test runner has set. */
    const int crashes[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        signal(crashes[i], SIG_DFL);
    int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    dup2(nowhere, STDIN_FILENO);
    if (!show_output)
        dup2(nowhere, STDERR_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
}

static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid == child;
}

/* The child has a process group of its own, which the terminal's Ctrl-Z does not reach. */
static void suspend_with(pid_t child) {
    sigset_t suspension;
    sigemptyset(&suspension);
    sigaddset(&suspension, SIGTSTP);
    kill(-child, SIGSTOP);
    raise(SIGTSTP);
    sigprocmask(SIG_UNBLOCK, &suspension, NULL); /* this stops until the command is continued */
    sigprocmask(SIG_BLOCK, &suspension, NULL);
    kill(-child, SIGCONT);
}

/* Sleeps until one of `signals` comes, or the time is up. Returns whether the command was stopped.
 */
static bool sleep_until_signal(pid_t child, const sigset_t *signals, int64_t nanoseconds) {
    siginfo_t info;
    int64_t started = wall_clock_ns();
    int number = sigtimedwait(signals, &info, &(struct timespec){.tv_nsec = nanoseconds});
    if (number == SIGTSTP)
        suspend_with(child);
    bool child_stopped =
        number == SIGCHLD && (info.si_code == CLD_STOPPED || info.si_code == CLD_CONTINUED);
    bool overslept = wall_clock_ns() - started > nanoseconds + OVERSLEEP_NS;
    return number == SIGCONT || child_stopped || overslept;
}

static bool was_continued(void) {
    sigset_t pending;
    return sigpending(&pending) == 0 && sigismember(&pending, SIGCONT);
}

/* Waits until the child ends, its deadline passes or the user interrupts. Sets `paused`, and sets
 * `fate` if the deadline passed. */
static void await_end(pid_t child, const sigset_t *signals, child_end *end) {
    while (!has_ended(child) && !interrupting_signal()) {
        int64_t deadline = watch->deadline_ns;
        int64_t left = deadline ? deadline - wall_clock_ns() : LONGEST_SLEEP_NS;
        if (left <= 0) {
            end->fate = CHILD_TIMED_OUT;
            break;
        }
        end->paused |=
            sleep_until_signal(child, signals, left < LONGEST_SLEEP_NS ? left : LONGEST_SLEEP_NS);
    }
    end->paused |= was_continued();
}

static bool reached_cpu_limit(int signal_number, const struct rusage *usage) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_CPU, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
        return false;
    double seconds = (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
                     (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e6;
    /* The kernel enforces the limit by a coarser clock than the one that it reports, especially
     * under load. So half of the limit is taken as enough to explain a SIGKILL. */
    return signal_number == SIGXCPU ||
           (signal_number == SIGKILL && seconds > 0.5 * (double)limit.rlim_cur);
}

static void reap(pid_t child, child_end *end) {
    kill(-child, SIGKILL);
    kill(child, SIGKILL); /* in case it has no group of its own yet */
    int status = 0;
    struct rusage usage = {0};
    wait4(child, &status, 0, &usage);
    end_descendants(); /* Some may have left the child's process group. */
    if (watch->returned) {
        end->fate = CHILD_RETURNED;
    } else if (end->fate == CHILD_TIMED_OUT) {
        return;
    } else if (WIFSIGNALED(status)) {
        end->code = WTERMSIG(status);
        end->fate = reached_cpu_limit(end->code, &usage) ? CHILD_OUT_OF_CPU_TIME : CHILD_SIGNALLED;
    } else {
        end->code = WEXITSTATUS(status);
        end->fate = CHILD_EXITED;
    }
}

int run_in_child(void (*work)(void *context), void *context, bool show_output, child_end *end) {
    if (watch == MAP_FAILED)
        watch =
            mmap(NULL, sizeof *watch, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (watch == MAP_FAILED)
        return errno;
    watch->deadline_ns = 0;
    watch->returned = false;
    sigset_t signals, usual_mask;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    sigaddset(&signals, SIGCONT);
    sigaddset(&signals, SIGTSTP);
    signal(SIGCHLD, SIG_DFL);
    adopt_orphans();
    sigprocmask(SIG_BLOCK, &signals, &usual_mask);
    fflush(NULL); /* Otherwise a solver that calls exit would write our buffers a second time. */
    pid_t parent = getpid();
    pid_t child = fork();
    if (child == 0) {
        sigprocmask(SIG_SETMASK, &usual_mask, NULL);
        detach(parent, show_output);
        work(context);
        fflush(stdout);
        watch->returned = true;
        _exit(0);
    }
    *end = (child_end){.fate = CHILD_RETURNED};
    int failure = child < 0 ? errno : 0;
    if (child > 0) {
        await_end(child, &signals, end);
        reap(child, end);
    }
    sigprocmask(SIG_SETMASK, &usual_mask, NULL);
    return interrupting_signal() ? EINTR : failure;
}
