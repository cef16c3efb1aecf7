/* These tests run whole programs, and check their metrics, their statuses and what they leave
 * behind. */
#include "bench/measure/measure.h"
#include "bench/measure/program/program.h"
#include "bench/support/clock.h"
#include "bench/support/sanitizer.h"
#include "tests/shell.h"

#include <errno.h>
#include <malloc.h>
#include <math.h>
#include <signal.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define PROGRAM(name) "'" BUILD_FOLDER "/tests/plugins/" name "'"
#define HABIT PROGRAM("habit") " "
#define MEBIBYTE (1 << 20)

typedef struct {
    const char *command;
    answer_form answer;
    bool shortest;
    solve_limits limits;
    const char *family; /* default: open, which at 5x5 is solved by DRRDDD */
    uint32_t side;
    bool keeps_text;
} program_case;

/* Returns the reading, which the caller frees if it asked to keep the text. */
static reading outcome_of(program_case wanted) {
    program_protocol protocol = {.output.answer = wanted.answer};
    uint32_t side = wanted.side ? wanted.side : 5;
    protocol.input = parse_input_form(INPUT_JUDGE, NULL, NULL, protocol.output.answer);
    bench_solver solver = load_program(wanted.command, &protocol);
    solver.info.flags = wanted.shortest ? MB_SHORTEST : 0;
    known_maze known =
        generate_known(wanted.family ? wanted.family : "open", (maze_size){side, side}, 1);
    trial plan = {.solver = &solver,
                  .limits = wanted.limits,
                  .mazes = &known,
                  .maze_count = 1,
                  .keeps_answers = wanted.keeps_text};
    reading found = measure_maze(&plan, COUNT_IF_FINISHED);
    mb_maze_free(&known.maze);
    return found;
}

static reading expect_status(program_case wanted, run_status status, const char *why) {
    reading found = outcome_of(wanted);
    if (found.status != status)
        fail_msg("%s is %s: %s", wanted.command, status_name(found.status), found.why);
    if (why)
        assert_contains(found.why, why);
    return found;
}

static metrics cost_of(const char *command) {
    return expect_status((program_case){command, ANSWER_YES_NO}, STATUS_OK, NULL).metrics;
}

TEST(a_path_is_verified) {
    assert_true(expect_status((program_case){"echo DRRDDD"}, STATUS_OK, NULL).metrics.length == 6);
    expect_status((program_case){"echo DRRDLLDRRD"}, STATUS_OK, NULL);
    expect_status((program_case){"echo DRRDLLDRRD", .shortest = true}, STATUS_WRONG,
                  "shortest has 6");
    expect_status((program_case){"echo RRDDDD"}, STATUS_WRONG, "runs into the wall at 0,2");
    expect_status((program_case){"echo NO"}, STATUS_WRONG, "one of length 6 exists");
    expect_status((program_case){"echo NO", .family = "room"}, STATUS_NO_PATH, NULL);
    expect_status((program_case){"echo 0 1 -1 1", ANSWER_TILES}, STATUS_WRONG, "leaves the maze");
    expect_status((program_case){"echo 1 0 1 1 2 1 3 1 3 2 3 3 3 4", ANSWER_TILES}, STATUS_WRONG,
                  "the row comes first");
}

