//! A program: the module with its `main`, and those of its dependencies, read when they are needed.

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::allowances::{Effect, destructor_effect, drops_io_error};
use super::module::{Global, IrModule, IrPosition};
use super::symbols::{is_drop_glue, is_standard, is_thread_local_shim, path};
use crate::common::cache::{Cache, TOOL_DIGEST, digest};
use crate::common::files::stamp;

/// The IR of a dependency.
pub(in crate::bundle) struct CrateIr {
    name: String,
    file: PathBuf,
    cache: Cache,
    module: OnceLock<IrModule>,
}

impl CrateIr {
    pub fn new(name: &str, file: PathBuf, cache: Cache) -> Self {
        Self { name: name.replace('-', "_"), file, cache, module: OnceLock::new() }
    }

    fn module(&self) -> &IrModule {
        self.module.get_or_init(|| {
            let key = digest([TOOL_DIGEST, &stamp(&self.file), &self.file.to_string_lossy()]);
            self.cache.load("modules", &key).unwrap_or_else(|| {
                let module = IrModule::read(&fs::read_to_string(&self.file).unwrap_or_default());
                self.cache.store("modules", &key, &module);
                module
            })
        })
    }
}

/// A function or a datum, in the module that defines it if any does.
#[derive(Clone, Copy)]
pub(super) struct IrSymbol<'a> {
    pub module: &'a IrModule,
    pub index: usize,
}

pub(super) type SymbolId = (*const IrModule, usize);

impl<'a> IrSymbol<'a> {
    pub fn id(self) -> SymbolId {
        (self.module, self.index)
    }

    pub fn name(self) -> &'a str {
        &self.module.symbols[self.index].0
    }

    pub fn definition(self) -> Option<&'a Global> {
        self.module.symbols[self.index].1.as_ref()
    }

    /// A position in its module, as a file, a line and a column.
    pub fn place(self, (file, line, column): IrPosition) -> (&'a Path, u32, u32) {
        (&self.module.files[file], line, column)
    }
}

pub(in crate::bundle) struct IrProgram<'a> {
    root: &'a IrModule,
    dependencies: &'a [CrateIr],
    /// All that its entry points lead to, short of the standard library.
    reached: Vec<IrSymbol<'a>>,
    effects: RefCell<FxHashMap<SymbolId, Effect>>,
}

/// A function that a program may run, and that is not the standard library's.
pub(in crate::bundle) struct Instance<'a> {
    /// Its path, with its types.
    pub path: String,
    pub files: &'a [PathBuf],
    /// Where it ends, and then each line that it has code of.
    pub positions: &'a [IrPosition],
    symbol: IrSymbol<'a>,
}

impl<'a> IrProgram<'a> {
    pub fn new(root: &'a IrModule, dependencies: &'a [CrateIr]) -> Self {
        let program = Self { root, dependencies, reached: Vec::new(), effects: RefCell::default() };
        Self { reached: program.reach(), ..program }
    }

