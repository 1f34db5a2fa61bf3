//! Ranks the library's items for a name, an alias or a need.

use std::cmp::Reverse;

use super::index::Item;

const FILLERS: [&str; 14] =
    ["a", "an", "the", "of", "in", "on", "to", "for", "with", "and", "by", "is", "how", "i"];

/// What an item gets for being called exactly what was typed.
const EXACT: u32 = 1000;

/// The items that match `query`, best first. If none matches all its words, those that match most.
pub(crate) fn search<'a>(items: &'a [Item], query: &str) -> Vec<&'a Item> {
    let mut wanted = words(query);
    if !wanted.iter().all(|word| FILLERS.contains(&word.as_str())) {
        wanted.retain(|word| !FILLERS.contains(&word.as_str()));
    }
    let whole = letters(query);
    let mut ranked: Vec<_> = items.iter().map(|item| (rank(item, &wanted, &whole), item)).collect();
    ranked.sort_by_key(|&(rank, _)| Reverse(rank));
    let Some(&((most_words, _), _)) = ranked.first() else { return Vec::new() };
    ranked.retain(|&((matched, _), _)| {
        matched == most_words && matched > 0 && 2 * matched >= wanted.len()
    });
    // Beside an exact match, a word deep in another item's doc is noise.
    let floor = ranked.first().map_or(0, |&((_, score), _)| score.min(60) / 4);
    ranked.into_iter().filter(|&((_, score), _)| score >= floor).map(|(_, item)| item).collect()
}

/// How many of the words the item matches, and how well.
fn rank(item: &Item, wanted: &[String], whole: &str) -> (usize, u32) {
    let names = || [item.name()].into_iter().chain(item.aliases.iter().map(String::as_str));
    let is_minor = matches!(item.kind.as_str(), "method" | "module");
    let is_path =
        whole.len() > item.name().len() && letters(&item.path).ends_with(whole) && wanted.len() > 1;
    if is_path || names().any(|name| letters(name) == whole) {
        return (wanted.len(), EXACT - u32::from(is_minor));
    }
    let all_names = Vec::from_iter(names()).join(" ");
    let fields = [(&all_names, 30), (&item.purpose, 15), (&item.path, 8), (&item.prose, 4)];
    let lowered = fields.map(|(text, _)| text.to_lowercase());
    let score = |word: &String| {
        // Words that match start alike, and few texts are worth splitting.
        let start = String::from_iter(word.chars().take(3));
        let has_it = |text: &str| words(text).iter().any(|known| matches(word, known));
        let mut fields =
            fields.iter().zip(&lowered).filter(|(_, lowered)| lowered.contains(&start));
        fields.find(|((text, _), _)| has_it(text)).map(|((_, score), _)| *score)
    };
    let scores: Vec<u32> = wanted.iter().filter_map(score).collect();
    // Korean is written with and without its spaces.
    if scores.len() < wanted.len()
        && whole.len() > 4
        && names().any(|name| letters(name).contains(whole))
    {
        return (wanted.len(), 20 * wanted.len() as u32);
    }
    // Among equals, the shorter name is the more general item.
    let total = scores.iter().sum::<u32>() * if is_minor { 2 } else { 3 };
    (scores.len(), total.saturating_sub(words(item.name()).len() as u32))
}

/// Whether two words are the same but for an ending, as `path` and `paths` or `minimum` and `minima`.
fn matches(typed: &str, known: &str) -> bool {
    let shared = typed.chars().zip(known.chars()).take_while(|(a, b)| a == b).count();
    let typed_rest = typed.chars().count() - shared;
    let is_plural =
        typed.strip_suffix('s') == Some(known) || known.strip_suffix('s') == Some(typed);
    typed == known
        || shared >= 3 && is_plural
        || shared >= 4 && typed_rest == 0
        || shared >= 5 && typed_rest <= 3
}

/// The words of `text` in lower case, with `SegmentTree` and `segment_tree` as two.
fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in text.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

fn letters(text: &str) -> String {
    text.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
