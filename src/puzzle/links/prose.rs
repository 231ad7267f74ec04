//! The texts of a link, which its editor may show as HTML.

use pulldown_cmark::{Event, Parser};

const BREAKS: &[&str] = &["br", "p", "div", "li", "ul", "ol", "hr", "tr", "table", "h1", "h2", "h3", "h4", "h5", "h6"];
/// Tags that change only the look of their text, in a way that Markdown lacks.
const LOOKS: &[&str] = &["a", "u", "s", "span", "font", "small", "big", "center", "code", "mark", "td", "th", "sub"];

/// A stretch of a line in one style.
#[derive(Clone)]
struct Run {
    text: String,
    /// What Markdown puts on both sides of it.
    emphasis: &'static str,
}

#[derive(Clone, Default)]
pub struct Prose {
    lines: Vec<Vec<Run>>,
}

impl Prose {
    /// Only known tags are tags, so that `r1c1<r1c2` stays as its author typed it.
    pub fn from_html(html: &str) -> Prose {
        let mut prose = Prose { lines: vec![Vec::new()] };
        let (mut rest, mut emphasis) = (html, "");
        while let Some(first) = rest.chars().next() {
            let mut length = first.len_utf8();
            if let Some((name, is_closing, tag_length)) = tag_at(rest) {
                length = tag_length;
                match &name[..] {
                    "b" | "strong" => emphasis = if is_closing { "" } else { "**" },
                    "i" | "em" => emphasis = if is_closing { "" } else { "*" },
                    "sup" => prose.push(if is_closing { "" } else { "^" }, emphasis),
                    "img" => prose.push("(a picture)", emphasis),
                    name if BREAKS.contains(&name) => prose.lines.push(Vec::new()),
                    name if LOOKS.contains(&name) => {}
                    _ => {
                        length = 1;
                        prose.push("<", emphasis);
                    }
                }
            } else if let Some(entity) = entity_at(rest) {
                length = entity.len();
                let text = |event| if let Event::Text(text) = event { Some(text.into_string()) } else { None };
                prose.push(&Parser::new(entity).filter_map(text).collect::<String>(), emphasis);
            } else if first == '\n' {
                prose.lines.push(Vec::new());
            } else {
                prose.push(&rest[..length], emphasis);
            }
            rest = &rest[length..];
        }
        prose
    }

    fn push(&mut self, text: &str, emphasis: &'static str) {
        let Some(line) = self.lines.last_mut() else { return };
        let text = text.replace(crate::base::diagnostic::drives_terminal, " ");
        match line.last_mut() {
            Some(run) if run.emphasis == emphasis => run.text += &text,
            _ => line.push(Run { text, emphasis }),
        }
    }

    pub fn plain(&self) -> String {
        self.joined(|run| run.text.clone()).join("\n")
    }

    /// Each line is a paragraph. A word that Markdown would take for markup is set as code, which prints as typed.
    pub fn markdown(&self) -> String {
        let paragraph = |line: String| match line.split_once(' ').unwrap_or((&line, "")) {
            (first, rest) if opens_block(first) => format!("{} {rest}", as_code(first)),
            _ => line,
        };
        self.joined(Run::markdown).into_iter().map(paragraph).collect::<Vec<_>>().join("\n\n")
    }

    fn joined(&self, text: impl Fn(&Run) -> String) -> Vec<String> {
        let line = |runs: &Vec<Run>| runs.iter().map(&text).collect::<String>().trim().to_owned();
        self.lines.iter().map(line).filter(|line| !line.is_empty()).collect()
    }
}

impl Run {
    fn markdown(&self) -> String {
        let is_markup = |word: &str| word.contains(['*', '_', '`']) || word.contains("](") || word.contains("]:");
        let word = |word: &str| if is_markup(word) { as_code(word) } else { word.to_owned() };
        let text = self.text.split(' ').map(word).collect::<Vec<_>>().join(" ");
        // Markdown takes stars for emphasis only where they hug a word.
        let start = text.find(char::is_alphanumeric).filter(|_| !text.contains('`'));
        let Some(start) = start else { return text };
        let end = text.trim_end_matches(|c: char| !c.is_alphanumeric()).len();
        [&text[..start], &text[start..end], &text[end..]].join(self.emphasis)
    }
}

/// Whether Markdown would begin a heading, a list, a quotation or a rule with this word.
fn opens_block(word: &str) -> bool {
    let is_number = word.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u32>().is_ok());
    is_number || word.starts_with(['>', '~']) || word.chars().all(|c| "#-+".contains(c))
}

fn as_code(word: &str) -> String {
    format!("`{}`", word.replace('`', "'"))
}

/// The name of the tag that a text starts with, whether it is a closing one, and its length.
fn tag_at(text: &str) -> Option<(String, bool, usize)> {
    let opened = text.strip_prefix('<')?;
    let inside = &opened[..opened.find(['<', '>']).filter(|&end| opened[end..].starts_with('>'))?];
    let (name, attributes) = inside.split_once(' ').unwrap_or((inside, ""));
    // In `a<b and c>d` there is no tag.
    let is_tag = attributes.contains('=') || attributes.trim_matches([' ', '/']).is_empty();
    is_tag.then(|| (name.trim_matches('/').to_lowercase(), name.starts_with('/'), inside.len() + 2))
}

fn entity_at(text: &str) -> Option<&str> {
    let end = text.strip_prefix('&')?.find(|c: char| !c.is_ascii_alphanumeric() && c != '#')? + 1;
    text[end..].starts_with(';').then(|| &text[..=end])
}

#[cfg(test)]
mod tests {
    use super::Prose;

    #[test]
    fn html_becomes_markdown_that_prints_the_same() {
        for (html, markdown) in [
            ("x*y*z &gt; 2 &amp; r2c1<r2c2", "`x*y*z` > 2 & r2c1<r2c2"),
            ("<B>Two</B> <i>stars.</i><br/># is a rock\n- is not", "**Two** *stars*.\n\n`#` is a rock\n\n`-` is not"),
            ("a<b and c>d, 2<sup>3</sup>, A&B", "a<b and c>d, 2^3, A&B"),
            ("<p><span style=\"color:red\">Red</span></p><p> </p>", "Red"),
        ] {
            assert_eq!(Prose::from_html(html).markdown(), markdown);
        }
    }
}
