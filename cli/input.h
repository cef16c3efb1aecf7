/* These functions open the user's files, and report how a maze was read. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "bench/measure/mazes.h"
#include "cli/command.h"
#include "src/formats/foreign.h"

#include <mazebench/io.h>

// clang-format off
#define READING_OPTIONS \
    {.heading = "Reading a maze file"}, \
    {"wall", "SYMBOLS", .help = "these characters are walls, and all else is open"}, \
    {"start", "WHERE", .help = "ROW,COL counted from 0, or a symbol"}, \
    {"goal", "WHERE", .help = "ROW,COL, a symbol, last-row, border or none"}, \
    {"skip-lines", "N", .help = "skip a header of N lines"}, \
    {"short-rows", "WHAT", .help = "open or wall: what a short row ends in"}, \
    {"threshold", "N", .help = "0 to 255: a darker pixel is wall (default: 128)"}, \
    {"crop", .help = "cut off an image's or a spreadsheet's margin; positions count from there"}, \
    {"keep-margin", .help = "read that margin as floor"}, \
    {"tile-size", "N", .help = "pixels along a tile's side; positions then count tiles"}
// clang-format on

/* Reads each --file once. If there is no --file, it refuses all the READING_OPTIONS except
 * `exempt_option`, which may be NULL. */
users_mazes read_files(const arguments *args, const char *exempt_option);

/* Reads a file, or standard input for "-", into memory. The caller frees its bytes. */
contents load_input(const char *path);

/* Reads a maze with the READING_OPTIONS in `args`, and says on standard error how it was read. */
mb_maze read_input(const arguments *args, const char *path, bool start_optional,
                   mb_read_notes *notes);

/* Reads a scenario's map as read_input does, with water as wall. `water` is set to the maze that
 * parse_water makes of the same file, or is zeroed if --wall was given. */
mb_maze read_map_and_water(const arguments *args, const char *path, mb_maze *water);

bool is_standard_input(const char *path);

/* Returns whether the file is an image with many pixels per tile that was read pixel by pixel. */
bool counts_pixels(const mb_read_notes *notes);

/* Throws the error of a library call that was given &last_error and has just failed to read `path`.
 * The file's name, line and column are put before the message. */
_Noreturn void throw_file_error(const char *path);

/* Returns whether a file name ends in a dot and `extension`, in upper or lower case. */
bool has_extension(const char *path, const char *extension);

#endif
