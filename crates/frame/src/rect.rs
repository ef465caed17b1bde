use serde::{Deserialize, Serialize};

/// A box of pixels. Files hold it as `[x, y, width, height]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 4]", into = "[i32; 4]")]
pub struct Rect {
    /// The first column.
    pub x: i32,
    /// The first row.
    pub y: i32,
    /// Columns.
    pub width: i32,
    /// Rows.
    pub height: i32,
}

impl Rect {
    /// The column after the last.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The row after the last.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// In pixels.
    pub fn area(self) -> i64 {
        i64::from(self.width) * i64::from(self.height)
    }

    /// The greater of width and height.
    pub fn long_side(self) -> i32 {
        self.width.max(self.height)
    }

    /// The lesser of width and height.
    pub fn short_side(self) -> i32 {
        self.width.min(self.height)
    }

    /// The middle pixel.
    pub fn center(self) -> [i32; 2] {
        [self.x + self.width / 2, self.y + self.height / 2]
    }

    /// With `margin` more pixels on every side.
    pub fn grown(self, margin: i32) -> Self {
        [self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin].into()
    }

    /// Whether a pixel is inside.
    pub fn contains(self, [x, y]: [i32; 2]) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// The part that is in both, if any.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        (x < right && y < bottom).then(|| [x, y, right - x, bottom - y].into())
    }

    /// The smallest box that holds both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        [x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y].into()
    }

    /// The share of this box that `other` covers, 0 to 1.
    pub fn share_in(self, other: Self) -> f32 {
        self.intersection(other).map_or(0.0, |both| both.area() as f32 / self.area() as f32)
    }
}

impl From<[i32; 4]> for Rect {
    fn from([x, y, width, height]: [i32; 4]) -> Self {
        Self { x, y, width, height }
    }
}

impl From<Rect> for [i32; 4] {
    fn from(rect: Rect) -> Self {
        [rect.x, rect.y, rect.width, rect.height]
    }
}
