/* Telling a file's format by its content, and handing it to that format's reader. */
#include "src/formats/meaning.h"
#include "src/memory.h"

#include <sys/stat.h>

enum {
    FIRST_BLOCK = 1 << 16
};

static bool is_png(span bytes) {
    return span_starts(bytes, "\x89PNG");
}

/* Refuses what is plainly no maze file, going by its first bytes. */
static mb_status refuse_foreign(span bytes, mb_error *error) {
    static const char *const known[][2] = {
        {"\xFF\xFE", "UTF-16 text; save it as UTF-8"},
        {"\xFE\xFF", "UTF-16 text; save it as UTF-8"},
        {"\xFF\xD8\xFF", "a JPEG, which blurs its pixels; use a PNG of one pixel a tile"},
        {"GIF8", "a GIF; use a PNG of one pixel a tile"},
        {"PK\x03\x04", "a zip file or a workbook; save the sheet as CSV"},
        {"\x1F\x8B", "compressed with gzip; unpack it first"},
        {"<svg", "an SVG, which is for looking at; use text or a PNG"},
        {"<?xml", "XML or SVG; use text or a PNG"}};
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (span_starts(bytes, known[i][0]))
            return BAD_INPUT(error, "this file is %s", known[i][1]);
    if (span_size(bytes) > FIRST_BLOCK)
        bytes.end = bytes.begin + FIRST_BLOCK;
    if (!is_png(bytes) && span_find(bytes, '\0'))
        return BAD_INPUT(error, "this file is binary or UTF-16; a maze is UTF-8 text or a PNG");
    return MB_OK;
}

static mb_status read_symbols(reader *in) {
    if (is_png(in->file.all))
        return read_png(in);
    if (is_map(in))
        return read_map(in);
    if (is_drawing(in))
        return read_drawing(in);
    return is_array(in) ? read_array(in) : read_grid(in);
}

mb_status mb_maze_parse(const void *bytes, size_t size, const mb_read_options *options,
                        mb_maze *maze, mb_read_notes *notes, mb_error *error) {
    *maze = (mb_maze){0};
    mb_read_notes unwanted;
    reader in = {.file = open_text(size ? bytes : "", size),
                 .maze = maze,
                 .notes = notes ? notes : &unwanted,
                 .error = error};
    *in.notes = (mb_read_notes){0};
    if (options)
        in.options = *options;
    symbols_init(&in.symbols);
    legend key;
    mb_status status = refuse_foreign(in.file.all, error);
    if (status == MB_OK)
        status = read_symbols(&in);
    if (status == MB_OK)
        status = make_legend(&in, &key);
    if (status == MB_OK)
        status = apply_legend(&in, &key);
    if (status != MB_OK)
        mb_maze_free(maze);
    return status;
}

typedef struct {
    char *bytes;
    size_t size;
} contents;

static mb_status read_up_to(FILE *stream, contents *file, size_t capacity, mb_error *error) {
    char *bytes = file->bytes ? realloc(file->bytes, capacity) : allocate_large(capacity);
    if (!bytes)
        return FAIL(error, MB_ERROR_MEMORY, "out of memory for a file of %zu bytes or more",
                    capacity - 1);
    file->bytes = bytes;
    file->size += fread(bytes + file->size, 1, capacity - file->size, stream);
    return ferror(stream) ? FAIL(error, MB_ERROR_IO, "cannot read: %m") : MB_OK;
}

static mb_status read_all(FILE *stream, contents *file, mb_error *error) {
    struct stat about;
    bool has_size = fstat(fileno(stream), &about) == 0 && S_ISREG(about.st_mode);
    size_t expected = has_size ? (size_t)about.st_size : 0;
    while (expected <= MB_MAX_FILE_BYTES && file->size <= MB_MAX_FILE_BYTES) {
        size_t capacity =
            file->size < expected ? expected + 1 : file->size + file->size / 4 + FIRST_BLOCK;
        mb_status status = read_up_to(stream, file, capacity, error);
        if (status == MB_OK)
            status = refuse_foreign((span){file->bytes, file->bytes + file->size}, error);
        if (status != MB_OK || file->size < capacity)
            return status;
    }
    return BAD_INPUT(error, "the file is past the limit of 4 GiB");
}

mb_status mb_maze_read(FILE *stream, const mb_read_options *options, mb_maze *maze,
                       mb_read_notes *notes, mb_error *error) {
    *maze = (mb_maze){0};
    contents file = {0};
    mb_status status = read_all(stream, &file, error);
    if (status == MB_OK)
        status = mb_maze_parse(file.bytes, file.size, options, maze, notes, error);
    free(file.bytes);
    return status;
}
