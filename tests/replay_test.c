/* These tests cover solve --print trace, and the events from which a replay or a film is made.
 * tests/page/ tests the page itself. */
#include "bench/report/pictures/scene.h"
#include "bench/report/replay/replay.h"
#include "bench/results/recording.h"
#include "bench/runs/solve/solve.h"
#include "bench/support/sanitizer.h"
#include "tests/shell.h"

#include <math.h>

#define TRACE "mazebench solve m.txt --print trace "
#define LOOPS "mazebench gen backtracker:loops=0.2 --size 21 --seed %d -o m.txt"

static const char *trace_of(int code, const char *maze, const char *options) {
    return expect(code, "printf '%s' >m.txt && " TRACE "%s", maze, options).out;
}

TEST(a_depth_first_search_pops_its_dead_ends) {
    const char *const solvers[] = {"--solver stack --order LURD",
                                   "--solver recursive --order LURD"};
    for (size_t i = 0; i < COUNT_OF(solvers); i++) {
        assert_string_equal(trace_of(0, "..SG", solvers[i]),
                            "push 0,2 depth 1\npush 0,1 depth 2\npush 0,0 depth 3\n"
                            "pop 0,0\npop 0,1\npush 0,3 depth 2\n");
        assert_string_equal(trace_of(1, "S.#G", solvers[i]),
                            "push 0,0 depth 1\npush 0,1 depth 2\npop 0,1\npop 0,0\n");
    }
}

TEST(relaxation_gives_the_old_and_the_new_distance) {
    const char *const solvers[] = {"--solver relax", "--solver relax-stack"};
    for (size_t i = 0; i < COUNT_OF(solvers); i++)
        assert_string_equal(trace_of(0, "SG\\n..\\n", solvers[i]),
                            "push 0,0 depth 1\npush 1,0 depth 2\npush 1,1 depth 3\n"
                            "push 0,1 depth 4\npop 0,1\npop 1,1\npop 1,0\n"
                            "push 0,1 depth 2 distance 3 becomes 1\npop 0,1\npop 0,0\n");
}

TEST(waiting_tiles_leave_a_queue_from_the_front_and_a_stack_from_the_top) {
    assert_string_equal(trace_of(0, "G.S.", "--solver bfs"),
                        "push 0,2 depth 1\npop 0,2\npush 0,3 depth 1\npush 0,1 depth 2\n"
                        "pop 0,3\npop 0,1\npush 0,0 depth 1\npop 0,0\n");
    assert_string_equal(trace_of(0, "G.S.", "--plugin \"$PLUGINS/waits_on_stack.so\""),
                        "push 0,2 depth 1\npop 0,2\npush 0,3 depth 1\npush 0,1 depth 2\n"
                        "pop 0,1\npush 0,0 depth 2\npop 0,0\n");
}

/* These steps fit a queue, whose last pop would be 0,0. The heap's is 0,3, and no event shows it.
 */
TEST(a_heap_that_looks_like_a_queue_is_not_taken_for_one) {
    printed output = expect(0, "echo '.S.G' >m.txt && " TRACE "--solver astar");
    assert_string_equal(output.out,
                        "push 0,1 depth 1\npop 0,1\npush 0,2 depth 1\npush 0,0 depth 2\n"
                        "pop 0,2\npush 0,3 depth 2\npop ?\n");
    assert_contains(output.err, "on a maze with more choices");
}

/* The dead end 0,2 leads to no step, but the only other tile held is popped next. */
TEST(a_pop_that_leads_nowhere_is_named_when_no_other_tile_is_left) {
    assert_string_equal(trace_of(0, ".S.#G\\n.###.\\n.....\\n", "--solver astar | head -n 7"),
                        "push 0,1 depth 1\npop 0,1\npush 0,2 depth 1\npush 0,0 depth 2\n"
                        "pop 0,2\npop 0,0\npush 1,0 depth 1\n");
}

/* The solver's first try is depth first, so the step after the pop of 1,0 comes from a tile that is
 * still held. */
TEST(a_step_does_not_name_the_pop_of_a_search_that_backtracks) {
    assert_string_equal(trace_of(0, "S..\\n.#.\\n##G\\n", "--solver bfs-fast"),
                        "push 0,0 depth 1\npush 1,0 depth 2\npop ?\npush 0,1 depth 2\n"
                        "push 0,2 depth 3\npush 1,2 depth 4\npush 2,2 depth 5\n");
}

TEST(a_search_from_both_ends_has_no_distance_that_falls) {
    /* The first try reaches 4,2 at distance 6 from the start, and the other side at 4 from the
     * goal. */
    const char *maze = "S..##\\n.#.##\\n.#.##\\n.#.##\\n.#.#G\\n.#...\\n";
    assert_string_equal(trace_of(0, maze, "--solver bfs-fast | grep 'push 4,2'"),
                        "push 4,2 depth 7\npush 4,2 depth 3\n");
}

