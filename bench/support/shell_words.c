/* The splitter, the expander and the quoter of shell words. */
#include "bench/support/shell_words.h"

#include <pthread.h>
#include <string.h>
#include <wordexp.h>

#define BLANKS " \t\r\n"
#define OPERATORS "|&;<>(){}"
#define EXPANSION_CHARACTERS "$`~*?["
#define SAFE_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/"

/* Returns whether the text starts with a backslash that escapes the next character. `quote` is the
 * quote that is open there, or '\0'. */
static bool is_escape(const char *text, char quote) {
    if (text[0] != '\\' || text[1] == '\0' || quote == '\'')
        return false;
    return quote == '\0' || strchr("$`\"\\\n", text[1]);
}

/* Returns the quote that is open after a character, given the quote that was open before it. */
static char quote_after(char character, char quote) {
    if (character == quote)
        return '\0';
    if (!quote && (character == '\'' || character == '"'))
        return character;
    return quote;
}

/* Skips blanks, and line ends that a backslash continues. */
static const char *skip_blanks(const char *text) {
    text += strspn(text, BLANKS);
    while (starts_with(text, "\\\n"))
        text += 2 + strspn(text + 2, BLANKS);
    return text;
}

static char split(strings *words, const char *text, bool restores_tilde) {
    char quote = '\0';
    for (const char *next = skip_blanks(text); *next; next = skip_blanks(next)) {
        text_buffer word = {0};
        while (*next && (quote || !strchr(BLANKS, *next))) {
            if (restores_tilde && !quote && starts_with(next, HOME_IN_A_SHELL)) {
                text_add(&word, "~");
                next += strlen(HOME_IN_A_SHELL);
            } else if (is_escape(next, quote)) {
                if (next[1] != '\n')
                    text_add(&word, "%c", next[1]);
                next += 2;
            } else if (quote_after(*next, quote) != quote) {
                quote = quote_after(*next++, quote);
            } else {
                text_add(&word, "%c", *next++);
            }
        }
        strings_add(words, text_finish(&word));
    }
    return quote;
}

char split_shell_words(strings *words, const char *text) {
    return split(words, text, false);
}

strings split_recorded_command(const char *command) {
    strings words = {0};
    split(&words, command, true);
    return words;
}

/* Returns the length of the ${...} or $(...) that starts the text, or 0 if none does. */
static size_t substitution_length(const char *text) {
    if (!starts_with(text, "${") && !starts_with(text, "$("))
        return 0;
    char opening = text[1];
    char closing = opening == '{' ? '}' : ')';
    size_t length = 2;
    for (int depth = 1; depth > 0 && text[length]; length++) {
        if (text[length] == opening)
            depth++;
        else if (text[length] == closing)
            depth--;
    }
    return length;
}

/* wordexp refuses an operator or a line end that is not quoted. This escapes each operator, and
 * turns each blank between words into a space. */
static const char *escape_operators(const char *text) {
    text_buffer escaped = {0};
    char quote = '\0';
    while (*text) {
        size_t verbatim = quote == '\'' ? 0 : substitution_length(text);
        if (is_escape(text, quote))
            verbatim = 2;
        if (verbatim > 0) {
            text_add(&escaped, "%.*s", (int)verbatim, text);
            text += verbatim;
            continue;
        }
        char character = *text++;
        if (!quote && strchr(OPERATORS, character))
            text_add(&escaped, "\\");
        text_add(&escaped, "%c", !quote && strchr(BLANKS, character) ? ' ' : character);
        quote = quote_after(character, quote);
    }
    return text_finish(&escaped);
}

const char *expand_shell_words(const char *text) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* wordexp is not thread-safe. */
    if (!strpbrk(text, EXPANSION_CHARACTERS))
        return text;
    const char *escaped = escape_operators(text);
    wordexp_t expansion;
    pthread_mutex_lock(&lock);
    int failure = wordexp(escaped, &expansion, WRDE_NOCMD);
    pthread_mutex_unlock(&lock);
    if (failure)
        return NULL;
    strings quoted = {0};
    for (size_t i = 0; i < expansion.we_wordc; i++)
        strings_add(&quoted, shell_word(expansion.we_wordv[i]));
    wordfree(&expansion);
    return strings_join(&quoted, " ");
}

bool add_expanded_words(strings *words, const char *text) {
    const char *expanded = expand_shell_words(text);
    return expanded && split_shell_words(words, expanded) == '\0';
}

const char *escape_single_quotes(const char *text) {
    text_buffer escaped = {0};
    for (const char *quote; (quote = strchr(text, '\'')); text = quote + 1)
        text_add(&escaped, "%.*s'\\''", (int)(quote - text), text);
    text_add(&escaped, "%s", text);
    return text_finish(&escaped);
}

const char *shell_word(const char *text) {
    bool is_safe = *text && text[strspn(text, SAFE_CHARACTERS)] == '\0';
    return is_safe ? intern(text) : intern_format("'%s'", escape_single_quotes(text));
}
