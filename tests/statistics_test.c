#include "bench/support/statistics.h"
#include "bench/support/units.h"
#include "src/pcg32.h"
#include "tests/support.h"

#include <math.h>

TEST(median_intervals_use_the_tabled_ranks) {
    double values[100];
    for (int i = 0; i < 100; i++)
        values[i] = i + 1;
    const size_t ranks[][2] = {{6, 1}, {9, 2}, {12, 3}, {20, 6}, {100, 40}};
    for (size_t i = 0; i < COUNT_OF(ranks); i++) {
        double count = (double)ranks[i][0], rank = (double)ranks[i][1];
        estimate found = median_interval(values, ranks[i][0], 1);
        assert_near(found.value, (count + 1) / 2, 0);
        assert_near(found.low, rank, 0);
        assert_near(found.high, count + 1 - rank, 0);
    }
    assert_true(isnan(median_interval(values, 5, 1).low));
}

TEST(what_was_not_measured_is_passed_over) {
    assert_near(median_of((double[]){9, NAN, 1, NAN, 4}, 5), 4, 0);
    assert_true(isnan(median_of((double[]){NAN}, 1)));
}

TEST(a_mean_has_students_interval) {
    estimate found = mean_interval((double[]){2, 4, 4, 4, 5, 5, 7, 9}, 8);
    assert_near(found.value, 5, 1e-12);
    assert_near(found.high - found.value, 2.3646 * sqrt(32.0 / 7 / 8), 0.002);
}

TEST(a_fit_finds_the_exponent_and_its_interval) {
    assert_near(fit_exponent((double[]){1, 4, 16}, (double[]){3, 24, 192}, 3).value, 1.5, 1e-12);
    estimate found =
        fit_exponent((double[]){1, M_E, exp(2), exp(3)}, (double[]){1, exp(2), exp(2), exp(4)}, 4);
    assert_near(found.value, 1.2, 1e-12);
    assert_near(found.high - found.value, 4.302653 * sqrt(0.08), 1e-6);
    assert_true(isnan(fit_exponent((double[]){4, 4}, (double[]){1, 2}, 2).value));
}

static double jitter(pcg32 *rng, double spread) {
    return exp(spread * (pcg32_next(rng) / 2147483648.0 - 1));
}

TEST(two_way_intervals_cover_luck_of_mazes_and_of_rounds) {
    enum {
        ROUNDS = 9,
        MAZES = 12,
        TRIALS = 400
    };
    pcg32 rng = pcg32_seeded(1, 0);
    for (int rounds_vary = 0; rounds_vary < 2; rounds_vary++) {
        int covered = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            double samples[ROUNDS * MAZES], luck[MAZES];
            for (int i = 0; i < MAZES; i++)
                luck[i] = jitter(&rng, 0.5);
            for (int i = 0; i < ROUNDS * MAZES; i++)
                samples[i] = luck[rounds_vary ? i / MAZES : i % MAZES] * jitter(&rng, 0.01);
            estimate found = two_way_estimate((sample_grid){samples, ROUNDS, MAZES, .batches = 1});
            covered += found.low <= 1 && 1 <= found.high;
        }
        assert_between(covered, 0.92 * TRIALS, TRIALS - 1);
    }
}

/* One round, in which the mazes of a batch share their process's luck. */
TEST(mazes_that_share_a_process_are_not_taken_as_independent) {
    enum {
        MAZES = 256,
        BATCHES = 16,
        TRIALS = 400
    };
    pcg32 rng = pcg32_seeded(2, 0);
    int covered = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        double samples[MAZES], luck[BATCHES];
        for (int i = 0; i < BATCHES; i++)
            luck[i] = jitter(&rng, 0.5);
        for (int i = 0; i < MAZES; i++)
            samples[i] = luck[i % BATCHES] * jitter(&rng, 0.05);
        estimate found = two_way_estimate((sample_grid){samples, 1, MAZES, BATCHES});
        covered += found.low <= 1 && 1 <= found.high;
    }
    assert_between(covered, 0.92 * TRIALS, TRIALS - 1);
}

typedef struct {
    size_t rounds, mazes, batches;
    double luck, process_noise, round_noise;
    size_t further_groups; /* each of 64 further mazes in 8 batches */
} design;

enum {
    MOST_SIMULATED = 32 * 64
};

static size_t batch_in(design run, size_t maze) {
    if (maze < run.mazes)
        return maze % run.batches;
    return run.batches + (maze - run.mazes) / 64 * 8 + maze % 8;
}

