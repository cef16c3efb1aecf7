/* This file parses the options that describe a program's input, and writes mazes in that form. */
#include "bench/measure/program/input.h"
#include "bench/measure/mazes.h"
#include "src/formats/text.h"

#include <string.h>

typedef enum {
    FIELD_ROWS,
    FIELD_COLS,
    FIELD_START_ROW,
    FIELD_START_COL,
    FIELD_GOAL_ROW,
    FIELD_GOAL_COL,
    FIELD_COUNT
} header_field;

static const char *const field_names[FIELD_COUNT] = {
    [FIELD_ROWS] = "{rows}",           [FIELD_COLS] = "{cols}",
    [FIELD_START_ROW] = "{start_row}", [FIELD_START_COL] = "{start_col}",
    [FIELD_GOAL_ROW] = "{goal_row}",   [FIELD_GOAL_COL] = "{goal_col}"};

const char *const input_form_names[] = {
    [INPUT_JUDGE] = "judge", [INPUT_TEXT] = "text", [INPUT_MATRIX] = "matrix"};

/* Returns the field that the text starts with, or FIELD_COUNT if there is none. */
static header_field field_at(const char *text) {
    header_field field = 0;
    while (field < FIELD_COUNT && !starts_with(text, field_names[field]))
        field++;
    return field;
}

static bool has_own_symbol(const input_form *form, input_symbol role) {
    for (input_symbol other = 0; other < SYMBOL_COUNT; other++)
        if (other != role && same_text(form->symbols[other], form->symbols[role]))
            return false;
    return true;
}

static void check_header(const char *header) {
    for (const char *brace = strchr(header, '{'); brace; brace = strchr(brace + 1, '{'))
        if (field_at(brace) == FIELD_COUNT)
            THROW("--header '%s': the fields are {rows}, {cols}, {start_row}, {start_col}, "
                  "{goal_row} and {goal_col}",
                  header);
}

static void parse_symbols(const char *symbols, input_form *form) {
    span rest = span_of(symbols);
    if (count_characters(rest) != SYMBOL_COUNT || strpbrk(symbols, "\r\n"))
        THROW("--symbols '%s': give four characters, for open, wall, start and goal, such "
              "as '.#AB'",
              symbols);
    for (input_symbol role = 0; role < SYMBOL_COUNT; role++) {
        span character = take_character(&rest);
        form->symbols[role] = intern_format("%.*s", QUOTED(character));
    }
    if (!has_own_symbol(form, SYMBOL_WALL))
        THROW("--symbols '%s': the wall, which is second, must differ from the rest", symbols);
}

input_form parse_input_form(input_kind kind, const char *symbols, const char *header,
                            answer_form answer) {
    static const char *const usual_symbols[] = {
        [INPUT_JUDGE] = ".#AB", [INPUT_TEXT] = ".#SG", [INPUT_MATRIX] = "0100"};
    const char *usual_header = kind == INPUT_JUDGE ? "{rows} {cols}" : "";
    input_form form = {.header = intern(header ? header : usual_header),
                       .spaced = kind == INPUT_MATRIX,
                       .needs_start = answer != ANSWER_COMPONENTS,
                       .needs_goal = !is_flood_fill(answer)};
    parse_symbols(symbols ? symbols : usual_symbols[kind], &form);
    check_header(form.header);
    if (!symbols && !form.needs_start)
        form.symbols[SYMBOL_START] = form.symbols[SYMBOL_OPEN];
    if (!symbols && !form.needs_goal)
        form.symbols[SYMBOL_GOAL] = form.symbols[SYMBOL_OPEN];
    return form;
}

static bool has_field(const input_form *form, header_field field) {
    return strstr(form->header, field_names[field]) != NULL;
}

static bool header_has_start(const input_form *form) {
    return has_field(form, FIELD_START_ROW) && has_field(form, FIELD_START_COL);
}

static bool header_has_goal(const input_form *form) {
    return has_field(form, FIELD_GOAL_ROW) && has_field(form, FIELD_GOAL_COL);
}

bool carries_start(const input_form *form) {
    return !form->needs_start || has_own_symbol(form, SYMBOL_START) || header_has_start(form);
}

bool carries_goal(const input_form *form) {
    return !form->needs_goal || has_own_symbol(form, SYMBOL_GOAL) || header_has_goal(form);
}

uint32_t base_of(const input_form *form) {
    return form ? form->base : 0;
}

