#include "cli/saved_maze.h"

#include "bench/support/safe_file.h"
#include "bench/support/units.h"

#include <string.h>
#include <unistd.h>

const char *unused_failure_path(const char *folder, const char *label) {
    const char *stem = folder ? intern_format("%s/%s", folder, label) : label;
    const char *path = intern_format("%s-failure.txt", stem);
    for (int copy = 2; access(path, F_OK) == 0; copy++)
        path = intern_format("%s-failure-%d.txt", stem, copy);
    return path;
}

static bool starts_on_goal(const mb_maze *maze) {
    return maze->tiles[maze->start] == MB_GOAL;
}

/* One marker cannot show a start that is a goal, so that is written as a goal. */
static mb_status write_maze(FILE *stream, const mb_maze *maze, mb_format format) {
    mb_maze marked = *maze;
    if (starts_on_goal(maze))
        marked.start = MB_NO_TILE;
    return mb_maze_write(stream, &marked, format, &trouble);
}

void save_maze(const char *path, const mb_maze *maze, mb_format format) {
    safe_file file = safe_file_open(path);
    safe_file_close(&file, write_maze(file.stream, maze, format));
}

/* What the markers leave unsaid. With no goal named, a reader would take the border. */
static mb_read_options reading_options(const mb_maze *maze) {
    mb_read_options options = {.goal = maze->goal_count == 0 ? "G" : NULL};
    if (starts_on_goal(maze))
        options.start =
            intern_format("%u,%u", mb_row_of(maze, maze->start), mb_col_of(maze, maze->start));
    return options;
}

bool survives_saving(const mb_maze *maze) {
    FILE *stream = must(fmemopen(NULL, mb_grid_size(maze), "w+"));
    mb_read_options options = reading_options(maze);
    mb_maze read = {0};
    mb_read_notes notes;
    bool same = write_maze(stream, maze, MB_FORMAT_TEXT) == MB_OK &&
                fseek(stream, 0, SEEK_SET) == 0 &&
                mb_maze_read(stream, &options, &read, &notes, NULL) == MB_OK &&
                read.rows == maze->rows && read.cols == maze->cols && read.start == maze->start &&
                memcmp(read.tiles, maze->tiles, mb_grid_size(maze)) == 0;
    fclose(stream);
    mb_maze_free(&read);
    return same;
}

const char *path_word(const char *path) {
    return shell_word(*path == '-' ? intern_format("./%s", path) : path);
}

const char *solve_command_for(const bench_solver *solver, const char *path, const mb_maze *maze) {
    mb_read_options options = reading_options(maze);
    return intern_format("%s%s%s", command_for(solver, intern_format("solve %s", path_word(path))),
                         option_words("start", options.start), option_words("goal", options.goal));
}
