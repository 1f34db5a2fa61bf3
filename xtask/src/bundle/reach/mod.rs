//! Decides what stays: all of the solution, and all that it could come to use. In doubt, it stays.

mod impls;
mod members;
mod paths;
mod pending;
mod standard_traits;
mod witness;

use std::collections::BTreeSet;

use anyhow::{Result, anyhow};
use rustc_hash::{FxHashMap, FxHashSet};

use self::pending::{Candidates, Members, Waiting};
pub(super) use self::witness::{Restored, Witness, header_names, names_in, supertraits};
use super::cfg::Truth;
use super::error::CompileError;
use super::model::{
    Access, Broken, CallId, Crate, CrateId, Export, Need, NewSyntax, ScopeId, UnitId,
};
use super::rewrite::{Piece, Refusal, Rewrite};
use super::syntax::{Name, Span};
use crate::common::config::judge::Edition;

/// How much of the libraries may go.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) enum Pruning {
    #[default]
    Items,
    /// Items, but no method of a type or trait that stays, and no impl for the sake of its arguments.
    Types,
    /// Only whole crates, and the re-exports that nothing uses, which would bring more crates in.
    Crates,
    Nothing,
}

/// A crate's name at the start of a path that had best stay as written: in the solution, or in a
/// macro, whose rules may take only a single name.
pub(super) struct CrateUse {
    pub head: Span,
    pub name: Name,
    pub krate: CrateId,
    pub module: ScopeId,
}

/// What a bundle holds, and what must change in it.
#[derive(Default)]
pub(super) struct Plan<'a> {
    pub pruning: Pruning,
    pub units: FxHashSet<UnitId>,
    pub libraries: Vec<CrateId>,
    pub rewrites: Vec<Rewrite>,
    /// Where a crate is named in a way that an import could serve.
    pub crate_uses: Vec<CrateUse>,
    pub exports: Vec<&'a Export>,
    /// Tokens whose spelling shows in the program's strings, in order.
    pub quoted: Vec<Span>,
    /// Macros that libraries call by a bare name, and that a solution's macro would hide.
    pub free_macros: FxHashSet<Name>,
    pub calls: Vec<CallId>,
    /// Each edition-dependent place, by its crate and its index there.
    pub sites: Vec<(CrateId, usize)>,
    /// The judge's crates that are named, and those whose macros are taken by `#[macro_use]`.
    pub provided: BTreeSet<Name>,
    pub provided_macros: BTreeSet<Name>,
    /// The code that only the judge's compiler can say is there, with its unit and its `cfg`.
    pub conditional: Vec<(UnitId, Span, &'a Truth)>,
    pub standard_error: Vec<(UnitId, Span, &'a Truth)>,
    pub new_syntax: Vec<(Span, &'a NewSyntax, &'a Truth)>,
    pub unix: Vec<(Span, &'a Truth)>,
    pub mismatches: Vec<&'a Refusal>,
}

/// With a `witness`, methods and impls that never run may go too.
pub(super) fn plan<'a>(
    solution: &'a Crate,
    pruning: Pruning,
    edition: Edition,
    witness: Option<&Witness>,
) -> Result<Plan<'a>> {
    let mut reach = Planner {
        solution,
        edition,
        witness,
        candidates: Candidates::Any,
        plan: Plan { pruning, ..Plan::default() },
        fresh: Vec::new(),
        members: Members::default(),
        waiting: FxHashMap::default(),
        refusals: Vec::new(),
    };
    for name in witness.into_iter().flat_map(|witness| &witness.restored.members) {
        reach.use_name(&name.into(), Access::Path, Candidates::Any);
    }
    reach.keep(solution.id.root_unit());
    solution.link_roots.iter().for_each(|&unit| reach.keep(unit));
    while let Some(unit) = reach.fresh.pop() {
        reach.follow(unit)?;
    }
    reach.plan.quoted.sort_unstable();
    reach.plan.sites.sort_unstable();
    // The solution's own mistakes come first; the order of a search must not show.
    let order = |refusal: &Refusal| {
        (
            refusal.span.source.krate != solution.id,
            solution[refusal.span.source].path.clone(),
            refusal.span.start,
        )
    };
    match reach.refusals.into_iter().min_by_key(order) {
        Some(refusal) => Err(solution.refuse(&refusal)),
        None => Ok(reach.plan),
    }
}

struct Planner<'a, 'w> {
    solution: &'a Crate,
    /// The edition that the bundle is for.
    edition: Edition,
    witness: Option<&'w Witness<'w>>,
    /// Which members the unit at hand may call.
    candidates: Candidates,
    plan: Plan<'a>,
    /// Units that stay, and whose needs have not been followed yet.
    fresh: Vec<UnitId>,
    members: Members<'a>,
    /// Impls, under a type or trait that they wait for.
    waiting: FxHashMap<UnitId, Vec<Waiting<'a>>>,
    refusals: Vec<Refusal>,
}

