/* Reading a table back, also after a spreadsheet has saved it again. */
#include "bench/results/table.h"
#include "src/number.h"

#include <csv.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    table *rows;
    strings header, fields;
    size_t line;
    const char *flaw;
} loader;

static void on_field(void *text, size_t length, void *context) {
    (void)length;
    loader *in = context;
    const char *field = text ? text : "";
    if (in->line == 0 && strncmp(field, "\xEF\xBB\xBF", 3) == 0) /* a byte-order mark */
        field += 3 + (field[3] == '"');
    strings_add(&in->fields,
                in->line == 0 ? intern_format("%.*s", (int)strcspn(field, "\""), field) : field);
}

static const char *parse_status(const char *text, run_status *status) {
    for (*status = 0; *status < STATUS_COUNT; ++*status)
        if (strcmp(status_name(*status), text) == 0)
            return NULL;
    *status = STATUS_SKIPPED;
    return "is not a status";
}

/* The columns that say what a row is about. Any other may be empty. */
static bool is_key(const column *c) {
    static const char *const keys[] = {"maze", "rows", "cols", "solver", "stack_limit_bytes"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(c->name, keys[i]) == 0)
            return true;
    return false;
}

/* Returns NULL, or what is wrong with the text. */
static const char *parse_field(const column *c, const char *text, void *field) {
    if (is_key(c) && !*text)
        return "is empty; use the original file";
    bool is_seed = strstr(c->name, "seed") != NULL; /* text, because 64 bits do not fit a double */
    if ((c->kind == KIND_whole || is_seed) && strpbrk(text, "eE") && strchr(text, '+'))
        return "has lost digits, as when a spreadsheet saves it; use the original file";
    if (c->kind == KIND_status)
        return parse_status(text, field);
    if (c->kind == KIND_text)
        *(text_field *)field =
            is_seed ? intern_format("%.*s", (int)strcspn(text, "."), text) : text;
    else if (*text &&
             (!parse_decimal(text, strlen(text), field) ||
              (c->kind == KIND_whole && (fmod(*(double *)field, 1) != 0 || *(double *)field < 0))))
        return "is not a plain number; save the file with '.' for the decimal point and no "
               "grouping of digits";
    return NULL;
}

static void take_header(loader *in) {
    const table_format *format = in->rows->format;
    in->header = in->fields;
    in->fields = (strings){0};
    if (in->header.count == 1 && strpbrk(in->header.items[0], ";\t"))
        in->flaw = "the fields are split by semicolons or tabs, as some spreadsheets save them; "
                   "save it with commas";
    for (size_t c = 0; c < format->column_count && !in->flaw; c++)
        if (strings_find(&in->header, intern(format->columns[c].name)) == in->header.count)
            in->flaw = intern_format("the first row is not our header: it lacks the column '%s'",
                                     format->columns[c].name);
}

static void take_row(loader *in) {
    const table_format *format = in->rows->format;
    if (in->fields.count < in->header.count) {
        in->flaw = intern_format("the row has %zu fields of %zu; the file is cut short",
                                 in->fields.count, in->header.count);
        return;
    }
    char *row = table_add(in->rows, NULL);
    for (const column *c = format->columns; c < format->columns + format->column_count && !in->flaw;
         c++) {
        const char *text = in->fields.items[strings_find(&in->header, intern(c->name))];
        const char *flaw = parse_field(c, text, row + c->offset);
        if (flaw)
            in->flaw = intern_format("%s '%s' %s", c->name, text, flaw);
    }
}

static void on_row(int terminator, void *context) {
    (void)terminator;
    loader *in = context;
    bool is_blank = true;
    for (size_t i = 0; i < in->fields.count; i++)
        is_blank &= !*in->fields.items[i];
    if (!in->flaw) {
        in->line++;
        if (!is_blank)
            (in->header.count ? take_row : take_header)(in);
    }
    strings_free(&in->fields);
}

static void parse_stream(FILE *stream, loader *in) {
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL);
    char block[4096];
    for (size_t size; !in->flaw && (size = fread(block, 1, sizeof block, stream)) > 0;)
        if (memchr(block, '\0', size))
            in->flaw = "this is UTF-16 or binary; save it as UTF-8 CSV";
        else if (csv_parse(&parser, block, size, on_field, on_row, in) != size)
            in->flaw = csv_strerror(csv_error(&parser));
    csv_fini(&parser, on_field, on_row, in);
    csv_free(&parser);
    if (!in->flaw && (ferror(stream) || in->header.count == 0))
        in->flaw = "the file is empty or cannot be read";
}

bool table_read(table *rows, FILE *stream, const char *path, mb_error *error) {
    loader in = {.rows = rows};
    parse_stream(stream, &in);
    strings_free(&in.header);
    rows->present = true;
    rows->saved = rows->count;
    return !in.flaw || REFUSE(error, "%s:%zu: %s", path, in.line ? in.line : 1, in.flaw);
}

bool table_load(table *rows, const char *folder, mb_error *error) {
    const char *path = intern_format("%s/%s", folder, rows->format->file);
    FILE *stream = fopen(path, "re");
    if (!stream)
        return errno == ENOENT || REFUSE(error, "cannot read %s: %m", path);
    bool ok = table_read(rows, stream, path, error);
    fclose(stream);
    return ok;
}
