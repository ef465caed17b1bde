//! A sight as a shader or a lookup table.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use image::{ImageFormat, RgbImage};
use seenby_color::{
    Filter, Lut, LutLayout, Sight, Vision,
    shader::{Dialect, Effect, Input, Shader},
};

use crate::{eyes::SightArgs, media};

/// A simulation bends sharply at the gamut's edge, and needs more points than a grade does.
const FORMULA_POINTS: usize = 65;

#[derive(clap::Args)]
#[command(next_help_heading = "Shaders and LUTs")]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    pub eyes: SightArgs,
    /// A shader that draws in gray, with red where the most is lost
    #[arg(long)]
    difference: bool,
    /// The form of the colors that a shader reads and writes [default: encoded]
    #[arg(long = "input", value_name = "FORM", value_enum, ignore_case = true)]
    form: Option<Form>,
    /// A LUT's points along one edge
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..=Lut::MAX_SIZE as i64))]
    size: Option<u16>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Form {
    /// sRGB values, as a PNG holds them
    #[value(aliases = ["srgb", "gamma"])]
    Encoded,
    /// Linear light
    Linear,
}

impl Args {
    pub fn is_empty(&self) -> bool {
        self.eyes.is_empty() && !self.difference && self.form.is_none() && self.size.is_none()
    }

    pub fn shader(&self, files: &[PathBuf], dialect: Dialect) -> anyhow::Result<String> {
        ensure!(self.size.is_none(), "--size is for LUTs; a shader reads a table of any size");
        let effect = match self.sight(files, 1.0)? {
            Some(sight) if self.difference && sight.vision().is_typical() => {
                bail!("--difference shows what a vision loses: name one in --sees")
            }
            Some(sight) => {
                Effect::Fixed { sight, strength: self.eyes.strength(), difference: self.difference }
            }
            None => Effect::Switched,
        };
        let input = if self.form == Some(Form::Linear) { Input::Linear } else { Input::Encoded };
        Ok(Shader { effect, input }.program(dialect))
    }

    pub fn cube(&self, files: &[PathBuf]) -> anyhow::Result<String> {
        let (sight, points) = self.table(files)?;
        let size = self.size.map_or(points, usize::from);
        let title = match sight.vision() {
            vision if vision.is_typical() => "seenby filter".into(),
            vision => format!("seenby simulation of {vision}"),
        };
        Ok(Lut::from_fn_in_parallel(size, |color| sight.lut_node(color)).to_cube(&title))
    }

    pub fn png(&self, files: &[PathBuf], layout: LutLayout) -> anyhow::Result<Vec<u8>> {
        let (sight, points) = self.table(files)?;
        let usual = layout.points(points);
        let size = self.size.map_or(usual, usize::from);
        ensure!(size == usual || !layout.is_fixed(), "this layout always has {usual} points");
        let most = LutLayout::MOST_POINTS;
        ensure!(size <= most, "a LUT picture has {most} points at most");
        let picture = layout.draw(size, |color| sight.lut_node(color));
        let image = RgbImage::from_fn(picture.width as u32, picture.height as u32, |x, y| {
            picture.pixels[y as usize * picture.width + x as usize].0.into()
        });
        media::encode(&image.into(), ImageFormat::Png)
    }

    /// The sight to bake, and the points an edge that it needs.
    fn table(&self, files: &[PathBuf]) -> anyhow::Result<(Sight, usize)> {
        ensure!(!self.difference, "the difference view comes only as a shader");
        ensure!(self.form != Some(Form::Linear), "a LUT always takes encoded colors");
        let Some(sight) = self.sight(files, self.eyes.strength())? else {
            bail!("say what the LUT does: name a .cube file, or give --filter or --sees");
        };
        let points = match sight.filter() {
            Some(Filter::Lut(lut)) if sight.vision().is_typical() => lut.size(),
            _ => FORMULA_POINTS,
        };
        Ok((sight, points))
    }

    /// What was asked for, if anything. A filter goes to players, so it implies no simulation.
    fn sight(&self, files: &[PathBuf], strength: f64) -> anyhow::Result<Option<Sight>> {
        let named: Vec<&Path> =
            files.iter().map(PathBuf::as_path).chain(self.eyes.filter_name()).collect();
        let filter = match named[..] {
            [] => None,
            [name] => Some(self.eyes.filter_from(name, strength)?),
            _ => bail!("give one filter: a .cube file, or --filter"),
        };
        if filter.is_none() && self.eyes.vision.sees.is_empty() {
            ensure!(self.eyes.is_empty() && !self.difference, "name a kind of vision in --sees");
            return Ok(None);
        }
        let [vision] = self.eyes.vision.visions_or(&[Vision::TYPICAL])[..] else {
            bail!("name one kind in --sees; a shader with none switches between them all");
        };
        Ok(Some(Sight::new(vision, filter)))
    }
}
