//! Settles all that is to change in each file into one ordered list of edits.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::layout::Layout;
use crate::bundle::model::{Crate, SourceId, Unit};
use crate::bundle::reach::Plan;
use crate::bundle::rewrite::{Force, Piece, Refusal, Rewrite, Side};
use crate::bundle::syntax::{Span, spell};
use crate::common::config::judge::Edition;

pub(super) struct Edit {
    pub span: Span,
    /// Text, files and copies only: crates' paths are spelt out.
    pub pieces: Vec<Piece>,
    pub force: Force,
    pub side: Side,
}

#[derive(Default)]
pub(super) struct Edits {
    pub by_source: FxHashMap<SourceId, Vec<Edit>>,
}

/// Turns the plan and the further `rewrites` into edits, or finds text that two uses disagree on.
pub(super) fn settle(
    solution: &Crate,
    plan: &Plan,
    layout: &Layout,
    rewrites: &[Rewrite],
    edition: Edition,
) -> Result<Edits, Refusal> {
    let mut cuts = Vec::new();
    plan.units.iter().for_each(|&unit| cut_children(solution, plan, &solution[unit], &mut cuts));
    // A method in a macro's rules goes only if no call that stays has it.
    let shared = plan.units.iter().map(|&unit| &solution[unit]).filter(|unit| unit.is_shared);
    let shared: FxHashSet<Span> = shared.filter_map(|unit| unit.extent).collect();
    cuts.retain(|cut| !shared.contains(&cut.span));
    let mut by_span: BTreeMap<Span, Vec<&Rewrite>> = BTreeMap::new();
    for rewrite in plan.rewrites.iter().chain(rewrites).chain(&cuts) {
        by_span.entry(rewrite.span).or_default().push(rewrite);
    }
    let is_quoted = |span: Span| {
        let next = plan.quoted.get(plan.quoted.partition_point(|quoted| *quoted < span.before()));
        next.is_some_and(|next| next.source == span.source && next.start < span.end)
    };

    let mut edits = Edits::default();
    for (&span, wishes) in &by_span {
        let mut wanted: Vec<(Vec<Piece>, Side)> = Vec::new();
        for wish in wishes.iter().filter(|wish| wish.force != Force::Forbidden) {
            let pieces = (spell_out(&wish.pieces, layout), wish.side);
            if !wanted.contains(&pieces) {
                wanted.push(pieces);
            }
        }
        let is_insertion = span.start == span.end;
        let is_disputed =
            wanted.len() > 1 || wishes.iter().any(|wish| wish.force == Force::Forbidden);
        let force = wishes.iter().map(|wish| wish.force).max().unwrap_or(Force::Forbidden);
        match force {
            Force::Forbidden | Force::Allowed => {}
            _ if is_insertion || force == Force::Checked || !(is_disputed || is_quoted(span)) => {
                edits.by_source.entry(span.source).or_default().extend(
                    wanted.into_iter().map(|(pieces, side)| Edit { span, pieces, force, side }),
                );
            }
            Force::Cosmetic => {}
            Force::Required | Force::Checked => return Err(dispute(solution, span, is_disputed)),
        }
    }

    for source in plan.crates(solution).flat_map(|krate| &krate.sources) {
        for migration in source.migrations.iter().filter(|migration| migration.since <= edition) {
            let span = migration.span;
            let wishes = by_span.get(&span).map_or(&[][..], Vec::as_slice);
            if is_quoted(span) && !wishes.is_empty() {
                return Err(dispute(solution, span, false));
            }
            if !is_quoted(span) && wishes.iter().all(|wish| wish.force < Force::Required) {
                edits.by_source.entry(span.source).or_default().push(Edit {
                    span,
                    pieces: vec![migration.text.as_str().into()],
                    force: Force::Checked,
                    side: Side::Neither,
                });
            }
        }
    }
    for list in edits.by_source.values_mut() {
        // Insertions go first, then the widest edit, which takes in those inside it.
        list.sort_by_cached_key(|Edit { span, pieces, side, .. }| {
            let text = if let Some(Piece::Text(text)) = pieces.first() {
                text.clone()
            } else {
                String::new()
            };
            (span.start, span.start != span.end, Reverse(span.end), *side, text)
        });
    }
    Ok(edits)
}

