//! Results are measured here with the color crate alone, and not with the search's own code.

use seenby_color::{
    Gamut, Metric, Sight, Srgb8, Vision,
    threshold::{self, Usage},
};
use seenby_palette::{Entry, Eyes, Goal, Order, Palette};

const SPELLS: &str = r##"
[measure]
metric = "oklab"
sees = ["deuteranopia"]
[colors.spells]
flame = "#f0703c"
moss = "#8aa83c"
amber = "#d8a030"
frost = "#70b8f0"
hex = "#b898f0"
shade = "#504858"
[colors.world]
threat = "#e8384f"
night = "#101018"
[[apart]]
colors = ["spells"]
at_least = 8
[[apart]]
colors = ["spells"]
from = ["threat"]
at_least = 11
[[contrast]]
colors = ["spells"]
against = "night"
at_least = 4.5
[[luminance]]
colors = ["amber"]
at_least = 0.5
[fix]
locked = ["world"]
max_mean_drift = 9
max_hue_turn = 25
"##;

fn read(text: &str, extension: &str) -> Palette {
    Palette::read(text.as_bytes(), extension).unwrap()
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |a| (a + 1..count).map(move |b| (a, b)))
}

fn is_flagged(a: Srgb8, b: Srgb8) -> bool {
    let typical = a.lab().ciede2000(b.lab());
    let flags = |sight: &Sight| {
        threshold::judge(sight.vision().kind(), typical, sight.distance(a, b), Usage::Marks)
    };
    Sight::every_kind().iter().any(|sight| flags(sight).is_some())
}

fn assert_spells_meet_their_floors(colors: &[Srgb8], gamut: Gamut, vision: Vision) {
    let lights: Vec<_> = colors.iter().map(|color| gamut.light(*color)).collect();
    assert!(lights[2].luminance() >= 0.5);
    for tenth in 1..=10 {
        let sight = Sight::from(vision.with_severity(f64::from(tenth) / 10.0));
        for (a, b) in pairs(8).filter(|pair| pair.0 < 6) {
            let (ours, theirs) = (sight.see(lights[a]), sight.see(lights[b]));
            match b {
                7 => assert!(ours.contrast(theirs) >= 4.5),
                _ => {
                    assert!(
                        Metric::Oklab.distance(ours, theirs) >= if b == 6 { 11.0 } else { 8.0 }
                    );
                }
            }
        }
    }
}

#[test]
fn random_palettes_are_separated_at_every_severity_and_keep_their_hues() {
    let mut rng = fastrand::Rng::with_seed(8);
    for _ in 0..12 {
        let before: Vec<Srgb8> =
            (0..7).map(|_| Srgb8([rng.u8(..), rng.u8(..), rng.u8(..)])).collect();
        let palette =
            Palette::new(before.iter().map(|color| Entry::new("", *color)).collect()).unwrap();
        let repair = palette.repair(&Eyes::default(), Goal::Least).unwrap();
        let after = repair.colors;
        assert_eq!(repair.unmet, []);
        for (a, b) in pairs(7) {
            assert!(!is_flagged(after[a], after[b]), "{before:?}");
            let typical = |colors: &[Srgb8]| colors[a].lab().ciede2000(colors[b].lab());
            assert!(typical(&before) < 8.0 || typical(&after) >= 8.0, "{before:?}");
            for vision in
                Vision::EVERY_KIND.into_iter().filter(|_| is_flagged(before[a], before[b]))
            {
                let needs = if vision.kind().is_red_green() { 15.0 } else { 10.0 };
                for severity in [1.0, 0.8, 0.5, 0.2] {
                    assert!(
                        Sight::from(vision.with_severity(severity)).distance(after[a], after[b])
                            >= needs
                    );
                }
            }
        }
        for (old, new) in before.iter().zip(&after).filter(|(old, _)| old.oklab().chroma() >= 0.1) {
            assert!(old.oklab().hue_turn(new.oklab()) <= 30.0);
        }
    }
}

#[test]
fn one_pair_moves_no_further_than_the_best_single_color_and_others_stay() {
    let palette = read("63aa55\neab308\n2040c0\n63aa55", "hex");
    let eyes = Eyes { sees: vec![Vision::PROTANOPIA], severities: vec![1.0], ..Eyes::default() };
    let ([green, yellow, blue, _], after) =
        (palette.colors().try_into().unwrap(), palette.repair(&eyes, Goal::Least).unwrap().colors);
    assert_eq!((after[2], after[3]), (blue, after[0]));

    let (sight, change) =
        (Sight::from(Vision::PROTANOPIA), |a: Srgb8, b: Srgb8| a.lab().ciede2000(b.lab()));
    let grid = (0..86u32.pow(3))
        .map(|at| Srgb8([at % 86, at / 86 % 86, at / 86 / 86].map(|step| step as u8 * 3)));
    let best = grid
        .filter(|color| sight.distance(green, *color) >= 15.05)
        .map(|color| change(yellow, color))
        .fold(f64::MAX, f64::min);
    assert!(2.0 * change(green, after[0]) + change(yellow, after[1]) <= best + 0.05);
}

