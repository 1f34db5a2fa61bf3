//! rustc's own fixes for old code that a newer edition does not compile, or resolves otherwise.

use crate::bundle::model::Crate;
use crate::bundle::rewrite::Rewrite;
use crate::bundle::rustc::diagnostics::{Diagnostic, Label};
use crate::bundle::verify::Places;
use crate::common::config::judge::Edition;

/// The step from one edition to the next. Its lints fire only when compiling under the older.
pub(super) struct Boundary {
    pub older: Edition,
    pub newer: Edition,
    pub lints: &'static [&'static str],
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
        // In a macro rustc is less sure of its fix, and the comparison shows whether that is right.
        let suggested = |wanted: &str| {
            let is_so = |label: &Label| label.suggestion_applicability.as_deref() == Some(wanted);
            found
                .children
                .iter()
                .find(|child| !child.spans.is_empty() && child.spans.iter().all(is_so))
        };
        let suggestion = suggested("MachineApplicable").or_else(|| suggested("MaybeIncorrect"))?;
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
