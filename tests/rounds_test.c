/* Tests the timed rounds and the further mazes on a fake machine, so that every figure is exact. */
#include "bench/runs/sweep/samples.h"
#include "bench/support/clock.h"
#include "tests/support.h"

#include <math.h>

enum {
    MAZES = 16,
    COLD_PENALTY = 50
};

#define USUAL_BUDGET ((int64_t)USUAL_BUDGET_NS)

static struct {
    int64_t now_ns, ns_per_trial;
    size_t trials, stack_first;
    size_t solves_in_layout[2][LAYOUT_COUNT];
    size_t most_in_a_trial;
    bool has_warmed_up_on_a_timed_maze;
    double noise; /* the second solver is this much slower or quicker, from batch to batch */
    double luck;  /* the same, from maze to maze, and in its steps too */
    double second_ns;
    double drift;       /* how much slower each pair of trials is than the pair before */
    const char *second; /* the solver beside `stack` */
    bool second_is_plugin, is_answer;
    size_t failing_pair; /* the second solver crashes in this pair of trials, unless it is 0 */
    uint32_t side;
    uint64_t seed;
    double steps, heap_bytes; /* of each solve */
    trial latest;
} machine;

static int64_t fake_now(void) {
    return machine.now_ns;
}

/* Returns a factor that depends on the maze's walls alone. Its logarithm is evenly spread about 0.
 */
static double luck_of(const mb_maze *maze) {
    if (machine.luck == 0)
        return 1;
    uint64_t hash = 0;
    for (size_t i = 0; i < mb_grid_size(maze); i++)
        hash = hash * 31 + maze->tiles[i];
    pcg32 rng = pcg32_seeded(hash, 0);
    return exp(machine.luck * (pcg32_below(&rng, 2001) / 1000.0 - 1));
}

static void note_trial(const trial *plan, bool is_stack) {
    size_t timed = plan->maze_count - plan->warm_up_count;
    machine.latest = *plan;
    machine.stack_first += machine.trials++ % 2 == 0 && is_stack;
    machine.solves_in_layout[is_stack][plan->place.build] += timed;
    if (timed > machine.most_in_a_trial)
        machine.most_in_a_trial = timed;
    for (size_t warm_up = timed; warm_up < plan->maze_count; warm_up++)
        for (size_t i = 0; i < timed; i++)
            if (plan->mazes[i].maze.tiles == plan->mazes[warm_up].maze.tiles)
                machine.has_warmed_up_on_a_timed_maze = true;
    machine.now_ns += machine.ns_per_trial;
}

/* `stack` takes 1000 ns and the second solver 3000. The first of several solves takes far longer.
 */
static reading_list fake_run(const trial *plan) {
    bool is_stack = same_text(plan->solver->info.label, "stack");
    size_t pair = machine.trials / 2;
    size_t timed = plan->maze_count - plan->warm_up_count;
    note_trial(plan, is_stack);
    reading_list result = {.count = timed * (plan->repeats + 1)};
    result.items = alloc_zeroed(result.count, sizeof(reading));
    for (size_t i = 0; i < result.count; i++) {
        reading *solve = &result.items[i];
        *solve = empty_reading(STATUS_OK, i % timed, i / timed);
        double second_ns = machine.second_ns * exp(machine.noise * sin((double)(pair * pair))) *
                           luck_of(&plan->mazes[solve->maze].maze);
        bool is_warm_up = solve->repeat == 0 && plan->repeats > 0;
        solve->metrics.time_ns = (is_stack ? 1000 : second_ns) * pow(machine.drift, (double)pair) *
                                 (is_warm_up ? COLD_PENALTY : 1);
        solve->metrics.cpu_ns = solve->metrics.cold_ns = solve->metrics.time_ns;
    }
    if (!is_stack && machine.failing_pair && pair == machine.failing_pair)
        result.items[result.count - 1].status = STATUS_CRASHED;
    return result;
}

