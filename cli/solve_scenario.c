/* `solve --scen`: one CSV row for each query of a Moving AI scenario. */
#include "bench/results/table.h"
#include "bench/runs/scenario/scenario_file.h"
#include "cli/input.h"
#include "cli/solve.h"

#include <math.h>
#include <stdlib.h>
#include <sys/mman.h>

static bool load_scenario(const char *path, scenario *queries, mb_error *error) {
    FILE *copy = copy_input(path, error);
    if (!copy)
        return false;
    fseek(copy, 0, SEEK_END);
    size_t size = (size_t)ftell(copy);
    void *bytes = mmap(NULL, size + 1, PROT_READ, MAP_PRIVATE, fileno(copy), 0);
    bool ok = bytes == MAP_FAILED ? REFUSE(error, "cannot read: %m")
                                  : parse_scenario(bytes, size, queries, error) == MB_OK;
    if (bytes != MAP_FAILED)
        munmap(bytes, size + 1);
    fclose(copy);
    return ok || blame_file(path, error);
}

static bool pose_query(mb_maze *map, const query *asked, mb_error *flaw) {
    if (asked->map_rows != map->rows || asked->map_cols != map->cols)
        return REFUSE(flaw, "the query is for a map of %ux%u, and this one is %ux%u",
                      asked->map_rows, asked->map_cols, map->rows, map->cols);
    return mb_maze_set_goals(map, MB_GOALS_NONE, flaw) == MB_OK &&
           mb_maze_set_start(map, asked->start_row, asked->start_col, flaw) == MB_OK &&
           mb_maze_add_goal(map, asked->goal_row, asked->goal_col, flaw) == MB_OK;
}

static void print_number(double value) {
    if (!isnan(value))
        printf("%.12g", value);
    putchar(',');
}

static void print_row(size_t number, const query *asked, const measurement *result,
                      const char *flaw) {
    printf("%zu,%u,%u,%u,%u,%u,%s,", number, asked->bucket, asked->start_row, asked->start_col,
           asked->goal_row, asked->goal_col, result ? status_name(result->status) : "error");
    print_number(result && result->status == STATUS_OK ? (double)result->solution.path.length
                                                       : NAN);
    print_number(asked->length);
    print_number(result ? result->metrics.steps : NAN);
    print_number(result ? result->metrics.max_depth : NAN);
    write_csv_text(stdout, flaw ? flaw : "");
    putchar('\n');
}

typedef struct {
    size_t matched, errors;
    exit_code code;
} score;

static bool solve_query(const solve_request *request, known_maze *map, size_t number,
                        const query *asked, score *total, mb_error *error) {
    mb_error flaw;
    exit_code code = EXIT_NEGATIVE;
    if (!pose_query(&map->maze, asked, &flaw)) {
        print_row(number, asked, NULL, flaw.message);
        total->errors++;
    } else {
        if (!request->answer_only && mb_shortest_length(&map->maze, &map->shortest, error) != MB_OK)
            return false;
        search done;
        trial plan = {.solver = request->solvers.items,
                      .order = request->order,
                      .limits = request->limits,
                      .mazes = map,
                      .maze_count = 1};
        bool ok =
            run_search(&plan, (search_wishes){.counters = !request->answer_only}, &done, error);
        if (ok)
            print_row(number, asked, &done.result, done.result.why);
        total->matched += done.result.status == STATUS_OK &&
                          (double)done.result.solution.path.length == asked->length;
        code = exit_code_for(done.result.status);
        search_free(&done);
        if (!ok)
            return false;
    }
    total->code = code > total->code ? code : total->code;
    return true;
}

exit_code solve_scenario(const solve_request *request, known_maze *map, mb_error *error) {
    scenario file = {0};
    score total = {0};
    bool ok = load_scenario(request->scenario, &file, error);
    if (ok)
        puts("query,bucket,start_row,start_col,goal_row,goal_col,status,length,scenario_length,"
             "steps,max_depth,error");
    for (size_t i = 0; ok && i < file.count; i++)
        ok = solve_query(request, map, i + 1, &file.queries[i], &total, error);
    fflush(stdout);
    if (ok)
        fprintf(stderr,
                "mazebench: %zu of %zu lengths equal the scenario's%s; %zu queries have an error\n",
                total.matched, file.count,
                total.matched + total.errors < file.count ? ", which allows diagonal moves" : "",
                total.errors);
    free(file.queries);
    return ok ? total.code : EXIT_TROUBLE;
}
