#include "bench/results/environment.h"

#include "bench/measure/trial.h"
#include "bench/measure/worker/sanitizer.h"
#include "bench/results/caches.h"
#include "bench/support/clock.h"
#include "bench/support/units.h"
#include "build_info.h"

#include <gnu/libc-version.h>
#include <math.h>
#include <mazebench/version.h>
#include <string.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#ifdef __OPTIMIZE__
#define OPTIMISED !SANITIZED
#else
#define OPTIMISED 0
#endif

/* What follows `key` and any ": " on the first line of a system file that starts with it. */
static const char *system_fact(const char *path, const char *key) {
    const char *fact = "unknown";
    FILE *stream = fopen(path, "re");
    if (!stream)
        return fact;
    for (char line[256]; fgets(line, sizeof line, stream);)
        if (strncmp(line, key, strlen(key)) == 0) {
            const char *value = line + strlen(key) + strspn(line + strlen(key), "\t :");
            fact = intern_format("%.*s", (int)strcspn(value, "\n"), value);
            break;
        }
    fclose(stream);
    return fact;
}

static const char *timestamp(void) {
    char text[32];
    time_t now = time(NULL);
    struct tm parts;
    strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
    return intern(text);
}

static const char *quoted_line(const strings *words) {
    const char *line = "mazebench";
    for (size_t i = 0; i < words->count; i++)
        line = intern_format("%s %s", line, shell_word(words->items[i]));
    return line;
}

/* By the name of the build. The layouts differ from the default in their padding alone. */
static json_t *describe_builds(const plugin_source *source) {
    if (!source->compiler)
        return NULL;
    json_t *builds = json_object();
    for (build_id build = BUILD_DEFAULT; build < BUILD_COUNT; build++)
        if (source->flags[build] && !json_object_get(builds, build_name(build)))
            json_object_set_new(builds, build_name(build), json_string(source->flags[build]));
    return builds;
}

/* NULL if a name is not UTF-8. */
static json_t *describe_solver(const bench_solver *solver) {
    // clang-format off
    return json_pack("{ss ss ss* sb sb sb sb ss* ss* ss* ss* ss* ss* ss* ss* so*}",
        "label", solver->label,
        "name", solver->name,
        "file", solver->file,
        "shortest", (solver->flags & MB_SHORTEST) != 0,
        "recursive", (solver->flags & MB_RECURSIVE) != 0,
        "whole_process", is_whole_process(solver),
        "unverified", solver->unverified,
        "given_name", solver->given_name,
        "sha256", solver->hash,
        "compiler", solver->source.compiler,
        "CC", solver->source.cc,
        "CXX", solver->source.cxx,
        "cflags", solver->source.cflags,
        "unchecked", extent_of_checking(solver),
        "protocol", solver->protocol_words,
        "builds", describe_builds(&solver->source));
    // clang-format on
}

static json_t *describe_solvers(const lineup *solvers) {
    json_t *records = json_array();
    for (size_t i = 0; solvers && i < solvers->count; i++)
        if (json_array_append_new(records, describe_solver(&solvers->items[i])) != 0) {
            json_decref(records);
            return NULL;
        }
    return records;
}

static const char *recorded_text(const json_t *record, const char *key) {
    return json_string_value(json_object_get(record, key));
}

static bench_solver from_record(const json_t *record) {
    return (bench_solver){.name = environment_text(record, "name"),
                          .given_name = recorded_text(record, "given_name"),
                          .file = recorded_text(record, "file"),
                          .unverified = json_is_true(json_object_get(record, "unverified")),
                          .protocol_words = recorded_text(record, "protocol"),
                          .source = {.cflags = recorded_text(record, "cflags"),
                                     .cc = recorded_text(record, "CC"),
                                     .cxx = recorded_text(record, "CXX")}};
}

const char *recorded_solver_prefix(const json_t *record) {
    bench_solver solver = from_record(record);
    return solver_prefix(&solver);
}

const char *recorded_solver_words(const json_t *record) {
    bench_solver solver = from_record(record);
    return solver_words(&solver);
}

const json_t *recorded_solver(const json_t *environment, const char *label) {
    const json_t *records = json_object_get(environment, "solvers");
    for (size_t i = 0; i < json_array_size(records); i++)
        if (strcmp(environment_text(json_array_get(records, i), "label"), label) == 0)
            return json_array_get(records, i);
    return NULL;
}

bool describe_environment(const strings *command_line, const strings *settings,
                          const lineup *solvers, json_t **environment, mb_error *error) {
    struct utsname system;
    uname(&system);
    json_t *options = json_array();
    for (size_t i = 0; i < settings->count; i++)
        json_array_append_new(options, json_string(settings->items[i]));
    // clang-format off
    *environment = json_pack("{si ss ss ss so so ss ss ss ss sb ss si so sI ss ss sf ss ss}",
        "format_version", FORMAT_VERSION,
        "version", MB_VERSION,
        "command", command_line->items[0],
        "command_line", quoted_line(command_line),
        "settings", options,
        "solvers", describe_solvers(solvers),
        "started", timestamp(),
        "commit", BUILD_COMMIT,
        "compiler", BUILD_COMPILER,
        "flags", BUILD_FLAGS,
        "optimised", OPTIMISED,
        "cpu", system_fact("/proc/cpuinfo", "model name"),
        "cores", (int)sysconf(_SC_NPROCESSORS_ONLN),
        "caches", describe_caches(),
        "memory_bytes", (json_int_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE),
        "kernel", intern_format("%s %s %s", system.sysname, system.release, system.machine),
        "huge_pages", system_fact("/sys/kernel/mm/transparent_hugepage/enabled", ""),
        "clock_cost_ns", round(clock_read_cost_ns() * 10) / 10,
        "libc", gnu_get_libc_version(),
        "solver_source", BUILD_SOLVER_SOURCE);
    // clang-format on
    return *environment || REFUSE(error, "a name on the command line is not UTF-8, so it cannot be "
                                         "recorded; rename the file");
}

const char *environment_text(const json_t *environment, const char *key) {
    const json_t *value = json_object_get(environment, key);
    if (json_is_number(value))
        return intern_format("%.12g", json_number_value(value));
    return intern(json_is_string(value) ? json_string_value(value) : "");
}
