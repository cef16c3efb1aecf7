/* What is said of a file once it is read or refused. Advice is tried before it is given. */
#ifndef SRC_FORMATS_ADVICE_H
#define SRC_FORMATS_ADVICE_H

#include "src/formats/meaning.h"

enum {
    MOST_TRIED_TILES = 1 << 26
};

/* A reader with all that it writes to. Its owner frees `maze`, whether or not the file reads. */
typedef struct {
    reader in;
    legend key;
    mb_maze maze;
    mb_read_notes notes;
    mb_error error;
} trial;

/* A full set of options. An empty text is an option that is not given. */
typedef struct {
    char wall[128], start[SYMBOL_BYTES], goal[SYMBOL_BYTES];
    read_settings settings;
    int cost;        /* the lower, the likelier */
    bool is_unusual; /* in the role that it gives some frequent symbol */
    bool was_tried;  /* and has the cost of its flaws added */
} guess;

typedef struct {
    guess items[128]; /* the likeliest first */
    size_t count;
} guess_list;

static inline bool has_room_for(const guess_list *list, int cost) {
    return list->count < COUNT_OF(list->items) || cost < list->items[list->count - 1].cost;
}

void add_guess(guess_list *list, const guess *next);

/* Adds guesses at the walls and the ends, under the settings of `base` and on top of its cost. */
void guess_meanings(const reader *in, guess base, bool may_guess_ends, guess_list *list);

/* For a step of a trial, whose failure is no error unless memory ran out. */
static inline bool succeeds(const reader *in, mb_status status) {
    *in->lacked_memory |= status == MB_ERROR_MEMORY;
    return status == MB_OK;
}

void begin_trial(trial *other, const reader *in, mb_read_options options, read_settings settings);

/* Whether a part of the text is a maze, with or without a start. */
bool try_part(trial *part, const reader *whole, span text);

/* Whether the whole file reads under other settings. */
bool reads_under(const reader *in, read_settings settings, bool start_optional);

/* Appends the likeliest guesses that work, each after a lead. Returns how many. */
size_t offer_guesses(const reader *in, guess_list *list, char *text, size_t size,
                     const char *first_lead, const char *later_lead);

mb_status refuse_several_mazes(reader *in);

/* Warns where the reading rests on a guess. Returns whether symbols or colours are in doubt. */
bool raise_doubts(reader *in, const legend *key, bool was_read);

/* Takes the status with which the file was read, and returns the one to report. Adds doubts and
 * advice to the warning or the error. */
mb_status review(reader *in, const legend *key, mb_status status);

#endif
