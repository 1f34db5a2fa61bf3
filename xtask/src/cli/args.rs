//! The command line.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};

use crate::common::config::judge::Edition;
use crate::common::config::problem::{MAX_MEMORY_MB, MAX_TIME_MS};
use crate::testing::debugger::Debugger;

/// Bundles a Rust solution into one file for an online judge, and judges it locally.
#[derive(Parser)]
#[command(
    name = "pasteup",
    bin_name = "pasteup",
    version,
    after_help = "\
PROBLEM is boj/12100, a variant such as boj/2193-top-down, a bare id, a URL, a path, a judge, a
contest such as abc390, or a letter of the current contest. None means the problem whose folder you
are in, else all.

Exit status: 0 if all is well; 1 for a wrong verdict, a stale file or a difference; 2 if the command
could not do its job.

Example:
  pasteup new boj/1000 --from page.txt
  pasteup test 1000
  pasteup submit 1000"
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Make the files to paste, in submissions/; in any other Cargo project, print the bundle
    #[command(
        after_help = "Example:\n  pasteup bundle boj/12100 --copy\n  pasteup bundle --manifest-path ../abc/Cargo.toml --bin a --judge atcoder -o a.rs"
    )]
    Bundle(BundleArgs),
    /// Bundle, compile, run the cases and give verdicts
    #[command(
        after_help = "Example:\n  pasteup test boj/2193\n  pasteup test library-checker/lca --cases data/lca --json"
    )]
    Test(TestArgs),
    /// Run a submission on standard input
    #[command(after_help = "Example:\n  echo 90 | pasteup run boj/2193")]
    Run(RunArgs),
    /// Judge a solution and, if it passes, hand that very text to the browser or the clipboard
    #[command(after_help = "Example:\n  pasteup submit a\n  pasteup submit boj/1000 --force")]
    Submit(SubmitArgs),
    /// Make a problem or a contest, or add a method, a helper or a case to a problem
    #[command(
        after_help = "Example:\n  pasteup new boj/1000 --clipboard\n  pasteup new abc390\n  pasteup new 2050A --generate --brute"
    )]
    New(NewArgs),
    /// Take problems from the browser: from Competitive Companion, or from `pasteup extension`
    #[command(
        after_help = "`watch --listen` does this too, and tests on every save.\n\nExample:\n  pasteup listen --port 10043"
    )]
    Listen(ListenArgs),
    /// Write the browser extension for LeetCode into a folder
    #[command(after_help = "Example:\n  pasteup extension ~/pasteup-extension")]
    Extension {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// The only port that it asks at, which `listen` and `submit` must be given too
        #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
        port: Option<u16>,
    },
    /// Test again on every save, and keep the file to paste current
    #[command(after_help = "Example:\n  pasteup watch --listen\n  pasteup watch boj/12100 --copy")]
    Watch(WatchArgs),
    /// Feed two methods random inputs until they differ, then shrink the input
    #[command(after_help = "Example:\n  pasteup stress boj/12100 --against dfs --runs 500")]
    Stress(StressArgs),
    /// Show how the time and memory of a problem's methods grow with the input
    #[command(after_help = "Example:\n  pasteup compare boj/12100 --svg growth.svg")]
    Compare(CompareArgs),
    /// Show the table of problems, with their last verdicts
    #[command(after_help = "Example:\n  pasteup list leetcode\n  pasteup list --tag dp --json")]
    List(ListArgs),
    /// Look up library items by name, alias or need; with no word, list the topics
    #[command(after_help = "Example:\n  pasteup find dsu\n  pasteup find shortest path")]
    Find {
        #[arg(value_name = "WORD")]
        words: Vec<String>,
        /// Print one JSON object for each item
        #[arg(long)]
        json: bool,
    },
    /// Make a new, empty workspace
    #[command(after_help = "Example:\n  pasteup init ~/solutions --library ~/src/pasteup")]
    Init {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// A checkout of pasteup, or its git URL [default: the checkout that this program came from]
        #[arg(long, value_name = "PATH-OR-URL")]
        library: Option<String>,
    },
    /// Bring the workspace's copy of the library up to date, and keep your edits of it
    #[command(after_help = "Example:\n  pasteup update --library ~/src/pasteup")]
    Update {
        /// A checkout of pasteup, or its git URL [default: the last URL, else the checkout that this program came from]
        #[arg(long, value_name = "PATH-OR-URL")]
        library: Option<String>,
    },
    /// Run one of the tests of `cargo test`
    #[command(hide = true)]
    Snapshot { submission: Option<String> },
    /// Run the benchmarks, in pasteup's own checkout
    #[command(
        after_help = "Example:\n  cargo xtask bench\n  cargo xtask bench library --data data --peer programs"
    )]
    Bench(BenchArgs),
    /// Print the completions for a shell
    #[command(
        after_help = "Example:\n  pasteup completions bash > ~/.local/share/bash-completion/completions/pasteup"
    )]
    Completions { shell: clap_complete::Shell },
}

