//! A line of bounds, spelt as a page's constraints: `1 <= k <= nums.length <= 10^5; nums is sorted`.
//!
//! A quantity is named in lower case, without `_` or the letters in its brackets: `k`, `nums[]`,
//! `grid[].length`, `edges[][0]`, `node.val`.

use std::collections::HashMap;
use std::sync::LazyLock;

use anyhow::{Result, bail, ensure};
use regex_lite::{Captures, Regex};

use super::signatures::plain;

/// The quantity that is always 0, against which constants are measured.
pub(super) const ZERO: &str = "";

/// The length of every tree and linked list that has no bound of its own.
pub(super) const NODES: &str = "nodes.length";

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are constants")
}

static COMPARISON: LazyLock<Regex> = LazyLock::new(|| pattern("<=|>=|==|!=|<|>|="));
static INDEX: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[[a-z]\]"));
static QUANTITY: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^([a-z]\w*(?:\[\d*\])*(?:\.length|\.val)?)([+-]\d{1,9})?$"));
static CONSTANT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(-)?(?:(\d+)\*)?(\d+)(?:([\^e])(\d+))?([+-]\d{1,9})?$"));
static COLUMNS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(\w+)\[[a-z]\] ?==? ?\[(\w+(?:, ?\w+)+)\]"));
static NODE_COUNT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:number of nodes|节点).*\[(.+), ?(.+)\]"));
static QUOTED: LazyLock<Regex> = LazyLock::new(|| pattern(r#"'([^']+)'|"([^"]+)""#));
static EITHER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\] (?:is|are|为|是)\D*?(-?\d[-\d, or或]*)"));
/// A power whose exponent was set high, and lost that in the copy.
static FLAT_POWER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(?:(10)([3-9]|1[0-8])|(2)(31))\b"));

/// What a sentence says of the arguments that it names.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Property {
    Sorted,
    Descending,
    Distinct,
    /// Rows that are the edges of a tree.
    TreeEdges,
    SearchTree,
    Letters(Vec<char>),
    OneOf(Vec<i64>),
}

#[derive(Debug, Default)]
pub(super) struct Bounds {
    /// `(a, b, most)` for `a - b <= most`.
    pub differences: Vec<(String, String, i128)>,
    pub unequal: Vec<(String, String)>,
    /// What `u` is in `edges[i] = [u, v]`.
    pub columns: HashMap<String, String>,
    /// Each with the words of its sentence.
    traits: Vec<(Property, Vec<String>)>,
}

/// The line of bounds for a statement: those of its constraints that can be read.
pub(super) fn of_statement(rules: &[&str], rest: &[&str]) -> Option<String> {
    let start = rest
        .iter()
        .rposition(|line| line.starts_with("Constraints") || line.starts_with("提示"))?;
    let is_after = |line: &&str| {
        line.starts_with("Follow") || line.starts_with("进阶") || line.starts_with("Seen this")
    };
    let constraints = rest[start + 1..].iter().copied().take_while(|line| !is_after(line));
    let restore_power =
        |it: &Captures| Vec::from_iter(it.iter().skip(1).flatten().map(|it| it.as_str())).join("^");
    let constraints =
        constraints.map(|line| FLAT_POWER.replace_all(line, restore_power).into_owned());
    let columns = rules.iter().filter_map(|line| Some(COLUMNS.find(line)?.as_str().to_owned()));
    let mut clauses: Vec<String> = columns.chain(constraints).collect();
    clauses.retain(|clause| !clause.contains(';') && Bounds::default().add(clause).is_ok());
    let clauses =
        Vec::from_iter(clauses.iter().map(|clause| clause.trim_end_matches(['.', '。', ' '])));
    (!clauses.is_empty()).then(|| clauses.join("; "))
}

impl Bounds {
    pub(super) fn read(line: &str) -> Result<Self> {
        let mut bounds = Self::default();
        line.split([';', '\n'])
            .filter(|it| !it.trim().is_empty())
            .try_for_each(|it| bounds.add(it))?;
        let Self { differences, unequal, columns, .. } = &mut bounds;
        let pairs = differences
            .iter_mut()
            .map(|(a, b, _)| [a, b])
            .chain(unequal.iter_mut().map(|(a, b)| [a, b]));
        for name in pairs.flatten() {
            *name = columns.get(name).unwrap_or(name).clone();
        }
        Ok(bounds)
    }

