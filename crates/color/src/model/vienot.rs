//! Viénot, Brettel and Mollon 1999, as DaltonLens works it out for linear sRGB.

use crate::Matrix;

/// Protan, deutan and tritan.
pub(super) const MATRICES: [Matrix; 3] = [
    Matrix([[0.11238, 0.88762, 0.0], [0.11238, 0.88762, 0.0], [0.00401, -0.00401, 1.0]]),
    Matrix([[0.29275, 0.70725, 0.0], [0.29275, 0.70725, 0.0], [-0.02234, 0.02234, 1.0]]),
    Matrix([[1.0, 0.14461, -0.14461], [0.0, 0.85924, 0.14076], [0.0, 0.85924, 0.14076]]),
];
