/* These tests cover the charts' scripts and data, what the charts show, and summary.md. */
#include "bench/report/charts/template.h"
#include "bench/report/text_table.h"
#include "bench/results/usual.h"
#include "bench/support/shell_words.h"
#include "tests/made_up_run.h"

#define REFERENCE "'" SOURCE_FOLDER "/results/reference'"
#define SCRIPTS_ONLY WITHOUT_CHARTS "mazebench report "

/* Returns the names of a chart's lines, such as "Perfect maze, stack", one to a line. */
static const char *lines_of(const char *data_file) {
    return expect(0, "sed -n 's/^# index [0-9]*: //p' %s", data_file).out;
}

/* Returns the numbers of one line of a chart, with single spaces between them. */
static const char *numbers_of(const char *data_file, const char *line) {
    return expect(0, "awk '/^# index/ { on = /: %s$/ } on && /^[0-9]/ { $1 = $1; print }' %s", line,
                  data_file)
        .out;
}

TEST(a_template_repeats_lists_and_leaves_out_lines_without_a_value) {
    template_values *values = alloc_permanent(1, sizeof *values);
    set_value(values, "name", "{{time}}");
    set_value(add_item(values, "lines"), "index", "0");
    template_values *second = add_item(values, "lines");
    set_value(second, "index", "1");
    set_value(second, "ring", "yes");
    assert_string_equal(fill_template("{{! for the reader\nset {{name}}\n{{#lines}}\n"
                                      "plot {{name}} {{index}}\nring {{ring}}\n{{/lines}}\n"
                                      "{{#keys}}\nkey\n{{/keys}}\nend\n",
                                      values),
                        "set {{time}}\nplot {{time}} 0\nplot {{time}} 1\nring yes\nend\n");
}

TEST(text_is_wrapped_at_spaces_and_between_characters) {
    strings lines = wrapped("one two three 迷宫迷宫迷宫迷宫迷", 7);
    assert_string_equal(strings_join(&lines, "|"), "one two|three|迷宫迷宫迷宫迷|宫迷");
}

TEST(the_main_charts_give_the_summary_in_real_units) {
    make_classic_run();
    told("");
    assert_string_equal(numbers_of("run/charts/time.data", "Perfect maze, bfs"),
                        "32 0.01024 0.009752 0.010752 0\n128 0.16384 0.156038 0.172032 0\n"
                        "512 2.62144 2.49661 2.75251 0\n");
    assert_contains(numbers_of("run/charts/memory.data", "Corridor, recursive"), "512 8448 8448");
    assert_contains(numbers_of("run/charts/depth.data", "Corridor, recursive"), "512 131072 ");
    expect(0, "grep -q '^set ylabel \"time in milliseconds (log scale)\"' run/charts/time.gp");
    expect(0, "grep -q '^set ylabel \"memory in KiB (log scale)\"' run/charts/memory.gp");
}

TEST(a_line_is_named_at_its_end_and_says_why_it_stops) {
    make_classic_run();
    told("");
    const char *script = expect(0, "cat run/charts/headline.gp").out;
    assert_contains(script, "\"relax 2,500×\\nat side 128,\\nthen too slow\" at graph 1,");
    assert_contains(script, "\"recursive 1.2×\" at graph 1, first 1.57286 ");
    assert_contains(script, "\"recursive 33×\" at graph 1,");
    assert_contains(script, "Too slow: a solve took");
}

static const char *headline_if_last_ratio_is_from(double low, double high) {
    begin_run();
    add_ratio("prim", 32, "stack", 1);
    add_ratio("prim", 32, "bfs", 2);
    add_ratio("prim", 64, "stack", 1);
    add_ratio("prim", 64, "bfs", 4);
    add_ratio("prim", 128, "stack", 1);
    metrics *last = add_ratio("prim", 128, "bfs", 11);
    last->ratio_low = low;
    last->ratio_high = high;
    save_run("");
    told("");
    return expect(0, "cat run/charts/headline.gp && rm -r run").out;
}

