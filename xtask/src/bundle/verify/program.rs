//! Reads the unoptimised LLVM IR of a bundle: which of its code is there, and what it drops where.
//!
//! The IR has every generic function with its real types, and no function that nothing calls.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::globals::Globals;
use crate::bundle::rustc::SOURCE_NAME;
use crate::common::cache::digest;

/// A line and a column of bytes in the bundle.
pub(in crate::bundle) type LineColumn = (u32, u32);

/// How far dropping a value can be noticed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(in crate::bundle) enum Effect {
    /// It frees memory, or it changes only what the value has borrowed.
    #[default]
    Inert,
    /// It releases a lock, a borrow or a count. Other code can tell, but two such drops commute.
    Releases,
    /// It runs code that may do anything.
    Runs,
}

#[derive(Serialize, Deserialize)]
pub(in crate::bundle) struct Compiled {
    /// Every place that has code.
    pub live: BTreeSet<LineColumn>,
    /// The drops that are not inert.
    pub drops: Vec<(LineColumn, Effect)>,
    /// The calls that iterate by value, and whether over an array or else over a boxed slice.
    pub into_iters: Vec<(LineColumn, bool)>,
    /// The calls whose result may depend on a type that is `!`.
    pub nevers: Vec<LineColumn>,
    /// Digests of all code with its data, of the functions' names, and of what each function drops.
    pub code: String,
    pub names: String,
    pub drop_order: String,
}

struct IrFunction<'a> {
    name: &'a str,
    lines: Vec<&'a str>,
    /// The functions that it names, each with the number of that instruction's location.
    callees: Vec<(&'a str, Option<u32>)>,
}

impl Compiled {
    pub fn read(ir: &str) -> Self {
        let (functions, in_vtables) = functions(ir);
        let (positions, globals) = (positions(ir), Globals::read(ir));
        let symbols = functions
            .iter()
            .flat_map(|it| it.callees.iter().map(|(name, _)| *name).chain([it.name]));
        let symbols: FxHashSet<&str> = symbols.chain(in_vtables.iter().copied()).collect();
        let demangled = |symbol| (symbol, format!("{:#}", rustc_demangle::demangle(symbol)));
        let names: FxHashMap<&str, String> = symbols.into_iter().map(demangled).collect();
        let effects = effects(&functions, &in_vtables, &names);

        let (mut drops, mut into_iters, mut nevers) = (Vec::new(), Vec::new(), Vec::new());
        let (mut code, mut drop_order) = (Vec::new(), Vec::new());
        for function in &functions {
            let mut dropped = Vec::new();
            for &(symbol, location) in &function.callees {
                let name = names[symbol].as_str();
                let effect =
                    effects.get(symbol).copied().filter(|&it| it > Effect::Inert && is_drop(name));
                dropped.extend(effect.map(|_| name));
                let Some(&position) = location.and_then(|location| positions.get(&location)) else {
                    continue;
                };
                drops.extend(effect.map(|effect| (position, effect)));
                into_iters.extend(iterates_by_value(name).map(|is_array| (position, is_array)));
                nevers.extend(depends_on_never(name).then_some(position));
            }
            let own = names[function.name].as_str();
            drop_order
                .extend((!dropped.is_empty()).then(|| digest([own].into_iter().chain(dropped))));
            let reached = globals.reached_from(&function.lines).into_iter();
            let reached = reached.map(|it| names.get(it).map_or(it, String::as_str));
            let instructions = function.lines.iter().flat_map(|line| stable_parts(line));
            code.push(digest([own].into_iter().chain(reached).chain(instructions)));
        }
        let sum_up = |mut parts: Vec<String>| {
            parts.sort_unstable();
            digest(parts)
        };
        Self {
            live: positions.into_values().collect(),
            drops,
            into_iters,
            nevers,
            code: sum_up(code),
            names: sum_up(
                functions
                    .iter()
                    .map(|it| names[it.name].clone())
                    .filter(|it| it.contains("main::"))
                    .collect(),
            ),
            drop_order: sum_up(drop_order),
        }
    }
}

/// The functions that `ir` defines, and those that its tables of methods hold.
fn functions(ir: &str) -> (Vec<IrFunction<'_>>, Vec<&str>) {
    let (mut functions, mut in_vtables) = (Vec::new(), Vec::new());
    let mut current: Option<IrFunction> = None;
    for line in ir.lines() {
        match &mut current {
            None if line.starts_with("define ") => {
                let name = symbols(line).next().unwrap_or_default();
                current = Some(IrFunction { name, lines: Vec::new(), callees: Vec::new() });
            }
            None if line.starts_with('@') => in_vtables.extend(symbols(line)),
            Some(_) if line == "}" => functions.extend(current.take()),
            Some(function) if !line.starts_with(';') => {
                function
                    .callees
                    .extend(symbols(line).map(|symbol| (symbol, number_after(line, "!dbg !"))));
                function.lines.push(line);
            }
            _ => {}
        }
    }
    (functions, in_vtables)
}

/// The names of Rust functions and statics in a line.
fn symbols(line: &str) -> impl Iterator<Item = &str> {
    let names = line.split('@').skip(1).map(|rest| rest.trim_start_matches('"'));
    let names = names.filter_map(|rest| {
        rest.split(|it: char| !it.is_ascii_alphanumeric() && !"_$.".contains(it)).next()
    });
    names.filter(|name| name.starts_with("_R") || name.starts_with("_ZN"))
}

