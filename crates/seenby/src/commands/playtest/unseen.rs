//! Roles that some runs of a tour showed and others did not, so that a pass does not hide them.

use std::collections::{BTreeMap, BTreeSet};

use seenby_audit::words::list;

use super::runs::{Played, Setup};

pub fn remarks(setups: &[Setup], played: &[Result<Played, String>]) -> Vec<String> {
    let mut tours: BTreeMap<&str, Vec<(&Setup, BTreeSet<&str>)>> = BTreeMap::new();
    for (setup, played) in setups.iter().zip(played) {
        let Ok(played) = played else { continue };
        let subjects = played.shots.iter().flat_map(|shot| shot.1.scene.subjects.iter().flatten());
        let roles = subjects.map(|subject| subject.role.as_str()).collect();
        tours.entry(&setup.tour.name).or_default().push((setup, roles));
    }
    let mut remarks = Vec::new();
    for (tour, runs) in tours {
        let every_role: BTreeSet<&str> = runs.iter().flat_map(|run| &run.1).copied().collect();
        if every_role.is_empty() && !runs[0].0.tour.shots.is_empty() {
            remarks.push(format!(
                "No shot of {tour} has a subject in it, so only its texts were judged."
            ));
        }
        for (setup, roles) in runs.iter().filter(|run| run.1 != every_role) {
            remarks.push(format!(
                "{}: not judged, since no shot of {tour} has them in the clear: {}.",
                setup.who(),
                list(every_role.difference(roles))
            ));
        }
    }
    remarks
}
