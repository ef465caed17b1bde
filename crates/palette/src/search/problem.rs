//! What a search may move, and what must hold.

use seenby_color::{
    Gamut, Linear, Metric, Oklab, Rgba8, Sight, Srgb8,
    threshold::{self, Usage},
};

use super::{Point, point::Light};

/// Turns a shortfall in lightness, luminance or contrast into about the units of a distance.
const LIGHT_SCALE: f64 = 100.0;
const CONTRAST_SCALE: f64 = 30.0;

#[derive(Clone, Default)]
pub(crate) struct Problem {
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
    /// Typical vision, the other named ones, then their milder forms.
    pub sights: Vec<Sight>,
    /// How many of `sights` were named.
    pub named: usize,
    pub metric: Metric,
    pub drift_metric: Metric,
    pub gamut: Gamut,
    /// The most that the nodes' weighted drifts may add up to.
    pub drift_budget: Option<f64>,
}

/// One color.
#[derive(Clone)]
pub(crate) struct Node {
    pub home: Rgba8,
    /// What shows through it.
    pub ground: Option<Srgb8>,
    pub identity: Identity,
    /// How much its drift counts. A new color has no home, and weighs nothing.
    pub weight: f64,
    pub least_lightness: f64,
    pub most_lightness: f64,
    pub least_luminance: f64,
}

/// Which colors still count as a node's own.
#[derive(Clone, Copy)]
pub(crate) enum Identity {
    Locked,
    Free,
    /// Its hue has at least this cosine with the unit vector `hue`.
    Near {
        hue: [f64; 2],
        least_cosine: f64,
        chroma: [f64; 2],
    },
}

/// Everything that is asked of one pair.
#[derive(Clone)]
pub(crate) struct Link {
    pub ends: [usize; 2],
    /// The least distance for each sight.
    pub floors: Vec<f64>,
    /// The least for each named sight when not all floors can hold: it stops pairs from merging.
    pub kept: Vec<f64>,
    pub least_contrast: f64,
    /// For a pair that the thresholds pass, its usage and how far from their line it has to stay.
    pub stays_clear: Option<(Usage, f64)>,
    pub is_widened: bool,
}

/// How far a pair is from what is asked of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Strain {
    /// Under its floors, summed over the sights.
    pub short: f64,
    /// Under what it keeps at all events.
    pub harm: f64,
    /// Under the width that is being tried, squared and summed.
    pub overlap: f64,
}

impl Node {
    pub fn new(home: impl Into<Rgba8>, identity: Identity) -> Self {
        Self {
            home: home.into(),
            ground: None,
            identity,
            weight: 1.0,
            least_lightness: 0.0,
            most_lightness: f64::INFINITY,
            least_luminance: 0.0,
        }
    }

    pub fn is_locked(&self) -> bool {
        matches!(self.identity, Identity::Locked)
    }

    /// How far `light` is from this node's floors. A locked one has none to meet.
    pub(super) fn short(&self, light: &Light) -> f64 {
        let has_range = self.least_lightness > 0.0 || self.most_lightness.is_finite();
        let lightness = if has_range { light.oklab().l } else { 0.0 };
        let outside = (self.least_lightness - lightness).max(lightness - self.most_lightness);
        LIGHT_SCALE
            * (outside.max(0.0) + (self.least_luminance - light.linear.luminance()).max(0.0))
    }
}

impl Identity {
    /// Under this OKLab chroma, a color has no hue to keep.
    const GRAY: f64 = 0.002;

    /// The default: a vivid color turns 30 degrees at most and a duller one further, and chroma
    /// neither halves nor doubles by much, so that red stays red and gray stays grayish.
    pub fn familiar(anchor: Oklab) -> Self {
        let chroma = anchor.chroma();
        let most_turn = 30.0 / (chroma / 0.1).clamp(0.01, 1.0);
        Self::near(anchor, most_turn, [0.5 * chroma - 0.01, 1.5 * chroma + 0.04])
    }

    /// A stated limit on the turn, with a share of the chroma that has to stay.
    pub fn turning(anchor: Oklab, most_turn: f64, kept_chroma: f64) -> Self {
        if anchor.chroma() < Self::GRAY || most_turn >= 180.0 {
            return Self::Free;
        }
        let least = (kept_chroma * anchor.chroma()).max(Self::GRAY);
        Self::near(anchor, most_turn - 0.01, [least, f64::INFINITY])
    }

    fn near(anchor: Oklab, most_turn: f64, chroma: [f64; 2]) -> Self {
        let (sin, cos) = anchor.hue().to_radians().sin_cos();
        // Under -1, so that rounding cannot refuse the opposite hue.
        let least_cosine = if most_turn < 180.0 { most_turn.to_radians().cos() } else { -2.0 };
        Self::Near { hue: [cos, sin], least_cosine, chroma }
    }

