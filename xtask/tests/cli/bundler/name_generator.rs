//! Makes valid workspaces in which a few names mean many things.
//!
//! Each definition gives a number of its own plus an earlier definition's, and is reached through
//! a random chain of re-exports, past decoys of the same name. A wrong choice changes the output.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::{Workspace, manifest};

const NAMES: [&str; 5] = ["item", "max", "drop", "r#type", "c0"];
const EDITIONS: [&str; 3] = ["2018", "2021", "2024"];

#[derive(Default)]
struct Module {
    krate: usize,
    /// From the crate's root; the root's is empty.
    path: Vec<String>,
    text: String,
    children: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Function,
    Constant,
    Type,
    Extension,
    Macro,
}

#[derive(Clone)]
struct Definition {
    kind: Kind,
    module: usize,
    name: String,
}

/// The last crate is the binary, and each crate depends on all before it.
struct Builder {
    random: Rng,
    crates: usize,
    /// The first few are the crates' roots.
    modules: Vec<Module>,
    definitions: Vec<Definition>,
}

pub(super) fn generate(seed: u64) -> Workspace {
    let mut random = Rng::with_seed(seed);
    let crates = random.usize(2..=4);
    let modules = (0..crates).map(|krate| Module { krate, ..Module::default() }).collect();
    let mut builder = Builder { random, crates, modules, definitions: Vec::new() };
    (0..30).for_each(|_| builder.define());
    let app = crates - 1;
    let mut main = String::new();
    for _ in 0..12 {
        let definition = builder.random.choice(&builder.definitions).unwrap().clone();
        let module = builder.module(app);
        let value = builder.value(&definition, module);
        builder.modules[module].text += &format!("pub fn get() -> u64 {{ {value} }}\n");
        main += &format!("    println!(\"{{}}\", {}::get());\n", builder.path(module, app));
    }
    builder.modules[app].text += &format!("fn main() {{\n{main}}}\n");
    builder.finish()
}

impl Builder {
    fn module(&mut self, krate: usize) -> usize {
        let own: Vec<usize> = (0..self.modules.len())
            .filter(|&at| self.modules[at].krate == krate && self.modules[at].path.len() < 3)
            .collect();
        let (parent, index) = (*self.random.choice(&own).unwrap(), self.modules.len());
        // Siblings differ, but cousins and other crates' modules share names.
        let name = format!("m{}", self.modules[parent].children.len());
        let path = [self.modules[parent].path.clone(), vec![name]].concat();
        self.modules[parent].children.push(index);
        self.modules.push(Module { krate, path, ..Module::default() });
        index
    }

    /// Some way to write the path of `target` in `from`.
    fn path(&mut self, target: usize, from: usize) -> String {
        let (target, from) = (&self.modules[target], &self.modules[from]);
        let start = match (target.krate == from.krate, self.random.bool()) {
            (true, true) if !from.path.is_empty() => vec!["super"; from.path.len()].join("::"),
            (true, _) => "crate".to_owned(),
            (false, is_global) => {
                format!("{}{}", if is_global { "::" } else { "" }, alias(target.krate, from.krate))
            }
        };
        [vec![start], target.path.clone()].concat().join("::")
    }

