/* These tests decode a film, and compare each frame with the scene that it should show. */
#include "bench/report/pictures/scene.h"
#include "bench/runs/solve/solve.h"
#include "tests/support.h"

enum {
    MOST_CODES = 4096
};

typedef struct {
    const uint8_t *next;
} gif_reader;

static unsigned take_byte(gif_reader *in) {
    return *in->next++;
}

static unsigned take_16_bits(gif_reader *in) {
    unsigned low = take_byte(in);
    return low | take_byte(in) << 8;
}

static void expect_bytes(gif_reader *in, const char *bytes, size_t count) {
    assert_memory_equal(in->next, bytes, count);
    in->next += count;
}

/* The compressed pixels are codes of a growing width, in blocks that each begin with their length.
 */
typedef struct {
    gif_reader *in;
    unsigned left_in_block, bits, bit_count;
} code_reader;

static unsigned take_code(code_reader *codes, unsigned width) {
    for (; codes->bit_count < width; codes->bit_count += 8) {
        if (codes->left_in_block == 0)
            codes->left_in_block = take_byte(codes->in);
        assert_true(codes->left_in_block-- > 0);
        codes->bits |= take_byte(codes->in) << codes->bit_count;
    }
    unsigned code = codes->bits & ((1U << width) - 1);
    codes->bits >>= width;
    codes->bit_count -= width;
    return code;
}

/* Decodes LZW. Each code above the colours stands for a run of pixels that came earlier. */
static void decompress(gif_reader *in, uint8_t *pixels, size_t count) {
    static size_t starts[MOST_CODES], lengths[MOST_CODES];
    const unsigned colour_bits = take_byte(in), clear = 1U << colour_bits, end = clear + 1;
    code_reader codes = {.in = in};
    unsigned width = colour_bits + 1, known = end + 1;
    size_t done = 0;
    for (unsigned code = take_code(&codes, width); code != end; code = take_code(&codes, width)) {
        if (code == clear) {
            width = colour_bits + 1;
            known = end + 1;
            continue;
        }
        size_t length = code < clear ? 1 : lengths[code];
        assert_true(code < known && done + length <= count);
        for (size_t i = 0; i < length; i++)
            pixels[done + i] = code < clear ? (uint8_t)code : pixels[starts[code] + i];
        if (known < MOST_CODES) {
            starts[known] = done;
            lengths[known] = length + 1;
            if (known++ == 1U << width)
                width++;
        }
        done += length;
    }
    assert_int_equal(done, count);
    assert_int_equal(codes.left_in_block, 0);
    assert_int_equal(take_byte(in), 0);
}

/* Draws the next frame over the screen, and returns its delay. */
static unsigned take_frame(gif_reader *in, const raster *image, uint8_t *screen) {
    expect_bytes(in, "\x21\xF9\x04\x05", 4);
    unsigned delay = take_16_bits(in);
    unsigned transparent = take_byte(in);
    expect_bytes(in, "\x00\x2C", 2);
    size_t left = take_16_bits(in);
    size_t top = take_16_bits(in);
    size_t width = take_16_bits(in);
    size_t height = take_16_bits(in);
    assert_true(left + width <= image->width && top + height <= image->height);
    assert_int_equal(take_byte(in), 0); /* no palette of its own, and not interlaced */
    uint8_t *pixels = alloc_zeroed(width * height, 1);
    decompress(in, pixels, width * height);
    for (size_t i = 0; i < width * height; i++)
        if (pixels[i] != transparent)
            screen[(top + i / width) * image->width + left + i % width] = pixels[i];
    free(pixels);
    return delay;
}

static void take_header(gif_reader *in, const raster *image) {
    expect_bytes(in, "GIF89a", 6);
    assert_int_equal(take_16_bits(in), image->width);
    assert_int_equal(take_16_bits(in), image->height);
    unsigned colours = 2U << (take_byte(in) & 7);
    in->next += 2; /* the background and the aspect ratio */
    for (unsigned i = 0; i < colours; i++, in->next += 3)
        if (i < image->colours)
            assert_int_equal(in->next[0] << 16 | in->next[1] << 8 | in->next[2], image->palette[i]);
    expect_bytes(in, "\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00", 19);
}

static void assert_film_shows(const search_list *searches, const film_plan *plan) {
    char *bytes;
    size_t size;
    FILE *stream = open_memstream(&bytes, &size);
    assert_int_equal(write_film(stream, searches, plan, NULL), MB_OK);
    fclose(stream);
    scene view;
    raster image = compose_scene(&view, searches);
    uint8_t *screen = alloc_zeroed(image.height, image.width);
    uint8_t *row = alloc_zeroed(image.width, 1);
    gif_reader in = {(const uint8_t *)bytes};
    take_header(&in, &image);
    for (size_t frame = 0; frame < plan->frame_count; frame++) {
        unsigned delay = take_frame(&in, &image, screen);
        bool is_last = frame + 1 == plan->frame_count;
        assert_true(is_last ? delay == 400 : delay >= 15 && delay <= 60);
        show_frame(&view, frame, plan->steps[frame]);
        for (uint32_t y = 0; y < image.height; y++) {
            image.draw_row(&view, y, row);
            assert_int_equal(memcmp(row, screen + (size_t)y * image.width, image.width), 0);
        }
    }
    expect_bytes(&in, ";", 1);
    assert_ptr_equal(in.next, bytes + size);
    free(row);
    free(screen);
    free(bytes);
}

static void check_film(mb_maze maze, const char *const *solver_names, size_t count,
                       uint64_t steps) {
    if (!can_write_films())
        skip_because("this build has no libcgif");
    known_maze known = with_shortest(maze);
    bench_solver solvers[MAX_PANELS];
    search_list searches = {0};
    film_plan plan = plan_film(steps);
    for (size_t i = 0; i < count; i++) {
        assert_true(find_built_in(solver_names[i], &solvers[i]));
        const trial solve = {.solver = &solvers[i]};
        search done = run_search(&solve, &known, (search_options){.counters = true, .tiles = true});
        film_search(&done, &plan);
        APPEND(&searches, done);
    }
    assert_film_shows(&searches, &plan);
    mb_maze_free(&known.maze);
}

/* The searches end before the film does, so its last frames are all alike. */
TEST(each_frame_shows_its_step_with_large_tiles) {
    const char *const solvers[] = {"stack", "bfs"};
    check_film(generated("kruskal:loops=0.2", 7, 9, 1), solvers, COUNT_OF(solvers), 45);
}

/* One panel has eight colours, so the transparent colour makes the palette grow. */
TEST(each_frame_shows_its_step_with_small_tiles) {
    const char *const solvers[] = {"bfs"};
    check_film(generated("prim", 101, 301, 1), solvers, COUNT_OF(solvers), 15000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_frame_shows_its_step_with_large_tiles),
        cmocka_unit_test(each_frame_shows_its_step_with_small_tiles)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
