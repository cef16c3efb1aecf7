/* The harness's half of counting under Callgrind: starting Valgrind, and collecting its counts. */
#include "bench/measure/callgrind/callgrind.h"

#include "bench/measure/callgrind/worker.h"
#include "bench/support/sanitizer.h"
#include "bench/support/shortage.h"
#include "bench/support/tool.h"

#include <string.h>
#include <unistd.h>

/* Valgrind reads a % in a file's name as a pattern, so the path reaches it in a variable. */
#define FILES_VARIABLE "MAZEBENCH_CALLGRIND_FILES"
#define INSTALL_ADVICE "on Debian: apt-get install valgrind"
#define CREATOR_KEY "creator: "

/* The C library picks memcpy, memset and the like by processor. These settings restrict it to the
 * SSE2 versions, which every x86-64 has, and to plain loops: Valgrind counts `rep movsb` once for
 * each byte. */
#define PINNED_TUNABLES                                                                            \
    "GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX,-AVX2,-AVX512F,-AVX512VL,-AVX_Fast_Unaligned_Load,"      \
    "-ERMS,-FSRM,-SSSE3,-SSE4_1,-SSE4_2,-FMA,-FMA4,-BMI2"                                          \
    ":glibc.cpu.x86_non_temporal_threshold=0x40000000"

static const char *const valgrind_command[] = {"valgrind",
                                               "--tool=callgrind",
                                               "--command-line-only=yes", /* no .valgrindrc */
                                               "--quiet",
                                               "--vgdb=no",
                                               "--instr-atstart=no",
                                               "--cache-sim=yes",
                                               "--branch-sim=yes",
                                               ("--I1=" SIMULATED_L1),
                                               ("--D1=" SIMULATED_L1),
                                               ("--LL=" SIMULATED_LL),
                                               "--combine-dumps=yes",
                                               "--dump-line=no",
                                               ("--callgrind-out-file=%q{" FILES_VARIABLE "}.dump"),
                                               ("--log-file=%q{" FILES_VARIABLE "}.log"),
                                               NULL};

static worker_host hosts[MOST_JOBS];

/* Returns the path of a file that this job's Valgrind writes: its ".dump" or its ".log". */
static const char *own_file(const char *ending) {
    return intern_format("%s/callgrind%03zu%s", scratch_folder(), job_slot(), ending);
}

/* Returns the user's environment without the variables that would change the C library's code, and
 * with our own settings. The array ends with NULL. */
static char *const *pinned_environment(void) {
    strings variables = {0};
    strings_add(&variables, PINNED_TUNABLES);
    strings_add(&variables, intern_format(FILES_VARIABLE "=%s", own_file("")));
    for (char **variable = environ; *variable; variable++)
        if (!starts_with(*variable, "GLIBC_TUNABLES=") && !starts_with(*variable, "MALLOC_") &&
            !starts_with(*variable, "LD_PRELOAD="))
            strings_add(&variables, *variable);
    APPEND(&variables, NULL);
    return (char *const *)variables.items;
}

/* Returns the rest of the line after the first `key` in a file, or NULL if the key is not there. */
static const char *find_in_file(const char *path, const char *key) {
    FILE *stream = fopen(path, "re");
    if (!stream)
        return NULL;
    const char *found = NULL;
    for (char line[256]; !found && fgets(line, sizeof line, stream);) {
        const char *start = strstr(line, key);
        if (start)
            found = text_before(start + strlen(key), "\n");
    }
    fclose(stream);
    return found;
}

/* Adds the counts from the dump to each finished reading. Returns NULL, or why they are missing. */
static const char *take_counts(reading_list *readings) {
    if (!is_finished(readings->items[0].status))
        return NULL;
    const char *path = own_file(".dump");
    FILE *dump = fopen(path, "re");
    if (!dump)
        return intern_format("Callgrind wrote no counts to %s: %m", path);
    bool is_whole = true;
    for (size_t i = 0; is_whole && i < readings->count && is_finished(readings->items[i].status);
         i++)
        is_whole = read_dump_part(dump, &readings->items[i].metrics);
    fclose(dump);
    if (!is_whole)
        return intern_format("Callgrind's counts in %s are cut short, or in an unknown format",
                             path);
    return NULL;
}

/* run_trial tries again after a pause, and each try must begin a new dump. */
static reading_list run_with_new_dump(const trial *plan) {
    unlink(own_file(".dump"));
    return run_in_worker(plan);
}

/* Returns the host that runs under Valgrind for this job slot. */
static worker_host *own_host(void) {
    worker_host *host = &hosts[job_slot()];
    if (!host->launcher)
        *host = (worker_host){.launcher = valgrind_command, .environment = pinned_environment()};
    return host;
}

/* Returns NULL, or why the trial could not be counted. The caller frees the readings either way. */
static const char *count_trial(const trial *plan, reading_list *readings) {
    bench_solver solver = *plan->solver;
    solver.run = run_with_new_dump;
    trial counted = *plan;
    counted.solver = &solver;
    counted.pass = PASS_CALLGRIND;
    counted.host = own_host();
    counted.limits.memory_bytes = 0; /* A limit would apply to Valgrind too. */
    if (!try_trial(&counted, readings))
        return intern(last_error.message);
    return take_counts(readings);
}

reading_list run_counted_trial(const trial *plan) {
    reading_list readings = {0};
    const char *failure = count_trial(plan, &readings);
    if (failure) {
        readings_free(&readings);
        THROW("%s", failure);
    }
    return readings;
}

/* Starts Valgrind and counts one small solve. Returns NULL, or why that did not work. */
static const char *test_valgrind(void) {
    bench_solver solver;
    find_built_in("stack", &solver);
    known_maze maze = generate_known("open", (maze_size){.rows = 5, .cols = 5}, 1);
    reading_list readings = {0};
    const char *failure =
        count_trial(&(trial){.solver = &solver, .mazes = &maze, .maze_count = 1}, &readings);
    if (!failure && !(last_reading(&readings)->metrics.instructions > 0))
        failure = "it counted no instructions when it solved a small test maze";
    readings_free(&readings);
    mb_maze_free(&maze.maze);
    return failure;
}

const char *start_callgrind(const char **version) {
    if (SANITIZED)
        return "--instructions: Valgrind cannot run a build with AddressSanitizer";
    if (!can_ask_callgrind())
        return "--instructions: this program was built without Valgrind's header; "
               "install Valgrind (" INSTALL_ADVICE ") and build it afresh";
    const char *failure = test_valgrind();
    if (failure) {
        rule_out_lack_of_files("Valgrind");
        rule_out_lack_of_processes("Valgrind");
        const char *logged_error = find_in_file(own_file(".log"), "Valgrind: ");
        return intern_format("--instructions needs a working Valgrind (" INSTALL_ADVICE "): %s",
                             logged_error ? logged_error : failure);
    }
    const char *creator = find_in_file(own_file(".dump"), CREATOR_KEY);
    *version = creator ? creator : "";
    return NULL;
}

void stop_callgrind(void) {
    for (size_t slot = 0; slot < MOST_JOBS; slot++)
        stop_host(&hosts[slot]);
}
