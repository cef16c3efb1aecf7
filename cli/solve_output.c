/* This file prints what `solve` says about one search. */
#include "bench/measure/program/input.h"
#include "bench/report/replay/replay.h"
#include "bench/support/clock.h"
#include "bench/support/units.h"
#include "cli/drawing.h"
#include "cli/solve.h"

#include <jansson.h>
#include <math.h>

static json_t *json_count(double value) {
    return isnan(value) ? json_null() : json_integer((json_int_t)value);
}

static json_t *json_position(const mb_maze *maze, mb_tile tile) {
    return tile == MB_NO_TILE
               ? json_null()
               : json_pack("[ii]", (int)mb_row_of(maze, tile), (int)mb_col_of(maze, tile));
}

/* Returns the goal that the path ends on. Without a path, returns the maze's goal if there is
 * exactly one, and otherwise MB_NO_TILE. */
static mb_tile goal_of(const search *done) {
    const mb_maze *maze = &done->plan.mazes->maze;
    const mb_path *path = &done->result.solution.path;
    if (!has_verified_moves(&done->result))
        return maze->goal_count == 1 ? maze->goals[0] : MB_NO_TILE;
    mb_tile tile = maze->start;
    for (size_t i = 0; i < path->length; i++)
        tile += mb_offset(maze, path->moves[i]);
    return tile;
}

static void print_json(const solve_request *request, const search *done) {
    const bench_solver *solver = done->plan.solver;
    const mb_maze *maze = &done->plan.mazes->maze;
    const reading *result = &done->result;
    const mb_path *path = &result->solution.path;
    // clang-format off
    json_t *object = check_alloc(json_pack("{ss ss si si so so so so so so so so so so}",
        "status", status_name(result->status),
        "solver", solver->info.label,
        "rows", (int)maze->rows,
        "cols", (int)maze->cols,
        "start", json_position(maze, maze->start),
        "goal", json_position(maze, goal_of(done)),
        "length", json_count(result->metrics.length),
        "moves", has_verified_moves(&done->result) ? json_stringn_nocheck(path->moves ? path->moves : "", path->length) : json_null(),
        "steps", json_count(result->metrics.steps),
        "max_depth", json_count(result->metrics.max_depth),
        "cold_ns", json_count(is_finished(result->status) ? result->metrics.cold_ns : NAN),
        "stack_bytes", json_count(result->metrics.stack_bytes),
        "heap_bytes", json_count(result->metrics.heap_bytes),
        "peak_rss_bytes", json_count(result->metrics.peak_rss_bytes)));
    // clang-format on
    if (is_program(&solver->info))
        json_object_set_new(object, "whole_process", json_true());
    if (result->status == STATUS_OK && is_flood_fill(solver->info.answer))
        json_object_set_new(object, answer_form_name(solver->info.answer),
                            json_count((double)result->stated_number));
    if (solver->info.unchecked)
        json_object_set_new(object, "unchecked", json_string(solver->info.unchecked));
    if (request->counts_pixels)
        json_object_set_new(object, "length_unit", json_string("pixels"));
    json_dumpf(object, stdout, 0);
    putchar('\n');
    json_decref(object);
}

static void print_verdict(const solve_request *request, const search *done) {
    const bench_solver *solver = done->plan.solver;
    const mb_maze *maze = &done->plan.mazes->maze;
    const reading *result = &done->result;
    mb_tile goal = goal_of(done);
    printf("%s: ", solver->info.label);
    if (has_verified_moves(&done->result))
        printf("a path of length %zu, from %s to %s", result->solution.path.length,
               show_tile(solver->input, maze, maze->start), show_tile(solver->input, maze, goal));
    else if (result->status == STATUS_OK && is_length(solver->info.answer))
        printf(solver->info.answer == ANSWER_LENGTH ? "a path of length %zu"
                                                    : "a path of %zu tiles",
               result->stated_number);
    else if (result->status == STATUS_OK && is_flood_fill(solver->info.answer))
        printf("%s %zu", answer_form_name(solver->info.answer), result->stated_number);
    else if (result->status == STATUS_UNVERIFIED)
        printf("it finished");
    else
        printf(result->status == STATUS_OK ? "there is a path" : "no path");
    if (request->counts_pixels && result->status == STATUS_OK)
        printf(" (in pixels, not in the maze's tiles)");
    if (solver->info.unchecked)
        printf(" (%s)", solver->info.unchecked);
    putchar('\n');
}

static void print_cost(const search *done) {
    const reading *result = &done->result;
    if (is_program(&done->plan.solver->info)) {
        printf("the whole process, start-up included: %s, CPU %s, peak RSS %s\n",
               show_time(result->metrics.cold_ns), show_time(result->metrics.cpu_ns),
               show_bytes(result->metrics.peak_rss_bytes));
        return;
    }
    if (!isnan(result->metrics.steps))
        printf("steps %.0f, ", result->metrics.steps);
    if (!isnan(result->metrics.max_depth))
        printf("max_depth %.0f, ", result->metrics.max_depth);
    if (!isnan(result->metrics.heap_bytes))
        printf("heap %s, ", show_bytes(result->metrics.heap_bytes));
    printf("stack %s, peak RSS %s, %s cold\n", show_bytes(result->metrics.stack_bytes),
           show_bytes(result->metrics.peak_rss_bytes), show_time(result->metrics.cold_ns));
}

/* The depth is rounded to three digits, because the calls beneath the search take some of the stack
 * too. */
