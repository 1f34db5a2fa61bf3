//! Makes valid workspaces of mixed editions in which the moment of every drop shows.
//!
//! Guards, counted pointers and loud values are made in blocks, conditions, arguments and closures,
//! between calls that print what is borrowed and counted. Beside them stand macros that look at
//! their arguments, and literals whose type hangs on an impl that never runs.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::{Workspace, manifest};

const EDITIONS: [&str; 3] = ["2018", "2021", "2024"];

const KIT: &str = r#"pub use std::{cell::RefCell, rc::Rc};
pub struct Loud(pub u32);
impl Drop for Loud { fn drop(&mut self) { println!("drop {}", self.0); } }
impl Loud {
    pub fn count_ones(&self) -> u32 { self.0 }
    pub fn checked_sub(&self, other: u32) -> Option<u32> { self.0.checked_sub(other) }
    pub fn into_number(self) -> u32 { self.0 }
}
pub struct Quiet;
impl Quiet { pub fn count_ones(&self) -> u32 { println!("UNUSED_MARK"); 0 } }
pub fn look(cell: &RefCell<u32>, rc: &Rc<u32>, value: u32) -> u32 {
    println!("{} {} {}", value, cell.try_borrow_mut().is_ok(), Rc::strong_count(rc));
    value
}
pub const ONE: u32 = 1;
pub trait Width { fn bits() -> u32; }
macro_rules! widths { ($($t:ty)*) => { $(impl Width for $t { fn bits() -> u32 { <$t>::BITS } })* }; }
widths!(u8 i32 u64);
pub fn take<T: Width>(_: T) {}
pub fn bits<T: Width>(_: T) -> u32 { T::bits() }
#[macro_export]
macro_rules! pass { ($e:expr) => { $e }; }
#[macro_export]
macro_rules! forward { ($($t:tt)*) => { 0 + $($t)* }; }
#[macro_export]
macro_rules! count { () => { 0u32 }; ($first:tt $($rest:tt)*) => { 1 + $crate::count!($($rest)*) }; }
#[macro_export]
macro_rules! measure { ($($t:tt)*) => { $crate::count!($($t)*) + $($t)* }; }
#[macro_export]
macro_rules! either { ($value:expr, $otherwise:expr) => { if let Some(x) = $crate::Loud(5).checked_sub($value) { x } else { $otherwise } }; }
"#;

struct Writer {
    random: Rng,
    edition: &'static str,
    /// The bundle captures whole variables, which no rewrite can undo.
    is_for_2018: bool,
    depth: u32,
    count: u32,
}

pub(super) fn generate(seed: u64) -> Workspace {
    let mut random = Rng::with_seed(seed);
    let app = random.usize(..3);
    let (edition, kit_edition) = (EDITIONS[app], EDITIONS[(app + random.usize(1..3)) % 3]);
    let may_be_refused = random.u8(..20) == 0;
    // In a small workspace one place stands alone, and no other can draw a refusal that hides it.
    let (functions, depth) = if random.bool() { (1, 1) } else { (5, 3) };
    let mut writer =
        Writer { random, edition: kit_edition, is_for_2018: edition == "2018", depth, count: 0 };
    let (mut kit, mut main) = (KIT.to_owned(), String::new());
    for index in 0..functions {
        kit += &writer.function(&format!("f{index}"));
        main += &format!("    println!(\"= {{}}\", f{index}(&cell, &rc));\n");
    }
    let looked_at = if may_be_refused {
        "measure!(crate::ONE)"
    } else {
        "measure!(ONE) + forward!(crate::ONE)"
    };
    kit += &format!("pub fn tokens() -> u32 {{ {looked_at} }}\n");
    writer.edition = edition;
    let wide = writer.random.choice(["2u8", "2u64"]).unwrap();
    let main = format!(
        "use kit::*;\n{}fn main() {{\n    let (cell, rc, _quiet) = (RefCell::new(3), Rc::new(7), Quiet);\n{main}    \
         let n = 1;\n    take(n);\n    \
         println!(\"{{}} {{}} {{}} {{}}\", own(&cell, &rc), tokens(), std::mem::size_of_val(&n), bits({wide}));\n}}\n",
        writer.function("own")
    );
    let files = [
        ("Cargo.toml", manifest("app", edition, "[workspace]\n[dependencies]\nkit.path = 'kit'\n")),
        ("src/main.rs", main),
        ("kit/Cargo.toml", manifest("kit", kit_edition, "")),
        ("kit/src/lib.rs", kit),
    ];
    Workspace {
        files: BTreeMap::from(files.map(|(name, text)| (name.to_owned(), text))),
        edition,
        may_be_refused,
    }
}

