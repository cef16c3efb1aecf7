/* Mapping a guarded stack, switching to it, catching its overflow and measuring its use. */
#include "bench/measure/worker/guarded_stack.h"

#include "bench/measure/worker/shared.h"
#include "bench/support/sanitizer.h"
#include "bench/support/units.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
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

/* The guard is wide enough to catch a large frame from code built without -fstack-clash-protection.
 * It costs only address space, so the narrow guard is used only under ulimit -v. */
#define WIDE_GUARD_BYTES ((size_t)1 << 30)
#define NARROW_GUARD_BYTES ((size_t)1 << 20)
#define PROBE_REACH_BYTES ((size_t)128 << 10) /* stack probes are closer together than this */

/* A signal handler and a context's entry point can only reach these as globals. */
static struct {
    guarded_stack stack;
    volatile overflow_kind *overflow;
    void *handler_stack;
} watched;

static struct {
    void (*function)(void *);
    void *argument;
    const void *caller_base;
    size_t caller_size;
} call;

static size_t guard_size(void) {
    struct rlimit limit;
    bool unlimited = getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur == RLIM_INFINITY;
    return unlimited ? WIDE_GUARD_BYTES : NARROW_GUARD_BYTES;
}

bool try_stack_create(size_t size, guarded_stack *stack) {
    size_t guard = guard_size();
    char *mapping = mmap(NULL, guard + size, PROT_NONE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (mapping == MAP_FAILED || mprotect(mapping + guard, size, PROT_READ | PROT_WRITE) != 0) {
        const char *cause = mapping_failure();
        if (mapping != MAP_FAILED)
            munmap(mapping, guard + size);
        describe_error(&last_error, "cannot set up a stack of %s: %s; ask for a smaller --stack",
                       show_byte_option((double)size), cause);
        return false;
    }
    madvise(mapping + guard, size, MADV_NOHUGEPAGE); /* huge pages would spoil the page counts */
    *stack = (guarded_stack){.base = mapping + guard, .size = size, .guard_size = guard};
    return true;
}

guarded_stack stack_create(size_t size) {
    guarded_stack stack;
    if (!try_stack_create(size, &stack))
        rethrow();
    return stack;
}

void stack_destroy(guarded_stack *stack) {
    munmap(stack->base - stack->guard_size, stack->guard_size + stack->size);
}

/* Returns whether the stack pointer is near or past the end of the stack. This tells an overflow
 * from a stray pointer that happens to land in the wide guard. */
static bool is_stack_used_up(const ucontext_t *state) {
#if defined(__x86_64__)
    uintptr_t pointer = (uintptr_t)state->uc_mcontext.gregs[REG_RSP];
#elif defined(__aarch64__)
    uintptr_t pointer = state->uc_mcontext.sp;
#else
    (void)state;
    uintptr_t pointer = 0;
#endif
    return pointer < (uintptr_t)watched.stack.base + PROBE_REACH_BYTES;
}

static void on_fault(int number, siginfo_t *info, void *context) {
    uintptr_t past_the_end = (uintptr_t)watched.stack.base - (uintptr_t)info->si_addr;
    if (info->si_code > 0 && past_the_end <= watched.stack.guard_size &&
        is_stack_used_up(context)) {
        *watched.overflow =
            past_the_end > PROBE_REACH_BYTES ? OVERFLOW_BY_A_LEAP : OVERFLOW_AT_THE_END;
        _exit(1);
    }
    raise(number);
}

void stack_watch(const guarded_stack *stack, volatile overflow_kind *overflow) {
    size_t size = 4 * (size_t)SIGSTKSZ; /* known only at run time: it depends on the processor */
    watched.stack = *stack;
    watched.overflow = overflow;
    if (watched.handler_stack)
        return;
    watched.handler_stack = check_alloc(malloc(size));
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

typedef struct {
    size_t lowest_offset, bytes;
} resident_pages;

static resident_pages find_resident_pages(const guarded_stack *stack) {
    static unsigned char resident[4096]; /* static, to keep it off the stack being measured */
    size_t page = (size_t)getpagesize();
    size_t chunk = page * sizeof resident;
    resident_pages found = {.lowest_offset = stack->size};
    for (size_t offset = 0; offset < stack->size; offset += chunk) {
        size_t length = stack->size - offset < chunk ? stack->size - offset : chunk;
        if (mincore(stack->base + offset, length, resident) != 0)
            return (resident_pages){.lowest_offset = 0};
        if (!memchr(resident, 1, (length + page - 1) / page))
            continue;
        for (size_t i = 0; i * page < length; i++) {
            if (resident[i] && found.bytes == 0)
                found.lowest_offset = offset + i * page;
            found.bytes += resident[i] ? page : 0;
        }
    }
    return found;
}

size_t stack_resident(const guarded_stack *stack) {
    return find_resident_pages(stack).bytes;
}

/* Returns the offset of the first byte in a range that is not zero, or `end` if all are zero. */
__attribute__((no_sanitize_address)) static size_t first_written(const guarded_stack *stack,
                                                                 size_t offset, size_t end) {
    while (offset < end && stack->base[offset] == 0)
        offset++;
    return offset;
}

/* Fresh pages hold zeros, and every call writes a return address, which is never zero. So the
 * lowest byte that is not zero marks the deepest use. */
size_t stack_used(const guarded_stack *stack) {
    size_t page = (size_t)getpagesize();
    size_t offset = find_resident_pages(stack).lowest_offset / page * page;
    while (offset > 0 && first_written(stack, offset - page, offset) < offset)
        offset -= page; /* This page was written and then swapped out. */
    offset = first_written(stack, offset, stack->size);
    return stack->size - offset / sizeof(void *) * sizeof(void *);
}

void stack_wipe(const guarded_stack *stack) {
    madvise(stack->base, stack->size, MADV_DONTNEED);
}
