//! Tree shaking by type: drops the methods and impls that the compiler made no code of.
//!
//! Code that never runs may still be needed to compile, or to decide a type. So what is left is
//! compiled again, and is taken only if that gives the very same program.

use std::collections::BTreeSet;

use anyhow::Result;
use rustc_hash::FxHashSet;

use super::analysis::Analysis;
use super::emit::{Adjustments, Emitted};
use super::model::UnitId;
use super::reach::{self, Plan, REFERENCE, Restored, TUPLE, Witness};
use super::syntax::SpanSet;
use super::verify::{Compiled, Places};
use crate::bundle::rustc::diagnostics::{self, Diagnostic};
use crate::common::cache::digest;

/// Each compile may find that what was restored after the last one needs yet more.
const MOST_COMPILES: usize = 8;

/// A smaller plan than `plan`, whose text is `probed` and compiles to `program`.
pub(super) fn shake<'a>(
    analysis: &Analysis<'a>,
    plan: &Plan<'a>,
    adjustments: &Adjustments,
    (probed, program): (&Emitted, &Compiled),
) -> Result<Option<Plan<'a>>> {
    let (solution, edition) = (analysis.solution, analysis.style.edition);
    let places = Places::new(&probed.text);
    let live: SpanSet =
        program.live.iter().flat_map(|&position| places.origins(position)).collect();
    let offsets: BTreeSet<usize> =
        program.live.iter().map(|&position| places.bytes(position).start).collect();
    let live_rounds =
        probed.rounds.iter().filter(|(copy, _)| offsets.range(copy.clone()).next().is_some());
    let live_rounds: FxHashSet<UnitId> = live_rounds.map(|(_, unit)| *unit).collect();
    let options = analysis.checker.options();
    let unseen = plan.conditional.iter().filter(|(.., condition)| !condition.holds(&options));
    let unseen: FxHashSet<UnitId> = unseen.map(|(unit, ..)| *unit).collect();

    // What must be restored follows from the library, what runs of it, and the solution's code that does not.
    let idle = solution.units.iter().filter(|unit| unit.has_code).filter_map(|unit| unit.extent);
    let idle = idle.filter(|&extent| !live.meets(extent)).map(|extent| solution.text(extent));
    let key = digest(
        [&probed.text.string[probed.library.clone()], &program.names].into_iter().chain(idle),
    );
    let remembered = analysis
        .checker
        .cache
        .get("restored", &key)
        .and_then(|text| serde_json::from_str(&text).ok());
    let mut restored: Restored = remembered.unwrap_or_default();
    let mut rejected: Option<(String, Vec<Diagnostic>)> = None;
    let mut compiles = 0;
    while compiles < MOST_COMPILES {
        let witness = Witness {
            live: &live,
            live_rounds: &live_rounds,
            unseen: &unseen,
            restored: &restored,
        };
        let Ok(smaller) = reach::plan(solution, plan.pruning, edition, Some(&witness)) else {
            break;
        };
        // Code that this machine does not compile may need any impl.
        if !restored.all_impls && unseen.iter().any(|unit| smaller.units.contains(unit)) {
            restored.all_impls = true;
            continue;
        }
        if restored.add_supertraits(smaller.crates(solution), &smaller.units) {
            continue;
        }
        let Ok(emitted) = analysis.emit(&smaller, analysis.style, adjustments) else { break };
        if let Some((_, errors)) = rejected.take_if(|(text, _)| *text == emitted.text.string) {
            match restore_more(&mut restored, &errors) {
                true => rejected = Some((emitted.text.string, errors)),
                false => break,
            }
            continue;
        }
        compiles += 1;
        let probe = analysis.checker.probe(&emitted.text.string, edition)?;
        if probe.program.is_some_and(|same| same.code == program.code) {
            if restored != Restored::default() {
                analysis.checker.cache.put("restored", &key, &serde_json::to_string(&restored)?);
            }
            return Ok(Some(smaller));
        }
        let errors = diagnostics::errors(&probe.json);
        restored.literal_types |= probe.passed;
        errors.iter().for_each(|error| restore(&mut restored, error));
        rejected = Some((emitted.text.string, errors));
    }
    Ok(None)
}

