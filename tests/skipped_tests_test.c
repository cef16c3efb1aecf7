/* CI's list of skipped tests, on a log that CTest could have written. */
#include "tests/shell.h"

#define LIST_SKIPS "MAZEBENCH_BUILD=. \"" SOURCE_FOLDER "/scripts/skipped-tests.sh\" "

TEST(a_skip_is_printed_with_its_reason_and_fails_unless_it_is_listed) {
    expect(
        0,
        "mkdir -p Testing/Temporary && printf '%%s\\n' '[ RUN      ] first' "
        "'[  REASON  ] no tool' '[  SKIPPED ] first' '[ RUN      ] second' '[       OK ] second' "
        "'[ RUN      ] third' '[  SKIPPED ] third' '[  SKIPPED ] 2 test(s), listed below:' "
        "'[  SKIPPED ] first' '[  SKIPPED ] third' >Testing/Temporary/LastTest.log");
    assert_string_equal(expect(0, LIST_SKIPS).out,
                        "Skipped first: no tool\nSkipped third: it gave no reason\n");
    assert_contains(expect(1, "echo first >list && " LIST_SKIPS "list").out, "not in list: third");
    expect(0, "echo third >>list && " LIST_SKIPS "list");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_skip_is_printed_with_its_reason_and_fails_unless_it_is_listed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
