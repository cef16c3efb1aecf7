/* Tests that the result folders and ready-built plug-ins of each release go on working.
 * tests/release/ holds folders that each release wrote, and the first plug-in header. */
#include "tests/runs.h"

#define RELEASES "\"" SOURCE_FOLDER "/tests/release\""
#define BUILT "\"" BUILD_FOLDER "/tests/release\""

typedef struct {
    const char *folder;
    const char *chart;
    const char *figure; /* a figure in the folder that its report must show */
} released_run;

static void copy_runs(const char *release) {
    expect(0, "cp -r " RELEASES "/%s/runs/* .", release);
}

static void assert_reported(const released_run *runs, size_t count) {
    for (const released_run *run = runs; run < runs + count; run++) {
        assert_contains(expect(0, "mazebench report %s", run->folder).out, run->figure);
        expect(0, "cd %s && test -s charts/%s.png && test -s report.html", run->folder, run->chart);
    }
}

/* Every table of the old folder is in the new one, and starts with the same columns. */
static void assert_columns_kept(const char *old, const char *new) {
    expect(0,
           "cd %s && for file in *.csv; do case $(head -n 1 ../%s/$file), in "
           "\"$(head -n 1 $file)\",*) ;; *) echo $file; exit 1 ;; esac; done",
           old, new);
}

TEST(each_kind_of_run_of_78d8c79_is_reported) {
    const released_run runs[] = {{"sweep", "time", "stack#2"},
                                 {"repeated", "reproduce", "kruskal"},
                                 {"stress", "overflow", "21,842"},
                                 {"generators", "generator_time", "prim"}};
    copy_runs("78d8c79");
    assert_reported(runs, COUNT_OF(runs));
}

TEST(the_sweeps_of_78d8c79_are_compared_and_repeated) {
    copy_runs("78d8c79");
    assert_contains(expect(0, "mazebench compare sweep sweep").out, "identical on the 152 rows");
    assert_contains(expect(0, "mazebench bench --from repeated --no-charts --out again").out,
                    "identical on the 24 rows");
    /* Frames differ between builds, so the rows that finish on the recorded stack would too. */
    assert_contains(expect(0, "mazebench bench --from sweep --stack 64M --no-charts").out,
                    "identical on the 152 rows");
    expect(0, "mazebench compare repeated again --threshold 1000000 --allow-missing");
}

TEST(a_plugin_missing_from_its_repeated_name_is_pointed_out) {
    copy_runs("78d8c79");
    expect(0, "sed -i 's/--solver=[a-z]*/--solver=minimal/; s/--from first/--plugin a.so "
              "--plugin b.so/' repeated/environment.json");
    const char *repeat = "mazebench bench --from repeated --no-charts %s %s 2>&1 | sed '/^\\[/,$d'";
    const char *plugin = "--plugin \"$EXAMPLES/minimal.so\"";
    /* The command keeps only what is printed before the first line of progress. */
    assert_contains(expect(0, repeat, plugin, "").out, "had 2 plug-ins, and this one has 1");
    assert_string_equal(expect(0, repeat, plugin, plugin).out, "");
}

TEST(new_columns_come_after_those_of_78d8c79) {
    const char *const runs[][2] = {
        {"repeated", "bench --from repeated"},
        {"stress", "stress --stack 64K --sizes 9 --mazes 1 --solver recursive"},
        {"generators", "bench-generators --maze prim --sizes 9 --mazes 1"}};
    copy_runs("78d8c79");
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        expect(0, "rm -rf new && mazebench %s --no-charts --out new", runs[i][1]);
        assert_columns_kept(runs[i][0], "new");
    }
}

TEST(each_kind_of_run_of_dc1a727_is_reported_and_left_as_it_was) {
    const released_run runs[] = {
        {"sweep", "instructions", "4.52 us"}, {"repeated", "reproduce", "2,624"},
        {"race", "headline", "1.972"},        {"stress", "overflow", "1,362"},
        {"program", "overflow", "1,873"},     {"generators", "generator_time", "95.7 us"}};
    copy_runs("dc1a727");
    assert_reported(runs, COUNT_OF(runs));
    expect(0, "diff -r -x charts -x report.html -x summary.md -x '.*' . " RELEASES "/dc1a727/runs");
}

TEST(the_sweeps_of_dc1a727_are_compared) {
    copy_runs("dc1a727");
    assert_contains(expect(0, "mazebench compare sweep sweep --strict").out, "36 rows");
    expect(0, "mazebench compare sweep sweep --metric instructions --threshold 0");
    expect(0, "mazebench compare race race");
    expect(0, "cp -r sweep longer && sed -i '2s/,ok,/,ok,1/' longer/runs.csv");
    expect(1, "mazebench compare sweep longer");
}

