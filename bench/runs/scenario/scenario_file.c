/* This file parses a Moving AI scenario. */
#include "bench/runs/scenario/scenario.h"

#include "src/grid.h"
#include "src/number.h"

#include <limits.h>
#include <stdlib.h>

#define BLANKS " \t"

static span take_last_word(span *rest) {
    *rest = trim_end(*rest, BLANKS);
    const char *end = rest->end;
    while (rest->end > rest->begin && !is_one_of(rest->end[-1], BLANKS))
        rest->end--;
    return (span){rest->end, end};
}

static bool parse_field(span word, uint32_t *field) {
    uint64_t value;
    bool ok = parse_whole(word.begin, span_size(word), &value) && value <= UINT32_MAX;
    *field = (uint32_t)value;
    return ok;
}

/* The line is parsed from both ends, because the map's name may hold spaces. */
static bool parse_query(span line, query *out) {
    span length = take_last_word(&line);
    uint32_t *backwards[] = {&out->goal_row,  &out->goal_col, &out->start_row,
                             &out->start_col, &out->map_rows, &out->map_cols};
    for (size_t i = 0; i < COUNT_OF(backwards); i++)
        if (!parse_field(take_last_word(&line), backwards[i]))
            return false;
    if (!parse_decimal(length.begin, span_size(length), &out->length) ||
        !parse_field(take_word(&line, BLANKS), &out->bucket))
        return false;
    span name = trim(line, BLANKS);
    out->map_name = intern_format(
        "%.*s", (int)(span_size(name) < PATH_MAX ? span_size(name) : PATH_MAX), name.begin);
    return span_size(name) > 0;
}

mb_status parse_scenario(const void *bytes, size_t size, scenario *out, mb_error *error) {
    *out = (scenario){0};
    text_file file = open_text(size ? bytes : "", size);
    span rest = file.all, line = rest;
    if (!take_nonblank_line(&file, &rest, &line) || !span_is(take_word(&line, BLANKS), "version"))
        return BAD_TEXT(&file, file.all.begin, error,
                        "a scenario is UTF-8 text that opens with the line 'version 1'");
    span version = take_word(&line, BLANKS);
    if (!span_is(version, "1") && !span_is(version, "1.0"))
        return BAD_TEXT(&file, version.begin, error,
                        "only version 1 of the scenario format is known");
    while (take_nonblank_line(&file, &rest, &line)) {
        query next = {.number = out->count + 1};
        if (!parse_query(line, &next)) {
            free(out->items);
            *out = (scenario){0};
            return BAD_TEXT(&file, line.begin, error,
                            "a query is 'bucket map width height x y x y length'");
        }
        APPEND(out, next);
    }
    return MB_OK;
}

static span stem_of(const char *path) {
    span name = span_of(path);
    for (const char *c = path; *c; c++)
        if (is_one_of(*c, "/\\"))
            name.begin = c + 1;
    const char *dot = strrchr(name.begin, '.');
    return (span){name.begin, dot ? dot : name.end};
}

bool is_for_map(const query *asked, const char *map_path) {
    span named = stem_of(asked->map_name), wanted = stem_of(map_path);
    return span_size(named) == span_size(wanted) && span_holds(named, wanted);
}

bool has_size_of(const query *asked, const mb_maze *map) {
    return asked->map_rows == map->rows && asked->map_cols == map->cols;
}

mb_status check_query(const mb_maze *map, const query *asked, mb_error *error) {
    if (!has_size_of(asked, map))
        return BAD_INPUT(error, "the query is for a map of %ux%u, and this one is %ux%u",
                         asked->map_rows, asked->map_cols, map->rows, map->cols);
    mb_status status = require_open(map, "start", asked->start_row, asked->start_col, error);
    if (status == MB_OK)
        status = require_open(map, "goal", asked->goal_row, asked->goal_col, error);
    return status;
}
