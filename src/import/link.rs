//! The parts of a URL: `…?type/[variant/][flags/]columns/rows/body`.

use super::Size;
use super::kinds::{self, Kind};
use crate::diagnostic::{Diagnostic, Result};
use crate::limits;

pub struct Link {
    pub kind: &'static Kind,
    pub size: Size,
    pub body: String,
}

impl Link {
    pub fn parse(url: &str) -> Result<Self> {
        let query = query(url).ok_or_else(|| malformed("this is not a puzz.link URL"))?;
        let mut parts = query.split('/').peekable();
        let name = parts.next().unwrap_or_default().to_lowercase();
        if name.starts_with("pzprv") || name.contains('=') {
            return Err(malformed("this URL holds a saved file or another editor's format"));
        }
        let kind = kinds::find(name.trim_start_matches("m+").trim_end_matches("_edit").trim_end_matches("_play"))?;
        while let Some(flags) = parts.next_if(|part| part.starts_with(char::is_alphabetic)) {
            check_flags(kind, flags)?;
        }
        let (columns, rows) = (side(parts.next())?, side(parts.next())?);
        Ok(Self { kind, size: Size { rows, columns }, body: parts.collect::<Vec<_>>().join("/") })
    }
}

/// What follows the `?`, without the line breaks, escapes and tracking tags that mail and chat programs add.
fn query(url: &str) -> Option<String> {
    let parameters: Vec<&str> = url.split_once('?')?.1.split('#').next()?.split('&').collect();
    // Settings such as `lang=en` may stand before the puzzle or after it.
    let is_setting = |parameter: &str| parameter.split(['/', '%']).next().is_some_and(|name| name.contains('='));
    let puzzle = parameters.iter().find(|parameter| !parameter.is_empty() && !is_setting(parameter));
    let mut query: String = puzzle.or(parameters.first())?.split_whitespace().collect();
    for (escape, plain) in [("%2F", "/"), ("%2B", "+"), ("%3A", ":")] {
        query = query.replace(escape, plain).replace(&escape.to_lowercase(), plain);
    }
    Some(query.trim_end_matches(['/', '=', '>']).to_owned())
}

fn check_flags(kind: &Kind, flags: &str) -> Result<()> {
    let variant = match (kind.name, flags) {
        // An early version of the editor marked today's encoding with this flag.
        ("slant" | "cave", "c") => return Ok(()),
        ("slant" | "inverse-litso", "d") => return Err(malformed("this URL is in an old encoding (flag `d`)")),
        ("slitherlink", "f") => "the variant in which the loop visits every point (flag `f`)".to_owned(),
        _ if flags.starts_with("v:") => "a variant with rules of its own (`v:`)".to_owned(),
        _ => format!("the variant flag `{flags:.20}`"),
    };
    Err(Diagnostic::error(format!("the URL has {variant}, which the rules of {} do not describe", kind.name)).hint(
        "to keep the variant, import the URL without that part, then add `rules`, a `solution` and `verify = false`",
    ))
}

fn side(part: Option<&str>) -> Result<usize> {
    let digits = part.filter(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit()));
    let digits = digits.ok_or_else(|| malformed("the URL has no board size; it may be cut off"))?;
    digits.parse().ok().filter(|side| (2..=limits::BOARD_SIDE).contains(side)).ok_or_else(|| {
        Diagnostic::error(format!("the URL's board has a side of {digits:.20} cells"))
            .hint(format!("a side has at least 2 cells, and the limit is {0}×{0}", limits::BOARD_SIDE))
    })
}

fn malformed(cause: &str) -> Diagnostic {
    Diagnostic::error(cause)
        .hint("use File > Export URL in the editor, which gives a link like puzz.link/p?cave/3/3/j5j")
}
