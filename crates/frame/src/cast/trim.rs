//! Two copies of one sprite whose trim has been recolored, as team colors are.
//!
//! The trims alone often do not match, because each merges with different parts of the sprite.
//! What they are on lines them up, and the pixels then show whether anything else differs.

use seenby_color::Srgb8;

use super::{Cast, Design};
use crate::{Frame, Rect, Thing, channel_gap};

const SIZES: std::ops::RangeInclusive<i32> = 12..=128;
const MOST_HOSTS: usize = 4;
/// Pixels read along each side of a sprite.
const SAMPLES: i32 = 48;
/// Pixels this close are the same.
const NOISE: u8 = 20;

/// The things that `trim` may be part of, as indexes.
pub(super) fn hosts(cast: &Cast, trim: &Thing) -> Vec<usize> {
    let bounds = trim.bounds();
    let is_host = |host: &Thing| {
        let around = host.bounds();
        (bounds.long_side() / 2..=5 * bounds.long_side()).contains(&around.long_side())
            && bounds.share_in(around) >= 0.3
            && SIZES.contains(&around.short_side())
            && SIZES.contains(&around.long_side())
            && host.area >= 60
            && channel_gap(host.color, trim.color) > 40
            && trim
                .probes
                .iter()
                .filter(|probe| channel_gap(probe.colors[1], host.color) <= 50)
                .count()
                >= 6
    };
    (0..cast.things.len()).filter(|&index| is_host(&cast.things[index])).take(MOST_HOSTS).collect()
}

pub(super) fn are_trims(one: Design, other: Design) -> bool {
    let (a, b, things) = (one.thing(), other.thing(), &one.cast.things);
    let could_be = |thing: &Thing| {
        thing.area >= 30
            && thing.contrast >= 60
            && thing.crispness >= 0.9
            && thing.bounds().long_side() <= *SIZES.end()
    };
    if !could_be(a) || !could_be(b) || a.area.max(b.area) > 3 * a.area.min(b.area) {
        return false;
    }
    let pairs = one
        .hosts()
        .iter()
        .flat_map(|&i| other.hosts().iter().map(move |&j| (&things[i], &things[j])));
    pairs.filter(|(i, j)| channel_gap(i.color, j.color) <= 24).any(|(ours, theirs)| {
        let (from, to) = (ours.bounds(), theirs.bounds());
        let offsets = [
            [to.x - from.x, to.y - from.y],
            [to.right() - from.right(), to.bottom() - from.bottom()],
        ];
        (from.width - to.width).abs().max((from.height - to.height).abs()) <= 2
            && from.intersection(to).is_none()
            && offsets.into_iter().any(|[dx, dy]| {
                let moved = Rect { x: a.bounds().x + dx, y: a.bounds().y + dy, ..a.bounds() };
                moved.share_in(b.bounds()).max(b.bounds().share_in(moved)) >= 0.5
                    && is_recolored(one.cast.frame, [ours, a], [dx, dy], b.color)
            })
    })
}

/// Whether a sprite and its copy at an offset differ, and only by the trim turning `to` a color.
///
/// However the trim is shaded or blended, its pixels then differ by a multiple of that one step.
fn is_recolored(frame: &Frame, [host, trim]: [&Thing; 2], [dx, dy]: [i32; 2], to: Srgb8) -> bool {
    let difference = |a: Srgb8, b: Srgb8| [0, 1, 2].map(|i| f32::from(b.0[i]) - f32::from(a.0[i]));
    let dot = |a: [f32; 3], b: [f32; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let (step, sprite) = (difference(trim.color, to), host.bounds().union(trim.bounds()));
    let stride = (sprite.long_side() / SAMPLES + 1) as usize;
    let (mut same, mut recolored, mut redrawn) = (0, 0, 0);
    for y in (sprite.y..sprite.bottom()).step_by(stride) {
        // The ground beside the sprite is left out: the copies may stand on different ones.
        let parts = [host, trim]
            .into_iter()
            .filter(|part| (part.bounds().y..part.bounds().bottom()).contains(&y));
        let ends = parts
            .filter_map(|part| part.mask.row_ends(y))
            .reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
        for x in ends.into_iter().flat_map(|[left, right]| left..=right).step_by(stride) {
            let (Some(a), Some(b)) = (frame.color(x, y), frame.color(x + dx, y + dy)) else {
                continue;
            };
            let change = difference(a, b);
            let astray = dot(change, change) - dot(change, step).max(0.0).powi(2) / dot(step, step);
            if channel_gap(a, b) <= NOISE {
                same += 1;
            } else if astray <= 0.15 * dot(change, change) {
                recolored += 1;
            } else if astray.sqrt() > 0.4 * f32::from(trim.contrast) {
                redrawn += 1;
            }
        }
    }
    recolored >= 20 && same >= recolored && redrawn * 8 <= recolored
}
