
// Added to the end of a Rust program's checked build. After GRIDLAB_SAMPLE_MS it panics wherever it
// is, which prints the stack.
mod gridlab_probe {
    use std::{env, thread, time::Duration};

    const SIGALRM: i32 = 14;

    unsafe extern "C" {
        fn signal(number: i32, handler: extern "C" fn(i32)) -> usize;
        fn pthread_self() -> usize;
        fn pthread_kill(thread: usize, number: i32) -> i32;
    }

    extern "C" fn on_alarm(_: i32) {
        panic!("gridlab: sample");
    }

    extern "C" fn start() {
        let Ok(delay) = env::var("GRIDLAB_SAMPLE_MS") else { return };
        // SAFETY: system calls that take no pointers but a function of the right type.
        let main_thread = unsafe {
            signal(SIGALRM, on_alarm);
            pthread_self()
        };
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(delay.parse().unwrap()));
            // SAFETY: the main thread lives as long as the process.
            unsafe { pthread_kill(main_thread, SIGALRM) }
        });
    }

    #[used]
    #[cfg_attr(target_os = "linux", unsafe(link_section = ".init_array"))]
    #[cfg_attr(target_os = "macos", unsafe(link_section = "__DATA,__mod_init_func"))]
    static START: extern "C" fn() = start;
}
