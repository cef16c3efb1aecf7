/* Tests the commands bench, bench-generators and report from the shell. */
#include "bench/runs/generators/generators.h"
#include "tests/runs.h"

#include <math.h>

#define BRIEFLY "mazebench bench --mazes 6 --rounds 6 "

TEST(a_sweep_leaves_tables_charts_and_a_page) {
    expect(0, BRIEFLY "--maze open --maze prim --sizes 12,24,48 --loops 0,0.5,1 --solver "
                      "stack,stack,relax --timeout 60");
    run_record *results = load_record("results/latest", NULL);
    assert_int_equal(run_table(results, &summary_format)->count, 27);
    assert_near(row_of(results, "open", 24, "stack")->metrics.mazes, 1, 0);
    const sweep_row *twin = row_of(results, "prim", 24, "stack#2");
    assert_true(twin->metrics.mazes == 6 && twin->metrics.ratio_low <= twin->metrics.ratio &&
                twin->metrics.ratio <= twin->metrics.ratio_high);
    assert_near(find_fit(run_table(results, &fits_format), intern("open"), intern("stack"), "steps")
                    ->exponent,
                0.5, 0.1);
    assert_near(find_fit(run_table(results, &fits_format), intern("open"), intern("relax"), "steps")
                    ->exponent,
                2.2, 0.3);
    expect(0, "cd results/latest/charts && for name in headline ratio cold_ratio time steps loops "
              "step_time stack_bytes; do test -s $name.png -a -s $name.svg || exit; done");
    expect(0, "cd results/latest && mv report.html first && rm -r charts && mazebench report . && "
              "cmp first report.html");
}

TEST(limits_are_rows_and_the_sweep_goes_on) {
    expect(0, BRIEFLY
           "--maze serpentine --sizes 9,201 --solver recursive,stack --stack 64K --out deep");
    run_record *results = load_record("deep", NULL);
    assert_int_equal(row_of(results, "serpentine", 9, "recursive")->status, STATUS_OK);
    assert_int_equal(row_of(results, "serpentine", 201, "recursive")->status,
                     STATUS_STACK_OVERFLOW);
    assert_true(isnan(row_of(results, "serpentine", 201, "recursive")->metrics.time_ns));
    assert_int_equal(row_of(results, "serpentine", 201, "stack")->status, STATUS_OK);
    expect(0, BRIEFLY "--maze open --sizes 600,700 --solver relax --timeout 0.05 --out slow");
    results = load_record("slow", NULL);
    assert_int_equal(row_of(results, "open", 600, "relax")->status, STATUS_TIMEOUT);
    assert_int_equal(row_of(results, "open", 700, "relax")->status, STATUS_SKIPPED);
}

TEST(a_bad_plugin_costs_only_its_own_rows) {
    printed output = expect(1, BRIEFLY "--maze prim --sizes 9 --solver bfs --timeout 2 --out run "
                                       "$(for habit in crashes hangs exits prints babbles; do cp "
                                       "\"$PLUGINS/$habit.so\" .; echo --plugin $habit.so; done)");
    /* A plug-in's own output must not be mixed into the results. */
    assert_string_equal(output.out, expect(0, "mazebench report run").out);
    const char *const expected[][2] = {{"bfs", "ok"},        {"crashes", "crashed"},
                                       {"hangs", "timeout"}, {"exits", "crashed"},
                                       {"prints", "ok"},     {"babbles", "wrong"}};
    run_record *results = load_record("run", NULL);
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_string_equal(status_name(row_of(results, "prim", 9, expected[i][0])->status),
                            expected[i][1]);
}

TEST(a_run_never_overwrites_another) {
    const char *tiny = BRIEFLY "--maze prim --sizes 9 --solver bfs --no-charts";
    assert_string_equal(expect(0, "(%s && %s) >/dev/null && ls results | wc -l", tiny, tiny).out,
                        "3\n");
    expect_refusal(intern_format("%s --out results/latest", tiny), "not empty");
    expect_refusal(intern_format("%s --out /dev/null/run", tiny), "--out");
}

