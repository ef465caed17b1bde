//! Cuts a frame into things.
//!
//! No one tolerance suits both a flat tile on a similar ground and a glossy gem, so the frame is
//! flooded once for each [`Fill`], and a region is kept where it ends at an edge.

mod flood;
mod planes;
mod seeds;

use fearless_simd::{Level, Simd, dispatch};

use crate::{Fill, Frame, Mask, Thing};
use flood::Flood;
use planes::Planes;
use seeds::Seeds;

/// A dot of 6 px has about 24 solid pixels, and a small letter fewer.
const LEAST_AREA: u32 = 14;
const LEAST_LENGTH: i32 = 5;

/// Regions whose corners are this many pixels apart, or fewer, may be one object.
const SAME_PLACE: i32 = 2;

/// The things in a frame. A shaded object may be found both whole and as its plainer parts.
pub fn find_things(frame: &Frame) -> Vec<Thing> {
    dispatch!(Level::new(), simd => find(simd, frame))
}

#[inline(always)]
fn find<S: Simd>(simd: S, frame: &Frame) -> Vec<Thing> {
    let planes = Planes::new(frame);
    let seeds = Seeds::new(simd, &planes);
    let (mut things, mut mask) = (Vec::<Thing>::new(), Mask::default());
    for fill in [Fill::Shaded, Fill::Flat, Fill::Even] {
        let mut earlier: Vec<(i32, i32, usize)> = (things.iter().enumerate())
            .filter(|(_, thing)| thing.crispness > 0.9)
            .map(|(index, thing)| (thing.bounds().y, thing.bounds().x, index))
            .collect();
        earlier.sort_unstable();
        let mut flood = Flood::new(&planes);
        for &seed in seeds.of(fill) {
            if flood.has_claimed(seed) {
                continue;
            }
            let (area, bounds) = flood.run(simd, seed, seeds::window(fill, planes.at(seed)));
            let is_backdrop = bounds.area() * 3 > i64::from(frame.width()) * i64::from(frame.height());
            if area < LEAST_AREA || bounds.long_side() < LEAST_LENGTH || is_backdrop {
                continue;
            }
            let [x, y] = planes.point(seed);
            let is_known = (bounds.y - SAME_PLACE..=bounds.y).any(|top| {
                let from = earlier.partition_point(|e| (e.0, e.1) < (top, bounds.x - SAME_PLACE));
                earlier[from..].iter().take_while(|e| (e.0, e.1) <= (top, bounds.x)).any(|e| {
                    let known = &things[e.2];
                    known.mask.contains(x, y)
                        && known.bounds().right() <= bounds.right() + SAME_PLACE
                        && known.bounds().bottom() <= bounds.bottom() + SAME_PLACE
                        && (known.grain <= 4 || area * 5 > known.area * 4)
                })
            });
            if !is_known {
                flood.write_mask(bounds, &mut mask);
                things.extend(Thing::measure(frame, &mask, area, fill));
            }
        }
    }
    things
}
