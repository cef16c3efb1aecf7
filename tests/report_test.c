/* These tests cover the forms of a report: the screen, the page and the charts. answer_test.c tests
 * what a report says. */
#include "bench/report/content.h"
#include "src/formats/text.h"
#include "tests/made_up_run.h"

#define ON_TERMINAL "script -qec '" WITHOUT_CHARTS "mazebench report run %s' /dev/null </dev/null"

static void assert_one_screen(const char *text) {
    size_t lines = 0;
    for (const char *end; (end = strchr(text, '\n')); text = end + 1, lines++)
        assert_true(count_characters((span){.begin = text, .end = end}) <= SCREEN_COLUMNS);
    assert_true(lines > 3 && lines <= SCREEN_LINES);
}

TEST(the_answer_comes_alone_unless_the_table_is_asked_for) {
    make_classic_run();
    const char *brief = expect(0, WITHOUT_CHARTS "mazebench report run --brief").out;
    assert_string_equal(expect(0, WITHOUT_CHARTS "mazebench report run").out, brief);
    assert_true(starts_with(told(""), "Typical figures"));
    assert_null(strstr(expect(0, ON_TERMINAL, "").out, "Typical figures"));
    assert_true(starts_with(expect(0, ON_TERMINAL, "--table").out, "Typical figures"));
    expect_refusal("mazebench report run --brief --table", "give one");
}

TEST(the_answer_fits_one_screen_whatever_the_run) {
    make_classic_run();
    assert_one_screen(expect(0, WITHOUT_CHARTS "mazebench report run --brief 2>&1").out);
    for (int solvers = 1; solvers <= 12; solvers++) {
        begin_run();
        for (int file = 0; file < 4; file++)
            for (int i = 0; i < solvers; i++)
                add_ratio(intern_format("some/folder/with/a/very/long/name/迷宫/maze-%d.txt", file),
                          64, intern_format("a_solver_with_a_rather_long_name_%d", i), 1 + i * 1000)
                    ->writes_maze = 1;
        save_run("");
        assert_one_screen(expect(0, WITHOUT_CHARTS "mazebench report run --brief 2>&1").out);
    }
}

TEST(sorting_the_summary_changes_nothing) {
    make_classic_run();
    for (int has_environment = 1; has_environment >= 0; has_environment--) {
        if (!has_environment)
            expect(0, "rm run/environment.json");
        const char *before = told("");
        expect(0,
               "cp run/charts/ratio.data before && (head -n 1 run/summary.csv; tail -n +2 "
               "run/summary.csv | sort -t, -k4,4 -k2,2%s) >sorted && mv sorted run/summary.csv",
               has_environment ? "" : "r");
        assert_string_equal(told(""), before);
        assert_contains(before, "ratio to stack");
        expect(0, "cmp before run/charts/ratio.data");
    }
}

TEST(a_curve_never_doubles_back) {
    begin_run();
    const double sides[] = {96, 128, 64};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        add_ratio("backtracker", sides[i], "stack", 1);
    save_run("");
    told("");
    assert_string_equal(expect(0, "grep '^[0-9]' run/charts/time.data | cut -d' ' -f1").out,
                        "64\n96\n128\n");
}

static const char *charts_made(void) {
    told("");
    return expect(0, "cd run/charts && ls *.data | sed s/.data// | LC_ALL=C sort | xargs").out;
}

TEST(the_path_length_is_charted_even_if_all_paths_are_shortest) {
    begin_run();
    add_ratio("prim", 64, "bfs", 1);
    save_run("");
    assert_string_equal(charts_made(), "bars depth headline heap_bytes memory path_length "
                                       "stack_bytes step_time steps time touched_bytes\n");
    expect(0, "mazebench report run --chart headline,path_length -o two && test -s "
              "two/charts/headline.png -a -s two/charts/path_length.png");
}

TEST(the_charts_of_programs_are_of_whole_processes) {
    begin_run();
    add_ratio("prim", 64, "one", 1)->whole_process = 1;
    add_ratio("prim", 64, "two", 2)->whole_process = 1;
    save_run("");
    expect(0, "mazebench report run --chart bars,ratio,time -o two");
    assert_string_equal(expect(0, "cd two/charts && grep -l 'whole process' bars.svg "
                                  "ratio.svg time.svg | xargs")
                            .out,
                        "bars.svg ratio.svg time.svg\n");
}

TEST(the_headline_rings_a_size_at_which_one_maze_would_overflow) {
    begin_run();
    for (int side = 64; side <= 128; side *= 2) {
        add_ratio("prim", side, "recursive", 1);
        add_maze(1);
        add_maze(2)->metrics.stack_bytes = USUAL_STACK_BYTES + (side == 128);
    }
    save_run("");
    told("");
    assert_string_equal(
        expect(0, "grep '^[0-9]' run/charts/headline.data | awk '{ print $1, $5 }'").out,
        "64 0\n128 1\n64 0\n128 1\n");
}

