/* These tests cover the mazes of `check`, and how it treats a solver's limits. The solver is a
 * function in this file, so that no process is started and no time-out is waited for. */
#include "bench/runs/check/check.h"
#include "bench/runs/check/random_maze.h"
#include "bench/support/jobs.h"
#include "tests/support.h"

typedef run_status ending_fn(const mb_maze *maze);

static ending_fn *ending_on;
static size_t trials;
static int64_t shortest_timeout_ns;

/* Gives the right answer, unless ending_on returns a status other than STATUS_OK. */
static reading_list run_pretended(const trial *plan) {
    const mb_maze *maze = &plan->mazes[0].maze;
    reading end = empty_reading(ending_on(maze), 0, 0);
    if (end.status == STATUS_OK)
        end.solution = shortest_path(maze);
    trials++;
    if (plan->limits.timeout_ns < shortest_timeout_ns)
        shortest_timeout_ns = plan->limits.timeout_ns;
    reading_list readings = {0};
    APPEND(&readings, end);
    return readings;
}

static bench_solver program_of_size(uint32_t rows, uint32_t cols) {
    return (bench_solver){
        .info = {.kind = SOLVER_PROGRAM, .label = "pretended", .command.file = "pretended"},
        .run = run_pretended,
        .max_size = {rows, cols}};
}

static check_result checked(check_plan asked, const bench_solver *solver, ending_fn *ending) {
    ending_on = ending;
    trials = 0;
    shortest_timeout_ns = INT64_MAX;
    asked.seeded_mazes = 20;
    check_result check = {.plan = plan_for_solver(&asked, solver)};
    run_check(&check);
    return check;
}

static void free_failure(check_result *check) {
    mb_maze_free(&check->failure.failing_maze.maze);
    mb_solution_free(&check->failure.result.solution);
}

/* This flood fill sweeps the grid, and so shares no code with the search that picks the mazes. */
static bool needs_direction(const known_maze *known, char needed) {
    const mb_maze *maze = &known->maze;
    bool *reached = alloc_zeroed(mb_grid_size(maze), sizeof *reached);
    reached[maze->start] = true;
    for (bool grew = true; grew;) {
        grew = false;
        for (mb_tile tile = 0; tile < mb_grid_size(maze); tile++)
            for (const char *move = "URDL"; *move && reached[tile]; move++) {
                mb_tile next = tile + mb_offset(maze, *move);
                if (*move != needed && maze->tiles[next] != MB_WALL && !reached[next])
                    grew = reached[next] = true;
            }
    }
    bool needs = known->shortest != MB_UNREACHABLE;
    for (size_t i = 0; i < maze->goal_count; i++)
        needs = needs && !reached[maze->goals[i]];
    free(reached);
    return needs;
}

static bool is_open_room(const mb_maze *maze) {
    for (uint32_t row = 1; row + 1 < maze->rows; row++)
        for (uint32_t col = 1; col + 1 < maze->cols; col++)
            if (maze->tiles[mb_tile_at(maze, row, col)] == MB_WALL)
                return false;
    return maze->rows >= 25 && maze->cols >= 25;
}

typedef struct {
    char directions[5]; /* each that some maze needs, or a dash */
    bool has_room;
    int64_t longest_path;
} fixed_survey;

static fixed_survey survey(maze_rules rules, uint32_t most_rows, uint32_t most_cols) {
    bench_solver solver = program_of_size(most_rows, most_cols);
    solver.input = rules.form;
    check_plan plan = plan_for_solver(&(check_plan){.rules = rules}, &solver);
    fixed_cases cases = make_fixed_cases(&plan);
    fixed_survey found = {.directions = "----"};
    for (check_case *each = cases.items; each < cases.items + cases.count; each++) {
        assert_true(is_allowed(&plan, each));
        for (int i = 0; i < 4; i++)
            if (needs_direction(&each->known, "URDL"[i]))
                found.directions[i] = "URDL"[i];
        found.has_room |= is_open_room(&each->known.maze);
        if (each->known.shortest > found.longest_path)
            found.longest_path = each->known.shortest;
        mb_maze_free(&each->known.maze);
    }
    return found;
}

static void assert_has_every_fixed_maze(maze_rules rules) {
    const size_t least_sides[] = {0, 10, 26};
    for (size_t i = 0; i < COUNT_OF(least_sides); i++) {
        rules.min_size = least_sides[i];
        rules.square = rules.solvable = i > 0;
        fixed_survey found = survey(rules, 26, 26);
        assert_string_equal(found.directions, "URDL");
        assert_true(found.has_room);
        assert_true(found.longest_path > 255);
    }
}

