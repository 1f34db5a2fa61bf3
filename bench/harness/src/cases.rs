//! The cases of a Library Checker problem, gathered in one folder as `NAME.in` and `NAME.out`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use toml_edit::DocumentMut;

use crate::files;
use crate::process::{command, measure};
use crate::scratch::Scratch;

pub const DATA_HELP: &str = "help: --data takes a folder that has one for each problem, with *.in or *.in.xz in or below it";

/// A problem's name as `pasteup` takes it.
pub fn id(problem: &str) -> String {
    format!("library-checker/{problem}")
}

/// The inputs that `data` has for `problem`: its `large` ones, or else all. The problem's folder may
/// be in one for its topic, as it is in Library Checker's own repository.
pub fn given(data: &Path, problem: &str) -> Result<Vec<PathBuf>> {
    let parents = [data.to_owned()].into_iter().chain(files::entries(data)?);
    let mut inputs = Vec::new();
    for folder in parents.map(|parent| parent.join(problem)).filter(|it| it.is_dir()) {
        let part = ["large", "in"].map(|it| folder.join(it)).into_iter().find(|it| it.is_dir());
        inputs = files::below(&part.unwrap_or(folder))?;
        inputs.retain(|file| case_name(file).is_some());
        if !inputs.is_empty() {
            break;
        }
    }
    Ok(inputs)
}

fn case_name(input: &Path) -> Option<&str> {
    files::name(input).trim_end_matches(".xz").strip_suffix(".in")
}

/// A folder of cases in the scratch copy.
pub struct Cases {
    pub folder: PathBuf,
}

impl Cases {
    /// The problem's cases from `--data`, or else those that its `[generated]` table lists.
    pub fn gather(scratch: &Scratch, problem: &str) -> Result<Self> {
        let cases = Self { folder: scratch.path("cases").join(problem) };
        let Some(data) = &scratch.folders.data else {
            return cases.generate(scratch, problem).map(|()| cases);
        };
        let inputs = given(data, problem)?;
        anyhow::ensure!(
            !inputs.is_empty(),
            "{} has no input for {problem}\n{DATA_HELP}",
            data.display()
        );
        inputs.iter().try_for_each(|input| cases.unpack(input)).map(|()| cases)
    }

    pub fn inputs(&self) -> Result<Vec<PathBuf>> {
        let mut inputs = files::entries(&self.folder)?;
        inputs.retain(|file| case_name(file).is_some());
        Ok(inputs)
    }

    /// Copies `input`, and its answer if that is beside it or in `../out`.
    fn unpack(&self, input: &Path) -> Result<()> {
        let name = case_name(input).unwrap_or_default();
        let places = [("", "out"), ("", "out.xz"), ("../out/", "out"), ("../out/", "out.xz")];
        let answers =
            places.map(|(folder, end)| input.with_file_name(format!("{folder}{name}.{end}")));
        let answer = answers.iter().find(|file| file.is_file());
        for file in [input].into_iter().chain(answer.map(PathBuf::as_path)) {
            if let Some(name) = files::name(file).strip_suffix(".xz") {
                let copy = files::create(&self.folder.join(name))?;
                measure(command("xz").args(["--decompress", "--stdout"]).arg(file).stdout(copy))?;
            } else {
                files::copy(file, &self.folder.join(files::name(file)))?;
            }
        }
        Ok(())
    }

    fn generate(&self, scratch: &Scratch, problem: &str) -> Result<()> {
        let file = scratch.problem(&id(problem)).join("problem.toml");
        let settings: DocumentMut = files::read(&file)?.parse()?;
        let fault = || format!("{} needs a [generated] table with seeds", file.display());
        let shapes = settings.get("generated").and_then(|shapes| shapes.as_table_like());
        let (shapes, generator) = (shapes.with_context(fault)?, scratch.generator(&id(problem))?);
        for (shape, case) in shapes.iter() {
            let seed = case.get("seed").and_then(|seed| seed.as_integer()).with_context(fault)?;
            generator.write(seed, shape, &self.folder.join(format!("{shape}.in")))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inputs_and_answers_are_found_in_each_layout() {
        let root = tempfile::tempdir().unwrap();
        let names =
            "a/1.in a/large/2.in.xz b/3.in b/3.out tree/c/gen/4.in tree/c/in/5.in tree/c/out/5.out";
        names.split(' ').for_each(|name| files::write(&root.path().join(name), name).unwrap());
        let found = ["a", "b", "c", "d"].map(|problem| given(root.path(), problem).unwrap());
        let inputs =
            found.each_ref().map(|all| Vec::from_iter(all.iter().map(|it| files::name(it))));
        assert_eq!(inputs, [vec!["2.in.xz"], vec!["3.in"], vec!["5.in"], vec![]]);

        let cases = Cases { folder: root.path().join("gathered") };
        found[1..].concat().iter().for_each(|input| cases.unpack(input).unwrap());
        let answers = ["3.out", "5.out"].map(|name| files::read(&cases.folder.join(name)).unwrap());
        assert_eq!(answers, ["b/3.out", "tree/c/out/5.out"]);
    }
}
