/* Tests the statistics of --fail-if-slower on a fake machine with seeded noise, and its exit codes.
 */
#include "bench/runs/sweep/samples.h"
#include "bench/support/clock.h"
#include "tests/runs.h"

#include <math.h>

#define RACE "mazebench bench --no-charts --maze prim --sizes 48 --mazes 8 --fail-if-slower "

enum {
    SIZES = 3,
    TRIALS = 40
};

/* The new solver's time over the old one's, and what the machine adds. */
typedef struct {
    double everywhere;
    double at_largest_size; /* this factor and the next multiply the ratio; 0 means 1 */
    double on_one_maze_in_ten;
    double noise; /* of each process: half the range of a logarithm */
    double threshold;
    size_t mazes;
    run_status at_the_end; /* of the new solver on the largest size's last maze; 0 is ok */
} scene;

static struct {
    scene shown;
    int64_t now_ns;
    pcg32 rng;
    bool has_neighbour;
    size_t batches[SIZES];
} machine;

static int64_t fake_now(void) {
    return machine.now_ns;
}

static double uniform(void) {
    return pcg32_below(&machine.rng, 2001) / 1000.0 - 1;
}

/* A fake maze holds its own index as `shortest`, and the index of its size as `rows`. */
static double true_ratio(const known_maze *known) {
    double ratio = machine.shown.everywhere;
    if (known->maze.rows == SIZES - 1 && machine.shown.at_largest_size > 0)
        ratio *= machine.shown.at_largest_size;
    if (known->shortest % 10 == 7 && machine.shown.on_one_maze_in_ten > 0)
        ratio *= machine.shown.on_one_maze_in_ten;
    return ratio;
}

/* Each process has a speed of its own, and each layout favours one solver or the other. On a noisy
 * machine a neighbour comes and goes, and now and then a process is held up for long. */
static reading_list fake_run(const trial *plan) {
    bool is_new = same_text(plan->solver->info.label, "bfs");
    bool is_noisy = machine.shown.noise > 0;
    machine.has_neighbour ^= is_noisy && pcg32_below(&machine.rng, 20) == 0;
    double delay = is_noisy && pcg32_below(&machine.rng, 100) == 0 ? 10 : 1;
    double speed = exp(machine.shown.noise * uniform()) * delay * (machine.has_neighbour ? 1.7 : 1);
    double layout = exp(plan->place.build % 2 ? 0.01 : -0.01);
    size_t timed = plan->maze_count - plan->warm_up_count;
    reading_list result = {.count = timed * (plan->repeats + 1)};
    result.items = alloc_zeroed(result.count, sizeof(reading));
    for (size_t i = 0; i < result.count; i++) {
        const known_maze *known = &plan->mazes[i % timed];
        result.items[i] = empty_reading(STATUS_OK, i % timed, i / timed);
        result.items[i].metrics.time_ns = 1000 * (double)(1 + known->shortest % 3) * speed *
                                          (is_new ? true_ratio(known) * layout : 1);
    }
    machine.batches[plan->mazes->maze.rows]++;
    machine.now_ns += MILLISECOND;
    return result;
}

static void pretend_to_count(workload_samples *samples, uint32_t place) {
    for (solver_samples *solver = samples->solvers; solver < samples->solvers + 2; solver++)
        for (size_t maze = 0; maze < samples->first_count; maze++) {
            sweep_row *row = &solver->rows[solver->row_count++];
            row_clear(&runs_format, row);
            row->rows = row->cols = 64 << place;
            row->seed = intern_format("%zu", maze + 1);
            row->status = STATUS_OK;
            row->metrics.steps = UNLEARNABLE_STEPS;
            row->metrics.cold_ns = MILLISECOND;
            load_maze(samples, maze);
            samples->first_mazes[maze].maze.rows = place;
            samples->first_mazes[maze].shortest = (int64_t)maze;
        }
}

static race_row race(scene shown, uint64_t seed) {
    memset(&machine, 0, sizeof machine);
    machine.shown = shown;
    machine.rng = pcg32_seeded(seed, 0);
    bench_solver solvers[2];
    find_built_in("stack", &solvers[0]);
    find_built_in("bfs", &solvers[1]);
    sweep_plan plan = {.request = {.solvers = {.items = solvers, .count = 2}, .seed = seed},
                       .mazes = shown.mazes ? shown.mazes : 16,
                       .budget_ns = 2 * SECOND,
                       .race_threshold = shown.threshold > 0 ? shown.threshold : 0.03};
    workload prim = {.maze = "prim", .size = {9, 9}, .seeded = true};
    workload_samples *family = alloc_zeroed(SIZES, sizeof *family);
    for (uint32_t i = 0; i < SIZES; i++) {
        family[i] = samples_create(&plan, &prim, (executor){fake_run, fake_now});
        pretend_to_count(&family[i], i);
    }
    if (shown.at_the_end)
        family[SIZES - 1].solvers[1].rows[plan.mazes - 1].status = shown.at_the_end;
    race_family(family, SIZES);
    race_row row = race_so_far(family, SIZES);
    for (size_t i = 0; i < SIZES; i++)
        samples_free(&family[i]);
    free(family);
    return row;
}

