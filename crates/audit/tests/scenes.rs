//! Each scene rule, where it must fire and where it must not.

mod canvas;

use std::collections::HashMap;

use canvas::{Canvas, Shape};
use seenby_audit::{Audience, Finding, Level, Shot};
use seenby_color::{Filter, GeneralFilter, Sight, Srgb8, Vision};
use seenby_frame::Stencil;
use serde_json::{Value, json};

const GRASS: u32 = 0x4e8234;
const BROWN_RED: u32 = 0xa06437;

fn judged(
    canvas: &Canvas,
    scene: Value,
    audience: &Audience,
    stencils: &HashMap<usize, Stencil>,
) -> Vec<Finding> {
    let (frame, scene) = (canvas.frame(), serde_json::from_value(scene).unwrap());
    Shot { file: "f.png".as_ref(), frame: &frame, scene: &scene, stencils, ignored: &[] }
        .judge(audience)
}

fn findings(canvas: &Canvas, scene: Value) -> Vec<Finding> {
    judged(canvas, scene, &Audience::watching(&Sight::every_kind()), &HashMap::new())
}

fn rules(findings: &[Finding]) -> Vec<(&str, Level)> {
    findings.iter().map(|finding| (finding.rule.id, finding.level)).collect()
}

fn foe() -> Value {
    json!({ "subjects": [{ "id": "foe.0", "role": "foe", "box": [84, 84, 32, 32] }] })
}

fn on_grass(color: u32, grain: i32) -> Canvas {
    let mut canvas = Canvas::textured(GRASS, grain, 1);
    canvas.shape(Shape::Disc, color, [100.0, 100.0], 30.0);
    canvas
}

/// Ten letters in the box that `text` gives.
fn write(canvas: &mut Canvas, color: u32, [dx, dy]: [f32; 2]) {
    (0..10).for_each(|at| {
        _ = canvas.letter(at, color, [50.0 + 14.0 * at as f32 + dx, 50.0 + dy], 14.0);
    });
}

fn text(more: Value) -> Value {
    let mut text = json!({ "id": "quest", "text": "Find the bell", "box": [40, 39, 146, 22] });
    text.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    json!({ "texts": [text] })
}

#[test]
fn a_brown_red_foe_melts_into_grass_unless_it_is_outlined() {
    for grain in [0, 20] {
        let mut canvas = on_grass(BROWN_RED, grain);
        let found = findings(&canvas, foe());
        assert_eq!(rules(&found), [("melts", Level::Warning)]);
        assert!(found[0].message.starts_with("Players with deuteranopia"), "{}", found[0].message);
        let expected =
            Sight::from(Vision::DEUTERANOPIA).distance(Srgb8::hex(BROWN_RED), Srgb8::hex(GRASS));
        assert!((found[0].measured.unwrap() - expected).abs() <= f64::from(grain) / 8.0);

        canvas.shape(Shape::Disc, 0x101010, [100.0, 100.0], 30.0).shape(
            Shape::Disc,
            BROWN_RED,
            [100.0, 100.0],
            27.0,
        );
        assert_eq!(rules(&findings(&canvas, foe())), []);
    }
}

#[test]
fn named_eyes_judge_as_errors_after_their_filter() {
    let seen = |filter| {
        judged(
            &on_grass(0xd03020, 0),
            foe(),
            &Audience::judging(&[Sight::new(Vision::DEUTERANOPIA, filter)]),
            &HashMap::new(),
        )
    };
    assert_eq!(rules(&seen(None)), [("readable", Level::Error)]);
    assert_eq!(
        rules(&seen(GeneralFilter::new(Vision::DEUTERANOPIA, 1.0).map(Filter::General))),
        []
    );
}

#[test]
fn a_subject_in_its_grounds_color_is_unreadable_even_with_bright_eyes() {
    let mut canvas = on_grass(0x548838, 10);
    canvas.shape(Shape::Disc, 0xffffff, [95.0, 96.0], 4.0).shape(
        Shape::Disc,
        0xffffff,
        [105.0, 96.0],
        4.0,
    );
    let found = findings(&canvas, foe());
    assert_eq!(rules(&found), [("readable", Level::Error)]);
    assert!(found[0].suggestion.unwrap().with.lab().ciede2000(Srgb8::hex(GRASS).lab()) > 10.0);
    assert_eq!(rules(&findings(&on_grass(0xf0e6c8, 10), foe())), []);
}

#[test]
fn one_that_barely_reads_for_anyone_is_not_blamed_on_color_blindness() {
    let [color, grass] = [0x6aa150, GRASS].map(Srgb8::hex);
    let color = (0..60)
        .map(|lift| Srgb8([grass.0[0] + lift / 2, grass.0[1] + lift, color.0[2]]))
        .find(|color| {
            color.lab().ciede2000(grass.lab()) > 10.0
                && Sight::from(Vision::DEUTERANOPIA).distance(*color, grass) < 10.0
        });
    let [r, g, b] = color.unwrap().0;
    assert_eq!(rules(&findings(&on_grass(u32::from_be_bytes([0, r, g, b]), 0), foe())), []);
}

