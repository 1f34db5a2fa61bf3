//! `list`.

use serde_json::json;

use crate::fixture::{ECHO, Fixture};

#[test]
fn verdicts_and_tags_are_listed_and_filtered() {
    let fixture = Fixture::workspace();
    fixture
        .write("@boj/1/main.rs", ECHO)
        .case("boj/1", "1", "1", "2")
        .write("@boj/2/main.rs", ECHO);
    fixture.write("@boj/1/problem.toml", "title = 'One'\ntags = ['dp', 'Trees']");
    fixture.run("test 1").exits(1);
    assert_eq!(
        fixture.run("list --json").exits(0).objects(),
        [
            json!({"problem": "boj/1", "title": "One", "tags": ["dp", "Trees"], "verdict": "WA", "changed": false}),
            json!({"problem": "boj/2", "title": null, "tags": [], "verdict": null, "changed": false}),
        ]
    );
    fixture.write("@boj/1/main.rs", "fn main() {}");
    let table = fixture
        .run("list --tag trees --tag dp")
        .exits(0)
        .prints("boj/1    WA, changed")
        .prints("One [dp, Trees]");
    assert!(!table.stdout.contains("boj/2"));
    assert_eq!(
        fixture.run("list --tag flow --json").exits(0).tells("no problem has the tag").stdout,
        ""
    );
}
