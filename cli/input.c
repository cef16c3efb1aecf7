#include "cli/input.h"

#include "src/formats/foreign.h"
#include "src/formats/moving_ai.h"

#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

bool is_standard_input(const char *path) {
    return strcmp(path, "-") == 0;
}

static const char *shown_name(const char *path) {
    return is_standard_input(path) ? "standard input" : path;
}

bool check_reading_options(const arguments *args, const char *spared, mb_error *error) {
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

static FILE *open_input(const char *path, mb_error *error) {
    FILE *stream = is_standard_input(path) ? stdin : fopen(path, "re");
    if (!stream)
        describe_error(error, "cannot open %s: %m", path);
    return stream;
}

static void close_input(FILE *stream) {
    if (stream != stdin)
        fclose(stream);
}

static bool copy_stream(FILE *from, FILE *to, mb_error *error) {
    struct stat about;
    uint64_t total = 0, expected = fstat(fileno(from), &about) == 0 ? (uint64_t)about.st_size : 0;
    static char block[FIRST_BLOCK]; /* too large for a small stack */
    for (size_t size; expected <= MB_MAX_FILE_BYTES && total <= MB_MAX_FILE_BYTES &&
                      (size = fread(block, 1, sizeof block, from)) > 0;) {
        if (total == 0 && refuse_binary((span){block, block + size}, error) != MB_OK)
            return false;
        total += fwrite(block, 1, size, to);
    }
    if (expected > MB_MAX_FILE_BYTES || total > MB_MAX_FILE_BYTES)
        return REFUSE(error, "the file is past the limit of 4 GiB");
    return (!ferror(from) && fflush(to) == 0 && !ferror(to)) || REFUSE(error, "cannot read: %m");
}

FILE *copy_input(const char *path, mb_error *error) {
    FILE *source = open_input(path, error);
    if (!source)
        return NULL;
    FILE *copy = fdopen(memfd_create("input", MFD_CLOEXEC), "w+");
    bool ok = copy ? copy_stream(source, copy, error) : REFUSE(error, "cannot keep a copy: %m");
    close_input(source);
    if (ok) {
        rewind(copy);
        return copy;
    }
    if (copy)
        fclose(copy);
    blame_file(path, error);
    return NULL;
}

static mb_status read_stream(const arguments *args, FILE *source, const mb_read_options *options,
                             mb_maze *maze, mb_read_notes *notes, mb_error *error) {
    static const char *const names[] = {"skip-lines", "short-rows", "threshold", "crop"};
    mb_read_setting settings[COUNT_OF(names) + 1] = {0};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (option_text(args, names[i]))
            settings[count++] =
                (mb_read_setting){.name = names[i], .value = option_text(args, names[i])};
    return mb_maze_read_with(source, options, settings, maze, notes, error);
}

static bool read_and_tell(const arguments *args, const char *path, FILE *source,
                          bool start_optional, mb_maze *maze, mb_read_notes *notes,
                          mb_error *error) {
    mb_read_options options = {.wall = option_text(args, "wall"),
                               .start = option_text(args, "start"),
                               .goal = option_text(args, "goal"),
                               .start_optional = start_optional};
    if (read_stream(args, source, &options, maze, notes, error) != MB_OK)
        return blame_file(path, error);
    fprintf(stderr, "mazebench: %s: read as %s\n", shown_name(path), notes->how);
    if (notes->warning[0])
        warn_of_file(path, notes->warning);
    return true;
}

bool read_input(const arguments *args, const char *path, bool start_optional, mb_maze *maze,
                mb_read_notes *notes, mb_error *error) {
    FILE *source = open_input(path, error);
    if (!source)
        return false;
    bool ok = read_and_tell(args, path, source, start_optional, maze, notes, error);
    close_input(source);
    return ok;
}

bool read_map_and_water(const arguments *args, const char *path, mb_maze *map, mb_maze *water,
                        mb_error *error) {
    *map = *water = (mb_maze){0};
    FILE *copy = copy_input(path, error);
    if (!copy)
        return false;
    mb_read_notes notes;
    bool ok = read_and_tell(args, path, copy, true, map, &notes, error);
    /* The notes list the wall symbols, and only a Moving AI map has this one by default. */
    if (ok && !option_text(args, "wall") && strstr(notes.how, "'" MAP_WATER "'")) {
        rewind(copy);
        mb_read_options only_water = {.wall = MAP_WATER, .start_optional = true};
        ok = read_stream(args, copy, &only_water, water, NULL, error) == MB_OK;
    }
    fclose(copy);
    return ok;
}

bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot + 1, extension) == 0;
}
