/* Each round flips a few walls of the current maze in several ways, and moves on to one of these
 * neighbours or stays. The odds of each go as exp(cost / temperature). While that is high, the
 * search can take a loss to get out of a dead end; as it falls, only gains and ties are kept. */
#include "bench/runs/worst/worst.h"

#include "src/pcg32.h"

#include <math.h>
#include <string.h>

enum {
    NEIGHBOURS = 32,
    MOST_FLIPS = 3,
    MOST_PROPOSALS = 100, /* for one neighbour: in a tiny maze, every flip may cut the path */
    ANNEALING_STREAM = 4
};

/* In units of the cost per tile. */
#define FIRST_TEMPERATURE 2.0
#define LAST_TEMPERATURE 0.2

typedef struct {
    worst_search *search;
    pcg32 rng;
    uint32_t inner_rows, inner_cols; /* the generators' border is two tiles thick on an even side */
    costed_maze *best;
    mb_maze current;
    double current_cost;
    known_maze neighbours[NEIGHBOURS];
    double costs[NEIGHBOURS];
} annealer;

static void copy_walls(const mb_maze *from, mb_maze *to) {
    memcpy(to->tiles, from->tiles, mb_grid_size(from));
}

/* The flips lie side by side, so that a wall can move or a bend can grow in one try. */
static void flip_walls(annealer *self, mb_maze *maze) {
    uint32_t row = pcg32_below(&self->rng, self->inner_rows);
    uint32_t col = pcg32_below(&self->rng, self->inner_cols);
    uint32_t flips = 1 + pcg32_below(&self->rng, MOST_FLIPS);
    for (; flips > 0 && row < self->inner_rows && col < self->inner_cols; flips--) {
        uint8_t *tile = &maze->tiles[mb_tile_at(maze, row + 1, col + 1)];
        *tile = *tile == MB_WALL ? MB_OPEN : MB_WALL;
        row += pcg32_below(&self->rng, 3) - 1;
        col += pcg32_below(&self->rng, 3) - 1;
    }
}

static bool propose(annealer *self, known_maze *neighbour) {
    for (int proposal = 0;; proposal++) {
        copy_walls(&self->current, &neighbour->maze);
        if (proposal < MOST_PROPOSALS)
            flip_walls(self, &neighbour->maze);
        if (!find_shortest(neighbour, self->search->error))
            return false;
        if (neighbour->shortest >= 0 || self->search->plan->unsolvable)
            return true;
    }
}

/* The greatest of several costs, each with such noise added, is a draw with the odds above. */
static double gumbel_noise(pcg32 *rng, double temperature) {
    double uniform = (pcg32_next(rng) + 0.5) / 4294967296.0;
    return -temperature * log(-log(uniform));
}

static void move_on(annealer *self, size_t count, double temperature) {
    double highest = self->current_cost + gumbel_noise(&self->rng, temperature);
    for (size_t i = 0; i < count; i++) {
        double noisy_cost = self->costs[i] + gumbel_noise(&self->rng, temperature);
        if (noisy_cost > highest) {
            highest = noisy_cost;
            copy_walls(&self->neighbours[i].maze, &self->current);
            self->current_cost = self->costs[i];
        }
    }
}

static bool keep_record(annealer *self, size_t count) {
    size_t costliest = 0;
    for (size_t i = 1; i < count; i++)
        if (self->costs[i] > self->costs[costliest])
            costliest = i;
    if (self->costs[costliest] <= self->best->cost)
        return true;
    metrics figures;
    if (!judge_alone(self->search, &self->neighbours[costliest], &figures))
        return false;
    self->costs[costliest] = metric_get(&figures, self->search->plan->cost);
    if (self->costs[costliest] > self->best->cost) {
        self->best->cost = self->costs[costliest];
        copy_walls(&self->neighbours[costliest].maze, &self->best->maze);
    }
    return true;
}

static double temperature_at(const annealer *self, double share_done) {
    double tiles = (double)self->inner_rows * self->inner_cols;
    double unit = fmax(1, self->best->cost / tiles);
    return unit * FIRST_TEMPERATURE * pow(LAST_TEMPERATURE / FIRST_TEMPERATURE, share_done);
}

static bool run_round(annealer *self, size_t count, double share_done) {
    for (size_t i = 0; i < count; i++)
        if (!propose(self, &self->neighbours[i]))
            return false;
    if (!judge_batch(self->search, self->neighbours, count, self->costs))
        return false;
    self->search->result->tries += count;
    if (has_failed(self->search))
        return true;
    if (!keep_record(self, count))
        return false;
    move_on(self, count, temperature_at(self, share_done));
    return true;
}

bool anneal(worst_search *search, costed_maze *best, size_t tries) {
    annealer self = {.search = search,
                     .rng = pcg32_seeded(search->plan->seed, ANNEALING_STREAM),
                     .inner_rows = (best->maze.rows - 1) / 2 * 2 - 1,
                     .inner_cols = (best->maze.cols - 1) / 2 * 2 - 1,
                     .best = best,
                     .current_cost = best->cost};
    bool ok = mb_maze_copy(&best->maze, &self.current, search->error) == MB_OK;
    for (size_t i = 0; ok && i < NEIGHBOURS; i++)
        ok = mb_maze_copy(&best->maze, &self.neighbours[i].maze, search->error) == MB_OK;
    for (size_t done = 0; ok && done < tries && !has_failed(search); done += NEIGHBOURS) {
        size_t count = tries - done < NEIGHBOURS ? tries - done : NEIGHBOURS;
        ok = run_round(&self, count, (double)done / (double)tries);
        progress_advance(&search->bar, (double)count);
    }
    for (size_t i = 0; i < NEIGHBOURS; i++)
        mb_maze_free(&self.neighbours[i].maze);
    mb_maze_free(&self.current);
    return ok;
}
