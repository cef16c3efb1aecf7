/* What a report says and draws. Most runs here are made up, so that the truth is known exactly and
 * nothing depends on the machine. */
#include "bench/report/screen.h"
#include "src/formats/text.h"
#include "tests/runs.h"

#include <math.h>

/* The first folder on the PATH has mazebench, and no gnuplot. */
#define WITHOUT_CHARTS "PATH=${PATH%%%%:*} "
#define ON_TERMINAL "script -qec '" WITHOUT_CHARTS "mazebench report run %s' /dev/null </dev/null"
#define CYCLIC "backtracker:loops=0.1"

static table made_up;

static void begin_run(void) {
    table_free(&made_up);
    made_up = (table){.format = &summary_format};
}

static sweep_row *add_failure(const char *maze, double side, const char *solver,
                              run_status status) {
    sweep_row *row = table_add(&made_up, NULL);
    row->maze = intern(maze);
    row->rows = row->cols = side;
    row->solver = intern(solver);
    row->source = intern(strchr(maze, '/') ? "file" : "generated");
    row->status = status;
    row->metrics.mazes = 8;
    return row;
}

/* The baseline takes half as many steps as there are tiles, at 10 ns each. A first solve doubles
 * each other ratio, and intervals reach 5% either way. */
static metrics *add(const char *maze, double side, const char *solver, double ratio) {
    metrics *m = &add_failure(maze, side, solver, STATUS_OK)->metrics;
    double spread = ratio == 1 ? 1 : 1.05;
    m->steps = m->max_depth = side * side / 2;
    m->step_ns = 10 * ratio;
    m->time_ns = round(m->steps * m->step_ns);
    m->time_low_ns = round(m->time_ns / 1.05);
    m->time_high_ns = round(m->time_ns * 1.05);
    m->ratio = ratio;
    m->ratio_low = ratio / spread;
    m->ratio_high = ratio * spread;
    m->cold_ratio = ratio == 1 ? 1 : 2 * ratio;
    m->cold_ratio_low = m->cold_ratio / spread;
    m->cold_ratio_high = m->cold_ratio * spread;
    m->cold_ns = round(m->steps * 10 * m->cold_ratio);
    bool recurses = strcmp(solver, "recursive") == 0 || strcmp(solver, "relax") == 0;
    m->stack_bytes = recurses ? 64 * m->max_depth : 304;
    m->heap_bytes = side * side;
    m->touched_bytes = m->heap_bytes + m->stack_bytes;
    m->page_faults = floor(m->touched_bytes / 4096);
    m->length_ratio = 1;
    m->layouts = 8;
    return m;
}

static void add_classic_point(double side) {
    add("backtracker", side, "stack", 1);
    add("backtracker", side, "recursive", 1.2);
    add("backtracker", side, "relax", 3);
    add("backtracker", side, "bfs", 2);
    add(CYCLIC, side, "stack", 1)->length_ratio = 4;
    add(CYCLIC, side, "recursive", 1.3)->length_ratio = 4;
    if (side > 128)
        add_failure(CYCLIC, side, "relax", STATUS_STEP_LIMIT);
    else
        add(CYCLIC, side, "relax", 2500)->steps = 150 * side * side;
    add(CYCLIC, side, "bfs", 7);
    add("serpentine", side, "stack", 1);
    add("serpentine", side, "recursive", side > 128 ? 3 : 1.5);
    add("serpentine", side, "relax", 4);
    add("serpentine", side, "bfs", 2);
}

static void save_run(void) {
    mb_error error;
    expect(0, "rm -rf run && mkdir run");
    made_up.saved = 0;
    made_up.present = false;
    assert_true(table_save(&made_up, "run", &error));
}

static void record(const char *fields) {
    expect(0,
           "echo '{\"format_version\": 1, \"complete\": true, \"row_counts\": {\"summary.csv\": "
           "%zu}, %s}' >run/environment.json",
           made_up.count, fields);
}

#define CLASSIC_SETTINGS                                                                           \
    "\"settings\": [\"--solver=stack\", \"--solver=recursive\", \"--solver=relax\", "              \
    "\"--solver=bfs\"]"

static void make_classic_run(void) {
    begin_run();
    add_classic_point(32);
    add_classic_point(128);
    add_classic_point(512);
    save_run();
    record(CLASSIC_SETTINGS ", \"caches\": [{\"level\": 1, \"bytes\": 65536}, "
                            "{\"level\": 2, \"bytes\": 1048576}]");
}