TEST(the_headline_prints_no_rough_ratio_as_if_it_were_precise) {
    assert_contains(headline_if_last_ratio_is_from(10, 12), "\"bfs 11×\" at");
    assert_contains(headline_if_last_ratio_is_from(3, 40), "\"bfs 4.0×\\nat side 64\" at");
    assert_contains(headline_if_last_ratio_is_from(6, 20), "\"bfs ~11×\" at");
}

TEST(no_line_is_drawn_across_a_failure) {
    begin_run();
    add_ratio("prim", 32, "stack", 1);
    add_status("prim", 64, "stack", STATUS_CRASHED);
    add_ratio("prim", 128, "stack", 1);
    add_status("prim", 32, "bfs", STATUS_WRONG)->metrics.time_ns = 1000;
    save_run("");
    told("");
    assert_string_equal(expect(0, "grep -v '^#' run/charts/time.data | cut -d' ' -f1").out,
                        "32\n\n128\n");
    expect(0, "grep -q 'crashed.nat side 64' run/charts/time.gp && "
              "grep -q 'bfs.nwrong answer.nat side 32' run/charts/time.gp");
}

TEST(a_panel_in_which_everything_failed_is_still_drawn) {
    begin_run();
    add_status("prim", 32, "stack", STATUS_CRASHED);
    add_status("prim", 64, "stack", STATUS_SKIPPED);
    save_run("");
    expect(0, "mazebench report run && grep -q crashed run/charts/headline.svg");
    begin_run();
    add_status("prim", 32, "stack", STATUS_CRASHED);
    save_run("");
    expect(0, "mazebench report run && grep -q crashed run/charts/bars.svg");
}

/* Returns how far from the picture's left edge gnuplot puts the title of the time axis. */
static double axis_title_x(double least_ns, double most_ns) {
    begin_run();
    metrics *first = add_ratio("prim", 32, "stack", 1);
    first->time_ns = first->time_low_ns = first->time_high_ns = least_ns;
    metrics *last = add_ratio("prim", 64, "stack", 1);
    last->time_ns = last->time_low_ns = last->time_high_ns = most_ns;
    save_run("");
    expect(0, "mazebench report run --chart time --out drawn");
    const char *x = expect(0, "grep '<g .*rotate(' drawn/charts/time.svg | cut -d'(' -f2").out;
    expect(0, "rm -r run drawn");
    return strtod(x, NULL);
}

TEST(a_tic_just_outside_the_range_leaves_room_for_the_axis_title) {
    const double font_size = 13;
    /* The first axis starts at 0.00101 ms, and the second ends at 999 ms. */
    assert_true(axis_title_x(1515, 24e6) >= font_size);
    assert_true(axis_title_x(3e6, 666e6) >= font_size);
}

TEST(the_scripts_are_short_and_literal) {
    expect(0,
           SCRIPTS_ONLY REFERENCE " --out run && " SCRIPTS_ONLY REFERENCE "/stress --out stress");
    expect(1, "grep -E '^ *(load|call|eval|do|if)\\b' run/charts/*.gp stress/charts/*.gp");
    assert_string_equal(expect(0, "grep -L '^plot ' */charts/*.gp; true").out, "");
    expect(0, "cd run/charts && awk 'FNR > 80 { exit 1 }' time.gp memory.gp depth.gp");
}

TEST(an_edit_to_a_script_takes_effect) {
    make_classic_run();
    expect(0, "mazebench report run --chart time --out two && cd two/charts && mv time.png ours && "
              "gnuplot time.gp && cmp time.png ours");
    const char *const edits[] = {"unset logscale y", "set yrange [0.1:1]", "unset logscale x"};
    for (size_t i = 0; i < COUNT_OF(edits); i++)
        expect(0,
               "cd two/charts && sed '/^set multiplot/i %s' time.gp >mine.gp && gnuplot mine.gp && "
               "! cmp -s time.png ours",
               edits[i]);
    expect(0, "cd two/charts && sed '/\"bfs[ \"]/d' time.gp >mine.gp && gnuplot mine.gp && "
              "! cmp -s time.png ours");
    expect(0, "cd two/charts && sed '/^set terminal/d; s/^# set/set/' time.gp >mine.gp && gnuplot "
              "mine.gp && "
              "test $(wc -c <time.pdf) -gt 10000");
}

