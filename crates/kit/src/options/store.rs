//! Keeps the options on this device.

use std::{
    fs,
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;

use super::{Options, OptionsFile};

const MAX_BYTES: u64 = 1 << 20;

/// A player's options, and where they are saved. The default is saved nowhere.
#[derive(Debug, Default)]
pub struct Store {
    path: Option<PathBuf>,
    file: OptionsFile,
    /// What the player has to be told.
    pub trouble: Option<Trouble>,
}

/// Why the options are not the ones that were saved, or were not saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The file was damaged, and now has this name.
    SetAside(String),
    /// The file could not be opened, for this reason. It is left alone.
    Unreadable(String),
    /// The last save failed, for this reason.
    Unsaved(String),
}

impl Store {
    /// `options.json` in the game's folder among the user's settings.
    pub fn path_for(game: &str) -> Option<PathBuf> {
        Some(
            etcetera::base_strategy::choose_native_strategy()
                .ok()?
                .data_dir()
                .join(game)
                .join("options.json"),
        )
    }

    /// Opens the player's own file. It need not exist yet.
    pub fn open(path: &Path) -> Self {
        let kept = |file, trouble| Self { path: Some(path.into()), file, trouble };
        let unreadable = |error: io::Error| Self {
            trouble: Some(Trouble::Unreadable(error.to_string())),
            ..Self::default()
        };
        match read(path) {
            Ok(Ok(file)) => kept(file, None),
            Ok(Err(_)) => set_aside(path).map_or_else(unreadable, |name| {
                kept(OptionsFile::default(), Some(Trouble::SetAside(name)))
            }),
            Err(error) if error.kind() == ErrorKind::NotFound => kept(OptionsFile::default(), None),
            Err(error) => unreadable(error),
        }
    }

    /// Reads a maker's file, which is never written. A key that cannot be used is an error here.
    pub fn borrowed(path: &Path) -> Result<Self, String> {
        let file =
            read(path).map_err(|error| error.to_string()).flatten().and_then(OptionsFile::strict);
        Ok(Self {
            file: file.map_err(|cause| format!("{}: {cause}", path.display()))?,
            ..Self::default()
        })
    }

    /// The options as they were last saved.
    pub fn options(&self) -> &Options {
        &self.file.options
    }

    /// Writes the file whole or not at all.
    pub fn save(&mut self, options: &Options) {
        let text = self.file.update(options);
        let Some(path) = &self.path else { return };
        match crate::write_whole(path, text.as_bytes()) {
            Err(error) => self.trouble = Some(Trouble::Unsaved(error.to_string())),
            Ok(()) => _ = self.trouble.take_if(|trouble| matches!(trouble, Trouble::Unsaved(_))),
        }
    }
}

/// The outer error is the system's, and the inner one the content's.
fn read(path: &Path) -> io::Result<Result<OptionsFile, String>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Ok(Err("the file is over the limit of 1 MiB".into()));
    }
    Ok(OptionsFile::parse(&encoding_rs::UTF_8.decode(&bytes).0))
}

fn set_aside(path: &Path) -> io::Result<String> {
    let mut names = (1..).map(|number: u64| path.with_extension(format!("damaged-{number}.json")));
    let free = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(path, &free)?;
    Ok(free.file_name().unwrap_or_default().to_string_lossy().into())
}
