//! Turns what an adapter measured into a scene.

use std::collections::BTreeSet;

use seenby_color::Srgb8;

use super::{Bounds, Scene, Subject, Text};
use crate::Kit;

/// How far around a subject has to be in view, since its ground is judged too.
const GROUND: f32 = 6.0;

/// `[x, y, width, height]` in the frame's pixels, from the top left.
pub type Rect = [f32; 4];

/// What an adapter found in a frame, in any order.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// The part of the frame that shows the game's world.
    pub view: Rect,
    /// Each visible subject's role and place.
    pub subjects: Vec<(String, Place)>,
    /// Each visible text.
    pub texts: Vec<Lettering>,
    /// Parts of the interface that hide what was drawn before them.
    pub panels: Vec<Place>,
}

/// Where and when something is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    /// Its box. A text's is where all of it would be drawn, if nothing cut it off.
    pub bounds: Rect,
    /// What has a higher order is drawn over it.
    pub order: i64,
}

/// A text, as it was laid out.
#[derive(Clone, Debug, Default)]
pub struct Lettering {
    /// Its id in findings. The default is its first words.
    pub name: Option<String>,
    /// What it says.
    pub text: String,
    /// Where it is.
    pub place: Place,
    /// The box that it is cut to.
    pub clip: Option<Rect>,
    /// The height of one line.
    pub size: Option<f32>,
    /// Its letters' color, if they have just one.
    pub color: Option<Srgb8>,
    /// Whether the player can scroll to what is cut off above and below.
    pub scrolls: bool,
    /// Whether it is grayed out.
    pub is_inactive: bool,
    /// Whether it is in the kit's menu or a caption.
    pub is_kits: bool,
}

impl Kit {
    /// The scene of a frame. It leaves out what the menu covers, texts that are scrolled away or
    /// mostly under a panel, and subjects that touch a panel or a text, or are mostly out of view.
    pub fn scene(&self, Survey { view, mut subjects, mut texts, panels }: Survey) -> Scene {
        let corner = |Place { bounds: [x, y, ..], .. }: Place| (y as i32, x as i32);
        let over = |place: Place| panels.iter().filter(move |panel| panel.order > place.order);
        texts.retain(|text| {
            (text.is_kits || !self.is_menu_open())
                && !text.text.trim().is_empty()
                && !text.is_scrolled_away()
                && !over(text.place).any(|panel| is_mostly_in(text.place.bounds, panel.bounds))
        });
        texts.sort_by_key(|text| corner(text.place));
        subjects.retain(|&(_, place @ Place { bounds, .. })| {
            let is_clear =
                |cover: &Place| common(cover.bounds, grown(bounds, GROUND))[2..].contains(&0.0);
            !self.is_menu_open()
                && common(bounds, view)[2..].iter().all(|side| *side >= 2.0)
                && is_mostly_in(bounds, view)
                && over(place).chain(texts.iter().map(|text| &text.place)).all(is_clear)
        });
        subjects.sort_by(|a, b| (&a.0, corner(a.1)).cmp(&(&b.0, corner(b.1))));
        let numbered =
            subjects.chunk_by(|a, b| a.0 == b.0).flat_map(|fellows| fellows.iter().enumerate());
        let subjects = numbered.map(|(number, (role, place))| Subject {
            id: format!("{role}.{number}"),
            role: role.clone(),
            bounds: rounded(place.bounds),
            mask: None,
        });
        let events = self.run().map(|run| run.events.clone()).unwrap_or_default();
        let unended = events.iter().filter(|event| event.to.is_none());
        let states: BTreeSet<String> = unended.map(|event| event.name.clone()).collect();
        Scene {
            subjects: Some(subjects.collect()),
            texts: texts.into_iter().map(Lettering::into_text).collect(),
            events,
            states: states.into_iter().collect(),
            screen: Some(self.screen),
            high_contrast: self.options.high_contrast,
            ..Scene::default()
        }
    }
}

impl Lettering {
    /// Such a text is one step away, and not cut off.
    fn is_scrolled_away(&self) -> bool {
        let [_, top, _, height] = self.place.bounds;
        let is_past = |[_, y, _, h]: Rect| top < y - 1.0 || top + height > y + h + 1.0;
        self.scrolls && self.clip.is_some_and(is_past)
    }

    fn into_text(self) -> Text {
        let words = || self.text.split_whitespace().take(3).collect::<Vec<_>>().join(" ");
        Text {
            id: self.name.unwrap_or_else(words),
            bounds: rounded(self.place.bounds),
            clip: self.clip.map(|clip| rounded(common(clip, grown(self.place.bounds, 8.0)))),
            size: self.size.filter(|size| *size > 0.0).map(f64::from),
            color: self.color,
            inactive: self.is_inactive,
            text: Some(self.text),
        }
    }
}

fn common(a: Rect, b: Rect) -> Rect {
    let [x, y] = [0, 1].map(|axis| a[axis].max(b[axis]));
    let [right, bottom] = [0, 1].map(|axis| (a[axis] + a[axis + 2]).min(b[axis] + b[axis + 2]));
    [x, y, (right - x).max(0.0), (bottom - y).max(0.0)]
}

fn is_mostly_in(rect: Rect, other: Rect) -> bool {
    let [.., width, height] = common(rect, other);
    2.0 * width * height >= rect[2] * rect[3]
}

fn grown([x, y, width, height]: Rect, by: f32) -> Rect {
    [x - by, y - by, width + 2.0 * by, height + 2.0 * by]
}

fn rounded(rect: Rect) -> Bounds {
    Bounds(rect.map(|pixels| f64::from(pixels.round())))
}
