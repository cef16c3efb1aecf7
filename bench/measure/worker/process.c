/* Reading and changing the calling process's memory, limits and event counts. */
#include "bench/measure/worker/process.h"

#include <fcntl.h>
#include <link.h>
#include <malloc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/single_threaded.h>
#include <unistd.h>

enum {
    PAGES_PER_SHIFT = 67,
    HUGE_PAGE_BYTES = 2 << 20,
    POPULATE_WRITE = 23 /* MADV_POPULATE_WRITE, which the headers of glibc 2.33 lack */
};

/* Returns, in bytes, a field of a /proc file that is given in kB. This avoids stdio, which would
 * allocate. */
static double proc_bytes(const char *path, const char *field) {
    static char text[1 << 20]; /* large, as /proc/self/status lists all the user's groups first */
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return NAN;
    ssize_t length = read(file, text, sizeof text - 1);
    close(file);
    text[length > 0 ? length : 0] = '\0';
    const char *found = strstr(text, field);
    return found ? 1024 * (double)strtoll(found + strlen(field), NULL, 10) : NAN;
}

double peak_rss_bytes(void) {
    return proc_bytes("/proc/self/status", "VmHWM:");
}

double written_memory_bytes(void) {
    return proc_bytes("/proc/self/smaps_rollup", "Anonymous:");
}

process_counts count_process_events(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (process_counts){.page_faults = (double)(usage.ru_minflt + usage.ru_majflt),
                            .waits = usage.ru_nvcsw,
                            .preemptions = usage.ru_nivcsw};
}

bool has_started_threads(void) {
    return !__libc_single_threaded;
}

void keep_heap_warm(void) {
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
}

void refuse_huge_pages(void) {
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
}

static bool holds_address(uintptr_t start, size_t size, uintptr_t address) {
    return start <= address && address < start + size;
}

/* Reads one byte of each page, which makes the kernel map that page. */
__attribute__((no_sanitize_address)) static void read_pages(uintptr_t start, size_t size) {
    for (size_t offset = 0; offset < size; offset += (size_t)getpagesize())
        (void)*(const volatile char *)(start + offset); // NOLINT(performance-no-int-to-ptr)
}

/* dl_iterate_phdr calls this for the program and for each library, until it returns 1. If one of
 * the object's segments holds the address in `context`, that whole segment is paged in. */
static int page_in_segment(struct dl_phdr_info *object, size_t size, void *context) {
    (void)size;
    uintptr_t address = *(const uintptr_t *)context;
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        uintptr_t start = object->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && holds_address(start, segment->p_filesz, address)) {
            read_pages(start, segment->p_filesz);
            return 1;
        }
    }
    return 0;
}

void page_in_code(uintptr_t address) {
    dl_iterate_phdr(page_in_segment, &address);
}

static void waste_address_space(size_t bytes) {
    (void)mmap(NULL, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

/* Single pages fill the gaps between earlier mappings, where a small library might otherwise fit.
 * Linux aligns a large library to a huge page, so it moves only if a whole one is taken. */
void shift_next_library(size_t shifts) {
    for (size_t i = 0; i < shifts * PAGES_PER_SHIFT; i++)
        waste_address_space((size_t)getpagesize());
    if (shifts > 0)
        waste_address_space(shifts * HUGE_PAGE_BYTES);
}

void touch_pages(void *start, size_t size) {
    size_t lead = (uintptr_t)start % (size_t)getpagesize();
    madvise((char *)start - lead, lead + size, POPULATE_WRITE);
}

void drop_shared_pages(const void *start, size_t size) {
    size_t lead = (uintptr_t)start % (size_t)getpagesize();
    madvise((char *)start - lead, lead + size, MADV_DONTNEED);
}

void limit_memory(size_t more_bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_AS, &limit);
    double wanted = proc_bytes("/proc/self/status", "VmSize:") + (double)more_bytes;
    if (wanted < (double)limit.rlim_cur)
        limit.rlim_cur = (rlim_t)wanted;
    setrlimit(RLIMIT_AS, &limit);
}

size_t user_stack_limit(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
        return 0;
    return limit.rlim_cur;
}

size_t most_stack_allowed(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    return limit.rlim_max;
}
