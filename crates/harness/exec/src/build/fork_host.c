/* Loaded before a compiled program, to run it on many inputs. `runner/host.rs` describes the protocol.

   Each input gets a child process, which goes on to the program's `main` as if it had just started. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define UNSURE (-1)

static void redirect(int folder, const char *name, int flags, int number) {
    int file = openat(folder, name, flags, 0600);
    dup2(file, number);
    close(file);
}

static void serve(void) {
    int folder = open(getenv("GRIDLAB_STREAMS"), O_RDONLY);
    int requests = open(getenv("GRIDLAB_REQUESTS"), O_RDONLY);
    int replies = open(getenv("GRIDLAB_REPLIES"), O_WRONLY);
    int status;
    char request;
    /* What the program starts must not become a host too. */
    unsetenv("LD_PRELOAD");
    dprintf(replies, "0\n");
    while (read(requests, &request, 1) == 1) {
        pid_t child = fork();
        if (child == 0) {
            redirect(folder, "stdin", O_RDONLY, 0);
            redirect(folder, "stdout", O_WRONLY | O_CREAT, 1);
            redirect(folder, "stderr", O_WRONLY | O_CREAT, 2);
            close(requests);
            close(replies);
            close(folder);
            return;
        }
        if (child < 0 || waitpid(child, &status, 0) < 0) break;
        dprintf(replies, "%d\n", WIFEXITED(status) ? WEXITSTATUS(status) : UNSURE);
    }
    _exit(0);
}

/* Where it is no host, it lets each line out at once as a terminal does, so that a crash loses none. */
__attribute__((constructor)) static void start(void) {
    if (getenv("GRIDLAB_STREAMS")) serve();
    else setvbuf(stdout, NULL, _IOLBF, 0);
}
