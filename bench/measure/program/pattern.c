/* This file searches a program's output with regular expressions.
 *
 * A user's pattern may backtrack for hours, and PCRE2's own limits count neither the places where a
 * search starts again nor the characters that it scans. So each such search runs in a worker, under
 * a limit on processor time. */
#include "bench/measure/program/pattern.h"

#include "bench/measure/worker/host.h"
#include "bench/support/units.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <signal.h>
#include <sys/time.h>

enum {
    /* A search may take one second, and one more for each so many bytes of text. */
    BYTES_PER_FURTHER_SECOND = 4 * MEBIBYTE,
    /* A repeated group keeps each repetition on a stack, in case it has to backtrack. */
    LEAST_STACK_BYTES = 1 * MEBIBYTE,
    STACK_BYTES_PER_TEXT_BYTE = 128,
    /* Searching a shorter text takes less time than compiling the pattern to machine code. */
    BYTES_WORTH_MACHINE_CODE = 4096
};

#define USER_OPTIONS (PCRE2_UTF | PCRE2_UCP | PCRE2_MULTILINE | PCRE2_NEVER_BACKSLASH_C)

struct user_pattern {
    const char *option, *typed;
    const char *expression; /* as PCRE2 gets it */
};

/* The harness and the worker share this block for one search. */
typedef struct {
    size_t expression_size, text_size;
    bool is_done, found;
    int error;         /* PCRE2's, or 0 */
    size_t begin, end; /* of the group, in the text */
    char bytes[];      /* the expression, and then the text; both are valid UTF-8 */
} pattern_search;

/* Returns the size of the valid UTF-8 character that starts a text, or 0 if none does. */
static size_t utf8_size(span text) {
    static const uint32_t least_of_size[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    uint8_t first = (uint8_t)*text.begin;
    if (first < 0x80)
        return 1;
    size_t size = 2 + (first >= 0xE0) + (first >= 0xF0);
    if (first < 0xC0 || first >= 0xF8 || size > span_size(text))
        return 0;
    uint32_t code = first & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((text.begin[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (text.begin[i] & 0x3F);
    }
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= least_of_size[size] && code <= 0x10FFFF && !is_surrogate ? size : 0;
}

/* Takes one character, writes it as UTF-8, and returns the bytes written. A byte that is not part
 * of valid UTF-8 is read as Latin-1, so that it too is a character that a pattern can match. */
static size_t take_as_utf8(span *rest, char *written) {
    size_t size = utf8_size(*rest);
    if (size > 0) {
        for (size_t i = 0; i < size; i++)
            written[i] = *rest->begin++;
        return size;
    }
    uint8_t byte = (uint8_t)*rest->begin++;
    written[0] = (char)(0xC0 | byte >> 6);
    written[1] = (char)(0x80 | (byte & 0x3F));
    return 2;
}

/* Copies the text as UTF-8, and returns the bytes written, which are at most twice the text's
 * size. */
static size_t write_as_utf8(span text, char *written) {
    size_t size = 0;
    while (span_size(text) > 0)
        size += take_as_utf8(&text, written + size);
    return size;
}

/* Returns the place in a text that has this offset in its UTF-8 copy. */
static const char *place_in_original(span text, size_t offset) {
    char character[4];
    for (size_t size = 0; size < offset && span_size(text) > 0;)
        size += take_as_utf8(&text, character);
    return text.begin;
}

/* Adds the newline to each negated class, so that like a dot it stops at the end of a line. */
static const char *with_classes_kept_to_a_line(const char *expression) {
    static const char quoted_or_class[] = "(?s)\\\\Q.*?(?:\\\\E|\\z)|\\\\.|"
                                          "\\[\\^?+\\]?+(?:\\[:\\^?[a-z]+:\\]|\\\\.|[^]])*+\\]";
    text_buffer changed = {0};
    span rest = span_of(expression);
    for (span part; find_own_pattern(quoted_or_class, rest, &part); rest.begin = part.end) {
        if (span_starts(part, "[^")) {
            const char *members = part.begin + strlen("[^");
            bool is_plain_only_if_first = *members == ']' || *members == '-';
            text_add(&changed, "%.*s\\n%s", (int)(members - rest.begin), rest.begin,
                     is_plain_only_if_first ? "\\" : "");
            rest.begin = members;
        }
        text_add(&changed, "%.*s", (int)(part.end - rest.begin), rest.begin);
    }
    text_add(&changed, "%s", rest.begin);
    return text_finish(&changed);
}

/* Returns NULL, and sets `error`, if the expression cannot be compiled. */
static pcre2_code *compile(span expression, uint32_t options, int *error) {
    PCRE2_SIZE offset;
    return pcre2_compile((PCRE2_SPTR)expression.begin, span_size(expression), options, error,
                         &offset, NULL);
}

static const char *describe_pcre2_error(int error) {
    PCRE2_UCHAR message[256];
    pcre2_get_error_message(error, message, sizeof message);
    return intern((const char *)message);
}

const user_pattern *compile_pattern(const char *option, const char *text) {
    if (!text)
        return NULL;
    char *as_utf8 = alloc_zeroed(2 * strlen(text) + 1, 1);
    write_as_utf8(span_of(text), as_utf8);
    user_pattern *pattern = alloc_permanent(1, sizeof *pattern);
    *pattern = (user_pattern){.option = option,
                              .typed = intern(text),
                              .expression = with_classes_kept_to_a_line(as_utf8)};
    free(as_utf8);
    int error;
    pcre2_code *code = compile(span_of(pattern->expression), USER_OPTIONS, &error);
    if (!code)
        THROW("--%s '%s': %s; give a Perl-style regular expression", option, text,
              describe_pcre2_error(error));
    pcre2_code_free(code);
    return pattern;
}

bool find_own_pattern(const char *expression, span text, span *match) {
    if (span_size(text) == 0)
        return false;
    int error;
    pcre2_code *code = check_alloc(compile(span_of(expression), PCRE2_MULTILINE, &error));
    if (span_size(text) >= BYTES_WORTH_MACHINE_CODE)
        pcre2_jit_compile(code, PCRE2_JIT_COMPLETE);
    pcre2_match_data *data = check_alloc(pcre2_match_data_create(1, NULL));
    bool found = pcre2_match(code, (PCRE2_SPTR)text.begin, span_size(text), 0, 0, data, NULL) >= 0;
    const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(data);
    if (found && match)
        *match = (span){text.begin + offsets[0], text.begin + offsets[1]};
    pcre2_match_data_free(data);
    pcre2_code_free(code);
    return found;
}

static time_t seconds_allowed(const pattern_search *search) {
    return 1 + (time_t)(search->text_size / BYTES_PER_FURTHER_SECOND);
}

/* The following functions run in the worker, and what they allocate is freed when it exits. */

/* Time spent waiting for a busy machine does not count. */
static void die_after_processor_time(time_t seconds) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPROF, SIG_DFL);
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = seconds}, NULL);
}

