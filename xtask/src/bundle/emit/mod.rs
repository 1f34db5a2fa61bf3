//! Writes the bundle: a header, the solution as its author wrote it, then one library module.

mod edits;
mod exports;
#[cfg(test)]
mod fuzz;
mod layout;
mod licences;
mod minify;
mod render;
mod replay;
mod text;

use std::collections::BTreeSet;

use self::edits::Edits;
use self::layout::Guest;
pub(super) use self::layout::Layout;
use self::render::Renderer;
pub(super) use self::text::Text;
use super::model::{Crate, CrateId};
use super::reach::Plan;
use super::rewrite::{Refusal, Rewrite};
use super::syntax::{Span, spell};
use crate::bundle::harness::Harness;
use crate::common::config::judge::Edition;

/// How the first line of every bundle starts.
pub(crate) const HEADER: &str = "// Bundled by pasteup from ";

const USUAL_RECURSION_LIMIT: u32 = 128;

/// What a bundle is to look like.
#[derive(Clone, Copy)]
pub(super) struct Style<'a> {
    /// The solution's file, as the header names it.
    pub origin: &'a str,
    pub harness: &'static dyn Harness,
    pub edition: Edition,
    pub packing: Packing,
    /// Write an empty `main` in the solution's place.
    pub is_library_only: bool,
}

/// How tightly the library is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Packing {
    AsWritten,
    Unindented,
    Minified,
}

/// Changes that the compiler has shown to be needed.
#[derive(Clone, Default)]
pub(super) struct Adjustments {
    pub rewrites: Vec<Rewrite>,
    /// Lints that fail library code, though Cargo caps them or its edition allows it.
    pub allowed: BTreeSet<String>,
}

pub(super) struct Emitted {
    pub text: Text,
    pub warnings: Vec<String>,
}

pub(super) fn emit(
    solution: &Crate,
    plan: &Plan,
    layout: &Layout,
    style: Style,
    adjustments: &Adjustments,
) -> Result<Emitted, Refusal> {
    let mut rewrites = layout.crate_names(solution, plan, style.harness);
    for export in &plan.exports {
        rewrites.extend(exports::rewrites(solution, layout, export, style.edition)?);
    }
    rewrites.extend(adjustments.rewrites.iter().cloned());
    let hoisted = if !style.harness.calls_solution() {
        hoisted_attributes(solution, plan, &mut rewrites)
    } else {
        String::new()
    };
    let mut edits = edits::settle(solution, plan, layout, &rewrites, style.edition)?;
    replay::check(solution, plan, &mut edits)?;

    if style.is_library_only {
        let mut text = Text::default();
        let library = library_module(solution, plan, layout, &edits, adjustments);
        text.add(&format!(
            "#![recursion_limit = \"{}\"]\nfn main() {{}}\n",
            recursion_limit(solution, plan)
        ));
        text.append(&library, 0..library.string.len());
        return Ok(Emitted { text, warnings: Vec::new() });
    }

    let guests =
        layout.guests.iter().map(|guest| guest.id).filter(|id| plan.libraries.contains(id));
    let crates = layout.host.iter().map(|(id, _)| *id).chain(guests);
    let crates = crates.map(|id| &solution[id]).filter(|krate| krate.proc_macros.is_empty());
    let packages: Vec<_> = crates.map(|krate| &*krate.package).collect();
    let (credits, warnings) = licences::credits(&packages, &solution.package);

    let mut writer = Renderer::new(solution, &edits);
    writer.out.add(&format!(
        "{HEADER}{}\n{hoisted}\n",
        style.origin.escape_debug().to_string().replace("\\'", "'")
    ));
    let whole = writer.whole(solution.id.root_source());
    if plan.libraries.is_empty() {
        writer.part(whole);
    } else {
        let mut library = library_module(solution, plan, layout, &edits, adjustments);
        if style.packing == Packing::Unindented {
            library = minify::unindent(&library);
        }
        if style.packing == Packing::Minified {
            let is_quoted = |offset: usize| {
                let origin = library.origin(offset).map(Span::before);
                origin.is_some_and(|origin| {
                    plan.quoted.binary_search_by_key(&origin, |quoted| quoted.before()).is_ok()
                })
            };
            library = minify::minify(&library, is_quoted);
        }
        // A macro is in scope in all text after it, the library's too.
        let hides_macro = solution
            .textual_macros(solution.last_macro_link)
            .any(|id| plan.free_macros.contains(&solution[id].name));
        write_around(&mut writer, whole, solution.body_start.filter(|_| hides_macro), |writer| {
            writer.out.add(&credits);
            writer.out.append(&library, 0..library.string.len());
        });
    }
    writer.out.add("\n");
    for name in &plan.provided_macros {
        writer.out.add(&format!("#[macro_use]\nextern crate {name} as _;\n"));
    }
    Ok(Emitted { text: writer.out, warnings })
}

