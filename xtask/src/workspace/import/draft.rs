//! What is known of a problem before it has a folder, and making that folder.

use std::fmt::Debug;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use toml_edit::{DocumentMut, value};

use super::tolerance::Leeway;
use crate::common::config::judge::Judge;
use crate::common::config::problem::{MAX_MEMORY_MB, MAX_TIME_MS, NamedFiles};
use crate::common::files::{shown, write_atomically, write_new, write_new_folder};
use crate::common::names::counted;
use crate::common::terminal::{harmless, note, say, warn};
use crate::common::text::read_text;
use crate::workspace::contest_slot::ContestSlot;
use crate::workspace::template::{Form, Templates};
use crate::workspace::url::Pages;
use crate::workspace::{SOLUTIONS, Workspace, cases, file_template};

/// Where an interactive problem's samples go, for they are no cases.
const DIALOGUE: &str = "dialogue.txt";

#[derive(Debug, Default)]
pub(crate) struct Draft {
    /// The number that its page gives.
    pub number: Option<String>,
    /// What names it while it has no number.
    pub slug: Option<String>,
    pub title: Option<String>,
    pub url: Option<String>,
    /// The name of the contest that it arrived with.
    pub group: Option<String>,
    pub slot: Option<ContestSlot>,
    pub time_limit_ms: Option<f64>,
    pub memory_limit_mb: Option<f64>,
    pub leeway: Leeway,
    pub named_files: NamedFiles,
    pub tags: Vec<String>,
    pub is_multi: bool,
    pub is_interactive: bool,
    pub partial_page: Option<Box<dyn PartialPage>>,
    pub starter_code: Option<String>,
    /// Inputs with their answers.
    pub samples: Vec<(String, String)>,
    pub warnings: Vec<String>,
}

/// A page that may come in several copies, so that what it means depends on what the folder has.
pub(crate) trait PartialPage: Debug + Send {
    fn join(&mut self, folder: &Path) -> Result<Joined>;

    /// Adds its keys to a new `problem.toml`.
    fn write_config(&self, document: &mut DocumentMut);
}

/// What a [`PartialPage`] comes to.
pub(crate) struct Joined {
    pub starter_code: Option<String>,
    pub samples: Vec<(String, String)>,
    pub warnings: Vec<String>,
}

/// What [`Draft::save`] did.
pub(crate) struct Saved {
    pub folder: PathBuf,
    name: String,
    /// Whether the problem is new here, though its folder may have been made ahead.
    is_new: bool,
    cases_added: usize,
}

impl Saved {
    pub(crate) fn summary(&self) -> String {
        let (folder, cases) = (shown(&self.folder), counted(self.cases_added, "case"));
        match self.is_new {
            true => format!("made {folder} with {cases}"),
            false => format!("kept {folder}, and added {cases}"),
        }
    }
}

impl Draft {
    /// Completes the draft with what earlier calls left in its `folder`.
    pub(crate) fn join(&mut self, folder: &Path) -> Result<()> {
        if let Some(page) = &mut self.partial_page {
            let joined = page.join(folder)?;
            (self.starter_code, self.samples) = (joined.starter_code, joined.samples);
            self.warnings.extend(joined.warnings);
        }
        Ok(())
    }

    /// Makes the folder `<site>/<id>` in one step, and overwrites nothing that a user wrote.
    pub(crate) fn save(&self, root: &Path, judge: &Judge, id: &str) -> Result<Saved> {
        let name = format!("{}/{id}", judge.name);
        let (folder, templates) = (root.join(SOLUTIONS).join(&name), Templates { root, judge });
        let heading = self
            .title
            .as_deref()
            .map_or(name.clone(), |title| format!("{name}: {}", one_line(title)));
        let form = Form::of(self.is_multi, self.is_interactive);
        let solution = match file_template::of(&self.named_files, self.is_multi) {
            Some(code) => format!("// {heading}\n\n{code}"),
            None => templates.solution(form, &heading, self.starter_code.as_deref())?,
        };
        let config = self.config(judge, id);
        let mut own_files = vec![("problem.toml".to_owned(), config.to_string())];
        let samples = if self.is_interactive { &[] } else { &self.samples[..] };
        if samples.len() < self.samples.len() {
            let both = |(heard, said): &(String, String)| {
                format!("The judge says:\n{heard}\nYou say:\n{said}")
            };
            own_files.push((
                DIALOGUE.to_owned(),
                self.samples.iter().map(both).collect::<Vec<_>>().join("\n"),
            ));
        }
        own_files.push(("main.rs".to_owned(), solution.clone()));
        let mut files = own_files.clone();
        for ((input, answer), number) in samples.iter().zip(1..) {
            files.push((format!("cases/{number}.in"), input.clone()));
            files.push((format!("cases/{number}.out"), answer.clone()));
        }
        let (mut is_new, mut cases_added) = (write_new_folder(&folder, &files)?, samples.len());
        if !is_new {
            for (name, text) in own_files {
                is_new = write_new(&folder.join(name), text.as_bytes())?;
            }
            if complete_settings(&folder.join("problem.toml"), &config, judge, id)?
                && self.partial_page.is_none()
            {
                is_new = true;
                let (file, ahead) =
                    (folder.join("main.rs"), templates.solution(Form::Plain, &name, None)?);
                if fs::read(&file).is_ok_and(|old| old == ahead.as_bytes()) && ahead != solution {
                    write_atomically(&file, solution.as_bytes())?;
                }
            }
            cases_added = 0;
            for (input, answer) in samples {
                let (_, added) = cases::add(
                    &folder.join("cases"),
                    "",
                    input.as_bytes(),
                    Some(answer.as_bytes()),
                )?;
                cases_added += usize::from(added);
            }
        }
        let _ = fs::create_dir(folder.join("cases"));
        Workspace::open(root)?.with_manifests_repaired()?;
        Ok(Saved { folder, name, is_new, cases_added })
    }

