//! How one drawing compares with another of a different color.

use super::{Design, Likeness, trim::are_trims};
use crate::{Pattern, Thing, channel_gap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Relation {
    /// The same drawing.
    Twin,
    /// The same, but too small or too rough for that to prove much.
    Speck,
    /// The same outline, with a different glyph or texture inside.
    Marked,
    /// About the same size, with a different outline.
    Reshaped,
}

pub(super) fn relate(one: Design, other: Design) -> Option<Relation> {
    match as_wholes(one, other) {
        None | Some(Relation::Speck | Relation::Reshaped) if are_trims(one, other) => {
            Some(Relation::Twin)
        }
        relation => relation,
    }
}

fn as_wholes(one: Design, other: Design) -> Option<Relation> {
    let (a, b) = (one.thing(), other.thing());
    let (box_a, box_b) = (a.bounds(), b.bounds());
    let is_piece = |thing: &Thing| thing.raggedness < 3.2 && thing.bounds().short_side() >= 3;
    let are_peers = near(box_a.long_side(), box_b.long_side(), 1.45)
        && a.area.max(b.area) <= 3 * a.area.min(b.area)
        && is_piece(a)
        && is_piece(b)
        && box_a.share_in(box_b).max(box_b.share_in(box_a)) <= 0.6;
    if !are_peers {
        return None;
    }
    if let Some(relation) = sized_alike(a, b, 1.3).then(|| overlay(one, other)).flatten() {
        return Some(relation);
    }
    let tidy = a.crispness.min(b.crispness) >= 0.9 && a.area.min(b.area) >= 30;
    if is_turned(one, other) {
        return Some(Relation::Twin);
    }
    (tidy && near(box_a.short_side(), box_b.short_side(), 1.45)).then_some(Relation::Reshaped)
}

/// Lays one thing over another of about its size.
fn overlay(one: Design, other: Design) -> Option<Relation> {
    let (a, b, ours, theirs) = (one.thing(), other.thing(), one.look(), other.look());
    let outline = ours.outline_match(theirs);
    if outline < 0.68 {
        return None;
    }
    let pattern = ours.pattern(theirs);
    let same_outline = sized_alike(a, b, 1.15) && outline >= least_outline(a, b);
    // Soft-edged sprites are cut out a little differently in each color.
    let same_sprite = pattern.correlation >= 0.94
        && pattern.detail >= 8.0
        && a.area.min(b.area) >= 120
        && (same_outline || a.crispness.min(b.crispness) < 0.9 && same_ground(a, b));
    // A rough match between sizable things is left for their other copies to settle.
    let is_rough = outline < 0.92 && a.area.min(b.area) >= 110 && !(a.is_plain() && b.is_plain());
    let same_inside = same_pattern(a, b, pattern) && ours.body_match(theirs) >= 0.5;
    if same_sprite || same_outline && same_inside && !is_rough {
        Some(if is_convincing(one, other, pattern, outline) {
            Relation::Twin
        } else {
            Relation::Speck
        })
    } else {
        (same_outline && a.bounds().short_side() >= 9).then_some(Relation::Marked)
    }
}

fn is_turned(one: Design, other: Design) -> bool {
    let (a, b) = (one.thing(), other.thing());
    a.area >= 150
        && a.area.abs_diff(b.area) * 12 < a.area
        && a.crispness.min(b.crispness) >= 0.8
        && a.grain.abs_diff(b.grain) < 12
        && a.raggedness.max(b.raggedness) < 1.2
        && a.contrast.min(b.contrast) >= 80
        && same_ground(a, b)
        && one.look().is_turned(other.look())
}

/// How unlike two drawings are, apart from color and size: 0 for copies, and over 10 for
/// different letters or shapes.
pub(super) fn unlikeness(one: Design, other: Design) -> f32 {
    let pattern =
        if is_hollow(one.thing()) { 0.0 } else { one.look().pattern(other.look()).mismatch };
    pattern + outline_unlikeness(one, other)
}

/// [`unlikeness`], whatever is drawn inside.
pub(super) fn outline_unlikeness(one: Design, other: Design) -> f32 {
    let aspect = |design: Design| {
        let bounds = design.thing().bounds();
        (bounds.width as f32 / bounds.height as f32).ln()
    };
    let stretch = ((aspect(one) - aspect(other)).abs() - 0.15).max(0.0);
    50.0 * (1.0 - one.look().outline_match(other.look())) + 30.0 * stretch
}

/// Whether two things of any shape are drawn in one style, and which.
pub(super) fn shared_style(a: &Thing, b: &Thing) -> Option<Likeness> {
    let ratio = |a: f32, b: f32| a.max(b) / a.min(b);
    if are_letters(a, b) {
        return Some(Likeness::Text);
    }
    let is_line = |thing: &Thing| {
        thing.is_stroke()
            && thing.bounds().long_side() as f32 >= 40f32.max(10.0 * thing.thickness)
            && thing.clean_share >= 0.7
            && thing.contrast >= 60
    };
    let is_area = |thing: &Thing| {
        let is_flat = thing.grain <= 2 && thing.crispness > 0.95;
        let is_vivid = || {
            thing.grain <= 20
                && thing.crispness > 0.75
                && thing.contrast >= 90
                && thing.color.oklab().chroma() > 0.16
        };
        thing.area >= 250
            && thing.thickness >= 5.0
            && thing.raggedness < 2.0
            && (is_flat && thing.contrast >= 60 && thing.solidity > 0.6 || is_vivid())
    };
    let lines = || {
        is_line(a)
            && is_line(b)
            && ratio(a.thickness, b.thickness) < 1.6
            && channel_gap(a.ground, b.ground) <= 16
    };
    let areas = || {
        ratio(a.thickness, b.thickness) < 2.0
            && a.area.max(b.area) <= 8 * a.area.min(b.area)
            && is_area(a)
            && is_area(b)
            && (same_ground(a, b) || channel_gap(outline(a), outline(b)) <= 30)
    };
    if lines() { Some(Likeness::Lines) } else { areas().then_some(Likeness::Areas) }
}

/// Whether both could be letters of one font on one ground.
pub(super) fn are_letters(a: &Thing, b: &Thing) -> bool {
    let is_letter = |thing: &Thing| {
        let bounds = thing.bounds();
        thing.is_stroke()
            && (7..=120).contains(&bounds.height)
            && bounds.width <= 5 * bounds.height
            && thing.thickness * 3.6 <= bounds.height as f32
            && thing.clean_share >= 0.7
            && thing.contrast >= 70
    };
    is_letter(a)
        && is_letter(b)
        && near(a.bounds().height, b.bounds().height, 1.3)
        && a.thickness.max(b.thickness) < 1.6 * a.thickness.min(b.thickness)
        && channel_gap(a.ground, b.ground) <= 16
}

fn outline(thing: &Thing) -> seenby_color::Srgb8 {
    let mut colors: Vec<_> = thing.probes.iter().map(|probe| probe.colors[0]).collect();
    colors.sort_unstable();
    colors.get(colors.len() / 2).copied().unwrap_or_default()
}

pub(super) fn same_ground(a: &Thing, b: &Thing) -> bool {
    channel_gap(a.ground, b.ground) <= 40
}

/// A ring or a frame, through which the ground shows.
fn is_hollow(thing: &Thing) -> bool {
    thing.solidity < 0.7 && thing.thickness * 4.0 < thing.bounds().short_side() as f32
}

pub(super) fn sized_alike(a: &Thing, b: &Thing, ratio: f32) -> bool {
    let (a, b) = (a.bounds(), b.bounds());
    near(a.width, b.width, ratio) && near(a.height, b.height, ratio)
}

/// Pixels are coarse at small sizes, so small outlines match less well.
fn least_outline(a: &Thing, b: &Thing) -> f32 {
    match a.bounds().short_side().min(b.bounds().short_side()) {
        ..9 => 0.76,
        9..13 => 0.82,
        _ => 0.87,
    }
}

fn same_pattern(a: &Thing, b: &Thing, pattern: Pattern) -> bool {
    let noise = match a.bounds().short_side().min(b.bounds().short_side()) {
        _ if is_hollow(a) && is_hollow(b) => 24.0,
        ..13 => 9.0,
        _ => 3.0,
    };
    pattern.mismatch < noise
        || pattern.correlation >= 0.9 && pattern.mismatch < 0.35 * pattern.detail
}

/// Whether a match is more than chance. A busy frame has thousands of blobs, and many agree.
fn is_convincing(one: Design, other: Design, pattern: Pattern, outline: f32) -> bool {
    let (a, b) = (one.thing(), other.thing());
    let (area, short_side) =
        (a.area.min(b.area), a.bounds().short_side().min(b.bounds().short_side()));
    let plain = a.is_plain() && b.is_plain();
    let crisp = a.crispness.min(b.crispness) >= 0.95;
    let bold = a.contrast.min(b.contrast) >= 70;
    let set_apart = a.ground_share.min(b.ground_share) >= 0.8 && same_ground(a, b);
    let same_setting = one.look().setting_match(other.look()) >= 0.75;
    let placed_alike = set_apart || same_setting;
    if area >= 110 && short_side >= 9 {
        let detailed = pattern.correlation >= 0.9 && pattern.detail >= 6.0;
        let repeated = one.count().min(other.count()) > 1;
        plain && outline >= 0.95 && (bold || repeated)
            || (plain || detailed) && (placed_alike || same_ground(a, b) || repeated)
            || crisp && placed_alike && outline >= 0.88
    } else {
        let is_corner = a.thickness.min(b.thickness) < 1.3 && !set_apart;
        area >= 20
            && short_side >= 5
            && !is_corner
            && (plain && placed_alike || crisp && bold && set_apart && area >= 36)
    }
}

/// Within a `ratio`, give or take a pixel.
fn near(a: i32, b: i32, ratio: f32) -> bool {
    a.max(b) as f32 <= a.min(b) as f32 * ratio + 1.0
}
