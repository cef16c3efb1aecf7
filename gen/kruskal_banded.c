/* Makes the same maze as kruskal.c, a band of rows at a time so that the work stays in the cache.
 *
 * Kruskal's method opens the minimum spanning tree of the weights, and the lightest wall round any
 * group of connected cells is in that tree (Boruvka's rule). So each group opens its lightest wall,
 * the joined groups are merged, and that repeats. The cells in the row below the band have walls
 * that are not yet weighed. Those cells wait, as the last groups, and the walls between them carry
 * over to the next band. */
#include "gen/kruskal.h"
#include "gen/tuning.h"

#include <string.h>

enum {
    BAND_ROWS = 48
};

typedef struct {
    weighted_wall *walls; /* in the order listed, which breaks ties */
    size_t wall_count;
    uint32_t groups;
    uint32_t waiting;   /* how many groups, at the end, may not choose a wall yet */
    uint64_t *lightest; /* for each group: the rank of its lightest wall */
    uint32_t *joins;    /* for each group: the group across that wall; itself at a root */
    uint32_t *renamed;  /* for each group: its number in the next round */
} band_state;

/* Returns one number that orders walls by weight, and then by their index. */
static uint64_t rank_of(uint32_t weight, size_t index) {
    return (uint64_t)weight << 32 | index;
}

static uint32_t index_in(uint64_t rank) {
    return (uint32_t)rank;
}

static uint64_t lower(uint64_t one, uint64_t other) {
    return one < other ? one : other;
}

static void find_lightest(band_state band) {
    memset(band.lightest, 0xFF, band.groups * sizeof *band.lightest); /* above every rank */
    for (size_t i = 0; i < band.wall_count; i++) {
        weighted_wall wall = band.walls[i];
        uint64_t rank = rank_of(wall.weight, i);
        band.lightest[wall.from] = lower(rank, band.lightest[wall.from]);
        band.lightest[wall.to] = lower(rank, band.lightest[wall.to]);
    }
}

static void open_lightest(canvas maze, band_state band) {
    /* The groups that do not wait each choose their lightest wall. */
    uint32_t choosing = band.groups - band.waiting;
    for (uint32_t group = 0; group < choosing; group++) {
        weighted_wall wall = band.walls[index_in(band.lightest[group])];
        band.joins[group] = pick(wall.from == group, wall.to, wall.from);
        maze.tiles[wall.tile] = MB_OPEN;
    }
    for (uint32_t group = choosing; group < band.groups; group++)
        band.joins[group] = group;
}

/* Following `joins` ends at a waiting group, or at two that chose each other. That group, or the
 * lower of the two, becomes a root and gets the next number. Returns how many roots there are. */
static uint32_t number_roots(band_state band) {
    uint32_t roots = 0;
    for (uint32_t group = 0; group < band.groups; group++) {
        uint32_t other = band.joins[group];
        bool chose_each_other = band.joins[other] == group;
        bool is_root = chose_each_other & (group <= other); /* && would be a branch */
        band.joins[group] = pick(is_root, group, other);
        band.renamed[group] = roots;
        roots += is_root;
    }
    return roots;
}

/* Gives every group the number of its root. */
static void merge_groups(band_state band) {
    for (uint32_t group = 0; group < band.groups; group++) {
        /* Three links are nearly always enough, which makes the loop's branch predictable. */
        uint32_t root = band.joins[band.joins[band.joins[group]]];
        while (band.joins[root] != root)
            root = band.joins[root];
        band.joins[group] = root;
        band.renamed[group] = band.renamed[root];
    }
}

/* Drops the walls that now lie inside a group, and returns how many walls remain. As in push_if,
 * the loop has no branch. */
static size_t drop_inner_walls(band_state band) {
    for (size_t i = 0; i < band.wall_count; i++) {
        weighted_wall *wall = &band.walls[i];
        wall->from = band.renamed[wall->from];
        wall->to = band.renamed[wall->to];
    }
    size_t kept = 0;
    for (size_t i = 0; i < band.wall_count; i++) {
        bool is_between = band.walls[i].from != band.walls[i].to;
        band.walls[kept] = band.walls[i];
        kept += is_between;
    }
    return kept;
}

static bool carve_band(canvas maze, band_state *band, uint32_t first_row, pcg32 *rng) {
    uint32_t rows = maze.rows - first_row < BAND_ROWS ? maze.rows - first_row : BAND_ROWS;
    size_t max_walls = band->wall_count + 2 * (size_t)rows * maze.cols;
    weighted_wall *walls = realloc(band->walls, max_walls * sizeof *walls);
    if (!walls)
        return false;
    band->walls = walls;
    band->wall_count +=
        weigh_walls(maze, first_row, first_row + rows, rng, walls + band->wall_count);
    band->waiting = first_row + rows < maze.rows ? maze.cols : 0;
    band->groups = rows * maze.cols + band->waiting;
    while (band->groups > band->waiting && band->groups > 1) {
        find_lightest(*band);
        open_lightest(maze, *band);
        uint32_t roots = number_roots(*band);
        merge_groups(*band);
        band->groups = roots;
        band->wall_count = drop_inner_walls(*band);
    }
    return true;
}

bool carve_kruskal_banded(canvas maze, pcg32 rng) {
    size_t max_groups = (size_t)maze.cols * (maze.rows <= BAND_ROWS ? maze.rows : BAND_ROWS + 1);
    band_state band = {.lightest = calloc(max_groups, sizeof *band.lightest),
                       .joins = calloc(max_groups, sizeof *band.joins),
                       .renamed = calloc(max_groups, sizeof *band.renamed)};
    bool ok = band.lightest && band.joins && band.renamed;
    fill_cells(maze, MB_OPEN);
    for (uint32_t row = 0; ok && row < maze.rows; row += BAND_ROWS) {
        ok = carve_band(maze, &band, row, &rng);
        report_progress(maze, row, maze.rows);
    }
    free(band.walls);
    free(band.lightest);
    free(band.joins);
    free(band.renamed);
    return ok;
}
