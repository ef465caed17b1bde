//! Tours, shots and recording.

use godot::{
    classes::{Image, image::Format},
    global::var_to_bytes,
    prelude::*,
};
use seenby_color::{Linear, Rgba8, Srgb};
use seenby_kit::{
    scene::{Lettering, Place},
    tour::Next,
};

use crate::{
    kit::SeenbyKit,
    values::{cause, codes_of, rect},
};

#[godot_api(secondary)]
impl SeenbyKit {
    #[func]
    fn is_scripted(&self) -> bool {
        self.kit.flags().is_scripted()
    }

    #[func]
    fn is_recording(&self) -> bool {
        self.kit.flags().record.is_some()
    }

    #[func]
    fn seed(&self) -> Variant {
        self.kit.flags().seed.map(|seed| seed.cast_signed().to_variant()).unwrap_or_default()
    }

    /// The window that `--screen` asks for, or zero.
    #[func]
    fn tour_size(&self) -> Vector2i {
        let size = self.kit.flags().screen.map(|screen| screen.tour_size());
        Vector2i::from_array(size.unwrap_or_default().map(u32::cast_signed))
    }

    #[func]
    fn set_screen(&mut self, screen: String) -> GString {
        cause(screen.parse().map(|screen| self.kit.set_screen(screen)).map_err(|e| e.to_string()))
    }

    /// Only Godot's own flag makes every frame one tick long, and scripts cannot see or set it.
    #[func]
    fn begin_script(&mut self, ticks_a_second: u32) -> GString {
        let rate = std::env::args_os().skip_while(|argument| argument != "--fixed-fps").nth(1);
        cause(match rate.is_some_and(|rate| rate == *ticks_a_second.to_string()) {
            true => self.kit.begin_script(1.0 / f64::from(ticks_a_second)),
            false => Err(format!(
                "a tour or a shot needs fixed steps: put --fixed-fps {ticks_a_second} before the --"
            )),
        })
    }

    /// One key, `tick`, `shot`, `done` or `error`, with the shot's name or the cause.
    #[func]
    fn next_in_script(&mut self) -> VarDictionary {
        match self.kit.next_in_script() {
            Ok(Next::Tick) => vdict! { "tick" => "" },
            Ok(Next::Shot(name)) => vdict! { "shot" => name.as_str() },
            Ok(Next::Done) => vdict! { "done" => "" },
            Err(cause) => vdict! { "error" => cause.as_str() },
        }
    }

    #[func]
    fn add_subject(&mut self, role: String, bounds: Rect2, order: i64) {
        self.survey.subjects.push((role, Place { bounds: rect(bounds), order }));
    }

    #[func]
    fn add_panel(&mut self, bounds: Rect2, order: i64) {
        self.survey.panels.push(Place { bounds: rect(bounds), order });
    }

    #[func]
    fn add_text(&mut self, text: VarDictionary) {
        self.survey.texts.push(Lettering {
            name: text.get("name").map(|name| name.to_string()),
            text: text.at("text").to_string(),
            place: Place { bounds: rect(text.at("bounds").to()), order: text.at("order").to() },
            clip: text.get("clip").map(|clip| rect(clip.to())),
            size: Some(text.at("size").to()),
            color: text.get("color").map(|color| codes_of(color.to())),
            scrolls: text.at("scrolls").to(),
            is_inactive: text.at("is_inactive").to(),
            is_kits: text.at("is_kits").to(),
        });
    }

    /// With the scene of all that was added since the last one.
    #[func]
    fn save_shot(&mut self, name: String, frame: Gd<Image>, is_linear: bool) -> GString {
        let size = frame.get_size().to_array().map(i32::unsigned_abs);
        self.survey.view = [0.0, 0.0, size[0] as f32, size[1] as f32];
        let scene = self.kit.scene(std::mem::take(&mut self.survey));
        cause(self.kit.save_shot(&name, &scene, size, &codes(frame, is_linear)))
    }

    #[func]
    fn record_tick(&mut self) -> GString {
        cause(self.kit.record_tick())
    }

    #[func]
    fn save_recording(&self) -> GString {
        cause(self.kit.save_recording())
    }

    #[func]
    fn begin_event(&mut self, name: String) {
        self.kit.begin_event(&name);
    }

    #[func]
    fn end_event(&mut self, name: String) {
        self.kit.end_event(&name);
    }

    #[func]
    fn hash_state(&mut self, state: Variant) {
        if self.kit.run().is_some() {
            self.kit.hash_state(&var_to_bytes(&state).as_slice());
        }
    }
}

/// Godot's own conversion from floats rounds down, and encodes only after it has lost the darks.
fn codes(mut frame: Gd<Image>, is_linear: bool) -> Vec<u8> {
    if [Format::RGB8, Format::RGBA8].contains(&frame.get_format()) {
        frame.convert(Format::RGBA8);
        return frame.get_data().to_vec();
    }
    frame.convert(Format::RGBF);
    let rounded = |values: &[f32; 3]| {
        let values = values.map(f64::from);
        Rgba8::from(if is_linear { Linear(values).round() } else { Srgb(values).round() })
            .channels()
    };
    frame.get_data().to_float32_array().as_slice().as_chunks().0.iter().flat_map(rounded).collect()
}