TEST(all_rules_leave_four_directions_a_room_and_a_long_path) {
    input_form shown = parse_input_form(INPUT_JUDGE, NULL, NULL, ANSWER_MOVES);
    input_form hidden = parse_input_form(INPUT_MATRIX, NULL, NULL, ANSWER_MOVES);
    input_form agreed = hidden;
    agreed.ends_are_agreed = true;
    const input_form *forms[] = {NULL, &shown, &hidden};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        for (goal_rule goal = GOAL_ANY; goal < GOAL_RULE_COUNT; goal++) {
            assert_has_every_fixed_maze((maze_rules){.goal = goal, .form = forms[i]});
            assert_has_every_fixed_maze(
                (maze_rules){.goal = goal, .walled = true, .form = forms[i]});
        }
        const input_form *form = forms[i] == &hidden ? &agreed : forms[i];
        assert_has_every_fixed_maze((maze_rules){.ends = ENDS_CORNERS, .form = form});
        assert_has_every_fixed_maze((maze_rules){.ends = ENDS_INSIDE, .form = form});
    }
}

/* From corner to corner, a path can turn back up only in five columns, and left only in five rows.
 */
TEST(a_small_max_size_leaves_each_direction_that_fits) {
    maze_rules corners = {.ends = ENDS_CORNERS};
    assert_string_equal(survey(corners, 4, 4).directions, "-RD-");
    assert_string_equal(survey(corners, 3, 5).directions, "URD-");
    assert_string_equal(survey(corners, 5, 3).directions, "-RDL");
    for (uint32_t side = 5; side <= 10; side++)
        assert_string_equal(survey(corners, side, side).directions, "URDL");
    assert_string_equal(survey((maze_rules){0}, 3, 3).directions, "URDL");
    assert_string_equal(survey((maze_rules){.goal = GOAL_LAST_ROW}, 3, 3).directions, "URDL");
    assert_string_equal(survey((maze_rules){.goal = GOAL_BORDER}, 3, 3).directions, "URDL");
    assert_string_equal(survey((maze_rules){.ends = ENDS_INSIDE}, 4, 4).directions, "URDL");
    assert_true(survey(corners, 10, 100).longest_path > 255);
}

static run_status always_right(const mb_maze *maze) {
    return STATUS_OK;
}

TEST(strict_has_ten_times_the_large_mazes) {
    bench_solver solver = program_of_size(0, 0);
    check_plan plan = {.rules = {.ends = ENDS_CORNERS, .solvable = true}};
    assert_between((double)checked(plan, &solver, always_right).tried[CASE_LARGE], 30, 36);
    assert_int_equal(checked((check_plan){0}, &solver, always_right).tried[CASE_LARGE], 36);
    check_result strict = checked((check_plan){.strict = true}, &solver, always_right);
    assert_int_equal(strict.tried[CASE_LARGE], 360);
    assert_int_equal(strict.largest_side, 101);
}

static run_status chosen_status;
static uint32_t failing_side;

static run_status ends_so_from_side(const mb_maze *maze) {
    return longest_side(size_of(maze)) >= failing_side ? chosen_status : STATUS_OK;
}

static check_result check_that_ends(run_status status, uint32_t side, check_plan plan) {
    static bench_solver solver;
    solver = program_of_size(0, 0);
    chosen_status = status;
    failing_side = side;
    return checked(plan, &solver, ends_so_from_side);
}

TEST(a_limit_is_no_failure_on_a_large_maze_alone) {
    check_result check = check_that_ends(STATUS_STACK_OVERFLOW, 26, (check_plan){0});
    assert_true(!check.failed && check.overflows.mazes == 36 && check.overflows.least_side == 35);
    check = check_that_ends(STATUS_OUT_OF_MEMORY, 101, (check_plan){0});
    assert_true(!check.failed && check.out_of_memory.least_side == 101 && check.largest_side == 79);
    const run_status limits[] = {STATUS_STACK_OVERFLOW, STATUS_TIMEOUT, STATUS_OUT_OF_MEMORY};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        check = check_that_ends(limits[i], 25, (check_plan){0});
        assert_true(check.failed && check.failure.conditions.kind == CASE_FIXED);
        free_failure(&check);
    }
}

TEST(each_family_times_out_once) {
    check_result check = check_that_ends(STATUS_TIMEOUT, 50, (check_plan){0});
    assert_false(check.failed);
    assert_int_equal(check.timeouts.mazes, 9);
    assert_int_equal(check.timeouts.least_side, 57);
    assert_int_equal(check.left_out, 18);
}

