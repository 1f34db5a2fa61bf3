//! The data in LLVM IR: statics, tables of methods, and the constants that are too large for an
//! instruction. Two programs with the same instructions may still differ there.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::bundle::rustc::SOURCE_NAME;
use crate::common::cache::digest;

struct Global<'a> {
    /// A digest of its type and its bytes.
    contents: String,
    /// The globals and functions that it points to, in order.
    pointers: Vec<&'a str>,
}

pub(super) struct Globals<'a>(FxHashMap<&'a str, Global<'a>>);

impl<'a> Globals<'a> {
    pub fn read(ir: &'a str) -> Self {
        let definitions: FxHashMap<&str, &str> = ir
            .lines()
            .filter_map(|line| line.strip_prefix('@')?.split_once(" = "))
            .map(|(name, definition)| (name.trim_matches('"'), definition))
            .collect();
        let file_name = format!(" c\"{SOURCE_NAME}");
        let is_file_name = |name| definitions.get(name).is_some_and(|it| it.contains(&file_name));
        let global = |definition: &'a str| {
            let (rest, pointers) = split_names(definition);
            // A panic's line and column change with the rest of the file.
            let is_location = matches!(pointers[..], [file] if is_file_name(file));
            Global { contents: if is_location { String::new() } else { digest(rest) }, pointers }
        };
        Self(definitions.iter().map(|(&name, definition)| (name, global(definition))).collect())
    }

    /// All that `instructions` point to, directly or not: for a global its contents, as its name
    /// is arbitrary, and for a function its symbol.
    pub fn reached_from(&self, instructions: &[&'a str]) -> Vec<&str> {
        let with_names = instructions.iter().filter(|line| line.contains('@'));
        let (mut reached, mut seen) = (Vec::new(), FxHashSet::default());
        let mut ahead: Vec<&str> = with_names.flat_map(|line| split_names(line).1).collect();
        while let Some(name) = ahead.pop() {
            let Some(global) = self.0.get(name) else {
                reached.push(name);
                continue;
            };
            reached.push(&global.contents);
            // Locations are shared or not by chance, and all lead to the same file.
            if !global.contents.is_empty() && seen.insert(name) {
                ahead.extend(&global.pointers);
            }
        }
        reached
    }
}

/// The text of `line` around each `@name`, and the names.
fn split_names(line: &str) -> (Vec<&str>, Vec<&str>) {
    let (mut rest, mut names) = (Vec::new(), Vec::new());
    let mut is_name = false;
    for (index, part) in line.split('"').enumerate() {
        if index % 2 == 1 {
            if is_name {
                names.push(part)
            } else {
                rest.push(part)
            }
            continue;
        }
        is_name = part.ends_with('@');
        let mut pieces = part.split('@');
        rest.extend(pieces.next());
        for piece in pieces.filter(|piece| !piece.is_empty()) {
            let (name, after) =
                piece.split_at(piece.find([' ', ',', '(', ')']).unwrap_or(piece.len()));
            names.push(name);
            rest.push(after);
        }
    }
    (rest, names)
}
