#include "bench/measure/program/answer.h"

#include "src/number.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define OPENING_BRACKETS "([{<"
#define CLOSING_BRACKETS ")]}>"

typedef struct {
    int64_t row, col;
} position;

/* The output still to be read, and what has been learnt from the rest. */
typedef struct {
    const char *next, *end;
    program_answer *answer;

    bool has_stated_length; /* beside the moves */
    int64_t stated_length;

    position first, last; /* of a list of tiles */
    bool has_gap;
    position before_gap, after_gap; /* the first two in a row that are not neighbours */
} scanner;

static void skip_spaces(scanner *text) {
    while (text->next < text->end && isspace((unsigned char)*text->next))
        text->next++;
}

static bool at_end(scanner *text) {
    skip_spaces(text);
    return text->next == text->end;
}

/* Each take_ function moves on only if what it wants comes next. */

static bool take_word(scanner *text, const char *word) {
    skip_spaces(text);
    size_t size = strlen(word);
    if ((size_t)(text->end - text->next) < size || strncasecmp(text->next, word, size) != 0)
        return false;
    text->next += size;
    return true;
}

/* Returns it in upper case, or '\0'. */
static char take_one_of(scanner *text, const char *characters) {
    if (at_end(text))
        return '\0';
    char character = (char)toupper((unsigned char)*text->next);
    if (character == '\0' || !strchr(characters, character))
        return '\0';
    text->next++;
    return character;
}

static bool take_integer(scanner *text, int64_t *value) {
    bool is_negative = !at_end(text) && *text->next == '-';
    const char *digits = text->next + is_negative;
    const char *after = digits;
    while (after < text->end && isdigit((unsigned char)*after))
        after++;
    uint64_t magnitude;
    if (!parse_whole(digits, (size_t)(after - digits), &magnitude) || magnitude > INT64_MAX / 4)
        return false;
    *value = is_negative ? -(int64_t)magnitude : (int64_t)magnitude;
    text->next = after;
    return true;
}

static bool is_just(scanner text, const char *word) {
    return take_word(&text, word) && at_end(&text);
}

/* No path has more moves than its output has bytes. */
static void make_room_for_moves(scanner *text) {
    text->answer->moves = zeroed((size_t)(text->end - text->next) + 1, 1);
}

/* Each scan_ function returns whether the whole output has its form. */

static bool scan_moves(scanner *text) {
    program_answer *answer = text->answer;
    if (is_just(*text, "NO"))
        return true;
    answer->found = true;
    make_room_for_moves(text);
    take_word(text, "YES");
    text->has_stated_length = take_integer(text, &text->stated_length);
    for (char move; (move = take_one_of(text, "URDL"));)
        answer->moves[answer->length++] = move;
    bool states_no_moves = text->has_stated_length && text->stated_length == 0;
    return at_end(text) && (answer->length > 0 || states_no_moves);
}

static char move_between(position from, position to) {
    int64_t down = to.row - from.row;
    int64_t right = to.col - from.col;
    if (llabs(down) + llabs(right) != 1)
        return '\0';
    if (down != 0)
        return down > 0 ? 'D' : 'U';
    return right > 0 ? 'R' : 'L';
}

static void add_tile(scanner *text, position tile) {
    program_answer *answer = text->answer;
    if (!answer->found) {
        answer->found = true;
        text->first = tile;
    } else if (move_between(text->last, tile)) {
        answer->moves[answer->length++] = move_between(text->last, tile);
    } else if (!text->has_gap) {
        text->has_gap = true;
        text->before_gap = text->last;
        text->after_gap = tile;
    }
    text->last = tile;
}

/* Keeps count of the brackets that are open. Returns false at one that closes none. */
static bool skip_punctuation(scanner *text, size_t *open_brackets) {
    for (;;) {
        if (take_word(text, "->") || take_one_of(text, ",;"))
            continue;
        if (take_one_of(text, OPENING_BRACKETS))
            ++*open_brackets;
        else if (!take_one_of(text, CLOSING_BRACKETS))
            return true;
        else if (*open_brackets == 0)
            return false;
        else
            --*open_brackets;
    }
}

static bool is_empty_list(scanner text) {
    return take_one_of(&text, OPENING_BRACKETS) && take_one_of(&text, CLOSING_BRACKETS) &&
           at_end(&text);
}

static bool scan_tiles(scanner *text) {
    if (is_just(*text, "NO") || is_just(*text, "-1") || is_just(*text, "None") ||
        is_just(*text, "null") || is_empty_list(*text))
        return true;
    make_room_for_moves(text);
    take_word(text, "YES");
    size_t open_brackets = 0;
    while (skip_punctuation(text, &open_brackets)) {
        if (at_end(text))
            return text->answer->found && open_brackets == 0;
        position tile;
        if (!take_integer(text, &tile.row) || !skip_punctuation(text, &open_brackets) ||
            !take_integer(text, &tile.col))
            return false;
        add_tile(text, tile);
    }
    return false;
}

static bool scan_number(scanner *text) {
    int64_t number;
    if (!take_integer(text, &number) || number < 0)
        return false;
    text->answer->found = true;
    text->answer->length = (size_t)number;
    return at_end(text);
}

