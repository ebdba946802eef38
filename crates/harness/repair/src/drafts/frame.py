# Runs an edited script, and stops it when its time is spent. Windows has no such timer.
import signal as gridlab_signal


def gridlab_stop(*_):
    raise SystemExit(1)


def gridlab_timer(seconds):
    if hasattr(gridlab_signal, "setitimer"):
        gridlab_signal.signal(gridlab_signal.SIGPROF, gridlab_stop)
        # It goes off again and again, in case the script catches the first.
        gridlab_signal.setitimer(gridlab_signal.ITIMER_PROF, seconds, seconds)


gridlab_code = compile(SCRIPT, __file__, "exec")
try:
    gridlab_timer(MILLISECONDS / 1000)
    exec(gridlab_code)
finally:
    gridlab_timer(0)
