/* --instructions, on solvers whose costs differ by a known amount. */
#include "bench/measure/callgrind/callgrind.h"
#include "bench/measure/callgrind/worker.h"
#include "bench/support/sanitizer.h"
#include "tests/runs.h"

#define COUNT "mazebench bench --instructions --maze prim --sizes 24,32 --mazes 2 --rounds 1 "
#define EVENTS "events: Ir Dr Dw I1mr D1mr D1mw ILmr DLmr DLmw Bc Bcm Bi Bim\n"

static FILE *dump_of(const char *text) {
    return fmemopen((void *)text, strlen(text), "r");
}

TEST(a_dump_is_read_part_by_part) {
    FILE *dump = dump_of("part: 1\n" EVENTS "fn=(1) solve\n0 9 9\n"
                         "totals: 100 20 10 1 2 3 1 4 5 30 6 8 7\n"
                         "part: 2\n" EVENTS "totals: 50 9\n");
    metrics counts = no_metrics();
    assert_true(read_dump_part(dump, &counts));
    assert_int_equal(counts.instructions, 100);
    assert_int_equal(counts.data_reads, 20);
    assert_int_equal(counts.data_writes, 10);
    assert_int_equal(counts.sim_l1_misses, 5);
    assert_int_equal(counts.sim_ll_misses, 9);
    assert_int_equal(counts.sim_branch_misses, 13);
    assert_true(read_dump_part(dump, &counts));
    assert_int_equal(counts.instructions, 50);
    assert_int_equal(counts.sim_branch_misses, 0);
    assert_false(read_dump_part(dump, &counts));
    fclose(dump);
}

TEST(a_dump_that_is_cut_short_or_has_other_events_is_refused) {
    const char *const texts[] = {EVENTS "totals: 10", "events: Ir Bc\ntotals: 10 2\n", EVENTS};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        FILE *dump = dump_of(texts[i]);
        assert_false(read_dump_part(dump, &(metrics){0}));
        fclose(dump);
    }
}

TEST(known_costs_are_counted_exactly) {
    need_valgrind();
    expect(0, COUNT "--solver stack --out run --plugin $PLUGINS/gated.so --name plain "
                    "--plugin $PLUGINS/gated_nops.so --name nops "
                    "--plugin $PLUGINS/gated_lines.so --name lines");
    run_record *results = load_record("run", NULL);
    const metrics *plain = &row_of(results, "prim", 32, "plain")->metrics;
    const metrics *nops = &row_of(results, "prim", 32, "nops")->metrics;
    const metrics *lines = &row_of(results, "prim", 32, "lines")->metrics;
    assert_int_equal(nops->instructions - plain->instructions, 1024);
    assert_int_equal(nops->data_reads, plain->data_reads);
    assert_int_equal(lines->data_reads - plain->data_reads, 4096);
    assert_int_equal(lines->data_writes, plain->data_writes);
    /* 256 KiB pass through the first cache, with the search's own data, and stay in the last. */
    assert_near(lines->sim_l1_misses - plain->sim_l1_misses, 4096 + 100, 100);
    assert_near(lines->sim_ll_misses, 0, 50);
    /* Nothing but the solve is counted: the harness's work would be many times this. */
    const metrics *stack = &row_of(results, "prim", 32, "stack")->metrics;
    assert_between(stack->instructions / stack->steps, 20, 400);
    expect(0, "grep -q 'counts per step' run/report.html && test -s run/charts/instructions.png");
}

TEST(counts_do_not_depend_on_the_environment_or_on_paths) {
    need_valgrind();
    const char *folder = "a-folder-with-a-far-longer-name-than-the-other-and-a-%p-in-it";
    expect(0, "cp $PLUGINS/gated.so . && mkdir '%s' && cp gated.so '%s'", folder, folder);
    expect(0, COUNT "--no-charts --solver recursive --plugin ./gated.so --out old");
    expect(0,
           "PADDING=$(seq 999) MALLOC_PERTURB_=7 VALGRIND_OPTS=--D1=4096,2,64 TMPDIR='%s' " COUNT
           "--no-charts --solver recursive --plugin '%s/gated.so' --out new",
           folder, folder);
    for (size_t i = 0; metric_at(i); i++) {
        if (metric_at(i)->passes != PASS_CALLGRIND || strstr(metric_at(i)->name, "sim_"))
            continue;
        expect(0, "mazebench compare old new --metric %s --threshold 0 --strict",
               metric_at(i)->name);
        expect(0, "mazebench compare new old --metric %s --threshold 0 --strict",
               metric_at(i)->name);
    }
}

