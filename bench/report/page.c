/* This file writes a report's content as report.html. */
#include "bench/report/content.h"

#include "bench/report/charts/drawing.h"
#include "bench/report/terms.h"
#include "bench/support/embedded.h"
#include "bench/support/safe_file.h"
#include "bench/support/units.h"

#include <ctype.h>
#include <string.h>

extern const embedded_file report_files[];

typedef struct {
    safe_file file;
    term_list terms;
} page_writer;

/* Writes an element that holds text. `opening` is the tag with any attributes. */
static void write_element(FILE *stream, const char *opening, const char *text) {
    fprintf(stream, "<%s>", opening);
    write_html_text(stream, text);
    fprintf(stream, "</%.*s>\n", (int)strcspn(opening, " "), opening);
}

static void write_list(page_writer *page, const char *kind, const strings *items) {
    if (items->count == 0)
        return;
    fprintf(page->file.stream, "<ul class=\"%s\">\n", kind);
    FOR_EACH (item, items) {
        write_element(page->file.stream, "li", *item);
        notice_terms(&page->terms, *item);
    }
    fputs("</ul>\n", page->file.stream);
}

static void write_sentences(page_writer *page, const section *part) {
    write_list(page, "findings", &part->sentences);
    if (part->commands.count > 0)
        write_element(page->file.stream, "pre", strings_join(&part->commands, "\n"));
    define_new_terms(&page->terms, page->file.stream);
}

static void write_text_tables(page_writer *page, const section *part, bool may_fold) {
    FOR_EACH (each, &part->text_tables) {
        const text_table *listing = *each;
        if (listing->title) {
            write_element(page->file.stream, "p class=\"title\"", listing->title);
            notice_terms(&page->terms, listing->title);
        }
        text_table_write_html(listing, may_fold, page->file.stream);
        FOR_EACH (field, &listing->fields)
            notice_terms(&page->terms, *field);
        define_new_terms(&page->terms, page->file.stream);
    }
}

/* Embeds a chart as an image. Inline SVG would make the charts' ids clash, and nothing in an image
 * can run. */
static void write_image(const safe_file *file, const chart *figure, chart_form form) {
    const char *path = intern_format("%s/%s", figure->folder, picture_name(figure, form));
    FILE *svg = fopen(path, "re");
    if (!svg) {
        /* Closing with a failed status discards the page and throws the error. */
        safe_file_close(file, FAIL(&last_error, MB_ERROR_IO, "cannot read %s: %m", path));
        return;
    }
    fprintf(file->stream, "<img class=\"%s\" alt=\"", form == FORM_PHONE ? "phone" : "desktop");
    write_html_text(file->stream, intern_format("%s: %s", figure->heading, figure->notes.items[0]));
    fputs("\" src=\"data:image/svg+xml,", file->stream);
    for (int byte = fgetc(svg); byte != EOF; byte = fgetc(svg))
        if (byte < ' ' || byte > '~' || strchr("\"#%&<>", byte))
            fprintf(file->stream, "%%%02X", byte);
        else
            fputc(byte, file->stream);
    fclose(svg);
    fputs("\">\n", file->stream);
}

static void write_links(FILE *stream, const char *name) {
    static const struct {
        const char *ending, *words;
    } files[] = {{"png", "PNG"}, {"svg", "SVG"}, {"gp", "gnuplot script"}, {"data", "data"}};
    fprintf(stream, "<figcaption>The files of the chart <code>%s</code>:", name);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        fprintf(stream, " <a href=\"charts/%s.%s\">%s</a>", name, files[i].ending, files[i].words);
    fputs("</figcaption>\n", stream);
}

static void write_charts(page_writer *page, const section *part) {
    FILE *stream = page->file.stream;
    FOR_EACH (each, &part->charts) {
        const chart *figure = *each;
        if (!figure->drawn)
            continue;
        fprintf(stream, "<figure id=\"chart-%s\">\n", figure->name);
        write_image(&page->file, figure, FORM_SVG);
        write_image(&page->file, figure, FORM_PHONE);
        write_links(stream, figure->name);
        fputs("</figure>\n", stream);
        notice_terms(&page->terms, figure->heading);
        notice_terms(&page->terms, figure->x_axis.label ? figure->x_axis.label : "");
        notice_terms(&page->terms, strings_join(&figure->notes, " "));
        notice_terms(&page->terms, strings_join(&figure->background, " "));
        define_new_terms(&page->terms, stream);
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

static void write_top(page_writer *page, const report_content *contents) {
    FILE *stream = page->file.stream;
    fputs("<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
          stream);
    write_element(stream, "title", contents->title);
    fprintf(stream, "<style>\n%s</style>\n", embedded_text(report_files, "report.css"));
    write_element(stream, "h1", contents->title);
    notice_terms(&page->terms, contents->title);
    if (has_text(&contents->verdict)) {
        fputs("<section id=\"verdict\" class=\"answer\">\n", stream);
        write_sentences(page, &contents->verdict);
        write_text_tables(page, &contents->verdict, false);
        fputs("</section>\n", stream);
    }
    fputs("<nav>\n", stream);
    FOR_EACH (part, &contents->sections)
        if (is_shown(contents, *part))
            write_element(stream, intern_format("a href=\"#%s\"", anchor_of(*part)),
                          (*part)->question);
    fputs("<a href=\"#details\">Details</a>\n</nav>\n", stream);
    write_list(page, "warnings", &contents->warnings);
}

static void write_answer(page_writer *page, const section *answer) {
    fputs("<section id=\"answer\" class=\"answer\">\n", page->file.stream);
    write_sentences(page, answer);
    write_charts(page, answer);
    write_text_tables(page, answer, false);
    fputs("</section>\n", page->file.stream);
}

static void write_section(page_writer *page, const report_content *contents, const section *part) {
    fprintf(page->file.stream, "<section id=\"%s\">\n", anchor_of(part));
    write_element(page->file.stream, "h2", part->question);
    write_sentences(page, part);
    if (holds_caveats(contents, part))
        write_list(page, "caveats", &contents->caveats);
    write_text_tables(page, part, false);
    write_charts(page, part);
    fputs("</section>\n", page->file.stream);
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

static void write_details(page_writer *page, const report_content *contents) {
    FILE *stream = page->file.stream;
    fputs("<section id=\"details\">\n<h2>Details</h2>\n", stream);
    if (contents->summary.fields.count > 0)
        fputs("<p><a href=\"summary.md\">summary.md</a> has the main figures as a table to "
              "paste.</p>\n",
              stream);
    if (has_text(&contents->full)) {
        fputs("<details><summary>The full table</summary>\n", stream);
        write_sentences(page, &contents->full);
        write_text_tables(page, &contents->full, true);
        fputs("</details>\n", stream);
    }
    if (contents->environment)
        write_machine(stream, contents->environment);
    fputs("</section>\n</html>\n", stream);
}

void write_page(const report_content *contents) {
    page_writer page = {.file =
                            safe_file_replace(intern_format("%s/report.html", contents->folder))};
    write_top(&page, contents);
    write_answer(&page, &contents->answer);
    FOR_EACH (part, &contents->sections)
        if (is_shown(contents, *part))
            write_section(&page, contents, *part);
    write_details(&page, contents);
    safe_file_close(&page.file, MB_OK);
}
