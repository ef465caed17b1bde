//! Gives each frame its scene.

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::anyhow;
use rayon::prelude::*;

use super::Inputs;
use crate::{
    files,
    scenes::{self, SceneFile},
};

impl Inputs {
    /// A named scene stands for its frame.
    pub(super) fn add_scene(&mut self, path: &Path) {
        let stem = scenes::frame_stem(path).unwrap_or_default();
        let frames = ["png", "jpg", "jpeg", "webp", "bmp", "tga", "gif"]
            .map(|extension| stem.with_added_extension(extension));
        frames.iter().filter(|frame| frame.is_file()).for_each(|frame| self.add_file(frame));
        self.met_scenes.push(path.into());
    }

    pub(super) fn pair_scenes(&mut self) {
        // A scene's suffix may be in any letter case, which only a listing shows.
        let folders: HashSet<&Path> =
            self.named.iter().filter_map(|image| image.parent()).collect();
        let list = |folder: &Path| {
            let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
            entries.map(|entry| folder.join(entry.file_name())).collect::<Vec<_>>()
        };
        let nearby: Vec<PathBuf> = folders.into_iter().flat_map(list).collect();
        let met: HashMap<PathBuf, &PathBuf> = self
            .met_scenes
            .iter()
            .chain(&nearby)
            .filter_map(|path| Some((scenes::frame_stem(path)?, path)))
            .collect();
        let scene_of = |image: &PathBuf| {
            let path = met
                .get(&image.with_extension(""))
                .map_or_else(|| scenes::beside(image), |path| (*path).clone());
            files::is_there(&path).then(|| SceneFile::load(&path))
        };
        let loaded: Vec<_> = self.images.par_iter().map(scene_of).collect();
        let stems: HashSet<PathBuf> =
            self.images.iter().map(|image| image.with_extension("")).collect();
        let is_alone = |path: &&PathBuf| {
            scenes::frame_stem(path).is_some_and(|stem| {
                !stems.contains(&stem) && !stem.with_added_extension("png").exists()
            })
        };
        self.unreadable.extend(self.met_scenes.iter().filter(is_alone).map(|path| {
            anyhow!("{}: there is no picture of the same name beside this scene", path.display())
        }));
        for (image, scene) in std::mem::take(&mut self.images).into_iter().zip(loaded) {
            match scene.transpose() {
                Ok(scene) => {
                    self.parts.extend(scene.iter().flat_map(|file| {
                        file.masks().map(|mask| mask.1).chain([file.path.clone()])
                    }));
                    self.scenes.extend(scene.map(|scene| (image.clone(), scene)));
                    self.images.push(image);
                }
                Err(error) => self.unreadable.push(error),
            }
        }
    }
}
