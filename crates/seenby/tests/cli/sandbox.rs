//! A temporary folder to run seenby in.

use std::{fs, path::PathBuf, process::Command};

use image::{Rgb, RgbImage};
use serde_json::Value;

pub const YELLOW: [u8; 3] = [255, 255, 0];
pub const GREEN: [u8; 3] = [0, 255, 0];
pub const BLUE: [u8; 3] = [40, 80, 255];

pub struct Sandbox(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    #[track_caller]
    pub fn edit(&self, name: &str, from: &str, to: &str) {
        assert!(self.text(name).contains(from), "no {from:?} in {name}");
        self.write(name, self.text(name).replace(from, to));
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn save(&self, name: &str, image: impl Into<image::DynamicImage>) {
        image.into().save(self.path(name)).unwrap();
    }

    pub fn open(&self, name: &str) -> RgbImage {
        image::open(self.path(name)).unwrap().into_rgb8()
    }

    /// Runs seenby with arguments that spaces separate.
    pub fn run(&self, arguments: &str) -> Run {
        self.finish(Command::new(env!("CARGO_BIN_EXE_seenby")).args(arguments.split_whitespace()))
    }

    /// Runs a line of `sh`, in which `seenby` is the binary.
    #[cfg(target_os = "linux")]
    pub fn shell(&self, line: &str) -> Run {
        let script = format!("seenby() {{ \"$0\" \"$@\"; }}; {line}");
        self.finish(Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_seenby")]))
    }

    fn finish(&self, command: &mut Command) -> Run {
        let output = command.current_dir(self.0.path()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Run {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.out.contains(text), "no {text:?} in:\n{}{}", self.out, self.err);
        self
    }

    /// Exit status 2, with each of `parts` in the message.
    #[track_caller]
    pub fn refuses(self, parts: &[&str]) -> Self {
        assert!(parts.iter().all(|part| self.err.contains(part)), "{parts:?}: {self:#?}");
        self.exits(2)
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:#?}"))
    }

    #[track_caller]
    pub fn findings(&self) -> Vec<Value> {
        self.json()["findings"].as_array().unwrap().clone()
    }
}

pub fn copy_of_example(name: &str) -> Sandbox {
    let (sandbox, examples) =
        (Sandbox::new(), PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../examples"));
    for file in ignore::Walk::new(examples.join(name))
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.is_file())
    {
        sandbox.write(
            file.strip_prefix(&examples).unwrap().to_str().unwrap(),
            fs::read(&file).unwrap(),
        );
    }
    sandbox
}

/// Six 24 px tiles on near-black, in two colors by turns. The first two hold (20, 30) and (60, 30).
pub fn board(colors: [[u8; 3]; 2]) -> RgbImage {
    RgbImage::from_fn(256, 64, |x, y| {
        let is_tile = x < 240 && (8..32).contains(&(x % 40)) && (20..44).contains(&y);
        Rgb(if is_tile { colors[x as usize / 40 % 2] } else { [16; 3] })
    })
}
