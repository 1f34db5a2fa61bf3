//! The problems of a workspace, as its folders give them.

pub(crate) mod cases;
pub(crate) mod contest;
pub(crate) mod contest_slot;
pub(crate) mod convention;
pub(crate) mod digests;
mod file_template;
pub(crate) mod import;
pub(crate) mod library;
pub(crate) mod manifest;
mod named_crates;
mod own_items;
mod pattern;
pub(crate) mod received;
pub(crate) mod scaffold;
mod select;
pub(crate) mod submissions;
pub(crate) mod template;
pub(crate) mod url;
pub(crate) mod uses;
pub(crate) mod vendor;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::common::config::Config;
use crate::common::config::judge::Judge;
use crate::common::config::problem::ProblemConfig;
use crate::common::files::{list, shown};
use crate::common::parallel;
use template::Templates;

/// Where the judges' packages are, from the root.
pub(crate) const SOLUTIONS: &str = "crates/solutions";

/// The programs that a problem may have beside its solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Generator,
    Checker,
    Interactor,
}

impl Role {
    pub(crate) const ALL: [Self; 3] = [Self::Generator, Self::Checker, Self::Interactor];

    /// Its file's name, without `.rs`.
    pub(crate) fn stem(self) -> &'static str {
        ["generate", "check", "interact"][self as usize]
    }

    /// The key of `problem.toml` that names a command for it.
    pub(crate) fn key(self) -> &'static str {
        ["generator", "checker", "interactor"][self as usize]
    }
}

/// What the name of one problem stands for. A judge, or no name at all, always takes every method.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    MainOnly,
    WithVariants,
}

/// A workspace of pasteup's layout.
pub(crate) struct Workspace {
    pub root: PathBuf,
    pub config: &'static Config,
    /// The names of the folders in [`SOLUTIONS`].
    pub judges: Vec<String>,
    pub problems: Vec<Problem>,
}

/// A folder with a `main.rs`.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    /// The name of the judge's folder.
    pub site: String,
    pub id: String,
    pub folder: PathBuf,
    /// The names of the files in `alt`.
    pub variants: Vec<String>,
    /// What keeps some of its variants out. It stops no command from working on the rest.
    pub faults: Vec<String>,
    helpers: Vec<Role>,
    judge: &'static Judge,
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.site == other.site
    }
}

impl Eq for Problem {}

/// One method for a problem: its `main.rs`, or a variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Submission<'a> {
    pub problem: &'a Problem,
    pub variant: Option<&'a str>,
}

impl Workspace {
    /// The root of the workspace that `folder` is in, unless that is some other Cargo project.
    pub(crate) fn find_root(folder: &Path) -> Option<&Path> {
        for root in folder.ancestors().filter(|root| root.join("Cargo.toml").is_file()) {
            if root.join(SOLUTIONS).is_dir() {
                return Some(root);
            }
            let manifest = std::fs::read_to_string(root.join("Cargo.toml")).unwrap_or_default();
            if manifest.lines().any(|line| line.trim() == "[workspace]") {
                break;
            }
        }
        None
    }

    /// Reads the folders, and changes nothing.
    pub(crate) fn open(root: &Path) -> Result<Self> {
        let config = Config::load(root)?;
        let (mut judges, mut problems) = (Vec::new(), Vec::new());
        for (site, site_folder) in list(&root.join(SOLUTIONS))? {
            let read = |(id, folder): &(String, PathBuf)| {
                Problem::read(config, &site, id, folder).filter(|_| id != "src")
            };
            problems.extend(parallel::map(&list(&site_folder)?, read).into_iter().flatten());
            if site_folder.is_dir() {
                judges.push(site);
            }
        }
        set_clashing_variants_aside(&mut problems);
        Ok(Self { root: root.to_owned(), config, judges, problems })
    }

    pub(crate) fn manifest(&self) -> PathBuf {
        self.root.join("Cargo.toml")
    }

    pub(crate) fn submissions(&self) -> impl Iterator<Item = Submission<'_>> {
        self.problems.iter().flat_map(Problem::submissions)
    }
}

