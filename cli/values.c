#include "cli/values.h"

#include "bench/measure/worker/guarded_stack.h"
#include "bench/support/clock.h"
#include "bench/support/units.h"
#include "src/grid.h"
#include "src/number.h"
#include "src/problem.h"

#include <ctype.h>
#include <mazebench/generate.h>
#include <string.h>

bool parse_size(const char *option, const char *text, maze_size *size, mb_error *error) {
    size_t length = strcspn(text, "xX");
    const char *second = text[length] ? text + length + 1 : text;
    uint64_t rows, cols;
    if (!parse_whole(text, length, &rows) || !parse_whole(second, strlen(second), &cols) ||
        rows < 3 || cols < 3)
        return REFUSE(error, "--%s '%s': a size is N or ROWSxCOLS, from 3x3 up to 2^30 tiles",
                      option, text);
    if (check_size(rows, cols, error) != MB_OK)
        return REFUSE(error, "--%s '%s': %s", option, text, error->message);
    *size = (maze_size){(uint32_t)rows, (uint32_t)cols};
    return true;
}

static bool parse_bytes(const char *option, const char *text, size_t least, size_t *bytes,
                        mb_error *error) {
    static const char suffixes[] = "KMG";
    size_t digits = strspn(text, "0123456789");
    const char *suffix =
        text[digits] ? strchr(suffixes, toupper((unsigned char)text[digits])) : NULL;
    int shift = suffix ? 10 * (int)(suffix - suffixes + 1) : 0;
    uint64_t value;
    if (!parse_whole(text, digits, &value) || text[digits + (suffix != NULL)] ||
        value > MOST_STACK_BYTES >> shift || value << shift < least)
        return REFUSE(error,
                      "--%s '%s': give a whole number of bytes, or of K, M or G, from %s to %s",
                      option, text, show_byte_option((double)least),
                      show_byte_option((double)MOST_STACK_BYTES));
    *bytes = value << shift;
    return true;
}

bool parse_stack(const char *text, size_t *bytes, mb_error *error) {
    guarded_stack trial_stack;
    if (!parse_bytes("stack", text, LEAST_STACK_BYTES, bytes, error) ||
        !stack_create(*bytes, &trial_stack, error))
        return false;
    stack_destroy(&trial_stack);
    return true;
}

bool get_seed(const arguments *args, uint64_t *seed, mb_error *error) {
    const char *text = option_text(args, "seed");
    return !text || parse_whole(text, strlen(text), seed) ||
           REFUSE(error, "--seed '%s': give a whole number from 0 to 18446744073709551615", text);
}

bool get_count(const arguments *args, const char *name, size_t most, size_t *count,
               mb_error *error) {
    const char *text = option_text(args, name);
    uint64_t value = *count;
    if (text && (!parse_whole(text, strlen(text), &value) || value < 1 || value > most))
        return REFUSE(error, "--%s '%s': give a whole number from 1 to %zu", name, text, most);
    *count = value;
    return true;
}

bool get_seconds(const arguments *args, const char *name, int64_t *nanoseconds, mb_error *error) {
    const char *text = option_text(args, name);
    double seconds;
    if (!text)
        return true;
    if (!parse_decimal(text, strlen(text), &seconds) || seconds < 1e-6 || seconds > 1e6)
        return REFUSE(error, "--%s '%s': give seconds, from 0.000001 to 1000000", name, text);
    *nanoseconds = (int64_t)(seconds * SECOND);
    return true;
}

bool get_order(const arguments *args, const char **order, mb_error *error) {
    *order = option_text(args, "order");
    return !*order || is_order(*order) ||
           REFUSE(error, "--order '%s': give the letters of URDL, each once, in any order", *order);
}

static bool get_step_limit(const arguments *args, uint64_t *steps, mb_error *error) {
    const size_t most = 1000000000000000;
    const char *text = option_text(args, "step-limit");
    if (!text || strcmp(text, "none") == 0)
        return true;
    return (parse_whole(text, strlen(text), steps) && *steps >= 1 && *steps <= most) ||
           REFUSE(error, "--step-limit '%s': give a whole number from 1 to %zu, or none", text,
                  most);
}

bool get_limits(const arguments *args, solve_limits *limits, mb_error *error) {
    const char *stack = option_text(args, "stack"), *memory = option_text(args, "memory");
    return (!stack || parse_stack(stack, &limits->stack_bytes, error)) &&
           (!memory || parse_bytes("memory", memory, 256 << 10, &limits->memory_bytes, error)) &&
           get_seconds(args, "timeout", &limits->timeout_ns, error) &&
           get_step_limit(args, &limits->steps, error);
}

static void insert_size(size_list *sizes, maze_size size) {
    for (size_t i = 0; i < sizes->count; i++)
        if (sizes->items[i].rows == size.rows && sizes->items[i].cols == size.cols)
            return;
    size_t place = sizes->count++;
    while (place > 0 && tiles_in(sizes->items[place - 1]) > tiles_in(size)) {
        sizes->items[place] = sizes->items[place - 1];
        place--;
    }
    sizes->items[place] = size;
}

bool get_sizes(const arguments *args, size_list *sizes, mb_error *error) {
    strings given = option_list(args, "sizes", true);
    bool ok = given.count <= MAX_SIZES || REFUSE(error, "--sizes: give at most %d", MAX_SIZES);
    for (size_t i = 0; ok && i < given.count; i++) {
        maze_size size;
        ok = parse_size("sizes", given.items[i], &size, error);
        if (ok)
            insert_size(sizes, size);
    }
    strings_free(&given);
    return ok;
}

bool get_families(const arguments *args, strings *families, mb_error *error) {
    strings given = option_list(args, "maze", false);
    bool ok = true;
    for (size_t i = 0; ok && i < given.count; i++) {
        mb_family family;
        ok = mb_family_parse(given.items[i], &family, error) == MB_OK;
        if (ok)
            strings_place(families, family.name);
    }
    strings_free(&given);
    return ok;
}
