//! `hue-only` on drawn frames.

mod canvas;

use canvas::{Canvas, Shape, findings, names_pair, problems};
use seenby_audit::{Level, Screenshot};
use seenby_color::{Layout, Sight, Srgb8, threshold};
use seenby_frame::Frame;

/// Pairs that players of open-source games and apps reported that they could not tell apart.
const REPORTED: [[u32; 2]; 22] = [
    [0x78ff66, 0xfcf52a],
    [0xffffff, 0x00fcff],
    [0xec7063, 0x52be80],
    [0x63aa55, 0xeab308],
    [0x9bdb4d, 0xffe16b],
    [0x8bca22, 0xe5d235],
    [0x57ac78, 0xa2a2a2],
    [0xffff00, 0x00ff00],
    [0x4ab24a, 0xb5b219],
    [0x007a00, 0xff0000],
    [0x82b7e8, 0xdb81e8],
    [0x008000, 0xff0000],
    [0x15781b, 0x882020],
    [0xf0d9b5, 0xcdd26b],
    [0xb58863, 0xaaa23a],
    [0xff0000, 0xff7b00],
    [0xcbd97f, 0xf3e979],
    [0x609a4b, 0xd14d54],
    [0xff7f0e, 0x2ca02c],
    [0x27ae60, 0xc0392b],
    [0x00ff00, 0xffff00],
    [0xffe335, 0xff9900],
];
const GROUNDS: [u32; 3] = [0x283040, 0x707078, 0x3a2a20];
const YELLOW_AND_GREEN: [u32; 2] = [0xf2d21c, 0x4ade3c];

fn pairs_of(shapes: [Shape; 2], pair: [u32; 2], size: f32, ground: u32) -> Canvas {
    let mut canvas = Canvas::textured(ground, 20, pair[0].into());
    canvas.scatter(|canvas, spot, at| _ = canvas.shape(shapes[spot % 2], pair[spot % 2], at, size));
    canvas
}

fn assert_all_found(draw: impl Fn([u32; 2], u32) -> Frame) {
    let cases = REPORTED.into_iter().flat_map(|pair| GROUNDS.map(|ground| (pair, ground)));
    let missed: Vec<_> = cases
        .filter(|&(pair, ground)| {
            !problems(&draw(pair, ground))
                .iter()
                .any(|f| f.rule.id == "hue-only" && names_pair(f, pair))
        })
        .collect();
    assert!(missed.is_empty(), "{missed:06x?}");
}

#[test]
fn reported_pairs_are_found_as_dots() {
    assert_all_found(|pair, ground| pairs_of([Shape::Disc; 2], pair, 10.0, ground).frame());
}

#[test]
fn reported_pairs_are_found_as_rings() {
    assert_all_found(|pair, ground| pairs_of([Shape::Ring; 2], pair, 30.0, ground).frame());
}

#[test]
fn reported_pairs_are_found_as_jpeg_tiles() {
    assert_all_found(|pair, ground| pairs_of([Shape::Square; 2], pair, 32.0, ground).jpeg(75));
}

#[test]
fn reported_pairs_are_no_error_as_circles_against_triangles() {
    for (pair, size) in
        REPORTED.into_iter().flat_map(|pair| [12.0, 20.0, 40.0].map(|size| (pair, size)))
    {
        let canvas = pairs_of([Shape::Disc, Shape::Triangle], pair, size, GROUNDS[0]);
        for frame in [canvas.frame(), canvas.jpeg(80)] {
            let errors: Vec<_> =
                problems(&frame).into_iter().filter(|f| f.level == Level::Error).collect();
            assert!(errors.is_empty(), "{pair:06x?} at {size}: {errors:?}");
        }
    }
}

#[test]
fn dots_of_six_pixels_are_things() {
    for shape in [Shape::Disc, Shape::Square] {
        let found = problems(&pairs_of([shape; 2], YELLOW_AND_GREEN, 6.0, GROUNDS[0]).frame());
        assert!(found.len() == 1 && names_pair(&found[0], YELLOW_AND_GREEN), "{found:?}");
    }
}

#[test]
fn a_cue_is_noted() {
    let found = findings(
        &pairs_of([Shape::Disc, Shape::Square], YELLOW_AND_GREEN, 30.0, GROUNDS[0]).frame(),
    );
    assert!(found.len() == 1 && found[0].level == Level::Note, "{found:?}");
    assert!(found[0].message.starts_with("A cue was seen"));
}

#[test]
fn glyphs_are_a_cue_only_when_they_follow_the_color() {
    let tiles = |letter_of: fn(usize) -> usize| {
        let mut canvas = Canvas::plain(0x202020);
        canvas.scatter(|canvas, spot, at| {
            canvas.shape(Shape::Square, YELLOW_AND_GREEN[spot / 6], at, 48.0);
            canvas.letter(letter_of(spot), 0x000000, at, 22.0);
        });
        problems(&canvas.frame()).len()
    };
    assert_eq!(tiles(|spot| spot / 6), 0);
    // No letter is on both colors, so no two tiles are twins.
    assert_eq!(tiles(|spot| spot / 6 * 3 + spot % 3), 1);
}

