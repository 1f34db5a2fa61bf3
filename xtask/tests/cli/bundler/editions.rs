//! A program for a judge of another edition.

use super::{compile_and_run, manifest};
use crate::fixture::{Fixture, run};

fn program(edition: &str, main: &str) -> Fixture {
    let fixture = Fixture::empty();
    fixture
        .write("Cargo.toml", &manifest("app", edition, "[workspace]\n"))
        .write("src/main.rs", main);
    fixture
}

/// Holds the bundle for the other of 2021 and 2024 against Cargo, and returns it.
#[track_caller]
fn bundle_across(edition: &str, main: &str) -> String {
    let fixture = program(edition, main);
    fixture.write("pasteup.toml", "[judges.boj]\nrust = '1.85'\n");
    let expected = run(fixture.command_for("cargo").args(["run", "--quiet"]), "").exits(0).stdout;
    let (judge, other) = if edition == "2024" { ("boj", "2021") } else { ("atcoder", "2024") };
    let bundle = fixture.run(&format!("bundle --judge {judge}")).exits(0).stdout;
    assert_eq!(fixture.run(&format!("bundle --judge {judge} --no-verify")).exits(0).stdout, bundle);
    assert_eq!(compile_and_run(&bundle, &["--edition", other], "").stdout, expected, "{bundle}");
    bundle
}

#[test]
fn code_where_nothing_can_differ_stays_as_written() {
    let main = r#"use std::{cell::RefCell, collections::HashMap, rc::Rc};
fn count(words: &[&str]) -> usize {
    let upper: Vec<String> = words.iter().map(|it| it.to_uppercase()).collect();
    upper.join(" ").to_lowercase().len()
}
fn value(node: &Rc<RefCell<u8>>) -> u8 {
    let _other = node.clone();
    node.clone().borrow().count_ones() as u8
}
fn main() {
    let mut seen: HashMap<String, usize> = HashMap::new();
    if let Some(n) = seen.get(&"a".to_string()) { println!("{n}"); } else { seen.insert("a".into(), count(&["x"])); }
    println!("{} {}", { seen.keys().cloned().collect::<Vec<_>>().len() }, value(&Rc::default()));
}
"#;
    for edition in ["2021", "2024"] {
        assert!(bundle_across(edition, main).ends_with(main));
    }
}

#[test]
fn the_everyday_code_of_2024_runs_on_a_judge_of_2021() {
    let main = r#"use std::{cell::RefCell, collections::HashMap, sync::Mutex};
fn fib(memo: &RefCell<HashMap<u32, u64>>, n: u32) -> u64 {
    if let Some(&v) = memo.borrow().get(&n) { v } else {
        let v = if n < 2 { 1 } else { fib(memo, n - 1) + fib(memo, n - 2) };
        memo.borrow_mut().insert(n, v);
        v
    }
}
fn local() -> usize { let cell = RefCell::new(vec![1]); cell.borrow().len() }
fn evens(all: &[u8]) -> impl Iterator<Item = u8> { all.iter().copied().filter(|x| x % 2 == 0) }
fn main() {
    let (lock, mut stack) = (Mutex::new(None), vec![Some(1), None, Some(3), Some(4)]);
    if let Some(x) = *lock.lock().unwrap() { println!("{x}") } else { *lock.try_lock().unwrap() = Some(2) }
    'outer: while let Some(top) = stack.pop() && let Some(x) = top && x > 1 {
        if x == 4 { continue 'outer; }
        if let Some(y) = stack.first() && y.is_some() { println!("{x} {y:?}"); }
    }
    let boxed: Box<[String]> = Box::new(["a".to_owned()]);
    let sizes: Vec<usize> = boxed.into_iter().map(|it| size_of_val(&it)).collect();
    println!("{} {} {} {stack:?} {sizes:?}", fib(&RefCell::default(), 20), local(), evens(&[1, 2]).count());
}
"#;
    assert!(!bundle_across("2024", main).contains("use<"));
}

#[test]
fn the_code_of_2021_runs_on_a_judge_of_2024() {
    let main = r#"extern "C" { fn abs(x: i32) -> i32; }
fn main() {
    let gen = { String::from("abc").as_str() }.len();
    let [&(ref a, _)] = &[&(1, 2)];
    let boxed: Box<[String]> = Box::new(["a".to_owned()]);
    let sizes: Vec<usize> = boxed.into_iter().map(|it| size_of_val(&it)).collect();
    println!("{gen} {a} {} {sizes:?}", unsafe { abs(-1) });
}
"#;
    bundle_across("2021", main);
}

