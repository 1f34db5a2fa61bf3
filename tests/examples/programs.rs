//! Runs the example program that its argument names.

#[allow(clippy::all)]
mod programs {
    include!(concat!(env!("OUT_DIR"), "/programs.rs"));
}

fn main() {
    let wanted = std::env::args().nth(1).expect("the name of a program");
    let (_, main) =
        programs::ALL.iter().find(|(name, _)| *name == wanted).expect("no such program");
    main();
}
