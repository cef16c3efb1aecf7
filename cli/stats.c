/* `mazebench stats` prints figures that describe a maze's structure. */
#include "cli/input.h"

#include <inttypes.h>
#include <jansson.h>
#include <mazebench/solve.h>
#include <mazebench/stats.h>

static void print_stats(const mb_maze *maze, const mb_stats *stats, int64_t shortest,
                        bool in_pixels, bool as_json) {
    const struct {
        const char *key, *label;
        uint64_t value;
    } figures[] = {{"rows", "rows", maze->rows},
                   {"cols", "columns", maze->cols},
                   {"open_tiles", "open tiles", stats->open_tiles},
                   {"components", "components", stats->components},
                   {"cycles", "independent cycles", stats->cycles},
                   {"dead_ends", "dead ends", stats->dead_ends},
                   {"junctions", "junctions", stats->junctions}};
    json_t *object = check_alloc(json_object());
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        json_object_set_new(object, figures[i].key, json_integer((json_int_t)figures[i].value));
        if (!as_json)
            printf("%-20s%" PRIu64 "\n", figures[i].label, figures[i].value);
    }
    json_object_set_new(object, "shortest_length",
                        shortest < 0 ? json_null() : json_integer(shortest));
    const char *none = maze->start == MB_NO_TILE ? "no start" : "no path";
    if (in_pixels)
        json_object_set_new(object, "length_unit", json_string("pixels"));
    if (as_json)
        json_dumpf(object, stdout, 0);
    else
        printf("%-20s%s", "shortest length",
               shortest < 0 ? none
                            : intern_format("%" PRId64 "%s", shortest, in_pixels ? " pixels" : ""));
    putchar('\n');
    json_decref(object);
}

static exit_code run_stats(const arguments *args) {
    mb_read_notes notes;
    mb_maze maze = read_input(args, args->operands.items[0], true, &notes);
    mb_stats stats;
    check_status(mb_maze_stats(&maze, &stats, &last_error));
    int64_t shortest = maze.start == MB_NO_TILE ? MB_UNREACHABLE : with_shortest(maze).shortest;
    print_stats(&maze, &stats, shortest, counts_pixels(&notes), option_text(args, "json"));
    mb_maze_free(&maze);
    return EXIT_DONE;
}

static const option_spec options[] = {
    READING_OPTIONS, {.heading = "Output"}, {"json", .help = "print one JSON object"}, {0}};

const command stats_command = {
    .name = "stats",
    .operands = "FILE|-",
    .operand_count = 1,
    .summary = "Count a maze's components, cycles, dead ends and junctions.",
    .options = options,
    .examples = "  mazebench gen prim --size 101 | mazebench stats - --json\n",
    .run = run_stats};
