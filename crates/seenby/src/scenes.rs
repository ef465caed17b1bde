//! Scene files and their masks.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow, bail, ensure};
use seenby_color::Layout;
use seenby_frame::{Frame, Rect, Stencil};
use seenby_json::Places;
use seenby_kit::scene::{Bounds, Scene};

use crate::{files, media};

const SUFFIX: &str = ".scene.json";
const MAX_BYTES: u64 = 32 << 20;
const MAX_ITEMS: usize = 20_000;
/// How many times over the boxes may cover the frame, which bounds the work on their pixels.
const MAX_COVER: i64 = 200;

/// A scene, and the text that it came from.
pub struct SceneFile {
    pub path: PathBuf,
    pub scene: Scene,
    text: String,
}

/// The name of the frame that a scene file is for, without its extension.
pub fn frame_stem(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?.to_str()?;
    let stem = name.get(..name.len().checked_sub(SUFFIX.len())?)?;
    name[stem.len()..].eq_ignore_ascii_case(SUFFIX).then(|| path.with_file_name(stem))
}

/// Where a frame's scene would be.
pub fn beside(frame: &Path) -> PathBuf {
    frame.with_extension(&SUFFIX[1..])
}

impl SceneFile {
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let text = files::read_text(path, MAX_BYTES).with_context(|| path.display().to_string())?;
        let file = Self { scene: files::parse_json(path, &text)?, path: path.into(), text };
        let Scene { subjects, texts, events, states, .. } = &file.scene;
        let subjects = subjects.as_deref().unwrap_or_default();
        let limit = format!(
            "{}: it has more than the limit of {MAX_ITEMS} subjects, texts and states",
            path.display()
        );
        ensure!(subjects.len() + texts.len() + states.len() <= MAX_ITEMS, limit);
        let is_box = |Bounds([.., width, height]): Bounds| width >= 0.0 && height >= 0.0;
        for (index, subject) in subjects.iter().enumerate() {
            let has_pixels =
                is_box(subject.bounds) && Rect::from(subject.bounds.pixels()).area() > 0;
            file.require(has_pixels, || {
                (
                    format!("/subjects/{index}/box"),
                    "a box is [x, y, width, height], of a pixel or more".into(),
                )
            })?;
        }
        for (index, text) in texts.iter().enumerate() {
            for (key, bounds) in [("box", Some(text.bounds)), ("clip", text.clip)] {
                file.require(bounds.is_none_or(is_box), || {
                    (format!("/texts/{index}/{key}"), "a width or height is negative".into())
                })?;
            }
            file.require(text.size.is_none_or(|size| size > 0.0), || {
                (format!("/texts/{index}/size"), "a size is over 0".into())
            })?;
        }
        for (index, event) in events.iter().enumerate() {
            file.require(event.to.is_none_or(|to| to >= event.from), || {
                (format!("/events/{index}/to"), "the event ends before it begins".into())
            })?;
        }
        Ok(file)
    }

    /// Each mask's file, by its subject's index.
    pub fn masks(&self) -> impl Iterator<Item = (usize, PathBuf)> {
        let subjects = self.scene.subjects.iter().flatten().enumerate();
        subjects.filter_map(|(index, subject)| {
            Some((index, self.path.parent()?.join(subject.mask.as_ref()?)))
        })
    }

    /// Checks the boxes against the frame, and reads the masks.
    pub fn stencils(&self, frame: &Frame) -> anyhow::Result<HashMap<usize, Stencil>> {
        let subjects = self.scene.subjects.as_deref().unwrap_or_default();
        let size = format!("{}x{}", frame.width(), frame.height());
        let visible = |bounds: Bounds| Rect::from(bounds.pixels()).intersection(frame.bounds());
        for (index, subject) in subjects.iter().enumerate() {
            self.require(visible(subject.bounds).is_some(), || {
                (
                    format!("/subjects/{index}/box"),
                    format!("the box of {} is outside the {size} frame", subject.id),
                )
            })?;
        }
        let boxes = subjects
            .iter()
            .map(|subject| subject.bounds)
            .chain(self.scene.texts.iter().map(|text| text.bounds));
        let cover: i64 = boxes.filter_map(visible).map(Rect::area).sum();
        let limit = format!(
            "{}: its boxes cover the frame more than the limit of {MAX_COVER} times",
            self.path.display()
        );
        ensure!(cover <= MAX_COVER * frame.bounds().area(), limit);

        let mut masks: Vec<(usize, PathBuf)> = self.masks().collect();
        masks.sort_by(|a, b| a.1.cmp(&b.1));
        let mut stencils = HashMap::new();
        for users in masks.chunk_by(|a, b| a.1 == b.1) {
            let at = |index: usize| format!("/subjects/{index}/mask");
            let mask = media::load(&users[0].1).map_err(|error| {
                self.error_at(&at(users[0].0), &format!("cannot read the mask {error:#}"))
            })?;
            let has_alpha = mask.layout() == Layout::Rgba
                && mask.pixels().chunks_exact(4).any(|pixel| pixel[3] < 128);
            for &(index, _) in users {
                let stencil =
                    cut(&mask, has_alpha, subjects[index].bounds.pixels().into(), frame.bounds());
                stencils.insert(
                    index,
                    stencil.map_err(|error| self.error_at(&at(index), &error.to_string()))?,
                );
            }
        }
        Ok(stencils)
    }

    fn require(&self, holds: bool, fault: impl FnOnce() -> (String, String)) -> anyhow::Result<()> {
        if holds {
            return Ok(());
        }
        let (pointer, cause) = fault();
        Err(self.error_at(&pointer, &cause))
    }

    fn error_at(&self, pointer: &str, cause: &str) -> anyhow::Error {
        anyhow!("{}:{}: {cause}", self.path.display(), Places::of(&self.text).line(pointer))
    }
}

/// The part of a mask that lies in a subject's box and in the frame.
fn cut(mask: &Frame, has_alpha: bool, subject: Rect, frame: Rect) -> anyhow::Result<Stencil> {
    let size = |rect: Rect| format!("{}x{}", rect.width, rect.height);
    let origin = match size(mask.bounds()) {
        own if own == size(subject) => subject,
        own if own == size(frame) => frame,
        own => bail!(
            "the mask is {own}; it has to be its box's {} or the frame's {}",
            size(subject),
            size(frame)
        ),
    };
    let bounds = subject.intersection(frame).unwrap_or_default();
    let points =
        (bounds.y..bounds.bottom()).flat_map(|y| (bounds.x..bounds.right()).map(move |x| (x, y)));
    let is_set = |(x, y)| {
        mask.color(x - origin.x, y - origin.y).is_some_and(|color| has_alpha || color.0 != [0; 3])
    };
    Ok(Stencil { is_set: points.map(is_set).collect(), bounds })
}
