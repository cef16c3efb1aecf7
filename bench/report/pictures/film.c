/* The animation of searches, as a GIF. */
#include "bench/report/pictures/scene.h"
#include "src/fail.h"

#include <cgif.h>
#include <math.h>
#include <stdlib.h>

enum {
    FRAME_CENTISECONDS = 10,
    LAST_FRAME_CENTISECONDS = 400
};

/* All panels share one count of steps. It speeds up as it goes: at a steady pace, relaxation would
 * take every frame and the other searches none. */
size_t plan_frames(uint64_t most_steps, uint64_t frame_steps[MAX_FRAMES]) {
    size_t frames = 0;
    for (uint64_t step = 0; step < most_steps || frames == 0; frames++) {
        double share = (double)(frames + 1) / MAX_FRAMES;
        uint64_t planned = (uint64_t)llround((double)most_steps * pow(share, 3));
        step = planned > step ? planned : step + 1;
        frame_steps[frames] = step;
    }
    return frames;
}

static int write_bytes(void *stream, const uint8_t *bytes, size_t count) {
    return fwrite(bytes, 1, count, stream) == count ? 0 : -1;
}

static void show_moment(scene *view, const search_view *views, size_t frame, uint64_t step) {
    for (size_t panel = 0; panel < view->count; panel++) {
        view->panels[panel] = views[panel];
        view->finished[panel] = (int64_t)step >= views[panel].steps;
        if (view->finished[panel])
            continue;
        view->panels[panel].entries = views[panel].frames + frame * mb_grid_size(view->maze);
        view->panels[panel].steps = (int64_t)step;
    }
}

mb_status write_film(FILE *stream, const mb_maze *maze, const search_view *views, size_t count,
                     const uint64_t *frame_steps, size_t frames, mb_error *error) {
    scene view;
    raster image = compose_scene(&view, maze, views, count);
    uint8_t palette[3 * COUNT_OF(view.palette)];
    for (size_t i = 0; i < sizeof palette; i++)
        palette[i] = (uint8_t)(view.palette[i / 3] >> (16 - 8 * (i % 3)));
    CGIF_Config config = {.pGlobalPalette = palette,
                          .numGlobalPaletteEntries = (uint16_t)image.colours,
                          .attrFlags = CGIF_ATTR_IS_ANIMATED,
                          .width = (uint16_t)image.width,
                          .height = (uint16_t)image.height,
                          .pWriteFn = write_bytes,
                          .pContext = stream};
    uint8_t *pixels = malloc((size_t)image.width * image.height);
    CGIF *gif = pixels ? cgif_newgif(&config) : NULL;
    bool ok = gif != NULL;
    for (size_t frame = 0; ok && frame < frames; frame++) {
        show_moment(&view, views, frame, frame_steps[frame]);
        for (uint32_t y = 0; y < image.height; y++)
            image.draw_row(&view, y, pixels + (size_t)y * image.width);
        CGIF_FrameConfig shot = {
            .pImageData = pixels,
            .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
            .delay = frame + 1 < frames ? FRAME_CENTISECONDS : LAST_FRAME_CENTISECONDS};
        ok = cgif_addframe(gif, &shot) == CGIF_OK;
    }
    if (gif)
        ok &= cgif_close(gif) == CGIF_OK;
    free(pixels);
    return ok || ferror(stream) ? finish_writing(stream, error) : NO_MEMORY(error);
}
