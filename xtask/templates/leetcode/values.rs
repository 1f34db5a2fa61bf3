// Reads and writes each type of value in LeetCode's text.

use super::{ListNode, TreeNode};
use std::cell::RefCell;
use std::rc::Rc;

type List = Option<Box<ListNode>>;
type Tree = Option<Rc<RefCell<TreeNode>>>;

fn text(value: &impl Value) -> String {
    let mut text = String::new();
    value.write(&mut text);
    text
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
