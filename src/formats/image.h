/* What is asked of an image once its pixels are walls and floor. */
#ifndef SRC_FORMATS_IMAGE_H
#define SRC_FORMATS_IMAGE_H

#include "src/formats/reader.h"

/* Crops the maze if the user wishes, and warns of a margin and of many pixels per tile. */
mb_status frame_image(reader *in);

#endif
