//! Volumes and captions.

use godot::prelude::*;
use seenby_kit::sound::{Bearing, Bus, Sound};

use crate::{kit::SeenbyKit, values::rect};

/// A `bus` counts effects, music and speech from 0.
#[godot_api(secondary)]
impl SeenbyKit {
    #[func]
    fn master_volume(&self) -> f32 {
        self.kit.master_volume()
    }

    #[func]
    fn own_volume(&self, bus: u8) -> f32 {
        self.kit.own_volume(Bus::ALL[usize::from(bus)])
    }

    /// Gives a bus its row in the menu.
    #[func]
    fn declare_bus(&mut self, bus: u8) {
        let bus = Bus::ALL[usize::from(bus)];
        self.game.sounds.push(Sound { id: format!("{bus:?}"), bus, ..Sound::default() });
    }

    #[func]
    fn offer_captions(&mut self) {
        self.kit.offer_captions();
    }

    /// `offset` runs from the listener to the sound, in meters, and `camera` is how the frame is turned.
    /// An `earshot` of 0 has no limit.
    #[func]
    fn caption(&mut self, sound: VarDictionary, offset: Vector3, camera: Basis) {
        let text = |key: &str| Some(sound.at(key).to_string()).filter(|text| !text.is_empty());
        let sound = Sound {
            id: text("caption").unwrap_or_default(),
            bus: Bus::ALL[usize::from(sound.at("bus").to::<u8>())],
            caption: text("caption"),
            speaker: text("speaker"),
            is_loop: sound.at("is_loop").to(),
            earshot: Some(sound.at("earshot").to()).filter(|meters| *meters > 0.0),
        };
        let axes = [camera.col_a(), camera.col_b(), -camera.col_c()].map(|axis| axis.to_array());
        self.kit.caption_sound(&sound, Bearing::new(offset.to_array(), axes));
    }

    /// Each line's text, by its top.
    #[func]
    fn caption_lines(&self, window: Vector2, texts: Array<Rect2>) -> Dictionary<f32, GString> {
        let texts: Vec<[f32; 4]> = texts.iter_shared().map(rect).collect();
        let mut lines = Dictionary::new();
        for line in self.kit.caption_lines(window.to_array(), &texts) {
            lines.set(line.top, &line.text);
        }
        lines
    }

    #[func]
    fn caption_background(&self) -> f32 {
        self.kit.caption_background()
    }
}
