#include "gen/kruskal.h"
#include "src/grid.h"
#include "tests/support.h"

#include <math.h>
#include <mazebench/stats.h>

static mb_stats stats_of(const char *family, uint32_t rows, uint32_t cols, uint64_t seed) {
    mb_maze maze = generated(family, rows, cols, seed);
    mb_stats stats;
    assert_int_equal(mb_maze_stats(&maze, &stats, NULL), MB_OK);
    mb_maze_free(&maze);
    return stats;
}

static void assert_framed(const char *family, uint32_t rows, uint32_t cols) {
    mb_maze maze = generated(family, rows, cols, rows * 100 + cols);
    mb_tile goal = mb_tile_at(&maze, rows - 1, cols - 2 - (cols % 2 == 0));
    assert_true(maze.rows == rows && maze.cols == cols && maze.goal_count == 1);
    assert_true(maze.start == mb_tile_at(&maze, 0, 1) && maze.goals[0] == goal);
    for (mb_tile tile = 0; tile < mb_grid_size(&maze); tile++) {
        uint32_t row = mb_row_of(&maze, tile), col = mb_col_of(&maze, tile);
        bool is_inner = row > 0 && row < rows - 1 && col > 0 && col < cols - 1;
        if (tile == goal || tile == maze.start)
            assert_int_equal(maze.tiles[tile], tile == goal ? MB_GOAL : MB_OPEN);
        else if (maze.tiles[tile] != MB_WALL && !(is_inner && maze.tiles[tile] == MB_OPEN))
            fail_msg("%s %ux%u has %d at %u,%u", family, rows, cols, maze.tiles[tile], row, col);
    }
    mb_maze_free(&maze);
}

TEST(the_border_is_closed_at_every_small_size) {
    for (size_t g = 0; mb_generator_at(g); g++)
        for (uint32_t rows = 3; rows < 16; rows++)
            for (uint32_t cols = 3; cols < 16; cols++) {
                assert_framed(mb_generator_at(g)->name, rows, cols);
                if (mb_generator_at(g)->takes_cycles)
                    assert_framed(intern_format("%s:braid=1:loops=0.5", mb_generator_at(g)->name),
                                  rows, cols);
            }
}

static void assert_perfect(const char *family, uint32_t rows, uint32_t cols, uint32_t seed) {
    mb_stats stats = stats_of(family, rows, cols, seed);
    uint64_t cells = (uint64_t)((rows - 1) / 2) * ((cols - 1) / 2);
    if (stats.components != 1 || stats.cycles != 0 ||
        stats.open_tiles != 2 * cells + 1 + (rows % 2 == 0))
        fail_msg("%s %ux%u, seed %u, is not a spanning tree", family, rows, cols, seed);
}

TEST(perfect_mazes_are_spanning_trees) {
    for (size_t g = 0; mb_generator_at(g); g++) {
        const char *name = mb_generator_at(g)->name;
        if (!mb_generator_at(g)->perfect)
            continue;
        for (uint32_t rows = 3; rows < 24; rows++)
            for (uint32_t cols = 3; cols < 24; cols++)
                for (uint32_t seed = 0; seed < 3; seed++)
                    assert_perfect(name, rows, cols, seed);
        for (uint32_t side = 62; side < 70; side++) { /* round the 32 coins of one draw */
            assert_perfect(name, 5, 2 * side, side);
            assert_perfect(name, side, side, side);
        }
        assert_perfect(name, 401, 330, 1);
    }
}

static double dead_end_percent(const char *family) {
    return (double)stats_of(family, 1001, 1001, 1).dead_ends / 2500;
}

TEST(dead_end_shares_are_those_of_each_method) {
    const struct {
        const char *family;
        double percent, tolerance;
    } known[] = {{"backtracker", 10, 0.4},
                 {"hunt-and-kill", 10, 1},
                 {"prim", 35.5, 0.4},
                 {"kruskal", 30.5, 0.4},
                 {"wilson", 29.5, 0.4},
                 {"aldous-broder", 29.5, 0.4},
                 {"eller", 29.5, 1.5},
                 {"sidewinder", 27.8, 0.4},
                 {"binary-tree", 25, 0.4},
                 {"division", 25.5, 2.5},
                 {"growing-tree:newest=1", 10, 0.4}};
    for (size_t i = 0; i < COUNT_OF(known); i++)
        assert_near(dead_end_percent(known[i].family), known[i].percent, known[i].tolerance);
    double previous = 0;
    for (int quarters = 4; quarters > 0; quarters--) {
        double percent = dead_end_percent(intern_format("growing-tree:newest=%g", quarters / 4.0));
        assert_true(percent > previous + 1);
        previous = percent;
    }
    assert_near(dead_end_percent("growing-tree:newest=0"), 27.6, 0.4);
}

