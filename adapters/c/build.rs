//! Names the shared library, so that a game does not record the folder that it was linked from.

fn main() {
    match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("windows") => {}
        Ok("macos" | "ios") => {
            println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libseenby_c.dylib");
        }
        _ => println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libseenby_c.so"),
    }
}