#[test]
fn a_static_mut_of_2021_may_be_borrowed_on_a_judge_of_2024() {
    let main = "//! Docs.\nstatic mut SEEN: Vec<u8> = Vec::new();
fn main() { unsafe { SEEN.push(1); println!(\"{:?}\", SEEN); } }\n";
    bundle_across("2021", main);
}

#[test]
fn the_prelude_of_2024_is_imported_for_a_judge_of_2021() {
    let main = "use std::task::{Context, Waker};
fn main() {
    let future = std::pin::pin!(async { 7 }.into_future());
    println!(\"{:?}\", future.poll(&mut Context::from_waker(Waker::noop())));
}\n";
    bundle_across("2024", main);
}

#[test]
fn a_mistake_is_shown_in_the_code_as_written() {
    let main = "fn main() {\n    if let Some(x) = Some(1) && x > 0 { x + \"1\"; } else {}\n}\n";
    let ran = program("2024", main).run("bundle --judge boj").exits(2).tells("src/main.rs:2:");
    assert!(!ran.stderr.contains("pasteup_") && !ran.stderr.contains("edition"), "{}", ran.stderr);
}

#[test]
fn an_edition_must_be_one_that_the_judge_offers() {
    let fixture = program("2024", "fn main() { if let Some(x) = Some(1) && x > 0 {} }\n");
    fixture.run("bundle --judge codeforces --edition 2024").exits(0).prints("&& x > 0");
    fixture
        .run("bundle --judge atcoder --edition 2021")
        .exits(2)
        .tells("does not offer edition 2021");
}

#[test]
fn an_unchecked_bundle_that_could_not_be_translated_says_so() {
    let fixture =
        program("2024", "fn main() { if let Some(x) = Some(1) && x > 0 { missing() } }\n");
    fixture.run("bundle --judge boj --no-verify").exits(0).tells("may lack rewrites");
}

/// A program of 2021 on a library of 2018.
fn on_old_library(library: &str) -> Fixture {
    let fixture = Fixture::empty();
    let rest = "[dependencies]\nold = { path = \"old\" }\n[workspace]\n";
    fixture
        .write("Cargo.toml", &manifest("app", "2021", rest))
        .write("old/Cargo.toml", &manifest("old", "2018", ""))
        .write("old/src/lib.rs", library);
    fixture
}

#[track_caller]
fn assert_unchecked_bundle_prints(fixture: &Fixture, body: &str, expected: &str) {
    fixture.write("src/main.rs", &format!("fn main() {{ {body} }}\n"));
    let bundle = fixture.run("bundle --no-verify").exits(0).stdout;
    assert_eq!(compile_and_run(&bundle, &["--edition", "2021"], "").stdout, expected, "{bundle}");
}

#[test]
fn what_the_solution_does_with_an_old_library_is_still_translated() {
    let fixture = on_old_library(
        "#[macro_export]
macro_rules! is_digit {
    () => { false };
    ($x:expr) => { match $x { 0...9 => true, _ => false } };
}
pub fn hold<T>(pair: (u8, T)) -> impl Fn() -> u8 { move || pair.0 }
pub struct Loud;
impl Drop for Loud { fn drop(&mut self) { print!(\"drop \") } }
",
    );
    assert_unchecked_bundle_prints(&fixture, "print!(\"{}\", old::is_digit!());", "false");
    assert_unchecked_bundle_prints(&fixture, "print!(\"{}\", old::is_digit!(7));", "true");
    let held = |value| {
        format!("let _ = old::Loud; let f = old::hold((1, {value})); print!(\"{{}} \", f());")
    };
    assert_unchecked_bundle_prints(&fixture, &held("0"), "drop 1 ");
    assert_unchecked_bundle_prints(&fixture, &held("old::Loud"), "drop 1 drop ");
}

#[test]
fn an_old_library_keeps_its_own_functions_of_the_new_prelude() {
    let fixture = on_old_library(
        "trait Own { fn from_iter(x: u8) -> Self; fn try_from(x: u8) -> Self; }
impl Own for Vec<u8> {
    fn from_iter(x: u8) -> Self { vec![x] }
    fn try_from(x: u8) -> Self { vec![x, x] }
}
type Map = std::collections::HashMap<u8, u8>;
impl Own for Map {
    fn from_iter(x: u8) -> Self { Some((x, x)).into_iter().collect() }
    fn try_from(_: u8) -> Self { Self::new() }
}
pub fn lists() -> (Vec<u8>, Vec<u8>, Map) {
    (Vec::from_iter(1), Vec::try_from(2), std::collections::HashMap::from_iter(3))
}
",
    );
    for body in ["print!(\"{:?}\", old::lists());", "let x = old::lists(); print!(\"{x:?}\");"] {
        assert_unchecked_bundle_prints(&fixture, body, "([1], [2, 2], {3: 3})");
    }
}

#[test]
fn a_type_that_only_the_bundle_makes_ambiguous_is_explained() {
    let main = "struct Any;
impl PartialEq<Any> for u8 { fn eq(&self, _: &Any) -> bool { true } }
fn main() { println!(\"{}\", old::is_zero(0) && 1 == Any); }\n";
    let fixture = on_old_library("pub fn is_zero(x: u8) -> bool { x == Default::default() }\n");
    fixture.write("src/main.rs", main).run("bundle").exits(2).tells("sees the others' impls");
}
