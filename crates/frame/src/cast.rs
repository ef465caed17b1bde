//! A frame's things, grouped by color, and whether two groups differ in anything but color.

mod pair;
mod relation;
mod trim;

use std::cell::OnceCell;

use seenby_color::{Oklab, Srgb8};

use crate::{Fill, Frame, Look, Probe, Rect, Thing, channel_gap, find::find_things};
use pair::Pair;

/// Things this close in OKLab are one color.
const SAME_COLOR: f64 = 4.0;
/// A patch that differs less than this from its surroundings is texture.
const LEAST_CONTRAST: u8 = 36;
/// Bounds on the work that a noisy frame can cause. The most prominent are kept.
const MOST_GROUPS: usize = 160;
const MOST_DESIGNS: usize = 32;

/// The things in one frame.
pub struct Cast<'a> {
    frame: &'a Frame,
    things: Vec<Thing>,
    looks: Vec<OnceCell<Box<Look>>>,
    hosts: Vec<OnceCell<Vec<usize>>>,
    groups: Vec<Group>,
}

/// The things of one color.
pub struct Group {
    /// The color of the most prominent.
    pub color: Srgb8,
    /// Each holds the copies of one drawing, as indexes of things.
    designs: Vec<Vec<usize>>,
}

/// How the things of two colors are related.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    /// The same drawing in two colors.
    Twins,
    /// Small things that match, which could be chance.
    Specks,
    /// Areas drawn in one style, whose shapes do not follow the color.
    Areas,
    /// Lines of one width on one ground.
    Lines,
    /// Two colors of text, near each other.
    Text,
    /// Two colors of text in different parts of the frame, which may never need comparing.
    DistantText,
    /// Peers that a shape or glyph tells apart.
    Cued,
}

/// What two groups have in common.
pub struct Resemblance<'a> {
    /// The relation.
    pub likeness: Likeness,
    /// For each group, the things that show it, the clearest first.
    pub things: [Vec<&'a Thing>; 2],
}

/// One drawing and its copies.
#[derive(Clone, Copy)]
struct Design<'a> {
    cast: &'a Cast<'a>,
    copies: &'a [usize],
}

impl<'a> Cast<'a> {
    /// Finds and groups the things in a frame, leaving out those centered in an `ignored` box.
    pub fn of(frame: &'a Frame, ignored: &[Rect]) -> Self {
        let mut things = find_things(frame);
        things.retain(|thing| !ignored.iter().any(|rect| rect.contains(thing.bounds().center())));
        things.sort_by_cached_key(|thing| std::cmp::Reverse(prominence(thing)));
        let (mut groups, mut centers) = (Vec::<Group>::new(), Vec::<Oklab>::new());
        let backdrop = backdrop(frame);
        for (index, thing) in things.iter().enumerate() {
            let color = thing.color.oklab();
            // Gray that fills the frame, or goes on beyond a thin line, is cut up by a grid.
            let is_backdrop = color.chroma() < 0.02
                && backdrop
                    .iter()
                    .chain([&thing.ground])
                    .any(|gray| channel_gap(thing.color, *gray) <= 6);
            if is_backdrop || thing.contrast < LEAST_CONTRAST || is_shading(thing, color) {
                continue;
            }
            let Some(near) = centers.iter().position(|center| center.distance(color) < SAME_COLOR)
            else {
                if groups.len() < MOST_GROUPS {
                    centers.push(color);
                    groups.push(Group { color: thing.color, designs: vec![vec![index]] });
                }
                continue;
            };
            let designs = &mut groups[near].designs;
            match designs.iter().position(|copies| is_copy(&things[copies[0]], thing)) {
                Some(design) => designs[design].push(index),
                None if designs.len() < MOST_DESIGNS => designs.push(vec![index]),
                None => {}
            }
        }
        let (looks, hosts) =
            (vec![OnceCell::new(); things.len()], vec![OnceCell::new(); things.len()]);
        Self { frame, things, looks, hosts, groups }
    }

    /// Every thing, the most prominent first.
    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    /// The colors.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// How the things of two groups are related, unless they are simply different things.
    pub fn compare(&'a self, a: &'a Group, b: &'a Group) -> Option<Resemblance<'a>> {
        Pair::new(self, [a, b]).resemblance()
    }

    fn designs(&'a self, group: &'a Group) -> impl Iterator<Item = Design<'a>> {
        group.designs.iter().map(|copies| Design { cast: self, copies })
    }
}

impl<'a> Design<'a> {
    fn thing(self) -> &'a Thing {
        &self.cast.things[self.copies[0]]
    }

    fn look(self) -> &'a Look {
        self.cast.looks[self.copies[0]]
            .get_or_init(|| Box::new(Look::of(self.cast.frame, self.thing())))
    }

    fn hosts(self) -> &'a [usize] {
        self.cast.hosts[self.copies[0]].get_or_init(|| trim::hosts(self.cast, self.thing()))
    }

    fn count(self) -> usize {
        self.copies.len()
    }

    fn area(self) -> u64 {
        u64::from(self.thing().area) * self.copies.len() as u64
    }
}

/// The color of a third of the frame or more, if there is one.
fn backdrop(frame: &Frame) -> Option<Srgb8> {
    const SIDE: u64 = 23;
    let at = |step: u64, length: u32| ((2 * step + 1) * u64::from(length) / (2 * SIDE)) as i32;
    let mut colors: Vec<Srgb8> = (0..SIDE * SIDE)
        .filter_map(|i| frame.color(at(i % SIDE, frame.width()), at(i / SIDE, frame.height())))
        .collect();
    colors.sort_unstable();
    colors.chunk_by(|a, b| a == b).find(|run| run.len() * 3 >= colors.len()).map(|run| run[0])
}

/// Whether a thing is a highlight or a bevel on something of its own hue.
fn is_shading(thing: &Thing, color: Oklab) -> bool {
    let is_band =
        thing.fill != Fill::Shaded && thing.thickness * 4.0 <= thing.bounds().long_side() as f32;
    let is_body = |probe: &&Probe| {
        let beside = probe.colors[1].oklab();
        let is_paler =
            thing.area < 200 && beside.chroma() > 1.3 * color.chroma() && beside.l < color.l;
        (is_paler || is_band && beside.chroma() > 0.05) && beside.hue_turn(color) < 20.0
    };
    (is_band || thing.area < 200)
        && color.chroma() > 0.02
        && thing.probes.iter().step_by(3).filter(is_body).count() >= 3
}

/// Large, compact, sharp things first: gameplay is drawn to be seen.
fn prominence(thing: &Thing) -> u32 {
    let neatness = thing.crispness.powi(3) / thing.raggedness.max(1.0).powi(2);
    (thing.area.min(4000) as f32 * neatness * 16.0) as u32
}

fn is_copy(a: &Thing, b: &Thing) -> bool {
    let (one, other) = (a.bounds(), b.bounds());
    (one.width, one.height) == (other.width, other.height)
        && a.area.abs_diff(b.area) * 200 <= a.area
        && (a.raggedness - b.raggedness).abs() < 0.02
        && (0..2).all(|axis| (a.balance[axis] - b.balance[axis]).abs() < 0.01)
}
