/* Skips the text round a grid: titles, captions, Markdown fences and Excel's sep= line.
 *
 * Rows may be made of letters too, so a title is recognised by contrast: it has words, in letters
 * that the grid does not use. Dropping a row would be worse than refusing a title, so a line as
 * wide as the grid needs more evidence. In a matrix such a line is never a title, because it names
 * the columns. */
#include "src/formats/meaning.h"
#include "src/number.h"

enum {
    LONGEST_TITLE = 1000,  /* in bytes */
    MAX_TITLES = 100,      /* on each side of the grid */
    SAMPLE_BYTES = 1 << 16 /* of the grid, to see which characters it uses */
};

/* Returns whether a character is a letter. Outside ASCII the test goes by blocks of Unicode:
 * alphabets and ideographs count, but signs and emoji do not. */
static bool is_letter(span character) {
    uint8_t lead = (uint8_t)*character.begin, lower = lead | ('a' - 'A');
    return (lower >= 'a' && lower <= 'z') || (lead >= 0xC3 && lead <= 0xED && lead != 0xE2);
}

static bool is_unknown_letter(const reader *in, span character) {
    return is_letter(character) && !is_known_symbol(in, character);
}

bool has_word(const reader *in, span line) {
    line = trim(line, PADDING);
    if (span_size(line) == 0 || span_size(line) > LONGEST_TITLE)
        return false;
    for (span left = take_character(&line), right; line.begin < line.end; left = right) {
        right = take_character(&line);
        if (is_letter(left) && is_letter(right) && !span_holds(left, right) &&
            (is_unknown_letter(in, left) || is_unknown_letter(in, right)))
            return true;
    }
    return false;
}

bool is_horizontal_rule(const reader *in, span line) {
    line = trim(line, PADDING);
    return span_size(line) >= 3 && (is_all(line, "-") || is_all(line, "=")) &&
           !is_known_symbol(in, (span){line.begin, line.begin + 1});
}

/* Returns the character that makes this line a Markdown fence, or 0 if the line is not a fence. The
 * name of a language may follow the fence. */
static char fence_mark(span line) {
    line = trim_start(line, " ");
    if (span_starts(line, "```"))
        return '`';
    return span_starts(line, "~~~") ? '~' : 0;
}

static bool take_through_fence(const reader *in, span *rest, char mark, span *fence) {
    while (take_line(&in->file, rest, fence))
        if (span_find(*fence, mark))
            return true;
    return false;
}

/* Records each two consecutive whole numbers in skipped prose, because they may be a position. */
static void look_for_position(reader *in, span prose) {
    place position = {.kind = PLACE_POSITION};
    for (span word; span_size(word = take_word(&prose, PADDING ":=()[]\"\r\n")) > 0;) {
        uint64_t value;
        bool is_whole = parse_whole(word.begin, span_size(word), &value);
        if (is_whole && position.at && in->title_position_count < COUNT_OF(in->title_positions)) {
            position.col = value;
            in->title_positions[in->title_position_count++] = position;
            position.at = NULL;
        } else {
            position.at = is_whole ? word.begin : NULL;
            position.row = is_whole ? value : 0;
        }
    }
}

/* Narrows the text to the inside of a Markdown fence. A row of tiles may start like a fence, so the
 * fence counts only if its character occurs nowhere inside. */
static mb_status skip_fence(reader *in) {
    span rest = in->text, opening, closing;
    do {
        if (!take_nonblank_line(&in->file, &rest, &opening))
            return MB_OK;
    } while (!fence_mark(opening) && has_word(in, opening));
    char mark = fence_mark(opening);
    if (!mark || is_known_symbol(in, (span){&mark, &mark + 1}))
        return MB_OK;
    span inside = rest;
    bool is_closed = take_through_fence(in, &rest, mark, &closing);
    if (is_closed ? !fence_mark(closing) : mark != '`')
        return MB_OK;
    if (is_closed)
        inside.end = closing.begin;
    if (mark == '~' && (span_find(rest, mark) || is_all(inside, PADDING "\r\n")))
        return MB_OK;
    for (span after = rest, line; take_line(&in->file, &after, &line);)
        if (fence_mark(line))
            return BAD_FILE(
                in, line.begin,
                "this file holds several fenced blocks, and so perhaps several mazes. "
                "To take out the first" SUGGEST_COMMAND("head -n %zu FILE >" NEW_FILE ".txt"),
                line_number(&in->file, inside.end));
    look_for_position(in, (span){in->text.begin, opening.begin});
    look_for_position(in, rest);
    note_skipped(in, "a Markdown fence", opening.begin);
    in->text = inside;
    return MB_OK;
}

static void skip_separator_line(reader *in) {
    span rest = in->text, line;
    if (!take_nonblank_line(&in->file, &rest, &line))
        return;
    span unquoted = trim_start(line, "\"");
    if (span_size(unquoted) < 5 || strncasecmp(unquoted.begin, "sep=", 4) != 0 ||
        !is_all((span){unquoted.begin + 5, unquoted.end}, PADDING "\""))
        return;
    if (is_one_of(unquoted.begin[4], "|:")) /* the usual separators are detected anyway */
        in->declared_separator = unquoted.begin[4];
    note_skipped(in, "Excel's sep=", line.begin);
    in->text = rest;
}

