//! The source of a generator's choices, which `pasteup stress` can record and replay.

use std::ffi::OsString;
use std::fmt::Write;
use std::ops::{Bound, RangeBounds};

use std::{env, fs};

use algo_random::{Random, Rng};

/// Past the end of a replay, choices are 0 this many times. Then they are random again, so that a
/// loop that draws until two values differ comes to an end.
const ZEROS_AFTER_REPLAY: usize = 1000;

/// The random choices of a `generate.rs`.
///
/// To shrink an input, `stress` names a file of numbers in `PASTEUP_CHOICES`. The generator makes
/// those choices, each modulo its bound, and on drop writes back the ones that it made. Whatever the
/// numbers, the input comes out of the generator's own code, and so is valid.
#[derive(Debug)]
pub struct Generator {
    rng: Rng,
    shape: Option<&'static str>,
    /// What no size is to pass, so that `pasteup compare` gets inputs of growing size.
    cap: usize,
    /// Where `compare` wants the full sizes listed, and those so far.
    full_sizes: Option<Record>,
    tape: Option<Tape>,
}

#[derive(Debug)]
struct Tape {
    /// With none, the choices come from the seed and are only recorded.
    given: Vec<u64>,
    made: Record,
    count: usize,
}

/// Numbers for the tool, one a line, which are written to `file` on drop.
#[derive(Debug)]
struct Record {
    file: OsString,
    text: String,
}

impl Record {
    #[cold]
    fn push(&mut self, number: u64) {
        let _ = writeln!(self.text, "{number}");
    }
}

impl Drop for Record {
    fn drop(&mut self) {
        // Without the record, `stress` reports the input as it is.
        let _ = fs::write(&self.file, &self.text);
    }
}

impl Generator {
    /// A generator with that seed and shape.
    pub fn new(seed: u64, shape: Option<&'static str>) -> Self {
        Self { rng: Rng::new(seed), shape, cap: usize::MAX, full_sizes: None, tape: None }
    }

    /// The same generator, with every full [`size`](Self::size) capped at `cap`.
    ///
    /// ```
    /// let mut random = algo_generate::Generator::new(1, Some("max")).with_size(100);
    /// assert_eq!([random.size(1..=8, 5000), random.size(1..=3, 26)], [100, 26]);
    /// ```
    pub fn with_size(mut self, cap: usize) -> Self {
        self.cap = cap;
        self
    }

    /// The generator for the command line `generate SEED [SHAPE [SIZE]]`.
    ///
    /// # Panics
    /// If there is no seed.
    pub fn from_args() -> Self {
        let mut args = env::args().skip(1);
        let seed = args.next().and_then(|seed| seed.parse().ok());
        let shape = args.next().map(|shape| &*Box::leak(shape.into_boxed_str()));
        let cap = args.next().and_then(|size| size.parse::<u64>().ok());
        let mut generator = Self::new(seed.expect("usage: generate SEED [SHAPE [SIZE]]"), shape)
            .with_size(cap.map_or(usize::MAX, |cap| cap as usize));
        generator.full_sizes =
            env::var_os("PASTEUP_SIZES").map(|file| Record { file, text: String::new() });
        generator.tape = env::var_os("PASTEUP_CHOICES").map(|file| {
            let text = fs::read_to_string(&file).unwrap_or_default();
            let given = text.split_whitespace().filter_map(|word| word.parse().ok()).collect();
            Tape { given, made: Record { file, text: "made\n".to_owned() }, count: 0 }
        });
        generator
    }

    /// The shape asked for: a key of `[generated]` in `problem.toml`. `None` asks for a small input.
    pub fn shape(&self) -> Option<&'static str> {
        self.shape
    }

    /// Returns `full` if a shape was asked for, else a number in `small`, in O(1).
    ///
    /// If a size was asked for too, `full` is capped at it, but not below the start of `small`.
    ///
    /// # Panics
    /// If it draws from `small` and that is empty.
    pub fn size(&mut self, small: impl RangeBounds<usize>, full: usize) -> usize {
        if self.shape.is_none() {
            return self.range(small);
        }
        if let Some(sizes) = &mut self.full_sizes {
            sizes.push(full as u64);
        }
        let least = match small.start_bound() {
            Bound::Included(&start) => start,
            Bound::Excluded(&start) => start.saturating_add(1),
            Bound::Unbounded => 0,
        };
        full.min(self.cap.max(least))
    }
}

impl Random for Generator {
    fn below(&mut self, bound: u64) -> u64 {
        let fresh = self.rng.below(bound);
        let Some(Tape { given, made, count }) = &mut self.tape else { return fresh };
        let choice = match given.get(*count) {
            Some(choice) => choice % bound,
            None if given.is_empty() || *count >= given.len() + ZEROS_AFTER_REPLAY => fresh,
            None => 0,
        };
        made.push(choice);
        *count += 1;
        choice
    }
}
