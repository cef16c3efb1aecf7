#include "bench/report/page.h"

#include "bench/support/embedded.h"
#include "bench/support/safe_file.h"
#include "bench/support/units.h"

#include <ctype.h>
#include <string.h>

extern const embedded_file report_files[];

typedef struct {
    FILE *stream;
    const char *folder;
    const digest *contents;
} page;

/* `opening` is the tag with any attributes. */
static void write_element(FILE *stream, const char *opening, const char *text) {
    fprintf(stream, "<%s>", opening);
    write_html_text(stream, text);
    fprintf(stream, "</%.*s>\n", (int)strcspn(opening, " "), opening);
}

static void write_list(FILE *stream, const char *kind, const strings *items) {
    if (items->count == 0)
        return;
    fprintf(stream, "<ul class=\"%s\">\n", kind);
    for (size_t i = 0; i < items->count; i++)
        write_element(stream, "li", items->items[i]);
    fputs("</ul>\n", stream);
}

static void write_sentences(FILE *stream, const section *part) {
    write_list(stream, "findings", &part->sentences);
    if (part->commands.count > 0)
        write_element(stream, "pre", strings_join(&part->commands, "\n"));
}

static void write_sheets(FILE *stream, const section *part) {
    for (size_t i = 0; i < part->sheet_count; i++) {
        if (part->sheets[i].title)
            write_element(stream, "p class=\"title\"", part->sheets[i].title);
        sheet_write_html(&part->sheets[i], stream);
    }
}

static void copy_into_url(FILE *from, FILE *to) {
    for (int byte = fgetc(from); byte != EOF; byte = fgetc(from))
        if (byte < ' ' || byte > '~' || strchr("\"#%&<>", byte))
            fprintf(to, "%%%02X", byte);
        else
            fputc(byte, to);
}

/* As an image, not inline: the charts' ids would clash, and nothing in an image can run. */
static bool write_chart(const page *to, const chart *figure, mb_error *error) {
    const char *path = intern_format("%s/charts/%s.svg", to->folder, figure->name);
    FILE *svg = fopen(path, "re");
    if (!svg)
        return REFUSE(error, "cannot read %s: %m", path);
    fprintf(to->stream,
            "<figure><div class=\"wide\"><img alt=\"%s chart\" src=\"data:image/svg+xml,",
            figure->name);
    copy_into_url(svg, to->stream);
    fclose(svg);
    fputs("\"></div>\n", to->stream);
    write_element(to->stream, "figcaption",
                  intern_format("%s (charts/%s.png)", figure->caption, figure->name));
    fputs("</figure>\n", to->stream);
    return true;
}

static bool write_charts(const page *to, const section *part, mb_error *error) {
    for (size_t i = 0; i < part->chart_count; i++)
        if (part->charts[i].drawn && !write_chart(to, &part->charts[i], error))
            return false;
    return true;
}

static bool holds_caveats(const digest *contents, const section *part) {
    return same_text(part->question, HOW_SURE) && contents->caveats.count > 0;
}

static bool is_shown(const digest *contents, const section *part) {
    for (size_t i = 0; i < part->chart_count; i++)
        if (part->charts[i].drawn)
            return true;
    return has_text(part) || holds_caveats(contents, part);
}

/* "How fast?" is at #how-fast. */
static const char *anchor_of(const section *part) {
    text_buffer anchor = {0};
    for (const char *letter = part->question; *letter; letter++)
        if (isalnum((unsigned char)*letter))
            text_add(&anchor, "%c", tolower((unsigned char)*letter));
        else if (*letter == ' ')
            text_add(&anchor, "-");
    return text_finish(&anchor);
}

