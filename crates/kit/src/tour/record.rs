//! Writes a tour from what a maker plays.

use std::fmt::Write;

use crate::Kit;

/// A tour in the making.
#[derive(Debug, Default)]
pub struct Recorder {
    text: String,
    /// For each action, its presses, whether it was down, and its direction.
    last: Vec<(u32, bool, [f32; 2])>,
    pub(super) ticks: u64,
    idle: u64,
    shots: u32,
}

impl Recorder {
    /// Call this before each tick of the game's rules.
    pub fn tick(&mut self, kit: &Kit) {
        self.last.resize(kit.game.actions.len(), Default::default());
        for (at, id) in kit.game.actions.iter().map(|action| &action.id).enumerate() {
            let now = (kit.presses(id), kit.is_down(id), kit.stick(id));
            let (was, [x, y]) = (std::mem::replace(&mut self.last[at], now), now.2);
            if kit.game.actions[at].is_stick {
                match now.2 {
                    way if way == was.2 => {}
                    [0.0, 0.0] => self.step(format_args!("release {id}")),
                    _ => self.step(format_args!("hold {id} {x} {y}")),
                }
            } else if now.1 && !was.1 {
                self.step(format_args!("hold {id}"));
            } else {
                (was.1 && !now.1).then(|| self.step(format_args!("release {id}")));
                (now.0 != was.0).then(|| self.step(format_args!("press {id}")));
            }
        }
        self.idle += 1;
        self.ticks += 1;
    }

    /// Adds a shot here.
    pub fn shot(&mut self) {
        self.shots += 1;
        let number = self.shots;
        self.step(format_args!("shot shot-{number}"));
    }

    /// The tour so far, which ends in a shot.
    pub fn text(&self) -> String {
        format!("{}wait {}\nshot end\n", self.text, self.idle)
    }

    fn step(&mut self, step: std::fmt::Arguments) {
        if self.idle > 0 {
            _ = writeln!(self.text, "wait {}", std::mem::take(&mut self.idle));
        }
        _ = writeln!(self.text, "{step}");
    }
}
