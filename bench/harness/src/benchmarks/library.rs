//! Library Checker submissions against the programs in `bench/peer`.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use toml_edit::DocumentMut;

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
const ROUNDS: usize = 7;

/// A problem, with its large inputs in one folder.
struct Problem<'a> {
    scratch: &'a Scratch,
    name: &'a str,
}

pub fn run(scratch: &Scratch) -> Result<Vec<Table>> {
    let problem = |name| Problem { scratch, name };
    for name in AGAINST_AC_LIBRARY.into_iter().chain(AGAINST_BASELINES) {
        match &scratch.data {
            Some(data) => problem(name).unpack(&data.join(name).join("large"))?,
            None => problem(name).generate()?,
        }
    }
    let peers = build_peers(scratch)?;
    let cases = if scratch.data.is_some() { "the given" } else { "generated" };
    let table = |what: &str, peer| {
        Table::new(format!("{what}, summed over {cases} large cases"), ["ours", peer], Ratio::Gain)
    };

    let mut whole = table("Whole submissions: CPU time", "ac-library-rs");
    let mut alone = table("The algorithms without input and output: time", "ac-library-rs");
    let mut all_times = Vec::new();
    for name in AGAINST_AC_LIBRARY {
        let times = problem(name).submission_times(&peers)?;
        whole.add(name, times, Unit::Seconds, Target::AtLeast(1.5));
        all_times.push(times);
        if name != ONLY_INPUT_AND_OUTPUT {
            let times = problem(name).algorithm_times(&peers)?;
            alone.add(name, times, Unit::Seconds, Target::AtLeast(1.0));
        }
    }
    whole.add("geometric mean", geometric_means(&all_times), Unit::Seconds, Target::AtLeast(3.0));

    let mut tuned = table("Whole submissions: CPU time", "plain baseline");
    for name in AGAINST_BASELINES {
        tuned.add(
            name,
            problem(name).submission_times(&peers)?,
            Unit::Seconds,
            Target::AtLeast(1.0),
        );
    }
    Ok(vec![whole, alone, tuned])
}

/// Returns the folder of the peer's programs. It outlives the copy, so that their dependencies are
/// built once.
fn build_peers(scratch: &Scratch) -> Result<PathBuf> {
    let target = scratch.root.with_file_name("peer");
    let mut cargo = command(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(scratch.path("bench/peer")).args(["build", "--release", "--target-dir"]);
    measure(cargo.arg(&target))?;
    Ok(target.join("release"))
}

impl Problem<'_> {
    fn id(&self) -> String {
        format!("library-checker/{}", self.name)
    }

    fn cases(&self) -> PathBuf {
        self.scratch.path("cases").join(self.name)
    }

    fn unpack(&self, large: &Path) -> Result<()> {
        const HELP: &str = "help: --data takes a folder with <problem>/large/*.in or *.in.xz";
        ensure!(large.is_dir(), "there is no folder {}\n{HELP}", large.display());
        for file in files::entries(large)? {
            let name = files::name(&file);
            if name.ends_with(".in") {
                files::copy(&file, &self.cases().join(name))?;
            } else if name.ends_with(".in.xz") {
                let input = files::create(&self.cases().join(name).with_extension(""))?;
                measure(command("xz").args(["--decompress", "--stdout"]).arg(&file).stdout(input))?;
            }
        }
        ensure!(self.cases().exists(), "there is no input in {}\n{HELP}", large.display());
        Ok(())
    }

    /// Makes the cases that the problem's `[generated]` table lists.
    fn generate(&self) -> Result<()> {
        let file = self.scratch.problem(&self.id()).join("problem.toml");
        let settings: DocumentMut = files::read(&file)?.parse()?;
        let fault = || format!("{} needs a [generated] table with seeds", file.display());
        let shapes = settings.get("generated").and_then(|shapes| shapes.as_table_like());
        let generator = self.scratch.generator(&self.id())?;
        for (shape, case) in shapes.with_context(fault)?.iter() {
            let seed = case.get("seed").and_then(|seed| seed.as_integer()).with_context(fault)?;
            generator.write(seed, shape, &self.cases().join(format!("{shape}.in")))?;
        }
        Ok(())
    }

    fn sum_over_inputs(&self, times: impl Fn(&Path) -> Result<(f64, f64)>) -> Result<(f64, f64)> {
        let mut sums = (0.0, 0.0);
        for input in files::entries(&self.cases())? {
            if files::name(&input).ends_with(".in") {
                let (ours, peer) = times(&input)?;
                sums = (sums.0 + ours, sums.1 + peer);
            }
        }
        Ok(sums)
    }

    fn submission_times(&self, peers: &Path) -> Result<(f64, f64)> {
        let (ours, peer) = (self.scratch.submission(&self.id())?, peers.join(self.name));
        let sums = self.sum_over_inputs(|input| {
            let [times] = take_turns(
                ROUNDS,
                || Ok([filter(&ours, input, &self.scratch.path("ours.out"))?.cpu]),
                || Ok([filter(&peer, input, &input.with_extension("out"))?.cpu]),
            )?;
            Ok(times)
        })?;
        // The peer's outputs are now the answers. Some are not unique, so the judge compares.
        output(self.scratch.pasteup(&["test", &self.id(), "--cases"]).arg(self.cases()))?;
        Ok(sums)
    }

    fn algorithm_times(&self, peers: &Path) -> Result<(f64, f64)> {
        self.sum_over_inputs(|input| {
            two_figures(command(peers.join("algorithms")).arg(self.name).stdin(files::open(input)?))
        })
    }
}
