//! Weighs the evidence that two colors' things are alike against the evidence of a cue.

use crate::{Thing, channel_gap};

use super::{
    Cast, Design, Group, Likeness, Resemblance,
    relation::{
        Relation, are_letters, outline_unlikeness, relate, same_ground, shared_style, sized_alike,
        unlikeness,
    },
};

/// A cue outweighs matching parts when it covers this many times their area.
const CUE_OUTWEIGHS: u64 = 2;
/// The mean unlikeness over which the drawings of one color are different drawings.
const VARIED: f32 = 8.0;
/// The most designs of one color that are compared with each other to see whether they vary.
const MOST_PEERS: usize = 8;

pub(super) struct Pair<'a> {
    cast: &'a Cast<'a>,
    designs: [Vec<Design<'a>>; 2],
    /// A design of each color, and how they compare.
    links: Vec<([usize; 2], Relation)>,
}

/// Designs of each color, as indexes. The first of each were matched with each other.
#[derive(Default)]
struct Evidence([Vec<usize>; 2]);

impl<'a> Pair<'a> {
    pub fn new(cast: &'a Cast<'a>, groups: [&'a Group; 2]) -> Self {
        let designs = groups.map(|group| cast.designs(group).collect::<Vec<_>>());
        let links = every_pair(&designs)
            .filter_map(|[a, b]| Some(([a, b], relate(designs[0][a], designs[1][b])?)))
            .collect();
        Self { cast, designs, links }
    }

    pub fn resemblance(&self) -> Option<Resemblance<'a>> {
        let mut alike = self.linked_by(Relation::Twin);
        let mut cued = Evidence::default();
        let marked = self.linked_by(Relation::Marked).without(&alike);
        if marked.exists() && self.marks_are_free(&marked) {
            alike.extend(&marked);
        } else {
            cued.extend(&marked);
        }
        let reshaped = self.linked_by(Relation::Reshaped).without(&alike);
        if reshaped.exists() && self.is_typical(&reshaped) && !self.is_free(&reshaped) {
            cued.extend(&reshaped);
        }
        let cue = self.weight(&cued);
        if alike.exists() && self.weight(&alike) * CUE_OUTWEIGHS >= cue {
            return Some(self.show(Likeness::Twins, &alike));
        }
        // Marked tiles that touch merge into areas of every shape, and are no less marked.
        let is_marked =
            cue > 0 && marked.exists() && self.is_typical(&marked) && self.fewest(&marked) > 1;
        for likeness in
            [Likeness::Text, Likeness::Areas, Likeness::Lines].into_iter().filter(|_| !is_marked)
        {
            let styled = self.in_style(likeness);
            if styled.exists()
                && self.weight(&styled) >= cue
                && self.style_is_free(likeness, &styled)
            {
                return Some(self.show(likeness, &styled));
            }
        }
        // Any two things differ in shape. That is only worth a word among peers.
        let first = |side: usize| self.designs[side][cued.0[side][0]].thing();
        if cued.exists()
            && !marked.exists()
            && self.fewest(&cued) < 3
            && !same_ground(first(0), first(1))
        {
            return None;
        }
        let specks = self.linked_by(Relation::Speck);
        [(Likeness::Cued, cued), (Likeness::Specks, specks)]
            .into_iter()
            .find(|(_, evidence)| evidence.exists())
            .map(|(likeness, evidence)| self.show(likeness, &evidence))
    }

    fn linked_by(&self, relation: Relation) -> Evidence {
        self.links.iter().filter(|link| link.1 == relation).map(|link| link.0).collect()
    }

    fn in_style(&self, likeness: Likeness) -> Evidence {
        let thing = |side: usize, index: usize| self.designs[side][index].thing();
        every_pair(&self.designs)
            .filter(|&[a, b]| shared_style(thing(0, a), thing(1, b)) == Some(likeness))
            .collect()
    }

    fn chosen(&self, evidence: &Evidence) -> [Vec<Design<'a>>; 2] {
        [0, 1].map(|side| evidence.0[side].iter().map(|&i| self.designs[side][i]).collect())
    }

    /// Whether these designs are a good part of what is drawn in each color.
    fn is_typical(&self, evidence: &Evidence) -> bool {
        let chosen = self.chosen(evidence);
        (0..2).all(|side| {
            let largest = chosen[side].iter().map(|design| design.thing().area).max().unwrap_or(0);
            let peers = self.designs[side]
                .iter()
                .filter(|design| design.thing().area <= 8 * largest && !design.thing().is_cut);
            3 * chosen[side].iter().map(|design| design.area()).sum::<u64>()
                >= peers.map(|design| design.area()).sum()
        })
    }

