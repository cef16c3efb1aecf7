#include "bench/results/environment.h"

#include "bench/measure/sanitizer.h"
#include "bench/support/clock.h"
#include "bench/support/units.h"
#include "build_info.h"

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

bool describe_environment(const char *command, const strings *command_line, const strings *settings,
                          json_t **environment, mb_error *error) {
    struct utsname system;
    uname(&system);
    json_t *options = json_array();
    for (size_t i = 0; i < settings->count; i++)
        json_array_append_new(options, json_string(settings->items[i]));
    // clang-format off
    *environment = json_pack("{si ss ss ss so ss ss ss ss sb ss si sI ss ss sf}",
        "format_version", FORMAT_VERSION,
        "version", MB_VERSION,
        "command", command,
        "command_line", quoted_line(command_line),
        "settings", options,
        "started", timestamp(),
        "commit", BUILD_COMMIT,
        "compiler", BUILD_COMPILER,
        "flags", BUILD_FLAGS,
        "optimised", OPTIMISED,
        "cpu", system_fact("/proc/cpuinfo", "model name"),
        "cores", (int)sysconf(_SC_NPROCESSORS_ONLN),
        "memory_bytes", (json_int_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE),
        "kernel", intern_format("%s %s %s", system.sysname, system.release, system.machine),
        "huge_pages", system_fact("/sys/kernel/mm/transparent_hugepage/enabled", ""),
        "clock_cost_ns", round(clock_read_cost_ns() * 10) / 10);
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
