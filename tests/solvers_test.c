#include "bench/runs/check/check.h"
#include "src/problem.h"
#include "tests/support.h"

#include <inttypes.h>

typedef struct {
    const char *moves; /* NULL: no path */
    uint64_t steps, max_depth;
} answer;

static void count_step(void *steps, mb_tile from, mb_tile tile) {
    (void)from, (void)tile;
    ++*(uint64_t *)steps;
}

/* A solver may count its steps in bulk while nobody observes them, which must change no count. */
static void assert_observer_sees(const mb_solver *solver, const mb_maze *maze, const char *order,
                                 mb_trace unobserved) {
    uint64_t steps_seen = 0;
    mb_trace observed = {.on_enter = count_step, .context = &steps_seen};
    mb_solution solution;
    assert_int_equal(mb_solve(solver, maze, order, &observed, &solution, NULL), MB_OK);
    assert_int_equal(steps_seen, unobserved.steps);
    assert_int_equal(observed.max_depth, unobserved.max_depth);
    mb_solution_free(&solution);
}

/* Also checks that the plain and the traced code agree, and that the verifier accepts them. */
static answer solve(const char *name, const mb_maze *maze, const char *order) {
    const mb_solver *solver = mb_solver_find(name);
    mb_trace trace = {0};
    mb_solution plain, traced;
    mb_error error;
    int64_t shortest;
    assert_int_equal(mb_solve(solver, maze, order, NULL, &plain, NULL), MB_OK);
    assert_int_equal(mb_solve(solver, maze, order, &trace, &traced, NULL), MB_OK);
    assert_observer_sees(solver, maze, order, trace);
    assert_int_equal(mb_shortest_length(maze, &shortest, NULL), MB_OK);
    if (mb_verify(maze, &plain, shortest, solver->flags & MB_SHORTEST, &error) != MB_OK)
        fail_msg("%s, order %s: %s, in:\n%s", name, order, error.message, text_of(maze));
    answer result = {plain.found ? intern(plain.path.moves) : NULL, trace.steps, trace.max_depth};
    assert_ptr_equal(result.moves, traced.found ? intern(traced.path.moves) : NULL);
    mb_solution_free(&plain);
    mb_solution_free(&traced);
    return result;
}

static void assert_same(answer one, answer other) {
    assert_ptr_equal(one.moves, other.moves);
    assert_int_equal(one.steps, other.steps);
    assert_int_equal(one.max_depth, other.max_depth);
}

static mb_maze fixture(const char *path, const char *wall, const char *start, const char *goal) {
    size_t size;
    char *text = contents_of(path, &size);
    mb_maze maze = maze_from(text, wall, start, goal);
    free(text);
    return maze;
}

TEST(maze_a_has_its_known_answers) {
    mb_maze maze = fixture(FIXTURES "/maze_a.txt", NULL, "1,0", "last-row");
    answer expected = {intern("RRDDDDRRUURRRDDDDDD"), 20, 20};
    assert_same(solve("stack", &maze, NULL), expected);
    assert_same(solve("recursive", &maze, NULL), expected);
    assert_string_equal(solve("bfs", &maze, NULL).moves, "RRDDDDRRRRRDDDD");
    mb_maze_free(&maze);
}

TEST(maze_b_has_its_known_answers) {
    mb_maze maze = fixture(FIXTURES "/maze_b.txt", "0", "5,1", "border");
    assert_same(solve("recursive", &maze, "UDLR"), (answer){intern("UUURRURDDR"), 15, 13});
    assert_same(solve("relax", &maze, NULL), (answer){intern("URRRUR"), 26, 13});
    assert_same(solve("relax-stack", &maze, NULL), (answer){intern("URRRUR"), 26, 13});
    mb_maze_free(&maze);
}

static void assert_all_give(const char *text, const char *goal, const char *moves) {
    mb_maze maze = maze_from(text, NULL, NULL, goal);
    for (size_t i = 0; mb_solver_at(i); i++)
        assert_ptr_equal(solve(mb_solver_at(i)->name, &maze, NULL).moves,
                         moves ? intern(moves) : NULL);
    mb_maze_free(&maze);
}

TEST(the_last_row_of_a_non_square_maze_is_found) {
    assert_all_give("S#\n.#\n.#\n.#\n", "last-row", "DDD");
    assert_all_give("S...#\n###.#\n", "last-row", "RRRD");
}

TEST(a_start_on_the_border_never_steps_outside) {
    assert_all_give("#S\nG#\n", NULL, NULL); /* one step right would wrap round to the goal */
    assert_all_give("S.G\n", NULL, "RR");
    assert_all_give("G\n.\nS\n", NULL, "UU");
}

TEST(relaxation_never_walks_back_through_the_start) {
    mb_maze maze = maze_from(".\nS\nG\n", NULL, NULL, NULL);
    assert_same(solve("relax", &maze, NULL), (answer){intern("D"), 3, 2});
    mb_maze_free(&maze);
}

TEST(the_start_is_a_goal_for_last_row_but_not_for_border) {
    assert_all_give("##\nS.\n", "last-row", "");
    assert_all_give("##\nS.\n", "border", "R");
    assert_all_give("S#\n##\n", "border", NULL);
}

