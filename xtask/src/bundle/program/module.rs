//! One crate's IR, with all taken out that changes with the rest of the file.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::allowances::{panics, prints_error, words_message};
use super::symbols::{is_drop_glue, is_standard, is_thread_local_shim};

#[derive(Default, Serialize, Deserialize)]
pub(in crate::bundle) struct IrModule {
    /// Each function and datum that it names, with its definition if that is here.
    pub(super) symbols: Vec<(String, Option<Global>)>,
    pub(super) files: Vec<PathBuf>,
    #[serde(skip)]
    by_name: OnceLock<FxHashMap<String, usize>>,
}

/// A file of a module, a line, and a column of bytes. Column 0 is the whole line.
pub(in crate::bundle) type IrPosition = (usize, u32, u32);

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Global {
    pub form: GlobalKind,
    /// With its local names numbered, and `@` for each of `mentions`. Standard functions have none.
    pub code: String,
    pub mentions: Vec<usize>,
    /// What only its messages mention.
    pub in_messages: Vec<usize>,
    /// Where it starts, where it ends, and then each line that it has code of.
    pub positions: Vec<IrPosition>,
    /// Its drops and its calls of `into_iter`, which editions differ in.
    pub calls: Vec<(usize, IrPosition)>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum GlobalKind {
    #[default]
    Function,
    Constant,
    /// A `static` that may change.
    Variable,
    /// A file, a line and a column, for a panic to tell.
    Location,
}

impl IrModule {
    pub fn read(ir: &str) -> Self {
        let uniform = ir.contains("-windows-").then(|| with_uniform_thread_locals(ir));
        let ir = uniform.as_deref().unwrap_or(ir);
        let mut parser = Parser::default();
        let (mut data, mut functions) = (Vec::new(), Vec::new());
        let mut lines = ir.lines();
        while let Some(line) = lines.next() {
            match (line.as_bytes().first(), line.split_once(" = ")) {
                (Some(b'd'), _) if line.starts_with("define ") => {
                    let body = lines.by_ref().take_while(|line| *line != "}");
                    functions.push((line, body.collect::<Vec<_>>()));
                }
                (Some(b'%'), Some((name, rest))) => {
                    parser.types.insert(name, rest.trim_start_matches("type "));
                }
                (Some(b'@'), Some(datum)) => data.push(datum),
                (Some(b'!'), Some((number, rest))) => {
                    parser.metadata.extend(number[1..].parse().ok().map(|it: u32| (it, rest)));
                }
                _ => {}
            }
        }
        let data: FxHashMap<&str, &str> = data.into_iter().collect();
        data.iter().for_each(|(name, text)| parser.datum(name, text, &data));
        functions.iter().for_each(|(head, body)| parser.function(head, body));
        parser.module
    }

    /// The index of the symbol `name`, if it is defined here.
    pub(super) fn find(&self, name: &str) -> Option<usize> {
        let by_name = self.by_name.get_or_init(|| {
            let defined = self.symbols.iter().enumerate().filter(|(_, it)| it.1.is_some());
            defined.map(|(index, (name, _))| (name.clone(), index)).collect()
        });
        by_name.get(name).copied()
    }
}

#[derive(Default)]
struct Parser<'a> {
    module: IrModule,
    indices: FxHashMap<&'a str, usize>,
    types: FxHashMap<&'a str, &'a str>,
    metadata: FxHashMap<u32, &'a str>,
    /// The file of each scope that has been looked at, unless that is the standard library's.
    scopes: FxHashMap<u32, Option<usize>>,
    /// The number of each local name in the function at hand.
    locals: FxHashMap<&'a str, usize>,
}

impl<'a> Parser<'a> {
    fn datum(&mut self, name: &'a str, text: &'a str, data: &FxHashMap<&str, &str>) {
        let Some(start) = text.find("constant ").into_iter().chain(text.find("global ")).min()
        else {
            return;
        };
        if text[..start].contains("extern") {
            return;
        }
        let value = text[start..].rsplit_once(", align ").map_or(&text[start..], |it| it.0);
        let names_file = |name| data.get(name).is_some_and(|it| it.contains(".rs"));
        let mut definition = Global::default();
        if value.starts_with("constant <{ ptr, [16 x i8] }>") && globals(value).any(names_file) {
            definition.form = GlobalKind::Location;
        } else {
            definition.form = if value.starts_with("global") {
                GlobalKind::Variable
            } else {
                GlobalKind::Constant
            };
            definition.code += if text[..start].contains("thread_local") { "local " } else { "" };
            self.write(value, &mut definition);
        }
        self.define(name, definition);
    }

