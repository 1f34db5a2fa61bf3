//! A problem's page, selected and copied as text.

use anyhow::Result;
use unicode_normalization::UnicodeNormalization;

use super::draft::Draft;
use super::samples;
use crate::leetcode::page::{self, Page};
use crate::profile::Shape;

/// How a judge enters the problem on this page.
pub(crate) fn shape_of_page(text: &str) -> Shape {
    let text = visible(text);
    let is_leetcode = page::is_page(&text);
    if is_leetcode && !samples::has_sample(&text) { Shape::LeetCode } else { Shape::Program }
}

/// `text` as it looks: without colour codes and the odd spaces that web pages hold, and with whole
/// Hangul syllables, which macOS may hand over letter by letter.
fn visible(text: &str) -> String {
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
        match shape {
            Shape::Program => samples::read(&visible(text)),
            Shape::LeetCode => {
                let page = Page::read(&visible(text))?;
                let (number, title) = (page.number.clone(), page.title.clone());
                let starter_code = page.own_code().map(str::to_owned);
                Ok(Self { number, title, starter_code, leetcode: Some(page), ..Self::default() })
            }
        }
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
