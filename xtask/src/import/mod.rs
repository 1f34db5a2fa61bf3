//! From a copied page or a browser's post to a problem's folder.

pub(crate) mod companion;
pub(crate) mod http;
mod samples;

use std::path::{Path, PathBuf};

use anyhow::Result;
use toml_edit::{DocumentMut, value};
use unicode_normalization::UnicodeNormalization;

use crate::files::{write_new, write_new_folder};
use crate::leetcode::page::{self, Page};
use crate::problem::{SOLUTIONS, Workspace, cases, template};
use crate::profile::{Judge, Shape};
use crate::settings::{MAX_MEMORY_MB, MAX_TIME_MS};

/// What is known of a problem before it has a folder.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Draft {
    /// The number that its page gives.
    pub number: Option<String>,
    pub title: Option<String>,
    pub url: Option<String>,
    pub time_limit_ms: Option<f64>,
    pub memory_limit_mb: Option<f64>,
    /// A page that holds more, which depends on what the folder has already.
    pub leetcode: Option<Page>,
    pub starter_code: Option<String>,
    /// Inputs with their answers.
    pub samples: Vec<(String, String)>,
    pub warnings: Vec<String>,
}

/// What [`Draft::save`] did.
pub(crate) struct Saved {
    pub folder: PathBuf,
    /// If not, the folder kept all that it had, and only gained what it lacked.
    pub is_new: bool,
    pub cases_added: usize,
}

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

    /// Completes the draft with what earlier calls left in its `folder`.
    pub(crate) fn join(&mut self, folder: &Path) -> Result<()> {
        if let Some(page) = &mut self.leetcode {
            page.join(folder)?;
            (self.starter_code, self.samples) = (page.code(), page.samples());
            self.warnings.append(&mut page.warnings);
        }
        Ok(())
    }

    /// Makes the folder `<site>/<id>` in one step, and overwrites nothing.
    pub(crate) fn save(&self, root: &Path, judge: &Judge, id: &str) -> Result<Saved> {
        let folder = root.join(SOLUTIONS).join(judge.name).join(id);
        let heading = [Some(format!("{}/{id}", judge.name)), self.title.as_deref().map(one_line)];
        let heading = heading.into_iter().flatten().collect::<Vec<_>>().join(": ");
        let own_files = [
            ("problem.toml".to_owned(), self.settings()),
            (
                "main.rs".to_owned(),
                template::solution(judge, &heading, self.starter_code.as_deref()),
            ),
        ];
        let mut files = own_files.to_vec();
        for ((input, answer), number) in self.samples.iter().zip(1..) {
            files.push((format!("cases/{number}.in"), input.clone()));
            files.push((format!("cases/{number}.out"), answer.clone()));
        }
        let (mut is_new, mut cases_added) =
            (write_new_folder(&folder, &files)?, self.samples.len());
        if !is_new {
            for (name, text) in own_files {
                is_new = write_new(&folder.join(name), text.as_bytes())?;
            }
            cases_added = 0;
            for (input, answer) in &self.samples {
                let (_, added) = cases::add(
                    &folder.join("cases"),
                    "",
                    input.as_bytes(),
                    Some(answer.as_bytes()),
                )?;
                cases_added += usize::from(added);
            }
        }
        Workspace::open(root)?.with_manifests_repaired()?;
        Ok(Saved { folder, is_new, cases_added })
    }

    fn settings(&self) -> String {
        let mut document = DocumentMut::new();
        for (key, text) in [("title", &self.title), ("url", &self.url)] {
            if let Some(text) = text {
                document[key] = value(text);
            }
        }
        let limits = [
            ("time_limit_ms", self.time_limit_ms, MAX_TIME_MS),
            ("memory_limit_mb", self.memory_limit_mb, MAX_MEMORY_MB),
        ];
        for (key, limit, most) in limits {
            if let Some(limit) = limit.filter(|&limit| limit >= 1.0) {
                document[key] = value(limit.round().min(most as f64) as i64);
            }
        }
        self.leetcode.iter().for_each(|page| page.write_settings(&mut document));
        document.to_string()
    }
}

/// `text` fit for a `//` comment, where rustc refuses the marks that reorder text.
fn one_line(text: &str) -> String {
    let unfit = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    crate::text::cut(text.replace(unfit, " ").trim(), 200)
}

#[cfg(test)]
mod tests {
    #[test]
    fn loose_hangul_and_odd_spaces_read_as_they_look() {
        let loose = "\u{110b}\u{1168}\u{110c}\u{1166}\u{a0}\u{110b}\u{1175}\u{11b8}\u{1105}\u{1167}\u{11a8}\u{200b}";
        assert_eq!(super::visible(loose), "예제 입력");
    }
}
