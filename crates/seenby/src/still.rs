//! A clip's frame, put aside for later without taking up memory.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    sync::{Mutex, PoisonError},
};

use seenby_color::Layout;
use seenby_frame::Frame;

/// Its file has no name, so the system removes it however seenby ends.
pub struct Still {
    size: [u32; 2],
    layout: Layout,
    file: Mutex<File>,
}

impl Still {
    pub fn keep(frame: &Frame) -> io::Result<Self> {
        let mut file = tempfile::tempfile()?;
        file.write_all(frame.pixels())?;
        Ok(Self {
            size: [frame.width(), frame.height()],
            layout: frame.layout(),
            file: file.into(),
        })
    }

    pub fn load(&self) -> io::Result<Frame> {
        let (mut file, mut pixels) =
            (self.file.lock().unwrap_or_else(PoisonError::into_inner), Vec::new());
        file.rewind()?;
        file.read_to_end(&mut pixels)?;
        Frame::new(self.size[0], self.size[1], self.layout, pixels)
            .ok_or(io::ErrorKind::UnexpectedEof.into())
    }
}
