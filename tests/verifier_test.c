#include "tests/support.h"

#include <mazebench/stats.h>

static const char ring[] = "S..\n.#.\n.G.\n";

/* NULL moves claim that there is no path. Returns the complaint, or "". */
static const char *verdict(const char *text, const char *moves, bool must_be_shortest) {
    mb_maze maze = maze_from(text, NULL, NULL, NULL);
    int64_t shortest;
    assert_int_equal(mb_shortest_length(&maze, &shortest, NULL), MB_OK);
    mb_solution claim = {moves != NULL, {(char *)moves, moves ? strlen(moves) : 0}};
    mb_error error;
    mb_status status = mb_verify(&maze, &claim, shortest, must_be_shortest, &error);
    mb_maze_free(&maze);
    assert_true(status == MB_OK || status == MB_ERROR_WRONG);
    return intern(status == MB_OK ? "" : error.message);
}

TEST(right_answers_pass) {
    assert_string_equal(verdict(ring, "DDR", true), "");
    assert_string_equal(verdict(ring, "RRDDL", false), "");
    assert_string_equal(verdict("S#G", NULL, true), "");
}

TEST(each_kind_of_wrong_answer_is_named) {
    assert_contains(verdict(ring, "RDD", false), "move 2 runs into the wall at 1,1");
    assert_contains(verdict(ring, "U", false), "move 1 leaves the maze");
    assert_contains(verdict(ring, "RLDDR", false), "move 2 comes back to 0,0");
    assert_contains(verdict(ring, "DD", false), "ends at 2,0, which is not a goal");
    assert_contains(verdict(ring, "", false), "ends at 0,0");
    assert_contains(verdict(ring, "DxR", false), "move 2 is the byte 120");
    assert_contains(verdict(ring, "RRDDL", true), "length 5, but the shortest has 3");
    assert_contains(verdict(ring, NULL, false), "one of length 3 exists");
}

TEST(stats_count_a_known_shape) {
    mb_maze maze = maze_from("S..#.\n.#.##\n.....\n#G###\n", NULL, NULL, NULL);
    mb_stats stats;
    assert_int_equal(mb_maze_stats(&maze, &stats, NULL), MB_OK);
    assert_int_equal(stats.open_tiles, 12);
    assert_int_equal(stats.components, 2);
    assert_int_equal(stats.cycles, 1);
    assert_int_equal(stats.dead_ends, 1);
    assert_int_equal(stats.junctions, 2);
    mb_maze_free(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(right_answers_pass),
                                       cmocka_unit_test(each_kind_of_wrong_answer_is_named),
                                       cmocka_unit_test(stats_count_a_known_shape)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
