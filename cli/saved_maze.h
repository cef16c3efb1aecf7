/* A maze that a command leaves for the user, and the command that solves it. */
#ifndef CLI_SAVED_MAZE_H
#define CLI_SAVED_MAZE_H

#include "bench/measure/trial.h"

#include <mazebench/io.h>

extern const char *const format_names[MB_FORMAT_JSON + 1];

/* The format that a file's extension names, or else text. It refuses a picture that we cannot
 * write. */
mb_format format_named_by(const char *path);

/* format_named_by, for a maze that `solve` is to read again. Call it before a long job too. */
mb_format readable_format_named_by(const char *path);

bool marks_ends(mb_format format);

/* The stem and the extension, with a number between them if that name is taken. */
const char *unused_path(const char *stem, const char *extension);

/* LABEL-failure.txt, with a number if that exists. `folder` may be NULL. */
const char *unused_failure_path(const char *folder, const char *label);

void save_maze(const char *path, const mb_maze *maze, mb_format format);

/* Whether the maze, once saved as text, is read back as it is. */
bool survives_saving(const mb_maze *maze);

/* A path as one word of a command. */
const char *path_word(const char *path);

/* `mazebench solve`, with what the file leaves unsaid of the maze. */
const char *solve_command_for(const bench_solver *solver, const char *path, const mb_maze *maze);

#endif
