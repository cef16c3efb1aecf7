/* Running the program as a user would: from a shell, in an empty folder.
 *
 * Commands find mazebench on the PATH, and see $PLUGINS, $EXAMPLES and $FIXTURES. */
#ifndef TESTS_SHELL_H
#define TESTS_SHELL_H

#include "tests/support.h"

#define SHELL_TEST(name) cmocka_unit_test_setup_teardown(name, enter_empty_folder, remove_folder)

typedef struct {
    const char *out, *err; /* interned */
} printed;

int enter_empty_folder(void **state);
int remove_folder(void **state);

/* Runs a command, and fails the test unless it exits with `code`. */
printed expect(int code, const char *format, ...) PRINTF_LIKE(2);

/* The command exits 2, with no data and with one line that holds `part`. */
void expect_refusal(const char *command, const char *part);

#endif
