//! A repair for each vision, in sRGB and again in Display P3.

use rayon::prelude::*;
use seenby_color::{Gamut, Preset, Presets, Rgba8, Srgb8, Vision};

use crate::{Breach, Entry, Error, Eyes, Goal, Palette, Repair, repair::Demands, search::Identity};

/// How true a Display P3 color stays to its sRGB pick: degrees of hue, and share of chroma.
const MOST_TURN: f64 = 20.0;
const KEPT_CHROMA: f64 = 0.905;

/// The colors for one vision.
#[derive(Clone, Debug)]
pub struct Tables {
    /// Whose they are. Typical vision gets the game's own colors.
    pub vision: Vision,
    /// For an sRGB screen.
    pub srgb: Repair,
    /// For a Display P3 screen.
    pub display_p3: Repair,
}

impl Tables {
    /// What either table still fails.
    pub fn unmet(&self) -> impl Iterator<Item = (Gamut, &Breach)> {
        let tables = [(Gamut::Srgb, &self.srgb), (Gamut::DisplayP3, &self.display_p3)];
        tables
            .into_iter()
            .flat_map(|(gamut, table)| table.unmet.iter().map(move |breach| (gamut, breach)))
    }
}

impl Palette {
    /// The game's own colors, then a repair for each of the eyes' visions alone.
    pub fn tables(&self, eyes: &Eyes, goal: Goal) -> Result<Vec<Tables>, Error> {
        let unchanged = |colors| Repair { colors, unmet: Vec::new() };
        let own = Tables {
            vision: Vision::TYPICAL,
            srgb: unchanged(self.colors()),
            display_p3: unchanged(self.colors().into_iter().map(same_in_p3).collect()),
        };
        let sees = if eyes.sees.is_empty() { &Vision::EVERY_KIND[..] } else { &eyes.sees };
        let for_one = |&vision: &Vision| {
            let (palette, eyes) = self.for_one(vision, eyes);
            let srgb = palette.repair(&eyes, goal)?;
            Ok(Tables { vision, display_p3: palette.widened(&srgb.colors, &eyes)?, srgb })
        };
        let others = sees.par_iter().filter(|vision| !vision.is_typical()).map(for_one);
        [Ok(own)].into_par_iter().chain(others).collect()
    }

    /// Measures `presets` that were made from this palette, and perhaps edited since.
    pub fn verify(&self, presets: &Presets, eyes: &Eyes) -> Result<Vec<Tables>, Error> {
        let of_one = |(name, preset): (&String, &Preset)| {
            let vision: Vision = (name.parse()).map_err(|_| {
                Error::new(format!("the preset {name:?} is not named for a vision"))
            })?;
            let (palette, eyes) = self.for_one(vision, eyes);
            let table = |gamut| {
                let color = |entry: &Entry| {
                    let lacking =
                        || Error::new(format!("the {vision} preset lacks {}", entry.name));
                    Ok(preset.table(gamut).get(&entry.name).ok_or_else(lacking)?.color)
                };
                let colors = self.entries.iter().map(color).collect::<Result<Vec<_>, Error>>()?;
                let unmet = match vision.is_typical() {
                    true => Vec::new(),
                    false => Demands::new(&palette, &eyes, gamut)?.unmet(&colors),
                };
                Ok::<_, Error>(Repair { colors, unmet })
            };
            Ok(Tables { vision, srgb: table(Gamut::Srgb)?, display_p3: table(Gamut::DisplayP3)? })
        };
        presets.presets.iter().map(of_one).collect()
    }

    fn for_one(&self, vision: Vision, eyes: &Eyes) -> (Self, Eyes) {
        let mut palette = self.clone();
        palette.brief.measure.sees = vec![vision];
        (palette, Eyes { sees: vec![vision], ..eyes.clone() })
    }

    /// The file that the kit loads.
    pub fn presets(&self, tables: &[Tables]) -> Presets {
        let named = |table: &Repair| {
            let entries = self.entries.iter().zip(&table.colors);
            entries
                .map(|(entry, &color)| (entry.name.clone(), Rgba8 { color, ..entry.value }))
                .collect()
        };
        let preset = |tables: &Tables| {
            (
                tables.vision.to_string(),
                Preset { srgb: named(&tables.srgb), display_p3: named(&tables.display_p3) },
            )
        };
        Presets { seenby_presets: Presets::VERSION, presets: tables.iter().map(preset).collect() }
    }

    /// The same codes on Display P3's primaries, mended where that breaks a floor.
    fn widened(&self, picks: &[Srgb8], eyes: &Eyes) -> Result<Repair, Error> {
        let identity =
            |entry: usize| Identity::turning(picks[entry].oklab(), MOST_TURN, KEPT_CHROMA);
        let home = |entry: usize| {
            let is_true = identity(entry).admits(&Gamut::DisplayP3.light(picks[entry]).into());
            if is_true && !self.entries[entry].is_locked {
                picks[entry]
            } else {
                same_in_p3(picks[entry])
            }
        };
        let homes: Vec<Srgb8> = (0..picks.len()).map(home).collect();
        let demands = Demands::new(self, eyes, Gamut::DisplayP3)?;
        let found = demands.least(&demands.problem(&homes, identity), &homes).0;
        let colors = demands.spread(&found, &homes);
        Ok(Repair { unmet: demands.unmet(&colors), colors })
    }
}

fn same_in_p3(color: Srgb8) -> Srgb8 {
    Gamut::DisplayP3.codes(color.linear())
}
