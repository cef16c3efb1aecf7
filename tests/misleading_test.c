/* Each of these tests gives a sweep's report a made-up run that invites a wrong conclusion, and
 * checks that the report does not draw it. */
#include "tests/made_up_run.h"

#include <math.h>

static void assert_lacks(const char *text, const char *part) {
    if (strstr(text, part))
        fail_msg("'%s' is in: %s", part, text);
}

/* Adds 8 mazes to the summary's last row. The solver overflows on all but the first `finished`. */
static void add_mazes(int finished) {
    for (int seed = 1; seed <= 8; seed++)
        add_maze(seed)->status = seed <= finished ? STATUS_OK : STATUS_STACK_OVERFLOW;
}

/* The two solvers find the same paths, but `new` finishes only 1 of the 8 larger mazes. */
static void make_run_with_overflows(void) {
    begin_run();
    add_ratio(CYCLIC, 32, "old", 1)->length_ratio = 2.15;
    add_mazes(8);
    add_ratio(CYCLIC, 32, "new", 0.5)->length_ratio = 2.15;
    add_mazes(8);
    add_ratio(CYCLIC, 64, "old", 1)->length_ratio = 2;
    add_mazes(8);
    ((sweep_row *)made_up_runs.rows)[made_up_runs.count - 1].metrics.length = 649;
    add_status(CYCLIC, 64, "new", STATUS_STACK_OVERFLOW)->metrics.length_ratio = 2;
    add_mazes(1);
    save_run("");
}

/* Each row gives the maze, the ratio and its interval, and the verdict. */
static void save_race(const char *rows) {
    expect(0,
           "{ echo maze,ratio,ratio_low,ratio_high,verdict,solver,baseline,sizes,rounds,threshold,"
           "note,rows,cols; printf '%%s,new,old,1,4,0.1,,64,64\\n' %s; } >run/race.csv",
           rows);
}

TEST(paths_are_compared_on_the_mazes_that_both_solvers_finished) {
    make_run_with_overflows();
    assert_contains(told(""), "on the 9 mazes that all of these solved its longest detour anywhere "
                              "old up to 2.15 times the shortest path up to 6.49 times the "
                              "shortest path, on the maze with cycles at side 64 "
                              "new up to 2.15 times the shortest path the same,");
    assert_lacks(told("--brief"), "6.49");
    expect(0, "tr -d '\\n' <run/charts/headline.gp | "
              "grep -q 'side 32 (8 mazes).*2.15.* old.*2.15.*new'");
}

TEST(a_race_says_how_many_mazes_its_row_comes_from) {
    make_run_with_overflows();
    save_race("'" CYCLIC ",0.5,0.4,0.6,could not tell'");
    assert_contains(told("--brief"), CYCLIC " 64 1 of 8 4 0.500 (0.400 to 0.600)");
    assert_contains(told("--brief"), "comes from only 1 of 8 mazes");
}

static void add_racers(const char *maze, double setup_share) {
    metrics *old = add_ratio(maze, 64, "old", 1);
    old->setup_ns = round(old->time_ns * setup_share);
    add_mazes(8);
    metrics *rival = add_ratio(maze, 64, "new", 0.5);
    rival->setup_ns = round(rival->time_ns * setup_share);
    add_mazes(8);
}

TEST(a_race_labels_its_interval_and_says_which_solver_is_faster) {
    begin_run();
    add_racers("prim", 0);
    add_racers("kruskal", 0);
    add_racers("wilson", 0);
    save_run("");
    save_race("'prim,0.5,0.4,0.6,not slower' 'kruskal,1.05,1.02,1.08,not slower' "
              "'wilson,1,0.95,1.05,not slower'");
    const char *text = told("--brief");
    assert_contains(text, "ratio (99% interval)");
    assert_contains(text,
                    "- Not slower by more than 10%: new passes the race against old. - In the "
                    "table, new is faster on prim; old is faster on kruskal; neither is "
                    "clearly faster on wilson.");
    assert_lacks(text, "comes from only");
}

TEST(a_race_on_many_families_fits_the_screen) {
    const char *mazes[] = {"prim", "kruskal",    "wilson", CYCLIC,
                           TURNED, "serpentine", "open",   "room"};
    strings rows = {0};
    begin_run();
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        add_racers(mazes[i], 0);
        strings_add(&rows, intern_format("'%s,0.5,0.4,0.6,not slower'", mazes[i]));
    }
    save_run("");
    save_race(strings_join(&rows, " "));
    assert_contains(told("--brief"), "new is faster in every row");
    expect(0, "awk 'length > 100 || NR > 30 { exit 1 }' told");
}

TEST(times_that_are_mostly_start_up_have_no_winner) {
    begin_run();
    add_racers(CYCLIC, 0.9);
    save_run("");
    assert_contains(told("--brief"), "new takes 10.2 us on the maze with cycles (mostly set-up).");
    assert_lacks(told("--brief"), "(1x)");
    assert_lacks(told(""), "0.50x");
    assert_contains(told(""), "clear in 0 of 1 comparisons");
    assert_contains(told(""), "In 1 the slower time is mostly set-up");
    save_race("'" CYCLIC ",0.5,0.4,0.6,not slower'");
    assert_contains(told("--brief"), "neither is clearly faster");
    assert_contains(told("--brief"), "the slower time is mostly set-up");
}

TEST(no_solver_is_advised_for_a_lead_in_set_up) {
    for (int has_setup = 0; has_setup <= 1; has_setup++) {
        begin_run();
        add_ratio(CYCLIC, 64, "stack", 1);
        metrics *slower = add_ratio(CYCLIC, 64, "bfs", 2);
        slower->setup_ns = has_setup ? round(0.9 * slower->time_ns) : 0;
        save_run("");
        assert_int_equal(strstr(told("--brief"), "Use stack") == NULL, has_setup);
    }
}