/* Returns the class of the page's list that holds the warning. */
static const char *list_when_busy(const char *maze) {
    make_classic_run();
    add_ratio(maze, 1024, "stack", 1)->disturbed = 0.5;
    sweep_row *rows = made_up_summary.rows;
    for (size_t i = 0; i < made_up_summary.count; i++)
        if (same_text(rows[i].maze, maze))
            rows[i].metrics.disturbed = 0.5;
    save_run("");
    told("");
    return expect(0, "grep -B1 'machine was busy' run/report.html | head -n 1").out;
}

TEST(a_warning_is_at_the_top_only_if_it_touches_the_answer) {
    assert_string_equal(list_when_busy("serpentine"), "<ul class=\"warnings\">\n");
    assert_string_equal(list_when_busy("kruskal"), "<ul class=\"caveats\">\n");
    assert_string_equal(expect(0, "grep -o 'href=\"#[a-z-]*' run/report.html | cut -d# -f2").out,
                        "how-fast\nhow-much-memory\nwhy\nhow-sure-is-this\ndetails\n");
}

TEST(a_selection_goes_to_a_folder_of_its_own) {
    make_classic_run();
    const char *const choices[] = {"--solver bfs", "--maze serpentine", "--chart time", "--slide",
                                   "--title x"};
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        expect_refusal(intern_format("mazebench report run %s", choices[i]), "needs --out");
    expect_refusal("mazebench report run --solver astar --out x", "has stack, recursive");
    expect_refusal("mazebench report run --chart pie --out x", "headline, time, ratio");
    expect_refusal("mazebench report run --slide --out run", "not empty");
    const char *text = told("--solver recursive,bfs --maze serpentine --out two");
    assert_contains(text,
                    "maze side recursive bfs Corridor (serpentine) 512 3.0x 2.0x How much memory?");
    assert_string_equal(expect(0, "test ! -e x && ls run").out,
                        "environment.json\nruns.csv\nsummary.csv\n");
}

TEST(a_slide_is_16_by_9_and_its_title_stays_text) {
    make_classic_run();
    expect(0, "mazebench report run --slide --chart headline,ratio,touched_bytes --out slides "
              "--title \"<b>'\\`touch made\\`\"");
    assert_string_equal(expect(0, "for png in slides/charts/*.png; do od -An -j16 -N8 -tu4 "
                                  "--endian=big $png; done | xargs; find . -name made")
                            .out,
                        "1920 1080 1920 1080 1920 1080\n");
    expect(0, "grep -q 'touch made' slides/charts/headline.svg && ! grep '<b>' slides/report.html");
}

static void fake_gnuplot(const char *script) {
    expect(0, "mkdir -p fake && printf '#!/bin/sh\\n%s\\n' >fake/gnuplot && chmod +x fake/gnuplot",
           script);
}

TEST(a_gnuplot_that_fails_does_not_cost_the_page) {
    make_classic_run();
    fake_gnuplot("exit 1");
    printed output = expect(2, "PATH=$PWD/fake:$PATH mazebench report run");
    assert_contains(output.err, "run/charts/headline.log");
    expect(0, "grep -q 'Use stack' run/report.html && grep -q 'not drawn' run/report.html");
}

TEST(an_interrupt_stops_a_gnuplot_that_hangs) {
    make_classic_run();
    fake_gnuplot("echo $$ >\"$TEST_FOLDER/pid\"; exec sleep 1000");
    expect(128 + 15,
           "PATH=$PWD/fake:$PATH mazebench report run & until test -s pid; do sleep 0.05; "
           "done; kill $!; wait $!; code=$?; ! kill -0 $(cat pid) && exit $code");
    expect(0, "test -s run/report.html");
}

TEST(a_closed_pipe_does_not_cost_the_page) {
    expect(0, "{ until test -e closed; do sleep 0.05; done; " WITHOUT_CHARTS
              "mazebench bench --maze prim --sizes 9 --solver bfs --mazes 1 --rounds 1 --out run "
              "2>&1; } | { exec <&-; touch closed; }; test -s run/report.html");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(the_answer_comes_alone_unless_the_table_is_asked_for),
        SHELL_TEST(the_answer_fits_one_screen_whatever_the_run),
        SHELL_TEST(sorting_the_summary_changes_nothing),
        SHELL_TEST(a_curve_never_doubles_back),
        SHELL_TEST(the_path_length_is_charted_even_if_all_paths_are_shortest),
        SHELL_TEST(the_charts_of_programs_are_of_whole_processes),
        SHELL_TEST(the_headline_rings_a_size_at_which_one_maze_would_overflow),
        SHELL_TEST(a_warning_is_at_the_top_only_if_it_touches_the_answer),
        SHELL_TEST(a_selection_goes_to_a_folder_of_its_own),
        SHELL_TEST(a_slide_is_16_by_9_and_its_title_stays_text),
        SHELL_TEST(a_gnuplot_that_fails_does_not_cost_the_page),
        SHELL_TEST(an_interrupt_stops_a_gnuplot_that_hangs),
        SHELL_TEST(a_closed_pipe_does_not_cost_the_page)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    begin_run(); /* frees the last */
    return failures;
}
