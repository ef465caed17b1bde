//! Color spaces and differences, against published values and the `palette` crate.

use palette::{IntoColor, color_difference::Ciede2000, white_point::D65};
use seenby_color::{DisplayP3, Lab, Linear, Srgb8};

/// Sharma, Wu and Dalal 2005, table 1: two CIELAB colors and their difference.
#[rustfmt::skip]
const SHARMA: [[f64; 7]; 34] = [
    [50.0, 2.6772, -79.7751, 50.0, 0.0, -82.7485, 2.0425],
    [50.0, 3.1571, -77.2803, 50.0, 0.0, -82.7485, 2.8615],
    [50.0, 2.8361, -74.02, 50.0, 0.0, -82.7485, 3.4412],
    [50.0, -1.3802, -84.2814, 50.0, 0.0, -82.7485, 1.0],
    [50.0, -1.1848, -84.8006, 50.0, 0.0, -82.7485, 1.0],
    [50.0, -0.9009, -85.5211, 50.0, 0.0, -82.7485, 1.0],
    [50.0, 0.0, 0.0, 50.0, -1.0, 2.0, 2.3669],
    [50.0, -1.0, 2.0, 50.0, 0.0, 0.0, 2.3669],
    [50.0, 2.49, -0.001, 50.0, -2.49, 0.0009, 7.1792],
    [50.0, 2.49, -0.001, 50.0, -2.49, 0.001, 7.1792],
    [50.0, 2.49, -0.001, 50.0, -2.49, 0.0011, 7.2195],
    [50.0, 2.49, -0.001, 50.0, -2.49, 0.0012, 7.2195],
    [50.0, -0.001, 2.49, 50.0, 0.0009, -2.49, 4.8045],
    [50.0, -0.001, 2.49, 50.0, 0.001, -2.49, 4.8045],
    [50.0, -0.001, 2.49, 50.0, 0.0011, -2.49, 4.7461],
    [50.0, 2.5, 0.0, 50.0, 0.0, -2.5, 4.3065],
    [50.0, 2.5, 0.0, 73.0, 25.0, -18.0, 27.1492],
    [50.0, 2.5, 0.0, 61.0, -5.0, 29.0, 22.8977],
    [50.0, 2.5, 0.0, 56.0, -27.0, -3.0, 31.903],
    [50.0, 2.5, 0.0, 58.0, 24.0, 15.0, 19.4535],
    [50.0, 2.5, 0.0, 50.0, 3.1736, 0.5854, 1.0],
    [50.0, 2.5, 0.0, 50.0, 3.2972, 0.0, 1.0],
    [50.0, 2.5, 0.0, 50.0, 1.8634, 0.5757, 1.0],
    [50.0, 2.5, 0.0, 50.0, 3.2592, 0.335, 1.0],
    [60.2574, -34.0099, 36.2677, 60.4626, -34.1751, 39.4387, 1.2644],
    [63.0109, -31.0961, -5.8663, 62.8187, -29.7946, -4.0864, 1.263],
    [61.2901, 3.7196, -5.3901, 61.4292, 2.248, -4.962, 1.8731],
    [35.0831, -44.1164, 3.7933, 35.0232, -40.0716, 1.5901, 1.8645],
    [22.7233, 20.0904, -46.694, 23.0331, 14.973, -42.5619, 2.0373],
    [36.4612, 47.858, 18.3852, 36.2715, 50.5065, 21.2231, 1.4146],
    [90.8027, -2.0831, 1.441, 91.1528, -1.6435, 0.0447, 1.4441],
    [90.9257, -0.5406, -0.9208, 88.6381, -0.8985, -0.7239, 1.5381],
    [6.7747, -0.2908, -2.4247, 5.8714, -0.0985, -2.2286, 0.6377],
    [2.0776, 0.0795, -1.135, 0.9033, -0.0636, -0.5514, 0.9082],
];

fn random_colors(count: usize) -> Vec<Srgb8> {
    let mut random = fastrand::Rng::with_seed(7);
    (0..count).map(|_| Srgb8::hex(random.u32(..1 << 24))).collect()
}

fn assert_near(found: [f64; 3], expected: [f64; 3], within: f64) {
    assert!((0..3).all(|i| (found[i] - expected[i]).abs() <= within), "{found:?} {expected:?}");
}

