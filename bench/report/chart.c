#include "bench/report/chart.h"

#include <stdlib.h>

void chart_add_point(chart *figure, chart_point added) {
    APPEND(&figure->points, added);
}

void chart_add_rule(chart *figure, chart_rule added) {
    APPEND(&figure->rules, added);
}

void chart_add_text(chart *figure, const char *name, const char *text) {
    strings_add(&figure->text_names, name);
    strings_add(&figure->texts, text);
}

void chart_free(chart *figure) {
    free(figure->points.items);
    free(figure->rules.items);
    strings_free(&figure->text_names);
    strings_free(&figure->texts);
}
