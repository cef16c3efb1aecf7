/* The processor's data caches, as environment.json records them. */
#ifndef BENCH_RESULTS_CACHES_H
#define BENCH_RESULTS_CACHES_H

#include <jansson.h>

enum {
    MAX_CACHES = 8
};

typedef struct {
    int level;
    double bytes;
} cache;

typedef struct {
    cache items[MAX_CACHES]; /* from the smallest */
    size_t count;
} cache_list;

/* This machine's, for the field "caches". The array is empty where Linux does not say. */
json_t *describe_caches(void);

/* Those of the machine that made a run. Older runs record none. */
cache_list recorded_caches(const json_t *environment);

#endif