    fn function(&mut self, head: &'a str, body: &[&'a str]) {
        let Some(name) = globals(head).next() else { return };
        let mut function = Global::default();
        let lines = body.iter().map(|line| line.trim_start());
        let lines: Vec<&str> = lines.filter(|it| !it.is_empty() && !it.starts_with(';')).collect();
        if is_standard(&name[1..]) {
            let callees = lines.iter().flat_map(|it| globals(it)).filter(|it| it.starts_with("@_"));
            function.mentions = callees.map(|name| self.index(name)).collect();
            return self.define(name, function);
        }
        self.locate(head, &lines, &mut function);
        self.locals.clear();
        let start = head.find(name).unwrap_or_default() + name.len();
        self.write(&head[start..head.rfind(')').map_or(start, |at| at + 1)], &mut function);
        let slots = lines.iter().filter_map(|line| line.split_once(" = alloca "));
        let mut slots: FxHashMap<&str, &str> = slots.collect();
        for (line, wording) in lines.iter().zip(wordings(&lines)) {
            let has_text = wording == Wording::Error && callee(line).is_some();
            if wording == Wording::Panic || has_text {
                function.in_messages.extend(globals(line).map(|name| self.index(name)));
            }
            if wording == Wording::Panic {
                function.code += if function.code.ends_with("\npanic") { "" } else { "\npanic" };
            } else if !line.contains(" = alloca ") {
                self.write_line(line, &mut slots, &mut function, !has_text);
            }
        }
        self.define(name, function);
    }

    fn write_line(
        &mut self,
        line: &'a str,
        slots: &mut FxHashMap<&'a str, &'a str>,
        function: &mut Global,
        has_globals: bool,
    ) {
        if let Some(label) = label(line) {
            let number = self.number(label);
            _ = write!(function.code, "\n%{number}:");
            return;
        }
        // A slot is declared where it is first used, as their order means nothing.
        for (name, size) in words(line).filter_map(|word| slots.remove_entry(word)) {
            let number = self.number(&name[1..]);
            _ = write!(function.code, "\n%{number} = alloca ");
            self.write(size, function);
        }
        // The cases of a `switch` have a line each.
        let goes_on = line.starts_with(']') || line.starts_with('i') && line.contains(", label ");
        function.code.push(if goes_on { ' ' } else { '\n' });
        let (length, count) = (function.code.len(), function.mentions.len());
        self.write(line, function);
        if !has_globals {
            let blind = function.code.split_off(length).replace('@', "text");
            function.code += &blind;
            function.mentions.truncate(count);
        }
    }

    /// Adds `text` without its attribute groups and metadata.
    fn write(&mut self, text: &'a str, definition: &mut Global) {
        for word in words(text) {
            match word.as_bytes()[0] {
                b'@' => {
                    definition.code.push('@');
                    definition.mentions.push(self.index(word));
                }
                b'%' => match self.types.get(word) {
                    Some(fields) => self.write(fields, definition),
                    None => {
                        let number = self.number(&word[1..]);
                        _ = write!(definition.code, "%{number}");
                    }
                },
                b'#' | b'!' | b';' => {
                    let length = definition.code.trim_end_matches([',', ' ']).len();
                    return definition.code.truncate(length);
                }
                _ => definition.code += word,
            }
        }
    }

    fn locate(&mut self, head: &str, lines: &[&'a str], function: &mut Global) {
        let Some(start) = self.position(head) else { return };
        let (mut end, mut all) = (start, Vec::new());
        for line in lines {
            let Some(position @ (file, row, _)) = self.position(line) else { continue };
            all.push((file, row, 0));
            end = if line.starts_with("ret ") { position } else { end };
            let is_noted = |name: &&str| name.contains("into_iter") || is_drop_glue(&name[1..]);
            if let Some(callee) = callee(line).filter(is_noted) {
                function.calls.push((self.index(callee), position));
            }
        }
        all.sort_unstable();
        all.dedup();
        function.positions = [vec![start, end], all].concat();
    }

    fn position(&mut self, line: &str) -> Option<IrPosition> {
        let number = number_after(line, "!dbg !")?;
        let node = *self.metadata.get(&number)?;
        let is_location = node.starts_with("!DILocation");
        let file = self.file(if is_location { number_after(node, "scope: !")? } else { number })?;
        let row = number_after(node, if is_location { "(line: " } else { ", line: " });
        Some((file, row.filter(|&row| row > 0)?, number_after(node, "column: ").unwrap_or(0)))
    }

    fn file(&mut self, scope: u32) -> Option<usize> {
        if let Some(&known) = self.scopes.get(&scope) {
            return known;
        }
        let node = *self.metadata.get(&scope)?;
        let file = match node.strip_prefix("!DIFile(") {
            None => self.file(number_after(node, " file: !")?),
            Some(fields) => {
                let mut texts = fields.split('"').skip(1).step_by(2).map(unescaped);
                let (name, folder) = (texts.next()?, texts.next()?);
                let path = Path::new(&folder).join(name);
                (!path.starts_with("/rustc")).then(|| {
                    self.module.files.push(path);
                    self.module.files.len() - 1
                })
            }
        };
        self.scopes.insert(scope, file);
        file
    }

    fn number(&mut self, local: &'a str) -> usize {
        let next = self.locals.len();
        *self.locals.entry(local).or_insert(next)
    }

    fn index(&mut self, global: &'a str) -> usize {
        let symbols = &mut self.module.symbols;
        *self.indices.entry(global).or_insert_with(|| {
            symbols.push((global[1..].trim_matches('"').to_owned(), None));
            symbols.len() - 1
        })
    }

    fn define(&mut self, global: &'a str, definition: Global) {
        let index = self.index(global);
        self.module.symbols[index].1 = Some(definition);
    }
}

