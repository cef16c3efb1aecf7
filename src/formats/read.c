/* Telling a file's format by its content, and handing it to that format's reader. */
#include "src/formats/advice.h"
#include "src/formats/foreign.h"
#include "src/formats/moving_ai.h"

#include <inttypes.h>

static mb_status measure_text(reader *in) {
    mb_status status = refuse_foreign_text(in->text, &in->error);
    if (status == MB_OK)
        status = pass_over_wrapping(in);
    if (status != MB_OK)
        return status;
    if (!is_map(in) && is_array(in))
        return measure_array(in);
    pass_over_titles(in);
    if (is_map(in))
        return measure_map(in);
    return is_hex(in) ? measure_hex(in) : measure_symbols(in);
}

mb_status read_symbols(reader *in) {
    symbols_init(&in->symbols);
    if (is_png(in->file.all))
        return read_png(in);
    span line;
    for (uint64_t skipped = 0, count = in->settings.skip_lines; skipped < count; skipped++)
        if (!take_line(&in->file, &in->text, &line) || span_size(in->text) == 0)
            return BAD_INPUT(&in->error, "--skip-lines %" PRIu64 " leaves no line of the file",
                             count);
    mb_status status = measure_text(in);
    return status == MB_OK ? fill_grid(in) : status;
}

mb_status read_maze(reader *in) {
    mb_status status = read_symbols(in);
    if (status == MB_OK)
        status = make_legend(in);
    if (status == MB_OK)
        status = check_tiles(in);
    if (status == MB_OK)
        status = refuse_unknown(in);
    return status == MB_OK ? apply_legend(in) : status;
}

static mb_status read_and_review(reader *in, const mb_read_setting *settings) {
    mb_status status = parse_settings(settings, &in->settings, &in->error);
    if (status == MB_OK)
        status = refuse_binary(in->file.all, &in->error);
    if (status != MB_OK)
        return status;
    status = read_maze(in);
    if (status == MB_OK || status == MB_ERROR_INPUT)
        status = review(in, status);
    return *in->lacked_memory ? NO_MEMORY(&in->error) : status;
}

static reader open_reader(const void *bytes, size_t size, mb_read_options options,
                          bool *lacked_memory) {
    text_file file = open_text(size ? bytes : "", size);
    return (reader){
        .file = file, .text = file.all, .options = options, .lacked_memory = lacked_memory};
}

mb_status parse_water(const void *bytes, size_t size, const mb_read_setting *settings,
                      mb_maze *water, mb_error *error) {
    const mb_read_options only_water = {.wall = MAP_WATER, .start_optional = true};
    bool lacked_memory = false;
    reader in = open_reader(bytes, size, only_water, &lacked_memory);
    mb_status status = parse_settings(settings, &in.settings, &in.error);
    if (status == MB_OK)
        status = read_maze(&in);
    if (status != MB_OK || in.kind != MOVING_AI_MAP)
        mb_maze_free(&in.maze);
    *water = in.maze;
    return status == MB_ERROR_MEMORY ? NO_MEMORY(error) : MB_OK;
}

mb_status mb_maze_parse_with(const void *bytes, size_t size, const mb_read_options *options,
                             const mb_read_setting *settings, mb_maze *maze, mb_read_notes *notes,
                             mb_error *error) {
    bool lacked_memory = false;
    reader in = open_reader(bytes, size, options ? *options : (mb_read_options){0}, &lacked_memory);
    mb_status status = read_and_review(&in, settings);
    if (status != MB_OK)
        mb_maze_free(&in.maze);
    *maze = in.maze;
    if (notes)
        *notes = in.notes;
    if (error && status != MB_OK)
        *error = in.error;
    return status;
}

mb_status mb_maze_parse(const void *bytes, size_t size, const mb_read_options *options,
                        mb_maze *maze, mb_read_notes *notes, mb_error *error) {
    return mb_maze_parse_with(bytes, size, options, NULL, maze, notes, error);
}