TEST(a_weaker_answer_is_verified_as_far_as_it_goes) {
    assert_true(isnan(
        expect_status((program_case){"echo 6", ANSWER_LENGTH}, STATUS_OK, NULL).metrics.length));
    assert_true(expect_status((program_case){"echo 6", ANSWER_LENGTH, true}, STATUS_OK, NULL)
                    .metrics.length == 6);
    expect_status((program_case){"echo 7", ANSWER_LENGTH, true}, STATUS_WRONG, "has 6 moves");
    expect_status((program_case){"echo 5", ANSWER_LENGTH, true}, STATUS_WRONG, "has 6 moves");
    expect_status((program_case){"echo -1", ANSWER_LENGTH}, STATUS_WRONG, "says there is no path");
    expect_status((program_case){"echo 7", ANSWER_LENGTH, .family = "room"}, STATUS_WRONG,
                  "there is none");
    expect_status((program_case){"echo yes", ANSWER_YES_NO, .family = "room"}, STATUS_WRONG,
                  "there is none");
    expect_status((program_case){"echo no", ANSWER_YES_NO}, STATUS_WRONG, "says there is no path");
    assert_true(isnan(expect_status((program_case){"echo x", ANSWER_NONE}, STATUS_UNVERIFIED, NULL)
                          .metrics.length));
    expect_status((program_case){"false", ANSWER_NONE}, STATUS_CRASHED, "exited with code 1");
}

TEST(a_count_is_verified_exactly) {
    assert_true(expect_status((program_case){"echo 7", ANSWER_TILE_COUNT, true}, STATUS_OK, NULL)
                    .metrics.length == 6);
    expect_status((program_case){"echo 6", ANSWER_TILE_COUNT, true}, STATUS_WRONG, "has 7 tiles");
    expect_status((program_case){"echo 0", ANSWER_TILE_COUNT, .family = "room"}, STATUS_NO_PATH,
                  NULL);
    assert_true(isnan(
        expect_status((program_case){"echo 11", ANSWER_AREA}, STATUS_OK, NULL).metrics.length));
    expect_status((program_case){"echo 10", ANSWER_AREA}, STATUS_WRONG, "that is 11");
    expect_status((program_case){"echo 1", ANSWER_COMPONENTS}, STATUS_OK, NULL);
    expect_status((program_case){"echo 1", ANSWER_COMPONENTS, .family = "room"}, STATUS_WRONG,
                  "that is 2");
}

TEST(the_maze_comes_on_standard_input_or_in_a_file) {
    const char *maze = "'5 5\\n#A###\\n#...#\\n#...#\\n#...#\\n###B#'";
    expect_status((program_case){"cat"}, STATUS_WRONG, maze);
    expect_status((program_case){"cat - {}"}, STATUS_WRONG, maze);
    expect_status((program_case){"dd if={}"}, STATUS_WRONG, maze);
    expect_status((program_case){"cat < maze"}, STATUS_CRASHED, "runs without a shell, so '<'");
}

TEST(time_is_the_whole_process_with_its_children) {
    metrics asleep = cost_of(HABIT "sleeps 200");
    assert_true(asleep.cold_ns >= 200 * MILLISECOND);
    assert_true(asleep.whole_process == 1);
    assert_true(isnan(asleep.steps) && isnan(asleep.stack_bytes) && isnan(asleep.touched_bytes));
    program_protocol protocol = {.output.answer = ANSWER_NONE};
    protocol.input = parse_input_form(INPUT_JUDGE, NULL, NULL, protocol.output.answer);
    bench_solver solver = load_program(
        "sh -c '\"$0\" spins 60; \"$0\" spins 60; \"$0\" sleeps 400' " HABIT, &protocol);
    known_maze known = generate_known("open", (maze_size){5, 5}, 1);
    trial plan = {.pass = PASS_TIMED, .solver = &solver, .mazes = &known, .maze_count = 1};
    reading timed = run_once(&plan);
    assert_between(timed.metrics.cpu_ns, 115 * MILLISECOND, 400 * MILLISECOND);
    assert_true(timed.metrics.time_ns >= 515 * MILLISECOND);
    mb_maze_free(&known.maze);
}

TEST(peak_memory_is_the_programs_and_not_the_harnesss) {
    volatile char *ballast = malloc(200 * MEBIBYTE);
    for (size_t i = 0; i < 200 * MEBIBYTE; i += 4096)
        ballast[i] = 1;
    stop_usual_hosts();
    assert_between(cost_of(HABIT "touches 0").peak_rss_bytes, 1, (SANITIZED ? 32 : 4) * MEBIBYTE);
    assert_between(cost_of(HABIT "touches 64").peak_rss_bytes, 63 * MEBIBYTE, 68 * MEBIBYTE);
    assert_between(cost_of("sh -c '\"$0\" touches 64; true' " HABIT).peak_rss_bytes, 63 * MEBIBYTE,
                   68 * MEBIBYTE);
    free((char *)ballast);
}

