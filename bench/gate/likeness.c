#include "bench/gate/likeness.h"

/* One record of each run. */
typedef struct {
    const json_t *before, *after;
} record_pair;

static record_pair environments(const run_folder *before, const run_folder *after) {
    return (record_pair){.before = before->environment, .after = after->environment};
}

static record_pair solver_records(const run_folder *before, const run_folder *after,
                                  const char *solver) {
    return (record_pair){.before = recorded_solver(before->environment, solver),
                         .after = recorded_solver(after->environment, solver)};
}

/* `keys` ends with NULL. A key that one of the two lacks is no difference. */
static const char *first_difference(record_pair records, const char *const *keys) {
    for (; *keys; keys++) {
        const char *was = environment_text(records.before, *keys);
        const char *is = environment_text(records.after, *keys);
        if (*was && *is && !same_text(was, is))
            return intern_format("the machine or build differs: %s was '%s', is '%s'", *keys, was,
                                 is);
    }
    return NULL;
}

/* A plug-in that was given as source has a compiler and flags of its own. */
static const char *difference_in_build(const run_folder *before, const run_folder *after,
                                       const char *solver) {
    record_pair records = solver_records(before, after, solver);
    const record_pair flags_by_build = {.before = json_object_get(records.before, "builds"),
                                        .after = json_object_get(records.after, "builds")};
    const char *found =
        first_difference(environments(before, after), (const char *[]){"compiler", "flags", NULL});
    if (!found)
        found = first_difference(records, (const char *[]){"compiler", NULL});
    if (!found && first_difference(flags_by_build, (const char *[]){"default", NULL}))
        found = intern_format("the build differs: the flags of %s were '%s', are '%s'", solver,
                              environment_text(flags_by_build.before, "default"),
                              environment_text(flags_by_build.after, "default"));
    return found;
}

const char *difference_for_times(const run_folder *before, const run_folder *after,
                                 const char *solver) {
    const char *found =
        first_difference(environments(before, after), (const char *[]){"cpu", NULL});
    return found ? found : difference_in_build(before, after, solver);
}

const char *difference_for_counts(const run_folder *before, const run_folder *after,
                                  const char *solver) {
    const record_pair counters = {.before = json_object_get(before->environment, "callgrind"),
                                  .after = json_object_get(after->environment, "callgrind")};
    const char *found = difference_in_build(before, after, solver);
    if (!found)
        found = first_difference(environments(before, after), (const char *[]){"libc", NULL});
    return found ? found
                 : first_difference(counters, (const char *[]){"l1_cache", "ll_cache", NULL});
}

static bool is_known_equal(record_pair records, const char *key) {
    const char *was = environment_text(records.before, key);
    return *was && same_text(was, environment_text(records.after, key));
}

const char *difference_in_code(const run_folder *before, const run_folder *after,
                               const char *solver) {
    const char *found = difference_for_counts(before, after, solver);
    if (found)
        return found;
    record_pair records = solver_records(before, after, solver);
    if (json_is_true(json_object_get(records.after, "whole_process")))
        return "it is a whole program, whose code is not recorded and whose limit can move";
    bool is_own =
        *environment_text(records.before, "file") || *environment_text(records.after, "file");
    bool is_same = is_known_equal(environments(before, after), "solver_source") &&
                   (!is_own || is_known_equal(records, "sha256"));
    return is_same ? NULL : "the source differs, or is not recorded";
}

void warn_of_other_machine(const run_folder *before, const run_folder *after, strings *warnings) {
    static const char *const keys[] = {"cores", "kernel", "huge_pages"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const char *found =
            first_difference(environments(before, after), (const char *[]){keys[i], NULL});
        if (found)
            strings_add(warnings, found);
    }
}
