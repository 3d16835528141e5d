/// All of standard input. It is trusted, and may have line breaks anywhere, as for `scanf`.
struct Input {
    bytes: Vec<u8>,
    at: usize,
}

impl Input {
    /// Reads to the end.
    fn read() -> Input {
        let mut bytes = Vec::new();
        std::io::Read::read_to_end(&mut std::io::stdin(), &mut bytes).expect("cannot read");
        // This ends the last word, and stands in for a terminator that is missing.
        bytes.extend_from_slice(b" 0 ");
        Input { bytes, at: 0 }
    }

    /// The next character that is no blank.
    fn symbol(&mut self) -> u8 {
        while self.bytes[self.at] <= b' ' {
            self.at += 1;
        }
        self.at += 1;
        self.bytes[self.at - 1]
    }

    /// The next whole number.
    fn number(&mut self) -> usize {
        let mut number = usize::from(self.symbol() - b'0');
        while self.bytes[self.at] > b' ' {
            let digit = usize::from(self.bytes[self.at] - b'0');
            number = number.saturating_mul(10).saturating_add(digit);
            self.at += 1;
        }
        number
    }
}
