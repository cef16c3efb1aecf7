/* Plug-ins as students write them, from the shell: sources, labels, rules and habits. */
#include "bench/support/sanitizer.h"
#include "tests/shell.h"

#define SMALL_BENCH "mazebench bench --maze backtracker --sizes 32 --mazes 2 --rounds 1 --no-charts"
#define CHECK "mazebench check --mazes 300 --timeout 60"
#define STUDENT "--plugin 'my solver.c'"

static void copy_sources(void) {
    expect(0,
           "cd '%s' && cp tests/plugins/student.c \"$TEST_FOLDER/my solver.c\" && "
           "cp tests/plugins/textbook.c \"$TEST_FOLDER/habits.c\" && "
           "cp examples/minimal.c examples/textbook.c \"$TEST_FOLDER\"",
           SOURCE_FOLDER);
}

/* Returns the cause of failure that `check` gives, after asserting that the command which it prints
 * gives the same cause. */
static const char *cause_seen_twice(const char *options, const char *command) {
    const char *told = expect(1, CHECK " " STUDENT " %s", options).out;
    const char *second_line = strchr(told, '\n');
    const char *cause = strstr(second_line, ": ") + 2;
    cause = intern_format("%.*s", (int)strcspn(cause, "\n"), cause);
    const char *again = strstr(told, "again:\n") + strlen("again:\n");
    assert_contains(again, intern_format("mazebench %s ", command));
    printed repeated = expect(1, "%s", again);
    assert_contains(intern_format("%s%s", repeated.out, repeated.err), cause);
    return cause;
}

TEST(a_source_compiles_as_c_or_cpp_and_leaves_nothing_behind) {
    copy_sources();
    expect(0, "cp 'my solver.c' mine.cpp && mkdir scratch");
    expect(0, "echo S.G | TMPDIR=scratch mazebench solve - " STUDENT " --plugin mine.cpp");
    expect(0, "rmdir scratch");
}

TEST(cflags_may_hold_brackets_and_variables) {
    copy_sources();
    expect(0, "echo '_Static_assert(X + Y == 3, \"\");' >>minimal.c");
    expect(0, "echo S.G | mazebench solve - --plugin minimal.c --cflags '-DX=(1) -DY=2'");
    expect(0, "echo S.G | TWO=2 MINE=cc CC='$MINE' mazebench solve - --plugin minimal.c "
              "--cflags '-DX=(1) -DY=($TWO)'");
    expect_refusal("mazebench check --plugin minimal.c --cflags '$(true)'", "cannot be expanded");
}

TEST(path_is_not_a_form_of_answer) {
    copy_sources();
    expect_refusal("mazebench check --plugin minimal.c --answer path", "choose from moves");
}

TEST(a_bad_temporary_folder_is_not_blamed_on_the_plugins) {
    copy_sources();
    printed said = expect(2, "TMPDIR=missing mazebench check --plugin minimal.c " STUDENT);
    assert_contains(said.err, "mazebench: cannot make a folder in missing");
    assert_string_equal(said.out, "");
}

TEST(the_compilers_errors_are_shown) {
    expect(0, "printf '\\nint broken = ;\\n' >broken.c");
    const char *said = expect(2, "mazebench check --plugin broken.c").err;
    assert_contains(said, "broken.c:2:");
    assert_contains(said, "it does not compile");
    expect_refusal("CC=no-such-cc mazebench check --plugin broken.c", "$CC");
    expect_refusal("mazebench check --solver bfs --cflags -O3", "there is none");
    expect_refusal("mazebench check --name early --plugin broken.c", "must follow");
}

TEST(a_sanitizer_or_an_assert_gives_the_file_and_line) {
    static const char *const mistakes[] = {"READS_PAST_THE_END", "INDEXES_PAST_A_ROW", "ASSERTS"};
    copy_sources();
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        int line = atoi(expect(0, "grep -n '%s here' 'my solver.c'", mistakes[i]).out);
        const char *cause = cause_seen_twice(intern_format("--cflags -D%s", mistakes[i]), "check");
        assert_contains(cause, intern_format("my solver.c:%d:", line));
    }
}

