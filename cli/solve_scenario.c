#include "cli/solve.h"

#include "bench/results/table.h"
#include "bench/runs/scenario/scenario.h"
#include "cli/input.h"
#include "cli/solvers.h"

#include <math.h>
#include <stdlib.h>

static scenario load_scenario(const char *path) {
    contents file = load_input(path);
    scenario queries;
    if (parse_scenario(file.bytes, file.size, &queries, &trouble) != MB_OK)
        blame_file(path);
    free(file.bytes);
    return queries;
}

/* A map on standard input has no name, but its queries should still agree on one. */
static void warn_of_other_map(const scenario *file, const char *path, const char *map_path) {
    if (file->count == 0)
        return;
    const char *expected = is_standard_input(map_path) ? file->items->map_name : map_path;
    size_t count;
    const query *first = find_other_map(file, expected, &count);
    if (!first)
        return;
    mb_error warning; /* which keeps a name's control characters off the terminal */
    describe_error(&warning,
                   "%zu of %zu queries name another map than %s; query %zu names %s. All are "
                   "solved on this one.",
                   count, file->count, expected, (size_t)(first - file->items) + 1,
                   first->map_name);
    warn_of_file(path, warning.message);
}

static void print_number(double value) {
    if (!isnan(value))
        printf("%.12g", value);
    putchar(',');
}

typedef struct {
    size_t queries, matched, errors, on_water;
    exit_code code;
} score;

static void print_row(size_t number, const query_result *result) {
    const query *asked = result->asked;
    printf("%zu,%u,%u,%u,%u,%u,%s,", number, asked->bucket, asked->start_row, asked->start_col,
           asked->goal_row, asked->goal_col,
           result->is_posed ? status_name(result->solved.status) : "error");
    print_number(result->solved.metrics.length);
    print_number(asked->length);
    print_number(result->solved.metrics.steps);
    print_number(result->solved.metrics.max_depth);
    write_csv_text(stdout, result->solved.why ? result->solved.why : "");
    putchar('\n');
}

static void print_and_score(const query_result *result, void *context) {
    score *total = context;
    print_row(++total->queries, result);
    total->matched += result->solved.metrics.length == result->asked->length;
    total->errors += !result->is_posed;
    total->on_water += result->is_on_water;
    exit_code code = result->is_posed ? exit_code_for(result->solved.status) : EXIT_NEGATIVE;
    if (code > total->code)
        total->code = code;
}

static void print_score(const score *total) {
    fprintf(stderr,
            "mazebench: %zu of %zu lengths equal the scenario's%s; %zu queries have an error",
            total->matched, total->queries,
            total->matched + total->errors < total->queries ? ", which allows diagonal moves" : "",
            total->errors);
    if (total->on_water > 0)
        fprintf(stderr, ", %zu of them for being on water", total->on_water);
    fputc('\n', stderr);
}

exit_code solve_queries(const arguments *args, const solve_request *request) {
    const char *path = args->operands.items[0];
    mb_maze water;
    mb_maze map = read_map_and_water(args, path, &water);
    check_programs_can_take(&request->solvers, path, &map);
    scenario file = load_scenario(request->scenario);
    warn_of_other_map(&file, request->scenario, path);
    score total = {0};
    scenario_plan plan = {.map = &map,
                          .water = water.tiles ? &water : NULL,
                          .solver = request->solvers.items,
                          .order = request->order,
                          .limits = request->limits,
                          .answer_only = request->answer_only,
                          .report = print_and_score,
                          .context = &total};
    puts("query,bucket,start_row,start_col,goal_row,goal_col,status,length,scenario_length,"
         "steps,max_depth,error");
    run_scenario(&plan, &file);
    fflush(stdout);
    print_score(&total);
    mb_maze_free(&map);
    mb_maze_free(&water);
    return total.code;
}
