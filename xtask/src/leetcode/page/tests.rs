use super::*;

fn samples(text: &str) -> Vec<[String; 2]> {
    let samples = Page::read(text).unwrap().samples().into_iter();
    samples
        .map(|(input, answer)| [input, answer].map(|it| it.trim_end().replace('\n', " / ")))
        .collect()
}

#[test]
fn reads_every_form_of_example() {
    for (example, input, answer) in [
        ("Input: a = [5, 1], b = -9\n\nOutput: 2.50000\nExplanation: 1", "[5,1] / -9", "2.50000"),
        ("Input: g = [\n  [\"1\"]\n  [\"0\"],\n]\nOutput: [\n1]", r#"[["1"],["0"]]"#, "[1]"),
        ("Input: s = \"a, t = \\\" ]\", t = \"\"\nOutput: True", r#""a, t = \" ]" / """#, "true"),
        ("Input: nums = [1,1,2]\nOutput: 2, nums = [1,2,_]", "[1,1,2]", "[1,2]"),
        (
            "Input: c = [\"z\",\"z\"]\nOutput: 2\nThen the first 2 characters of c should be [\"z\",\"2\"].",
            r#"["z","z"]"#,
            r#"["z","2"]"#,
        ),
        (
            "Input\n[\"A\", \"b\"]\n[[], ['\"']]\nOutput\n[null, 2.0]",
            r#"["A","b"] / [[],["\""]]"#,
            "[null,2.0]",
        ),
        ("Input: s = “a”\nOutput: Output: 1", "\"a\"", "1"),
        ("输入：n = 3，k = [1，2]\n输出：4\n解释：5", "3 / [1,2]", "4"),
    ] {
        assert_eq!(
            samples(&format!("Example 1:\n{example}\nConstraints:\n1 <= n\n")),
            [[input, answer]]
        );
    }
}

#[test]
fn an_odd_example_is_left_out_with_a_warning() {
    let page = Page::read("Input: n = ?\nOutput: 1\nInput: n = 2\nOutput: 3\n").unwrap();
    assert_eq!(page.samples(), [("2\n".to_owned(), "3\n".to_owned())]);
    assert!(page.warnings[0].starts_with("example 1 is left out: `?` is not a value"));
}

#[test]
fn a_result_panel_never_gives_the_users_own_output() {
    let panel =
        "Wrong Answer\nInput\nnums =\n[4,4]\nk =\n8\nUse Testcase\nStdout\n7\nOutput\n[0,0]\n";
    assert_eq!(samples(&format!("{panel}Expected\n[0,1]\n")), [["[4,4] / 8", "[0,1]"]]);
    assert_eq!(samples("输入\nn =\n1\n输出\n2\n预期结果\n3"), [["1", "3"]]);
    assert!(samples(panel).is_empty() && samples("Input\nn =\n1\nOutput\n2").is_empty());
}

#[test]
fn arguments_go_by_name() {
    let examples = "Input: k = 3, numRows = 1\nOutput: 0\nInput: numRows = 2, k = 4\nOutput: 0\n";
    assert_eq!(samples(examples), [["3 / 1", "0"], ["4 / 2", "0"]]);
    let code = "impl Solution {\n    pub fn f(num_rows: i32, k: i32) -> i32 {\n    }\n}";
    assert_eq!(samples(&format!("{examples}{code}")), [["1 / 3", "0"], ["2 / 4", "0"]]);
}

#[test]
fn titles() {
    let text = "Pairs\nSolved\nEasy\nRules:\n1. Be kind.\nInput: n = 1\nOutput: 1\n";
    let page = Page::read(text).unwrap();
    assert_eq!((page.number, page.title.as_deref()), (None, Some("Pairs")));
    assert_eq!(Page::read(&format!("7. {text}")).unwrap().number.as_deref(), Some("7"));
    let page = Page::read(&format!("Q2. Odd {text}impl Solution {{\n fn f() {{\n }}\n}}©leetcode"))
        .unwrap();
    assert_eq!((&page.number, page.slug.as_deref()), (&None, Some("odd_pairs")));
    assert!(page.code().unwrap().ends_with("}\n}\n"));
}

#[test]
fn only_the_answers_own_order_is_loosened() {
    for (prose, answer, setting) in [
        ("List the peaks. You may return them in any order.", "[1]", "any_order = \"outer\""),
        ("Return all the subsets that fit, in any order.", "[[1]]", "any_order = \"nested\""),
        ("Return all the routes in any order.", "[[1]]", "any_order = \"outer\""),
        ("你可以按 任意顺序 返回答案。", "[1]", "any_order = \"outer\""),
        ("You may stack the cards in any order. Return the stack.", "[1]", ""),
        ("Return the cost of doing the jobs in any order.", "1", ""),
        (
            "Links come in any order. If there are multiple chains, return any of them.",
            "[1]",
            "several_answers = true",
        ),
        ("如果有多个答案，返回任意一个。", "\"a\"", "several_answers = true"),
        ("If there are multiple answers, return the smallest.", "[1]", ""),
    ] {
        let page = Page::read(&format!("{prose}\nInput: n = 1\nOutput: {answer}")).unwrap();
        let mut config = DocumentMut::new();
        page.write_config(&mut config);
        assert_eq!(config.to_string().trim(), setting, "{prose}");
    }
}

#[test]
fn a_signature_is_guessed_from_the_examples() {
    for (text, parts) in [
        (
            "3. Sum Up\nInput: root = [1], maxLen = 1, type = [[]]\nOutput: 1\n\
             Input: root = [], maxLen = 5000000000, type = [[\"ab\"]]\nOutput: 1.5",
            &[
                "fn sum_up(root: Option<Rc<RefCell<TreeNode>>>, max_len: i64, type_: Vec<Vec<String>>) -> f64",
            ][..],
        ),
        (
            "Input\n[\"Tally\",\"addOne\",\"top\"]\n[[2],[\"a\"],[]]\nOutput\n[null,null,[true]]",
            &[
                "struct Tally",
                "new(arg1: i32) -> Self",
                "add_one(&mut self, arg1: String) {",
                "-> Vec<bool>",
            ],
        ),
    ] {
        let code = Page::read(text).unwrap().code().unwrap();
        assert!(parts.iter().all(|part| code.contains(part)), "{code}");
    }
}

#[test]
fn starter_code_gets_bodies_and_loses_its_dangling_comment() {
    let code = "struct A {\n\n}\n/** \n * Hint\n */\nimpl A {\n\n    fn new() -> Self {\n        \n    }\n    fn b(&self) -> i32 {}\n}\n/**\n * let a = A::new();\n */\n";
    let tidied = "struct A {\n}\n\nimpl A {\n    fn new() -> Self {\n        todo!()\n    }\n\n    fn b(&self) -> i32 { todo!() }\n}\n";
    let text = "3. Sum\nInput: n = 1\nOutput: 1\n";
    for text in [[code, text].concat(), [text, code].concat()] {
        let page = Page::read(&text).unwrap();
        assert_eq!((page.code().as_deref(), page.number.as_deref()), (Some(tidied), Some("3")));
    }
}
