//! Which characters are cells, what each stands for, and which part them.

use crate::vector::VECTOR;

/// Vector code finds a character by its lowest four bits, after capping it at this. The cap gives
/// `x` a slot apart from `X`.
pub const CAP: u8 = b'n';

/// These bits are then flipped, if that lowers the byte. Only `@` and the letters are lowered, which
/// moves `@` away from `0`, and `X` away from `8`.
pub const FLIP: u8 = 0x42;

const NO_CELL: u8 = 128;

pub struct Alphabet {
    /// A cell, as a message calls it.
    pub name: &'static str,
    /// If a cell may be a number of several digits, the highest.
    pub highest_number: Option<u32>,
    /// The character in each slot, and its value. One that has lost its slot to another is
    /// left to the general reader.
    pub characters: [u8; VECTOR],
    pub values: [u8; VECTOR],
    by_byte: [u8; 256],
}

impl Alphabet {
    /// `spellings[value]` lists the characters that stand for that value.
    pub const fn new(name: &'static str, spellings: &[&[u8]]) -> Self {
        // No byte is found in an empty slot, as what is there has other low bits.
        let mut characters = [0; VECTOR];
        characters[0] = 1;
        characters[16] = 1;
        let values = [0; VECTOR];
        let by_byte = [NO_CELL; 256];
        let mut alphabet = Self { name, highest_number: None, characters, values, by_byte };
        let mut value = 0;
        while value < spellings.len() {
            alphabet = alphabet.with(spellings[value], value as u8);
            value += 1;
        }
        alphabet
    }

    /// The same, with more characters for a value. The first of two keeps their slot, as the rare
    /// marks for a trip's ends come last.
    const fn with(mut self, mut spelling: &[u8], value: u8) -> Self {
        while let &[byte, ref later @ ..] = spelling {
            let capped = if byte < CAP { byte } else { CAP };
            let slot = (if capped ^ FLIP < capped { capped ^ FLIP } else { capped }) as usize % 16;
            self.by_byte[byte as usize] = value;
            if !self.characters[slot].is_ascii_graphic() {
                self.characters[slot] = byte;
                self.characters[slot + 16] = byte;
                self.values[slot] = value;
                self.values[slot + 16] = value;
            }
            spelling = later;
        }
        self
    }

    /// The same, where a cell may also be a number up to `highest`.
    pub const fn with_numbers(self, highest: u32) -> Self {
        Self { highest_number: Some(highest), ..self }
    }

    /// The same, where `X` or `x` is a cell that no route enters.
    pub const fn with_blocked(self) -> Self {
        self.with(b"Xx", u8::MAX)
    }

    #[inline]
    pub fn has_blocked(&self) -> bool {
        self.decode(b'X') == Some(u8::MAX)
    }

    #[inline]
    pub fn decode(&self, byte: u8) -> Option<u8> {
        Some(self.by_byte[usize::from(byte)]).filter(|&value| value != NO_CELL)
    }
}

/// Whether an ASCII byte ends a field, so that two in a row leave one empty.
#[inline]
pub fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b',' | b';')
}

/// Whether an ASCII byte parts words within a line. Old Windows tools end files with 0x1A.
#[inline]
pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | 0x0B | 0x0C | 0x1A) || is_delimiter(byte)
}

#[inline]
pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// What parts the cells of a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    /// Any of the others. Only a grid whose size is known can afford that.
    Any,
    Comma,
    Semicolon,
    Tab,
    Blanks,
    /// Each character is a cell.
    Packed,
}

impl Separator {
    /// The character that ends a field, so that two in a row leave one empty.
    pub fn delimiter(self) -> Option<u8> {
        match self {
            Self::Comma => Some(b','),
            Self::Semicolon => Some(b';'),
            Self::Tab => Some(b'\t'),
            _ => None,
        }
    }
}
