/* This file prints a report's content on the terminal. */
#include "bench/report/content.h"

#include "bench/support/terminal.h"
#include "src/formats/text.h"

#include <string.h>

#define WARNING "mazebench: warning: "

enum {
    PATH_LINES = 1,
    LATE_WARNING_LINES = 2 /* such as that gnuplot is missing */
};

/* Breaks text at spaces into lines that fit the screen. The first starts with `lead`, and the
 * others are indented under it.  */
static strings wrap(const char *lead, const char *text) {
    strings lines = {0};
    const char *line = lead;
    const char *gap = "";
    text = on_one_line(text);
    while (*text) {
        int length = (int)strcspn(text, " ");
        const char *longer = intern_format("%s%s%.*s", line, gap, length, text);
        if (*gap && count_characters(span_of(longer)) > SCREEN_COLUMNS) {
            strings_add(&lines, line);
            longer = intern_format("%s%.*s", *lead ? "  " : "", length, text);
        }
        line = longer;
        gap = " ";
        text += length;
        text += strspn(text, " ");
    }
    strings_add(&lines, line);
    return lines;
}

static void print_wrapped(FILE *stream, const char *lead, const char *text) {
    strings lines = wrap(lead, text);
    for (size_t i = 0; i < lines.count; i++)
        fprintf(stream, "%s\n", lines.items[i]);
}

static void print_text_tables(const section *part, size_t width) {
    FOR_EACH (listing, &part->text_tables) {
        if ((*listing)->title)
            print_wrapped(stdout, "", (*listing)->title);
        text_table_print_within(*listing, width, stdout);
        putchar('\n');
    }
}

static void print_commands(const section *part) {
    for (size_t i = 0; i < part->commands.count; i++)
        printf("  %s\n", on_one_line(part->commands.items[i]));
}

/* Prints each sentence on one line, however long, so that grep can find it. */
static void print_section(const section *part) {
    if (!has_text(part))
        return;
    if (part->question)
        printf("%s\n", part->question);
    for (size_t i = 0; i < part->sentences.count; i++)
        printf("- %s\n", on_one_line(part->sentences.items[i]));
    print_commands(part);
    if (part->sentences.count > 0 || part->commands.count > 0)
        putchar('\n');
    print_text_tables(part, SIZE_MAX);
}

static void print_answer(const section *answer) {
    print_text_tables(answer, SCREEN_COLUMNS);
    for (size_t i = 0; i < answer->sentences.count; i++)
        print_wrapped(stdout, "- ", answer->sentences.items[i]);
    print_commands(answer);
}

/* A table ends with a blank line, so only sentences need another before the verdict. */
static void print_answer_and_verdict(const report_content *contents) {
    print_answer(&contents->answer);
    if (has_text(&contents->verdict) && contents->answer.sentences.count > 0)
        putchar('\n');
    print_answer(&contents->verdict);
    fflush(stdout);
}

size_t answer_lines(const section *answer) {
    size_t count = answer->commands.count + PATH_LINES;
    FOR_EACH (listing, &answer->text_tables) {
        count += (*listing)->title ? wrap("", (*listing)->title).count : 0;
        count += text_table_row_count(*listing) + 1;
    }
    for (size_t i = 0; i < answer->sentences.count; i++)
        count += wrap("- ", answer->sentences.items[i]).count;
    return count;
}

size_t room_for_answer(const strings *warnings) {
    if (warnings->count == 0)
        return SCREEN_LINES - LATE_WARNING_LINES;
    size_t needed =
        wrap(WARNING, warnings->items[0]).count + 1; /* and a line to count the other warnings */
    return needed < SCREEN_LINES ? SCREEN_LINES - needed : 0;
}

static void print_all_warnings(const strings *warnings) {
    for (size_t i = 0; i < warnings->count; i++)
        fprintf(stderr, WARNING "%s\n", on_one_line(warnings->items[i]));
}

/* Prints as many warnings as fit the screen. The first warning is always printed. */
static void print_warnings_that_fit(const strings *warnings, size_t lines_used) {
    for (size_t i = 0; i < warnings->count; i++) {
        size_t left = warnings->count - i;
        lines_used += wrap(WARNING, warnings->items[i]).count;
        size_t line_for_the_rest = left > 1 ? 1 : 0;
        if (i > 0 && lines_used + line_for_the_rest > SCREEN_LINES) {
            fprintf(stderr, WARNING "%zu more in the report, and with --table\n", left);
            return;
        }
        print_wrapped(stderr, WARNING, warnings->items[i]);
    }
}

/* Returns the lines that the warnings must leave free. A verdict that overflows the screen in any
 * case, as a list of claims does, is no reason to hold a warning back. */
static size_t lines_before_warnings(const report_content *contents) {
    size_t answer = answer_lines(&contents->answer);
    size_t verdict = has_text(&contents->verdict) ? answer_lines(&contents->verdict) : 0;
    return answer + verdict <= SCREEN_LINES ? answer + verdict : answer;
}

void print_report(const report_content *contents, bool brief) {
    if (brief && has_text(&contents->answer)) {
        print_answer_and_verdict(contents);
        print_warnings_that_fit(&contents->warnings, lines_before_warnings(contents));
        return;
    }
    print_section(&contents->full);
    FOR_EACH (part, &contents->sections)
        print_section(*part);
    print_answer_and_verdict(contents);
    print_all_warnings(&contents->warnings);
    print_all_warnings(&contents->caveats);
}
