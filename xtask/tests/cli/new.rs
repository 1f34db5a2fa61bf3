//! `new`.

use crate::fixture::{ECHO, Fixture, run};

const BOJ_PAGE: &str = "\u{feff}9001번\r\n\"두\" 수\r\n시간 제한\t메모리 제한\r\n0.5 초\t64 MB\r\n예제 입력 1  복사\r\n7 8\r\n예제 출력 1\r\n7";

const LEETCODE_PAGE: &str = "12. Pick Two\nEasy\nReturn them in any order.\nExample 1:\n\
    Input:\u{a0}nums = [5, 1], k = 2\nOutput: [1,5]\nConstraints:\n\
    impl Solution {\n    pub fn pick_two(nums: Vec<i32>, k: i32) -> Vec<i32> {\n        \n    }\n}";

#[test]
fn a_boj_page_becomes_a_folder_that_runs() {
    let fixture = Fixture::workspace();
    run(&mut fixture.command("new 9001 --from -"), BOJ_PAGE)
        .exits(0)
        .prints("boj/9001 with 1 case");
    let settings = "title = '\"두\" 수'\nurl = \"https://www.acmicpc.net/problem/9001\"\ntime_limit_ms = 500\nmemory_limit_mb = 64\n";
    assert_eq!(fixture.read("@boj/9001/problem.toml"), settings);
    assert_eq!(fixture.read("@boj/9001/cases/1.in"), "7 8\n");
    fixture.run("test --json").exits(0).gives("verdict", "AC").tells("unsolved");
    fixture.run("bundle --check").exits(0).tells("boj/9001 is unsolved");
    fixture.run("list").prints("(unsolved)");
    fixture.write("@boj/9001/main.rs", ECHO).run("bundle --check").exits(1).prints("stale");
}

#[test]
fn a_leetcode_page_gives_the_number_and_the_starter_code() {
    let fixture = Fixture::workspace();
    let new = "new https://leetcode.com/problems/pick-two/description/";
    fixture.run(new).exits(2).tells("does not give the problem's number");
    fixture
        .write("page.txt", LEETCODE_PAGE)
        .run(&format!("{new} --from page.txt"))
        .exits(0)
        .tells("any_order");
    fixture
        .run("test leetcode.com/problems/pick-two --json")
        .exits(1)
        .gives("verdict", "RE")
        .tells("unsolved");
    fixture.write(
        "@leetcode/12/main.rs",
        &fixture.read("@leetcode/12/main.rs").replace("todo!()", "nums"),
    );
    assert_eq!(fixture.run("test").exits(0).stderr, "");
    fixture.run(new).exits(2).tells("leetcode/12 exists already");
    fixture.run("new leetcode/13").exits(0);
    fixture.run("test 13").exits(0).tells("unsolved").tells("no case yet");
    run(fixture.command_for(env!("CARGO")).args(["check", "--quiet", "--package", "leetcode"]), "")
        .exits(0);
}

#[test]
fn nothing_of_the_users_is_overwritten() {
    let fixture = Fixture::workspace();
    fixture
        .write("@boj/9001/main.rs", ECHO)
        .write("@boj/9001/problem.toml", "# mine")
        .case("boj/9001", "1", "my\n", "own\n");
    fixture.run("new boj/9001").exits(2).tells("exists already");
    fixture
        .write("page.txt", BOJ_PAGE)
        .run("new boj/9001 --from page.txt")
        .exits(0)
        .prints("added 1 case");
    fixture.run("new boj/9001 --from page.txt").exits(0).prints("added 0 cases");
    let files = ["main.rs", "problem.toml", "cases/1.out", "cases/2.out"]
        .map(|name| fixture.read(&format!("@boj/9001/{name}")));
    assert_eq!(files, [ECHO, "# mine", "own\n", "7\n"]);
    fixture.run("new boj/9001-brute").exits(0).prints("9001/alt/brute.rs");
    fixture.run("new boj/9001-brute").exits(2);
}

