/* This file writes an animation of searches as a GIF. It is the only file that needs libcgif. */
#include "bench/report/pictures/scene.h"
#include "bench/support/support.h"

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

#include <cgif.h>
#include <stdlib.h>

/* These times are in hundredths of a second. A short search is slowed, so that each step can be
 * followed. */
enum {
    FILM_TIME = 1500,
    LONGEST_FRAME_TIME = 60,
    LAST_FRAME_TIME = 400
};

bool can_write_films(void) {
    return true;
}

static uint16_t frame_time(const film_plan *plan, size_t frame) {
    if (frame + 1 == plan->frame_count)
        return LAST_FRAME_TIME;
    size_t share = FILM_TIME / plan->frame_count;
    return share < LONGEST_FRAME_TIME ? (uint16_t)share : LONGEST_FRAME_TIME;
}

static int write_bytes(void *stream, const uint8_t *bytes, size_t count) {
    return fwrite(bytes, 1, count, stream) == count ? 0 : -1;
}

static bool add_frames(CGIF *gif, scene *view, const raster *image, const film_plan *plan) {
    uint8_t *pixels = malloc((size_t)image->width * image->height);
    bool ok = pixels != NULL;
    for (size_t frame = 0; ok && frame < plan->frame_count; frame++) {
        show_frame(view, frame, plan->steps[frame]);
        for (uint32_t y = 0; y < image->height; y++)
            image->draw_row(view, y, pixels + (size_t)y * image->width);
        CGIF_FrameConfig config = {.pImageData = pixels,
                                   .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY |
                                               CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                                   .delay = frame_time(plan, frame)};
        ok = cgif_addframe(gif, &config) == CGIF_OK;
    }
    free(pixels);
    return ok;
}

mb_status write_film(FILE *stream, const search_list *searches, const film_plan *plan,
                     mb_error *error) {
    scene view;
    raster image = compose_scene(&view, searches);
    uint8_t palette[COUNT_OF(view.palette)][3];
    for (size_t i = 0; i < COUNT_OF(view.palette); i++) {
        palette[i][0] = (uint8_t)(view.palette[i] >> 16);
        palette[i][1] = (uint8_t)(view.palette[i] >> 8);
        palette[i][2] = (uint8_t)view.palette[i];
    }
    CGIF_Config config = {.pGlobalPalette = (uint8_t *)palette,
                          .numGlobalPaletteEntries = (uint16_t)image.colours,
                          .attrFlags = CGIF_ATTR_IS_ANIMATED,
                          .width = (uint16_t)image.width,
                          .height = (uint16_t)image.height,
                          .pWriteFn = write_bytes,
                          .pContext = stream};
    CGIF *gif = cgif_newgif(&config);
    bool ok = gif && add_frames(gif, &view, &image, plan);
    if (gif && cgif_close(gif) != CGIF_OK)
        ok = false;
    return ok || ferror(stream) ? finish_writing(stream, error) : NO_MEMORY(error);
}

#endif
