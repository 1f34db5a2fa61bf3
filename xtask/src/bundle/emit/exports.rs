//! Offers a library's exported macros at the root of its module. `#[macro_export]` would put them
//! at the root of the bundle, where two crates' macros could clash.

use super::layout::Layout;
use crate::bundle::macros::is_standard;
use crate::bundle::model::{Crate, Export};
use crate::bundle::rewrite::{Piece, Refusal, Rewrite};
use crate::bundle::syntax::spell;
use crate::common::config::judge::Edition;

/// `use name;` cannot tell a macro of one of these names from the built-in attribute.
const ATTRIBUTES: &str = "allow bench cold deny deprecated derive doc expect feature forbid ignore inline \
    link must_use path repr test used warn";

pub(super) fn rewrites(
    solution: &Crate,
    layout: &Layout,
    export: &Export,
    edition: Edition,
) -> Result<Vec<Rewrite>, Refusal> {
    let (name, when) = (spell(&export.name), export.condition.attribute());
    let root = export.scope.krate.root_scope();
    let module = solution.module_of(export.scope);
    let out_of_reach = || {
        let cause =
            format!("the bundle cannot export macro `{name}` from where another macro defines it");
        Refusal::new(export.span, cause, "define it at the top level of a module")
    };

    if edition == Edition::E2015 {
        // 2015 can import only an exported macro, so a copy is exported under a name of its own.
        let copy = format!("__{}_{}", layout.name(root.krate), export.name);
        let rules = Piece::Copy(export.rules.ok_or_else(out_of_reach)?);
        let head = format!("\n{when}#[macro_export]\nmacro_rules! {copy} ");
        let tail = format!("{}\n{when}pub use {copy} as {name};", terminator(solution, export));
        return Ok(vec![Rewrite::new(
            solution[root].end.ok_or_else(out_of_reach)?,
            [head.into(), rules, tail.into()],
        )]);
    }

    let is_ambiguous = is_standard(&export.name)
        || ATTRIBUTES.split(' ').any(|attribute| attribute == export.name);
    let is_alone =
        solution[root].bindings.get(&export.name).is_some_and(|bindings| bindings.len() == 1);
    if export.scope == root && is_alone && !is_ambiguous {
        return Ok(vec![Rewrite::replace(
            export.anchor,
            format!("\n{when}pub(crate) use {name};"),
        )]);
    }

    // A module of its own keeps a function of the same name out of the import.
    let holder = format!("__{}", export.name);
    let open = format!("\n{when}pub(crate) mod {holder} {{ ");
    let held: Vec<Piece> = match export.rules {
        Some(rules) if is_ambiguous || export.scope != module => {
            let tail =
                format!("{} pub(crate) use __copy as {name}; }}", terminator(solution, export));
            vec![format!("{open}macro_rules! __copy ").into(), Piece::Copy(rules), tail.into()]
        }
        _ => vec![format!("{open}pub(crate) use {name}; }}").into()],
    };
    let mut rewrites = vec![Rewrite::new(export.anchor, held)];
    let (mut anchor, mut inner) = (export.anchor, module);
    while let Some(outer) = solution.parent_module(inner) {
        anchor = solution[inner].after.filter(|&after| after != anchor).ok_or_else(out_of_reach)?;
        let child = spell(solution[inner].name.as_deref().unwrap_or_default());
        rewrites.push(Rewrite::replace(
            anchor,
            format!("\n{when}pub(crate) use self::{child}::{holder};"),
        ));
        inner = outer;
    }
    rewrites
        .push(Rewrite::replace(anchor, format!("\n{when}pub(crate) use self::{holder}::{name};")));
    Ok(rewrites)
}

/// What must follow a copy of the macro's rules.
fn terminator(solution: &Crate, export: &Export) -> &'static str {
    if export.rules.is_some_and(|rules| solution.text(rules).ends_with('}')) { "" } else { ";" }
}