#[test]
fn a_thin_ring_is_told_from_the_ground_in_its_box_and_a_mask_overrules_the_box() {
    let mut canvas = Canvas::textured(GRASS, 16, 2);
    canvas.shape(Shape::Ring, 0xffffff, [100.0, 100.0], 30.0);
    assert_eq!(rules(&findings(&canvas, foe())), []);
    let stencils =
        HashMap::from([(0, Stencil { is_set: vec![true; 64], bounds: [96, 96, 8, 8].into() })]);
    assert_eq!(
        rules(&judged(&canvas, foe(), &Audience::watching(&[]), &stencils)),
        [("readable", Level::Error)]
    );
}

#[test]
fn a_subject_with_no_ground_in_view_is_not_judged_and_the_finding_says_why() {
    let found = findings(
        &Canvas::plain(GRASS),
        json!({ "subjects": [{ "id": "sky", "role": "sky", "box": [0, 0, 480, 320] }] }),
    );
    assert_eq!(rules(&found), [("readable", Level::Note)]);
    assert!(found[0].message.starts_with("Could not tell"));
}

#[test]
fn two_roles_collapse_only_if_their_shapes_are_alike() {
    let pair = |second: Shape, has_glyph: bool, role: &str| {
        let mut canvas = Canvas::textured(0x202028, 8, 3);
        canvas.shape(Shape::Disc, 0xffff00, [100.0, 100.0], 30.0).shape(
            second,
            0x00ff00,
            [300.4, 200.3],
            28.0,
        );
        if has_glyph {
            canvas.letter(3, 0x000000, [300.0, 200.0], 14.0);
        }
        let subjects = json!([
            { "id": "a", "role": "ally", "box": [84, 84, 32, 32] },
            { "id": "b", "role": role, "box": [280, 180, 40, 40] },
        ]);
        findings(&canvas, json!({ "subjects": subjects }))
    };
    assert_eq!(rules(&pair(Shape::Disc, false, "foe")), [("hue-only", Level::Error)]);
    assert_eq!(rules(&pair(Shape::Disc, false, "ally")), []);
    assert_eq!(rules(&pair(Shape::Disc, true, "foe")), []);
    for shape in [Shape::Square, Shape::Triangle, Shape::Ring] {
        assert_eq!(rules(&pair(shape, false, "foe")), [], "{shape:?}");
    }
}

#[test]
fn text_contrast_is_wcags_ratio_at_the_level_that_the_text_needs() {
    let ratio = |color: u32, scene: Value| {
        let mut canvas = Canvas::plain(0xffffff);
        write(&mut canvas, color, [0.0; 2]);
        findings(&canvas, scene)
            .first()
            .map(|finding| ((finding.measured.unwrap() * 100.0).round(), finding.needs.unwrap()))
    };
    assert_eq!(ratio(0x767676, text(json!({}))), None);
    assert_eq!(ratio(0x777777, text(json!({}))), Some((448.0, 4.5)));
    assert_eq!(ratio(0x777777, text(json!({ "inactive": true }))), None);
    assert_eq!(ratio(0x777777, text(json!({ "box": [40, 36, 146, 28] }))), None);
    assert_eq!(
        ratio(0x767676, json!({ "texts": text(json!({}))["texts"], "high_contrast": true })),
        Some((454.0, 7.0))
    );
    assert_eq!(ratio(0xffffff, text(json!({}))), Some((100.0, 4.5)));
}

#[test]
fn text_is_judged_on_its_worst_background_where_an_outline_counts_and_a_shadow_does_not() {
    let around = [
        [-2.0, 0.0],
        [2.0, 0.0],
        [0.0, -2.0],
        [0.0, 2.0],
        [-1.5, -1.5],
        [1.5, 1.5],
        [-1.5, 1.5],
        [1.5, -1.5],
    ];
    for (cloud, trims, passes) in [
        (0x303048, &[][..], true),
        (0xdddddd, &[], false),
        (0xffffff, &[], false),
        (0xdddddd, &around, true),
        (0xdddddd, &[[2.0, 2.0]], false),
    ] {
        let mut canvas = Canvas::plain(0x202040);
        canvas.shape(Shape::Square, cloud, [170.0, 50.0], 100.0);
        trims.iter().for_each(|offset| write(&mut canvas, 0, *offset));
        write(&mut canvas, 0xffffff, [0.0; 2]);
        assert_eq!(findings(&canvas, text(json!({}))).is_empty(), passes, "{cloud:x} {trims:?}");
    }
}

