/* These tests cover the verdicts of claims.csv, and repeats of runs that a release wrote. */
#include "bench/gate/claims.h"
#include "bench/gate/gate.h"
#include "tests/runs.h"

#include <math.h>

#define RELEASED_RUNS SOURCE_FOLDER "/tests/release/78d8c79/runs"

static const char *verdict_in(run_record *results, gate_verdict expected) {
    const claim_row *row = run_table(results, &claims_format)->rows;
    const char *verdict = row->verdict;
    run_table(results, &claims_format)->present = true;
    assert_int_equal(judge_run(results, &(mb_error){0}), expected);
    return verdict;
}

TEST(ratios_are_compared_as_ratios) {
    const struct {
        estimate earlier, now;
        const char *verdict;
    } cases[] = {{{11, 10, 12}, {10.5, 10.2, 10.8}, "agrees"},
                 {{11, 10, 12}, {3, 2.8, 3.2}, "same way, another size"},
                 {{0.5, 0.45, 0.55}, {0.8, 0.75, 0.85}, "same way, another size"},
                 {{1.4, 1.3, 1.5}, {0.8, 0.7, 0.9}, "contradicted"},
                 {{1.4, 1.3, 1.5}, {1, 0.98, 1.02}, "contradicted"},
                 {{1, 0.98, 1.02}, {1.4, 1.3, 1.5}, "contradicted"},
                 {{1.02, 1.01, 1.03}, {0.98, 0.97, 0.99}, "contradicted"},
                 {{1.02, NAN, NAN}, {0.98, NAN, NAN}, "agrees"},
                 {{2, 1.9, 2.1}, {NAN, NAN, NAN}, "not measured"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        run_record *results = new_record(".", RUN_SWEEP);
        claim_ratio(results, "time", "ratio", judge_against(cases[i].earlier, 1, 1),
                    judge_against(cases[i].now, 1, 1), NULL);
        gate_verdict expected = isnan(cases[i].now.value) ? GATE_NOT_COMPARED : GATE_PASSED;
        assert_string_equal(verdict_in(results, expected), cases[i].verdict);
    }
}

TEST(changes_that_cancel_in_a_total_still_differ) {
    paired_count total = {0};
    add_counts(&total, 5, 6);
    add_counts(&total, 6, 5);
    run_record *results = new_record(".", RUN_SWEEP);
    claim_count(results, "steps", "steps", total, (build_difference){0});
    assert_string_equal(verdict_in(results, GATE_FAILED), "differs");
    results = new_record(".", RUN_SWEEP);
    claim_count(results, "frames", "bytes_per_level", total,
                (build_difference){.solver = "mine", .reason = "the flags differ"});
    assert_string_equal(verdict_in(results, GATE_PASSED), "another build");
}

TEST(a_total_of_nothing_is_not_identical) {
    paired_count total = {0};
    add_counts(&total, 5, NAN);
    run_record *results = new_record(".", RUN_SWEEP);
    claim_count(results, "steps", "steps", total, (build_difference){0});
    assert_string_equal(verdict_in(results, GATE_NOT_COMPARED), "not measured");
}

TEST(a_long_claim_keeps_its_first_words) {
    expect(0, "mazebench bench --maze backtracker:braid=0.25:loops=0.125:turned=1 --sizes 9 "
              "--solver stack,recursive-textbook --mazes 8 --no-charts --out run");
    const char *told = expect(0, "mazebench bench --from run --no-charts --out again").out;
    assert_contains(told, "\nfirst solve, recursive-textbook / stack, "
                          "backtracker:braid=0.25:loops=0.125:turned=1 9\n");
}

TEST(a_released_sweep_has_claims_and_a_wrong_ratio_sets_no_exit_code) {
    expect(0,
           "cp -r " RELEASED_RUNS "/sweep " RELEASED_RUNS "/maze.txt . && "
           "awk -F, -v OFS=, '$4 == \"relax\" && $10 {$10 = 0.001; $11 = 0.0009; $12 = 0.0011} 1' "
           "sweep/summary.csv >edited && mv edited sweep/summary.csv");
    const char *told =
        expect(0, "mazebench bench --from sweep --stack 64M --out again --brief").out;
    assert_contains(told, "The claims of the earlier run");
    expect(0, "grep 'warm time, relax / stack, backtracker:loops=0.5' again/claims.csv | "
              "grep -q contradicted");
    expect(0, "grep -q 'steps,identical' again/claims.csv");
    expect(0, "grep -q 'stack bytes per call, recursive' again/report.html");
    expect(0, "rm -r sweep && mazebench report again | grep -q contradicted");
}

TEST(a_released_stress_run_has_claims) {
    expect(0, "cp -r " RELEASED_RUNS "/stress old");
    const char *told = expect(0, "mazebench stress --from old --out again --no-charts").out;
    assert_contains(told, "deepest search in a stack of");
    expect(0, "grep -q 'max_depth_max,identical' again/claims.csv");
}

TEST(a_stress_limit_must_repeat_on_the_same_build) {
    expect(0, "mazebench stress --solver recursive --stack 64K --maze prim --sizes 16 --mazes 1 "
              "--no-charts --out old");
    expect(0, "mazebench stress --from old --no-charts --out same");
    run_record *same = load_record("same", NULL);
    assert_int_equal(count_verdicts(run_table(same, &claims_format), IDENTICAL),
                     run_table(same, &claims_format)->count);
    expect(0, "awk -F, -v OFS=, '$2 == \"default\" {$4++} 1' old/limits.csv >edited && "
              "mv edited old/limits.csv");
    assert_contains(expect(1, "mazebench stress --from old --no-charts").out, "differs: 1");
    /* A frame size from another architecture counts as coming from another build. */
    expect(0, "sed -i 's/\"architecture\": \"/&other-/' old/environment.json");
    assert_contains(expect(0, "mazebench stress --from old --no-charts").out, "another build: 1");
}

TEST(a_repeat_that_measured_none_of_the_claims_has_not_passed) {
    const char *small = "--maze prim --sizes 16 --mazes 1 --no-charts";
    expect(0, "mazebench stress --solver recursive --stack 64K %s --out stress", small);
    assert_contains(expect(2, "mazebench stress --from stress --solver stack --no-charts").err,
                    "compared nothing");
    expect(0, "mazebench bench --solver recursive --rounds 1 %s --out sweep", small);
    expect(2, "mazebench bench --from sweep --solver stack --no-charts");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ratios_are_compared_as_ratios),
        cmocka_unit_test(changes_that_cancel_in_a_total_still_differ),
        cmocka_unit_test(a_total_of_nothing_is_not_identical),
        SHELL_TEST(a_long_claim_keeps_its_first_words),
        SHELL_TEST(a_released_sweep_has_claims_and_a_wrong_ratio_sets_no_exit_code),
        SHELL_TEST(a_released_stress_run_has_claims),
        SHELL_TEST(a_repeat_that_measured_none_of_the_claims_has_not_passed),
        SHELL_TEST(a_stress_limit_must_repeat_on_the_same_build)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