/* A true ratio of 1, under fixed layout effects of up to 28%. One process in ten is far off. */
static estimate simulate_ratio(design run, pcg32 *rng) {
    static paired_ratio pairs[MOST_SIMULATED];
    double luck[MOST_SIMULATED], process[MOST_SIMULATED];
    size_t mazes = run.mazes + 64 * run.further_groups;
    for (size_t maze = 0; maze < mazes; maze++)
        luck[maze] = jitter(rng, run.luck);
    for (size_t round = 0; round < run.rounds; round++) {
        double drift = jitter(rng, run.round_noise);
        for (size_t batch = 0; batch < run.batches + 8 * run.further_groups; batch++)
            process[batch] = jitter(rng, run.process_noise * (pcg32_below(rng, 10) ? 1 : 10)) *
                             exp(0.07 * ((double)((batch + round) % 8) - 3.5));
        for (size_t maze = 0; maze < mazes; maze++) {
            size_t batch = batch_in(run, maze);
            pairs[round * mazes + maze] = (paired_ratio){
                .ratio = luck[maze] * process[batch] * drift, .round = round, .batch = batch};
        }
    }
    return balanced_ratio(pairs, run.rounds * mazes, 8);
}

TEST(a_balanced_ratio_covers_each_level_of_variance) {
    const design designs[] = {{1, 64, 16, 1, 0.02},       {1, 64, 16, 0, 0.1},
                              {1, 8, 8, 1, 0.1},          {1, 24, 24, 0.5, 0.1},
                              {4, 64, 64, 0.3, 0.2},      {8, 6, 6, 0.5, 0.1},
                              {32, 1, 1, 0, 0.1},         {12, 64, 16, 0, 0.01, 0.2},
                              {1, 64, 16, 1, 0.02, 0, 1}, {1, 64, 16, 0.1, 0.2, 0, 4},
                              {1, 8, 8, 1, 0.1, 0, 2},    {1, 40, 16, 1, 0.1},
                              {8, 1, 1, 0, 0.6}};
    pcg32 rng = pcg32_seeded(3, 0);
    for (size_t i = 0; i < COUNT_OF(designs); i++) {
        int covered = 0;
        for (int trial = 0; trial < 500; trial++) {
            estimate found = simulate_ratio(designs[i], &rng);
            covered += found.low <= 1 && 1 <= found.high;
        }
        if (covered < 460 || covered > 495)
            fail_msg("design %zu: %d of 500", i, covered);
    }
}

TEST(differences_between_layouts_do_not_widen_a_ratio) {
    pcg32 rng = pcg32_seeded(4, 0);
    estimate found = simulate_ratio((design){1, 64, 16}, &rng);
    assert_near(found.high / found.low, 1, 1e-9);
    assert_near(found.value, 1, 1e-9);
}

TEST(one_spoilt_round_of_eight_is_trimmed_but_one_unlucky_maze_is_not) {
    paired_ratio rounds[8], mazes[8];
    for (size_t i = 0; i < 8; i++) {
        rounds[i] = (paired_ratio){.ratio = i == 3 ? 256 : 1, .round = i};
        mazes[i] = (paired_ratio){.ratio = rounds[i].ratio, .batch = i};
    }
    assert_near(balanced_ratio(rounds, 8, 8).value, 1, 1e-9);
    assert_near(balanced_ratio(mazes, 8, 8).value, 2, 1e-9);
}

TEST(a_few_mazes_give_no_interval_however_many_the_rounds) {
    double samples[40 * 6];
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        samples[i] = 1 + (double)(i % 7);
    for (size_t mazes = 1; mazes <= 6; mazes++) {
        estimate found = two_way_estimate((sample_grid){samples, 40, mazes, mazes});
        paired_ratio pairs[COUNT_OF(samples)];
        for (size_t i = 0; i < 40 * mazes; i++)
            pairs[i] = (paired_ratio){.ratio = samples[i], .round = i / mazes, .batch = i % mazes};
        estimate ratio = balanced_ratio(pairs, 40 * mazes, 8);
        assert_int_equal(isnan(ratio.low), isnan(found.low));
        assert_near(found.value, 4, 0.5);
        assert_int_equal(isnan(found.low) && isnan(found.high), mazes >= 2 && mazes <= 5);
    }
}

TEST(figures_are_shown_in_human_units) {
    assert_string_equal(show_time(1250000), "1.25 ms");
    assert_string_equal(show_bytes(3.5 * 1024 * 1024), "3.50 MiB");
    assert_string_equal(show_count(1234567), "1,234,567");
    assert_string_equal(show_byte_option(65537), "65537");
    assert_string_equal(show_time(NAN), "-");
    assert_string_equal(shell_word("it's `x`"), "'it'\\''s `x`'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(median_intervals_use_the_tabled_ranks),
        cmocka_unit_test(what_was_not_measured_is_passed_over),
        cmocka_unit_test(a_mean_has_students_interval),
        cmocka_unit_test(a_fit_finds_the_exponent_and_its_interval),
        cmocka_unit_test(two_way_intervals_cover_luck_of_mazes_and_of_rounds),
        cmocka_unit_test(mazes_that_share_a_process_are_not_taken_as_independent),
        cmocka_unit_test(a_balanced_ratio_covers_each_level_of_variance),
        cmocka_unit_test(differences_between_layouts_do_not_widen_a_ratio),
        cmocka_unit_test(one_spoilt_round_of_eight_is_trimmed_but_one_unlucky_maze_is_not),
        cmocka_unit_test(a_few_mazes_give_no_interval_however_many_the_rounds),
        cmocka_unit_test(figures_are_shown_in_human_units)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