/// A program of any Cargo project, in place of a problem.
#[derive(Args)]
#[command(next_help_heading = "Any Cargo project")]
pub(crate) struct CargoArgs {
    /// Its Cargo.toml [default: the nearest one]
    #[arg(long, value_name = "PATH", conflicts_with = "problems")]
    pub manifest_path: Option<PathBuf>,
    /// The package, if the workspace has several
    #[arg(short, long, value_name = "NAME", conflicts_with = "problems")]
    pub package: Option<String>,
    /// The binary, if there are several
    #[arg(long, value_name = "NAME", group = "program", conflicts_with = "problems")]
    pub bin: Option<String>,
    /// An example, in place of a binary
    #[arg(long, value_name = "NAME", group = "program", conflicts_with = "problems")]
    pub example: Option<String>,
    /// The package's library, in place of a binary
    #[arg(long, group = "program", conflicts_with = "problems")]
    pub lib: bool,
    /// The program whose root is this file, in a Cargo project or on its own
    #[arg(long, value_name = "FILE", group = "program", conflicts_with = "problems")]
    pub src: Option<PathBuf>,
    /// Features to turn on, separated by commas or spaces
    #[arg(short = 'F', long, value_name = "FEATURES")]
    pub features: Vec<String>,
    /// Turn on all features
    #[arg(long)]
    pub all_features: bool,
    /// Leave the default features off
    #[arg(long)]
    pub no_default_features: bool,
    /// Leave this crate to the judge, whatever the judge's list says
    #[arg(long, value_name = "CRATE")]
    pub exclude: Vec<String>,
    /// Bundle this crate, though the judge provides it
    #[arg(long, value_name = "CRATE")]
    pub include: Vec<String>,
    /// The judge whose rules apply: boj, leetcode, library-checker, atcoder, codeforces, other, or one from pasteup.toml
    #[arg(long)]
    pub judge: Option<String>,
}

#[derive(Args)]
pub(crate) struct BundleArgs {
    #[arg(value_name = "PROBLEM")]
    pub problems: Vec<String>,
    /// Write nothing; fail on a stale, missing or orphaned submission
    #[arg(long, conflicts_with_all = ["stdout", "copy"])]
    pub check: bool,
    /// Print one submission
    #[arg(long)]
    pub stdout: bool,
    /// Put one submission on the clipboard
    #[arg(long)]
    pub copy: bool,
    /// Write one submission to this file
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Remove comments and white space from the library part
    #[arg(long)]
    pub minify: bool,
    /// Keep the library code that the solution does not use
    #[arg(long)]
    pub no_prune: bool,
    /// Skip the comparison with Cargo's program, and the tree shaking by type
    #[arg(long)]
    pub no_verify: bool,
    /// Bundle for this edition, if the judge offers several
    #[arg(long, value_name = "YEAR", value_parser = edition_parser())]
    pub edition: Option<Edition>,
    /// Check with this compiler, as old as the judge's
    #[arg(long, value_name = "PATH", conflicts_with = "no_verify")]
    pub rustc: Option<PathBuf>,
    #[command(flatten)]
    pub cargo: CargoArgs,
}

