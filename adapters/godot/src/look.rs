//! Colors, sizes, cues and the filter.

use godot::{
    classes::{FontFile, Image, image::Format},
    prelude::*,
};
use seenby_color::{
    Gamut,
    shader::{Dialect, Effect, Input, Shader, VISIONS},
};
use seenby_kit::{
    colors::strip,
    cues::{Cue, STROKE, triangles},
    look::{VALUE_LINES, outline_reach},
};

use crate::{kit::SeenbyKit, values::color};

#[godot_api(secondary)]
impl SeenbyKit {
    /// Null for a role that the presets lack.
    #[func]
    fn color(&self, role: String) -> Variant {
        self.kit.color(&role).map(|value| color(value).to_variant()).unwrap_or_default()
    }

    #[func]
    fn set_display_p3(&mut self, is_p3: bool) {
        self.kit.set_gamut(if is_p3 { Gamut::DisplayP3 } else { Gamut::Srgb });
    }

    #[func]
    fn give_way(&self, window: Vector2, share: Vector2, texts: PackedStringArray) -> Array<bool> {
        let mut shows = self.kit.room(window.to_array(), share.to_array()).in_turn();
        texts.as_slice().iter().map(|text| shows(&text.to_string())).collect()
    }

    #[func]
    fn dialog(
        &self,
        window: Vector2,
        share: Vector2,
        question: String,
        answers: String,
        seconds: f64,
    ) -> String {
        self.kit.room(window.to_array(), share.to_array()).dialog(&question, &answers, seconds)
    }

    #[func]
    fn shows_cues(&self) -> bool {
        self.kit.shows_cues()
    }

    /// `shape` counts through [`Cue::numbered`].
    #[func]
    fn cue_triangles(&self, shape: u32, size: Vector2) -> PackedVector2Array {
        let cue = Cue::numbered(shape, size.x, size.y);
        let lines = cue.map(|cue| self.kit.cue_lines(cue)).unwrap_or_default();
        triangles(&lines, STROKE).into_iter().map(Vector2::from_array).collect()
    }

    #[func]
    fn theme(&self) -> VarDictionary {
        let theme = self.kit.theme();
        vdict! {
            "panel" => color(theme.panel),
            "text" => color(theme.text),
            "focus" => color(theme.focus),
            "notice" => color(theme.notice),
        }
    }

    #[func]
    fn sizes(&self, window: Vector2) -> VarDictionary {
        let (menu, caption) =
            (self.kit.menu_sizes(window.to_array()), self.kit.caption_height(window.to_array()));
        vdict! {
            "panel" => Vector2::from_array(menu.panel),
            "padding" => menu.padding,
            "title" => menu.title,
            "line" => menu.line,
            "value" => VALUE_LINES * menu.line,
            "caption" => caption,
            "outline" => outline_reach(caption),
        }
    }

    /// DejaVu Sans, which has the arrows and the note that captions need.
    #[func]
    fn font() -> Gd<FontFile> {
        let mut font = FontFile::new_gd();
        font.set_data(&dejavu::sans::regular().into());
        font
    }

    #[func]
    fn visions() -> PackedStringArray {
        VISIONS.iter().map(|vision| GString::from(&vision.to_string())).collect()
    }

    #[func]
    fn shader_code(is_linear: bool) -> GString {
        let input = if is_linear { Input::Linear } else { Input::Encoded };
        (&Shader { effect: Effect::Switched, input }.program(Dialect::Godot)).into()
    }

    /// The shader's four numbers, or none if it need not run.
    #[func]
    fn switches(&self) -> PackedFloat32Array {
        self.kit.switches().into_iter().flatten().collect()
    }

    /// Null unless the player's filter is a fitted one.
    #[func]
    fn strip(&self) -> Option<Gd<Image>> {
        let (size, bytes) = strip(self.kit.fitted()?);
        let [width, height] = size.map(u32::cast_signed);
        Image::create_from_data(width, height, false, Format::RGBA8, &bytes.into())
    }
}