TEST(the_printed_command_shows_the_same_failure) {
    copy_sources();
    assert_contains(cause_seen_twice("--cflags -DLAST_GOAL_ONLY", "solve"), "no path");
    assert_contains(cause_seen_twice("--cflags -DLEAVES_BY_LAST_ROW", "solve"), "not a goal");
    assert_contains(cause_seen_twice("--cflags -DNEVER_CLEARS", "check"), "the second time");
    assert_contains(cause_seen_twice("--cflags -DKEEPS_FIRST_WIDTH", "check"), "other mazes");
}

TEST(a_solver_is_held_only_to_its_assignment) {
    copy_sources();
    assert_contains(expect(1, CHECK " " STUDENT " --cflags -DLEAVES_BY_LAST_ROW").out,
                    "Goal rule: no goal");
    assert_contains(
        expect(0, CHECK " " STUDENT " --cflags -DLEAVES_BY_LAST_ROW --goal last-row").out,
        "The sanitizers found nothing");
    expect(0, CHECK " --plugin textbook.c --goal tile");
}

TEST(shrinking_stays_within_the_rules) {
    copy_sources();
    const char *told =
        expect(1, CHECK " " STUDENT " --cflags -DNEVER_LEFT --goal tile --min-size 5 "
                        "--square --walled --solvable -o maze.txt")
            .out;
    int rows, cols;
    assert_int_equal(sscanf(told, "student fails on this %dx%d", &rows, &cols), 2);
    assert_int_equal(rows, cols);
    assert_between(rows, 5, 7);
    assert_contains(told, "Goal rule: tile");
    expect(1, "sed -n '1p;$p' maze.txt | grep -F . || grep -E '^[.]|[.]$' maze.txt");
    expect(0, "mazebench solve maze.txt");
}

TEST(several_solvers_get_a_row_each_even_one_that_does_not_load) {
    const char *solvers = "--solver bfs --plugin \"$EXAMPLES/wall_follower.so\"";
    expect(1, CHECK " %s -o failures >table", solvers);
    expect(0, "grep -E '^bfs .* passes ' table && grep -E '^wall_follower .* wrong .* 3x3 ' table");
    expect(0, "test -s failures/wall_follower-failure.txt");
    expect(2, CHECK " %s --plugin missing.c --json >lines", solvers);
    assert_string_equal(expect(0, "grep -o '\"status\": \"[a-z_]*' lines | cut -c12-").out,
                        "ok\nwrong\nnot_loaded\n");
}

TEST(a_slow_solver_is_stopped_at_its_first_wrong_answer) {
    copy_sources();
    expect(0, "cc -shared -fPIC -I'%s/include' -DSLOW=300000 'my solver.c' -o slow.so",
           SOURCE_FOLDER);
    assert_contains(expect(1, CHECK " --plugin slow.so").err, " mazes\n");
    assert_between(atoi(expect(0, "wc -c <solves.log").out), 2, 30);
}

TEST(a_label_means_one_file_even_under_from) {
    const char *list = "grep -E '\"(label|file)\"' %s/environment.json | cut -d'\"' -f4 | xargs";
    expect(0, "cp \"$EXAMPLES/minimal.so\" a.so && cp a.so b.so");
    expect(0, SMALL_BENCH " --plugin a.so --plugin b.so --solver minimal,minimal,minimal -o one");
    expect(0, "mazebench bench --from one --plugin b.so --plugin a.so --no-charts -o two");
    assert_string_equal(expect(0, list, "one").out, "minimal a.so minimal#2 b.so minimal#3 a.so\n");
    assert_string_equal(expect(0, list, "two").out, expect(0, list, "one").out);
    expect_refusal("mazebench bench --from one --plugin a.so", "minimal#2");
    expect_refusal("mazebench check --plugin a.so --name x --plugin b.so --name x", "twice");
}

TEST(a_run_records_the_source_and_never_takes_it_from_a_folder) {
    copy_sources();
    expect(0, SMALL_BENCH " --plugin minimal.c --name mine --cflags -DMARK --solver mine -o run");
    expect(0, "grep -F \"$(sha256sum minimal.c | cut -c-64)\" run/environment.json");
    expect(0, "grep -E '\"default\": .*-fno-optimize-sibling-calls.* -DMARK' run/environment.json");
    expect(1, "grep -E '\"--(cflags|plugin|name|command)=' run/environment.json");
    expect_refusal("mazebench bench --from run", "load it with --plugin");
}

