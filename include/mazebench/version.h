/* The version of these headers. The build takes its own from here. */
#ifndef MAZEBENCH_VERSION_H
#define MAZEBENCH_VERSION_H

#define MB_VERSION "0.3.0"

#endif
