/* Telling a file's format by its content, and handing it to that format's reader. */
#include "src/formats/advice.h"
#include "src/formats/foreign.h"

#include <inttypes.h>

static mb_status read_text(reader *in) {
    mb_status status = refuse_foreign_text(in->text, in->error);
    if (status == MB_OK)
        status = pass_over_wrapping(in);
    if (status != MB_OK)
        return status;
    if (!is_map(in) && is_array(in))
        return read_array(in);
    pass_over_titles(in);
    if (is_map(in))
        return read_map(in);
    return is_hex(in) ? read_hex(in) : read_grid(in);
}

static mb_status skip_lines(reader *in) {
    uint64_t count = in->settings.skip_lines;
    span line;
    for (uint64_t skipped = 0; skipped < count; skipped++)
        if (!take_line(&in->file, &in->text, &line) || span_size(in->text) == 0)
            return BAD_INPUT(in->error, "--skip-lines %" PRIu64 " leaves no line of the file",
                             count);
    return MB_OK;
}

mb_status read_symbols(reader *in) {
    symbols_init(&in->symbols);
    if (is_png(in->file.all))
        return read_png(in);
    mb_status status = skip_lines(in);
    return status == MB_OK ? read_text(in) : status;
}

mb_status read_maze(reader *in, legend *key) {
    mb_status status = read_symbols(in);
    if (status == MB_OK)
        status = make_legend(in, key);
    if (status == MB_OK)
        status = check_tiles(in, key);
    if (status == MB_OK)
        status = refuse_unknown(in, key);
    return status == MB_OK ? apply_legend(in, key) : status;
}

mb_status mb_maze_parse_with(const void *bytes, size_t size, const mb_read_options *options,
                             const mb_read_setting *settings, mb_maze *maze, mb_read_notes *notes,
                             mb_error *error) {
    *maze = (mb_maze){0};
    mb_read_notes unwanted_notes;
    mb_error unwanted_error = {0};
    bool lacked_memory = false;
    reader in = {.file = open_text(size ? bytes : "", size),
                 .options = options ? *options : (mb_read_options){0},
                 .lacked_memory = &lacked_memory,
                 .maze = maze,
                 .notes = notes ? notes : &unwanted_notes,
                 .error = error ? error : &unwanted_error};
    *in.notes = (mb_read_notes){0};
    in.text = in.file.all;
    mb_status status = parse_settings(settings, &in.settings, error);
    if (status == MB_OK)
        status = refuse_binary(in.file.all, error);
    if (status != MB_OK)
        return status;
    legend key = {0};
    status = read_maze(&in, &key);
    if (status == MB_OK || status == MB_ERROR_INPUT)
        status = review(&in, &key, status);
    if (lacked_memory)
        status = NO_MEMORY(error);
    if (status != MB_OK)
        mb_maze_free(maze);
    return status;
}

mb_status mb_maze_parse(const void *bytes, size_t size, const mb_read_options *options,
                        mb_maze *maze, mb_read_notes *notes, mb_error *error) {
    return mb_maze_parse_with(bytes, size, options, NULL, maze, notes, error);
}