    /// The number of things on the side that has fewer.
    fn fewest(&self, evidence: &Evidence) -> usize {
        self.copies(0, &evidence.0[0]).count().min(self.copies(1, &evidence.0[1]).count())
    }

    fn is_free(&self, evidence: &Evidence) -> bool {
        let [a, b] = self.chosen(evidence);
        is_free_of_color([&a, &b])
    }

    /// Whether the shapes of things in one style say nothing of their color.
    fn style_is_free(&self, likeness: Likeness, styled: &Evidence) -> bool {
        let [a, b] = self.chosen(styled);
        let within = [&a, &b].map(|side| mean(side, side, outline_unlikeness));
        let varied = within.map(|within| within > Some(VARIED));
        if likeness == Likeness::Text {
            return varied.contains(&true);
        }
        if likeness == Likeness::Lines {
            // A line's course is no cue, unless it closes into an outline.
            let is_open = |design: &Design| {
                design.look().fullness() < 0.35
                    || design.thing().bounds().short_side() as f32 <= 2.0 * design.thing().thickness
            };
            return a.iter().chain(&b).all(is_open) || varied == [true; 2];
        }
        let share_a_shape =
            || a.iter().any(|a| b.iter().any(|b| a.look().outline_match(b.look()) >= 0.92));
        self.fewest(styled) > 1
            && self.is_typical(styled)
            && (varied == [true; 2] || varied.contains(&true) && share_a_shape())
    }

    /// Letters that vary within a color, as on a word game's tiles, say nothing of the color.
    fn marks_are_free(&self, marked: &Evidence) -> bool {
        let [a, _] = self.chosen(marked);
        let tile = a.iter().copied().max_by_key(|design| design.area()).unwrap_or(a[0]);
        let [a, b] = self.designs.each_ref().map(|designs| {
            let is_tile = |design: &Design| {
                sized_alike(design.thing(), tile.thing(), 1.15)
                    && design.look().outline_match(tile.look()) >= 0.7
            };
            designs.iter().copied().filter(is_tile).collect::<Vec<_>>()
        });
        let is_set = |side: &[Design]| side.iter().map(|design| design.count()).sum::<usize>() >= 4;
        let stand_together =
            || a.iter().any(|a| b.iter().any(|b| same_ground(a.thing(), b.thing())));
        if b.is_empty() || !(is_set(&a) && is_set(&b) || stand_together()) {
            return false;
        } else if a.iter().chain(&b).map(|design| design.count()).sum::<usize>() >= 4 {
            return is_free_of_color([&a, &b]);
        } else if a[0].look().pattern(b[0].look()).mismatch < 3.0 {
            return true;
        }
        // With so few tiles of these colors, only the frame's other tiles can tell.
        self.cast.groups.iter().any(|group| {
            let peers: Vec<_> = self
                .cast
                .designs(group)
                .filter(|peer| relate(tile, *peer) == Some(Relation::Marked))
                .collect();
            peers.len() >= 4 && spread(&peers) > Some(VARIED)
        })
    }

    /// Whether the colors are too dull, or too near each other, for so few things to prove intent.
    fn is_faint(&self, evidence: &Evidence) -> bool {
        let things = [0, 1].map(|side| self.designs[side][evidence.0[side][0]].thing());
        let [a, b] = things.map(|thing| thing.color.oklab());
        // Small patches on a ground of their own color are the bricks of one wall.
        let are_grain = things
            .iter()
            .all(|thing| thing.area < 150 && channel_gap(thing.color, thing.ground) <= 40);
        let are_few = self.fewest(evidence) < 3 || are_grain;
        let are_dull = a.chroma().max(b.chroma()) < 0.06;
        are_dull && (are_few || a.l.max(b.l) < 0.35) || are_few && a.distance(b) < 7.0
    }

    /// Whether like things also come in the colors between these two, as a texture's cells do.
    /// Colors that mean something are few and far apart.
    fn is_a_blend(&self, evidence: &Evidence) -> bool {
        let things = [0, 1].map(|side| self.designs[side][evidence.0[side][0]].thing());
        let [a, b] = things.map(|thing| thing.color.oklab());
        let apart = a.distance(b);
        if apart > 16.0 || a.chroma().min(b.chroma()) > 0.15 {
            return false;
        }
        let mut between: Vec<_> = (self.cast.things.iter())
            .filter(|thing| things.iter().any(|one| sized_alike(thing, one, 1.3)))
            .filter(|thing| things.iter().all(|one| channel_gap(thing.color, one.color) <= 70))
            .filter(|thing| {
                let (to_a, to_b) =
                    (thing.color.oklab().distance(a), thing.color.oklab().distance(b));
                to_a.min(to_b) > apart * 0.25 && to_a.max(to_b) < apart * 0.9
            })
            .map(|thing| thing.color.0.map(|code| code / 6))
            .collect();
        between.sort_unstable();
        between.dedup();
        between.len() >= 3
    }

