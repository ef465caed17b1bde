//! The least change to one color.

use seenby_color::{Oklab, Srgb8};

const DIRECTIONS: usize = 72;
/// OKLab distance between the shells that are tried.
const STEP: f64 = 0.015;
const SHELLS: usize = 70;
/// OKLab and CIEDE2000 disagree a little on what is nearest, so a few more shells are tried.
const EXTRA_SHELLS: usize = 2;

/// The `acceptable` color nearest to `color` in CIEDE2000, if the search finds any.
pub fn nearest(color: Srgb8, acceptable: impl Fn(Srgb8) -> bool) -> Option<Srgb8> {
    if acceptable(color) {
        return Some(color);
    }
    let (center, lab) = (color.oklab(), color.lab());
    let change = |candidate: Srgb8| lab.ciede2000(candidate.lab());
    let directions: [Oklab; DIRECTIONS] = std::array::from_fn(direction);
    let mut best: Option<(f64, Srgb8)> = None;
    let consider = |best: &mut Option<(f64, Srgb8)>, candidate: Srgb8| {
        let better = best.is_none_or(|best| change(candidate) < best.0) && acceptable(candidate);
        if better {
            *best = Some((change(candidate), candidate));
        }
        better
    };
    let mut shells_with_a_find = 0;
    for radius in (1..=SHELLS).map(|shell| shell as f64 * STEP) {
        for way in directions {
            let (l, a, b) =
                (center.l + way.l * radius, center.a + way.a * radius, center.b + way.b * radius);
            consider(&mut best, Oklab { l, a, b }.linear().round());
        }
        shells_with_a_find += usize::from(best.is_some());
        if shells_with_a_find > EXTRA_SHELLS {
            break;
        }
    }
    for reach in [4, 2, 1] {
        while neighbors(best?.1, reach).any(|candidate| consider(&mut best, candidate)) {}
    }
    best.map(|best| best.1)
}

/// Evenly spread unit vectors, on a Fibonacci spiral from lighter to darker.
fn direction(index: usize) -> Oklab {
    let l = 1.0 - 2.0 * index as f64 / (DIRECTIONS - 1) as f64;
    let (sin, cos) = (index as f64 * 137.5f64.to_radians()).sin_cos();
    let across = (1.0 - l * l).sqrt();
    Oklab { l, a: across * cos, b: across * sin }
}

/// The 26 colors that are `reach` codes away on one or more channels.
pub(crate) fn neighbors(Srgb8(color): Srgb8, reach: i8) -> impl Iterator<Item = Srgb8> {
    (0..27).filter(|way| *way != 13).map(move |way: i8| {
        let steps = [way % 3, way / 3 % 3, way / 9];
        Srgb8([0, 1, 2].map(|i| color[i].saturating_add_signed((steps[i] - 1) * reach)))
    })
}