fn dispute(solution: &Crate, span: Span, between_uses: bool) -> Refusal {
    let text = solution.text(span);
    if text == ";" {
        let cause =
            "this macro declares several modules, and one file cannot hold them all in this place";
        Refusal::new(span, cause, "write each `mod name;` outside the macro")
    } else if between_uses {
        let cause = format!(
            "`{text}` means something else in each use of this macro, and one file cannot say both"
        );
        Refusal::new(
            span,
            cause,
            "write `$crate` for the macro's own crate, or write out what the macro makes",
        )
    } else {
        let cause = format!(
            "`{text}` must be rewritten in the bundle, but a macro also turns it into a string"
        );
        Refusal::new(span, cause, "import the item with `use`, and give the macro its plain name")
    }
}

/// Cuts the children of `unit` that do not stay.
fn cut_children(solution: &Crate, plan: &Plan, unit: &Unit, cuts: &mut Vec<Rewrite>) {
    let extents = |stays: bool| {
        let children =
            unit.children.iter().filter(move |child| plan.units.contains(child) == stays);
        children.filter_map(|&child| solution[child].extent)
    };
    if unit.children.first().is_some_and(|&first| solution[first].is_element()) {
        return cut_rounds(solution, plan, unit, cuts);
    }
    if unit.round.is_some() {
        return cuts
            .extend(extents(false).map(|method| Rewrite::delete(method).with(Force::Checked)));
    }
    let Some(list) = unit.list else { return cuts.extend(extents(false).map(Rewrite::delete)) };
    if extents(false).next().is_none() {
        return;
    }
    let kept: Vec<Span> = extents(true).collect();
    let (open, close) = match kept.as_slice() {
        [] => return cuts.push(Rewrite::replace(list, "{}")),
        [only] if !solution.text(*only).starts_with("self") => ("", ""),
        _ => ("{", "}"),
    };
    let mut gap = (list.start, open);
    for element in kept {
        cuts.push(Rewrite::replace(Span { start: gap.0, end: element.start, ..list }, gap.1));
        gap = (element.end, ", ");
    }
    cuts.push(Rewrite::replace(Span { start: gap.0, ..list }, close));
}

/// Cuts elements from the list in a macro call, each with the separator on the side of one that stays.
fn cut_rounds(solution: &Crate, plan: &Plan, call: &Unit, cuts: &mut Vec<Rewrite>) {
    let elements: Vec<Span> =
        call.children.iter().filter_map(|&child| solution[child].extent).collect();
    let stays = |index: usize| plan.units.contains(&call.children[index]);
    let Some(last_kept) = (0..elements.len()).rfind(|&index| stays(index)) else { return };
    for index in (0..elements.len()).filter(|&index| !stays(index)) {
        let cut = match index < last_kept {
            true => elements[index].to(elements[index + 1].before()),
            false => elements[index - 1].after().to(elements[index]),
        };
        cuts.push(Rewrite::delete(cut).with(Force::Checked));
    }
}

fn spell_out(pieces: &[Piece], layout: &Layout) -> Vec<Piece> {
    let mut spelt: Vec<Piece> = Vec::new();
    for piece in pieces {
        let text = match piece {
            Piece::Text(text) => text.clone(),
            Piece::Crate(id) => layout.path(*id),
            Piece::Rename(id, name) if *id != layout.solution && layout.name(*id) == name => {
                continue;
            }
            Piece::Rename(_, name) => format!(" as {}", spell(name)),
            Piece::File(_) | Piece::Copy(_) => {
                spelt.push(piece.clone());
                continue;
            }
        };
        match spelt.last_mut() {
            Some(Piece::Text(before)) => before.push_str(&text),
            _ => spelt.push(text.into()),
        }
    }
    spelt
}
