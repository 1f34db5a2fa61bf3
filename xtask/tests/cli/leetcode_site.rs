//! LeetCode's own records of a problem, and the verdicts that only its way of calling gives.

use serde_json::{Value, json};

use crate::fixture::Fixture;
use crate::leetcode::solution;
use crate::listen::{listen, post_to};

const STARTER: &str = "// Definition.\nimpl Solution {\n    pub fn count_over(nums: Vec<i32>, k: i32) -> i32 {\n        \n    }\n}";

fn question(slug: &str) -> Value {
    json!({
        "questionFrontendId": "4001", "title": "Count Over", "titleSlug": slug,
        "content": "<p>Count them.<span style=\"position: absolute; left: -9999px;\">Return any of them.</span></p>\
            <p><strong>Example 1:</strong></p><pre><strong>Input:</strong> k = 2, nums = [1,5]\n<strong>Output:</strong> 1\n</pre>\
            <div><p><strong>Input:</strong> <span class=\"example-io\">see the picture</span></p>\
            <p><strong>Output:</strong>&nbsp;<span class=\"example-io\">0</span></p></div>\
            <p><strong>Constraints:</strong></p><ul><li><code>1 &lt;= k &lt;= 10<sup>5</sup></code></li></ul>",
        "codeSnippets": [{"langSlug": "c", "code": "int f();"}, {"langSlug": "rust", "code": STARTER}],
        "exampleTestcaseList": ["[1,5]\n2", "[]\n1"],
        "topicTags": [{"slug": "array"}],
    })
}

fn import(fixture: &Fixture, reply: &Value) -> crate::fixture::Ran {
    fixture.write("question.json", &reply.to_string()).run("new leetcode --from question.json")
}

#[test]
fn a_record_makes_the_problem_and_its_signature_binds_the_solution() {
    let fixture = Fixture::workspace();
    import(&fixture, &json!({"data": {"question": question("count-over")}}))
        .exits(0)
        .prints("4001 with 2 cases");
    let cases = ["1.in", "1.out", "2.in", "2.out"]
        .map(|it| fixture.read(&format!("@leetcode/4001/cases/{it}")));
    assert_eq!(cases, ["[1,5]\n2\n", "1\n", "[]\n1\n", "0\n"]);
    let settings = fixture.read("@leetcode/4001/problem.toml");
    for line in ["problems/count-over/", "tags = [\"array\"]", "k <= 10^5", "k: i32) -> i32;"] {
        assert!(settings.contains(line) && !settings.contains("several"), "{settings}");
    }

    let write = |function: &str| {
        fixture.write(
            "@leetcode/4001/main.rs",
            &format!("algo::leetcode::stand_ins!();\nimpl Solution {{ {function} }}"),
        )
    };
    for wrong in [
        "pub fn count(nums: Vec<i32>, k: i32) -> i32 { nums.len() as i32 / k }",
        "pub fn count_over(nums: Vec<i32>, k: i32) -> usize { nums.len() / k as usize }",
        "pub fn count_over(nums: Vec<i32>, k: i64) -> i32 { nums.len() as i32 / k as i32 }",
    ] {
        write(wrong).run("test --json").exits(1).gives("verdict", "CE").tells("`signature`");
    }
    // The judge's Rust has let chains, and its call needs no guess between two public functions.
    write(
        "pub fn another() {} pub fn count_over(nums: Vec<i32>, k: i32) -> i32 { if let [_, last] = nums[..] && last > k { 1 } else { 0 } }",
    );
    assert_eq!(fixture.run("test --json").exits(0).gives("verdict", "AC AC").stderr, "");
}

