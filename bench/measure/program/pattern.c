/* --match and --no-path. */
#include "bench/measure/program/program.h"

#include <stdlib.h>

const regex_t *compile_pattern(const char *option, const char *text) {
    if (!text)
        return NULL;
    regex_t *compiled = lasting(1, sizeof *compiled);
    int failure = regcomp(compiled, text, REG_EXTENDED | REG_NEWLINE);
    if (failure == 0)
        return compiled;
    char cause[128];
    regerror(failure, compiled, cause, sizeof cause);
    GIVE_UP("--%s '%s': %s; give a POSIX extended regular expression", option, text, cause);
}

bool find_last_match(const regex_t *pattern, span text, span *group) {
    if (!pattern)
        return false;
    char *lines = zeroed(span_size(text) + 1, 1); /* so that $ matches before a CR too */
    for (size_t i = 0; i < span_size(text); i++)
        lines[i] = (char)(text.begin[i] == '\r' || text.begin[i] == '\0' ? '\n' : text.begin[i]);
    bool found = false;
    for (regoff_t from = 0; (size_t)from < span_size(text);) {
        regmatch_t matches[2] = {{.rm_so = from, .rm_eo = (regoff_t)span_size(text)}};
        if (regexec(pattern, lines, COUNT_OF(matches), matches, REG_STARTEND) != 0)
            break;
        bool is_empty = matches[0].rm_eo == matches[0].rm_so;
        from = matches[0].rm_eo + is_empty;
        found |= !is_empty;
        regmatch_t picked = matches[1].rm_so >= 0 ? matches[1] : matches[0];
        if (group && !is_empty)
            *group = (span){text.begin + picked.rm_so, text.begin + picked.rm_eo};
    }
    free(lines);
    return found;
}
