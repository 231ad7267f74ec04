//! Penpa+ links.
