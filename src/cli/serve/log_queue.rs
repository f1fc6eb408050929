//! Writes the log from a thread of its own, so that logging never blocks a call. If nothing reads the log and the queue
//! fills, further lines are dropped and counted.
//!
//! tracing-appender does the same, but prints to standard output if it cannot finish at exit, and
//! that is often the same blocked pipe.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, Instant};

use prometheus::IntCounter;

const MAX_QUEUED_LINES: usize = 2048;
const EXIT_PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct LogQueue {
    lines: SyncSender<Vec<u8>>,
    unwritten: Arc<AtomicUsize>,
    pub dropped: IntCounter,
}

impl LogQueue {
    pub(super) fn to_stderr() -> io::Result<Self> {
        let help = "Log lines lost because standard error was not being read.";
        let dropped = IntCounter::new("stonewise_dropped_log_lines_total", help).map_err(io::Error::other)?;
        let (lines, queued) = mpsc::sync_channel::<Vec<u8>>(MAX_QUEUED_LINES);
        let queue = Self { lines, unwritten: Arc::default(), dropped: dropped.clone() };
        let unwritten = queue.unwritten.clone();
        std::thread::Builder::new().name("log".into()).spawn(move || {
            for line in queued {
                io::stderr().write_all(&line).unwrap_or_else(|_closed| dropped.inc());
                unwritten.fetch_sub(1, SeqCst);
            }
        })?;
        Ok(queue)
    }

    pub(super) fn push(&self, line: Vec<u8>) {
        self.unwritten.fetch_add(1, SeqCst);
        if self.lines.try_send(line).is_err() {
            self.unwritten.fetch_sub(1, SeqCst);
            self.dropped.inc();
        }
    }

    /// Gives the last lines a moment to be written.
    pub(super) fn finish(&self) {
        let began = Instant::now();
        while self.unwritten.load(SeqCst) > 0 && began.elapsed() < EXIT_PATIENCE {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

/// tracing writes each line whole.
impl Write for &LogQueue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.push(line.to_vec());
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
