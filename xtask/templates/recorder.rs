/// Writes down what a procedural macro makes, for pasteup to read.
#[allow(warnings)]
mod pasteup_recorder {
    extern crate proc_macro;
    extern crate std;

    use self::proc_macro::{Delimiter, Spacing, Span, TokenStream, TokenTree};
    use self::std::prelude::v1::*;
    use self::std::sync::atomic::{AtomicBool, Ordering};

    static IS_RUNNING: AtomicBool = AtomicBool::new(false);

    /// Ends the compiler once the outermost macro is done: nothing else of its work is wanted.
    pub fn record(expand: impl FnOnce() -> TokenStream) -> TokenStream {
        if IS_RUNNING.swap(true, Ordering::Relaxed) {
            return expand();
        }
        let mut record = String::new();
        write(expand(), &mut record);
        std::fs::write("record", record).expect("cannot write the macro's output");
        std::process::exit(0)
    }

    fn write(tokens: TokenStream, record: &mut String) {
        let mut is_lifetime = false;
        for token in tokens {
            let span = token.span();
            match token {
                TokenTree::Group(group) => {
                    let (open, close) = match group.delimiter() {
                        Delimiter::Parenthesis => ("(", ")"),
                        Delimiter::Bracket => ("[", "]"),
                        Delimiter::Brace => ("{", "}"),
                        Delimiter::None => ("<|", "|>"),
                    };
                    entry(span, 0, "", open, record);
                    write(group.stream(), record);
                    entry(span.end(), 1, "", close, record);
                }
                TokenTree::Punct(mark) if mark.as_char() == '\'' => is_lifetime = true,
                TokenTree::Punct(mark) => {
                    let joint = if mark.spacing() == Spacing::Joint { "j" } else { "" };
                    entry(span, 0, joint, &mark.to_string(), record)
                }
                word => {
                    let quote = if std::mem::take(&mut is_lifetime) { "'" } else { "" };
                    entry(span, 0, "", &[quote, &word.to_string()].concat(), record)
                }
            }
        }
    }

    /// A line, a column, `j` if it is joint and `m` if it is the macro's own, and the text.
    fn entry(span: Span, back: usize, flags: &str, text: &str, record: &mut String) {
        // A span offers no other way to compare its hygiene.
        let context = |span: Span| std::format!("{:?}", span.located_at(Span::call_site()));
        let own = if context(span) == context(Span::mixed_site()) { "m" } else { "" };
        let (line, column) = (span.line(), span.column().saturating_sub(back));
        *record += &std::format!("{} {} {}{} {}\0", line, column, flags, own, text);
    }
}