/// Restores what `error` says is missing.
fn restore(restored: &mut Restored, error: &Diagnostic) {
    // These name a member first.
    if matches!(error.code(), "E0046" | "E0407" | "E0576" | "E0599")
        && !error.message.contains("exists")
    {
        restored.members.extend(error.message.split('`').nth(1).map(str::to_owned));
    }
    // `Trait::member` has become a member of a type, and the error marks just the trait.
    for label in error.spans.iter().filter(|_| error.code() == "E0782") {
        let after: String = label
            .line()
            .unwrap_or_default()
            .chars()
            .skip(label.column_end.saturating_sub(1))
            .collect();
        restored.members.extend(words(&after).next().map(str::to_owned));
    }
    // Indexing, a field and a method may each go through an impl that the error does not name.
    if matches!(error.code(), "E0599" | "E0608" | "E0609" | "E0614") {
        let indexing =
            ["Index", "IndexMut", "usize"].into_iter().filter(|_| error.code() == "E0608");
        let traits = ["Deref", "DerefMut"].into_iter().chain(indexing).map(str::to_owned);
        restored.impls.insert(traits.chain(quoted_words(&error.message)).collect());
    }
    // With its other impls gone, `T::from` takes only a `T`.
    if error.code() == "E0308" {
        let labels = error.spans.iter().filter_map(|label| label.label.as_deref());
        let notes = error.children.iter().map(|note| note.message.as_str());
        let types = labels.chain(notes).flat_map(quoted_words);
        restored.impls.insert(types.chain(["From".to_owned()]).collect());
    }
    for sentence in sentences(error) {
        let mut words = quoted_words(sentence);
        words.extend(quoted_words(&error.message));
        restored.impls.insert(words);
    }
}

/// Restores more widely, as the last step changed nothing. Returns whether there was more.
fn restore_more(restored: &mut Restored, errors: &[Diagnostic]) -> bool {
    let before = restored.clone();
    for error in errors {
        restored.traits.extend(sentences(error).flat_map(quoted_words));
        // Without its own method, a call may have found another of that name.
        let marked = error
            .spans
            .iter()
            .filter_map(|label| label.line())
            .flat_map(|line| line.split('.').skip(1));
        restored.members.extend(marked.filter_map(|rest| words(rest).next()).map(str::to_owned));
    }
    restored.all_impls |= *restored == before;
    *restored != before
}

/// The parts of `error` that say which impl it lacks. Its lists of other impls vary with the compiler.
fn sentences(error: &Diagnostic) -> impl Iterator<Item = &str> {
    const LACKS: [&str; 5] = [
        "not implemented",
        "not satisfied",
        "might be missing",
        "must implement",
        "perhaps you need to implement",
    ];
    let labels = error.spans.iter().filter_map(|label| label.label.as_deref());
    let notes = error.children.iter().flat_map(|child| {
        child.message.lines().chain(child.spans.iter().filter_map(|it| it.label.as_deref()))
    });
    let all = [error.message.as_str()].into_iter().chain(labels).chain(notes);
    all.filter(|text| LACKS.iter().any(|it| text.contains(it)) || text.starts_with('`'))
}

fn quoted_words(text: &str) -> BTreeSet<String> {
    let quoted = text.split('`').skip(1).step_by(2);
    let quoted = quoted.flat_map(|code| {
        words(code).chain([TUPLE, REFERENCE].into_iter().filter(|mark| code.contains(mark)))
    });
    let fallback = |word| match word {
        "integer" => "i32",
        "float" => "f64",
        word => word,
    };
    quoted.map(fallback).map(str::to_owned).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| it != '_' && !it.is_alphanumeric()).filter(|word| !word.is_empty())
}
