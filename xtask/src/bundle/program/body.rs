//! A function as blocks of instructions, without what only serves to free memory.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::allowances::Effect;
use super::module::words;

/// A value, a slot on the stack, or a block.
pub(super) type Local = u32;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Operand<'a> {
    Local(Local),
    /// By its index among the function's mentions.
    Global(usize),
    Literal(&'a str),
}

#[derive(Clone)]
pub(super) struct Instruction<'a> {
    /// Its result, or else a number that nothing uses.
    pub result: Local,
    pub opcode: &'a str,
    /// All but its result and its operands.
    pub text: String,
    pub operands: Vec<Operand<'a>>,
    /// If it drops a value: how far that can be noticed.
    pub effect: Option<Effect>,
}

#[derive(Clone, Default)]
pub(super) struct BasicBlock<'a> {
    pub instructions: Vec<Instruction<'a>>,
    /// The value that decides among several `exits`.
    pub condition: Option<Operand<'a>>,
    /// The next block for each value, and under the empty text for any other.
    pub exits: BTreeMap<&'a str, Local>,
}

#[derive(Default)]
pub(super) struct FunctionBody<'a> {
    pub signature: &'a str,
    pub entry: Local,
    pub blocks: BTreeMap<Local, BasicBlock<'a>>,
    /// The size of each slot.
    pub slots: FxHashMap<Local, &'a str>,
    /// The pointer that each `getelementptr` starts from.
    bases: FxHashMap<Local, Local>,
}

impl<'a> FunctionBody<'a> {
    /// `effect` and `is_copy` say which of the mentions drop a value, and which copy memory.
    pub fn parse(
        code: &'a str,
        effect: &dyn Fn(usize) -> Option<Effect>,
        is_copy: &dyn Fn(usize) -> bool,
    ) -> Option<Self> {
        let mut lines = code.lines();
        let mut body = Self { signature: lines.next()?, ..Self::default() };
        let (mut current, mut mentions) = (None, 0..);
        for (line, spare) in lines.zip((0..=Local::MAX).rev()) {
            if let Some(label) = line.strip_suffix(':').and_then(local) {
                body.entry = if current.replace(label).is_none() { label } else { body.entry };
                continue;
            }
            let mut instruction = Instruction::parse(line, spare, &mut mentions)?;
            let block = body.blocks.entry(current?).or_default();
            match (instruction.opcode, &instruction.operands[..]) {
                ("alloca", _) => _ = body.slots.insert(instruction.result, line.split_once('=')?.1),
                ("br" | "switch", operands) => block.end_with(instruction.opcode, operands)?,
                _ if instruction.text.contains("label") => return None,
                (opcode, operands) => {
                    match (opcode, operands) {
                        ("getelementptr", &[Operand::Local(base), ..]) => {
                            body.bases.insert(instruction.result, base);
                        }
                        ("call", &[Operand::Global(callee), ..]) if is_copy(callee) => {
                            instruction.opcode = "memcpy";
                        }
                        ("call", &[Operand::Global(callee), ..]) => {
                            instruction.effect = effect(callee);
                        }
                        _ => {}
                    }
                    let frees = instruction.effect == Some(Effect::Frees);
                    block.instructions.extend((!frees).then_some(instruction));
                }
            }
        }
        while body.remove_unused() | body.join_exits() {}
        Some(body)
    }

    /// Moves the drops between a test and its branch to the start of each way, which is where
    /// rustc puts those of an `if`'s condition.
    pub fn sink_drops(&mut self) {
        let mut spare = self.blocks.keys().last().map_or(0, |last| last + 1)..;
        for label in Vec::from_iter(self.blocks.keys().copied()) {
            let mut block = self.blocks[&label].clone();
            let kept = block.instructions.iter().rposition(|it| it.effect.is_none());
            let Some(kept) = kept.filter(|_| block.condition.is_some()) else { continue };
            let drops = block.instructions.split_off(kept + 1);
            for (exit, way) in block.exits.values_mut().zip(&mut spare) {
                if !drops.is_empty() && !self.is_unreachable(*exit) {
                    let exits = BTreeMap::from([("", std::mem::replace(exit, way))]);
                    self.blocks.insert(
                        way,
                        BasicBlock { instructions: drops.clone(), condition: None, exits },
                    );
                }
            }
            self.blocks.insert(label, block);
        }
    }

