//! Which of a text's inks is its letters', and which is an outline or a shadow.

use seenby_color::Srgb8;

use super::Ink;
use crate::{Frame, Rect, channel_gap};

/// An outline or a shadow differs from its letters by at least this contrast.
const LEAST_CONTRAST: f64 = 3.0;
/// The least share of a stretch's pixels that an outline, a shadow or a word has.
const LEAST_SHARE: f32 = 0.01;

/// In codes. What differs less from its ground than this is grain, unless it is a text's only ink.
const LEAST_STEP: u8 = 20;

/// Thin letters fall this far short of their own color.
const NEAR_GIVEN: u8 = 40;

const SIDES: [[i32; 2]; 6] = [[0, -1], [0, 1], [-1, 0], [1, 0], [-1, -1], [1, 1]];

pub(super) struct Style<'a> {
    pub ink: &'a Ink,
    /// An outline or a shadow.
    pub trim: Option<&'a Ink>,
    pub is_outlined: bool,
    /// Whether the scene gave the ink, so that no word has another.
    is_known: bool,
}

impl<'a> Style<'a> {
    pub fn of(
        frame: &Frame,
        stretches: &'a [(Rect, Vec<Ink>)],
        size: i32,
        given: Option<Srgb8>,
    ) -> Option<Self> {
        let all = || stretches.iter().flat_map(|stretch| &stretch.1);
        // The letters' color runs through the whole text, and a sprite's behind it does not.
        let in_stretch = |ink: &Ink, inks: &[Ink]| {
            inks.iter().find(|other| ink.is(other.color)).map_or(0.0, |other| other.weight.sqrt())
        };
        let sampled = || stretches.iter().step_by(stretches.len() / 16 + 1);
        let leaders = sampled().flat_map(|stretch| stretch.1.iter().take(2)).chain(all().next());
        let scored = leaders
            .map(|ink| (sampled().map(|stretch| in_stretch(ink, &stretch.1)).sum::<f32>(), ink));
        // A filter or a light can change the color that is given, and then it is no help.
        let near = all().filter(|ink| {
            ink.share >= LEAST_SHARE
                && given.is_some_and(|color| channel_gap(color, ink.color) <= NEAR_GIVEN)
        });
        let known = near.max_by(|a, b| a.weight.total_cmp(&b.weight));
        let is_known = known.is_some();
        let likeliest = known.or(scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1))?;
        let ink = fullest(likeliest, all());
        let is_main = |other: &Ink| likeliest.is(other.color) || ink.is(other.color);
        let mut best = (0.0, Self { ink, trim: None, is_outlined: false, is_known });
        for (_, inks) in stretches {
            let trims = inks
                .iter()
                .filter(|trim| (trim.is_thin || trim.is_apart) && trim.share >= LEAST_SHARE)
                .take(5);
            for (trim, letters) in
                trims.flat_map(|trim| inks.iter().map(move |letters| (trim, letters)))
            {
                if !is_main(letters) && (is_known || !is_main(trim)) {
                    continue;
                }
                let [light, trim_light] = [letters, trim].map(|ink| ink.color.linear());
                let contrast = light.contrast(trim_light);
                let is_fringe =
                    |ink: &Ink, of: &Ink| !ink.is_solid && ink.is_blend_of(of.color, of.ground);
                let is_pair = contrast >= LEAST_CONTRAST
                    && letters.share >= LEAST_SHARE
                    && !is_fringe(letters, trim)
                    && !is_fringe(trim, letters)
                    && (is_main(trim) || !is_fringe(trim, ink));
                if !is_pair || contrast <= best.0 && best.1.is_outlined {
                    continue;
                }
                let may_cast = light.luminance() > trim_light.luminance()
                    && letters.is_thin
                    && letters.share > trim.share / 2.0
                    && channel_gap(letters.color, letters.ground) >= LEAST_STEP;
                let mut open =
                    letters.points.iter().filter(|point| !is_enclosed(frame, **point, trim, size));
                if open.nth(letters.points.len() * 3 / 10).is_none() {
                    best = (
                        contrast,
                        Self { ink: letters, trim: Some(trim), is_outlined: true, is_known },
                    );
                } else if !best.1.is_outlined
                    && contrast > best.0
                    && may_cast
                    && casts(frame, letters, trim, size)
                {
                    best = (
                        contrast,
                        Self { ink: letters, trim: Some(trim), is_outlined: false, is_known },
                    );
                }
            }
        }
        Some(best.1)
    }

    /// The inks of one stretch's words. The rest of `found` are fringes, gaps or texture.
    pub fn inks_among(&self, frame: &Frame, found: &'a [Ink]) -> Vec<&'a Ink> {
        let step = |ink: &Ink| channel_gap(ink.color, ink.beside);
        let is_other = |other: &&Ink| {
            let is_lettering = other.is_thin
                && other.is_apart
                && other.share >= LEAST_SHARE
                && step(other) >= LEAST_STEP;
            let touches =
                |point| SIDES.into_iter().any(|way| meets(frame, point, way, 2, self.ink));
            self.trim.is_none()
                && !self.is_known
                && is_lettering
                && !self.ink.is(other.color)
                && share_of(other, touches) < 0.5
        };
        let mut inks: Vec<&Ink> =
            found.iter().filter(is_other).filter(|other| other.is_solid).collect();
        // Thin letters are all fringe, so they count only where they are the stretch's main ink.
        let thin = found
            .first()
            .filter(is_other)
            .filter(|first| !first.is_solid)
            .map(|first| fullest(first, found.iter()));
        inks.extend(thin.filter(|thin| {
            !self.ink.is(thin.color)
                && (2 * u16::from(step(thin)) < step(self.ink).into()
                    || !thin.is_blend_of(self.ink.color, thin.beside))
        }));
        if inks.is_empty() || found.iter().any(|ink| ink.is(self.ink.color)) {
            inks.push(self.ink);
        }
        inks
    }
}