static run_status overflows_and_then_crashes(const mb_maze *maze) {
    if (maze->rows == 101)
        return STATUS_CRASHED;
    return maze->rows > 25 ? STATUS_STACK_OVERFLOW : STATUS_OK;
}

TEST(a_crash_on_a_large_maze_fails_even_after_overflows) {
    bench_solver solver = program_of_size(0, 0);
    check_result check = checked((check_plan){0}, &solver, overflows_and_then_crashes);
    assert_true(check.failed && check.failure.result.status == STATUS_CRASHED);
    assert_int_equal(check.failure.failing_maze.maze.rows, 101);
    assert_between(check.failure.failing_maze.maze.cols, 1, 3);
    free_failure(&check);
    solver = program_of_size(100, 100);
    assert_false(checked((check_plan){0}, &solver, overflows_and_then_crashes).failed);
}

/* Each solver fails on the third maze, the room. One more trial confirms the failure. */
TEST(shrinking_ends_at_the_deadline_whatever_the_failure) {
    for (run_status status = STATUS_WRONG; status <= STATUS_TIMEOUT; status++) {
        check_result check = check_that_ends(status, 20, (check_plan){.shrinking_ns = 1});
        assert_int_equal(trials, 4);
        assert_int_equal(check.failure.failing_maze.maze.rows, 25);
        free_failure(&check);
        check = check_that_ends(status, 20, (check_plan){.rules.square = true});
        assert_int_equal(check.failure.failing_maze.maze.rows, 20);
        free_failure(&check);
    }
}

TEST(no_candidate_gets_more_time_than_shrinking_has) {
    check_plan plan = {.timeout_ns = 3600 * SECOND, .shrinking_ns = 600 * SECOND};
    check_result check = check_that_ends(STATUS_CRASHED, 20, plan);
    assert_true(shortest_timeout_ns <= plan.shrinking_ns);
    free_failure(&check);
}

/* Times out beside other jobs, and cannot be run when it is tried again alone. */
static reading_list run_only_in_parallel(const trial *plan) {
    if (!is_in_parallel())
        THROW("no room for %u rows", plan->mazes->maze.rows);
    reading_list readings = {0};
    APPEND(&readings, empty_reading(STATUS_TIMEOUT, 0, 0));
    return readings;
}

static void expect_error_and_no_lock(void *plan, size_t index) {
    reading_list readings;
    if (try_trial(plan, &readings) || readings.count > 0 || !is_in_parallel())
        THROW("job %zu ran, or kept the exclusive lock", index);
}

TEST(a_trial_that_cannot_be_run_releases_the_exclusive_lock) {
    bench_solver solver = program_of_size(100, 100);
    solver.run = run_only_in_parallel;
    known_maze known = generate_known("open", (maze_size){5, 5}, 1);
    trial plan = {.solver = &solver, .mazes = &known, .maze_count = 1};
    set_job_limit(2);
    run_in_parallel(expect_error_and_no_lock, &plan, 4, 0);
    set_job_limit(0);
    mb_maze_free(&known.maze);
}

static run_status cannot_run_on_large_mazes(const mb_maze *maze) {
    if (maze->rows >= 35)
        THROW("no room for %u rows", maze->rows);
    return STATUS_OK;
}

static void check_that_cannot_run(void *solver) {
    checked((check_plan){.seeded_mazes = 1}, solver, cannot_run_on_large_mazes);
}

TEST(a_check_that_cannot_be_run_throws_the_error_of_its_first_such_maze) {
    bench_solver solver = program_of_size(101, 101);
    assert_false(try_call(check_that_cannot_run, &solver));
    assert_string_equal(last_error.message, "no room for 35 rows");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_rules_leave_four_directions_a_room_and_a_long_path),
        cmocka_unit_test(a_small_max_size_leaves_each_direction_that_fits),
        cmocka_unit_test(strict_has_ten_times_the_large_mazes),
        cmocka_unit_test(a_limit_is_no_failure_on_a_large_maze_alone),
        cmocka_unit_test(each_family_times_out_once),
        cmocka_unit_test(a_crash_on_a_large_maze_fails_even_after_overflows),
        cmocka_unit_test(shrinking_ends_at_the_deadline_whatever_the_failure),
        cmocka_unit_test(a_trial_that_cannot_be_run_releases_the_exclusive_lock),
        cmocka_unit_test(a_check_that_cannot_be_run_throws_the_error_of_its_first_such_maze),
        cmocka_unit_test(no_candidate_gets_more_time_than_shrinking_has)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
