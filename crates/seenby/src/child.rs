//! Another program, which never outlives seenby, and nor does anything that it starts.

use std::{
    io,
    process::{Command, ExitStatus},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread::sleep,
    time::Duration,
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::interrupt::Cleanup;

type Shared = Arc<Mutex<Box<dyn ChildWrapper>>>;

pub struct Child {
    process: Shared,
    _cleanup: Cleanup,
}

impl Child {
    /// It gets a process group of its own, so Ctrl+C reaches it only through seenby.
    pub fn start(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let (process, _cleanup) = Cleanup::of(|| {
            let process: Shared = Arc::new(Mutex::new(command.spawn()?));
            let kept = process.clone();
            io::Result::Ok((process, move || {
                let mut process = kept.lock().unwrap_or_else(PoisonError::into_inner);
                // This fails only if nothing is left to end.
                _ = process.start_kill();
                _ = process.inner_mut().wait();
            }))
        })?;
        Ok(Self { process, _cleanup })
    }

    /// For taking its pipes.
    pub fn process(&self) -> MutexGuard<'_, Box<dyn ChildWrapper>> {
        self.process.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn try_wait(&self) -> io::Result<Option<ExitStatus>> {
        self.process().inner_mut().try_wait()
    }

    /// It asks now and then, so that an interrupt can still get at the process.
    pub fn wait(&self) -> io::Result<ExitStatus> {
        loop {
            match self.try_wait()? {
                Some(status) => return Ok(status),
                None => sleep(Duration::from_millis(2)),
            }
        }
    }
}
