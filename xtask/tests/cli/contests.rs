//! A contest as a unit, and judges from `pasteup.toml`.

use std::fs::File;
use std::time::{Duration, SystemTime};

use serde_json::json;

use crate::fixture::{ECHO, Fixture};
use crate::listen::{listen, post};

#[test]
fn a_contest_and_a_letter_name_problems() {
    let fixture = Fixture::workspace();
    for (problem, age) in
        [("atcoder/abc390_a", 9), ("atcoder/abc390_b", 9), ("codeforces/2050A", 5), ("boj/7", 1)]
    {
        fixture.write(&format!("@{problem}/main.rs"), ECHO).case(problem, "1", "1", "1");
        let file =
            File::options().write(true).open(fixture.path(&format!("@{problem}/main.rs"))).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(100 * age)).unwrap();
    }
    let means = |folder, typed: &str, meant| {
        fixture.run_in(folder, &format!("test --json {typed}")).exits(0).gives("problem", meant);
    };
    for typed in ["abc390", "ABC390", "AtCoder/abc390", "https://atcoder.jp/contests/abc390/tasks"]
    {
        means("", typed, "atcoder/abc390_a atcoder/abc390_b");
    }
    for typed in ["2050", "2050a", "a", "A"] {
        means("", typed, "codeforces/2050A");
    }
    means("@atcoder/abc390_a", "b", "atcoder/abc390_b");
    fixture
        .run("test b")
        .exits(2)
        .tells("codeforces/2050, the current contest, has no problem `b`");
    fixture.write("@atcoder/abc390_b/main.rs", ECHO);
    means("", "a", "atcoder/abc390_a");
}

#[test]
fn problems_made_ahead_are_filled_in_and_keep_what_was_written() {
    let fixture = Fixture::workspace();
    fixture.run("new https://codeforces.com/contest/2050").exits(0).prints("2050G with 0 cases");
    fixture.run("new abc390 --last b").exits(0);
    assert!(
        !fixture.has("@other")
            && !fixture.has("@atcoder/abc390_c")
            && !fixture.has("@codeforces/2050")
    );
    fixture
        .write("@codeforces/2050B/main.rs", ECHO)
        .run("new codeforces/2050 --last h")
        .exits(0)
        .prints("2050H");

    let (_running, address) = listen(&fixture);
    for letter in ["A", "B"] {
        let url = format!("https://codeforces.com/contest/2050/problem/{letter}");
        let tests = json!([{"input": "1\n", "output": "1\n"}]);
        post(
            &address,
            &json!({"name": "Sum", "url": url, "timeLimit": 1234, "testType": "multiNumber", "tests": tests}),
        );
        assert!(
            fixture
                .read(&format!("@codeforces/2050{letter}/problem.toml"))
                .contains("time_limit_ms = 1234")
        );
    }
    assert!(fixture.read("@codeforces/2050A/main.rs").contains("fn solve("));
    assert_eq!(
        [fixture.read("@codeforces/2050B/main.rs"), fixture.read("@codeforces/2050B/cases/1.in")],
        [ECHO, "1\n"]
    );
}

#[test]
fn a_judge_of_ones_own_has_its_folder_urls_and_defaults() {
    let fixture = Fixture::workspace();
    fixture.run("new school/1").exits(2).tells("pasteup.toml");
    let school = "[judges.school]\nignore_case = true\nproblem_urls = { 'oj.example.org/p/{id}' = 'p{id}' }\n";
    fixture
        .write("pasteup.toml", school)
        .run("new https://oj.example.org/p/1")
        .exits(0)
        .prints("school/p1");
    fixture
        .write("@school/p1/main.rs", ECHO)
        .case("school/p1", "1", "yes", "YES")
        .run("test")
        .exits(0);
    fixture.write("@school/p1/problem.toml", "ignore_case = false").run("test").exits(1);
    fixture
        .write("pasteup.toml", "[judges.school]\neditoin = '2021'")
        .run("list")
        .exits(2)
        .tells("pasteup.toml:2:1")
        .tells("`edition`");
}