TEST(stress_builds_a_source_at_four_levels) {
    copy_sources();
    expect(0, "mazebench stress --plugin minimal.c --solver minimal --stack 64K --sizes 9 "
              "--no-charts -o run");
    assert_string_equal(
        expect(0, "grep ^minimal, run/limits.csv | cut -d, -f2 | LC_ALL=C sort -u | xargs").out,
        "O0 O3 Os default\n");
    expect(1, "grep -E '\"(default|O.)\": .*sibling' run/environment.json");
}

TEST(a_sanitized_library_is_named_as_the_cause) {
    copy_sources();
    expect(0,
           "cc -shared -fPIC -fsanitize=thread -I'%s/include' minimal.c -o thread.so && "
           "cc -shared -fPIC -fsanitize=address -I'%s/include' minimal.c -o address.so",
           SOURCE_FOLDER, SOURCE_FOLDER);
    expect_refusal("mazebench check --plugin thread.so", "built with -fsanitize=thread");
    if (!SANITIZED)
        expect_refusal("mazebench check --plugin address.so", "built with -fsanitize=address");
}

/* Each plug-in here also has helpers named `step` and `advance`, as the C library does. */
TEST(textbook_habits_are_named_from_source_and_from_a_library) {
    static const char *const marking[] = {"habits.c --cflags -DHABIT=marks_maze",
                                          "\"$PLUGINS/marks_maze.so\""};
    static const char *const remembering[] = {"habits.c --cflags -DHABIT=remembers",
                                              "\"$PLUGINS/remembers.so\""};
    copy_sources();
    for (int i = 0; i < 2; i++) {
        expect(0, CHECK " --plugin %s", marking[i]);
        assert_contains(expect(0, SMALL_BENCH " --solver stack --plugin %s", marking[i]).err,
                        "writes to the maze");
        assert_contains(expect(0, SMALL_BENCH " --solver stack --plugin %s", remembering[i]).err,
                        "seems to remember");
    }
    const char *leap =
        "echo S....G | mazebench solve - --stack 1M --plugin \"$PLUGINS/leaps.so\" 2>&1";
    assert_contains(expect(3, "%s", leap).out, "-fstack-clash-protection");
}

TEST(a_plugin_may_state_a_number_and_its_moves_are_still_walked) {
    copy_sources();
    assert_contains(cause_seen_twice("--cflags -DCOUNTS_OPEN_TILES --answer area", "solve"),
                    "area as 2, but that is 1");
    assert_contains(cause_seen_twice("--cflags -DLEAVES_BY_LAST_ROW --answer yes-no", "solve"),
                    "not a goal");
    const char *counter = STUDENT " --cflags -DCOUNTS_OPEN_TILES";
    expect(0,
           "echo S..G | mazebench solve - %s --answer tile-count --shortest --json | grep "
           "'\"length\": 3,'",
           counter);
    expect(1, "echo S..G | mazebench solve - %s --answer length --shortest", counter);
    expect(0, "mazebench worst %s --answer area --max-size 3 --tries 9 | grep 'size 3 '", counter);
    expect(
        0,
        "mazebench bench %s --answer area --max-size 9x7 --maze open --rounds 1 --no-charts -o run",
        counter);
    assert_string_equal(expect(0, "sed 1d run/summary.csv | cut -d, -f1-4").out,
                        "open,9,7,student\n");
}

TEST(check_ends_with_large_mazes_which_a_solver_may_decline) {
    copy_sources();
    const char *check = CHECK " --min-size 4 --json " STUDENT " --cflags -DON_LARGE";
    const char *failed = expect(1, "%s=MB_NO_PATH", check).out;
    assert_contains(failed, "\"cols\": 51");
    assert_contains(failed, "--max-size");
    assert_contains(expect(0, "%s=MB_NO_PATH --max-size 50", check).out, "\"largest_side\": 50");
    assert_contains(expect(0, "%s=MB_OUT_OF_MEMORY", check).out, "\"largest_side\": 57");
}

