/* Creating, attaching and freeing blocks of System V shared memory. */
#include "bench/measure/worker/shared.h"

#include "bench/support/units.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/shm.h>

const char *mapping_failure(void) {
    int reason = errno;
    struct rlimit limit;
    if (reason == ENOMEM && getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        return intern_format("ulimit -v limits the address space to %s",
                             show_bytes((double)limit.rlim_cur));
    return strerror(reason);
}

void *shared_attach(int id) {
    void *bytes = shmat(id, NULL, 0);
    return (intptr_t)bytes == -1 ? NULL : bytes;
}

size_t shared_size(int id) {
    struct shmid_ds block;
    return shmctl(id, IPC_STAT, &block) == 0 ? block.shm_segsz : 0;
}

shared_block shared_create(size_t size) {
    /* Signals wait until the block is marked for removal, or it could outlive this process. */
    sigset_t all, usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    shared_block block = {.id = shmget(IPC_PRIVATE, size, SHM_NORESERVE | 0600), .size = size};
    if (block.id >= 0)
        block.bytes = shared_attach(block.id);
    const char *cause = block.bytes ? NULL : mapping_failure();
    if (block.id >= 0)
        shmctl(block.id, IPC_RMID, NULL); /* The block is removed when its last user detaches. */
    sigprocmask(SIG_SETMASK, &usual, NULL);
    if (!block.bytes)
        THROW("cannot share %s with a solver: %s", show_bytes((double)size), cause);
    return block;
}

void shared_free(shared_block *block) {
    if (block->bytes)
        shmdt(block->bytes);
    *block = (shared_block){0};
}
