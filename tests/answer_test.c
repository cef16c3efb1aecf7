/* These tests check what a sweep's report concludes, on runs whose truth is known. */
#include "tests/made_up_run.h"

#include <math.h>

static void assert_screen(const char *name) {
    expect(0, WITHOUT_CHARTS "mazebench report run --brief >screen");
    expect(0, "diff \"$FIXTURES/screens/%s.txt\" screen >&2", name);
}

/* Returns the answer's sentences, and nothing else. */
static const char *advice(void) {
    save_run("");
    return expect(0, WITHOUT_CHARTS "mazebench report run --brief | sed -n '/^- /,$p' | sed '$d' | "
                                    "tr -s ' \\n' ' ' | sed 's/ $//'")
        .out;
}

static void add_both_pairs(const char *maze, double ours, double textbook, double first) {
    add_ratio(maze, 128, "stack", 1)->length_ratio = strchr(maze, ':') ? 4 : 1;
    add_ratio(maze, 128, "recursive", ours)->length_ratio = strchr(maze, ':') ? 4 : 1;
    add_twin("stack", ours, 2 * ours);
    add_ratio(maze, 128, "relax", strchr(maze, ':') ? 2500 : 3)->steps *=
        strchr(maze, ':') ? 300 : 1;
    add_ratio(maze, 128, "bfs", same_text(maze, CYCLIC) ? 9 : 4);
    add_ratio(maze, 128, "stack-textbook", 2);
    add_ratio(maze, 128, "recursive-textbook", 2 * textbook);
    add_twin("stack-textbook", textbook, first);
}

static void make_run_of_pairs(double textbook, double first) {
    begin_run();
    add_both_pairs("backtracker", 1.2, textbook, first);
    add_both_pairs(CYCLIC, 1.3, textbook, first);
    add_both_pairs(TURNED, 1.3, textbook, first);
    add_both_pairs("serpentine", 3, 2, 5);
    save_run(", \"recursive_safe_side\": 417");
}

TEST(the_whole_answer_about_the_methods) {
    make_run_of_pairs(0.8, 1.5);
    assert_screen("two_pairs");
}

TEST(what_holds_in_this_code_is_told_apart_from_what_the_style_changes) {
    make_run_of_pairs(1.25, 2.5);
    assert_contains(told(""),
                    "In this code, recursive needs more memory and is slower on all three mazes, "
                    "compared with stack. On the corridor, recursion takes 3.0 times as long as an "
                    "explicit stack here, but 2.0 times with both in a beginner's style.");
    make_run_of_pairs(0.8, 1.5);
    assert_contains(told(""), "On the perfect maze, recursion takes 1.2 times as long as an "
                              "explicit stack here, but 0.80 times");
    assert_contains(told(""), "corridor at side 128 3.00 (2.86 to 3.15) 2.00 (1.90 to 2.10) 6.00 "
                              "(5.71 to 6.30) 5.00 (4.76 to 5.25)");
}

TEST(a_gap_of_a_few_percent_is_not_put_down_to_the_code) {
    begin_run();
    add_both_pairs("backtracker", 1.3, 1.15, 2.6);
    assert_contains(advice(), "takes 1.3 times as long as an explicit stack here, and 1.1 times");
}

TEST(the_turned_family_stands_beside_the_one_that_faces_one_way) {
    make_run_of_pairs(0.8, 1.5);
    assert_contains(told(""), "bfs 8,192 8,192 9.0x 4.0x 1.00 1.00");
}

TEST(the_whole_answer_of_a_run_with_one_pair_and_no_safe_side) {
    make_classic_run();
    assert_screen("one_pair");
}

TEST(advice_follows_the_figures_and_not_the_names) {
    begin_run();
    add_ratio(CYCLIC, 64, "stack", 1);
    add_ratio(CYCLIC, 64, "relax-stack", 0.5);
    add_ratio(CYCLIC, 64, "bfs", 2);
    assert_string_equal(
        advice(),
        "- stack (depth first, in a loop with its own stack) takes 20.5 us on the maze with "
        "cycles. "
        "- Use relax-stack (relax on an explicit stack) when the path must be the shortest. It "
        "takes 0.50 times as long as stack on the maze with cycles. "
        "- bfs (breadth first, nearest tiles first) takes 2.0 times as long as stack on the maze "
        "with cycles.");
}

TEST(one_solver_gives_no_comparison) {
    begin_run();
    add_ratio(CYCLIC, 64, "bfs", 1);
    assert_string_equal(
        advice(),
        "- bfs (breadth first, nearest tiles first) takes 20.5 us on the maze with cycles.");
    assert_null(strstr(told("--brief"), "(1x)"));
}

/* `mine` is as quick as `theirs`, but for its last maze. */
static const char *advice_with_last_maze(double slowdown) {
    begin_run();
    add_ratio("prim", 64, "theirs", 1);
    for (int seed = 1; seed <= 10; seed++)
        add_maze(seed);
    add_ratio("prim", 64, "mine", 1);
    for (int seed = 10; seed >= 1; seed--)
        add_maze(seed)->metrics.time_ns *= seed == 10 ? slowdown : 1;
    return strstr(advice(), "- mine");
}

