//! What the judge's compiler lacks, found without that compiler.

mod table;

use anyhow::{Result, bail};
use ra_ap_parser::SyntaxKind::*;

use self::table::{Addition, additions};
use super::analysis::Analysis;
use super::emit::Text;
use super::error::CompileError;
use super::reach::Plan;
use super::rustc::{Rustc, diagnostics};
use super::syntax::{Span, Token, lex};
use super::verify::Places;
use crate::common::config::judge::{Edition, Judge};

/// The functions of `std::mem` that Rust 1.80 put in the prelude.
const IN_PRELUDE: [&str; 4] = ["align_of", "align_of_val", "size_of", "size_of_val"];

/// Something that is too new: where, what, the `N` of its Rust 1.N, and what to do.
type TooNew = (Span, String, u32, Option<&'static str>);

/// Fails as the judge's compiler would on what `text` has of newer Rust, unless `rustc` is as old.
pub(super) fn check(
    analysis: &Analysis,
    plan: &Plan,
    text: &Text,
    calls: &[(String, Vec<u32>)],
    rustc: &Rustc,
) -> Result<()> {
    let Some((judge, minor)) = analysis.checker.judge.and_then(|it| Some((it, it.rust_minor?)))
    else {
        return Ok(());
    };
    // A compiler that the user has named speaks for the judge, whatever its version.
    if rustc.minor <= minor || judge.rustc.is_some() {
        return Ok(());
    }
    let (options, solution) = (analysis.judges_options(), analysis.solution);
    let is_rewritten = |since: u32| since == 88 && analysis.style.edition < Edition::E2024;
    let syntax = plan.new_syntax.iter().filter(|(_, it, condition)| {
        it.since > minor && !is_rewritten(it.since) && condition.holds(&options)
    });
    let mut found: Vec<TooNew> = syntax
        .map(|(span, it, _)| (*span, it.name.to_owned(), it.since, Some(it.instead)))
        .collect();
    let tokens =
        lex(&text.string, solution.id.root_source(), analysis.style.edition).unwrap_or_default();
    let newer: Vec<Addition> = additions().filter(|it| it.since > minor).collect();
    found.extend(new_names(analysis, text, &tokens, &newer, !plan.provided.is_empty())?);
    found.extend(new_members(analysis, text, calls, &newer));
    found.extend(new_in_prelude(text, &tokens).filter(|_| minor < 80));
    found.sort_by_key(|(span, ..)| {
        (span.source.krate != solution.id, &solution[span.source].path, span.start)
    });
    found.dedup_by_key(|(_, what, ..)| what.clone());
    if found.is_empty() {
        return Ok(());
    }
    let error = |(span, what, since, instead): TooNew| {
        let cause =
            format!("error: {what} needs Rust 1.{since}, and {} has 1.{minor}", judge.title);
        solution.locate(span, &cause) + &instead.map_or(String::new(), |it| format!("\nhelp: {it}"))
    };
    bail!(CompileError(format!(
        "{}\n\n{}",
        Vec::from_iter(found.into_iter().map(error)).join("\n\n"),
        correction(judge)
    )))
}

/// The uses of names that the standard library did not have at all. With every such name misspelt,
/// in uses and definitions alike, the compiler fails just where one means the standard item.
fn new_names(
    analysis: &Analysis,
    text: &Text,
    tokens: &[Token],
    newer: &[Addition],
    has_foreign_traits: bool,
) -> Result<Vec<TooNew>> {
    let is_used = |it: &&Addition| {
        // Itertools has had many of the methods that `Iterator` is getting.
        let may_be_foreign = has_foreign_traits && it.is_of("Iterator");
        let is_use = |near: &[Token]| {
            let is_called = matches!((near[1].kind, near[3].kind), (DOT, L_PAREN | COLON))
                || near[3].kind == BANG && !near[3].joint;
            near[2].text == it.name
                && (is_called
                    || near[0].joint && near[1].kind == COLON
                    || it.name.starts_with(char::is_uppercase)
                    || matches!((near[1].kind, near[3].kind), (L_CURLY | COMMA, R_CURLY | COMMA)))
        };
        it.is_of("*")
            && !may_be_foreign
            && text.string.contains(it.name)
            && tokens.windows(4).any(is_use)
    };
    let used: Vec<&Addition> = newer.iter().filter(is_used).collect();
    if used.is_empty() {
        return Ok(Vec::new());
    }
    let addition = |token: &Token| used.iter().find(|it| token.text == it.name);
    let mut misspelt = text.string.clone();
    for token in tokens.iter().filter(|token| addition(token).is_some()) {
        // The same length keeps every place, and no standard name ends so.
        let end = token.span.end as usize;
        misspelt.replace_range(end - 1..end, "Q");
    }
    let (places, answer) =
        (Places::new(text), analysis.checker.check(&misspelt, analysis.style.edition)?);
    let finding = |error: diagnostics::Diagnostic| {
        let marked = error.primary()?;
        let end = places.offset(marked.line_end, marked.column_end)?;
        let token = tokens.iter().find(|token| token.span.end as usize == end)?;
        let it = addition(token)?;
        Some((
            text.origin(token.span.start as usize)?,
            format!("`{}`", it.name),
            it.since,
            it.instead(),
        ))
    };
    Ok(diagnostics::errors(&answer.json).into_iter().filter_map(finding).collect())
}

/// The `calls` of members whose names are older than they are, such as `Option::as_slice`.
fn new_members(
    analysis: &Analysis,
    text: &Text,
    calls: &[(String, Vec<u32>)],
    newer: &[Addition],
) -> Vec<TooNew> {
    let places = Places::new(text);
    let finding = |(path, lines): &(String, Vec<u32>)| {
        let (owner, name) = owner_and_name(path)?;
        let it = newer.iter().find(|it| it.name == name && it.is_of(&owner) && !it.is_of("*"))?;
        // A call that no line names is a standard macro's own.
        let mut spans = lines.iter().flat_map(|&line| places.of_line(line));
        let span = spans.find_map(|span| {
            let at = analysis.solution.text(span).find(it.name)?;
            Some(Span { start: span.start + at as u32, ..span })
        })?;
        Some((span, format!("`{}::{name}`", owner.trim_end_matches(':')), it.since, it.instead()))
    };
    calls.iter().filter_map(finding).collect()
}

/// What the documentation files a function under, and its name, for a path of the standard library's.
fn owner_and_name(path: &str) -> Option<(String, String)> {
    let (mut depth, mut outer) = (0, String::new());
    for (at, letter) in
        path.replace("->", "").char_indices().skip(usize::from(path.starts_with('<')))
    {
        depth += i32::from(letter == '<' || letter == '[' && at > 1);
        outer.extend((depth == 0 && letter != '>').then_some(letter));
        depth -= i32::from(depth > 0 && matches!(letter, '>' | ']'));
    }
    let (owner, name) = outer.trim_end_matches(':').rsplit_once("::")?;
    let owner = owner.rsplit(" as ").next()?;
    let is_own = owner.contains("::")
        && !["core::", "alloc::", "std::"].iter().any(|it| owner.starts_with(it));
    let owner = match owner {
        _ if owner.starts_with('[') => {
            if owner.contains(';') {
                "array"
            } else {
                "slice"
            }
        }
        _ if is_own => return None,
        _ if path.starts_with('<') => owner.rsplit("::").next()?,
        _ => return Some((format!("{}::", owner.split("::").nth(1)?), name.to_owned())),
    };
    Some((owner.to_owned(), name.to_owned()))
}

/// The calls of functions that nothing but a newer prelude can have brought into scope.
fn new_in_prelude(text: &Text, tokens: &[Token]) -> impl Iterator<Item = TooNew> {
    let is_call = |near: &[Token]| {
        !matches!(near[0].kind, DOT | COLON | FN_KW) && matches!(near[2].kind, L_PAREN | COLON)
    };
    IN_PRELUDE.into_iter().filter(|_| !text.string.contains("mem::*")).filter_map(move |name| {
        let all = || tokens.windows(3).filter(|near| near[1].text == name);
        let is_declared =
            all().any(|near| near[0].kind == FN_KW || !matches!(near[2].kind, L_PAREN | COLON));
        let call = all().find(|near| is_call(near) && !is_declared)?;
        let span = text.origin(call[1].span.start as usize)?;
        Some((span, format!("`{name}` without an import"), 80, Some("import it from `std::mem`")))
    })
}

/// What to add to the errors of `judges`, the paste's compiler, if it is older than the user's `own`.
pub(crate) fn note_on_judges_compiler(
    judge: Option<&Judge>,
    judges: &Rustc,
    own: &Rustc,
) -> String {
    judge.filter(|_| judges.minor < own.minor).map_or(String::new(), |judge| {
        format!(
            "\n\nnote: these are the errors of Rust 1.{}, and yours is 1.{}\n{}",
            judges.minor,
            own.minor,
            correction(judge)
        )
    })
}

/// What to add to the errors in `json`, if the judge's newer compiler might not give them.
pub(super) fn note_on_older_compiler(
    json: &str,
    judge: Option<&Judge>,
    own: &Rustc,
) -> Option<String> {
    let (judge, minor) =
        judge.and_then(|it| Some((it, it.rust_minor?))).filter(|it| it.1 > own.minor)?;
    let names_newer = |error: &diagnostics::Diagnostic| {
        let is_between = |it: &Addition| (own.minor + 1..=minor).contains(&it.since);
        let is_known = additions().any(|it| it.since >= minor);
        // Past the table's end, any name that is not found may be a new one.
        !is_known && matches!(error.code(), "E0425" | "E0432" | "E0433" | "E0599")
            || additions()
                .filter(is_between)
                .any(|it| error.message.contains(&format!("{}`", it.name)))
    };
    diagnostics::errors(json).iter().any(|error| error.code() == "E0658" || names_newer(error)).then(|| {
        format!(
            "\n\nnote: {} has Rust 1.{minor}, which may take this, and yours is 1.{}\nhelp: run `rustup toolchain install 1.{minor}`",
            judge.title, own.minor
        )
    })
}

fn correction(judge: &Judge) -> String {
    format!(
        "help: if {} has another version now, set `rust = \"1.N\"` under `[judges.{}]` in pasteup.toml",
        judge.title, judge.name
    )
}
