/* --match and --no-path. */
#include "bench/measure/program/program.h"

#include <stdlib.h>

bool compile_pattern(const char *option, const char *text, const regex_t **pattern,
                     mb_error *error) {
    regex_t *compiled = text ? lasting(1, sizeof *compiled) : NULL;
    *pattern = compiled;
    int failure = text ? regcomp(compiled, text, REG_EXTENDED | REG_NEWLINE) : 0;
    if (failure == 0)
        return true;
    char cause[128];
    regerror(failure, compiled, cause, sizeof cause);
    return REFUSE(error, "--%s '%s': %s; give a POSIX extended regular expression", option, text,
                  cause);
}

bool find_last_match(const regex_t *pattern, written_text text, written_text *group) {
    if (!pattern)
        return false;
    char *lines = zeroed(text.size + 1, 1); /* so that $ matches before a CR too */
    for (size_t i = 0; i < text.size; i++)
        lines[i] = (char)(text.bytes[i] == '\r' || text.bytes[i] == '\0' ? '\n' : text.bytes[i]);
    bool found = false;
    for (regoff_t from = 0; (size_t)from < text.size;) {
        regmatch_t spans[2] = {{.rm_so = from, .rm_eo = (regoff_t)text.size}};
        if (regexec(pattern, lines, COUNT_OF(spans), spans, REG_STARTEND) != 0)
            break;
        bool is_empty = spans[0].rm_eo == spans[0].rm_so;
        from = spans[0].rm_eo + is_empty;
        found |= !is_empty;
        regmatch_t span = spans[1].rm_so >= 0 ? spans[1] : spans[0];
        if (group && !is_empty)
            *group = (written_text){text.bytes + span.rm_so, (size_t)(span.rm_eo - span.rm_so)};
    }
    free(lines);
    return found;
}