    /// What is said of the argument `name`. With `is_nodes`, what is said of nodes and trees too.
    pub(super) fn traits(&self, name: &str, is_nodes: bool) -> impl Iterator<Item = &Property> {
        let is_about = move |word: &String| {
            word == name
                || is_nodes && ["node", "nodes", "tree", "list", "bst"].contains(&word.as_str())
        };
        self.traits.iter().filter(move |(_, words)| words.iter().any(is_about)).map(|(it, _)| it)
    }

    fn add(&mut self, written: &str) -> Result<()> {
        let written = written.trim().trim_end_matches(['.', '。']);
        let clause = plain(written).replace('≤', "<=").replace('≥', ">=");
        if let Some(found) = COLUMNS.captures(&clause) {
            let names = found[2].split(',').map(|name| name.trim().to_owned());
            self.columns.extend(
                names.zip(0..).map(|(name, at): (_, u8)| (name, format!("{}[][{at}]", &found[1]))),
            );
            return Ok(());
        }
        if let Some(found) = NODE_COUNT.captures(&clause) {
            return self.add(&format!("{} <= {NODES} <= {}", &found[1], &found[2]));
        }
        if self.add_chain(&clause).is_some() {
            return Ok(());
        }
        let traits = traits_in(written);
        ensure!(
            !traits.is_empty(),
            "cannot read the bound `{written}`\n\
             help: write `1 <= k <= nums.length <= 8`, `nums is sorted` or `s has only 'ab'`, with `;` between them"
        );
        let words =
            Vec::from_iter(clause.split(|it: char| !it.is_ascii_alphanumeric()).map(str::to_owned));
        self.traits.extend(traits.into_iter().map(|it| (it, words.clone())));
        Ok(())
    }

    fn add_chain(&mut self, clause: &str) -> Option<()> {
        let clause = INDEX
            .replace_all(&clause.replace(' ', "").replace(".len()", ".length"), "[]")
            .into_owned();
        let sides = COMPARISON.split(&clause).map(|side| side.split(',').map(term).collect());
        let sides: Vec<Vec<(String, i128)>> =
            sides.collect::<Option<_>>().filter(|it: &Vec<_>| it.len() > 1)?;
        for (sign, pair) in COMPARISON.find_iter(&clause).zip(sides.windows(2)) {
            for (left, right) in
                pair[0].iter().flat_map(|left| pair[1].iter().map(move |right| (left, right)))
            {
                let mut at_most = |(a, x): &(String, i128), (b, y): &(String, i128), gap: i128| {
                    self.differences.push((a.clone(), b.clone(), y - x - gap))
                };
                match sign.as_str() {
                    "<=" => at_most(left, right, 0),
                    "<" => at_most(left, right, 1),
                    ">=" => at_most(right, left, 0),
                    ">" => at_most(right, left, 1),
                    "!=" => self.unequal.push((left.0.clone(), right.0.clone())),
                    _ => [(left, right), (right, left)]
                        .into_iter()
                        .for_each(|(a, b)| at_most(a, b, 0)),
                }
            }
        }
        Some(())
    }

    /// For each pair of quantities, the most that the first can exceed the second by.
    pub(super) fn closure(&self) -> Result<HashMap<(&str, &str), i128>> {
        let mut names =
            Vec::from_iter(self.differences.iter().flat_map(|(a, b, _)| [a.as_str(), b]));
        names.sort_unstable();
        names.dedup();
        ensure!(names.len() <= 100, "the bounds name more than 100 quantities");
        let mut most: HashMap<(&str, &str), i128> = HashMap::new();
        let tighten = |most: &mut HashMap<_, i128>, pair, bound: i128| {
            most.entry(pair).and_modify(|old| *old = bound.min(*old)).or_insert(bound);
        };
        self.differences
            .iter()
            .for_each(|(a, b, bound)| tighten(&mut most, (a.as_str(), b.as_str()), *bound));
        for &via in &names {
            for (&a, &b) in names.iter().flat_map(|a| names.iter().map(move |b| (a, b))) {
                if let (Some(&first), Some(&second)) = (most.get(&(a, via)), most.get(&(via, b))) {
                    tighten(&mut most, (a, b), first.saturating_add(second));
                }
            }
        }
        let is_impossible = |name: &&&str| most.get(&(**name, **name)).is_some_and(|&gap| gap < 0);
        if let Some(name) = names.iter().rev().find(is_impossible) {
            bail!("the bounds contradict each other: no value of `{name}` fits them");
        }
        Ok(most)
    }
}

