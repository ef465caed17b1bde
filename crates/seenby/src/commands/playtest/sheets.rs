//! Lays a playtest's shots side by side for the report.

use seenby_color::Vision;

use super::{
    plan::{Person, Plan},
    runs::Setup,
};
use crate::outcome::Sheet;

/// For each shot, its first frame through four visions, and then each person's screens.
pub fn all(plan: &Plan, setups: &[Setup]) -> Vec<Sheet> {
    let shots = plan.tours.iter().flat_map(|tour| tour.shots.iter().map(move |shot| (tour, shot)));
    let sheets = shots.map(|(tour, shot)| {
        let of = |person: &Person| -> Vec<_> {
            let theirs = setups.iter().filter(|setup| {
                setup.tour.file == tour.file
                    && setup.people.iter().any(|other| other.name == person.name)
            });
            theirs
                .map(|setup| {
                    (
                        format!("{}, {}", person.name, setup.screen),
                        setup.picture(shot),
                        person.sees.unwrap_or(Vision::TYPICAL),
                    )
                })
                .collect()
        };
        let mut rows: Vec<Vec<_>> = plan.people.iter().map(of).collect();
        let first = rows[0][0].1.clone();
        rows.insert(
            0,
            Vision::EVERY_KIND.map(|vision| (vision.to_string(), first.clone(), vision)).into(),
        );
        Sheet { title: format!("{}: {shot}", tour.name), rows }
    });
    sheets.collect()
}
