//! What lies between two words of a line.

use super::alphabet::Separator;

/// A run of blanks, tabs, commas and semicolons.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    /// Whether it comes before the first word of a line, or of a row in brackets.
    pub is_leading: bool,
    commas: u32,
    semicolons: u32,
    tabs: u32,
    /// The column of the first field in it that may be empty, or 0.
    pub column: u32,
}

impl Gap {
    pub const LEADING: Self =
        Self { is_leading: true, commas: 0, semicolons: 0, tabs: 0, column: 0 };

    /// The gap that some bytes make between two words.
    pub fn of(bytes: &[u8]) -> Self {
        let mut gap = Self::default();
        bytes.iter().for_each(|&byte| gap.add(byte, 0));
        gap
    }

    /// Adds the byte in `column`.
    #[inline]
    pub fn add(&mut self, byte: u8, column: u64) {
        let (count, separator) = match byte {
            b',' => (&mut self.commas, Separator::Comma),
            b';' => (&mut self.semicolons, Separator::Semicolon),
            b'\t' => (&mut self.tabs, Separator::Tab),
            _ => return,
        };
        *count = count.saturating_add(1);
        if self.column == 0 && self.empty_fields(separator) > 0 {
            self.column = column as u32;
        }
    }

    /// Its kind. Blanks round a tab are padding, and so are tabs round a comma or a semicolon.
    pub fn separator(self) -> Separator {
        match self {
            Self { semicolons: 1.., .. } => Separator::Semicolon,
            Self { commas: 1.., .. } => Separator::Comma,
            Self { tabs: 1.., .. } => Separator::Tab,
            _ => Separator::Blanks,
        }
    }

    /// The fields that it ends, in a grid with this separator.
    #[inline]
    pub fn delimiters(self, separator: Separator) -> u32 {
        let tabs = if separator == Separator::Tab { self.tabs } else { 0 };
        tabs.max(self.commas.saturating_add(self.semicolons))
    }

    /// Those of them that have no word.
    #[inline]
    pub fn empty_fields(self, separator: Separator) -> u32 {
        self.delimiters(separator).saturating_sub(u32::from(!self.is_leading))
    }
}
