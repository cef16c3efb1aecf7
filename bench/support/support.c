/* Allocation, growing arrays, interned text and lists of strings. */
#include "bench/support/support.h"
#include "bench/support/sanitizer.h"

#include <pthread.h>
#include <search.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Jobs may intern text in parallel. */
static pthread_mutex_t text_lock = PTHREAD_MUTEX_INITIALIZER;

void *check_alloc(void *allocated) {
    if (allocated)
        return allocated;
    fputs("mazebench: out of memory\n", stderr);
    exit(2);
}

void *alloc_zeroed(size_t count, size_t size) {
    return check_alloc(calloc(count ? count : 1, size));
}

void *alloc_permanent(size_t count, size_t size) {
    void *block = alloc_zeroed(count, size);
    __lsan_ignore_object(block);
    return block;
}

/* The capacity doubles whenever the count reaches a power of two, so it need not be stored. */
void *with_room_for_one(void *items, size_t count, size_t item_size, bool is_permanent) {
    bool is_full = (count & (count - 1)) == 0;
    if (is_full) {
        items = check_alloc(reallocarray(items, count ? 2 * count : 1, item_size));
        if (is_permanent)
            __lsan_ignore_object(items);
    }
    return items;
}

static int compare_text(const void *a, const void *b) {
    return strcmp(a, b);
}

const char *intern(const char *text) {
    static void *tree;
    pthread_mutex_lock(&text_lock);
    const char **found = tfind(text, &tree, compare_text);
    if (!found)
        found = check_alloc(tsearch(check_alloc(strdup(text)), &tree, compare_text));
    const char *kept = *found;
    pthread_mutex_unlock(&text_lock);
    return kept;
}

static void add_formatted(text_buffer *text, const char *format, va_list arguments) {
    char *piece;
    int length = vasprintf(&piece, format, arguments);
    check_alloc(length < 0 ? NULL : piece);
    text->bytes = check_alloc(realloc(text->bytes, text->length + length + 1));
    memcpy(text->bytes + text->length, piece, length + 1);
    text->length += length;
    free(piece);
}

void text_add(text_buffer *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_formatted(text, format, arguments);
    va_end(arguments);
}

const char *text_finish(text_buffer *text) {
    const char *kept = intern(text->bytes ? text->bytes : "");
    free(text->bytes);
    *text = (text_buffer){0};
    return kept;
}

const char *intern_format(const char *format, ...) {
    text_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    add_formatted(&text, format, arguments);
    va_end(arguments);
    return text_finish(&text);
}

const char *text_before(const char *text, const char *stops) {
    return intern_format("%.*s", (int)strcspn(text, stops), text);
}

bool same_text(const char *one, const char *other) {
    return one == other || (one && other && strcmp(one, other) == 0);
}

bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

void strings_add(strings *list, const char *text) {
    APPEND(list, intern(text));
}

size_t strings_find(const strings *list, const char *text) {
    size_t index = 0;
    while (index < list->count && !same_text(list->items[index], text))
        index++;
    return index;
}

bool strings_has(const strings *list, const char *text) {
    return strings_find(list, text) < list->count;
}

size_t strings_find_or_add(strings *list, const char *text) {
    size_t index = strings_find(list, text);
    if (index == list->count)
        strings_add(list, text);
    return index;
}

const char *strings_join(const strings *list, const char *separator) {
    text_buffer joined = {0};
    for (size_t i = 0; i < list->count; i++)
        text_add(&joined, "%s%s", i ? separator : "", list->items[i]);
    return text_finish(&joined);
}
