fn main() -> std::process::ExitCode {
    pasteup::main()
}
