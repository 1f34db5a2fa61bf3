//! Times our algorithm and the peer's on one case, without input and output.
//!
//! `algorithms PROBLEM < CASE` prints `ours_seconds peer_seconds`, each the best of several runs on
//! data that is already parsed. It fails if the two answers differ.

mod maths;
mod structures;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

/// Reads a case, and returns our time and the peer's, in seconds.
type Race = fn(&mut algo::io::Input) -> (f64, f64);

const PROBLEMS: &[&[(&str, Race)]] = &[maths::RACES, structures::RACES];

/// Runs `ours` and `peer` in turn, and returns the best time of each.
///
/// # Panics
/// If their answers do not `agree`.
fn race<A, B>(
    mut ours: impl FnMut() -> A,
    mut peer: impl FnMut() -> B,
    agree: impl Fn(&A, &B) -> bool,
) -> (f64, f64) {
    let mut best = (f64::INFINITY, f64::INFINITY);
    for _ in 0..7 {
        let start = Instant::now();
        let our_answer = black_box(ours());
        let between = Instant::now();
        let peer_answer = black_box(peer());
        best.1 = best.1.min(between.elapsed().as_secs_f64());
        best.0 = best.0.min((between - start).as_secs_f64());
        assert!(agree(&our_answer, &peer_answer), "the two answers differ");
    }
    best
}

fn main() -> ExitCode {
    let wanted = std::env::args().nth(1).unwrap_or_default();
    let races = PROBLEMS.concat();
    let Some(&(_, run)) = races.iter().find(|(name, _)| *name == wanted) else {
        let names: Vec<_> = races.iter().map(|(name, _)| *name).collect();
        eprintln!("usage: algorithms PROBLEM < CASE\nproblems: {}", names.join(", "));
        return ExitCode::from(2);
    };
    // The peer's `scc` recurses as deep as the longest path.
    let thread = std::thread::Builder::new().stack_size(256 << 20);
    let thread = thread.spawn(move || run(&mut algo::io::Input::stdin()));
    let Ok((ours, peer)) = thread.expect("cannot start a thread").join() else {
        return ExitCode::FAILURE;
    };
    println!("{ours:.6} {peer:.6}");
    ExitCode::SUCCESS
}