static void pretend_to_count(workload_samples *samples, solver_samples *solver) {
    for (size_t maze = 0; maze < samples->first_count; maze++) {
        load_maze(samples, maze);
        double luck = solver > samples->solvers ? luck_of(&samples->first_mazes[maze].maze) : 1;
        sweep_row *row = add_row(samples, solver, maze);
        row->status = STATUS_OK;
        row->metrics.cold_ns = MILLISECOND;
        row->metrics.steps = machine.steps * luck;
        row->metrics.heap_bytes = machine.heap_bytes;
        solver->steps_taken += row->metrics.steps;
    }
}

static run_record *measure(size_t mazes, size_t rounds, int64_t budget_ns) {
    sweep_plan plan = {
        .request.solvers = {.items = alloc_permanent(2, sizeof(bench_solver)), .count = 2},
        .request.seed = machine.seed,
        .mazes = mazes,
        .rounds = rounds,
        .budget_ns = budget_ns};
    find_built_in("stack", &plan.request.solvers.items[0]);
    find_built_in(machine.second, &plan.request.solvers.items[1]);
    if (machine.second_is_plugin)
        plan.request.solvers.items[1].info.kind = SOLVER_PLUGIN;
    workload family = {
        .maze = intern("backtracker"), .size = {machine.side, machine.side}, .seeded = true};
    workload_samples samples = samples_create(&plan, &family, (executor){fake_run, fake_now});
    pretend_to_count(&samples, &samples.solvers[0]);
    pretend_to_count(&samples, &samples.solvers[1]);
    run_timed_rounds(&samples);
    take_further_mazes(&samples);
    run_record *results = new_record(NULL, RUN_SWEEP);
    summarise_workload(&samples, results);
    if (machine.is_answer) {
        unload_mazes(&samples);
        tighten_answer(&samples, &STRINGS_IN(((const char *[]){machine.second})));
        summarise_workload(&samples, results);
    }
    samples_free(&samples);
    return results;
}

static const sweep_row *summary_of(const run_record *results) {
    return run_table(results, &summary_format)->rows;
}

static int reset(void **state) {
    memset(&machine, 0, sizeof machine);
    machine.side = 21;
    machine.ns_per_trial = MILLISECOND;
    machine.steps = 50;
    machine.drift = 1;
    machine.second_ns = 3000;
    machine.second = "bfs";
    return 0;
}

TEST(a_lone_mazes_warm_up_is_not_counted) {
    run_record *results = measure(1, 7, 0);
    assert_near(summary_of(results)[0].metrics.time_high_ns, 1000, 0);
    assert_near(summary_of(results)[1].metrics.time_ns, 3000, 0);
    assert_near(((sweep_row *)run_table(results, &runs_format)->rows)->metrics.repeats, 7, 0);
}

TEST(drift_widens_a_time_but_not_a_paired_ratio) {
    machine.drift = 1.1;
    run_record *results = measure(MAZES, 3, 0);
    const metrics *bfs = &summary_of(results)[1].metrics;
    double allowed = 1 + hypot(0.015, 0.015); /* for placement and for drift between runs */
    assert_near(bfs->ratio_low, 3 / allowed, 1e-9);
    assert_near(bfs->ratio_high, 3 * allowed, 1e-9);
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
                 {MAZES, USUAL_BUDGET, 8},
                 {MAZES, 3 * USUAL_BUDGET, 24},
                 {MAZES, 1, 1},
                 {1, 1, LAYOUT_COUNT},
                 {1, MILLISECOND * 2 * 22, 3 * LAYOUT_COUNT}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        machine.noise = 6;
        run_record *results = measure(cases[i].mazes, 0, cases[i].budget_ns);
        assert_near(summary_of(results)->metrics.rounds, cases[i].rounds, 0);
    }
}

TEST(a_recursive_solver_has_a_ratio_to_its_twin) {
    machine.second = "recursive";
    const sweep_row *rows = summary_of(measure(MAZES, 1, 0));
    assert_string_equal(rows[1].twin, "stack");
    assert_near(rows[1].metrics.twin_ratio, 3, 1e-9);
    assert_near(rows[1].metrics.twin_ratio_high, rows[1].metrics.ratio_high, 0);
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
    const int64_t usual = USUAL_BUDGET;
    assert_near(rounds_to_tell(3000, 0, usual), 1, 0);
    double plain = rounds_to_tell(3000, 0.1, usual);
    assert_true(plain > 1 && rounds_to_tell(1000, 0.1, usual) > 2 * plain);
    assert_true(rounds_to_tell(3000, 0.1, 4 * usual) > 2 * plain);
}

