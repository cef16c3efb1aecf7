/* `mazebench gen` generates one maze, and writes it to a file or to standard output. */
#include "bench/support/clock.h"
#include "bench/support/progress.h"
#include "bench/support/safe_file.h"
#include "cli/input.h"
#include "cli/rules.h"
#include "cli/saved_maze.h"
#include "gen/turning.h"

#include <inttypes.h>
#include <mazebench/generate.h>
#include <unistd.h>

static mb_format get_format(const arguments *args, const char *path) {
    if (option_text(args, "format"))
        return value_of(args, "format").choice;
    return path ? format_named_by(path) : MB_FORMAT_TEXT;
}

static void show_progress(void *context, double share) {
    double *shown = context;
    progress_advance(share - *shown);
    *shown = share;
}

/* Prints the options that give the start and the goal. Without them, a reader of a file that marks
 * neither would take the first opening for the start. */
static void print_start_and_goal(const mb_maze *maze) {
    fprintf(
        stderr,
        "mazebench: this format does not mark the ends; read it with --start %u,%u --goal %u,%u\n",
        mb_row_of(maze, maze->start), mb_col_of(maze, maze->start), mb_row_of(maze, maze->goals[0]),
        mb_col_of(maze, maze->goals[0]));
}

static exit_code run_gen(const arguments *args) {
    const char *path = option_text(args, "output");
    path = same_text(path, "-") ? NULL : path;
    mb_family family = family_named(args->operands.items[0]);
    maze_size size = value_of(args, "size").size;
    uint64_t seed = value_of(args, "seed").whole;
    if (!option_text(args, "size"))
        THROW("gen needs --size N or --size ROWSxCOLS");
    maze_rules rules = get_rules(args);
    check_size_obeys(&rules, "size", size);
    mb_format format = get_format(args, path);
    if (path)
        check_writable(path);
    if (!path && format == MB_FORMAT_PNG && isatty(STDOUT_FILENO))
        THROW("a PNG cannot be shown on a terminal; name a file with -o");
    if (!option_text(args, "seed")) {
        seed = (uint64_t)wall_clock_ns() / 1000 % 1000000000;
        fprintf(stderr, "mazebench: seed %" PRIu64 "\n", seed);
    }
    progress_start(intern(family.name), 1);
    const mb_progress progress = {show_progress, &(double){0}};
    mb_maze maze;
    if (changes_generated_mazes(&rules))
        maze = generate_under_rules(&rules, family.name, size, seed);
    else
        check_status(
            mb_generate(family.name, size.rows, size.cols, seed, &progress, &maze, &last_error));
    progress_clear();
    if (path)
        save_maze(path, &maze, format);
    else
        check_status(mb_maze_write(stdout, &maze, format, &last_error));
    bool has_moved_ends = is_turned(family.name) || rules.ends != ENDS_ANY;
    if (has_moved_ends && !marks_ends(format) && format != MB_FORMAT_SVG)
        print_start_and_goal(&maze);
    mb_maze_free(&maze);
    return EXIT_DONE;
}

static const option_spec options[] = {
    {"size", "SIZE", SIZE, .help = "N or ROWSxCOLS, in tiles, from 3x3 up to 2^30 tiles"},
    {"seed", "N", SEED, .help = "a 64-bit number (default: a new one, which is printed)"},
    {"format", "FORMAT", ONE_OF(format_names), .help = "in place of the file's extension"},
    {"output", "FILE", .help = "write here, not to standard output"},
    RULE_OPTIONS,
    {0}};

const command gen_command = {
    .name = "gen",
    .operands = "FAMILY",
    .operand_count = 1,
    .summary = "Generate a maze.",
    .options = options,
    .examples = "  mazebench gen backtracker --size 21x41 --seed 1\n"
                "  mazebench gen kruskal:braid=0.5:loops=0.1 --size 201 -o maze.png\n",
    .run = run_gen};