    pub fn instructions(&self) -> impl Iterator<Item = &Instruction<'a>> {
        self.blocks.values().flat_map(|block| &block.instructions)
    }

    /// The parameter through which it returns a value, if it has one.
    pub fn return_slot(&self) -> Option<Local> {
        self.signature.starts_with("(ptr sret").then_some(0)
    }

    /// What `pointer` points into.
    pub fn base(&self, pointer: Operand) -> Option<Local> {
        let Operand::Local(pointer) = pointer else { return None };
        std::iter::successors(Some(pointer), |it| self.bases.get(it).copied()).last()
    }

    /// What `instruction` writes into, and the value or the memory that it puts there.
    pub fn write(&self, instruction: &Instruction<'a>) -> Option<(Local, Operand<'a>)> {
        match (instruction.opcode, &instruction.operands[..]) {
            ("store", &[value, to]) | ("memcpy", &[_, to, value, ..]) => {
                Some((self.base(to)?, value))
            }
            _ => None,
        }
    }

    /// Whether no run of the program comes to `block`.
    pub fn is_unreachable(&self, block: Local) -> bool {
        matches!(&self.blocks[&block].instructions[..], [only] if only.opcode == "unreachable")
    }

    /// Removes the values that nothing uses, and the writes to slots that nothing reads.
    fn remove_unused(&mut self) -> bool {
        const ACTIONS: [&str; 9] = [
            "atomicrmw",
            "call",
            "cmpxchg",
            "fence",
            "memcpy",
            "panic",
            "ret",
            "store",
            "unreachable",
        ];
        let mut needs: FxHashMap<Local, Vec<Local>> = FxHashMap::default();
        let mut ahead = locals(self.blocks.values().flat_map(|block| &block.condition));
        for instruction in self.instructions() {
            needs.insert(instruction.result, locals(&instruction.operands));
            match self.write(instruction).filter(|(to, _)| self.slots.contains_key(to)) {
                Some((slot, _)) => needs.entry(slot).or_default().push(instruction.result),
                None if ACTIONS.contains(&instruction.opcode) => ahead.push(instruction.result),
                None => {}
            }
        }
        let mut used = FxHashSet::default();
        while let Some(local) = ahead.pop() {
            ahead.extend(needs.get(&local).filter(|_| used.insert(local)).into_iter().flatten());
        }
        let before = self.instructions().count();
        for block in self.blocks.values_mut() {
            block.instructions.retain(|instruction| used.contains(&instruction.result));
        }
        self.instructions().count() < before
    }

    /// Makes a jump of each branch whose ways all lead to one place, with nothing done on them.
    fn join_exits(&mut self) -> bool {
        let onward = |label: &Local| {
            let block = &self.blocks[label];
            let is_empty = block.instructions.is_empty() && block.condition.is_none();
            block.exits.get("").copied().filter(|_| is_empty)
        };
        let end = |&label: &Local| {
            std::iter::successors(Some(label), onward).take(self.blocks.len()).last()
        };
        let join = |(&label, block): (&Local, &BasicBlock)| {
            block.condition?;
            let ends = block.exits.values().filter_map(end).filter(|&it| !self.is_unreachable(it));
            let ends: BTreeSet<Local> = ends.collect();
            Some((label, *ends.first().filter(|_| ends.len() == 1)?))
        };
        let joins: Vec<(Local, Local)> = self.blocks.iter().filter_map(join).collect();
        for &(label, end) in &joins {
            self.blocks.entry(label).and_modify(|block| {
                (block.condition, block.exits) = (None, BTreeMap::from([("", end)]));
            });
        }
        !joins.is_empty()
    }
}

impl<'a> BasicBlock<'a> {
    /// Gives every branch the form of a `switch`, as `if let` and `match` test in different ways.
    fn end_with(&mut self, opcode: &str, operands: &[Operand<'a>]) -> Option<()> {
        use Operand::{Literal, Local};
        match *operands {
            [Local(next)] => _ = self.exits.insert("", next),
            [condition, Local(yes), Local(no)] if opcode == "br" => {
                let test = self.instructions.iter().rfind(|it| Local(it.result) == condition);
                let (condition, value) = match test.map(|it| (it.text.as_str(), &it.operands[..])) {
                    Some((text, &[tested, Literal(value)])) if text.starts_with("icmp eq") => {
                        (tested, value)
                    }
                    Some((text, &[tested])) if text.starts_with("trunc") => (tested, "1"),
                    _ => (condition, "1"),
                };
                (self.condition, self.exits) = (Some(condition), [(value, yes), ("", no)].into());
            }
            [condition, Local(otherwise), ref cases @ ..] => {
                (self.condition, self.exits) = (Some(condition), [("", otherwise)].into());
                for case in cases.chunks(2) {
                    let &[Literal(value), Local(next)] = case else { return None };
                    self.exits.insert(value, next);
                }
            }
            _ => return None,
        }
        Some(())
    }
}

impl<'a> Instruction<'a> {
    fn parse(
        line: &'a str,
        spare: Local,
        mentions: &mut impl Iterator<Item = usize>,
    ) -> Option<Self> {
        let named = line.split_once(" = ").and_then(|(result, rest)| Some((local(result)?, rest)));
        let (result, line) = named.unwrap_or((spare, line));
        let opcode = words(line.trim_start_matches("tail ")).next()?;
        let (mut text, mut operands) = (String::new(), Vec::new());
        for word in words(line) {
            let is_number = word.starts_with(|it: char| it.is_ascii_digit() || it == '-');
            let is_size = ["align ", "[", "<", "("].iter().any(|start| text.ends_with(start));
            let is_literal = is_number && !is_size
                || matches!(word, "true" | "false" | "null" | "poison" | "undef");
            match local(word) {
                // The blocks that a `phi` comes from are a matter of layout.
                Some(_) if opcode == "phi" && text.ends_with(", ") => {}
                Some(local) => operands.push(Operand::Local(local)),
                None if word == "@" => operands.push(Operand::Global(mentions.next()?)),
                None if is_literal => operands.push(Operand::Literal(word)),
                None => text += word,
            }
        }
        Some(Self { result, opcode, text, operands, effect: None })
    }
}

fn local(word: &str) -> Option<Local> {
    word.strip_prefix('%')?.parse().ok()
}

fn locals<'a>(operands: impl IntoIterator<Item = &'a Operand<'a>>) -> Vec<Local> {
    let local = |it: &Operand| if let Operand::Local(local) = it { Some(*local) } else { None };
    operands.into_iter().filter_map(local).collect()
}
