// Reads and writes values in LeetCode's text. This builds on Rust 1.70 as on edition 2024.

use super::{ListNode, TreeNode};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{Read, Write};
use std::rc::Rc;

type List = Option<Box<ListNode>>;
type Tree = Option<Rc<RefCell<TreeNode>>>;

/// Calls `solve` for each case on standard input, and writes a line for each result. `names` are
/// those of a case's values, in lower case and without `_`.
fn run(shape: &str, names: &[&str], mut solve: impl FnMut(&mut Case) -> String) {
    let mut case = Case::new(std::io::stdin());
    let mut paths = std::env::args_os().skip(1);
    let results = std::fs::File::create(paths.next().expect("the file for the results"));
    let mut results = results.expect("a file for the results");
    if let Some(path) = paths.next() {
        std::fs::write(path, shape).expect("a file for the shape");
    }
    case.for_each(names, |case| {
        let line = solve(case) + "\n";
        results.write_all(line.as_bytes()).expect("room for the results");
    });
}

/// Runs a checker that is called as `check INPUT OUTPUT ANSWER`, with testlib's exit codes.
fn run_checker(
    names: &[&str],
    mut check: impl FnMut(&mut Case, &mut Case, &mut Case) -> Option<String>,
) {
    let [mut input, mut output, mut answer] = [1, 2, 3].map(|index| {
        let path = std::env::args_os().nth(index).expect("the input, the output and the answer");
        Case::new(std::fs::File::open(path).expect("a file to check"))
    });
    output.is_output = true;
    input.for_each(names, |input| {
        if let Some(fault) = check(input, &mut output, &mut answer) {
            eprintln!("{}", fault);
            std::process::exit(1);
        }
    });
    if !output.rest().is_empty() {
        output.refuse("the end");
    }
}

/// What a typed checker may return.
trait Finding {
    fn fault(self) -> Option<String>;
}

impl Finding for bool {
    fn fault(self) -> Option<String> {
        if self { None } else { Some(String::new()) }
    }
}

impl<E: std::fmt::Display> Finding for Result<(), E> {
    fn fault(self) -> Option<String> {
        self.err().map(|fault| fault.to_string())
    }
}

#[derive(Default)]
struct Case {
    text: String,
    at: usize,
    /// Where the values still to read start, if the case names them, and then where it ends.
    places: VecDeque<usize>,
    /// Whether the case gave a node by its value, and so wants one back in that way.
    has_node: bool,
    /// Whether any value may have a name. If none has, the text is read only once.
    has_names: bool,
    is_output: bool,
    /// The calls still to come in a design case, and the present one.
    names: VecDeque<String>,
    name: String,
}

impl Case {
    fn new(mut source: impl Read) -> Self {
        let mut case = Self::default();
        if source.read_to_string(&mut case.text).is_err() {
            case.refuse("UTF-8");
        }
        case.has_names = case.text.contains('=');
        case
    }

    fn for_each(&mut self, names: &[&str], mut solve: impl FnMut(&mut Case)) {
        loop {
            let start = self.at;
            self.has_node = false;
            let _ = self.eat("Input:") || self.eat("Input");
            self.arrange(names);
            solve(self);
            self.at = self.places.pop_back().unwrap_or(self.at);
            if self.at == start || self.rest().is_empty() {
                break;
            }
        }
    }

    /// Finds the values of a case such as `k = 3, n = 1`. Those with one of `names` go by name, and
    /// the others fill the gaps in their order.
    fn arrange(&mut self, names: &[&str]) {
        let (mut named, mut others) = (vec![None; names.len()], VecDeque::new());
        if names.is_empty() || !self.has_names {
            return;
        }
        for _ in names {
            let name = self.label();
            match names.iter().position(|wanted| *wanted == name) {
                Some(index) if named[index].is_none() => named[index] = Some(self.at),
                _ => others.push_back(self.at),
            }
            self.skip_value();
            self.eat(",");
        }
        self.places =
            named.into_iter().filter_map(|at| at.or_else(|| others.pop_front())).collect();
        self.places.push_back(self.at);
    }

    /// Takes the `name =` that comes next, if one does.
    fn label(&mut self) -> String {
        let rest = self.rest();
        let after = rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        let Some(value) = after.trim_start().strip_prefix('=') else { return String::new() };
        let (name, left) = (plain(&rest[..rest.len() - after.len()]), value.len());
        self.at = self.text.len() - left;
        name
    }

    fn skip_value(&mut self) {
        if self.eat("[") {
            while !self.eat("]") {
                self.skip_value();
                self.eat(",");
            }
        } else if self.rest().starts_with(['"', '\'']) {
            self.read::<String>();
        } else if self.scalar::<String>("a value").is_empty() {
            self.refuse("a value");
        }
    }

