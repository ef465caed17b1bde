//! Words for the sounds that matter, and where on the screen they go.

use crate::{
    Kit,
    fitting::{COLUMN, READING_SPEED},
    sound::{Bearing, Bus, Sound},
    words,
};

const SECONDS: f64 = 3.0;
const MOST: usize = 3;
const MOST_COLUMNS: usize = 40;
/// Captions stop growing where a line would hold fewer letters than this.
const FEWEST_COLUMNS: f32 = 12.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Captions {
    up: Vec<Caption>,
    is_offered: bool,
    music: Option<String>,
    /// Seconds of game time.
    now: f64,
}

#[derive(Clone, Debug)]
struct Caption {
    arrow: Option<char>,
    text: String,
    bus: Bus,
    from: f64,
    seconds: f64,
}

/// One line of a caption, centered in the window.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// What it says.
    pub text: String,
    /// From the window's top.
    pub top: f32,
    /// The line's height.
    pub height: f32,
}

impl Captions {
    pub fn now(&self) -> f64 {
        self.now
    }

    pub fn advance(&mut self, seconds: f64) {
        self.now += seconds;
        self.up.retain(|caption| self.now < caption.from + caption.seconds);
    }
}

impl Kit {
    /// Call this when the game asks for a sound, whether or not it can be played yet.
    pub fn caption(&mut self, id: &str, bearing: Bearing) {
        self.sound(id).cloned().inspect(|sound| self.caption_sound(sound, bearing));
    }

    /// The same for a sound that was not declared, in an engine that finds its sounds as it runs.
    pub fn caption_sound(&mut self, sound: &Sound, bearing: Bearing) {
        let (captions, words) = (&mut self.captions, &self.game.words);
        let is_news = sound.bus != Bus::Music
            || captions.music.replace(sound.id.clone()).as_ref() != Some(&sound.id);
        let is_heard = sound.earshot.is_none_or(|earshot| bearing.distance < earshot);
        let Some(caption) = sound
            .caption
            .as_ref()
            .filter(|_| self.options.captions > 0 && sound.is_captioned() && is_news && is_heard)
        else {
            return;
        };
        let caption = words.say(caption);
        let text = match (sound.bus, &sound.speaker) {
            (Bus::Music, _) => format!("♪ {caption} ♪"),
            (Bus::Speech, Some(speaker)) => {
                words.fill(words::SPOKEN, [&words.say(speaker), &caption])
            }
            (Bus::Speech, None) => caption,
            (Bus::Effects, _) => format!("[{caption}]"),
        };
        let seconds = SECONDS.max(1.0 + text.chars().count() as f64 / READING_SPEED);
        captions
            .up
            .retain(|old| old.text != text && (sound.bus, old.bus) != (Bus::Music, Bus::Music));
        if captions.up.len() == MOST {
            // A flood of effects does not cut a spoken line short.
            captions
                .up
                .remove(captions.up.iter().position(|old| old.bus != Bus::Speech).unwrap_or(0));
        }
        let arrow = bearing.arrow().filter(|_| sound.bus != Bus::Music);
        captions.up.push(Caption { arrow, text, bus: sound.bus, from: captions.now, seconds });
    }

    /// Says that a game has captions although no declared sound has one, so that the menu offers them.
    pub fn offer_captions(&mut self) {
        if !std::mem::replace(&mut self.captions.is_offered, true) {
            self.touch();
        }
    }

    pub(crate) fn has_captions(&self) -> bool {
        self.captions.is_offered || self.game.sounds.iter().any(Sound::is_captioned)
    }

    /// The lines to draw in a window, from the top down, clear of the game's own `texts`. Those are
    /// `[x, y, width, height]`. They wait, hidden, while the menu is open.
    pub fn caption_lines(&self, window: [f32; 2], texts: &[[f32; 4]]) -> Vec<Line> {
        if self.options.captions == 0 || self.captions.up.is_empty() || self.is_menu_open() {
            return Vec::new();
        }
        let ([width, height], size) = (window, self.caption_height(window));
        let columns = ((0.94 * width / (COLUMN * size)) as usize).clamp(1, MOST_COLUMNS);
        let pages: Vec<Vec<String>> = self
            .captions
            .up
            .iter()
            .map(|caption| caption.page(columns, self.captions.now))
            .collect();
        let widest = pages
            .iter()
            .flatten()
            .map(|line| textwrap::core::display_width(line))
            .max()
            .unwrap_or(0);
        let reach = (widest as f32 * COLUMN * size + size) / 2.0;
        let mut taken: Vec<[f32; 2]> = (texts
            .iter()
            .filter(|[x, _, w, _]| *x < width / 2.0 + reach && x + w > width / 2.0 - reach))
        .map(|[_, y, _, h]| [y - size / 4.0, y + h + size / 4.0])
        .chain([[f32::MIN, 0.0]])
        .collect();
        taken.sort_by(|a, b| b[1].total_cmp(&a[1]));

        // The lowest gap that holds the most is used, and the oldest give way.
        let (lowest, mut floor) = (0.95 * height, 0.95 * height);
        let gaps = taken.iter().map(|[top, bottom]| {
            let gap = [*bottom, floor];
            floor = floor.min(*top);
            gap
        });
        let held = |[ceiling, floor]: [f32; 2]| {
            let tops = pages.iter().rev().scan(floor + size / 6.0, |top, page| {
                *top -= (page.len() as f32 + 1.0 / 6.0) * size;
                Some(*top)
            });
            tops.take_while(|top| *top >= ceiling).count()
        };
        let best = gaps.map(|gap| (held(gap), gap[1])).min_by_key(|gap| std::cmp::Reverse(gap.0));
        let (count, mut floor) = best.filter(|gap| gap.0 > 0).unwrap_or((1, lowest));
        let mut lines = Vec::new();
        for page in pages.into_iter().rev().take(count) {
            for text in page.into_iter().rev() {
                floor -= size;
                lines.insert(0, Line { text, top: floor.floor(), height: size });
            }
            floor -= size / 6.0;
        }
        lines
    }

    /// The height of a caption's line in a window.
    pub fn caption_height(&self, window: [f32; 2]) -> f32 {
        let asked = self.line_height(window) * f32::from(self.options.captions.max(100)) / 100.0;
        asked
            .min(0.94 * window[0] / (COLUMN * FEWEST_COLUMNS))
            .min(window[1] / 6.0)
            .floor()
            .max(1.0)
    }

    /// How solid the strip behind a caption is, 0 to 1. Under 1, outline the letters in its color.
    pub fn caption_background(&self) -> f32 {
        if self.options.high_contrast {
            1.0
        } else {
            f32::from(self.options.caption_background) / 100.0
        }
    }
}

impl Caption {
    /// Two lines at a time, or more where lines are short, each page for its share of the time.
    fn page(&self, columns: usize, now: f64) -> Vec<String> {
        let text = self.arrow.map_or(self.text.clone(), |arrow| format!("{arrow} {}", self.text));
        let (lines, a_page) =
            (textwrap::wrap(&text, columns), if columns < MOST_COLUMNS / 2 { 3 } else { 2 });
        let reading = ((now - self.from) / self.seconds * lines.len() as f64) as usize;
        lines
            .chunks(a_page)
            .nth(reading / a_page)
            .into_iter()
            .flatten()
            .map(|line| line.to_string())
            .collect()
    }
}
