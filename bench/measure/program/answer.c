/* This file parses a program's output in each form of --answer, and explains output that does not
 * fit. */
#include "bench/measure/program/program.h"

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

/* A scanner holds the output that is still to be read, and what it has learnt from the part
 * before. */
typedef struct {
    const char *next, *end;
    mb_solution *answer;

    bool has_stated_length; /* the program gave a length as well as moves */
    int64_t stated_length;

    position first, last; /* of a list of tiles */
    bool has_gap;
    position before_gap, after_gap; /* the first successive tiles that are not neighbours */
} scanner;

static void skip_spaces(scanner *text) {
    while (text->next < text->end && isspace((unsigned char)*text->next))
        text->next++;
}

static bool at_end(scanner *text) {
    skip_spaces(text);
    return text->next == text->end;
}

/* Each take_ function consumes output only if what it looks for comes next. */

static bool take_phrase(scanner *text, const char *word) {
    skip_spaces(text);
    size_t size = strlen(word);
    if ((size_t)(text->end - text->next) < size || strncasecmp(text->next, word, size) != 0)
        return false;
    text->next += size;
    return true;
}

/* Returns the character in upper case, or '\0' if none of the characters comes next. */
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
    const uint64_t largest = INT64_MAX / 4; /* so that sums and differences cannot overflow */
    if (!parse_whole(digits, (size_t)(after - digits), &magnitude) || magnitude > largest)
        return false;
    *value = is_negative ? -(int64_t)magnitude : (int64_t)magnitude;
    text->next = after;
    return true;
}

static bool is_just(scanner text, const char *word) {
    return take_phrase(&text, word) && at_end(&text);
}

/* No path has more moves than its output has bytes. */
static void make_room_for_moves(scanner *text) {
    text->answer->path.moves = alloc_zeroed((size_t)(text->end - text->next) + 1, 1);
}

/* Each scan_ function returns whether the whole output has its form. */

static bool scan_moves(scanner *text) {
    mb_path *path = &text->answer->path;
    if (is_just(*text, "NO"))
        return true;
    text->answer->found = true;
    make_room_for_moves(text);
    take_phrase(text, "YES");
    text->has_stated_length = take_integer(text, &text->stated_length);
    for (char move; (move = take_one_of(text, "URDL"));)
        path->moves[path->length++] = move;
    bool states_no_moves = text->has_stated_length && text->stated_length == 0;
    return at_end(text) && (path->length > 0 || states_no_moves);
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
    mb_path *path = &text->answer->path;
    if (!text->answer->found) {
        text->answer->found = true;
        text->first = tile;
    } else if (move_between(text->last, tile)) {
        path->moves[path->length++] = move_between(text->last, tile);
    } else if (!text->has_gap) {
        text->has_gap = true;
        text->before_gap = text->last;
        text->after_gap = tile;
    }
    text->last = tile;
}

/* Skips punctuation and counts the open brackets. Returns false at a closing bracket that matches
 * no opening one. */
