//! PNGs that are both small and quick to write.
//!
//! The `png` crate's quick mode finds no repeats, so flat art and tiles come out several times too
//! large, and its other modes use one core. A sample of rows says which way suits a picture.

use std::ops::Range;

use anyhow::{anyhow, ensure};
use rayon::prelude::*;
use seenby_color::Layout;
use zlib_rs::{Deflate, DeflateFlush, adler32};

/// The least that a picture shrinks by, and the quickest level that then stays near what other
/// programs write by default. The more it shrinks, the less time a higher level takes.
const LEVELS: [(usize, i32); 3] = [(20, 7), (4, 3), (0, 2)];
const SAMPLE_LEVEL: i32 = 2;
/// Bytes that one thread compresses at a time.
const BAND_BYTES: usize = 384 << 10;
/// How far deflate looks back.
const WINDOW_BYTES: usize = 32 << 10;
const STRIP_BYTES: usize = 16 << 10;
const MOST_STRIPS: usize = 6;
/// The quick mode may cost this much in size.
const QUICK_EXCESS: f64 = 1.15;
/// A 32 KiB window, and no dictionary.
const ZLIB_HEADER: [u8; 2] = [0x78, 0x5e];

/// The values are PNG's own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Filter {
    None = 0,
    Up = 2,
    Paeth = 4,
}

const FILTERS: [Filter; 3] = [Filter::None, Filter::Up, Filter::Paeth];

/// Some rows, compressed, with the checksum and the length of what went in.
struct Band {
    deflated: Vec<u8>,
    checksum: u32,
    length: u64,
}

struct Picture<'a> {
    pixels: &'a [u8],
    width: u32,
    layout: Layout,
}

pub fn encode(pixels: &[u8], [width, height]: [u32; 2], layout: Layout) -> anyhow::Result<Vec<u8>> {
    ensure!(width > 0 && height > 0, "the picture has no pixels");
    let (picture, rows) = (Picture { pixels, width, layout }, 0..height as usize);
    match picture.best_way(rows.len())? {
        Some((filter, level)) => picture.in_bands(rows, filter, level),
        None => picture.quickly(rows),
    }
}

impl Picture<'_> {
    fn row_bytes(&self) -> usize {
        self.width as usize * self.layout.bytes()
    }

    fn rows(&self, rows: Range<usize>) -> &[u8] {
        &self.pixels[rows.start * self.row_bytes()..rows.end * self.row_bytes()]
    }

    /// A filter and a level, unless the quick mode does about as well.
    fn best_way(&self, height: usize) -> anyhow::Result<Option<(Filter, i32)>> {
        let strip = (STRIP_BYTES / self.row_bytes()).max(4);
        let strips = (height / (8 * strip)).clamp(2, MOST_STRIPS);
        let sizes = (0..strips).into_par_iter().map(|index| {
            let top = (height * (2 * index + 1) / (2 * strips)).saturating_sub(strip / 2);
            let rows = top..height.min(top + strip);
            let size = |filter| {
                self.band(rows.clone(), filter, SAMPLE_LEVEL, DeflateFlush::Finish)
                    .map(|band| band.deflated.len())
            };
            let [plain, up, paeth] = FILTERS.map(size);
            anyhow::Ok([plain?, up?, paeth?, self.quickly(rows.clone())?.len()])
        });
        let [by_filter @ .., quick] =
            sizes.try_reduce(|| [0; 4], |a, b| Ok([0, 1, 2, 3].map(|way| a[way] + b[way])))?;
        let (best, filter) =
            by_filter.into_iter().zip(FILTERS).fold((usize::MAX, Filter::None), Ord::min);
        let sampled = height.min(strips * strip) * self.row_bytes();
        let level = LEVELS
            .iter()
            .find(|(ratio, _)| best * ratio < sampled)
            .map_or(SAMPLE_LEVEL, |found| found.1);
        Ok((quick as f64 > QUICK_EXCESS * best as f64).then_some((filter, level)))
    }

    fn encoder<'a>(
        &self,
        file: &'a mut Vec<u8>,
        height: usize,
    ) -> png::Encoder<'a, &'a mut Vec<u8>> {
        let mut encoder = png::Encoder::new(file, self.width, height as u32);
        encoder.set_color(match self.layout {
            Layout::Rgb => png::ColorType::Rgb,
            Layout::Rgba => png::ColorType::Rgba,
        });
        encoder
    }

    fn quickly(&self, rows: Range<usize>) -> anyhow::Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = self.encoder(&mut file, rows.len());
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Paeth);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.rows(rows))?;
        writer.finish()?;
        Ok(file)
    }

    /// Each band ends on a whole byte, so together they are one zlib stream.
    fn in_bands(&self, rows: Range<usize>, filter: Filter, level: i32) -> anyhow::Result<Vec<u8>> {
        let band = BAND_BYTES.div_ceil(self.row_bytes());
        let bands = rows.clone().into_par_iter().step_by(band).with_max_len(1).map(|top| {
            let is_last = top + band >= rows.end;
            let flush = if is_last { DeflateFlush::Finish } else { DeflateFlush::SyncFlush };
            self.band(top..rows.end.min(top + band), filter, level, flush)
        });
        let (mut stream, mut checksum) = (ZLIB_HEADER.to_vec(), 1);
        for band in bands.collect::<anyhow::Result<Vec<_>>>()? {
            stream.extend(band.deflated);
            checksum = adler32::adler32_combine(checksum, band.checksum, band.length);
        }
        stream.extend(checksum.to_be_bytes());
        let mut file = Vec::with_capacity(stream.len() + 128);
        let mut writer = self.encoder(&mut file, rows.len()).write_header()?;
        stream.chunks(1 << 24).try_for_each(|part| writer.write_chunk(png::chunk::IDAT, part))?;
        writer.finish()?;
        Ok(file)
    }

    /// Repeats of the rows before it are found too.
    fn band(
        &self,
        rows: Range<usize>,
        filter: Filter,
        level: i32,
        flush: DeflateFlush,
    ) -> anyhow::Result<Band> {
        let behind = rows.start.min(WINDOW_BYTES.div_ceil(self.row_bytes()));
        let filtered = self.filtered(rows.start - behind..rows.end, filter);
        let (before, own) = filtered.split_at(behind * (self.row_bytes() + 1));
        let mut deflated = vec![0; zlib_rs::compress_bound(own.len()) + 16];
        let mut stream = Deflate::new(level, false, 15);
        (stream.set_dictionary(before).and_then(|_| stream.compress(own, &mut deflated, flush)))
            .map_err(|error| anyhow!(error.as_str()))?;
        ensure!(
            (stream.total_out() as usize) < deflated.len(),
            "the picture could not be compressed"
        );
        deflated.truncate(stream.total_out() as usize);
        deflated.shrink_to_fit();
        Ok(Band { deflated, checksum: adler32::adler32(1, own), length: own.len() as u64 })
    }

    fn filtered(&self, rows: Range<usize>, filter: Filter) -> Vec<u8> {
        let (mut filtered, pixel) =
            (Vec::with_capacity(rows.len() * (self.row_bytes() + 1)), self.layout.bytes());
        for y in rows {
            let row = self.rows(y..y + 1);
            // The first row has none above it to predict from.
            let filter = if y == 0 { Filter::None } else { filter };
            filtered.push(filter as u8);
            let above = self.rows(y.saturating_sub(1)..y);
            let from_above = row.iter().zip(above).map(|(byte, up)| byte.wrapping_sub(*up));
            match filter {
                Filter::None => filtered.extend_from_slice(row),
                Filter::Up => filtered.extend(from_above),
                Filter::Paeth => {
                    filtered.extend(from_above.take(pixel));
                    let neighbors = row.iter().zip(&above[pixel..]).zip(above);
                    filtered.extend(row[pixel..].iter().zip(neighbors).map(
                        |(byte, ((left, up), corner))| {
                            byte.wrapping_sub(paeth(*left, *up, *corner))
                        },
                    ));
                }
            }
        }
        filtered
    }
}