impl Writer {
    fn function(&mut self, name: &str) -> String {
        let body = self.block(self.depth);
        format!("pub fn {name}(cell: &RefCell<u32>, rc: &Rc<u32>) -> u32 {body}\n")
    }

    fn number(&mut self) -> u32 {
        self.count += 1;
        self.count
    }

    /// A value with a destructor, on which `count_ones` and `checked_sub` can be called.
    fn temporary(&mut self) -> String {
        match self.random.u8(..6) {
            0 => "cell.borrow()".to_owned(),
            1 => "rc.clone()".to_owned(),
            2 => format!("Box::new(Loud({}))", self.number()),
            3 => format!("(0, Loud({})).1", self.number()),
            _ => format!("Loud({})", self.number()),
        }
    }

    fn option(&mut self) -> String {
        format!("{}.checked_sub({})", self.temporary(), self.random.choice([0, 9999]).unwrap())
    }

    fn block(&mut self, depth: u32) -> String {
        let statements: String =
            (0..self.random.u8(..3)).map(|_| self.statement(depth) + " ").collect();
        format!("{{ {statements}{} }}", self.value(depth))
    }

    fn statement(&mut self, depth: u32) -> String {
        let inner = depth.saturating_sub(1);
        match self.random.u8(..9) {
            0..=2 => format!("let _held{0} = Loud({0});", self.number()),
            3 => format!(
                "let _shared = {};",
                self.random.choice(["cell.borrow()", "rc.clone()"]).unwrap()
            ),
            4 => format!("let _value = {};", self.value(inner)),
            5 => format!("look(cell, rc, {});", self.value(inner)),
            6 => format!(
                "for _ in 0..look(cell, rc, {}).min(1) {{ look(cell, rc, 0); }}",
                self.value(inner)
            ),
            7 => format!("if let Some(x) = {} {{ look(cell, rc, x); }}", self.option()),
            _ if self.is_for_2018 && self.edition != "2018" => "look(cell, rc, 1);".to_owned(),
            _ => {
                let (held, keyword) = (self.number(), self.random.choice(["move ", ""]).unwrap());
                let body = self
                    .random
                    .choice(["pair.2", "drop(pair.0)", "{ let (_, _, n) = pair; n }"])
                    .unwrap();
                format!(
                    "let pair = (Loud({held}), rc.clone(), 5); {{ let f = {keyword}|| {body}; f(); }} look(cell, rc, 2);"
                )
            }
        }
    }

    /// An expression of type `u32`.
    fn value(&mut self, depth: u32) -> String {
        let inner = depth.saturating_sub(1);
        match self.random.u8(..if depth == 0 { 3 } else { 15 }) {
            0 | 1 => format!("{}.count_ones()", self.temporary()),
            2 => format!("Loud({}).into_number()", self.number()),
            3 => format!("look(cell, rc, {})", self.value(inner)),
            4 => format!("look(cell, rc, {})", self.block(inner)),
            5 => format!("u32::max({}, {})", self.value(inner), self.value(inner)),
            6 => self.block(inner),
            7 => format!(
                "if let Some(x) = {} {{ look(cell, rc, x) }} else {}",
                self.option(),
                self.block(inner)
            ),
            8 => format!(
                "if let Some(_) = {} {} else if let Some(x) = {} {{ x }} else {{ look(cell, rc, 3) }}",
                self.option(),
                self.block(inner),
                self.option()
            ),
            9 => format!(
                "match {} {{ Some(_) => {}, None => {} }}",
                self.option(),
                self.value(inner),
                self.block(inner)
            ),
            10 => format!("(|| {})()", self.block(inner)),
            11 => format!(
                "if look(cell, rc, {}) > 5 {} else {{ 4 }}",
                self.block(inner),
                self.block(inner)
            ),
            12 => format!("pass!(look(cell, rc, {{ {}.count_ones() }}))", self.temporary()),
            13 => format!(
                "{{ let value = either!({}, look(cell, rc, 6)); value }}",
                self.random.choice([0, 9]).unwrap()
            ),
            _ if self.edition == "2024" => format!(
                "if let Some(x) = {} && look(cell, rc, x) > 1 && let Some(y) = {} {{ look(cell, rc, y) }} else {}",
                self.option(),
                self.option(),
                self.block(inner)
            ),
            _ => format!(
                "look(cell, rc, [{}].len() as u32)",
                self.temporary().replace("(0, ", "(").replace(").1", ")")
            ),
        }
    }
}
