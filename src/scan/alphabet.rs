//! Which characters are cells, what each stands for, and which part them.

use crate::vector::VECTOR;

/// Vector code finds a character by its lowest four bits, after capping it. This cap gives `x` a
/// slot apart from `X`.
const CAP: u8 = b'l';

/// This cap gives `X` a slot apart from `8`.
const CAP_FOR_COSTS: u8 = b'L';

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
    pub cap: u8,
    by_byte: [u8; 256],
}

impl Alphabet {
    /// `spellings[value]` lists the characters that stand for that value.
    pub const fn new(name: &'static str, spellings: &[&[u8]]) -> Self {
        let mut by_byte = [NO_CELL; 256];
        // No byte is found in an empty slot, as what is there has other low bits.
        let mut characters = [0; VECTOR];
        characters[0] = 1;
        characters[16] = 1;
        let mut values = [0; VECTOR];
        let mut value = 0;
        while value < spellings.len() {
            let mut spelling = spellings[value];
            while let [byte, later @ ..] = spelling {
                let slot = (if *byte < CAP { *byte } else { CAP }) as usize % 16;
                by_byte[*byte as usize] = value as u8;
                // The later of two takes the slot, but not from a wall: walls are everywhere.
                if characters[slot] != b'#' {
                    characters[slot] = *byte;
                    characters[slot + 16] = *byte;
                    values[slot] = value as u8;
                    values[slot + 16] = value as u8;
                }
                spelling = later;
            }
            value += 1;
        }
        Self { name, highest_number: None, characters, values, cap: CAP, by_byte }
    }

    /// The same, where a cell may also be a number up to `highest`.
    pub const fn with_numbers(self, highest: u32) -> Self {
        Self { highest_number: Some(highest), ..self }
    }

    /// The same, where `X` or `x` is a cell that no route enters.
    pub const fn with_blocked(mut self) -> Self {
        let slot = CAP_FOR_COSTS as usize % 16;
        [self.by_byte[b'X' as usize], self.by_byte[b'x' as usize]] = [u8::MAX; 2];
        [self.characters[slot], self.characters[slot + 16]] = [b'X'; 2];
        [self.values[slot], self.values[slot + 16]] = [u8::MAX; 2];
        Self { cap: CAP_FOR_COSTS, ..self }
    }

    #[inline]
    pub fn has_blocked(&self) -> bool {
        self.cap == CAP_FOR_COSTS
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
