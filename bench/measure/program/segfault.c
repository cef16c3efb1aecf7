/* This file runs a program under ptrace, to see whether a SIGSEGV struck at the end of a stack. */
#include "bench/measure/program/launch.h"
#include "bench/support/resources.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    REACH_BELOW = 64 << 10, /* of the stack pointer: pushes, the red zone and stack probes */
    REACH_ABOVE = 256       /* the newest frame; further up, a fault is an overrun of an array */
};

/* Returns a thread's stack pointer, or 0 if it is not known. For a thread that is stopped outside a
 * system call, the file in /proc holds "-1 SP PC". */
static uintptr_t stack_pointer_of(pid_t thread) {
    const char *line = system_fact(intern_format("/proc/%d/syscall", (int)thread), "");
    return starts_with(line, "-1 ") ? strtoull(line + 3, NULL, 16) : 0;
}

// NOLINTBEGIN(performance-no-int-to-ptr): ptrace takes numbers, and others' addresses, as pointers
static bool is_readable(pid_t thread, uintptr_t address) {
    char byte;
    struct iovec here = {.iov_base = &byte, .iov_len = 1};
    struct iovec there = {.iov_base = (void *)address, .iov_len = 1};
    return process_vm_readv(thread, &here, 1, &there, 1, 0) == 1 || errno != EFAULT;
}

static segfault_place place_of_fault(pid_t thread) {
    siginfo_t fault;
    uintptr_t pointer = stack_pointer_of(thread);
    if (pointer == 0 || ptrace(PTRACE_GETSIGINFO, thread, NULL, &fault) != 0)
        return SEGFAULT_UNSEEN;
    uintptr_t address = (uintptr_t)fault.si_addr;
    bool is_at_pointer = address > pointer - REACH_BELOW && address < pointer + REACH_ABOVE;
    if (!is_at_pointer && is_readable(thread, pointer))
        return SEGFAULT_ELSEWHERE;
    bool leads_its_process = tgkill(thread, thread, 0) == 0;
    return leads_its_process ? SEGFAULT_MAIN_STACK : SEGFAULT_THREAD_STACK;
}

static _Noreturn void trace(pid_t program, volatile segfault_place *place) {
    const uintptr_t options = PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK;
    segfault_place latest = SEGFAULT_UNSEEN; /* a runtime may survive a fault, as Java does */
    for (;;) {
        int status;
        pid_t thread = waitpid(-1, &status, __WALL);
        if (thread > 0 && WIFSIGNALED(status) && WTERMSIG(status) == SIGSEGV)
            *place = latest;
        if (thread < 0 || (thread == program && !WIFSTOPPED(status)))
            _exit(0);
        if (!WIFSTOPPED(status))
            continue;
        uintptr_t number = WSTOPSIG(status);
        if (number == SIGSEGV)
            latest = place_of_fault(thread);
        bool is_of_tracing = number == SIGTRAP || number == SIGSTOP;
        if (is_of_tracing)
            ptrace(PTRACE_SETOPTIONS, thread, NULL, (void *)options);
        ptrace(PTRACE_CONT, thread, NULL, is_of_tracing ? NULL : (void *)number);
    }
}
// NOLINTEND(performance-no-int-to-ptr)

bool fork_under_tracer(volatile segfault_place *place) {
    pid_t program = fork();
    if (program < 0)
        return false;
    if (program > 0)
        trace(program, place);
    if (ptrace(PTRACE_TRACEME, 0, NULL, NULL) != 0) {
        *place = SEGFAULT_UNTRACED;
        _exit(0);
    }
    return true;
}
