/* These tests run `check`, and load plug-ins, from the shell. */
#include "tests/shell.h"

TEST(every_built_in_solver_and_good_example_passes) {
    for (size_t i = 0; mb_solver_at(i); i++)
        assert_contains(
            expect(0, "mazebench check --mazes 1000 --timeout 60 --max-size 35 --solver %s",
                   mb_solver_at(i)->name)
                .out,
            "passes");
    expect(0, "mazebench check --mazes 1000 --timeout 60 --plugin \"$EXAMPLES/dijkstra.so\"");
    expect(0, "mazebench check --mazes 1000 --timeout 60 --plugin \"$EXAMPLES/minimal.so\"");
}

/* The command that `check` prints must fail too, with `code`. */
static void assert_caught(const char *plugin, const char *size, const char *complaint, int code) {
    const char *told = expect(1, "mazebench check --plugin \"%s.so\"", plugin).out;
    assert_contains(told, intern_format("fails on this %s maze", size));
    assert_contains(told, complaint);
    expect(code, "%s", strstr(told, "mazebench solve"));
}

TEST(faults_are_caught_and_shrunk) {
    assert_caught("$PLUGINS/last_row_fault", "2x1", "it says there is no path", 1);
    assert_caught("$PLUGINS/start_fault", "1x3", "comes back to", 1);
    assert_caught("$PLUGINS/crashes", "2x1", "died of a signal", 1);
    assert_caught("$PLUGINS/hangs", "1x3", "it hangs", 3);
    assert_caught("$EXAMPLES/wall_follower", "3x3", "it says there is no path", 1);
}

TEST(a_plugin_that_cannot_load_is_refused_with_the_cause) {
    expect_refusal("mazebench check --plugin missing.so", "No such file");
    expect_refusal("mazebench check --plugin \"$PLUGINS/no_symbol.so\"", "mb_plugin");
    expect_refusal("mazebench check --plugin \"$PLUGINS/from_the_future.so\"",
                   "interface version 99");
}

TEST(what_a_plugin_prints_stays_out_of_the_data) {
    printed output =
        expect(0, "echo S.G | mazebench solve - --plugin \"$PLUGINS/prints.so\" --json");
    assert_int_equal(output.out[0], '{');
    assert_contains(output.out, "\"steps\": null");
    assert_contains(output.err, "chatter");
}

TEST(a_plugin_gets_its_overflow_limit) {
    expect(0, "mazebench stress --plugin \"$EXAMPLES/minimal.so\" --solver minimal --stack 64K "
              "--sizes 9 --no-charts --out run");
    expect(0, "grep -E '^minimal,default,65536,[0-9]{3,},' run/limits.csv");
}

