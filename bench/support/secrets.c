/* Finding secret values beside their names, remembering them, and hiding them in text. */
#include "bench/support/secrets.h"

#include "bench/support/shell_words.h"

#include <ctype.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BLANKS " \t\r\n"
#define VARIABLE_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"
#define NAME_CHARACTERS VARIABLE_CHARACTERS ".-"

enum {
    /* A shorter value, such as the 2 of PASSES=2, is hidden only beside its name. Hiding every 2
     * would spoil the text, and so show what the value is. */
    SHORTEST_AS_A_WORD = 3,
    SHORTEST_AS_A_NUMBER = 4,
    SHORTEST_BEFORE_A_CUT = 4,
    SHORTEST_WITHIN_A_WORD = 6
};

static const char *copy_of(const char *begin, const char *end) {
    return intern_format("%.*s", (int)(end - begin), begin);
}

static bool is_one_of(char character, const char *set) {
    return character != '\0' && strchr(set, character) != NULL;
}

static bool is_quote(char character) {
    return is_one_of(character, "'\"");
}

static bool holds_any(const char *name, const strings *parts) {
    FOR_EACH (part, parts)
        if (strcasestr(name, *part))
            return true;
    return false;
}

static bool is_secret_name(const char *name) {
    static const char *keywords[] = {"KEY", "TOKEN", "SECRET", "PASS"};
    return holds_any(name, &STRINGS_IN(keywords));
}

/* Finding a value beside its name. The text may be a command, quoted once or twice over, or
 * whatever a program printed. Where that leaves a doubt, more is hidden rather than less. */

typedef struct {
    const char *begin, *end; /* equal if there is no value */
} value_range;

/* Returns the quote that closes a quoted string, or NULL if the string is never closed. */
static const char *closing_quote(char quote, const char *next) {
    for (; *next; next++) {
        if (quote == '\'' && starts_with(next, "'\\''"))
            next += strlen("'\\'");
        else if (*next == quote)
            return next;
        else if (quote == '"' && *next == '\\' && next[1])
            next++;
    }
    return NULL;
}

/* A quote that ends the word without having been opened in it belongs to the text around it. */
static const char *end_of_word(const char *begin) {
    const char *next = begin;
    while (*next && !is_one_of(*next, BLANKS)) {
        if (next == begin && starts_with(next, "\\\"") && strstr(next + 2, "\\\"")) {
            next = strstr(next + 2, "\\\"") + 2;
        } else if (*next == '\\' && next[1]) {
            next += 2;
        } else if (!is_quote(*next)) {
            next++;
        } else if (next > begin && (next[1] == '\0' || is_one_of(next[1], BLANKS))) {
            break;
        } else {
            const char *closing = closing_quote(*next, next + 1);
            next = (closing ? closing : next) + 1;
        }
    }
    return next;
}

/* In 'TOKEN=two words' the value runs to the quote, but in sh -c 'TOKEN=one program' it does not.
 */
static value_range assigned_value(const char *text, const char *name, const char *value) {
    bool is_quoted_whole = name > text && is_quote(name[-1]);
    bool is_script = name - text >= 4 && starts_with(name - 4, "-c ");
    const char *closing = is_quoted_whole && !is_script ? closing_quote(name[-1], value) : NULL;
    if (closing)
        return (value_range){value, closing};
    return (value_range){value, end_of_word(value)};
}

/* The value of a long option may itself start with a dash, unless it is as short as -O2. */
static bool takes_as_value(const char *option, const char *word) {
    if (*option != '-' || starts_with(option, "-D") || starts_with(word, "--"))
        return false;
    return *word != '-' || (starts_with(option, "--") && strcspn(word, BLANKS) > strlen("-O2"));
}

/* In "KeyError: 5" and "keys.py: no such file" the colon gives no value to a name. */
static bool is_label(const char *text, const char *name, const char *name_end) {
    static const char *errors[] = {"Error", "Exception"};
    const char *whole = copy_of(name, name_end);
    bool is_path = strchr(whole, '.') || (name > text && name[-1] == '/');
    return !is_path && !holds_any(whole, &STRINGS_IN(errors));
}

static value_range value_of_name(const char *text, const char *name, const char *name_end) {
    if (*name_end == '=')
        return assigned_value(text, name, name_end + 1);
    const char *after_name = name_end + is_quote(*name_end);
    const char *word = after_name + strspn(after_name, BLANKS);
    bool has_colon = *word == ':' && word[1] != ':' && is_label(text, name, name_end);
    if (has_colon || *word == '=') {
        const char *value = word + 1 + strspn(word + 1, " \t");
        if (after_name == name_end)
            return assigned_value(text, name, value);
        return (value_range){value, end_of_word(value)};
    }
    if (word > after_name && takes_as_value(name, word))
        return (value_range){word, end_of_word(word)};
    return (value_range){0};
}

/* Returns the first secret value at or after `next`, which points into `text`. */
static value_range find_value(const char *text, const char *next) {
    while (*next) {
        const char *name_end = next + strspn(next, NAME_CHARACTERS);
        if (name_end > next && is_secret_name(copy_of(next, name_end))) {
            value_range value = value_of_name(text, next, name_end);
            if (value.begin != value.end)
                return value;
        }
        next = name_end > next ? name_end : next + 1;
    }
    return (value_range){0};
}

/* Remembering values. */

static pthread_mutex_t known_lock = PTHREAD_MUTEX_INITIALIZER;
static strings known_values;

