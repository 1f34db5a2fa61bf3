//! The problems that the judge runs in a way of their own. Adding one is adding a row to [`SHAPES`].
//!
//! All others are a plain function or a design class, which the driver calls by their signatures.

use super::signatures::{Function, Outline};
use super::types::Type;

/// What the driver reports for a plain function that returns how many items it left at the front.
pub(super) const PREFIX: &str = "prefix";

/// How results are compared, whatever `problem.toml` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    ByProblem,
    AnyOrder,
    /// A list of as many numbers as the case says, uniform from 1 to 10.
    UniformToTen,
    /// The call judges the solution itself, and a case's answer is this bare sentence.
    Says(&'static str),
}

pub(super) struct SpecialShape {
    pub name: &'static str,
    /// The function that the judge calls, if the solution has this shape.
    pub entry: fn(&Outline) -> Option<&Function>,
    /// What the judge declares for it.
    pub declarations: &'static str,
    /// The names of a case's values, in their order.
    pub values: &'static [&'static str],
    /// Code that reads those from `case`, calls `ENTRY` and gives the result's text. `SENTENCE`
    /// is that of [`Rule::Says`].
    call: &'static str,
    pub rule: Rule,
}

impl SpecialShape {
    /// The code that runs one case, where `entry` is the path of the solution's function.
    pub(super) fn call(&self, entry: &str) -> String {
        let sentence = if let Rule::Says(sentence) = self.rule { sentence } else { "" };
        self.call.replace("SENTENCE", &format!("{sentence:?}")).replace("ENTRY", entry)
    }
}

const PLAIN: SpecialShape = SpecialShape {
    name: "",
    entry: |_| None,
    declarations: "",
    values: &[],
    call: "",
    rule: Rule::ByProblem,
};

