#include "bench/report/chart.h"

#include <stdlib.h>

void chart_add_point(chart *figure, chart_point added) {
    figure->points = must(realloc(figure->points, (figure->point_count + 1) * sizeof added));
    figure->points[figure->point_count++] = added;
}

void chart_add_rule(chart *figure, chart_rule added) {
    figure->rules = must(realloc(figure->rules, (figure->rule_count + 1) * sizeof added));
    figure->rules[figure->rule_count++] = added;
}

void chart_add_text(chart *figure, const char *name, const char *text) {
    strings_add(&figure->text_names, name);
    strings_add(&figure->texts, text);
}

void chart_free(chart *figure) {
    free(figure->points);
    free(figure->rules);
    strings_free(&figure->text_names);
    strings_free(&figure->texts);
}