mb_status skip_wrapping(reader *in) {
    mb_status status = says_every_line_is_a_row(&in->settings) ? MB_OK : skip_fence(in);
    if (status == MB_OK)
        skip_separator_line(in);
    return status;
}

/* The part of the text that is surely grid: all but the lines with words at either end. */
typedef struct {
    span sample;
    char separator;
    size_t width;
} grid_core;

static span first_sample(span text) {
    return span_size(text) > SAMPLE_BYTES ? (span){text.begin, text.begin + SAMPLE_BYTES} : text;
}

static bool has_more_lines_than(const reader *in, span text, size_t count) {
    for (span line; take_nonblank_line(&in->file, &text, &line); count--)
        if (count == 0)
            return true;
    return false;
}

static bool ends_with_position(const reader *in, span text) {
    span line;
    uint64_t position[2];
    return take_last_nonblank_line(&in->file, &text, &line) && read_numbers(line, position, 2) == 2;
}

static grid_core find_core(const reader *in) {
    span core = in->text, line;
    size_t lines_below = 0;
    for (span rest = core; take_nonblank_line(&in->file, &rest, &line) && has_word(in, line);)
        core.begin = rest.begin;
    for (span rest = core; take_last_nonblank_line(&in->file, &rest, &line) && has_word(in, line);
         lines_below++)
        core.end = rest.end;
    bool is_header = lines_below > 0 && ends_with_position(in, core);
    bool rows_have_words = is_header || !has_more_lines_than(in, core, lines_below);
    span rest = rows_have_words ? in->text : core, last = span_of("");
    take_last_nonblank_line(&in->file, &rest, &last);
    if (rows_have_words)
        core = last;
    char separator = find_separator(in, core);
    return (grid_core){.sample = first_sample(core),
                       .separator = separator,
                       .width = count_tiles(last, separator)};
}

typedef struct {
    size_t characters; /* not counting padding */
    size_t shared;     /* characters that the grid uses too */
    size_t shared_digits;
    size_t foreign_letters; /* different letters that are neither shared nor known symbols */
} contrast;

static contrast compare_with_grid(const reader *in, span line, span grid) {
    contrast found = {0};
    for (span rest = trim(line, PADDING); rest.begin < rest.end;) {
        span character = take_character(&rest);
        if (is_all(character, PADDING "\""))
            continue;
        bool is_marker = is_all(character, SMALL_STARTS SMALL_GOALS); /* common in words too */
        bool is_shared = !is_marker && span_holds(grid, character);
        found.characters++;
        found.shared += is_shared;
        found.shared_digits += is_shared && is_digit(*character.begin);
        found.foreign_letters += !is_shared && is_unknown_letter(in, character) &&
                                 !span_holds((span){line.begin, character.begin}, character);
    }
    return found;
}

static bool is_title(const reader *in, span line, const grid_core *grid, bool is_above) {
    if (!has_word(in, line))
        return false;
    size_t width = count_tiles(line, grid->separator);
    if (width != grid->width) {
        contrast found = compare_with_grid(in, line, grid->sample);
        return found.foreign_letters >= 2 &&
               2 * (found.shared - found.shared_digits) < found.characters;
    }
    span below = first_sample((span){line.end, in->text.end});
    if (grid->separator || !is_above || is_all(below, PADDING "\r\n"))
        return false;
    contrast found = compare_with_grid(in, line, below);
    /* A line as wide as the grid may share at most a quarter of its characters with the grid, and
     * needs one more foreign letter if it shares any. */
    return found.characters >= 4 && 4 * found.shared <= found.characters &&
           found.foreign_letters >= (found.shared > 0 ? 3 : 2);
}

static bool has_header_of_its_own(const reader *in) {
    return is_map(in) || is_hex(in);
}

static void skip_underline(reader *in) {
    span rest = in->text, line;
    if (take_nonblank_line(&in->file, &rest, &line) && is_horizontal_rule(in, line) &&
        !span_find(first_sample(rest), *trim_start(line, PADDING).begin))
        in->text = rest;
}

/* Skips the titles on one side of the grid. */
static void skip_titles_on_side(reader *in, bool is_above) {
    bool (*take)(const text_file *, span *, span *) =
        is_above ? take_nonblank_line : take_last_nonblank_line;
    grid_core grid = {0};
    for (int count = 0; count < MAX_TITLES; count++) {
        span rest = in->text, line;
        if (!take(&in->file, &rest, &line) || !has_word(in, line) || has_header_of_its_own(in))
            return;
        if (count == 0)
            grid = find_core(in);
        if (!is_title(in, line, &grid, is_above))
            return;
        look_for_position(in, line);
        note_skipped(in, is_above ? "a title" : "a caption", line.begin);
        in->text = rest;
        if (is_above)
            skip_underline(in);
    }
}

void skip_titles(reader *in) {
    if (says_every_line_is_a_row(&in->settings))
        return;
    skip_titles_on_side(in, true);
    skip_titles_on_side(in, false);
}
