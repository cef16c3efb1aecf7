/* These tests run compare and bench --from on edited copies of a run of format version 1. That run
 * stays as it was written, because every later version must open it. */
#include "bench/gate/compare.h"
#include "tests/runs.h"

/* Copies the run as `old`, and as `new` with an awk action on the rows of bfs. Columns go by name.
 */
static void copy_with(const char *action) {
    expect(0,
           "rm -rf old new && cp -r \"$FIXTURES/run_v1\" old && cp -r old new && "
           "awk -F, -v OFS=, 'NR == 1 {for (i = 1; i <= NF; i++) at[$i] = i} "
           "$at[\"solver\"] == \"bfs\" {%s} 1' old/runs.csv >new/runs.csv",
           action);
}

#define SCALE(name, by) "$at[\"" name "\"] = int($at[\"" name "\"] * " by "); "

typedef struct {
    gate_verdict verdict;
    size_t finished, changes;
    change_verdict of_bfs;
    double ratio, side;
} finding;

static finding old_against_new(double threshold) {
    run_record *before = load_record("old", NULL);
    run_record *after = load_record("new", NULL);
    gate_rules rules = {.figure = metric_find("time_ns"), .threshold = threshold};
    comparison result;
    finding found = {.verdict = compare_runs(before, after, rules, &result, &(mb_error){0})};
    found.finished = result.finished;
    found.changes = result.changes.count;
    FOR_EACH (change, &result.changes) {
        if (same_text(change->worst->solver, "bfs")) {
            found.of_bfs = change->verdict;
            found.ratio = change->ratio.value;
            found.side = change->worst->rows;
        }
    }
    return found;
}

#define SLOWED(by) SCALE("time_ns", by) SCALE("time_min_ns", by) SCALE("time_max_ns", by)

TEST(an_unchanged_run_raises_no_alarm) {
    copy_with("");
    const char *told = expect(0, "mazebench compare old new").out;
    assert_contains(told, "no clear change");
    assert_contains(told, "identical on the 36 rows");
    expect(0, "mazebench report old");
}

TEST(a_slow_down_past_the_threshold_fails) {
    copy_with(SLOWED("2"));
    assert_contains(expect(1, "mazebench compare old new").out, "slower, past the threshold");
    assert_int_equal(old_against_new(1).of_bfs, CHANGE_RISE);
    expect(0, "mazebench compare old new --threshold 100");
    assert_contains(expect(0, "mazebench compare new old").out, "faster");
}

TEST(one_slow_size_or_one_slow_maze_fails_and_is_named) {
    copy_with("if ($at[\"rows\"] == 32) {" SLOWED("3") "}");
    finding found = old_against_new(0.1);
    assert_int_equal(found.verdict, GATE_FAILED);
    assert_int_equal(found.side, 32);
    assert_near(found.ratio, 3, 1e-9);
    copy_with("if ($at[\"rows\"] == 64 && $at[\"seed\"] == 4) {" SLOWED("20") "}");
    assert_contains(expect(1, "mazebench compare old new").out,
                    "mazebench bench --maze prim --sizes 64 --seed 4 --mazes 1 --solver bfs\n");
}

TEST(a_slower_machine_is_not_a_slower_solver) {
    copy_with(SLOWED("3") SCALE("calibration_ns", "3"));
    assert_int_equal(old_against_new(0).of_bfs, CHANGE_NONE);
    assert_near(old_against_new(0).ratio, 1, 1e-9);
}

TEST(times_from_another_processor_compiler_or_flags_are_not_judged) {
    const char *const keys[] = {"cpu", "compiler", "flags"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        copy_with(SLOWED("2"));
        expect(0, "sed -i 's/\"%s\": \"/&other /' new/environment.json", keys[i]);
        printed output = expect(0, "mazebench compare old new --allow-missing");
        assert_int_equal(old_against_new(0.1).of_bfs, CHANGE_NOT_JUDGED);
        assert_contains(output.err, "machine or build differs");
        assert_contains(expect(2, "mazebench compare old new").err, "cannot be compared");
    }
    copy_with(SLOWED("2"));
    expect(0, "sed -i -E 's/\"(commit|kernel)\": \"/&other /' new/environment.json");
    expect(1, "mazebench compare old new");
    assert_contains(expect(0, "mazebench compare old new --threshold 200").err, "kernel was");
    assert_contains(expect(1, "mazebench compare old new --threshold 200 --strict").out,
                    "kernel was");
}

