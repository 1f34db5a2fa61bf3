//! Scored problems, and helpers that are commands.

use crate::fixture::{ECHO, Fixture};

fn with_inputs(settings: &str) -> Fixture {
    let fixture = Fixture::workspace();
    fixture.write("@other/a/main.rs", ECHO).write("@other/a/problem.toml", settings);
    (1..=12)
        .for_each(|n| _ = fixture.write(&format!("@other/a/cases/{n:04}.txt"), &format!("{n}\n")));
    fixture
}

fn scores(fixture: &Fixture, flags: &str) -> Vec<f64> {
    let objects = fixture.run(&format!("test --json {flags}")).exits(0).objects();
    objects.iter().map(|line| line["score"].as_f64().unwrap()).collect()
}

#[test]
fn scores_are_totalled_and_held_against_the_best_so_far() {
    let fixture = with_inputs("checker = ['sh', 'vis.sh', '{output}']");
    fixture.write("@other/a/vis.sh", "echo \"Score = $(cat \"$1\")\"");
    assert_eq!(scores(&fixture, ""), Vec::from_iter((1..=12).map(f64::from)));
    fixture.write("@other/a/main.rs", "fn main() { println!(\"10\"); }");
    let ran = fixture.run("test").exits(0).prints("score 10 (+9)").prints("score 10 (-2)");
    ran.prints("total score 120 on 12 cases, +42 from the best so far: 9 better, 2 worse");
    assert_eq!(fixture.read("@other/a/last-outputs/0003.txt"), "10\n");
    fixture.run("test").exits(0).prints("-3 from the best so far: 0 better, 2 worse");
    let settings = fixture.read("@other/a/problem.toml") + "\nscore = 'min'";
    fixture
        .write("@other/a/problem.toml", &settings)
        .run("test")
        .prints("+45 from the best so far: 0 better, 9 worse");
}

#[test]
fn testlibs_points_are_a_score_unless_there_is_an_answer() {
    let fixture = with_inputs("checker = ['sh', '-c', 'echo \"points 2.5 fair\" >&2; exit 7']");
    assert_eq!(scores(&fixture, "--case 0002"), [2.5]);
    fixture
        .case("other/a", "full", "1", "1")
        .run("test")
        .exits(1)
        .prints("only some of the points");
}

#[test]
fn a_contests_own_tester_starts_the_solution() {
    let fixture = with_inputs("interactor = ['tester', '{solution}']");
    fixture.script("tester", "said=$(\"$1\"); echo \"$said\"; echo \"Score = ${said}0\" >&2");
    assert_eq!(scores(&fixture, "--case 0007"), [70.0]);
    fixture
        .write("@other/a/problem.toml", "interactor = ['./none']")
        .run("test")
        .exits(2)
        .tells("cannot run")
        .tells("none");
    fixture
        .write("@other/a/problem.toml", "interactor = 'tester'")
        .run("test")
        .exits(2)
        .tells("a list of words");
}

#[test]
fn a_kattis_validator_reads_the_output_and_leaves_feedback() {
    let fixture = Fixture::workspace();
    fixture
        .write("@other/a/main.rs", ECHO)
        .case("other/a", "1", "4", "4")
        .case("other/a", "2", "4", "5");
    fixture.script("validate", "[ \"$(cat)\" = \"$(cat \"$2\")\" ] && exit 42\n[ -d \"$3\" ] && echo 'too small' > \"$3judgemessage.txt\"\nexit 43");
    fixture
        .write("@other/a/problem.toml", "checker = ['validate']")
        .run("test")
        .exits(2)
        .tells("protocol = \"kattis\"");
    fixture.write("@other/a/problem.toml", "checker = ['validate']\nprotocol = 'kattis'");
    fixture.run("test --json").exits(1).gives("verdict", "AC WA").tells("too small");
}

#[test]
fn a_generator_and_a_brute_force_may_be_commands() {
    let fixture = Fixture::workspace();
    fixture
        .write("@other/a/main.rs", ECHO)
        .write("@other/a/problem.toml", "generator = ['echo']\nbrute = ['sed', 's/7/8/']");
    fixture.run("stress").exits(1).prints("on the seed 7");
    assert_eq!(fixture.read("@other/a/cases/stress-1.out"), "8\n");
}

#[test]
fn a_folder_of_cases_brings_no_command() {
    let fixture = Fixture::empty();
    fixture
        .write("Cargo.toml", "[package]\nname = 'app'\nedition = '2021'\n")
        .write("src/main.rs", ECHO);
    fixture.write("data/1.in", "1").write("data/problem.toml", "checker = ['touch', 'ran']");
    fixture.run("test --cases data").exits(2).tells("names a command");
    assert!(!fixture.has("ran") && !fixture.has("data/ran"));
}
