#include "cli/input.h"

#include "src/formats/moving_ai.h"

#include <stdlib.h>
#include <string.h>

bool is_standard_input(const char *path) {
    return strcmp(path, "-") == 0;
}

static const char *shown_name(const char *path) {
    return is_standard_input(path) ? "standard input" : path;
}

static bool check_reading_options(const arguments *args, const char *spared, mb_error *error) {
    static const option_spec table[] = {READING_OPTIONS, {0}};
    FOR_OPTIONS (spec, table)
        if (spec->name && !same_text(spec->name, spared) && option_text(args, spec->name) &&
            !option_text(args, "file"))
            return REFUSE(error, "--%s says how to read a --file, and there is none", spec->name);
    return true;
}

bool blame_file(const char *path, mb_error *error) {
    const char *place = error->line ? intern_format(":%zu:%zu", error->line, error->column) : "";
    /* Each line of advice follows a tab, and stays whole however long the file's name is. */
    int cause = (int)strcspn(error->message, "\t");
    const char *advice = intern(error->message + cause);
    describe_error(error, "%s%s: %.*s", shown_name(path), place, cause, error->message);
    error->message[sizeof error->message - 1 - strlen(advice)] = '\0';
    append_text(error->message, sizeof error->message, "%s", advice);
    for (char *tab = error->message; (tab = strchr(tab, '\t'));)
        *tab = '\n';
    return false;
}

void warn_of_file(const char *path, const char *warning) {
    fprintf(stderr, "mazebench: %s: warning: %s\n", shown_name(path), warning);
}

bool load_input(const char *path, contents *file, mb_error *error) {
    *file = (contents){0};
    FILE *stream = is_standard_input(path) ? stdin : fopen(path, "re");
    if (!stream)
        return REFUSE(error, "cannot open %s: %m", path);
    mb_status status = read_contents(stream, file, error);
    if (stream != stdin)
        fclose(stream);
    return status == MB_OK || blame_file(path, error);
}

static const char *const setting_names[] = {"skip-lines", "short-rows", "threshold", "crop"};

typedef struct {
    mb_read_setting items[COUNT_OF(setting_names) + 1]; /* up to one with no name */
} setting_list;

static setting_list settings_in(const arguments *args) {
    setting_list settings = {0};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(setting_names); i++) {
        mb_read_setting setting = {.name = setting_names[i],
                                   .value = option_text(args, setting_names[i])};
        if (setting.value)
            settings.items[count++] = setting;
    }
    return settings;
}

static bool read_and_tell(const arguments *args, const char *path, contents file,
                          bool start_optional, mb_maze *maze, mb_read_notes *notes,
                          mb_error *error) {
    mb_read_options options = {.wall = option_text(args, "wall"),
                               .start = option_text(args, "start"),
                               .goal = option_text(args, "goal"),
                               .start_optional = start_optional};
    setting_list settings = settings_in(args);
    if (mb_maze_parse_with(file.bytes, file.size, &options, settings.items, maze, notes, error) !=
        MB_OK)
        return blame_file(path, error);
    fprintf(stderr, "mazebench: %s: read as %s\n", shown_name(path), notes->how);
    if (notes->warning[0])
        warn_of_file(path, notes->warning);
    return true;
}

bool read_input(const arguments *args, const char *path, bool start_optional, mb_maze *maze,
                mb_read_notes *notes, mb_error *error) {
    contents file;
    bool ok = load_input(path, &file, error) &&
              read_and_tell(args, path, file, start_optional, maze, notes, error);
    free(file.bytes);
    return ok;
}

bool read_files(const arguments *args, const char *spared, file_taker *take, void *plan,
                mb_error *error) {
    strings paths = option_list(args, "file", false);
    bool ok = check_reading_options(args, spared, error);
    FOR_EACH (path, &paths) {
        mb_maze maze;
        mb_read_notes notes;
        ok = ok && read_input(args, *path, false, &maze, &notes, error) &&
             take(plan, *path, maze, error);
    }
    strings_free(&paths);
    return ok;
}

bool read_map_and_water(const arguments *args, const char *path, mb_maze *map, mb_maze *water,
                        mb_error *error) {
    *map = *water = (mb_maze){0};
    contents file;
    mb_read_notes notes;
    bool ok =
        load_input(path, &file, error) && read_and_tell(args, path, file, true, map, &notes, error);
    setting_list settings = settings_in(args);
    if (ok && !option_text(args, "wall"))
        *water = parse_water(file.bytes, file.size, settings.items);
    free(file.bytes);
    return ok;
}

bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot + 1, extension) == 0;
}
