/* Finding a program's recursion limit: the folded corridors, and the search for a limit that
 * moves. */
#include "bench/measure/limit/limit_search.h"
#include "bench/measure/limit/shapes.h"
#include "bench/measure/program/input.h"
#include "src/pcg32.h"
#include "tests/support.h"

static size_t open_tiles(const mb_maze *maze) {
    size_t count = 0;
    for (size_t tile = 0; tile < mb_grid_size(maze); tile++)
        count += maze->tiles[tile] != MB_WALL;
    return count;
}

TEST(a_folded_corridor_has_the_length_asked_for) {
    for (uint64_t tiles = SHORTEST_FOLDED; tiles < 600; tiles++)
        for (size_t shape = 0; shape < FOLDED_COUNT; shape++) {
            int64_t shortest;
            known_maze folded = make_corridor(&folded_corridors[shape], tiles, true);
            mb_shortest_length(&folded.maze, &shortest, NULL);
            assert_int_equal(shortest, tiles - 1);
            assert_int_equal(folded.shortest, shortest);
            assert_int_equal(open_tiles(&folded.maze), tiles);
            assert_true(tiles <= longest_folded(folded.maze.rows) &&
                        tiles > longest_folded(folded.maze.rows - 1));
            mb_maze_free(&folded.maze);

            folded = make_corridor(&folded_corridors[shape], tiles, false);
            mb_shortest_length(&folded.maze, &shortest, NULL);
            assert_int_equal(shortest, MB_UNREACHABLE);
            assert_int_equal(folded.shortest, shortest);
            assert_int_equal(open_tiles(&folded.maze), tiles + 1);
            assert_int_equal(folded.maze.goals[0], usual_goal(&folded.maze));
            mb_maze_free(&folded.maze);
        }
}

/* Each run draws its limit from `low` to `high`. */
typedef struct {
    uint64_t low, high, slow_from, fails_from;
    pcg32 rng;
} runtime;

static test_outcome try_on(void *context, uint64_t depth) {
    runtime *self = context;
    if (self->fails_from && depth >= self->fails_from)
        return TEST_FAILS;
    if (depth > self->low + pcg32_below(&self->rng, (uint32_t)(self->high - self->low + 1)))
        return TEST_OVERFLOWS;
    return self->slow_from && depth >= self->slow_from ? TEST_FINISHES_SLOWLY : TEST_FINISHES;
}

static size_range range_of(runtime fake, uint64_t seed) {
    fake.rng = pcg32_seeded(seed, 0);
    return find_largest_size(
        &(size_test){.try_size = try_on, .context = &fake, .least = 2, .most = 3000000});
}

TEST(a_steady_limit_is_found_exactly) {
    const uint64_t limits[] = {2, 3, 511, 512, 513, 998, 131021, 2999999};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        size_range found = range_of((runtime){limits[i], limits[i]}, 1);
        assert_true(found.overflowed && !found.failed);
        assert_int_equal(found.low, limits[i]);
        assert_int_equal(found.high, limits[i]);
    }
    size_range hopeless = range_of((runtime){0, 0}, 1);
    assert_true(hopeless.overflowed && hopeless.low == 0 && hopeless.high == 0);
}

TEST(a_moving_limit_is_found_as_a_range) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        size_range found = range_of((runtime){6000, 6120}, seed);
        assert_true(found.low < found.high);
        assert_between(found.low, 5880, 6060);
        assert_between(found.high, 6060, 6120);
        /* The depth that a safe side is derived from lies below the true low end. */
        assert_true(tiles_less_margin((double)found.low, (double)found.high) <= 6000);
    }
}

TEST(a_limit_that_moves_widely_still_leaves_a_depth) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        size_range found = range_of((runtime){8000, 40000}, seed);
        assert_between(tiles_less_margin((double)found.low, (double)found.high), 4000, 12000);
    }
}

TEST(a_search_that_meets_no_overflow_says_how_far_it_went) {
    size_range found = range_of((runtime){1 << 30, 1 << 30}, 1);
    assert_true(!found.overflowed && found.low == 3000000);
    found = range_of((runtime){1 << 30, 1 << 30, .slow_from = 5000}, 1);
    assert_true(!found.overflowed && found.low == 8192);
    assert_true(range_of((runtime){1 << 30, 1 << 30, .fails_from = 5000}, 1).failed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folded_corridor_has_the_length_asked_for),
        cmocka_unit_test(a_steady_limit_is_found_exactly),
        cmocka_unit_test(a_moving_limit_is_found_as_a_range),
        cmocka_unit_test(a_limit_that_moves_widely_still_leaves_a_depth),
        cmocka_unit_test(a_search_that_meets_no_overflow_says_how_far_it_went)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
