//! Follows every path through two functions at once, so that the layout of their blocks does not count.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::allowances::{Effect, Strictness};
use super::body::{FunctionBody, Instruction, Local, Operand};

/// Each flag that is still to be read may double the paths. Past this many, the functions differ.
const MOST_PATHS: usize = 100_000;

/// A block, and the values with which the flags come to it.
type Cursor<'a> = (Local, BTreeMap<Local, &'a str>);

/// What a function does on the way to its next real branch, or the value that this tests.
enum Step<'a> {
    Does(&'a Instruction<'a>),
    Tests(Operand<'a>),
}

/// One of the two functions.
struct Tracer<'a> {
    body: &'a FunctionBody<'a>,
    strictness: Strictness,
    /// The slots that only remember which way was taken, such as whether a value is to be dropped,
    /// each with the blocks from which it may yet be read.
    flags: FxHashMap<Local, FxHashSet<Local>>,
    /// What is moved into each local, where moves do not count.
    sources: FxHashMap<Local, Vec<Operand<'a>>>,
    steps: Vec<Step<'a>>,
}

/// The mentions that stand in the same places, if the two functions do the same on every path.
pub(super) fn pair_mentions(
    bodies: [&FunctionBody; 2],
    strictness: Strictness,
) -> Option<Vec<[usize; 2]>> {
    if bodies[0].signature != bodies[1].signature && strictness != Strictness::IgnoringLayout {
        return None;
    }
    let mut sides = bodies.map(|body| Tracer::new(body, strictness));
    let mut ahead = vec![bodies.map(|body| (body.entry, BTreeMap::new()))];
    let mut seen: FxHashSet<[Cursor; 2]> = FxHashSet::default();
    while let Some([a, b]) = ahead.pop() {
        let ends = [sides[0].run(a), sides[1].run(b)];
        if sides[0].steps.len() != sides[1].steps.len() || seen.len() > MOST_PATHS {
            return None;
        }
        let [Some(a), Some(b)] = ends else { continue };
        let exits = [&bodies[0].blocks[&a.0].exits, &bodies[1].blocks[&b.0].exits];
        let values: BTreeSet<&str> = exits.iter().flat_map(|it| it.keys().copied()).collect();
        for value in values {
            let [to_a, to_b] = exits.map(|exits| exits.get(value).or(exits.get("")).copied());
            let next = [sides[0].enter(to_a?, &a), sides[1].enter(to_b?, &b)];
            let is_dead = [0, 1].map(|side| bodies[side].is_unreachable(next[side].0));
            // A `match` lists all values, and has no way for others.
            let is_covered =
                is_dead[0] && is_dead[1] || value.is_empty() && is_dead.contains(&true);
            if !is_covered && seen.insert(next.clone()) {
                ahead.push(next);
            }
        }
    }
    let [ours, theirs] = sides.map(|side| side.describe());
    let mut paired = Vec::new();
    for ((text, mentions), (other_text, others)) in ours.into_iter().zip(theirs) {
        if text != other_text || mentions.len() != others.len() {
            return None;
        }
        paired.extend(mentions.into_iter().zip(others).map(<[usize; 2]>::from));
    }
    Some(paired)
}

impl<'a> Tracer<'a> {
    fn new(body: &'a FunctionBody<'a>, strictness: Strictness) -> Self {
        let (flags, sources) = (flags(body), FxHashMap::default());
        let mut side = Self { body, strictness, flags, sources, steps: Vec::new() };
        for instruction in body.instructions().filter(|_| strictness != Strictness::Exact) {
            let written = match instruction.operands[..] {
                [_, slot, ..] if instruction.text.contains("(ptr sret") => body.base(slot),
                _ => None,
            };
            let made = written.map(|slot| (slot, Operand::Local(instruction.result)));
            for (to, from) in side.moves(instruction).into_iter().flatten().chain(made) {
                side.sources.entry(to).or_default().push(from);
            }
        }
        side
    }