    pub fn instances(&self) -> impl Iterator<Item = Instance<'a>> {
        self.reached.iter().filter_map(|&symbol| {
            let positions = symbol.definition()?.positions.get(1..)?;
            let (path, files) = (path(symbol.name()), &symbol.module.files[..]);
            Some(Instance { path, files, positions, symbol })
        })
    }

    /// Where `instance` drops values, each with how far that can be noticed.
    pub fn drops(&self, instance: &Instance<'a>) -> Vec<(IrPosition, Effect)> {
        self.calls(instance).filter_map(|(callee, at)| Some((at, self.effect(callee)?))).collect()
    }

    /// Where `instance` iterates over an array or a boxed slice by value.
    pub fn iterations_by_value(&self, instance: &Instance<'a>) -> Vec<IrPosition> {
        let is_by_value = |callee: &IrSymbol| {
            let path = path(callee.name());
            path.ends_with("IntoIterator>::into_iter")
                && (path.starts_with("<[") || path.starts_with("<alloc::boxed::Box<["))
        };
        self.calls(instance).filter(|(callee, _)| is_by_value(callee)).map(|it| it.1).collect()
    }

    /// The standard functions that the root module's own code calls, each with its caller's lines.
    pub fn standard_calls(&self) -> Vec<(String, Vec<u32>)> {
        let mut calls = Vec::new();
        for caller in self.instances().filter(|it| std::ptr::eq(it.symbol.module, self.root)) {
            let lines: Vec<u32> = caller.positions.iter().map(|&(_, line, _)| line).collect();
            let callees: FxHashSet<&str> =
                self.mentions(caller.symbol).map(IrSymbol::name).collect();
            let standard = callees.into_iter().filter(|name| {
                name.contains("4core") || name.contains("5alloc") || name.contains("3std")
            });
            calls.extend(standard.map(|name| (path(name), lines.clone())));
        }
        calls
    }

    fn calls(&self, instance: &Instance<'a>) -> impl Iterator<Item = (IrSymbol<'a>, IrPosition)> {
        let IrSymbol { module, .. } = instance.symbol;
        let calls = instance.symbol.definition().into_iter().flat_map(|it| &it.calls);
        calls.map(move |&(index, at)| (IrSymbol { module, index }, at))
    }

    /// What runs without being called: `main`, an allocator, and all else that the linker can name.
    pub(super) fn entry_points(&self) -> impl Iterator<Item = IrSymbol<'a>> {
        let module = self.root;
        let is_entry = |symbol: &IrSymbol| {
            let is_function = symbol.definition().is_some_and(|it| it.code.starts_with('('));
            is_function && (!symbol.name().starts_with("_R") || symbol.name().contains("7___rustc"))
        };
        (0..module.symbols.len()).map(move |index| IrSymbol { module, index }).filter(is_entry)
    }

    pub(super) fn mentions_any(&self, is_it: fn(&str) -> bool) -> bool {
        self.reached.iter().flat_map(|&it| self.mentions(it)).any(|it| is_it(it.name()))
    }

    /// The definition of `name`, in whichever module.
    pub(super) fn search(&self, name: &str) -> Option<IrSymbol<'a>> {
        let mut modules =
            [self.root].into_iter().chain(self.dependencies.iter().map(CrateIr::module));
        modules.find_map(|module| Some(IrSymbol { module, index: module.find(name)? }))
    }

    /// What `symbol` mentions outside its messages, in order.
    pub(super) fn mentions(&self, symbol: IrSymbol<'a>) -> impl Iterator<Item = IrSymbol<'a>> {
        let mentions = symbol.definition().into_iter().flat_map(|it| &it.mentions);
        mentions.map(move |&index| IrSymbol { index, ..symbol })
    }

    /// `symbol` in the module that defines it, or the variable that it is a shim for.
    pub(super) fn resolve(&self, symbol: IrSymbol<'a>) -> IrSymbol<'a> {
        let defined = self.at_home(symbol);
        let variable =
            self.mentions(defined).next().filter(|_| is_thread_local_shim(symbol.name()));
        variable.unwrap_or(defined)
    }

    /// The name of a symbol has that of the crate that defines it, most often last.
    fn at_home(&self, symbol: IrSymbol<'a>) -> IrSymbol<'a> {
        let name = symbol.name();
        if symbol.definition().is_some() {
            return symbol;
        }
        let mut named: Vec<_> =
            self.dependencies.iter().filter_map(|it| Some((name.rfind(&it.name)?, it))).collect();
        named.sort_by_key(|&(at, it)| std::cmp::Reverse((at, it.name.len())));
        let mut modules = named.into_iter().map(|(_, it)| it.module());
        modules
            .find_map(|module| Some(IrSymbol { module, index: module.find(name)? }))
            .unwrap_or(symbol)
    }

    fn reach(&self) -> Vec<IrSymbol<'a>> {
        let (mut reached, mut seen) = (Vec::new(), FxHashSet::default());
        let mut ahead: Vec<IrSymbol> = self.entry_points().collect();
        while let Some(symbol) = ahead.pop() {
            if !seen.insert(symbol.id()) || is_standard(symbol.name()) {
                continue;
            }
            let Some(Global { mentions, in_messages, .. }) = symbol.definition() else {
                ahead.push(self.resolve(symbol));
                continue;
            };
            reached.push(symbol);
            let all = mentions.iter().chain(in_messages);
            ahead.extend(all.map(|&index| IrSymbol { index, ..symbol }));
        }
        reached
    }

    /// The worst destructor that `symbol` leads to, if it is what drops a value.
    pub(super) fn effect(&self, symbol: IrSymbol<'a>) -> Option<Effect> {
        if !is_drop_glue(symbol.name()) {
            return None;
        }
        if let Some(&known) = self.effects.borrow().get(&symbol.id()) {
            return Some(known);
        }
        let (mut worst, mut ahead, mut seen) = (Effect::Frees, vec![symbol], FxHashSet::default());
        while let Some(next) = ahead.pop().filter(|_| worst < Effect::Runs) {
            let (next, path) = (self.resolve(next), path(next.name()));
            if !seen.insert(next.id()) || drops_io_error(&path) {
                continue;
            }
            let is_glue = is_drop_glue(next.name());
            worst = worst.max(match next.definition() {
                None if is_glue && !path.contains("alloc::") => Effect::Runs,
                _ => destructor_effect(&path),
            });
            ahead.extend(self.mentions(next));
            if is_glue && path.contains("dyn ") {
                // A trait object may be any value that has been made one.
                let tables = self.reached.iter().filter(|it| it.name().starts_with("vtable"));
                ahead.extend(tables.flat_map(|&table| self.mentions(table).take(1)));
            }
        }
        self.effects.borrow_mut().insert(symbol.id(), worst);
        Some(worst)
    }
}
