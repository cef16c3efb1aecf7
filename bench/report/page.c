/* This file writes a report's content as report.html. */
#include "bench/report/content.h"

#include "bench/support/embedded.h"
#include "bench/support/safe_file.h"
#include "bench/support/units.h"

#include <ctype.h>
#include <string.h>

extern const embedded_file report_files[];

/* Writes an element that holds text. `opening` is the tag with any attributes. */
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

static void write_text_tables(FILE *stream, const section *part, bool may_fold) {
    FOR_EACH (listing, &part->text_tables) {
        if ((*listing)->title)
            write_element(stream, "p class=\"title\"", (*listing)->title);
        text_table_write_html(*listing, may_fold, stream);
    }
}

/* Embeds a chart as an image. Inline SVG would make the charts' ids clash, and nothing in an image
 * can run. */
static void write_image(const safe_file *page, const chart *figure, bool for_phones) {
    const char *path =
        intern_format("%s/%s%s.svg", figure->folder, figure->name, for_phones ? ".phone" : "");
    FILE *svg = fopen(path, "re");
    if (!svg) {
        /* Closing with a failed status discards the page and throws the error. */
        safe_file_close(page, FAIL(&last_error, MB_ERROR_IO, "cannot read %s: %m", path));
        return;
    }
    fprintf(page->stream, "<img class=\"%s\" alt=\"", for_phones ? "phone" : "desktop");
    write_html_text(page->stream, figure->caption);
    fputs("\" src=\"data:image/svg+xml,", page->stream);
    for (int byte = fgetc(svg); byte != EOF; byte = fgetc(svg))
        if (byte < ' ' || byte > '~' || strchr("\"#%&<>", byte))
            fprintf(page->stream, "%%%02X", byte);
        else
            fputc(byte, page->stream);
    fclose(svg);
    fputs("\">\n", page->stream);
}

static void write_charts(const safe_file *page, const section *part) {
    FOR_EACH (each, &part->charts) {
        const chart *figure = *each;
        if (!figure->drawn)
            continue;
        fprintf(page->stream, "<figure id=\"chart-%s\">\n", figure->name);
        write_image(page, figure, false);
        write_image(page, figure, true);
        write_element(page->stream, "figcaption",
                      intern_format("%s (charts/%s.png)", figure->caption, figure->name));
        fputs("</figure>\n", page->stream);
    }
}

static bool holds_caveats(const report_content *contents, const section *part) {
    return same_text(part->question, HOW_SURE) && contents->caveats.count > 0;
}

static bool is_shown(const report_content *contents, const section *part) {
    FOR_EACH (figure, &part->charts)
        if ((*figure)->drawn)
            return true;
    return has_text(part) || holds_caveats(contents, part);
}

/* Returns a section's anchor. For example, "How fast?" is at #how-fast. */
static const char *anchor_of(const section *part) {
    text_buffer anchor = {0};
    for (const char *letter = part->question; *letter; letter++)
        if (isalnum((unsigned char)*letter))
            text_add(&anchor, "%c", tolower((unsigned char)*letter));
        else if (*letter == ' ')
            text_add(&anchor, "-");
    return text_finish(&anchor);
}

static void write_top(FILE *stream, const report_content *contents) {
    fputs("<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
          stream);
    write_element(stream, "title", contents->title);
    fprintf(stream, "<style>\n%s</style>\n", embedded_text(report_files, "report.css"));
    write_element(stream, "h1", contents->title);
    if (has_text(&contents->verdict)) {
        fputs("<section id=\"verdict\" class=\"answer\">\n", stream);
        write_sentences(stream, &contents->verdict);
        write_text_tables(stream, &contents->verdict, false);
        fputs("</section>\n", stream);
    }
    fputs("<nav>\n", stream);
    FOR_EACH (part, &contents->sections)
        if (is_shown(contents, *part))
            write_element(stream, intern_format("a href=\"#%s\"", anchor_of(*part)),
                          (*part)->question);
    fputs("<a href=\"#details\">Details</a>\n</nav>\n", stream);
    write_list(stream, "warnings", &contents->warnings);
}

static void write_answer(const safe_file *page, const section *answer) {
    fputs("<section id=\"answer\" class=\"answer\">\n", page->stream);
    write_sentences(page->stream, answer);
    write_charts(page, answer);
    write_text_tables(page->stream, answer, false);
    fputs("</section>\n", page->stream);
}

static void write_section(const safe_file *page, const report_content *contents,
                          const section *part) {
    fprintf(page->stream, "<section id=\"%s\">\n", anchor_of(part));
    write_element(page->stream, "h2", part->question);
    write_sentences(page->stream, part);
    if (holds_caveats(contents, part))
        write_list(page->stream, "caveats", &contents->caveats);
    write_text_tables(page->stream, part, false);
    write_charts(page, part);
    fputs("</section>\n", page->stream);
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

static void write_machine(FILE *stream, const run_environment *environment) {
    const run_facts *facts = &environment->facts;
    fputs("<dl>\n", stream);
    write_fact(stream, "Command", facts->command_line);
    write_fact(stream, "Started", facts->started);
    write_fact(stream, "Processor", facts->cpu);
    write_fact(stream, "Cores", show_fact(facts->cores));
    write_fact(stream, "Data caches", show_caches(&environment->caches, show_bytes));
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
        write_text_tables(stream, full, true);
        fputs("</details>\n", stream);
    }
    write_machine(stream, environment);
    fputs("</section>\n</html>\n", stream);
}

void write_page(const report_content *contents) {
    safe_file page = safe_file_replace(intern_format("%s/report.html", contents->folder));
    write_top(page.stream, contents);
    write_answer(&page, &contents->answer);
    FOR_EACH (part, &contents->sections)
        if (is_shown(contents, *part))
            write_section(&page, contents, *part);
    write_details(page.stream, &contents->full, contents->environment);
    safe_file_close(&page, MB_OK);
}
