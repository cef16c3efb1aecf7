/* The promises made to users of the release: its run folders, plug-ins and library programs go on
 * working. tests/release/ holds what it wrote, and its headers. */
#include "tests/shell.h"

#define RELEASE "\"" SOURCE_FOLDER "/tests/release\""
#define BUILT "\"" BUILD_FOLDER "/tests/release\""

static void copy_runs(void) {
    expect(0, "cp -r " RELEASE "/runs/* .");
}

TEST(each_kind_of_run_is_reported) {
    const char *const cases[][3] = {{"sweep", "time", "stack#2"},
                                    {"repeated", "reproduce", "kruskal"},
                                    {"stress", "overflow", "21,842"},
                                    {"generators", "generator_time", "prim"}};
    copy_runs();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *folder = cases[i][0];
        assert_contains(expect(0, "mazebench report %s", folder).out, cases[i][2]);
        expect(0, "test -s %s/charts/%s.png && test -s %s/report.html", folder, cases[i][1],
               folder);
    }
}

TEST(its_sweeps_are_compared_and_repeated) {
    copy_runs();
    assert_contains(expect(0, "mazebench compare sweep sweep").out, "identical on the 152 rows");
    assert_contains(expect(0, "mazebench bench --from repeated --no-charts --out again").out,
                    "identical on the 24 rows");
    /* Frames differ between builds, so the rows that finish on the recorded stack would too. */
    assert_contains(expect(0, "mazebench bench --from sweep --stack 64M --no-charts").out,
                    "identical on the 152 rows");
    expect(0, "mazebench compare repeated again --threshold 1000000");
}

TEST(a_plugin_missing_from_its_repeated_name_is_pointed_out) {
    copy_runs();
    expect(0, "sed -i 's/--solver=[a-z]*/--solver=minimal/; s/--from first/--plugin a.so "
              "--plugin b.so/' repeated/environment.json");
    const char *repeat = "mazebench bench --from repeated --no-charts %s %s 2>&1 || true";
    const char *plugin = "--plugin \"$EXAMPLES/minimal.so\"";
    assert_contains(expect(0, repeat, plugin, "").out, "had 2 plug-ins, and this one has 1");
    assert_null(strstr(expect(0, repeat, plugin, plugin).out, "had 2 plug-ins"));
}

static void assert_columns_kept(const char *folder, const char *command) {
    expect(0, "mazebench %s --no-charts --out new-%s", command, folder);
    expect(0,
           "for file in %s/*.csv; do old=$(head -n 1 $file); case $(head -n 1 new-$file), in "
           "\"$old\",*) ;; *) echo $file; exit 1 ;; esac; done",
           folder);
}

TEST(new_columns_come_after_the_released_ones) {
    copy_runs();
    assert_columns_kept("repeated", "bench --from repeated");
    assert_columns_kept("stress", "stress --stack 64K --sizes 9 --mazes 1 --solver recursive");
    assert_columns_kept("generators", "bench-generators --maze prim --sizes 9 --mazes 1");
}

TEST(its_plugins_run) {
    printed output =
        expect(0, "echo '#S...G' | mazebench solve - --json --plugin " BUILT "/released.so");
    assert_contains(output.out, "\"moves\": \"RRRR\", \"steps\": 5, \"max_depth\": 2");
}

TEST(its_library_programs_run) {
    expect(0, BUILT "/released_program | diff " RELEASE "/program.txt -");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(each_kind_of_run_is_reported),
        SHELL_TEST(its_sweeps_are_compared_and_repeated),
        SHELL_TEST(a_plugin_missing_from_its_repeated_name_is_pointed_out),
        SHELL_TEST(new_columns_come_after_the_released_ones),
        SHELL_TEST(its_plugins_run),
        SHELL_TEST(its_library_programs_run)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
