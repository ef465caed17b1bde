//! The `.cube` text format: Adobe's specification 1.0, and Resolve's input range keywords.

use std::fmt::Write;

use rayon::prelude::*;

use super::Lut;
use crate::Srgb;

/// Why a text is not a `.cube` table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct LutError {
    line: usize,
    cause: String,
}

/// The most entries of a one-dimensional table, by the specification.
const MAX_CURVE: usize = 65_536;
/// The grid that a table with curves is baked into: a node on every third code.
const BAKED_SIZE: usize = 86;

#[derive(Default)]
struct Cube {
    curve_size: usize,
    grid_size: usize,
    domain: [Option<[f64; 3]>; 2],
    curve_range: Option<[f64; 2]>,
    grid_range: Option<[f64; 2]>,
    rows: Vec<[f32; 3]>,
}

impl Lut {
    /// Reads a `.cube` file: a 3D table, 1D curves, or curves followed by a table.
    pub fn from_cube(text: &str) -> Result<Self, LutError> {
        let mut cube = Cube::default();
        let mut line = 1;
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|part| part.split('\r'));
        for (index, content) in lines.enumerate() {
            line = index + 1;
            cube.read_line(content).map_err(|cause| LutError { line, cause })?;
        }
        cube.finish().map_err(|cause| LutError { line, cause })
    }

    /// Writes a `.cube` file. `title` is cut down to printable ASCII without quotes.
    pub fn to_cube(&self, title: &str) -> String {
        let title: String =
            title.chars().filter(|c| matches!(c, ' '..='~') && *c != '"').take(200).collect();
        let mut text = format!("TITLE \"{title}\"\nLUT_3D_SIZE {}\n", self.size);
        if self.domain != [[0.0; 3], [1.0; 3]] {
            for (keyword, [r, g, b]) in ["DOMAIN_MIN", "DOMAIN_MAX"].into_iter().zip(self.domain) {
                let _ = writeln!(text, "{keyword} {r} {g} {b}");
            }
        }
        let rows = self.values.as_chunks::<3>().0.par_chunks(4096).map(|nodes| {
            let mut rows = String::with_capacity(30 * nodes.len());
            for (value, end) in nodes.as_flattened().iter().zip("  \n".chars().cycle()) {
                push_number(&mut rows, *value);
                rows.push(end);
            }
            rows
        });
        text.extend(rows.collect::<Vec<_>>());
        text
    }
}

impl Cube {
    fn read_line(&mut self, line: &str) -> Result<(), String> {
        let line = line.split('#').next().unwrap_or_default().trim();
        let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if !keyword.starts_with(char::is_alphabetic) || keyword.parse::<f64>().is_ok() {
            return if line.is_empty() { Ok(()) } else { self.read_row(line) };
        }
        match keyword.to_ascii_uppercase().as_str() {
            "LUT_1D_SIZE" => self.curve_size = size(rest, MAX_CURVE)?,
            "LUT_3D_SIZE" => self.grid_size = size(rest, Lut::MAX_SIZE)?,
            "DOMAIN_MIN" => self.domain[0] = Some(numbers(rest)?),
            "DOMAIN_MAX" => self.domain[1] = Some(numbers(rest)?),
            "LUT_1D_INPUT_RANGE" => self.curve_range = Some(numbers(rest)?),
            "LUT_3D_INPUT_RANGE" => self.grid_range = Some(numbers(rest)?),
            "LUT_IN_VIDEO_RANGE" | "LUT_OUT_VIDEO_RANGE" => {
                return Err("this table is for video-range values; export it at full range".into());
            }
            _ if self.rows.is_empty() => {}
            _ => return Err(format!("expected three numbers, found {line:?}")),
        }
        Ok(())
    }

    fn read_row(&mut self, line: &str) -> Result<(), String> {
        match self.expected_rows() {
            0 => return Err("LUT_3D_SIZE must come before the table's rows".into()),
            rows if rows == self.rows.len() => {
                return Err(format!("more rows than the {rows} that the size calls for"));
            }
            _ => {}
        }
        let [r, g, b] = numbers(line)?;
        self.rows.push([r as f32, g as f32, b as f32]);
        Ok(())
    }

