#include "bench/report/digest.h"

#include <assert.h>

section *section_for(digest *out, const char *question) {
    const char *wanted = intern(question);
    for (size_t i = 0; i < out->section_count; i++)
        if (same_text(out->sections[i].question, wanted))
            return &out->sections[i];
    assert(out->section_count < MAX_SECTIONS);
    section *added = &out->sections[out->section_count++];
    added->question = wanted;
    return added;
}

chart *add_chart(section *to, const char *name, const char *caption) {
    assert(to->chart_count < MAX_CHARTS);
    chart *added = &to->charts[to->chart_count++];
    *added = (chart){.name = name, .caption = caption};
    return added;
}

sheet *add_sheet(section *to, const char *title, const char *alignment) {
    assert(to->sheet_count < MAX_SHEETS);
    sheet *added = &to->sheets[to->sheet_count++];
    *added = (sheet){.title = title, .alignment = alignment};
    return added;
}

bool has_text(const section *part) {
    return part->sentences.count > 0 || part->commands.count > 0 || part->sheet_count > 0;
}

/* In the order of the page; NULL past the last. */
static section *part_at(digest *contents, size_t index) {
    if (index == 0)
        return &contents->answer;
    if (index == 1)
        return &contents->verdict;
    if (index - 2 < contents->section_count)
        return &contents->sections[index - 2];
    return index - 2 == contents->section_count ? &contents->full : NULL;
}

chart *chart_at(digest *contents, size_t index) {
    size_t passed = 0;
    for (size_t i = 0; part_at(contents, i); i++) {
        section *part = part_at(contents, i);
        for (chart *figure = part->charts; figure < part->charts + part->chart_count; figure++) {
            if (figure->point_count == 0)
                continue;
            if (passed == index)
                return figure;
            passed++;
        }
    }
    return NULL;
}

void section_clear(section *part) {
    strings_free(&part->sentences);
    strings_free(&part->commands);
    for (size_t i = 0; i < part->sheet_count; i++)
        strings_free(&part->sheets[i].cells);
    for (size_t i = 0; i < part->chart_count; i++)
        chart_free(&part->charts[i]);
    *part = (section){.question = part->question};
}

void digest_free(digest *contents) {
    for (size_t i = 0; part_at(contents, i); i++)
        section_clear(part_at(contents, i));
    strings_free(&contents->warnings);
    strings_free(&contents->caveats);
}
