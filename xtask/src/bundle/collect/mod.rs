//! Reads one crate into the [model](super::model): its files, `cfg`, names and macro expansions.

mod attributes;
mod builtins;
mod calls;
mod captures;
mod environment;
mod extent;
mod globs;
mod imports;
mod inlining;
mod items;
mod modules;
mod new_syntax;
mod opaque;
mod paths;
mod proc_macros;
mod rounds;
mod stand_ins;
mod temporaries;
mod walk;

use std::path::{Path as FilePath, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use ra_ap_parser::{SyntaxKind, TopEntryPoint};
use rustc_hash::{FxHashMap, FxHashSet};

use super::cargo::{BuildOutput, CargoTarget, Package};
use super::cfg::Truth;
use super::model::{
    Add, CallId, Crate, CrateId, ExternCrate, MacroId, MacroLinkId, Need, Path, Scope, ScopeId,
    TraitId, Unit, UnitId,
};
use super::procedural::Invocation;
use super::rewrite::Rewrite;
use super::syntax::{Name, Place, Source, Span, Token, span_of};
use crate::bundle::harness::{Declared, Harness};
use crate::common::config::judge::Edition;

/// What Cargo would tell rustc about a crate, and what the crate is to the bundle.
pub(super) struct Setting<'a> {
    pub id: CrateId,
    pub role: CrateRole,
    pub package: &'a Arc<Package>,
    pub target: &'a CargoTarget,
    pub features: &'a [String],
    /// Each macro call in a function is replaced by its expansion.
    pub writes_out: bool,
    pub dependencies: &'a Dependencies<'a>,
    pub workspace_root: &'a FilePath,
    /// What the package's build script says. Asking may run it.
    pub build_output: &'a dyn Fn() -> Result<Arc<BuildOutput>, String>,
    /// rustc's words for a file's syntax errors, if it finds any.
    pub syntax_errors: &'a dyn Fn(&Arc<Source>, Edition) -> Option<String>,
    /// Runs a procedural macro of a crate.
    pub run_macro: RunMacro<'a>,
}

type RunMacro<'a> = &'a dyn Fn(&Crate, &Invocation) -> Result<Vec<Token>, String>;

/// The crates that a crate may name.
pub(super) struct Dependencies<'a> {
    /// Those that have been read, with all that they depend on.
    pub read: &'a [(Name, Arc<Crate>)],
    pub upstream: &'a Arc<super::model::Upstream>,
    /// Those that the judge provides, each with its name there.
    pub provided: &'a [(Name, Name)],
    /// Reads one of the others. A template may list dozens of which a solution uses two.
    pub read_later: &'a dyn Fn(&str) -> Option<Arc<Crate>>,
}

#[derive(Clone, Copy)]
pub(super) enum CrateRole {
    Library,
    Solution { harness: &'static dyn Harness, is_local_run: bool },
}

impl CrateRole {
    /// The judge's code, if this is a solution that it calls.
    fn caller(self) -> Option<&'static dyn Harness> {
        match self {
            Self::Solution { harness, .. } if harness.calls_solution() => Some(harness),
            _ => None,
        }
    }
}

/// What one reading of a crate found out too late, for the next to know from the start.
#[derive(Clone, Default, PartialEq)]
struct Lessons {
    /// The macros whose calls are replaced by their expansions.
    inlined: FxHashSet<(CrateId, Name)>,
    /// The procedural macro that an attribute or a derive of that name and place calls.
    attributes: FxHashMap<(Name, Place), (CrateId, usize)>,
}

/// Each reading learns of one more level of macros that make macro calls.
const MOST_READINGS: usize = 16;

pub(super) fn collect(setting: &Setting) -> Crate {
    let mut lessons = Lessons::default();
    for _ in 1..MOST_READINGS {
        let (krate, learnt) = read(setting, &lessons);
        if learnt == lessons {
            return krate;
        }
        lessons = learnt;
    }
    read(setting, &lessons).0
}

fn read(setting: &Setting, lessons: &Lessons) -> (Crate, Lessons) {
    let mut collector = Collector {
        setting,
        krate: empty_crate(setting),
        lessons: lessons.clone(),
        link: None,
        spot: Spot::default(),
        enclosing_loop: None,
        calls: Vec::new(),
        attribute_paths: Vec::new(),
        imports: Vec::new(),
        macro_names: FxHashSet::default(),
        declarations: FxHashSet::default(),
        variables: FxHashSet::default(),
        expansions: 0,
        tokens_seen: 0,
        judges_names: Declared::default(),
    };
    collector.krate.add(Unit::default());
    collector.add_scope(None, Some(collector.krate.name.clone()));
    collector.crate_root();
    collector.krate.last_macro_link = collector.link;
    collector.expand_calls();
    collector.learn_attributes();
    collector.cut_imports_of_absent_macros();
    collector.index_traits();
    (collector.krate, collector.lessons)
}

