//! The sizes at which to measure, and an input of each.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::common::cache::digest;
use crate::common::terminal::note;
use crate::common::text::{normalised_file, part};
use crate::testing::runner::process::Runner;
use crate::testing::runner::{Helper, Order};

/// A generator, and the sizes to ask it for.
pub(crate) struct Ladder {
    generator: Helper,
    shape: String,
    seed: u64,
    /// In rising order. The last is the full size.
    pub sizes: Vec<u64>,
    /// Whether the generator makes the full size unasked.
    knows_full: bool,
}

impl Ladder {
    /// Finds the sizes up to `most`, or else up to the generator's full size.
    pub(crate) fn new(
        runner: &mut Runner,
        generator: Helper,
        (shape, seed): (String, u64),
        most: Option<u64>,
    ) -> Result<Self> {
        let mut ladder =
            Self { generator, shape, seed, sizes: Vec::new(), knows_full: most.is_none() };
        let report = runner.file("sizes");
        let order = Order { sizes: Some(&report), ..ladder.order(None) };
        let input = ladder.generator.generate(runner, order)?;
        let (whole, first_word) = (digest([fs::read(&input)?]), part(&input, 0, 40));
        let mut told = Vec::from_iter(
            fs::read_to_string(&report)
                .unwrap_or_default()
                .lines()
                .filter_map(|it| it.parse::<u64>().ok()),
        );
        told.sort_unstable();
        told.dedup();
        let full = match (most, told.last()) {
            (Some(most), Some(&largest)) if most > largest => {
                note(format_args!(
                    "the generator's full size is {largest}, so the sizes end there"
                ));
                largest
            }
            (Some(most), _) => most,
            (None, Some(_)) => ladder.bulkiest(runner, &told)?,
            (None, None) => {
                first_word.split_whitespace().next().and_then(|it| it.parse().ok()).unwrap_or(1)
            }
        };
        let half = ladder.generator.generate(runner, ladder.order(Some((full / 2).max(1))))?;
        ladder.sizes = rungs(full.max(1));
        if full <= 1 || told.is_empty() && digest([fs::read(half)?]) == whole {
            note(
                "the generator takes no size, so only its full input is run\n\
                 help: get n from `Generator::size`; or read the third argument, and give --max-size",
            );
            ladder.sizes = vec![full.max(1)];
        }
        Ok(ladder)
    }

    /// Makes the input of that size, and returns its file.
    pub(super) fn input(&self, runner: &mut Runner, size: u64) -> Result<PathBuf> {
        let is_full = self.knows_full && size == self.full();
        let made = self.generator.generate(runner, self.order((!is_full).then_some(size)))?;
        normalised_file(&made, &runner.file("input"))
    }

    pub(crate) fn full(&self) -> u64 {
        self.sizes.last().copied().unwrap_or(1)
    }

    fn order(&self, size: Option<u64>) -> Order<'_> {
        Order { seed: self.seed, shape: Some(&self.shape), size, ..Order::default() }
    }

    /// Of a generator's full sizes, the largest that makes the input longer: one above it only
    /// bounds the values. Where none does, the input is a few numbers, and the largest is the size.
    fn bulkiest(&self, runner: &mut Runner, fulls: &[u64]) -> Result<u64> {
        let [.., _, largest] = *fulls else { return Ok(fulls[0]) };
        let mut bulk = |size: u64| {
            let input = fs::read(self.generator.generate(runner, self.order(Some(size)))?)?;
            // A long string is bulk too, and a number has fewer than twenty digits.
            let words = input.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
            anyhow::Ok(words.map(|word| 1 + word.len() / 20).sum::<usize>() as f64)
        };
        let mut above = bulk(largest)?;
        for (index, &full) in fulls.iter().enumerate().rev().take(8) {
            let below = bulk(index.checked_sub(1).map_or(full.div_ceil(2), |index| fulls[index]))?;
            if std::mem::replace(&mut above, below) > 1.2 * below {
                return Ok(full);
            }
        }
        Ok(largest)
    }
}

/// Rising sizes that end at `full`: closest near the top, and evenly spaced if it is small, as it is
/// where a method is exponential.
pub(super) fn rungs(full: u64) -> Vec<u64> {
    let mut sizes: Vec<u64> = if full <= 40 {
        (2..=full).rev().step_by(full.div_ceil(20) as usize).collect()
    } else {
        let far_step = (full as f64).powf(1.0 / 18.0).max(2.0);
        let next = |&(size, count): &(f64, u32)| {
            Some((size / if count < 8 { 2f64.sqrt() } else { far_step }, count + 1))
        };
        let below =
            std::iter::successors(Some((full as f64, 0)), next).skip(1).map(|it| two_digits(it.0));
        [full].into_iter().chain(below.take_while(|&size| size >= 4)).collect()
    };
    sizes.extend(sizes.is_empty().then_some(full));
    sizes.dedup();
    sizes.reverse();
    sizes
}

fn two_digits(size: f64) -> u64 {
    let unit = 10f64.powf((size.log10().floor() - 1.0).max(0.0));
    ((size / unit).round() * unit) as u64
}
