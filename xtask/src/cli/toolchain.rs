//! Offers, once, to install the compiler that a judge has.

use std::io::{self, IsTerminal};
use std::process::{Command, Stdio};

use crate::common::config::judge::Judge;
use crate::common::terminal::{tell, warn};
use crate::testing::builder::Builder;

/// The question to put, if a user is there who has not heard it and lacks that compiler.
pub(super) fn offer(
    builder: &Builder,
    judge: &'static Judge,
) -> Option<impl FnOnce() + Send + use<>> {
    let (version, cache) = (format!("1.{}", judge.rust_minor?), builder.project.cache());
    let is_due = io::stdin().is_terminal()
        && io::stderr().is_terminal()
        && cache.get("offers", &version).is_none()
        && builder.project.judges_rustc(judge).is_ok_and(|found| found.is_none())
        && Command::new("rustup").arg("--help").stdout(Stdio::null()).status().is_ok();
    is_due.then(|| cache.put("offers", &version, ""))?;
    Some(move || {
        let arguments =
            ["toolchain", "install", &version, "--profile", "minimal", "--no-self-update"];
        tell(format_args!(
            "{} has Rust {version}, and verdicts are surer with that very compiler.\nRun `rustup {}` now? [y/N]",
            judge.title,
            arguments[..5].join(" ")
        ));
        let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
        if matches!(answer.trim().to_lowercase().as_str(), "y" | "yes")
            && !Command::new("rustup").args(arguments).status().is_ok_and(|it| it.success())
        {
            warn(format_args!("Rust {version} was not installed, so your own compiler stands in"));
        }
    })
}
