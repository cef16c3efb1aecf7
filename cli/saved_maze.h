/* These functions save a maze for the user, and build the command that solves it. */
#ifndef CLI_SAVED_MAZE_H
#define CLI_SAVED_MAZE_H

#include "bench/measure/trial.h"

#include <mazebench/io.h>

extern const char *const format_names[MB_FORMAT_JSON + 1];

/* Returns the format that a file's extension names, or else text. It throws for a picture format
 * that we cannot write. */
mb_format format_named_by(const char *path);

/* Does as format_named_by, but also throws for a format that `solve` cannot read. Call it before a
 * long job too, so that a bad name is refused early. */
mb_format readable_format_named_by(const char *path);

/* Returns whether a file of this format shows the start and the goals by markers. */
bool marks_ends(mb_format format);

/* Returns the stem and the extension joined, with a number between them if that name is taken. */
const char *unused_path(const char *stem, const char *extension);

/* Returns LABEL-failure.txt, with a number if that file exists. `folder` may be NULL. */
const char *unused_failure_path(const char *folder, const char *label);

void save_maze(const char *path, const mb_maze *maze, mb_format format);

/* Returns whether the maze is read back unchanged after it is saved as text. */
bool survives_saving(const mb_maze *maze);

/* Returns a path quoted as one word of a shell command. */
const char *path_word(const char *path);

/* Returns the `mazebench solve` command for a saved maze, with options for whatever the file does
 * not record. */
const char *solve_command_for(const bench_solver *solver, const char *path, const mb_maze *maze);

#endif