/* All that it prints, with each run of white space as one space. */
static const char *told(const char *options) {
    expect(0, WITHOUT_CHARTS "mazebench report run %s >told 2>&1", options);
    return expect(0, "tr -s ' \\n' ' ' <told").out;
}

static const char *saved_and_told(const char *options) {
    save_run();
    return told(options);
}

static void assert_lacks(const char *text, const char *part) {
    if (strstr(text, part))
        fail_msg("'%s' is in\n%s", part, text);
}

static void assert_one_screen(const char *text) {
    size_t lines = 0;
    for (const char *end; (end = strchr(text, '\n')); text = end + 1, lines++)
        assert_true(count_characters((span){.begin = text, .end = end}) <= SCREEN_COLUMNS);
    assert_true(lines > 3 && lines <= SCREEN_LINES);
}

TEST(the_answer_says_what_to_use_when) {
    make_classic_run();
    const char *text = told("--brief");
    assert_contains(text, "Maze with cycles 128 stack 81.9 us 1x 81.9 us 1x 16.3 KiB 4.0x");
    assert_contains(text, "One long corridor 512 stack");
    assert_contains(text, "Use stack when any path will do: it is the quickest of these, but finds "
                          "a path 4.0 times as long as the shortest on the maze with cycles.");
    assert_contains(text, "it takes 1.2 to 3.0 times as long as stack (2.4 to 6.0 on a first "
                          "solve), and would overflow the usual 8 MiB stack about 130,000 calls");
    assert_contains(text, "Avoid relax where there are cycles");
    assert_contains(text, "(150 steps per tile), and takes 2,500 times as long");
    assert_contains(text, "Use bfs when the path must be the shortest");
    assert_contains(text, "run/report.html");
    assert_lacks(text, "max depth");
    assert_contains(told("--table"), "table below, stack is the quickest on");
}

TEST(the_answer_says_what_it_leaves_out) {
    make_classic_run();
    assert_lacks(told("--brief"), "--table has");
    add("kruskal", 128, "stack", 1);
    add("kruskal", 512, "stack", 1);
    add("kruskal", 512, "astar", 2);
    add("kruskal", 512, "bfs-fast", 0.5);
    save_run();
    record(CLASSIC_SETTINGS);
    assert_contains(told("--brief"), "--table has 2 more solvers and 1 more maze.");
}

TEST(advice_follows_the_figures_and_not_the_names) {
    begin_run();
    add(CYCLIC, 64, "stack", 1);
    add(CYCLIC, 64, "relax", 0.5);
    add(CYCLIC, 64, "bfs", 2);
    const char *text = saved_and_told("--brief");
    assert_lacks(text, "Use stack");
    assert_lacks(text, "Use bfs");
    assert_lacks(text, "Avoid");
    assert_contains(text, "it is the quickest of these; it takes 0.50 times as long as stack");
}

TEST(the_table_comes_first_in_a_pipe_and_not_on_a_terminal) {
    make_classic_run();
    assert_ptr_equal(told(""), told("--table"));
    assert_true(strstr(told(""), "max depth") < strstr(told(""), "Use stack"));
    assert_contains(told(""), "max depth");
    assert_lacks(expect(0, ON_TERMINAL, "").out, "max depth");
    assert_contains(expect(0, ON_TERMINAL, "--table").out, "max depth");
    expect_refusal("mazebench report run --brief --table", "give one");
}

