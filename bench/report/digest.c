#include "bench/report/digest.h"

#include <stdlib.h>

section *section_for(digest *out, const char *question) {
    FOR_EACH (part, &out->sections)
        if (same_text((*part)->question, question))
            return *part;
    section *added = zeroed(1, sizeof *added);
    added->question = intern(question);
    APPEND(&out->sections, added);
    return added;
}

chart *add_chart(section *to, const char *name, const char *caption) {
    chart *added = zeroed(1, sizeof *added);
    *added = (chart){.name = name, .caption = caption};
    APPEND(&to->charts, added);
    return added;
}

void chart_add_text(chart *figure, const char *name, const char *text) {
    strings_add(&figure->text_names, name);
    strings_add(&figure->texts, text);
}

sheet *add_sheet(section *to, const char *title, const char *alignment) {
    sheet *added = zeroed(1, sizeof *added);
    *added = (sheet){.title = title, .alignment = alignment};
    APPEND(&to->sheets, added);
    return added;
}

static void free_sheet(sheet *listing) {
    strings_free(&listing->cells);
    free(listing);
}

void drop_empty_sheets(section *part) {
    size_t kept = 0;
    FOR_EACH (listing, &part->sheets) {
        if (sheet_row_count(*listing) > 1)
            part->sheets.items[kept++] = *listing;
        else
            free_sheet(*listing);
    }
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

void section_clear(section *part) {
    strings_free(&part->sentences);
    strings_free(&part->commands);
    FOR_EACH (listing, &part->sheets)
        free_sheet(*listing);
    FOR_EACH (figure, &part->charts) {
        free((*figure)->points.items);
        free((*figure)->rules.items);
        strings_free(&(*figure)->text_names);
        strings_free(&(*figure)->texts);
        free(*figure);
    }
    free((void *)part->sheets.items);
    free((void *)part->charts.items);
    *part = (section){.question = part->question};
}

void digest_free(digest *contents) {
    section_clear(&contents->answer);
    section_clear(&contents->verdict);
    section_clear(&contents->full);
    FOR_EACH (part, &contents->sections) {
        section_clear(*part);
        free(*part);
    }
    free((void *)contents->sections.items);
    strings_free(&contents->warnings);
    strings_free(&contents->caveats);
}
