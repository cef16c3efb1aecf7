/* This file builds and queries the sections of a report's content. */
#include "bench/report/content.h"

section *section_for(report_content *out, const char *question) {
    FOR_EACH (part, &out->sections)
        if (same_text((*part)->question, question))
            return *part;
    section *added = alloc_permanent(1, sizeof *added);
    added->question = intern(question);
    APPEND(&out->sections, added);
    return added;
}

chart *add_chart(section *to, const char *name, const char *heading, const char *meaning) {
    chart *added = alloc_permanent(1, sizeof *added);
    *added = (chart){.name = name, .heading = heading};
    strings_add(&added->notes, meaning);
    APPEND(&to->charts, added);
    return added;
}

text_table *add_text_table(section *to, const char *title, const char *alignment) {
    text_table *added = alloc_permanent(1, sizeof *added);
    *added = (text_table){.title = title, .alignment = alignment};
    APPEND(&to->text_tables, added);
    return added;
}

void drop_empty_text_tables(section *part) {
    size_t kept = 0;
    FOR_EACH (listing, &part->text_tables)
        if (text_table_row_count(*listing) > 1)
            part->text_tables.items[kept++] = *listing;
    part->text_tables.count = kept;
}

bool has_text(const section *part) {
    return part->sentences.count > 0 || part->commands.count > 0 || part->text_tables.count > 0;
}

static void collect_charts(const section *part, chart_list *found) {
    FOR_EACH (figure, &part->charts)
        if ((*figure)->panels.count > 0)
            APPEND(found, *figure);
}

chart_list charts_of(const report_content *contents) {
    chart_list found = {0};
    collect_charts(&contents->answer, &found);
    FOR_EACH (part, &contents->sections)
        collect_charts(*part, &found);
    return found;
}
