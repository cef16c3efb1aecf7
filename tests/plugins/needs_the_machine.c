/* A solver that cannot finish while another of its kind runs. */
#include <fcntl.h>
#include <mazebench/solver.h>
#include <sys/file.h>
#include <unistd.h>

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    int lock = open("machine.lock", O_CREAT | O_RDWR, 0600);
    if (flock(lock, LOCK_EX | LOCK_NB) != 0) {
        close(creat("clashed", 0600));
        pause();
    }
    usleep(20000);
    close(lock);
    return MB_NO_PATH;
}

const mb_solver mb_plugin = {
    .interface_version = MB_SOLVER_INTERFACE, .name = "lone", .solve = solve};