#[test]
fn a_palette_that_passes_is_left_alone() {
    let palette = read("000000\nffffff\n2040c0\nf0c020", "hex");
    assert_eq!(palette.repair(&Eyes::default(), Goal::Least).unwrap().colors, palette.colors());
}

#[test]
fn floors_and_limits_hold_for_both_goals_and_widest_is_wider() {
    let (palette, eyes) = (read(SPELLS, "toml"), Eyes::default());
    assert!(palette.breaches(&eyes, 10).1 >= 4);
    let closest = [Goal::Least, Goal::Widest].map(|goal| {
        let repair = palette.repair(&eyes, goal).unwrap();
        assert_eq!((&repair.unmet[..], &repair.colors[6..]), (&[][..], &palette.colors()[6..]));
        assert_spells_meet_their_floors(&repair.colors, Gamut::Srgb, Vision::DEUTERANOPIA);
        let moves = || {
            palette
                .entries
                .iter()
                .zip(&repair.colors)
                .map(|(old, new)| (old.value.color.oklab(), new.oklab()))
        };
        assert!(moves().all(|(old, new)| old.hue_turn(new) <= 25.0));
        assert!(moves().map(|(old, new)| old.distance(new)).sum::<f64>() <= 6.0 * 9.0);
        palette.with_colors(&repair.colors).closest(&eyes, Metric::Oklab).unwrap().distance
    });
    assert!(closest[1] > closest[0] + 3.0, "{closest:?}");
}

#[test]
fn the_result_does_not_depend_on_the_number_of_threads() {
    let repair = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| read(SPELLS, "toml").repair(&Eyes::default(), Goal::Least).unwrap().colors)
    };
    assert_eq!(repair(1), repair(5));
}

#[test]
fn a_drift_limit_outranks_the_floors() {
    let palette = read(&SPELLS.replace("drift = 9", "drift = 1"), "toml");
    let repair = palette.repair(&Eyes::default(), Goal::Widest).unwrap();
    assert!(!repair.unmet.is_empty());
    assert!((0.1..=1.0).contains(&palette.mean_drift(&repair.colors, Metric::Oklab)));
}

#[test]
fn a_locked_pair_is_left_to_a_cue_and_a_cued_pair_to_itself() {
    let colors = "[colors]\na = \"#ffff00\"\nb = \"#00ff00\"\n";
    for (rest, unmet) in
        [("[fix]\nlocked = [\"a\", \"b\"]", 1), ("[[cued]]\ncolors = [\"a\", \"b\"]", 0)]
    {
        let palette = read(&format!("{colors}{rest}"), "toml");
        let repair = palette.repair(&Eyes::default(), Goal::Least).unwrap();
        assert_eq!((repair.colors, repair.unmet.len()), (palette.colors(), unmet));
    }
}

#[test]
fn text_and_translucent_colors_are_separated_as_shown() {
    let palette = read(
        "[measure]\ntext = [\"a\", \"b\"]\n[colors]\nbackground = \"#000000\"\na = \"#ffff00c0\"\nb = \"#00ff00c0\"",
        "toml",
    );
    let after = palette.repair(&Eyes::default(), Goal::Least).unwrap().colors;
    let [a, b] = [1, 2].map(|at| after[at].over(after[0], 0xc0));
    assert!(after[0] == Srgb8::BLACK && Sight::from(Vision::PROTANOPIA).distance(a, b) >= 20.0);
}

#[test]
fn each_preset_meets_the_floors_in_both_gamuts_and_p3_stays_true() {
    let tables = read(SPELLS, "toml").tables(&Eyes::default(), Goal::Least).unwrap();
    assert_eq!(tables.iter().map(|tables| tables.vision).collect::<Vec<_>>(), Vision::EVERY_KIND);
    for tables in &tables[1..] {
        assert_spells_meet_their_floors(&tables.srgb.colors, Gamut::Srgb, tables.vision);
        assert_spells_meet_their_floors(&tables.display_p3.colors, Gamut::DisplayP3, tables.vision);
        for (pick, wide) in tables.srgb.colors.iter().zip(&tables.display_p3.colors) {
            let (pick, wide) = (pick.oklab(), Gamut::DisplayP3.light(*wide).oklab());
            assert!(pick.hue_turn(wide) <= 20.0 && wide.chroma() >= 0.9 * pick.chroma());
        }
    }
}

#[test]
fn new_colors_keep_their_range_and_their_distance() {
    let (ground, kept) = (Srgb8::hex(0x202020), Srgb8::hex(0xd03020));
    let order = Order {
        count: 4,
        locked: vec![Entry::new("foe", kept)],
        background: Some(ground),
        contrast: Some(4.5),
        lightness: Some([0.6, 0.9]),
        ..Order::default()
    };
    let (palette, unmet) = order.fill(&Eyes::default()).unwrap();
    let colors = palette.colors();
    assert_eq!((colors[0], colors[5], unmet), (kept, ground, vec![]));
    for sight in Sight::every_kind() {
        assert!(pairs(6).all(|(a, b)| sight.distance(colors[a], colors[b]) >= 18.0));
        for color in &colors[1..5] {
            assert!((0.6..=0.9).contains(&color.oklab().l));
            assert!(sight.see(color.linear()).contrast(ground.linear()) >= 4.5);
        }
    }
}
