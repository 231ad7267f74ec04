//! Bytes as text. Locks and caches hold digests in this spelling, so it is frozen.

/// Two small hexadecimal digits for each byte.
pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
