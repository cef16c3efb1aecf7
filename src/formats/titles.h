/* What stands round a maze and is no part of it. Each function narrows the reader's `text`, and
 * makes a note of what it passed over. */
#ifndef SRC_FORMATS_TITLES_H
#define SRC_FORMATS_TITLES_H

#include "src/formats/reader.h"

/* A Markdown fence with the prose outside it, and Excel's sep= line. */
mb_status pass_over_wrapping(reader *in);

/* Lines of words above and below the grid. */
void pass_over_titles(reader *in);

/* Whether a line has two different letters side by side, of which one is no known symbol. */
bool has_word(const reader *in, span line);

/* Whether a line is "---" or "===", as under a title or between mazes. */
bool is_rule(const reader *in, span line);

#endif
