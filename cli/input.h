/* Opening the user's files, and saying how a maze was read. */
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
    {"skip-lines", "N", .help = "pass over a header of N lines"}, \
    {"short-rows", "WHAT", .help = "open or wall: what a short row ends in"}, \
    {"threshold", "N", .help = "0 to 255: a darker pixel is wall (default: 128)"}, \
    {"crop", .help = "cut off an image's or a sheet's margin; positions count from there"}, \
    {"keep-margin", .help = "read that margin as floor"}, \
    {"tile-size", "N", .help = "pixels along a tile's side; positions then count tiles"}
// clang-format on

/* Reads each --file once. Where there is none, it refuses any of those options but for `spared`,
 * which may be NULL. */
users_mazes read_files(const arguments *args, const char *spared);

/* Reads a file, or standard input for "-", into memory. The caller frees its bytes. */
contents load_input(const char *path);

/* Reads a maze under the READING_OPTIONS in `args`, and says on standard error how. */
mb_maze read_input(const arguments *args, const char *path, bool start_optional,
                   mb_read_notes *notes);

/* read_input for a scenario's map. Water is read as wall, so `water` is parse_water's maze, or
 * zeroed under --wall. */
mb_maze read_map_and_water(const arguments *args, const char *path, mb_maze *water);

bool is_standard_input(const char *path);

/* Whether the file is an image of many pixels per tile, which was read pixel by pixel. */
bool counts_pixels(const mb_read_notes *notes);

/* Gives up, with the file's name, line and column before the message in `last_error`. */
_Noreturn void blame_file(const char *path);

/* Whether a file name ends in a dot and this, in any case. */
bool has_extension(const char *path, const char *extension);

#endif