TEST(the_answer_gives_the_spread_where_it_tells_another_story) {
    assert_string_equal(advice_with_last_maze(20),
                        "- mine takes 1.00 times as long as theirs on the perfect maze (in doubt). "
                        "That is typical, and single mazes give 1.00 to 20. Its total time on the "
                        "perfect maze is 2.9 times that of theirs.");
    assert_contains(told(""), " 2.90 1.00 20.0 ");
    assert_string_equal(
        advice_with_last_maze(1.1),
        "- mine takes 1.00 times as long as theirs on the perfect maze (in doubt).");
}

TEST(an_overflow_is_told_though_the_typical_maze_fits) {
    begin_run();
    add_ratio("prim", 64, "mine", 1);
    for (int seed = 1; seed <= 8; seed++)
        add_maze(seed)->metrics.stack_bytes = (seed + 3) << 20;
    assert_string_equal(advice(),
                        "- Use mine only where the search cannot go deep. It would overflow the "
                        "usual 8 MiB call stack on the perfect maze at side 64 (3 of 8 mazes).");
    assert_contains(told(""), "mine 11 MiB - the perfect maze at side 64");
}

/* `wanted` may be NULL. */
static run_record *saved_and_loaded(const selection *wanted) {
    save_run("");
    return load_record("run", wanted);
}

TEST(only_a_recursive_solver_has_bytes_per_level) {
    begin_run();
    add_ratio("serpentine", 64, "recursive", 1);
    add_ratio("serpentine", 64, "big_buffer", 2)->stack_bytes = 1 << 20;
    run_record *run = saved_and_loaded(NULL);
    assert_near(stack_per_call(&run->sweep, solver_in(run, "recursive")), 64, 0);
    assert_true(isnan(stack_per_call(&run->sweep, solver_in(run, "big_buffer"))));
}

/* Returns whether another solver's ratio is believed, when this much of the baseline's time is
 * set-up. */
static bool is_believed(double share, double steps, bool is_from_first_release) {
    begin_run();
    metrics *first = add_ratio("prim", 64, "stack", 1);
    first->setup_ns = round(first->time_ns * share);
    first->steps = steps;
    first->layouts = is_from_first_release ? NAN : 8;
    add_ratio("prim", 64, "bfs", 2);
    run_record *run = saved_and_loaded(NULL);
    bool believed = compares_searches(&LAST_OF(&run->sweep.results));
    return believed;
}

TEST(set_up_is_never_passed_off_as_speed) {
    assert_true(is_believed(0.4, 1000, false));
    assert_true(is_believed(0.01, 20, false));
    assert_false(is_believed(0.4, 20, false));
    assert_false(is_believed(0.6, 1000, false));
    assert_contains(advice(),
                    "takes 20.5 us on the perfect maze (mostly set-up). - bfs (breadth first, "
                    "nearest tiles first) "
                    "takes 2.0 times as long as stack on the perfect maze (set-up included).");
}

TEST(a_flood_fill_of_the_first_release_is_not_called_set_up) {
    assert_true(is_believed(0.99, 2048, true));
    assert_true(is_believed(0.99, NAN, true));
    assert_false(is_believed(0.99, 20, true));
}

/* Returns the verdict on a ratio, which must not depend on whether the baseline is selected. */
static ratio_verdict verdict_on(double ratio, double half_width, double layouts, double baselines) {
    begin_run();
    add_ratio("prim", 64, "stack", 1)->layouts = baselines;
    metrics *rival = add_ratio("prim", 64, "mine", ratio);
    rival->ratio_low = ratio - half_width;
    rival->ratio_high = ratio + half_width;
    rival->layouts = layouts;
    const char *mine[] = {"mine"};
    run_record *whole = saved_and_loaded(NULL);
    run_record *part = saved_and_loaded(&(selection){.solvers = STRINGS_IN(mine)});
    ratio_verdict verdict = LAST_OF(&whole->sweep.results).warm.verdict;
    assert_int_equal(part->sweep.results.count, 1);
    assert_int_equal(part->sweep.results.items->warm.verdict, verdict);
    return verdict;
}

TEST(a_small_difference_from_one_layout_is_not_claimed) {
    assert_int_equal(verdict_on(1.05, 0.01, 8, 8), RATIO_ABOVE);
    assert_int_equal(verdict_on(0.8, 0.01, 8, 1), RATIO_WITHIN_LAYOUT);
    assert_int_equal(verdict_on(1.5, 0.01, 1, 8), RATIO_ABOVE);
    assert_int_equal(verdict_on(1.5, 0.01, 1, 1), RATIO_WITHIN_LAYOUT);
    assert_int_equal(verdict_on(2, 0.01, 1, 1), RATIO_ABOVE);
}

