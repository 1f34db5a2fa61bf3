//! Ordering names as people do, and finding the one that they meant.

/// A sort key by which `case-2` comes before `case-10`.
pub(crate) fn natural_order(name: &str) -> Vec<u8> {
    let mut key = Vec::with_capacity(2 * name.len());
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        key.push(if run[0].is_ascii_digit() { run.len().min(254) as u8 } else { u8::MAX });
        key.extend(run);
        key.push(0);
    }
    key
}

/// Up to `count` of `known` that are most like `typed`, quoted, the nearest first.
pub(crate) fn nearest<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
    count: usize,
) -> String {
    let typed: String = typed.to_lowercase().chars().take(100).collect();
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let id = name.rsplit('/').next().filter(|_| !typed.contains('/')).unwrap_or(&name);
        let bonus = if id.contains(&typed) { 0.3 } else { 0.0 };
        strsim::normalized_damerau_levenshtein(&typed, id) + bonus
    };
    let mut ranked: Vec<_> = known.into_iter().map(|name| (likeness(name), name)).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let quoted: Vec<_> = ranked.iter().take(count).map(|(_, name)| format!("`{name}`")).collect();
    quoted.join(", ")
}

/// `1 case`, `2 cases`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
