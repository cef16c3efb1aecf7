/* Tests the timed rounds on a fake machine, so that every figure is exact. */
#include "bench/runs/sweep/samples.h"
#include "bench/support/clock.h"
#include "tests/support.h"

#include <math.h>

enum {
    MAZES = 16,
    COLD_PENALTY = 50
};

static struct {
    int64_t now_ns;
    size_t batches, stack_first;
    size_t solves_in_layout[2][LAYOUT_COUNT];
    size_t least_tiles_in_a_batch;
    double noise; /* the second solver is this much slower or quicker, from batch to batch */
    double second_ns;
    double drift;            /* how much slower each pair of batches is than the pair before */
    const char *second;      /* the solver beside `stack` */
    int64_t second_extra_ns; /* extra time that each batch of the second solver takes */
    bool second_crashes, second_varies_by_maze;
    const char *second_label; /* in place of its name */
    uint32_t side;
    double steps, heap_bytes; /* of each solve */
    trial latest;
} machine;

static int64_t fake_now(void) {
    return machine.now_ns;
}

/* `stack` takes 1000 ns and the second solver 3000, and a warm-up far longer. */
static reading_list fake_run(const trial *plan) {
    bool is_stack = same_text(plan->solver->info.label, "stack");
    machine.latest = *plan;
    size_t pair = machine.batches / 2;
    size_t timed = plan->maze_count - plan->warm_up_count;
    machine.stack_first += machine.batches++ % 2 == 0 && is_stack;
    machine.solves_in_layout[is_stack][plan->place.build] += timed;
    if (plan->maze_count * 81 < machine.least_tiles_in_a_batch)
        machine.least_tiles_in_a_batch = plan->maze_count * 81;
    reading_list result = {.count = timed * (plan->repeats + 1)};
    result.items = alloc_zeroed(result.count, sizeof(reading));
    for (size_t i = 0; i < result.count; i++) {
        reading *solve = &result.items[i];
        *solve = empty_reading(STATUS_OK, i % timed, i / timed);
        solve->metrics.time_ns =
            (is_stack ? 1000
                      : machine.second_ns * exp(machine.noise * sin((double)(pair * pair)))) *
            pow(machine.drift, (double)pair) * (solve->repeat == 0 ? COLD_PENALTY : 1);
        solve->metrics.cpu_ns = solve->metrics.time_ns;
    }
    if (!is_stack && machine.second_crashes && pair == 3)
        result.items[result.count - 1].status = STATUS_CRASHED;
    machine.now_ns += MILLISECOND + (is_stack ? 0 : machine.second_extra_ns);
    return result;
}

static run_record *measure(size_t mazes, size_t rounds, int64_t budget_ns) {
    sweep_plan plan = {
        .request.solvers = {.items = alloc_permanent(2, sizeof(bench_solver)), .count = 2},
        .mazes = mazes,
        .rounds = rounds,
        .budget_ns = budget_ns};
    find_built_in("stack", &plan.request.solvers.items[0]);
    find_built_in(machine.second, &plan.request.solvers.items[1]);
    if (machine.second_label)
        plan.request.solvers.items[1].info.label = machine.second_label;
    workload prim = {.maze = intern("prim"), .size = {machine.side, machine.side}, .seeded = true};
    workload_samples samples = samples_create(&plan, &prim, (executor){fake_run, fake_now});
    for (solver_samples *solver = samples.solvers; solver < samples.solvers + 2; solver++)
        for (; solver->row_count < samples.pool_size; solver->row_count++) {
            sweep_row *row = &solver->rows[solver->row_count];
            row_clear(&runs_format, row);
            row->status = STATUS_OK;
            row->metrics.cold_ns = MILLISECOND;
            row->metrics.steps = machine.second_varies_by_maze && solver > samples.solvers
                                     ? 10 + 90 * (double)(solver->row_count % 2)
                                     : machine.steps;
            row->metrics.heap_bytes = machine.heap_bytes;
        }
    run_timed_rounds(&samples);
    run_record *results = new_record(NULL, RUN_SWEEP);
    summarise_workload(&samples, results);
    samples_free(&samples);
    return results;
}

static const sweep_row *summary_of(const run_record *results) {
    return run_table(results, &summary_format)->rows;
}

