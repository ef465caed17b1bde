//! A game's named colors, as one player gets them.

use seenby_color::{
    Filter, GeneralFilter, Kernel, Lut, LutLayout, Presets, Rgba8, Sight, Srgb8, Vision,
    shader::{LUT_FILTER, VISIONS},
    threshold::{self, CONFUSED, Usage},
};

use crate::Kit;

/// The preset that holds the game's own colors.
pub(crate) const OWN_PRESET: &str = "typical";

/// Reads what `seenby presets` writes.
pub fn parse_presets(text: &str) -> Result<Presets, String> {
    let presets: Presets = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| error.to_string())?;
    match presets.presets.contains_key(OWN_PRESET) {
        _ if presets.seenby_presets > Presets::VERSION => {
            Err("these presets are from a newer seenby".into())
        }
        true => Ok(presets),
        false => Err(format!("there is no {OWN_PRESET:?} preset")),
    }
}

/// A sentence for each pair that a preset's own vision cannot tell apart.
pub fn broken_floors(presets: &Presets) -> Vec<String> {
    let mut broken = Vec::new();
    for (vision, preset) in presets
        .presets
        .iter()
        .filter_map(|(name, preset)| Some((name.parse::<Vision>().ok()?, preset)))
    {
        for (index, (first, a)) in preset.srgb.iter().enumerate() {
            for (second, b) in preset.srgb.iter().skip(index + 1) {
                let (typical, seen) = (
                    a.color.lab().ciede2000(b.color.lab()),
                    Sight::from(vision).distance(a.color, b.color),
                );
                if threshold::judge(vision.kind(), typical, seen, Usage::Marks).is_some() {
                    let needs = threshold::separated(vision.kind(), Usage::Marks);
                    broken.push(format!(
                        "{vision}: {first} and {second} are {seen:.1} apart; needs {needs}"
                    ));
                }
            }
        }
    }
    broken
}

/// A fitted filter as the shader reads it: the picture's width and height, and its RGBA bytes.
pub fn strip(lut: &Lut) -> ([u32; 2], Vec<u8>) {
    let picture = LutLayout::Strip.draw(lut.size(), |color| lut.apply(color));
    let bytes = picture.pixels.iter().flat_map(|color| Rgba8::from(*color).channels());
    ([picture.width as u32, picture.height as u32], bytes.collect())
}

impl Kit {
    /// The color to draw a role in: the player's own, their preset's, or the game's. The codes
    /// are for the gamut that the game [said](Self::set_gamut) its output has.
    pub fn color(&self, role: &str) -> Option<Rgba8> {
        let preset = self.preset_color(role, self.gamut)?;
        Some(
            self.options
                .colors
                .get(role)
                .map_or(preset, |own| Rgba8 { color: self.gamut.codes(own.linear()), ..preset }),
        )
    }

    /// The name of the preset in use, if it is not the game's own colors.
    pub fn preset(&self) -> Option<&str> {
        let name = self.makers.preset.as_ref().or(self.options.preset.as_ref())?;
        (name != OWN_PRESET && self.game.presets.as_ref()?.presets.contains_key(name))
            .then_some(name)
    }

    /// Whether to draw [shape cues](crate::cues).
    pub fn shows_cues(&self) -> bool {
        self.options.cues || self.preset().is_some()
    }

    /// The four numbers of the [switched shader](seenby_color::shader::Effect::Switched), or
    /// nothing if it would change nothing and need not run.
    pub fn switches(&self) -> Option<[f32; 4]> {
        let strength = f32::from(self.options.filter_strength) / 100.0;
        let filter = match self.fitted() {
            _ if strength == 0.0 => 0,
            Some(_) => LUT_FILTER,
            None => self.options.color_filter.into(),
        };
        let sees = VISIONS.iter().position(|vision| *vision == self.makers.sees).unwrap_or(0);
        let difference = self.makers.difference && sees > 0;
        (filter + sees > 0).then_some([filter as f32, strength, sees as f32, difference.into()])
    }

    /// The table that the shader has to be given, if the player's filter is a fitted one.
    pub fn fitted(&self) -> Option<&std::sync::Arc<Lut>> {
        self.game
            .fitted
            .get(usize::from(self.options.color_filter).checked_sub(1)?)?
            .as_ref()
            .filter(|_| self.options.fitted_filter)
    }

    pub(crate) fn roles(&self) -> impl Iterator<Item = &String> {
        self.game
            .presets
            .iter()
            .filter_map(|presets| presets.presets.get(OWN_PRESET))
            .flat_map(|own| own.srgb.keys())
    }

    pub(crate) fn srgb(&self, role: &str) -> Srgb8 {
        let preset = || self.preset_color(role, Default::default()).map(|value| value.color);
        self.options.colors.get(role).copied().or_else(preset).unwrap_or_default()
    }

    fn preset_color(&self, role: &str, gamut: seenby_color::Gamut) -> Option<Rgba8> {
        let presets = &self.game.presets.as_ref()?.presets;
        self.preset()
            .into_iter()
            .chain([OWN_PRESET])
            .find_map(|name| presets.get(name)?.table(gamut).get(role).copied())
    }

    /// The player's filter at its strength, for a game that draws without shaders.
    pub fn filter(&self) -> Option<Filter> {
        let strength = f64::from(self.options.filter_strength) / 100.0;
        match self.fitted() {
            Some(lut) => Some(Filter::Lut((**lut).clone().at_strength(strength).into())),
            None => GeneralFilter::new(VISIONS[usize::from(self.options.color_filter)], strength)
                .map(Filter::General),
        }
    }

    /// What the shader does at these [switches](Self::switches), on the CPU.
    pub fn kernel(&self) -> Kernel {
        let kernel = Sight::new(self.makers.sees, self.filter()).kernel();
        if self.switches().is_some_and(|[.., shown]| shown > 0.0) {
            kernel.difference()
        } else {
            kernel
        }
    }

    /// Two roles that this player's own picks have brought together. Their preset or their filter
    /// says what their vision is.
    pub(crate) fn collapsed_roles(&self) -> Option<[&String; 2]> {
        let kind = VISIONS[usize::from(self.options.color_filter)];
        let vision = self.preset().and_then(|name| name.parse().ok()).unwrap_or(kind);
        let sight = Sight::new(vision, self.filter());
        let picked = self.roles().filter(|role| self.options.colors.contains_key(*role));
        let mut pairs = picked.flat_map(|own| {
            self.roles().filter(move |other| *other != own).map(move |other| [own, other])
        });
        pairs.find(|[own, other]| sight.distance(self.srgb(own), self.srgb(other)) < CONFUSED)
    }
}
