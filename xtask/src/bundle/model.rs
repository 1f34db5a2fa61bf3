//! What the bundler knows of a crate: its names, its removable pieces, and what each piece needs.

use std::ops::{Index, IndexMut};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use rustc_hash::{FxHashMap, FxHashSet};

use super::cargo::Package;
use super::cfg::Truth;
use super::error::Refused;
use super::macros::MacroRules;
use super::procedural::ProcMacro;
use super::rewrite::{Refusal, Rewrite};
use super::sites::Sites;
pub(super) use super::syntax::{CrateId, SourceId};
use super::syntax::{Name, Source, Span, Token, read_bytes};
use crate::common::cache::digest;
use crate::common::config::judge::Edition;

/// A crate, with all that it depends on. Indexing by an id reaches into those too.
pub(super) struct Crate {
    pub id: CrateId,
    pub name: Name,
    pub edition: Edition,
    pub package: Arc<Package>,
    /// The folder that Cargo runs the compiler in.
    pub workspace_root: PathBuf,
    /// Every crate that it depends on, directly or not.
    pub upstream: Arc<Upstream>,
    /// The crates that a path can start with, anywhere in this one.
    pub extern_prelude: FxHashMap<Name, ExternCrate>,
    /// Each `#[macro_use] extern crate`, with its list of names if it has one.
    pub macro_use: Vec<(CrateId, Option<Vec<Name>>)>,
    /// It takes all macros of a crate that the judge provides.
    pub foreign_macro_use: bool,
    pub sources: Vec<Arc<Source>>,
    /// The files that it includes as data, each with its digest if it could be read.
    pub data: Vec<(PathBuf, Option<String>)>,
    pub proc_macros: Vec<ProcMacro>,
    pub units: Vec<Unit>,
    pub scopes: Vec<Scope>,
    pub macros: Vec<Macro>,
    pub macro_links: Vec<MacroLink>,
    pub traits: Vec<Trait>,
    pub aliases: Vec<TypeShape>,
    pub impls: Vec<Impl>,
    /// The calls of `macro_rules` macros that are written in its files.
    pub calls: Vec<MacroCall>,
    /// The places whose meaning depends on the edition.
    pub sites: Sites,
    pub trait_names: TraitNames,
    /// The `doc(alias)` names of its public items, for hints.
    pub synonyms: Vec<Synonym>,
    /// The other crates whose names its globs may bring.
    pub glob_sources: FxHashSet<CrateId>,
    /// Units that take effect unnamed once the crate is linked, such as an allocator: its own, and
    /// those of the crates that it links.
    pub link_roots: Vec<UnitId>,
    /// Units that stay whenever anything of the crate does.
    pub roots: Vec<UnitId>,
    /// Attributes that work only at the root of the bundle.
    pub recursion_limit: Option<(u32, Span)>,
    pub unstable_features: Vec<String>,
    /// It does without the standard prelude, and so would any module put inside it.
    pub has_own_prelude: bool,
    /// The `no_std` in its root's attributes.
    pub no_std: Option<Span>,
    /// The text that a paste leaves out on purpose, each with what takes its place.
    pub left_out: Vec<(Span, &'static str)>,
    /// Where its items start, after the inner attributes.
    pub body_start: Option<Span>,
    /// The macros in textual scope at the end of its root.
    pub last_macro_link: Option<MacroLinkId>,
    /// Why it cannot be read at all.
    pub errors: Vec<Broken>,
}

pub(super) type Upstream = FxHashMap<CrateId, Arc<Crate>>;

/// A file that is missing, unreadable, past a limit, or not Rust.
#[derive(Clone, Debug)]
pub(super) enum Broken {
    Unreadable(String),
    /// A diagnosis as rustc words it.
    Syntax(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum ExternCrate {
    Bundled(CrateId),
    /// `std`, `core`, `alloc` or a crate of the judge's, with the name that it has on the judge.
    Foreign(Name),
}

macro_rules! ids {
    ($($id:ident => $field:ident: $item:ty;)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(super) struct $id {
            pub krate: CrateId,
            pub index: u32,
        }

        impl Index<$id> for Crate {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self[id.krate].$field[id.index as usize]
            }
        }

        impl IndexMut<$id> for Crate {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                assert_eq!(id.krate, self.id, "a finished crate does not change");
                &mut self.$field[id.index as usize]
            }
        }

        impl Add<$item> for Crate {
            type Id = $id;

            fn add(&mut self, item: $item) -> $id {
                self.$field.push(item);
                $id { krate: self.id, index: self.$field.len() as u32 - 1 }
            }
        }
    )*};
}

