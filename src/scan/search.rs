//! The one use of `memchr`. A submission gets `submit/search.rs` in place of this file.

/// The index of the first CR or LF.
pub fn line_end(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', bytes)
}