TEST(a_gate_never_passes_on_nothing) {
    copy_with("");
    expect(0, "sed 's/,ok,/,timeout,/' old/runs.csv >new/runs.csv");
    printed output = expect(2, "mazebench compare old new");
    assert_int_equal(old_against_new(0.1).finished, 0);
    assert_contains(output.err, "nothing was compared");
    expect(2, "mazebench compare old new --allow-missing");
    expect(0, "sed 's/,ok,/,crashed,/' old/runs.csv >new/runs.csv");
    expect(1, "mazebench compare old new");
    expect_refusal("mazebench compare old old --metric instructions", "bench --instructions");
    expect_refusal("mazebench compare old old --metric steps", "choose from time, instructions");
}

TEST(what_is_lost_fails_and_only_absence_can_be_allowed) {
    const char *const cases[][2] = {
        {"$at[\"status\"] = \"timeout\"", "was ok, is timeout"},
        {"$at[\"status\"] = \"step_limit\"", "was ok, is step_limit"},
        {"$at[\"solver\"] = \"mine\"", "bfs on prim, size 16, seed 1: missing"},
        {"$at[\"seed\"] += 100", "missing from the new run"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        copy_with(cases[i][0]);
        assert_contains(expect(1, "mazebench compare old new").out, cases[i][1]);
        bool is_absent = strstr(cases[i][1], "missing");
        expect(is_absent ? 0 : 1, "mazebench compare old new --allow-missing");
    }
    copy_with("");
    expect(0, "sed -i s/bfs/mine/ new/*");
    assert_contains(expect(1, "mazebench compare old new").out, "solver bfs is missing");
    expect(0, "mazebench compare old new --allow-missing --strict");
    expect(0, "mazebench compare old old --strict");
}

TEST(a_solver_that_remembers_has_answers_to_compare_but_no_times) {
    copy_with("$at[\"time_ns\"] = \"\"; $at[\"repeats\"] = 0");
    printed output = expect(0, "mazebench compare old new --allow-missing");
    assert_contains(output.out, "identical on the 36 rows");
    assert_int_equal(old_against_new(0.1).changes, 1);
    assert_contains(output.err, "remembers");
    expect(2, "mazebench compare old new");
}

TEST(changed_answers_and_new_failures_fail) {
    const char *const actions[] = {"$at[\"length\"]++", "$at[\"steps\"]++", "$at[\"max_depth\"]++",
                                   "$at[\"status\"] = \"crashed\"",
                                   "$at[\"status\"] = \"stack_overflow\""};
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        copy_with(actions[i]);
        assert_contains(expect(1, "mazebench compare old new").out, "bfs on prim");
    }
}

TEST(a_spreadsheets_copy_is_read_or_refused_with_the_cause) {
    copy_with("");
    expect(0, "(printf '\\357\\273\\277'; sed 's/[^,]*/\"&\"/g; s/$/\\r/' old/runs.csv) "
              ">new/runs.csv && mazebench compare old new");
    const char *const edits[][2] = {{"tr , ';'", "runs.csv:1: "},
                                    {"head -n 9", "cut short"},
                                    {"head -c 900", "cut short"},
                                    {"sed '2s/,ok,[0-9]*/,ok,1.2E+11/'", "'1.2E+11' "},
                                    {"sed '2s/,16,/,,/'", "rows '' is empty"},
                                    {"iconv -t UTF-16", "runs.csv:1: "},
                                    {"cut -d, -f2-", "lacks the column 'maze'"}};
    for (size_t i = 0; i < COUNT_OF(edits); i++)
        expect_refusal(
            intern_format("%s <old/runs.csv >new/runs.csv; mazebench compare old new", edits[i][0]),
            edits[i][1]);
}

TEST(a_recorded_run_is_repeated_and_confirmed) {
    copy_with("$at[\"steps\"]++");
    assert_contains(expect(0, "mazebench bench --from old --out again").out,
                    "identical on the 36 rows");
    expect(0, "test -s again/charts/reproduce.png");
    assert_contains(expect(1, "mazebench bench --from new --no-charts").out, "changed answer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(an_unchanged_run_raises_no_alarm),
        SHELL_TEST(a_slow_down_past_the_threshold_fails),
        SHELL_TEST(one_slow_size_or_one_slow_maze_fails_and_is_named),
        SHELL_TEST(a_slower_machine_is_not_a_slower_solver),
        SHELL_TEST(times_from_another_processor_compiler_or_flags_are_not_judged),
        SHELL_TEST(a_gate_never_passes_on_nothing),
        SHELL_TEST(what_is_lost_fails_and_only_absence_can_be_allowed),
        SHELL_TEST(a_solver_that_remembers_has_answers_to_compare_but_no_times),
        SHELL_TEST(changed_answers_and_new_failures_fail),
        SHELL_TEST(a_spreadsheets_copy_is_read_or_refused_with_the_cause),
        SHELL_TEST(a_recorded_run_is_repeated_and_confirmed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