TEST(every_trace_agrees_with_the_counters) {
    for (int seed = 1; seed <= 3; seed++) {
        expect(0, LOOPS, seed);
        for (size_t i = 0; mb_solver_at(i); i++) {
            const char *solver = mb_solver_at(i)->name;
            printed counted =
                expect(0,
                       TRACE "--solver %s | awk '/^pop/ { depth-- } /^push/ { steps++; depth++;"
                             " if ($4 != depth) exit 1; if (depth > most) most = depth }"
                             " END { printf \"steps %%d, max_depth %%d,\", steps, most }'",
                       solver);
            assert_contains(expect(0, "mazebench solve m.txt --solver %s", solver).out,
                            counted.out);
        }
    }
}

static long steps_before_overflow(const char *plugin, const char *message) {
    printed output =
        expect(3, TRACE "--plugin \"$PLUGINS/%s.so\" --answer yes-no --stack 64K", plugin);
    assert_contains(output.err, message);
    long steps = 0;
    for (const char *rest = output.out; (rest = strstr(rest, "push")); rest++)
        steps++;
    return steps;
}

TEST(an_overflow_is_placed_on_the_maze_at_hand_or_nowhere) {
    skip_under_sanitizers();
    /* The search goes to and fro until its frames, of 32 to 128 bytes, fill the stack. */
    expect(0, "echo G.S. >m.txt");
    assert_between((double)steps_before_overflow("never_marks", "stack overflow"), 500, 2048);
    /* The array alone takes 90 KB. */
    expect(0, "mazebench gen room --size 301 --seed 1 -o m.txt");
    assert_int_equal(steps_before_overflow("local_marks", "before its first step"), 0);
    /* The array takes 54 KB, which leaves room for at most 360 frames. */
    expect(0, "mazebench gen room --size 231 --seed 1 -o m.txt");
    assert_between((double)steps_before_overflow("local_marks", "not known"), 1, 360);
}

/* The corridor that ends with the trace's last tile is the shortest that overflows. */
TEST(a_trace_ends_with_the_step_that_overflows) {
    const char *corridor = "printf 'S%%0%dd\\n' 0 | tr 0 . | sed 's/.$/G/' >m.txt";
    const char *solve = TRACE "--solver recursive --stack 32K";
    expect(0, corridor, 2000);
    const char *trace = expect(3, "%s", solve).out;
    int depth = atoi(strrchr(trace, ' '));
    assert_true(depth > 50);
    expect(3, "mazebench solve m.txt --solver stack,recursive --stack 32K -o r.html");
    expect(0, "grep -q '\"endsAtOverflow\":true,\"stepCount\":%d,' r.html", depth);
    expect(0, corridor, depth - 1);
    assert_ptr_equal(expect(3, "%s", solve).out, trace);
    expect(0, corridor, depth - 2);
    expect(0, "%s", solve);
}

TEST(a_faulty_plug_in_is_traced_as_far_as_it_makes_sense) {
    assert_contains(trace_of(1, "S...G", "--plugin \"$PLUGINS/gives_up.so\""),
                    "push 0,2 depth 1\npop");
    assert_contains(trace_of(1, "S...G", "--plugin \"$PLUGINS/dies_midway.so\""), "push 0,2");
    assert_contains(expect(0, TRACE "--plugin \"$PLUGINS/leaves_twice.so\"").err, "stop at step 3");
    assert_contains(expect(0, TRACE "--plugin \"$PLUGINS/enters_outside.so\"").err,
                    "stop at step 3");
    expect(1, "mazebench solve m.txt --plugin \"$PLUGINS/gives_up.so\" -o r.html");
    expect(0, "grep -q '\"status\":\"wrong\"' r.html");
}

TEST(what_cannot_be_replayed_is_refused) {
    expect(0, "echo S.G >m.txt");
    expect_refusal("mazebench solve m.txt -o r.html --answer-only", "counting pass");
    expect_refusal("mazebench solve m.txt -o r.htm", ".html");
    expect_refusal("mazebench solve m.txt -o r.html --plugin \"$EXAMPLES/wall_follower.so\"",
                   "solve_traced");
    printed wide =
        expect(2, "mazebench gen open --size 3x2049 --seed 1 | mazebench solve - -o r.html");
    assert_contains(wide.err, "up to 2048x2048");
    expect(3, "mazebench gen open --size 501 --seed 1 | "
              "mazebench solve - --solver relax --stack 1G --timeout 0.05 -o r.html");
    assert_string_equal(expect(0, "ls").out, "m.txt\n");
}

typedef struct {
    bench_solver solver;
    known_maze known;
    search done;
} searched;

static void search_maze(const char *solver, searched *out) {
    assert_true(find_built_in(solver, &out->solver));
    out->known = generate_known("prim", (maze_size){.rows = 21, .cols = 21}, 1);
    trial plan = {.solver = &out->solver, .mazes = &out->known, .maze_count = 1};
    search_options wishes = {.counters = true, .tiles = true};
    out->done = run_search(&plan, &out->known, wishes);
}