/// The color that thin strokes would have without antialiasing, as far as any pixel shows it.
fn fullest<'a>(ink: &'a Ink, all: impl Iterator<Item = &'a Ink>) -> &'a Ink {
    let fuller = all.filter(|other| {
        !ink.is_solid
            && other.is_thin
            && other.points.len() > 1
            && ink.is_blend_of(other.color, ink.beside)
    });
    fuller.max_by_key(|other| channel_gap(other.color, ink.beside)).unwrap_or(ink)
}

fn share_of(ink: &Ink, holds: impl Fn([i32; 2]) -> bool) -> f32 {
    ink.points.iter().filter(|point| holds(**point)).count() as f32 / ink.points.len() as f32
}

fn meets(frame: &Frame, [x, y]: [i32; 2], [dx, dy]: [i32; 2], within: i32, ink: &Ink) -> bool {
    // A thin outline seldom reaches its full color.
    let reach = (channel_gap(ink.color, frame.color(x, y).unwrap_or(ink.color)) / 3)
        .min(channel_gap(ink.color, ink.ground) / 2);
    (1..=within).any(|step| {
        frame
            .color(x + dx * step, y + dy * step)
            .is_some_and(|color| ink.is(color) || channel_gap(color, ink.color) <= reach)
    })
}

fn is_enclosed(frame: &Frame, point: [i32; 2], outline: &Ink, size: i32) -> bool {
    SIDES
        .into_iter()
        .all(|way| meets(frame, point, way, if way[0] == 0 { size } else { size / 2 }, outline))
}

/// Whether `shadow` lies just below, or below and to the right of, `letters`.
fn casts(frame: &Frame, letters: &Ink, shadow: &Ink, size: i32) -> bool {
    let lies = |ink: &Ink, other: &Ink| {
        share_of(ink, |point| {
            [[-1, -1], [0, -1]]
                .into_iter()
                .any(|way| meets(frame, point, way, size / 16 + 2, other))
        })
    };
    let under = lies(shadow, letters);
    under > 0.6 && under > lies(letters, shadow) + 0.2
}
