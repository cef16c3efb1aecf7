/* Tests what a sweep samples, where it stops, and how it reports figures that are in doubt. */
#include "bench/support/statistics.h"
#include "tests/runs.h"

#include <math.h>

#define BENCH "mazebench bench --no-charts --out run "

enum {
    MOST_MAZES = 2048,
    MOST_ROUNDS = 32
};

static table samples_in(const table_format *format) {
    table samples = {.format = format};
    table_load(&samples, "run");
    return samples;
}

/* Tabulates a solver's median time for each maze and round, by the manual's rule. Seeds start at 1.
 */
static void tabulate(const table *samples, const sweep_row *summary_row, const char *solver,
                     double times[MOST_MAZES][MOST_ROUNDS]) {
    static numbers results[MOST_MAZES][MOST_ROUNDS];
    FOR_ROWS (sample_row, sample, samples)
        if (SAME_WORKLOAD(sample, summary_row) && same_text(sample->solver, solver))
            APPEND(&results[strtol(sample->seed, NULL, 10) - 1][(size_t)sample->round],
                   sample->time_ns);
    for (size_t maze = 0; maze < MOST_MAZES; maze++)
        for (size_t round = 0; round < MOST_ROUNDS; round++)
            times[maze][round] = take_median(&results[maze][round]);
}

static double median_of_medians(double values[MOST_MAZES][MOST_ROUNDS], size_t mazes) {
    double medians[MOST_MAZES];
    for (size_t maze = 0; maze < mazes; maze++)
        medians[maze] = median_of(values[maze], MOST_ROUNDS);
    return median_of(medians, mazes);
}

static void assert_recomputed(const table *samples, const sweep_row *row, double time,
                              double ratio) {
    static double times[MOST_MAZES][MOST_ROUNDS], baseline[MOST_MAZES][MOST_ROUNDS];
    tabulate(samples, row, row->solver, times);
    tabulate(samples, row, intern("stack"), baseline);
    assert_near(median_of_medians(times, (size_t)row->metrics.mazes), time, 0.5);
    numbers logs = {0};
    for (size_t maze = 0; maze < MOST_MAZES; maze++)
        for (size_t round = 0; round < MOST_ROUNDS; round++)
            if (!isnan(times[maze][round] / baseline[maze][round]))
                APPEND(&logs, log(times[maze][round] / baseline[maze][round]));
    sort_numbers(logs.items, logs.count);
    bool is_one_maze = isnan(times[1][0]);
    size_t cut = logs.count < (is_one_maze ? 8 : 16) ? 0 : logs.count / 5;
    double sum = 0;
    for (size_t i = cut; i < logs.count - cut; i++)
        sum += logs.items[i];
    assert_near(exp(sum / (double)(logs.count - 2 * cut)) / ratio, 1, 1e-5);
    free(logs.items);
}

TEST(the_summary_follows_from_the_samples) {
    expect(0, BENCH "--maze prim --maze serpentine --sizes 33,65 --mazes 24 --budget 0.3 --solver "
                    "stack,recursive,bfs");
    run_record *results = load_record("run", NULL);
    table warm = samples_in(&samples_format);
    table cold = samples_in(&cold_samples_format);
    assert_int_equal(run_table(results, &summary_format)->count, 12);
    FOR_ROWS (sweep_row, row, run_table(results, &summary_format)) {
        assert_recomputed(&warm, row, row->metrics.time_ns, row->metrics.ratio);
        assert_recomputed(&cold, row, row->metrics.cold_ns, row->metrics.cold_ratio);
        assert_true(row->metrics.cold_ratio_low <= row->metrics.cold_ratio_high);
        assert_near(row->metrics.layouts, LAYOUT_COUNT, 0);
    }
    double repeats = 0;
    FOR_ROWS (sweep_row, row, run_table(results, &runs_format))
        repeats += row->metrics.repeats;
    assert_near((double)warm.count, repeats, 0);
    expect(0, "rm run/*samples.csv && mazebench compare run run");
}