    fn define(&mut self) {
        let krate = self.random.usize(0..self.crates - 1);
        let (module, helper) = (self.module(krate), self.module(krate));
        let earlier: Vec<Definition> = self
            .definitions
            .iter()
            .filter(|it| self.modules[it.module].krate <= krate)
            .cloned()
            .collect();
        let inner = match earlier.is_empty() {
            true => "0".to_owned(),
            false => {
                let earlier = self.random.choice(&earlier).unwrap().clone();
                self.value(&earlier, helper)
            }
        };
        let (own, other): (u32, u32) = (self.random.u32(1..1000), self.random.u32(1000..2000));
        let feature = self.random.choice(&["a", "b", "c"]).unwrap();
        self.modules[helper].text += &format!(
            "#[cfg(feature = \"{feature}\")]\npub fn get() -> u64 {{ {own} + {inner} }}\n\
             #[cfg(not(feature = \"{feature}\"))]\npub fn get() -> u64 {{ {other} + {inner} }}\n\
             /// UNUSED_MARK\npub fn idle() -> &'static str {{ \"UNUSED_MARK\" }}\n"
        );
        let get = format!("{}::get()", self.path(helper, module));
        let kind = *self
            .random
            .choice(&[Kind::Function, Kind::Constant, Kind::Type, Kind::Extension, Kind::Macro])
            .unwrap();
        // A value may have a crate's name; a type of that name would make paths ambiguous.
        let names =
            if matches!(kind, Kind::Function | Kind::Constant) { &NAMES } else { &NAMES[..4] };
        let mut name = self.random.choice(names).unwrap().to_string();
        let mut home = module;
        let text = match kind {
            Kind::Function if self.random.bool() => format!("pub fn {name}() -> u64 {{ {get} }}\n"),
            Kind::Function => format!(
                "macro_rules! make {{ ($f:ident, $e:expr) => {{ pub fn $f() -> u64 {{ $e }} }}; }}\nmake!({name}, {get});\n"
            ),
            Kind::Constant => format!("pub const {name}: u64 = {own};\n"),
            Kind::Type => {
                let visibility = self.random.choice(&["pub", "pub(crate)", ""]).unwrap();
                format!(
                    "pub struct {name};\nimpl {name} {{\n    {visibility} fn len(&self) -> usize {{ {get} as usize }}\n    \
                     pub fn idle(&self) -> &str {{ \"UNUSED_MARK\" }}\n}}\n\
                     impl std::ops::Deref for {name} {{ type Target = str; fn deref(&self) -> &str {{ \"{own}\" }} }}\n\
                     impl Drop for {name} {{ fn drop(&mut self) {{ println!(\"drop {own}\"); }} }}\n"
                )
            }
            Kind::Extension => format!(
                "pub trait {name} {{\n    fn count_ones(self) -> u32;\n    fn idle() -> &'static str {{ \"UNUSED_MARK\" }}\n}}\n\
                 impl {name} for &u64 {{ fn count_ones(self) -> u32 {{ {get} as u32 }} }}\n"
            ),
            Kind::Macro => {
                (name, home) = (
                    format!("mac{}", self.modules[krate].text.matches("// exported").count()),
                    krate,
                );
                self.modules[krate].text += "// exported\n";
                let helper = self.modules[helper].path.join("::");
                format!(
                    "#[macro_export]\nmacro_rules! {name} {{ () => {{ $crate::{helper}::get() }}; (idle) => {{ $crate::{helper}::idle() }}; }}\n"
                )
            }
        };
        self.modules[module].text += &text;
        self.definitions.push(Definition { kind, module: home, name });
    }

    /// An expression for `user` that uses `definition`, through some new re-exports.
    fn value(&mut self, definition: &Definition, user: usize) -> String {
        let Definition { kind, mut module, mut name } = definition.clone();
        for _ in 0..self.random.usize(0..3) {
            let krate = self.random.usize(self.modules[module].krate..=self.modules[user].krate);
            let next = self.module(krate);
            let from = self.path(module, next);
            if self.random.u8(..3) == 0 && module >= self.crates {
                self.modules[next].text += &format!("pub use {from}::*;\n");
            } else {
                let new = self.random.choice(&NAMES[..4]).unwrap().to_string();
                self.modules[next].text +=
                    &format!("pub use {from}::{{{name} as {new}}};\n{}", decoy(kind, &new));
                name = new;
            }
            module = next;
        }
        let from = self.path(module, user);
        let import = match self.random.usize(0..3) {
            0 if module >= self.crates => format!("use {from}::*;"),
            1 if kind == Kind::Extension => format!("use {from}::{name} as _;"),
            // Other crates have macros of the same names.
            _ if kind == Kind::Macro => {
                let old = std::mem::replace(&mut name, "called".to_owned());
                format!("use {from}::{old} as {name};")
            }
            _ => format!("use {from}::{name};"),
        };
        let expression = match kind {
            Kind::Function => format!("{name}()"),
            Kind::Constant => {
                format!("(0..1000).map(|x| match x {{ {name} => x, _ => 0 }}).sum::<u64>()")
            }
            Kind::Type => format!("{name}.len() as u64"),
            Kind::Extension => "(&7u64).count_ones() as u64".to_owned(),
            Kind::Macro => format!("{name}!()"),
        };
        if self.random.bool() {
            self.modules[user].text += &format!("{import}\n");
            return format!("{{ let value = {expression}; value }}");
        }
        format!("{{ {import} let value = {expression}; value }}")
    }

