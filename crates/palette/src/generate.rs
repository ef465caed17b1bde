//! New colors, as far apart as they can be for every vision.

use seenby_color::{Metric, Srgb8, threshold};

use crate::{
    Breach, Brief, Entry, Error, Eyes, Floor, Pairs, Palette, Quantity,
    search::{self, Aim, Identity, Link, Node, Problem},
};

/// What to generate.
#[derive(Clone, Debug, Default)]
pub struct Order {
    /// How many new colors.
    pub count: usize,
    /// Colors that the new ones keep clear of.
    pub locked: Vec<Entry>,
    /// One more, which they are drawn on.
    pub background: Option<Srgb8>,
    /// Their least WCAG contrast against it.
    pub contrast: Option<f64>,
    /// Their least and most OKLab lightness.
    pub lightness: Option<[f64; 2]>,
    /// The distance that is maximized.
    pub metric: Metric,
}

impl Order {
    /// The most new colors. Far fewer can be told apart.
    pub const MAX_COUNT: usize = 64;

    /// The locked colors, the new ones and any background, and what they fail of the order.
    pub fn fill(&self, eyes: &Eyes) -> Result<(Palette, Vec<Breach>), Error> {
        if !(1..=Self::MAX_COUNT).contains(&self.count) {
            return Err(Error::new(format!("ask for 1 to {} colors", Self::MAX_COUNT)));
        } else if self.locked.len() > Palette::MAX_REPAIRED {
            return Err(Error::new(format!(
                "the limit is {} locked colors",
                Palette::MAX_REPAIRED
            )));
        }
        let locked =
            |entry: &Entry| Entry { is_locked: true, ..Entry::new(&entry.name, entry.value) };
        let new = self.locked.len()..self.locked.len() + self.count;
        let mut entries: Vec<Entry> = self.locked.iter().map(locked).collect();
        entries.extend(new.clone().map(|_| Entry::new("", Srgb8([128; 3]))));
        entries.extend(self.background.map(|color| locked(&Entry::new("background", color))));
        let mut palette = Palette::new(entries)?;
        palette.brief = Brief { background: self.background.map(|_| new.end), ..Brief::default() };

        let problem = self.problem(&palette, eyes);
        let mut colors = palette.colors();
        colors[new.clone()].copy_from_slice(
            &search::solve(&problem, Aim::Widest, &problem.homes()).0[new.clone()],
        );
        colors[new.clone()].sort_by(|a, b| b.oklab().l.total_cmp(&a.oklab().l));
        let palette = palette.with_colors(&colors);
        let unmet = self.unmet(&palette, new.collect(), eyes);
        Ok((palette, unmet))
    }

    fn problem(&self, palette: &Palette, eyes: &Eyes) -> Problem {
        let sights = eyes.sights_and_milder();
        let [least_lightness, most_lightness] = self.lightness.unwrap_or([0.0, f64::INFINITY]);
        let node = |(index, entry): (usize, &Entry)| match entry.is_locked {
            true => Node::new(palette.shown(index), Identity::Locked),
            false => Node {
                weight: 0.0,
                least_lightness,
                most_lightness,
                ..Node::new(entry.value, Identity::Free)
            },
        };
        let nodes: Vec<Node> = palette.entries.iter().enumerate().map(node).collect();
        let link = |ends: [usize; 2]| Link {
            is_widened: true,
            least_contrast: self
                .contrast
                .filter(|_| palette.brief.background == Some(ends[1]))
                .map_or(0.0, |ratio| ratio + 0.005),
            ..Link::new(ends, sights.len())
        };
        let pairs = Pairs::new((0..nodes.len()).collect(), None);
        let links = pairs
            .iter()
            .filter(|ends| ends.iter().any(|end| !nodes[*end].is_locked()))
            .map(link)
            .collect();
        Problem {
            nodes,
            links,
            sights,
            named: eyes.sights().len(),
            metric: self.metric,
            ..Problem::default()
        }
    }

    /// New colors have to be as far from all others as a repair would leave them.
    fn unmet(&self, palette: &Palette, new: Vec<usize>, eyes: &Eyes) -> Vec<Breach> {
        let floor = |quantity, from, at_least| Floor {
            quantity,
            of: Pairs::new(new.clone(), Some(from)),
            at_least,
            typical_at_least: at_least,
            line: None,
        };
        let all = (0..palette.entries.len()).collect();
        let mut floors = vec![floor(Quantity::Distance, all, threshold::WEAK)];
        floors.extend(
            self.contrast
                .zip(palette.brief.background)
                .map(|(ratio, ground)| floor(Quantity::Contrast, vec![ground], ratio)),
        );
        let judged =
            Palette { brief: Brief { floors, ..palette.brief.clone() }, ..palette.clone() };
        let mut unmet = judged.breaches(eyes, usize::MAX).0;
        unmet.retain(|breach| {
            let is_common = breach.sees.iter().any(|vision| vision.kind().is_red_green());
            breach.quantity != Quantity::Distance
                || is_common
                || breach.measured < threshold::CONFUSED
        });
        unmet
    }
}