#[test]
fn two_colors_of_text_need_more_distance() {
    // 17 apart for deuteranopia: enough for tiles, and not for text.
    let pair = [0x00cc00, 0xcc0000];
    let mut canvas = Canvas::plain(0xffffff);
    for index in 0..6 {
        canvas.letter(index, pair[index / 3], [40.0 + 20.0 * index as f32, 60.0], 16.0);
    }
    let found = problems(&canvas.frame());
    assert!(found.len() == 1 && found[0].message.starts_with("Text in"), "{found:?}");
    assert_eq!((found[0].level, found[0].needs), (Level::Warning, Some(20.0)));
    assert!(problems(&pairs_of([Shape::Square; 2], pair, 30.0, 0xe0e0e0).frame()).is_empty());
}

#[test]
fn thin_lines_of_different_shapes_are_found() {
    let mut canvas = Canvas::plain(0x101018);
    canvas.line(
        YELLOW_AND_GREEN[0],
        2.0,
        &[[20.0, 40.0], [120.0, 90.0], [220.0, 30.0], [400.0, 100.0]],
    );
    canvas.line(
        YELLOW_AND_GREEN[1],
        2.0,
        &[[20.0, 280.0], [200.0, 190.0], [290.0, 260.0], [400.0, 200.0]],
    );
    let found = problems(&canvas.frame());
    assert!(found.len() == 1 && names_pair(&found[0], YELLOW_AND_GREEN), "{found:?}");
}

#[test]
fn a_recolored_part_of_one_sprite_is_found() {
    let mut canvas = Canvas::textured(0x405868, 20, 1);
    canvas.scatter(|canvas, spot, [x, y]| {
        let (x, y) = (x.round(), y.round());
        canvas.shape(Shape::Triangle, 0xd0d0d8, [x, y], 40.0);
        canvas.shape(Shape::Disc, YELLOW_AND_GREEN[spot % 2], [x, y + 9.0], 12.0);
    });
    assert!(problems(&canvas.frame()).iter().any(|finding| names_pair(finding, YELLOW_AND_GREEN)));
}

#[test]
fn gradients_and_noise_are_not_things() {
    let mut random = fastrand::Rng::with_seed(2);
    let gradient = (0..400 * 300)
        .flat_map(|i| [(i % 400 * 255 / 399) as u8, 200 - (i % 400 / 2) as u8, (i / 1200) as u8]);
    for pixels in [gradient.collect(), (0..400 * 300 * 3).map(|_| random.u8(..)).collect()] {
        assert!(problems(&Frame::new(400, 300, Layout::Rgb, pixels).unwrap()).is_empty());
    }
}

#[test]
fn transparent_things_are_not_judged() {
    let mut frame = pairs_of([Shape::Square; 2], YELLOW_AND_GREEN, 30.0, GROUNDS[0]).frame();
    frame.pixels_mut().chunks_mut(4).filter(|pixel| pixel[0] > 120).for_each(|pixel| pixel[3] = 0);
    assert!(findings(&frame).is_empty());
}

#[test]
fn one_problem_in_many_frames_is_one_finding() {
    let sights = Sight::every_kind();
    let canvas = pairs_of([Shape::Square; 2], YELLOW_AND_GREEN, 30.0, GROUNDS[0]);
    let shots = [("a.png", canvas.frame()), ("b.jpg", canvas.jpeg(70))]
        .map(|(name, frame)| Screenshot::judge(name.as_ref(), &frame, &sights, &[]));
    let found = Screenshot::findings(shots, &sights);
    assert!(found.len() == 1 && found[0].places.len() == 2, "{found:?}");
}

#[test]
fn each_suggestion_separates_its_pair_and_points_are_on_the_things() {
    for pair in REPORTED {
        let frame = pairs_of([Shape::Square; 2], pair, 30.0, GROUNDS[0]).frame();
        let finding =
            problems(&frame).into_iter().find(|finding| names_pair(finding, pair)).unwrap();
        for ([x, y], color) in finding.points.iter().zip(&finding.colors) {
            assert_eq!(frame.color(*x, *y), Some(*color));
        }
        let suggestion = finding.suggestion.unwrap();
        let kept: Srgb8 =
            *finding.colors.iter().find(|color| **color != suggestion.replace).unwrap();
        for sight in Sight::every_kind() {
            let needs = threshold::separated(sight.vision().kind(), threshold::Usage::Marks);
            assert!(sight.distance(kept, suggestion.with) >= needs, "{finding:?}");
        }
        assert!(suggestion.replace.lab().ciede2000(suggestion.with.lab()) < 17.0, "{finding:?}");
    }
}
