#include "bench/measure/guarded_stack.h"

#include "bench/measure/child.h"
#include "bench/measure/sanitizer.h"
#include "bench/support/units.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#if SANITIZED
#include <sanitizer/common_interface_defs.h>
#define START_SWITCH __sanitizer_start_switch_fiber
#define FINISH_SWITCH __sanitizer_finish_switch_fiber
#else
#define START_SWITCH(...) ((void)0)
#define FINISH_SWITCH(...) ((void)0)
#endif

/* Wide enough to catch a large frame from code built without -fstack-clash-protection. */
#define GUARD_BYTES ((size_t)1 << 20)

/* A signal handler and a context's entry point can only reach these as globals. */
static struct {
    uintptr_t guard;
    volatile bool *overflowed;
    void *handler_stack;
} watched;

static struct {
    void (*function)(void *);
    void *argument;
    const void *caller_base;
    size_t caller_size;
} call;

bool stack_create(size_t size, guarded_stack *stack, mb_error *error) {
    char *mapping = mmap(NULL, GUARD_BYTES + size, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (mapping == MAP_FAILED || mprotect(mapping, GUARD_BYTES, PROT_NONE) != 0) {
        const char *cause = mapping_failure();
        if (mapping != MAP_FAILED)
            munmap(mapping, GUARD_BYTES + size);
        return REFUSE(error, "cannot set up a stack of %s: %s; ask for a smaller --stack",
                      show_byte_option((double)size), cause);
    }
    *stack = (guarded_stack){mapping + GUARD_BYTES, size};
    madvise(stack->base, size, MADV_NOHUGEPAGE); /* huge pages would spoil the page counts */
    return true;
}

void stack_destroy(guarded_stack *stack) {
    munmap(stack->base - GUARD_BYTES, GUARD_BYTES + stack->size);
}

static void on_fault(int number, siginfo_t *info, void *context) {
    (void)context;
    if (info->si_code > 0 && (uintptr_t)info->si_addr - watched.guard < GUARD_BYTES) {
        *watched.overflowed = true;
        _exit(1);
    }
    raise(number);
}

void stack_watch(const guarded_stack *stack, volatile bool *overflowed) {
    size_t size = 4 * (size_t)SIGSTKSZ; /* known only at run time: it depends on the processor */
    watched.guard = (uintptr_t)stack->base - GUARD_BYTES;
    watched.overflowed = overflowed;
    watched.handler_stack = must(malloc(size));
    sigaltstack(&(stack_t){.ss_sp = watched.handler_stack, .ss_size = size}, NULL);
    sigaction(SIGSEGV,
              &(struct sigaction){.sa_sigaction = on_fault,
                                  .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND},
              NULL);
}

static void enter(void) {
    FINISH_SWITCH(NULL, &call.caller_base, &call.caller_size);
    call.function(call.argument);
    START_SWITCH(NULL, call.caller_base, call.caller_size);
}

void stack_call(const guarded_stack *stack, void (*function)(void *), void *argument) {
    static ucontext_t caller, callee;
    static volatile bool entered;
    call.function = function;
    call.argument = argument;
    getcontext(&callee);
    callee.uc_stack = (stack_t){.ss_sp = stack->base, .ss_size = stack->size};
    callee.uc_link = &caller;
    makecontext(&callee, enter, 0);
    entered = false;
    getcontext(&caller); /* swapcontext would do, but AddressSanitizer warns of it */
    if (!entered) {
        entered = true;
        START_SWITCH(NULL, callee.uc_stack.ss_sp, callee.uc_stack.ss_size);
        setcontext(&callee);
    }
    FINISH_SWITCH(NULL, NULL, NULL);
}

static size_t first_touched_offset(const guarded_stack *stack) {
    unsigned char resident[4096];
    size_t page = (size_t)sysconf(_SC_PAGESIZE), chunk = page * sizeof resident;
    for (size_t offset = 0; offset < stack->size; offset += chunk) {
        size_t length = stack->size - offset < chunk ? stack->size - offset : chunk;
        if (mincore(stack->base + offset, length, resident) != 0)
            return offset;
        for (size_t i = 0; i * page < length; i++)
            if (resident[i] & 1)
                return offset + i * page;
    }
    return stack->size;
}

/* Fresh pages are zero, and every call writes a return address, which is not. */
__attribute__((no_sanitize_address)) size_t stack_used(const guarded_stack *stack) {
    size_t offset = first_touched_offset(stack);
    while (offset < stack->size && stack->base[offset] == 0)
        offset++;
    return stack->size - offset / sizeof(void *) * sizeof(void *);
}

void stack_wipe(const guarded_stack *stack) {
    madvise(stack->base, stack->size, MADV_DONTNEED);
}
