/* This file prints mazes, paths and distances as text. */
#include "cli/drawing.h"

#include "bench/report/pictures/picture.h"
#include "bench/support/support.h"
#include "bench/support/terminal.h"
#include "src/number.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BOLD_RED "1;31"
#define BOLD_GREEN "1;32"
#define FAINT "2"

enum {
    MOST_ROWS = 64,
    MOST_COLS = 120
};

bool is_small_enough_to_draw(const mb_maze *maze) {
    return maze->rows <= MOST_ROWS && maze->cols <= MOST_COLS;
}

static bool wants_colour(void) {
    const char *no_color = getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) && !(no_color && *no_color);
}

static void put_coloured(char symbol, bool colour) {
    const char *style = strchr("SG!", symbol) ? BOLD_RED : BOLD_GREEN;
    if (colour && symbol != '.')
        write_control_code(
            stdout, intern_format("\033[%sm%c\033[0m", symbol == '#' ? FAINT : style, symbol));
    else
        putchar(symbol);
}

void draw_path(const mb_maze *maze, const mb_path *path) {
    static const char tile_symbols[] = {[MB_OPEN] = '.', [MB_WALL] = '#', [MB_GOAL] = 'G'};
    static const char arrows[] = {['U'] = '^', ['R'] = '>', ['D'] = 'v', ['L'] = '<'};
    char *symbols = alloc_zeroed(mb_grid_size(maze), 1);
    for (size_t tile = 0; tile < mb_grid_size(maze); tile++)
        symbols[tile] = tile_symbols[maze->tiles[tile]];
    mb_tile tile = maze->start;
    for (size_t i = 0; path->moves && i < path->length && mb_offset(maze, path->moves[i]); i++) {
        if (maze->tiles[tile] == MB_OPEN)
            symbols[tile] = arrows[(int)path->moves[i]];
        tile += mb_offset(maze, path->moves[i]);
        if (maze->tiles[tile] != MB_GOAL)
            symbols[tile] = '!'; /* stays only where a wrong path ends */
        if (maze->tiles[tile] == MB_WALL)
            break;
    }
    symbols[maze->start] = 'S';
    bool colour = wants_colour();
    for (uint32_t row = 0; row < maze->rows; row++) {
        for (uint32_t col = 0; col < maze->cols; col++)
            put_coloured(symbols[mb_tile_at(maze, row, col)], colour);
        putchar('\n');
    }
    free(symbols);
}

/* A row of a matrix, whose fields have one width and a space between them. A large maze has
 * millions of fields, so a row is filled in memory and then written at once. */
typedef struct {
    char *text;
    size_t width, length;
} matrix_row;

static matrix_row create_row(const mb_maze *maze, size_t width) {
    matrix_row line = {.width = width, .length = maze->cols * (width + 1)};
    line.text = alloc_zeroed(line.length, 1);
    memset(line.text, ' ', line.length);
    return line;
}

/* Returns the place of a field of so many characters, aligned to the right of its column. */
static char *field_in(const matrix_row *line, uint32_t col, size_t characters) {
    return line->text + col * (line->width + 1) + line->width - characters;
}

/* Prints the row, and leaves it blank for the next. */
static void print_row(const matrix_row *line) {
    line->text[line->length - 1] = '\n';
    fwrite(line->text, 1, line->length, stdout);
    memset(line->text, ' ', line->length);
}

void print_marks(const mb_maze *maze, const uint8_t *entries) {
    matrix_row line = create_row(maze, 1);
    for (uint32_t row = 0; row < maze->rows; row++) {
        for (uint32_t col = 0; col < maze->cols; col++) {
            mb_tile tile = mb_tile_at(maze, row, col);
            int explored = entries[tile] & ON_PATH ? '2' : '3';
            int untouched = maze->tiles[tile] == MB_WALL ? '1' : '0';
            *field_in(&line, col, 1) = (char)(entries[tile] ? explored : untouched);
        }
        print_row(&line);
    }
    free(line.text);
}

void print_distances(const mb_maze *maze, const uint32_t *distances) {
    uint32_t furthest = 1;
    for (size_t tile = 0; tile < mb_grid_size(maze); tile++)
        furthest = distances[tile] > furthest ? distances[tile] : furthest;
    matrix_row line = create_row(maze, count_digits(furthest - 1));
    for (uint32_t row = 0; row < maze->rows; row++) {
        for (uint32_t col = 0; col < maze->cols; col++) {
            mb_tile tile = mb_tile_at(maze, row, col);
            if (distances[tile]) {
                uint32_t moves = distances[tile] - 1;
                put_digits(field_in(&line, col, count_digits(moves)), moves);
            } else {
                *field_in(&line, col, 1) = maze->tiles[tile] == MB_WALL ? '#' : '.';
            }
        }
        print_row(&line);
    }
    free(line.text);
}
