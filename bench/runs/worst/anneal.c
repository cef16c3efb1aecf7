/* Simulated annealing over the walls of a maze.
 *
 * Each round makes several neighbours of the current maze by flipping a few walls, and then moves
 * to one neighbour or stays. The odds of each maze are proportional to exp(cost / temperature).
 * While the temperature is high, the search can accept a loss to leave a local maximum; as it
 * falls, only gains and ties are kept. */
#include "bench/runs/worst/worst.h"

#include "bench/support/progress.h"
#include "src/pcg32.h"

#include <math.h>
#include <string.h>

enum {
    NEIGHBOURS = 32,
    MOST_FLIPS = 3,
    MOST_PROPOSALS = 100, /* for one neighbour: in a tiny maze, every flip may cut the path */
    ANNEALING_STREAM = 4
};

/* The temperatures are in units of the cost per tile. */
#define FIRST_TEMPERATURE 2.0
#define LAST_TEMPERATURE 0.2

typedef struct {
    worst_search *search;
    pcg32 rng;
    uint32_t inner_rows, inner_cols; /* of the part that may change */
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
    uint32_t wall = outer_wall(&self->search->plan->rules);
    uint32_t flips = 1 + pcg32_below(&self->rng, MOST_FLIPS);
    for (; flips > 0 && row < self->inner_rows && col < self->inner_cols; flips--) {
        mb_tile tile = mb_tile_at(maze, wall + row, wall + col);
        if (tile != maze->start && maze->tiles[tile] != MB_GOAL)
            maze->tiles[tile] = maze->tiles[tile] == MB_WALL ? MB_OPEN : MB_WALL;
        row += pcg32_below(&self->rng, 3) - 1;
        col += pcg32_below(&self->rng, 3) - 1;
    }
}

static void propose(annealer *self, known_maze *neighbour) {
    for (int proposal = 0;; proposal++) {
        copy_walls(&self->current, &neighbour->maze);
        if (proposal < MOST_PROPOSALS)
            flip_walls(self, &neighbour->maze);
        *neighbour = with_shortest(neighbour->maze);
        if (neighbour->shortest >= 0 || self->search->plan->unsolvable)
            return;
    }
}

/* Returns Gumbel noise. Adding it to each cost and taking the greatest sum picks a maze with odds
 * proportional to exp(cost / temperature). */
static double gumbel_noise(pcg32 *rng, double temperature) {
    /* The half keeps the number strictly between 0 and 1, where both logarithms are finite. */
    double uniform = (pcg32_next(rng) + 0.5) / (UINT32_MAX + 1.0);
    return -temperature * log(-log(uniform));
}

static void choose_next_maze(annealer *self, size_t count, double temperature) {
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

static void update_best(annealer *self, size_t count) {
    size_t costliest = 0;
    for (size_t i = 1; i < count; i++)
        if (self->costs[i] > self->costs[costliest])
            costliest = i;
    if (self->costs[costliest] <= self->best->cost)
        return;
    metrics figures = measure_cost_alone(self->search, &self->neighbours[costliest]);
    self->costs[costliest] = metric_get(&figures, self->search->plan->cost);
    if (self->costs[costliest] > self->best->cost) {
        self->best->cost = self->costs[costliest];
        copy_walls(&self->neighbours[costliest].maze, &self->best->maze);
    }
}

static double temperature_at(const annealer *self, double share_done) {
    double tiles = (double)self->inner_rows * self->inner_cols;
    double unit = fmax(1, self->best->cost / tiles);
    return unit * FIRST_TEMPERATURE * pow(LAST_TEMPERATURE / FIRST_TEMPERATURE, share_done);
}

static void run_round(annealer *self, size_t count, double share_done) {
    for (size_t i = 0; i < count; i++)
        propose(self, &self->neighbours[i]);
    measure_costs_in_batch(self->search, self->neighbours, count, self->costs);
    self->search->result->tries += count;
    if (has_failed(self->search))
        return;
    update_best(self, count);
    choose_next_maze(self, count, temperature_at(self, share_done));
}

/* On an even side, the generators' far wall is two tiles thick, unless --ends has moved the goal.
 */
static uint32_t lines_within_wall(const maze_rules *rules, uint32_t side) {
    bool has_doubled_wall = rules->ends == ENDS_ANY && side % 2 == 0;
    return side - 2 * outer_wall(rules) - (has_doubled_wall ? 1 : 0);
}

void anneal(worst_search *search, costed_maze *best, size_t tries) {
    annealer self = {.search = search,
                     .rng = pcg32_seeded(search->plan->seed, ANNEALING_STREAM),
                     .inner_rows = lines_within_wall(&search->plan->rules, best->maze.rows),
                     .inner_cols = lines_within_wall(&search->plan->rules, best->maze.cols),
                     .best = best,
                     .current = duplicate_maze(&best->maze),
                     .current_cost = best->cost};
    for (size_t i = 0; i < NEIGHBOURS; i++)
        self.neighbours[i].maze = duplicate_maze(&best->maze);
    for (size_t done = 0; done < tries && !has_failed(search); done += NEIGHBOURS) {
        size_t count = tries - done < NEIGHBOURS ? tries - done : NEIGHBOURS;
        run_round(&self, count, (double)done / (double)tries);
        progress_advance((double)count);
    }
    for (size_t i = 0; i < NEIGHBOURS; i++)
        mb_maze_free(&self.neighbours[i].maze);
    mb_maze_free(&self.current);
}
