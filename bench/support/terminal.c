/* The filter that escapes control characters in standard output and standard error. */
#include "bench/support/terminal.h"

#include "bench/support/support.h"

#include <string.h>
#include <unistd.h>

enum {
    DELETE = 0x7F,
    C1_LEAD_BYTE = 0xC2, /* in UTF-8, the controls U+0080 to U+009F start with this byte */
    FIRST_C1 = 0x80,
    LAST_C1 = 0x9F
};

typedef struct {
    FILE *original;
    bool holds_lead_byte; /* The byte is written once the next one shows what it starts. */
} filter;

static filter output_filter, error_filter;

static bool is_plain(uint8_t byte) {
    if (byte < ' ')
        return byte == '\n';
    return byte != DELETE && byte != C1_LEAD_BYTE;
}

static void write_byte(filter *self, uint8_t byte) {
    bool is_c1 = self->holds_lead_byte && byte >= FIRST_C1 && byte <= LAST_C1;
    if (self->holds_lead_byte && !is_c1)
        fputc(C1_LEAD_BYTE, self->original);
    self->holds_lead_byte = byte == C1_LEAD_BYTE;
    if (self->holds_lead_byte)
        return;
    if (byte == '\t') /* compilers and tracebacks indent with it */
        fputs("    ", self->original);
    else if (is_c1 || !is_plain(byte))
        fprintf(self->original, "\\u%04x", byte);
    else
        fputc(byte, self->original);
}

/* Runs of plain bytes are written whole, since a trace or a matrix can be very long. */
static ssize_t write_escaped(void *cookie, const char *bytes, size_t size) {
    filter *self = cookie;
    for (size_t done = 0; done < size;) {
        size_t run = 0;
        while (!self->holds_lead_byte && done + run < size && is_plain((uint8_t)bytes[done + run]))
            run++;
        fwrite(bytes + done, 1, run, self->original);
        done += run;
        if (done < size)
            write_byte(self, (uint8_t)bytes[done++]);
    }
    bool is_written = fflush(self->original) == 0 && !ferror(self->original);
    return is_written ? (ssize_t)size : 0;
}

static filter *filter_of(const FILE *standard_stream) {
    return standard_stream == stderr ? &error_filter : &output_filter;
}

void escape_control_characters(FILE **standard_stream) {
    filter *self = filter_of(*standard_stream);
    self->original = *standard_stream;
    int buffering = isatty(fileno(self->original)) ? _IOLBF : _IOFBF;
    if (self == &error_filter)
        buffering = _IONBF;
    *standard_stream =
        check_alloc(fopencookie(self, "w", (cookie_io_functions_t){.write = write_escaped}));
    setvbuf(*standard_stream, NULL, buffering, BUFSIZ);
}

void write_control_code(FILE *standard_stream, const char *code) {
    FILE *original = filter_of(standard_stream)->original;
    fflush(standard_stream);
    fputs(code, original ? original : standard_stream);
}

const char *on_one_line(const char *text) {
    text_buffer line = {0};
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        text_add(&line, "%.*s\\u000a", (int)(end - text), text);
    text_add(&line, "%s", text);
    return text_finish(&line);
}