TEST(ratios_rest_on_further_mazes_and_times_on_the_first_ones) {
    const char *bench = BENCH "--maze backtracker --sizes 15,21 --solver stack,recursive,bfs";
    expect(0, "%s --jobs 1 && mv run alone && %s", bench, bench);
    run_record *results = load_record("run", NULL);
    table warm = samples_in(&samples_format);
    table cold = samples_in(&cold_samples_format);
    double warm_mazes = 0;
    FOR_ROWS (sweep_row, row, run_table(results, &summary_format)) {
        assert_recomputed(&warm, row, row->metrics.time_ns, row->metrics.ratio);
        assert_recomputed(&cold, row, row->metrics.cold_ns, row->metrics.cold_ratio);
        warm_mazes += row->metrics.warm_mazes;
    }
    assert_near((double)warm.count, warm_mazes, 0);
    assert_int_equal(run_table(results, &runs_format)->count, 2 * 3 * 64);
    const metrics *in_answer = &row_of(results, "backtracker", 21, "bfs")->metrics;
    const metrics *other = &row_of(results, "backtracker", 15, "bfs")->metrics;
    assert_true(in_answer->warm_mazes > 128 && in_answer->cold_mazes > 128);
    assert_true(other->warm_mazes >= 128 && other->cold_mazes == 64);
    assert_near(LAST_OF(&results->sweep.results).spread.most, in_answer->ratio_max, 0);
    /* Both runs took the same mazes. A sample that was taken again comes later in its file. */
    expect(0, "for folder in run alone; do cut -d, -f1-5 $folder/*samples.csv | sort >$folder.txt; "
              "done; cmp run.txt alone.txt");
}

/* The rare maze of these plug-ins is not among the first 64 seeds from there. */
#define RARE_MAZE BENCH "--maze prim --sizes 15 --seed 250 --solver bfs,mine --plugin $PLUGINS/"

TEST(a_failure_on_a_further_maze_is_reported_and_gated) {
    assert_contains(expect(1, RARE_MAZE "errs_rarely.so --name mine").err, "seed 320:");
    expect(0, "grep -q ',320,mine,wrong,' run/runs.csv && rm -r run");
    expect(0, RARE_MAZE "prints.so --name mine && mv run sound");
    expect(0, RARE_MAZE "gives_up_rarely.so --name mine");
    assert_contains(expect(1, "mazebench compare sound run --threshold 1000").out,
                    "seed 320: is out_of_memory");
    expect(0, "mazebench compare run sound --threshold 1000");
}

static run_status status_after(const char *options) {
    expect(0, "rm -rf run && " BENCH "--maze open --sizes 21 --rounds 1 %s", options);
    return first_summary("run").status;
}

static run_status largest_status(void) {
    run_record *results = load_record("run", NULL);
    run_status status = LAST_OF(&results->sweep.results).summary->status;
    return status;
}

/* relax takes 29,766 steps there. */
TEST(the_step_limit_stops_the_same_rows_everywhere) {
    assert_int_equal(status_after("--solver relax --step-limit 29766"), STATUS_OK);
    assert_int_equal(status_after("--solver relax --step-limit 29765 --sizes 23"),
                     STATUS_STEP_LIMIT);
    run_record *results = load_record("run", NULL);
    assert_int_equal(row_of(results, "open", 23, "relax")->status, STATUS_SKIPPED);
    status_after("--solver relax --step-limit 29765 --sizes 9");
    expect(0, "mv run limited");
    assert_int_equal(status_after("--solver relax --step-limit none"), STATUS_OK);
    expect(0, "rm -rf run && " BENCH "--from limited");
    assert_int_equal(largest_status(), STATUS_STEP_LIMIT);
    expect(0, "rm -rf run && " BENCH "--from limited --timeout 60");
    assert_int_equal(largest_status(), STATUS_OK);
    expect_refusal("mazebench bench --step-limit 0", "--step-limit '0'");
}

TEST(the_step_limit_is_the_default_and_gives_way_to_other_limits) {
    status_after("--solver stack");
    expect(0, "grep -q -e --step-limit=20000000 run/environment.json");
    status_after("--solver stack --timeout 60");
    expect(0, "grep -q -e --step-limit=none run/environment.json");
    assert_int_equal(
        status_after("--plugin \"$EXAMPLES/minimal.so\" --solver minimal --step-limit 1"),
        STATUS_OK);
    expect(0, "rm -rf run && " BENCH "--maze open --sizes 301 --solver relax --stack 16K "
              "--step-limit 1000");
    assert_int_equal(first_summary("run").status, STATUS_STACK_OVERFLOW);
}

