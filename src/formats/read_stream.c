/* Reads a stream into memory. The first block is checked for a binary format before the rest is
 * read. */
#include "src/formats/foreign.h"
#include "src/memory.h"

#include <mazebench/io.h>
#include <sys/stat.h>

static mb_status fill(FILE *stream, contents *file, mb_error *error) {
    file->size += fread(file->bytes + file->size, 1, file->capacity - file->size, stream);
    return ferror(stream) ? FAIL(error, MB_ERROR_IO, "cannot read: %m") : MB_OK;
}

/* A file of known size gets one large block. A pipe's block grows, which realloc does in place. */
static mb_status grow(contents *file, size_t expected, mb_error *error) {
    bool is_known = file->size <= expected;
    size_t capacity = is_known ? expected + 1 : file->size + file->size / 4 + FIRST_BLOCK;
    char *bytes = is_known ? allocate_large(capacity) : realloc(file->bytes, capacity);
    if (!bytes)
        return FAIL(error, MB_ERROR_MEMORY, "out of memory for a file of %zu bytes or more",
                    capacity - 1);
    if (is_known) {
        memcpy(bytes, file->bytes, file->size);
        free(file->bytes);
    }
    file->bytes = bytes;
    file->capacity = capacity;
    return MB_OK;
}

mb_status read_contents(FILE *stream, contents *file, mb_error *error) {
    struct stat info;
    bool has_size = fstat(fileno(stream), &info) == 0 && S_ISREG(info.st_mode);
    size_t expected = has_size ? (size_t)info.st_size : 0;
    *file = (contents){.bytes = malloc(FIRST_BLOCK), .capacity = FIRST_BLOCK};
    mb_status status = file->bytes ? fill(stream, file, error) : NO_MEMORY(error);
    if (status == MB_OK && expected <= MB_MAX_FILE_BYTES)
        status = refuse_binary((span){file->bytes, file->bytes + file->size}, error);
    while (status == MB_OK && file->size == file->capacity && file->size <= MB_MAX_FILE_BYTES &&
           expected <= MB_MAX_FILE_BYTES) {
        status = grow(file, expected, error);
        if (status == MB_OK)
            status = fill(stream, file, error);
    }
    if (status == MB_OK && (expected > MB_MAX_FILE_BYTES || file->size > MB_MAX_FILE_BYTES))
        return BAD_INPUT(error, "the file is past the limit of 4 GiB");
    return status;
}

mb_status mb_maze_read_with(FILE *stream, const mb_read_options *options,
                            const mb_read_setting *settings, mb_maze *maze, mb_read_notes *notes,
                            mb_error *error) {
    *maze = (mb_maze){0};
    contents file;
    mb_status status = read_contents(stream, &file, error);
    if (status == MB_OK)
        status = mb_maze_parse_with(file.bytes, file.size, options, settings, maze, notes, error);
    free(file.bytes);
    return status;
}

mb_status mb_maze_read(FILE *stream, const mb_read_options *options, mb_maze *maze,
                       mb_read_notes *notes, mb_error *error) {
    return mb_maze_read_with(stream, options, NULL, maze, notes, error);
}