TEST(a_chart_gives_no_winner_for_set_up) {
    for (int has_setup = 0; has_setup <= 1; has_setup++) {
        begin_run();
        for (int side = 64; side <= 128; side *= 2) {
            add_ratio("prim", side, "stack", 1);
            metrics *slower = add_ratio("prim", side, "bfs", 2);
            slower->setup_ns = has_setup ? round(0.9 * slower->time_ns) : 0;
        }
        save_run("");
        told("");
        expect(has_setup, "grep -q 'bfs 2.0×.* first 163' run/charts/headline.gp");
        expect(!has_setup, "grep -q 'bfs (mostly set-up)' run/charts/headline.gp");
        expect(!has_setup,
               "grep -q 'Black ring on bfs: the time is mostly set-up' run/charts/time.gp");
    }
}

TEST(a_heap_that_is_never_used_is_not_charted) {
    begin_run();
    add_ratio("prim", 64, "stack", 1)->heap_bytes = 0;
    save_run("");
    told("");
    expect(0, "test -e run/charts/time.data -a ! -e run/charts/heap_bytes.data");
}

TEST(advice_leaves_out_no_maze) {
    begin_run();
    add_ratio("prim", 64, "stack", 1);
    for (int seed = 1; seed <= 8; seed++)
        add_maze(seed);
    add_ratio("prim", 64, "mine", 2.1);
    for (int seed = 1; seed <= 8; seed++)
        add_maze(seed)->metrics.time_ns *= seed == 8 ? 0.25 : 1;
    add_ratio(CYCLIC, 64, "stack", 1);
    add_ratio(CYCLIC, 64, "mine", 42);
    save_run("");
    assert_contains(told("--brief"),
                    "mine takes 2.1 times as long as stack on the perfect maze and "
                    "42 times as long on the maze with cycles. That is typical");
    metrics *baseline = &((sweep_row *)made_up_summary.rows)[2].metrics;
    baseline->setup_ns = round(0.9 * baseline->time_ns);
    save_run("");
    assert_contains(told("--brief"), "42 times as long on the maze with cycles (set-up included)");
}

TEST(advice_tells_of_a_far_worse_maze_that_the_table_leaves_out) {
    const char *mazes[] = {"prim", CYCLIC, "serpentine", "room"};
    begin_run();
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        add_ratio(mazes[i], 64, "stack", 1);
        add_ratio(mazes[i], 64, "mine", same_text(mazes[i], "room") ? 42 : 2.1);
    }
    save_run("");
    assert_contains(told("--brief"), "on all three mazes. It takes 42 times as long as stack on "
                                     "a maze that the table leaves out: room at side 64.");
}

TEST(a_ratio_that_layout_could_explain_is_counted_with_its_reason) {
    begin_run();
    add_ratio("prim", 64, "stack", 1);
    add_ratio("prim", 64, "mine", 1.2)->layouts = 1;
    save_run("");
    assert_contains(told(""), "clear in 0 of 1 comparisons");
    assert_contains(told(""), "In 1 more it does exclude 1, but the gap is under a factor of 1.3.");
}

TEST(a_solver_that_answers_yes_or_no_has_no_shortest_path) {
    begin_run();
    add_ratio(CYCLIC, 64, "mine", 1);
    add_mazes(8);
    save_run("");
    assert_contains(told("--brief"), "KiB shortest");
    save_run(", \"solvers\": [{\"label\": \"mine\", \"answer\": \"yes-no\"}]");
    assert_contains(told("--brief"), "KiB unchecked");
    assert_lacks(told(""), "shortest");
}

TEST(two_mazes_never_share_a_name) {
    begin_run();
    add_ratio("prim", 64, "stack", 1);
    add_ratio("kruskal", 64, "stack", 1);
    add_ratio(CYCLIC, 64, "stack", 1);
    save_run("");
    assert_contains(told("--brief"),
                    "on kruskal, 20.5 us on the maze with cycles and 20.5 us on prim");
    assert_lacks(told(""), "erfect maze");
    add_ratio(TURNED, 64, "stack", 1);
    add_ratio("serpentine", 64, "stack", 1);
    save_run("");
    assert_contains(told(""), "Maze with cycles (" TURNED ")");
    assert_lacks(told(""), "Maze with cycles (" CYCLIC ")");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(paths_are_compared_on_the_mazes_that_both_solvers_finished),
        SHELL_TEST(a_race_says_how_many_mazes_its_row_comes_from),
        SHELL_TEST(a_race_labels_its_interval_and_says_which_solver_is_faster),
        SHELL_TEST(a_race_on_many_families_fits_the_screen),
        SHELL_TEST(times_that_are_mostly_start_up_have_no_winner),
        SHELL_TEST(no_solver_is_advised_for_a_lead_in_set_up),
        SHELL_TEST(a_chart_gives_no_winner_for_set_up),
        SHELL_TEST(a_heap_that_is_never_used_is_not_charted),
        SHELL_TEST(advice_leaves_out_no_maze),
        SHELL_TEST(advice_tells_of_a_far_worse_maze_that_the_table_leaves_out),
        SHELL_TEST(a_ratio_that_layout_could_explain_is_counted_with_its_reason),
        SHELL_TEST(a_solver_that_answers_yes_or_no_has_no_shortest_path),
        SHELL_TEST(two_mazes_never_share_a_name)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    begin_run(); /* frees the last run */
    return failures;
}
