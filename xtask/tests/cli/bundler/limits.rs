//! Input past a limit is refused, and input just inside one is taken. Neither overflows the stack.

use std::fs;

use super::project;

const MAIN: &str = "fn main() { kit::f(); }\n";

#[test]
fn deep_nesting_is_refused() {
    let nested = |open: &str, close: &str, depth: usize| {
        format!("pub fn f() {{ {}1{}; }}", open.repeat(depth), close.repeat(depth))
    };
    let shapes = [
        ("(", ")"),
        ("-", ""),
        ("&", ""),
        ("1 + ", ""),
        ("", ".a"),
        ("|a, b| ", ""),
        ("return ", ""),
        ("if a {} else ", ""),
    ];
    let fixture = project(MAIN, "");
    for (open, close) in shapes {
        fixture.write("kit/src/lib.rs", &nested(open, close, 100_000));
        fixture.run("bundle").exits(2).tells("deeper than the limit").tells("kit/src/lib.rs:1:");
    }
    for (open, close) in [
        ("A<B, ", ">"),
        ("A<1, ", ">"),
        ("A<<", " as B>::C, D>"),
        ("fn() -> ", ""),
        ("A<fn() -> B, ", ">"),
    ] {
        fixture.write(
            "kit/src/lib.rs",
            &format!("pub fn f(_: {}A{}) {{}}", open.repeat(100_000), close.repeat(100_000)),
        );
        fixture.run("bundle").exits(2).tells("deeper than the limit");
    }
    for (open, close, depth) in [("(", ")", 250), ("-", "", 19_000), ("1 + ", "", 19_000)] {
        fixture.write("kit/src/lib.rs", &nested(open, close, depth));
        fixture.run("bundle --no-verify").exits(0);
    }
}

#[test]
fn long_flat_code_is_not_deep() {
    let table = format!("pub const T: [i64; 30000] = [{}];\n", "-(1 << 3) | 2, ".repeat(30_000));
    let items: String = (0..30_000)
        .map(|index| format!("/// Item.\n#[inline]\npub fn f{index}() {{}}\n"))
        .collect();
    let list = format!(
        "macro_rules! all {{ ($($e:expr),*) => {{ [$($e),*] }}; }}\npub fn f() {{ all![{}1]; }}\n",
        "1 + 1, ".repeat(5000)
    );
    let bundle = project(MAIN, &(table + &items + &list)).run("bundle --no-verify").exits(0).stdout;
    assert!(bundle.contains("all![1 + 1") && !bundle.contains("fn f1"));
}

#[test]
fn a_file_that_is_too_large_or_not_utf8_is_named() {
    let fixture = project(MAIN, "mod part;\npub fn f() {}\n");
    fs::write(fixture.path("kit/src/part.rs"), b"// fine\n// \xc7\xd1\n").unwrap();
    fixture.run("bundle").exits(2).tells("kit/src/part.rs is not UTF-8 (line 2)");
    fs::File::create(fixture.path("kit/src/part.rs")).unwrap().set_len(17 << 20).unwrap();
    fixture.run("bundle").exits(2).tells("kit/src/part.rs is larger than the limit of 16 MiB");
}

#[test]
fn a_macro_that_calls_itself_for_ever_is_stopped() {
    let kit = "macro_rules! again { () => { again!() }; }\npub fn f() { again!() }\n";
    project(MAIN, kit).run("bundle").exits(2).tells("in `again!`").tells("kit/src/lib.rs:2:14");
}

#[test]
fn imports_that_lead_in_a_circle_are_left_to_the_compiler() {
    let kit = "pub use a::f;\nmod a { pub use crate::b::f; }\nmod b { pub use crate::a::f; }\n";
    project(MAIN, kit).run("bundle").exits(2).tells("error[E04");
}
