/* The libFuzzer target. The variable PARSER names the one to fuzz; see scripts/fuzz.sh. */
#include "bench/results/sweep_tables.h"
#include "bench/runs/scenario/scenario.h"

#include <mazebench/io.h>
#include <stdlib.h>

/* A maze that is read must be one that a solver can be given. */
static void check_maze(const mb_maze *maze) {
    size_t goals = 0;
    for (mb_tile tile = 0; tile < mb_grid_size(maze); tile++) {
        bool is_padding =
            mb_row_of(maze, tile) >= maze->rows || mb_col_of(maze, tile) >= maze->cols;
        if (maze->tiles[tile] > MB_GOAL || (is_padding && maze->tiles[tile] != MB_WALL))
            abort();
        goals += maze->tiles[tile] == MB_GOAL;
    }
    if (goals != maze->goal_count || maze->tiles[maze->start] == MB_WALL)
        abort();
}

/* A message is one line, in which a tab comes only before advice. */
static void check_message(const char *message) {
    for (const char *c = message; *c; c++)
        if ((unsigned char)*c < ' ' && strncmp(c, "\ttry: --", strlen("\ttry: --")) != 0)
            abort();
}

/* Whatever the format: a mutation may turn one into another, and the seeds say where to begin. */
static void fuzz_maze(const char *data, size_t size) {
    static const struct {
        mb_read_options options;
        mb_read_setting settings[3];
    } readings[] = {
        {.options = {0}},
        {.options = {.wall = "0#", .start = "1,1", .goal = "border"}},
        {.options = {.start = "2", .goal = "3"}, .settings = {{"skip-lines", "1"}, {"crop", NULL}}},
        {.options = {.wall = "x█"}, .settings = {{"short-rows", "open"}, {"threshold", "200"}}},
        {.options = {.start = "0,0", .goal = "last-row"}}};
    for (size_t i = 0; i < COUNT_OF(readings); i++) {
        mb_maze maze;
        mb_error error;
        if (mb_maze_parse_with(data, size, &readings[i].options, readings[i].settings, &maze, NULL,
                               &error) == MB_OK)
            check_maze(&maze);
        else
            check_message(error.message);
        mb_maze_free(&maze);
    }
}

static void fuzz_scenario(const char *data, size_t size) {
    scenario file;
    mb_error error;
    parse_scenario(data, size, &file, &error);
    free(file.items);
}

static void fuzz_table(const char *data, size_t size) {
    table rows = {.format = &runs_format};
    FILE *stream = fmemopen((void *)data, size, "r");
    table_read(&rows, stream);
    fclose(stream);
    free(rows.rows);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *parser = getenv("PARSER"), *data = (const char *)bytes;
    if (!parser)
        abort();
    if (strcmp(parser, "scenario") == 0)
        fuzz_scenario(data, size);
    else if (strcmp(parser, "run_v1") == 0)
        fuzz_table(data, size);
    else
        fuzz_maze(data, size);
    return 0;
}
