//! The pixel kernel against the same formulas in `f64`.

use std::sync::Arc;

use rayon::prelude::*;
use seenby_color::{Filter, GeneralFilter, Layout, Lut, Model, Sight, Srgb, Srgb8, Vision};

fn assert_within_one_code(sight: &Sight, colors: impl Iterator<Item = u32>) {
    let grays = (0..=255).map(|code| Srgb8([code; 3]));
    let colors: Vec<Srgb8> = colors.map(Srgb8::hex).chain(grays).collect();
    let mut pixels: Vec<u8> = colors.iter().flat_map(|color| color.0).collect();
    sight.kernel().apply(&mut pixels, Layout::Rgb);
    colors.par_iter().zip(pixels.par_chunks(3)).for_each(|(color, found)| {
        let expected = sight.draw(*color).0;
        let allowed = u8::from(color.0 != [color.0[0]; 3]);
        let near = (0..3).all(|i| found[i].abs_diff(expected[i]) <= allowed);
        assert!(near, "{:?} draws {color} as {found:?}, not {expected:?}", sight.vision());
    });
}

#[test]
fn every_color_under_every_default_model() {
    for vision in
        [Vision::PROTANOPIA, Vision::DEUTERANOPIA, Vision::TRITANOPIA, Vision::ACHROMATOPSIA]
    {
        assert_within_one_code(&vision.into(), 0..1 << 24);
    }
}

#[test]
fn other_models_severities_and_filters() {
    for vision in [Vision::PROTANOPIA, Vision::DEUTERANOPIA, Vision::TRITANOPIA] {
        for model in [Model::Machado, Model::Brettel, Model::Vienot, Model::Colorjack] {
            let vision = vision.with_model(model);
            let filter = GeneralFilter::new(vision, 0.8).map(Filter::General);
            for sight in [
                vision.into(),
                vision.with_severity(0.37).into(),
                Sight::new(Vision::TYPICAL, filter.clone()),
                Sight::new(vision, filter),
            ] {
                assert_within_one_code(&sight, (0..1 << 24).step_by(101));
            }
        }
    }
}

#[test]
fn a_lookup_table() {
    let lut = Lut::from_fn(17, |Srgb([r, g, b])| Srgb([r + (g - b) * r, g, (b + r + g) / 3.0]));
    let sight = Sight::new(Vision::TYPICAL, Some(Filter::Lut(Arc::new(lut))));
    assert_within_one_code(&sight, (0..1 << 24).step_by(31));
}

#[test]
fn any_length_gives_the_same_pixels_and_keeps_alpha() {
    let mut random = fastrand::Rng::with_seed(3);
    let source: Vec<u8> = (0..2400).map(|_| random.u8(..)).collect();
    let kernel = Sight::from(Vision::DEUTERANOPIA).kernel();
    for layout in [Layout::Rgb, Layout::Rgba] {
        let mut whole = source.clone();
        kernel.apply(&mut whole, layout);
        for length in 0..source.len() {
            let mut part = source[..length].to_vec();
            kernel.apply(&mut part, layout);
            let end = length / layout.bytes() * layout.bytes();
            assert_eq!(part[..end], whole[..end]);
            assert_eq!(part[end..], source[end..length]);
        }
        let alpha_kept = whole.iter().zip(&source).skip(3).step_by(4).all(|(a, b)| a == b);
        assert_eq!(alpha_kept, layout == Layout::Rgba);
    }
}

#[test]
fn the_difference_view_is_gray_where_nothing_is_lost() {
    let mut pixels = [90, 90, 90, 255, 0, 0, 255, 255, 0];
    Sight::from(Vision::PROTANOPIA).kernel().difference().apply(&mut pixels, Layout::Rgb);
    assert_eq!(pixels[..6], [90, 90, 90, 255, 0, 0]);
    assert!(pixels[6] - pixels[7] < 12, "yellow is nearly kept: {pixels:?}");
}
