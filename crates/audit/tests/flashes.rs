//! Clips that are drawn here, with the verdicts that the standards' own numbers give.

use std::f64::consts::TAU;

use seenby_audit::{Accepted, Finding, Level, Reel};
use seenby_color::{Layout, Linear, Srgb8};
use seenby_frame::{Frame, Standard, Standard::*};

/// A quarter of 1080p each way. Trace24's window is 104 pixels a side here, and WCAG's 85 by 64.
const SIZE: [u32; 2] = [480, 270];
const BLACK: [u8; 3] = [0; 3];
const WHITE: [u8; 3] = [255; 3];

fn judge(
    standards: &[Standard],
    rate: u32,
    seconds: f64,
    draw: impl Fn(u32, u32, f64) -> [u8; 3],
) -> Vec<Finding> {
    let mut reel = Reel::new(standards);
    for number in 0..(seconds * f64::from(rate)).round() as u32 {
        let time = f64::from(number) / f64::from(rate);
        let pixels =
            (0..SIZE[0] * SIZE[1]).flat_map(|at| draw(at % SIZE[0], at / SIZE[0], time + 1e-9));
        reel.push(
            time,
            &Frame::new(SIZE[0], SIZE[1], Layout::Rgb, pixels.collect()).unwrap().into(),
        );
    }
    let mut findings = reel.finish("clip".as_ref(), seconds, seconds).0;
    findings.retain(|finding| finding.level > Level::Note);
    findings
}

/// `flash error broadcast Trace24 WCAG`, for each finding.
fn verdict(rate: u32, seconds: f64, draw: impl Fn(u32, u32, f64) -> [u8; 3]) -> String {
    let words = |finding: &Finding| {
        let standards = finding
            .clip
            .iter()
            .flat_map(|clip| &clip.standards)
            .map(|standard| format!(" {standard}"));
        format!("{} {}{}", finding.rule.id, finding.level, standards.collect::<String>())
    };
    judge(&[], rate, seconds, draw).iter().map(words).collect::<Vec<_>>().join(", ")
}

const EVERY: &str = "flash error broadcast Trace24 WCAG";

fn is_on(hertz: f64, time: f64) -> bool {
    (hertz * time).fract() < 0.5
}

fn either(is_first: bool, first: [u8; 3], second: [u8; 3]) -> [u8; 3] {
    if is_first { first } else { second }
}

fn gray(luminance: f64) -> [u8; 3] {
    Linear([luminance; 3]).round().0
}

/// One color for each frame.
fn whole(rate: u32, seconds: f64, color: impl Fn(f64) -> [u8; 3]) -> String {
    let colors: Vec<_> = (0..=(seconds * f64::from(rate)) as u32)
        .map(|at| color(f64::from(at) / f64::from(rate) + 1e-9))
        .collect();
    verdict(rate, seconds, |_, _, time| colors[(time * f64::from(rate)) as usize])
}

#[test]
fn three_flashes_a_second_pass_and_more_fail() {
    for rate in [24, 30, 60] {
        assert_eq!(whole(rate, 3.0, |time| either(is_on(3.0, time), WHITE, BLACK)), "", "{rate}");
        assert_eq!(
            whole(rate, 3.0, |time| either(is_on(3.5, time), WHITE, BLACK)),
            EVERY,
            "{rate}"
        );
    }
}

#[test]
fn smooth_flashes_are_caught_at_every_frame_rate() {
    for rate in [24, 30, 60, 144, 240] {
        let wave = |hertz: f64, swing: f64| {
            whole(rate, 1.6, |time| gray(0.3 - swing / 2.0 * (TAU * hertz * time).cos()))
        };
        assert_eq!([wave(4.0, 0.14), wave(4.0, 0.08), wave(2.9, 0.58)], [EVERY, "", ""], "{rate}");
    }
    assert_eq!(whole(144, 2.0, |time| gray(0.75 + 0.25 * (TAU * 4.0 * time).sin())), EVERY);
}

#[test]
fn a_smooth_flash_over_a_scene_whose_parts_cross_at_different_times_is_caught() {
    let codes: Vec<[u8; 3]> = (0..=1000).map(|step| gray(f64::from(step) / 1000.0)).collect();
    let lit = |x: u32, y: u32, time: f64| {
        let swing = 0.12 + 0.5 * f64::from((x * 7 + y * 13) % 32) / 32.0;
        codes[(50.0 + 500.0 * swing * (1.0 - (TAU * 4.0 * time).cos())) as usize]
    };
    assert_eq!(verdict(144, 1.5, lit), EVERY);
}

