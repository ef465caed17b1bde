//! Results that C holds until it frees them.

use std::{
    any::Any,
    ffi::{CString, c_char},
    mem::MaybeUninit,
    ptr::null_mut,
};

use crate::status::{Outcome, SeenbyStatus, guarded, invalid, present};

/// What a result's pointers lead to.
#[derive(Default)]
pub struct Keep(Vec<Box<dyn Any>>);

/// C sees only the first field.
#[repr(C)]
struct Owned<T>(T, Keep);

impl Keep {
    pub fn list<T: 'static>(&mut self, items: Vec<T>) -> *const T {
        let first = items.as_ptr();
        self.0.push(Box::new(items));
        first
    }

    pub fn text(&mut self, text: &str) -> *const c_char {
        self.list(text.bytes().chain([0]).collect()).cast()
    }

    pub fn optional(&mut self, text: Option<&str>) -> *const c_char {
        text.map_or(std::ptr::null(), |text| self.text(text))
    }
}

/// Gives C a pointer, or null if the call fails.
pub fn hand_over<T>(
    out: Option<&mut MaybeUninit<*mut T>>,
    make: impl FnOnce() -> Outcome<*mut T>,
) -> SeenbyStatus {
    guarded(|| {
        let out = present(out, "the place for the result")?.write(null_mut());
        *out = make()?;
        Ok(())
    })
}

pub fn owned<T>(make: impl FnOnce(&mut Keep) -> T) -> *mut T {
    let mut keep = Keep::default();
    Box::into_raw(Box::new(Owned(make(&mut keep), keep))).cast()
}

/// # Safety
/// `result` is null, or came from [`owned`] and has not been freed.
pub unsafe fn free<T>(result: *mut T) {
    // SAFETY: the caller's promise.
    (!result.is_null()).then(|| drop(unsafe { Box::from_raw(result.cast::<Owned<T>>()) }));
}

pub fn owned_text(text: String) -> Outcome<*mut c_char> {
    CString::new(text).map(CString::into_raw).map_err(invalid)
}

/// Frees a text that seenby returned. Do not change its length before.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn seenby_text_free(text: *mut c_char) {
    // SAFETY: the header asks for one of ours.
    (!text.is_null()).then(|| drop(unsafe { CString::from_raw(text) }));
}
