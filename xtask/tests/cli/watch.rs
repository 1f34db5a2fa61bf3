//! `watch`.

use crate::fixture::{ECHO, Fixture};

#[test]
fn every_kind_of_save_brings_a_verdict_and_a_current_submission() {
    let fixture = Fixture::workspace();
    fixture.write("@boj/1/main.rs", ECHO).case("boj/1", "1", "5", "2");
    let watch = fixture.start("watch 1");
    watch.expect("WA  boj/1");
    watch.expect("wrote submissions/boj/1/main.rs, which fails 1 of 1 case");

    fixture.write("@boj/1/main.rs", "fn main() { oops }");
    watch.expect("CE  boj/1");
    watch.expect("left as it was");
    assert!(fixture.read("submissions/boj/1/main.rs").contains(ECHO));

    fixture.write("@boj/1/main.rs", "fn main() { println!(\"{}\", algo::own()); }");
    watch.expect("found `1`");
    watch.expect("wrote");

    let facade = "crates/lib/algo/src/lib.rs";
    fixture.write(facade, &fixture.read(facade).replace("{ 1 }", "{ 1 + 1 }"));
    watch.expect("AC  boj/1");
    watch.expect("wrote");
    fixture.run("bundle --check").exits(0);

    fixture.case("boj/1", "1", "5", "3");
    watch.expect("expected `3`");
}

#[test]
fn with_no_name_it_follows_whatever_is_saved() {
    let fixture = Fixture::workspace();
    let watch = fixture.start("watch");
    watch.expect("watching");
    fixture.case("other/later", "1", "5", "5").write("@other/later/main.rs", ECHO);
    watch.expect("AC  other/later");
}

#[test]
fn all_that_the_build_and_the_cases_read_is_watched() {
    let fixture = Fixture::workspace();
    let main =
        "#[path = \"../../../../mine/n.rs\"]\nmod n;\nfn main() { println!(\"{}\", n::N); }\n";
    fixture.write("@other/a/main.rs", main).write("mine/n.rs", "pub const N: f64 = 1.0;");
    fixture.write("@other/a/cases/01", "").write("@other/a/cases/01.a", "2");
    let watch = fixture.start("watch a");
    watch.expect("WA  other/a");
    fixture.write("mine/n.rs", "pub const N: f64 = 2.0;");
    watch.expect("AC  other/a");
    fixture.write("@other/a/cases/01", "another input");
    watch.expect("cases/01 changed");
    watch.expect("AC  other/a");
    fixture.write("pasteup.toml", "[judges.other]\nsource_limit_kb = '?'\n");
    watch.expect("pasteup.toml:2");
}

#[test]
#[cfg(unix)]
fn a_failure_shows_before_the_judges_build_has_ended_and_a_save_cancels_that() {
    let fixture = Fixture::workspace();
    fixture
        .write("@boj/1/main.rs", "fn main() { println!(\"stuck\"); }")
        .case("boj/1", "1", "5", "5");
    let body =
        "for word; do grep -qs stuck -- \"$word\" && exec sleep 600; done\nexec rustc \"$@\"";
    fixture.script("slow", body).write("pasteup.toml", "[judges.boj]\nrustc = 'bin/slow'\n");
    let watch = fixture.start("watch 1");
    watch.expect("found `stuck`");
    watch.expect("in a quick build");
    fixture.write("@boj/1/main.rs", ECHO);
    watch.expect("AC  boj/1");
}
