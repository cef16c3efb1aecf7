#include "tests/support.h"

#include "bench/measure/worker/host.h"
#include "bench/support/sanitizer.h"

#include <math.h>

/* Workers come from the program, which a test is not. */
__attribute__((constructor)) static void find_program(void) {
    set_host_program(BUILD_FOLDER "/mazebench");
}

/* ONLY='*overflow*' build/tests/NAME_test runs just the tests that match. */
__attribute__((constructor)) static void choose_tests(void) {
    if (getenv("ONLY"))
        cmocka_set_test_filter(getenv("ONLY"));
}

void skip_because(const char *reason) {
    print_message("[  REASON  ] %s\n", reason);
    skip();
}

void skip_under_sanitizers(void) {
    if (SANITIZED)
        skip_because("the sanitizers change the allocator, the frames and the address space");
}

void need_valgrind(void) {
    skip_under_sanitizers();
#if !__has_include(<valgrind/callgrind.h>)
    skip_because("Valgrind's headers are not installed");
#endif
    if (system("command -v valgrind >/dev/null") != 0)
        skip_because("Valgrind is not installed");
}

mb_maze maze_from(const char *text, const char *wall, const char *start, const char *goal) {
    mb_maze maze;
    mb_error error;
    if (mb_maze_parse(text, strlen(text), &(mb_read_options){wall, start, goal}, &maze, NULL,
                      &error) != MB_OK)
        fail_msg("%s, in:\n%s", error.message, text);
    return maze;
}

mb_maze generated(const char *family, uint32_t rows, uint32_t cols, uint64_t seed) {
    mb_maze maze;
    mb_error error;
    if (mb_generate(family, rows, cols, seed, NULL, &maze, &error) != MB_OK)
        fail_msg("%s", error.message);
    return maze;
}

const char *text_of(const mb_maze *maze) {
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    assert_int_equal(mb_maze_write(stream, maze, MB_FORMAT_TEXT, NULL), MB_OK);
    fclose(stream);
    const char *kept = intern(text);
    free(text);
    return kept;
}

char *contents_of(const char *path, size_t *size) {
    FILE *stream = fopen(path, "r");
    if (!stream)
        fail_msg("cannot open %s", path);
    fseek(stream, 0, SEEK_END);
    *size = (size_t)ftell(stream);
    rewind(stream);
    char *bytes = alloc_zeroed(*size + 1, 1);
    assert_int_equal(fread(bytes, 1, *size, stream), *size);
    fclose(stream);
    return bytes;
}

void assert_near(double value, double expected, double tolerance) {
    if (!(fabs(value - expected) <= tolerance))
        fail_msg("%g is not within %g of %g", value, tolerance, expected);
}

void assert_between(double value, double least, double most) {
    if (!(value >= least && value <= most))
        fail_msg("%g is not from %g to %g", value, least, most);
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("'%s' is not in:\n%s", part, text);
}
