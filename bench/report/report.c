#include "bench/report/report.h"

#include "bench/report/gnuplot.h"
#include "bench/report/page.h"

static void print_list(const char *heading, const char *bullet, const strings *items) {
    if (items->count > 0)
        printf("%s\n", heading);
    for (size_t i = 0; i < items->count; i++)
        printf("%s%s\n%s", bullet, items->items[i], i + 1 == items->count ? "\n" : "");
}

static void print_digest(const digest *contents) {
    for (size_t i = 0; i < contents->sheet_count; i++) {
        printf("%s\n", contents->sheets[i].title);
        sheet_print(&contents->sheets[i].table, stdout);
        putchar('\n');
    }
    print_list("To see an overflow again", "  ", &contents->commands);
    print_list("Findings", "- ", &contents->findings);
    fflush(stdout);
    for (size_t i = 0; i < contents->warnings.count; i++)
        fprintf(stderr, "mazebench: warning: %s\n", contents->warnings.items[i]);
}

static bool publish(const run *results, digest *contents, mb_error *error) {
    bool missing;
    if (!draw_charts(intern_format("%s/charts", results->folder), contents->charts,
                     contents->chart_count, &missing, error))
        return false;
    if (missing) {
        const char *advice =
            "There are no charts, because gnuplot is not installed. Install it (on Debian: apt-get "
            "install gnuplot-nox), then run `mazebench report` on this folder.";
        fprintf(stderr, "mazebench: warning: %s\n", advice);
        strings_add(&contents->warnings, advice);
    }
    if (!write_page(results, contents, error))
        return false;
    fprintf(stderr, "mazebench: the report is %s/report.html\n", results->folder);
    return true;
}

static void digest_free(digest *contents) {
    strings_free(&contents->warnings);
    strings_free(&contents->findings);
    strings_free(&contents->commands);
    for (size_t i = 0; i < contents->sheet_count; i++)
        strings_free(&contents->sheets[i].table.cells);
    for (size_t i = 0; i < contents->chart_count; i++)
        chart_free(&contents->charts[i]);
}

bool report_run(const run *results, digest_fn *make_digest, bool draw, mb_error *error) {
    digest contents = {0};
    if (!run_is_complete(results))
        strings_add(&contents.warnings,
                    "This run was cut short. It holds only the sizes that were finished.");
    if (json_is_false(json_object_get(results->environment, "optimised")))
        strings_add(
            &contents.warnings,
            "The build is unoptimised or sanitized, so its times and stack sizes are not typical.");
    make_digest(results, &contents);
    print_digest(&contents);
    bool ok = !draw || publish(results, &contents, error);
    digest_free(&contents);
    return ok;
}