fn empty_crate(setting: &Setting) -> Crate {
    let mut extern_prelude: FxHashMap<Name, ExternCrate> = ["std", "core"]
        .into_iter()
        .map(|name| (name.into(), ExternCrate::Foreign(name.into())))
        .collect();
    for (name, dependency) in setting.dependencies.read {
        extern_prelude.insert(name.clone(), ExternCrate::Bundled(dependency.id));
    }
    for (name, there) in setting.dependencies.provided {
        extern_prelude.insert(name.clone(), ExternCrate::Foreign(there.clone()));
    }
    Crate {
        id: setting.id,
        name: setting.target.name.replace('-', "_").into(),
        edition: setting.target.edition,
        package: setting.package.clone(),
        upstream: setting.dependencies.upstream.clone(),
        extern_prelude,
        macro_use: Vec::new(),
        sources: Vec::new(),
        data: Vec::new(),
        proc_macros: Vec::new(),
        units: Vec::new(),
        scopes: Vec::new(),
        macros: Vec::new(),
        macro_links: Vec::new(),
        traits: Vec::new(),
        aliases: Vec::new(),
        impls: Vec::new(),
        calls: Vec::new(),
        sites: Default::default(),
        trait_names: Default::default(),
        synonyms: Vec::new(),
        glob_sources: FxHashSet::default(),
        foreign_macro_use: false,
        link_roots: Vec::new(),
        roots: Vec::new(),
        recursion_limit: None,
        unstable_features: Vec::new(),
        has_own_prelude: false,
        no_std: None,
        left_out: Vec::new(),
        workspace_root: setting.workspace_root.to_owned(),
        body_start: None,
        last_macro_link: None,
        errors: Vec::new(),
    }
}

struct Collector<'a> {
    setting: &'a Setting<'a>,
    krate: Crate,
    lessons: Lessons,
    /// The macros in textual scope where the walk stands.
    link: Option<MacroLinkId>,
    spot: Spot,
    /// The innermost loop around the walk: its first token, which may be its label.
    enclosing_loop: Option<Token>,
    /// Macro calls that the walk has met, waiting for their names to resolve.
    calls: Vec<PendingCall>,
    /// The attributes and derives that may be procedural macros.
    attribute_paths: Vec<(Path, Context)>,
    /// Each import of one name, with its text, and its unit if it has one to itself.
    imports: Vec<(Path, Option<Span>, Context)>,
    /// The variables that each unit has declared so far.
    variables: FxHashSet<(UnitId, Name)>,
    /// The name of every macro that the crate defines.
    macro_names: FxHashSet<Name>,
    /// The `;` of each `mod name;` so far.
    declarations: FxHashSet<Span>,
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
    /// It runs only with debug assertions.
    is_debug_only: bool,
    /// The generic parameters in scope.
    parameters: Rc<[Name]>,
    /// The function that holds this place, and each written-out expansion between it and here.
    around: Rc<[Span]>,
    /// The macros whose expansion this is, and the record of the outermost one's call.
    macros: Rc<[MacroId]>,
    call: Option<CallId>,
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

/// Where an expression stands, for the life of its temporaries.
#[derive(Clone, Copy, Default)]
struct Spot {
    statement: Option<usize>,
    site: Option<usize>,
    /// Other code may run between its end and that of the site, or else of the statement.
    is_followed: bool,
    /// A borrow here lives as long as the variable that a `let` gives it to.
    is_extended: bool,
    /// It is the place that such a borrow is of.
    is_extended_place: bool,
    /// It is the whole of the site.
    is_tail: bool,
    is_else_branch: bool,
    /// It is the arguments of a standard macro.
    borrows_elements: bool,
}

/// What a call must expand to.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    Items,
    Statements,
    Expression,
    Type,
    Pattern,
}

impl Position {
    fn entry(self) -> TopEntryPoint {
        match self {
            Self::Items => TopEntryPoint::MacroItems,
            Self::Statements => TopEntryPoint::MacroStmts,
            Self::Expression => TopEntryPoint::Expr,
            Self::Type => TopEntryPoint::Type,
            Self::Pattern => TopEntryPoint::Pattern,
        }
    }
}

/// A macro call that waits for its name to resolve.
struct PendingCall {
    path: Path,
    /// From its path to its closing bracket, which `arguments_at` follows the opening of.
    tokens: Vec<Token>,
    arguments_at: usize,
    semicolon: Option<Token>,
    /// The tokens before and after it, as far as they are known.
    neighbours: [Option<SyntaxKind>; 2],
    position: Position,
    spot: Spot,
    cx: Context,
    /// The link that will lead to the macros that it defines.
    link: Option<MacroLinkId>,
    guard: Option<Guard>,
}

/// The attributes of a call that is an item.
struct Guard {
    start: Span,
    /// What their `cfg` comes to, and all the `cfg` around them.
    enabled: Truth,
    outer: Truth,
}

impl PendingCall {
    fn arguments(&self) -> &[Token] {
        self.tokens.get(self.arguments_at..self.tokens.len() - 1).unwrap_or_default()
    }

    /// The call that its author sees: the outermost one.
    fn site(&self) -> Span {
        self.cx.call_site.unwrap_or(self.path.head)
    }

    /// Its text, with the semicolon that ends it as an item.
    fn span(&self) -> Option<Span> {
        let span = span_of(&self.tokens)?;
        match &self.semicolon {
            Some(end) => span_of(&[self.tokens[0].clone(), end.clone()]),
            None => Some(span),
        }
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
        matches!(self.setting.role, CrateRole::Library)
    }

    /// Whether this is the solution as the judge gets it, without its debug prints.
    fn is_paste(&self) -> bool {
        matches!(self.setting.role, CrateRole::Solution { is_local_run: false, .. })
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
            glob_index: None,
            unknown: Vec::new(),
            end: None,
            after: None,
        })
    }
}
