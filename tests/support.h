/* What the tests share: cmocka, and mazes written as text. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "bench/support/support.h"

#include <mazebench/generate.h>
#include <mazebench/io.h>
#include <mazebench/solve.h>
#include <stdlib.h>
#include <string.h>

#define FIXTURES SOURCE_FOLDER "/tests/fixtures"
#define TEST(name) static void name(void **state)

/* These end a test as skipped, and print why. A test may skip for what the machine lacks, and must
 * find that out without the code that it tests. CI allows only those in tests/allowed_skips/. */
void skip_because(const char *reason);
void skip_under_sanitizers(void);
void need_valgrind(void);

/* Any of the options may be NULL. */
mb_maze maze_from(const char *text, const char *wall, const char *start, const char *goal);
mb_maze generated(const char *family, uint32_t rows, uint32_t cols, uint64_t seed);

/* The maze in the text format. Interned. */
const char *text_of(const mb_maze *maze);

/* A whole file, with a terminator after its `size` bytes. The caller frees it. */
char *contents_of(const char *path, size_t *size);

void assert_near(double value, double expected, double tolerance);

void assert_between(double value, double least, double most);
void assert_contains(const char *text, const char *part);

#endif
