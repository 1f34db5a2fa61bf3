//! Finds a read of std's `stdin` that would miss what the library's `Input` has read ahead.

use ra_ap_parser::SyntaxKind::*;

use super::places::{Handle, extent, free_functions, innermost, start, statements};
use crate::bundle::syntax::Node;

/// A use of std's `stdin` that follows one of our readers in the same function. Either may be
/// the call of a function that reads so.
pub(super) fn late_stdin(file: Node) -> Option<usize> {
    let (mut ours, mut standard) = (Vec::new(), Vec::new());
    for window in file.tokens().windows(7) {
        let offset = start(&window[3]);
        match Vec::from_iter(window.iter().map(|token| &*token.text))[..] {
            ["Input", ":", ":", "stdin", "(", ..] => ours.push(offset),
            [.., "input" | "read_value", "!", _, first] if first != "from" => ours.push(offset),
            [.., before, "stdin", "(", _, _] if !["fn", "."].contains(&before) => {
                standard.push(offset)
            }
            _ => {}
        }
    }
    let handles = standard.iter().flat_map(|&call| uses_of_handle(file, call));
    let standard = with_callers(file, standard.iter().copied().chain(handles).collect());
    let ours = with_callers(file, ours);
    standard.into_iter().find(|&late| {
        let function = innermost(file, late, |kind| kind == FN).map(extent);
        function.is_some_and(|it| ours.iter().any(|reader| (it.start..late).contains(reader)))
    })
}

/// Where the variable is used that holds the `stdin()` at `call`, or its lock.
fn uses_of_handle(file: Node, call: usize) -> Vec<usize> {
    let statement = statements(file, call).find(|it| extent(*it).contains(&call));
    let is_handle = statement.is_some_and(|it| {
        matches!(it.tokens(), [.., name, _, _, _] if name.text == "stdin" || name.text == "lock")
    });
    if is_handle { Handle::made_at(file, call).uses } else { Vec::new() }
}

/// `places`, and each call that leads to one of them through the root module's free functions.
fn with_callers(file: Node, mut places: Vec<usize>) -> Vec<usize> {
    let mut functions = Vec::from_iter(free_functions(file));
    while let Some(index) =
        functions.iter().position(|it| places.iter().any(|place| extent(*it).contains(place)))
    {
        let name = functions.swap_remove(index).name().map_or("", |name| &name.text);
        let calls = file.tokens().windows(3).filter(|three| {
            three[1].text == name
                && !matches!(three[0].kind, DOT | FN_KW)
                && matches!(three[2].kind, L_PAREN | COLON)
        });
        let calls = calls.map(|three| start(&three[1]));
        places
            .extend(calls.filter(|call| free_functions(file).any(|it| extent(it).contains(call))));
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundle::syntax::read_file;

    #[test]
    fn the_stdin_of_std_is_refused_only_after_ours() {
        let is_refused = |body: &str| {
            read_file(&format!("fn main() {{ {body} }}"), late_stdin).unwrap().is_some()
        };
        assert!(is_refused("input! { n: u8 } std::io::stdin().read_line(&mut line);"));
        assert!(is_refused("let n = Input::stdin().read(); for line in stdin().lines() {}"));
        assert!(is_refused("let own = stdin().lock(); input! { n: u8 } own.read_line(&mut line);"));
        assert!(is_refused("input! { n: u8 } line(); } fn line() { stdin().read_line(&mut text);"));
        assert!(is_refused("next::<u8>(); stdin().lines(); } fn next<T>() { read_value!(T);"));
        assert!(!is_refused(
            "line(); input! { n: u8 } } fn line() { stdin().read_line(&mut text);"
        ));
        assert!(!is_refused("let own = stdin(); own.read_line(&mut line); input! { n: u8 }"));
        assert!(!is_refused("std::io::stdin().read_line(&mut line); input! { n: u8 }"));
        assert!(!is_refused("let n = Input::stdin().read(); let m = Input::stdin().read();"));
        assert!(!is_refused("input! { from Input::new(stdin()), n: u8 }"));
        assert!(!is_refused("input! { n: u8 } } fn unused() { std::io::stdin().lock();"));
    }
}
