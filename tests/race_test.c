/* --fail-if-slower: its statistics on a made-up machine with seeded noise, and its exit codes. */
#include "bench/runs/sweep/race.h"
#include "bench/support/clock.h"
#include "tests/shell.h"

#include <math.h>

#define RACE "mazebench bench --no-charts --maze prim --sizes 48 --mazes 8 --fail-if-slower "

enum {
    SIZES = 2,
    TRIALS = 100
};

static struct {
    int64_t now_ns;
    pcg32 rng;
    double slowdown, noise, threshold;
} machine = {.threshold = 0.03};

static int64_t fake_now(void) {
    return machine.now_ns;
}

/* Each process has a speed of its own, and each layout favours one solver or the other. */
static bool fake_run(const trial *plan, reading_list *result, mb_error *error) {
    bool is_new = same_text(plan->solver->label, "bfs");
    double luck = machine.noise * (pcg32_below(&machine.rng, 2001) / 1000.0 - 1);
    double layout = plan->place.build % 2 ? 0.02 : -0.02;
    size_t timed = plan->maze_count - plan->filler_count;
    *result = (reading_list){.count = timed * (plan->repeats + 1)};
    result->items = zeroed(result->count, sizeof(reading));
    for (size_t i = 0; i < result->count; i++) {
        result->items[i] = empty_reading(STATUS_OK, i % timed, i / timed);
        result->items[i].metrics.time_ns =
            1000 * exp(luck) * (is_new ? machine.slowdown * exp(layout) : 1);
    }
    machine.now_ns += MILLISECOND;
    return true;
}

static void pretend_to_probe(sweep_point *point, run_status new_status) {
    for (solver_samples *solver = point->solvers; solver < point->solvers + 2; solver++)
        for (; solver->row_count < point->pool_size; solver->row_count++) {
            sweep_row *row = &solver->rows[solver->row_count];
            row_clear(&runs_format, row);
            row->status = solver == point->solvers ? STATUS_OK : new_status;
            row->metrics.steps = UNLEARNABLE_STEPS;
        }
}

/* `last_status` is the new solver's at the larger size. */
static race_row race(double slowdown, double noise, uint64_t seed, run_status last_status) {
    machine.slowdown = slowdown;
    machine.noise = noise;
    machine.rng = pcg32_seeded(seed, 0);
    sweep_plan plan = {.solvers = {.items = lasting(2, sizeof(bench_solver)), .count = 2},
                       .mazes = 16,
                       .budget_ns = SECOND,
                       .race_threshold = machine.threshold};
    find_built_in("stack", &plan.solvers.items[0]);
    find_built_in("bfs", &plan.solvers.items[1]);
    subject prim = {.maze = intern("prim"), .size = {9, 9}, .seeded = true};
    progress bar = {0};
    sweep_point points[SIZES];
    for (size_t i = 0; i < SIZES; i++) {
        points[i] = point_create(&plan, &prim, (executor){fake_run, fake_now}, &bar);
        pretend_to_probe(&points[i], i + 1 == SIZES ? last_status : STATUS_OK);
    }
    assert_true(race_family(points, SIZES, &(mb_error){0}));
    race_row row = judge_family(points, SIZES);
    for (size_t i = 0; i < SIZES; i++)
        point_free(&points[i]);
    return row;
}

static size_t count_verdicts(double slowdown, const char *verdict) {
    size_t count = 0;
    for (uint64_t seed = 1; seed <= TRIALS; seed++)
        count += strcmp(race(slowdown, 0.15, seed, STATUS_OK).verdict, verdict) == 0;
    return count;
}

TEST(it_tells_the_two_sides_of_the_threshold_through_noise) {
    assert_between(count_verdicts(1.06, "slower"), 90, TRIALS);
    assert_between(count_verdicts(1.00, "not slower"), 95, TRIALS);
}

TEST(looking_again_and_again_does_not_make_a_verdict_of_a_tie) {
    assert_between(count_verdicts(1.03, "could not tell"), 90, TRIALS);
}

TEST(a_difference_that_placement_can_make_is_no_verdict) {
    assert_string_equal(race(1.04, 0, 1, STATUS_OK).verdict, "could not tell");
    assert_string_equal(race(1.05, 0, 1, STATUS_OK).verdict, "slower");
}

TEST(a_threshold_within_the_allowance_is_not_told_to_sample_more) {
    machine.threshold = 0.01;
    assert_contains(race(1.00, 0, 1, STATUS_OK).note, "compare --metric instructions");
    machine.threshold = 0.03;
    assert_contains(race(1.03, 0, 1, STATUS_OK).note, "raise --budget");
}

TEST(it_stops_when_it_can_tell_or_when_the_budget_ends) {
    race_row clear = race(1.5, 0.01, 1, STATUS_OK);
    assert_int_equal(clear.rounds, 2);
    assert_int_equal(clear.sizes, SIZES);
    assert_near(clear.ratio, 1.5, 0.01);
    /* A round is 64 turns of a millisecond, and the budget is a second per size. */
    race_row tie = race(1.03, 0.5, 1, STATUS_OK);
    assert_string_equal(tie.verdict, "could not tell");
    assert_int_equal(tie.rounds, 32);
}

TEST(a_size_that_only_the_old_solver_finished_bars_a_pass) {
    assert_string_equal(race(0.5, 0.01, 1, STATUS_TIMEOUT).verdict, "could not tell");
    assert_string_equal(race(1.5, 0.01, 1, STATUS_TIMEOUT).verdict, "slower");
}

TEST(each_verdict_has_its_exit_code) {
    const char *quick = "--plugin $PLUGINS/gated.so";
    const char *five_times_slower = "--plugin $PLUGINS/gated_slow.so";
    printed slower = expect(1, RACE "10 %s %s --out run", quick, five_times_slower);
    assert_contains(slower.out, "Slower: gated#2 is more than 10% slower than gated.");
    assert_contains(slower.out, "came ready-built");
    assert_contains(expect(0, "mazebench report run").out, "Slower: gated#2");
    assert_contains(expect(0, RACE "10 %s %s", five_times_slower, quick).out, "Not slower");
    assert_contains(expect(4, RACE "10 %s --plugin $PLUGINS/remembers.so --budget 0.1", quick).out,
                    "could not tell");
    assert_contains(expect(2, RACE "10 --solver stack,bfs --step-limit 1").err, "compared nothing");
}

TEST(a_race_that_cannot_be_judged_is_refused) {
    expect_refusal(RACE "3 --plugin $PLUGINS/gated.so", "races two solvers");
    expect_refusal(RACE "3 --solver stack,bfs --rounds 3", "not --rounds");
    expect_refusal(RACE "3 --solver stack,bfs --mazes 3", "--mazes 6 or more");
    expect_refusal(RACE "0.03 --solver stack,bfs", "write 3% or 0.03%");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_tells_the_two_sides_of_the_threshold_through_noise),
        cmocka_unit_test(looking_again_and_again_does_not_make_a_verdict_of_a_tie),
        cmocka_unit_test(a_difference_that_placement_can_make_is_no_verdict),
        cmocka_unit_test(a_threshold_within_the_allowance_is_not_told_to_sample_more),
        cmocka_unit_test(it_stops_when_it_can_tell_or_when_the_budget_ends),
        cmocka_unit_test(a_size_that_only_the_old_solver_finished_bars_a_pass),
        SHELL_TEST(each_verdict_has_its_exit_code),
        SHELL_TEST(a_race_that_cannot_be_judged_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