static const char *describe_overflow_depth(double depth) {
    if (isnan(depth))
        return ", at a depth that is not known";
    if (depth == 0)
        return " before its first step, as a large local array would";
    double unit = pow(10, fmax(floor(log10(depth)) - 2, 0));
    return intern_format(" at a depth of about %.0f", round(depth / unit) * unit);
}

static const char *remedy_for_overflow(const search *done) {
    double tiles = tiles_in(size_of(&done->plan.mazes->maze));
    double depth = done->cost.deepest_level;
    const char *beyond = intern_format("deeper than the maze has tiles, %.0f", tiles);
    if (isinf(done->needed_stack_bytes))
        return intern_format(
            "It goes far %s, so no stack will do: it must mark the tiles that it has visited",
            beyond);
    const char *cure = "A larger --stack may do";
    if (is_built_in(&done->plan.solver->info))
        cure = "A larger --stack will do";
    else if (!isnan(done->needed_stack_bytes))
        cure = intern_format("It needs %s, so a larger --stack will do",
                             show_bytes(done->needed_stack_bytes));
    const char *revisits = depth > tiles && !is_built_in(&done->plan.solver->info)
                               ? intern_format("That is %s, so it holds some twice. ", beyond)
                               : "";
    return intern_format(
        "%s%s, or --solver stack, which does not recurse%s", revisits, cure,
        done->plan.solver->info.flags & MB_SHORTEST ? " (or bfs, for a shortest path)" : "");
}

static void explain_overflow(const search *done) {
    const bench_solver *solver = done->plan.solver;
    double stack_bytes = (double)done->plan.limits.stack_bytes;
    if (is_program(&solver->info)) {
        fprintf(stderr,
                "mazebench: stack overflow: %s recurses too deeply. To find its limit: %s\n",
                solver->info.label,
                command_for(&solver->info, intern_format("stress%s", done->rule_words)));
        return;
    }
    fprintf(stderr, "mazebench: stack overflow: %s used up its stack of %s%s. %s.\n",
            solver->info.label, show_byte_option(stack_bytes),
            describe_overflow_depth(done->cost.deepest_level), remedy_for_overflow(done));
}

static void explain_failure(const search *done) {
    const char *solver = done->plan.solver->info.label;
    const solve_limits *limits = &done->plan.limits;
    run_status status = done->result.status;
    const char *why = done->result.why;
    const char *last_error_lines = done->result.last_error_lines;
    const char *last_output = done->result.last_output;
    if (last_output && *last_output)
        fprintf(stderr, "mazebench: the end of the standard output of %s:\n%s", solver,
                last_output);
    if (last_error_lines && *last_error_lines)
        fprintf(stderr, "mazebench: the end of the standard error of %s:\n%s", solver,
                last_error_lines);
    if (why && !is_fault(status) && status != STATUS_OUT_OF_MEMORY)
        fprintf(stderr, "mazebench: %s: %s\n", solver, why);
    if (status == STATUS_TIMEOUT && why)
        return;
    if (status == STATUS_STACK_OVERFLOW)
        explain_overflow(done);
    else if (status == STATUS_TIMEOUT)
        fprintf(stderr, "mazebench: timeout: %s did not finish within the --timeout of %g s\n",
                solver, (double)limits->timeout_ns / SECOND);
    else if (status == STATUS_OUT_OF_MEMORY && why)
        fprintf(stderr, "mazebench: out of memory: %s: %s\n", solver, why);
    else if (status == STATUS_OUT_OF_MEMORY)
        fprintf(stderr, "mazebench: out of memory: %s needs more than %s allows\n", solver,
                limits->memory_bytes ? "--memory" : "the machine or ulimit -v");
    else
        fprintf(stderr, "mazebench: %s: %s: %s\n", status_name(status), solver, why);
}

static void print_trace(const search *done) {
    write_trace(stdout, &done->events);
    fflush(stdout); /* so that a remark comes after it */
    if (done->events.why_no_order)
        fprintf(stderr,
                "mazebench: %s: a pop whose tile no event shows is printed as 'pop ?'. %s\n",
                done->plan.solver->info.label, done->events.why_no_order);
}

static void remark_on_missing_path(const search *done) {
    if (has_verified_moves(&done->result) || done->result.status == STATUS_NO_PATH)
        return;
    fflush(stdout);
    fprintf(stderr, "mazebench: %s gives no checked path, so each tile that it entered is a 3\n",
            done->plan.solver->info.label);
}

static void print_as_asked(const solve_request *request, const search *done) {
    const mb_maze *maze = &done->plan.mazes->maze;
    if (request->print != PRINT_VERDICT && done->plan.solver != request->solvers.items)
        putchar('\n');
    switch (request->print) {
    case PRINT_MARKS:
        print_marks(maze, done->entries);
        remark_on_missing_path(done);
        break;
    case PRINT_DISTANCES:
        print_distances(maze, done->distances);
        break;
    case PRINT_TRACE:
        print_trace(done);
        break;
    case PRINT_VERDICT:
        if (request->output == OUTPUT_NONE && is_small_enough_to_draw(maze))
            draw_path(maze, &done->result.solution.path);
        print_verdict(request, done);
        print_cost(done);
        break;
    }
}

void print_search(const solve_request *request, const search *done) {
    const char *solver = done->plan.solver->info.label;
    bool finished = is_finished(done->result.status);
    if (request->json)
        print_json(request, done);
    else if (finished || (request->print == PRINT_TRACE && done->events.count > 0))
        print_as_asked(request, done);
    const char *shortfall = why_incomplete(&done->events);
    if (shortfall)
        fprintf(stderr, "mazebench: %s: %s\n", solver, shortfall);
    if (!finished)
        explain_failure(done);
}
