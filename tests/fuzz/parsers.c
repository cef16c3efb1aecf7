/* The libFuzzer target. The variable PARSER names the one to fuzz; see scripts/fuzz.sh. */
#include "bench/results/rows.h"
#include "bench/runs/scenario/scenario_file.h"
#include "src/formats/reader.h"

#include <mazebench/solve.h>
#include <stdlib.h>

static const char *format_of(const char *data, size_t size) {
    reader in = {.file = open_text(data, size)};
    if (span_starts(in.file.all, "\x89PNG"))
        return "png";
    if (is_map(&in))
        return "map";
    if (is_drawing(&in))
        return "drawing";
    return is_array(&in) ? "array" : "grid";
}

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

static void fuzz_maze(const char *data, size_t size) {
    static const mb_read_options options[] = {
        {0}, {"0#", "1,1", "border"}, {NULL, "2", "3"}, {NULL, "0,0", "last-row"}};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        mb_maze maze;
        mb_error error;
        if (mb_maze_parse(data, size, &options[i], &maze, NULL, &error) == MB_OK)
            check_maze(&maze);
        mb_maze_free(&maze);
    }
}

static void fuzz_scenario(const char *data, size_t size) {
    scenario file;
    mb_error error;
    parse_scenario(data, size, &file, &error);
    free(file.queries);
}

static void fuzz_table(const char *data, size_t size) {
    table rows = {&run_format};
    mb_error error;
    FILE *stream = fmemopen((void *)data, size, "r");
    table_read(&rows, stream, "runs.csv", &error);
    fclose(stream);
    table_free(&rows);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *parser = getenv("PARSER"), *data = (const char *)bytes;
    if (!parser)
        abort();
    if (strcmp(parser, "scenario") == 0)
        fuzz_scenario(data, size);
    else if (strcmp(parser, "run_v1") == 0)
        fuzz_table(data, size);
    else if (size > 0 && strcmp(parser, format_of(data, size)) == 0)
        fuzz_maze(data, size);
    return 0;
}
