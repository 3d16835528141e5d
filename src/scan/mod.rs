//! The tokenizer: bytes to numbers and rows, with positions.
//!
//! A [`Scanner`] finds words and knows where they are. A [`GridReader`] turns them into cells, and
//! hands what is regular to two vector paths. Neither reads past the line that it needs, so someone
//! typing a case is answered at once.

#[clippy::msrv = "1.75"]
pub mod alphabet;
#[clippy::msrv = "1.75"]
pub mod buffer;
pub mod fault;
pub mod gap;
mod line;
pub mod list;
#[clippy::msrv = "1.75"]
pub mod numbers;
pub mod prose;
#[clippy::msrv = "1.75"]
pub mod regular;
mod rows;
mod scanner;
pub mod word;

pub use line::GridReader;
pub use scanner::Scanner;

pub type Scanned<T> = Result<T, Box<fault::Fault>>;
