//! A problem's place in a contest, and the id that a judge gives that place.

use super::pattern::{Names, fill};
use crate::common::config::judge::Judge;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ContestSlot {
    pub contest: String,
    /// In capitals: `A`, or `D2`.
    pub letter: String,
}

impl ContestSlot {
    pub(crate) fn new(contest: &str, letter: &str) -> Self {
        Self { contest: contest.to_owned(), letter: letter.to_uppercase() }
    }

    /// Reads `id` by the judge's template for a contest's problem.
    pub(crate) fn of_id(judge: &Judge, id: &str) -> Option<Self> {
        let (prefix, rest) = judge.website.contest_problem?.split_once("{contest}")?;
        let (separator, last_name) = rest.split_once('{')?;
        let id = id.strip_prefix(prefix)?;
        let (contest, last) = match separator {
            "" => id.split_at(id.find(|letter: char| !letter.is_ascii_digit())?),
            _ => id.rsplit_once(separator)?,
        };
        let letter = match last_name {
            "position}" => letter_at(last.parse().ok()?)?,
            _ => last.to_owned(),
        };
        (!contest.is_empty() && is_letter(&letter)).then(|| Self::new(contest, &letter))
    }

    pub(crate) fn id(&self, judge: &Judge) -> Option<String> {
        fill(judge.website.contest_problem?, &self.names())
    }

    /// What `{contest}`, `{letter}` and `{position}` stand for.
    pub(super) fn names(&self) -> Names {
        let mut names = Names::from([
            ("contest", self.contest.clone()),
            ("letter", self.letter.to_lowercase()),
        ]);
        if let [letter @ b'A'..=b'Z'] = self.letter.as_bytes() {
            names.insert("position", (letter - b'A' + 1).to_string());
        }
        names
    }
}

/// The letter of a contest's problem, counted from 1.
pub(crate) fn letter_at(position: usize) -> Option<String> {
    ('A'..='Z').nth(position.checked_sub(1)?).map(String::from)
}

/// Whether `word` could be a problem's letter, such as `a`, `D2` or `Ex`.
pub(crate) fn is_letter(word: &str) -> bool {
    let letters = word.trim_end_matches(|it: char| it.is_ascii_digit());
    (1..=2).contains(&letters.len())
        && word.len() <= 3
        && letters.bytes().all(|it| it.is_ascii_alphabetic())
}

/// The letter that a title such as `B. Two Sums` or `B - Two Sums` starts with.
pub(crate) fn letter_in_title(title: &str) -> Option<&str> {
    let (word, rest) = title.split_at(title.find(|it: char| !it.is_ascii_alphanumeric())?);
    let is_set_off = [". ", " - ", ": ", ") "].iter().any(|mark| rest.starts_with(mark));
    (is_set_off && is_letter(word) && word.starts_with(char::is_uppercase)).then_some(word)
}

/// Whether `name` is one that the judge gives its contests, such as `abc390`.
pub(crate) fn is_contest_name(judge: &Judge, name: &str) -> bool {
    let (name, is_digit) = (name.to_lowercase(), |letter: char| letter.is_ascii_digit());
    let pattern = format!("{}{{number}}", name.trim_end_matches(is_digit));
    name.ends_with(is_digit) && judge.website.contest_names.contains(&pattern.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::config::Config;

    #[test]
    fn ids_and_slots_lead_to_each_other() {
        let judge = |name| Config::built_in().judge(name).unwrap();
        for (site, id, contest, letter) in [
            ("codeforces", "2050D2", "2050", "D2"),
            ("atcoder", "joi2020_yo1a_c", "joi2020_yo1a", "C"),
            ("boj", "c12_3", "12", "C"),
        ] {
            let slot = ContestSlot::new(contest, letter);
            assert_eq!(slot.id(judge(site)).as_deref(), Some(id));
            assert_eq!(ContestSlot::of_id(judge(site), id), Some(slot));
        }
        for (site, id) in [
            ("codeforces", "2050"),
            ("codeforces", "acmsguru100"),
            ("boj", "1000"),
            ("atcoder", "two_sums"),
        ] {
            assert_eq!(ContestSlot::of_id(judge(site), id), None, "{id}");
        }
    }
}