    /// What `instruction` moves where, if that is all that it does, and that does not count.
    fn moves(&self, instruction: &Instruction<'a>) -> Option<Vec<(Local, Operand<'a>)>> {
        let Instruction { result, opcode, text, operands, .. } = instruction;
        let is_own = |base: Local| {
            self.strictness == Strictness::IgnoringLayout
                || self.body.slots.contains_key(&base)
                || self.body.return_slot() == Some(base)
        };
        let is_literal = |operand: &Operand| matches!(operand, Operand::Literal(_));
        let moved = match *opcode {
            _ if self.strictness == Strictness::Exact => return None,
            "store" | "memcpy" => {
                return self.body.write(instruction).filter(|it| is_own(it.0)).map(|it| vec![it]);
            }
            "load" if self.body.base(*operands.first()?).is_some_and(is_own) => &operands[..1],
            "getelementptr" if operands.iter().skip(1).all(is_literal) => operands.get(..1)?,
            "extractvalue" => operands.get(..1)?,
            "insertvalue" => operands.get(..2)?,
            "zext" | "trunc" if text.split(' ').any(|word| word == "i1") => operands,
            _ => return None,
        };
        Some(moved.iter().map(|&from| (*result, from)).collect())
    }

    /// Notes the steps from `cursor` to the next real branch, and returns its block if there is one.
    fn run(&mut self, mut cursor: Cursor<'a>) -> Option<Cursor<'a>> {
        let mut seen = FxHashSet::default();
        while seen.insert(cursor.clone()) {
            let block = &self.body.blocks[&cursor.0];
            let mut known = block.condition.is_none().then_some("");
            for instruction in &block.instructions {
                match (instruction.opcode, &instruction.operands[..]) {
                    ("store", &[Operand::Literal(value), Operand::Local(slot)])
                        if self.flags.contains_key(&slot) =>
                    {
                        cursor.1.insert(slot, value);
                    }
                    ("load", &[Operand::Local(slot)]) if self.flags.contains_key(&slot) => {
                        known = cursor.1.get(&slot).copied();
                    }
                    _ if self.moves(instruction).is_some() => {}
                    _ => self.steps.push(Step::Does(instruction)),
                }
            }
            let Some(value) = known else {
                self.steps.extend(block.condition.map(Step::Tests));
                return Some(cursor);
            };
            cursor = self.enter(*block.exits.get(value).or(block.exits.get(""))?, &cursor);
        }
        None
    }

    fn enter(&self, block: Local, (_, flags): &Cursor<'a>) -> Cursor<'a> {
        let alive = flags.iter().filter(|(slot, _)| self.flags[slot].contains(&block));
        (block, alive.map(|(&slot, &value)| (slot, value)).collect())
    }

    /// Each step as a text in which locals go by when they are first met, with what it mentions.
    fn describe(&self) -> Vec<(String, Vec<usize>)> {
        let releases =
            |step: &Step| matches!(step, Step::Does(it) if it.effect == Some(Effect::Releases));
        let mut numbers: FxHashMap<Local, usize> = FxHashMap::default();
        for (index, step) in self.steps.iter().enumerate() {
            let Step::Does(instruction) = step else { continue };
            let slots = instruction.operands.iter().filter_map(|it| self.slot(*it));
            for (place, local) in [instruction.result].into_iter().chain(slots).enumerate() {
                numbers.entry(local).or_insert(index << 16 | place);
            }
        }
        let mut described = Vec::new();
        for run in self.steps.chunk_by(|a, b| releases(a) && releases(b)) {
            let start = described.len();
            described.extend(run.iter().map(|step| self.describe_step(step, &numbers)));
            described[start..].sort_by(|a, b| a.0.cmp(&b.0));
        }
        described
    }

    fn describe_step(
        &self,
        step: &Step<'a>,
        numbers: &FxHashMap<Local, usize>,
    ) -> (String, Vec<usize>) {
        let (opcode, text, mut operands) = match step {
            Step::Does(it) => (it.opcode, it.text.as_str(), it.operands.clone()),
            Step::Tests(condition) => ("", "", vec![*condition]),
        };
        operands.extend(self.body.return_slot().filter(|_| opcode == "ret").map(Operand::Local));
        let has_layout = self.strictness != Strictness::IgnoringLayout;
        let mut text = if has_layout || opcode.ends_with("cmp") { text } else { opcode }.to_owned();
        let mut mentions = Vec::new();
        for operand in operands {
            let mut names = BTreeSet::new();
            for origin in if has_layout { self.origins(operand) } else { vec![operand] } {
                match origin {
                    Operand::Global(index) => mentions.push(index),
                    Operand::Literal(value) => _ = names.insert(value.to_owned()),
                    Operand::Local(local) => {
                        let size = self.body.slots.get(&local);
                        let number = numbers.get(&local).ok_or(local);
                        names.insert(format!("{number:?}{size:?}"));
                    }
                }
            }
            if has_layout {
                text += &format!("{names:?}");
            }
        }
        mentions.truncate(if has_layout { usize::MAX } else { usize::from(opcode == "call") });
        (text, mentions)
    }

    fn slot(&self, operand: Operand) -> Option<Local> {
        let Operand::Local(local) = operand else { return None };
        (self.strictness == Strictness::Exact && self.body.slots.contains_key(&local))
            .then_some(local)
    }

    /// The parameters, steps and constants whose values may be moved into `operand`.
    fn origins(&self, operand: Operand<'a>) -> Vec<Operand<'a>> {
        let (mut ahead, mut seen, mut origins) = (vec![operand], BTreeSet::new(), Vec::new());
        while let Some(next) = ahead.pop() {
            match next {
                _ if !seen.insert(next) => {}
                Operand::Local(local) if self.sources.contains_key(&local) => {
                    ahead.extend(&self.sources[&local]);
                }
                Operand::Local(local)
                    if self.body.slots.contains_key(&local) && self.slot(next).is_none() => {}
                Operand::Literal("poison" | "undef") => {}
                _ => origins.push(next),
            }
        }
        origins.sort_unstable();
        origins
    }
}

/// The slots that are only given constants, and only read to choose a block's exit, each with the
/// blocks from which it may yet be read.
fn flags(body: &FunctionBody) -> FxHashMap<Local, FxHashSet<Local>> {
    let mut flags: FxHashMap<Local, FxHashSet<Local>> =
        body.slots.keys().map(|&slot| (slot, FxHashSet::default())).collect();
    let operands = body.instructions().flat_map(|it| &it.operands);
    let used: BTreeSet<&Operand> = operands.collect();
    let mut writes = FxHashSet::default();
    for (&label, block) in &body.blocks {
        for instruction in &block.instructions {
            let result = Operand::Local(instruction.result);
            match (instruction.opcode, &instruction.operands[..]) {
                ("store", &[Operand::Literal(_), Operand::Local(slot)]) => {
                    writes.insert((slot, label));
                }
                ("load", &[Operand::Local(slot)])
                    if block.condition == Some(result) && !used.contains(&result) =>
                {
                    let is_fresh = writes.contains(&(slot, label));
                    flags.entry(slot).and_modify(|live| live.extend((!is_fresh).then_some(label)));
                }
                (_, operands) => {
                    for slot in operands.iter().filter_map(|it| body.base(*it)) {
                        flags.remove(&slot);
                    }
                }
            }
        }
    }
    let mut entries: FxHashMap<Local, Vec<Local>> = FxHashMap::default();
    for (&label, block) in &body.blocks {
        block.exits.values().for_each(|&next| entries.entry(next).or_default().push(label));
    }
    for (&slot, live) in &mut flags {
        let mut ahead: Vec<Local> = live.iter().copied().collect();
        while let Some(label) = ahead.pop() {
            let before = entries.get(&label).into_iter().flatten();
            ahead.extend(before.filter(|&&it| !writes.contains(&(slot, it)) && live.insert(it)));
        }
    }
    flags
}