static SHAPES: [SpecialShape; 10] = [
    SpecialShape {
        name: "isBadVersion",
        entry: |it| entry(it, |f| f.name == "first_bad_version" || it.calls("isBadVersion")),
        declarations: "
::std::thread_local! { static PASTEUP_BAD: ::std::cell::Cell<i32> = ::std::cell::Cell::new(0); }
impl Solution {
    fn isBadVersion(&self, version: i32) -> bool { version >= PASTEUP_BAD.with(|bad| bad.get()) }
}",
        values: &["n", "bad"],
        call: "let n = case.value();
            super::PASTEUP_BAD.with(|bad| bad.set(case.value()));
            text(&ENTRY(n))",
        ..PLAIN
    },
    SpecialShape {
        name: "guess",
        entry: |it| {
            let own = it.function("", "guess");
            let fits = |f: &Function| {
                matches!(f.name.as_str(), "guessNumber" | "guess_number")
                    || it.calls("guess") && (f.is_unsafe || own.is_some())
            };
            entry(it, fits).filter(|_| own.is_none_or(|guess| guess.is_unsafe))
        },
        declarations: "
::std::thread_local! { static PASTEUP_PICK: ::std::cell::Cell<i32> = ::std::cell::Cell::new(0); }
unsafe fn guess(num: i32) -> i32 { PASTEUP_PICK.with(|pick| pick.get()).cmp(&num) as i32 }",
        values: &["n", "pick"],
        call: "let n = case.value();
            super::PASTEUP_PICK.with(|pick| pick.set(case.value()));
            text(&ENTRY(n))",
        ..PLAIN
    },
    SpecialShape {
        name: "rand7",
        entry: |it| entry(it, |f| f.name == "rand10"),
        // A fixed seed, so that a run can be repeated.
        declarations: "
fn rand7() -> i32 {
    static CALLS: ::std::sync::atomic::AtomicU64 = ::std::sync::atomic::AtomicU64::new(1);
    let calls = CALLS.fetch_add(1, ::std::sync::atomic::Ordering::Relaxed);
    let mut bits = calls.wrapping_mul(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d049bb133111eb);
    ((bits ^ bits >> 31) % 7) as i32 + 1
}",
        values: &["n"],
        call: "text(&(0..case.value::<usize>()).map(|_| ENTRY()).collect::<Vec<i32>>())",
        rule: Rule::UniformToTen,
    },
    SpecialShape {
        name: "Master",
        entry: |it| taking(it, "Master", "find_secret_word"),
        declarations: "
pub struct Master {
    pasteup_secret: ::std::string::String,
    pasteup_words: ::std::vec::Vec<::std::string::String>,
    pasteup_guesses: ::std::cell::RefCell<::std::vec::Vec<::std::string::String>>,
}
impl Master {
    pub fn guess(&self, word: ::std::string::String) -> i32 {
        self.pasteup_guesses.borrow_mut().push(word.clone());
        let matches = word.chars().zip(self.pasteup_secret.chars()).filter(|(a, b)| a == b);
        if self.pasteup_words.contains(&word) { matches.count() as i32 } else { -1 }
    }
}",
        values: &["secret", "words", "allowedGuesses"],
        call: r#"let (secret, words, allowed): (String, Vec<String>, usize) =
                (case.value(), case.value(), case.value());
            let master = super::Master {
                pasteup_secret: secret.clone(),
                pasteup_words: words.clone(),
                pasteup_guesses: Default::default(),
            };
            ENTRY(words, &master);
            let guesses = master.pasteup_guesses.borrow();
            if guesses.len() > allowed || !guesses.contains(&secret) {
                wrong(format!(
                    "Either you took too many guesses, or you did not find the secret word. \
                     Guesses: {}, of {} allowed.", guesses.len(), allowed));
            }
            SENTENCE.to_owned()"#,
        rule: Rule::Says("You guessed the secret word correctly."),
    },
    SpecialShape {
        name: "MountainArray",
        entry: |it| taking(it, "MountainArray", "find_in_mountain_array"),
        declarations: "
pub struct MountainArray {
    pasteup_values: ::std::vec::Vec<i32>,
    pasteup_gets: ::std::cell::Cell<usize>,
}
impl MountainArray {
    #[track_caller]
    pub fn get(&self, index: i32) -> i32 {
        assert!((0..self.length()).contains(&index), \"the index {} is out of range\", index);
        self.pasteup_gets.set(self.pasteup_gets.get() + 1);
        self.pasteup_values[index as usize]
    }
    pub fn length(&self) -> i32 { self.pasteup_values.len() as i32 }
}",
        values: &["mountainArr", "target"],
        call: r#"let array = super::MountainArray { pasteup_values: case.value(), pasteup_gets: 0.into() };
            let index = ENTRY(case.value(), &array);
            if array.pasteup_gets.get() > 100 {
                wrong(format!("made {} calls of `get`, of 100 allowed", array.pasteup_gets.get()));
            }
            text(&index)"#,
        ..PLAIN
    },
    SpecialShape {
        name: "CustomFunction",
        entry: |it| taking(it, "CustomFunction", "find_solution"),
        // The statement gives only the first two formulas.
        declarations: "
pub struct CustomFunction { pasteup_formula: i32 }
impl CustomFunction {
    pub fn f(&self, x: i32, y: i32) -> i32 {
        match self.pasteup_formula {
            1 => x + y,
            2 => x * y,
            3 => x * x + y,
            4 => x + y * y,
            5 => x * x + y * y,
            6 => (x + y) * (x + y),
            7 => x * x * x + y * y * y,
            8 => x * x * y,
            _ => x * y * y,
        }
    }
}",
        values: &["function_id", "z"],
        call: r#"let formula = case.value();
            if !(1..=9).contains(&formula) {
                bad_case(format!("the formulas are 1 to 9, and not {}", formula));
            }
            text(&ENTRY(&super::CustomFunction { pasteup_formula: formula }, case.value()))"#,
        rule: Rule::AnyOrder,
    },
    SpecialShape {
        name: "remove_element",
        entry: |it| entry(it, |f| f.name == "remove_element" && f.in_place() == Some(0)),
        values: &["nums", "val"],
        call: "let mut nums: Vec<i32> = case.value();
            let length = ENTRY(&mut nums, case.value());
            text(&prefix(nums, length))",
        rule: Rule::AnyOrder,
        ..PLAIN
    },
    SpecialShape {
        name: "serialize",
        entry: |it| it.function("Codec", "deserialize").and(it.function("Codec", "serialize")),
        values: &["root"],
        call: "let mut codec = super::Codec::new();
            let data = codec.serialize(case.value());
            text(&codec.deserialize(data))",
        ..PLAIN
    },
    SpecialShape {
        name: "encode",
        entry: |it| it.function("Codec", "decode").and(it.function("Codec", "encode")),
        values: &["url"],
        call: "let mut codec = super::Codec::new();
            let data = codec.encode(case.value());
            text(&codec.decode(data))",
        ..PLAIN
    },
    SpecialShape {
        name: "NestedIterator",
        entry: |it| it.function("NestedIterator", "new"),
        values: &["nestedList"],
        call:
            "let (mut iterator, mut items) = (super::NestedIterator::new(case.value()), Vec::new());
            while iterator.has_next() {
                // A path, because the solution may be an `Iterator` too.
                items.push(super::NestedIterator::next(&mut iterator));
            }
            text(&items)",
        ..PLAIN
    },
];

/// The solution's shape, if it is one of these, and the function that the judge calls.
pub(super) fn of(solution: &Outline) -> Option<(&'static SpecialShape, &Function)> {
    SHAPES.iter().find_map(|shape| Some((shape, (shape.entry)(solution)?)))
}

/// The rule of the shape that the driver has reported by `name`.
pub(super) fn rule(name: &str) -> Rule {
    SHAPES.iter().find(|shape| shape.name == name).map_or(Rule::ByProblem, |shape| shape.rule)
}

/// The sentence that `output` starts with, if some shape has that for its answer.
pub(super) fn sentence(output: &str) -> Option<&'static str> {
    SHAPES.iter().find_map(|shape| match shape.rule {
        Rule::Says(sentence) if output.starts_with(sentence.trim_end_matches('.')) => {
            Some(sentence)
        }
        _ => None,
    })
}

/// The functions that the judge calls, whatever the shape.
pub(super) fn entries(solution: &Outline) -> Vec<&Function> {
    match of(solution) {
        Some((_, entry)) => vec![entry],
        None if !solution.is_design() => solution.entry_points(|_| true),
        None => (solution.classes().into_iter().take(1))
            .flat_map(|(new, methods)| [new].into_iter().chain(methods))
            .collect(),
    }
}

/// The names of a case's values, in their order. A design case has none.
pub(super) fn value_names(solution: &Outline) -> Vec<String> {
    match (of(solution), solution.entry_points(|_| true).first()) {
        (Some((shape, _)), _) => shape.values.iter().map(|&name| name.to_owned()).collect(),
        (None, Some(entry)) if !solution.is_design() => {
            entry.parameters.iter().map(|parameter| parameter.name.clone()).collect()
        }
        _ => Vec::new(),
    }
}

fn entry(solution: &Outline, fits: impl Fn(&Function) -> bool) -> Option<&Function> {
    solution.entry_points(fits).first().copied()
}

/// The function that takes the judge's `object`. A type of that name may be the solution's own,
/// unless the function has its `usual_name`.
fn taking<'a>(solution: &'a Outline, object: &str, usual_name: &str) -> Option<&'a Function> {
    entry(solution, |function| {
        function.types().any(|it| matches!(it, Type::Other(name) if name == object))
            && (function.name == usual_name || !solution.types.contains(object))
    })
}