TEST(rules_that_leave_one_answer_or_no_maze_are_refused) {
    const char *cases[][2] = {{"--answer yes-no --solvable", "leave out --solvable"},
                              {"--input matrix --max-size 3 --solvable", "one answer"},
                              {"--min-size 6 --max-size 5", "no maze"},
                              {"--ends corners --walled", "--walled"},
                              {"--ends inside --goal border", "give one"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_refusal(intern_format("mazebench check --program 'echo 7' %s", cases[i][0]),
                       cases[i][1]);
    assert_contains(
        expect(0, "mazebench check --program true --answer none --solvable --mazes 2").out,
        "true finishes");
}

/* Each line of `seen` is one maze, with a slash after each row. */
static void assert_all_mazes_match(const char *options, const char *pattern) {
    expect(0,
           "mazebench check --answer none --mazes 10 --input text %s --program 'sh -c \"exec paste "
           "-sd/ "
           ">>seen\"'",
           options);
    assert_between(atoi(expect(0, "wc -l <seen").out), 40, 60);
    expect(1, "sed 's|$|/|' seen | grep -vE '^%s$'", pattern);
    expect(0, "rm seen");
}

TEST(every_maze_keeps_to_the_ends_and_the_size) {
    assert_all_mazes_match("--ends corners", "S.*G/");
    assert_all_mazes_match("--ends inside", "#+/(#[^/]*#/)+#+/");
    assert_all_mazes_match("--ends inside --symbols '.#..'", "#+/#[.].*#/#+/");
    assert_all_mazes_match("--max-size 3x4", "([^/]{1,4}/){1,3}");
}

TEST(any_number_of_jobs_gives_the_same_rows_and_mazes) {
    const char *checks[] = {"--plugin \"$EXAMPLES/wall_follower.so\" --plugin "
                            "\"$PLUGINS/start_fault.so\" --solver bfs --mazes 900",
                            "--program 'echo NO' --program \"'$PLUGINS/by-stack'\" --shortest"};
    for (size_t i = 0; i < COUNT_OF(checks); i++) {
        const char *check = "rm -rf saved; mazebench check %s --min-size 4 --timeout 60 --json -o "
                            "saved --jobs %d; [ $? = 1 ] && cat saved/*";
        assert_string_equal(expect(0, check, checks[i], 1).out, expect(0, check, checks[i], 5).out);
    }
}

TEST(shortest_holds_for_a_plugin_beside_a_program) {
    const char *check = "mazebench check --plugin \"$EXAMPLES/minimal.so\" --program 'echo NO' "
                        "--mazes 200 --timeout 60 --json %s | grep '\"minimal\"'";
    assert_contains(expect(0, check, "").out, "\"status\": \"ok\"");
    assert_contains(expect(0, check, "--shortest").out, "\"status\": \"wrong\"");
}

/* The third maze and the fourth, an open room and a corridor, are tried side by side. The program
 * is slow to fail on the room, and meanwhile the filter fails on the corridor. */
TEST(trouble_on_a_later_maze_does_not_hide_a_failure) {
    expect(0, "echo 'grep -q \"#\" $1 && exec \"$PLUGINS/by-stack\" <$1; sleep 0.3' >slip.sh && "
              "echo 'grep -qx \"25 25\" $1 && grep -q \"###\" $1 && ! test -e seen && touch seen "
              "&& exit 1; cat $1' >filter.sh");
    const char *check = "mazebench check --input-filter 'sh filter.sh {}' --jobs 2 --program";
    assert_contains(expect(1, "%s 'sh slip.sh {}'", check).out, "slip fails on this");
    assert_contains(expect(2, "rm seen && %s \"'$PLUGINS/by-stack'\"", check).err,
                    "--input-filter failed");
}

TEST(a_failing_maze_replaces_no_file) {
    const char *check = "mazebench check --program 'echo NO' --name no";
    expect(0, "echo mine >no-failure.txt && ln -s nowhere no-failure-2.txt");
    assert_contains(expect(1, "%s", check).out, "saved as no-failure-3.txt");
    expect(0, "for run in 1 2 3 4; do %s >/dev/null & done; wait", check);
    assert_string_equal(expect(0, "cat no-failure.txt; readlink no-failure-2.txt").out,
                        "mine\nnowhere\n");
    assert_string_equal(expect(0, "grep -l G no-failure-[3-9].txt | wc -l").out, "5\n");
}

TEST(a_failing_maze_has_the_format_that_its_name_says) {
    const char *told = expect(1, "mazebench check --program 'echo NO' -o maze.csv").out;
    expect(0, "grep -x S,G maze.csv");
    assert_contains(expect(1, "%s", strstr(told, "mazebench solve")).err, "there is no path");
    expect_refusal("mazebench check --program 'echo NO' -o maze.svg", "maze.svg");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(every_built_in_solver_and_good_example_passes),
        SHELL_TEST(faults_are_caught_and_shrunk),
        SHELL_TEST(shortest_holds_for_a_plugin_beside_a_program),
        SHELL_TEST(trouble_on_a_later_maze_does_not_hide_a_failure),
        SHELL_TEST(a_failing_maze_replaces_no_file),
        SHELL_TEST(a_failing_maze_has_the_format_that_its_name_says),
        SHELL_TEST(a_plugin_that_cannot_load_is_refused_with_the_cause),
        SHELL_TEST(what_a_plugin_prints_stays_out_of_the_data),
        SHELL_TEST(a_plugin_gets_its_overflow_limit),
        SHELL_TEST(rules_that_leave_one_answer_or_no_maze_are_refused),
        SHELL_TEST(every_maze_keeps_to_the_ends_and_the_size),
        SHELL_TEST(any_number_of_jobs_gives_the_same_rows_and_mazes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
