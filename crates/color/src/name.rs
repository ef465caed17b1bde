//! Plain English names for colors, for readers who cannot see the swatch.

use crate::Srgb8;

impl Srgb8 {
    /// An everyday name such as `dark red`, `olive` or `light gray`.
    pub fn name(self) -> &'static str {
        let color = self.oklab();
        let (lightness, chroma) = (color.l, color.chroma());
        let by_lightness = |steps: &[(f64, &'static str)], lightest| {
            steps.iter().find(|(below, _)| lightness < *below).map_or(lightest, |step| step.1)
        };
        if chroma < 0.022 || lightness < 0.13 {
            let grays =
                [(0.23, "black"), (0.45, "dark gray"), (0.75, "gray"), (0.94, "light gray")];
            return by_lightness(&grays, "white");
        }
        let muted = chroma < 0.11;
        match color.hue() {
            12.0..38.0 if muted => by_lightness(&[(0.36, "dark red"), (0.62, "red-brown")], "pink"),
            12.0..38.0 => by_lightness(&[(0.5, "dark red"), (0.72, "red")], "salmon"),
            38.0..80.0 if muted => {
                by_lightness(&[(0.4, "dark brown"), (0.66, "brown"), (0.82, "tan")], "peach")
            }
            38.0..80.0 => by_lightness(&[(0.6, "brown"), (0.82, "orange")], "light orange"),
            80.0..100.0 if muted => by_lightness(&[(0.6, "brown"), (0.84, "tan")], "cream"),
            80.0..100.0 => by_lightness(&[(0.6, "brown"), (0.82, "gold")], "yellow"),
            100.0..116.0 if muted => {
                by_lightness(&[(0.7, "olive"), (0.86, "khaki")], "pale yellow")
            }
            100.0..116.0 => by_lightness(&[(0.68, "olive"), (0.8, "dark yellow")], "yellow"),
            116.0..128.0 => by_lightness(&[(0.66, "olive green")], "yellow-green"),
            128.0..168.0 if muted => {
                by_lightness(&[(0.45, "dark green"), (0.76, "gray-green")], "pale green")
            }
            128.0..168.0 => by_lightness(&[(0.5, "dark green"), (0.8, "green")], "bright green"),
            168.0..218.0 => by_lightness(&[(0.45, "dark teal"), (0.72, "teal")], "cyan"),
            218.0..284.0 if chroma < 0.06 => {
                by_lightness(&[(0.4, "dark blue"), (0.75, "blue-gray")], "pale blue")
            }
            218.0..284.0 => by_lightness(&[(0.4, "dark blue"), (0.7, "blue")], "light blue"),
            284.0..320.0 => by_lightness(&[(0.4, "dark purple"), (0.7, "purple")], "lavender"),
            320.0..345.0 => by_lightness(&[(0.56, "purple"), (0.72, "magenta")], "pink"),
            _ => by_lightness(&[(0.45, "maroon"), (0.6, "crimson")], "pink"),
        }
    }
}
