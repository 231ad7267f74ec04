fn decode(url: &str) -> crate::diagnostic::Result<String> {
    super::decode(url).map(|link| format!("type = \"{}\"\n{}", link.type_name, link.data.to_toml()))
}

/// Queries with their fields, in which `|` stands for a line break.
const PUZZLES: [(&str, &str); 19] = [
    ("cave/3/2/-10g.h4", "type = \"cave\"|grid = '''|16 . ?|.  . 4|'''"),
    ("kurodoko/2/2/h3g", "type = \"kuromasu\"|grid = '''|. .|3 .|'''"),
    ("shikaku/2/2/+100i", "type = \"shikaku\"|grid = '''|256 .|.   .|'''"),
    ("numlin/2/2/1h1", "type = \"arukone\"|grid = '''|1 .|. 1|'''"),
    ("fillomino/2/2/3i00", "type = \"fillomino\"|grid = '''|3 .|. .|'''"),
    ("gokigen/2/2/6g2ag1", "type = \"slant\"|grid = '''|1 . .|2 0 .|. . 1|'''"),
    ("slither/2/2/7gd", "type = \"slitherlink\"|grid = '''|2 .|. 3|'''"),
    ("shakashaka/2/2/.ga", "type = \"shakashaka\"|grid = '''|# .|0 .|'''"),
    ("sukoro/2/2/b2a", "type = \"infection\"|grid = '''|. .|2 .|'''"),
    ("trainstations/2/2/10h", "type = \"railroad-tracks\"|grid = '''|1 +|. .|'''"),
    ("tapa/2/2/a8bn9g", "type = \"tapa\"|grid = '''|1,2     1,1,3|1,1,1,1 .|'''"),
    ("compass/2/2/12.-10i", "type = \"compass\"|grid = '''|1,16,2,. .|.        .|'''"),
    ("invlitso/3/2/k0", "type = \"inverse-litso\"|regions = '''|A B B|A B B|'''"),
    ("meander/2/2/o0g2h", "type = \"meandering-numbers\"|regions = '''|A B|A B|'''|grid = '''|. 2|. .|'''"),
    ("dosufuwa/2/2/g81", "type = \"dosun-fuwari\"|regions = '''|A #|A A|'''"),
    ("skyscrapers/2/2/1k2g", "type = \"skyscrapers\"|size = 2|top = \"1 .\"|right = \"2 .\""),
    ("doppelblock/3/3/0j1", "type = \"doppelblock\"|size = 3|top = \"0 . .\"|left = \". . 1\""),
    ("easyasabc/2/2/2/h1k2i", "type = \"easy-as-abc\"|letters = \"A-B\"|bottom = \"A .\"|grid = '''|B .|. .|'''"),
    (
        "japanesesums/3/2/4/g3g12h",
        "type = \"japanese-sums\"|size = { rows = 2, columns = 3 }|digits = \"1-4\"|top = \". 3 .\"|left = \"2,1 .\"",
    ),
];

fn read(query: &str) -> Result<String, String> {
    decode(&format!("https://puzz.link/p?{query}")).map_err(|error| error.message)
}

#[test]
fn each_encoding_gives_its_fields() {
    for (query, fields) in PUZZLES {
        assert_eq!(read(query), Ok(fields.replace('|', "\n") + "\n"), "{query}");
    }
}

#[test]
fn a_large_sudoku_gets_its_boxes() {
    let fields = read(&format!("sudoku/25/25/-19{}j", "z".repeat(31))).unwrap();
    assert!(fields.contains("\nU U U U U V V V V V W") && fields.contains("\n25 . ."), "{fields}");
}

#[test]
fn other_spellings_of_a_link_give_the_same_puzzle() {
    for url in [
        "http://pzv.jp/p.html?bag/2/2/3h./",
        " <https://example.org/p?cave_edit/c/2/2/3\nh.> ",
        "p?cave%2F2%2F2%2F3h.%2F=&from=chat",
        "p?cave_play/2/2/3h.#top",
        "p?lang=en&cave/2/2/3h.",
        "p?type=player&lang=ja&cave/2/2/3h.&utm_source=mail",
    ] {
        assert_eq!(decode(url).unwrap(), read("cave/2/2/3h.").unwrap(), "{url}");
    }
}

#[test]
fn what_cannot_be_expressed_is_refused_with_the_reason() {
    for (query, reason) in [
        ("nurikabe/2/2/j", "`nurikabe`"),
        ("arukone/2/2/1h1", "`arukone`"),
        ("pzprv3/cave/2/2", "saved file"),
        ("slither/f/2/2/j", "every point"),
        ("cave/v:/2/2/j", "rules of its own"),
        ("fillomino/t/2/2/j", "flag `t`"),
        ("fillomino/2/2/jg0", "given borders"),
        ("fillomino/2/2/g.h", "`?` or a clue out of range at r1c2"),
        ("tapa/2/2/a1i", "at r1c1"),
        ("sudoku/4/4/5u", "at r1c1"),
        ("sudoku/8/8/zzzj", "no boxes"),
        ("skyscrapers/3/2/p", "2 rows but 3 columns"),
        ("easyasabc/2/2/0/n", "0 letters"),
        ("invlitso/2/2/g0", "between r1c1 and r1c2"),
        ("cave/2/2/k", "more cells"),
        ("shikaku/2/2/j8", "goes on"),
        ("cave/2/2/Ai", "`A`"),
        ("cave/101/2/j", "101 cells"),
        ("cave/99999999999999999999999/2/j", "a side of"),
    ] {
        let message = read(query).unwrap_err();
        assert!(message.contains(reason), "{query}: {message}");
    }
}

#[test]
fn a_link_without_its_last_character_is_refused() {
    for (query, _) in PUZZLES {
        assert!(read(&query[..query.len() - 1]).is_err(), "{query}");
    }
}

#[test]
fn a_damaged_link_gives_an_error_or_valid_toml() {
    let alphabet: Vec<char> = "0123456789abcdefghz.-+=%*$/?é".chars().collect();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let mut query: Vec<char> = PUZZLES[random.usize(..PUZZLES.len())].0.chars().collect();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(4..query.len());
            query.splice(at..at + random.usize(..2), [alphabet[random.usize(..alphabet.len())]]);
        }
        if let Ok(fields) = read(&String::from_iter(query)) {
            assert!(fields.parse::<toml::Table>().is_ok(), "{fields}");
        }
    }
}
