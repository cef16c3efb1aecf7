/* Fails each allocation of the library in turn. The linker sends its calls to the wrappers here. */
#include "tests/support.h"

#include <mazebench/stats.h>

static long allocations, doomed = -1, live_blocks;

static bool is_doomed(void) {
    return allocations++ == doomed;
}

static void *counted(void *block) {
    live_blocks += block != NULL;
    return block;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__real_aligned_alloc(size_t alignment, size_t size);
void __real_free(void *block);

void *__wrap_malloc(size_t size) {
    return is_doomed() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
    return is_doomed() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size) {
    if (is_doomed())
        return NULL;
    live_blocks += block == NULL;
    return __real_realloc(block, size);
}

void *__wrap_aligned_alloc(size_t alignment, size_t size) {
    return is_doomed() ? NULL : counted(__real_aligned_alloc(alignment, size));
}

void __wrap_free(void *block) {
    live_blocks -= block != NULL;
    __real_free(block);
}
// NOLINTEND(bugprone-reserved-identifier)

static void fail_each_allocation(mb_status (*job)(const char *workload), const char *workload) {
    for (long allocation = 0;; allocation++) {
        allocations = live_blocks = 0;
        doomed = allocation;
        mb_status status = job(workload);
        doomed = -1;
        bool reached = allocations > allocation;
        if (status != (reached ? MB_ERROR_MEMORY : MB_OK) || live_blocks != 0)
            fail_msg("%s, allocation %ld: status %d, %ld blocks left", workload, allocation, status,
                     live_blocks);
        if (!reached) {
            assert_true(allocation > 0);
            return;
        }
    }
}

static mb_status generate(const char *family) {
    mb_maze maze;
    uint32_t side = strcmp(family, "kruskal") == 0 ? 1201 : 61; /* large enough for several bands */
    mb_status status = mb_generate(family, side, side, 1, NULL, &maze, NULL);
    if (status == MB_OK)
        mb_maze_free(&maze);
    return status;
}

TEST(generators_survive) {
    for (size_t g = 0; mb_generator_at(g); g++)
        fail_each_allocation(generate, mb_generator_at(g)->name);
    fail_each_allocation(generate, "kruskal:braid=0.5:loops=0.1");
    fail_each_allocation(generate, "prim:turned=1");
}

static mb_status solve_and_verify(const mb_solver *solver, const char *family) {
    mb_maze maze, copy = {0};
    mb_solution solution = {0};
    mb_stats stats;
    int64_t shortest = 0;
    mb_status status = mb_generate(family, 81, 81, 1, NULL, &maze, NULL);
    status = status ? status : mb_maze_set_goals(&maze, MB_GOALS_BORDER, NULL);
    status = status ? status : mb_maze_copy(&maze, &copy, NULL);
    status = status ? status : mb_maze_stats(&copy, &stats, NULL);
    status = status ? status : mb_shortest_length(&copy, &shortest, NULL);
    status = status ? status : mb_solve(solver, &copy, NULL, NULL, &solution, NULL);
    status = status ? status : mb_verify(&copy, &solution, shortest, false, NULL);
    mb_solution_free(&solution);
    mb_maze_free(&copy);
    mb_maze_free(&maze);
    return status;
}

static mb_status solve(const char *name) {
    mb_status status = solve_and_verify(mb_solver_find(name), "prim:loops=0.02");
    return status ? status : solve_and_verify(mb_solver_find(name), "binary-tree");
}

TEST(solvers_survive) {
    for (size_t s = 0; mb_solver_at(s); s++)
        fail_each_allocation(solve, mb_solver_at(s)->name);
}

static mb_status read_and_write(const char *path) {
    FILE *source = fopen(path, "r"), *sink = tmpfile();
    mb_maze maze;
    mb_status status = mb_maze_read(source, NULL, &maze, NULL, NULL);
    bool was_read = status == MB_OK;
    for (mb_format format = MB_FORMAT_TEXT; status == MB_OK && format <= MB_FORMAT_SVG; format++)
        status = mb_maze_write(sink, &maze, format, NULL);
    if (was_read)
        mb_maze_free(&maze);
    fclose(source);
    fclose(sink);
    return status;
}

TEST(readers_and_writers_survive) {
    const char *const files[] = {"grid/text.txt", "grid/size_start_goal.txt",
                                 "array/c.txt",   "drawing/plus.txt",
                                 "map/small.map", "png/palette.png"};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        fail_each_allocation(read_and_write, intern_format(FIXTURES "/%s", files[i]));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(generators_survive),
                                       cmocka_unit_test(solvers_survive),
                                       cmocka_unit_test(readers_and_writers_survive)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
