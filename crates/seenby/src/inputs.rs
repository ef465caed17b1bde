//! Sorts the paths that a user names into the things that can be checked.

mod clips;
mod pairing;

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::anyhow;
use rayon::prelude::*;
use seenby_audit::{Runner, Standing};

use crate::{
    clip::{self, Clip, Rate},
    files, media, packages,
    palettes::{self, Source},
    scenes::{self, SceneFile},
    walk,
};

#[derive(Default)]
pub struct Inputs {
    pub images: Vec<PathBuf>,
    pub clips: Vec<Clip>,
    /// Those of `images` that are animations.
    pub first_frames: HashSet<PathBuf>,
    /// By the image that each is for.
    pub scenes: HashMap<PathBuf, SceneFile>,
    pub packages: Vec<Runner>,
    pub palettes: Vec<(Source, Standing)>,
    /// Files in folders that are nothing that seenby checks.
    pub passed_over: usize,
    pub unreadable: Vec<anyhow::Error>,
    pub remarks: Vec<String>,
    known: HashSet<PathBuf>,
    /// Images that were named, and not found in a folder.
    named: HashSet<PathBuf>,
    /// Masks and the files of packages, which are read but are no frames or palettes.
    parts: Vec<PathBuf>,
    /// Scene files that were named or found, each of which needs a frame.
    met_scenes: Vec<PathBuf>,
}

impl Inputs {
    /// With a `rate`, numbered pictures are the frames of clips.
    pub fn gather(paths: &[PathBuf], rate: Option<Rate>) -> Self {
        let mut inputs = Self::default();
        let spelled: Vec<_> = paths.iter().map(|path| palettes::typed(path)).collect();
        // One lone color is far likelier to be a mistyped name, such as "tan".
        let has_typed = spelled.iter().flatten().flatten().count() >= 2;
        let (mut typed, mut folders) = (Vec::new(), Vec::new());
        for (path, colors) in paths.iter().zip(spelled) {
            match (colors.filter(|_| has_typed), fs::metadata(path)) {
                (Some(colors), _) => typed.extend(colors),
                (_, Ok(found)) if found.is_dir() => folders.push(path),
                (_, Ok(_)) if scenes::frame_stem(path).is_some() => inputs.add_scene(path),
                (_, Ok(_)) => inputs.add_file(path),
                (_, Err(error)) => inputs.unreadable.push(missing(path, error)),
            }
        }
        if has_typed {
            inputs.add_palette(Source::of_typed(typed));
        }
        // Last, so that a file which is also named counts as named.
        folders.into_iter().for_each(|folder| inputs.add_folder(folder));
        inputs.pair_scenes();
        let real = |path: &Path| fs::canonicalize(path).ok();
        let parts: HashSet<PathBuf> = inputs.parts.iter().filter_map(|part| real(part)).collect();
        let is_part =
            |file: &Path| !parts.is_empty() && real(file).is_some_and(|file| parts.contains(&file));
        inputs.images.retain(|image| inputs.scenes.contains_key(image) || !is_part(image));
        inputs.find_clips(rate);
        inputs
    }

    /// Takes out files that are not to be judged, and counts them as passed over.
    pub fn leave_out(&mut self, is_left_out: impl Fn(&Path) -> bool) {
        let before =
            self.images.len() + self.clips.len() + self.palettes.len() + self.packages.len();
        self.images.retain(|image| !is_left_out(image));
        self.clips.retain(|clip| !is_left_out(clip.file()));
        self.palettes.retain(|(source, _)| !is_left_out(&source.file));
        self.packages
            .retain(|package| !is_left_out(&package.folder.join(seenby_opengdd::DIRECTION)));
        let after =
            self.images.len() + self.clips.len() + self.palettes.len() + self.packages.len();
        self.passed_over += before - after;
        if after == 0 && before > 0 {
            self.unreadable
                .push(anyhow!("there is nothing to check: seenby.toml ignores every file"));
        }
    }

    fn add_package(&mut self, folder: &Path) {
        use seenby_opengdd::{DIRECTION, MANIFEST, TUNING};
        if !self.is_new(&folder.join(DIRECTION)) {
            return;
        }
        match packages::load(folder) {
            Ok((package, files)) => {
                let chapters = files
                    .chapters
                    .iter()
                    .map(|chapter| &chapter.0)
                    .chain(&package.images)
                    .map(String::as_str);
                for part in
                    chapters.chain([DIRECTION, MANIFEST, TUNING]).map(|name| folder.join(name))
                {
                    self.is_new(&part);
                    self.parts.push(part);
                }
                self.packages.push(Runner::new(folder, package));
            }
            Err(error) => self.unreadable.push(error),
        }
    }

    /// Every file that was read.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.images
            .iter()
            .chain(self.palettes.iter().map(|(source, _)| &source.file))
            .chain(self.clips.iter().flat_map(Clip::files))
            .chain(&self.parts)
            .map(PathBuf::as_path)
    }

    fn add_file(&mut self, path: &Path) {
        if let Some(folder) = packages::around(path) {
            self.add_package(&folder);
        } else if !self.is_new(path) {
        } else if clip::is_video(path) {
            self.clips.push(Clip::Video(path.into()));
        } else if media::is_image(path)
            || !palettes::is_palette(path) && media::starts_as_image(path)
        {
            self.images.push(path.into());
            self.named.insert(path.into());
        } else if palettes::is_palette(path) {
            self.add_palette(Source::load(path));
        } else {
            let neither = |error: anyhow::Error| {
                anyhow!(
                    "{}: this is no image, palette or video that seenby reads ({})",
                    path.display(),
                    error.root_cause()
                )
            };
            match Source::load(path) {
                Err(_) if clip::holds_video(path) => self.clips.push(Clip::Video(path.into())),
                source => self.add_palette(source.map_err(neither)),
            }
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
        let found: Vec<_> = walk::files_in(folder).collect();
        for package in packages::named(folder)
            .into_iter()
            .chain(found.iter().flatten().filter_map(|file| packages::around(file)))
        {
            has_any = true;
            self.add_package(&package);
        }
        for file in found {
            match file {
                Ok(file) if scenes::frame_stem(&file).is_some() => self.met_scenes.push(file),
                Ok(file) if media::is_image(&file) => {
                    has_any = true;
                    if self.is_new(&file) {
                        self.images.push(file);
                    }
                }
                Ok(file) if !self.is_new(&file) => has_any = true,
                Ok(file) if clip::is_video(&file) => {
                    has_any = true;
                    self.clips.push(Clip::Video(file));
                }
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
