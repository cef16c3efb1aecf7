/* The version of these headers. The build reads the project's version from this file. */
#ifndef MAZEBENCH_VERSION_H
#define MAZEBENCH_VERSION_H

#define MB_VERSION "0.3.0"

#endif