TEST(the_answer_fits_one_screen_whatever_the_run) {
    make_classic_run();
    assert_one_screen(expect(0, WITHOUT_CHARTS "mazebench report run --brief 2>&1").out);
    for (int solvers = 1; solvers <= 12; solvers++) {
        begin_run();
        for (int file = 0; file < 4; file++)
            for (int i = 0; i < solvers; i++)
                add(intern_format("some/folder/with/a/very/long/name/迷宫/maze-%d.txt", file), 64,
                    intern_format("a_solver_with_a_rather_long_name_%d", i), 1 + i * 1000)
                    ->writes_maze = 1;
        save_run();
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
        add("backtracker", sides[i], "stack", 1);
    saved_and_told("");
    assert_string_equal(expect(0, "grep '^[0-9]' run/charts/time.data | cut -d' ' -f1").out,
                        "4096\n9216\n16384\n");
}

TEST(only_a_recursive_solver_has_bytes_per_level) {
    begin_run();
    add("serpentine", 64, "bfs", 1)->max_depth = 1;
    add("serpentine", 64, "big_buffer", 2)->stack_bytes = 1 << 20;
    assert_lacks(saved_and_told(""), "per level");
    assert_lacks(told(""), "calls deep");
    make_classic_run();
    assert_contains(told(""), "recursive needs 64 bytes of call stack per level");
}

static const char *told_of_setup(double share, double steps, bool is_from_release) {
    begin_run();
    metrics *first = add("prim", 64, "stack", 1);
    first->setup_ns = round(first->time_ns * share);
    first->steps = steps;
    first->layouts = is_from_release ? NAN : 8;
    add("prim", 64, "bfs", 2);
    return saved_and_told("");
}

TEST(set_up_is_never_passed_off_as_speed) {
    assert_contains(told_of_setup(0.6, 1000, false), "That is mostly set-up");
    assert_lacks(told_of_setup(0.6, 1000, false), "times as long");
    assert_contains(told_of_setup(0.4, 20, false), "Much of that is set-up");
    assert_contains(told_of_setup(0.4, 1000, false), "bfs takes 2.0 times as long");
    assert_contains(told_of_setup(0.01, 20, false), "bfs takes 2.0 times as long");
}

TEST(a_flood_fill_of_the_release_is_not_called_set_up) {
    assert_lacks(told_of_setup(0.99, 2048, true), "is mostly set-up:");
    assert_lacks(told_of_setup(0.99, NAN, true), "is mostly set-up:");
    assert_contains(told_of_setup(0.99, 20, true), "is mostly set-up:");
}

static const char *told_of_rival(double low, double layouts, double mazes) {
    begin_run();
    add("prim", 64, "stack", 1);
    metrics *rival = add("prim", 64, "mine", 1.2);
    rival->ratio_low = low;
    rival->layouts = layouts;
    rival->mazes = mazes;
    return saved_and_told("--brief");
}

TEST(a_doubt_is_told_with_its_reason) {
    assert_contains(told_of_rival(1.1, 8, 8), "mine takes 1.2 times as long as stack (2.4 on");
    assert_contains(told_of_rival(0.9, 8, 8), "mine shows no clear difference");
    assert_contains(told_of_rival(1.1, 1, 8), "code layout alone can explain it");
    assert_lacks(told_of_rival(1.1, 1, 8), "quickest");
    assert_contains(told_of_rival(NAN, 8, 3),
                    "too few samples for a confidence interval; --mazes 6");
    assert_contains(told_of_rival(NAN, 8, 1), "--rounds 6 or more");
    assert_lacks(told_of_rival(NAN, 8, 3), "no clear difference");
}

TEST(one_size_and_one_solver_give_no_comparison) {
    begin_run();
    add("prim", 64, "bfs", 1);
    const char *text = saved_and_told("");
    assert_contains(text, "bfs takes 20.5 us on prim.");
    const char *const absent[] = {"quickest", "times as long", "Use ", "grew", "nan"};
    for (size_t i = 0; i < COUNT_OF(absent); i++)
        assert_lacks(text, absent[i]);
    expect(0, "mazebench report run && test -s run/charts/headline.png");
}

TEST(where_there_is_no_path_none_is_called_shortest) {
    expect(0, "mazebench bench --maze room --sizes 16 --solver stack,bfs --rounds 6 --out run");
    const char *text = told("");
    assert_contains(text, "There is no path on room at side 16.");
    assert_lacks(text, "was checked to be");
    assert_lacks(text, "must be the shortest");
    assert_lacks(text, "nan");
}

TEST(a_first_solver_that_fails_leaves_the_others_their_times) {
    begin_run();
    add_failure("prim", 64, "mine", STATUS_CRASHED);
    for (int i = 0; i < 2; i++) {
        metrics *other = add("prim", 64, i == 0 ? "stack" : "bfs", 1 + i);
        other->ratio = other->ratio_low = other->ratio_high = other->cold_ratio = NAN;
    }
    save_run();
    record("\"solvers\": [{\"label\": \"mine\", \"file\": \"old/mine.so\", \"sha256\": \"abc\"}]");
    const char *text = told("");
    assert_contains(text, "ratio to mine");
    assert_contains(text, "Do not rely on mine: it crashed on prim at side 64.");
    assert_contains(text, "prim 64 crashed 41.0 us 20.5 us");
    assert_contains(text, "mine is old/mine.so (SHA-256 abc).");
    assert_lacks(text, "times as long");
    expect(0, "mazebench report run && grep -q '20.5 us' run/charts/headline.svg");
}

TEST(the_cost_of_depth_is_worked_out_from_the_run) {
    make_classic_run();
    const char *text = told("");
    assert_contains(text, "512 steps deep, a call adds about 5.0 ns to the 10 ns");
    assert_contains(text,
                    "1.5 while they fit the L1 cache (64 KiB, or 1,000 calls); 1.5 while they "
                    "fit the L2 cache (1 MiB, or 16,000 calls); 3.0 once they outgrow L2.");
    assert_contains(text, "recursive takes 2,112 page faults, and stack 64");
    assert_contains(text, "30 ns per step, or 1.86 us per fault");
    expect(0, "grep -q 'rule_x.i. = 1.638400e+04' run/charts/depth_cost.data");
    record(CLASSIC_SETTINGS);
    assert_contains(told(""), "does not record the sizes of the processor's caches");
    assert_lacks(told(""), "L1");
}

static const char *top_of_page_when_busy(const char *maze) {
    make_classic_run();
    add(maze, 64, "stack", 1)->disturbed = 0.5;
    for (sweep_row *row = made_up.rows; row < (sweep_row *)made_up.rows + made_up.count; row++)
        if (same_text(row->maze, maze))
            row->metrics.disturbed = 0.5;
    saved_and_told("");
    expect(0, "grep -q 'machine was busy' run/report.html");
    return expect(0, "sed '/id=\"answer\"/q' run/report.html").out;
}

TEST(a_warning_is_at_the_top_only_if_it_touches_the_answer) {
    assert_contains(top_of_page_when_busy("serpentine"), "machine was busy");
    assert_lacks(top_of_page_when_busy("kruskal"), "machine was busy");
    assert_lacks(told("--brief"), "machine was busy");
    assert_string_equal(expect(0, "grep -o 'href=\"#[a-z-]*' run/report.html | cut -d# -f2").out,
                        "how-fast\nhow-much-memory\nhow-good-is-the-path\nwhy\nhow-sure-is-this\n"
                        "details\n");
}

TEST(a_selection_goes_to_a_folder_of_its_own) {
    make_classic_run();
    const char *const choices[] = {"--solver bfs", "--maze serpentine", "--chart time", "--slide",
                                   "--title x"};
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        expect_refusal(intern_format("mazebench report run %s", choices[i]), "needs --out");
    expect_refusal("mazebench report run --solver astar --out x", "has stack, recursive");
    expect_refusal("mazebench report run --chart pie --out x", "headline, ratio");
    expect_refusal("mazebench report run --slide --out run", "not empty");
    const char *text = told("--solver recursive,bfs --maze serpentine --out two");
    assert_contains(text, "maze side recursive bfs serpentine 512 3.0x 2.0x");
    assert_lacks(text, "backtracker");
    assert_lacks(text, "relax");
    assert_string_equal(expect(0, "test ! -e x && ls run").out, "environment.json\nsummary.csv\n");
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
    fake_gnuplot("echo $$ >../../pid; exec sleep 1000");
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
        SHELL_TEST(the_answer_says_what_to_use_when),
        SHELL_TEST(the_answer_says_what_it_leaves_out),
        SHELL_TEST(advice_follows_the_figures_and_not_the_names),
        SHELL_TEST(the_table_comes_first_in_a_pipe_and_not_on_a_terminal),
        SHELL_TEST(the_answer_fits_one_screen_whatever_the_run),
        SHELL_TEST(sorting_the_summary_changes_nothing),
        SHELL_TEST(a_curve_never_doubles_back),
        SHELL_TEST(only_a_recursive_solver_has_bytes_per_level),
        SHELL_TEST(set_up_is_never_passed_off_as_speed),
        SHELL_TEST(a_flood_fill_of_the_release_is_not_called_set_up),
        SHELL_TEST(a_doubt_is_told_with_its_reason),
        SHELL_TEST(one_size_and_one_solver_give_no_comparison),
        SHELL_TEST(where_there_is_no_path_none_is_called_shortest),
        SHELL_TEST(a_first_solver_that_fails_leaves_the_others_their_times),
        SHELL_TEST(the_cost_of_depth_is_worked_out_from_the_run),
        SHELL_TEST(a_warning_is_at_the_top_only_if_it_touches_the_answer),
        SHELL_TEST(a_selection_goes_to_a_folder_of_its_own),
        SHELL_TEST(a_slide_is_16_by_9_and_its_title_stays_text),
        SHELL_TEST(a_gnuplot_that_fails_does_not_cost_the_page),
        SHELL_TEST(an_interrupt_stops_a_gnuplot_that_hangs),
        SHELL_TEST(a_closed_pipe_does_not_cost_the_page)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    table_free(&made_up);
    return failures;
}