/* Times and frames differ between machines, so a repeat may exit 1. This claim may not differ. */
static void assert_repeated(const char *command, const char *folder, const char *claim) {
    expect(0, "rm -rf new; mazebench %s --from %s --no-charts --out new; test $? -le 1", command,
           folder);
    assert_contains(expect(0, "cat new/claims.csv").out, claim);
    assert_columns_kept(folder, "new");
}

TEST(the_runs_of_dc1a727_are_repeated_with_new_columns_last) {
    copy_runs("dc1a727");
    /* That run counted instructions, and Valgrind cannot run under the sanitizers. */
    assert_repeated("bench --allow-missing --plugin " RELEASES "/dc1a727/plugin.c", "sweep",
                    ",length,identical,2136,2136,");
    assert_contains(
        expect(0, "mazebench compare sweep new --threshold 1000000 --allow-missing").out,
        "36 rows");
    assert_repeated("bench", "repeated", ",steps,identical,2624,2624,");
    assert_repeated("bench --fail-if-slower 100000", "race", ",steps,identical,2328,2328,");
    assert_repeated("stress", "stress", ",max_depth_max,identical,4752,4752,");
    assert_repeated("stress --program " BUILT "/recursive", "program",
                    ",overflowed,identical,1,1,");
    expect(0, "mazebench bench-generators --maze prim --sizes 9 --no-charts --out made");
    assert_columns_kept("generators", "made");
}

TEST(two_records_can_be_held_at_once) {
    copy_runs("dc1a727");
    const run_record *sweep = load_record("sweep", NULL);
    assert_int_equal(load_record("stress", NULL)->kind, RUN_STRESS);
    const fit_row *fit = find_fit(sweep->sweep.fits, "backtracker", "stack", "steps");
    assert_non_null(fit);
    assert_between(fit->exponent, 0.84, 0.841);
}

/* Saves each loaded table again, and checks that every line starts with all that it had before. */
static void assert_saved_as_it_was_loaded(const char *folder) {
    expect(0, "rm -rf saved && mkdir saved");
    const run_record *record = load_record(folder, NULL);
    FOR_EACH (loaded, &record->tables) {
        if (!loaded->present)
            continue;
        table copy = {.format = loaded->format, .rows = loaded->rows, .count = loaded->count};
        table_save(&copy, "saved");
        expect(0,
               "file=%s; sort %s/$file > old; columns=$(head -n 1 %s/$file | tr , '\\n' | wc -l); "
               "cut -d , -f 1-$columns saved/$file | sort | diff old -",
               copy.format->file, folder, folder);
    }
}

TEST(the_runs_of_05ba986_open_whole) {
    const released_run runs[] = {{"sweep", "headline", "989 us"}, {"stress", "overflow", "1,362"}};
    copy_runs("05ba986");
    assert_reported(runs, COUNT_OF(runs));
    expect(0, "diff -r -x charts -x report.html -x summary.md -x '.*' . " RELEASES "/05ba986/runs");
    const run_record *sweep = load_record("sweep", NULL);
    assert_int_equal(sweep->sweep.results.count, 4);
    assert_int_equal(solver_in(sweep, "recursive")->kind, SOLVER_BUILT_IN);
    assert_int_equal(solver_in(sweep, "textbook")->kind, SOLVER_PLUGIN);
    assert_int_equal(solver_in(sweep, "recursive-program")->kind, SOLVER_PROGRAM);
    assert_saved_as_it_was_loaded("sweep");
    assert_saved_as_it_was_loaded("stress");
}

TEST(a_ready_built_plugin_of_78d8c79_runs) {
    const char *solve = "echo '#S...G' | mazebench solve - --json --plugin " BUILT "/%s.so";
    assert_contains(expect(0, solve, "plugin_78d8c79").out,
                    "\"moves\": \"RRRR\", \"steps\": 5, \"max_depth\": 2");
}

TEST(the_library_keeps_its_soname) {
    assert_contains(expect(0, "readelf -d \"" BUILD_FOLDER "/libmazebench.so\" | grep SONAME").out,
                    "[libmazebench.so.0]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(each_kind_of_run_of_78d8c79_is_reported),
        SHELL_TEST(the_sweeps_of_78d8c79_are_compared_and_repeated),
        SHELL_TEST(a_plugin_missing_from_its_repeated_name_is_pointed_out),
        SHELL_TEST(new_columns_come_after_those_of_78d8c79),
        SHELL_TEST(each_kind_of_run_of_dc1a727_is_reported_and_left_as_it_was),
        SHELL_TEST(the_sweeps_of_dc1a727_are_compared),
        SHELL_TEST(the_runs_of_dc1a727_are_repeated_with_new_columns_last),
        SHELL_TEST(two_records_can_be_held_at_once),
        SHELL_TEST(the_runs_of_05ba986_open_whole),
        SHELL_TEST(a_ready_built_plugin_of_78d8c79_runs),
        SHELL_TEST(the_library_keeps_its_soname)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
