//! Walks two programs in step. Two functions are the same if their instructions are, and so is all
//! that they mention.

use std::collections::{BTreeSet, VecDeque};
use std::path::PathBuf;

use rustc_hash::{FxHashMap, FxHashSet};

use super::allowances::{Strictness, catches_panics, holds_type_id, reads_location, throws_value};
use super::body::FunctionBody;
use super::linked::{IrProgram, IrSymbol, SymbolId};
use super::module::GlobalKind;
use super::symbols::{is_standard, last_name, path};
use super::trace::pair_mentions;

/// Where the bundle's edition leaves functions that cannot be the same to the letter.
#[derive(Default)]
pub(in crate::bundle) struct Translated {
    /// The bundle's lines that have been rewritten for its edition.
    pub lines: BTreeSet<u32>,
    /// The crates whose closures capture otherwise in the bundle.
    pub closures_of: Vec<String>,
}

/// The first function of an author's that is not the same in the bundle.
#[derive(Debug)]
pub(in crate::bundle) struct Difference {
    pub function: String,
    /// Its file and line in the reference program.
    pub place: Option<(PathBuf, u32)>,
    /// The lines of the bundle that its counterpart has code of.
    pub lines: Vec<u32>,
}

type Pair<'a> = [IrSymbol<'a>; 2];

struct Lockstep<'a, 'p> {
    /// The reference program, then the bundle.
    programs: [&'p IrProgram<'a>; 2],
    translated: &'p Translated,
    /// The counterpart of each symbol that must have just one, on each side.
    partners: [FxHashMap<SymbolId, SymbolId>; 2],
}

pub(in crate::bundle) fn difference<'a>(
    reference: &IrProgram<'a>,
    bundle: &IrProgram<'a>,
    translated: &Translated,
) -> Option<Difference> {
    let mut walk =
        Lockstep { programs: [reference, bundle], translated, partners: Default::default() };
    let mut ahead: VecDeque<(Pair, Pair)> = VecDeque::new();
    for entry in bundle.entry_points() {
        let Some(own) = reference.search(entry.name()) else { return Some(blame([entry; 2])) };
        ahead.push_back(([own, entry], [own, entry]));
    }
    if ahead.is_empty() {
        // Nothing was understood of the IR, so nothing has been shown.
        return Some(Difference { function: "main".to_owned(), place: None, lines: Vec::new() });
    }
    let sees_messages = reference.mentions_any(catches_panics);
    let mut seen = FxHashSet::default();
    while let Some((pair, user)) = ahead.pop_front() {
        let pair = [0, 1].map(|side| match is_standard(pair[side].name()) {
            true => pair[side],
            false => walk.programs[side].resolve(pair[side]),
        });
        if !seen.insert(pair.map(IrSymbol::id)) {
            continue;
        }
        let is_authors =
            |symbol: IrSymbol| symbol.definition().is_some_and(|it| it.positions.len() > 1);
        let user = if is_authors(pair[0]) { pair } else { user };
        let Some(mentions) = walk.compare(pair) else {
            return Some(blame(user));
        };
        if sees_messages && messages(pair[0]) != messages(pair[1]) {
            return Some(blame(user));
        }
        if is_authors(pair[0])
            && mentions.iter().any(|it| reads_location(pair[0].name(), it[0].name()))
        {
            return Some(blame(user));
        }
        ahead.extend(mentions.into_iter().map(|mention| (mention, user)));
    }
    None
}

fn blame([reference, bundle]: Pair) -> Difference {
    let start = reference.definition().and_then(|it| it.positions.first());
    let place = start.map(|&at| reference.place(at)).map(|(file, line, _)| (file.to_owned(), line));
    Difference { function: path(reference.name()), place, lines: lines(bundle).collect() }
}

/// The literal texts of a function's messages.
fn messages(function: IrSymbol<'_>) -> BTreeSet<&str> {
    let mentioned = function.definition().into_iter().flat_map(|it| &it.in_messages);
    let data = mentioned.filter_map(|&index| IrSymbol { index, ..function }.definition());
    data.filter(|it| it.form == GlobalKind::Constant).map(|it| it.code.as_str()).collect()
}

fn lines(function: IrSymbol) -> impl Iterator<Item = u32> {
    function.definition().into_iter().flat_map(|it| &it.positions).map(|&(_, line, _)| line)
}

impl<'a> Lockstep<'a, '_> {
    /// What must be the same for `pair` to be, or nothing if it is not.
    fn compare(&mut self, pair: Pair<'a>) -> Option<Vec<Pair<'a>>> {
        let names = pair.map(IrSymbol::name);
        if names.iter().all(|name| throws_value(name)) {
            return Some(Vec::new());
        }
        let own = pair.map(|symbol| symbol.definition().filter(|_| !is_standard(symbol.name())));
        let [Some(ours), Some(theirs)] = own else {
            // The standard library holds copies of some generic functions, under other symbols.
            let is_shared = names.iter().any(|name| name.starts_with("_ZN"))
                && names.iter().any(|name| name.starts_with("_R"))
                && last_name(names[0]) == last_name(names[1]);
            return (path(names[0]) == path(names[1]) || is_shared).then(Vec::new);
        };
        if ours.form == GlobalKind::Variable && !self.are_partners(pair) || ours.form != theirs.form
        {
            return None;
        }
        let mentions = [0, 1].map(|side| Vec::from_iter(self.programs[side].mentions(pair[side])));
        if names[0].contains("4core") && holds_type_id(&path(names[0])) {
            let is_same = last_name(names[0]) == last_name(names[1]);
            return is_same.then(Vec::new);
        }
        if ours.code == theirs.code {
            return Some(mentions[0].iter().zip(&mentions[1]).map(|(&a, &b)| [a, b]).collect());
        }
        if ours.form != GlobalKind::Function {
            return None;
        }
        let attempt = |strictness: Strictness| {
            let body = |side: usize| {
                let effect = |index: usize| self.programs[side].effect(mentions[side][index]);
                let is_copy =
                    |index: usize| mentions[side][index].name().starts_with("llvm.memcpy");
                FunctionBody::parse(&[ours, theirs][side].code, &effect, &is_copy)
            };
            let mut bodies = [body(0)?, body(1)?];
            let paired = pair_mentions(bodies.each_ref(), strictness).or_else(|| {
                bodies.iter_mut().for_each(FunctionBody::sink_drops);
                pair_mentions(bodies.each_ref(), strictness)
            })?;
            Some(paired.into_iter().map(|[a, b]| [mentions[0][a], mentions[1][b]]).collect())
        };
        let is_rewritten = || lines(pair[1]).any(|line| self.translated.lines.contains(&line));
        let has_closure = || mentions[0].iter().chain(&pair[..1]).any(|it| self.names_closure(*it));
        attempt(Strictness::Exact)
            .or_else(|| is_rewritten().then(|| attempt(Strictness::IgnoringMoves))?)
            .or_else(|| has_closure().then(|| attempt(Strictness::IgnoringLayout))?)
    }

    /// Whether neither has met another counterpart, as a `static` that exists twice would.
    fn are_partners(&mut self, pair: Pair) -> bool {
        let ids = pair.map(IrSymbol::id);
        (0..2).all(|side| {
            *self.partners[side].entry(ids[side]).or_insert(ids[1 - side]) == ids[1 - side]
        })
    }

    fn names_closure(&self, symbol: IrSymbol) -> bool {
        let crates = &self.translated.closures_of;
        crates.iter().any(|name| symbol.name().contains(name.as_str()))
            && path(symbol.name()).contains("{closure")
    }
}