#[test]
fn halves_that_strobe_in_turn_fail_though_their_mean_is_steady() {
    assert_eq!(
        verdict(30, 1.5, |x, _, time| either((x < 240) == is_on(5.0, time), WHITE, BLACK)),
        EVERY
    );
    // Each patch is 15% of the frame, and only broadcast's sum of the two is over a quarter.
    let patches = |x, y, time| either(y < 81 && (x < 240) == is_on(5.0, time), WHITE, BLACK);
    assert_eq!(judge(&[Broadcast], 60, 1.5, patches).len(), 1);
}

#[test]
fn a_corner_fails_by_its_area_and_a_small_blinker_passes() {
    let corner = |width: u32, height: u32| {
        verdict(30, 1.2, |x, y, time| {
            either(x >= SIZE[0] - width && y >= SIZE[1] - height && is_on(6.0, time), WHITE, BLACK)
        })
    };
    // WCAG allows 1,360 pixels here, Trace24 2,703, and broadcast 32,400.
    assert_eq!([corner(12, 12), corner(40, 34)], ["", ""]);
    assert_eq!([corner(40, 35), corner(53, 51)], ["flash warning WCAG"; 2]);
    assert_eq!([corner(52, 52), corner(180, 180)], ["flash error Trace24 WCAG"; 2]);
    assert_eq!(corner(181, 180), EVERY);
    let small = |x, y, time| either(x < 45 && y < 45 && is_on(6.0, time), WHITE, BLACK);
    assert_eq!(judge(&[Wcag], 30, 1.2, small)[0].level, Level::Error);
}

#[test]
fn the_fullest_window_is_found_wherever_scattered_patches_lie() {
    for seed in 0..12 {
        let mut random = fastrand::Rng::with_seed(seed);
        let [left, top] = [random.u32(..330), random.u32(..120)];
        let patches: Vec<[u32; 2]> =
            (0..17).map(|_| [left + random.u32(..120), top + random.u32(..120)]).collect();
        let is_in = |x: u32, y: u32| {
            patches.iter().any(|[px, py]| x.wrapping_sub(*px) < 16 && y.wrapping_sub(*py) < 16)
        };
        let mask: Vec<Vec<u32>> =
            (0..SIZE[1]).map(|y| (0..SIZE[0]).map(|x| is_in(x, y).into()).collect()).collect();
        let across: Vec<Vec<u32>> =
            mask.iter().map(|row| row.windows(104).map(|run| run.iter().sum()).collect()).collect();
        let sums = across.windows(104).flat_map(|rows| {
            (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).sum::<u32>())
        });
        let most = sums.max().unwrap();
        let found = judge(&[Trace24], 10, 0.9, |x, y, time| {
            either(mask[y as usize][x as usize] > 0 && is_on(5.0, time), WHITE, BLACK)
        });
        assert_eq!(!found.is_empty(), most >= 2704, "seed {seed}: {most}");
    }
}

#[test]
fn red_fails_against_a_color_of_its_own_luminance() {
    let (red, teal) = ([255, 0, 0], [0, 142, 142]);
    assert!((Srgb8(red).linear().luminance() - Srgb8(teal).linear().luminance()).abs() < 0.005);
    let every = "red-flash error broadcast Trace24 WCAG";
    assert_eq!(whole(30, 1.5, |time| either(is_on(5.0, time), red, teal)), every);
    let blend = |time: f64| {
        let share = 0.5 + 0.5 * (TAU * 4.0 * time).sin();
        Linear([share, 0.27 * (1.0 - share), 0.27 * (1.0 - share)]).round().0
    };
    assert_eq!(whole(240, 1.5, blend), every);
    for (a, b) in [([0, 0, 255], [77, 77, 77]), ([200, 110, 110], teal), ([9, 0, 0], BLACK)] {
        assert_eq!(whole(30, 1.5, |time| either(is_on(5.0, time), a, b)), "", "{a:?}");
    }
}

