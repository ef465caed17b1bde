//! Sorts the paths that a user names into the things that can be checked.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow};

use crate::{media, walk};

#[derive(Default)]
pub struct Inputs {
    pub images: Vec<PathBuf>,
    /// Files in folders that are nothing that seenby checks.
    pub passed_over: usize,
    pub unreadable: Vec<anyhow::Error>,
    known: HashSet<PathBuf>,
}

impl Inputs {
    pub fn gather(paths: &[PathBuf]) -> Self {
        let mut inputs = Self::default();
        for path in paths {
            match fs::metadata(path).with_context(|| path.display().to_string()) {
                Ok(found) if found.is_dir() => inputs.add_folder(path),
                Ok(_) if inputs.is_new(path) => inputs.images.push(path.clone()),
                Ok(_) => {}
                Err(error) => inputs.unreadable.push(error),
            }
        }
        inputs
    }

    fn add_folder(&mut self, folder: &Path) {
        let mut has_any = false;
        for file in walk::files_in(folder) {
            match file {
                Ok(file) => {
                    has_any |= media::is_image(&file);
                    if !self.is_new(&file) {
                    } else if media::is_image(&file) {
                        self.images.push(file);
                    } else {
                        self.passed_over += 1;
                    }
                }
                Err(error) => self.unreadable.push(error),
            }
        }
        if !has_any {
            self.unreadable.push(anyhow!(
                "{}: there is nothing to check in this folder, hidden files and those that \
                 .gitignore names aside",
                folder.display()
            ));
        }
    }

    /// A file that is reached by two paths is checked once.
    fn is_new(&mut self, file: &Path) -> bool {
        self.known.insert(fs::canonicalize(file).unwrap_or_else(|_| file.to_owned()))
    }
}
