//! A maker's views of their own game, which are never saved.

use std::{fs, path::PathBuf};

use seenby_color::{Vision, shader::VISIONS};

use crate::{
    Kit,
    colors::{OWN_PRESET, broken_floors, parse_presets},
};

#[derive(Debug)]
pub(crate) struct Makers {
    pub sees: Vision,
    pub difference: bool,
    pub preset: Option<String>,
}

/// Reloads a presets file when it is edited.
#[derive(Debug)]
pub struct PresetsWatch {
    path: PathBuf,
    known: Option<String>,
    /// Pairs that were close from the start, which the palette's own floors may well allow.
    accepted: Vec<String>,
}

impl Kit {
    /// Draws through these eyes, after any filter.
    pub fn see_as(&mut self, vision: Vision) {
        self.makers.sees = vision;
        self.touch();
    }

    /// In development builds, pass on each key that goes down. `F6` cycles visions, `F7` the
    /// difference view and `F8` presets. What it returns is for the log.
    pub fn press_makers_key(&mut self, key: &str) -> Option<String> {
        match key {
            "F6" => Some(format!("seen with {}", self.next_vision())),
            "F7" => {
                self.toggle_difference();
                Some(format!(
                    "difference view {}",
                    if self.makers.difference { "on" } else { "off" }
                ))
            }
            "F8" => {
                self.next_preset();
                Some(format!("preset {}", self.preset().unwrap_or("off")))
            }
            _ => None,
        }
    }

    /// Draws through the next vision, and returns it.
    pub fn next_vision(&mut self) -> Vision {
        let at = VISIONS.iter().position(|vision| *vision == self.makers.sees).unwrap_or(0);
        self.see_as(VISIONS[(at + 1) % VISIONS.len()]);
        self.makers.sees
    }

    /// Turns the difference view on or off.
    pub fn toggle_difference(&mut self) {
        self.makers.difference ^= true;
        self.touch();
    }

    /// Shows the next preset, without changing the player's options.
    pub fn next_preset(&mut self) {
        let Some(all) = self.game.presets.as_ref().map(|presets| &presets.presets) else { return };
        let at = all
            .get_index_of(self.preset().unwrap_or(OWN_PRESET))
            .map_or(0, |at| (at + 1) % all.len());
        self.makers.preset = all.get_index(at).map(|entry| entry.0.clone());
        self.touch();
    }
}

impl PresetsWatch {
    /// Takes the file as it is now to be in use already.
    pub fn new(path: PathBuf) -> Self {
        let known = fs::read_to_string(&path).ok();
        let presets = known.as_deref().and_then(|text| parse_presets(text).ok());
        Self { path, known, accepted: presets.as_ref().map(broken_floors).unwrap_or_default() }
    }

    /// Call this a few times a second. It returns warnings for the log, such as a pair that an edit
    /// has brought too close.
    pub fn poll(&mut self, kit: &mut Kit) -> Vec<String> {
        let read = fs::read_to_string(&self.path).ok();
        let Some(text) = read.filter(|text| self.known.as_ref() != Some(text)) else {
            return Vec::new();
        };
        let warnings = match parse_presets(self.known.insert(text)) {
            Ok(presets) => {
                let mut broken = broken_floors(&presets);
                broken.retain(|pair| !self.accepted.contains(pair));
                kit.set_presets(presets);
                broken
            }
            Err(cause) => vec![cause],
        };
        warnings.iter().map(|warning| format!("{}: {warning}", self.path.display())).collect()
    }
}
