/* Each clock against a known truth, from both sides. No bound depends on the machine's speed: a
 * solver spins for a set processor time or reads the clock itself, and samples cannot add up to
 * more than the command took. */
#include "bench/support/clock.h"
#include "tests/shell.h"

#include <math.h>

#define MS 1e6
#define SPIN_NS (5 * MS)
#define PROGRAM_SPIN_NS (50 * MS)
#define SLACK 1.5 /* for the work on either side of a spin, or of a solver's own readings */

typedef struct {
    double least, most, sum;
} extent;

/* Of the numbers that a command prints, one on each line. */
static extent extent_of(const char *command) {
    const char *text = expect(0, "%s", command).out;
    assert_true(*text);
    extent found = {.least = INFINITY};
    for (char *end; *text; text = end + 1) {
        double number = strtod(text, &end);
        assert_true(end > text && *end == '\n');
        found.least = fmin(found.least, number);
        found.most = fmax(found.most, number);
        found.sum += number;
    }
    return found;
}

static extent column(const char *file, const char *name) {
    return extent_of(intern_format("awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i } "
                                   "NR > 1 { print $at[\"%s\"] }' run/%s",
                                   name, file));
}

/* Returns how long the whole command took. */
static double timed(const char *command) {
    int64_t start = wall_clock_ns();
    expect(0, "rm -rf run calls.log; %s", command);
    return (double)(wall_clock_ns() - start);
}

static double bench_plugin(const char *name) {
    return timed(
        intern_format("mazebench bench --plugin \"$PLUGINS/%s.so\" --solver %s --maze open "
                      "--sizes 9 --rounds 4 --timeout 60 --no-charts --out run",
                      name, name));
}

static double all_samples_ns(void) {
    return column("samples.csv", "time_ns").sum + column("cold_samples.csv", "time_ns").sum;
}

/* Each reading holds the truth, and the quickest holds little else. */
static void assert_close_above(extent readings, double least, double most) {
    assert_between(readings.least, least, SLACK * most);
}

TEST(processor_time_is_that_of_a_spin) {
    const char *const files[] = {"samples.csv", "cold_samples.csv", "runs.csv", "summary.csv"};
    bench_plugin("spins");
    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_close_above(column(files[i], "cpu_ns"), SPIN_NS, SPIN_NS);
    assert_between(column("summary.csv", "time_ns").least, SPIN_NS, INFINITY);
    bench_plugin("sleeps");
    assert_between(column("summary.csv", "cpu_ns").most, 0,
                   column("summary.csv", "time_ns").least - 4 * MS);
}

TEST(wall_time_is_what_the_solver_reads_itself) {
    const char *const figures[][2] = {{"samples.csv", "time_ns"}, {"cold_samples.csv", "time_ns"},
                                      {"runs.csv", "time_ns"},    {"runs.csv", "cold_ns"},
                                      {"summary.csv", "time_ns"}, {"summary.csv", "cold_ns"},
                                      {"summary.csv", "setup_ns"}};
    double whole_ns = bench_plugin("times_itself");
    extent own = extent_of("cut -d ' ' -f 2 calls.log");
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        assert_close_above(column(figures[i][0], figures[i][1]), own.least, own.most);
    assert_between(all_samples_ns(), own.least, whole_ns);
    /* Its loop has 20,000 iterations, and each takes a cycle or more. */
    assert_between(column("summary.csv", "calibration_ns").most, 20000, whole_ns);
}

TEST(so_is_the_time_that_solve_prints) {
    extent printed_ns = extent_of("for i in 1 2 3; do echo S.G | mazebench solve - --json --plugin "
                                  "\"$PLUGINS/times_itself.so\"; done | "
                                  "sed 's/.*\"cold_ns\": \\([0-9]*\\).*/\\1/'");
    extent own = extent_of("cut -d ' ' -f 2 calls.log");
    assert_close_above(printed_ns, own.least, own.most);
}

TEST(a_programs_processor_time_is_that_of_a_spin) {
    expect(0, "echo S.G >maze.txt && cc \"" SOURCE_FOLDER "/tests/programs/spins.c\" -o spins");
    expect(0, "mazebench bench --program ./spins --file maze.txt --rounds 2 --no-charts --out run");
    assert_close_above(column("summary.csv", "cpu_ns"), PROGRAM_SPIN_NS, PROGRAM_SPIN_NS);
}

/* Its sleep is most of each command. */
TEST(a_programs_times_fit_in_the_command) {
    expect(0, "echo S.G >maze.txt && echo 'sleep 0.2; echo RR' >sleeps");
    double whole_ns = timed("mazebench bench --program 'sh sleeps' --file maze.txt --rounds 8 "
                            "--no-charts --out run");
    extent samples = column("samples.csv", "time_ns");
    assert_between(samples.least, 200 * MS, INFINITY);
    assert_between(samples.sum, 8 * 200 * MS, whole_ns);
    assert_between(column("summary.csv", "time_ns").most, samples.least, samples.most);
    whole_ns = timed("mazebench solve maze.txt --json --program 'sh sleeps' >solved");
    extent cold = extent_of("sed 's/.*\"cold_ns\": \\([0-9]*\\).*/\\1/' solved");
    assert_between(cold.most, 200 * MS, whole_ns);
}

/* A random walk is most of this command's work. */
TEST(a_generators_time_fits_in_the_command) {
    double whole_ns = timed("mazebench bench-generators --maze aldous-broder --sizes 801 --mazes 1 "
                            "--no-charts --out run");
    assert_between(column("generators.csv", "time_ns").most, 400 * 400, whole_ns);
}

int main(void) {
    const struct CMUnitTest tests[] = {SHELL_TEST(processor_time_is_that_of_a_spin),
                                       SHELL_TEST(wall_time_is_what_the_solver_reads_itself),
                                       SHELL_TEST(so_is_the_time_that_solve_prints),
                                       SHELL_TEST(a_programs_processor_time_is_that_of_a_spin),
                                       SHELL_TEST(a_programs_times_fit_in_the_command),
                                       SHELL_TEST(a_generators_time_fits_in_the_command)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
