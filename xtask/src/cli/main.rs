//! The `pasteup` command.

fn main() -> std::process::ExitCode {
    pasteup::run(std::env::args_os())
}
