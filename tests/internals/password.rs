//! Generating, reading and renewing passwords.

use std::collections::BTreeSet;
use std::fs;

use gridpress::internals::diagnostic::Result;
use gridpress::internals::{Password, PasswordFiles};

fn read(bytes: &[u8]) -> Result<Password> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    Password::read(file.path()).map(Option::unwrap)
}

#[test]
fn generated_passwords_are_strong_and_do_not_print() {
    let characters = |password: &Password| password.reveal().replace('-', "");
    let many: String = (0..100).map(|_| characters(&Password::generate().unwrap())).collect();
    let alphabet = BTreeSet::from_iter(many.chars());
    let password = Password::generate().unwrap();
    assert!((alphabet.len() as f64).log2() * characters(&password).len() as f64 >= 75.0);
    assert_eq!(read(password.line().as_bytes()).unwrap(), password);
    assert_ne!(Password::generate().unwrap(), password);
    assert!(!format!("{password:?}").contains(password.reveal()));
}

#[test]
fn a_file_may_be_saved_in_any_way() {
    for bytes in [&b"a b"[..], b"a b\r\n\r\n", b"\xef\xbb\xbfa b\n", b"\xff\xfea\0 \0b\0\r\0\n\0"] {
        assert_eq!(read(bytes).unwrap().reveal(), "a b");
    }
    assert!(read(b"abc\n").unwrap().fingerprint().starts_with("ba7816bf8f01cfea"));
}

#[test]
fn a_doubtful_password_is_refused_without_being_shown() {
    let long = "xyzzy".repeat(7);
    for (text, cause) in [
        (" \n", "empty"),
        ("xyzzy\nb", "several"),
        ("xyzzy ", "space"),
        ("xyzzyä", "ASCII"),
        ("xyzzy\0", "text"),
        (&long, "longer"),
    ] {
        let report = read(text.as_bytes()).unwrap_err().render();
        assert!(report.contains(cause) && !report.contains("xyzzy"), "{report}");
    }
}

#[test]
fn renewing_keeps_every_old_password() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("contest.password");
    let passwords = [(); 3].map(|()| Password::generate().unwrap());
    for password in &passwords {
        PasswordFiles::open(std::slice::from_ref(&path)).save(&path, password).unwrap();
    }
    let passwords = passwords.map(|password| password.line());
    let on_disk = ["contest.password.1", "contest.password.2", "contest.password"]
        .map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert_eq!(on_disk, passwords);
    assert_eq!(BTreeSet::from(passwords).len(), 3);
}