impl<'a> Planner<'a, '_> {
    fn keep(&mut self, unit: UnitId) {
        if !self.solution[unit].is_left_out && self.plan.units.insert(unit) {
            self.fresh.push(unit);
        }
    }

    fn follow(&mut self, id: UnitId) -> Result<()> {
        let solution = self.solution;
        let unit = &solution[id];
        match unit.parent {
            Some(parent) => self.keep(parent),
            None => self.enter_crate(&solution[id.krate])?,
        }
        for &child in &unit.children {
            let stays = match self.plan.pruning {
                _ if id.krate == solution.id && !solution.is_library_code(child) => true,
                Pruning::Items | Pruning::Types => false,
                Pruning::Crates => !solution[child].is_reexport || id.krate == solution.id,
                Pruning::Nothing => true,
            };
            if stays {
                self.keep(child);
            }
        }
        // Only the compiler can show that a macro call means the same with fewer rounds or methods.
        for &child in &unit.children {
            if self.witness.is_none() && (solution[child].is_element() || solution[child].is_shared)
            {
                self.keep(child);
            }
        }
        for &held in &unit.traits {
            self.offer_members(&solution[held].members, true);
        }
        for waiting in self.waiting.remove(&id).unwrap_or_default() {
            self.advance(waiting);
        }
        self.candidates = match self.witness.filter(|it| !it.is_unseen(solution, id)) {
            Some(_) if unit.is_constant => Candidates::Const,
            Some(witness) if witness.is_live(solution, id) => Candidates::Live,
            _ => Candidates::Any,
        };
        unit.needs.iter().for_each(|need| self.meet(id, need));
        Ok(())
    }

    fn enter_crate(&mut self, krate: &'a Crate) -> Result<()> {
        match krate.errors.first() {
            Some(Broken::Syntax(diagnosis)) => return Err(CompileError(diagnosis.clone()).into()),
            Some(Broken::Unreadable(cause)) => return Err(anyhow!("{cause}")),
            None => {}
        }
        if krate.id != self.solution.id {
            self.plan.libraries.push(krate.id);
        }
        krate.roots.iter().for_each(|&unit| self.keep(unit));
        krate.impls.iter().for_each(|implementation| self.consider(implementation));
        Ok(())
    }

    fn meet(&mut self, unit: UnitId, need: &'a Need) {
        match need {
            Need::Path(path) => self.path(path),
            Need::Member { scope, name, access, may_be_skipped } => {
                if *may_be_skipped {
                    self.use_name(name, *access, Candidates::Any);
                }
                self.member(*scope, name, *access)
            }
            Need::Conditional(span, truth) => self.plan.conditional.push((unit, *span, truth)),
            Need::StandardError(span, truth) => self.plan.standard_error.push((unit, *span, truth)),
            Need::NewSyntax(span, syntax, truth) => {
                self.plan.new_syntax.push((*span, syntax, truth))
            }
            Need::Unix(span, truth) => self.plan.unix.push((*span, truth)),
            Need::Provided { name, has_macros } => {
                self.plan.provided.insert(name.clone());
                // Only the root of the bundle may take a crate's macros.
                let is_moved = *has_macros && unit.krate != self.solution.id;
                self.plan.provided_macros.extend(is_moved.then(|| name.clone()));
            }
            Need::Call(call) => self.plan.calls.push(*call),
            Need::Site(index) => self.plan.sites.push((unit.krate, *index)),
            Need::Across2021 { is_newer, rewrite } => {
                let crosses = *is_newer != (self.edition >= Edition::E2021);
                self.plan.rewrites.extend(crosses.then(|| rewrite.clone()));
            }
            Need::TraitItem(name) => self.trait_item(name),
            Need::Export(export) => self.plan.exports.push(export),
            Need::Rewrite(rewrite) => {
                for piece in &rewrite.pieces {
                    if let Piece::Crate(id) = piece {
                        self.keep(id.root_unit());
                    }
                }
                self.plan.rewrites.push(rewrite.clone());
            }
            Need::Refusal(refusal) => self.refusals.push(refusal.clone()),
            Need::Mismatch(refusal) => self.plan.mismatches.push(refusal),
            Need::Quoted(span) => self.plan.quoted.push(*span),
            Need::Fragment(span) => self.fragment(*span),
        }
    }

    /// Makes a macro's fragment take in the bundle's edition what it takes in its own.
    fn fragment(&mut self, span: Span) {
        let (kind, own) = (self.solution.text(span), self.solution[span.source.krate].edition);
        let widened = if kind == "expr" { Edition::E2024 } else { Edition::E2021 };
        if own < widened && widened <= self.edition {
            self.plan.rewrites.push(Rewrite::replace(span, "expr_2021"));
        } else if self.edition < widened && widened <= own {
            let cause = format!(
                "this `{kind}` takes an argument that it does not take in the bundle's edition {}",
                self.edition.year()
            );
            self.refusals.push(Refusal::new(span, cause, "put that argument in parentheses"));
        }
    }
}

impl Plan<'_> {
    /// The solution and the libraries that stay.
    pub fn crates<'s>(&self, solution: &'s Crate) -> impl Iterator<Item = &'s Crate> {
        [solution].into_iter().chain(self.libraries.iter().map(|&id| &solution[id]))
    }

    /// The macro calls with unknown output that were left out of modules that stay.
    pub fn unknown_calls(&self, solution: &Crate) -> Vec<Span> {
        let scopes = self.libraries.iter().flat_map(|&id| &solution[id].scopes);
        let calls = scopes
            .filter(|scope| self.units.contains(&scope.unit))
            .flat_map(|scope| &scope.unknown);
        let head = |need: &Need| if let Need::Path(path) = need { Some(path.head) } else { None };
        let left_out = calls.filter(|unit| !self.units.contains(unit));
        left_out.filter_map(|&unit| solution[unit].needs.iter().find_map(head)).collect()
    }
}