    pub fn admits(&self, light: &Light) -> bool {
        match *self {
            Self::Locked => false,
            Self::Free => true,
            Self::Near { hue: [cos, sin], least_cosine, chroma: [least, most] } => {
                let color = light.oklab();
                let chroma = color.chroma();
                (least..=most).contains(&chroma)
                    && color.a * cos + color.b * sin >= least_cosine * chroma
            }
        }
    }
}

impl Link {
    pub fn new(ends: [usize; 2], sights: usize) -> Self {
        Self {
            ends,
            floors: vec![0.0; sights],
            kept: Vec::new(),
            least_contrast: 0.0,
            stays_clear: None,
            is_widened: false,
        }
    }
}

impl Problem {
    pub fn homes(&self) -> Vec<Srgb8> {
        self.nodes.iter().map(|node| node.home.color).collect()
    }

    /// The light that a node gives when it has these codes.
    #[inline]
    pub fn light(&self, node: usize, color: Srgb8) -> Linear {
        let node = &self.nodes[node];
        self.gamut.light(Rgba8 { color, ..node.home }.shown(node.ground))
    }

    /// Each color as each sight sees it.
    pub fn points(&self, colors: &[Srgb8]) -> Vec<Vec<Point>> {
        let seen = |(node, color): (usize, &Srgb8)| {
            let light = &self.light(node, *color).into();
            self.sights.iter().map(|sight| Point::of(light, sight, self.metric)).collect()
        };
        colors.iter().enumerate().map(seen).collect()
    }

    /// The distance of each widened pair, for each named sight.
    pub fn widths<'a>(&'a self, points: &'a [Vec<Point>]) -> impl Iterator<Item = f64> + 'a {
        self.links.iter().filter(|link| link.is_widened).flat_map(move |link| {
            let [a, b] = link.ends.map(|end| &points[end][..self.named]);
            a.iter().zip(b).map(|(a, b)| a.distance(b, self.metric))
        })
    }

    /// The same problem with only some of its sights, the named ones among them.
    pub(super) fn through(&self, sights: &[usize]) -> Self {
        let mut narrowed = self.clone();
        narrowed.sights = sights.iter().map(|at| self.sights[*at].clone()).collect();
        for link in &mut narrowed.links {
            link.floors = sights.iter().map(|at| link.floors[*at]).collect();
        }
        narrowed
    }

    /// The milder sights for which `colors` are under a floor.
    pub(super) fn failing_sights(&self, colors: &[Srgb8]) -> Vec<usize> {
        let points = self.points(colors);
        let fails = |sight: usize, link: &Link| {
            let [a, b] = link.ends.map(|end| &points[end][sight]);
            a.within(b, link.floors[sight], self.metric).is_some()
                || a.contrast(b) < link.least_contrast
        };
        let milder = self.named..self.sights.len();
        milder.filter(|sight| self.links.iter().any(|link| fails(*sight, link))).collect()
    }

    #[inline(always)]
    pub(super) fn strain(&self, link: &Link, a: &[Point], b: &[Point], width: f64) -> Strain {
        let (mut strain, mut typical) = (Strain::default(), None);
        for (sight, ((ours, theirs), &floor)) in a.iter().zip(b).zip(&link.floors).enumerate() {
            let is_named = sight < self.named;
            let width = if link.is_widened && is_named { width } else { 0.0 };
            let clear = link
                .stays_clear
                .filter(|_| is_named && sight > 0)
                .map(|(usage, margin)| (self.sights[sight].vision().kind(), usage, margin));
            let line = clear
                .map_or(0.0, |(kind, usage, margin)| threshold::separated(kind, usage) + margin);
            if link.least_contrast > 0.0 {
                strain.short +=
                    CONTRAST_SCALE * (1.0 - ours.contrast(theirs) / link.least_contrast).max(0.0);
            }
            let Some(distance) = ours.within(theirs, floor.max(width).max(line), self.metric)
            else {
                continue;
            };
            strain.short += (floor - distance).max(0.0);
            strain.harm += link.kept.get(sight).map_or(0.0, |kept| (kept - distance).max(0.0));
            strain.overlap += (width - distance).max(0.0).powi(2);
            if let Some((kind, usage, margin)) = clear {
                let typical = *typical.get_or_insert_with(|| a[0].distance(&b[0], self.metric));
                strain.short +=
                    (threshold::shortfall(kind, typical, distance, usage) + margin).max(0.0);
            }
        }
        strain
    }
}
