//! The Colorjack channel mixes, for encoded values.
//!
//! Copies in circulation shift the green row of deuteranomaly one column, which tints gray.

use crate::{Matrix, Vision};

/// Protan, deutan, tritan and achromat: the milder form, then the full one.
const MIXES: [[Matrix; 2]; 4] = [
    [
        Matrix([[0.81667, 0.18333, 0.0], [0.33333, 0.66667, 0.0], [0.0, 0.125, 0.875]]),
        Matrix([[0.56667, 0.43333, 0.0], [0.55833, 0.44167, 0.0], [0.0, 0.24167, 0.75833]]),
    ],
    [
        Matrix([[0.8, 0.2, 0.0], [0.25833, 0.74167, 0.0], [0.0, 0.14167, 0.85833]]),
        Matrix([[0.625, 0.375, 0.0], [0.7, 0.3, 0.0], [0.0, 0.3, 0.7]]),
    ],
    [
        Matrix([[0.96667, 0.03333, 0.0], [0.0, 0.73333, 0.26667], [0.0, 0.18333, 0.81667]]),
        Matrix([[0.95, 0.05, 0.0], [0.0, 0.43333, 0.56667], [0.0, 0.475, 0.525]]),
    ],
    [
        Matrix([[0.618, 0.32, 0.062], [0.163, 0.775, 0.062], [0.163, 0.32, 0.517]]),
        Matrix([[0.299, 0.587, 0.114]; 3]),
    ],
];

/// The table has no severities, so its milder forms stand at [`Vision::MILD`].
pub(super) fn matrix(cone: usize, severity: f64) -> Matrix {
    let [mild, full] = &MIXES[cone];
    if severity < Vision::MILD {
        Matrix::IDENTITY.mix(mild, severity / Vision::MILD)
    } else {
        mild.mix(full, (severity - Vision::MILD) / (1.0 - Vision::MILD))
    }
}