TEST(users_text_stays_text_in_every_kind_of_chart) {
    const char *name = "`touch made`\"'@x%s%n_\\";
    begin_run();
    for (int side = 32; side <= 64; side *= 2) {
        add_ratio("prim", side, "stack", 1);
        add_ratio("prim", side, "other", 2);
    }
    add_ratio("./x", 64, "stack", 1);
    save_run("");
    sweep_row *rows = made_up_summary.rows;
    rows[1].solver = rows[3].solver = intern(name);
    rows[4].maze = intern_format("./%s", name);
    expect(0, "rm run/summary.csv");
    made_up_summary.saved = 0;
    made_up_summary.present = false;
    table_save(&made_up_summary, "run");
    expect(0, "mazebench report run && test -z \"$(find . -name made)\"");
    const char *const charts[] = {"time", "touched_bytes", "bars", "headline"};
    for (size_t i = 0; i < COUNT_OF(charts); i++)
        assert_contains(expect(0, "cat run/charts/%s.svg", charts[i]).out,
                        "`touch made`”'@x%s%n_\\");
    assert_contains(expect(0, "cat run/summary.md").out, "| \\`touch made\\`\"'@x%s%n\\_\\\\ |");
}

/* Saves a run of the preset's solvers and families, as if `command` had made it. */
static void make_usual_run(const char *command) {
    strings solvers = {0};
    strings families = {0};
    split_shell_words(&solvers, USUAL_SOLVERS);
    split_shell_words(&families, USUAL_FAMILIES);
    begin_run();
    FOR_EACH (family, &families)
        for (int side = 32; side <= 64; side *= 2)
            FOR_EACH (solver, &solvers)
                add_ratio(*family, side, *solver, solver == solvers.items ? 1 : 2);
    save_run(intern_format(", \"command_line\": \"%s\"", command));
    expect(0, "sed -i 's/\"settings\": ./&\"--maze=%s\", /' run/environment.json",
           strings_join(&families, "\", \"--maze="));
}

static long count_lines(const char *folder) {
    return strtol(expect(0, "grep -c '^# index' %s/charts/time.data", folder).out, NULL, 10);
}

TEST(a_preset_charts_the_answer_and_a_user_gets_all_that_was_named) {
    make_usual_run("mazebench bench --mazes 8");
    told("");
    assert_true(starts_with(lines_of("run/charts/time.data"),
                            "Perfect maze, stack\nPerfect maze, recursive\nPerfect maze, relax\n"
                            "Perfect maze, bfs\nMaze with cycles, stack\n"));
    assert_int_equal(count_lines("run"), 4 * 3);
    expect(0, "cd run && " WITHOUT_CHARTS "mazebench report . --table >../all && "
              "command=$(sed -n 's/^ *\\(mazebench report . --solver.*\\)/\\1/p' ../all) && "
              "export " WITHOUT_CHARTS "&& eval \"$command\"");
    assert_int_equal(count_lines("run/all"), 8 * 5);
    make_usual_run("mazebench bench --solver=stack,and-so-on");
    told("");
    assert_int_equal(count_lines("run"), 8 * 3);
}

TEST(the_summary_is_a_table_to_paste_and_an_edit_of_it_is_kept) {
    make_classic_run();
    told("");
    const char *summary = expect(0, "cat run/summary.md").out;
    assert_true(starts_with(summary, "| maze | side | solver | time | ratio to stack | memory | "
                                     "steps | depth |\n|---|--:|---|--:|--:|--:|--:|--:|\n"));
    assert_contains(summary, "| serpentine | 512 | recursive | 3.93 ms | 3.00 (2.86 to 3.15) | "
                             "8.25 MiB | 131,072 | 131,072 |\n");
    assert_contains(summary, "| " CYCLIC " | 512 | relax | too slow | - |");
    assert_null(strstr(told(""), "your edits"));
    expect(0, "echo Mine >>run/summary.md");
    assert_contains(told(""), "kept as run/summary.edited.md");
    expect(0, "mazebench bench --maze prim --sizes 9 --solver bfs --mazes 1 --rounds 1 --no-charts "
              "--out quiet && grep -q '^| prim | 9 | bfs' quiet/summary.md");
}

