//! On Ctrl+C, ends the programs that seenby started and removes its unfinished files.

use std::{
    collections::BTreeMap,
    sync::{Mutex, MutexGuard, Once, PoisonError},
};

/// What shells report for a program that Ctrl+C ended.
const STATUS: i32 = 130;

type Cleanups = BTreeMap<u64, Box<dyn FnOnce() + Send>>;

static CLEANUPS: Mutex<Cleanups> = Mutex::new(BTreeMap::new());

/// Runs its cleanup when it is dropped, or when seenby is interrupted.
pub struct Cleanup(u64);

impl Cleanup {
    /// `start` makes the thing and says how to undo it. No interrupt comes between the two.
    pub fn of<T, E, F: FnOnce() + Send + 'static>(
        start: impl FnOnce() -> Result<(T, F), E>,
    ) -> Result<(T, Self), E> {
        static HANDLER: Once = Once::new();
        // If the system refuses a handler, dropping still cleans up.
        HANDLER.call_once(|| {
            _ = ctrlc::set_handler(interrupted);
            // With any handler, a write past the file size limit fails and does not end seenby.
            #[cfg(unix)]
            let _ = signal_hook::flag::register(
                signal_hook::consts::SIGXFSZ,
                std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false)),
            );
        });
        let mut cleanups = cleanups();
        let (made, undo) = start()?;
        let key = cleanups.last_key_value().map_or(0, |last| last.0 + 1);
        cleanups.insert(key, Box::new(undo));
        Ok((made, Self(key)))
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        let mut cleanups = cleanups();
        cleanups.remove(&self.0).into_iter().for_each(|undo| undo());
    }
}

fn cleanups() -> MutexGuard<'static, Cleanups> {
    CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The lock is held to the end, so that no other thread starts or finishes anything.
fn interrupted() {
    let mut cleanups = cleanups();
    std::mem::take(&mut *cleanups).into_values().rev().for_each(|undo| undo());
    std::process::exit(STATUS);
}