    fn expected_rows(&self) -> usize {
        self.curve_size + self.grid_size.pow(3)
    }

    fn domain_of(&self, range: Option<[f64; 2]>) -> Result<[[f64; 3]; 2], String> {
        let stated = [self.domain[0].unwrap_or([0.0; 3]), self.domain[1].unwrap_or([1.0; 3])];
        let [low, high] = range.map_or(stated, |range| range.map(|end| [end; 3]));
        if (0..3).all(|channel| high[channel] - low[channel] > 1e-6) {
            Ok([low, high])
        } else {
            Err("the domain's minimum must be under its maximum".into())
        }
    }

    fn finish(mut self) -> Result<Lut, String> {
        let (found, expected) = (self.rows.len(), self.expected_rows());
        if expected == 0 {
            return Err("no LUT_3D_SIZE line: this is not a .cube table".into());
        } else if found != expected {
            return Err(format!("the table ends after {found} of its {expected} rows"));
        }
        let domain = self.domain_of(self.grid_range)?;
        let grid = Lut::new(self.grid_size, self.rows.drain(self.curve_size..), domain);
        if self.curve_size == 0 {
            return Ok(grid);
        }
        let [low, high] = self.domain_of(self.curve_range)?;
        let curve = |channel: usize, value: f64| {
            let share = ((value - low[channel]) / (high[channel] - low[channel])).clamp(0.0, 1.0);
            let position = share * (self.curve_size - 1) as f64;
            let below = (position as usize).min(self.curve_size - 2);
            let [a, b] = [below, below + 1].map(|row| f64::from(self.rows[row][channel]));
            a + (b - a) * (position - below as f64)
        };
        Ok(Lut::from_fn(BAKED_SIZE, |color| {
            let curved = Srgb([0, 1, 2].map(|channel| curve(channel, color.0[channel])));
            if grid.size == 0 { curved } else { grid.apply(curved) }
        }))
    }
}

/// As `{:.6}` writes it, which is several times as slow and would be most of an export's time.
fn push_number(text: &mut String, value: f32) {
    let millionths = (f64::from(value).abs() * 1e6).round_ties_even();
    if !(0.0..1e7).contains(&millionths) {
        return text.push_str(&format!("{value:.6}"));
    }
    let (mut digits, mut rest) = (*b"0.000000", millionths as u32);
    for place in [7, 6, 5, 4, 3, 2, 0] {
        (digits[place], rest) = (b'0' + (rest % 10) as u8, rest / 10);
    }
    text.push_str(if value.is_sign_negative() { "-" } else { "" });
    text.push_str(str::from_utf8(&digits).unwrap_or_default());
}

fn size(text: &str, most: usize) -> Result<usize, String> {
    (text.trim().parse().ok().filter(|size| (2..=most).contains(size)))
        .ok_or_else(|| format!("the size must be 2 to {most}, not {:?}", text.trim()))
}

fn numbers<const N: usize>(text: &str) -> Result<[f64; N], String> {
    let wrong = || format!("expected {N} numbers, found {:?}", text.trim());
    let mut words = text.split_whitespace();
    let mut numbers = [0.0; N];
    for number in &mut numbers {
        let parsed = words.next().and_then(|word| word.parse().ok());
        *number = parsed.filter(|value: &f64| value.abs() <= 1e30).ok_or_else(wrong)?;
    }
    words.next().map_or(Ok(numbers), |_| Err(wrong()))
}

#[test]
fn numbers_are_written_as_the_standard_library_writes_them() {
    let mut random = fastrand::Rng::with_seed(1);
    let usual = (0..100_000).map(|_| 24.0 * random.f32() - 12.0);
    for value in usual.chain([0.0, -0.0, -1e-9, 0.007_812_5, 9.999_999_6, 1e30]) {
        let mut text = String::new();
        push_number(&mut text, value);
        assert_eq!(text, format!("{value:.6}"));
    }
}