    /// The next of the case's own values.
    fn value<T: Value>(&mut self) -> T {
        self.at = self.places.pop_front().unwrap_or(self.at);
        self.argument()
    }

    /// The next value: a tree, or the node of `root` that a number stands for.
    fn tree_or_node(&mut self, root: &Tree) -> Tree {
        self.at = self.places.front().copied().unwrap_or(self.at);
        if self.rest().starts_with('[') {
            return self.value();
        }
        self.has_node = true;
        let (wanted, mut waiting): (i32, Vec<_>) = (self.value(), root.iter().cloned().collect());
        while let Some(node) = waiting.pop() {
            if node.borrow().val == wanted {
                return Some(node);
            }
            waiting.extend(node.borrow().left.iter().chain(&node.borrow().right).cloned());
        }
        bad_case(format!("the tree has no node with the value {}", wanted))
    }

    fn tree_text(&self, tree: &Tree) -> String {
        if self.has_node { text(&tree.as_ref().map(|node| node.borrow().val)) } else { text(tree) }
    }

    fn read<T: Value>(&mut self) -> T {
        T::read(self)
    }

    /// Starts a design case, and returns the class.
    fn class(&mut self) -> String {
        self.names = self.argument::<Vec<String>>().into();
        self.expect("[");
        self.start_call()
    }

    fn calls(&mut self, mut call: impl FnMut(&mut Case, &str) -> String) -> String {
        let mut results = String::from("[null");
        while !self.names.is_empty() {
            self.expect(",");
            let name = self.start_call();
            results.push(',');
            results += &call(self, &name);
        }
        self.expect("]");
        results + "]"
    }

    fn start_call(&mut self) -> String {
        self.name = self.names.pop_front().unwrap_or_default();
        self.expect("[");
        plain(&self.name)
    }

    fn argument<T: Value>(&mut self) -> T {
        let value = self.read();
        self.eat(",");
        value
    }

    fn end_call(&mut self) {
        // Some old cases give a call with no arguments as `[null]`.
        self.eat("null");
        self.expect("]");
    }

    fn unknown(&self) -> ! {
        bad_case(format!("the case calls `{}`, which the solution does not have", self.name))
    }

    fn rest(&mut self) -> &str {
        self.at = self.text.len() - self.text[self.at..].trim_start().len();
        &self.text[self.at..]
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token);
        self.at += if found { token.len() } else { 0 };
        found
    }

    fn expect(&mut self, token: &str) {
        if !self.eat(token) {
            self.refuse(&format!("`{}`", token));
        }
    }

    fn refuse(&mut self, wanted: &str) -> ! {
        let found = match self.rest().lines().next() {
            Some(line) => format!("`{}`", line.chars().take(30).collect::<String>()),
            None => "the end".to_owned(),
        };
        let line = 1 + self.text[..self.at].matches('\n').count();
        if self.is_output {
            eprintln!("expected {}, found {}", wanted, found);
            std::process::exit(2);
        }
        bad_case(format!("line {}: expected {}, found {}", line, wanted, found))
    }

    fn scalar<T: std::str::FromStr>(&mut self, wanted: &str) -> T {
        let rest = self.rest();
        let length =
            rest.find(|c: char| c.is_whitespace() || ",]".contains(c)).unwrap_or(rest.len());
        let Ok(value) = rest[..length].parse() else { self.refuse(wanted) };
        self.at += length;
        value
    }

    fn letter(&mut self) -> char {
        let Some(letter) = self.text[self.at..].chars().next() else { self.refuse("`\"`") };
        self.at += letter.len_utf8();
        letter
    }

    fn code_unit(&mut self) -> u16 {
        let digits: String = (0..4).map(|_| self.letter()).collect();
        u16::from_str_radix(&digits, 16).unwrap_or_else(|_| self.refuse("four hex digits"))
    }
}

fn bad_case(cause: String) -> ! {
    eprintln!("pasteup: bad case: {}", cause);
    std::process::exit(3)
}

/// Ends the run with a wrong answer, for breaking a rule of the judge.
fn wrong(cause: String) -> ! {
    eprintln!("pasteup: wrong answer: {}", cause);
    std::process::exit(4)
}

