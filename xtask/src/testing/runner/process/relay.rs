//! Passing two programs' lines on to each other, and writing the dialogue down.

use std::fs::File;
use std::io::{self, BufWriter, PipeReader, PipeWriter, Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The dialogue is written down this far.
const MAX_BYTES: usize = 16 << 20;

/// A dialogue, in which each line starts with its speaker's mark.
pub(super) struct Relay {
    log: Arc<Mutex<Log>>,
    threads: Vec<JoinHandle<()>>,
}

struct Log {
    file: BufWriter<File>,
    written: usize,
    /// The mark of the speaker whose line is not ended yet.
    open: Option<&'static str>,
}

impl Relay {
    pub(super) fn new(dialogue: &Path) -> io::Result<Self> {
        let log = Log { file: BufWriter::new(File::create(dialogue)?), written: 0, open: None };
        Ok(Self { log: Arc::new(Mutex::new(log)), threads: Vec::new() })
    }

    /// A pipe that writes down what passes through it.
    pub(super) fn pipe(&mut self, mark: &'static str) -> io::Result<(PipeReader, PipeWriter)> {
        let ((mut heard, speaker), (listener, mut told)) = (io::pipe()?, io::pipe()?);
        let log = Arc::clone(&self.log);
        self.threads.push(thread::Builder::new().spawn(move || {
            let mut block = [0; 1 << 14];
            while let Ok(length @ 1..) = heard.read(&mut block) {
                let _ =
                    log.lock().unwrap_or_else(PoisonError::into_inner).add(mark, &block[..length]);
                let _ = told.write_all(&block[..length]);
            }
        })?);
        Ok((listener, speaker))
    }

    /// Ends the dialogue, once both programs have ended.
    pub(super) fn finish(self) -> io::Result<()> {
        // A process that escaped may hold a pipe open, so the wait has an end.
        let start = Instant::now();
        while !self.threads.iter().all(JoinHandle::is_finished)
            && start.elapsed() < Duration::from_millis(200)
        {
            thread::sleep(Duration::from_micros(100));
        }
        let mut log = self.log.lock().unwrap_or_else(PoisonError::into_inner);
        log.written = MAX_BYTES;
        log.file.flush()
    }
}

impl Log {
    fn add(&mut self, mark: &'static str, bytes: &[u8]) -> io::Result<()> {
        for line in bytes.split_inclusive(|byte| *byte == b'\n') {
            if self.written >= MAX_BYTES {
                break;
            }
            if self.open != Some(mark) {
                write!(self.file, "{}{mark} ", if self.open.is_some() { "\n" } else { "" })?;
            }
            self.file.write_all(line)?;
            self.written += mark.len() + line.len();
            self.open = (!line.ends_with(b"\n")).then_some(mark);
        }
        Ok(())
    }
}
