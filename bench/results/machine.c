/* Gathers the facts that a run records about the machine and the build. */
#include "bench/results/environment.h"
#include "bench/support/clock.h"
#include "bench/support/resources.h"
#include "bench/support/sanitizer.h"
#include "build_info.h"

#include <gnu/libc-version.h>
#include <math.h>
#include <mazebench/version.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#ifdef __OPTIMIZE__
#define OPTIMISED !SANITIZED
#else
#define OPTIMISED 0
#endif

#define UNKNOWN "unknown"

enum {
    MOST_CACHES = 8
};

/* The model name alone does not identify a processor: a virtual machine may give several
 * generations one name, and ARM gives no name. The tab in "model\t" keeps that key from matching
 * "model name". */
void describe_processor(const char *path, run_facts *facts) {
    static const char *const keys[] = {"vendor_id",   "cpu family",      "model\t",
                                       "stepping",    "CPU implementer", "CPU part",
                                       "CPU variant", "CPU revision"};
    strings found = {0};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (!same_text(system_fact(path, keys[i]), UNKNOWN))
            strings_add(&found, intern_format("%s %s", text_before(keys[i], "\t"),
                                              system_fact(path, keys[i])));
    facts->cpu_id = found.count > 0 ? strings_join(&found, ", ") : UNKNOWN;
    facts->cpu = system_fact(path, "model name");
    if (same_text(facts->cpu, UNKNOWN))
        facts->cpu = facts->cpu_id;
}

static const char *timestamp(void) {
    char text[32];
    time_t now = time(NULL);
    struct tm parts;
    strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
    return intern(text);
}

static const char *cache_fact(int index, const char *name) {
    const char *folder = "/sys/devices/system/cpu/cpu0/cache";
    return system_fact(intern_format("%s/index%d/%s", folder, index, name), "");
}

static void describe_caches(run_environment *environment) {
    for (int index = 0; index < MOST_CACHES; index++) {
        cache found = {.level = (int)strtol(cache_fact(index, "level"), NULL, 10),
                       .bytes = 1024 * strtod(cache_fact(index, "size"), NULL)};
        if (found.bytes > 0 && !same_text(cache_fact(index, "type"), "Instruction"))
            APPEND(&environment->caches, found);
    }
}

const char *show_caches(const cache_list *caches, const char *(*show)(double)) {
    text_buffer text = {0};
    FOR_EACH (each, caches)
        text_add(&text, "%sL%d %s", text.length > 0 ? ", " : "", each->level, show(each->bytes));
    return text_finish(&text);
}

void describe_machine(run_environment *environment) {
    struct utsname system;
    uname(&system);
    run_facts *facts = &environment->facts;
    facts->version = MB_VERSION;
    facts->started = timestamp();
    facts->commit = BUILD_COMMIT;
    facts->compiler = BUILD_COMPILER;
    facts->flags = BUILD_FLAGS;
    facts->solver_source = BUILD_SOLVER_SOURCE;
    facts->libc = gnu_get_libc_version();
    facts->architecture = intern(system.machine);
    describe_processor("/proc/cpuinfo", facts);
    facts->cores = (double)sysconf(_SC_NPROCESSORS_ONLN);
    facts->memory_bytes = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    facts->kernel = intern_format("%s %s %s", system.sysname, system.release, system.machine);
    facts->huge_pages = system_fact("/sys/kernel/mm/transparent_hugepage/enabled", "");
    facts->clock_cost_ns = round(clock_read_cost_ns() * 10) / 10;
    environment->optimised = OPTIMISED;
    describe_caches(environment);
}