/// Writes `file`, with what `insert` writes at `at`, or else after it.
fn write_around(
    writer: &mut Renderer,
    file: Span,
    at: Option<Span>,
    insert: impl FnOnce(&mut Renderer),
) {
    let split = at.map_or(file.end, |at| at.start);
    writer.part(Span { end: split, ..file });
    writer.out.add(if writer.out.string.ends_with('{') { "\n" } else { "\n\n" });
    insert(writer);
    if split < file.end {
        writer.out.add("\n\n");
        writer.part(Span { start: split, ..file });
    }
}

fn library_module(
    solution: &Crate,
    plan: &Plan,
    layout: &Layout,
    edits: &Edits,
    adjustments: &Adjustments,
) -> Text {
    let mut writer = Renderer::new(solution, edits);
    let allowed: String = adjustments.allowed.iter().map(|lint| format!(", {lint}")).collect();
    writer.out.add(&format!("#[allow(warnings{allowed})]\npub mod {} {{\n", spell(&layout.module)));
    let guests = layout.guests.iter().filter(|guest| plan.libraries.contains(&guest.id));
    let (named, others): (Vec<&Guest>, Vec<&Guest>) = guests.partition(|guest| guest.is_named);
    let write_crates = |writer: &mut Renderer, guests: &[&Guest]| {
        for (index, guest) in guests.iter().enumerate() {
            let (source, gap) = (guest.id.root_source(), if index > 0 { "\n\n" } else { "" });
            let title = solution[source].title().unwrap_or_default();
            writer.out.add(&format!("{gap}pub mod {} {{{title}\n", spell(&guest.name)));
            writer.part(writer.whole(source));
            writer.out.add("\n}");
        }
    };
    match &layout.host {
        None => write_crates(&mut writer, &others),
        Some((host, _)) if named.is_empty() && others.is_empty() => {
            writer.part(writer.whole(host.root_source()))
        }
        Some((host, holder)) => {
            let (host, whole) = (&solution[*host], writer.whole(host.root_source()));
            let has_macros = solution.textual_macros(host.last_macro_link).next().is_some();
            write_around(&mut writer, whole, host.body_start.filter(|_| has_macros), |writer| {
                write_crates(writer, &named);
                if !others.is_empty() {
                    let gap = if named.is_empty() { "" } else { "\n\n" };
                    writer.out.add(&format!("{gap}pub(crate) mod {holder} {{\n"));
                    write_crates(writer, &others);
                    writer.out.add("\n}");
                }
            });
        }
    }
    writer.out.add("\n}");
    writer.out
}

/// The libraries' attributes that work only at the root of the bundle.
fn hoisted_attributes(solution: &Crate, plan: &Plan, rewrites: &mut Vec<Rewrite>) -> String {
    let libraries = plan.libraries.iter().map(|&id: &CrateId| &solution[id]);
    let features: BTreeSet<&String> =
        libraries.flat_map(|library| &library.unstable_features).collect();
    let missing =
        features.into_iter().filter(|feature| !solution.unstable_features.contains(feature));
    let mut hoisted: String = missing.map(|feature| format!("#![feature({feature})]\n")).collect();
    if plan.libraries.iter().any(|&id| solution[id].no_std.is_none()) {
        // It would take the prelude from the libraries too.
        rewrites.extend(solution.no_std.map(|span| Rewrite::replace(span, "allow(unused)")));
    }
    let needed = recursion_limit(solution, plan);
    match solution.recursion_limit {
        Some((own, span)) if needed > own => {
            rewrites.push(Rewrite::replace(span, format!("\"{needed}\"")))
        }
        None if needed > USUAL_RECURSION_LIMIT => {
            hoisted += &format!("#![recursion_limit = \"{needed}\"]\n")
        }
        _ => {}
    }
    hoisted
}

/// The highest limit that a library counts on.
fn recursion_limit(solution: &Crate, plan: &Plan) -> u32 {
    let limit = |&id: &CrateId| {
        solution[id].recursion_limit.map_or(USUAL_RECURSION_LIMIT, |(limit, _)| limit)
    };
    plan.libraries.iter().map(limit).max().unwrap_or(0)
}