TEST(a_doubt_is_told_with_its_reason) {
    assert_int_equal(verdict_on(1.05, 0.1, 8, 8), RATIO_UNCLEAR);
    assert_contains(told("--brief"), "~ is in doubt: no clear difference. maze");
    assert_int_equal(verdict_on(245, NAN, 8, 8), RATIO_TOO_FEW_SAMPLES);
    assert_contains(told("--brief"),
                    "~ is in doubt: too few samples (use --rounds 6 or more). maze");
    assert_int_equal(verdict_on(1.2, 0.01, 1, 8), RATIO_WITHIN_LAYOUT);
    assert_contains(told("--brief"), "~ is in doubt: where the code lies in memory could explain");
}

TEST(the_answer_counts_the_mazes_behind_its_times_and_its_ratios) {
    begin_run();
    const char *const solvers[] = {"stack", "recursive", "relax", "bfs"};
    metrics *last = NULL;
    for (size_t i = 0; i < COUNT_OF(solvers); i++)
        last = add_ratio("backtracker", 64, solvers[i], 1 + (double)i);
    save_run("");
    assert_contains(told("--brief"), "typical of 8 mazes");
    last->warm_mazes = 200;
    last->cold_mazes = 8;
    save_run("");
    assert_contains(told("--brief"), "typical of 8 to 200 mazes");
}

TEST(a_search_is_not_compared_with_a_whole_process) {
    begin_run();
    add_ratio(CYCLIC, 64, "theirs", 1);
    add_ratio(CYCLIC, 64, "script", 900)->whole_process = 1;
    assert_string_equal(advice(), "- theirs takes 20.5 us on the maze with cycles. - script "
                                  "(process) takes 18.4 ms on the maze with cycles.");
    assert_contains(told(""), "These times are of two kinds");
}

TEST(a_first_solver_that_fails_leaves_the_others_their_times) {
    begin_run();
    add_status("prim", 64, "mine", STATUS_CRASHED);
    for (int i = 0; i < 2; i++) {
        metrics *other = add_ratio("prim", 64, i == 0 ? "one" : "two", 1 + i);
        other->ratio = other->ratio_low = other->ratio_high = other->cold_ratio = NAN;
    }
    assert_string_equal(
        advice(),
        "- Do not rely on mine: it crashed on the perfect maze at side 64. - one takes 20.5 us "
        "on the perfect maze. - two takes 41.0 us on the perfect maze.");
    save_run(
        ", \"solvers\": [{\"label\": \"mine\", \"file\": \"old/mine.so\", \"sha256\": \"abc\"}]");
    assert_contains(told(""), "(prim) 64 crashed 20.5 us 41.0 us");
    assert_contains(told(""), "mine old/mine.so (SHA-256 abc)");
    expect(0, "mazebench report run --chart headline -o two && grep -q '20.5 µs' "
              "two/charts/headline.svg");
}

TEST(the_cost_of_depth_is_worked_out_from_the_run) {
    make_classic_run();
    const char *text = told("");
    assert_contains(text, "512 steps deep, recursive adds about 5.0 ns to the 10 ns");
    assert_contains(text, "1.5 while its call stack fits the L1 cache (64 KiB); 1.5 while its call "
                          "stack fits the L2 cache (1 MiB); 3.0 once it outgrows L2.");
    assert_contains(text, "recursive has 2,112 page faults and stack 64, and a first solve by "
                          "recursive takes 3.93 ms longer");
    expect(0, "grep -q '^set arrow from 16384, graph 0' run/charts/depth_cost.gp");
    save_run("");
    assert_contains(told(""), "that stack takes per step. - A first solve");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(the_whole_answer_about_the_methods),
        SHELL_TEST(what_holds_in_this_code_is_told_apart_from_what_the_style_changes),
        SHELL_TEST(a_gap_of_a_few_percent_is_not_put_down_to_the_code),
        SHELL_TEST(the_turned_family_stands_beside_the_one_that_faces_one_way),
        SHELL_TEST(the_whole_answer_of_a_run_with_one_pair_and_no_safe_side),
        SHELL_TEST(advice_follows_the_figures_and_not_the_names),
        SHELL_TEST(one_solver_gives_no_comparison),
        SHELL_TEST(the_answer_gives_the_spread_where_it_tells_another_story),
        SHELL_TEST(an_overflow_is_told_though_the_typical_maze_fits),
        SHELL_TEST(only_a_recursive_solver_has_bytes_per_level),
        SHELL_TEST(set_up_is_never_passed_off_as_speed),
        SHELL_TEST(a_flood_fill_of_the_first_release_is_not_called_set_up),
        SHELL_TEST(a_small_difference_from_one_layout_is_not_claimed),
        SHELL_TEST(a_doubt_is_told_with_its_reason),
        SHELL_TEST(the_answer_counts_the_mazes_behind_its_times_and_its_ratios),
        SHELL_TEST(a_search_is_not_compared_with_a_whole_process),
        SHELL_TEST(a_first_solver_that_fails_leaves_the_others_their_times),
        SHELL_TEST(the_cost_of_depth_is_worked_out_from_the_run)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    begin_run(); /* frees the last run */
    return failures;
}