    /// Says what was saved, and what to look at.
    pub(crate) fn announce(&self, saved: &Saved) -> Result<()> {
        self.warnings.iter().for_each(|warning| warn(harmless(warning)));
        say(saved.summary())?;
        for (key, error) in self.leeway.tolerances() {
            note(format_args!("the page allows an error, so problem.toml has {key} = {error}"));
        }
        if self.is_interactive && !self.samples.is_empty() {
            note(format_args!(
                "{0} is interactive, so its sample is no case, and is in {DIALOGUE}\n\
                 help: `pasteup new {0} --interact` starts an interactor to test it with",
                saved.name
            ));
        }
        Ok(())
    }

    fn config(&self, judge: &Judge, id: &str) -> DocumentMut {
        let mut document = DocumentMut::new();
        let slot =
            self.slot.clone().filter(|slot| ContestSlot::of_id(judge, id).as_ref() != Some(slot));
        let (contest, letter) = slot.map(|slot| (slot.contest, slot.letter)).unzip();
        for (key, text) in
            [("title", &self.title), ("url", &self.url), ("contest", &contest), ("letter", &letter)]
        {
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
        self.leeway.write_config(&mut document);
        for (key, _) in
            [("multi", self.is_multi && !self.is_interactive), ("interactive", self.is_interactive)]
                .iter()
                .filter(|it| it.1)
        {
            document[key] = value(true);
        }
        for (key, name) in
            [("input_file", &self.named_files.input), ("output_file", &self.named_files.output)]
        {
            name.iter().for_each(|name| document[key] = value(name));
        }
        if !self.tags.is_empty() {
            document["tags"] = value(toml_edit::Array::from_iter(&self.tags));
        }
        self.partial_page.iter().for_each(|page| page.write_config(&mut document));
        document
    }
}

/// What a problem may gain long after it was made. A user who removes any other key means that.
const LATE_KEYS: [&str; 5] = ["url", "contest", "letter", "tags", "signature"];

/// Gives an existing `problem.toml` the keys that it lacks. Returns whether its folder was made
/// ahead of its page.
fn complete_settings(file: &Path, known: &DocumentMut, judge: &Judge, id: &str) -> Result<bool> {
    let Ok(Ok(mut document)) = read_text(file).map(|it| it.parse::<DocumentMut>()) else {
        return Ok(false);
    };
    let before = document.to_string();
    let is_bare = before.is_empty() || LATE_KEYS.iter().any(|key| document.contains_key(key));
    let was_made_ahead = !document.contains_key("title") && is_bare && known.contains_key("title");
    let is_guess = document.get("url").and_then(|it| it.as_str())
        == Pages::of(judge, id, None).problem.as_deref();
    let is_imported = is_bare || document.contains_key("title");
    let is_wanted = |key: &str| was_made_ahead || is_imported && LATE_KEYS.contains(&key);
    for (key, item) in known.iter().filter(|it| is_wanted(it.0)) {
        if !document.contains_key(key) || key == "url" && is_guess && was_made_ahead {
            document[key] = item.clone();
        }
    }
    if document.to_string() != before {
        write_atomically(file, document.to_string().as_bytes())?;
    }
    Ok(was_made_ahead)
}

/// `text` fit for a `//` comment, where rustc refuses the marks that reorder text.
fn one_line(text: &str) -> String {
    let unfit = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    crate::common::text::cut(text.replace(unfit, " ").trim(), 200)
}
