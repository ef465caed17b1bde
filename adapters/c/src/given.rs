//! Reads what C passes in.

use std::{
    ffi::{CStr, c_char},
    mem::MaybeUninit,
    ptr::NonNull,
    str::FromStr,
};

use crate::status::{Outcome, invalid, present, wrong_size};

/// No count that a game has comes near this, and a negative one cast to a size is far past it.
const MOST_ITEMS: usize = 1 << 16;
const LONGEST_SIDE: f32 = 65_536.0;

/// UTF-8 that ends in a zero byte.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct SeenbyText(*const c_char);

/// In pixels, from the top left.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SeenbyRect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl SeenbyText {
    fn bytes(&self) -> Option<&CStr> {
        // SAFETY: only C makes this type, and the header asks it for a terminated text.
        (!self.0.is_null()).then(|| unsafe { CStr::from_ptr(self.0) })
    }

    pub fn optional(&self, name: &str) -> Outcome<Option<&str>> {
        let text = self.bytes().map(CStr::to_str).transpose();
        text.map_err(|_| invalid(format!("{name} is not UTF-8")))
    }

    /// For the command line, whose other arguments are the game's own business.
    pub fn lossy(&self, name: &str) -> Outcome<String> {
        Ok(present(self.bytes(), name)?.to_string_lossy().into())
    }

    pub fn owned(&self, name: &str) -> Outcome<Option<String>> {
        Ok(self.optional(name)?.map(String::from))
    }

    pub fn read(&self, name: &str) -> Outcome<&str> {
        present(self.optional(name)?, name)
    }

    pub fn parse<T: FromStr<Err: std::fmt::Display>>(&self, name: &str) -> Outcome<T> {
        self.read(name)?.parse().map_err(invalid)
    }
}

impl SeenbyRect {
    pub fn read(self) -> Outcome<[f32; 4]> {
        let rect = finite([self.x, self.y, self.width, self.height], "a box")?;
        (self.width >= 0.0 && self.height >= 0.0)
            .then_some(rect)
            .ok_or_else(|| wrong_size("a box has a negative size"))
    }
}

/// # Safety
/// `first` is null, or leads to `count` items that last for `'a`.
pub unsafe fn items<'a, T>(first: *const T, count: usize, name: &str) -> Outcome<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    } else if count > MOST_ITEMS {
        return Err(wrong_size(format!("{name} has {count} items; the limit is {MOST_ITEMS}")));
    }
    let first = present(NonNull::new(first.cast_mut()), name)?;
    // SAFETY: the caller's promise.
    Ok(unsafe { std::slice::from_raw_parts(first.as_ptr(), count) })
}

/// One of a list, by the number of its constant.
pub fn numbered<T: Copy>(all: &[T], number: u32, name: &str) -> Outcome<T> {
    all.get(number as usize).copied().ok_or_else(|| invalid(format!("{number} is no {name}")))
}

pub fn finite<const N: usize>(numbers: [f32; N], name: &str) -> Outcome<[f32; N]> {
    (numbers.iter().all(|number| number.is_finite()).then_some(numbers))
        .ok_or_else(|| invalid(format!("{name} is not finite")))
}

pub fn window(width: f32, height: f32) -> Outcome<[f32; 2]> {
    let size = [width, height];
    (size.iter().all(|side| (1.0..=LONGEST_SIDE).contains(side)).then_some(size))
        .ok_or_else(|| wrong_size(format!("a window cannot be {width} by {height}")))
}

pub fn put<T>(out: Option<&mut MaybeUninit<T>>, value: T) -> Outcome {
    present(out, "the place for the result")?.write(value);
    Ok(())
}
