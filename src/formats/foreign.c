/* Recognises kinds of file that mazebench does not read, and says how to convert them. */
#include "src/formats/foreign.h"

#include "src/formats/reader.h"
#include "src/number.h"

#define BLANKS " \t\r\n"
#define TO_PNG                                                                                     \
    ". To make a PNG of it with ImageMagick" SUGGEST_COMMAND("convert FILE " NEW_FILE ".png")
#define TO_UTF8                                                                                    \
    ". To save it as UTF-8" SUGGEST_COMMAND("iconv -f UTF-16 -t UTF-8 FILE >" NEW_FILE ".txt")

typedef struct {
    const char *signature, *description;
    bool needs_zero_byte; /* the signature could also open a row of tiles */
} foreign_format;

static const foreign_format binary_formats[] = {
    {.signature = "\xFF\xFE", .description = "UTF-16 text" TO_UTF8},
    {.signature = "\xFE\xFF", .description = "UTF-16 text" TO_UTF8},
    {.signature = "\xFF\xD8\xFF", .description = "a JPEG, which blurs its pixels" TO_PNG},
    {.signature = "GIF8",
     .description = "a GIF. To make a PNG of its first frame with ImageMagick" SUGGEST_COMMAND(
         "convert 'FILE[0]' " NEW_FILE ".png")},
    {.signature = "BM", .description = "a BMP image" TO_PNG, .needs_zero_byte = true},
    {.signature = "II*", .description = "a TIFF image" TO_PNG, .needs_zero_byte = true},
    {.signature = "\x93NUMPY",
     .description = "a NumPy .npy array. To save it as text" SUGGEST_COMMAND(
         "python3 -c \"import numpy; "
         "numpy.savetxt('" NEW_FILE ".txt', numpy.load('FILE'), '%g')\"")},
    {.signature = "PK\x03\x04", .description = "a zip file or a workbook; save the sheet as CSV"},
    {.signature = "\x1F\x8B",
     .description =
         "compressed with gzip. To unpack it" SUGGEST_COMMAND("gzip -dc <FILE >" NEW_FILE ".txt")}};

/* A Netpbm image opens with P and a digit, and then has a comment or its size. */
static mb_status refuse_netpbm(span bytes, const char *digits, mb_error *error) {
    static const char *const names[] = {"PBM", "PGM", "PPM"};
    if (span_size(bytes) < 3 || bytes.begin[0] != 'P' || !is_one_of(bytes.begin[1], digits) ||
        !is_one_of(bytes.begin[2], BLANKS))
        return MB_OK;
    span rest = {bytes.begin + 2, bytes.end}, word = take_word(&rest, BLANKS);
    uint64_t width;
    bool is_width = parse_whole(word.begin, span_size(word), &width) && *word.begin != '0';
    if (!is_width && !span_starts(word, "#"))
        return MB_OK;
    /* P1 to P3 are the text forms of the three formats, and P4 to P6 the binary forms. */
    return BAD_INPUT(error, "this file is a %s image" TO_PNG, names[(bytes.begin[1] - '1') % 3]);
}

/* Returns whether more than FIRST_BLOCK / 16 of the bytes never occur in text. */
static bool is_noise(span block) {
    size_t strange = 0;
    for (const char *c = block.begin; c < block.end; c++)
        strange += (uint8_t)*c >= 0xF8 || ((uint8_t)*c < ' ' && !is_one_of(*c, BLANKS));
    return strange > FIRST_BLOCK / 16;
}

mb_status refuse_binary(span bytes, mb_error *error) {
    if (is_png(bytes))
        return MB_OK;
    if (span_size(bytes) > FIRST_BLOCK)
        bytes.end = bytes.begin + FIRST_BLOCK;
    bool has_zero_byte = span_find(bytes, '\0') != NULL;
    for (size_t i = 0; i < COUNT_OF(binary_formats); i++) {
        const foreign_format *format = &binary_formats[i];
        if (span_starts(bytes, format->signature) && (has_zero_byte || !format->needs_zero_byte))
            return BAD_INPUT(error, "this file is %s", format->description);
    }
    mb_status status = refuse_netpbm(bytes, "456", error);
    if (status == MB_OK && (has_zero_byte || is_noise(bytes)))
        return BAD_INPUT(error, "this file is binary or UTF-16; a maze is UTF-8 text or a PNG");
    return status;
}

mb_status refuse_foreign_text(span text, mb_error *error) {
    if (span_starts(text, "<svg") || span_starts(text, "<?xml"))
        return BAD_INPUT(error, "this file is SVG or XML, which is not read; use text or a PNG");
    return refuse_netpbm(text, "123", error);
}
