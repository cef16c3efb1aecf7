/* Evidence that a solver searched. A solver that does nothing never overflows, so if its answers
 * are not checked, its stack use or its output must show that it did some work. */
#include "bench/measure/limit/safe_side.h"
#include "bench/measure/limit/test_mazes.h"
#include "bench/measure/program/input.h"

#include <stdlib.h>
#include <string.h>

#define LIBRARY_NOISE_BYTES 2048.0 /* how much the stack use of malloc and the like varies */
#define LEAST_BYTES_PER_TILE 8.0

enum {
    ROOM_SIDE = 15,
    ROOM_TIMEOUTS = 3
};

/* A program may print the maze back without having searched it, so such lines are left out. */
static const char *without_echo(const char *output, const char *input) {
    text_buffer kept = {0};
    while (*output) {
        int length = (int)strcspn(output, "\n");
        if (!strstr(input, intern_format("\n%.*s\n", length, output)))
            text_add(&kept, "%.*s\n", length, output);
        output += length;
        if (*output == '\n')
            output++;
    }
    return text_finish(&kept);
}

/* If the rules ask for a path, the wall gets one gap. */
static void cut_in_two(const maze_rules *rules, mb_maze *maze) {
    for (uint32_t col = 0; col < maze->cols; col++) {
        mb_tile tile = mb_tile_at(maze, maze->rows / 2, col);
        if (maze->tiles[tile] == MB_OPEN)
            maze->tiles[tile] = MB_WALL;
    }
    if (rules->solvable)
        open_a_path(rules, maze);
}

/* Returns what a program prints for a room with a way out or, if `is_cut`, for a room that a wall
 * cuts in two. Returns NULL if the program fails. */
static const char *output_for_room(limit_search *self, recursion_limit limit, uint32_t side,
                                   bool is_cut) {
    test_solve room = {.name = "room", .timeouts = ROOM_TIMEOUTS, .keeps_output = true};
    room.known = make_shape_for(self, &shapes[1], side);
    mb_maze *maze = &room.known.maze;
    if (is_cut)
        cut_in_two(&self->rules.mazes, maze);
    char *input;
    size_t size;
    FILE *stream = check_alloc(open_memstream(&input, &size));
    putc('\n', stream);
    write_input(stream, self->solver->input, maze);
    fclose(stream);
    run_test_solve(self, &room, limit);
    const char *output = room.result.output ? without_echo(room.result.output, input) : NULL;
    reading_free(&room.result);
    free(input);
    return output;
}

bool was_seen_to_search(limit_search *self, recursion_limit limit, uint32_t side) {
    if (!is_program(&self->solver->info)) {
        double growth = self->most_stack_bytes - self->least_stack_bytes;
        return !(self->solver->info.flags & MB_RECURSIVE) ||
               growth > fmin(LIBRARY_NOISE_BYTES, LEAST_BYTES_PER_TILE * side * side);
    }
    side = self->largest_side < ROOM_SIDE ? self->largest_side : ROOM_SIDE;
    const char *whole = output_for_room(self, limit, side, false);
    const char *cut = output_for_room(self, limit, side, true);
    /* The first room is solved again, because output such as a time differs in every run. */
    const char *again = output_for_room(self, limit, side, false);
    return whole && cut && same_text(whole, again) && !same_text(whole, cut);
}
