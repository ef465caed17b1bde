//! Carries out `--tour`, `--shot` and `--record`: which tour is played, and which files it leaves.

use std::{fmt::Display, fs, io, path::Path};

use super::{Next, Tour};
use crate::{Kit, files::write_json, scene::Scene, write_whole};

const SHOT_SECONDS: f64 = 4.0;
/// A recording is saved this often, so that a crash loses little of it.
const TICKS_A_SAVE: u64 = 60;

impl Kit {
    /// Begins what `--tour` or `--shot` asks for, in a game whose rules step by `tick` seconds.
    pub fn begin_script(&mut self, tick: f64) -> Result<(), String> {
        let flags = &self.flags;
        let tour = match &flags.tour {
            Some(file) => {
                let bytes = fs::read(file).map_err(|error| self.in_script(error))?;
                encoding_rs::UTF_8.decode(&bytes).0.parse()
            }
            None => {
                let ticks = (flags.at.unwrap_or(SHOT_SECONDS) / tick).round() as u64;
                Ok(Tour::of_one_shot(ticks, flags.menu))
            }
        };
        let most_ticks = flags.ticks.unwrap_or(u64::MAX);
        tour.and_then(|tour| self.begin_tour(tour, most_ticks)).map_err(|e| self.in_script(e))?;
        self.touring.iter_mut().for_each(|touring| touring.run.ticks_a_second = Some(tick.recip()));
        Ok(())
    }

    /// What to do next. By [`Next::Done`], `run.json` has been written.
    pub fn next_in_script(&mut self) -> Result<Next, String> {
        let next = self.next_in_tour().map_err(|error| self.in_script(error))?;
        if let (Next::Done, Some(folder)) = (&next, &self.flags.out) {
            written(&folder.join("run.json"), |file| write_json(file, &self.run()))?;
        }
        Ok(next)
    }

    /// Saves what [`Next::Shot`] asked for. `rgba` is the frame in sRGB, from its top row down.
    pub fn save_shot(
        &self,
        name: &str,
        scene: &Scene,
        size: [u32; 2],
        rgba: &[u8],
    ) -> Result<(), String> {
        let picture = match (&self.flags.shot, &self.flags.out) {
            (Some(file), _) => file.clone(),
            (None, Some(folder)) => {
                let file = folder.join(format!("{name}.scene.json"));
                // A film's frames, which are in a folder, are judged only for flashes.
                if !name.contains('/') {
                    written(&file, |file| write_json(file, scene))?;
                }
                folder.join(format!("{name}.png"))
            }
            (None, None) => return Err("a shot needs --shot or --out".into()),
        };
        written(&picture, |file| write_whole(file, &png_of(size, rgba)?))
    }

    /// Call this before each tick of the game's rules. It does nothing without `--record`.
    pub fn record_tick(&mut self) -> Result<(), String> {
        let is_playing = !self.is_menu_open();
        let Some(mut recorder) = self.recorder.take_if(|_| is_playing) else { return Ok(()) };
        recorder.tick(self);
        match self.recorder.insert(recorder).ticks % TICKS_A_SAVE {
            0 => self.save_recording(),
            _ => Ok(()),
        }
    }

    /// Call this when the game ends. It does nothing without `--record`.
    pub fn save_recording(&self) -> Result<(), String> {
        self.flags.record.iter().zip(&self.recorder).try_for_each(|(file, recorder)| {
            written(file, |file| write_whole(file, recorder.text().as_bytes()))
        })
    }

    fn in_script(&self, cause: impl Display) -> String {
        format!("{}: {cause}", self.flags.tour.as_deref().unwrap_or("--shot".as_ref()).display())
    }
}

fn written(file: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> Result<(), String> {
    write(file).map_err(|error| format!("cannot write {}: {error}", file.display()))
}

/// A window shows no alpha, so none is kept.
fn png_of([width, height]: [u32; 2], rgba: &[u8]) -> io::Result<Vec<u8>> {
    let rgb: Vec<[u8; 3]> = rgba.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb.as_flattened())?;
    writer.finish()?;
    Ok(bytes)
}
