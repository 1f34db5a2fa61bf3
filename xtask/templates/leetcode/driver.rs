// Reads and writes values in LeetCode's text. This builds on Rust 1.70 as on edition 2024.
#[allow(warnings)]
mod pasteup_driver {
    use super::{ListNode, TreeNode};
    use std::cell::RefCell;
    use std::collections::VecDeque;
    use std::io::{Read, Write};
    use std::rc::Rc;

    pub type List = Option<Box<ListNode>>;
    pub type Tree = Option<Rc<RefCell<TreeNode>>>;

    /// Calls `solve` for each case on standard input, and writes a line for each result.
    pub fn run(mut solve: impl FnMut(&mut Case) -> String) {
        let mut case =
            Case { text: String::new(), at: 0, names: VecDeque::new(), name: String::new() };
        if std::io::stdin().read_to_string(&mut case.text).is_err() {
            case.refuse("UTF-8");
        }
        let path = std::env::args_os().nth(1).expect("the file for the results");
        let mut results = std::fs::File::create(path).expect("a file for the results");
        loop {
            let start = case.at;
            let line = solve(&mut case) + "\n";
            results.write_all(line.as_bytes()).expect("room for the results");
            if case.at == start || case.rest().is_empty() {
                break;
            }
        }
    }

    pub struct Case {
        text: String,
        at: usize,
        /// The calls still to come in a design case, and the present one.
        names: VecDeque<String>,
        name: String,
    }

    impl Case {
        pub fn read<T: Value>(&mut self) -> T {
            T::read(self)
        }

        /// Starts a design case, and returns the class.
        pub fn class(&mut self) -> String {
            self.names = self.read::<Vec<String>>().into();
            self.expect("[");
            self.start_call()
        }

        pub fn calls(&mut self, mut call: impl FnMut(&mut Case, &str) -> String) -> String {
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
            self.name.replace('_', "").to_lowercase()
        }

        pub fn argument<T: Value>(&mut self) -> T {
            let value = self.read();
            self.eat(",");
            value
        }

        pub fn end_call(&mut self) {
            // Some old cases give a call with no arguments as `[null]`.
            self.eat("null");
            self.expect("]");
        }

        pub fn unknown(&self) -> ! {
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

    pub fn text(value: &impl Value) -> String {
        let mut text = String::new();
        value.write(&mut text);
        text
    }

    /// The first `length` items; or the bare length, which matches no answer, if there are not so many.
    pub fn prefix<T: Value>(mut items: Vec<T>, length: i32) -> Result<Vec<T>, i32> {
        let fits = length as usize <= items.len();
        items.truncate(length as usize);
        if fits { Ok(items) } else { Err(length) }
    }

    pub trait Value: Sized {
        fn read(case: &mut Case) -> Self {
            case.refuse("nothing")
        }

        fn write(&self, text: &mut String);
    }

    impl<T: Value> Value for Result<T, i32> {
        fn write(&self, text: &mut String) {
            match self {
                Ok(items) => items.write(text),
                Err(length) => format!("a length of {}", length).write(text),
            }
        }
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
            case.expect("\"");
            let mut units = Vec::new();
            loop {
                match case.letter() {
                    '"' => return String::from_utf16_lossy(&units),
                    '\\' => units.push(match case.letter() {
                        'u' => case.code_unit(),
                        'b' => 8,
                        't' => 9,
                        'n' => 10,
                        'f' => 12,
                        'r' => 13,
                        same @ ('"' | '\\' | '/') => same as u16,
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
}
