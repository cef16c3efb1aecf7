#include "bench/measure/callgrind/callgrind.h"

#include "bench/measure/callgrind/worker.h"
#include "bench/measure/worker/sanitizer.h"
#include "bench/support/tool.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Valgrind reads a % in a file's name as a pattern, so the path reaches it in a variable. */
#define FILES_VARIABLE "MAZEBENCH_CALLGRIND_FILES"
#define INSTALL_ADVICE "on Debian: apt-get install valgrind"
#define CREATOR_KEY "creator: "

/* The C library picks memcpy, memset and the like by processor. These hold it to the SSE2 versions,
 * which every x86-64 has, and to plain loops: Valgrind counts `rep movsb` once for each byte. */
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

static const char *file_in(const callgrind_host *counter, const char *ending) {
    return intern_format("%s.%s", counter->files, ending);
}

/* The user's, less what would change the C library's code. It ends with NULL. */
static strings pinned_environment(const char *files) {
    strings variables = {0};
    strings_add(&variables, PINNED_TUNABLES);
    strings_add(&variables, intern_format(FILES_VARIABLE "=%s", files));
    for (char **variable = environ; *variable; variable++)
        if (!starts_with(*variable, "GLIBC_TUNABLES=") && !starts_with(*variable, "MALLOC_") &&
            !starts_with(*variable, "LD_PRELOAD="))
            strings_add(&variables, *variable);
    APPEND(&variables, NULL);
    return variables;
}

/* What follows `key` on the first line of one of Valgrind's files that has it, or NULL. */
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

static bool take_counts(const callgrind_host *counter, reading_list *readings, mb_error *error) {
    if (!is_finished(readings->items[0].status))
        return true;
    FILE *dump = fopen(file_in(counter, "dump"), "re");
    if (!dump)
        return REFUSE(error, "Callgrind wrote no counts to %s: %m", file_in(counter, "dump"));
    bool ok = true;
    for (size_t i = 0; ok && i < readings->count && is_finished(readings->items[i].status); i++)
        ok = read_dump_part(dump, &readings->items[i].metrics);
    fclose(dump);
    return ok || REFUSE(error, "Callgrind's counts in %s are cut short, or in an unknown format",
                        file_in(counter, "dump"));
}

/* run_trial tries again after a pause, and each try must begin a new dump. */
static bool run_with_new_dump(const trial *plan, reading_list *readings, mb_error *error) {
    const callgrind_host *counter = (const callgrind_host *)plan->host;
    unlink(file_in(counter, "dump"));
    return run_in_worker(plan, readings, error);
}

static callgrind_host *host_of_this_job(const callgrind *counter) {
    callgrind_host *own = &counter->hosts[job_slot()];
    if (!own->files) {
        own->files = intern_format("%s/callgrind%03zu", counter->folder, job_slot());
        own->environment = pinned_environment(own->files);
        own->host = (worker_host){.wrapper = valgrind_command,
                                  .environment = (char *const *)own->environment.items};
    }
    return own;
}

bool run_counted_trial(callgrind *counter, const trial *plan, reading_list *readings,
                       mb_error *error) {
    callgrind_host *own = host_of_this_job(counter);
    bench_solver solver = *plan->solver;
    solver.run = run_with_new_dump;
    trial counted = *plan;
    counted.solver = &solver;
    counted.pass = PASS_CALLGRIND;
    counted.host = &own->host;
    counted.filler_first = true;
    counted.limits.memory_bytes = 0; /* it would limit Valgrind too */
    if (!run_trial(&counted, readings, error))
        return false;
    if (take_counts(own, readings, error))
        return true;
    readings_free(readings);
    return false;
}

static bool count_small_solve(callgrind *counter, mb_error *error) {
    bench_solver solver;
    known_maze maze;
    find_built_in("stack", &solver);
    if (!generate_known("open", (maze_size){.rows = 5, .cols = 5}, 1, &maze, error))
        return false;
    const trial plan = {.solver = &solver, .mazes = &maze, .maze_count = 1};
    reading_list readings;
    bool ok = run_counted_trial(counter, &plan, &readings, error);
    if (ok) {
        ok = last_reading(&readings)->metrics.instructions > 0 ||
             REFUSE(error, "it counted nothing in a trial solve");
        readings_free(&readings);
    }
    mb_maze_free(&maze.maze);
    return ok;
}

bool callgrind_open(callgrind *counter, mb_error *error) {
    *counter = (callgrind){0};
    if (SANITIZED)
        return REFUSE(error, "--instructions: Valgrind cannot run a build with AddressSanitizer");
    if (!can_ask_callgrind())
        return REFUSE(error, "--instructions: this program was built without Valgrind's header; "
                             "install Valgrind (" INSTALL_ADVICE ") and build it afresh");
    if (!scratch_folder(&counter->folder, error))
        return false;
    counter->hosts = zeroed(MOST_JOBS, sizeof *counter->hosts);
    if (count_small_solve(counter, error)) {
        counter->version = find_in_file(file_in(counter->hosts, "dump"), CREATOR_KEY);
        return true;
    }
    const char *complaint = find_in_file(file_in(counter->hosts, "log"), "Valgrind: ");
    return REFUSE(error, "--instructions needs a working Valgrind (" INSTALL_ADVICE "): %s",
                  complaint ? complaint : intern(error->message));
}

void callgrind_close(callgrind *counter) {
    for (size_t slot = 0; counter->hosts && slot < MOST_JOBS; slot++) {
        stop_host(&counter->hosts[slot].host);
        strings_free(&counter->hosts[slot].environment);
    }
    free(counter->hosts);
    *counter = (callgrind){0};
}
