#include "bench/support/support.h"

#include <search.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *must(void *allocated) {
    if (allocated)
        return allocated;
    fputs("mazebench: out of memory\n", stderr);
    exit(2);
}

void *zeroed(size_t count, size_t size) {
    return must(calloc(count ? count : 1, size));
}

static int compare_text(const void *a, const void *b) {
    return strcmp(a, b);
}

const char *intern(const char *text) {
    static void *tree;
    const char **found = tfind(text, &tree, compare_text);
    if (!found)
        found = must(tsearch(must(strdup(text)), &tree, compare_text));
    return *found;
}

const char *intern_format(const char *format, ...) {
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    const char *kept = intern(must(length < 0 ? NULL : text));
    free(text);
    return kept;
}

void strings_add(strings *list, const char *text) {
    list->items = must(realloc(list->items, (list->count + 1) * sizeof *list->items));
    list->items[list->count++] = intern(text);
}

size_t strings_find(const strings *list, const char *text) {
    size_t index = 0;
    while (index < list->count && list->items[index] != text)
        index++;
    return index;
}

size_t strings_place(strings *list, const char *text) {
    size_t index = strings_find(list, intern(text));
    if (index == list->count)
        strings_add(list, text);
    return index;
}

const char *strings_join(const strings *list, const char *separator) {
    const char *joined = "";
    for (size_t i = 0; i < list->count; i++)
        joined = intern_format("%s%s%s", joined, i ? separator : "", list->items[i]);
    return joined;
}

void strings_free(strings *list) {
    free(list->items);
    *list = (strings){0};
}
