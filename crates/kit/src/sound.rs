//! A game's sounds, and how loud each is in each ear.

use crate::{Kit, options::Options};

/// Within this many meters, a sound is at the listener and has no side.
const NEAR: f32 = 3.0;

/// Which volume a sound follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bus {
    /// Things in the world, and the interface.
    #[default]
    Effects,
    /// The score.
    Music,
    /// Spoken lines.
    Speech,
}

impl Bus {
    /// Every bus.
    pub const ALL: [Self; 3] = [Self::Effects, Self::Music, Self::Speech];
}

/// Something that a game plays.
#[derive(Clone, Debug, Default)]
pub struct Sound {
    /// The game's name for it.
    pub id: String,
    /// Its volume's bus.
    pub bus: Bus,
    /// A few words without brackets, such as `beast snorts`. For speech, what is said.
    pub caption: Option<String>,
    /// Who says it.
    pub speaker: Option<String>,
    /// Whether it repeats. Only music is captioned if it does.
    pub is_loop: bool,
    /// How many meters it carries, if not any distance.
    pub earshot: Option<f32>,
}

impl Sound {
    /// An effect with no caption.
    pub fn effect(id: &str) -> Self {
        Self { id: id.into(), ..Self::default() }
    }

    /// A piece of the score, which repeats.
    pub fn music(id: &str) -> Self {
        Self { bus: Bus::Music, is_loop: true, ..Self::effect(id) }
    }

    /// A spoken line.
    pub fn speech(id: &str, speaker: &str, line: &str) -> Self {
        Self { bus: Bus::Speech, speaker: Some(speaker.into()), ..Self::effect(id).caption(line) }
    }

    /// With a caption.
    pub fn caption(self, words: &str) -> Self {
        Self { caption: Some(words.into()), ..self }
    }

    /// Heard within so many meters.
    pub fn earshot(self, meters: f32) -> Self {
        Self { earshot: Some(meters), ..self }
    }

    pub(crate) fn is_captioned(&self) -> bool {
        self.caption.is_some() && (!self.is_loop || self.bus == Bus::Music)
    }
}

/// Where a sound is, as the frame shows it. The default is at the listener.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bearing {
    /// In meters.
    pub distance: f32,
    /// Meters toward the frame's right.
    pub right: f32,
    /// Meters toward its top: up the screen from above, or ahead from behind.
    pub up: f32,
}

impl Bearing {
    /// `offset` runs from the listener to the sound, in meters. `camera` is its right, up and
    /// forward, as unit vectors in the same space.
    pub fn new(offset: [f32; 3], camera: [[f32; 3]; 3]) -> Self {
        let [right, up, forward] =
            camera.map(|axis| (0..3).map(|i| axis[i] * offset[i]).sum::<f32>());
        // On the ground, what is further from any tilted camera is also higher in its frame.
        let toward_top = up.hypot(forward).copysign(up + forward);
        Self { distance: right.hypot(toward_top), right, up: toward_top }
    }

    /// The side of the frame that it is on, unless it is near.
    pub fn arrow(self) -> Option<char> {
        let arrow = match self.right.abs() >= self.up.abs() {
            true => ['←', '→'][usize::from(self.right > 0.0)],
            false => ['↓', '↑'][usize::from(self.up > 0.0)],
        };
        (self.distance > NEAR).then_some(arrow)
    }
}

impl Kit {
    /// A declared sound.
    pub fn sound(&self, id: &str) -> Option<&Sound> {
        self.game.sounds.iter().find(|sound| sound.id == id)
    }

    /// What to multiply a bus's samples by, 0 to 1.
    pub fn volume(&self, bus: Bus) -> f32 {
        self.master_volume() * self.own_volume(bus)
    }

    /// The part of that which is the same for every bus, for an engine that has a master bus.
    pub fn master_volume(&self) -> f32 {
        if self.options.mute { 0.0 } else { f32::from(self.options.master_volume) / 100.0 }
    }

    /// The part that is the bus's own.
    pub fn own_volume(&self, bus: Bus) -> f32 {
        let Options { effects_volume, music_volume, speech_volume, .. } = self.options;
        f32::from([effects_volume, music_volume, speech_volume][bus as usize]) / 100.0
    }

    /// How much of a sound's left and right goes to each ear: `[[left from left, left from right], ...]`.
    pub fn mix(&self, sound: &Sound, bearing: Bearing) -> [[f32; 2]; 2] {
        let level =
            sound.earshot.map_or(1.0, |earshot| (1.0 - bearing.distance / earshot).max(0.0).sqrt());
        let pan = 0.8 * bearing.right / bearing.distance.max(NEAR);
        match self.options.mono {
            true => [[level / 2.0; 2]; 2],
            false => [[level * (1.0 - pan).min(1.0), 0.0], [0.0, level * (1.0 + pan).min(1.0)]],
        }
    }
}