/// Files an item in the crate's table for its type.
pub(super) trait Add<T> {
    type Id;

    fn add(&mut self, item: T) -> Self::Id;
}

ids! {
    UnitId => units: Unit;
    ScopeId => scopes: Scope;
    MacroId => macros: Macro;
    MacroLinkId => macro_links: MacroLink;
    TraitId => traits: Trait;
    AliasId => aliases: TypeShape;
    CallId => calls: MacroCall;
}

impl Index<CrateId> for Crate {
    type Output = Crate;

    fn index(&self, id: CrateId) -> &Crate {
        if id == self.id { self } else { &self.upstream[&id] }
    }
}

impl Index<SourceId> for Crate {
    type Output = Arc<Source>;

    fn index(&self, id: SourceId) -> &Arc<Source> {
        &self[id.krate].sources[id.index as usize]
    }
}

impl Crate {
    /// `message`, with a line that points at `span`.
    pub fn locate(&self, span: Span, message: &str) -> String {
        format!("{message}\n  --> {}", self[span.source].place(span.start as usize))
    }

    pub fn refuse(&self, refusal: &Refusal) -> anyhow::Error {
        Refused(format!("{}\nhelp: {}", self.locate(refusal.span, &refusal.cause), refusal.help))
            .into()
    }

    /// Whether `unit` may go if nothing uses it: all may but what is in this crate's root file.
    pub fn is_library_code(&self, unit: UnitId) -> bool {
        let is_elsewhere = |extent: Span| self[extent.source].path != self.sources[0].path;
        unit.krate != self.id || self[unit].extent.is_some_and(is_elsewhere)
    }

    /// This crate, and then all that it depends on.
    pub fn crates(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(self.upstream.values().map(|krate| &**krate))
    }

    /// The files that it is made of, its root first.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        let code = self.sources.iter().filter(|it| it.authors.is_empty()).map(|it| &it.path);
        code.chain(self.data.iter().map(|(path, _)| path))
    }

    /// File times are coarse, and a file can be moved in with an old one, so this compares contents.
    pub fn is_current(&self) -> bool {
        let is_same =
            |(path, known): &(PathBuf, _)| read_bytes(path).ok().map(|it| digest([it])) == *known;
        self.sources.iter().all(|source| source.is_current()) && self.data.iter().all(is_same)
    }

    pub fn text(&self, span: Span) -> &str {
        &self[span.source].text[span.range()]
    }
}

impl CrateId {
    pub fn root_unit(self) -> UnitId {
        UnitId { krate: self, index: 0 }
    }

    pub fn root_scope(self) -> ScopeId {
        ScopeId { krate: self, index: 0 }
    }
}

/// A piece of text that stays or goes whole: an item, a method, an import, a macro call.
#[derive(Default)]
pub(super) struct Unit {
    /// What must stay if this does.
    pub parent: Option<UnitId>,
    pub children: Vec<UnitId>,
    /// What to cut if it goes.
    pub extent: Option<Span>,
    /// The braces, if its children are the elements of a `use` list.
    pub list: Option<Span>,
    /// The trait that it is, or the traits that it holds.
    pub traits: Vec<TraitId>,
    /// It goes even from a solution: it stands in for something that the judge declares, or it
    /// imports a macro that the bundle does not hold.
    pub is_left_out: bool,
    /// It is declared `pub`.
    pub is_public: bool,
    /// It is a public import.
    pub is_reexport: bool,
    /// It is or holds a function with a body.
    pub has_code: bool,
    /// It is a `const` or a `static`.
    pub is_constant: bool,
    /// It is a function in a macro's rules, whose text other units may share.
    pub is_shared: bool,
    /// If it is a macro call or one round of one: where its code is written.
    pub round: Option<Box<Round>>,
    pub needs: Vec<Need>,
}

impl Unit {
    /// Whether it is one element of a list in a macro call.
    pub fn is_element(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.is_element)
    }
}

/// A part of a macro call that makes items.
#[derive(Clone)]
pub(super) struct Round {
    /// The whole call, and the macro's rules with their brackets.
    pub call: Span,
    pub rules: Span,
    /// It is one of several in its call.
    pub is_element: bool,
}

/// A call as it is written, with what is needed to expand it again.
pub(super) struct MacroCall {
    pub tokens: Vec<Token>,
    /// The macro that each call in the expansion leads to, by the place of its name.
    pub macros: FxHashMap<Span, MacroId>,
    /// All the text that these calls take as arguments.
    pub arguments: Vec<Span>,
    /// The last edits that were shown to be safe in them: place, side and text. A bundle is written
    /// many times over, and showing that again is slow.
    pub safe_edits: Mutex<Vec<(Span, bool, String)>>,
}