static bool skip_punctuation(scanner *text, size_t *open_brackets) {
    for (;;) {
        if (take_phrase(text, "->") || take_one_of(text, ",;"))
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
    take_phrase(text, "YES");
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
    text->answer->path.length = (size_t)number;
    return at_end(text);
}

static bool scan_length(scanner *text) {
    if (is_just(*text, "NO") || is_just(*text, "-1"))
        return true;
    take_phrase(text, "YES");
    return scan_number(text);
}

static bool scan_tile_count(scanner *text) {
    return is_just(*text, "0") || scan_length(text);
}

static bool scan_yes_no(scanner *text) {
    text->answer->found = is_just(*text, "YES");
    return text->answer->found || is_just(*text, "NO");
}

static const struct {
    const char *expected;
    bool (*scan)(scanner *text);
} forms[ANSWER_FORM_COUNT] = {
    [ANSWER_MOVES] = {.expected = "NO, or moves such as RRD, which may follow YES and their number",
                      .scan = scan_moves},
    [ANSWER_TILES] = {.expected = "NO, or row and column pairs such as (0, 1) (1, 1)",
                      .scan = scan_tiles},
    [ANSWER_LENGTH] = {.expected = "a number of moves, or NO or -1", .scan = scan_length},
    [ANSWER_TILE_COUNT] = {.expected = "a number of tiles, or NO, -1 or 0",
                           .scan = scan_tile_count},
    [ANSWER_AREA] = {.expected = "a number of tiles", .scan = scan_number},
    [ANSWER_COMPONENTS] = {.expected = "a number of regions", .scan = scan_number},
    [ANSWER_YES_NO] = {.expected = "YES or NO", .scan = scan_yes_no}};

static const char *show_position(position tile) {
    return intern_format("%" PRId64 ",%" PRId64, tile.row, tile.col);
}

static bool is_same(position one, position other) {
    return one.row == other.row && one.col == other.col;
}

static bool ends_at(const scanner *text, position tile) {
    return is_same(text->first, tile) || is_same(text->last, tile);
}

static char opposite(char move) {
    const char *moves = "URDLUR";
    return strchr(moves, move)[2];
}

static void walk_backwards(mb_path *path) {
    for (size_t i = 0; i < (path->length + 1) / 2; i++) {
        char *early = &path->moves[i];
        char *late = &path->moves[path->length - 1 - i];
        char early_move = *early;
        *early = opposite(*late);
        *late = opposite(early_move);
    }
}

static bool is_goal(const mb_maze *maze, position tile) {
    if (tile.row < 0 || tile.row >= maze->rows || tile.col < 0 || tile.col >= maze->cols)
        return false;
    return maze->tiles[mb_tile_at(maze, (uint32_t)tile.row, (uint32_t)tile.col)] == MB_GOAL;
}

/* A numbering is one way in which a program may count rows and columns. */
typedef struct {
    uint32_t base;
    bool column_first;
} numbering;

static position counted_from_zero(position tile, numbering way) {
    position shifted = {tile.row - way.base, tile.col - way.base};
    return way.column_first ? (position){.row = shifted.col, .col = shifted.row} : shifted;
}

/* Returns whether, under that numbering, the list has the start at one end and a goal at the
 * other. */
static bool joins_start_and_goal(const scanner *text, const mb_maze *maze, numbering way) {
    position start = {mb_row_of(maze, maze->start), mb_col_of(maze, maze->start)};
    position first = counted_from_zero(text->first, way);
    position last = counted_from_zero(text->last, way);
    return (is_same(first, start) && is_goal(maze, last)) ||
           (is_same(last, start) && is_goal(maze, first));
}

/* Advises another numbering only if it explains both ends, since one end may fit by chance. */
static const char *numbering_advice(const scanner *text, const mb_maze *maze, uint32_t base) {
    const char *other_base =
        base == 0 ? "; --base 1 counts from 1" : "; it counts from 0, so leave out --base 1";
    if (joins_start_and_goal(text, maze, (numbering){.base = base, .column_first = true}))
        return "; the row comes first";
    if (joins_start_and_goal(text, maze, (numbering){.base = 1 - base}))
        return other_base;
    if (joins_start_and_goal(text, maze, (numbering){.base = 1 - base, .column_first = true}))
        return intern_format("; the row comes first%s", other_base);
    return "";
}

/* Returns whether one end of the list is next to the start, and the other end is a goal. */
static bool lacks_only_start(const scanner *text, const mb_maze *maze, position start,
                             uint32_t base) {
    numbering way = {.base = base};
    return (move_between(start, text->first) &&
            is_goal(maze, counted_from_zero(text->last, way))) ||
           (move_between(start, text->last) && is_goal(maze, counted_from_zero(text->first, way)));
}

/* Makes the moves of a list of tiles lead from the start. Returns the list's fault, or NULL. */
static const char *orient_tiles(const scanner *text, const mb_maze *maze, uint32_t base) {
    position start = {mb_row_of(maze, maze->start) + base, mb_col_of(maze, maze->start) + base};
    if (text->has_gap)
        return intern_format("its path goes from %s to %s, which are not neighbours",
                             show_position(text->before_gap), show_position(text->after_gap));
    if (!is_same(text->first, start) && is_same(text->last, start))
        walk_backwards(&text->answer->path);
    if (ends_at(text, start))
        return NULL;
    const char *advice = lacks_only_start(text, maze, start, base)
                             ? "; the list must include the start itself"
                             : numbering_advice(text, maze, base);
    return intern_format("its path runs from %s to %s, and neither is the start, %s%s",
                         show_position(text->first), show_position(text->last),
                         show_position(start), advice);
}

static scanner scanner_for(span output, mb_solution *answer) {
    *answer = (mb_solution){0};
    return (scanner){.next = output.begin, .end = output.end, .answer = answer};
}

static const char *other_form_advice(span output) {
    static const answer_form likeliest_first[] = {ANSWER_MOVES, ANSWER_LENGTH, ANSWER_YES_NO,
                                                  ANSWER_TILES};
    for (size_t i = 0; i < COUNT_OF(likeliest_first); i++) {
        mb_solution answer;
        scanner text = scanner_for(output, &answer);
        bool fits = forms[likeliest_first[i]].scan(&text) && !text.has_gap;
        mb_solution_free(&answer);
        if (fits)
            return intern_format("; --answer %s would read it",
                                 answer_form_name(likeliest_first[i]));
    }
    return "";
}

static const char *scan_answer(const output_form *form, span output, const mb_maze *maze,
                               mb_solution *answer) {
    scanner text = scanner_for(output, answer);
    bool is_blank = at_end(&text);
    if (!forms[form->answer].scan(&text))
        return intern_format(
            "%s %s, where --answer %s expects %s%s", form->match ? "--match picks" : "it printed",
            is_blank ? "nothing" : quote_beginning(output), answer_form_name(form->answer),
            forms[form->answer].expected, other_form_advice(output));
    if (text.has_stated_length && text.stated_length != (int64_t)answer->path.length)
        return intern_format("it gives the length as %" PRId64 ", but its moves number %zu",
                             text.stated_length, answer->path.length);
    bool has_tiles = form->answer == ANSWER_TILES && answer->found;
    return has_tiles ? orient_tiles(&text, maze, form->base) : NULL;
}

const char *read_answer(const output_form *form, span output, const mb_maze *maze,
                        mb_solution *answer) {
    *answer = (mb_solution){0};
    if (form->answer == ANSWER_NONE)
        return NULL;
    output = open_text(output.begin, span_size(output)).all;
    span picked = output;
    bool has_match = find_last_match(form->match, output, &picked);
    bool says_no_path = find_last_match(form->no_path, output, NULL);
    if (form->match && form->no_path && has_match == says_no_path)
        return intern_format("it printed %s, in which %s", quote_beginning(output),
                             has_match ? "both --match and --no-path match"
                                       : "neither --match nor --no-path matches");
    if (says_no_path)
        return NULL;
    if (form->answer == ANSWER_YES_NO && (form->match || form->no_path)) {
        answer->found = has_match || !form->match;
        return NULL;
    }
    if (form->match && !has_match)
        return intern_format(
            "it printed %s, in which --match finds nothing%s", quote_beginning(output),
            is_flood_fill(form->answer) ? "" : "; if that means no path, give --no-path");
    const char *fault = scan_answer(form, picked, maze, answer);
    if (fault)
        mb_solution_free(answer);
    return fault;
}
