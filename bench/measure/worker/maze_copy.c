/* A worker's own copy of a maze, which is restored from the mailbox before every solve. */
#include "bench/measure/worker/worker.h"

#include "bench/measure/worker/process.h"
#include "src/grid.h"

#include <stdlib.h>
#include <string.h>

#define CHUNK_BYTES ((size_t)128 << 10)

maze_copy copy_maze(mailbox *mail, size_t index, const maze_copy *previous) {
    mb_maze clean = unpack_maze(in_mailbox(mail, mail->request.mazes_offset), index);
    maze_copy copy = {.maze = clean, .clean_tiles = clean.tiles, .clean_goals = clean.goals};
    copy.shares_tiles = previous && previous->clean_tiles == clean.tiles;
    copy.maze.goals = calloc(clean.goal_count + 1, sizeof(mb_tile));
    copy.maze.tiles = copy.shares_tiles ? previous->maze.tiles : malloc(mb_grid_size(&clean));
    if (!copy.maze.goals || !copy.maze.tiles)
        THROW(NO_ROOM_FOR_COPY);
    /* One system call maps all the pages at once, which pays only if there are several. */
    if (!copy.shares_tiles && mb_grid_size(&clean) > CHUNK_BYTES / 4)
        touch_pages(copy.maze.tiles, mb_grid_size(&clean));
    return copy;
}

void restore_maze(const maze_copy *copy, bool drops_pages) {
    size_t size = mb_grid_size(&copy->maze);
    size_t chunk = drops_pages ? CHUNK_BYTES : size;
    memcpy(copy->maze.goals, copy->clean_goals, copy->maze.goal_count * sizeof(mb_tile));
    for (size_t done = 0; done < size; done += chunk) {
        size_t length = size - done < chunk ? size - done : chunk;
        memcpy(copy->maze.tiles + done, copy->clean_tiles + done, length);
        if (drops_pages)
            drop_shared_pages(copy->clean_tiles + done, length);
    }
    mark_goals(&copy->maze, MB_GOAL); /* Tiles that several mazes share have no goal marked. */
}

bool is_clean(const maze_copy *copy) {
    return memcmp(copy->maze.tiles, copy->clean_tiles, mb_grid_size(&copy->maze)) == 0;
}