static int reset(void **state) {
    memset(&machine, 0, sizeof machine);
    machine.side = 9;
    machine.steps = 50;
    machine.drift = 1;
    machine.second_ns = 3000;
    machine.second = "bfs";
    machine.least_tiles_in_a_batch = SIZE_MAX;
    return 0;
}

TEST(the_warm_up_is_not_counted) {
    run_record *results = measure(MAZES, 7, 0);
    assert_near(summary_of(results)[0].metrics.time_high_ns, 1000, 0);
    assert_near(summary_of(results)[1].metrics.time_ns, 3000, 0);
    assert_near(((sweep_row *)run_table(results, &runs_format)->rows)->metrics.repeats, 7, 0);
}

TEST(drift_widens_a_time_but_not_a_paired_ratio) {
    machine.drift = 1.1;
    run_record *results = measure(MAZES, 3, 0);
    const metrics *bfs = &summary_of(results)[1].metrics;
    assert_near(bfs->ratio_low, 3 / 1.015, 1e-9); /* the placement error, and no more */
    assert_near(bfs->ratio_high, 3 * 1.015, 1e-9);
    assert_near(summary_of(results)[0].metrics.ratio_high, 1, 0);
    assert_true(bfs->time_high_ns > 2 * bfs->time_low_ns && bfs->noise > 0.1);
    assert_between(machine.stack_first, 14, 34); /* of 48 */
}

TEST(the_budget_sets_the_rounds_but_never_too_few) {
    const struct {
        size_t mazes;
        int64_t budget_ns;
        double rounds;
    } cases[] = {{MAZES, MILLISECOND * 2 * MAZES * 6, 6},
                 {MAZES, SECOND, 8},
                 {MAZES, 3 * SECOND, 24},
                 {MAZES, 1, 1},
                 {1, 1, LAYOUT_COUNT},
                 {1, MILLISECOND * 2 * 22, 3 * LAYOUT_COUNT}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        machine.noise = 6;
        run_record *results = measure(cases[i].mazes, 0, cases[i].budget_ns);
        assert_near(summary_of(results)->metrics.rounds, cases[i].rounds, 0);
    }
}

TEST(rounds_go_to_the_solvers_whose_ratio_they_can_narrow) {
    machine.second_varies_by_maze = true;
    machine.noise = 6;
    run_record *results = measure(MAZES, 0, MILLISECOND * MAZES * 22);
    assert_near(summary_of(results)[0].metrics.rounds, 1, 0); /* more would have no pair */
    assert_near(summary_of(results)[1].metrics.rounds, 1, 0);
}

TEST(twins_share_their_budget_and_so_their_rounds) {
    machine.second = "recursive";
    machine.second_extra_ns = 2 * MILLISECOND;
    machine.noise = 6;
    run_record *results = measure(MAZES, 0, MILLISECOND * MAZES * 4 * 5);
    assert_near(summary_of(results)[0].metrics.rounds, 5, 0);
    assert_near(summary_of(results)[1].metrics.rounds, 5, 0);
    machine.noise = 0;
    results = measure(MAZES, 1, 0);
    const sweep_row *rows = summary_of(results);
    assert_string_equal(rows[1].twin, "stack");
    assert_near(rows[1].metrics.twin_ratio, 3, 1e-9);
    assert_near(rows[1].metrics.twin_ratio_high, 3 * 1.015, 1e-9);
}

static double rounds_to_tell(double second_ns, double noise, int64_t budget_ns) {
    reset(NULL);
    machine.second_ns = second_ns;
    machine.noise = noise;
    run_record *results = measure(MAZES, 0, budget_ns);
    double rounds = summary_of(results)[1].metrics.rounds;
    assert_near(summary_of(results)[0].metrics.rounds, rounds, 0);
    return rounds;
}

TEST(rounds_end_when_the_ratio_is_known_and_a_close_call_gets_more) {
    const int64_t usual = SECOND;
    assert_near(rounds_to_tell(3000, 0, usual), 1, 0);
    double plain = rounds_to_tell(3000, 0.1, usual);
    assert_true(plain > 1 && rounds_to_tell(1000, 0.1, usual) > 2 * plain);
    assert_true(rounds_to_tell(3000, 0.1, 4 * usual) > 2 * plain);
}