/// On Windows a crate takes the address of its own thread-local, and calls a shim for another
/// crate's. Both become `call ptr @NAME()`, and a shim is resolved to its variable.
fn with_uniform_thread_locals(ir: &str) -> String {
    let uniform = |line: &str| {
        let name = match callee(line)? {
            "@llvm.threadlocal.address.p0" => globals(line).nth(1)?,
            shim => Some(shim).filter(|it| is_thread_local_shim(&it[1..]))?,
        };
        let (result, after) = (line.split_once("call ")?.0, line.rsplit_once(name)?.1);
        Some(format!("{result}call ptr {name}(){}", after.split_once(')')?.1))
    };
    let mut text = String::with_capacity(ir.len());
    for line in ir.split_inclusive('\n') {
        let may_be = line.contains("threadlocal") || line.contains("3tls");
        text += may_be.then(|| uniform(line)).flatten().as_deref().unwrap_or(line);
    }
    text
}

/// What a run of instructions leads up to, if they do no more than put a message together.
#[derive(Clone, Copy, PartialEq)]
enum Wording {
    Panic,
    Error,
    Nothing,
}

/// What `line` means for the instructions before it, unless it may be a part of a message itself.
fn ends_wording(line: &str, next: Option<&str>) -> Option<Wording> {
    match callee(line) {
        Some(name)
            if panics(&name[1..]) && next.is_some_and(|it| it.starts_with("unreachable")) =>
        {
            Some(Wording::Panic)
        }
        Some(name) if prints_error(name) => Some(Wording::Error),
        Some(name) if name.starts_with("@llvm.mem") => None,
        _ if line.contains("call ") || label(line).is_some() => Some(Wording::Nothing),
        _ => None,
    }
}

/// For each of `lines`, what it leads up to.
fn wordings(lines: &[&str]) -> Vec<Wording> {
    let mut wordings = vec![Wording::Nothing; lines.len()];
    let mut ahead = Wording::Nothing;
    for (index, line) in lines.iter().enumerate().rev() {
        let is_step =
            ahead != Wording::Nothing && callee(line).is_some_and(|name| words_message(&name[1..]));
        if !is_step {
            ahead = ends_wording(line, lines.get(index + 1).copied()).unwrap_or(ahead);
        }
        wordings[index] = ahead;
    }
    wordings
}

/// The name of the block that `line` starts.
fn label(line: &str) -> Option<&str> {
    let first = words(line).next()?;
    line[first.len()..].starts_with(':').then_some(first)
}

fn callee(line: &str) -> Option<&str> {
    let name = globals(line).next().filter(|_| line.contains("call "))?;
    line.split_once(name)?.1.starts_with('(').then_some(name)
}

fn globals(line: &str) -> impl Iterator<Item = &str> {
    words(if line.contains('@') { line } else { "" }).filter(|word| word.starts_with('@'))
}

/// Splits `text` into names, quoted strings, and single other characters.
pub(super) fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let bytes = text.as_bytes();
        let sigil = usize::from(matches!(bytes.first()?, b'@' | b'%'));
        let is_plain = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_.$-+".contains(byte);
        let length = match bytes.get(sigil) {
            Some(b'"') => text[sigil + 1..].find('"').map_or(text.len(), |at| sigil + at + 2),
            _ => sigil + bytes[sigil..].iter().take_while(is_plain).count(),
        };
        let word;
        (word, text) = text.split_at(length.max(text.chars().next()?.len_utf8()));
        Some(word)
    })
}

fn number_after(line: &str, key: &str) -> Option<u32> {
    let rest = &line[line.rfind(key)? + key.len()..];
    rest[..rest.find(|it: char| !it.is_ascii_digit()).unwrap_or(rest.len())].parse().ok()
}

/// LLVM writes a backslash twice, and any other special byte as a backslash and two digits.
fn unescaped(text: &str) -> String {
    let text = text.replace(r"\\", r"\5C");
    let mut parts = text.split('\\');
    let mut bytes = parts.next().unwrap_or_default().as_bytes().to_vec();
    for (digits, rest) in parts.filter_map(|part| part.split_at_checked(2)) {
        bytes.extend(u8::from_str_radix(digits, 16).into_iter().chain(rest.bytes()));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
