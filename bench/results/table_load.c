/* Reads a table back from CSV, finding its columns by name. */
#include "bench/results/table.h"
#include "src/formats/text.h"
#include "src/number.h"

#include <csv.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    table *rows;
    const column_list *columns;
    size_t *places; /* each column's index in the header, or the header's length if absent */
    strings header, fields;
    size_t line;
    const char *problem;
} loader;

static void on_field(void *text, size_t length, void *context) {
    loader *in = context;
    const char *field = text ? text : "";
    if (strlen(field) != length) /* the text after the zero byte would be lost silently */
        in->problem = "a field holds a zero byte";
    strings_add(&in->fields, intern(field));
}

static const char *parse_status(const char *text, run_status *status) {
    for (run_status known = 0; known < STATUS_COUNT; known++)
        if (strcmp(status_name(known), text) == 0) {
            *status = known;
            return NULL;
        }
    return "is not a status";
}

#define NOT_WHOLE "is not a whole number in plain digits"

/* These columns identify a row, so they must have a value. Any other column may be empty. */
static const char *key_columns[] = {"maze", "rows", "cols", "solver", "stack_limit_bytes"};

static const char *parse_number(const column *c, const char *text, double *value) {
    if (!*text)
        return NULL;
    bool is_number = parse_decimal(text, strlen(text), value);
    if (is_number && (c->kind == KIND_decimal || (fmod(*value, 1) == 0 && *value >= 0)))
        return NULL;
    return c->kind == KIND_decimal ? "is not a plain number" : NOT_WHOLE;
}

/* Parses the text into the field. Returns NULL, or what is wrong with the text. */
static const char *parse_field(const column *c, const char *text, void *field) {
    if (!*text && strings_has(&STRINGS_IN(key_columns), c->name))
        return "is empty";
    bool is_seed =
        strstr(c->name, "seed") != NULL; /* a seed is text, as 64 bits do not fit a double */
    if (is_seed && !is_all(span_of(text), "0123456789"))
        return NOT_WHOLE;
    if (c->kind == KIND_whole && strpbrk(text, "eE"))
        return NOT_WHOLE;
    if (c->kind == KIND_status)
        return parse_status(text, field);
    if (c->kind != KIND_text)
        return parse_number(c, text, field);
    *(text_field *)field = text;
    return NULL;
}

static void read_header(loader *in) {
    in->header = in->fields;
    in->fields = (strings){0};
    for (size_t c = 0; c < in->columns->count && !in->problem; c++) {
        const column *wanted = &in->columns->items[c];
        in->places[c] = strings_find(&in->header, wanted->name);
        if (in->places[c] == in->header.count && !wanted->optional)
            in->problem = intern_format("the first row is not our header: it lacks the column '%s'",
                                        wanted->name);
    }
}

static void read_row(loader *in) {
    if (in->fields.count < in->header.count) {
        in->problem = intern_format("the row has %zu fields of %zu; the file is cut short",
                                    in->fields.count, in->header.count);
        return;
    }
    char *row = table_add(in->rows, NULL);
    for (size_t c = 0; c < in->columns->count && !in->problem; c++) {
        if (in->places[c] == in->header.count)
            continue;
        const char *text = in->fields.items[in->places[c]];
        const column *wanted = &in->columns->items[c];
        const char *problem = parse_field(wanted, text, row + wanted->offset);
        if (problem)
            in->problem = intern_format("%s '%s' %s", wanted->name, text, problem);
    }
}

static bool is_blank(const strings *fields) {
    for (size_t i = 0; i < fields->count; i++)
        if (*fields->items[i])
            return false;
    return true;
}

static void on_row(int terminator, void *context) {
    (void)terminator;
    loader *in = context;
    if (!in->problem)
        in->line++;
    if (!in->problem && !is_blank(&in->fields)) {
        if (in->header.count == 0)
            read_header(in);
        else
            read_row(in);
    }
    in->fields.count = 0;
}

static void parse_stream(FILE *stream, loader *in) {
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL);
    char block[4096];
    size_t size = fread(block, 1, sizeof block, stream);
    for (span text = open_text(block, size).all; size > 0 && !in->problem;
         text = (span){block, block + size}) {
        if (csv_parse(&parser, text.begin, span_size(text), on_field, on_row, in) !=
            span_size(text))
            in->problem = csv_strerror(csv_error(&parser));
        size = fread(block, 1, sizeof block, stream);
    }
    csv_fini(&parser, on_field, on_row, in);
    csv_free(&parser);
    if (!in->problem && (ferror(stream) || in->header.count == 0))
        in->problem = "the file is empty or cannot be read";
}

const char *table_read(table *rows, FILE *stream) {
    loader in = {.rows = rows, .columns = rows->format->columns()};
    in.places = alloc_zeroed(in.columns->count, sizeof *in.places);
    parse_stream(stream, &in);
    free(in.places);
    free(in.header.items);
    free(in.fields.items);
    rows->present = true;
    rows->saved = rows->count;
    return in.problem ? intern_format("%zu: %s", in.line ? in.line : 1, in.problem) : NULL;
}

void table_load(table *rows, const char *folder) {
    const char *path = intern_format("%s/%s", folder, rows->format->file);
    FILE *stream = fopen(path, "re");
    if (!stream && errno == ENOENT)
        return;
    if (!stream)
        THROW("cannot read %s: %m", path);
    const char *problem = table_read(rows, stream);
    fclose(stream);
    if (problem)
        THROW("%s:%s", path, problem);
}
