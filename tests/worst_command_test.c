/* Tests of `mazebench worst`, run from the shell. */
#include "tests/shell.h"

#define WORST "mazebench worst --timeout 60 "
#define PLUGIN(habit) "--plugin \"$PLUGINS/recursion_" #habit ".so\" "

static long figure_after(const char *text, const char *label) {
    assert_contains(text, label);
    long figure = 0;
    const char *digit = strstr(text, label) + strlen(label);
    for (digit += strspn(digit, " "); *digit && strchr("0123456789,", *digit); digit++)
        figure = *digit == ',' ? figure : 10 * figure + (*digit - '0');
    return figure;
}

static printed run_printed_command(const char *text, int code) {
    const char *line = strstr(text, "  mazebench ");
    assert_non_null(line);
    return expect(code, "%.*s", (int)strcspn(line, "\n"), line);
}

TEST(it_beats_the_families_and_solve_agrees) {
    printed output = expect(0, WORST "--solver recursive --tries 3000 -o 'hard one.txt'");
    assert_int_equal(figure_after(output.out, "best of families"), 200);
    long depth = figure_after(output.out, "worst found");
    assert_true(depth > 250);
    assert_contains(output.out, "not a proven worst");
    assert_int_equal(figure_after(run_printed_command(output.out, 0).out, "max_depth"), depth);
}

TEST(a_seed_and_tries_name_one_maze) {
    for (int i = 0; i < 3; i++)
        expect(0, WORST "--solver astar --metric steps --size 11 --tries 500 --seed %d -o %d",
               i / 2, i);
    expect(0, "cmp 0 1 && ! cmp 0 2");
}

TEST(the_border_start_and_goal_are_the_generators) {
    expect(0, WORST "--solver recursive --size 10x12 --tries 1000 --unsolvable -o worst");
    expect(0, "mazebench gen open --size 10x12 -o open");
    for (int i = 0; i < 2; i++)
        expect(0, "sed -E '2,8s/^(.).{9}/\\1/' %1$s >%1$s.border", i ? "open" : "worst");
    expect(0, "cmp open.border worst.border");
    expect(0, WORST "--solver recursive --size 3 --tries 40");
}

TEST(a_room_competes_only_if_no_path_is_needed) {
    const char *any = expect(0, WORST "--solver recursive --tries 1 --unsolvable").out;
    const char *solvable = expect(0, WORST "--solver recursive --tries 1").out;
    assert_contains(any, "room");
    assert_true(figure_after(any, "best of families") > figure_after(solvable, "best of families"));
}

TEST(a_crash_on_the_way_is_saved) {
    printed output = expect(1, WORST PLUGIN(short_route) "--metric stack_bytes --tries 20000");
    assert_contains(output.out, "short_route-failure.txt");
    assert_contains(run_printed_command(output.out, 1).err, "crashed");
}

TEST(a_flood_fill_is_wrong_unless_no_answer_is_asked) {
    run_printed_command(expect(1, WORST PLUGIN(fill) "--tries 1").out, 1);
    printed output = expect(0, WORST PLUGIN(fill) "--answer none --size 9 --tries 600");
    assert_contains(output.out, "stack_bytes");
    /* The maze is drawn straight after this, so the solver was not found to keep state. */
    assert_contains(output.out, "The solver's answers were not checked.\n\n");
    assert_true(figure_after(output.out, "worst found") >
                figure_after(output.out, "best of families"));
}

TEST(a_solver_that_keeps_state_gets_the_same_maze) {
    expect(0, WORST PLUGIN(fill) "--answer none --size 9 --tries 200 -o clean");
    printed output =
        expect(0, WORST PLUGIN(fills_once) "--answer none --size 9 --tries 200 -o kept");
    assert_contains(output.out, "keeps state between solves");
    expect(0, "cmp clean kept");
}

TEST(what_cannot_be_measured_is_refused) {
    expect_refusal(WORST, "one solver");
    expect_refusal(WORST "--solver bfs --metric time_ns", "choose from");
    expect_refusal(WORST PLUGIN(fill) "--metric steps", "solve_traced");
    expect_refusal(WORST "--plugin \"$PLUGINS/starts_threads.so\"", "starts threads");
    expect_refusal(WORST "--solver bfs -o no/such/folder", "no/such/folder");
}

TEST(a_source_is_compiled_once) {
    expect(
        0,
        "printf '#!/bin/sh\\necho \"$@\" >>calls\\nexec cc \"$@\"\\n' >logged && chmod +x logged");
    expect(0, "CC=./logged " WORST "--plugin \"" SOURCE_FOLDER "/examples/minimal.c\" --tries 1");
    assert_string_equal(expect(0, "grep -c -e -shared calls").out, "1\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {SHELL_TEST(it_beats_the_families_and_solve_agrees),
                                       SHELL_TEST(a_seed_and_tries_name_one_maze),
                                       SHELL_TEST(the_border_start_and_goal_are_the_generators),
                                       SHELL_TEST(a_room_competes_only_if_no_path_is_needed),
                                       SHELL_TEST(a_crash_on_the_way_is_saved),
                                       SHELL_TEST(a_flood_fill_is_wrong_unless_no_answer_is_asked),
                                       SHELL_TEST(a_solver_that_keeps_state_gets_the_same_maze),
                                       SHELL_TEST(what_cannot_be_measured_is_refused),
                                       SHELL_TEST(a_source_is_compiled_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
