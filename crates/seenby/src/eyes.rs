//! The options that say whose eyes a command uses.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, bail};
use seenby_color::{Filter, GeneralFilter, Lut, Model, Sight, Vision};

use seenby_palette::Eyes;

use crate::{files, palettes::Source};

/// A 256-point table, the format's largest, takes about 450 MB as text.
const MAX_CUBE_BYTES: u64 = 512 << 20;

#[derive(clap::Args, Default)]
pub struct VisionArgs {
    /// Kinds of vision, with commas between: typical, protanopia, deuteranopia, tritanopia,
    /// achromatopsia, protanomaly, deuteranomaly, tritanomaly, achromatomaly
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    pub sees: Vec<Vision>,
    /// From 0 (typical) to 1 [default: 1, or 0.6 for the -anomaly kinds]
    #[arg(long, value_name = "S", value_parser = fraction)]
    pub severity: Option<f64>,
    /// machado, brettel, vienot or colorjack [default: machado, and brettel for tritan]
    #[arg(long, value_name = "M")]
    pub model: Option<Model>,
}

impl VisionArgs {
    /// The visions asked for, or else `default`, at the severity and under the model asked for.
    pub fn visions_or(&self, default: &[Vision]) -> Vec<Vision> {
        let mut visions = Vec::new();
        for &vision in if self.sees.is_empty() { default } else { &self.sees } {
            let vision = self.modelled(self.severity.map_or(vision, |s| vision.with_severity(s)));
            if !visions.contains(&vision) {
                visions.push(vision);
            }
        }
        visions
    }

    /// The same choices, for a palette, whose file may make some of its own.
    pub fn eyes(&self) -> Eyes {
        let (sees, severities) = (self.sees.clone(), self.severity.into_iter().collect());
        Eyes { sees, severities, model: self.model, filter: None }
    }

    fn modelled(&self, vision: Vision) -> Vision {
        self.model.map_or(vision, |model| vision.with_model(model))
    }
}

#[derive(clap::Args, Default)]
pub struct SightArgs {
    #[command(flatten)]
    pub vision: VisionArgs,
    /// A player's filter, applied first: protanopia, deuteranopia, tritanopia, or a .cube file
    #[arg(long, value_name = "KIND|FILE.cube")]
    filter: Option<PathBuf>,
    /// The filter's strength, from 0 to 100 percent
    #[arg(long, value_name = "PERCENT", default_value = "100", value_parser = percent, requires = "filter")]
    strength: f64,
}

impl SightArgs {
    /// The sights asked for. With none named, those that the filter is for, or else `default`.
    pub fn sights_or(&self, default: &[Vision]) -> anyhow::Result<Vec<Sight>> {
        let filter = self.filter()?;
        let implied = self.filter_kind().map(|vision| [vision]);
        let visions = self.vision.visions_or(implied.as_ref().map_or(default, |one| one));
        Ok(visions.into_iter().map(|vision| Sight::new(vision, filter.clone())).collect())
    }

    /// The same choices for a palette, given the `sights` that they made.
    pub fn eyes(&self, sights: &[Sight]) -> Eyes {
        let mut eyes = self.vision.eyes();
        eyes.sees.extend(self.filter_kind().filter(|_| self.vision.sees.is_empty()));
        Eyes { filter: sights.first().and_then(Sight::filter).cloned(), ..eyes }
    }

    fn filter_kind(&self) -> Option<Vision> {
        kind_named(self.filter_name()?)
    }

    /// Whether none of these options was given.
    pub fn is_empty(&self) -> bool {
        let VisionArgs { sees, severity, model } = &self.vision;
        sees.is_empty() && severity.is_none() && model.is_none() && self.filter.is_none()
    }

    /// Whether the visions were chosen, and not left to the default.
    pub fn names_visions(&self) -> bool {
        !self.vision.sees.is_empty() || self.filter_kind().is_some()
    }

    pub fn strength(&self) -> f64 {
        self.strength
    }

    pub fn filter_name(&self) -> Option<&Path> {
        self.filter.as_deref()
    }

    pub fn filter(&self) -> anyhow::Result<Option<Filter>> {
        self.filter_name().map(|name| self.filter_from(name, self.strength)).transpose()
    }

    /// The filter that a kind or a `.cube` file names.
    pub fn filter_from(&self, name: &Path, strength: f64) -> anyhow::Result<Filter> {
        if let Some(vision) = kind_named(name) {
            let filter = GeneralFilter::new(self.vision.modelled(vision), strength);
            let filter =
                filter.with_context(|| format!("there is no general filter for {vision}"))?;
            return Ok(Filter::General(filter));
        }
        if name.extension().is_none() && !name.exists() {
            bail!(
                "{name:?} is not a filter: use protanopia, deuteranopia, tritanopia or a .cube file"
            );
        }
        Ok(Filter::Lut(Arc::new(read_cube(name)?.at_strength(strength))))
    }
}

pub fn kind_named(name: &Path) -> Option<Vision> {
    name.to_str()?.parse().ok()
}

pub fn read_cube(path: &Path) -> anyhow::Result<Lut> {
    // The text is only borrowed from the bytes, since there may be half a gigabyte of them.
    let read = || {
        let bytes = files::read(path, MAX_CUBE_BYTES)?;
        anyhow::Ok(Lut::from_cube(&encoding_rs::UTF_8.decode(&bytes).0)?)
    };
    read().with_context(|| path.display().to_string())
}

/// A remark, if a palette's own `[measure]` sets aside something that the command line asked.
pub fn overruled(eyes: &Eyes, source: &Source) -> Option<String> {
    let used = eyes.under(&source.palette.brief);
    let differs = !eyes.sees.is_empty() && eyes.sees != used.sees
        || !eyes.severities.is_empty() && eyes.severities != used.severities
        || eyes.model.is_some() && eyes.model != used.model;
    let file = source.file.display();
    differs.then(|| {
        format!(
            "{file} has [[apart]] floors, so its [measure] was used, and not the command line's."
        )
    })
}

pub fn fraction(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|value| (0.0..=1.0).contains(value))
        .ok_or("expected a number from 0 to 1")
}

fn percent(text: &str) -> Result<f64, &'static str> {
    match text.trim_end_matches('%').parse::<f64>() {
        Ok(value) if value > 0.0 && value <= 1.0 && !text.ends_with('%') => {
            Err("this is a percentage: write 50 for half, or 0.5% if that is meant")
        }
        Ok(value @ 0.0..=100.0) => Ok(value / 100.0),
        _ => Err("expected a percentage from 0 to 100"),
    }
}
