//! The standard macros, and how their arguments read.

use ra_ap_parser::SyntaxKind::*;
use ra_ap_parser::TopEntryPoint;

use crate::bundle::syntax::{Token, Tree, split_commas};

/// Whether the standard library has a macro of this name that needs no import.
pub(in crate::bundle) fn is_standard(name: &str) -> bool {
    const NAMES: &str = "assert assert_eq assert_ne cfg column compile_error concat dbg debug_assert \
        debug_assert_eq debug_assert_ne env eprint eprintln file format format_args include include_bytes \
        include_str is_x86_feature_detected line matches module_path option_env panic print println stringify \
        thread_local todo try unimplemented unreachable vec write writeln";
    NAMES.split(' ').any(|standard| standard == name)
}

/// The syntax of what the macro `name` is given, with its brackets. Most take what an array does.
pub(in crate::bundle) fn arguments_tree(name: &str, bracketed: &[Token]) -> Option<Vec<Tree>> {
    let [open, arguments @ .., close] = bracketed else { return None };
    let array = |elements: &[Token]| {
        let (open, close) =
            (Token { kind: L_BRACK, ..open.clone() }, Token { kind: R_BRACK, ..close.clone() });
        Tree::parse([&[open], elements, &[close]].concat(), &TopEntryPoint::Expr)
    };
    let trees = match split_commas(arguments)[..] {
        [value, _, ..] if name == "matches" => {
            let arm = &arguments[value.len() + 1..];
            let guard = arm.iter().position(|token| token.kind == IF_KW).unwrap_or(arm.len());
            let pattern = split_commas(&arm[..guard]).first()?.to_vec();
            let pattern = Tree::parse(pattern, &TopEntryPoint::Pattern);
            vec![array(value), pattern, array(arm.get(guard + 1..).unwrap_or_default())]
        }
        _ => vec![array(arguments)],
    };
    trees.iter().all(|tree| tree.error().is_none()).then_some(trees)
}
