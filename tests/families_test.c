/* The promise that a family, a size and a seed name one maze for good. */
#include "tests/support.h"

#include <inttypes.h>

/* FNV-1a over the text of some mazes: small and large, odd and even, and a seed past 32 bits. */
static uint64_t checksum(const char *family) {
    const struct {
        uint32_t rows, cols;
        uint64_t seed;
    } mazes[] = {{3, 3, 0}, {4, 9, 1}, {21, 41, 2}, {130, 64, UINT64_MAX}, {701, 902, 1}};
    uint64_t hash = UINT64_C(14695981039346656037);
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        mb_maze maze = generated(family, mazes[i].rows, mazes[i].cols, mazes[i].seed);
        for (const char *c = text_of(&maze); *c; c++)
            hash = (hash ^ (uint8_t)*c) * UINT64_C(1099511628211);
        mb_maze_free(&maze);
    }
    return hash;
}

/* A line of that file may be added, and never changed. */
TEST(every_family_gives_the_mazes_it_always_gave) {
    size_t size;
    char *pinned = contents_of(FIXTURES "/checksums.txt", &size), *rest = pinned;
    for (size_t g = 0; mb_generator_at(g); g++)
        assert_contains(pinned, intern_format(" %s\n", mb_generator_at(g)->name));
    for (const char *line; (line = strsep(&rest, "\n")) && *line;) {
        const char *family = strchr(line, ' ') + 1;
        assert_string_equal(intern_format("%016" PRIx64 " %s", checksum(family), family), line);
    }
    free(pinned);
}

TEST(seeded_says_whether_the_seed_matters) {
    for (size_t g = 0; mb_generator_at(g); g++) {
        const char *name = mb_generator_at(g)->name;
        mb_maze one = generated(name, 21, 21, 1),
                other = generated(name, 21, 21, 1 + (UINT64_C(1) << 63));
        assert_int_equal(text_of(&one) != text_of(&other), mb_generator_at(g)->seeded);
        mb_maze_free(&one);
        mb_maze_free(&other);
    }
}

/* A quarter turn clockwise, or else a mirror, of a maze as text. */
static const char *moved(const char *text, bool by_quarter_turn) {
    size_t cols = strcspn(text, "\n"), rows = strlen(text) / (cols + 1);
    char *image = alloc_zeroed(2 * strlen(text) + 1, 1), *next = image;
    for (size_t row = 0; row < (by_quarter_turn ? cols : rows); row++) {
        for (size_t col = 0; col < (by_quarter_turn ? rows : cols); col++)
            *next++ = by_quarter_turn ? text[(rows - 1 - col) * (cols + 1) + row]
                                      : text[row * (cols + 1) + cols - 1 - col];
        *next++ = '\n';
    }
    const char *kept = intern(image);
    free(image);
    return kept;
}

/* Which of the 8 images of the plain maze the turned one is, as a bit. */
static unsigned orientation_of(const char *family, uint32_t rows, uint32_t cols, uint64_t seed) {
    mb_maze turned = generated(intern_format("%s:turned=1", family), rows, cols, seed);
    assert_true(turned.rows == rows && turned.cols == cols && turned.goal_count == 1);
    assert_int_equal(turned.tiles[turned.goals[0]], MB_GOAL);
    unsigned found = 0;
    for (unsigned image = 0; image < 8; image++) {
        mb_maze plain =
            image % 2 ? generated(family, cols, rows, seed) : generated(family, rows, cols, seed);
        const char *text = image < 4 ? text_of(&plain) : moved(text_of(&plain), false);
        for (unsigned quarter = 0; quarter < image % 4; quarter++)
            text = moved(text, true);
        found |= (strcmp(text, text_of(&turned)) == 0) << image;
        mb_maze_free(&plain);
    }
    mb_maze_free(&turned);
    return found;
}

TEST(any_eight_seeds_in_a_row_turn_a_maze_every_way) {
    const char *const families[] = {"backtracker:loops=0.1", "percolation", "serpentine:loops=0.3"};
    const uint64_t first_seeds[] = {0, 1, 13, UINT64_MAX - 3};
    for (size_t f = 0; f < COUNT_OF(families); f++)
        for (uint32_t i = 0; i < COUNT_OF(first_seeds); i++) {
            unsigned seen = 0;
            for (uint64_t step = 0; step < 8; step++)
                seen ^= orientation_of(families[f], 9 + 43 * i, 70 - i, first_seeds[i] + step);
            assert_int_equal(seen, 0xFF);
        }
}

TEST(families_are_spelt_canonically) {
    const char *const pairs[][2] = {
        {"kruskal:loops=.10:braid=0.5", "kruskal:braid=0.5:loops=0.1"},
        {"prim:loops=0", "prim"},
        {"prim:turned=0", "prim"},
        {"growing-tree:turned=1.0:newest=1:loops=1:braid=1",
         "growing-tree:braid=1:loops=1:newest=1:turned=1"},
        {"serpentine:turned=1:loops=0.5", "serpentine:loops=0.5:turned=1"},
        {"growing-tree:newest=0.5", "growing-tree"},
        {"growing-tree:newest=1.0:loops=1e-3", "growing-tree:loops=0.001:newest=1"},
        {"percolation:open=0", "percolation:open=0"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        mb_family family;
        assert_int_equal(mb_family_parse(pairs[i][0], &family, NULL), MB_OK);
        assert_string_equal(family.name, pairs[i][1]);
    }
}

TEST(bad_families_and_sizes_are_refused) {
    const char *const bad[] = {"",
                               "maze",
                               "prim:",
                               "prim:loops",
                               "prim:loops=",
                               "prim:loops=2",
                               "prim:loops=nan",
                               "prim:loops=-0.1",
                               "prim:loops=0,1",
                               "prim:newest=1",
                               "prim:turned",
                               "prim:turned=2",
                               "prim:turned=0.5",
                               "prim:turned=0.9999999999",
                               "serpentine:turned=1",
                               "serpentine:loops=1:turned=1",
                               "open:loops=0.5:turned=1",
                               "room:turned=1",
                               "prim:loops=0.1:loops=0.2",
                               "percolation:braid=1"};
    mb_maze maze;
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(mb_generate(bad[i], 9, 9, 1, NULL, &maze, NULL), MB_ERROR_INPUT);
    assert_int_equal(mb_generate("prim", 2, 9, 1, NULL, &maze, NULL), MB_ERROR_INPUT);
    assert_int_equal(mb_generate("prim", 32768, 32769, 1, NULL, &maze, NULL), MB_ERROR_INPUT);
    assert_int_equal(mb_generate("prim", 65536, 65536, 1, NULL, &maze, NULL), MB_ERROR_INPUT);
}

TEST(a_family_with_no_parameters_says_so) {
    mb_family family;
    mb_error error;
    assert_int_equal(mb_family_parse("room:loops=0.1", &family, &error), MB_ERROR_INPUT);
    assert_string_equal(error.message, "unknown parameter 'loops=0.1'; this family takes none");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_family_gives_the_mazes_it_always_gave),
        cmocka_unit_test(seeded_says_whether_the_seed_matters),
        cmocka_unit_test(any_eight_seeds_in_a_row_turn_a_maze_every_way),
        cmocka_unit_test(families_are_spelt_canonically),
        cmocka_unit_test(a_family_with_no_parameters_says_so),
        cmocka_unit_test(bad_families_and_sizes_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
