/* This file saves mazes for the user, and builds the command that solves a saved maze. */
#include "cli/saved_maze.h"

#include "bench/support/safe_file.h"
#include "bench/support/units.h"
#include "cli/input.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

const char *const format_names[] = {
    [MB_FORMAT_TEXT] = "text", [MB_FORMAT_MATRIX] = "matrix", [MB_FORMAT_MAP] = "map",
    [MB_FORMAT_PNG] = "png",   [MB_FORMAT_SVG] = "svg",       [MB_FORMAT_CSV] = "csv",
    [MB_FORMAT_JSON] = "json"};

mb_format format_named_by(const char *path) {
    for (mb_format named = 0; named < COUNT_OF(format_names); named++)
        if (has_extension(path, format_names[named]))
            return named;
    if (has_extension(path, "gif") || has_extension(path, "jpg") || has_extension(path, "jpeg"))
        THROW("-o '%s': to save a maze as a picture, use .png", path);
    return MB_FORMAT_TEXT;
}

mb_format readable_format_named_by(const char *path) {
    mb_format format = format_named_by(path);
    if (format == MB_FORMAT_SVG)
        THROW("-o '%s': a maze saved as SVG cannot be solved again; use .txt or .png", path);
    return format;
}

bool marks_ends(mb_format format) {
    return format == MB_FORMAT_TEXT || format == MB_FORMAT_CSV || format == MB_FORMAT_JSON;
}

/* A dangling symbolic link also counts as a name that is taken. */
const char *unused_path(const char *stem, const char *extension) {
    const char *path = intern_format("%s%s", stem, extension);
    for (int copy = 2; faccessat(AT_FDCWD, path, F_OK, AT_SYMLINK_NOFOLLOW) == 0; copy++)
        path = intern_format("%s-%d%s", stem, copy, extension);
    return path;
}

const char *unused_failure_path(const char *folder, const char *label) {
    const char *stem = folder ? intern_format("%s/%s", folder, label) : label;
    return unused_path(intern_format("%s-failure", stem), ".txt");
}

static bool starts_on_goal(const mb_maze *maze) {
    return maze->tiles[maze->start] == MB_GOAL;
}

/* A tile has only one marker, so a start that is also a goal is written as a goal. */
static mb_status write_maze(FILE *stream, const mb_maze *maze, mb_format format) {
    mb_maze marked = *maze;
    if (starts_on_goal(maze))
        marked.start = MB_NO_TILE;
    return mb_maze_write(stream, &marked, format, &last_error);
}

void save_maze(const char *path, const mb_maze *maze, mb_format format) {
    safe_file file = safe_file_open(path);
    safe_file_close(&file, write_maze(file.stream, maze, format));
}

static const char *position_of(const mb_maze *maze, mb_tile tile) {
    return intern_format("%u,%u", mb_row_of(maze, tile), mb_col_of(maze, tile));
}

/* Returns the value of --goal for a file with no markers. A maze with several goals has them either
 * on its last row or on its border. */
static const char *unmarked_goal(const mb_maze *maze) {
    if (maze->goal_count <= 1)
        return maze->goal_count == 1 ? position_of(maze, maze->goals[0]) : "none";
    for (size_t i = 0; i < maze->goal_count; i++)
        if (mb_row_of(maze, maze->goals[i]) + 1 < maze->rows)
            return "border";
    return "last-row";
}

/* Returns the options that supply what the file's markers do not say. A maze with no goal needs
 * --goal too, or the reader would take the border for the goal. It gets the marker G, which no tile
 * of its file has. */
static mb_read_options reading_options(const mb_maze *maze, mb_format format) {
    if (!marks_ends(format))
        return (mb_read_options){.wall = format == MB_FORMAT_MATRIX ? "1" : NULL,
                                 .start = position_of(maze, maze->start),
                                 .goal = unmarked_goal(maze)};
    return (mb_read_options){.start = starts_on_goal(maze) ? position_of(maze, maze->start) : NULL,
                             .goal = maze->goal_count == 0 ? "G" : NULL};
}

bool survives_saving(const mb_maze *maze) {
    FILE *stream = check_alloc(fmemopen(NULL, mb_grid_size(maze), "w+"));
    mb_read_options options = reading_options(maze, MB_FORMAT_TEXT);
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
    mb_format format = format_named_by(path);
    mb_read_options options = reading_options(maze, format);
    return intern_format("%s%s%s%s%s",
                         command_for(&solver->info, intern_format("solve %s", path_word(path))),
                         format == MB_FORMAT_PNG ? " --keep-margin --tile-size 1" : "",
                         option_words("wall", options.wall), option_words("start", options.start),
                         option_words("goal", options.goal));
}
