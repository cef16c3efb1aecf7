/* `mazebench solve --scen` solves the queries of a Moving AI scenario, and prints them as CSV. */
#include "cli/solve.h"

#include "bench/results/table.h"
#include "bench/runs/scenario/scenario.h"
#include "bench/support/shell_words.h"
#include "bench/support/terminal.h"
#include "bench/support/units.h"
#include "cli/input.h"
#include "cli/solvers.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

static scenario load_scenario(const char *path) {
    contents file = load_input(path);
    scenario queries;
    if (parse_scenario(file.bytes, file.size, &queries, &last_error) != MB_OK)
        throw_file_error(path);
    free(file.bytes);
    return queries;
}

enum {
    MOST_OFFERED_MAPS = 3
};

/* A scenario may round its lengths to two decimals. */
#define LENGTH_TOLERANCE 0.01

static void offer_maps(const scenario *file) {
    strings names = {0};
    FOR_EACH (asked, file)
        if (names.count < MOST_OFFERED_MAPS && !strings_has(&names, asked->map_name))
            strings_add(&names, asked->map_name);
    FOR_EACH (name, &names) {
        const char *line = intern_format("\ttry: --scen-map %s", shell_word(on_one_line(*name)));
        if (strlen(last_error.message) + strlen(line) < sizeof last_error.message / 2)
            append_text(last_error.message, sizeof last_error.message, "%s", line);
    }
}

/* A map on standard input has no name, but its queries must still agree on one. */
static void refuse_other_maps(const scenario *file, const char *path, const char *map_path) {
    FOR_EACH (asked, file) {
        const char *expected = is_standard_input(map_path) ? file->items->map_name : map_path;
        if (is_for_map(asked, expected))
            continue;
        describe_error(&last_error,
                       "query %zu is for the map %.100s, not for %.100s. To solve one map's "
                       "queries on this file, name that map with --scen-map.",
                       asked->number, asked->map_name, basename(expected));
        offer_maps(file);
        throw_file_error(path);
    }
}

static void keep_queries_for(scenario *file, const char *path, const char *map_name) {
    size_t kept = 0;
    FOR_EACH (asked, file)
        if (is_for_map(asked, map_name))
            file->items[kept++] = *asked;
    if (kept == 0) {
        describe_error(&last_error, "no query is for the map %.100s.", map_name);
        offer_maps(file);
        throw_file_error(path);
    }
    file->count = kept;
}

/* A scenario's lengths allow diagonal moves, so on the right map no path without diagonals can be
 * shorter. */
static void refuse_shortcuts(const scenario *file, const char *path, const int64_t *lengths) {
    for (size_t i = 0; i < file->count; i++) {
        const query *asked = &file->items[i];
        if (lengths[i] == MB_UNREACHABLE || (double)lengths[i] > asked->length - LENGTH_TOLERANCE)
            continue;
        describe_error(&last_error,
                       "query %zu has a path of length %" PRId64
                       " on this map, below the scenario's shortest, %.12g. So the scenario is for "
                       "other walls. To solve it all the same, name the map's walls with --wall, "
                       "or with --threshold for an image.",
                       asked->number, lengths[i], asked->length);
        throw_file_error(path);
    }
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

static void print_row(const query_result *result) {
    const query *asked = result->asked;
    printf("%zu,%u,%u,%u,%u,%u,%s,", asked->number, asked->bucket, asked->start_row,
           asked->start_col, asked->goal_row, asked->goal_col,
           result->fits_map ? status_name(result->solved.status) : "error");
    print_number(result->solved.metrics.length);
    print_number(asked->length);
    print_number(result->solved.metrics.steps);
    print_number(result->solved.metrics.max_depth);
    write_csv_text(stdout, result->solved.why ? result->solved.why : "");
    putchar('\n');
}

static void print_and_score(const query_result *result, void *context) {
    score *total = context;
    print_row(result);
    total->queries++;
    total->matched += result->solved.metrics.length == result->asked->length;
    total->errors += !result->fits_map;
    total->on_water += result->is_on_water;
    exit_code code = result->fits_map ? exit_code_for(result->solved.status) : EXIT_NEGATIVE;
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
    if (option_text(args, "scen-map"))
        keep_queries_for(&file, request->scenario, option_text(args, "scen-map"));
    else
        refuse_other_maps(&file, request->scenario, path);
    int64_t *lengths = find_lengths(&map, &file);
    if (!option_text(args, "wall") && !option_text(args, "threshold"))
        refuse_shortcuts(&file, request->scenario, lengths);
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
    run_scenario(&plan, &file, lengths);
    free(lengths);
    free(file.items);
    fflush(stdout);
    print_score(&total);
    mb_maze_free(&map);
    mb_maze_free(&water);
    return total.code;
}