/// A quantity and what is added to it.
fn term(text: &str) -> Option<(String, i128)> {
    let number = |found: &Captures, group: usize, default: i128| {
        found.get(group).map_or(Some(default), |it| it.as_str().parse::<i64>().ok().map(i128::from))
    };
    if let Some(found) = QUANTITY.captures(text) {
        return Some((found[1].to_owned(), number(&found, 2, 0)?));
    }
    let found = CONSTANT.captures(text)?;
    let (base, exponent) = (number(&found, 3, 0)?, u32::try_from(number(&found, 5, 1)?).ok()?);
    let power = match found.get(4).map(|sign| sign.as_str()) {
        Some("e") => base.checked_mul(10i128.checked_pow(exponent)?)?,
        _ => base.checked_pow(exponent)?,
    };
    let size = power.checked_mul(number(&found, 2, 1)?).filter(|&size| size <= 1 << 64)?;
    Some((
        ZERO.to_owned(),
        if found.get(1).is_some() { -size } else { size } + number(&found, 6, 0)?,
    ))
}

fn traits_in(sentence: &str) -> Vec<Property> {
    let lower = sentence.to_lowercase();
    let says = |words: &[&str]| words.iter().any(|word| lower.contains(word));
    let falls = says(&["descending", "non-increasing", "降序", "非递增"]) || says(&[" decreasing"]);
    let mut traits = Vec::from_iter(
        [
            (
                Property::Sorted,
                says(&["sorted", "ascending", "increasing", "decreasing", "升序", "递增", "递减"])
                    && !says(&["rotated"]),
            ),
            (Property::Descending, falls),
            (
                Property::Distinct,
                says(&[
                    "unique",
                    "distinct",
                    "strictly",
                    "permutation",
                    "不同",
                    "不相同",
                    "唯一",
                    "严格",
                ]),
            ),
            (Property::TreeEdges, says(&["valid tree", "is a tree", "合法的树", "有效的树"])),
            (
                Property::SearchTree,
                says(&["binary search tree", "bst", "二叉搜索树"]) && !says(&["subst"]),
            ),
        ]
        .into_iter()
        .filter_map(|(it, holds)| holds.then_some(it)),
    );
    // A few letters of each kind make the repeats that show faults.
    let is_cased = says(&["lower", "upper", "小写", "大写"]);
    let kinds = [
        ("abc", says(&["lower", "小写"]) || !is_cased && says(&["letters", "字母"])),
        ("ABC", says(&["upper", "大写"]) || !is_cased && says(&["letters", "字母"])),
        ("0123456789", says(&["digits", "数字"])),
        ("01", says(&["binary string"])),
        (" ", says(&["spaces", "空格"])),
    ];
    let quoted = QUOTED
        .captures_iter(sentence)
        .filter_map(|it| it.get(1).or(it.get(2)))
        .map(|it| it.as_str());
    let letters =
        kinds.iter().filter(|(_, holds)| *holds).map(|(letters, _)| *letters).chain(quoted);
    let letters: Vec<char> = letters.flat_map(str::chars).collect();
    if !letters.is_empty() {
        traits.push(Property::Letters(letters));
    } else if let Some(found) = EITHER.captures(&lower) {
        let numbers = found[1].split(|it: char| !it.is_ascii_digit() && it != '-');
        let numbers: Vec<i64> = numbers.filter_map(|it| it.parse().ok()).collect();
        traits.extend((numbers.len() > 1).then_some(Property::OneOf(numbers)));
    }
    traits
}
