/* What a solver answers with: the choices of --answer. */
#ifndef BENCH_MEASURE_ANSWER_FORM_H
#define BENCH_MEASURE_ANSWER_FORM_H

#include "bench/support/support.h"

typedef enum {
    ANSWER_MOVES,
    ANSWER_TILES,
    ANSWER_LENGTH,
    ANSWER_TILE_COUNT,
    ANSWER_YES_NO,
    ANSWER_AREA,
    ANSWER_COMPONENTS,
    ANSWER_NONE,
    ANSWER_FORM_COUNT
} answer_form;

const char *answer_form_name(answer_form form);

/* Returns the form of that name. NULL gives ANSWER_MOVES, and an unknown name ANSWER_FORM_COUNT. */
answer_form answer_form_named(const char *name);

/* Returns whether an answer of this form is a whole path. */
static inline bool is_path(answer_form form) {
    return form == ANSWER_MOVES || form == ANSWER_TILES;
}

static inline bool is_length(answer_form form) {
    return form == ANSWER_LENGTH || form == ANSWER_TILE_COUNT;
}

/* A flood fill looks for no goal, and enters every tile that it can. */
static inline bool is_flood_fill(answer_form form) {
    return form == ANSWER_AREA || form == ANSWER_COMPONENTS;
}

#endif