TEST(a_limit_on_memory_or_time_is_kept) {
    solve_limits limits = {.memory_bytes = 48 * MEBIBYTE};
    expect_status((program_case){HABIT "touches 16", ANSWER_YES_NO, .limits = limits}, STATUS_OK,
                  NULL);
    expect_status((program_case){HABIT "touches 50", .limits = limits}, STATUS_OUT_OF_MEMORY, NULL);
    expect_status(
        (program_case){"sh -c '\"$0\" hoards 30 & \"$0\" hoards 30' " HABIT, .limits = limits},
        STATUS_OUT_OF_MEMORY, NULL);
    expect_status((program_case){"sleep 600", .limits.timeout_ns = 100 * MILLISECOND},
                  STATUS_TIMEOUT, NULL);
}

TEST(pages_that_processes_share_count_once) {
    solve_limits limits = {.memory_bytes = 48 * MEBIBYTE};
    expect_status((program_case){HABIT "shares 30", ANSWER_YES_NO, .limits = limits}, STATUS_OK,
                  NULL);
    expect_status((program_case){"sh -c '\"$0\" hoards 30 & \"$0\" shares 30; wait' " HABIT,
                                 .limits = limits},
                  STATUS_OUT_OF_MEMORY, NULL);
}

TEST(a_program_has_its_users_stack_unless_one_is_given) {
    struct rlimit own;
    assert_int_equal(getrlimit(RLIMIT_STACK, &own), 0);
    expect_status((program_case){HABIT "tells_its_stack"}, STATUS_CRASHED,
                  intern_format("stack of %ju", (uintmax_t)own.rlim_cur));
    expect_status((program_case){HABIT "tells_its_stack", .limits.stack_bytes = 196608},
                  STATUS_CRASHED, "stack of 196608");
}

TEST(a_segfault_is_an_overflow_if_more_stack_cures_it) {
    program_case deep = {PROGRAM("by-recursion"), .limits.stack_bytes = 256 << 10,
                         .family = "serpentine", .side = 301};
    expect_status(deep, STATUS_STACK_OVERFLOW, "a stack of 256M cures");
    deep.command = "sh -c '\"$0\"; exit $?' " PROGRAM("by-recursion");
    expect_status(deep, STATUS_STACK_OVERFLOW, "cures");
    deep.command = PROGRAM("by-stack");
    expect_status(deep, STATUS_OK, NULL);
    deep.command = HABIT "follows_null";
    expect_status(deep, STATUS_CRASHED, "does not cure it");
}

