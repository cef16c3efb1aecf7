/* This file gives each solver a colour, which is the same in charts and in pictures. */
#include "bench/report/pictures/picture.h"

#include "src/fail.h"

#include <mazebench/solve.h>
#include <string.h>

size_t style_of(const char *solver, size_t *others) {
    size_t style = 0;
    for (; mb_solver_at(style); style++)
        if (strcmp(mb_solver_at(style)->name, solver) == 0)
            return style;
    return style + (*others)++;
}

uint32_t colour_of(size_t style) {
    /* These are Okabe and Ito's colour-blind-safe colours without the yellow, and then some of Paul
     * Tol's. */
    static const uint32_t colours[] = {0x0072B2, 0xE69F00, 0xD55E00, 0xCC79A7, 0x009E73,
                                       0x000000, 0x56B4E9, 0x882255, 0x999933, 0xAA4499,
                                       0x332288, 0x117733, 0x777777, 0x44AA99};
    return colours[style % COUNT_OF(colours)];
}