static double times_found(const char *verdict, scene shown) {
    double count = 0;
    for (uint64_t seed = 1; seed <= TRIALS; seed++)
        count += same_text(race(shown, seed).verdict, verdict);
    return count;
}

TEST(it_tells_the_two_sides_of_the_threshold_through_noise) {
    assert_between(times_found("slower", (scene){.everywhere = 1.06, .noise = 0.1}), TRIALS - 2,
                   TRIALS);
    assert_between(times_found("not slower", (scene){.everywhere = 1, .noise = 0.1}), TRIALS - 1,
                   TRIALS);
    assert_between(times_found("not slower", (scene){.everywhere = 1, .noise = 0.1, .mazes = 1}),
                   TRIALS - 1, TRIALS);
}

TEST(a_few_slow_mazes_count_by_their_time) {
    scene shown = {.everywhere = 1, .on_one_maze_in_ten = 20, .threshold = 0.1};
    race_row row = race(shown, 1);
    /* The mazes take 1, 2, 3, 1, 2, 3 and so on, 31 in all, and the eighth goes from 2 to 40. */
    assert_near(row.ratio, 69.0 / 31, 0.001);
    assert_string_equal(row.worst_seed, "8");
    assert_near(row.worst_ratio, 20, 0.001);
    shown.noise = 0.1;
    assert_between(times_found("slower", shown), TRIALS, TRIALS);
}

TEST(one_slow_size_fails_and_is_named) {
    scene shown = {.everywhere = 1, .at_largest_size = 1.8, .threshold = 0.4};
    race_row row = race(shown, 1);
    assert_near(row.ratio, 1.8, 0.001);
    assert_int_equal(row.rows, 256);
    assert_int_equal(row.sizes, SIZES);
    assert_int_equal(race((scene){.everywhere = 2, .at_largest_size = 1.2}, 1).rows, 256);
    shown.noise = 0.1;
    assert_between(times_found("slower", shown), TRIALS, TRIALS);
}

/* The noise is so large that the placement error cannot hide a faulty interval. */
TEST(looking_again_and_again_does_not_make_a_verdict_of_a_tie) {
    for (size_t mazes = 1; mazes <= 16; mazes *= 16) {
        scene tie = {
            .everywhere = 1, .at_largest_size = 1.5, .noise = 1, .threshold = 0.5, .mazes = mazes};
        assert_between(times_found("could not tell", tie), TRIALS - 3, TRIALS);
    }
}

TEST(a_difference_that_placement_can_make_is_no_verdict) {
    assert_string_equal(race((scene){.everywhere = 1.04}, 1).verdict, "could not tell");
    assert_string_equal(race((scene){.everywhere = 1.05}, 1).verdict, "slower");
}

TEST(a_threshold_within_the_placement_error_is_not_told_to_sample_more) {
    assert_contains(race((scene){.everywhere = 1, .threshold = 0.01}, 1).note,
                    "compare --metric instructions");
    assert_contains(race((scene){.everywhere = 1.03}, 1).note, "raise --budget");
}

/* A round of one size is 32 batches of a millisecond, and the budget is 2 seconds per size. */
TEST(it_stops_when_it_can_tell_and_gives_the_budget_to_the_size_in_doubt) {
    assert_int_equal(race((scene){.everywhere = 1.5, .noise = 0.01}, 1).rounds, 4);
    assert_int_equal(race((scene){.everywhere = 0.5, .noise = 0.01}, 1).rounds, 4);
    race_row tie = race((scene){.everywhere = 1, .at_largest_size = 1.03, .mazes = 1}, 1);
    assert_int_equal(tie.rounds, 1024);
    tie = race((scene){.everywhere = 0.5, .at_largest_size = 2.06}, 1);
    assert_string_equal(tie.verdict, "could not tell");
    assert_int_equal(machine.batches[0], 4 * 32);
    assert_int_equal(machine.batches[SIZES - 1], 128 * 32);
    assert_int_equal(race((scene){.everywhere = 1.03}, 1).rounds, 63);
}

