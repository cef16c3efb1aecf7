/* This file writes an animation of searches as a GIF. */
#include "bench/report/pictures/gif.h"
#include "bench/report/pictures/scene.h"
#include "bench/support/jobs.h"

#ifdef WITHOUT_CGIF

bool can_write_films(void) {
    return false;
}

mb_status write_film(FILE *stream, const search_list *searches, const film_plan *plan,
                     mb_error *error) {
    (void)stream, (void)searches, (void)plan;
    return BAD_INPUT(error, "this mazebench was built without libcgif");
}

#else

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

/* These times are in hundredths of a second. A short search is slowed, so that each step can be
 * followed. */
enum {
    FILM_TIME = 1500,
    LONGEST_FRAME_TIME = 60,
    LAST_FRAME_TIME = 400
};

enum {
    FRAMES_PER_JOB = 10 /* Each job also draws the frame before its first, to compare with. */
};

typedef struct {
    const search_list *searches;
    const film_plan *plan;
    gif_frame frames[MAX_FRAMES];
    _Atomic bool lacks_memory;
} film_work;

bool can_write_films(void) {
    return true;
}

static uint16_t frame_time(const film_plan *plan, size_t frame) {
    if (frame + 1 == plan->frame_count)
        return LAST_FRAME_TIME;
    size_t share = FILM_TIME / plan->frame_count;
    return share < LONGEST_FRAME_TIME ? (uint16_t)share : LONGEST_FRAME_TIME;
}

static void draw_frame(scene *view, const raster *image, const film_plan *plan, size_t frame,
                       uint8_t *pixels) {
    show_frame(view, frame, plan->steps[frame]);
    for (uint32_t y = 0; y < image->height; y++) {
        uint8_t *row = pixels + (size_t)y * image->width;
        if (repeats_row_above(view, y))
            memcpy(row, row - image->width, image->width);
        else
            image->draw_row(view, y, row);
    }
}

static void make_frames(void *context, size_t job) {
    film_work *work = context;
    scene view;
    raster image = compose_scene(&view, work->searches);
    uint8_t *pixels = malloc((size_t)image.width * image.height);
    uint8_t *before = malloc((size_t)image.width * image.height);
    bool ok = pixels && before;
    size_t first = job * FRAMES_PER_JOB;
    size_t end = MIN(first + FRAMES_PER_JOB, work->plan->frame_count);
    if (ok && first > 0)
        draw_frame(&view, &image, work->plan, first - 1, before);
    for (size_t frame = first; ok && frame < end; frame++) {
        draw_frame(&view, &image, work->plan, frame, pixels);
        ok = compress_frame(&image, pixels, frame > 0 ? before : NULL, &work->frames[frame]);
        uint8_t *spare = before;
        before = pixels;
        pixels = spare;
    }
    free(pixels);
    free(before);
    if (!ok)
        work->lacks_memory = true;
}

mb_status write_film(FILE *stream, const search_list *searches, const film_plan *plan,
                     mb_error *error) {
    const double pictures_per_job = 8; /* ours, and those that libcgif makes to compress one */
    scene view;
    raster image = compose_scene(&view, searches);
    film_work work = {.searches = searches, .plan = plan};
    run_in_parallel(make_frames, &work, howmany(plan->frame_count, FRAMES_PER_JOB),
                    pictures_per_job * image.width * image.height);
    uint16_t delays[MAX_FRAMES];
    for (size_t frame = 0; frame < plan->frame_count; frame++)
        delays[frame] = frame_time(plan, frame);
    if (!work.lacks_memory)
        write_gif(stream, &image, work.frames, delays, plan->frame_count);
    for (size_t frame = 0; frame < plan->frame_count; frame++)
        free(work.frames[frame].bytes);
    return work.lacks_memory ? NO_MEMORY(error) : finish_writing(stream, error);
}

#endif