#[derive(Args)]
pub(crate) struct TestArgs {
    #[arg(value_name = "PROBLEM")]
    pub problems: Vec<String>,
    /// Run the cases in this folder and below it, in place of the problem's own
    #[arg(long, value_name = "DIR")]
    pub cases: Option<PathBuf>,
    /// Run only this case; may be given more than once
    #[arg(long, value_name = "NAME")]
    pub case: Vec<String>,
    /// Show the whole input, output, answer and dialogue of every case
    #[arg(short, long)]
    pub verbose: bool,
    /// Run up to this many cases side by side [default: 1; for a scored problem, one on each core]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub jobs: Option<u16>,
    /// Print one JSON object for each case
    #[arg(long)]
    pub json: bool,
    /// Turn on overflow checks and debug assertions, and show the calls that led to a panic
    #[arg(long)]
    pub debug: bool,
    /// Say which functions take the time of the slowest case (Linux only)
    #[arg(long)]
    pub profile: bool,
    /// Compile the solutions with this compiler
    #[arg(long, value_name = "PATH")]
    pub rustc: Option<PathBuf>,
    /// Compile the solutions in this edition, in place of the judge's
    #[arg(long, value_name = "YEAR", value_parser = edition_parser())]
    pub edition: Option<Edition>,
    /// In place of problem.toml's limit
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_TIME_MS))]
    pub time_limit_ms: Option<u64>,
    /// In place of problem.toml's limit
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_MEMORY_MB))]
    pub memory_limit_mb: Option<u64>,
    #[command(flatten)]
    pub cargo: CargoArgs,
}

#[derive(Args)]
pub(crate) struct SubmitArgs {
    pub problem: Option<String>,
    /// Submit it even if a case fails, none could be checked, or cph-submit has had this text
    #[arg(long)]
    pub force: bool,
    /// Use the clipboard, even where a browser extension could take the text
    #[arg(long)]
    pub copy: bool,
    /// Submit in this edition, for a judge that offers several
    #[arg(long, value_name = "YEAR", value_parser = edition_parser())]
    pub edition: Option<Edition>,
    /// Where the browser extension asks
    #[arg(long, value_name = "N", default_value_t = 27121)]
    pub port: u16,
    /// How long to wait for cph-submit
    #[arg(long, value_name = "SECONDS", default_value_t = 15, value_parser = value_parser!(u64).range(1..=3600))]
    pub wait: u64,
}

#[derive(Args)]
pub(crate) struct NewArgs {
    /// JUDGE/ID, a BOJ number, a contest, the URL of either, or PROBLEM-NAME for another method
    #[arg(required_unless_present_any = ["generate", "check", "interact", "brute", "case"])]
    pub problem: Option<String>,
    /// Take the samples from text copied from the problem's page, or from LeetCode's JSON; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["clipboard", "case"])]
    pub from: Option<PathBuf>,
    /// Take the page, or the input of a new case, from the clipboard
    #[arg(long)]
    pub clipboard: bool,
    /// Start from the template for many tests in one input
    #[arg(long)]
    pub multi: bool,
    /// Start from the template for an interactive problem
    #[arg(long)]
    pub interactive: bool,
    /// A contest's last problem
    #[arg(long, value_name = "LETTER", default_value = "G", value_parser = letter)]
    pub last: char,
    /// Open the new file in your editor
    #[arg(long)]
    pub open: bool,
    /// Add a generator
    #[arg(long, help_heading = "Adding to a problem")]
    pub generate: bool,
    /// Add a checker (a special judge)
    #[arg(long, help_heading = "Adding to a problem")]
    pub check: bool,
    /// Add an interactor
    #[arg(long, help_heading = "Adding to a problem")]
    pub interact: bool,
    /// Add a brute force to stress the solution against
    #[arg(long, help_heading = "Adding to a problem")]
    pub brute: bool,
    /// Add a case, from standard input
    #[arg(long, help_heading = "Adding to a problem")]
    pub case: bool,
    /// That case's answer
    #[arg(
        long,
        value_name = "TEXT",
        requires = "case",
        allow_hyphen_values = true,
        help_heading = "Adding to a problem"
    )]
    pub answer: Option<String>,
}