TEST(the_page_defines_each_term_once_and_links_each_chart) {
    make_classic_run();
    expect(0, "mazebench report run");
    assert_string_equal(expect(0, "grep -o '<dfn>[^<]*' run/report.html | sort | uniq -d").out, "");
    expect(0, "sed '/<h2>/q' run/report.html | grep -q '<dfn>call stack'");
    expect(0, "sed -n '/<h2>How much memory/,$p' run/report.html | grep -q '<dfn>heap'");
    expect(1, "grep -q '<dfn>Callgrind' run/report.html");
    expect(0, "cd run && for script in charts/*.gp; do grep -q \"href=.$script\" report.html || "
              "exit; done && ls $(grep -o 'href=\"[^#\"]*' report.html | cut -c7-)");
}

/* Saves a run in a folder of that name, in which recursive takes `ratio` times as long. */
static void make_run_on(const char *folder, double ratio, const char *facts) {
    begin_run();
    for (int side = 32; side <= 64; side *= 2) {
        add_ratio("prim", side, "stack", 1);
        add_ratio("prim", side, "recursive", ratio);
    }
    save_run(facts);
    expect(0, "mv run %s", folder);
}

static const char *key_of(const char *runs) {
    return expect(0,
                  "rm -rf both && " SCRIPTS_ONLY "%s --out both >/dev/null && "
                  "sed -n 's/.*keyentry.*title \"\\([^\"]*\\)\".*/\\1/p' both/charts/time.gp",
                  runs)
        .out;
}

TEST(runs_side_by_side_are_named_by_what_differs) {
    make_run_on("a", 2, ", \"cpu\": \"Fast\", \"compiler\": \"GNU 12\"");
    make_run_on("b", 3, ", \"cpu\": \"Slow\", \"compiler\": \"GNU 12\"");
    make_run_on("c", 4, ", \"cpu\": \"Fast\", \"compiler\": \"Clang 14\"");
    make_run_on("d", 5, ", \"cpu\": \"Fast\", \"compiler\": \"GNU 12\"");
    assert_string_equal(key_of("a b"), "A: Fast\nB: Slow\n");
    assert_string_equal(key_of("a c"), "A: gcc 12\nB: Clang 14\n");
    assert_string_equal(key_of("a d"), "A: a\nB: d\n");
    assert_string_equal(key_of("a b c"), "A: Fast, gcc 12\nB: Slow, gcc 12\nC: Fast, Clang 14\n");
    expect(0, "mazebench report a b c d --out four && test -s four/charts/memory.png");
    assert_contains(numbers_of("four/charts/ratio.data", "Perfect maze, recursive, .*, c"),
                    "64 4 ");
    expect(0, "grep -q 'index 7 .* dashtype 4' four/charts/time.gp");
    expect(0, "grep -q 'recursive.nA: 2.0×.nB: 3.0×.nC: 4.0×.nD: 5.0×' four/charts/headline.gp");
    expect(0, "grep -q '^| prim | 64 | recursive, B | 61.4 us | 3.00' four/summary.md");
    assert_string_equal(expect(0, "ls a").out, "environment.json\nruns.csv\nsummary.csv\n");
}

TEST(runs_that_cannot_stand_side_by_side_are_refused) {
    make_run_on("a", 2, "");
    make_run_on("b", 2, "");
    expect_refusal("mazebench report a b", "need --out");
    expect_refusal("mazebench report a a --out x", "named twice");
    expect_refusal("mazebench report a b a b a --out x", "unexpected argument 'a'");
    expect_refusal("mazebench report a " REFERENCE "/stress --out x",
                   "no results of `mazebench bench`");
    expect_refusal("mazebench report a b --out a", "not empty");
    expect(0, "test ! -e x");
}