TEST(every_layout_gets_an_equal_share) {
    const size_t counts[] = {1, 3, 6, 8, 12, 16, 40, 0};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        reset(NULL);
        machine.luck = 1;
        run_record *results = measure(counts[i], 0, counts[i] ? 50 * MILLISECOND : USUAL_BUDGET);
        for (size_t k = 0; k < 2 * (size_t)LAYOUT_COUNT; k++)
            assert_int_equal(machine.solves_in_layout[k / LAYOUT_COUNT][k % LAYOUT_COUNT],
                             machine.solves_in_layout[0][0]);
        assert_near(summary_of(results)->metrics.layouts, LAYOUT_COUNT, 0);
    }
}

static trial last_trial_with(double steps, bool is_plugin) {
    reset(NULL);
    machine.steps = steps;
    machine.heap_bytes = 1e6;
    machine.second_is_plugin = is_plugin;
    measure(MAZES, 1, 0);
    assert_false(machine.has_warmed_up_on_a_timed_maze);
    assert_int_equal(machine.latest.repeats, 0);
    assert_true(machine.latest.touch_first.heap_bytes > 1000000);
    return machine.latest;
}

TEST(every_solver_warms_up_on_other_mazes_and_solves_a_timed_maze_once) {
    assert_int_equal(last_trial_with(5000, false).warm_up_count, 4); /* 16,384 steps */
    assert_int_equal(last_trial_with(5000, true).warm_up_count, 4);
    assert_int_equal(last_trial_with(10, true).warm_up_count, MAZES - 1);
}

TEST(each_plugin_gets_an_address_of_its_own) {
    bench_solver solvers[3] = {0};
    solvers[1].info.kind = solvers[2].info.kind = SOLVER_PLUGIN;
    const sweep_plan plan = {.request.solvers = {.items = solvers, .count = COUNT_OF(solvers)}};
    const workload lone = {.size = {9, 9}};
    workload_samples samples = samples_create(&plan, &lone, (executor){0});
    trial one = trial_for(&samples, &samples.solvers[1], PASS_TIMED, plain_placement(), 0);
    trial other = trial_for(&samples, &samples.solvers[2], PASS_TIMED, plain_placement(), 0);
    assert_true(other.place.library_shifts > one.place.library_shifts);
    samples_free(&samples);
}

TEST(a_long_search_needs_no_warm_up_unless_a_plugin_may_have_something_to_set_up) {
    assert_int_equal(last_trial_with(300000, false).warm_up_count, 0);
    assert_int_equal(last_trial_with(300000, true).warm_up_count, 1);
}

static metrics with_luck(double luck, int64_t budget_ns) {
    machine.luck = luck;
    const sweep_row *rows = summary_of(measure(0, 0, budget_ns));
    assert_near(rows[0].metrics.warm_mazes, rows[1].metrics.warm_mazes, 0);
    assert_near(rows[1].metrics.mazes, 64, 0);
    assert_near(rows[1].metrics.rounds, 1, 0);
    return rows[1].metrics;
}

TEST(a_ratio_gets_mazes_until_it_is_tight) {
    assert_near(with_luck(0, USUAL_BUDGET).warm_mazes, 128, 0);
    metrics mild = with_luck(0.7, USUAL_BUDGET);
    metrics wild = with_luck(1.4, USUAL_BUDGET);
    assert_between(wild.warm_mazes / mild.warm_mazes, 3.8, 4.2);
    assert_between(wild.ratio_high / wild.ratio, 1.04, 1.1);
    assert_between(with_luck(0.7, 4 * USUAL_BUDGET).warm_mazes / mild.warm_mazes, 3.8, 4.2);
    assert_int_equal(machine.most_in_a_trial, 8);
    assert_false(machine.has_warmed_up_on_a_timed_maze);
}

