/* The steps that turn a grid of symbols into a maze. */
#ifndef SRC_FORMATS_MEANING_H
#define SRC_FORMATS_MEANING_H

#include "src/formats/reader.h"
#include "src/grid.h"

#define DEFAULT_WALLS "1#@%*Xx" FULL_BLOCK
#define DEFAULT_FLOOR "0. "
#define STARTS "SA"
#define GOALS "GEBF"
#define SMALL_STARTS "s"
#define SMALL_GOALS "ge"

/* The openings in a maze's border. An opening is a run of open border tiles. */
typedef struct {
    size_t open_tiles, count;
    size_t first[2]; /* where each of the first two begins, as an index round the border */
} openings;

/* Returns whether a symbol has a meaning by default or by an option. */
bool is_known_symbol(const reader *in, span symbol);

/* Returns whether a symbol is plain floor: open, and no marker. */
bool is_floor_symbol(const reader *in, span symbol);

/* Reads `in->text` in whichever format it has, and fills the maze with symbols. */
mb_status read_symbols(reader *in);

/* Counts the symbols of the file, and decides what each means. */
mb_status make_legend(reader *in);

/* Refuses a grid whose symbols are not all tiles: labels, or lines of a drawing. */
mb_status check_tiles(reader *in);

mb_status refuse_unknown(reader *in);

/* Turns the symbols into walls and open tiles, and sets the start and the goals. */
mb_status apply_legend(reader *in);

/* Runs the steps above in order. */
mb_status read_maze(reader *in);

/* Finds the openings in the border. If the maze still holds symbols, `role` gives their meanings;
 * otherwise `role` is NULL. */
openings find_openings(const mb_maze *maze, const uint8_t *role);
bool are_entry_and_exit(const mb_maze *maze, openings found);

/* Returns whether the border is at least 75% wall. */
static inline bool is_enclosed(const mb_maze *maze, openings found) {
    return 4 * found.open_tiles <= border_size(maze);
}

/* Sets the start and the goal that options or header lines give as positions. */
mb_status use_positions(reader *in);

mb_status refuse_second_start(reader *in, uint32_t row, uint32_t col);

/* Returns how many of the file's symbols have a role. */
int count_with_role(const reader *in, symbol_role role);

/* Returns whether S, G or E has the role. These letters can only be markers, while A, B and F have
 * other uses. */
bool has_unambiguous_marker(const reader *in, symbol_role role);

/* Lists, with their counts, the symbols that have the role and occur on at most `most_tiles` tiles.
 * Symbols that do not fit in `list` are only counted. */
void list_symbols(const reader *in, symbol_role role, size_t most_tiles, char *list, size_t size);

#endif
