//! Draws the scenes that the rules are tested on.
#![allow(dead_code, reason = "each test file uses its own part")]

use image::codecs::jpeg::JpegEncoder;
use seenby_audit::{Finding, Level, Screenshot};
use seenby_color::{Layout, Sight, Srgb8};
use seenby_frame::Frame;
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};

pub struct Canvas(Pixmap);

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Disc,
    Ring,
    Square,
    Triangle,
}

impl Canvas {
    pub fn plain(ground: u32) -> Self {
        Self::textured(ground, 0, 0)
    }

    /// A ground with blotches and grain of up to `depth` codes.
    pub fn textured(ground: u32, depth: i32, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut pixmap = Pixmap::new(480, 320).unwrap();
        for (index, pixel) in pixmap.data_mut().chunks_mut(4).enumerate() {
            let (x, y) = ((index % 480) as f32, (index / 480) as f32);
            let blotch =
                ((x / 9.0 + (y / 13.0).sin()).sin() * (y / 7.0).cos() * depth as f32 / 2.0) as i32;
            let grain = random.i32(-depth / 2..=depth / 2);
            let [r, g, b] = Srgb8::hex(ground)
                .0
                .map(|code| (i32::from(code) + blotch + grain).clamp(0, 255) as u8);
            pixel.copy_from_slice(&[r, g, b, 255]);
        }
        Self(pixmap)
    }

    fn paint(color: u32) -> Paint<'static> {
        let ([r, g, b], mut paint) = (Srgb8::hex(color).0, Paint::default());
        paint.set_color_rgba8(r, g, b, 255);
        paint
    }

    pub fn shape(&mut self, shape: Shape, color: u32, [x, y]: [f32; 2], size: f32) -> &mut Self {
        let (half, paint) = (size / 2.0, Self::paint(color));
        let mut path = PathBuilder::new();
        match shape {
            Shape::Disc => path.push_circle(x, y, half),
            Shape::Ring => {
                path.push_circle(x, y, half);
                path.push_circle(x, y, half - 3.0);
            }
            Shape::Square => {
                path.push_rect(Rect::from_xywh(x - half, y - half, size, size).unwrap());
            }
            Shape::Triangle => {
                path.move_to(x, y - half);
                path.line_to(x + half, y + half);
                path.line_to(x - half, y + half);
            }
        }
        self.0.fill_path(
            &path.finish().unwrap(),
            &paint,
            FillRule::EvenOdd,
            Transform::identity(),
            None,
        );
        self
    }

    pub fn line(&mut self, color: u32, width: f32, points: &[[f32; 2]]) -> &mut Self {
        let mut path = PathBuilder::new();
        path.move_to(points[0][0], points[0][1]);
        points[1..].iter().for_each(|[x, y]| path.line_to(*x, *y));
        let stroke = Stroke { width, ..Stroke::default() };
        self.0.stroke_path(
            &path.finish().unwrap(),
            &Self::paint(color),
            &stroke,
            Transform::identity(),
            None,
        );
        self
    }

    /// One of six pen-drawn letters, `height` tall.
    pub fn letter(&mut self, which: usize, color: u32, [x, y]: [f32; 2], height: f32) -> &mut Self {
        const LETTERS: [&[[f32; 2]]; 6] = [
            &[[-1., -1.], [-1., 1.], [1., 1.]],
            &[[-1., 1.], [-1., -1.], [1., 1.], [1., -1.]],
            &[[-1., -1.], [0., 1.], [1., -1.]],
            &[[-1., -1.], [1., -1.], [-1., 1.], [1., 1.]],
            &[[-1., -1.], [1., -1.], [0., -1.], [0., 1.]],
            &[[1., -1.], [-1., -1.], [-1., 1.], [1., 1.]],
        ];
        let place = |[u, v]: &[f32; 2]| [x + u * height * 0.3, y + v * height / 2.0];
        self.line(color, height / 7.0, &LETTERS[which % 6].iter().map(place).collect::<Vec<_>>())
    }

    /// Calls `draw` at twelve spots, off the pixel grid, with each spot's number.
    pub fn scatter(&mut self, mut draw: impl FnMut(&mut Self, usize, [f32; 2])) -> &mut Self {
        let mut random = fastrand::Rng::with_seed(5);
        for spot in 0..12 {
            let (x, y) = (60.0 + 110.0 * (spot % 4) as f32, 50.0 + 100.0 * (spot / 4) as f32);
            draw(self, spot, [x + random.f32() * 24.0, y + random.f32() * 24.0]);
        }
        self
    }

    pub fn frame(&self) -> Frame {
        Frame::new(self.0.width(), self.0.height(), Layout::Rgba, self.0.data().into()).unwrap()
    }

    pub fn jpeg(&self, quality: u8) -> Frame {
        let (width, height) = (self.0.width(), self.0.height());
        let image = image::RgbaImage::from_raw(width, height, self.0.data().into()).unwrap();
        let mut bytes = Vec::new();
        let encoder = JpegEncoder::new_with_quality(&mut bytes, quality);
        image::DynamicImage::from(image).write_with_encoder(encoder).unwrap();
        let pixels = image::load_from_memory(&bytes).unwrap().into_rgb8().into_raw();
        Frame::new(width, height, Layout::Rgb, pixels).unwrap()
    }
}

pub fn findings(frame: &Frame) -> Vec<Finding> {
    let sights = Sight::every_kind();
    Screenshot::findings([Screenshot::judge("frame.png".as_ref(), frame, &sights, &[])], &sights)
}

/// The errors and warnings.
pub fn problems(frame: &Frame) -> Vec<Finding> {
    findings(frame).into_iter().filter(|finding| finding.level > Level::Note).collect()
}

pub fn names_pair(finding: &Finding, pair: [u32; 2]) -> bool {
    let near = |found: Srgb8, drawn: u32| found.oklab().distance(Srgb8::hex(drawn).oklab()) < 5.0;
    [0, 1].into_iter().any(|first| {
        near(finding.colors[first], pair[0]) && near(finding.colors[1 - first], pair[1])
    })
}