TEST(the_number_of_mazes_follows_steps_and_not_the_clock) {
    double usual = with_luck(1, USUAL_BUDGET).warm_mazes;
    machine.ns_per_trial = 100 * SECOND;
    machine.noise = 1;
    assert_near(with_luck(1, USUAL_BUDGET).warm_mazes, usual, 0);
}

TEST(a_ratio_stops_at_its_share_and_spends_none_that_cannot_make_it_tight) {
    double wanted = with_luck(1.4, USUAL_BUDGET).warm_mazes;
    machine.steps = 80000;
    metrics stopped = with_luck(1.4, USUAL_BUDGET);
    assert_between(stopped.warm_mazes, 0.4 * wanted, 0.8 * wanted);
    machine.steps = 500000;
    assert_near(with_luck(1.4, USUAL_BUDGET).warm_mazes, 64, 0);
    machine.is_answer = true;
    assert_true(with_luck(1.4, USUAL_BUDGET).warm_mazes > 3 * 64);
}

TEST(given_numbers_of_mazes_or_rounds_are_kept) {
    machine.luck = 1;
    assert_near(summary_of(measure(64, 0, USUAL_BUDGET))[1].metrics.warm_mazes, 64, 0);
    assert_near(summary_of(measure(0, 1, USUAL_BUDGET))[1].metrics.warm_mazes, 64, 0);
}

TEST(the_answer_gets_more_mazes_warm_and_cold_in_the_same_rows) {
    metrics usual = with_luck(1, USUAL_BUDGET);
    assert_near(usual.cold_mazes, 64, 0);
    machine.is_answer = true;
    run_record *results = measure(0, 0, USUAL_BUDGET);
    const metrics *answer = &summary_of(results)[1].metrics;
    assert_between(answer->warm_mazes / usual.warm_mazes, 2.15, 2.35);
    assert_between(answer->cold_mazes / usual.warm_mazes, 1.7, 1.9);
    assert_between(3, answer->cold_ratio / 1.1, answer->cold_ratio * 1.1);
    assert_int_equal(run_table(results, &summary_format)->count, 2);
    assert_int_equal(run_table(results, &runs_format)->count, 2 * 64);
    assert_near((double)run_table(results, &samples_format)->count, 2 * answer->warm_mazes, 0);
}

TEST(an_interval_from_further_mazes_holds_the_true_ratio) {
    int held = 0;
    machine.noise = 0.05;
    machine.side = 15;
    for (uint64_t run = 0; run < 200; run++) {
        machine.seed = 10000 * run;
        metrics found = with_luck(0.8, USUAL_BUDGET);
        held += found.ratio_low <= 3 && 3 <= found.ratio_high;
    }
    assert_between(held, 186, 199);
}

static double drift_with(double mebibytes, double steps, double mazes, pass_kind pass) {
    static cache levels[] = {{1, 32768}, {2, 1 << 20}, {3, 32 << 20}};
    const metrics stack = {
        .steps = 100, .touched_bytes = 1 << 19, .time_ns = 1e9, .cold_ns = 1e9, .mazes = mazes};
    metrics rival = stack;
    rival.steps = steps;
    rival.touched_bytes = mebibytes * (1 << 20);
    const cache_list caches = {.items = levels, .count = COUNT_OF(levels)};
    double drift = drift_between(&rival, &stack, pass, &caches);
    assert_near(drift_between(&stack, &rival, pass, &caches), drift, 1e-12);
    return drift;
}

TEST(drift_grows_with_what_sets_two_solvers_apart) {
    assert_near(drift_with(0.5, 100, 1, PASS_TIMED), 0.015, 1e-9);
    assert_near(drift_with(0.5, 200, 64, PASS_TIMED), 0.0212, 1e-4);
    assert_near(drift_with(1, 100, 1, PASS_TIMED), 0.0522, 1e-4);
    assert_near(drift_with(16, 100, 1, PASS_TIMED), 0.282, 1e-3);
    assert_near(drift_with(16, 100, 1, PASS_COLD), 0.098, 1e-3);
    assert_near(drift_with(100, 100, 1, PASS_TIMED), 0.066, 1e-3);
    assert_near(drift_with(NAN, NAN, 64, PASS_TIMED), 0.015, 1e-9);
}

