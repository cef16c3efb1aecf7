/* The names of the forms of answer, as --answer takes them. */
#include "bench/measure/answer_form.h"

static const char *names[ANSWER_FORM_COUNT] = {
    [ANSWER_MOVES] = "moves",           [ANSWER_TILES] = "tiles",   [ANSWER_LENGTH] = "length",
    [ANSWER_TILE_COUNT] = "tile-count", [ANSWER_YES_NO] = "yes-no", [ANSWER_AREA] = "area",
    [ANSWER_COMPONENTS] = "components", [ANSWER_NONE] = "none"};

const char *answer_form_name(answer_form form) {
    return names[form];
}

answer_form answer_form_named(const char *name) {
    if (!name)
        return ANSWER_MOVES;
    return (answer_form)strings_find(&STRINGS_IN(names), name);
}