TEST(bfs_takes_the_first_shortest_path_in_its_order) {
    mb_maze maze = maze_from("S..\n...\n..G\n", NULL, NULL, NULL);
    assert_string_equal(solve("bfs", &maze, "DLRU").moves, "DDRR");
    assert_string_equal(solve("bfs", &maze, "URDL").moves, "RRDD");
    mb_maze_free(&maze);
}

TEST(all_are_right_and_twins_agree_on_random_mazes) {
    static case_batch batch;
    const check_plan plan = {.solver = &(bench_solver){0}, .seed = 1, .seeded_mazes = 5000};
    case_source cases = start_cases(&plan);
    size_t tried = 0;
    while (next_batch(&cases, &batch)) {
        const char *order = batch.conditions.order ? batch.conditions.order : "URDL";
        for (size_t i = 0; batch.conditions.kind == CASE_SEEDED && i < batch.count; i++, tried++) {
            const mb_maze *maze = &batch.mazes[i].maze;
            answer by_stack = solve("stack", maze, order);
            assert_same(by_stack, solve("recursive", maze, order));
            assert_same(by_stack, solve("stack-textbook", maze, order));
            assert_same(by_stack, solve("recursive-textbook", maze, order));
            assert_same(solve("relax", maze, order), solve("relax-stack", maze, order));
            for (size_t s = 0; mb_solver_at(s); s++)
                solve(mb_solver_at(s)->name, maze, order);
        }
        batch_free(&batch);
    }
    assert_int_equal(tried, 5000);
}

TEST(a_solver_that_is_prepared_once_can_solve_twice) {
    mb_maze maze = maze_from("S..\n##G\n", NULL, NULL, NULL);
    for (size_t i = 0; mb_solver_at(i); i++) {
        const mb_solver *solver = mb_solver_at(i);
        mb_problem problem = make_problem(solver, &maze, NULL);
        problem.prepared = solver->prepare ? solver->prepare(&problem) : NULL;
        for (int solves = 0; solves < 2; solves++) {
            mb_path path = {0};
            assert_int_equal(solver->solve(&problem, &path), MB_FOUND);
            assert_int_equal(path.length, 3);
            assert_memory_equal(path.moves, "RRD", 3);
            free(path.moves);
        }
        if (solver->release)
            solver->release(problem.prepared);
    }
    mb_maze_free(&maze);
}

static size_t length_by(const char *name, const mb_maze *maze) {
    const char *moves = solve(name, maze, NULL).moves;
    return moves ? strlen(moves) : SIZE_MAX;
}

TEST(bfs_fast_equals_bfs_on_large_mazes_of_every_family) {
    const char *const extra[] = {"backtracker:loops=0.1", "kruskal:loops=0.6",
                                 "percolation:open=0.7"};
    strings families = {0};
    for (size_t i = 0; mb_generator_at(i); i++)
        strings_add(&families, mb_generator_at(i)->name);
    for (size_t i = 0; i < COUNT_OF(extra); i++)
        strings_add(&families, extra[i]);
    for (size_t i = 0; i < families.count; i++)
        for (uint32_t seed = 0; seed < 6; seed++) {
            mb_maze maze = generated(families.items[i], 61 + 90 * seed, 500 - 71 * seed, seed);
            if (seed % 3 == 2)
                mb_maze_set_goals(&maze, MB_GOALS_NONE, NULL);
            if (seed % 3 > 0)
                mb_maze_add_goal(&maze, 1, maze.cols / 4 * 2 + 1, NULL);
            assert_int_equal(length_by("bfs-fast", &maze), length_by("bfs", &maze));
            mb_maze_free(&maze);
        }
}

TEST(bad_arguments_are_errors) {
    mb_maze maze = maze_from("SG", NULL, NULL, NULL);
    mb_solution solution;
    assert_int_equal(mb_solve(mb_solver_find("none"), &maze, NULL, NULL, &solution, NULL),
                     MB_ERROR_INPUT);
    const char *const orders[] = {"", "URD", "URDLU", "UURD", "urdl"};
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        assert_int_equal(mb_solve(mb_solver_at(0), &maze, orders[i], NULL, &solution, NULL),
                         MB_ERROR_INPUT);
    mb_maze_free(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maze_a_has_its_known_answers),
        cmocka_unit_test(maze_b_has_its_known_answers),
        cmocka_unit_test(the_last_row_of_a_non_square_maze_is_found),
        cmocka_unit_test(a_start_on_the_border_never_steps_outside),
        cmocka_unit_test(relaxation_never_walks_back_through_the_start),
        cmocka_unit_test(the_start_is_a_goal_for_last_row_but_not_for_border),
        cmocka_unit_test(bfs_takes_the_first_shortest_path_in_its_order),
        cmocka_unit_test(all_are_right_and_twins_agree_on_random_mazes),
        cmocka_unit_test(a_solver_that_is_prepared_once_can_solve_twice),
        cmocka_unit_test(bfs_fast_equals_bfs_on_large_mazes_of_every_family),
        cmocka_unit_test(bad_arguments_are_errors)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
