//! Reads one crate into the [model](super::model): its files, `cfg`, names and macro expansions.

mod attributes;
mod builtins;
mod calls;
mod environment;
mod extent;
mod imports;
mod items;
mod modules;
mod paths;
mod proc_macros;
mod stand_ins;
mod walk;

use std::path::{Path as FilePath, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use self::builtins::is_standard;
use self::calls::Call;
use super::cargo::{BuildOutput, Package, Target};
use super::cfg::Truth;
use super::model::{
    Add, Crate, CrateId, ExternCrate, MacroLinkId, Need, Scope, ScopeId, TraitId, Unit, UnitId,
    Upstream,
};
use super::rewrite::Rewrite;
use super::syntax::{Name, Source, Span};
use crate::leetcode::declarations::Declared;
use crate::profile::{Edition, Shape};

/// What Cargo would tell rustc about a crate, and what the crate is to the bundle.
pub(super) struct Setting<'a> {
    pub id: CrateId,
    pub role: Role,
    pub package: &'a Arc<Package>,
    pub target: &'a Target,
    pub features: &'a [String],
    pub dependencies: &'a [(Name, Arc<Crate>)],
    pub upstream: &'a Arc<Upstream>,
    pub workspace_root: &'a FilePath,
    /// What the package's build script says. Asking may run it.
    pub build_output: &'a dyn Fn() -> Result<Arc<BuildOutput>, String>,
    /// rustc's words for a file's syntax errors, if it finds any.
    pub syntax_errors: &'a dyn Fn(&Arc<Source>, Edition) -> Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Library,
    Solution(Shape),
}

pub(super) fn collect(setting: &Setting) -> Crate {
    let mut collector = Collector {
        setting,
        krate: empty_crate(setting),
        link: None,
        calls: Vec::new(),
        macro_names: FxHashSet::default(),
        expansions: 0,
        tokens_seen: 0,
        judges_names: Declared::default(),
    };
    collector.krate.add(Unit::default());
    collector.add_scope(None, Some(collector.krate.name.clone()));
    collector.crate_root();
    collector.krate.last_macro_link = collector.link;
    collector.expand_calls();
    collector.krate
}

fn empty_crate(setting: &Setting) -> Crate {
    let mut extern_prelude: FxHashMap<Name, ExternCrate> = ["std", "core"]
        .into_iter()
        .map(|name| (name.into(), ExternCrate::Standard(name)))
        .collect();
    for (name, dependency) in setting.dependencies {
        extern_prelude.insert(name.clone(), ExternCrate::Bundled(dependency.id));
    }
    Crate {
        id: setting.id,
        name: setting.target.name.replace('-', "_").into(),
        edition: setting.target.edition,
        package: setting.package.clone(),
        enabled_features: setting.features.to_vec(),
        upstream: setting.upstream.clone(),
        extern_prelude,
        macro_use: Vec::new(),
        sources: Vec::new(),
        data: Vec::new(),
        units: Vec::new(),
        scopes: Vec::new(),
        macros: Vec::new(),
        macro_links: Vec::new(),
        traits: Vec::new(),
        aliases: Vec::new(),
        impls: Vec::new(),
        link_roots: Vec::new(),
        roots: Vec::new(),
        recursion_limit: None,
        unstable_features: Vec::new(),
        body_start: None,
        last_macro_link: None,
        errors: Vec::new(),
    }
}

struct Collector<'a> {
    setting: &'a Setting<'a>,
    krate: Crate,
    /// The macros in textual scope where the walk stands.
    link: Option<MacroLinkId>,
    /// Macro calls that the walk has met, waiting for their names to resolve.
    calls: Vec<Call>,
    /// The name of every macro that the crate defines.
    macro_names: FxHashSet<Name>,
    expansions: u32,
    tokens_seen: usize,
    /// What the judge declares around a solution that it calls.
    judges_names: Declared,
}

/// Where the walk stands.
#[derive(Clone)]
struct Context {
    /// The unit that the text here belongs to.
    unit: UnitId,
    scope: ScopeId,
    /// The tokens are a file's own, in order; if not, a macro made them.
    is_verbatim: bool,
    /// Items here are units of their own.
    is_prunable: bool,
    container: Container,
    /// All the `cfg` around this place that is left to the judge.
    condition: Truth,
    /// The judge's compiler may expand another macro of the same name here.
    is_uncertain: bool,
    /// This is part of a panic's message, or goes to standard error: no verdict depends on its words.
    is_diagnostic: bool,
    folder: Rc<Folder>,
    /// The end of the module's item that holds this place.
    anchor: Span,
    /// The outermost macro call that led here, and how many calls deep this is.
    call_site: Option<Span>,
    depth: u32,
}

impl Context {
    fn is_conditional(&self) -> bool {
        self.is_uncertain || self.condition != Truth::TRUE
    }
}

/// What the items here are members of.
#[derive(Clone, Copy, PartialEq)]
enum Container {
    None,
    Trait(TraitId),
    Impl(usize),
}

/// Where `mod name;` looks for its file.
struct Folder {
    path: PathBuf,
    /// In `a.rs`, unlike `a/mod.rs`, modules lie one folder down, but `#[path]` does not.
    below: Option<Name>,
    /// The files being read, outermost first.
    open_files: Vec<PathBuf>,
}

impl Collector<'_> {
    fn is_library(&self) -> bool {
        self.setting.role == Role::Library
    }

    fn need(&mut self, cx: &Context, need: Need) {
        self.krate[cx.unit].needs.push(need);
    }

    fn rewrite(&mut self, cx: &Context, rewrite: Rewrite) {
        self.need(cx, Need::Rewrite(rewrite));
    }

    fn add_unit(&mut self, parent: UnitId, extent: Option<Span>) -> UnitId {
        let unit = self.krate.add(Unit { parent: Some(parent), extent, ..Unit::default() });
        self.krate[parent].children.push(unit);
        unit
    }

    /// A scope inside `cx`; with none, the crate's root.
    fn add_scope(&mut self, cx: Option<&Context>, name: Option<Name>) -> ScopeId {
        self.krate.add(Scope {
            parent: cx.map(|cx| cx.scope),
            name,
            condition: cx.map_or(Truth::TRUE, |cx| cx.condition.clone()),
            unit: cx.map_or(self.krate.id.root_unit(), |cx| cx.unit),
            bindings: FxHashMap::default(),
            globs: Vec::new(),
            unknown: Vec::new(),
            end: None,
            after: None,
        })
    }
}