static pcre2_match_context *context_for(const pattern_search *search) {
    size_t most_stack = LEAST_STACK_BYTES + STACK_BYTES_PER_TEXT_BYTE * search->text_size;
    pcre2_match_context *context = check_alloc(pcre2_match_context_create(NULL));
    pcre2_set_match_limit(context, UINT32_MAX);
    pcre2_jit_stack_assign(context, NULL,
                           pcre2_jit_stack_create(LEAST_STACK_BYTES, most_stack, NULL));
    return context;
}

void work_on_match(void *block) {
    pattern_search *search = block;
    die_after_processor_time(seconds_allowed(search));
    const char *text = search->bytes + search->expression_size;
    int error;
    pcre2_code *code = check_alloc(compile((span){search->bytes, text}, USER_OPTIONS, &error));
    /* Machine code remembers a run such as [URDL]+ that has failed, and does not scan it again. */
    pcre2_jit_compile(code, PCRE2_JIT_COMPLETE);
    pcre2_match_context *context = context_for(search);
    pcre2_match_data *data = check_alloc(pcre2_match_data_create_from_pattern(code, NULL));
    const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(data);
    int groups;
    for (size_t from = 0;; from = offsets[1]) {
        groups = pcre2_match(code, (PCRE2_SPTR)text, search->text_size, from,
                             PCRE2_NOTEMPTY | PCRE2_NO_UTF_CHECK, data, context);
        if (groups < 0)
            break;
        size_t picked = groups > 1 && offsets[2] != PCRE2_UNSET ? 1 : 0;
        search->found = true;
        search->begin = offsets[2 * picked];
        search->end = offsets[2 * picked + 1];
    }
    search->error = groups == PCRE2_ERROR_NOMATCH ? 0 : groups;
    search->is_done = true;
}

/* The following functions run in the harness. */

static shared_block create_search(const user_pattern *pattern, span text) {
    size_t expression_size = strlen(pattern->expression);
    shared_block block =
        shared_create(sizeof(pattern_search) + expression_size + 2 * span_size(text));
    pattern_search *search = block.bytes;
    char *copy = mempcpy(search->bytes, pattern->expression, expression_size);
    search->expression_size = expression_size;
    search->text_size = write_as_utf8(text, copy);
    for (size_t i = 0; i < search->text_size; i++)
        if (copy[i] == '\r' || copy[i] == '\0')
            copy[i] = '\n'; /* so that $ matches before these too */
    return block;
}

/* Returns why the search did not finish, or NULL if it did. */
static const char *why_unfinished(const pattern_search *search, child_end end) {
    if (search->is_done)
        return search->error ? describe_pcre2_error(search->error) : NULL;
    if (end.fate == CHILD_SIGNALLED && end.code == SIGPROF)
        return intern_format("it took more than %d s", (int)seconds_allowed(search));
    return "the process that searched has died";
}

bool find_last_match(const user_pattern *pattern, span text, span *group) {
    if (!pattern || span_size(text) == 0)
        return false;
    shared_block block = create_search(pattern, text);
    child_end end = run_task((task_options){0}, TASK_MATCH, &block);
    const pattern_search *search = block.bytes;
    const char *why = why_unfinished(search, end);
    bool found = search->found;
    if (found && group)
        *group =
            (span){place_in_original(text, search->begin), place_in_original(text, search->end)};
    shared_free(&block);
    if (why)
        THROW("--%s '%s' could not search the %s that the program printed: %s. Try a simpler "
              "pattern, or one that starts with ^ or with fixed text",
              pattern->option, pattern->typed, show_bytes((double)span_size(text)), why);
    return found;
}