fn plain(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

fn text(value: &impl Value) -> String {
    let mut text = String::new();
    value.write(&mut text);
    text
}

/// The items that count, where a solution returns how many it left at the front.
fn prefix<T>(mut items: Vec<T>, length: i32) -> Vec<T> {
    if length as usize > items.len() {
        wrong(format!("returned a length of {}, for {} items", length, items.len()));
    }
    items.truncate(length as usize);
    items
}

trait Value: Sized {
    fn read(case: &mut Case) -> Self {
        case.refuse("nothing")
    }

    fn write(&self, text: &mut String);
}

impl Value for () {
    fn write(&self, text: &mut String) {
        text.push_str("null");
    }
}

macro_rules! pasteup_scalars {
    ($format:literal: $($type:ty)*) => {$(
        impl Value for $type {
            fn read(case: &mut Case) -> Self {
                case.scalar(stringify!($type))
            }

            fn write(&self, text: &mut String) {
                let _ = std::fmt::Write::write_fmt(text, format_args!($format, self));
            }
        }
    )*};
}

pasteup_scalars!("{}": i8 i16 i32 i64 isize u8 u16 u32 u64 usize bool);
pasteup_scalars!("{:.5}": f64);

impl Value for String {
    fn read(case: &mut Case) -> Self {
        let quote = if case.rest().starts_with('\'') { '\'' } else { '"' };
        case.expect(&quote.to_string());
        let mut units = Vec::new();
        loop {
            match case.letter() {
                letter if letter == quote => return String::from_utf16_lossy(&units),
                '\\' => units.push(match case.letter() {
                    'u' => case.code_unit(),
                    'b' => 8,
                    't' => 9,
                    'n' => 10,
                    'f' => 12,
                    'r' => 13,
                    same @ ('"' | '\'' | '\\' | '/') => same as u16,
                    _ => case.refuse("an escape of JSON's before this"),
                }),
                letter => units.extend_from_slice(letter.encode_utf16(&mut [0; 2])),
            }
        }
    }

    fn write(&self, text: &mut String) {
        text.push('"');
        for letter in self.chars() {
            match letter {
                '"' | '\\' => text.extend(['\\', letter]),
                '\0'..='\x1f' => text.push_str(&format!("\\u{:04x}", letter as u32)),
                _ => text.push(letter),
            }
        }
        text.push('"');
    }
}

impl Value for char {
    fn read(case: &mut Case) -> Self {
        let start = case.at;
        case.read::<String>().parse().unwrap_or_else(|_| {
            case.at = start;
            case.refuse("one character")
        })
    }

    fn write(&self, text: &mut String) {
        self.to_string().write(text);
    }
}

impl<T: Value> Value for Vec<T> {
    fn read(case: &mut Case) -> Self {
        case.expect("[");
        let mut items = Vec::new();
        while !case.eat("]") {
            if !items.is_empty() && !case.eat(",") {
                case.refuse("`,` or `]`");
            }
            items.push(case.read());
        }
        items
    }

    fn write(&self, text: &mut String) {
        text.push('[');
        for (index, item) in self.iter().enumerate() {
            text.push_str(if index > 0 { "," } else { "" });
            item.write(text);
        }
        text.push(']');
    }
}

impl Value for Option<i32> {
    fn read(case: &mut Case) -> Self {
        if case.eat("null") { None } else { Some(case.read()) }
    }

    fn write(&self, text: &mut String) {
        match self {
            Some(value) => value.write(text),
            None => ().write(text),
        }
    }
}

impl Value for List {
    fn read(case: &mut Case) -> Self {
        let values: Vec<i32> = case.read();
        values.into_iter().rev().fold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }

    fn write(&self, text: &mut String) {
        let nodes = std::iter::successors(self.as_deref(), |node| node.next.as_deref());
        nodes.map(|node| node.val).collect::<Vec<i32>>().write(text);
    }
}

impl Value for Tree {
    fn read(case: &mut Case) -> Self {
        let values: Vec<Option<i32>> = case.read();
        let mut nodes =
            values.into_iter().map(|value| Some(Rc::new(RefCell::new(TreeNode::new(value?)))));
        let root = nodes.next().flatten();
        let mut parents: VecDeque<_> = root.iter().cloned().collect();
        while let Some(parent) = parents.pop_front() {
            let (left, right) = (nodes.next().flatten(), nodes.next().flatten());
            parents.extend(left.iter().chain(&right).cloned());
            parent.borrow_mut().left = left;
            parent.borrow_mut().right = right;
        }
        if nodes.any(|node| node.is_some()) {
            bad_case("a tree has a node without a parent".to_owned());
        }
        root
    }

    fn write(&self, text: &mut String) {
        let mut values = Vec::new();
        let mut waiting = VecDeque::from([self.clone()]);
        while let Some(tree) = waiting.pop_front() {
            values.push(tree.map(|node| {
                let node = node.borrow();
                waiting.extend([node.left.clone(), node.right.clone()]);
                node.val
            }));
        }
        values.truncate(values.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        values.write(text);
    }
}
