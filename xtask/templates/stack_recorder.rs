// Writes the call stack to the file `stacks`: every millisecond of CPU time with
// `--cfg pasteup_profile`, and else when the stack overflows. A record is 64 places in the program,
// the innermost first, and zeros after the last. The layouts and numbers are Linux's.
mod pasteup_stacks {
    use std::ffi::{c_int, c_long, c_void};
    use std::os::fd::IntoRawFd;
    use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

    const SIGSEGV: c_int = 11;
    const SIGPROF: c_int = 27;
    const SA_ONSTACK: u32 = 0x0800_0000;
    const SA_RESTART: u32 = 0x1000_0000;
    const SA_RESETHAND: u32 = 0x8000_0000;
    const ITIMER_PROF: c_int = 2;

    static FILE: AtomicI32 = AtomicI32::new(-1);

    // This runs before std looks at SIGSEGV. It still gives each thread a signal stack, for SIGBUS.
    #[used]
    #[unsafe(link_section = ".init_array")]
    static START: extern "C" fn() = start;

    #[repr(C)]
    struct Action {
        handler: extern "C" fn(c_int),
        mask: [u8; 128],
        flags: u32,
        restorer: usize,
    }

    struct Stack {
        places: [u64; 64],
        depth: usize,
    }

    unsafe extern "C" {
        static __ehdr_start: u8;
        fn sigaction(signal: c_int, new: &Action, old: *mut Action) -> c_int;
        fn setitimer(which: c_int, new: &[c_long; 4], old: *mut c_void) -> c_int;
        fn write(file: c_int, bytes: *const c_void, length: usize) -> isize;
        fn _Unwind_Backtrace(
            visit: extern "C" fn(*mut c_void, &mut Stack) -> c_int,
            stack: &mut Stack,
        ) -> c_int;
        fn _Unwind_GetIPInfo(frame: *mut c_void, was_interrupted: &mut c_int) -> usize;
    }

    extern "C" fn start() {
        // The unwinder's first use sets it up, which a signal's handler could not do safely.
        record(0);
        FILE.store(std::fs::File::create("stacks").map_or(-1, IntoRawFd::into_raw_fd), Relaxed);
        let (signal, flags) = match cfg!(pasteup_profile) {
            true => (SIGPROF, SA_RESTART),
            false => (SIGSEGV, SA_ONSTACK | SA_RESETHAND),
        };
        let action = Action { handler: record, mask: [0; 128], flags, restorer: 0 };
        unsafe { sigaction(signal, &action, std::ptr::null_mut()) };
        if signal == SIGPROF {
            unsafe { setitimer(ITIMER_PROF, &[0, 1000, 0, 1000], std::ptr::null_mut()) };
        }
    }

    extern "C" fn record(_signal: c_int) {
        let mut stack = Stack { places: [0; 64], depth: 0 };
        unsafe {
            _Unwind_Backtrace(visit, &mut stack);
            if let file @ 0.. = FILE.load(Relaxed) {
                write(file, stack.places.as_ptr().cast(), size_of_val(&stack.places));
            }
        }
    }

    extern "C" fn visit(frame: *mut c_void, stack: &mut Stack) -> c_int {
        let mut was_interrupted = 0;
        let address = unsafe { _Unwind_GetIPInfo(frame, &mut was_interrupted) };
        // The frames before the interrupted one are the handler's own.
        if stack.depth > 0 || was_interrupted != 0 {
            // A return address is one past its call.
            let address = address.wrapping_sub(usize::from(was_interrupted == 0));
            stack.places[stack.depth] =
                address.wrapping_sub(&raw const __ehdr_start as usize) as u64;
            stack.depth += 1;
        }
        c_int::from(stack.depth == stack.places.len())
    }
}