TEST(a_maze_that_only_the_old_solver_finished_bars_a_pass) {
    assert_string_equal(race((scene){.everywhere = 0.5, .at_the_end = STATUS_TIMEOUT}, 1).verdict,
                        "could not tell");
    assert_string_equal(race((scene){.everywhere = 1.5, .at_the_end = STATUS_TIMEOUT}, 1).verdict,
                        "slower");
}

TEST(the_quantiles_are_those_of_the_tables) {
    assert_near(critical_value(NORMAL_DEGREES, 0.025), 1.95996, 1e-4);
    assert_near(critical_value(NORMAL_DEGREES, 0.0001), 3.71902, 1e-4);
    const double usual[] = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365};
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        assert_near(critical_value(i + 1, 0.025), usual[i], 1e-3);
    assert_near(critical_value(1, 0.0005), 636.619, 1e-3);
    assert_near(critical_value(3, 0.005), 5.841, 1e-3);
    assert_near(critical_value(30, 0.005), 2.750, 1e-3);
    assert_near(critical_value(1000, 0.025), 1.962, 1e-3);
    assert_true(isnan(critical_value(0, 0.025)));
}

TEST(each_verdict_has_its_exit_code) {
    const char *quick = "--plugin $PLUGINS/gated.so";
    const char *five_times_slower = "--plugin $PLUGINS/gated_slow.so";
    printed slower = expect(1, RACE "10 %s %s --out run", quick, five_times_slower);
    assert_contains(slower.out, "Slower: gated#2 is more than 10% slower than gated.");
    assert_contains(slower.out, "came ready-built");
    assert_contains(expect(0, "mazebench report run --solver gated --out part").out,
                    "Slower: gated#2");
    run_record *results = load_record("run", NULL);
    const race_row *row = run_table(results, &race_format)->rows;
    assert_int_equal(row->rows, 48);
    const char *command = intern_format(
        "mazebench bench --maze prim --sizes 48 --seed %s --mazes 1 --plugin ", row->worst_seed);
    const char *shown = strstr(slower.out, command);
    assert_non_null(shown);
    expect(1, "%.*s --fail-if-slower 10 --no-charts", (int)strcspn(shown, "\n"), shown);
    assert_contains(expect(0, RACE "10 %s %s", five_times_slower, quick).out, "Not slower");
    assert_contains(expect(4, RACE "10 %s --plugin $PLUGINS/remembers.so --budget 0.1", quick).out,
                    "could not tell");
    assert_contains(expect(2, RACE "10 --solver stack,bfs --step-limit 1").err, "compared nothing");
}

TEST(the_rules_of_a_run_go_with_its_mazes) {
    const char *solvers = "--plugin $PLUGINS/gated.so --plugin $PLUGINS/gated_slow.so";
    const char *said = expect(1, RACE "10 %s --ends corners --out ruled", solvers).out;
    assert_contains(said, "--mazes 1 --ends corners");
    expect(0, "mazebench report ruled | tr '\\n' ' ' | grep -q 'The mazes obey --ends corners'");
    expect(1, RACE "10 %s --out free", solvers);
    assert_contains(expect(2, "mazebench compare free ruled").err, "the runs have different mazes");
}

TEST(a_race_that_cannot_be_judged_is_refused) {
    expect_refusal(RACE "3 --plugin $PLUGINS/gated.so", "races two solvers");
    expect_refusal(RACE "3 --solver stack,bfs --rounds 3", "not --rounds");

    expect_refusal(RACE "0.03 --solver stack,bfs", "write 3% or 0.03%");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_tells_the_two_sides_of_the_threshold_through_noise),
        cmocka_unit_test(looking_again_and_again_does_not_make_a_verdict_of_a_tie),
        cmocka_unit_test(a_difference_that_placement_can_make_is_no_verdict),
        cmocka_unit_test(a_threshold_within_the_placement_error_is_not_told_to_sample_more),
        cmocka_unit_test(it_stops_when_it_can_tell_and_gives_the_budget_to_the_size_in_doubt),
        cmocka_unit_test(a_maze_that_only_the_old_solver_finished_bars_a_pass),
        cmocka_unit_test(the_quantiles_are_those_of_the_tables),
        cmocka_unit_test(a_few_slow_mazes_count_by_their_time),
        cmocka_unit_test(one_slow_size_fails_and_is_named),
        SHELL_TEST(each_verdict_has_its_exit_code),
        SHELL_TEST(the_rules_of_a_run_go_with_its_mazes),
        SHELL_TEST(a_race_that_cannot_be_judged_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