#[test]
fn ciede2000_matches_sharma_in_both_orders() {
    for [l1, a1, b1, l2, a2, b2, expected] in SHARMA {
        let (one, other) = (Lab { l: l1, a: a1, b: b1 }, Lab { l: l2, a: a2, b: b2 });
        assert!((one.ciede2000(other) - expected).abs() < 6e-5, "{one:?} {other:?}");
        assert!((other.ciede2000(one) - expected).abs() < 6e-5, "{other:?} {one:?}");
    }
}

#[test]
fn ciede2000_matches_the_trigonometric_form() {
    let theirs = |lab: Lab| palette::Lab::<D65, f64>::new(lab.l, lab.a, lab.b);
    for pair in random_colors(50_000).chunks(2) {
        let (a, b) = (pair[0].lab(), pair[1].lab());
        assert!((a.ciede2000(b) - theirs(a).difference(theirs(b))).abs() < 1e-3, "{pair:?}");
        assert_eq!(a.ciede2000(a), 0.0);
        assert!(!a.is_surely_apart(b, a.ciede2000(b) + 1e-9), "{pair:?}");
    }
}

#[test]
fn lab_and_oklab_match_the_palette_crate() {
    for color in random_colors(5_000) {
        let theirs = palette::Srgb::from(color.0).into_format::<f64>();
        let lab: palette::Lab<D65, f64> = theirs.into_color();
        let oklab: palette::Oklab<f64> = theirs.into_color();
        let (ours, ours_ok) = (color.lab(), color.oklab());
        assert_near([ours.l, ours.a, ours.b], [lab.l, lab.a, lab.b], 0.03);
        assert_near([ours_ok.l, ours_ok.a, ours_ok.b], [oklab.l, oklab.a, oklab.b], 2e-4);
    }
}

#[test]
fn oklab_of_the_primaries() {
    for (color, expected) in [
        (0xff0000, [0.627955, 0.224863, 0.125846]),
        (0x00ff00, [0.86644, -0.233888, 0.179498]),
        (0x0000ff, [0.452014, -0.032457, -0.311528]),
        (0xffffff, [1.0, 0.0, 0.0]),
    ] {
        let found = Srgb8::hex(color).oklab();
        assert_near([found.l, found.a, found.b], expected, 1e-6);
    }
}

#[test]
fn colors_survive_each_round_trip() {
    for color in random_colors(20_000) {
        assert_eq!(color.oklab().linear().round(), color);
        assert_eq!(color.linear().display_p3().linear().round(), color);
        assert_eq!(color.to_string().to_uppercase().parse(), Ok(color));
    }
}

#[test]
fn display_p3_matches_css_color_4() {
    assert_near(Linear([1.0, 0.0, 0.0]).display_p3().0, [0.9175, 0.2003, 0.1386], 1e-4);
    assert_near(DisplayP3([1.0, 0.0, 0.0]).linear().0, [1.2249, -0.0421, -0.0196], 1e-4);
}

#[test]
fn wcag_contrast() {
    let contrast = |a, b| Srgb8::hex(a).linear().contrast(Srgb8::hex(b).linear());
    assert!((contrast(0x000000, 0xffffff) - 21.0).abs() < 1e-9);
    assert!((contrast(0xffffff, 0x767676) - 4.54).abs() < 0.005);
    assert!((contrast(0xe8a13c, 0x2e3450) - 5.5677).abs() < 1e-4);
}

#[test]
fn malformed_hex_is_quoted_in_the_error() {
    for text in ["", "#12345", "#+12345", "#12345g", "#ééé"] {
        assert!(text.parse::<Srgb8>().unwrap_err().to_string().starts_with(&format!("{text:?}")));
    }
}

#[test]
fn names_agree_with_css_keywords() {
    for (color, name) in [
        (0xff0000, "red"),
        (0x8b0000, "dark red"),
        (0xffa500, "orange"),
        (0xffff00, "yellow"),
        (0x808000, "olive"),
        (0x008000, "green"),
        (0x008080, "teal"),
        (0x00ffff, "cyan"),
        (0x0000ff, "blue"),
        (0x800080, "purple"),
        (0xff00ff, "magenta"),
        (0xffc0cb, "pink"),
        (0x8b4513, "brown"),
        (0xd2b48c, "tan"),
        (0x808080, "gray"),
        (0xffffff, "white"),
    ] {
        assert_eq!(Srgb8::hex(color).name(), name);
    }
}
