//! From a failure to its line: the profile, and the function that recursed.

use crate::fixture::Fixture;

const SOLUTION: &str = r#"use std::hint::black_box;
fn dive(depth: u64) -> u64 {
    if black_box(false) { return 0; }
    black_box(dive(depth + 1)) + depth
}
fn churn(mut state: u64) -> u64 {
    while state != 0 { state = black_box(state) % 1_000_003 * 3 + 1; }
    state
}
#[inline(never)]
fn table() { black_box([1u8; 900 << 20]); }
struct Link(Option<Box<Link>>);
fn main() {
    match std::io::stdin().lines().next().unwrap().unwrap().as_str() {
        "dive" => _ = dive(0),
        "thread" => _ = std::thread::spawn(|| dive(0)).join(),
        "table" => table(),
        "list" => _ = std::thread::spawn(|| drop(black_box((0..200_000).fold(Link(None), |rest, _| Link(Some(Box::new(rest))))))).join(),
        "heap" => _ = black_box(vec![1u8; 60 << 20]),
        "churn" => _ = churn(5),
        _ => {}
    }
}
"#;

fn problem(acts: &[&str]) -> Fixture {
    let fixture = Fixture::workspace();
    fixture.write("@other/a/main.rs", SOLUTION);
    fixture.write("@other/a/problem.toml", "time_limit_ms = 400\nmemory_limit_mb = 32");
    acts.iter().for_each(|act| _ = fixture.case("other/a", act, act, ""));
    fixture
}

#[test]
fn a_full_stack_is_put_down_to_its_function() {
    let fixture = problem(&["dive", "thread", "table", "list", "heap"]);
    let test = |case: &str| fixture.run(&format!("test --case {case}")).exits(1);
    let recursion = "recursion of `dive` at crates/solutions/other/a/main.rs:4";
    test("dive").prints(recursion);
    test("thread").prints(recursion);
    test("table").prints("local variables of `table`");
    test("list").prints("drop_in_place");
    assert!(!test("heap").stdout.contains("was filled"));
    crate::fixture::run(&mut fixture.command("run"), "dive").exits(1).tells(recursion);
}

#[test]
fn the_profile_is_of_the_slowest_case_though_that_ran_out_of_time() {
    let ran = problem(&["brief", "churn"]).run("test --profile").exits(1).prints("the case churn");
    let first = ran.stdout.lines().skip_while(|line| !line.contains("busiest line")).nth(1);
    let words = Vec::from_iter(first.unwrap().split_whitespace());
    assert_eq!(words[2..], ["churn", "crates/solutions/other/a/main.rs:7"], "{}", ran.stdout);
    ran.prints("main.rs:20");
}
