//! Checkers and interactors, held to testlib's and Kattis' own rules.

use crate::fixture::{ECHO, Fixture};

/// A problem whose solution prints its input, and whose helper is the script `helper`.
fn problem(settings: &str, script: &str, cases: &[(&str, Option<&str>)]) -> Fixture {
    let fixture = Fixture::workspace();
    fixture.write("@other/a/main.rs", ECHO).write("@other/a/problem.toml", settings);
    fixture.script("helper", script);
    for (number, (input, answer)) in cases.iter().enumerate() {
        fixture.write(&format!("@other/a/cases/{number}.in"), input);
        answer.map(|answer| fixture.write(&format!("@other/a/cases/{number}.out"), answer));
    }
    fixture
}

const KATTIS: &str = "checker = ['helper']\nprotocol = 'kattis'";

#[test]
fn a_kattis_validator_may_ask_for_more_passes() {
    let script = r#"said=$(cat); [ "$said" = "$(cat "$1")" ] || exit 1
        [ -e "$3/seen" ] && { [ "$said" = "$(cat "$2")" ] && exit 42; exit 43; }
        touch "$3/seen"; echo "$said$said" > "$3/nextpass.in"; exit 42"#;
    let fixture = problem(KATTIS, script, &[("a", Some("aa")), ("a", Some("a"))]);
    fixture.run("test --json").exits(1).gives("verdict", "AC WA").tells("in pass 2");
    fixture.script("helper", "echo > \"$3/nextpass.in\"; exit 42");
    fixture.run("test").exits(2).tells("more than 100 passes");
}

#[test]
fn a_kattis_validator_scales_the_score_explains_its_failure_and_has_flags() {
    let cases = ["1", "0.5", "0"].map(|share| (share, Some("")));
    let fixture = problem(KATTIS, "cat > \"$3/score_multiplier.txt\"; exit 42", &cases);
    fixture.run("test --json").exits(1).gives("verdict", "AC WA WA");
    fixture.write("@other/a/problem.toml", &format!("{KATTIS}\nscore = 'max'"));
    fixture.run("test").exits(0).prints("total score 1.5");

    let script = "echo \"my flag is $4\" > \"$3/judgemessage.txt\"; exit 1";
    fixture.script("helper", script).write("@other/a/check.sh", script);
    for command in ["['helper', 'exact']", "['sh', '-e', 'check.sh', 'exact']"] {
        fixture.write("@other/a/problem.toml", &KATTIS.replace("['helper']", command));
        fixture.run("test").exits(2).tells("my flag is exact");
    }
}

#[test]
fn testlibs_points_pass_only_as_full_marks() {
    let script = "n=$(cat \"$2\"); echo \"partially correct ($n) so-so\" >&2; exit $n";
    let cases = [("0", Some("")), ("50", Some("")), ("0", None)];
    let fixture = problem("checker = ['helper']", script, &cases);
    fixture.run("test --json").exits(1).gives("verdict", "WA WA WA").tells("gave no points");

    let cases = [("30", Some("30")), ("1", Some("100")), ("1", Some("1"))];
    let fixture =
        problem("checker = ['helper']", "echo \"points 0$(cat \"$2\")\" >&2; exit 7", &cases);
    fixture.run("test --json").exits(1).gives("verdict", "AC WA AC");

    // No answer can be played against an interactor, so its 1 may be 1 of 100.
    let cases = [("1", Some("")), ("100", Some("")), ("30", Some(""))];
    let fixture =
        problem("interactor = ['helper']", "echo \"points $(cat \"$1\")\" >&2; exit 7", &cases);
    fixture.write("@other/a/main.rs", "fn main() { println!(\"0\") }");
    fixture.run("test --json").exits(1).gives("verdict", "RAN RAN WA");
    fixture.run("test").prints("nothing tells whether those are full marks");
}

#[test]
fn what_an_interactor_only_records_is_compared_with_the_answer() {
    let cases = [("7", Some("7")), ("7", Some("8")), ("7", None)];
    let fixture = problem("interactor = ['helper']", "cat \"$1\"; head -n 1 > \"$2\"", &cases);
    let echo_line =
        "fn main() { println!(\"{}\", std::io::stdin().lines().next().unwrap().unwrap()) }";
    fixture.write("@other/a/main.rs", echo_line);
    fixture.run("test --json").exits(1).gives("verdict", "AC WA RAN");
    fixture.write("@other/a/main.rs", "fn main() {}");
    fixture.run("test --json").exits(1).gives("verdict", "WA WA RAN");
}

#[test]
fn with_no_answer_only_a_checker_that_needs_none_accepts() {
    let cases = [("good", None), ("bad", None)];
    let fixture = problem("checker = ['helper']", "grep -q good \"$2\"", &cases);
    fixture.run("test --json").gives("verdict", "AC WA");
    fixture.script("helper", "grep -q good \"$2\" && cmp -s \"$2\" \"$3\"");
    fixture.run("test --json").gives("verdict", "RAN WA");
}
