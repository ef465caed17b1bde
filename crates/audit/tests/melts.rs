//! `melts` on drawn frames.

mod canvas;

use canvas::{Canvas, Shape, names_pair, problems};
use seenby_audit::Level;
use seenby_color::Vision;

const GRASS: u32 = 0x486c18;
const RED: u32 = 0xf01010;

#[test]
fn red_dots_and_rings_melt_into_grass() {
    for (shape, size) in [(Shape::Square, 6.0), (Shape::Disc, 16.0), (Shape::Ring, 36.0)] {
        let mut canvas = Canvas::textured(GRASS, 16, 1);
        canvas.scatter(|canvas, _, at| _ = canvas.shape(shape, RED, at, size));
        let found = problems(&canvas.frame());
        assert!(found.len() == 1 && names_pair(&found[0], [RED, GRASS]), "{shape:?}: {found:?}");
        assert_eq!((found[0].rule.id, found[0].level), ("melts", Level::Error));
        assert_eq!(found[0].sees[0], Vision::PROTANOPIA);
    }
}

#[test]
fn an_outline_keeps_a_thing_from_melting() {
    for outline in [0x000000, 0xffffff] {
        let mut canvas = Canvas::textured(GRASS, 16, 1);
        canvas.scatter(|canvas, _, at| {
            _ = canvas.shape(Shape::Disc, outline, at, 23.0).shape(Shape::Disc, RED, at, 20.0);
        });
        assert!(problems(&canvas.frame()).is_empty());
    }
}

#[test]
fn earth_among_grass_is_scenery() {
    let mut canvas = Canvas::textured(GRASS, 16, 1);
    let mut random = fastrand::Rng::with_seed(4);
    canvas.scatter(|canvas, _, [x, y]| {
        for _ in 0..120 {
            let at = [x + random.f32() * 40.0, y + random.f32() * 30.0];
            canvas.shape(
                Shape::Disc,
                0x745428 + 0x010100 * random.u32(..20),
                at,
                3.0 + random.f32() * 5.0,
            );
        }
    });
    let found = problems(&canvas.frame());
    assert!(found.is_empty(), "{found:?}");
}
