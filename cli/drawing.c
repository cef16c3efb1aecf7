/* This file prints mazes, paths and distances as text. */
#include "cli/drawing.h"

#include "bench/report/pictures/picture.h"
#include "bench/support/support.h"
#include "bench/support/terminal.h"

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

void print_marks(const mb_maze *maze, const uint8_t *entries) {
    for (uint32_t row = 0; row < maze->rows; row++)
        for (uint32_t col = 0; col < maze->cols; col++) {
            mb_tile tile = mb_tile_at(maze, row, col);
            int explored = entries[tile] & ON_PATH ? '2' : '3';
            int untouched = maze->tiles[tile] == MB_WALL ? '1' : '0';
            putchar(entries[tile] ? explored : untouched);
            putchar(col + 1 < maze->cols ? ' ' : '\n');
        }
}

void print_distances(const mb_maze *maze, const uint32_t *distances) {
    uint32_t furthest = 1;
    for (size_t tile = 0; tile < mb_grid_size(maze); tile++)
        furthest = distances[tile] > furthest ? distances[tile] : furthest;
    int width = snprintf(NULL, 0, "%u", furthest - 1);
    for (uint32_t row = 0; row < maze->rows; row++)
        for (uint32_t col = 0; col < maze->cols; col++) {
            mb_tile tile = mb_tile_at(maze, row, col);
            if (distances[tile])
                printf("%*u", width, distances[tile] - 1);
            else
                printf("%*c", width, maze->tiles[tile] == MB_WALL ? '#' : '.');
            putchar(col + 1 < maze->cols ? ' ' : '\n');
        }
}