TEST(the_gate_fails_a_rise_in_instructions) {
    need_valgrind();
    expect(0, COUNT "--no-charts --solver stack --plugin $PLUGINS/gated.so --out old");
    expect(0, COUNT "--no-charts --solver stack --plugin $PLUGINS/gated_nops.so --out new");
    const char *gate = "mazebench compare old new --metric instructions --threshold";
    assert_contains(expect(1, "%s 1", gate).out, "more, past the threshold");
    expect(0, "%s 50", gate);
    expect(0, "sed -i 's/\"cpu\": \"/&other /' new/environment.json");
    expect(1, "%s 1", gate);
    expect(0, "sed -i 's/\"libc\": \"/&9/' new/environment.json");
    assert_contains(expect(2, "%s 1", gate).err, "libc was");
    expect(0, "%s 1 --allow-missing", gate);
}

TEST(instructions_must_repeat_only_for_the_same_code) {
    need_valgrind();
    expect(0, COUNT "--no-charts --solver stack --out old");
    expect(0, "mazebench bench --from old --no-charts --out same");
    expect(0, "grep -q 'instructions,identical' same/claims.csv");
    expect(0,
           "awk -F, -v OFS=, 'NR == 1 {for (i = 1; i <= NF; i++) at[$i] = i} "
           "NR == 2 {$at[\"instructions\"]++} 1' old/runs.csv >edited && mv edited old/runs.csv");
    assert_contains(expect(1, "mazebench bench --from old --no-charts").out, "differs: 1");
    expect(0, "sed -i 's/\"solver_source\": \"/&0/' old/environment.json");
    assert_contains(expect(0, "mazebench bench --from old --no-charts").out, "another build: 1");
    expect(2, "mazebench bench --from old --no-charts --strict");
    const char *repeat = "m=$(command -v mazebench); PATH=/none $m bench --from old --no-charts";
    expect_refusal(repeat, "--allow-missing");
    printed without = expect(0, "%s --allow-missing", repeat);
    assert_contains(without.err, "no instructions are counted");
    assert_contains(without.out, "not measured: 1");
}

TEST(a_rise_that_comes_with_other_flags_or_code_does_not_pass) {
    need_valgrind();
    expect(0, "cp " SOURCE_FOLDER "/tests/plugins/gated.c .");
    expect(0, COUNT "--no-charts --solver gated --plugin gated.c --out old");
    const char *repeat = "mazebench bench --from old --no-charts --plugin gated.c";
    assert_contains(expect(2, "%s --cflags -DNOPS=50000 --out new", repeat).err,
                    "--cflags was '', is '-DNOPS=50000'");
    expect(2, "mazebench compare old new --metric instructions");
    expect(0, "mazebench compare old new --metric instructions --allow-missing");
    expect(0, "sed -i 's/define NOPS 0/define NOPS 50000/' gated.c");
    assert_contains(expect(2, "%s", repeat).err, "the code of gated has changed");
    expect(0, "%s --allow-missing", repeat);
}

TEST(a_solver_with_threads_is_left_uncounted_with_the_reason) {
    need_valgrind();
    printed output = expect(2, COUNT "--no-charts --solver stack --out run --table "
                                     "--plugin $PLUGINS/starts_threads.so --name threads");
    assert_contains(output.err, "threads lacks Callgrind's counts, because it starts threads");
    assert_contains(expect(2, "mazebench compare run run --metric instructions").err,
                    "threads has rows with no instructions");
    const char *repeat =
        "mazebench bench --from run --no-charts --plugin $PLUGINS/starts_threads.so";
    expect(0, "%s", repeat);
    assert_contains(expect(2, "%s --instructions", repeat).err, "threads were not counted");
    expect(0, "%s --instructions --allow-missing", repeat);
}

TEST(a_missing_valgrind_is_told_before_anything_is_measured) {
    expect_refusal("m=$(command -v mazebench); PATH=/none $m bench --instructions --out run",
                   "Valgrind");
    expect(1, "test -e run");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dump_is_read_part_by_part),
        cmocka_unit_test(a_dump_that_is_cut_short_or_has_other_events_is_refused),
        SHELL_TEST(known_costs_are_counted_exactly),
        SHELL_TEST(counts_do_not_depend_on_the_environment_or_on_paths),
        SHELL_TEST(the_gate_fails_a_rise_in_instructions),
        SHELL_TEST(instructions_must_repeat_only_for_the_same_code),
        SHELL_TEST(a_rise_that_comes_with_other_flags_or_code_does_not_pass),
        SHELL_TEST(a_solver_with_threads_is_left_uncounted_with_the_reason),
        SHELL_TEST(a_missing_valgrind_is_told_before_anything_is_measured)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
