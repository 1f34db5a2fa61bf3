//! The diagnostics of `rustc --error-format=json`.

use serde::Deserialize;

#[derive(Deserialize)]
pub(crate) struct Diagnostic {
    pub message: String,
    code: Option<Code>,
    pub level: String,
    pub spans: Vec<Label>,
    pub children: Vec<Diagnostic>,
    pub rendered: Option<String>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
pub(crate) struct Label {
    pub file_name: String,
    pub line_start: usize,
    pub line_end: usize,
    pub column_start: usize,
    pub column_end: usize,
    pub is_primary: bool,
    text: Vec<Line>,
    pub label: Option<String>,
    pub suggested_replacement: Option<String>,
    pub suggestion_applicability: Option<String>,
    expansion: Option<Box<MacroStep>>,
}

#[derive(Deserialize)]
struct Line {
    text: String,
}

#[derive(Deserialize)]
struct MacroStep {
    span: Label,
}

pub(crate) fn parse(json: &str) -> Vec<Diagnostic> {
    json.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

pub(crate) fn errors(json: &str) -> Vec<Diagnostic> {
    parse(json).into_iter().filter(Diagnostic::is_error).collect()
}

impl Diagnostic {
    /// An error's number, or a lint's name.
    pub fn code(&self) -> &str {
        self.code.as_ref().map_or("", |code| &code.code)
    }

    /// Whether it is the borrow checker's.
    pub fn is_about_borrowing(&self) -> bool {
        const CODES: &str = "E0373 E0382 E0499 E0502 E0503 E0505 E0506 E0507 E0508 E0509 E0515 E0521 E0597 E0713 E0716";
        CODES.split(' ').any(|code| code == self.code()) || self.code().is_empty()
    }

    fn is_error(&self) -> bool {
        self.level.starts_with("error") && !self.message.starts_with("aborting due to")
    }

    pub fn primary(&self) -> Option<&Label> {
        self.spans.iter().find(|label| label.is_primary)
    }
}

impl Label {
    /// This place, then each macro call that led to it.
    pub fn with_calls(&self) -> impl Iterator<Item = &Label> {
        std::iter::successors(Some(self), |label| {
            label.expansion.as_ref().map(|expansion| &expansion.span)
        })
    }

    /// The line that rustc saw here.
    pub fn line(&self) -> Option<&str> {
        self.text.first().map(|line| line.text.as_str())
    }
}
