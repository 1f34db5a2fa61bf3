// Counts the basic blocks that run, and writes their number to a file when the program ends.
mod pasteup_steps {
    static mut STEPS: u64 = 0;

    unsafe extern "C" {
        fn atexit(call: extern "C" fn()) -> i32;
    }

    extern "C" fn report() {
        let steps = unsafe { STEPS };
        let _ = std::fs::write("steps", steps.to_string());
    }

    // LLVM calls this from every block but its own.
    #[unsafe(no_mangle)]
    unsafe extern "C" fn __sanitizer_cov_trace_pc() {
        unsafe {
            STEPS += 1;
            if STEPS == 1 {
                atexit(report);
            }
        }
    }
}
