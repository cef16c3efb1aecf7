/* The maze of kruskal.c, made a band of rows at a time so that the work stays in the cache.
 *
 * Kruskal's method opens the minimum spanning tree of the weights, and the lightest wall round any
 * group of connected cells is in that tree (Boruvka's rule). So each group opens its lightest wall,
 * the joined groups are merged, and that repeats. Cells in the row below the band do not know all
 * their walls yet: they wait, as the last groups, and the walls between them carry over. */
#include "gen/kruskal.h"

#include <string.h>

enum {
    BAND_ROWS = 48
};

typedef struct {
    weighted_wall *walls; /* in the order listed, which breaks ties */
    size_t wall_count;
    uint32_t groups, waiting;
    uint64_t *lightest; /* for each group: weight << 32 | index into walls */
    uint32_t *joins;    /* for each group: the group across that wall; itself at a root */
    uint32_t *renamed;  /* for each group: its number in the next round */
} band;

static void find_lightest(band b) {
    memset(b.lightest, 0xFF, b.groups * sizeof *b.lightest);
    for (size_t i = 0; i < b.wall_count; i++) {
        weighted_wall wall = b.walls[i];
        uint64_t key = (uint64_t)wall.weight << 32 | i;
        uint64_t from = b.lightest[wall.from], to = b.lightest[wall.to];
        b.lightest[wall.from] = key < from ? key : from;
        b.lightest[wall.to] = key < to ? key : to;
    }
}

static void open_lightest(canvas maze, band b) {
    uint32_t choosing = b.groups - b.waiting;
    for (uint32_t group = 0; group < choosing; group++) {
        weighted_wall wall = b.walls[(uint32_t)b.lightest[group]];
        b.joins[group] = wall.from ^ wall.to ^ group;
        maze.tiles[wall.tile] = MB_OPEN;
    }
    for (uint32_t group = choosing; group < b.groups; group++)
        b.joins[group] = group;
}

/* Returns how many groups are left. Of two that chose each other, the lower is the root. */
static uint32_t rename_groups(band b) {
    uint32_t roots = 0;
    for (uint32_t group = 0; group < b.groups; group++) {
        uint32_t other = b.joins[group];
        uint32_t is_root = (b.joins[other] == group) & (group <= other);
        b.joins[group] = other ^ ((other ^ group) & -is_root);
        b.renamed[group] = roots;
        roots += is_root;
    }
    for (uint32_t group = 0; group < b.groups; group++) {
        uint32_t root = b.joins[b.joins[b.joins[group]]]; /* nearly always far enough */
        while (b.joins[root] != root)
            root = b.joins[root];
        b.joins[group] = root;
        b.renamed[group] = b.renamed[root];
    }
    return roots;
}

/* Returns how many walls still lie between two groups. */
static size_t drop_inner_walls(band b) {
    for (weighted_wall *wall = b.walls; wall < b.walls + b.wall_count; wall++) {
        wall->from = b.renamed[wall->from];
        wall->to = b.renamed[wall->to];
    }
    size_t kept = 0;
    for (size_t i = 0; i < b.wall_count; i++) {
        bool between = b.walls[i].from != b.walls[i].to;
        b.walls[kept] = b.walls[i];
        kept += between;
    }
    return kept;
}

static bool carve_band(canvas maze, band *b, uint32_t first_row, pcg32 *rng) {
    uint32_t rows = maze.rows - first_row < BAND_ROWS ? maze.rows - first_row : BAND_ROWS;
    size_t most_walls = b->wall_count + 2 * (size_t)rows * maze.cols;
    weighted_wall *walls = realloc(b->walls, most_walls * sizeof *walls);
    if (!walls)
        return false;
    b->walls = walls;
    b->wall_count += weigh_walls(maze, first_row, first_row + rows, rng, walls + b->wall_count);
    b->waiting = first_row + rows < maze.rows ? maze.cols : 0;
    b->groups = rows * maze.cols + b->waiting;
    while (b->groups > b->waiting && b->groups > 1) {
        find_lightest(*b);
        open_lightest(maze, *b);
        b->groups = rename_groups(*b);
        b->wall_count = drop_inner_walls(*b);
    }
    return true;
}

bool carve_kruskal_banded(canvas maze, pcg32 rng) {
    size_t most_groups = (size_t)maze.cols * (maze.rows <= BAND_ROWS ? maze.rows : BAND_ROWS + 1);
    band b = {.lightest = calloc(most_groups, sizeof *b.lightest),
              .joins = calloc(most_groups, sizeof *b.joins),
              .renamed = calloc(most_groups, sizeof *b.renamed)};
    bool ok = b.lightest && b.joins && b.renamed;
    fill_cells(maze, MB_OPEN);
    for (uint32_t row = 0; ok && row < maze.rows; row += BAND_ROWS) {
        ok = carve_band(maze, &b, row, &rng);
        report_progress(maze, row, maze.rows);
    }
    free(b.walls);
    free(b.lightest);
    free(b.joins);
    free(b.renamed);
    return ok;
}