/// The words of an instruction that do not change with the rest of the file.
fn stable_parts(line: &str) -> impl Iterator<Item = &str> {
    let instruction = line.split(", !").next().unwrap_or_default();
    let unquoted = instruction.split('"').step_by(2).flat_map(str::split_whitespace);
    unquoted.filter(|word| !word.contains(['@', '#']))
}

fn number_after(line: &str, key: &str) -> Option<u32> {
    let rest = &line[line.find(key)? + key.len()..];
    rest[..rest.find(|it: char| !it.is_ascii_digit()).unwrap_or(rest.len())].parse().ok()
}

/// The locations that lie in the bundle, by their numbers.
fn positions(ir: &str) -> FxHashMap<u32, LineColumn> {
    let nodes = || {
        ir.lines()
            .filter(|line| line.starts_with('!'))
            .filter_map(|line| Some((number_after(line, "!")?, line)))
    };
    let name = format!("!DIFile(filename: \"{SOURCE_NAME}\"");
    let files: FxHashSet<u32> =
        nodes().filter(|(_, line)| line.contains(&name)).map(|(id, _)| id).collect();
    let is_here =
        |line: &str| number_after(line, " file: !").is_some_and(|file| files.contains(&file));
    let scopes: FxHashSet<u32> =
        nodes().filter(|(_, line)| is_here(line)).map(|(id, _)| id).collect();
    let position = |(id, line): (u32, &str)| {
        let number = number_after(line, "!DILocation(line: ").filter(|&number| number > 0)?;
        let is_here = scopes.contains(&number_after(line, "scope: !")?);
        is_here.then(|| (id, (number, number_after(line, "column: ").unwrap_or(0))))
    };
    nodes().filter_map(position).collect()
}

fn is_drop(name: &str) -> bool {
    name.starts_with("core::ptr::drop_in_place") || name.starts_with("core::ptr::drop_glue")
}

/// The worst destructor that each function leads to.
fn effects<'a>(
    functions: &[IrFunction<'a>],
    in_vtables: &[&'a str],
    names: &FxHashMap<&'a str, String>,
) -> FxHashMap<&'a str, Effect> {
    let defined: FxHashSet<&str> = functions.iter().map(|function| function.name).collect();
    let mut callers: FxHashMap<&str, Vec<&str>> = FxHashMap::default();
    // What an I/O error holds is the standard library's own.
    for function in functions.iter().filter(|it| !names[it.name].starts_with("<std::io::error::")) {
        let name = &names[function.name];
        // A trait object may be any value that has been made one.
        let is_open = is_drop(name) && name.contains("dyn ");
        let objects =
            in_vtables.iter().copied().filter(|symbol| is_open && is_drop(&names[symbol]));
        for callee in function.callees.iter().map(|(symbol, _)| *symbol).chain(objects) {
            callers.entry(callee).or_default().push(function.name);
        }
    }
    let mut effects = FxHashMap::default();
    for level in [Effect::Runs, Effect::Releases] {
        let own =
            |(symbol, name): &(&&str, &String)| match is_drop(name) && !defined.contains(*symbol) {
                true => Effect::Runs == level,
                false => destructor_effect(name) == level,
            };
        let mut ahead: Vec<&str> = names.iter().filter(own).map(|(symbol, _)| *symbol).collect();
        while let Some(symbol) = ahead.pop() {
            if !effects.contains_key(symbol) {
                effects.insert(symbol, level);
                ahead.extend(callers.get(symbol).into_iter().flatten());
            }
        }
    }
    effects
}

/// What the function `name` does by itself, if it is a destructor.
fn destructor_effect(name: &str) -> Effect {
    const RELEASES: [&str; 7] = [
        "core::cell::",
        "alloc::rc::",
        "alloc::sync::",
        "std::sync::poison::",
        "std::sync::mutex::",
        "std::sync::rwlock::",
        "std::sync::reentrant_lock::",
    ];
    const INERT: [&str; 5] =
        ["alloc::", "core::", "hashbrown::", "std::io::error::", "std::collections::"];
    let Some(owner) =
        name.strip_suffix(" as core::ops::drop::Drop>::drop").map(|it| it.trim_start_matches('<'))
    else {
        return Effect::Inert;
    };
    let is_in = |modules: &[&str]| modules.iter().any(|module| owner.starts_with(module));
    match (is_in(&RELEASES), is_in(&INERT)) {
        (true, _) => Effect::Releases,
        (_, true) => Effect::Inert,
        _ => Effect::Runs,
    }
}

/// Whether the function is an array's `into_iter`, if it is that or a boxed slice's.
fn iterates_by_value(name: &str) -> Option<bool> {
    let owner = name.strip_suffix(" as core::iter::traits::collect::IntoIterator>::into_iter")?;
    (owner.starts_with("<[") || owner.starts_with("<alloc::boxed::Box<["))
        .then(|| owner.starts_with("<["))
}

fn depends_on_never(name: &str) -> bool {
    const INSPECTING: [&str; 6] =
        ["main::", "<main::", "<! as", "core::mem::", "core::any::", "<core::any::"];
    let has_never = ["<!", ", !", "(!"].iter().any(|place| name.contains(place));
    has_never && INSPECTING.iter().any(|start| name.starts_with(start))
}