impl Problem {
    /// Nothing if `folder` has no `main.rs`. A workspace may have thousands, so it is listed just once.
    fn read(config: &'static Config, site: &str, id: &str, folder: &Path) -> Option<Self> {
        let entries = cases::list_with_kinds(folder).ok()?;
        let has_source = |stem: &str| {
            entries.iter().any(|it| it.0.strip_suffix(".rs") == Some(stem) && it.2.is_file())
        };
        let variant = |(name, _): (String, _)| Some(name.strip_suffix(".rs")?.to_owned());
        let (variants, faults) = match entries.iter().find(|it| it.0 == "alt").map(|it| list(&it.1))
        {
            Some(Ok(files)) => (files.into_iter().filter_map(variant).collect(), Vec::new()),
            Some(Err(error)) => (Vec::new(), vec![format!("{error:#}")]),
            None => Default::default(),
        };
        let helpers = Role::ALL.into_iter().filter(|role| has_source(role.stem())).collect();
        has_source("main").then(|| Self {
            site: site.to_owned(),
            faults,
            id: id.to_owned(),
            folder: folder.to_owned(),
            variants,
            helpers,
            judge: config.of_folder(site),
        })
    }

    /// `<judge>/<id>`.
    pub(crate) fn name(&self) -> String {
        format!("{}/{}", self.site, self.id)
    }

    pub(crate) fn judge(&self) -> &'static Judge {
        self.judge
    }

    pub(crate) fn templates(&self) -> Templates<'_> {
        Templates {
            root: self.folder.ancestors().nth(4).unwrap_or(&self.folder),
            judge: self.judge,
        }
    }

    pub(crate) fn config(&self) -> Result<ProblemConfig> {
        self.judge.defaults.with_file(&self.folder.join("problem.toml"))
    }

    /// The source of its helper in that role, if it has one.
    pub(crate) fn helper(&self, role: Role) -> Option<PathBuf> {
        self.helpers.contains(&role).then(|| self.folder.join(format!("{}.rs", role.stem())))
    }

    pub(crate) fn main(&self) -> Submission<'_> {
        Submission { problem: self, variant: None }
    }

    /// `main.rs`, then the variants.
    pub(crate) fn submissions(&self) -> impl Iterator<Item = Submission<'_>> {
        let variants = self.variants.iter().map(|name| Some(name.as_str()));
        [None].into_iter().chain(variants).map(|variant| Submission { problem: self, variant })
    }

    /// The name for Cargo, and the source, of each of its programs.
    fn binaries(&self) -> Vec<(String, PathBuf)> {
        let solutions = self.submissions().map(|it| (it.name(), it.source()));
        let helper =
            |name| (format!("{}-{name}", self.name()), self.folder.join(format!("{name}.rs")));
        let programs = solutions.chain(self.helpers.iter().map(|role| role.stem()).map(helper));
        programs.map(|(name, source)| (binary_name(&name), source)).collect()
    }
}

impl Submission<'_> {
    /// `<judge>/<id>`, or `<judge>/<id>-<variant>`.
    pub(crate) fn name(&self) -> String {
        self.variant
            .map_or(self.problem.name(), |variant| format!("{}-{variant}", self.problem.name()))
    }

    pub(crate) fn source(&self) -> PathBuf {
        match self.variant {
            None => self.problem.folder.join("main.rs"),
            Some(variant) => self.problem.folder.join("alt").join(format!("{variant}.rs")),
        }
    }

    /// Whether it is too slow on purpose: the reference for `stress`, spared the generated cases.
    pub(crate) fn is_brute_force(&self) -> bool {
        self.variant.is_some_and(|name| name.starts_with("brute") || name.starts_with("naive"))
    }

    /// Whether it is still the template that `new` wrote.
    pub(crate) fn is_unsolved(&self) -> bool {
        let source = std::fs::read_to_string(self.source()).unwrap_or_default();
        let is_file_template = || {
            let config = self.problem.config().ok()?;
            let made = file_template::of(&config.named_files, config.multi)?;
            Some(template::code(&made).eq(template::code(&source)))
        };
        self.problem.templates().is_untouched(&source)
            || source.contains("File::") && is_file_template() == Some(true)
    }
}

/// A variant whose name is a problem's too would take that problem's file in `submissions`.
fn set_clashing_variants_aside(problems: &mut [Problem]) {
    let mut taken: HashSet<String> = problems.iter().map(Problem::name).collect();
    for problem in problems {
        let name = problem.name();
        for variant in
            problem.variants.extract_if(.., |variant| !taken.insert(format!("{name}-{variant}")))
        {
            problem.faults.push(format!(
                "{} and another solution would both be called `{}`, so it is left out\nhelp: rename it",
                shown(&problem.folder.join("alt").join(format!("{variant}.rs"))),
                binary_name(&format!("{name}-{variant}"))
            ));
        }
    }
}

/// What Cargo can call the program or package `name`.
pub(crate) fn binary_name(name: &str) -> String {
    name.replace('/', "-").replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "_")
}
