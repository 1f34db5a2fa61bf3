//! The ways in which a judge calls a solution. This is the one place that chooses between them.

mod interface;
mod leetcode;
mod own_main;

pub(crate) use self::interface::{Convention, Driver, InputMaker};
use crate::bundle::{Harness, OwnMain};
use crate::common::config::judge::Shape;
use crate::leetcode::LeetCode;
use crate::leetcode::driver::is_typed_checker;

pub(crate) fn of(shape: Shape) -> &'static dyn Convention {
    match shape {
        Shape::Program => &OwnMain,
        Shape::Called => &LeetCode::Solution,
    }
}

/// What makes a program of the generator, checker or interactor whose text is `source`.
pub(crate) fn of_helper(source: &str) -> &'static dyn Harness {
    if is_typed_checker(source) { &LeetCode::Checker } else { &OwnMain }
}
