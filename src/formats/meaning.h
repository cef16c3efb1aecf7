/* From a grid of symbols to a maze. */
#ifndef SRC_FORMATS_MEANING_H
#define SRC_FORMATS_MEANING_H

#include "src/formats/reader.h"

#define DEFAULT_WALLS "1#@%*Xx" FULL_BLOCK
#define DEFAULT_FLOOR "0. "
#define STARTS "SA"
#define GOALS "GEBF"
#define SMALL_STARTS "s"
#define SMALL_GOALS "ge"

#define WALL_HINT "If 0 is the wall in this file, pass --wall 0."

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
    bool used[SYMBOL_COUNT], used_below_top[SYMBOL_COUNT];
    uint8_t role[SYMBOL_COUNT];
    bool start_is_goal; /* both options name one symbol */
    bool is_binary;     /* 0 and 1, with 1 the wall by default */
} legend;

/* Whether a symbol has a meaning by default or by an option. */
bool is_known_symbol(const reader *in, span symbol);

/* Whether a symbol is plain floor: open, and no marker. */
bool is_floor_symbol(const reader *in, span symbol);

/* Decides what each symbol of the file means, and refuses those that mean nothing. */
mb_status make_legend(reader *in, legend *key);

/* Refuses, or warns of, a grid whose symbols are not all tiles: labels, or lines of a drawing. */
mb_status check_tiles(reader *in, const legend *key);

/* Warns where the default meaning of the symbols is a guess. */
void doubt_symbols(reader *in, const legend *key);

/* Turns the symbols into walls and open tiles, and sets the start and the goals. */
mb_status apply_legend(reader *in, const legend *key);

/* Whether the border shows the start and the goal, in a maze that still holds symbols. */
bool border_shows_endpoints(const mb_maze *maze, const legend *key);

/* Sets the start and the goal that options or header lines give as positions. */
mb_status use_positions(reader *in, const legend *key);

mb_status refuse_second_start(reader *in, uint32_t row, uint32_t col);

/* In a maze that still holds symbols. */
size_t count_symbol(const mb_maze *maze, uint8_t symbol);

static inline bool has_unknown_symbol(const legend *key) {
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (key->used[symbol] && key->role[symbol] == ROLE_UNKNOWN)
            return true;
    return false;
}

#endif
