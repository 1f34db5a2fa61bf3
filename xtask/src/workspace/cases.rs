//! Finding test cases in a folder, under the names that judges and other tools give them.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::common::files::{list, shown, write_new};
use crate::common::text::size;

/// A search that meets more files than this was pointed at the wrong folder.
const MAX_FILES: usize = 100_000;

/// The folder, in a scored problem's, that keeps the outputs of the last run.
pub(crate) const LAST_OUTPUTS: &str = "last-outputs";

/// The words that mark an input, in a file's name or as its folder, and those for its answer.
const INPUT_WORDS: [&str; 3] = ["in", "input", "inputs"];
const ANSWER_WORDS: [&str; 7] =
    ["out", "ans", "output", "answer", "outputs", "answers", "expected"];

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub name: String,
    pub input: Input,
    pub answer: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub(crate) enum Input {
    File(PathBuf),
    Generated { shape: String, seed: u64 },
}

/// The cases in `folder` and below it, and the files that are part of none.
pub(crate) fn find(folder: &Path) -> Result<(Vec<Case>, Vec<PathBuf>)> {
    let mut files = Vec::new();
    walk(folder, "", &mut files, &mut HashSet::new())?;
    let mut places: FxHashMap<String, usize> =
        files.iter().map(|it| it.0.to_lowercase()).zip(0..).collect();
    places.extend(files.iter().map(|it| it.0.clone()).zip(0..));
    let look_up =
        |name: String| places.get(&name).or_else(|| places.get(&name.to_lowercase())).copied();

    let answers: Vec<_> =
        files.iter().map(|(name, _)| answer_names(name).find_map(look_up)).collect();
    // `zoom-in.out` is an answer, and not the input for `zoom-out.out`.
    let is_answer: FxHashSet<usize> = answers.iter().flatten().copied().collect();

    let (mut cases, mut used, mut names) = (Vec::new(), FxHashSet::default(), FxHashSet::default());
    for (index, ((name, path), &answer)) in files.iter().zip(&answers).enumerate() {
        if name.ends_with(".wrong") {
            used.insert(index);
        } else if !is_answer.contains(&index)
            && (answer.is_some() && !is_packed(name) || name.to_lowercase().ends_with(".in"))
        {
            used.extend([index].into_iter().chain(answer));
            let name = Some(case_name(name))
                .filter(|short| names.insert(short.clone()))
                .unwrap_or_else(|| name.clone());
            let answer = answer.map(|place| files[place].1.clone());
            cases.push(Case { name, input: Input::File(path.clone()), answer });
        }
    }
    let skipped = files.into_iter().enumerate().filter(|(index, _)| !used.contains(index));
    Ok((cases, skipped.map(|(_, (_, path))| path).collect()))
}

/// As [`find`]. Where a case `needs_no_answer` and none has one, `in/seed.txt` and `0007.txt` are
/// inputs too.
pub(crate) fn find_for(folder: &Path, needs_no_answer: bool) -> Result<(Vec<Case>, Vec<PathBuf>)> {
    let (mut cases, mut skipped) = find(folder)?;
    if needs_no_answer && cases.iter().all(|case| case.answer.is_none()) {
        let word = |part: Option<&OsStr>| part.unwrap_or_default().to_string_lossy().to_lowercase();
        let is_input = |path: &mut PathBuf| {
            let (parent, stem) =
                (word(path.parent().and_then(Path::file_name)), word(path.file_stem()));
            let is_numbered = stem.ends_with(|it: char| it.is_ascii_digit())
                && !ANSWER_WORDS.iter().any(|it| stem.starts_with(it));
            ["txt", ""].contains(&word(path.extension()).as_str())
                && !ANSWER_WORDS.contains(&parent.as_str())
                && (INPUT_WORDS.contains(&parent.as_str()) || is_numbered)
        };
        for path in skipped.extract_if(.., is_input) {
            let parts: Vec<_> =
                path.iter().skip(folder.iter().count()).map(OsStr::to_string_lossy).collect();
            cases.push(Case {
                name: case_name(&parts.join("/")),
                input: Input::File(path.clone()),
                answer: None,
            });
        }
    }
    Ok((cases, skipped))
}

/// Saves a case in `folder` as `<prefix><n>`, under the first name that is free. Returns the input's
/// file, and whether it is new: a case with the same input is left as it is.
pub(crate) fn add(
    folder: &Path,
    prefix: &str,
    input: &[u8],
    answer: Option<&[u8]>,
) -> Result<(PathBuf, bool)> {
    let is_same = |path: &PathBuf| {
        size(path) == input.len() as u64 && fs::read(path).is_ok_and(|old| old == input)
    };
    let mut inputs =
        list(folder)?.into_iter().filter(|(name, _)| name.ends_with(".in")).map(|(_, path)| path);
    if let Some(path) = inputs.find(is_same) {
        return Ok((path, false));
    }
    let mut number = 0;
    loop {
        number += 1;
        let [input_file, answer_file] =
            ["in", "out"].map(|end| folder.join(format!("{prefix}{number}.{end}")));
        // The answer goes first, so that a run that is killed leaves no input without one.
        if !input_file.exists()
            && !answer_file.exists()
            && answer.map_or(Ok(true), |answer| write_new(&answer_file, answer))?
            && write_new(&input_file, input)?
        {
            return Ok((input_file, true));
        }
    }
}

