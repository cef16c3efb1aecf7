/* These tests check that a pattern hides no crash, and that a message names a failure's true
 * cause. */
#include "tests/shell.h"

#define SOLVABLE "echo S.G | mazebench solve - --answer length "
#define UNSOLVABLE "echo 'S#G' | mazebench solve - --answer length "
#define TRACEBACK "echo 'Traceback (most recent call last):'; echo '    print(\"no path\" + 1)'"

/* Solves with the script as the program, and returns the messages. */
static const char *run_script(int code, const char *command, const char *script) {
    setenv("SCRIPT", script, 1);
    return expect(code, "printf '%%s\\n' \"$SCRIPT\" >mine.sh; %s --program 'sh mine.sh'", command)
        .err;
}

TEST(a_pattern_excuses_an_exit_code_but_no_crash) {
    const char *match = SOLVABLE "--match 'takes (\\d+)'";
    run_script(0, match, "echo takes 2; echo Error: bye >&2; exit 1");
    assert_contains(run_script(1, match, "echo takes 2; (" TRACEBACK ") >&2; exit 1"), "crashed");
    assert_contains(run_script(1, match, "echo takes 2; " TRACEBACK "; exit 1"), "crashed");
    assert_contains(run_script(1, match, "echo takes 2; " TRACEBACK), "printed a crash report");
    const char *no_path = UNSOLVABLE "--no-path 'no path'";
    assert_null(strstr(run_script(1, no_path, "echo no path >&2; exit 1"), "crashed"));
    assert_contains(run_script(1, no_path, "(" TRACEBACK ") >&2; exit 1"), "crashed");
}

TEST(an_unhandled_error_is_a_crash_even_with_exit_code_0) {
    assert_contains(run_script(1, SOLVABLE, "echo 2; echo 'a.c:1:2: runtime error: shift' >&2"),
                    "it reported an unhandled error: a.c:1:2: runtime error: shift");
    run_script(1, SOLVABLE "--match '\\d'", "echo 2; echo 'Exception in thread \"a\" E' >&2");
    run_script(0, SOLVABLE "--match '\\d'", "echo 2; (" TRACEBACK ") >&2");
}

TEST(no_path_on_standard_error_is_pointed_out) {
    const char *hint = "--no-path would match its standard error";
    assert_contains(run_script(1, UNSOLVABLE "--no-path stuck", "echo stuck >&2"), hint);
    assert_contains(run_script(1, "echo 'S#G' | mazebench solve - --answer yes-no --no-path stuck",
                               "echo stuck >&2"),
                    hint);
    assert_null(strstr(run_script(1, UNSOLVABLE "--no-path lost", "echo stuck >&2"), hint));
    run_script(0, SOLVABLE "--no-path stuck", "echo stuck once >&2; echo 2");
    assert_contains(run_script(1, UNSOLVABLE, "echo stuck >&2; exit 1"), "give --no-path");
    assert_null(strstr(run_script(1, SOLVABLE, "echo stuck >&2; exit 1"), "--no-path"));
    assert_null(strstr(run_script(1, UNSOLVABLE, "(" TRACEBACK ") >&2; exit 1"), "--no-path"));
}

TEST(a_source_file_is_to_be_compiled_or_interpreted) {
    const char *advice = "compile it with `cc -O2 -o ./lab ";
    expect(0, "echo 'int puts(const char *); int main(void) { puts(\"2\"); }' >lab.c; touch a.py");
    assert_contains(expect(1, SOLVABLE "--program lab.c").err, advice);
    assert_contains(expect(1, SOLVABLE "--program ./lab.c").err, advice);
    assert_contains(expect(1, "chmod +x lab.c; " SOLVABLE "--program ./lab.c").err, advice);
    assert_contains(expect(1, SOLVABLE "--program a.py").err, "give --program 'python3 a.py'");
    assert_contains(expect(2, SOLVABLE "--program cat --input-filter a.py").err,
                    "give --input-filter 'python3 a.py'");
    expect(0, "cc -O2 -o ./lab lab.c && " SOLVABLE "--program ./lab");
    assert_contains(expect(1, SOLVABLE "--program lab").err, "write ./lab");
    expect(0, "printf '#!/bin/sh\\necho 1000' >script.sh; chmod +x script.sh");
    assert_null(strstr(expect(1, SOLVABLE "--shortest --program ./script.sh").err, "source code"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_pattern_excuses_an_exit_code_but_no_crash),
        SHELL_TEST(an_unhandled_error_is_a_crash_even_with_exit_code_0),
        SHELL_TEST(no_path_on_standard_error_is_pointed_out),
        SHELL_TEST(a_source_file_is_to_be_compiled_or_interpreted)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
