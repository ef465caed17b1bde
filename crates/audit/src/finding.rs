use std::{
    cmp::Ordering,
    path::{Path, PathBuf},
};

use seenby_color::{
    Sight, Srgb8, Vision,
    threshold::{self, Usage},
};
use seenby_frame::{Map, Rect, Standard};
use seenby_kit::scene::Screen;
use serde::{Serialize, Serializer};

use crate::{Level, Rule, Stretches, rules::hue_only, stretches::Sightings, words};

/// One thing that a rule found. Every output format renders these and nothing else.
#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    /// What found it.
    pub rule: &'static Rule,
    /// How much it matters.
    pub level: Level,
    /// The file that shows it best.
    #[serde(serialize_with = "lossy")]
    pub file: PathBuf,
    /// The line in that file, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The id of a scene's subject or text, or the address of a package's entry.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<String>,
    /// The subject's role.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<String>,
    /// The person whose playtest showed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub person: Option<String>,
    /// The screen that it shows on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub screen: Option<Screen>,
    /// When it shows, in a clip.
    #[serde(flatten)]
    pub clip: Option<InClip>,
    /// Who is affected, the worst first.
    pub sees: Vec<Vision>,
    /// The colors involved: two things, or a thing and its ground.
    pub colors: Vec<Srgb8>,
    /// A palette's name for each color.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    /// A pixel of each color in `file`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub points: Vec<[i32; 2]>,
    /// The rule's measure, for the first of `sees`.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "rounded")]
    pub measured: Option<f64>,
    /// The same measure for typical vision.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "rounded")]
    pub typical: Option<f64>,
    /// What `measured` has to reach to be clear of this level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needs: Option<f64>,
    /// What is wrong, and for whom.
    pub message: String,
    /// What to change.
    pub help: String,
    /// The nearest color that would mend it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggestion: Option<Suggestion>,
    /// Every frame that shows it, `file` first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<Place>,
}

/// When a finding shows in a clip. Times are seconds from its start.
#[derive(Clone, Debug, Serialize)]
pub struct InClip {
    /// The stretch that shows it best.
    pub seconds: [f64; 2],
    /// Every stretch.
    pub ranges: Stretches,
    /// Its clearest frame, or the start of a hazard's worst stretch.
    pub at: f64,
    /// The flash standards that it fails.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub standards: Vec<Standard>,
    /// Where a hazard is. It is stored as the share of the frame that it covers.
    #[serde(rename = "area", skip_serializing_if = "Option::is_none", serialize_with = "share")]
    pub map: Option<Map>,
}

impl InClip {
    pub(crate) fn new(ranges: Stretches, at: f64) -> Self {
        let (seconds, at) = (ranges.around(at).unwrap_or_default(), (at * 1e3).round() / 1e3);
        Self { seconds, ranges, at, standards: Vec::new(), map: None }
    }

    pub(crate) fn of(Sightings { stretches, map, worst, .. }: Sightings) -> Self {
        let at = stretches.around(worst).unwrap_or_default()[0];
        Self { map: Some(map), ..Self::new(stretches, at) }
    }
}

/// One color to use in place of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Suggestion {
    /// One of the finding's colors.
    pub replace: Srgb8,
    /// Its replacement.
    pub with: Srgb8,
}

impl std::fmt::Display for Suggestion {
    /// `red (#f01414) to #ff024e`, with the new color's name too if it differs.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let is_renamed = self.replace.name() != self.with.name();
        let with = if is_renamed { words::color(self.with) } else { self.with.to_string() };
        write!(f, "{} to {with}", words::color(self.replace))
    }
}

/// Where a finding shows in one frame.
#[derive(Clone, Debug, Serialize)]
pub struct Place {
    /// The frame.
    #[serde(serialize_with = "lossy")]
    pub file: PathBuf,
    /// For each of the finding's colors, the clearest things of that color.
    pub boxes: Vec<Vec<Rect>>,
}

impl Finding {
    /// A finding with no more than its words.
    pub fn new(
        rule: &'static Rule,
        level: Level,
        file: &Path,
        message: String,
        help: String,
    ) -> Self {
        Self {
            rule,
            level,
            file: file.to_owned(),
            line: None,
            subject: None,
            role: None,
            person: None,
            screen: None,
            clip: None,
            sees: Vec::new(),
            colors: Vec::new(),
            names: Vec::new(),
            points: Vec::new(),
            measured: None,
            typical: None,
            needs: None,
            message,
            help,
            suggestion: None,
            places: Vec::new(),
        }
    }

    /// Orders by level, then hazards first, and the common kinds of vision before the rare, then by shortfall. The
    /// pairs of palettes go by distance alone, the closest first.
    pub fn worst_first(&self, other: &Self) -> Ordering {
        let key = |finding: &Self| {
            let is_rare =
                finding.sees.first().is_some_and(|v| !v.is_typical() && !v.kind().is_red_green());
            match (finding.measured, finding.needs) {
                _ if finding.clip.as_ref().is_some_and(|clip| clip.map.is_some()) => (0, -1.0),
                (Some(measured), _) if !finding.names.is_empty() => (2, measured),
                (Some(measured), Some(needs)) => (u8::from(is_rare), measured / needs),
                _ if finding.sees.is_empty() && finding.line.is_none() => (3, 0.0),
                _ => (0, 0.0),
            }
        };
        let (ours, theirs) = (key(self), key(other));
        other.level.cmp(&self.level).then(ours.0.cmp(&theirs.0)).then(ours.1.total_cmp(&theirs.1))
    }

    /// `When: 0:01.0 to 0:03.5.`, for a finding in a clip.
    pub fn when(&self) -> Option<String> {
        let InClip { ranges, at, map, .. } = self.clip.as_ref()?;
        let clearest = if map.is_none() {
            format!("; clearest at {}", words::time(*at))
        } else {
            String::new()
        };
        Some(format!("When: {ranges}{clearest}."))
    }

    /// Its message, and any times.
    pub fn statement(&self) -> String {
        self.when().map_or(self.message.clone(), |when| format!("{} {when}", self.message))
    }

    /// The worst-hit vision, through the filter that `sights` have on.
    pub fn worst_sight(&self, sights: &[Sight]) -> Option<Sight> {
        let filter = sights.last().and_then(Sight::filter).cloned();
        Some(Sight::new(*self.sees.first()?, filter))
    }

    /// How much it matters to one sight. An error for protans may be a warning for deutans.
    pub fn level_for(&self, sight: &Sight) -> Option<Level> {
        let kind = sight.vision().kind();
        self.sees.iter().find(|vision| vision.kind() == kind)?;
        match (&self.colors[..], self.typical) {
            (&[a, b], Some(typical)) if self.rule == &hue_only::RULE => {
                threshold::judge(kind, typical, sight.distance(a, b), Usage::Text)
                    .min(Some(self.level))
            }
            _ => Some(self.level),
        }
    }
}

fn lossy<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&path.display())
}

fn rounded<S: Serializer>(value: &Option<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    value.map(|value| (value * 1000.0).round() / 1000.0).serialize(serializer)
}

fn share<S: Serializer>(map: &Option<Map>, serializer: S) -> Result<S::Ok, S::Error> {
    rounded(&map.as_ref().map(|map| map.share), serializer)
}