#[test]
fn a_method_is_added_to_a_problem_with_any_id() {
    let fixture = Fixture::workspace();
    for (line, made) in [
        ("new 2050a", "codeforces/2050A with"),
        ("new codeforces/2050A-brute", "codeforces/2050A/alt/brute.rs"),
        ("new 2050a-two-pointers", "codeforces/2050A/alt/two-pointers.rs"),
        ("new a-dp", "codeforces/2050A/alt/dp.rs"),
        ("new b", "codeforces/2050B with"),
        ("new ABC390_A", "atcoder/abc390_a with"),
        ("new abc390_a-naive", "atcoder/abc390_a/alt/naive.rs"),
        ("new other/two-sum", "other/two-sum with"),
        ("new two-sum-sort", "other/two-sum/alt/sort.rs"),
    ] {
        fixture.run(line).exits(0).prints(made);
    }
    fixture.run("new 2050A-generate").exits(2).tells("--generate");
    fixture.run("new 2051A-brute").exits(2).tells("new codeforces/2051A");
    assert!(!fixture.has("@boj") && fixture.path("@codeforces/2050A/cases").is_dir());
}

#[test]
fn the_scaffolds_work_as_they_come() {
    let fixture = Fixture::workspace();
    fixture.run("new other/a --generate --check --brute").exits(0).prints("a/check.rs");
    run(&mut fixture.command("new other/a --case --answer -7"), "-7 8")
        .exits(0)
        .prints("cases/1.in, with its answer");
    run(&mut fixture.command("new other/a --case --answer 8"), "7 8").exits(0);
    fixture
        .run("test other/a --json")
        .exits(1)
        .gives("verdict", "AC WA")
        .tells("expected 8, found 7");
    fixture.run("stress other/a --against brute --runs 3").exits(0);
    fixture.write("@other/a/check.rs", "// Mine.").run_in("@other/a", "new --check").exits(2);
    assert_eq!(fixture.read("@other/a/check.rs"), "// Mine.");

    fixture.run("new other/b --interact").exits(0);
    fixture
        .write("@other/b/cases/1.in", "1 1")
        .run("test other/b")
        .exits(1)
        .prints("you | ? 1\n        judge | 0");
}

#[test]
fn a_users_own_templates_come_first() {
    let fixture = Fixture::workspace();
    let made = |name: &str, flags: &str| {
        fixture.run(&format!("new {name} {flags}")).exits(0);
        assert!(fixture.run(&format!("list {name}")).stdout.contains("(unsolved)"));
        fixture.read(&format!("@{name}/main.rs"))
    };
    assert!(made("boj/1", "--multi").contains("fn solve("));
    fixture.write("templates/main.rs", "\u{feff}// {{problem}}\r\nfn main() { \"{{problem}}\"; }");
    assert_eq!(made("boj/2", "--multi"), "// boj/2\nfn main() { \"{{problem}}\"; }\n");
    fixture
        .write("templates/boj.rs", "fn boj() {}\n")
        .write("templates/multi.rs", "fn many() {}\n");
    assert_eq!([made("boj/3", ""), made("boj/4", "--multi")], ["fn boj() {}\n", "fn many() {}\n"]);
    fixture.write("templates/leetcode.rs", "fn helper() -> u8 { 1 }\n");
    assert!(made("leetcode/1", "").starts_with("fn helper() -> u8 { 1 }\nalgo::leetcode"));
}

#[cfg(unix)]
#[test]
fn the_clipboard_gives_a_page_or_a_case_and_the_editor_opens() {
    let fixture = Fixture::workspace();
    fixture.script("pbpaste", "cat clipboard").script("edit", "echo \"$@\" > edited");
    fixture.write(
        "clipboard",
        &BOJ_PAGE.replace("예제 입력", "절대/상대 오차는 10-9까지 허용한다.\n예제 입력"),
    );
    fixture.run("new 9001 --clipboard --open").exits(2).tells("no editor");
    fixture
        .write("pasteup.toml", "editor = ['edit', '-r']")
        .run("new 9001 --clipboard --open")
        .exits(0);
    assert_eq!(
        fixture.read("edited"),
        format!("-r {}\n", fixture.path("@boj/9001/main.rs").display())
    );
    assert!(fixture.read("@boj/9001/problem.toml").contains("float_tolerance = 1e-9"));
    fixture
        .write("clipboard", "1 2")
        .run("new 9001 --case --clipboard")
        .exits(0)
        .prints("2.in, with no answer");
}

#[test]
fn mistakes_make_nothing() {
    let fixture = Fixture::workspace();
    fixture.write("page.txt", "no samples here");
    for (line, said) in [
        ("new bjo/1", "the judges are `boj`"),
        ("new boj/../../x", "cannot name a problem"),
        ("new boj/src", "cannot name a problem"),
        ("new sum", "which judge"),
        ("new boj/1 --from page.txt", "there is no sample"),
        ("new boj/1 --from none.txt", "cannot read none.txt"),
    ] {
        fixture.run(line).exits(2).tells(said);
    }
    assert!(!fixture.has("@boj"));
}