TEST(every_layout_gets_an_equal_share) {
    const size_t pools[] = {1, 3, 6, 8, 12, 16, 40, 0};
    for (size_t i = 0; i < COUNT_OF(pools); i++) {
        reset(NULL);
        run_record *results = measure(pools[i], 0, 50 * MILLISECOND);
        for (size_t k = 0; k < 2 * (size_t)LAYOUT_COUNT; k++)
            assert_int_equal(machine.solves_in_layout[k / LAYOUT_COUNT][k % LAYOUT_COUNT],
                             machine.solves_in_layout[0][0]);
        assert_near(summary_of(results)->metrics.layouts, LAYOUT_COUNT, 0);
    }
}

TEST(a_timed_batch_goes_through_the_whole_of_a_small_pool) {
    measure(64, 1, 0);
    assert_int_equal(machine.least_tiles_in_a_batch, 64 * 81);
}

static trial turn_with(double steps, const char *second_label) {
    reset(NULL);
    machine.side = 512;
    machine.steps = steps;
    machine.heap_bytes = 1e6;
    machine.second_label = second_label;
    measure(40, 1, 0);
    return machine.latest;
}

TEST(built_in_solvers_share_a_worker_and_warm_up_on_other_mazes) {
    trial brief = turn_with(1000, NULL);
    assert_true(brief.shares_worker && brief.warm_ups_first &&
                brief.touch_first.heap_bytes > 1000000);
    assert_int_equal(brief.repeats, 0);
    assert_int_equal(brief.warm_up_count, 5);
    trial lengthy = turn_with(300000, NULL);
    assert_true(lengthy.shares_worker && lengthy.touch_first.heap_bytes > 1000000);
    assert_int_equal(lengthy.repeats + lengthy.warm_up_count, 0);
}

/* The branch predictor learns a short search, however large its maze is. */
TEST(a_warm_up_on_the_same_maze_is_followed_by_enough_other_steps) {
    trial repeated = turn_with(5000, "bfs#2");
    assert_true(!repeated.shares_worker && !repeated.warm_ups_first);
    assert_int_equal(repeated.repeats, 1);
    assert_int_equal(repeated.maze_count, 14); /* 65,536 steps */
}

TEST(the_default_pool_depends_on_the_size_alone) {
    const uint32_t expected[][2] = {{9, 64},    {256, 64}, {512, 40},
                                    {1024, 16}, {2048, 8}, {8192, 8}};
    const sweep_plan plan = {0};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        workload prim = {.size = {expected[i][0], expected[i][0]}, .seeded = true};
        workload_samples samples = samples_create(&plan, &prim, (executor){0});
        assert_int_equal(samples.pool_size, expected[i][1]);
        samples_free(&samples);
    }
}

TEST(a_summary_never_averages_the_survivors) {
    machine.second_crashes = true;
    run_record *results = measure(MAZES, 2, 0);
    const sweep_row *rows = summary_of(results);
    assert_int_equal(rows[0].status, STATUS_OK);
    assert_int_equal(rows[1].status, STATUS_CRASHED);
    const metrics *crashed = &rows[1].metrics;
    assert_true(isnan(crashed->time_ns) && isnan(crashed->ratio) && isnan(crashed->cpu_ns));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_warm_up_is_not_counted, reset),
        cmocka_unit_test_setup(drift_widens_a_time_but_not_a_paired_ratio, reset),
        cmocka_unit_test_setup(the_budget_sets_the_rounds_but_never_too_few, reset),
        cmocka_unit_test_setup(rounds_go_to_the_solvers_whose_ratio_they_can_narrow, reset),
        cmocka_unit_test_setup(twins_share_their_budget_and_so_their_rounds, reset),
        cmocka_unit_test_setup(rounds_end_when_the_ratio_is_known_and_a_close_call_gets_more,
                               reset),
        cmocka_unit_test_setup(every_layout_gets_an_equal_share, reset),
        cmocka_unit_test_setup(a_timed_batch_goes_through_the_whole_of_a_small_pool, reset),
        cmocka_unit_test(built_in_solvers_share_a_worker_and_warm_up_on_other_mazes),
        cmocka_unit_test(a_warm_up_on_the_same_maze_is_followed_by_enough_other_steps),
        cmocka_unit_test_setup(the_default_pool_depends_on_the_size_alone, reset),
        cmocka_unit_test_setup(a_summary_never_averages_the_survivors, reset)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