static bool system_allows_tracing(void) {
    pid_t child = fork();
    if (child == 0)
        _exit(ptrace(PTRACE_TRACEME, 0, NULL, NULL) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status == 0;
}

TEST(a_segfault_that_more_stack_does_not_cure_is_located) {
    if (!system_allows_tracing())
        skip_because("the system allows no tracing");
    program_case wild = {HABIT "follows_null", .limits.stack_bytes = 256 << 10};
    expect_status(wild, STATUS_CRASHED, "it is a bad address");
    wild.command = HABIT "recurses_in_a_thread 100000";
    assert_false(expect_status(wild, STATUS_STACK_OVERFLOW, "a thread's own stack").outgrew_stack);
    wild.command = HABIT "recurses";
    expect_status(wild, STATUS_STACK_OVERFLOW, "without end");
    expect(3, "echo S.G | mazebench solve - --answer none --stack 256K --program \"sh -c 'exec "
              "2>&-; \\$0 recurses 100000 | cat' " HABIT "\"");
    expect(3, "ulimit -s 256; echo S.G | mazebench solve - --answer yes-no --program \"" HABIT
              "recurses 100000\"");
}

TEST(a_process_that_dies_under_a_wrapper_has_not_finished) {
    program_case piped = {"sh -c 'echo Segmentation fault >&2; echo YES'", ANSWER_YES_NO};
    expect_status(piped, STATUS_CRASHED, "Segmentation fault");
    piped.command = "sh -c 'echo Aborted >&2; echo YES'";
    expect_status(piped, STATUS_CRASHED, "Aborted");
    piped.command = "sh -c 'echo Aborted a branch >&2; echo YES'";
    expect_status(piped, STATUS_OK, NULL);
    piped = (program_case){"sh -c '\"$0\" recurses 100000; true' " HABIT, ANSWER_NONE,
                           .limits.stack_bytes = 256 << 10};
    expect_status(piped, STATUS_STACK_OVERFLOW, "cures");
}

TEST(any_runtimes_report_of_an_overflow_counts_in_a_run_that_failed) {
    const char *reports[] = {
        "fill.rb:3:in fill: stack level too deep (SystemStackError)",
        "lua: fill.lua:3: stack overflow",
        "Stack overflow.",
        "System.StackOverflowException: The requested operation",
        "Fatal error: exception Stack_overflow",
        "\033[1;35mRecursionError\033[0m: \033[35mmaximum recursion depth exceeded",
        "InternalError: too much recursion",
        "Control stack exhausted (no more space for function call frames)."};
    const char *script = "sh -c 'echo \"$0\" >&2; seq 300000 >&2; echo YES; exit $1'";
    for (size_t i = 0; i < COUNT_OF(reports); i++)
        expect_status((program_case){intern_format("%s '%s' 1", script, reports[i])},
                      STATUS_STACK_OVERFLOW, NULL);
    expect_status((program_case){intern_format("%s 'no stack overflow' 0", script), ANSWER_YES_NO},
                  STATUS_OK, NULL);
    const char *others[] = {"File stackoverflow/fill.py, line 3",
                            "stack-buffer-overflow on address", "*** stack smashing detected ***",
                            "in stack_overflow.py"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        expect_status((program_case){intern_format("%s '%s' 1", script, others[i])}, STATUS_CRASHED,
                      NULL);
}

TEST(a_runtimes_own_report_names_an_overflow) {
    const char *reports[] = {"RecursionError: maximum recursion depth exceeded in comparison",
                             "Exception in thread main java.lang.StackOverflowError",
                             "RangeError: Maximum call stack size exceeded",
                             "runtime: goroutine stack exceeds 1000000000-byte limit",
                             "thread main has overflowed its stack"};
    /* The report has much output before and after it, and comes from a thread whose death leaves
     * the exit code 0. */
    const char *script = "sh -c 'seq 300000 >&2; echo \"$0\" >&2; seq 20000 >&2; echo NO'";
    for (size_t i = 0; i < COUNT_OF(reports); i++)
        expect_status((program_case){intern_format("%s '%s'", script, reports[i])},
                      STATUS_STACK_OVERFLOW, NULL);
    expect_status((program_case){"sh -c 'echo java.lang.OutOfMemoryError >&2; exit 1'"},
                  STATUS_OUT_OF_MEMORY, "Java");
    expect_status((program_case){"sh -c 'echo JavaScript heap out of memory >&2; exit 134'"},
                  STATUS_OUT_OF_MEMORY, "--max-old-space-size");
    expect_status((program_case){"echo RecursionError: on standard output"}, STATUS_WRONG, NULL);
}

TEST(each_failure_is_a_result) {
    expect_status((program_case){"./absent"}, STATUS_CRASHED, "cannot run ./absent: No such file");
    expect_status((program_case){"yes"}, STATUS_WRONG,
                  "printed more than 1.00 MiB, and was stopped: 'y\\ny");
    expect_status((program_case){"sh -c 'yes >&2'"}, STATUS_WRONG, "on standard error");
    expect_status((program_case){"true", .side = 1001}, STATUS_WRONG, "printed nothing");
    expect_status((program_case){"sh -c 'kill -ABRT $$'"}, STATUS_CRASHED, "Aborted");
    reading failed = expect_status(
        (program_case){"sh -c 'seq 400000 >&2; echo DRRDDD; exit 3'", .keeps_text = true},
        STATUS_CRASHED, "exited with code 3: 400000");
    assert_contains(failed.last_error_lines, "  399999\n  400000\n");
    reading_free(&failed);
}

/* The program prints different lines on every run, and a pattern excuses its exit code. */
TEST(a_solve_leaves_none_of_the_programs_text_in_memory) {
    program_protocol protocol = {.output.match = compile_pattern("match", "^[URDL]+$")};
    protocol.input = parse_input_form(INPUT_JUDGE, NULL, NULL, ANSWER_MOVES);
    bench_solver solver = load_program(
        "sh -c 'seq -f $$%0190g 12; seq -f $$-%0190g 12 >&2; echo DRRDDD; exit 1'", &protocol);
    known_maze known = generate_known("open", (maze_size){5, 5}, 1);
    trial plan = {.solver = &solver, .mazes = &known, .maze_count = 1, .keeps_answers = true};
    size_t bytes_after_warm_up = 0;
    for (int solve = 0; solve < 60; solve++) {
        if (solve == 20)
            bytes_after_warm_up = mallinfo2().uordblks;
        reading taken = run_once(&plan);
        assert_int_equal(taken.status, STATUS_OK);
        assert_contains(taken.last_error_lines, "00012\n");
        reading_free(&taken);
    }
    assert_true(mallinfo2().uordblks < bytes_after_warm_up + 8192);
    mb_maze_free(&known.maze);
}

static void assert_daemon_is_gone(void) {
    size_t size;
    char *text = contents_of("daemon.pid", &size);
    pid_t daemon = atoi(text);
    free(text);
    assert_true(daemon > 0);
    assert_true(kill(daemon, 0) != 0 && errno == ESRCH);
    remove("daemon.pid");
}

TEST(no_process_is_left_behind) {
    stop_usual_hosts(); /* the next host starts in this folder */
    cost_of(HABIT "leaves_a_daemon 0");
    assert_daemon_is_gone();
    expect_status((program_case){HABIT "leaves_a_daemon 600000", .limits.timeout_ns = 2 * SECOND},
                  STATUS_TIMEOUT, NULL);
    assert_daemon_is_gone();
    stop_usual_hosts();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_is_verified),
        cmocka_unit_test(a_weaker_answer_is_verified_as_far_as_it_goes),
        cmocka_unit_test(a_count_is_verified_exactly),
        cmocka_unit_test(the_maze_comes_on_standard_input_or_in_a_file),
        cmocka_unit_test(time_is_the_whole_process_with_its_children),
        cmocka_unit_test(peak_memory_is_the_programs_and_not_the_harnesss),
        cmocka_unit_test(a_limit_on_memory_or_time_is_kept),
        cmocka_unit_test(pages_that_processes_share_count_once),
        cmocka_unit_test(a_program_has_its_users_stack_unless_one_is_given),
        cmocka_unit_test(a_segfault_is_an_overflow_if_more_stack_cures_it),
        SHELL_TEST(a_segfault_that_more_stack_does_not_cure_is_located),
        cmocka_unit_test(a_process_that_dies_under_a_wrapper_has_not_finished),
        cmocka_unit_test(any_runtimes_report_of_an_overflow_counts_in_a_run_that_failed),
        cmocka_unit_test(a_runtimes_own_report_names_an_overflow),
        cmocka_unit_test(each_failure_is_a_result),
        cmocka_unit_test(a_solve_leaves_none_of_the_programs_text_in_memory),
        SHELL_TEST(no_process_is_left_behind)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
