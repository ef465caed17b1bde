//! Errors as codes with messages. Nothing unwinds past here.

use std::{
    cell::RefCell,
    ffi::c_char,
    fmt::Display,
    panic::{AssertUnwindSafe, catch_unwind},
};

use SeenbyStatus::*;

/// How a call ended.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::enum_variant_names, reason = "C has no namespaces")]
pub enum SeenbyStatus {
    SeenbyOk,
    /// A pointer that may not be null was.
    SeenbyNull,
    /// A size or a count does not fit what it describes.
    SeenbyWrongSize,
    /// A value, a name or a file's content cannot be used.
    SeenbyInvalid,
    /// The game declared no action, sound or color of that name.
    SeenbyNotFound,
    /// A tour could not be played, or one of its files could not be written.
    SeenbyScriptFailed,
    /// A fault in seenby itself. The kit is still safe to free.
    SeenbyInternal,
}

pub struct Failure(pub SeenbyStatus, pub String);

pub type Outcome<T = ()> = Result<T, Failure>;

thread_local! {
    static MESSAGE: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Why the last failed call on this thread failed. It is never null, and lasts until another fails.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_error() -> *const c_char {
    let kept =
        MESSAGE.try_with(|text| Some(text.borrow().as_ptr()).filter(|_| !text.borrow().is_empty()));
    kept.ok().flatten().map_or(c"".as_ptr(), <*const u8>::cast)
}

/// The library's version, such as "0.1.0". Do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

pub fn guarded(call: impl FnOnce() -> Outcome) -> SeenbyStatus {
    let outcome = catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
        let said = panic.downcast_ref::<String>().map(String::as_str);
        let said = said.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
        Err(Failure(SeenbyInternal, format!("a fault in seenby: {said}")))
    });
    let Err(Failure(status, cause)) = outcome else { return SeenbyOk };
    // A C++ destructor may call in after the thread's own storage is gone.
    _ = MESSAGE.try_with(|text| text.replace(cause + "\0"));
    status
}

pub fn invalid(cause: impl Display) -> Failure {
    Failure(SeenbyInvalid, cause.to_string())
}

pub fn wrong_size(cause: impl Display) -> Failure {
    Failure(SeenbyWrongSize, cause.to_string())
}

pub fn not_found(kind: &str, name: &str) -> Failure {
    Failure(SeenbyNotFound, format!("the game has no {kind} {name:?}"))
}

pub fn script_failed(cause: String) -> Failure {
    Failure(SeenbyScriptFailed, cause)
}

pub fn present<T>(pointer: Option<T>, name: &str) -> Outcome<T> {
    pointer.ok_or_else(|| Failure(SeenbyNull, format!("{name} is null")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_code_and_a_message() {
        assert_eq!(guarded(|| panic!("row {}", String::from("7"))), SeenbyInternal);
        // SAFETY: the message ends in a zero byte, and no call comes between.
        assert_eq!(
            unsafe { std::ffi::CStr::from_ptr(seenby_error()) },
            c"a fault in seenby: row 7"
        );
    }
}
