/* This file packs a maze and its searches into short text for the replay page. replay.h gives the
 * format. */
#include "bench/report/replay/replay.h"

#include "bench/results/recording.h"
#include "bench/support/support.h"

#include <stdlib.h>

enum {
    DIGIT_BITS = 5,
    MORE_DIGITS = 1 << DIGIT_BITS,
    MOST_DIGITS = 7, /* enough for a 32-bit number */
    OTHER_MOVE = 4,
    MOVE_CODES = 5,
    MOST_NUMBERS_PER_STEP = 3
};

/* Writes one number at `end`, and returns the new end of the text. */
static char *put_number(char *end, uint32_t number) {
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    for (; number >= MORE_DIGITS; number >>= DIGIT_BITS)
        *end++ = alphabet[MORE_DIGITS + number % MORE_DIGITS];
    *end++ = alphabet[number];
    return end;
}

uint32_t page_tile(const mb_maze *maze, mb_tile tile) {
    return mb_row_of(maze, tile) * maze->cols + mb_col_of(maze, tile);
}

char *pack_walls(const mb_maze *maze) {
    uint32_t tiles = maze->rows * maze->cols;
    char *text = alloc_zeroed(tiles / DIGIT_BITS + 2, 1);
    char *end = text;
    for (uint32_t first = 0; first < tiles; first += DIGIT_BITS) {
        uint32_t walls = 0;
        for (uint32_t place = first; place < first + DIGIT_BITS && place < tiles; place++)
            if (maze->tiles[mb_tile_at(maze, place / maze->cols, place % maze->cols)] == MB_WALL)
                walls |= 1U << (place - first);
        end = put_number(end, walls);
    }
    return text;
}

static uint32_t move_code(const mb_maze *maze, logged_step step) {
    static const char moves[] = "URDL";
    uint32_t code = 0;
    while (code < OTHER_MOVE && step.from + mb_offset(maze, moves[code]) != step.tile)
        code++;
    return code;
}

static uint32_t change_code(uint32_t before, uint32_t after) {
    return after >= before ? 2 * (after - before) : 2 * (before - after) - 1;
}

char *pack_steps(const recording *events) {
    const mb_maze *maze = events->maze;
    char *text = alloc_zeroed(events->count * MOST_NUMBERS_PER_STEP * MOST_DIGITS + 1, 1);
    char *end = text;
    uint32_t from_before = 0;
    for (size_t i = 0; i < events->count; i++) {
        logged_step step = events->steps[i];
        uint32_t move = move_code(maze, step);
        uint32_t from = page_tile(maze, step.from);
        end = put_number(end, MOVE_CODES * pops_after(events, i) + move);
        if (events->order != ORDER_ROUTE)
            end = put_number(end, change_code(from_before, from));
        if (move == OTHER_MOVE)
            end = put_number(end, page_tile(maze, step.tile));
        from_before = from;
    }
    return text;
}

char *pack_pops(const recording *events) {
    if (events->order != ORDER_UNKNOWN)
        return alloc_zeroed(1, 1);
    char *text = alloc_zeroed(events->count * MOST_DIGITS + 1, 1);
    char *end = text;
    mb_tile *popped = popped_tiles(events);
    size_t pop_count = 0;
    for (size_t i = 0; i < events->count; i++)
        for (uint32_t pops = pops_after(events, i); pops > 0; pops--) {
            mb_tile tile = popped[pop_count++];
            end = put_number(end, tile == MB_NO_TILE ? 0 : page_tile(events->maze, tile) + 1);
        }
    free(popped);
    return text;
}