static void write_top(FILE *stream, const digest *contents) {
    fputs("<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
          stream);
    write_element(stream, "title", contents->title);
    fprintf(stream, "<style>\n%s</style>\n", embedded_text(report_files, "report.css"));
    write_element(stream, "h1", contents->title);
    fputs("<nav>\n", stream);
    for (size_t i = 0; i < contents->section_count; i++) {
        const section *part = &contents->sections[i];
        if (is_shown(contents, part))
            write_element(stream, intern_format("a href=\"#%s\"", anchor_of(part)), part->question);
    }
    fputs("<a href=\"#details\">Details</a>\n</nav>\n", stream);
    write_list(stream, "warnings", &contents->warnings);
}

static bool write_answer(const page *to, mb_error *error) {
    const section *answer = &to->contents->answer;
    fputs("<section id=\"answer\">\n", to->stream);
    write_sentences(to->stream, answer);
    bool ok = write_charts(to, answer, error);
    write_sheets(to->stream, answer);
    const section *verdict = &to->contents->verdict;
    write_sheets(to->stream, verdict);
    write_sentences(to->stream, verdict);
    ok = ok && write_charts(to, verdict, error);
    fputs("</section>\n", to->stream);
    return ok;
}

static bool write_section(const page *to, const section *part, mb_error *error) {
    if (!is_shown(to->contents, part))
        return true;
    fprintf(to->stream, "<section id=\"%s\">\n", anchor_of(part));
    write_element(to->stream, "h2", part->question);
    write_sentences(to->stream, part);
    if (holds_caveats(to->contents, part))
        write_list(to->stream, "caveats", &to->contents->caveats);
    write_sheets(to->stream, part);
    bool ok = write_charts(to, part, error);
    fputs("</section>\n", to->stream);
    return ok;
}

static void write_fact(FILE *stream, const char *name, const char *value) {
    if (!*value)
        return;
    write_element(stream, "dt", name);
    write_element(stream, "dd", value);
}

static const char *show_fact(double value) {
    return isnan(value) ? "" : intern_format("%g", value);
}

static const char *show_caches(const run_environment *environment) {
    text_buffer shown = {0};
    FOR_EACH (level, &environment->caches)
        text_add(&shown, "%sL%d %s", shown.length ? ", " : "", level->level, show_bytes(level->bytes));
    return text_finish(&shown);
}

static void write_machine(FILE *stream, const run_environment *environment) {
    const run_facts *facts = &environment->facts;
 fputs("<dl>\n", stream);
    write_fact(stream, "Command", facts->command_line);
    write_fact(stream, "Started", facts->started);
    write_fact(stream, "Processor", facts->cpu);
    write_fact(stream, "Cores", show_fact(facts->cores));
    write_fact(stream, "Data caches", show_caches(environment));
    write_fact(stream, "Kernel", facts->kernel);
    write_fact(stream, "Compiler", facts->compiler);
    write_fact(stream, "Flags", facts->flags);
    write_fact(stream, "Version", facts->version);
    write_fact(stream, "Commit", facts->commit);
    write_fact(stream, "One clock read, in ns", show_fact(facts->clock_cost_ns));
    fputs("</dl>\n", stream);
}

static void write_details(FILE *stream, const section *full, const run_environment *environment) {
    fputs("<section id=\"details\">\n<h2>Details</h2>\n", stream);
    if (has_text(full)) {
        fputs("<details><summary>The full table</summary>\n", stream);
        write_sentences(stream, full);
        write_sheets(stream, full);
        fputs("</details>\n", stream);
    }
    write_machine(stream, environment);
    fputs("</section>\n</html>\n", stream);
}

bool write_page(const char *folder, const digest *contents, const run_environment *environment,
                mb_error *error) {
    safe_file file;
    if (!safe_file_open(&file, intern_format("%s/report.html", folder), error))
        return false;
    const page to = {.stream = file.stream, .folder = folder, .contents = contents};
    write_top(file.stream, contents);
    bool ok = write_answer(&to, error);
    for (size_t i = 0; ok && i < contents->section_count; i++)
        ok = write_section(&to, &contents->sections[i], error);
    write_details(file.stream, &contents->full, environment);
    return safe_file_close(&file, ok, error);
}
