//! Each way of comparing accepts a right output and rejects a wrong one.

use crate::fixture::{ECHO, Fixture, repository};

#[test]
fn the_rules_of_problem_toml() {
    let fixture = Fixture::workspace();
    fixture.write("@other/a/main.rs", ECHO);
    for (settings, answer, right, wrong) in [
        ("", "1 2\n3\n", "1 2  \n3\n\n", "1 2 3\n"),
        ("compare = 'tokens'", "1 2\n3\n", "1\n2 3\n", "1 23\n"),
        ("ignore_case = true", "YES\n", "yes\n", "no\n"),
        ("float_tolerance = 1e-6", "0.3333333333\n", "0.333333\n", "0.33333\n"),
        ("any_order = 'outer'", "1 2\n3\n", "3\n1 2\n", "3\n2 1\n"),
        ("any_order = 'nested'", "1 2\n3\n", "3\n2 1\n", "1\n2 3\n"),
    ] {
        fixture.write("@other/a/problem.toml", settings);
        fixture.case("other/a", "right", right, answer).case("other/a", "wrong", wrong, answer);
        fixture.run("test --json").exits(1).gives("verdict", "AC WA");
    }
}

#[test]
fn a_checker_decides_and_its_own_failure_is_not_the_solutions() {
    let fixture = Fixture::workspace();
    fixture.write("@other/a/main.rs", ECHO).write(
        "@other/a/check.rs",
        "fn main() { algo::check::checker(|_, output, answer| {\n\
         let remainder = output.read::<u32>() % answer.read::<u32>();\n\
         algo::check::require(remainder == 0, \"no multiple\"); }); }",
    );
    fixture
        .case("other/a", "1", "6", "3")
        .case("other/a", "2", "7", "3")
        .case("other/a", "3", "x", "3");
    fixture
        .run("test --json")
        .exits(1)
        .gives("verdict", "AC WA WA")
        .tells("rejected the output: no multiple")
        .tells("malformed");
    fixture.case("other/a", "2", "7", "0");
    fixture
        .run("test --json")
        .exits(2)
        .gives("verdict", "AC")
        .tells("no fault of the solution")
        .tells("a/check.rs:2:");
    fixture.case("other/a", "2", "7", "x");
    fixture.run("test --json").exits(2).gives("verdict", "AC").tells("exited with code 3");
    fixture.write("@other/a/check.rs", "fn main() { nothing() }");
    fixture
        .run("test --json")
        .exits(2)
        .gives("verdict", "")
        .tells("cannot build crates/solutions/other/a/check.rs");
}

#[test]
fn an_interactor_blames_whoever_failed_first() {
    let fixture = Fixture::workspace();
    let interactor = repository().join("crates/solutions/other/guess-the-number/interact.rs");
    fixture.write("@other/a/interact.rs", &std::fs::read_to_string(interactor).unwrap());
    // The size of the range tells it how to behave.
    fixture.write("@other/a/problem.toml", "time_limit_ms = 300").write(
        "@other/a/main.rs",
        r#"fn hear() -> String { std::io::stdin().lines().next().unwrap().unwrap() }
        fn main() { match hear().as_str() {
            "1" => { println!("? 1"); assert_eq!(hear(), "="); println!("! 1") }
            "2" => println!("! 2"),
            "3" => loop { println!("? 1"); hear(); },
            "4" => { print!("? 1 "); hear(); }
            "5" => panic!("lost"),
            _ => {}
        } }"#,
    );
    (1..=6).for_each(|n| _ = fixture.write(&format!("@other/a/cases/{n}.in"), &format!("{n} 1")));
    fixture
        .run("test --json")
        .exits(1)
        .gives("verdict", "AC WA WA TLE RE WA")
        .tells("more than 30 questions");
    fixture.write("@other/a/cases/1.in", "1 secret");
    fixture.run("test --json").exits(2).gives("verdict", "").tells("no fault of the solution");
    fixture
        .write("@other/a/interact.rs", "fn main() { loop {} }")
        .write("@other/a/problem.toml", "time_limit_ms = 50");
    fixture.run("test --json").exits(2).gives("verdict", "").tells("interact.rs took too long");
}
