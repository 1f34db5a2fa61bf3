//! What `test` shows of a failure.

use crate::fixture::{ECHO, Fixture};

#[test]
fn a_short_failure_is_shown_whole_and_a_long_one_when_asked() {
    let fixture = Fixture::workspace();
    let long: String = (1..=50).map(|n| format!("line {n}\n")).collect();
    fixture.write("@other/a/main.rs", &ECHO.replace("{ ", "{ eprintln!(\"a remark\"); "));
    fixture.case("other/a", "short", "가 1\n2\n3\n", "가 1\n5\n3\n4\n").case(
        "other/a",
        "long",
        &long,
        &long.replace("e 2\n", "e\n"),
    );
    let columns = "      output:      answer:\n        가 1         가 1\n        2        !=  5\n        3            3\n                 !=  4\n";
    let ran = fixture
        .run("test --case short")
        .exits(1)
        .prints("2 of 4 lines are wrong")
        .prints(columns)
        .prints("a remark");
    ran.prints("0 of 1 case passed");
    let ran = fixture
        .run("test --case long.in")
        .exits(1)
        .prints("1 of 50 lines is wrong")
        .prints("--verbose");
    assert!(!ran.stdout.contains("line 50"));
    assert_eq!(fixture.run("test --case long --verbose").stdout.matches("line 50").count(), 3);
    fixture.run("test --case shrot").exits(2).tells("the nearest are `short`");
}

#[test]
fn a_near_miss_names_the_key_that_accepts_it() {
    let fixture = Fixture::workspace();
    fixture.write("@other/a/main.rs", ECHO);
    for (output, answer, key) in [
        ("18.283185", "18.283185307", "float_tolerance = 1e-6"),
        ("Yes", "YES", "ignore_case = true"),
        ("1\n2", "1 2", "compare = \"tokens\""),
    ] {
        fixture.write("@other/a/problem.toml", "").case("other/a", "1", output, answer);
        fixture.run("test").exits(1).prints(&format!("`{key}` in problem.toml"));
        fixture.write("@other/a/problem.toml", key).run("test").exits(0);
    }
    for (output, answer, settings, is_advised) in [
        ("1000000008", "1000000007", "", false),
        ("1000000008", "1000000007", "float_tolerance = 1e-6", false),
        ("2000.01", "2000.0", "absolute_tolerance = 1e-3", false),
        ("1\n2", "2\n1", "", false),
        ("1\n2", "2\n1", "several_answers = true", true),
    ] {
        fixture.write("@other/a/problem.toml", settings).case("other/a", "1", output, answer);
        let ran = fixture.run("test").exits(1);
        assert_eq!(ran.stdout.contains("in problem.toml"), is_advised, "{ran:?}");
    }
}