    fn finish(mut self) -> Workspace {
        let mut workspace =
            Workspace { files: BTreeMap::new(), edition: "", may_be_refused: false };
        for krate in 0..self.crates {
            let is_app = krate + 1 == self.crates;
            let (folder, up) =
                if is_app { (String::new(), "") } else { (format!("c{krate}/"), "../") };
            let mut rest = if is_app {
                "[workspace]\n"
            } else {
                "[features]\ndefault = ['a']\na = []\nb = ['c']\nc = []\n"
            }
            .to_owned();
            for other in 0..krate {
                let features = self.random.choice(&["", "'b'", "'c'"]).unwrap();
                let (name, defaults) = (alias(other, krate), self.random.u8(..3) == 0);
                rest += &format!(
                    "[dependencies.{name}]\npackage = 'c{other}'\npath = '{up}c{other}'\nfeatures = [{features}]\ndefault-features = {defaults}\n"
                );
            }
            workspace.edition = self.random.choice(EDITIONS).unwrap();
            workspace.files.insert(
                format!("{folder}Cargo.toml"),
                manifest(&format!("c{krate}"), workspace.edition, &rest),
            );
            let text = self.write(krate, &format!("{folder}src"), &mut workspace.files);
            workspace
                .files
                .insert(format!("{folder}src/{}.rs", if is_app { "main" } else { "lib" }), text);
        }
        workspace
    }

    /// The text of a module whose children live in `folder`.
    fn write(
        &mut self,
        module: usize,
        folder: &str,
        files: &mut BTreeMap<String, String>,
    ) -> String {
        let mut text = self.modules[module].text.clone();
        for child in self.modules[module].children.clone() {
            let name = self.modules[child].path.last().unwrap().clone();
            let inside = self.write(child, &format!("{folder}/{name}"), files);
            let layout = *self.random.choice(&["", ".rs", "/mod.rs"]).unwrap();
            if layout.is_empty() {
                text += &format!("pub mod {name} {{\n{inside}}}\n");
            } else {
                text += &format!("pub mod {name};\n");
                files.insert(format!("{folder}/{name}{layout}"), inside);
            }
        }
        text
    }
}

/// What crate `user` calls crate `krate`: every other crate renames its dependencies.
fn alias(krate: usize, user: usize) -> String {
    if user.is_multiple_of(2) { format!("c{krate}") } else { format!("dep{}", user - krate) }
}

/// A glob that brings another thing called `name`, which a named import hides.
fn decoy(kind: Kind, name: &str) -> String {
    let item = match kind {
        Kind::Function => format!("pub fn {name}() -> u64 {{ 5555 }}"),
        Kind::Constant => format!("pub const {name}: u64 = 555;"),
        Kind::Type => format!("pub const {name}: &str = \"decoy\";"),
        Kind::Extension => format!("pub trait {name} {{}}"),
        Kind::Macro => return String::new(),
    };
    format!("mod decoy {{ {item} }}\npub use self::decoy::*;\n")
}
