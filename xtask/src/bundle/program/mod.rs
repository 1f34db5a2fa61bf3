//! Compiled programs, as unoptimised LLVM IR: what they reach, and whether two are the same.
//!
//! That IR has every generic function with its real types, and no function that nothing calls.
//! `module` reads one crate's, `linked` joins the crates, and `same` walks two programs in step.
//! All that may differ between them is in `allowances`.

mod allowances;
mod body;
mod linked;
mod module;
mod same;
mod symbols;
mod trace;

pub(super) use self::allowances::Effect;
pub(super) use self::linked::{CrateIr, Instance, IrProgram};
pub(super) use self::module::{IrModule, IrPosition};
pub(super) use self::same::{Difference, Translated, difference};

/// How rustc makes that IR, with the checks and the `cfg` options of a release build.
pub(super) const IR_FLAGS: [&str; 9] = [
    "--emit=llvm-ir",
    "-Copt-level=0",
    "-Cdebug-assertions=off",
    "-Coverflow-checks=off",
    "-Ccodegen-units=1",
    "-Cno-prepopulate-passes",
    "-Cdebuginfo=line-tables-only",
    "-Csymbol-mangling-version=v0",
    "-Cpanic=abort",
];