TEST(an_overflow_on_a_large_maze_passes_with_its_side_and_a_command) {
    copy_sources();
    const char *check =
        CHECK " --min-size 4 --goal tile " STUDENT " --cflags -DRECURSES_ON_LARGE=200000";
    const char *told = expect(0, "%s", check).out;
    assert_contains(told, "18 of 36 large ones");
    assert_contains(told, "overflows its stack on 18 of the large mazes, from side 79");
    assert_contains(told, "mazebench stress --plugin 'my solver.c' --cflags "
                          "-DRECURSES_ON_LARGE=200000 --solver student --goal tile --min-size 4\n");
    assert_contains(expect(0, "%s --json", check).out,
                    "\"overflow_side\": 79, \"timeout_side\": null");
}

TEST(a_hang_on_a_large_maze_does_not_excuse_an_access_out_of_bounds) {
    copy_sources();
    int line = atoi(expect(0, "grep -n 'OVERRUNS_ON_LARGE here' 'my solver.c'").out);
    const char *told = expect(1, "mazebench check --mazes 10 --min-size 4 --max-size 51 " STUDENT
                                 " --cflags -DOVERRUNS_ON_LARGE")
                           .out;
    assert_contains(told, intern_format("my solver.c:%d:", line));
}

/* The compiler is one that lacks the sanitizers' libraries. */
TEST(a_source_is_checked_without_sanitizers_only_on_request) {
    copy_sources();
    expect(0, "%s",
           "echo 'case \"$*\" in *-fsanitize=*) echo >>asked; exit 1; esac; exec cc \"$@\"' "
           ">plain.sh");
    const char *check = "CC='sh plain.sh' " CHECK " --min-size 4 " STUDENT;
    expect_refusal(check, "--no-sanitizers");
    expect(0, "rm asked");
    assert_contains(expect(0, "%s --no-sanitizers", check).out, "without the sanitizers");
    assert_contains(expect(1, "%s --no-sanitizers --cflags -DNEVER_CLEARS", check).out,
                    "--no-sanitizers");
    expect(1, "test -e asked");
    if (!SANITIZED) /* gcc's sanitizer refuses to be loaded after stdbuf's library */
        expect_refusal("CC=gcc stdbuf -oL " CHECK " --plugin minimal.c", "--no-sanitizers");
}

TEST(a_misused_vector_or_an_exception_gives_its_line) {
    const char *cases[][2] = {{"v[1]", "bad.cpp:4: in the standard library"},
                              {"v.at(1)", "bad.cpp:4: an uncaught exception of type"}};
    expect(0, "printf '#include <mazebench/solver.h>\\n#include <vector>\\nstatic mb_outcome "
              "solve(const mb_problem *, mb_path *) {\\n"
              "std::vector<int> v(2); v.pop_back(); return READ ? MB_FOUND : MB_NO_PATH; }\\n"
              "const mb_solver mb_plugin = {MB_SOLVER_INTERFACE, \"bad\", 0, solve};\\n' >bad.cpp");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(
            expect(1, CHECK " --plugin bad.cpp --answer none --cflags \"'-DREAD=%s'\"", cases[i][0])
                .out,
            cases[i][1]);
}

/* The compiler's flags decide whether the same header counts as a library's or as the user's. */
TEST(a_report_names_the_users_line_wherever_the_headers_lie) {
    const char *cases[][3] = {
        {"-isystem", "peek(problem->maze.tiles)", "bad.c:4: heap-buffer-overflow"},
        {"-I", "peek(problem->maze.tiles)", "lib.h:1: heap-buffer-overflow"},
        {"-isystem", "divide(0)", "bad.c:4: in a library: runtime error: division"},
        {"-I", "divide(0)", "lib.h:2:"}};
    expect(0, "mkdir 'a #1' && printf 'static int peek(const unsigned char *p) { return p[9]; }\\n"
              "static int divide(volatile int by) { return 7 / by; }\\n' >'a #1/lib.h'");
    expect(0, "printf '#include <mazebench/solver.h>\\n#include <lib.h>\\n"
              "static mb_outcome solve(const mb_problem *problem, mb_path *path) {\\n"
              "return CALL ? MB_FOUND : MB_NO_PATH; }\\n"
              "const mb_solver mb_plugin = {MB_SOLVER_INTERFACE, \"bad\", 0, solve};\\n' >bad.c");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(
            expect(1, CHECK " --plugin bad.c --answer none --cflags \"%s 'a #1' '-DCALL=%s'\"",
                   cases[i][0], cases[i][1])
                .out,
            cases[i][2]);
}