TEST(an_interrupt_keeps_whole_rows_and_leaves_no_child) {
    expect(128 + 15,
           "cp \"$PLUGINS/hangs.so\" . || exit; " BRIEFLY
           "--maze percolation:open=0 --maze prim --sizes 9 --plugin hangs.so --solver hangs "
           "--timeout 500 --out run 2>log & until grep -q prim log && child=$(cat "
           "/proc/$!/task/$!/children) && [ -n \"$child\" ]; do sleep 0.05; done; "
           "kill $!; wait $!; code=$?; ! kill -0 $child && exit $code");
    run_record *results = load_record("run", NULL);
    assert_false(results->environment.complete);
    assert_int_equal(run_table(results, &runs_format)->count, 6);
    assert_contains(expect(0, "mazebench report run").err, "cut short");
}

TEST(a_full_disk_is_an_error_and_not_a_short_file) {
    printed output =
        expect(2, "ulimit -f 8 && " BRIEFLY "--maze prim --sizes 9,11,13,15,17 --out run");
    assert_contains(output.err, ".csv: File too large");
    run_record *results = load_record("run", NULL);
    assert_false(results->environment.complete);
}

TEST(without_gnuplot_there_is_still_the_csv) {
    printed output = expect(0, "PATH=${PATH%%%%:*} " BRIEFLY
                               "--maze prim --sizes 9 --out run && test -s run/runs.csv");
    assert_contains(output.err, "apt-get install gnuplot-nox");
}

TEST(file_names_stay_text) {
    const char *const names[] = {"=1+1",        "<touch made", "|touch made", "a`touch made`",
                                 "it's, \"x\"", "<b>迷宫_1",   "@x\\"};
    const char *options = "";
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        setenv(intern_format("NAME%zu", i), names[i], 1);
        expect(0, "cp \"$FIXTURES/grid/text.txt\" \"$NAME%zu\"", i);
        options = intern_format("%s --file \"$NAME%zu\"", options, i);
    }
    assert_contains(expect(0, BRIEFLY "--solver bfs --out run %s", options).err,
                    "branch predictor");
    assert_string_equal(expect(0, "find . -name 'made*'; test -s run/charts/bars.png").out, "");
    expect(1, "grep -e '<b>' -e '<touch' run/report.html run/charts/bars.svg");
    expect(0,
           "grep -q 迷宫_1 run/charts/bars.svg && grep -q 'U+8FF7)(U+5BAB)_1' run/charts/bars.gp");
    run_record *results = load_record("run", NULL);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(((sweep_row *)run_table(results, &summary_format)->rows)[i].maze,
                            intern_format("%s%s", strchr("=@", *names[i]) ? "./" : "", names[i]));
}

TEST(generators_are_measured_and_charted) {
    expect(0, "mazebench bench-generators --maze binary-tree --sizes 101,301 --mazes 2 --out run");
    run_record *results = load_record("run", NULL);
    assert_int_equal(run_table(results, &generator_format)->count, 2);
    assert_near(((generator_row *)run_table(results, &generator_format)->rows)[1].dead_end_share,
                0.25, 0.02);
    expect(0, "test -s run/charts/generator_time.png && test -s run/charts/generator_memory.svg");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_sweep_leaves_tables_charts_and_a_page),
        SHELL_TEST(limits_are_rows_and_the_sweep_goes_on),
        SHELL_TEST(a_bad_plugin_costs_only_its_own_rows),
        SHELL_TEST(a_run_never_overwrites_another),
        SHELL_TEST(an_interrupt_keeps_whole_rows_and_leaves_no_child),
        SHELL_TEST(a_full_disk_is_an_error_and_not_a_short_file),
        SHELL_TEST(without_gnuplot_there_is_still_the_csv),
        SHELL_TEST(file_names_stay_text),
        SHELL_TEST(generators_are_measured_and_charted)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
