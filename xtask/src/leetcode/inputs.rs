//! Small random cases for `stress`, from a solution's signature and a line of bounds.

use std::collections::{HashMap, VecDeque};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::bounds::{Bounds, NODES, Property, ZERO};
use super::shapes;
use super::signatures::{Function, Outline, Parameter, plain};
use super::types::Type;

/// How far past its least a length or a number goes: small cases repeat values, and suit a brute force.
const REACH: i128 = 8;
const MAX_LENGTH: i128 = 10_000;
const MAX_CALLS: u64 = 12;
/// How often to draw again where a draw breaks a rule.
const ATTEMPTS: usize = 50;

/// A generator that needs no program.
pub(crate) struct Inputs {
    /// The function, or a class's `new` and its methods.
    functions: Vec<Function>,
    is_design: bool,
    bounds: Bounds,
    /// The most that one quantity exceeds another by.
    most: HashMap<(String, String), i128>,
}

impl Inputs {
    pub(crate) fn new(source: &str, bounds: &str) -> Result<Self> {
        let outline = Outline::read(source)?;
        let functions: Vec<Function> = shapes::entries(&outline).into_iter().cloned().collect();
        let is_special = shapes::of(&outline).is_some_and(|(shape, entry)| {
            shape.values.len() != entry.parameters.len() || !shape.declarations.is_empty()
        });
        let mut parameters = functions.iter().flat_map(|function| &function.parameters);
        ensure!(
            !functions.is_empty() && !is_special && parameters.all(|it| it.owned.fits_a_case()),
            "its cases cannot be made from its signature"
        );
        let bounds = Bounds::read(bounds)?;
        let owned = |((a, b), most): ((&str, &str), i128)| ((a.to_owned(), b.to_owned()), most);
        let most = bounds.closure()?.into_iter().map(owned).collect();
        let is_design = outline.is_design() && shapes::of(&outline).is_none();
        Ok(Self { functions, is_design, bounds, most })
    }

    /// A case, and the choices that made it. It follows the choices `given`, each modulo its bound,
    /// and then takes 0; with none given, they come from `seed`.
    pub(crate) fn generate(&self, seed: u64, given: &[u64]) -> Result<(String, Vec<u64>)> {
        let random = fastrand::Rng::with_seed(seed);
        let mut draw = Draw {
            inputs: self,
            random,
            given,
            made: Vec::new(),
            known: Vec::new(),
            nodes: Vec::new(),
        };
        let case = (0..ATTEMPTS).find_map(|_| {
            draw.made.clear();
            draw.case()
        });
        let values = case.context("no small case fits the bounds")?;
        Ok((values.iter().map(|value| format!("{value}\n")).collect(), draw.made))
    }
}

struct Draw<'a> {
    inputs: &'a Inputs,
    random: fastrand::Rng,
    given: &'a [u64],
    made: Vec<u64>,
    /// The quantities that have their values.
    known: Vec<(String, i128)>,
    /// The values in the last tree.
    nodes: Vec<Value>,
}

