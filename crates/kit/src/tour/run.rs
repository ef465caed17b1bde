//! Plays a tour in place of the player's hands, and keeps what the game reports.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{Step, Tour, TourError};
use crate::{Kit, scene::Event};

/// What the adapter does next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    /// Run the game for one tick. Nothing need be drawn.
    Tick,
    /// Draw a frame with no time passing, and save it and its scene under this name. A film's frames
    /// come this way too.
    Shot(String),
    /// Quit.
    Done,
}

/// What a game writes as `run.json` at a tour's end.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// How many it played.
    pub ticks: u64,
    /// A digest of its state, if it gave one.
    pub hash: Option<String>,
    /// Whether any of its sounds has a caption.
    pub has_captions: bool,
    /// Everything that happened.
    pub events: Vec<Event>,
    /// The stretches that it saved tick by tick.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub films: Vec<Film>,
    /// How many ticks make a second, if the game said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticks_a_second: Option<f64>,
}

/// A stretch of a tour, saved as numbered pictures.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Film {
    /// Also the folder that they are in.
    pub name: String,
    /// How many there are.
    pub frames: u64,
}

impl Film {
    /// The name of one frame, counting from 1.
    pub fn frame(&self, number: u64) -> String {
        format!("{}/{number:06}", self.name)
    }
}

#[derive(Debug)]
pub(crate) struct Touring {
    steps: std::collections::VecDeque<(usize, Step)>,
    most_ticks: u64,
    /// For each action, its direction while it is held, and whether it is pressed for this tick alone.
    pub held: Vec<(Option<[f32; 2]>, bool)>,
    /// Events that earlier waits have passed.
    waited: usize,
    is_filming: bool,
    /// Whether the last tick has yet to be filmed.
    owes_frame: bool,
    pub(super) run: Run,
}

impl Kit {
    /// From now on the game hears the tour, and not the player. It may take `most_ticks`.
    pub fn begin_tour(&mut self, tour: Tour, most_ticks: u64) -> Result<(), TourError> {
        for (line, step) in &tour.0 {
            let (Step::Press(id) | Step::Hold(id, _) | Step::Release(id)) = step else { continue };
            let cause = match (self.action(id).map(|found| found.1.is_stick), step) {
                (None, _) => {
                    let ids: Vec<&str> =
                        self.game.actions.iter().map(|action| action.id.as_str()).collect();
                    format!("{id:?} is not an action; this game has {}", ids.join(", "))
                }
                (Some(true), Step::Press(_) | Step::Hold(_, None)) => {
                    format!("{id} is a stick: hold it in a direction")
                }
                (Some(false), Step::Hold(_, Some(_))) => {
                    format!("{id} is a button, and has no direction")
                }
                _ => continue,
            };
            return Err(TourError { line: *line, cause });
        }
        self.touring = Some(Touring {
            steps: tour.0.into(),
            most_ticks,
            held: vec![(None, false); self.game.actions.len()],
            waited: 0,
            is_filming: false,
            owes_frame: false,
            run: Run::default(),
        });
        Ok(())
    }

    /// Takes the tour's steps up to the next tick or shot.
    pub fn next_in_tour(&mut self) -> Result<Next, TourError> {
        let Some(mut touring) = self.touring.take() else { return Ok(Next::Done) };
        let next = self.take_steps(&mut touring);
        touring.run.has_captions = self.has_captions();
        self.touring = Some(touring);
        next
    }

    fn take_steps(&mut self, touring: &mut Touring) -> Result<Next, TourError> {
        if let Some(film) =
            touring.run.films.last_mut().filter(|_| std::mem::take(&mut touring.owes_frame))
        {
            film.frames += 1;
            return Ok(Next::Shot(film.frame(film.frames)));
        }
        let mut pressed = Vec::new();
        while let Some((line, step)) = touring.steps.pop_front() {
            let index = |id: &str| self.action(id).map_or(0, |found| found.0);
            let rest = match step {
                Step::Press(id) => {
                    pressed.push(index(&id));
                    continue;
                }
                Step::Hold(id, way) => {
                    let at = index(&id);
                    self.hands.actions[at].1 +=
                        u32::from(touring.held[at].0.replace(way.unwrap_or_default()).is_none());
                    continue;
                }
                Step::Release(id) => {
                    touring.held[index(&id)].0 = None;
                    continue;
                }
                Step::Menu(page) => {
                    self.close_menu();
                    page.into_iter().for_each(|page| self.open_menu(page));
                    continue;
                }
                Step::Shot(name) => {
                    // A press lands on the next tick, which is after the shot.
                    pressed.iter().for_each(|at| {
                        touring
                            .steps
                            .push_front((line, Step::Press(self.game.actions[*at].id.clone())));
                    });
                    return Ok(Next::Shot(name));
                }
                Step::Film(name) => {
                    touring.is_filming = name.is_some();
                    touring.run.films.extend(name.map(|name| Film { name, frames: 0 }));
                    continue;
                }
                Step::Wait(0) => continue,
                Step::Wait(ticks) => Step::Wait(ticks - 1),
                Step::WaitFor(name) => match touring.run.events[touring.waited..]
                    .iter()
                    .position(|event| event.name == name)
                {
                    Some(at) => {
                        touring.waited += at + 1;
                        continue;
                    }
                    None => Step::WaitFor(name),
                },
            };
            if touring.run.ticks == touring.most_ticks {
                return Err(TourError {
                    line,
                    cause: format!(
                        "it was still waiting at the limit of {} ticks",
                        touring.most_ticks
                    ),
                });
            }
            touring.steps.push_front((line, rest));
            touring.run.ticks += 1;
            touring.owes_frame = touring.is_filming;
            for (at, held) in touring.held.iter_mut().enumerate() {
                held.1 = pressed.contains(&at);
                self.hands.actions[at].1 += u32::from(held.1);
            }
            return Ok(Next::Tick);
        }
        Ok(Next::Done)
    }

    /// Says that something began, for tours to wait for and for timing promises. Until it ends, it
    /// is also one of each scene's states.
    pub fn begin_event(&mut self, name: &str) {
        let from = self.captions.now();
        self.touring.iter_mut().for_each(|touring| {
            touring.run.events.push(Event { name: name.into(), from, to: None });
        });
    }

    /// Says that the oldest unfinished event of this name ended.
    pub fn end_event(&mut self, name: &str) {
        let mut events = self.touring.iter_mut().flat_map(|touring| &mut touring.run.events);
        events
            .find(|event| event.name == name && event.to.is_none())
            .into_iter()
            .for_each(|event| event.to = Some(self.captions.now()));
    }

    /// Gives the state of the game's rules, each tick. It has to be the same whatever the options.
    pub fn hash_state(&mut self, state: &impl Hash) {
        if let Some(Touring { run, .. }) = &mut self.touring {
            let mut hasher = DefaultHasher::new();
            // Each digest takes in the last, so that a difference which later heals still shows.
            (&run.hash, state).hash(&mut hasher);
            run.hash = Some(format!("{:016x}", hasher.finish()));
        }
    }

    /// What the tour has found so far.
    pub fn run(&self) -> Option<&Run> {
        self.touring.as_ref().map(|touring| &touring.run)
    }
}
