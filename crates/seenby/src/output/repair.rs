//! A repaired or new palette: a table and its figures, or the same as JSON.

use seenby_audit::{rules::palette_floor, words};
use seenby_color::Metric;
use seenby_palette::{Breach, Entry, Eyes, Palette, Quantity};
use serde_json::{Map, Value, json};

use super::{Brief, paragraph, pretty, printable, text::swatches};

const METRICS: [Metric; 2] = [Metric::Ciede2000, Metric::Oklab];
/// A longer palette's table leaves out the colors that stay.
const MOST_ROWS: usize = 32;
const MOST_UNMET: usize = 20;

pub struct Change<'a> {
    /// Nothing, for colors that are new.
    pub before: Option<&'a Palette>,
    pub after: &'a Palette,
    pub unmet: &'a [Breach],
    pub eyes: &'a Eyes,
    pub remarks: Vec<String>,
}

impl Change<'_> {
    pub fn render(&self, format: Brief) -> anyhow::Result<String> {
        if let Brief::Json = format {
            return pretty(&self.json());
        }
        let remarks: String =
            self.remarks.iter().map(|remark| paragraph(remark, "") + "\n").collect();
        Ok([self.table(), self.figures(), self.verdict() + &remarks].join("\n"))
    }

    fn changed(&self) -> impl Iterator<Item = &Entry> {
        let pairs = self
            .before
            .into_iter()
            .flat_map(|before| before.entries.iter().zip(&self.after.entries));
        pairs.filter(|(old, new)| old.value != new.value).map(|pair| pair.1)
    }

    fn table(&self) -> String {
        let name = |entry: &Entry| printable(&entry.name).replace('\n', " ");
        let width = self
            .after
            .entries
            .iter()
            .map(|entry| name(entry).chars().count())
            .max()
            .unwrap_or(0)
            .min(40);
        let shown = |entry: &Entry| format!("{}{}", swatches([entry.value.color]), entry.value);
        let row = |(index, new): (usize, &Entry)| {
            let old = self.before.map(|before| &before.entries[index]);
            let rest = match old {
                _ if new.is_locked => format!("{}  locked", shown(new)),
                None => format!("{}  {}", shown(new), new.value.color.name()),
                Some(old) if old.value != new.value => {
                    let [lab, oklab] = METRICS
                        .map(|m| m.distance(old.value.color.linear(), new.value.color.linear()));
                    format!(
                        "{}  -> {}  moved {lab:4.1} CIEDE2000, {oklab:4.1} OKLab",
                        shown(old),
                        shown(new)
                    )
                }
                Some(_) if self.after.entries.len() > MOST_ROWS => return None,
                Some(_) => format!("{}  unchanged", shown(new)),
            };
            Some(format!("{:width$}  {rest}\n", name(new)))
        };
        self.after.entries.iter().enumerate().filter_map(row).collect()
    }

    fn figures(&self) -> String {
        let line = |metric: Metric| {
            let mut parts = Vec::new();
            parts.extend(self.before.map(|before| {
                format!("mean change {:.2}", before.mean_drift(&self.after.colors(), metric))
            }));
            if let Some(closest) = self.after.closest(self.eyes, metric) {
                let was = self.before.and_then(|before| before.closest(self.eyes, metric));
                let was = was.map(|was| format!(", from {:.1}", was.distance)).unwrap_or_default();
                let [a, b] = closest.entries.map(|entry| &self.after.entries[entry].name);
                parts.push(format!(
                    "closest pair {:.1}{was} ({a} and {b}, {})",
                    closest.distance, closest.vision
                ));
            }
            if parts.is_empty() {
                String::new()
            } else {
                paragraph(&format!("{metric}: {}", parts.join("; ")), "") + "\n"
            }
        };
        METRICS.map(line).concat()
    }

    fn verdict(&self) -> String {
        let mut sees: Vec<_> = self
            .eyes
            .under(&self.after.brief)
            .sights()
            .iter()
            .map(|sight| sight.vision().name())
            .collect();
        sees.dedup();
        let (sees, total) = (words::list(sees), words::count(self.after.entries.len(), "color"));
        let changed = match self.changed().count() {
            _ if self.before.is_none() => String::new(),
            0 => " No color was changed.".into(),
            count => format!(" Changed {count} of {total}."),
        };
        if self.unmet.is_empty() {
            return paragraph(&format!("Met for {sees}.{changed}"), "") + "\n";
        }
        let mut text =
            paragraph(&format!("Not met; this is the best that was found.{changed}"), "") + "\n";
        let (pairs, others): (Vec<&Breach>, Vec<&Breach>) =
            self.unmet.iter().partition(|breach| breach.quantity == Quantity::Distance);
        for (title, breaches) in
            [("Give each of these pairs a shape cue", pairs), ("Still under a floor", others)]
        {
            if !breaches.is_empty() {
                text += &format!("{title}:\n");
            }
            for breach in breaches.iter().take(MOST_UNMET) {
                text += &(paragraph(&palette_floor::message(self.after, breach), "  ") + "\n");
            }
            if breaches.len() > MOST_UNMET {
                text +=
                    &format!("  And {} more: see --format json.\n", breaches.len() - MOST_UNMET);
            }
        }
        text
    }

    fn json(&self) -> Value {
        let rounded = |value: f64| (value * 1000.0).round() / 1000.0;
        let names = |entries: &[usize]| -> Vec<&String> {
            entries.iter().map(|at| &self.after.entries[*at].name).collect()
        };
        let by_metric = |figure: &dyn Fn(Metric) -> Option<f64>| -> Map<String, Value> {
            METRICS
                .iter()
                .map(|m| (m.to_string().to_lowercase(), figure(*m).map(rounded).into()))
                .collect()
        };
        let closest = |palette: &Palette| {
            by_metric(&|metric| Some(palette.closest(self.eyes, metric)?.distance))
        };
        let breach = |breach: &Breach| {
            json!({
                "names": names(&breach.entries),
                "sees": breach.sees,
                "measured": rounded(breach.measured),
                "needs": breach.needs,
                "needs_cue": breach.quantity == Quantity::Distance,
                "message": palette_floor::message(self.after, breach),
            })
        };
        let colors: Map<String, Value> = self
            .after
            .entries
            .iter()
            .map(|entry| (entry.name.clone(), json!(entry.value)))
            .collect();
        let mut document = json!({ "colors": colors, "met": self.unmet.is_empty(), "closest": closest(self.after) });
        if let Some(before) = self.before {
            document["closest_before"] = closest(before).into();
            document["mean_drift"] =
                by_metric(&|metric| Some(before.mean_drift(&self.after.colors(), metric))).into();
            document["changed"] = self.changed().map(|entry| entry.name.clone()).collect();
        }
        document["unmet"] = self.unmet.iter().map(breach).collect();
        document["remarks"] = json!(self.remarks);
        document
    }
}
