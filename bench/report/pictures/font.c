/* This file holds the small bitmap font in which captions are drawn. */
#include "bench/report/pictures/scene.h"

#include <string.h>

static const char characters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-+#_:";

/* A glyph is seven rows of five bits. The highest bit is the leftmost pixel. */
static const uint8_t glyphs[][GLYPH_HEIGHT] = {
    {4, 10, 17, 17, 31, 17, 17},  {30, 17, 17, 30, 17, 17, 30}, {14, 17, 16, 16, 16, 17, 14},
    {30, 17, 17, 17, 17, 17, 30}, {31, 16, 16, 30, 16, 16, 31}, {31, 16, 16, 30, 16, 16, 16},
    {14, 17, 16, 19, 17, 17, 15}, {17, 17, 17, 31, 17, 17, 17}, {14, 4, 4, 4, 4, 4, 14},
    {1, 1, 1, 1, 1, 17, 14},      {17, 18, 20, 24, 20, 18, 17}, {16, 16, 16, 16, 16, 16, 31},
    {17, 27, 21, 21, 17, 17, 17}, {17, 25, 25, 21, 19, 19, 17}, {14, 17, 17, 17, 17, 17, 14},
    {30, 17, 17, 30, 16, 16, 16}, {14, 17, 17, 17, 21, 18, 13}, {30, 17, 17, 30, 20, 18, 17},
    {14, 17, 16, 14, 1, 17, 14},  {31, 4, 4, 4, 4, 4, 4},       {17, 17, 17, 17, 17, 17, 14},
    {17, 17, 17, 17, 10, 10, 4},  {17, 17, 17, 21, 21, 27, 17}, {17, 17, 10, 4, 10, 17, 17},
    {17, 17, 10, 4, 4, 4, 4},     {31, 1, 2, 4, 8, 16, 31},     {14, 17, 19, 21, 25, 17, 14},
    {4, 12, 4, 4, 4, 4, 14},      {14, 17, 1, 6, 8, 16, 31},    {14, 17, 1, 6, 1, 17, 14},
    {2, 6, 10, 18, 31, 2, 2},     {31, 16, 30, 1, 1, 17, 14},   {14, 16, 16, 30, 17, 17, 14},
    {31, 1, 2, 2, 4, 4, 4},       {14, 17, 17, 14, 17, 17, 14}, {14, 17, 17, 15, 1, 1, 14},
    {0, 0, 0, 14, 0, 0, 0},       {0, 4, 4, 31, 4, 4, 0},       {10, 10, 31, 10, 31, 10, 10},
    {0, 0, 0, 0, 0, 0, 31},       {0, 0, 4, 0, 0, 4, 0}};

bool glyph_pixel(char character, uint32_t x, uint32_t y) {
    int capital = character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
    const char *found = capital ? strchr(characters, capital) : NULL;
    if (!found || x >= GLYPH_WIDTH || y >= GLYPH_HEIGHT)
        return false;
    unsigned row = glyphs[found - characters][y];
    return row >> (GLYPH_WIDTH - 1 - x) & 1;
}