#[test]
fn a_chinese_record_in_markdown_is_read_and_an_odd_reply_is_refused() {
    let (fixture, mut record) = (Fixture::workspace(), question("a1B2"));
    record["questionFrontendId"] = json!("LCP 01");
    record["content"] = json!("English description is not available for the problem.");
    record["translatedContent"] =
        json!("**示例 1：**\n> 输入：`nums = [1,5], k = 2`\n>\n> 输出：`1`");
    import(&fixture, &json!({"data": {"question": record}}))
        .exits(0)
        .tells("example 2 is left out");
    assert_eq!(fixture.read("@leetcode/LCP_01/cases/1.out"), "1\n");
    for odd in [
        json!({"data": {"question": null}}),
        json!({"errors": []}),
        json!({"data": {"question": {"title": 1}}}),
    ] {
        import(&fixture, &odd).exits(2).tells("question.json").tells("not as expected");
    }
    import(&fixture, &json!({"data": {"question": {"title": "A", "content": null}}}))
        .exits(2)
        .tells("locked");
    for contest in ["https://leetcode.cn/contest/weekly-contest-5/", "leetcode/biweekly-contest-5"]
    {
        fixture.run(&format!("new {contest}")).exits(2).tells("press the button");
    }
    assert_eq!(fixture.run("list").stdout.lines().count(), 2);
}

#[test]
fn a_live_problem_keeps_its_folder_when_it_gets_its_number_and_a_failing_case() {
    let fixture = Fixture::workspace();
    let (_running, address) = listen(&fixture);
    for (slug, position) in [("count-over-i", 1), ("count-over-ii", 2)] {
        let url = format!("https://leetcode.com/contest/weekly-contest-5/problems/{slug}/");
        let data = json!({"contestQuestion": {"question": question(slug)}});
        post_to(&address, "/question", &json!({"url": url, "position": position, "data": data}));
    }
    fixture.run("list b").exits(0).prints("leetcode/count_over_ii ");
    let later = json!({
        "url": "https://leetcode.com/problems/count-over-ii/", "data": {"question": question("count-over-ii")},
        "submission": {"status_code": 11, "last_testcase": "[7]\n6", "expected_output": "1", "code_output": "0"},
    });
    assert!(post_to(&address, "/question", &later).contains("count_over_ii, and added 1 case"));
    assert_eq!(fixture.read("@leetcode/count_over_ii/cases/3.out"), "1\n");
}

#[test]
fn a_static_that_is_not_reset_fails_the_cases_after_the_first() {
    let fixture = solution(
        "static SEEN: std::sync::Mutex<Vec<i32>> = std::sync::Mutex::new(Vec::new());
        impl Solution { pub fn one(n: i32) -> i32 {
            let mut seen = SEEN.lock().unwrap();
            assert!(!seen.contains(&-n));
            seen.push(n);
            seen.iter().filter(|&&it| it == n).count() as i32
        } }",
    );
    for (name, input) in [("1", "5\n6"), ("2", "7"), ("3", "5"), ("4", "-7")] {
        fixture.case("leetcode/1", name, input, if name == "1" { "1\n1" } else { "1" });
    }
    let ran = fixture.run("test --json").exits(1).gives("verdict", "AC AC WA RE");
    ran.tells("expected 1, found 2").tells("passes alone");
}

#[test]
fn one_of_several_answers_is_shown_beside_the_expected_one() {
    let fixture = solution(
        "pub struct Solution { unused: i32 }\nimpl Solution { pub fn factor(n: i32) -> i32 { n } }",
    );
    fixture.case("leetcode/1", "1", "6", "6").case("leetcode/1", "2", "10", "5");
    fixture.write(
        "@leetcode/1/problem.toml",
        "several_answers = true\nsignature = 'fn factor(n: i32) -> i32'",
    );
    fixture.run("test --json").exits(0).gives("verdict", "AC RAN");
    let shown = fixture.run("test").prints("--check").stdout;
    assert!(shown.lines().any(|line| line.contains("10") && line.ends_with('5')), "{shown}");
    assert!(!fixture.read("submissions/leetcode/1/main.rs").contains("struct Solution"));
}

#[test]
fn a_new_generator_fits_the_signature() {
    for code in [
        "use std::{cell::RefCell, rc::Rc};\nimpl Solution { pub fn f(a: Vec<Vec<char>>, b: Vec<String>, c: bool, d: f64, e: Option<Rc<RefCell<TreeNode>>>) -> i32 { 1 } }",
        "struct Bag; impl Bag { fn new(n: i32) -> Self { Bag } fn put_in(&self, s: String, v: Vec<i32>) {} fn len(&self) -> i32 { 0 } }",
    ] {
        let fixture = solution(code);
        fixture.run("new 1 --generate").exits(0);
        fixture.run("stress 1 --runs 5").exits(0).prints("no failure in 5 runs");
    }
}
