//! CSV, as spreadsheets and palette sites save it.

use super::{Text, text::Scale};
use crate::{
    Entry, Error, Palette,
    spelling::{hex_digits, is_meant_as_color},
};

pub(super) const UNKNOWN_COLUMNS: &str =
    "it does not say which numbers are the color; head their columns red, green and blue";

/// Where a header row says that things are.
struct Header {
    name: Option<usize>,
    color: Option<usize>,
    channels: Vec<usize>,
}

pub(super) fn read(text: &Text) -> Result<Vec<Entry>, Error> {
    let rows = rows(text)?;
    let header = rows.first().and_then(|row| Header::of(row));
    if header.is_none() && is_ambiguous(&rows) {
        return Err(text.error_at(text.span(rows[0][0]).start, UNKNOWN_COLUMNS));
    }
    let rows = &rows[usize::from(header.is_some())..];
    text.in_its_scale(|scale| entries(text, header.as_ref(), rows, scale))
}

/// Numbers under titles such as H, S and L, or after what may be a column that counts the rows.
fn is_ambiguous(rows: &[Vec<&str>]) -> bool {
    let numbers = |row: &[&str]| -> Vec<f64> {
        let is_plain = color_cells(row, None).is_empty();
        row.iter().filter(|_| is_plain).filter_map(|cell| cell.parse().ok()).collect()
    };
    let [first, second, ..] = rows else { return false };
    let is_title = |cell: &&&str| !cell.is_empty() && !is_meant_as_color(cell);
    match (&numbers(first)[..], &numbers(second)[..]) {
        ([], [_, _, _, ..]) => {
            color_cells(first, None).is_empty() && first.iter().filter(is_title).count() >= 3
        }
        ([start @ (0.0 | 1.0), _, _, _], [_, _, _, _]) => {
            let counts = |(at, row): (u32, &Vec<&str>)| {
                numbers(row).first() == Some(&(start + f64::from(at)))
            };
            (0..).zip(rows).all(counts)
                && rows.iter().flat_map(|row| numbers(row)).any(|number| number > 2.0)
        }
        _ => false,
    }
}

fn entries(
    text: &Text,
    header: Option<&Header>,
    rows: &[Vec<&str>],
    scale: Scale,
) -> Result<Vec<Entry>, Error> {
    let channels_of = |row: &[&'_ str]| -> Vec<usize> {
        match header {
            Some(header) => header.channels.clone(),
            None => (0..row.len()).filter(|at| row[*at].parse::<f64>().is_ok()).collect(),
        }
    };
    let mut entries = Vec::new();
    for row in rows {
        let cell = |at: usize| row.get(at).copied().unwrap_or(&row[0][..0]);
        let (colors, channels) = (color_cells(row, header), channels_of(row));
        Palette::within_limit(colors.len().max(channels.len()))?;
        let is_free =
            |at: &usize| !row[*at].is_empty() && !colors.contains(at) && !channels.contains(at);
        let name = header.and_then(|header| header.name).or_else(|| (0..row.len()).find(is_free));
        let name = text.name(name.map_or("", cell))?.replace("\"\"", "\"");
        let numbers: Vec<&str> = channels.iter().map(|at| cell(*at)).collect();
        let as_numbers =
            |scale| text.channels(&name, cell(colors.first().map_or(0, |at| *at)), &numbers, scale);
        match colors[..] {
            [] if numbers.len() < 3 => {
                let last = row.iter().rfind(|cell| !cell.is_empty()).unwrap_or(&row[0]);
                entries.push(text.color(if row.len() > 1 { &name } else { "" }, last)?);
            }
            [] => entries.push(as_numbers(scale)?),
            [at] => {
                let mut entry = text.color(&name, cell(at))?;
                // Some sites give a color both ways, and a repair has to change both.
                let twin = [Scale::Codes, Scale::Fractions].into_iter().find_map(|scale| {
                    as_numbers(scale).ok().filter(|twin| twin.value.color == entry.value.color)
                });
                entry.spellings.extend(twin.into_iter().flat_map(|twin| twin.spellings));
                entries.push(entry);
            }
            _ => {
                for &at in &colors {
                    entries.push(text.color(&name, cell(at))?);
                }
            }
        }
        Palette::within_limit(entries.len())?;
    }
    Ok(entries)
}

fn color_cells(row: &[&str], header: Option<&Header>) -> Vec<usize> {
    let matching =
        |test: fn(&str) -> bool| (0..row.len()).filter(|at| test(row[*at])).collect::<Vec<_>>();
    match header {
        Some(header) => header.color.into_iter().collect(),
        None if row.iter().any(|cell| is_meant_as_color(cell)) => matching(is_meant_as_color),
        None => matching(|cell| hex_digits(cell).is_some()),
    }
}

impl Header {
    fn of(row: &[&str]) -> Option<Self> {
        // As in `Red (0-255)`.
        let bare: Vec<&str> =
            row.iter().map(|cell| cell.split(['(', '[']).next().unwrap_or(cell).trim()).collect();
        let column = |titles: &[&str]| {
            titles
                .iter()
                .find_map(|title| bare.iter().position(|cell| cell.eq_ignore_ascii_case(title)))
        };
        let channels = [["r", "red"], ["g", "green"], ["b", "blue"], ["a", "alpha"]];
        let mut channels: Vec<usize> = channels.iter().map_while(|titles| column(titles)).collect();
        if channels.len() < 3 {
            channels.clear();
        }
        let loose = || column(&["value", "color", "colour"]).filter(|_| channels.is_empty());
        let color = column(&["hex", "hex code", "hex value", "html"]).or_else(loose);
        let name = column(&["name", "role", "label", "id"]);
        let has_values =
            row.iter().any(|cell| is_meant_as_color(cell) || hex_digits(cell).is_some());
        (!has_values && (color.is_some() || !channels.is_empty())).then_some(Self {
            name,
            color,
            channels,
        })
    }
}

/// The cells of each row that is not blank, as slices of the text.
fn rows<'a>(text: &Text<'a>) -> Result<Vec<Vec<&'a str>>, Error> {
    let lines_with =
        |delimiter: &u8| text.lines().filter(|line| line.contains(char::from(*delimiter))).count();
    let delimiter = b",;\t".iter().copied().max_by_key(lines_with).unwrap_or(b',');
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    let mut rows = Vec::new();
    for record in reader.from_reader(text.all.as_bytes()).records() {
        let record = record.map_err(|error| Error::new(error.to_string()))?;
        let mut rest = &text.all[record.position().map_or(0, |at| at.byte() as usize)..];
        let mut row = Vec::new();
        for cell in &record {
            // A cell's quotes are doubled in the text, unless the whole file is unquoted.
            let found = [cell.replace('"', "\"\""), cell.trim_matches('"').to_owned()]
                .into_iter()
                .find_map(|written| {
                    let line_end = written.len() + rest.len().min(4096);
                    rest.get(..line_end)
                        .unwrap_or(rest)
                        .find(&written)
                        .map(|at| at..at + written.len())
                });
            let found = found
                .ok_or_else(|| text.error_at(text.span(rest).start, "its quotes do not match"))?;
            row.push(&rest[found.clone()]);
            rest = &rest[found.end..];
        }
        if row.iter().any(|cell| !cell.is_empty()) {
            rows.push(row);
        }
        Palette::within_limit(rows.len().saturating_sub(2))?;
    }
    Ok(rows)
}