/* Over the 192 perfect mazes of 3x3 cells. */
static double chi_square(const char *family) {
    const double expected = 100;
    int counts[1 << 12] = {0}, kinds = 0;
    for (int seed = 0; seed < 192 * expected; seed++) {
        mb_maze maze = generated(family, 7, 7, seed);
        unsigned passages = 0;
        for (uint32_t i = 1; i < 25; i += 2)
            passages = passages << 1 | maze.tiles[mb_tile_at(&maze, 1 + i / 5, 1 + i % 5)];
        kinds += counts[passages]++ == 0;
        mb_maze_free(&maze);
    }
    assert_between(kinds, 1, 192);
    double sum = (192 - kinds) * expected;
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        sum += counts[i] ? pow(counts[i] - expected, 2) / expected : 0;
    return sum;
}

TEST(the_random_walks_are_uniform_and_the_backtracker_is_not) {
    const double critical = 257.1; /* 191 degrees of freedom, p = 0.001 */
    assert_true(chi_square("wilson") < critical);
    assert_true(chi_square("aldous-broder") < critical);
    assert_true(chi_square("backtracker") > critical);
}

/* The chance that plain recursive division gives this room, whose first cell is at `top`,`left`. */
static double division_chance(const mb_maze *maze, uint32_t top, uint32_t left, uint32_t rows,
                              uint32_t cols) {
    double chance = rows * cols == 1;
    for (uint32_t first = 1; rows >= cols && first < rows; first++) {
        uint32_t doors = 0;
        for (uint32_t col = 0; col < cols; col++)
            doors += maze->tiles[mb_tile_at(maze, top + 2 * first - 1, left + 2 * col)] == MB_OPEN;
        if (doors == 1)
            chance += division_chance(maze, top, left, first, cols) *
                      division_chance(maze, top + 2 * first, left, rows - first, cols) /
                      ((rows - 1) * cols * (rows == cols ? 2 : 1));
    }
    for (uint32_t first = 1; cols >= rows && first < cols; first++) {
        uint32_t doors = 0;
        for (uint32_t row = 0; row < rows; row++)
            doors += maze->tiles[mb_tile_at(maze, top + 2 * row, left + 2 * first - 1)] == MB_OPEN;
        if (doors == 1)
            chance += division_chance(maze, top, left, rows, first) *
                      division_chance(maze, top, left + 2 * first, rows, cols - first) /
                      ((cols - 1) * rows * (rows == cols ? 2 : 1));
    }
    return chance;
}

static void assert_plain_division(uint32_t rows, uint32_t cols) {
    const double mazes = 30000;
    uint32_t width = 2 * cols - 1, inner_tiles = (2 * rows - 1) * width;
    int *counts = alloc_zeroed((size_t)1 << inner_tiles / 2, sizeof *counts), kinds = 0;
    double sum = -mazes; /* chi-square is the sum of count^2 / expected, less the total */
    for (int seed = 0; seed < mazes; seed++) {
        mb_maze maze = generated("division", 2 * rows + 1, 2 * cols + 1, seed);
        unsigned passages = 0;
        for (uint32_t i = 1; i < inner_tiles; i += 2)
            passages = passages << 1 | maze.tiles[mb_tile_at(&maze, 1 + i / width, 1 + i % width)];
        kinds += counts[passages] == 0;
        sum += (2 * counts[passages]++ + 1) / (mazes * division_chance(&maze, 1, 1, rows, cols));
        mb_maze_free(&maze);
    }
    free(counts);
    assert_true(sum < kinds + 4 * sqrt(2 * kinds));
}