/// As [`list`], with what each entry is or links to. The listing itself tells that of most.
pub(super) fn list_with_kinds(folder: &Path) -> Result<Vec<(String, PathBuf, fs::FileType)>> {
    let Ok(entries) = fs::read_dir(folder) else { return list(folder).map(|_| Vec::new()) };
    let describe = |entry: fs::DirEntry| {
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        let plain = entry.file_type().ok().filter(|kind| !kind.is_symlink());
        let kind = plain.or_else(|| Some(path.metadata().ok()?.file_type()))?;
        (!name.starts_with('.')).then_some((name, path, kind))
    };
    let mut listed = Vec::from_iter(entries.flatten().filter_map(describe));
    listed.sort_by_cached_key(|it| crate::common::names::natural_order(&it.0));
    Ok(listed)
}

fn walk(
    folder: &Path,
    prefix: &str,
    files: &mut Vec<(String, PathBuf)>,
    seen: &mut HashSet<PathBuf>,
) -> Result<()> {
    for (name, path, kind) in list_with_kinds(folder)? {
        if kind.is_dir() && name != LAST_OUTPUTS {
            // A link may lead back to a folder above.
            seen.extend(folder.canonicalize());
            if path.canonicalize().is_ok_and(|real| seen.insert(real)) {
                walk(&path, &format!("{prefix}{name}/"), files, seen)?;
            }
        } else if kind.is_file() {
            files.push((format!("{prefix}{name}"), path));
        }
        ensure!(files.len() <= MAX_FILES, "there are over {MAX_FILES} files by {}", shown(folder));
    }
    Ok(())
}

fn is_packed(name: &str) -> bool {
    let extension = name.rsplit('.').next().unwrap_or("").to_lowercase();
    ["xz", "gz", "zip", "bz2", "zst", "7z", "tar", "tgz", "rar", "bak", "rs"]
        .contains(&extension.as_str())
        || name.ends_with('~')
}

/// The names that the answer to the input `name` could have, the likeliest first.
fn answer_names(name: &str) -> impl Iterator<Item = String> {
    let (folder, file) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
    let last_folder = folder.trim_end_matches('/').rsplit('/').next().unwrap_or("");
    let is_in_inputs = INPUT_WORDS.iter().any(|word| last_folder.eq_ignore_ascii_case(word));
    let in_answers =
        with_answer_words(if is_in_inputs { folder } else { "" }).flat_map(move |folder| {
            let files = [file.to_owned()].into_iter().chain(with_answer_words(file));
            files.map(move |file| folder.clone() + &file)
        });
    let beside = with_answer_words(file).map(move |file| folder.to_owned() + &file);
    // Polygon's `01` and `01.a`.
    in_answers.chain([[name, ".a"].concat()]).chain(beside)
}

/// `text` with its last word for an input replaced by each word for an answer.
fn with_answer_words(text: &str) -> impl Iterator<Item = String> {
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic());
    let mut places = runs.rev().scan(text.len(), |start, run| {
        *start -= run.len();
        Some(*start..*start + run.len())
    });
    let found = places
        .find(|it| INPUT_WORDS.iter().any(|word| text[it.clone()].eq_ignore_ascii_case(word)));
    found.into_iter().flat_map(move |it| {
        ANSWER_WORDS.iter().map(move |word| [&text[..it.start], word, &text[it.end..]].concat())
    })
}

/// `sample/in/01.txt` is the case `sample/01`.
fn case_name(name: &str) -> String {
    let stem = name
        .rsplit_once('.')
        .filter(|(_, extension)| ["in", "txt"].contains(&&*extension.to_lowercase()));
    let mut parts: Vec<&str> = stem.map_or(name, |(stem, _)| stem).split('/').collect();
    if parts.len() > 1 && INPUT_WORDS.contains(&parts[parts.len() - 2]) {
        parts.remove(parts.len() - 2);
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_the_files_of_every_scheme() {
        let schemes = [
            ("test/sample-1", "test/sample-1.in", "test/sample-1.out"),
            ("data/secret/all-in", "data/secret/all-in.in", "data/secret/all-in.ans"),
            ("random_00", "in/random_00.in", "out/random_00.out"),
            ("input-1", "input-1.txt", "output-1.txt"),
            ("abc/01", "abc/in/01.txt", "abc/out/01.txt"),
            ("abc/max_in", "abc/in/max_in.txt", "abc/out/max_in.txt"),
            ("abc/max_out", "abc/in/max_out.txt", "abc/out/max_out.txt"),
            ("zoom-in", "zoom-in.in", "zoom-in.out"),
            ("zoom-out", "zoom-out.in", "zoom-out.out"),
            ("tests/01", "tests/01", "tests/01.a"),
            ("예제 A", "예제 A.IN", "예제 A.OUT"),
        ];
        let strays = ["README.md", "big.in.xz", "big.out.xz", "lone.out"];
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        for name in schemes.iter().flat_map(|scheme| [scheme.1, scheme.2]).chain(strays) {
            crate::common::files::write_atomically(&at(name), b"").unwrap();
        }
        let (cases, skipped) = find(folder.path()).unwrap();
        assert_eq!((cases.len(), skipped), (schemes.len(), strays.map(at).to_vec()));
        for (name, input, answer) in schemes {
            let case = cases.iter().find(|case| case.name == name).expect(name);
            assert!(matches!(&case.input, Input::File(path) if *path == at(input)));
            assert_eq!(case.answer, Some(at(answer)));
        }
    }
}