    /// The area that the less visible side covers.
    fn weight(&self, evidence: &Evidence) -> u64 {
        let area = |side: usize| {
            evidence.0[side].iter().map(|&i| self.designs[side][i].area()).sum::<u64>()
        };
        area(0).min(area(1))
    }

    fn copies(&self, side: usize, indexes: &[usize]) -> impl Iterator<Item = usize> {
        indexes.iter().flat_map(move |&i| self.designs[side][i].copies.iter().copied())
    }

    fn show(&self, likeness: Likeness, evidence: &Evidence) -> Resemblance<'a> {
        let things = [0, 1].map(|side| {
            self.copies(side, &evidence.0[side]).map(|i| &self.cast.things[i]).collect()
        });
        let [a, b]: &[Vec<&Thing>; 2] = &things;
        let is_text = likeness == Likeness::Text
            || likeness == Likeness::Twins
                && are_letters(a[0], b[0])
                && spread(&self.chosen(&self.in_style(Likeness::Text))[0]) > Some(VARIED);
        let is_near = || {
            a.iter().take(32).any(|a| {
                b.iter().take(32).any(|b| {
                    a.bounds().grown(8 * a.bounds().height).intersection(b.bounds()).is_some()
                })
            })
        };
        let likeness = match is_text {
            _ if likeness != Likeness::Cued
                && (self.is_faint(evidence) || self.is_a_blend(evidence)) =>
            {
                Likeness::Specks
            }
            true if is_near() => Likeness::Text,
            true if self.fewest(evidence) > 1 => Likeness::DistantText,
            true => Likeness::Specks,
            false => likeness,
        };
        Resemblance { likeness, things }
    }
}

/// Whether drawings differ about as much within each color as between the two.
fn is_free_of_color([a, b]: [&[Design]; 2]) -> bool {
    let Some(between) = mean(a, b, unlikeness) else { return false };
    let within: Vec<f32> = [spread(a), spread(b)].into_iter().flatten().collect();
    !within.is_empty()
        && within.iter().all(|within| *within >= 0.4 * between)
        && within.iter().sum::<f32>() >= 0.65 * between * within.len() as f32
}

/// How much the things of one color differ from each other, if there are two.
fn spread(designs: &[Design]) -> Option<f32> {
    mean(designs, designs, unlikeness)
}

/// Over every pair of two different things, one from each list.
fn mean(a: &[Design], b: &[Design], unlikeness: fn(Design, Design) -> f32) -> Option<f32> {
    let (mut sum, mut pairs) = (0.0, 0);
    for &one in a.iter().take(MOST_PEERS) {
        for &other in b.iter().take(MOST_PEERS) {
            if std::ptr::eq(one.copies, other.copies) {
                pairs += one.count() * (one.count() - 1);
            } else {
                pairs += one.count() * other.count();
                sum += unlikeness(one, other) * (one.count() * other.count()) as f32;
            }
        }
    }
    (pairs > 0).then(|| sum / pairs as f32)
}

fn every_pair(designs: &[Vec<Design>; 2]) -> impl Iterator<Item = [usize; 2]> + use<> {
    let (first, second) = (designs[0].len(), designs[1].len());
    (0..first).flat_map(move |a| (0..second).map(move |b| [a, b]))
}

impl Evidence {
    fn exists(&self) -> bool {
        self.0.iter().all(|side| !side.is_empty())
    }

    fn add(&mut self, side: usize, index: usize) {
        if !self.0[side].contains(&index) {
            self.0[side].push(index);
        }
    }

    fn extend(&mut self, other: &Self) {
        for side in (0..2).filter(|_| other.exists()) {
            other.0[side].iter().for_each(|&index| self.add(side, index));
        }
    }

    fn without(mut self, other: &Self) -> Self {
        for side in 0..2 {
            self.0[side].retain(|index| !other.0[side].contains(index));
        }
        self
    }
}

impl FromIterator<[usize; 2]> for Evidence {
    fn from_iter<I: IntoIterator<Item = [usize; 2]>>(links: I) -> Self {
        let mut evidence = Self::default();
        for [a, b] in links {
            evidence.add(0, a);
            evidence.add(1, b);
        }
        evidence
    }
}
