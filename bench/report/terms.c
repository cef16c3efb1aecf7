/* This file holds the definitions that a report's page gives. */
#include "bench/report/terms.h"

#include "bench/report/text_table.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *term, *meaning;
} glossary[] = {
    {"solver", "a piece of code that searches a maze"},
    {"tile", "one square of a maze, either wall or floor"},
    {"side", "the width and height of a square maze, in tiles"},
    {"perfect maze", "a maze with exactly one route between any two places"},
    {"cycle", "a route that leads back to where it began, so that a maze has several routes"},
    {"corridor", "a maze that is one long path, without forks"},
    {"family", "the mazes that one generator makes, such as backtracker or kruskal"},
    {"seed", "the number that decides which random maze a generator makes"},
    {"cell", "a junction of a generated maze; walls or passages lie between cells"},
    {"depth first", "follows one route as far as it goes, and then steps back"},
    {"breadth first", "visits all the tiles at one distance before any that are further away"},
    {"relaxation", "a depth-first search that enters a tile again whenever it finds a shorter way"},
    {"explicit stack", "an array in which a search keeps its route, in place of recursive calls"},
    {"call stack", "the memory that holds the function calls in progress; its size is limited"},
    {"overflow", "the crash that comes when the call stack is full"},
    {"safe side", "the largest side at which no maze makes the solver overflow"},
    {"heap", "the memory that a program asks for as it runs, as with malloc or new"},
    {"step", "one entry of a search into a tile"},
    {"depth", "the most tiles that a search holds at once in its calls, stack or queue"},
    {"first solve", "a solve in a new process, which must still get its memory from the system"},
    {"repeated solve", "a solve in a process that has solved mazes before"},
    {"set-up", "the work before a search begins, such as starting up and clearing memory"},
    {"baseline", "the solver with which the others are compared"},
    {"typical", "the middle figure, or median: half the mazes give more, and half less"},
    {"confidence interval", "the range in which the true value probably lies"},
    {"plug-in", "a solver in C or C++ that mazebench loads and calls"},
    {"build", "a solver compiled in one way, such as at -O0 (not optimised) or -O2 (optimised)"},
    {"Callgrind", "a tool that runs code on a simulated processor, and counts what it does"},
    {"us", "a microsecond, or a millionth of a second; 1,000 us are 1 ms"},
    {"KiB", "1,024 bytes; 1,024 KiB are 1 MiB"}};

/* Returns whether the text has the term as a whole word, in the singular or the plural. */
static bool uses_term(const char *text, const char *term) {
    for (const char *at = text; (at = strcasestr(at, term)); at++) {
        const char *after = at + strlen(term);
        if (*after == 's')
            after++;
        bool starts_word = at == text || !isalpha((unsigned char)at[-1]);
        bool is_other_term = same_text(term, "depth") && starts_with(after, " first");
        if (starts_word && !isalpha((unsigned char)*after) && !is_other_term)
            return true;
    }
    return false;
}

void notice_terms(term_list *terms, const char *text) {
    for (size_t i = 0; i < COUNT_OF(glossary); i++)
        if (!strings_has(&terms->used, glossary[i].term) && uses_term(text, glossary[i].term))
            strings_add(&terms->used, glossary[i].term);
}

void define_new_terms(term_list *terms, FILE *stream) {
    if (terms->defined == terms->used.count)
        return;
    fputs("<ul class=\"terms\">\n", stream);
    for (size_t i = 0; i < COUNT_OF(glossary); i++) {
        size_t place = strings_find(&terms->used, glossary[i].term);
        if (place < terms->defined || place == terms->used.count)
            continue;
        fprintf(stream, "<li><dfn>%s</dfn>: ", glossary[i].term);
        write_html_text(stream, glossary[i].meaning);
        fputs(".</li>\n", stream);
    }
    fputs("</ul>\n", stream);
    terms->defined = terms->used.count;
}
