//! The bytes of a content stream.

#[derive(Default)]
pub struct Operators(pub Vec<u8>);

impl Operators {
    pub fn word(&mut self, word: &str) -> &mut Self {
        self.0.extend_from_slice(word.as_bytes());
        self
    }

    /// An operator after its operands, which are rounded to hundredths.
    pub fn op(&mut self, operands: &[f32], operator: &str) -> &mut Self {
        operands.iter().for_each(|&operand| _ = self.number(operand, 2));
        self.word(operator).word("\n")
    }

    pub fn transform(&mut self, matrix: [f32; 6]) -> &mut Self {
        matrix.iter().for_each(|&entry| _ = self.number(entry, 5));
        self.word("cm\n")
    }

    /// A number without needless zeros, and a space. Formatting it as a float would take most of a build's time.
    pub fn number(&mut self, value: f32, decimals: u32) -> &mut Self {
        let unit = 10u64.pow(decimals);
        let scaled = (f64::from(value.abs().min(1e9)) * unit as f64 + 0.5) as u64;
        if value < 0.0 && scaled > 0 {
            self.0.push(b'-');
        }
        let (mut whole, mut fraction, start) = (scaled / unit, scaled % unit, self.0.len());
        loop {
            self.0.push(b'0' + (whole % 10) as u8);
            whole /= 10;
            if whole == 0 {
                break;
            }
        }
        self.0[start..].reverse();
        if fraction > 0 {
            self.0.push(b'.');
        }
        let mut place = unit / 10;
        while fraction > 0 {
            self.0.push(b'0' + (fraction / place) as u8);
            (fraction, place) = (fraction % place, place / 10);
        }
        self.word(" ")
    }

    /// A glyph's number, within a literal string.
    pub fn glyph(&mut self, number: u16) {
        for byte in number.to_be_bytes() {
            match byte {
                b'(' | b')' | b'\\' => self.0.extend([b'\\', byte]),
                b'\r' => self.0.extend(b"\\r"),
                _ => self.0.push(byte),
            }
        }
    }
}
