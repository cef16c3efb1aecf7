/* These tests compare times, with the reference run's 240 sizes timed on a made-up machine with
 * seeded noise. */
#include "bench/gate/compare.h"
#include "src/pcg32.h"
#include "tests/runs.h"

enum {
    PAIRS = 20
};

static pcg32 rng;

static double uniform(void) {
    return pcg32_below(&rng, 2001) / 1000.0 - 1;
}

/* This noise is a little worse than two default runs on a virtual machine, whose ratios scattered
 * by 14% with the drift taken out. While a size is timed, a neighbour may slow searches by 60% and
 * the calibration loop by 30%, and the loop may catch less or more of that than the search. Each
 * size also strays by up to 8% for no reason that shows, and has one round. `slowed` takes `by`
 * times as long. */
static void time_again(run_record *record, bool has_neighbour, const solver_result *slowed,
                       double by) {
    FOR_EACH (result, &record->sweep.results) {
        double busy = has_neighbour && uniform() > 0.5;
        double busy_for_loop = has_neighbour ? fmin(fmax(busy + 0.5 * uniform(), 0), 1) : 0;
        double time_ns = 1e6 * pow(1.6, busy) * exp(0.08 * uniform()) * (result == slowed ? by : 1);
        ((metrics *)&result->summary->metrics)->rounds = 1;
        FOR_EACH (run, &result->runs) {
            metrics *figures = (metrics *)&(*run)->metrics;
            figures->time_ns = figures->time_min_ns = figures->time_max_ns = time_ns;
            figures->cold_ns = 1.5 * time_ns;
            figures->calibration_ns = 1e5 * pow(1.3, busy_for_loop);
        }
    }
}

static double failures(bool has_neighbour, double slowdown_of_one_size) {
    run_record *before = load_record(SOURCE_FOLDER "/results/reference", NULL);
    run_record *after = load_record(SOURCE_FOLDER "/results/reference", NULL);
    gate_rules rules = {.figure = metric_find("time_ns"), .threshold = 0.1};
    rng = pcg32_seeded(1, 0);
    double count = 0;
    for (int pair = 0; pair < PAIRS; pair++) {
        time_again(before, has_neighbour, NULL, 1);
        time_again(after, has_neighbour, after->sweep.results.items, slowdown_of_one_size);
        comparison result;
        gate_verdict verdict = compare_runs(before, after, rules, &result, &(mb_error){0});
        assert_int_not_equal(verdict, GATE_NOT_COMPARED);
        count += verdict == GATE_FAILED;
    }
    return count;
}

TEST(unchanged_runs_raise_no_alarm) {
    assert_between(failures(false, 1), 0, 0);
    assert_between(failures(true, 1), 0, 1);
}

TEST(one_slow_size_among_hundreds_is_caught) {
    assert_between(failures(false, 1.5), PAIRS, PAIRS);
    assert_between(failures(true, 3), PAIRS - 2, PAIRS);
}

TEST(an_even_slow_down_is_caught_where_no_one_size_shows_it) {
    run_record *before = load_record(SOURCE_FOLDER "/results/reference", NULL);
    run_record *after = load_record(SOURCE_FOLDER "/results/reference", NULL);
    time_again(before, false, NULL, 1);
    FOR_EACH (result, &after->sweep.results)
        FOR_EACH (run, &result->runs) {
            const sweep_row *earlier =
                run_on_seed(same_result(after, result, before), (*run)->seed);
            metrics *figures = (metrics *)&(*run)->metrics;
            *figures = earlier->metrics;
            figures->time_ns = figures->time_min_ns = 1.2 * earlier->metrics.time_ns;
        }
    gate_rules rules = {.figure = metric_find("time_ns"), .threshold = 0.1};
    comparison result;
    assert_int_equal(compare_runs(before, after, rules, &result, NULL), GATE_FAILED);
    FOR_EACH (change, &result.changes)
        assert_int_equal(change->is_pooled, change->verdict == CHANGE_PAST_THRESHOLD);
}

TEST(a_solve_that_was_held_up_is_not_a_slow_maze) {
    run_record *before = load_record(SOURCE_FOLDER "/results/reference", NULL);
    run_record *after = load_record(SOURCE_FOLDER "/results/reference", NULL);
    time_again(before, false, NULL, 1);
    time_again(after, false, NULL, 1);
    gate_rules rules = {.figure = metric_find("time_ns"), .threshold = 0.1};
    metrics *figures = (metrics *)&after->sweep.results.items->runs.items[0]->metrics;
    comparison result;
    figures->time_ns = figures->time_min_ns = figures->time_max_ns = 1e9;
    assert_int_equal(compare_runs(before, after, rules, &result, NULL), GATE_PASSED);
    figures->cold_ns = 1e9;
    assert_int_equal(compare_runs(before, after, rules, &result, NULL), GATE_FAILED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unchanged_runs_raise_no_alarm),
        cmocka_unit_test(an_even_slow_down_is_caught_where_no_one_size_shows_it),
        cmocka_unit_test(a_solve_that_was_held_up_is_not_a_slow_maze),
        cmocka_unit_test(one_slow_size_among_hundreds_is_caught)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
