//! Fills the right side of a rule with what its left side matched.

use super::parts::{Capture, Captures, RulePart, variables};
use crate::bundle::syntax::{FRAGMENT_CLOSE, FRAGMENT_OPEN, Name, Token, tree_end};

/// No sane expansion is longer; a runaway one stops here.
pub(in crate::bundle) const MOST_TOKENS: usize = 1_000_000;

pub(in crate::bundle) enum ExpansionError {
    /// No rule takes the arguments.
    Mismatch,
    TooLong,
}

/// The tokens, and where among them each round of an outermost repetition ends.
pub(super) fn transcribe(
    parts: &[RulePart],
    captures: &Captures,
    mark: &dyn Fn(&mut Token),
) -> Result<(Vec<Token>, Vec<usize>), ExpansionError> {
    let mut transcriber =
        Transcriber { captures, mark, rounds: Vec::new(), output: Vec::new(), ends: Vec::new() };
    match transcriber.write(parts) {
        Some(()) => Ok((transcriber.output, transcriber.ends)),
        None if transcriber.output.len() > MOST_TOKENS => Err(ExpansionError::TooLong),
        None => Err(ExpansionError::Mismatch),
    }
}

struct Transcriber<'a> {
    captures: &'a Captures<'a>,
    mark: &'a dyn Fn(&mut Token),
    /// The round that each enclosing repetition is in.
    rounds: Vec<usize>,
    output: Vec<Token>,
    ends: Vec<usize>,
}

impl<'a> Transcriber<'a> {
    fn write(&mut self, parts: &[RulePart]) -> Option<()> {
        for part in parts {
            match part {
                RulePart::Tokens(tokens) => self.write_own(tokens),
                RulePart::Group { open, parts, close } => {
                    self.write_own([open]);
                    self.write(parts)?;
                    self.write_own([close]);
                }
                RulePart::Variable { dollar, name, .. } => match self.capture(&name.name()) {
                    Some(Capture::One { tokens, fragment }) => {
                        self.write_captured(tokens, fragment)
                    }
                    Some(Capture::Many(_)) => return None,
                    // It belongs to a macro that this one defines.
                    None => self.write_own([dollar, name]),
                },
                RulePart::Repetition { parts, separator, .. } => {
                    let count =
                        variables(parts).iter().find_map(|name| match self.capture(name)? {
                            Capture::Many(rounds) => Some(rounds.len()),
                            Capture::One { .. } => None,
                        })?;
                    for round in 0..count {
                        if round > 0 {
                            self.write_own(separator);
                        }
                        self.rounds.push(round);
                        self.write(parts)?;
                        self.rounds.pop();
                        self.ends.extend(self.rounds.is_empty().then_some(self.output.len()));
                    }
                }
            }
        }
        (self.output.len() <= MOST_TOKENS).then_some(())
    }

    fn capture(&self, name: &Name) -> Option<&'a Capture<'a>> {
        let mut capture = &self.captures.iter().find(|(other, _)| other == name)?.1;
        for &round in &self.rounds {
            if let Capture::Many(rounds) = capture {
                capture = rounds.get(round)?;
            }
        }
        Some(capture)
    }

    fn write_own<'t>(&mut self, tokens: impl IntoIterator<Item = &'t Token>) {
        for token in tokens {
            let mut token = token.clone();
            (self.mark)(&mut token);
            self.output.push(token);
        }
    }

    /// Writes a capture. All but the simplest kinds stay one opaque piece for later macros.
    fn write_captured(&mut self, tokens: &[Token], fragment: &Token) {
        let kind = match fragment.text.as_str() {
            "tt" | "ident" | "lifetime" => None,
            "expr_2021" => Some("expr"),
            "pat_param" => Some("pat"),
            kind => Some(kind),
        };
        let is_wrapped = |kind: &str| {
            tokens.first().is_some_and(|first| first.kind == FRAGMENT_OPEN && first.text == kind)
                && tree_end(tokens, 0) == tokens.len()
        };
        let kind = kind.filter(|kind| !is_wrapped(kind));
        self.output.extend(kind.map(|kind| fragment.recast(FRAGMENT_OPEN, kind)));
        self.output.extend(tokens.iter().map(|token| Token { matched: true, ..token.clone() }));
        if let Some(last) = self.output.last_mut() {
            last.joint = false;
        }
        self.output.extend(kind.map(|_| fragment.recast(FRAGMENT_CLOSE, "")));
    }
}
