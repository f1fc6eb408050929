//! Reads a child's pipe to its end, keeping a bounded part of it.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

/// A process that has left its group may hold the pipe open for ever.
const PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct Capture {
    kept: Kept,
    /// Disconnects at the end of the pipe.
    reading: Receiver<()>,
}

/// All the bytes up to a limit; past it, the first and the last.
#[derive(Clone)]
struct Kept(Arc<Mutex<Ends>>);

struct Ends {
    bytes: Vec<u8>,
    limit: usize,
    is_cut: bool,
}

impl Kept {
    fn ends(&self) -> MutexGuard<'_, Ends> {
        self.0.lock().expect("nothing panics while it holds the lock")
    }
}

impl Write for Kept {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let ends = &mut *self.ends();
        ends.bytes.extend(bytes);
        if ends.bytes.len() > ends.limit {
            ends.bytes.drain(ends.limit / 4..ends.bytes.len() - ends.limit / 4);
            ends.is_cut = true;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Capture {
    pub(super) fn start(mut pipe: impl Read + Send + 'static, limit: usize) -> Self {
        let kept = Kept(Arc::new(Mutex::new(Ends { bytes: Vec::new(), limit, is_cut: false })));
        let (mut sink, (open, reading)) = (kept.clone(), mpsc::channel());
        thread::spawn(move || {
            let _ = io::copy(&mut pipe, &mut sink);
            drop(open);
        });
        Self { kept, reading }
    }

    pub(super) fn passed_its_limit(&self) -> bool {
        self.kept.ends().is_cut
    }

    /// Waits for the end of the pipe.
    pub(super) fn text(&self) -> String {
        let _ = self.reading.recv_timeout(PATIENCE);
        String::from_utf8_lossy(&self.kept.ends().bytes).into_owned()
    }
}