TEST(division_with_its_catalogue_has_the_odds_of_the_plain_method) {
    const uint32_t sizes[][2] = {{3, 3}, {2, 4}, {4, 2}, {2, 5}, {4, 3}, {3, 4}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        assert_plain_division(sizes[i][0], sizes[i][1]);
}

TEST(braid_removes_its_share_of_dead_ends) {
    for (size_t g = 0; mb_generator_at(g); g++) {
        const char *name = mb_generator_at(g)->name;
        if (!mb_generator_at(g)->takes_cycles)
            continue;
        for (uint32_t size = 0; size < 144; size++)
            assert_int_equal(
                stats_of(intern_format("%s:braid=1", name), 3 + size / 12, 3 + size % 12, size)
                    .dead_ends,
                0);
        double before = (double)stats_of(name, 201, 201, 1).dead_ends;
        assert_near((double)stats_of(intern_format("%s:braid=0.3", name), 201, 201, 1).dead_ends,
                    0.7 * before, 2);
    }
}

TEST(loops_add_the_expected_cycles) {
    const double closed_walls = 99 * 99;
    for (size_t g = 0; mb_generator_at(g); g++) {
        const char *name = mb_generator_at(g)->name;
        if (!mb_generator_at(g)->perfect)
            continue;
        assert_int_equal(stats_of(intern_format("%s:loops=1", name), 201, 201, g).cycles,
                         closed_walls);
        assert_near((double)stats_of(intern_format("%s:loops=0.1", name), 201, 201, g).cycles,
                    0.1 * closed_walls, 4 * sqrt(0.1 * 0.9 * closed_walls));
    }
}

static int solvable_of_40(const char *family) {
    int solvable = 0;
    for (int seed = 0; seed < 40; seed++) {
        mb_maze maze = generated(family, 201, 201, seed);
        int64_t length;
        mb_shortest_length(&maze, &length, NULL);
        solvable += length != MB_UNREACHABLE;
        mb_maze_free(&maze);
    }
    return solvable;
}

TEST(percolation_turns_solvable_at_its_threshold) {
    assert_between(solvable_of_40("percolation:open=0.56"), 0, 1);
    assert_between(solvable_of_40("percolation:open=0.5927"), 10, 30);
    assert_between(solvable_of_40("percolation:open=0.63"), 39, 40);
}

TEST(a_room_is_open_but_for_one_wall_and_has_no_path) {
    for (uint32_t rows = 3; rows < 16; rows++)
        for (uint32_t cols = 3; cols < 16; cols++) {
            mb_maze room = generated("room", rows, cols, 1);
            int64_t length;
            assert_int_equal(mb_shortest_length(&room, &length, NULL), MB_OK);
            assert_int_equal(length, MB_UNREACHABLE);
            assert_int_equal(stats_of("room", rows, cols, 1).open_tiles,
                             stats_of("open", rows, cols, 1).open_tiles - 1);
            assert_int_equal(stats_of("room", rows, cols, 1).components, 2);
            mb_maze_free(&room);
        }
}

static uint64_t search_depth(const char *family, uint32_t side, const char *order) {
    mb_maze maze = generated(family, side, side, 1);
    mb_trace trace = {0};
    mb_solution solution;
    assert_int_equal(mb_solve(mb_solver_find("stack"), &maze, order, &trace, &solution, NULL),
                     MB_OK);
    mb_solution_free(&solution);
    mb_maze_free(&maze);
    return trace.max_depth;
}

TEST(a_room_takes_a_search_through_nearly_every_inner_tile_at_once) {
    const char *const orders[] = {"URDL", "UDLR", "DRUL", "LRDU"};
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        assert_between(search_depth("room", 101, orders[i]), 99 * 98, 99 * 99);
    for (size_t g = 0; mb_generator_at(g); g++)
        assert_true(search_depth(mb_generator_at(g)->name, 101, NULL) <=
                    search_depth("room", 101, NULL));
}

/* The depth that 8M allows with frames of 48 bytes lies between these two. */
TEST(the_rooms_of_side_420_and_421_straddle_a_usual_stack) {
    const uint64_t levels = (8 << 20) / 48;
    assert_true(search_depth("room", 420, NULL) < levels);
    assert_true(search_depth("room", 421, NULL) > levels);
}

static mb_maze carved(carve_fn *carve, uint32_t rows, uint32_t cols) {
    mb_maze maze;
    assert_int_equal(mb_maze_create(2 * rows + 1, 2 * cols + 1, &maze, NULL), MB_OK);
    canvas cells = {
        .tiles = maze.tiles, .stride = (int32_t)maze.stride, .rows = rows, .cols = cols};
    assert_true(carve(cells, pcg32_seeded(rows, cols)));
    return maze;
}

TEST(the_tuned_kruskal_equals_the_plain_one) {
    const uint32_t sizes[][2] = {{1, 1},     {1, 90},    {90, 1},    {7, 9},
                                 {150, 150}, {700, 400}, {9, 40000}, {40000, 9}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        mb_maze plain = carved(carve_kruskal_plain, sizes[i][0], sizes[i][1]);
        mb_maze banded = carved(carve_kruskal_banded, sizes[i][0], sizes[i][1]);
        assert_int_equal(memcmp(plain.tiles, banded.tiles, mb_grid_size(&plain)), 0);
        mb_maze_free(&plain);
        mb_maze_free(&banded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_border_is_closed_at_every_small_size),
        cmocka_unit_test(perfect_mazes_are_spanning_trees),
        cmocka_unit_test(dead_end_shares_are_those_of_each_method),
        cmocka_unit_test(the_random_walks_are_uniform_and_the_backtracker_is_not),
        cmocka_unit_test(division_with_its_catalogue_has_the_odds_of_the_plain_method),
        cmocka_unit_test(braid_removes_its_share_of_dead_ends),
        cmocka_unit_test(loops_add_the_expected_cycles),
        cmocka_unit_test(percolation_turns_solvable_at_its_threshold),
        cmocka_unit_test(a_room_is_open_but_for_one_wall_and_has_no_path),
        cmocka_unit_test(a_room_takes_a_search_through_nearly_every_inner_tile_at_once),
        cmocka_unit_test(the_rooms_of_side_420_and_421_straddle_a_usual_stack),
        cmocka_unit_test(the_tuned_kruskal_equals_the_plain_one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
