//! Problems that read and write named files.

use crate::fixture::{ECHO, Fixture, run};

const COPY: &str =
    "fn main() { std::fs::copy(\"input\", \"output\").unwrap(); println!(\"aside\"); }";

#[test]
fn a_solution_is_judged_on_the_files_and_fails_on_the_streams() {
    let fixture = Fixture::workspace();
    fixture.write("@other/a/problem.toml", "input_file = 'input'\noutput_file = 'output'");
    fixture
        .write("@other/a/main.rs", COPY)
        .case("other/a", "1", "1", "1")
        .case("other/a", "2", "2", "3");
    fixture.run("test --json").exits(1).gives("verdict", "AC WA").tells("aside");
    assert_eq!(fixture.run("run --case 2").exits(0).tells("aside").stdout, "2\n");
    assert_eq!(run(&mut fixture.command("run"), "typed").exits(0).stdout, "typed");
    fixture.write("@other/a/main.rs", ECHO);
    fixture
        .run("test --json")
        .exits(1)
        .gives("verdict", "WA WA")
        .tells("did not write the file output");
    fixture.write("@other/a/problem.toml", "input_file = 'input'");
    fixture.run("test --json").exits(1).gives("verdict", "WA WA").tells("standard input is empty");
    fixture.write("@other/a/problem.toml", "");
    assert_eq!(fixture.run("run --case 2").exits(0).stdout, "2\n");
    fixture.run("run --case 3").exits(2).tells("there is no case `3`");
}
