//! Stands in for `src/scan/search.rs`, as a judge has no `memchr`.

/// The index of the first CR or LF.
pub fn line_end(bytes: &[u8]) -> Option<usize> {
    bytes.iter().position(|&byte| byte == b'\n' || byte == b'\r')
}
