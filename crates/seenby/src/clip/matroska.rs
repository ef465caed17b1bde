//! The least Matroska that carries raw frames to ffmpeg, since a bare pipe has no times.

use seenby_frame::Frame;

/// An element's size is always written in eight bytes. All ones there means "until the end".
const SIZE_MARK: u64 = 1 << 56;

fn head(id: u32, size: u64) -> Vec<u8> {
    let id = id.to_be_bytes().into_iter().skip_while(|byte| *byte == 0);
    id.chain((SIZE_MARK | size).to_be_bytes()).collect()
}

fn element(id: u32, parts: &[&[u8]]) -> Vec<u8> {
    let content = parts.concat();
    [head(id, content.len() as u64), content].concat()
}

fn number(id: u32, value: u64) -> Vec<u8> {
    element(id, &[&value.to_be_bytes()])
}

/// For frames like this one, which usually last so many seconds. Times count microseconds.
pub fn start(frame: &Frame, frame_time: f64) -> Vec<u8> {
    let layout: &[u8] = if frame.layout().bytes() == 3 { b"RGB\x18" } else { b"RGBA" };
    let (width, height) = (number(0xb0, frame.width().into()), number(0xba, frame.height().into()));
    let video = element(0xe0, &[&width, &height, &element(0x2e_b524, &[layout])]);
    let (track_number, kind, codec) =
        (number(0xd7, 1), number(0x83, 1), element(0x86, &[b"V_UNCOMPRESSED"]));
    let duration = number(0x23_e383, (frame_time * 1e9) as u64);
    let header = element(0x1a45_dfa3, &[&element(0x4282, &[b"matroska"])]);
    let (segment, info) =
        (head(0x1853_8067, SIZE_MARK - 1), element(0x1549_a966, &[&number(0x2a_d7b1, 1000)]));
    let tracks =
        element(0x1654_ae6b, &[&element(0xae, &[&track_number, &kind, &codec, &duration, &video])]);
    [header, segment, info, tracks].concat()
}

/// What comes before a frame's pixels: a cluster of its own, and a key block on track 1.
pub fn before(seconds: f64, frame: &Frame) -> Vec<u8> {
    let (time, pixels) =
        (number(0xe7, (seconds * 1e6).round() as u64), frame.pixels().len() as u64);
    let inner = [time, head(0xa3, 4 + pixels), vec![0x81, 0, 0, 0x80]].concat();
    [head(0x1f43_b675, inner.len() as u64 + pixels), inner].concat()
}