static void remember_exactly(const char *value) {
    bool is_number = value[strspn(value, "0123456789")] == '\0';
    size_t shortest = is_number ? SHORTEST_AS_A_NUMBER : SHORTEST_AS_A_WORD;
    if (strlen(value) >= shortest && !has_hidden_value(value))
        strings_find_or_add(&known_values, value);
}

/* Remembers a value in each form in which it may appear: unchanged, escaped for single quotes, and
 * line by line, because we may show only a program's last line. */
static void remember(const char *value) {
    remember_exactly(escape_single_quotes(value));
    remember_exactly(value);
    for (const char *line = value; *line; line += strspn(line, "\r\n")) {
        remember_exactly(text_before(line, "\r\n"));
        line += strcspn(line, "\r\n");
    }
}

/* Removes one layer of quotes and backslashes from a value. Unlike split_shell_words, this keeps
 * blanks, and takes a backslash in double quotes as a compiler does. */
static const char *unquoted(const char *word) {
    text_buffer plain = {0};
    char quote = '\0';
    for (const char *next = word; *next; next++) {
        if (*next == '\\' && quote != '\'' && next[1])
            text_add(&plain, "%c", *++next);
        else if (*next == quote)
            quote = '\0';
        else if (!quote && is_quote(*next))
            quote = *next;
        else
            text_add(&plain, "%c", *next);
    }
    return text_finish(&plain);
}

/* In TOKEN=$MINE the secret is what the variable holds. */
static void remember_variables(const char *value) {
    for (const char *name = strchr(value, '$'); name; name = strchr(name, '$')) {
        name += strspn(name, "${");
        const char *held = getenv(copy_of(name, name + strspn(name, VARIABLE_CHARACTERS)));
        if (held)
            remember(held);
    }
}

/* Any number of shells, and then a compiler, may each take off one layer of quotes. */
static void remember_as_typed(const char *value) {
    remember_variables(value);
    for (const char *before = NULL; !same_text(value, before); value = unquoted(value)) {
        before = value;
        if (!is_quote(*value)) {
            remember(value);
            remember(text_before(value, BLANKS ";&|,)"));
        } else if (value[1]) {
            remember(copy_of(value + 1, value + strlen(value) - 1));
        }
    }
}

/* Every program that we start inherits the environment, and may print any of it. */
static void remember_environment(void) {
    for (char **variable = environ; *variable; variable++)
        if (strchr(*variable, '=') && is_secret_name(text_before(*variable, "=")))
            remember(strchr(*variable, '=') + 1);
}

static void lock_known_values(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_mutex_lock(&known_lock);
    pthread_once(&once, remember_environment);
}

void learn_secrets(const char *command) {
    if (!command)
        return;
    lock_known_values();
    for (value_range value = find_value(command, command); value.begin;
         value = find_value(command, value.end))
        remember_as_typed(copy_of(value.begin, value.end));
    pthread_mutex_unlock(&known_lock);
}

/* Hiding values. */

size_t length_before_cut(const char *text, const char *whole, size_t least) {
    size_t length = 0;
    while (whole[length] && text[length] == whole[length])
        length++;
    while (length >= least && !starts_with(text + length, "..."))
        length--;
    return length >= least ? length : 0;
}

/* Returns the length of the longest known value that starts at `here`, or 0 if none does. */
static size_t known_length(const char *text, const char *here) {
    bool starts_word = here == text || !isalnum((unsigned char)here[-1]);
    size_t longest = 0;
    FOR_EACH (value, &known_values) {
        size_t length = strlen(*value);
        if (!starts_with(here, *value))
            length = length_before_cut(here, *value, SHORTEST_BEFORE_A_CUT);
        else if (length < SHORTEST_WITHIN_A_WORD &&
                 (!starts_word || isalnum((unsigned char)here[length])))
            length = 0;
        longest = length > longest ? length : longest;
    }
    return longest;
}

static void mark_known_values(const char *text, bool *is_secret) {
    lock_known_values();
    for (size_t i = 0; text[i]; i++) {
        bool is_hidden = starts_with(text + i, HIDDEN);
        memset(is_secret + i, true, is_hidden ? strlen(HIDDEN) : known_length(text, text + i));
    }
    pthread_mutex_unlock(&known_lock);
}

/* Both ways of finding values read the original text, because one could hide what the other needs
 * to see. */
const char *hide_secrets(const char *text) {
    size_t length = strlen(text);
    bool *is_secret = alloc_zeroed(length, sizeof *is_secret);
    mark_known_values(text, is_secret);
    for (value_range value = find_value(text, text); value.begin;
         value = find_value(text, value.end))
        memset(is_secret + (value.begin - text), true, (size_t)(value.end - value.begin));
    text_buffer shown = {0};
    for (size_t i = 0; i < length; i++) {
        if (!is_secret[i])
            text_add(&shown, "%c", text[i]);
        else if (i == 0 || !is_secret[i - 1])
            text_add(&shown, HIDDEN);
    }
    free(is_secret);
    return text_finish(&shown);
}

strings words_without_secrets(const strings *words) {
    strings kept = {0};
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        const char *before = i > 0 ? words->items[i - 1] : "";
        bool follows_name =
            is_secret_name(before) && !strchr(before, '=') && takes_as_value(before, word);
        if (i == 0 || (!follows_name && same_text(hide_secrets(word), word)))
            strings_add(&kept, word);
    }
    return kept;
}

bool has_hidden_value(const char *text) {
    return text && strstr(text, HIDDEN);
}