static bool scan_length(scanner *text) {
    if (is_just(*text, "NO") || is_just(*text, "-1"))
        return true;
    take_word(text, "YES");
    return scan_number(text);
}

static bool scan_tile_count(scanner *text) {
    return is_just(*text, "0") || scan_length(text);
}

static bool scan_yes_no(scanner *text) {
    text->answer->found = is_just(*text, "YES");
    return text->answer->found || is_just(*text, "NO");
}

static bool scan_nothing(scanner *text) {
    (void)text;
    return true;
}

static const struct {
    const char *expected;
    bool (*scan)(scanner *text);
} forms[ANSWER_FORM_COUNT] = {
    [ANSWER_MOVES] = {.expected = "NO, or moves such as RRD, which may follow YES and their number",
                      .scan = scan_moves},
    [ANSWER_TILES] = {.expected = "NO, or row and column pairs such as (0, 1) (1, 1)",
                      .scan = scan_tiles},
    [ANSWER_LENGTH] = {.expected = "a number of moves, or NO or -1",
                       .scan = scan_length},
    [ANSWER_TILE_COUNT] = {.expected = "a number of tiles, or NO, -1 or 0", .scan = scan_tile_count},
    [ANSWER_AREA] = {.expected = "a number of tiles", .scan = scan_number},
    [ANSWER_COMPONENTS] = {.expected = "a number of regions", .scan = scan_number},
    [ANSWER_YES_NO] = {.expected = "YES or NO", .scan = scan_yes_no},
    [ANSWER_NONE] = {.expected = "anything", .scan = scan_nothing}};

static const char *show_position(position tile) {
    return intern_format("%" PRId64 ",%" PRId64, tile.row, tile.col);
}

static bool is_start(const mb_maze *maze, position tile) {
    return tile.row == mb_row_of(maze, maze->start) && tile.col == mb_col_of(maze, maze->start);
}

static position transposed(position tile) {
    return (position){.row = tile.col, .col = tile.row};
}

static char opposite(char move) {
    const char *moves = "URDLUR";
    return strchr(moves, move)[2];
}

static void walk_backwards(program_answer *answer) {
    for (size_t i = 0; i < (answer->length + 1) / 2; i++) {
        char *early = &answer->moves[i];
        char *late = &answer->moves[answer->length - 1 - i];
        char early_move = *early;
        *early = opposite(*late);
        *late = opposite(early_move);
    }
}

/* Makes the moves of a list of tiles lead from the start. */
static bool orient_tiles(const scanner *text, const mb_maze *maze, mb_error *fault) {
    if (text->has_gap)
        return REFUSE(fault, "its path goes from %s to %s, which are not neighbours",
                      show_position(text->before_gap), show_position(text->after_gap));
    if (is_start(maze, text->first))
        return true;
    if (is_start(maze, text->last)) {
        walk_backwards(text->answer);
        return true;
    }
    bool seems_swapped =
        is_start(maze, transposed(text->first)) || is_start(maze, transposed(text->last));
    return REFUSE(fault, "its path runs from %s to %s, and neither is the start, %u,%u%s",
                  show_position(text->first), show_position(text->last),
                  mb_row_of(maze, maze->start), mb_col_of(maze, maze->start),
                  seems_swapped ? "; the row comes first" : "");
}

static scanner scanner_for(written_text output, program_answer *answer) {
    *answer = (program_answer){0};
    return (scanner){.next = output.bytes, .end = output.bytes + output.size, .answer = answer};
}

static const char *other_form_advice(written_text output) {
    static const answer_form likeliest_first[] = {ANSWER_MOVES, ANSWER_LENGTH, ANSWER_YES_NO,
                                                  ANSWER_TILES};
    for (size_t i = 0; i < COUNT_OF(likeliest_first); i++) {
        program_answer answer;
        scanner text = scanner_for(output, &answer);
        bool fits = forms[likeliest_first[i]].scan(&text) && !text.has_gap;
        free(answer.moves);
        if (fits)
            return intern_format("; --answer %s would read it", answer_form_name(likeliest_first[i]));
    }
    return "";
}

static bool scan_answer(answer_form form, written_text output, const mb_maze *maze,
                        program_answer *answer, mb_error *fault) {
    scanner text = scanner_for(output, answer);
    bool is_blank = at_end(&text);
    if (!forms[form].scan(&text))
        return REFUSE(fault, "it printed %s, where --answer %s expects %s%s",
                      is_blank ? "nothing" : quote_beginning(output), answer_form_name(form),
                      forms[form].expected, other_form_advice(output));
    if (text.has_stated_length && text.stated_length != (int64_t)answer->length)
        return REFUSE(fault, "it gives the length as %" PRId64 ", but its moves number %zu",
                      text.stated_length, answer->length);
    return form != ANSWER_TILES || !answer->found || orient_tiles(&text, maze, fault);
}

bool read_answer(answer_form form, written_text output, const mb_maze *maze, program_answer *answer,
                 mb_error *fault) {
    if (scan_answer(form, output, maze, answer, fault))
        return true;
    free(answer->moves);
    *answer = (program_answer){0};
    return false;
}
