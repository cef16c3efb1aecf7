/* Seeded mazes. A family, a size and a seed name one maze, byte for byte, everywhere.
 *
 * A family is a generator with its parameters, such as "kruskal:braid=0.5:loops=0.1". With
 * "turned=1", which shows only in the family's name, the seed also picks one of 8 rotations and
 * reflections. */
#ifndef MAZEBENCH_GENERATE_H
#define MAZEBENCH_GENERATE_H

#include <mazebench/maze.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mb_generator {
    const char *name;
    const char *summary;
    const char *parameter;    /* the name of the generator's own parameter, or NULL */
    double parameter_default; /* from 0 to 1 */
    bool takes_cycles;        /* accepts braid and loops */
    bool perfect;             /* without braid or loops, one route joins any two open tiles */
    bool seeded;              /* the seed matters even without braid or loops */
} mb_generator;

typedef struct mb_family {
    char name[128]; /* parameters in alphabetical order, defaults left out */
    const mb_generator *generator;
    double parameter, braid, loops; /* rounded to nine decimals */
    bool seeded;                    /* false: every seed gives the same maze */
} mb_family;

/* A callback for the progress of a long generation, as a share from 0 to 1. */
typedef struct mb_progress {
    void (*report)(void *context, double share_done);
    void *context;
} mb_progress;

/* Returns the generator at an index, or NULL past the last. The library owns the generators. */
MB_API const mb_generator *mb_generator_at(size_t index);

/* Checks a family and writes its canonical name. Allocates nothing. Fails with MB_ERROR_INPUT. */
MB_API mb_status mb_family_parse(const char *text, mb_family *family, mb_error *error);

/* Makes a maze with its start and goal, which the caller frees with mb_maze_free. `progress` may
 * be NULL. Fails with MB_ERROR_INPUT on a bad family, a side under 3 or more than MB_MAX_TILES,
 * or with MB_ERROR_MEMORY. */
MB_API mb_status mb_generate(const char *family, uint32_t rows, uint32_t cols, uint64_t seed,
                             const mb_progress *progress, mb_maze *maze, mb_error *error);

#ifdef __cplusplus
}
#endif
#endif