/// Another name under which a solver may look for an item.
pub(super) struct Synonym {
    pub alias: Name,
    pub name: Name,
    pub unit: UnitId,
}

/// The names under which a crate has traits, whether it defines or imports them.
#[derive(Default)]
pub(super) struct TraitNames {
    /// Those of bundled traits, by the name of each of their members.
    pub by_member: FxHashMap<Name, FxHashSet<Name>>,
    /// Those that lead out of the bundle, each with its path there.
    pub foreign: FxHashSet<(Name, Vec<Name>)>,
}

/// What follows from keeping a unit.
pub(super) enum Need {
    Path(Path),
    /// An item of some type or trait, known only by its name.
    Member {
        scope: ScopeId,
        name: Name,
        access: Access,
        /// A build for this machine may skip the call, though another build makes it.
        may_be_skipped: bool,
    },
    /// The unit has an item of this name that cannot be cut, so its trait must keep it too.
    TraitItem(Name),
    Export(Box<Export>),
    Rewrite(Rewrite),
    Refusal(Refusal),
    /// A macro call that no rule takes: most likely the author's mistake, for rustc to word.
    Mismatch(Refusal),
    /// Code that is compiled, or that runs, only under this `cfg`.
    Conditional(Span, Truth),
    /// Code that writes to standard error under this `cfg`.
    StandardError(Span, Truth),
    /// Syntax that came with Rust 1.N, under this `cfg`.
    NewSyntax(Span, &'static NewSyntax, Truth),
    /// Code that compiles only on Unix, under this `cfg`.
    Unix(Span, Truth),
    /// An `extern crate` of a crate that the judge provides, and whether it takes its macros.
    Provided {
        name: Name,
        has_macros: bool,
    },
    Call(CallId),
    /// An index into the crate's [`Sites::all`].
    Site(usize),
    /// A change for a bundle that is on the other side of edition 2021 from the code.
    Across2021 {
        is_newer: bool,
        rewrite: Rewrite,
    },
    /// A token that `stringify!` turns into text.
    Quoted(Span),
    /// An `expr` or a `pat` in a macro's rule met tokens that only later editions let it take.
    Fragment(Span),
}

/// Syntax that a judge's compiler may be too old for.
pub(super) struct NewSyntax {
    pub name: &'static str,
    /// The `N` of Rust 1.N.
    pub since: u32,
    pub instead: &'static str,
}

/// How a member is reached, which decides what it can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Access {
    /// `value.name()`: something that takes `self`.
    Method,
    /// `Type::name` on what may be a bundled type.
    Path,
    /// `Type::name` on a standard type or a parameter: only a trait can supply it.
    TraitPath,
}

