//! Sorts the paths that a user names into the things that can be checked.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::anyhow;
use rayon::prelude::*;
use seenby_audit::Standing;

use crate::{
    files, media,
    palettes::{self, Source},
    walk,
};

#[derive(Default)]
pub struct Inputs {
    pub images: Vec<PathBuf>,
    pub palettes: Vec<(Source, Standing)>,
    /// Files in folders that are nothing that seenby checks.
    pub passed_over: usize,
    pub unreadable: Vec<anyhow::Error>,
    pub remarks: Vec<String>,
    known: HashSet<PathBuf>,
}

impl Inputs {
    pub fn gather(paths: &[PathBuf]) -> Self {
        let mut inputs = Self::default();
        let spelled: Vec<_> = paths.iter().map(|path| palettes::typed(path)).collect();
        // One lone color is far likelier to be a mistyped name, such as "tan".
        let has_typed = spelled.iter().flatten().flatten().count() >= 2;
        let (mut typed, mut folders) = (Vec::new(), Vec::new());
        for (path, colors) in paths.iter().zip(spelled) {
            match (colors.filter(|_| has_typed), fs::metadata(path)) {
                (Some(colors), _) => typed.extend(colors),
                (_, Ok(found)) if found.is_dir() => folders.push(path),
                (_, Ok(_)) => inputs.add_file(path),
                (_, Err(error)) => inputs.unreadable.push(missing(path, error)),
            }
        }
        if has_typed {
            inputs.add_palette(Source::of_typed(typed));
        }
        // Last, so that a file which is also named counts as named.
        folders.into_iter().for_each(|folder| inputs.add_folder(folder));
        inputs
    }

    /// Every file that was read.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.images
            .iter()
            .chain(self.palettes.iter().map(|(source, _)| &source.file))
            .map(PathBuf::as_path)
    }

    fn add_file(&mut self, path: &Path) {
        if !self.is_new(path) {
        } else if media::is_image(path)
            || !palettes::is_palette(path) && media::starts_as_image(path)
        {
            self.images.push(path.into());
        } else if palettes::is_palette(path) {
            self.add_palette(Source::load(path));
        } else {
            let neither = |error: anyhow::Error| {
                anyhow!(
                    "{}: this is no image or palette that seenby reads ({})",
                    path.display(),
                    error.root_cause()
                )
            };
            self.add_palette(Source::load(path).map_err(neither));
        }
    }

    fn add_palette(&mut self, source: anyhow::Result<Source>) {
        match source {
            Ok(source) => self.palettes.push((source, Standing::Named)),
            Err(error) => self.unreadable.push(error),
        }
    }

    fn add_folder(&mut self, folder: &Path) {
        let (mut has_any, mut candidates) = (false, Vec::new());
        for file in walk::files_in(folder) {
            match file {
                Ok(file) if media::is_image(&file) => {
                    has_any = true;
                    if self.is_new(&file) {
                        self.images.push(file);
                    }
                }
                Ok(file) if !self.is_new(&file) => has_any = true,
                Ok(file) if palettes::is_palette(&file) => candidates.push(file),
                Ok(_) => self.passed_over += 1,
                Err(error) => self.unreadable.push(error),
            }
        }
        let loaded: Vec<_> = candidates.par_iter().map(|file| Source::load(file)).collect();
        for (file, source) in candidates.iter().zip(loaded) {
            match source {
                Ok(source) if source.palette.entries.len() > 1 => {
                    has_any = true;
                    self.palettes.push((source, Standing::Found));
                }
                other => {
                    self.passed_over += 1;
                    let is_meant = ["gpl", "pal", "ase", "aseprite", "act"]
                        .contains(&&*files::extension(file));
                    self.remarks.extend(
                        other
                            .err()
                            .filter(|_| is_meant)
                            .map(|error| format!("Passed over {error:#}.")),
                    );
                }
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

fn missing(path: &Path, error: std::io::Error) -> anyhow::Error {
    let text = path.to_string_lossy();
    let cause = match seenby_palette::Palette::typed(&text) {
        Ok(_) if text.contains('#') => anyhow!("one color cannot be checked; type two or more"),
        Err(error) if text.contains('#') && path.extension().is_none() => error.into(),
        _ => error.into(),
    };
    cause.context(text.into_owned())
}
