//! Library Checker submissions against the programs in `bench/peer`.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::ready_built;
use crate::cases::{Cases, id};
use crate::files;
use crate::process::{command, filter, measure, output, two_figures};
use crate::scratch::Scratch;
use crate::statistics::{geometric_means, take_turns};
use crate::table::{Ratio, Table, Target, Unit};

/// Without its input and output, this problem is one addition on either side.
const ONLY_INPUT_AND_OUTPUT: &str = "many_aplusb";
const AGAINST_AC_LIBRARY: [&str; 8] = [
    ONLY_INPUT_AND_OUTPUT,
    "unionfind",
    "point_add_range_sum",
    "staticrmq",
    "range_affine_range_sum",
    "convolution_mod",
    "suffixarray",
    "scc",
];
const AGAINST_BASELINES: [&str; 4] = ["lca", "shortest_path", "bipartitematching", "factorize"];
const ROUNDS: usize = 5;

/// A problem, with its large inputs in one folder.
struct Problem<'a> {
    scratch: &'a Scratch,
    name: &'a str,
    cases: Cases,
}

pub fn run(scratch: &Scratch) -> Result<Vec<Table>> {
    if let Some(peers) = &scratch.folders.peer {
        return ready_built::run(scratch, peers);
    }
    let problem = |name| Cases::gather(scratch, name).map(|cases| Problem { scratch, name, cases });
    let problems = AGAINST_AC_LIBRARY.into_iter().chain(AGAINST_BASELINES).map(problem);
    let problems = problems.collect::<Result<Vec<_>>>()?;
    let (against_ac_library, against_baselines) = problems.split_at(AGAINST_AC_LIBRARY.len());
    let peers = build_peers(scratch, "build", &[])?;
    let cases = if scratch.folders.data.is_some() { "the given" } else { "generated" };
    let table = |what: &str, peer| {
        Table::new(format!("{what}, summed over {cases} large cases"), ["ours", peer], Ratio::Gain)
    };

    let mut whole = table("Whole submissions: CPU time", "ac-library-rs");
    let mut alone = table("The algorithms without input and output: time", "ac-library-rs");
    let mut all_times = Vec::new();
    for problem @ &Problem { name, .. } in against_ac_library {
        let times = problem.submission_times(&peers)?;
        whole.add(name, times, Unit::Seconds, Target::AtLeast(1.5));
        all_times.push(times);
        if name != ONLY_INPUT_AND_OUTPUT {
            let times = problem.algorithm_times(&peers)?;
            alone.add(name, times, Unit::Seconds, Target::AtLeast(1.0));
        }
    }
    whole.add("geometric mean", geometric_means(&all_times), Unit::Seconds, Target::AtLeast(3.0));

    let mut tuned = table("Whole submissions: CPU time", "plain baseline");
    for problem in against_baselines {
        let times = problem.submission_times(&peers)?;
        tuned.add(problem.name, times, Unit::Seconds, Target::AtLeast(1.0));
    }
    Ok(vec![whole, alone, tuned])
}

/// The items that solutions use most, each at three sizes. The plain side is timed twice, and a loss
/// within the noise between those two times is a tie.
pub fn run_items(scratch: &Scratch) -> Result<Vec<Table>> {
    // The same short loop takes a fifth longer if it happens to lie across two cache lines.
    let aligned = ["--bin", "items", "--", "-Cllvm-args=-align-loops=64"];
    let printed = output(&mut command(build_peers(scratch, "rustc", &aligned)?.join("items")))?;
    let (mut rows, mut gaps) = (Vec::new(), Vec::new());
    for line in printed.lines() {
        let [ours, plain, again, name] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            bail!("`items` printed {line:?}, not three numbers and a name");
        };
        let (plain, again): (f64, f64) = (plain.parse()?, again.parse()?);
        rows.push((name, (ours.parse()?, plain.min(again))));
        gaps.push(1.0 - plain.min(again) / plain.max(again));
    }
    gaps.sort_by(f64::total_cmp);
    let noise = (100.0 * gaps.get(gaps.len() * 9 / 10).context("`items` printed nothing")?).ceil();
    let title = format!(
        "The most used items: time. Plain against itself is within {noise}% in nine rows of ten"
    );
    let mut table = Table::new(title, ["ours", "plain"], Ratio::Gain);
    for (name, times) in rows {
        table.add(name, times, Unit::Seconds, Target::AtLeast((100.0 - noise) / 100.0));
    }
    Ok(vec![table])
}

/// Returns the folder of the peer's programs. It outlives the copy, so that their dependencies are
/// built once.
fn build_peers(scratch: &Scratch, verb: &str, args: &[&str]) -> Result<PathBuf> {
    let target = scratch.root.with_file_name("peer");
    let mut cargo = command(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(scratch.path("bench/peer")).args([verb, "--release", "--target-dir"]);
    measure(cargo.arg(&target).args(args))?;
    Ok(target.join("release"))
}

impl Problem<'_> {
    fn sum_over_inputs(&self, times: impl Fn(&Path) -> Result<(f64, f64)>) -> Result<(f64, f64)> {
        let mut sums = (0.0, 0.0);
        for input in self.cases.inputs()? {
            let (ours, peer) = times(&input)?;
            sums = (sums.0 + ours, sums.1 + peer);
        }
        Ok(sums)
    }

    fn submission_times(&self, peers: &Path) -> Result<(f64, f64)> {
        let (ours, peer) = (self.scratch.submission(&id(self.name))?, peers.join(self.name));
        let sums = self.sum_over_inputs(|input| {
            let [times] = take_turns(
                ROUNDS,
                || Ok([filter(&ours, input, &self.scratch.path("ours.out"))?.cpu]),
                || Ok([filter(&peer, input, &input.with_extension("out"))?.cpu]),
            )?;
            Ok(times)
        })?;
        // The peer's outputs are now the answers. Some are not unique, so the judge compares.
        output(self.scratch.pasteup(&["test", &id(self.name), "--cases"]).arg(&self.cases.folder))?;
        Ok(sums)
    }

    fn algorithm_times(&self, peers: &Path) -> Result<(f64, f64)> {
        self.sum_over_inputs(|input| {
            two_figures(command(peers.join("algorithms")).arg(self.name).stdin(files::open(input)?))
        })
    }
}
