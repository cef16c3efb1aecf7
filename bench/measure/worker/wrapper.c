/* The hooks that a wrapper calls around MB_RUN. */
#include "bench/measure/worker/wrapper.h"

#include "bench/measure/worker/process.h"
#include "bench/measure/worker/watch.h"

#include <sys/mman.h>
#include <unistd.h>

/* An instrument's `before` and `after` run in the gap, and so leave no trace on the search's stack.
 */
#define LEAST_GAP_BYTES ((size_t)64 << 10)

/* The hooks take no context, and so find the solve here. */
static wrapper_call *current;
static guarded_stack search_stack;

/* Returns the highest stack of the wanted size that lies below a gap and starts at a page. */
static guarded_stack place_search_stack(const char *stack_pointer) {
    const guarded_stack *whole = current->stack;
    size_t page = (size_t)getpagesize();
    size_t left = (size_t)(stack_pointer - whole->base);
    size_t room = left > LEAST_GAP_BYTES ? left - LEAST_GAP_BYTES : 0;
    size_t size = current->search_stack_bytes < room ? current->search_stack_bytes : room;
    size_t unused = (room - size) / page * page;
    return (guarded_stack){
        .base = whole->base + unused, .size = size, .guard_size = whole->guard_size + unused};
}

static void protect_unused_stack(int protection) {
    char *base = current->stack->base;
    mprotect(base, (size_t)(search_stack.base - base), protection);
}

static size_t prepare_run(void *stack_pointer) {
    if (++current->run_count > 1)
        return 1;
    search_stack = place_search_stack(stack_pointer);
    if (current->has_guard) {
        protect_unused_stack(PROT_NONE);
        stack_watch(&search_stack, current->overflow);
    }
    char *top = search_stack.base + search_stack.size;
    size_t gap_bytes = (size_t)((char *)stack_pointer - top);
    touch_pages(top, gap_bytes); /* Stack probes cross the gap, and must cause no page faults. */
    current->reader.before(current->reader.context, &search_stack);
    return gap_bytes;
}

static void start_run(void) {
    if (current->run_count == 1)
        current->reader.start(current->reader.context);
}

static void stop_run(void) {
    if (current->run_count == 1)
        current->reader.stop(current->reader.context);
}

static void finish_run(void) {
    if (current->run_count > 1)
        return;
    current->reader.after(current->reader.context, &search_stack);
    if (current->has_guard) {
        protect_unused_stack(PROT_READ | PROT_WRITE);
        stack_watch(current->stack, current->overflow);
    }
}

static void name_watched_row(size_t row, const mb_watched_row *tiles) {
    if (current->is_watched && current->run_count == 0)
        watch_row(row, tiles);
}

static void enter_wrapper(void *argument) {
    wrapper_call *call = argument;
    call->outcome = call->code.solve(call->problem, &call->path);
}

void call_wrapper(wrapper_call *call) {
    static const mb_wrapper_hooks hooks = {prepare_run, start_run, stop_run, finish_run,
                                           name_watched_row};
    current = call;
    call->code.link->mb_hooks = &hooks;
    stack_call(call->stack, enter_wrapper, call);
    current = NULL;
}