TEST(a_failure_on_a_further_maze_gets_a_row_and_takes_the_ratio_away) {
    const size_t pairs_of_first_round = 16;
    const size_t pairs_before_answer = pairs_of_first_round + 8 * 9; /* at most */
    for (int is_answer = 0; is_answer < 2; is_answer++) {
        reset(NULL);
        machine.luck = 1;
        machine.is_answer = is_answer;
        machine.failing_pair = is_answer ? pairs_before_answer + 8 : pairs_of_first_round;
        run_record *results = measure(0, 0, USUAL_BUDGET);
        assert_int_equal(summary_of(results)[1].status, STATUS_CRASHED);
        assert_true(isnan(summary_of(results)[1].metrics.ratio));
        const table *runs = run_table(results, &runs_format);
        const sweep_row *last = (const sweep_row *)runs->rows + runs->count - 1;
        assert_int_equal(runs->count, 2 * 64 + 1);
        assert_int_equal(last->status, STATUS_CRASHED);
        assert_true(strtol(last->seed, NULL, 10) >= 64);
    }
}

TEST(the_number_of_first_mazes_depends_on_the_size_alone) {
    const uint32_t expected[][2] = {{9, 64},    {256, 64}, {512, 40},
                                    {1024, 16}, {2048, 8}, {8192, 8}};
    const sweep_plan plan = {0};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        workload prim = {.size = {expected[i][0], expected[i][0]}, .seeded = true};
        workload_samples samples = samples_create(&plan, &prim, (executor){0});
        assert_int_equal(samples.first_count, expected[i][1]);
        samples_free(&samples);
    }
}

TEST(a_summary_never_averages_the_survivors) {
    machine.failing_pair = 3;
    run_record *results = measure(MAZES, 2, 0);
    const sweep_row *rows = summary_of(results);
    assert_int_equal(rows[0].status, STATUS_OK);
    assert_int_equal(rows[1].status, STATUS_CRASHED);
    const metrics *crashed = &rows[1].metrics;
    assert_true(isnan(crashed->time_ns) && isnan(crashed->ratio) && isnan(crashed->cpu_ns));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_lone_mazes_warm_up_is_not_counted, reset),
        cmocka_unit_test_setup(drift_widens_a_time_but_not_a_paired_ratio, reset),
        cmocka_unit_test_setup(the_budget_sets_the_rounds_but_never_too_few, reset),
        cmocka_unit_test_setup(a_recursive_solver_has_a_ratio_to_its_twin, reset),
        cmocka_unit_test_setup(rounds_end_when_the_ratio_is_known_and_a_close_call_gets_more,
                               reset),
        cmocka_unit_test_setup(every_layout_gets_an_equal_share, reset),
        cmocka_unit_test_setup(every_solver_warms_up_on_other_mazes_and_solves_a_timed_maze_once,
                               reset),
        cmocka_unit_test_setup(
            a_long_search_needs_no_warm_up_unless_a_plugin_may_have_something_to_set_up, reset),
        cmocka_unit_test(each_plugin_gets_an_address_of_its_own),
        cmocka_unit_test_setup(a_ratio_gets_mazes_until_it_is_tight, reset),
        cmocka_unit_test_setup(the_number_of_mazes_follows_steps_and_not_the_clock, reset),
        cmocka_unit_test_setup(a_ratio_stops_at_its_share_and_spends_none_that_cannot_make_it_tight,
                               reset),
        cmocka_unit_test_setup(given_numbers_of_mazes_or_rounds_are_kept, reset),
        cmocka_unit_test_setup(the_answer_gets_more_mazes_warm_and_cold_in_the_same_rows, reset),
        cmocka_unit_test_setup(an_interval_from_further_mazes_holds_the_true_ratio, reset),
        cmocka_unit_test_setup(drift_grows_with_what_sets_two_solvers_apart, reset),
        cmocka_unit_test_setup(a_failure_on_a_further_maze_gets_a_row_and_takes_the_ratio_away,
                               reset),
        cmocka_unit_test_setup(the_number_of_first_mazes_depends_on_the_size_alone, reset),
        cmocka_unit_test_setup(a_summary_never_averages_the_survivors, reset)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
