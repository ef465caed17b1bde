//! Cuts a frame into things.
//!
//! No one tolerance suits both a flat tile on a similar ground and a glossy gem, so the frame is
//! flooded once for each [`Fill`], and a region is kept where it ends at an edge.

mod flood;
mod planes;
mod seeds;

use fearless_simd::{Level, Simd, dispatch};

use crate::{Fill, Frame, Mask, Rect, Thing};
use flood::Flood;
use planes::Planes;
use seeds::Seeds;

/// A dot of 6 px has about 24 solid pixels, and a small letter fewer.
const LEAST_AREA: u32 = 14;
const LEAST_LENGTH: i32 = 5;

/// Regions whose corners are this many pixels apart, or fewer, may be one object.
const SAME_PLACE: i32 = 2;

/// The things in a frame. A shaded object may be found both whole and as its plainer parts.
pub(crate) fn find_things(frame: &Frame) -> Vec<Thing> {
    dispatch!(Level::new(), simd => find(simd, frame))
}

#[inline(always)]
fn find<S: Simd>(simd: S, frame: &Frame) -> Vec<Thing> {
    let planes = Planes::new(frame);
    let seeds = Seeds::new(simd, &planes);
    let frame_area = i64::from(frame.width()) * i64::from(frame.height());
    let (mut things, mut mask) = (Vec::<Thing>::new(), Mask::default());
    // Pixels of flat things and backdrops, in which a wider window can find nothing new.
    let mut settled = planes.absent.clone();
    for fill in [Fill::Shaded, Fill::Flat, Fill::Even] {
        let known = Known::new(&things);
        let mut flood = Flood::new(&planes, settled.clone());
        for &seed in seeds.of(fill) {
            if flood.has_claimed(seed) {
                continue;
            }
            let point = planes.point(seed);
            let (area, bounds) = flood.run(simd, point, seeds::window(fill, planes.at(seed)));
            if area < LEAST_AREA || bounds.long_side() < LEAST_LENGTH {
                continue;
            }
            let is_backdrop = bounds.area() * 3 > frame_area;
            let is_settled = is_backdrop || known.holds(&things, point, area, bounds) || {
                flood.write_mask(bounds, &mut mask);
                Thing::measure(frame, &mask, area, fill).map(|thing| things.push(thing)).is_some()
            };
            if is_settled && fill == Fill::Flat {
                flood.mark(&mut settled);
            }
        }
    }
    things
}

/// The crisp things of earlier floods: the row and column of each one's corner, and its index.
struct Known(Vec<(i32, i32, usize)>);

impl Known {
    fn new(things: &[Thing]) -> Self {
        let crisp = things.iter().enumerate().filter(|(_, thing)| thing.crispness > 0.9);
        let mut corners: Vec<_> =
            crisp.map(|(index, thing)| (thing.bounds().y, thing.bounds().x, index)).collect();
        corners.sort_unstable();
        Self(corners)
    }

    /// Whether a region is one of them again, less its blended edge.
    fn holds(&self, things: &[Thing], [x, y]: [i32; 2], area: u32, bounds: Rect) -> bool {
        let from = self.0.partition_point(|corner| corner.0 < bounds.y - SAME_PLACE);
        let in_rows = self.0[from..].iter().take_while(|corner| corner.0 <= bounds.y);
        in_rows.filter(|corner| (bounds.x - SAME_PLACE..=bounds.x).contains(&corner.1)).any(
            |corner| {
                let known = &things[corner.2];
                known.mask.contains(x, y)
                    && known.bounds().right() <= bounds.right() + SAME_PLACE
                    && known.bounds().bottom() <= bounds.bottom() + SAME_PLACE
                    && (known.grain <= 4 || area * 5 > known.area * 4)
            },
        )
    }
}
