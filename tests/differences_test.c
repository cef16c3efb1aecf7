/* These tests cover how a machine is identified, using made-up machines, and the differences
 * between two runs that only cause a warning. */
#include "bench/gate/gate.h"
#include "tests/runs.h"

#define EPYC(family, model)                                                                        \
    "vendor_id\t: AuthenticAMD\ncpu family\t: " family "\nmodel\t\t: " model                       \
    "\nmodel name\t: AMD EPYC\nstepping\t: 1\n"
#define ARM(part)                                                                                  \
    "BogoMIPS\t: 50.00\nCPU implementer\t: 0x41\nCPU architecture: 8\nCPU variant\t: 0x3\nCPU "    \
    "part\t: " part "\nCPU revision\t: 1\n"
#define SMALL "mazebench bench --solver stack --rounds 1 --no-charts "

static run_record machine(const char *architecture, const char *cpuinfo) {
    run_record record = {
        .environment.facts = {.architecture = architecture, .cores = NAN, .solver_source = "same"}};
    expect(0, "printf 'processor\t: 0\n%s' >cpuinfo", cpuinfo);
    describe_processor("cpuinfo", &record.environment.facts);
    return record;
}

static size_t count_warnings(const run_record *before, const run_record *after,
                             const char *figure) {
    strings warnings = lesser_differences(before, after, metric_find(figure));
    size_t count = warnings.count;
    return count;
}

TEST(processors_of_one_name_or_of_none_are_told_apart) {
    run_record genoa = machine("x86_64", EPYC("25", "17"));
    run_record turin = machine("x86_64", EPYC("26", "2"));
    assert_string_equal(genoa.environment.facts.cpu, "AMD EPYC");
    assert_string_equal(genoa.environment.facts.cpu_id,
                        "vendor_id AuthenticAMD, cpu family 25, model 17, stepping 1");
    assert_contains(difference_for_times(&genoa, &turin, "stack"), "cpu_id was");
    assert_null(difference_for_times(&genoa, &genoa, "stack"));
    run_record n1 = machine("aarch64", ARM("0xd0c"));
    run_record v1 = machine("aarch64", ARM("0xd40"));
    assert_string_equal(n1.environment.facts.cpu,
                        "CPU implementer 0x41, CPU part 0xd0c, CPU variant 0x3, CPU revision 1");
    assert_contains(difference_for_times(&n1, &v1, "stack"), "0xd40");
    assert_null(difference_in_code(&n1, &v1, "stack"));
    assert_contains(difference_in_code(&genoa, &n1, "stack"),
                    "architecture was 'x86_64', is 'aarch64'");
}

TEST(what_a_run_lacks_or_does_not_know_is_no_difference) {
    run_record known = machine("aarch64", ARM("0xd0c"));
    run_record unknown = machine("", "");
    assert_string_equal(unknown.environment.facts.cpu, "unknown");
    cache large = {.level = 2, .bytes = 1 << 20};
    known.environment.caches = (cache_list){.items = &large, .count = 1};
    assert_null(difference_for_times(&known, &unknown, "stack"));
    assert_null(difference_for_times(&unknown, &known, "stack"));
    cache small = {.level = 2, .bytes = 1 << 19};
    unknown.environment.caches = (cache_list){.items = &small, .count = 1};
    assert_contains(difference_for_times(&known, &unknown, "stack"), "'L2 1M', is 'L2 512K'");
}

TEST(a_released_run_has_its_architecture_from_its_kernel) {
    run_record *released = load_record(SOURCE_FOLDER "/tests/release/78d8c79/runs/stress", NULL);
    run_record arm = machine("aarch64", ARM("0xd0c"));
    assert_contains(difference_in_code(released, &arm, "recursive"), "was 'x86_64'");
}

TEST(counts_from_another_processor_are_judged_with_a_warning) {
    run_record genoa = machine("x86_64", EPYC("25", "17"));
    run_record turin = machine("x86_64", EPYC("26", "2"));
    genoa.environment.callgrind.l1_cache = turin.environment.callgrind.l1_cache = "32768,8,64";
    assert_null(difference_for_counts(&genoa, &turin, "stack"));
    assert_int_equal(count_warnings(&genoa, &turin, "instructions"), 1);
    assert_int_equal(count_warnings(&genoa, &genoa, "instructions"), 0);
}

TEST(another_order_or_a_changed_file_warns_and_fails_a_strict_gate) {
    const char *compare = "mazebench compare old %s --threshold 1000000";
    expect(0, "printf '#####\\n#S.G#\\n#####\\n' >maze.txt && " SMALL "--file maze.txt --out old");
    expect(0, "sed -i 's/$/\\r/' maze.txt && " SMALL "--file maze.txt --out resaved");
    assert_string_equal(expect(0, compare, "resaved").err, "");
    expect(0, SMALL "--file maze.txt --order LDRU --out turned");
    assert_string_equal(expect(0, compare, "turned").err,
                        "mazebench: warning: --order was not given, and is LDRU\n");
    expect(1, compare, "turned --strict");
    expect(
        0,
        "mazebench stress --file maze.txt --solver recursive --stack 64K --no-charts --out stress");
    expect(0, "sed -i '1s/#/./' maze.txt");
    const char *changed = "mazebench: warning: the maze in maze.txt has changed\n";
    assert_contains(expect(0, "mazebench bench --from old --no-charts --out edited").err, changed);
    assert_string_equal(expect(0, compare, "edited").err, changed);
    assert_contains(expect(0, "mazebench stress --from stress --no-charts").err, changed);
    expect(1, "mazebench bench --from old --no-charts --strict");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(processors_of_one_name_or_of_none_are_told_apart),
        SHELL_TEST(what_a_run_lacks_or_does_not_know_is_no_difference),
        SHELL_TEST(a_released_run_has_its_architecture_from_its_kernel),
        SHELL_TEST(counts_from_another_processor_are_judged_with_a_warning),
        SHELL_TEST(another_order_or_a_changed_file_warns_and_fails_a_strict_gate)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
