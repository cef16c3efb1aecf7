/* The timing stage on a made-up machine, so that every figure is exact. */
#include "bench/runs/sweep/point.h"
#include "bench/support/clock.h"
#include "tests/support.h"

#include <math.h>

enum {
    MAZES = 8,
    COLD_PENALTY = 50
};

static struct {
    int64_t now_ns;
    size_t turns, first_in_round;
    double drift; /* how much slower each round is than the one before */
    bool second_crashes;
} machine;

static int64_t fake_now(void) {
    return machine.now_ns;
}

/* `stack` takes 1000 ns and `bfs` 3000, and a first pass far longer. */
static bool fake_run(const trial *plan, trial_result *result, mb_error *error) {
    static reading readings[MAZES * 65];
    bool is_stack = plan->solver == mb_solver_find("stack");
    size_t round = machine.turns / 2;
    machine.first_in_round += machine.turns++ % 2 == 0 && is_stack;
    *result =
        (trial_result){readings, plan->maze_count * (plan->extra_passes + 1), 500, "on purpose"};
    for (size_t i = 0; i < result->count; i++) {
        double ns = (is_stack ? 1000 : 3000) * pow(machine.drift, (double)round) *
                    (i < plan->maze_count ? COLD_PENALTY : 1);
        readings[i] = (reading){STATUS_OK, .wall_ns = ns, .cpu_ns = ns};
    }
    if (!is_stack && machine.second_crashes && plan->maze_count == MAZES) {
        result->count = 3;
        readings[2].status = STATUS_CRASHED;
    }
    machine.now_ns += MILLISECOND;
    return true;
}

static run measure(size_t rounds, int64_t budget_ns) {
    sweep_plan plan = {.solvers = {{{intern("stack"), mb_solver_find("stack")},
                                    {intern("bfs"), mb_solver_find("bfs")}},
                                   2},
                       .mazes = MAZES,
                       .rounds = rounds,
                       .budget_ns = budget_ns};
    subject what = {intern("prim"), {9, 9}, true};
    progress bar = {0};
    point at = point_create(&plan, &what, (executor){fake_run, fake_now}, &bar);
    for (lane *runner = at.lanes; runner < at.lanes + 2; runner++)
        for (; runner->taken < MAZES; runner->taken++) {
            run_row *row = &runner->rows[runner->taken];
            row_clear(&run_format, row);
            row->status = STATUS_OK;
            row->cold_ns = 1000;
        }
    mb_error error;
    assert_true(time_point(&at, &error));
    run results = {.runs = {&run_format}, .summary = {&summary_format}};
    summarise_point(&at, &results);
    point_free(&at);
    return results;
}

static int reset(void **state) {
    memset(&machine, 0, sizeof machine);
    machine.drift = 1;
    return 0;
}

TEST(the_warm_up_pass_is_not_counted) {
    run results = measure(7, 0);
    const summary_row *rows = results.summary.rows;
    assert_near(rows[0].time_high_ns, 1000, 0);
    assert_near(rows[1].time_ns, 3000, 0);
    assert_near(((run_row *)results.runs.rows)->repeats, 7, 0);
    run_free(&results);
}

TEST(drift_widens_a_time_but_leaves_a_paired_ratio_exact) {
    machine.drift = 1.2;
    run results = measure(21, 0);
    const summary_row *bfs = (summary_row *)results.summary.rows + 1;
    assert_near(bfs->ratio_low, 3, 1e-9);
    assert_near(bfs->ratio_high, 3, 1e-9);
    assert_true(bfs->time_high_ns > 2 * bfs->time_low_ns && bfs->noise > 0.1);
    assert_in_range(machine.first_in_round, 5, 17);
    run_free(&results);
}

TEST(the_budget_sets_the_rounds_but_never_too_few) {
    const int64_t cases[][2] = {{20 * MILLISECOND, 10}, {1, 6}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        run results = measure(0, cases[i][0]);
        assert_near(((summary_row *)results.summary.rows)->rounds, (double)cases[i][1], 0);
        run_free(&results);
    }
}

TEST(a_summary_never_averages_the_survivors) {
    machine.second_crashes = true;
    run results = measure(7, 0);
    const summary_row *rows = results.summary.rows;
    assert_int_equal(rows[0].status, STATUS_OK);
    assert_int_equal(rows[1].status, STATUS_CRASHED);
    assert_true(isnan(rows[1].time_ns) && isnan(rows[1].ratio) && isnan(rows[1].cpu_ns));
    run_free(&results);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_warm_up_pass_is_not_counted, reset),
        cmocka_unit_test_setup(drift_widens_a_time_but_leaves_a_paired_ratio_exact, reset),
        cmocka_unit_test_setup(the_budget_sets_the_rounds_but_never_too_few, reset),
        cmocka_unit_test_setup(a_summary_never_averages_the_survivors, reset)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