TEST(a_slow_solver_takes_fewer_mazes_by_its_steps) {
    expect(0, BENCH "--maze backtracker:loops=1 --sizes 80 --rounds 1 --solver stack,relax-stack");
    run_record *results = load_record("run", NULL);
    assert_near(row_of(results, "backtracker:loops=1", 80, "stack")->metrics.mazes, 64, 0);
    assert_near(row_of(results, "backtracker:loops=1", 80, "relax-stack")->metrics.mazes, 8, 0);
}

TEST(a_few_mazes_give_no_interval_and_the_option_that_would) {
    const char *bench = BENCH "--maze prim --sizes 201 --solver stack,relax";
    assert_contains(expect(0, "%s --mazes 3 --rounds 8", bench).out, "--mazes 6 or more");
    run_record *results = load_record("run", NULL);
    assert_int_equal(LAST_OF(&results->sweep.results).warm.verdict, RATIO_TOO_FEW_SAMPLES);
    assert_true(isnan(LAST_OF(&results->sweep.results).summary->metrics.time_low_ns));
    assert_contains(expect(0, "rm -r run && %s --mazes 1 --rounds 2", bench).out,
                    "--rounds 6 or more");
}

TEST(the_spread_follows_from_each_mazes_own_times) {
    expect(0,
           BENCH "--maze backtracker:loops=0.1 --sizes 33 --mazes 8 --rounds 2 --solver stack,bfs");
    run_record *results = load_record("run", NULL);
    const solver_result *stack = &results->sweep.results.items[0];
    const solver_result *bfs = &results->sweep.results.items[1];
    double ratios[8];
    double stack_ns = 0;
    double bfs_ns = 0;
    for (size_t maze = 0; maze < COUNT_OF(ratios); maze++) {
        ratios[maze] =
            bfs->runs.items[maze]->metrics.time_ns / stack->runs.items[maze]->metrics.time_ns;
        stack_ns += stack->runs.items[maze]->metrics.time_ns;
        bfs_ns += bfs->runs.items[maze]->metrics.time_ns;
    }
    sort_numbers(ratios, COUNT_OF(ratios));
    assert_near(bfs->summary->metrics.total_ratio / (bfs_ns / stack_ns), 1, 0.01);
    assert_near(bfs->summary->metrics.ratio_min / ratios[0], 1, 0.01);
    assert_near(bfs->summary->metrics.ratio_max / ratios[7], 1, 0.01);
    assert_true(isnan(results->sweep.safe_side));
}

TEST(a_sweep_of_recursive_records_a_side_that_is_safe_and_nearly_tight) {
    expect(0, BENCH "--maze serpentine --sizes 101 --rounds 1 --solver recursive");
    run_record *results = load_record("run", NULL);
    double side = results->sweep.safe_side;
    double per_call = stack_per_call(&results->sweep, results->sweep.baseline);
    assert_between(side * side * per_call / USUAL_STACK_BYTES, 0.9, 1.01);
}

/* On a maze, bfs-fast copies the grid. On open ground it does not, and has no set-up to show. */
TEST(set_up_is_timed_where_a_solver_cannot_skip_it) {
    expect(0, BENCH "--maze serpentine --maze open --sizes 1001 --rounds 1 --solver bfs-fast");
    run_record *results = load_record("run", NULL);
    double copying_ns = 1001 * 1001 / 1000.0; /* at a terabyte a second */
    assert_true(row_of(results, "serpentine", 1001, "bfs-fast")->metrics.setup_ns > copying_ns);
    const metrics *on_open = &row_of(results, "open", 1001, "bfs-fast")->metrics;
    assert_true(isnan(on_open->setup_ns) || isnan(on_open->heap_bytes));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(the_summary_follows_from_the_samples),
        SHELL_TEST(ratios_rest_on_further_mazes_and_times_on_the_first_ones),
        SHELL_TEST(a_failure_on_a_further_maze_is_reported_and_gated),
        SHELL_TEST(the_step_limit_stops_the_same_rows_everywhere),
        SHELL_TEST(the_step_limit_is_the_default_and_gives_way_to_other_limits),
        SHELL_TEST(a_slow_solver_takes_fewer_mazes_by_its_steps),
        SHELL_TEST(a_few_mazes_give_no_interval_and_the_option_that_would),
        SHELL_TEST(the_spread_follows_from_each_mazes_own_times),
        SHELL_TEST(a_sweep_of_recursive_records_a_side_that_is_safe_and_nearly_tight),
        SHELL_TEST(set_up_is_timed_where_a_solver_cannot_skip_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