#[derive(Args)]
pub(crate) struct ListArgs {
    #[arg(value_name = "PROBLEM")]
    pub problems: Vec<String>,
    /// Show only the problems with this tag; may be given more than once
    #[arg(long, value_name = "TAG")]
    pub tag: Vec<String>,
    /// Print one JSON object for each problem
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(crate) struct ListenArgs {
    /// [default: the first free one of the extension's own ports]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Open each problem, or a contest's first, in your editor
    #[arg(long)]
    pub open: bool,
}

#[derive(Args)]
pub(crate) struct WatchArgs {
    pub problem: Option<String>,
    /// Put the submission on the clipboard on each AC
    #[arg(long)]
    pub copy: bool,
    /// Take problems from the browser too
    #[arg(long)]
    pub listen: bool,
    /// Where to listen [default: the first free one of the extension's own ports]
    #[arg(long, value_name = "N", requires = "listen")]
    pub port: Option<u16>,
    /// Open each problem that arrives, or a contest's first, in your editor
    #[arg(long, requires = "listen")]
    pub open: bool,
}

#[derive(Args)]
pub(crate) struct RunArgs {
    #[arg(id = "problems", value_name = "PROBLEM")]
    pub problem: Option<String>,
    /// Take this case's input, in place of standard input
    #[arg(long, value_name = "NAME")]
    pub case: Option<String>,
    /// Start gdb or lldb on an unoptimised build of your own files
    #[arg(long, value_name = "WHICH", num_args = 0..=1, require_equals = true, default_missing_value = "any")]
    pub debugger: Option<Debugger>,
    /// Turn on overflow checks and debug assertions
    #[arg(long)]
    pub debug: bool,
    #[command(flatten)]
    pub cargo: CargoArgs,
}

#[derive(Args)]
pub(crate) struct StressArgs {
    pub problem: Option<String>,
    /// The method to trust: a variant's name, or main [default: brute, else the first other one]
    #[arg(long, value_name = "VARIANT")]
    pub against: Option<String>,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..))]
    pub runs: u64,
    /// The first input's seed; the next ones count up from it
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
}

#[derive(Args)]
pub(crate) struct CompareArgs {
    pub problem: Option<String>,
    /// Draw the plots into this file too
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// Print the figures as one JSON object
    #[arg(long)]
    pub json: bool,
    /// The shape of input to ask the generator for [default: the first in `[generated]`, else max]
    #[arg(long, value_name = "NAME")]
    pub shape: Option<String>,
    /// The largest size [default: the generator's full size]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub max_size: Option<u64>,
}

#[derive(Args)]
pub(crate) struct BenchArgs {
    /// [default: all of them]
    pub name: Option<String>,
    /// Library Checker's cases, in place of generated ones
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Ready-built programs to time `library` against, each named as its Library Checker problem
    #[arg(long, value_name = "DIR")]
    pub peer: Option<PathBuf>,
}

fn letter(text: &str) -> Result<char, &'static str> {
    let letter = text.parse().ok().filter(char::is_ascii_alphabetic);
    letter.map(|letter| letter.to_ascii_uppercase()).ok_or("give a letter from A to Z")
}

fn edition_parser() -> impl TypedValueParser<Value = Edition> {
    const EDITIONS: [Edition; 3] = [Edition::E2018, Edition::E2021, Edition::E2024];
    let find =
        |year: String| EDITIONS.into_iter().find(|it| it.year() == year).ok_or("no such edition");
    PossibleValuesParser::new(EDITIONS.map(Edition::year)).try_map(find)
}
