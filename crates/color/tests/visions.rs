//! Models, filters and thresholds.

use seenby_color::{
    GeneralFilter, Kind, Linear, Model, Sight, Simulation, Srgb8, Vision,
    threshold::{Level, Usage, judge},
};

const KINDS: [Kind; 4] = [Kind::Protan, Kind::Deutan, Kind::Tritan, Kind::Achromat];
const MODELS: [Model; 4] = [Model::Machado, Model::Brettel, Model::Vienot, Model::Colorjack];

#[test]
fn gray_stays_gray_under_every_model_and_filter() {
    for (kind, model) in KINDS.into_iter().flat_map(|kind| MODELS.map(|model| (kind, model))) {
        for severity in [0.0, 0.25, 0.6, 0.85, 1.0] {
            let vision = Vision::full(kind).with_model(model).with_severity(severity);
            for gray in (0..=255).map(|code| Srgb8([code; 3])) {
                assert_eq!(vision.simulation().draw(gray), gray, "{vision:?}");
                if let Some(filter) = GeneralFilter::new(vision, 1.0) {
                    assert_eq!(filter.apply(gray.linear()).round(), gray, "{vision:?}");
                }
            }
        }
    }
}

#[test]
fn machado_is_the_published_matrix_and_interpolates() {
    let first_row = |vision: Vision| match vision.simulation() {
        Simulation::Linear(matrix) => matrix.0[0],
        other => panic!("{other:?}"),
    };
    for (vision, expected) in [
        (Vision::PROTANOPIA, [0.152286, 1.052583, -0.204868]),
        ("deuteranomaly".parse().unwrap(), [0.498864, 0.674741, -0.173604]),
        (Vision::DEUTERANOPIA.with_severity(0.05), [0.9332175, 0.088852, -0.0220695]),
        (Vision::TRITANOPIA.with_model(Model::Machado), [1.255528, -0.076749, -0.178779]),
    ] {
        assert!((0..3).all(|i| (first_row(vision)[i] - expected[i]).abs() < 1e-9), "{vision:?}");
    }
}

/// A dichromat cannot see a change that only the missing cone would notice.
#[test]
fn dichromat_models_collapse_a_confusion_line() {
    // Each cone's own direction in linear sRGB, from Smith and Pokorny's fundamentals.
    let cones = [
        (Kind::Protan, [0.0800533, -0.0097821, -0.00040]),
        (Kind::Deutan, [-0.1288195, 0.0526945, -0.0039852]),
        (Kind::Tritan, [0.1127747, -0.1098307, 0.6646581]),
    ];
    for (kind, direction) in cones {
        for model in [Model::Brettel, Model::Vienot] {
            let simulation = Vision::full(kind).with_model(model).simulation();
            let base = [0.3, 0.35, 0.25];
            let step = 0.2 / direction.iter().fold(0f64, |most, v: &f64| most.max(v.abs()));
            let moved = Linear([0, 1, 2].map(|i| base[i] + direction[i] * step));
            assert!(Linear(base).lab().ciede2000(moved.lab()) > 10.0);
            let seen = simulation.see(Linear(base)).lab().ciede2000(simulation.see(moved).lab());
            assert!(seen < 1.0, "{kind:?} {model}: {seen}");
        }
    }
}

/// Worked out with NumPy and scikit-image from the published matrices.
#[test]
fn distances_match_an_independent_calculation() {
    for (a, b, expected) in [
        (0xffff00, 0x00ff00, [23.4, 4.1, 8.7, 40.73]),
        (0x82b6e8, 0xdc81e8, [30.9, 9.6, 1.8, 42.86]),
        (0xff0000, 0x008000, [72.2, 7.7, 15.7, 56.1]),
    ] {
        for (sight, expected) in Sight::every_kind().iter().zip(expected) {
            let found = sight.distance(Srgb8::hex(a), Srgb8::hex(b));
            assert!((found - expected).abs() < 0.07, "{a:x} {b:x} {}: {found}", sight.vision());
        }
    }
}

#[test]
fn rods_see_red_as_dark() {
    let [red, blue] =
        [0xff0000, 0x0000ff].map(|c| Vision::ACHROMATOPSIA.simulation().draw(Srgb8::hex(c)));
    assert!(red.0[0] < 50 && blue.0[0] > 150 && red.0[0] == red.0[2]);
}

#[test]
fn colorjack_mixes_encoded_values() {
    let simulation = Vision::PROTANOPIA.with_model(Model::Colorjack).simulation();
    assert_eq!(simulation.draw(Srgb8::hex(0xff0000)), Srgb8([145, 142, 0]));
}

#[test]
fn names_read_in_any_case_and_short() {
    assert_eq!(" Deutan".parse(), Ok(Vision::DEUTERANOPIA));
    assert_eq!("TRITANOMALY".parse(), Ok(Vision::TRITANOPIA.with_severity(0.6)));
    assert!("greenblind".parse::<Vision>().unwrap_err().to_string().contains("deuteranopia"));
}

#[test]
fn thresholds() {
    use {Kind::*, Level::*, Usage::*};
    for (kind, typical, seen, usage, expected) in [
        (Deutan, 30.0, 9.9, Marks, Some(Error)),
        (Deutan, 30.0, 10.0, Marks, Some(Warning)),
        (Protan, 13.0, 9.0, Marks, Some(Warning)),
        (Protan, 11.0, 9.0, Marks, None),
        (Protan, 30.0, 15.0, Marks, None),
        (Protan, 30.0, 19.0, Text, Some(Warning)),
        (Protan, 7.9, 0.0, Marks, None),
        (Tritan, 30.0, 2.0, Marks, Some(Warning)),
        (Achromat, 30.0, 12.0, Text, None),
    ] {
        assert_eq!(judge(kind, typical, seen, usage), expected, "{kind:?} {typical} {seen}");
    }
}

#[test]
fn a_protanope_sees_red_as_the_first_column_of_machados_matrix() {
    assert_eq!(Vision::PROTANOPIA.simulation().draw(Srgb8([255, 0, 0])), Srgb8([109, 95, 0]));
}