#[test]
fn each_standard_has_its_own_exemptions() {
    let between = |dark: f64, hertz: f64, rate| {
        whole(rate, 1.2, |time| gray(if is_on(hertz, time) { 1.0 } else { dark }))
    };
    assert_eq!([between(0.82, 5.0, 30), between(0.9, 5.0, 30)], ["flash error Trace24", ""]);
    assert_eq!(between(0.0, 120.0, 240), "flash error broadcast WCAG");
    let checks = |side: u32| {
        verdict(30, 1.2, |x, y, time| {
            either((x / side + y / side).is_multiple_of(2) == is_on(5.0, time), WHITE, BLACK)
        })
    };
    assert_eq!([checks(1), checks(12)], ["flash error broadcast Trace24", EVERY]);
}

#[test]
fn scrolling_cuts_fades_and_a_climb_in_steps_are_safe() {
    for speed in [120.0, 240.0] {
        let scrolling = |x: u32, y: u32, time: f64| {
            either(((x + (speed * time) as u32) / 24 + y / 24).is_multiple_of(2), WHITE, BLACK)
        };
        assert_eq!(verdict(60, 6.0, scrolling), "", "{speed}");
    }
    assert_eq!(whole(30, 6.0, |time| either(is_on(0.9, time), WHITE, BLACK)), "");
    assert_eq!(whole(60, 2.0, |time| gray((time % 1.0 * 9.0).floor() / 9.0)), "");
}

#[test]
fn each_burst_is_one_of_a_findings_ranges_and_a_baseline_accepts_no_more_of_them() {
    let bursts = |starts: &'static [f64]| {
        let is_lit = |time: f64| {
            starts
                .iter()
                .any(|start| (0.0..0.8).contains(&(time - start)) && is_on(5.0, time - start))
        };
        judge(&[], 20, 7.0, |_, _, time| either(is_lit(time), WHITE, BLACK)).remove(0)
    };
    let (once, twice) = (bursts(&[1.0]), bursts(&[2.0, 5.0]));
    assert_eq!(twice.clip.as_ref().unwrap().ranges.0, [[2.0, 2.7], [5.0, 5.7]]);
    let [once, twice] = [once, twice].map(|finding| Accepted::of(&finding, || "clip".into()));
    assert!(twice.covers(&once) && !once.covers(&twice));
}

#[test]
fn slow_flashing_is_a_warning_once_it_goes_on_past_five_seconds() {
    let lasting = |seconds: f64| {
        whole(20, 8.0, |time| either(time < seconds && is_on(2.5, time), WHITE, BLACK))
    };
    assert_eq!([lasting(4.8), lasting(5.6)], ["", "extended-flash warning"]);
}

#[test]
fn stripes_are_a_warning_by_their_number_area_contrast_and_movement() {
    let stripes = |pairs: f64, [dx, dy]: [f64; 2], rows: u32, dark: u8, phase: fn(f64) -> f64| {
        let draw = |x: u32, y: u32, time| {
            let along = (dx * f64::from(x) + dy * f64::from(y)) / 480.0;
            either(y < rows && is_on(pairs, 9.0 + along + phase(time) / pairs), [dark; 3], [220; 3])
        };
        verdict(20, 2.0, draw).contains("stripes warning")
    };
    let (still, drifting, swaying) =
        (|_| 0.0, |time| 1.5 * time, |time: f64| 0.2 * (TAU * time).sin());
    for way in [[1.0, 0.0], [0.0, 1.0], [0.7, 0.7], [0.9, -0.4]] {
        assert!(stripes(24.0, way, 270, 0, still), "{way:?}");
    }
    let across = [1.0, 0.0];
    assert!(stripes(6.0, across, 270, 0, still) && !stripes(5.0, across, 270, 0, still));
    assert!(!stripes(12.0, across, 270, 210, still) && !stripes(12.0, across, 270, 0, drifting));
    assert!(!stripes(12.0, across, 90, 0, still) && stripes(12.0, across, 90, 0, swaying));
    let rings = |x: u32, y: u32, _| {
        either(is_on(0.06, (f64::from(x) - 240.0).hypot(f64::from(y) - 135.0)), WHITE, BLACK)
    };
    assert_eq!(verdict(10, 1.0, rings), "stripes warning");
    assert_eq!(verdict(10, 1.0, |x, y, _| either((x / 20 + y / 20) % 2 == 0, WHITE, BLACK)), "");
    assert_eq!(verdict(10, 1.0, |x, _, _| either(x % 24 < 2, BLACK, WHITE)), "");
}