impl Draw<'_> {
    fn below(&mut self, bound: u64) -> u64 {
        let choice = match self.given {
            [] => self.random.u64(..bound),
            given => given.get(self.made.len()).map_or(0, |choice| choice % bound),
        };
        self.made.push(choice);
        choice
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len().max(1) as u64) as usize).cloned()
    }

    /// The least and the most that `name` may be, given what is known.
    fn limits(&self, name: &str) -> (Option<i128>, Option<i128>) {
        let most = |a: &str, b: &str| self.inputs.most.get(&(a.to_owned(), b.to_owned())).copied();
        let lows = self.known.iter().filter_map(|(other, value)| Some(value - most(other, name)?));
        let highs = self.known.iter().filter_map(|(other, value)| Some(value + most(name, other)?));
        (lows.max(), highs.min())
    }

    /// The value of `name`, drawn if it has none yet, within `reach` of what is nearest to 0.
    fn number(&mut self, name: &str, reach: i128) -> Option<i128> {
        let value_of = |known: &[(String, i128)], name: &str| {
            known.iter().find(|it| it.0 == name).map(|it| it.1)
        };
        if let Some(value) = value_of(&self.known, name) {
            return Some(value);
        }
        let (low, high) = self.limits(name);
        let mut low = low.unwrap_or(high.map_or(1, |high| high.min(1)));
        let high = high.unwrap_or(i128::MAX);
        if name.ends_with(".length") {
            low = low.max(0);
        }
        let nearest = (low <= high).then(|| 0.clamp(low, high))?;
        let (low, high) = (low.max(nearest - reach), high.min(nearest + reach));
        let others = self.inputs.bounds.unequal.iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        let others =
            others.filter(|(a, _)| *a == name).filter_map(|(_, b)| value_of(&self.known, b));
        let taken: Vec<i128> = others.collect();
        let mut choices: Vec<i128> = (low..=high).filter(|value| !taken.contains(value)).collect();
        choices.sort_by_key(|value| value.abs());
        let value = self.pick(&choices)?;
        self.known.push((name.to_owned(), value));
        Some(value)
    }

    fn length(&mut self, name: &str) -> Option<usize> {
        self.number(name, REACH)
            .filter(|&length| length <= MAX_LENGTH)
            .map(|length| length as usize)
    }

    /// Runs `draw`, and forgets the quantities that it fixed: they differ from item to item.
    fn scoped<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let (count, result) = (self.known.len(), draw(self));
        self.known.truncate(count);
        result
    }

    fn case(&mut self) -> Option<Vec<Value>> {
        let Inputs { functions, is_design, bounds, .. } = self.inputs;
        self.known = vec![(ZERO.to_owned(), 0)];
        // Plain names such as `n` tie the lengths together, so they come first.
        let in_methods = |name: &str| {
            functions[1..].iter().flat_map(|it| &it.parameters).any(|it| plain(&it.name) == name)
        };
        for name in bounds.differences.iter().flat_map(|(a, b, _)| [a, b]) {
            if !name.contains(['[', '.']) && !in_methods(name) {
                self.number(name, REACH)?;
            }
        }
        let first = self.arguments(&functions[0].parameters)?;
        if !is_design {
            return Some(first);
        }
        let (mut names, mut arguments) = (vec![functions[0].owner.clone()], vec![first]);
        for _ in 0..=self.below(MAX_CALLS) {
            let method = &functions[1 + self.below(functions.len() as u64 - 1) as usize];
            let mut words = method.name.split('_');
            let first = words.next().unwrap_or("").to_owned();
            names.push(words.fold(first, |name, word| {
                name + &word
                    .chars()
                    .take(1)
                    .flat_map(char::to_uppercase)
                    .chain(word.chars().skip(1))
                    .collect::<String>()
            }));
            arguments.push(self.scoped(|draw| draw.arguments(&method.parameters))?);
        }
        Some(vec![json!(names), json!(arguments)])
    }

    fn arguments(&mut self, parameters: &[Parameter]) -> Option<Vec<Value>> {
        // An item may be bounded by any number or length, so those are fixed before the items.
        for Parameter { name, owned, .. } in parameters {
            match owned {
                Type::Vec(_) | Type::String => {
                    _ = self.length(&format!("{}.length", plain(name)))?
                }
                Type::Scalar("bool" | "char") => {}
                Type::Scalar(_) => _ = self.number(&plain(name), REACH)?,
                _ => {}
            }
        }
        let has_root = parameters.first().is_some_and(|first| first.name == "root");
        let mut values = Vec::new();
        for Parameter { name, owned, .. } in parameters {
            let (name, is_nodes) =
                (plain(name), matches!(owned.innermost(), Type::List | Type::Tree));
            let traits: Vec<Property> =
                self.inputs.bounds.traits(&name, is_nodes).cloned().collect();
            values.push(match (owned, name.as_str()) {
                (Type::Tree, "p" | "q" | "target") if has_root => {
                    let index = self.below(self.nodes.len().max(1) as u64) as usize;
                    (!self.nodes.is_empty()).then(|| self.nodes.remove(index))?
                }
                _ => self.value(&name, owned, &traits, REACH)?,
            });
        }
        Some(values)
    }

    fn value(
        &mut self,
        name: &str,
        owned: &Type,
        traits: &[Property],
        reach: i128,
    ) -> Option<Value> {
        Some(match owned {
            Type::Scalar("bool") => json!(self.below(2) == 1),
            Type::Scalar("char") => json!(self.letter(traits)?),
            Type::Scalar(_) | Type::Nested => match traits
                .iter()
                .find_map(|it| if let Property::OneOf(all) = it { Some(all) } else { None })
            {
                Some(choices) => json!(self.pick(choices)?),
                None => json!(i64::try_from(self.number(name, reach)?).ok()?),
            },
            Type::String => {
                let length = self.length(&format!("{name}.length"))?;
                json!((0..length).map(|_| self.letter(traits)).collect::<Option<String>>()?)
            }
            Type::Vec(item) => json!(self.items(name, item, traits)?),
            Type::List => json!(self.node_values(name, traits)?),
            Type::Tree => {
                self.nodes = self.node_values(name, traits)?;
                json!(self.level_order())
            }
            Type::Other(_) => return None,
        })
    }

    fn letter(&mut self, traits: &[Property]) -> Option<char> {
        let named = traits
            .iter()
            .find_map(|it| if let Property::Letters(all) = it { Some(&all[..]) } else { None });
        self.pick(named.unwrap_or(&['a', 'b', 'c']))
    }

    fn items(&mut self, name: &str, item: &Type, traits: &[Property]) -> Option<Vec<Value>> {
        let (length, item_name) = (self.length(&format!("{name}.length"))?, format!("{name}[]"));
        let bounds = &self.inputs.bounds;
        let column = |at: usize| format!("{item_name}[{at}]");
        let width = (0..).take_while(|&at| {
            bounds
                .columns
                .values()
                .chain(bounds.differences.iter().map(|it| &it.0))
                .any(|it| *it == column(at))
        });
        let columns: Vec<String> = width.map(column).collect();
        let Type::Vec(cell) = item else { return self.list(&item_name, item, length, traits) };
        if columns.is_empty() {
            // Rows are as long as each other, as a grid's must be.
            self.length(&format!("{item_name}.length"))?;
        }
        let mut rows: Vec<Value> = Vec::new();
        for child in 1..=length as u64 {
            let row = |draw: &mut Self| -> Option<Value> {
                if columns.is_empty() {
                    let kept = Vec::from_iter(
                        traits.iter().filter(|it| **it != Property::Distinct).cloned(),
                    );
                    return draw.value(&item_name, item, &kept, REACH);
                }
                // A bound on `edges[i][j]` serves the columns that have none.
                let names = columns.iter().map(|it| {
                    if draw.limits(it) == (None, None) {
                        format!("{item_name}[]")
                    } else {
                        it.clone()
                    }
                });
                let cells = Vec::from_iter(names).into_iter().map(|it| match it.ends_with("[]") {
                    true => draw.scoped(|draw| draw.value(&it, cell, &[], REACH)),
                    false => draw.value(&it, cell, &[], REACH),
                });
                cells.collect()
            };
            let is_new = |it: &Value| !traits.contains(&Property::Distinct) || !rows.contains(it);
            let mut row = (0..ATTEMPTS).find_map(|_| self.scoped(row).filter(is_new))?;
            if let (true, Some([from, to, ..])) =
                (traits.contains(&Property::TreeEdges), row.as_array_mut().map(Vec::as_mut_slice))
            {
                let first = self.limits(&column(0)).0.unwrap_or(0).clamp(0, 1) as u64;
                (*from, *to) = (json!(first + self.below(child)), json!(first + child));
            }
            rows.push(row);
        }
        if !columns.is_empty() && traits.contains(&Property::Sorted) {
            rows.sort_by_key(|row| row[0].as_i64());
        }
        Some(rows)
    }

    /// `length` values of the quantity `name`, distinct and sorted if the traits say so.
    fn list(
        &mut self,
        name: &str,
        item: &Type,
        length: usize,
        traits: &[Property],
    ) -> Option<Vec<Value>> {
        let has = |it: Property| traits.contains(&it);
        let is_distinct = has(Property::Distinct) || has(Property::SearchTree);
        let reach = if is_distinct { REACH + length as i128 } else { REACH };
        let mut items: Vec<Value> = Vec::new();
        for _ in 0..length {
            let is_new = |it: &Value| !is_distinct || !items.contains(it);
            let next = (0..ATTEMPTS).find_map(|_| {
                self.scoped(|draw| draw.value(name, item, traits, reach)).filter(is_new)
            })?;
            items.push(next);
        }
        if has(Property::Sorted) || has(Property::SearchTree) {
            items.sort_by(|a, b| (a.as_i64(), a.as_str()).cmp(&(b.as_i64(), b.as_str())));
        }
        if has(Property::Descending) {
            items.reverse();
        }
        Some(items)
    }

    fn node_values(&mut self, name: &str, traits: &[Property]) -> Option<Vec<Value>> {
        let own_or = |own: String, shared: &str| {
            if self.limits(&own) == (None, None) { shared.to_owned() } else { own }
        };
        let (count, value) =
            (own_or(format!("{name}.length"), NODES), own_or(format!("{name}[]"), "node.val"));
        let length = self.scoped(|draw| draw.length(&count))?;
        self.list(&value, &Type::Scalar("i32"), length, traits)
    }

    /// A tree of any shape that has `self.nodes` in order.
    fn level_order(&mut self) -> Vec<Value> {
        let (mut items, mut waiting) = (Vec::new(), VecDeque::from([(0, self.nodes.len())]));
        while let Some((start, end)) = waiting.pop_front() {
            if start == end {
                items.push(Value::Null);
                continue;
            }
            let root = start + self.below((end - start) as u64) as usize;
            items.push(self.nodes[root].clone());
            waiting.extend([(start, root), (root + 1, end)]);
        }
        items.truncate(items.iter().rposition(|item| !item.is_null()).map_or(0, |last| last + 1));
        items
    }
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;

    use super::*;

    fn cases<T: DeserializeOwned>(parameters: &str, bounds: &str) -> Vec<T> {
        let inputs =
            Inputs::new(&format!("impl Solution {{ pub fn f({parameters}) {{}} }}"), bounds)
                .unwrap();
        let case = |seed| {
            let (text, choices) = inputs.generate(seed, &[]).unwrap();
            assert_eq!(inputs.generate(0, &choices).unwrap().0, text);
            serde_json::from_str(&format!("[{}]", text.trim_end().replace('\n', ","))).unwrap()
        };
        (0..200).map(case).collect()
    }

    #[test]
    fn numbers_keep_their_relations() {
        let bounds = "1 <= k <= nums.length <= 10^5; -2 * 10^4 < nums[i] < k; nums is sorted; All of nums are unique";
        let all: Vec<(Vec<i64>, i64)> = cases("nums: Vec<i32>, k: i32", bounds);
        for (nums, k) in &all {
            assert!(
                (1..=nums.len() as i64).contains(k)
                    && nums.is_sorted_by(|a, b| a < b)
                    && nums.last() < Some(k)
            );
        }
        assert!(all.iter().any(|(nums, k)| nums[0] < 0 && *k > 3));
    }

    #[test]
    fn grids_and_strings() {
        let bounds = "m == grid.length; n == grid[i].length; 2 <= m, n <= 3; grid[i][j] is '#' or '.'; s.length == n; s has only digits";
        for (grid, s) in
            cases::<(Vec<Vec<char>>, String)>("grid: Vec<Vec<char>>, s: String", bounds)
        {
            assert!((2..=3).contains(&grid.len()) && grid.iter().all(|row| row.len() == s.len()));
            assert!(grid.concat().iter().all(|&it| "#.".contains(it)) && s.parse::<u32>().is_ok());
        }
    }

    #[test]
    fn edges() {
        let parameters = "n: i32, edges: Vec<Vec<i32>>";
        let bounds = "edges[i] = [u, v, w]; 2 <= n; 0 <= u, v < n; u != v; 5 <= w <= 6";
        for (n, edges) in cases::<(i64, Vec<[i64; 3]>)>(parameters, bounds) {
            assert!(
                edges.iter().all(|&[u, v, w]| u != v
                    && u.min(v) >= 0
                    && u.max(v) < n
                    && (5..=6).contains(&w))
            );
        }
        let bounds = format!("{bounds}; edges.length == n - 1; edges is a valid tree");
        for (n, edges) in cases::<(i64, Vec<[i64; 3]>)>(parameters, &bounds) {
            assert!(
                edges.iter().map(|edge| edge[1]).eq(1..n)
                    && edges.iter().all(|edge| edge[0] < edge[1])
            );
        }
    }

    #[test]
    fn a_node_is_given_by_its_value() {
        let tree = "Option<Rc<RefCell<TreeNode>>>";
        let bounds =
            "The number of nodes is in the range [2, 5]; 7 <= Node.val; All Node.val are unique";
        for (root, p, q) in cases::<(Vec<Option<i64>>, i64, i64)>(
            &format!("root: {tree}, p: {tree}, q: {tree}"),
            bounds,
        ) {
            assert!(root.contains(&Some(p)) && root.contains(&Some(q)) && p != q && p >= 7);
            assert!((2..=5).contains(&root.iter().flatten().count()));
        }
    }

    #[test]
    fn bad_bounds_are_named() {
        let source = "impl Solution { pub fn f(n: i32) {} }";
        let refusal = |bounds| Inputs::new(source, bounds).err().unwrap().to_string();
        assert!(refusal("n is nice").starts_with("cannot read the bound `n is nice`"));
        assert!(refusal("5 <= n < 5").contains("no value of `n`"));
    }
}