static void searched_free(searched *run) {
    mb_solution_free(&run->done.result.solution);
    mb_maze_free(&run->known.maze);
}

TEST(a_recording_past_its_limit_keeps_the_first_part_and_says_so) {
    for (size_t missing = 0; missing <= 1; missing++) {
        searched run;
        search_maze("stack", &run);
        size_t limit = (size_t)run.done.result.metrics.steps - missing;
        record_search(&run.done, limit);
        assert_int_equal(run.done.events.count, limit);
        assert_int_equal(why_incomplete(&run.done.events) != NULL, missing);
        searched_free(&run);
    }
}

/* A queue's pops are all known, so they can check the pops that are inferred when its order is
 * withheld. */
TEST(a_pop_named_without_an_order_is_the_true_one) {
    searched run;
    search_maze("bfs", &run);
    record_search(&run.done, 1000);
    recording events = run.done.events;
    assert_int_equal(events.order, ORDER_QUEUE);
    mb_tile *truth = popped_tiles(&events);
    events.order = ORDER_UNKNOWN;
    events.steps_follow_pops = true;
    mb_tile *named = popped_tiles(&events);
    size_t pop_count = 0, named_count = 0;
    for (size_t i = 0; i < events.count; i++)
        pop_count += pops_after(&events, i);
    for (size_t i = 0; i < pop_count; i++)
        if (named[i] != MB_NO_TILE) {
            assert_int_equal(named[i], truth[i]);
            named_count++;
        }
    assert_in_range(named_count, pop_count / 2, pop_count - 1);
    free(named);
    free(truth);
    searched_free(&run);
}

TEST(an_explicit_stack_costs_a_byte_per_level_and_no_frame) {
    searched run;
    search_maze("stack", &run);
    measure_frames(&run.done);
    measure_entries(&run.done);
    assert_true(isnan(run.done.cost.frame_bytes));
    assert_true(SANITIZED || run.done.cost.entry_bytes == 1);
    searched_free(&run);
}

static size_t black_pixels(const raster *image, uint32_t first_row, uint32_t end_row) {
    uint8_t *pixels = alloc_zeroed(image->width, 1);
    size_t count = 0;
    for (uint32_t y = first_row; y < end_row; y++) {
        image->draw_row(image->context, y, pixels);
        for (uint32_t x = 0; x < image->width; x++)
            count += image->palette[pixels[x]] == 0;
    }
    free(pixels);
    return count;
}

TEST(a_film_shows_the_current_tile_and_the_depth) {
    searched run;
    search_maze("stack", &run);
    search *done = &run.done;
    film_plan plan = {.frame_count = 2, .steps = {20, (uint64_t)done->result.metrics.steps}};
    film_search(done, &plan);
    record_search(done, 20);
    scene shown;
    raster image = compose_scene(&shown, &(search_list){.items = done, .count = 1});
    uint32_t below_caption = image.height - 30 - run.known.maze.rows * shown.zoom - 8;
    size_t when_finished = black_pixels(&image, below_caption, image.height);
    show_frame(&shown, 0, 20);
    assert_memory_equal(shown.moments[0].latest, &done->events.steps[19], sizeof(logged_step));
    assert_true(black_pixels(&image, below_caption, image.height) > when_finished);
    searched_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_depth_first_search_pops_its_dead_ends),
        SHELL_TEST(relaxation_gives_the_old_and_the_new_distance),
        SHELL_TEST(waiting_tiles_leave_a_queue_from_the_front_and_a_stack_from_the_top),
        SHELL_TEST(a_heap_that_looks_like_a_queue_is_not_taken_for_one),
        SHELL_TEST(a_pop_that_leads_nowhere_is_named_when_no_other_tile_is_left),
        SHELL_TEST(a_step_does_not_name_the_pop_of_a_search_that_backtracks),
        SHELL_TEST(a_search_from_both_ends_has_no_distance_that_falls),
        SHELL_TEST(every_trace_agrees_with_the_counters),
        SHELL_TEST(an_overflow_is_placed_on_the_maze_at_hand_or_nowhere),
        SHELL_TEST(a_trace_ends_with_the_step_that_overflows),
        SHELL_TEST(a_faulty_plug_in_is_traced_as_far_as_it_makes_sense),
        SHELL_TEST(what_cannot_be_replayed_is_refused),
        cmocka_unit_test(a_recording_past_its_limit_keeps_the_first_part_and_says_so),
        cmocka_unit_test(a_pop_named_without_an_order_is_the_true_one),
        cmocka_unit_test(an_explicit_stack_costs_a_byte_per_level_and_no_frame),
        cmocka_unit_test(a_film_shows_the_current_tile_and_the_depth)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