#[test]
fn a_pattern_behind_a_text_of_known_color_is_not_read_as_letters() {
    let mut canvas = Canvas::plain(0x2d2933);
    for y in (0..200).step_by(7).map(|y| y as f32) {
        canvas.line(0x4b3f5f, 3.0, &[[0.0, y], [400.0, y + 20.0]]);
    }
    write(&mut canvas, 0xffffff, [0.0; 2]);
    assert_eq!(rules(&findings(&canvas, text(json!({ "color": "#ffffff" })))), []);
    // A color that is not in the picture hides no faint text.
    let mut faint = Canvas::plain(0x2d2933);
    write(&mut faint, 0x55505c, [0.0; 2]);
    assert_eq!(
        rules(&findings(&faint, text(json!({ "color": "#ffffff" })))),
        [("text-contrast", Level::Error)]
    );
}

#[test]
fn red_text_on_black_fails_only_for_protanopia() {
    let mut canvas = Canvas::plain(0);
    write(&mut canvas, 0xff0000, [0.0; 2]);
    assert_eq!(rules(&findings(&canvas, text(json!({})))), []);
    let found =
        judged(&canvas, text(json!({})), &Audience::judging(&Sight::every_kind()), &HashMap::new());
    assert_eq!(found[0].sees, [Vision::PROTANOPIA]);
    assert!(
        (found[0].measured.unwrap() - 3.29).abs() < 0.01
            && (found[0].typical.unwrap() - 5.25).abs() < 0.01
    );
}

#[test]
fn text_has_to_fit_its_clip_the_screen_and_its_neighbors() {
    let mut canvas = Canvas::plain(0);
    write(&mut canvas, 0xffffff, [0.0; 2]);
    let misfits = |scene: Value| -> Vec<String> {
        findings(&canvas, scene)
            .into_iter()
            .filter(|finding| finding.rule.id == "text-fits")
            .map(|finding| finding.message)
            .collect()
    };
    let beside = |text_box: [i32; 4], words: &str| json!({ "texts": [text(json!({}))["texts"][0], { "id": "b", "text": words, "box": text_box }] });
    assert!(
        misfits(text(json!({ "clip": [0, 0, 150, 100] })))[0]
            .ends_with("is cut off, by 36 px at the right.")
    );
    assert!(
        misfits(beside([400, -5, 100, 20], "Hi"))[0]
            .ends_with("off screen, by 20 px at the right and 5 px at the top.")
    );
    assert!(misfits(beside([150, 45, 100, 22], "Hi"))[0].contains("b (\"Hi\") overlaps quest"));
    for fitting in [
        text(json!({ "clip": [40, 39, 146, 22] })),
        beside([40, 58, 146, 22], "Hi"),
        beside([42, 41, 146, 22], "Find the bell"),
    ] {
        assert_eq!(misfits(fitting), [""; 0]);
    }
}

#[test]
fn text_size_follows_the_screen_and_scales_with_the_frame() {
    let mut canvas = Canvas::plain(0);
    write(&mut canvas, 0xffffff, [0.0; 2]);
    for (screen, least) in [("monitor", 5.0), ("TV", 8.0), ("tablet", 9.0), ("phone", 21.0)] {
        let needs = |size: f64| {
            let found = findings(
                &canvas,
                json!({ "texts": text(json!({ "size": size }))["texts"], "screen": screen }),
            );
            found
                .iter()
                .find(|finding| finding.rule.id == "text-size")
                .and_then(|finding| finding.needs)
        };
        assert_eq!([needs(least - 1.0), needs(least)], [Some(least), None], "{screen}");
    }
}

#[test]
fn any_box_on_noise_is_judged_without_a_panic() {
    let (canvas, mut random) = (Canvas::textured(0x808080, 250, 4), fastrand::Rng::with_seed(9));
    for _ in 0..60 {
        let mut any_box = || {
            [
                random.i32(-20..500),
                random.i32(-20..340),
                random.i32(0..9).pow(3),
                random.i32(0..7).pow(3),
            ]
        };
        let scene = json!({
            "subjects": [{ "id": "a", "role": "a", "box": any_box() }, { "id": "b", "role": "b", "box": any_box() }],
            "texts": [{ "id": "t", "box": any_box(), "clip": any_box() }, { "id": "u", "box": any_box(), "size": 1e12 }],
        });
        assert!(
            findings(&canvas, scene)
                .iter()
                .all(|finding| finding.measured.is_none_or(f64::is_finite))
        );
    }
}

#[test]
fn a_part_that_sticks_out_of_the_box_is_not_taken_for_ground() {
    let mut canvas = Canvas::plain(0x202028);
    for (color, x) in [(0xffff00, 100.0), (0x00ff00, 300.0)] {
        canvas.shape(Shape::Disc, color, [x, 100.0], 30.0).shape(
            Shape::Square,
            color,
            [x, 118.0],
            8.0,
        );
    }
    let subjects = json!([{ "id": "a", "role": "ally", "box": [84, 84, 32, 32] }, { "id": "b", "role": "foe", "box": [284, 84, 32, 32] }]);
    assert_eq!(
        rules(&findings(&canvas, json!({ "subjects": subjects }))),
        [("hue-only", Level::Error)]
    );
}
