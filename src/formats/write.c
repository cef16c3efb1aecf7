/* Writes a maze in each format. */
#include "src/fail.h"
#include "src/formats/raster.h"
#include "src/grid.h"

#include <mazebench/io.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char open, wall, goal, start;
    /* A space separates the tiles, and neither the start nor a goal is marked. */
    bool spaced;
} alphabet;

static void format_row(const uint8_t *restrict tiles, size_t count, alphabet letters,
                       char *restrict line) {
    if (letters.spaced) {
        for (size_t col = 0; col < count; col++) {
            line[2 * col] = (char)(tiles[col] == MB_WALL ? letters.wall : letters.open);
            line[2 * col + 1] = ' ';
        }
        return;
    }
    for (size_t col = 0; col < count; col++) {
        char passable = (char)(tiles[col] == MB_GOAL ? letters.goal : letters.open);
        line[col] = (char)(tiles[col] == MB_WALL ? letters.wall : passable);
    }
}

static mb_status write_rows(FILE *stream, const mb_maze *maze, alphabet letters, mb_error *error) {
    size_t length = letters.spaced ? 2 * (size_t)maze->cols : (size_t)maze->cols + 1;
    size_t rows_at_once = (1 << 16) / length + 1, held = 0; /* few, large writes */
    char *block = malloc(rows_at_once * length);
    if (!block)
        return NO_MEMORY(error);
    for (uint32_t row = 0; row < maze->rows && !ferror(stream); row++) {
        char *line = block + held++ * length;
        format_row(row_tiles(maze, row), maze->cols, letters, line);
        if (letters.start && row == mb_row_of(maze, maze->start))
            line[mb_col_of(maze, maze->start)] = letters.start;
        line[length - 1] = '\n';
        if (held == rows_at_once || row + 1 == maze->rows) {
            fwrite(block, length, held, stream);
            held = 0;
        }
    }
    free(block);
    return finish_writing(stream, error);
}

/* The punctuation round the symbols of a format that lists them one by one. */
typedef struct {
    const char *opening, *between_tiles, *between_rows, *closing;
} punctuation;

static mb_status write_list(FILE *stream, const mb_maze *maze, punctuation marks, mb_error *error) {
    size_t pitch = 1 + strlen(marks.between_tiles);
    char *line = malloc(pitch * maze->cols);
    if (!line)
        return NO_MEMORY(error);
    for (size_t col = 0; col < maze->cols; col++)
        memcpy(line + pitch * col + 1, marks.between_tiles, pitch - 1);
    static const char symbols[] = {[MB_OPEN] = '.', [MB_WALL] = '#', [MB_GOAL] = 'G'};
    for (uint32_t row = 0; row < maze->rows && !ferror(stream); row++) {
        const uint8_t *tiles = row_tiles(maze, row);
        for (size_t col = 0; col < maze->cols; col++)
            line[pitch * col] = symbols[tiles[col]];
        if (row == mb_row_of(maze, maze->start))
            line[pitch * mb_col_of(maze, maze->start)] = 'S';
        fputs(row == 0 ? marks.opening : marks.between_rows, stream);
        fwrite(line, 1, pitch * (maze->cols - 1) + 1, stream);
    }
    fputs(marks.closing, stream);
    free(line);
    return finish_writing(stream, error);
}

static void draw_walls(const void *context, uint32_t y, uint8_t *pixels) {
    const mb_maze *maze = context;
    const uint8_t *tiles = row_tiles(maze, y);
    for (size_t x = 0, width = maze->cols; x < width; x++)
        pixels[x] = tiles[x] == MB_WALL;
}

mb_status mb_maze_write(FILE *stream, const mb_maze *maze, mb_format format, mb_error *error) {
    static const uint32_t white_and_black[] = {0xFFFFFF, 0x000000};
    raster image = {maze->cols, maze->rows, white_and_black, 2, draw_walls, maze};
    switch (format) {
    case MB_FORMAT_TEXT:
        return write_rows(stream, maze, (alphabet){'.', '#', 'G', 'S', false}, error);
    case MB_FORMAT_MATRIX:
        return write_rows(stream, maze, (alphabet){'0', '1', '0', 0, true}, error);
    case MB_FORMAT_MAP:
        fprintf(stream, "type octile\nheight %u\nwidth %u\nmap\n", maze->rows, maze->cols);
        return write_rows(stream, maze, (alphabet){'.', '@', '.', 0, false}, error);
    case MB_FORMAT_PNG:
        return write_png(stream, &image, error);
    case MB_FORMAT_SVG:
        return write_svg(stream, &image, error);
    case MB_FORMAT_CSV:
        return write_list(stream, maze, (punctuation){"", ",", "\n", "\n"}, error);
    case MB_FORMAT_JSON:
        return write_list(stream, maze, (punctuation){"[[\"", "\",\"", "\"],\n [\"", "\"]]\n"},
                          error);
    }
    return BAD_INPUT(error, "there is no format number %d", (int)format);
}
