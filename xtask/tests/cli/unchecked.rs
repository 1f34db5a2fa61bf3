//! What nothing has checked is never taken for right.

use std::fs::File;

use crate::fixture::{ECHO, Fixture};

fn echo_problem() -> Fixture {
    let fixture = Fixture::workspace();
    fixture.write("@other/a/main.rs", ECHO).script("pbcopy", "cat > copied");
    fixture
}

#[test]
fn a_case_with_no_answer_only_ran_until_stress_finds_one() {
    let fixture = echo_problem();
    fixture.write("@other/a/cases/1.in", "7\n");
    fixture.run("test").exits(0).prints("RAN other/a: 1 case ran unchecked");
    fixture.run("submit").exits(2).tells("has no case with an answer");
    assert!(!fixture.has("copied"));
    fixture.run("submit --force").exits(0);
    fixture.case("other/a", "2", "1", "1").run("test --json").exits(0).gives("verdict", "RAN AC");
    fixture.run("submit").exits(0).prints("AC  other/a: 1 of 1 case passed, 1 more ran unchecked");

    fixture.write("@other/a/problem.toml", "generator = ['echo']\nbrute = ['sed', 's/7/8/']");
    fixture.run("stress").exits(1).prints("already the case");
    assert_eq!(fixture.read("@other/a/cases/1.out"), "8\n");
    fixture.run("submit").exits(1);
}

#[test]
fn submit_trusts_an_earlier_verdict_only_while_nothing_speaks_against_it() {
    let fixture = echo_problem();
    fixture.case("other/a", "1", "1", "1").run("test").exits(0);
    fixture.run("submit").exits(0).prints("nothing has changed");
    let answer = fixture.path("@other/a/cases/1.out");
    let modified = answer.metadata().unwrap().modified().unwrap();
    fixture.case("other/a", "1", "1", "2");
    File::options().write(true).open(answer).unwrap().set_modified(modified).unwrap();
    fixture.run("submit").exits(1);

    let flag = fixture.path("flag");
    let flaky =
        format!("fn main() {{ print!(\"{{}}\", std::path::Path::new({flag:?}).exists()) }}");
    fixture
        .write("@other/a/main.rs", &flaky)
        .case("other/a", "1", "", "false")
        .run("test")
        .exits(0);
    fixture.write("flag", "").run("test --case 1").exits(1);
    fixture.run("submit").exits(1);
}
