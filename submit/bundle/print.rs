//! Printing tokens with no more blanks than they need.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// A line ends at the first gap between two tokens past this column. Line ends count towards the size.
const WIDTH: usize = 500;

/// The pairs of signs that would read as one token, or start a comment, with no blank between them.
const JOINED: &str = "== => <= >= != && || << >> -> <- += -= *= /= %= ^= &= |= :: .. .= // /*";

/// The names of ours that take the most bytes. Each is printed as `_` and its place here.
const ABBREVIATED: &str = "costs labels diagonals strip layout simd changes other walls \
    HEARS_EARLIER alphabet unentered buffer characters values equal_bytes SweepError Alphabet lanes";

pub fn tightly(tokens: TokenStream) -> String {
    let mut printer = Printer::default();
    printer.print(tokens);
    printer.text + "\n"
}

#[derive(Default)]
struct Printer {
    text: String,
    line_start: usize,
    /// Whether the last token was a sign that goes on in the next.
    is_joint: bool,
}

impl Printer {
    fn print(&mut self, tokens: TokenStream) {
        for token in tokens {
            let TokenTree::Group(group) = &token else {
                let word = token.to_string();
                let place = ABBREVIATED.split(' ').position(|name| name == word);
                self.push(&place.map_or(word, |place| format!("_{place}")));
                self.is_joint =
                    matches!(token, TokenTree::Punct(sign) if sign.spacing() == Spacing::Joint);
                continue;
            };
            let [open, close] = match group.delimiter() {
                Delimiter::Parenthesis => ["(", ")"],
                Delimiter::Bracket => ["[", "]"],
                Delimiter::Brace => ["{", "}"],
                Delimiter::None => ["", ""],
            };
            self.push(open);
            self.print(group.stream());
            self.push(close);
        }
    }

    fn push(&mut self, token: &str) {
        let last = self.text.chars().next_back().unwrap_or(' ');
        let first = token.chars().next().unwrap_or(' ');
        let is_word = |c: char| c.is_alphanumeric() || "_'\"".contains(c);
        let would_join = is_word(last) && (is_word(first) || first == '#')
            || JOINED.split(' ').any(|pair| pair.chars().eq([last, first]));
        let is_gap = !std::mem::take(&mut self.is_joint);
        if is_gap && self.text.len() - self.line_start > WIDTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if is_gap && would_join {
            self.text.push(' ');
        }
        self.text.push_str(token);
    }
}
