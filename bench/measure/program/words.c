/* This file splits a program's command into words, and derives the program's name from them. */
#include "bench/measure/program/program.h"

#include "bench/support/shell_words.h"

#include <ctype.h>
#include <mazebench/solve.h>
#include <string.h>
#include <sys/stat.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define NAME_CHARACTERS LETTERS "0123456789-_"

enum {
    LONGEST_NAME = 32
};

strings split_words(const char *option, const char *command) {
    strings words = {0};
    char open_quote = split_shell_words(&words, command);
    if (open_quote)
        THROW("--%s '%s': a %c is never closed", option, command, open_quote);
    if (words.count == 0)
        THROW("--%s: give a command, such as 'python3 mine.py'", option);
    return words;
}

const char *fill_in_path(const char *word, const char *path) {
    text_buffer filled = {0};
    for (const char *hole; (hole = strstr(word, PATH_PLACEHOLDER));) {
        text_add(&filled, "%.*s%s", (int)(hole - word), word, path);
        word = hole + strlen(PATH_PLACEHOLDER);
    }
    text_add(&filled, "%s", word);
    return text_finish(&filled);
}

static bool is_file(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode);
}

/* Makes a solver's name from a path. The name starts with a letter, so that no spreadsheet takes it
 * for a formula or a number, and differs from the name of every built-in solver. */
static const char *as_name(const char *path) {
    const char *base = basename(path);
    char name[LONGEST_NAME + 1];
    snprintf(name, sizeof name, "%s%s", isalpha((unsigned char)*base) ? "" : "program_", base);
    char *dot = strrchr(name, '.');
    if (dot)
        *dot = '\0';
    if (mb_solver_find(name))
        return as_name(intern_format("%s-%s", name, dot ? dot + 1 : "program"));
    for (char *each = name; *each; each++)
        if (!strchr(NAME_CHARACTERS, *each))
            *each = '_';
    return intern(name);
}

static bool looks_like_a_class_or_path(const char *word) {
    bool is_plain = word[strspn(word, NAME_CHARACTERS "./")] == '\0' && *word != '-';
    return is_plain && strpbrk(word, LETTERS) &&
           (isupper((unsigned char)*word) || strchr(word, '.'));
}

const char *name_for_command(const strings *words) {
    for (size_t i = 1; i < words->count; i++)
        if (is_file(words->items[i]))
            return as_name(words->items[i]);
    bool starts_with_interpreter = !strchr(words->items[0], '/');
    for (size_t i = words->count - 1; i > 0 && starts_with_interpreter; i--)
        if (looks_like_a_class_or_path(words->items[i]))
            return as_name(words->items[i]);
    return as_name(words->items[0]);
}
