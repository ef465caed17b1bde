//! A crowded scene, as whole runs of the binary.

use ab_glyph::{Font, FontRef, ScaleFont};
use image::RgbImage;
use serde_json::{Value, json};

use super::workbench::Workbench;

pub fn run(game: &RgbImage) -> anyhow::Result<()> {
    let bench = Workbench::new()?;
    for (subjects, texts) in [(100, 25), (1000, 250)] {
        let mut frame = game.clone();
        let scene = crowd(&mut frame, subjects, texts)?;
        bench.save("shot.png", &frame)?;
        let time = |scene: &Value| {
            bench.write("shot.scene.json", scene.to_string())?;
            bench.time("check shot.png --format json", 41)
        };
        let decoding = time(&json!({ "subjects": [] }))?;
        let beyond = time(&scene)? - decoding;
        println!(
            "{subjects} subjects and {texts} texts: {beyond:.1} ms beyond {decoding:.1} ms of decoding"
        );
    }
    Ok(())
}

/// Draws discs in twenty roles, and lines of text over the terrain, and returns their scene.
fn crowd(frame: &mut RgbImage, subjects: u32, texts: u32) -> anyhow::Result<Value> {
    let mut random = fastrand::Rng::with_seed(2);
    let colors: Vec<[u8; 3]> = (0..20).map(|_| [(); 3].map(|()| random.u8(..))).collect();
    let subjects = (0..subjects).map(|index| {
        let (left, top, role) = (random.u32(..frame.width() - 48), random.u32(..frame.height() - 48), index as usize % 20);
        for (x, y) in (0..48 * 48).map(|i| (i % 48, i / 48)).filter(|&(x, y)| (x as f32 - 23.5).hypot(y as f32 - 23.5) < 23.0) {
            frame[(left + x, top + y)].0 = colors[role];
        }
        json!({ "id": format!("unit.{index}"), "role": format!("role{role}"), "box": [left, top, 48, 48] })
    });
    let subjects: Vec<Value> = subjects.collect();
    let font = FontRef::try_from_slice(epaint_default_fonts::HACK_REGULAR)?.into_scaled(26.0);
    let texts = (0..texts).map(|index| {
        let (left, top) = (20 + index % 5 * 380, 10 + index / 5 * 10_500 / texts.max(1) / 2);
        let mut pen = left as f32;
        for letter in "Find the bell at the shrine".chars() {
            let mut glyph = font.scaled_glyph(letter);
            glyph.position = (pen, top as f32 + font.ascent()).into();
            pen += font.h_advance(glyph.id);
            let Some(outline) = font.font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                let pixel = &mut frame[(corner.x as u32 + x, corner.y as u32 + y)];
                pixel.0 = pixel.0.map(|code| code + (f32::from(255 - code) * cover.min(1.0)) as u8);
            });
        }
        json!({ "id": format!("line.{index}"), "box": [left, top, pen as u32 - left, 26] })
    });
    Ok(json!({ "subjects": subjects, "texts": texts.collect::<Vec<_>>() }))
}
