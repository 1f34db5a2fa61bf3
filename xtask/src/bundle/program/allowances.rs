//! All that may differ between two programs that count as the same. `docs/bundler.md` has the list.

use super::symbols::path;

/// How far dropping a value can be noticed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::bundle) enum Effect {
    /// It only frees memory, so it may come at any time.
    #[default]
    Frees,
    /// It releases a lock, a borrow or a count. Two such drops may come in either order.
    Releases,
    /// It runs code that may do anything.
    Runs,
}

/// How closely two functions must agree.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Strictness {
    /// In all but their blocks' layout, and the drops that [`Effect`] lets move.
    Exact,
    /// Values may pass through other variables: an edition's rewrite gives temporaries names.
    IgnoringMoves,
    /// Values may be laid out otherwise: a closure of 2018 holds variables, a later one fields.
    IgnoringLayout,
}

/// What the function does by itself, if it is a destructor.
pub(super) fn destructor_effect(path: &str) -> Effect {
    const RELEASES: [&str; 4] = ["core::cell::", "alloc::rc::", "alloc::sync::", "std::sync::"];
    const FREES: [&str; 4] = ["alloc::", "core::", "hashbrown::", "std::collections::"];
    /// These finish a change to the collection that they borrow.
    const FINISHES: [&str; 4] = ["Drain", "Splice", "ExtractIf", "PeekMut"];
    let Some(owner) = path.strip_suffix(" as core::ops::drop::Drop>::drop") else {
        return Effect::Frees;
    };
    let owner = owner.trim_start_matches('<').split('<').next().unwrap_or_default();
    let is_in = |modules: &[&str]| modules.iter().any(|module| owner.starts_with(module));
    if is_in(&RELEASES) && !owner.contains("::mp") {
        Effect::Releases
    } else if is_in(&FREES) && !FINISHES.iter().any(|name| owner.ends_with(name)) {
        Effect::Frees
    } else {
        Effect::Runs
    }
}

/// Whether the function drops an I/O error, which holds only what the standard library put there.
pub(super) fn drops_io_error(path: &str) -> bool {
    path.starts_with("<std::io::error::") || path.contains("_place::<std::io::error::")
}

/// Whether the function starts a panic. What a panic says, and where, is not compared.
pub(super) fn panics(symbol: &str) -> bool {
    symbol.contains("4core9panicking") || symbol.contains("3std9panicking") && !throws_value(symbol)
}

/// Whether the function panics with a value that is no message, as `panic!(42)` of 2018 does.
pub(super) fn throws_value(symbol: &str) -> bool {
    let is_text =
        || ["<&str>", "<alloc::string::String>"].iter().any(|it| path(symbol).ends_with(it));
    let is_generic = symbol.contains("3std9panicking11begin_panic") && !is_text();
    is_generic || symbol.contains("3std5panic9panic_any")
}

/// Whether the function lets a program read what a panic has said, which is then compared after all.
pub(super) fn catches_panics(symbol: &str) -> bool {
    symbol.contains("3std5panic12catch_unwind")
}

/// Whether the function prints to standard error. The literal text of that is not compared.
pub(super) fn prints_error(symbol: &str) -> bool {
    symbol.contains("3std2io5stdio") && symbol.contains("_eprint")
}

/// Whether the function only helps to put a message together.
pub(super) fn words_message(symbol: &str) -> bool {
    const STEPS: [&str; 5] = [
        "<core::fmt::",
        "alloc::fmt::format",
        "core::any::type_name",
        "core::hint::must_use",
        "<core::panic::location::",
    ];
    let path = path(symbol);
    STEPS.iter().any(|step| path.starts_with(step)) && !path.starts_with("<core::fmt::Formatter")
}

/// Whether a call of `callee` by `caller` lets a program see a place in its source, which is
/// otherwise not compared. The `log` crate reads one for each record, and few loggers look at that.
pub(super) fn reads_location(caller: &str, callee: &str) -> bool {
    const OF_RECORD: [&str; 3] = ["6Record4file", "6Record11file_static", "6Record4line"];
    let is_of_location = || {
        let path = path(callee);
        path.contains("core::panic::location::Location") && !path.ends_with("::caller")
    };
    callee.contains("8Location") && !caller.contains("3log13___private_api") && is_of_location()
        || callee.contains("_3log") && OF_RECORD.iter().any(|name| callee.contains(name))
}

/// Whether the function holds a `TypeId`, which is a hash of the type's path.
pub(super) fn holds_type_id(path: &str) -> bool {
    const OWNERS: [&str; 3] = ["<core::any::TypeId>", "<dyn core::any::Any", "<dyn core::error::"];
    OWNERS.iter().any(|owner| path.starts_with(owner))
        || path.ends_with("Any>::type_id")
        || path.ends_with("Error>::type_id")
}
