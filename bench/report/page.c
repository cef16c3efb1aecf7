#include "bench/report/page.h"

#include "bench/support/safe_file.h"

#include <string.h>

static const char opening[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<title>mazebench report</title>\n<style>\n"
    "body{font:16px/1.5 system-ui,sans-serif;max-width:76rem;margin:auto;padding:1rem;color:#222}\n"
    "li{max-width:56rem;margin:.4rem 0;overflow-wrap:anywhere}\n"
    ".warnings{background:#fff4e0;border-left:4px solid #e69f00;padding:.3rem 1rem .3rem 2rem}\n"
    ".commands{font:13px/1.5 monospace}\n"
    "figure{margin:2rem 0}figcaption{color:#555}img{width:100%;min-width:46rem}\n"
    ".wide{overflow-x:auto}table{border-collapse:collapse;font-size:14px}\n"
    "td,th{padding:.15rem .6rem;text-align:left;white-space:nowrap;border-bottom:1px solid #ddd}\n"
    ".r{text-align:right;font-variant-numeric:tabular-nums}\n"
    "dt{font-weight:600}dd{margin:0 0 .4rem;overflow-wrap:anywhere}\n"
    "</style>\n<h1>mazebench report</h1>\n";

static void write_element(FILE *stream, const char *tag, const char *text) {
    fprintf(stream, "<%s>", tag);
    write_html_text(stream, text);
    fprintf(stream, "</%s>\n", tag);
}

static void write_list(FILE *stream, const char *heading, const char *kind, const strings *items) {
    if (items->count == 0)
        return;
    fprintf(stream, "<h2>%s</h2>\n<ul class=\"%s\">\n", heading, kind);
    for (size_t i = 0; i < items->count; i++)
        write_element(stream, "li", items->items[i]);
    fputs("</ul>\n", stream);
}

/* As an image, not inline: the charts' ids would clash, and nothing in an image can run. */
static bool write_chart(FILE *stream, const char *folder, const chart *figure, mb_error *error) {
    const char *path = intern_format("%s/charts/%s.svg", folder, figure->name);
    FILE *svg = fopen(path, "re");
    if (!svg)
        return REFUSE(error, "cannot read %s: %m", path);
    fprintf(stream, "<figure><div class=\"wide\"><img alt=\"%s chart\" src=\"data:image/svg+xml,",
            figure->name);
    for (int c; (c = fgetc(svg)) != EOF;)
        if (c < ' ' || c > '~' || strchr("\"#%&<>", c))
            fprintf(stream, "%%%02X", c);
        else
            fputc(c, stream);
    fclose(svg);
    fputs("\"></div>\n", stream);
    write_element(stream, "figcaption", figure->caption);
    fputs("</figure>\n", stream);
    return true;
}

static void write_machine(FILE *stream, const json_t *environment) {
    static const char *const facts[][2] = {
        {"Command", "command_line"}, {"Started", "started"},
        {"Processor", "cpu"},        {"Cores", "cores"},
        {"Kernel", "kernel"},        {"Compiler", "compiler"},
        {"Flags", "flags"},          {"Version", "version"},
        {"Commit", "commit"},        {"One clock read, in ns", "clock_cost_ns"}};
    fputs("<h2>Machine and build</h2>\n<dl>\n", stream);
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        write_element(stream, "dt", facts[i][0]);
        write_element(stream, "dd", environment_text(environment, facts[i][1]));
    }
    fputs("</dl>\n", stream);
}

bool write_page(const run *results, const digest *contents, mb_error *error) {
    safe_file file;
    if (!safe_file_open(&file, intern_format("%s/report.html", results->folder), error))
        return false;
    fputs(opening, file.stream);
    write_list(file.stream, "Warnings", "warnings", &contents->warnings);
    write_list(file.stream, "Findings", "findings", &contents->findings);
    bool ok = true;
    for (const chart *figure = contents->charts;
         ok && figure < contents->charts + contents->chart_count; figure++)
        ok = !figure->drawn || write_chart(file.stream, results->folder, figure, error);
    for (size_t i = 0; i < contents->sheet_count; i++) {
        write_element(file.stream, "h2", contents->sheets[i].title);
        sheet_write_html(&contents->sheets[i].table, file.stream);
    }
    write_list(file.stream, "To see an overflow again", "commands", &contents->commands);
    if (results->environment)
        write_machine(file.stream, results->environment);
    fputs("</html>\n", file.stream);
    return safe_file_close(&file, ok, error);
}