fn paeth(left: u8, up: u8, corner: u8) -> u8 {
    let (down, across) = (i16::from(up) - i16::from(corner), i16::from(left) - i16::from(corner));
    let (to_left, to_up, to_corner) = (down.abs(), across.abs(), (down + across).abs());
    let other = if to_up <= to_corner { up } else { corner };
    if to_left <= to_up.min(to_corner) { left } else { other }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(file: Vec<u8>) -> Vec<u8> {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
        decoder.ignore_checksums(false);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        reader.finish().unwrap();
        pixels
    }

    #[test]
    fn every_way_gives_the_pixels_back() {
        let mut random = fastrand::Rng::with_seed(1);
        for [width, height] in [[1, 1], [1, 70_000], [100_000, 3], [333, 600], [256, 512]] {
            for (layout, most) in [(Layout::Rgb, 255), (Layout::Rgba, 255), (Layout::Rgb, 2)] {
                let count = (width * height) as usize * layout.bytes();
                let pixels: Vec<u8> = (0..count).map(|_| random.u8(..=most)).collect();
                let picture = Picture { pixels: &pixels, width, layout };
                for filter in FILTERS {
                    assert!(
                        decoded(picture.in_bands(0..height as usize, filter, 2).unwrap()) == pixels
                    );
                }
                assert!(decoded(encode(&pixels, [width, height], layout).unwrap()) == pixels);
            }
        }
    }

    #[test]
    fn tiles_and_shading_are_about_as_small_as_zlib_makes_them() {
        let mut random = fastrand::Rng::with_seed(2);
        let tile: Vec<u8> = (0..16 * 48).map(|_| random.u8(..)).collect();
        let drawings: [&dyn Fn(usize, usize) -> u8; 2] =
            [&|x, y| tile[y % 16 * 48 + x % 48], &|x, y| {
                ((x / 3).pow(2) / 900 + y * (x % 3)) as u8
            }];
        for draw in drawings {
            let pixels: Vec<u8> = (0..1920 * 360).map(|at| draw(at % 1920, at / 1920)).collect();
            let mut usual = Vec::new();
            let picture = Picture { pixels: &pixels, width: 640, layout: Layout::Rgb };
            let mut encoder = picture.encoder(&mut usual, 360);
            encoder.set_compression(png::Compression::Balanced);
            encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
            let ours = encode(&pixels, [640, 360], Layout::Rgb).unwrap();
            assert!(ours.len() * 3 <= usual.len() * 4, "{} against {}", ours.len(), usual.len());
        }
    }
}
