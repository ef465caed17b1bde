//! Counts alternating transitions over the last second, for 64 places at a time.

use std::collections::VecDeque;

/// Two transitions a whole second apart are not within one. Containers round time to a millisecond.
const SECOND: f64 = 0.9985;

/// A count of 0 to 15 for each of 64 places, as four planes of bits. At 15 it stops counting.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    planes: [u64; 4],
    /// Whether the last transition was up.
    pub is_up: u64,
}

pub(super) struct Tally {
    pub counts: Vec<Counts>,
    /// The frames of the last second that counted something: when, and where.
    history: VecDeque<(f64, Vec<u64>)>,
    spare: Vec<u64>,
}

impl Counts {
    /// The places whose count is at least this.
    #[inline(always)]
    pub fn at_least(self, count: u8) -> u64 {
        (0..4).fold(!0, |lower, bit| match count >> bit & 1 {
            1 => self.planes[bit] & lower,
            _ => self.planes[bit] | lower,
        })
    }

    /// Takes transitions, and returns those that alternate. After a still second, any does. A place
    /// that goes both ways at once turns.
    #[inline(always)]
    pub fn turn(&mut self, up: u64, down: u64) -> u64 {
        let is_still = !self.at_least(1);
        let rises = up & (!self.is_up | is_still);
        let falls = down & (self.is_up | is_still) & !rises;
        self.is_up = self.is_up & !falls | rises;
        rises | falls
    }

    /// Returns those that were counted.
    #[inline(always)]
    pub fn add(&mut self, turned: u64) -> u64 {
        let counted = turned & !self.at_least(15);
        self.planes.iter_mut().fold(counted, |carry, plane| {
            *plane ^= carry;
            carry & !*plane
        });
        counted
    }

    #[inline(always)]
    fn subtract(&mut self, expired: u64) {
        self.planes.iter_mut().fold(expired, |borrow, plane| {
            *plane ^= borrow;
            borrow & *plane
        });
    }
}

impl Tally {
    pub fn new(words: usize) -> Self {
        Self { counts: vec![Counts::default(); words], history: VecDeque::new(), spare: Vec::new() }
    }

    /// `add` is called for each word, and returns what [`Counts::add`] did.
    #[inline(always)]
    pub fn push(&mut self, seconds: f64, mut add: impl FnMut(usize, &mut Counts) -> u64) {
        while let Some((_, expired)) = self.history.pop_front_if(|old| seconds - old.0 >= SECOND) {
            for (counts, expired) in
                self.counts.iter_mut().zip(&expired).filter(|word| *word.1 != 0)
            {
                counts.subtract(*expired);
            }
            self.spare = expired;
        }
        self.spare.resize(self.counts.len(), 0);
        let mut any = 0;
        for (at, (counts, counted)) in self.counts.iter_mut().zip(&mut self.spare).enumerate() {
            *counted = add(at, counts);
            any |= *counted;
        }
        if any != 0 {
            self.history.push_back((seconds, std::mem::take(&mut self.spare)));
        }
    }

    /// Whether every count is 0.
    pub fn is_still(&self) -> bool {
        self.history.is_empty()
    }

    /// The first and the last time that any of these places counted.
    pub fn span(&self, places: &[u64]) -> Option<[f64; 2]> {
        let has_any =
            |frame: &&(f64, Vec<u64>)| frame.1.iter().zip(places).any(|(a, b)| a & b != 0);
        Some([self.history.iter().find(has_any)?.0, self.history.iter().rfind(has_any)?.0])
    }
}
