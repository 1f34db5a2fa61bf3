// Turns into the program that BENCH_PROGRAM names, with the same input and output.

use std::os::unix::process::CommandExt;

fn main() {
    let program = std::env::var_os("BENCH_PROGRAM").expect("BENCH_PROGRAM");
    let error = std::process::Command::new(program).exec();
    eprintln!("cannot run it: {error}");
    std::process::exit(1);
}
