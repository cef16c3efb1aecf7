#include "bench/report/digest.h"

section *section_for(digest *out, const char *question) {
    FOR_EACH (part, &out->sections)
        if (same_text((*part)->question, question))
            return *part;
    section *added = lasting(1, sizeof *added);
    added->question = intern(question);
    APPEND(&out->sections, added);
    return added;
}

chart *add_chart(section *to, const char *name, const char *caption) {
    chart *added = lasting(1, sizeof *added);
    *added = (chart){.name = name, .caption = caption};
    APPEND(&to->charts, added);
    return added;
}

void chart_add_text(chart *figure, const char *name, const char *text) {
    strings_add(&figure->text_names, name);
    strings_add(&figure->texts, text);
}

sheet *add_sheet(section *to, const char *title, const char *alignment) {
    sheet *added = lasting(1, sizeof *added);
    *added = (sheet){.title = title, .alignment = alignment};
    APPEND(&to->sheets, added);
    return added;
}

void drop_empty_sheets(section *part) {
    size_t kept = 0;
    FOR_EACH (listing, &part->sheets)
        if (sheet_row_count(*listing) > 1)
            part->sheets.items[kept++] = *listing;
    part->sheets.count = kept;
}

bool has_text(const section *part) {
    return part->sentences.count > 0 || part->commands.count > 0 || part->sheets.count > 0;
}

static void collect_charts(const section *part, chart_list *found) {
    FOR_EACH (figure, &part->charts)
        if ((*figure)->points.count > 0)
            APPEND(found, *figure);
}

chart_list charts_of(const digest *contents) {
    chart_list found = {0};
    collect_charts(&contents->answer, &found);
    FOR_EACH (part, &contents->sections)
        collect_charts(*part, &found);
    return found;
}
