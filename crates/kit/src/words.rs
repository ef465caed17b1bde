//! Everything that the kit says. A translation maps the English text to its own.

use std::{collections::HashMap, fmt, sync::Arc};

type Translate = dyn Fn(&str) -> Option<String> + Send + Sync;

/// Translations, by English text. `{0}` and `{1}` stand for what is filled in.
#[derive(Clone, Default, serde::Deserialize)]
#[serde(from = "HashMap<String, String>")]
pub struct Words(Option<Arc<Translate>>);

impl From<HashMap<String, String>> for Words {
    fn from(table: HashMap<String, String>) -> Self {
        Self::from_fn(move |text| table.get(text).cloned())
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Words").finish_non_exhaustive()
    }
}

impl Words {
    /// Asks an engine's own system each time.
    pub fn from_fn(translate: impl Fn(&str) -> Option<String> + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(translate)))
    }

    /// The translation, or the text itself.
    pub fn say(&self, text: &str) -> String {
        self.0.as_ref().and_then(|translate| translate(text)).unwrap_or_else(|| text.into())
    }

    /// The same, with its blanks filled. What is filled in is never read for blanks.
    pub fn fill(&self, text: &str, values: [&str; 2]) -> String {
        self.say(text)
            .split("{0}")
            .map(|part| part.replace("{1}", values[1]))
            .collect::<Vec<_>>()
            .join(values[0])
    }
}

/// `fire_bolt` or `teams.blue` as `Fire bolt` or `Teams blue`.
pub(crate) fn from_id(id: &str) -> String {
    let mut letters = id.chars().map(|letter| if "_-.".contains(letter) { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

macro_rules! phrases {
    ($($name:ident $text:literal)*) => {
        $(pub(crate) const $name: &str = $text;)*
        /// The kit's own texts, for translators. Key, button and color names are looked up too.
        pub const ALL: &[&str] = &[$($name),*];
    };
}

phrases! {
    OPTIONS "Options" RESUME "Resume" BACK "Back" ON "On" OFF "Off" PERCENT "{0}%"
    HINT "{0} choose   {1} back" LEGEND "{0}changed"
    SOUND "Sound" MASTER "Master volume" MUSIC "Music" EFFECTS "Effects" SPEECH "Speech" MUTE "Mute" MONO "Mono"
    DISPLAY "Display" TEXT_SIZE "Text size" HIGH_CONTRAST "High contrast" SHAKE "Screen shake" FLASHES "Flashes"
    RESOLUTION "Resolution" FULLSCREEN "Fullscreen" DEFAULT "Default" KEEP_DISPLAY "Keep this display"
    REVERTING "The display goes back in {0} s unless you keep it."
    COLOR "Color" PRESET "Color preset" CUES "Shape cues" WITH_PRESET "With a preset" ALWAYS "Always"
    FILTER "Color filter" FILTER_STYLE "Filter style" FITTED "For this game" GENERAL "General" STRENGTH "Filter strength"
    PROTANOPIA "Protanopia" DEUTERANOPIA "Deuteranopia" TRITANOPIA "Tritanopia"
    OWN_COLORS "Your own colors" RESET_COLORS "Reset colors" RESET_COLOR "Reset this color" RED "Red" GREEN "Green" BLUE "Blue"
    COLLAPSE "{0} and {1} may be hard to tell apart."
    CAPTIONS "Captions" CAPTION_SIZE "Caption size" CAPTION_BACKGROUND "Caption background" CAPTION_SAMPLE "footsteps"
    SPOKEN "{0}: {1}"
    CONTROLS "Controls" FEEL "Holding and sticks" HOLD "Hold" TOGGLE "Toggle" UNBOUND "None"
    INVERT_X "{0}: invert left and right" INVERT_Y "{0}: invert up and down" SENSITIVITY "{0}: sensitivity"
    LEFT_HAND "Lay out for the left hand" RIGHT_HAND "Lay out for the right hand" RESET_CONTROLS "Reset controls"
    WAITING "Press one…" WAITING_FOR "Press what you want for {0}. {1} keeps the old one."
    SWAPPED "{0} is now {1}." LOST "{0} now has no key or button." TAKEN "{0} is already used for {1}."
    DAMAGED "Your options could not be read, so these are the defaults. The old file is kept as {0}."
    UNREADABLE "Your options could not be read, and changes will not be saved: {0}"
    UNSAVED "Your options could not be saved: {0}"
}
