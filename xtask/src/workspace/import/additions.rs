//! What `new` adds to a problem that exists: a method, a helper or a case.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::common::clipboard;
use crate::common::files::{shown, write_new};
use crate::common::terminal::tell;
use crate::common::text::{read_text, read_text_from};
use crate::workspace::convention;
use crate::workspace::template::Form;
use crate::workspace::url::is_folder_name;
use crate::workspace::{Problem, Role, cases, file_template};

/// Starts another method, and returns its file.
pub(crate) fn variant(
    problem: &Problem,
    name: &str,
    starter_code: Option<&str>,
) -> Result<PathBuf> {
    let is_helper = Role::ALL.map(Role::stem).contains(&name);
    ensure!(
        !is_helper,
        "`{name}` cannot name a variant\nhelp: for that helper, run `pasteup new {} --{name}`",
        problem.name()
    );
    ensure!(
        is_folder_name(name) && name != "main",
        "`{name}` cannot name a variant\nhelp: name it for its method, such as `brute`"
    );
    let config = problem.config().unwrap_or_default();
    let heading = format!("{}, by the method `{name}`", problem.name());
    let signatures = convention::of(problem.judge().shape).starter_like(&main_source(problem));
    let form = Form::of(config.multi, config.interactive);
    let text = match file_template::of(&config.named_files, config.multi) {
        Some(code) => format!("// {heading}\n\n{code}"),
        None => {
            problem.templates().solution(form, &heading, starter_code.or(signatures.as_deref()))?
        }
    };
    create(problem.folder.join("alt").join(format!("{name}.rs")), &text)
}

/// Starts a generator, a checker or an interactor, and returns its file.
pub(crate) fn helper(problem: &Problem, role: Role) -> Result<PathBuf> {
    let built_in = match role {
        Role::Generator if problem.config()?.multi => {
            let many = "    // The number of tests.\n    out.line(1);\n    let n";
            include_str!("../../../templates/problem/generate.rs").replace("    let n", many)
        }
        Role::Generator => include_str!("../../../templates/problem/generate.rs").to_owned(),
        Role::Checker => include_str!("../../../templates/problem/check.rs").to_owned(),
        Role::Interactor => include_str!("../../../templates/problem/interact.rs").to_owned(),
    };
    let typed = convention::of(problem.judge().shape).fitted_helper(role, &main_source(problem));
    let text = typed.or(problem.templates().own_helper(role.stem())?).unwrap_or(built_in);
    create(problem.folder.join(format!("{}.rs", role.stem())), &text.replace("\r\n", "\n"))
}

/// Adds a case whose input is on the clipboard or on standard input. At a terminal, a missing
/// `answer` is asked for. Returns the input's file, and whether it is new.
pub(crate) fn case(
    problem: &Problem,
    from_clipboard: bool,
    answer: Option<&str>,
) -> Result<(PathBuf, bool)> {
    let is_asking = io::stdin().is_terminal();
    let typed = |prompt: &str| {
        if is_asking {
            tell(prompt);
        }
        read_text_from(io::stdin()).context("cannot read standard input")
    };
    let input = if from_clipboard {
        clipboard::paste()?
    } else {
        typed("Type or paste the input, then Ctrl-D on a new line.")?
    };
    ensure!(!input.is_empty(), "the input is empty, so no case was added");
    let answer = match answer {
        Some(answer) => Some(read_text_from(answer.as_bytes())?),
        None if is_asking => {
            Some(typed("Now the answer, then Ctrl-D; or Ctrl-D at once for none.")?)
                .filter(|it| !it.is_empty())
        }
        None => None,
    };
    cases::add(
        &problem.folder.join("cases"),
        "",
        input.as_bytes(),
        answer.as_deref().map(str::as_bytes),
    )
}

fn main_source(problem: &Problem) -> String {
    read_text(&problem.main().source()).unwrap_or_default()
}

fn create(file: PathBuf, text: &str) -> Result<PathBuf> {
    ensure!(
        write_new(&file, text.as_bytes())?,
        "{} exists already, and is left as it is",
        shown(&file)
    );
    Ok(file)
}
