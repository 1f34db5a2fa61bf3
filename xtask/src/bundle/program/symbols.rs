//! What a symbol tells of its function.

/// The function's path, with its types.
pub(super) fn path(symbol: &str) -> String {
    format!("{:#}", rustc_demangle::demangle(symbol))
}

/// The last name in the function's path, which does not depend on how the symbol is mangled.
pub(super) fn last_name(symbol: &str) -> String {
    let (mut depth, mut outer) = (0, String::new());
    for letter in path(symbol).replace("->", "").chars() {
        depth += i32::from(letter == '<');
        outer.extend((depth == 0).then_some(letter));
        depth -= i32::from(letter == '>');
    }
    outer.rsplit("::").find(|name| !name.is_empty()).unwrap_or_default().to_owned()
}

/// Whether it is a standard function on standard types, which no other crate can affect.
pub(super) fn is_standard(symbol: &str) -> bool {
    // A crate is spelt `Cs`, a hash, `_`, and its name after that name's length.
    let is_own_crate = |(at, _): (usize, &str)| {
        let (_, named) = symbol[at..].split_once('_')?;
        let name = named.trim_start_matches(|it: char| it.is_ascii_digit());
        let length: usize = named[..named.len() - name.len()].parse().ok()?;
        // The last one only says which crate made this copy.
        Some(name.len() > length && !matches!(name.get(..length)?, "core" | "alloc" | "std"))
    };
    symbol.starts_with("_R") && !symbol.match_indices("Cs").filter_map(is_own_crate).any(|it| it)
}

/// Whether it is what the compiler calls to drop a value.
pub(super) fn is_drop_glue(symbol: &str) -> bool {
    const NAMES: [&str; 2] = ["drop_in_place", "drop_glue"];
    NAMES.iter().any(|name| symbol.contains(name)) && {
        let path = path(symbol);
        path.strip_prefix("core::ptr::").is_some_and(|it| NAMES.iter().any(|n| it.starts_with(n)))
    }
}

/// Whether it only returns the address of a thread-local variable.
pub(super) fn is_thread_local_shim(symbol: &str) -> bool {
    symbol.starts_with("_RNS") && symbol.contains("3tls") && path(symbol).ends_with("{shim:tls#0}")
}