TEST(unlike_runs_are_not_passed_off_as_alike) {
    make_run_on("a", 2, "");
    begin_run();
    add_ratio("prim", 32, "recursive", 1);
    add_ratio("prim", 32, "stack", 0.5);
    save_run("");
    expect(0, "sed -i 's/\"settings\": ./&\"--ends=corners\", /' run/environment.json");
    assert_contains(expect(0, SCRIPTS_ONLY "a run --out both").err, "different rules");
    expect(0,
           "grep -q 'B has --ends' both/charts/time.gp && grep -q 'B has --ends' both/summary.md");
    expect(0, "test ! -e both/charts/ratio.gp && ! grep × both/charts/headline.gp");
    expect(0, "grep -q 'B: 5.12 µs at side 32' both/charts/headline.gp");
}

TEST(reproducing_ends_with_both_runs_side_by_side) {
    expect(0, "mazebench bench --maze prim --sizes 9,15 --solver bfs --mazes 2 --rounds 1 "
              "--no-charts --out ours");
    const char *reproduce = "MAZEBENCH_BUILD='" BUILD_FOLDER "' REFERENCE=ours '" SOURCE_FOLDER
                            "/scripts/reproduce.sh'";
    assert_contains(expect(0, "%s | tail -n 1", reproduce).out, "/side-by-side/report.html");
    assert_string_equal(lines_of("results/latest/side-by-side/charts/steps.data | cut -d/ -f1"),
                        "Perfect maze, bfs, ours\nPerfect maze, bfs, results\n");
    assert_string_equal(
        lines_of("results/latest/charts/reproduce.data"),
        "Perfect maze, bfs, this run\nPerfect maze, bfs, the run that it repeats\n");
    expect(0, "%s --out 'my run'; test -s 'my run/side-by-side/charts/time.png'", reproduce);
}

TEST(the_tables_of_styles_and_languages_are_charted) {
    expect(0, "mkdir a b && cp " REFERENCE "/styles/styles.csv a && cp " REFERENCE
              "/languages/languages.csv b && mazebench report a && mazebench report b");
    expect(0, "test -s a/charts/styles.png && grep -q Python b/charts/languages.svg");
    assert_string_equal(expect(0, "awk '/^1 / { print $2; exit }' a/charts/styles.data").out,
                        expect(0, "awk -F, 'NR == 2 { print $7 }' a/styles.csv").out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_template_repeats_lists_and_leaves_out_lines_without_a_value),
        SHELL_TEST(text_is_wrapped_at_spaces_and_between_characters),
        SHELL_TEST(the_main_charts_give_the_summary_in_real_units),
        SHELL_TEST(a_line_is_named_at_its_end_and_says_why_it_stops),
        SHELL_TEST(the_headline_prints_no_rough_ratio_as_if_it_were_precise),
        SHELL_TEST(no_line_is_drawn_across_a_failure),
        SHELL_TEST(a_panel_in_which_everything_failed_is_still_drawn),
        SHELL_TEST(a_tic_just_outside_the_range_leaves_room_for_the_axis_title),
        SHELL_TEST(the_scripts_are_short_and_literal),
        SHELL_TEST(an_edit_to_a_script_takes_effect),
        SHELL_TEST(users_text_stays_text_in_every_kind_of_chart),
        SHELL_TEST(a_preset_charts_the_answer_and_a_user_gets_all_that_was_named),
        SHELL_TEST(the_summary_is_a_table_to_paste_and_an_edit_of_it_is_kept),
        SHELL_TEST(the_page_defines_each_term_once_and_links_each_chart),
        SHELL_TEST(runs_side_by_side_are_named_by_what_differs),
        SHELL_TEST(runs_that_cannot_stand_side_by_side_are_refused),
        SHELL_TEST(unlike_runs_are_not_passed_off_as_alike),
        SHELL_TEST(reproducing_ends_with_both_runs_side_by_side),
        SHELL_TEST(the_tables_of_styles_and_languages_are_charted)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    begin_run(); /* frees the last */
    return failures;
}