/* Only the sanitized build has a first argument that is no option. It dies at every other start,
 * and at every start if it was loaded at a random address. */
TEST(a_sanitized_build_that_dies_as_it_starts_is_not_the_solvers_fault) {
    copy_sources();
    expect(0, "printf '#include <stdio.h>\\n__attribute__((constructor)) static void start(int n, "
              "char **words) {\\n"
              "if (*words[1] == 45) return; if ((size_t)&mb_plugin >> 32) abort();\\n"
              "if (remove(\"died\") && fopen(\"died\", \"w\")) _Exit(1); }\\n' >>minimal.c");
    assert_contains(expect(0, CHECK " --plugin minimal.c --min-size 4 --jobs 1 --json").out,
                    "\"sanitized\": true");
}

TEST(a_noexec_folder_is_named_as_the_cause) {
    copy_sources();
    const char *mounted =
        "mkdir -p tmp && unshare -rm sh -c 'mount -t tmpfs -o noexec none tmp && %s'";
    if (*expect(0, "%s || echo cannot", intern_format(mounted, "true")).out)
        skip_because("this user may not mount a file system");
    expect_refusal(intern_format(mounted, "TMPDIR=tmp mazebench check --plugin minimal.c"),
                   "noexec; set TMPDIR");
    expect_refusal(
        intern_format(mounted,
                      "cp \"$EXAMPLES/minimal.so\" tmp && mazebench check --plugin tmp/minimal.so"),
        "noexec; copy it");
    assert_contains(
        expect(1, mounted, "cp /bin/true tmp && mazebench check --program tmp/true").out,
        "mounted noexec");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_source_compiles_as_c_or_cpp_and_leaves_nothing_behind),
        SHELL_TEST(cflags_may_hold_brackets_and_variables),
        SHELL_TEST(path_is_not_a_form_of_answer),
        SHELL_TEST(a_bad_temporary_folder_is_not_blamed_on_the_plugins),
        SHELL_TEST(the_compilers_errors_are_shown),
        SHELL_TEST(a_sanitizer_or_an_assert_gives_the_file_and_line),
        SHELL_TEST(the_printed_command_shows_the_same_failure),
        SHELL_TEST(a_solver_is_held_only_to_its_assignment),
        SHELL_TEST(shrinking_stays_within_the_rules),
        SHELL_TEST(several_solvers_get_a_row_each_even_one_that_does_not_load),
        SHELL_TEST(a_slow_solver_is_stopped_at_its_first_wrong_answer),
        SHELL_TEST(a_label_means_one_file_even_under_from),
        SHELL_TEST(a_run_records_the_source_and_never_takes_it_from_a_folder),
        SHELL_TEST(stress_builds_a_source_at_four_levels),
        SHELL_TEST(a_sanitized_library_is_named_as_the_cause),
        SHELL_TEST(textbook_habits_are_named_from_source_and_from_a_library),
        SHELL_TEST(a_plugin_may_state_a_number_and_its_moves_are_still_walked),
        SHELL_TEST(check_ends_with_large_mazes_which_a_solver_may_decline),
        SHELL_TEST(an_overflow_on_a_large_maze_passes_with_its_side_and_a_command),
        SHELL_TEST(a_hang_on_a_large_maze_does_not_excuse_an_access_out_of_bounds),
        SHELL_TEST(a_source_is_checked_without_sanitizers_only_on_request),
        SHELL_TEST(a_report_names_the_users_line_wherever_the_headers_lie),
        SHELL_TEST(a_misused_vector_or_an_exception_gives_its_line),
        SHELL_TEST(a_sanitized_build_that_dies_as_it_starts_is_not_the_solvers_fault),
        SHELL_TEST(a_noexec_folder_is_named_as_the_cause)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
