//! rustc's own fixes for old code that a newer edition does not compile, or resolves otherwise.

use crate::bundle::model::Crate;
use crate::bundle::rewrite::Rewrite;
use crate::bundle::rustc::diagnostics::{Diagnostic, Label};
use crate::bundle::syntax::Span;
use crate::bundle::verify::Places;
use crate::common::config::judge::Edition;

/// The step from one edition to the next. Its lints fire only when compiling under the older.
pub(super) struct Boundary {
    pub older: Edition,
    pub newer: Edition,
    pub lints: &'static [&'static str],
    /// The newer prelude has methods of these names, which may silently win over a program's own.
    /// A clash of functions without `self`, such as `from_iter`, is a compile error.
    pub prelude_methods: &'static [&'static str],
}

/// 2015 differs from 2018 only in syntax and paths, which are rewritten without the compiler.
pub(super) const BOUNDARIES: [Boundary; 2] = [
    Boundary {
        older: Edition::E2018,
        newer: Edition::E2021,
        lints: &[
            "array_into_iter",
            "bare_trait_objects",
            "ellipsis_inclusive_range_patterns",
            PANICS,
            "rust_2021_prefixes_incompatible_syntax",
            "rust_2021_prelude_collisions",
        ],
        prelude_methods: &["try_into"],
    },
    Boundary {
        older: Edition::E2021,
        newer: Edition::E2024,
        lints: &[
            "boxed_slice_into_iter",
            "dependency_on_unit_never_type_fallback",
            "deprecated_safe_2024",
            OVERCAPTURES,
            "missing_unsafe_on_extern",
            "rust_2024_guarded_string_incompatible_syntax",
            "rust_2024_incompatible_pat",
            "rust_2024_prelude_collisions",
            "unsafe_attr_outside_unsafe",
        ],
        prelude_methods: &["into_future", "poll"],
    },
];

pub(super) const PANICS: &str = "non_fmt_panics";

/// It fires on much that compiles as it is, so its fixes are made last.
pub(super) const OVERCAPTURES: &str = "impl_trait_overcaptures";

impl Boundary {
    /// The change that `cargo fix --edition` would make, if `found` is about code of the older edition.
    pub fn fix(
        &self,
        found: &Diagnostic,
        solution: &Crate,
        places: &Places,
    ) -> Option<Vec<Rewrite>> {
        let span = places.of_diagnostic(found).filter(|_| self.lints.contains(&found.code()))?;
        let is_sure =
            |label: &Label| label.suggestion_applicability.as_deref() == Some("MachineApplicable");
        let mut suggestions = found.children.iter().filter(|child| !child.spans.is_empty());
        let suggestion = suggestions.find(|child| child.spans.iter().all(is_sure))?;
        let rewrite = |label: &Label| {
            let text = without_allocator(label.suggested_replacement.as_ref()?);
            Some(Rewrite::replace(places.of_label(label)?, text))
        };
        let is_old = solution[span.source.krate].edition < self.newer;
        suggestion.spans.iter().filter(|_| is_old).map(rewrite).collect()
    }
}

/// rustc writes `<Vec<_, _> as Trait>` for `Vec`, and the allocator's `_` is not stable.
fn without_allocator(fix: &str) -> String {
    const ONE_PARAMETER: [&str; 8] =
        ["Vec", "VecDeque", "LinkedList", "BinaryHeap", "BTreeSet", "Box", "Rc", "Arc"];
    let Some((name, rest)) = fix.split_once("<_, _") else { return fix.to_owned() };
    let stable = match name.rsplit(['<', ':']).next().unwrap_or(name) {
        "HashMap" => "_, _, _",
        "HashSet" | "BTreeMap" => "_, _",
        name if ONE_PARAMETER.contains(&name) => "_",
        _ => return fix.to_owned(),
    };
    format!("{name}<{stable}{}", rest.trim_start_matches(", _"))
}

/// Lets an older solution borrow a `static mut`, which is an error from 2024 on.
pub(super) fn allow_static_mut(error: &Diagnostic, solution: &Crate) -> Option<Rewrite> {
    let start = Span::new(solution.id.root_source(), 0..0);
    (error.code() == "static_mut_refs" && solution.edition < Edition::E2024)
        .then(|| Rewrite::replace(start, "#![allow(static_mut_refs)]\n"))
}

/// The bound that lets a returned `impl Trait` borrow an argument, as it may by itself from 2024 on.
pub(super) fn capture_lifetime(error: &Diagnostic, places: &Places) -> Option<Rewrite> {
    let labels = error.spans.iter().filter(|_| error.code() == "E0700");
    let returned = labels
        .clone()
        .find(|it| it.label.as_deref().is_some_and(|it| it.starts_with("opaque type")))?;
    let notes = error.children.iter().map(|child| child.message.as_str());
    let mut texts = labels.filter_map(|label| label.label.as_deref()).chain(notes);
    let lifetime =
        texts.find_map(|text| text.split_once("lifetime `")?.1.split('`').next()).unwrap_or("'_");
    Some(Rewrite::replace(places.of_label(returned)?.after(), format!(" + {lifetime}")))
}
