/* From a grid of symbols to a maze. */
#ifndef SRC_FORMATS_MEANING_H
#define SRC_FORMATS_MEANING_H

#include "src/formats/reader.h"

typedef enum {
    ROLE_UNKNOWN,
    ROLE_OPEN,
    ROLE_WALL,
    ROLE_START,
    ROLE_GOAL
} symbol_role;

/* A --start or --goal value. */
typedef struct {
    enum {
        PLACE_UNSAID,
        PLACE_POSITION,
        PLACE_SYMBOL,
        PLACE_RULE
    } kind;
    uint64_t row, col;
    mb_goal_rule rule;
} place;

typedef struct {
    place start, goal;
    bool used[SYMBOL_COUNT];
    uint8_t role[SYMBOL_COUNT];
    bool start_is_goal; /* both options name one symbol */
    bool is_binary;     /* 0 and 1, with 1 the wall by default */
} legend;

/* Decides what each symbol of the file means, and refuses those that mean nothing. */
mb_status make_legend(reader *in, legend *key);

/* Turns the symbols into walls and open tiles, and sets the start and the goals. */
mb_status apply_legend(reader *in, const legend *key);

#endif
