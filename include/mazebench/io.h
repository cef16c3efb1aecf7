/* Reading and writing maze files. The manual's "File formats" page has the rules. */
#ifndef MAZEBENCH_IO_H
#define MAZEBENCH_IO_H

#include <mazebench/maze.h>
#include <stdbool.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MB_MAX_FILE_BYTES (UINT64_C(4) << 30)

/* `wall`, `start` and `goal` are the program's --wall, --start and --goal. Where one is NULL, the
 * file decides. */
typedef struct mb_read_options {
    const char *wall;    /* these characters are walls, and all else is open */
    const char *start;   /* "ROW,COL" or a symbol */
    const char *goal;    /* "ROW,COL", a symbol, "last-row", "border" or "none" */
    bool start_optional; /* a file that gives no start is read, with MB_NO_TILE for it */
} mb_read_options;

/* One of the program's further options, by its name without the dashes:
 *
 *     "skip-lines"  a count of lines to skip, at the top of a text
 *     "short-rows"  "open" or "wall": what a short row ends in
 *     "threshold"   "0" to "255": a pixel darker than this is wall
 *     "crop"        no value: cut an image down to its walls, or a spreadsheet to its symbols
 *     "keep-margin" no value: what "crop" would cut off is floor
 *     "tile-size"   the pixels along a tile's side; "1" for a pixel or a character per tile
 *
 * A list of settings ends with one whose name is NULL. */
typedef struct mb_read_setting {
    const char *name, *value;
} mb_read_setting;

/* The notes' `how` opens with this where an image has many pixels per tile, and each pixel is read
 * as a tile. */
#define MB_READ_IN_PIXELS "a PNG whose lengths are in pixels"

/* What the user should be told about a file that was read. */
typedef struct mb_read_notes {
    char how[512];         /* the format, the size, the walls, and where start and goal came from */
    char warning[512];     /* empty, or which option has no effect on this file */
    bool zero_may_be_wall; /* always false: such a file is refused as ambiguous */
} mb_read_notes;

typedef enum mb_format {
    MB_FORMAT_TEXT = 0,   /* '#' wall, '.' open, 'S' start, 'G' goal */
    MB_FORMAT_MATRIX = 1, /* 0 and 1 with spaces, 1 the wall */
    MB_FORMAT_MAP = 2,    /* Moving AI */
    MB_FORMAT_PNG = 3,    /* one pixel per tile, black is wall */
    MB_FORMAT_SVG = 4,    /* for looking at; not read back */
    MB_FORMAT_CSV = 5,    /* the symbols of text, split by commas */
    MB_FORMAT_JSON = 6    /* an array of rows, each an array of those symbols */
} mb_format;

/* Reads a maze of any known format, detected from its content. The caller frees the maze with
 * mb_maze_free and keeps `bytes`. `options` and `notes` may be NULL. Fails with MB_ERROR_INPUT,
 * giving the line and column where there is one, or with MB_ERROR_MEMORY. A file that can be read
 * in two ways, with two answers, is MB_ERROR_INPUT; the message has the options for each reading
 * after a tab and "try:". */
MB_API mb_status mb_maze_parse(const void *bytes, size_t size, const mb_read_options *options,
                               mb_maze *maze, mb_read_notes *notes, mb_error *error);

/* Calls mb_maze_parse on the rest of a stream, which stays open. May also fail with MB_ERROR_IO. */
MB_API mb_status mb_maze_read(FILE *stream, const mb_read_options *options, mb_maze *maze,
                              mb_read_notes *notes, mb_error *error);

/* These work like mb_maze_parse and mb_maze_read, with a list of settings, which may be NULL. An
 * unknown name or a bad value is MB_ERROR_INPUT. */
MB_API mb_status mb_maze_parse_with(const void *bytes, size_t size, const mb_read_options *options,
                                    const mb_read_setting *settings, mb_maze *maze,
                                    mb_read_notes *notes, mb_error *error);
MB_API mb_status mb_maze_read_with(FILE *stream, const mb_read_options *options,
                                   const mb_read_setting *settings, mb_maze *maze,
                                   mb_read_notes *notes, mb_error *error);

/* Writes and flushes; the stream stays open. Text, CSV and JSON keep the start and the goals. Fails
 * with MB_ERROR_IO, MB_ERROR_MEMORY, or MB_ERROR_INPUT for a PNG with a side over 1,000,000. */
MB_API mb_status mb_maze_write(FILE *stream, const mb_maze *maze, mb_format format,
                               mb_error *error);

#ifdef __cplusplus
}
#endif
#endif
