use seenby_color::{Filter, Model, Sight, Vision};

use crate::Brief;

/// Full severity is not always the worst, so floors are held at each tenth below it too.
const MILDER: [f64; 9] = [0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1];

/// Whose eyes a palette is judged by. The default is every kind, with no filter.
#[derive(Clone, Debug, Default)]
pub struct Eyes {
    /// The kinds of vision. None means every kind.
    pub sees: Vec<Vision>,
    /// The severities of each kind. None means its own, and for floors all milder ones.
    pub severities: Vec<f64>,
    /// The simulation, if not each kind's default.
    pub model: Option<Model>,
    /// A filter that each of them has on.
    pub filter: Option<Filter>,
}

impl Eyes {
    /// These eyes with a file's `[measure]`, which wins where the file has distance floors.
    pub fn under(&self, brief: &Brief) -> Self {
        fn pick<T: Clone>(ours: &[T], files: &[T], file_wins: bool) -> Vec<T> {
            (if ours.is_empty() || file_wins && !files.is_empty() { files } else { ours }).to_vec()
        }
        let (measure, file_wins) = (&brief.measure, brief.floors_alone);
        Self {
            sees: pick(&self.sees, &measure.sees, file_wins),
            severities: pick(&self.severities, &measure.severities, file_wins),
            model: pick(self.model.as_slice(), measure.model.as_slice(), file_wins).pop(),
            filter: self.filter.clone(),
        }
    }

    /// Typical vision with no filter, then each vision as it was named.
    pub fn sights(&self) -> Vec<Sight> {
        let sees = if self.sees.is_empty() { &Vision::EVERY_KIND[..] } else { &self.sees };
        self.gather(sees.iter().flat_map(|&vision| match &self.severities[..] {
            [] => vec![vision],
            severities => severities.iter().map(|s| vision.with_severity(*s)).collect(),
        }))
    }

    /// [`sights`](Self::sights), then their milder forms unless severities were named.
    pub(crate) fn sights_and_milder(&self) -> Vec<Sight> {
        let named: Vec<Vision> = self.sights().iter().map(Sight::vision).collect();
        let milder = named.iter().filter(|_| self.severities.is_empty()).flat_map(|vision| {
            MILDER.iter().filter(|s| **s < vision.severity()).map(|s| vision.with_severity(*s))
        });
        self.gather(named.iter().copied().chain(milder))
    }

    fn gather(&self, visions: impl Iterator<Item = Vision>) -> Vec<Sight> {
        let mut sights = vec![Sight::from(Vision::TYPICAL)];
        for vision in visions.filter(|vision| !vision.is_typical()) {
            let vision = self.model.map_or(vision, |model| vision.with_model(model));
            if sights.iter().all(|known| known.vision() != vision) {
                sights.push(Sight::new(vision, self.filter.clone()));
            }
        }
        sights
    }
}
