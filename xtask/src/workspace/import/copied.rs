//! A problem's page, selected and copied as text.

use anyhow::Result;
use unicode_normalization::UnicodeNormalization;

use super::draft::Draft;
use crate::common::config::judge::{Judge, Shape};
use crate::common::terminal::note;
use crate::common::text::read_text;
use crate::workspace::Workspace;
use crate::workspace::convention;
use crate::workspace::url::Address;

/// How a judge enters the problem on this page.
pub(crate) fn shape_of_page(text: &str) -> Shape {
    let text = visible(text);
    let is_its = |shape: &Shape| convention::of(*shape).recognises(&text);
    [Shape::Program, Shape::Called].into_iter().find(is_its).unwrap_or(Shape::Program)
}

/// `text` as it looks: without colour codes and the odd spaces that web pages hold, and with whole
/// Hangul syllables, which macOS may hand over letter by letter.
pub(crate) fn visible(text: &str) -> String {
    let text = anstream::adapter::strip_str(text).to_string();
    let text =
        text.replace(['\u{a0}', '\u{202f}'], " ").replace(['\u{200b}', '\u{2060}', '\u{feff}'], "");
    let composed: String = text.nfc().collect();
    // Unless the headings were taken apart too, a sample means its letters as they are.
    if composed.contains("예제") && !text.contains("예제") { composed } else { text }
}

impl Draft {
    /// Reads the text of a problem's page, selected and copied.
    pub(crate) fn from_page(text: &str, shape: Shape) -> Result<Self> {
        convention::of(shape).read_page(&visible(text))
    }

    /// The page on the clipboard, unless it is of another problem than `id`, or solved.
    pub(crate) fn from_clipboard(judge: &Judge, id: Option<&str>) -> Option<Self> {
        let draft = convention::of(judge.shape).page_on_clipboard()?;
        if draft.number.as_deref().zip(id).is_some_and(|(number, id)| number != id) {
            return None;
        }
        note("reading the clipboard");
        Some(draft)
    }

    /// The id of the problem that the page is of. Starter code with no title and no URL is taken to
    /// be for the newest problem whose signature is still a guess.
    pub(crate) fn id(&self, judge: &Judge, has_url: bool, workspace: &Workspace) -> Option<String> {
        let address = self.url.as_deref().and_then(|url| Address::parse(url, workspace.config));
        let mut known = address.iter().flat_map(|it| workspace.at_address(it, false));
        let known = known.find(|it| it.site == judge.name).map(|it| it.id.clone());
        let given = known.or(self.number.clone()).or(self.slug.clone());
        if given.is_some() || has_url || self.title.is_some() || self.starter_code.is_none() {
            return given;
        }
        let problems = workspace.problems.iter().filter(|problem| problem.site == judge.name);
        let guessed = problems.filter(|it| {
            read_text(&it.main().source())
                .is_ok_and(|it| convention::of(judge.shape).is_guessed(&it))
        });
        let newest = guessed
            .max_by_key(|it| it.main().source().metadata().and_then(|it| it.modified()).ok());
        newest.map(|problem| problem.id.clone())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn colour_codes_hide_no_title() {
        let page = "\x1b[1m7번\x1b[0m\n\x1b[32m두 수\x1b[0m\n시간 제한\t메모리 제한\n예제 입력 1\n1\t2\n예제 출력 1\n3\n";
        let draft = super::Draft::from_page(page, super::Shape::Program).unwrap();
        assert_eq!((draft.number.unwrap(), draft.title.unwrap()), ("7".into(), "두 수".into()));
        assert_eq!(draft.samples[0].0, "1\t2\n");
    }

    #[test]
    fn loose_hangul_and_odd_spaces_read_as_they_look() {
        let loose = "\u{110b}\u{1168}\u{110c}\u{1166}\u{a0}\u{110b}\u{1175}\u{11b8}\u{1105}\u{1167}\u{11a8}\u{200b}";
        assert_eq!(super::visible(loose), "예제 입력");
    }
}