const char *show_tile(const input_form *form, const mb_maze *maze, mb_tile tile) {
    return intern_format("%u,%u", mb_row_of(maze, tile) + base_of(form),
                         mb_col_of(maze, tile) + base_of(form));
}

mb_tile usual_start(const mb_maze *maze) {
    return mb_tile_at(maze, 0, 1);
}

mb_tile usual_goal(const mb_maze *maze) {
    uint32_t wall_thickness = maze->cols % 2 == 0 ? 2 : 1;
    return mb_tile_at(maze, maze->rows - 1, maze->cols - 1 - wall_thickness);
}

static bool goals_follow(const mb_maze *maze, mb_goal_rule rule) {
    mb_maze ruled = duplicate_maze(maze);
    set_goals(&ruled, rule);
    bool same = memcmp(ruled.tiles, maze->tiles, mb_grid_size(maze)) == 0;
    mb_maze_free(&ruled);
    return same;
}

static bool has_usual_goals(const mb_maze *maze) {
    if (maze->goal_count == 1 && maze->cols >= 3 && maze->goals[0] == usual_goal(maze))
        return true;
    return goals_follow(maze, MB_GOALS_LAST_ROW) || goals_follow(maze, MB_GOALS_BORDER);
}

const char *why_form_cannot_show(const input_form *form, const mb_maze *maze) {
    if (!form->ends_are_agreed && !carries_start(form) && maze->start != usual_start(maze))
        return intern_format(
            "this input does not show the start, so a program takes it to be %u,%u, but it is %s; "
            "show it with --symbols, or {start_row} {start_col} in --header",
            form->base, form->base + 1, show_tile(form, maze, maze->start));
    if (!form->ends_are_agreed && !carries_goal(form) && maze->goal_count > 0 &&
        !has_usual_goals(maze))
        return "this input does not show the goal, and it is not the opening that generated mazes "
               "have; show it with --symbols, or {goal_row} {goal_col} in --header";
    bool names_a_goal = has_field(form, FIELD_GOAL_ROW) || has_field(form, FIELD_GOAL_COL);
    if (names_a_goal && maze->goal_count != 1)
        return intern_format("--header gives a program one goal, and this maze has %zu",
                             maze->goal_count);
    bool goal_is_by_symbol = has_own_symbol(form, SYMBOL_GOAL) && !header_has_goal(form);
    if (form->needs_goal && goal_is_by_symbol && maze->tiles[maze->start] == MB_GOAL)
        return "the start is also a goal, which one symbol cannot show to a program";
    return NULL;
}

static void write_header(FILE *stream, const input_form *form, const mb_maze *maze) {
    mb_tile goal = maze->goal_count > 0 ? maze->goals[0] : MB_NO_TILE;
    const uint32_t values[FIELD_COUNT] = {[FIELD_ROWS] = maze->rows,
                                          [FIELD_COLS] = maze->cols,
                                          [FIELD_START_ROW] = mb_row_of(maze, maze->start),
                                          [FIELD_START_COL] = mb_col_of(maze, maze->start),
                                          [FIELD_GOAL_ROW] = mb_row_of(maze, goal),
                                          [FIELD_GOAL_COL] = mb_col_of(maze, goal)};
    for (const char *header = form->header; *header;) {
        header_field field = field_at(header);
        if (field < FIELD_COUNT) {
            fprintf(stream, "%u", values[field] + (field >= FIELD_START_ROW ? form->base : 0));
            header += strlen(field_names[field]);
        } else if (strncmp(header, "\\n", 2) == 0) {
            putc('\n', stream);
            header += 2;
        } else {
            putc(*header++, stream);
        }
    }
    putc('\n', stream);
}

static input_symbol role_of(const mb_maze *maze, mb_tile tile) {
    if (tile == maze->start)
        return SYMBOL_START;
    if (maze->tiles[tile] == MB_GOAL)
        return SYMBOL_GOAL;
    return maze->tiles[tile] == MB_WALL ? SYMBOL_WALL : SYMBOL_OPEN;
}

void write_input(FILE *stream, const input_form *form, const mb_maze *maze) {
    if (*form->header)
        write_header(stream, form, maze);
    for (uint32_t row = 0; row < maze->rows; row++) {
        for (uint32_t col = 0; col < maze->cols; col++) {
            if (form->spaced && col > 0)
                putc_unlocked(' ', stream);
            input_symbol role = role_of(maze, mb_tile_at(maze, row, col));
            for (const char *byte = form->symbols[role]; *byte; byte++)
                putc_unlocked(*byte, stream);
        }
        putc_unlocked('\n', stream);
    }
}
