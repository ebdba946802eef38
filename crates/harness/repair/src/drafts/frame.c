/* Goes before a schema. It reads which edit to make, and has the system end the run when its time is spent. */
#include <stdio.h>
#ifndef _WIN32
#include <sys/time.h>
#endif

static int gridlab_edit;

__attribute__((constructor(101))) static void gridlab_start(void) {
    int milliseconds = 0;
    FILE *choice = fopen("gridlab-choice", "r");
    if (!choice || fscanf(choice, "%d %d", &gridlab_edit, &milliseconds) != 2) return;
    fclose(choice);
#ifndef _WIN32
    {
        struct itimerval timer = {{0, 0}, {0, 0}};
        timer.it_value.tv_sec = milliseconds / 1000;
        timer.it_value.tv_usec = milliseconds % 1000 * 1000;
        setitimer(ITIMER_PROF, &timer, NULL);
    }
#endif
}
