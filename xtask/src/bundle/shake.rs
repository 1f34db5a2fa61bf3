//! Tree shaking by type: drops the methods and impls of which the reference program has no code.
//!
//! Code that never runs may still be needed to compile, or to decide a type. So the smallest text is
//! tried first, and more is restored until the bundle compiles and is the same program.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::analysis::Analysis;
use super::model::{Crate, Header, Impl, UnitId};
use super::program::IrProgram;
use super::reach::{self, Plan, Restored, Witness, header_names, names_in};
use super::rustc::diagnostics::{Diagnostic, Label};
use super::syntax::{Span, SpanSet};
use super::verify::{AuthorsFiles, Places};
use crate::common::cache::digest;

/// The search for the smallest plan.
pub(super) struct Shaker<'a> {
    analysis: &'a Analysis<'a>,
    /// All that names alone would keep.
    whole: &'a Plan<'a>,
    live: SpanSet,
    live_rounds: FxHashSet<UnitId>,
    /// The names in the paths and types of the functions that run.
    types: BTreeSet<String>,
    unseen: FxHashSet<UnitId>,
    restored: Restored,
    key: String,
    pub plan: Plan<'a>,
}

impl<'a> Shaker<'a> {
    pub fn new(
        analysis: &'a Analysis<'a>,
        whole: &'a Plan<'a>,
        reference: &IrProgram,
    ) -> Option<Self> {
        let (solution, files) = (analysis.solution, AuthorsFiles::of(analysis.solution, whole));
        let mut functions: Vec<(Span, String)> = Vec::new();
        for instance in reference.instances() {
            let ends = instance.positions.first().map(|&end| files.spans(instance.files, end));
            let ends = ends.into_iter().flatten().map(|end| last_byte(solution, end));
            functions.extend(ends.map(|end| (end, instance.path.clone())));
        }
        let impls = whole.crates(solution).flat_map(|krate| &krate.impls);
        let live_rounds = impls.filter(|block| runs_as_round(solution, block, &functions));
        let options = analysis.checker.options();
        let unseen = whole.conditional.iter().filter(|(.., condition)| !condition.holds(&options));
        let mut shaker = Self {
            analysis,
            whole,
            live: functions.iter().map(|(end, _)| *end).collect(),
            live_rounds: live_rounds.map(|block| block.unit).collect(),
            types: functions
                .iter()
                .flat_map(|(_, path)| names_in(path))
                .map(str::to_owned)
                .collect(),
            unseen: unseen.map(|(unit, ..)| *unit).collect(),
            restored: Restored::default(),
            key: String::new(),
            plan: Plan::default(),
        };
        shaker.plan = shaker.replan()?;

        // What must be restored follows from what runs, and from the code that stays though it does not.
        let kept = shaker.plan.units.iter().map(|&id| &solution[id]).filter(|unit| unit.has_code);
        let kept = kept.filter_map(|unit| unit.extent);
        let is_telling =
            |it: &Span| it.source != solution.id.root_source() || !shaker.live.meets(*it);
        let texts: BTreeSet<&str> = kept.filter(is_telling).map(|it| solution.text(it)).collect();
        let types = shaker.types.iter().map(String::as_str);
        shaker.key = digest(texts.into_iter().chain(types).chain([analysis.style.edition.year()]));
        if let Some(restored) = analysis.checker.cache.load("restored", &shaker.key) {
            shaker.restored = restored;
            shaker.plan = shaker.replan()?;
        }
        Some(shaker)
    }

    /// Restores the members and the traits' impls that `errors` point at. Returns whether there were any.
    pub fn restore(&mut self, errors: &[Diagnostic], places: &Places) -> bool {
        let marked = |error: &Diagnostic| -> Vec<String> {
            // A derive names its trait at the call. A label of many lines is a whole item, and names too much.
            let labels = error
                .spans
                .iter()
                .flat_map(Label::with_calls)
                .filter(|it| it.line_start == it.line_end);
            let spans = labels.filter_map(|label| places.of_label(label));
            spans
                .flat_map(|it| names_in(self.analysis.solution.text(it)))
                .map(str::to_owned)
                .collect()
        };
        let (mut members, mut traits) = (Vec::new(), Vec::new());
        for error in errors {
            // These are for a member that is not found.
            let lacks_member = matches!(error.code(), "E0407" | "E0576" | "E0599" | "E0782");
            members.extend(marked(error).into_iter().filter(|_| lacks_member));
            let notes = error.children.iter().filter(|child| child.level == "note");
            traits.extend(notes.chain([error]).flat_map(marked));
            // A unary operator does not name its trait.
            traits.extend(
                ["Neg", "Not"].map(String::from).into_iter().filter(|_| error.code() == "E0600"),
            );
        }
        self.restored.members.extend(members);
        self.restored.traits.extend(traits);
        self.grow()
    }

