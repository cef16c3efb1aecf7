/* Laying out and colouring one moment of some searches. */
#ifndef BENCH_REPORT_PICTURES_SCENE_H
#define BENCH_REPORT_PICTURES_SCENE_H

#include "bench/report/pictures/picture.h"
#include "src/formats/raster.h"

typedef struct {
    const mb_maze *maze;
    search_view panels[MAX_PANELS]; /* with `entries` and `steps` as of the moment shown */
    bool finished[MAX_PANELS];
    size_t count;
    uint32_t zoom;      /* pixels a tile */
    uint32_t text_zoom; /* 0 for a bare picture, with no margin, caption or key */
    uint32_t palette[256];
} scene;

/* Sets up the searches as finished. The raster draws the scene as it is when asked. */
raster compose_scene(scene *view, const mb_maze *maze, const search_view *views, size_t count);

#endif
