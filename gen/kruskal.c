/* Kruskal's method: many short dead ends and no bias in any direction.
 *
 * Give each wall between two cells a random weight. From the lightest up, open each wall whose
 * cells are not yet connected; a union-find forest knows which are.
 *
 * This file is the reference implementation. It accesses memory at random, so mazes that outgrow
 * the cache go to kruskal_banded.c, which opens exactly the same walls. */
#include "gen/kruskal.h"

enum {
    MAX_PLAIN_CELLS = 256
};

static int compare(uint32_t one, uint32_t other) {
    return (one > other) - (one < other);
}

/* A tie goes to the wall that was listed first. */
static int lightest_first(const void *one, const void *other) {
    const weighted_wall *a = one, *b = other;
    if (a->weight != b->weight)
        return compare(a->weight, b->weight);
    if (a->from != b->from)
        return compare(a->from, b->from);
    return compare(a->to, b->to);
}

/* Returns the root of a cell's tree. Path halving keeps the trees shallow. */
static uint32_t find_root(uint32_t *parent, uint32_t cell) {
    while (parent[cell] != cell) {
        parent[cell] = parent[parent[cell]];
        cell = parent[cell];
    }
    return cell;
}

static void open_if_apart(canvas maze, uint32_t *parent, weighted_wall wall) {
    uint32_t one = find_root(parent, wall.from);
    uint32_t other = find_root(parent, wall.to);
    if (one == other)
        return;
    maze.tiles[wall.tile] = MB_OPEN;
    parent[one] = other;
}

bool carve_kruskal_plain(canvas maze, pcg32 rng) {
    weighted_wall *walls = malloc(2 * (size_t)cell_count(maze) * sizeof *walls);
    uint32_t *parent = calloc(cell_count(maze), sizeof *parent);
    bool ok = walls && parent;
    if (ok) {
        fill_cells(maze, MB_OPEN);
        for (uint32_t cell = 0; cell < cell_count(maze); cell++)
            parent[cell] = cell;
        size_t count = weigh_walls(maze, 0, maze.rows, &rng, walls);
        qsort(walls, count, sizeof *walls, lightest_first);
        for (size_t i = 0; i < count; i++)
            open_if_apart(maze, parent, walls[i]);
    }
    free(walls);
    free(parent);
    return ok;
}

bool carve_kruskal(canvas maze, pcg32 rng) {
    return cell_count(maze) <= MAX_PLAIN_CELLS ? carve_kruskal_plain(maze, rng)
                                               : carve_kruskal_banded(maze, rng);
}