    /// Restores impls more widely, though nothing points at them. Returns whether there were any.
    pub fn widen(&mut self) -> bool {
        while let Some(wider) = self.restored.breadth.next() {
            self.restored.breadth = wider;
            if self.grow() {
                return true;
            }
        }
        false
    }

    /// Has the next bundle of the same code start from what this one came to.
    pub fn remember(&self) {
        if !self.restored.is_empty() {
            self.analysis.checker.cache.store("restored", &self.key, &self.restored);
        }
    }

    fn grow(&mut self) -> bool {
        let grown = self.replan().filter(|plan| plan.units.len() > self.plan.units.len());
        grown.map(|plan| self.plan = plan).is_some()
    }

    fn replan(&mut self) -> Option<Plan<'a>> {
        let (solution, edition) = (self.analysis.solution, self.analysis.style.edition);
        let (mut supertraits, mut has_unseen) = (BTreeSet::new(), false);
        loop {
            let Self { live, live_rounds, types, unseen, restored, .. } = &*self;
            let witness = Witness {
                live,
                live_rounds,
                types,
                unseen,
                restored,
                supertraits: &supertraits,
                has_unseen,
            };
            let plan = reach::plan(solution, self.whole.pruning, edition, Some(&witness)).ok()?;
            let needed = (
                reach::supertraits(solution, plan.crates(solution), &plan.units),
                unseen.iter().any(|it| plan.units.contains(it)),
            );
            if needed.0.is_subset(&supertraits) && needed.1 <= has_unseen {
                return Some(plan);
            }
            supertraits.extend(needed.0);
            has_unseen |= needed.1;
        }
    }
}

/// A function returns just after its `}`, where the next item may already start.
fn last_byte(solution: &Crate, end: Span) -> Span {
    let before = &solution[end.source].text.as_bytes()[..end.start as usize];
    if before.ends_with(b"}") { Span { start: end.start - 1, ..end.before() } } else { end }
}

/// Whether a macro makes `block`, and one of `functions` is its own. All rounds of a macro have the
/// same text, so only a function's path tells which it belongs to.
fn runs_as_round(solution: &Crate, block: &Impl, functions: &[(Span, String)]) -> bool {
    let Some(round) = &solution[block.unit].round else { return false };
    let implementor = match &block.header {
        Header::Inherent(implementor) | Header::Trait { implementor, .. } => implementor,
        Header::Suspected(_) => return false,
    };
    let names = header_names(solution, &block.header);
    functions.iter().any(|(end, path)| {
        let is_here = [round.rules, round.call].iter().any(|it| it.contains(end.before()));
        is_here && {
            let owner = path.rsplit_once(">::").map_or(path.as_str(), |it| it.0);
            let arity = implementor.is_tuple.then_some(implementor.parts.len());
            names.iter().all(|name| names_in(owner).any(|word| word == *name))
                && arity.is_none_or(|arity| tuple_arity(owner) == arity)
        }
    })
}

/// How many fields the tuple has that `owner`, such as `<(u8, Vec<u8>) as Trait`, starts with.
fn tuple_arity(owner: &str) -> usize {
    let mut depth = 0;
    let inside = owner.trim_start_matches('<').chars().map_while(|letter| {
        depth += i32::from("(<[".contains(letter)) - i32::from(")>]".contains(letter));
        (depth > 0).then_some(if depth == 1 { letter } else { '_' })
    });
    inside.skip(1).collect::<String>().split(',').filter(|it| !it.trim().is_empty()).count()
}
