//! Keeps e-mail addresses out of what is published for good.

/// The text with `p1@…` for `p1@example.org`.
pub fn without_addresses(text: &str) -> String {
    let mut pieces = text.split('@');
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let end = piece.find(|c: char| !c.is_alphanumeric() && !".-".contains(c)).unwrap_or(piece.len());
        let domain = piece[..end].trim_end_matches(['.', '-']);
        let has_ending = domain.rsplit_once('.').is_some_and(|(_, ending)| ending.starts_with(char::is_alphabetic));
        let follows_a_name = kept.ends_with(|c: char| c.is_alphanumeric() || "._-+".contains(c));
        kept.push('@');
        if has_ending && follows_a_name {
            kept.push('…');
            kept += &piece[domain.len()..];
        } else {
            kept += piece;
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::without_addresses;

    #[test]
    fn only_addresses_lose_their_domains() {
        assert_eq!(without_addresses("Ask p1@mail.example.org. Or <p.2@bücher.example>"), "Ask p1@…. Or <p.2@…>");
        for text in ["@p1", "3@4.5", "a @ b.c", "https://example.org/@p1.x", "p1@home", "@@"] {
            assert_eq!(without_addresses(text), text);
        }
    }
}