/// A path where it is used.
#[derive(Clone, Debug)]
pub(super) struct Path {
    pub scope: ScopeId,
    pub segments: Vec<Name>,
    pub usage: PathUse,
    pub start: Start,
    /// The first segment, with the edition that it was written in.
    pub head: Span,
    pub edition: Edition,
    /// The crate that the first segment was written in.
    pub home: CrateId,
    /// A macro passed the first segment along, so other uses may share its text.
    pub is_shared: bool,
    /// The macros in textual scope.
    pub macros: Option<MacroLinkId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Start {
    Relative,
    /// `::name`. In `::{a, b}` the colons are apart from the name.
    Global {
        colons: Span,
        is_apart: bool,
    },
    /// `$crate`.
    DefiningCrate,
    /// A bare macro name in the body of a `local_inner_macros` macro.
    LocalInner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PathUse {
    /// A type or a value.
    Plain,
    Macro,
    /// An attribute's name, which matters only if it is a procedural macro.
    Attribute,
    /// A `use`. `unnamed` is where `as name` would go, if the import has none and needs its name;
    /// `public` is the `pub` in front of it.
    Import {
        unnamed: Option<Span>,
        public: Option<Span>,
    },
    /// The path before `::*`, or one that ends in `{self}`.
    Module {
        unnamed: Option<Span>,
    },
    /// Tokens whose grammar is unknown.
    Any,
}

/// A module, a block with items, or an enum's variants.
pub(super) struct Scope {
    pub parent: Option<ScopeId>,
    /// A module's name; a block has none.
    pub name: Option<Name>,
    /// The `cfg` around it that is left to the judge.
    pub condition: Truth,
    pub unit: UnitId,
    pub bindings: FxHashMap<Name, Vec<Binding>>,
    pub globs: Vec<Glob>,
    pub glob_index: Option<GlobIndex>,
    /// Macro calls here whose output cannot be known.
    pub unknown: Vec<UnitId>,
    /// Where an item can be added at the end of a module, and after it in its parent.
    pub end: Option<Span>,
    pub after: Option<Span>,
}

/// Which of a scope's many globs are worth asking for a name.
#[derive(Default)]
pub(super) struct GlobIndex {
    pub by_name: FxHashMap<Name, Vec<usize>>,
    /// Those that may bring any name.
    pub always: Vec<usize>,
}

#[derive(Clone)]
pub(super) struct Binding {
    pub unit: UnitId,
    pub visibility: Visibility,
    /// It depends on a `cfg` that only the judge's compiler can settle.
    pub is_conditional: bool,
    pub target: Target,
}

#[derive(Clone)]
pub(super) enum Target {
    Item(Kind),
    Import(Box<Path>),
    /// Something outside the bundle: a standard crate, or what the judge declares.
    Foreign,
    /// A crate that the judge provides, by its name there.
    Provided(Name),
}

pub(super) struct Glob {
    pub unit: UnitId,
    pub visibility: Visibility,
    pub path: Path,
    /// The scopes that `path` leads to; none if it leaves the bundle.
    pub targets: Vec<ScopeId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Visibility {
    Public,
    Within(ScopeId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Module(ScopeId),
    Enum(ScopeId),
    Type,
    Alias(AliasId),
    Trait(TraitId),
    /// A function, a constant, a static or a constructor.
    Value,
    Macro(MacroId),
    /// A procedural macro, by its index among its crate's.
    ProcMacro(CrateId, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Namespace {
    Types,
    Values,
    Macros,
}

impl Kind {
    pub fn namespace(self) -> Namespace {
        match self {
            Self::Module(_) | Self::Enum(_) | Self::Type | Self::Alias(_) | Self::Trait(_) => {
                Namespace::Types
            }
            Self::Value => Namespace::Values,
            Self::Macro(_) | Self::ProcMacro(..) => Namespace::Macros,
        }
    }
}

pub(super) struct Macro {
    pub name: Name,
    pub unit: UnitId,
    pub rules: Arc<MacroRules>,
    pub is_conditional: bool,
    pub is_local_inner: bool,
    pub is_exported: bool,
    /// Its calls are for local runs, and a paste leaves them out.
    pub is_local_only: bool,
    /// Its rules with their brackets, if they were written in one place.
    pub text: Option<Span>,
}

/// A `#[macro_export]` macro of a library, which the bundle must offer at that crate's root.
pub(super) struct Export {
    pub name: Name,
    pub scope: ScopeId,
    pub condition: Truth,
    /// The macro's name, and its rules with their brackets if they were written in one place.
    pub span: Span,
    pub rules: Option<Span>,
    /// Where an item can be added after it in its module.
    pub anchor: Span,
}

/// A link in the chain of macros in textual scope, which runs from the newest back. A call that
/// may define macros gets an empty link, to be led through its expansion later.
pub(super) struct MacroLink {
    pub previous: Option<MacroLinkId>,
    pub defines: Option<MacroId>,
}

/// A function or a constant of a trait or an impl.
#[derive(Clone)]
pub(super) struct Member {
    pub name: Name,
    pub unit: UnitId,
    pub takes_self: bool,
    /// It is a function with a unit to itself.
    pub is_function: bool,
    /// It is declared `const`.
    pub is_const: bool,
    pub is_generic: bool,
}

pub(super) struct Trait {
    pub supertraits: Vec<TypeShape>,
    pub members: Vec<Member>,
}

pub(super) struct Impl {
    pub unit: UnitId,
    pub header: Header,
    /// Its unit is no more than its text, or than a [`Round`].
    pub is_traceable: bool,
    pub is_generic: bool,
    pub members: Vec<Member>,
}

pub(super) enum Header {
    Inherent(TypeShape),
    Trait {
        implemented: TypeShape,
        implementor: TypeShape,
    },
    /// A macro whose output is unknown names this, and so may implement something for it.
    Suspected(Path),
}

/// The named parts of a type.
#[derive(Clone, Default)]
pub(super) struct TypeShape {
    /// None for a reference, a tuple and the like, which are only their parts.
    pub path: Option<Path>,
    pub parts: Vec<TypeShape>,
    pub is_tuple: bool,
    pub is_reference: bool,
}
