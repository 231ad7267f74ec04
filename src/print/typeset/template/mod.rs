//! Tera templates, and the markup that they give.

mod markup;
mod prepare;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use tera::{Context, ErrorKind, Kwargs, State, Tera};

pub use markup::Markup;
use prepare::{CHECKPOINT, Prepared};

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Source, Span};
use crate::base::limits::{MARKUP_BYTES, TEMPLATE_MEGABYTES, TEMPLATE_SECONDS};
use crate::base::world::{Budget, Machine};
use crate::print::font::direction::{END_ISOLATE, ISOLATE, has_right_to_left};

const RUNAWAY_HINT: &str = "look for a loop that runs too often or a value that keeps growing";

/// A set of templates that can include and extend each other, and nothing else.
#[derive(Clone)]
pub struct Templates {
    tera: Arc<Tera>,
    files: Arc<PreparedFiles>,
    guard: Option<Guard>,
    rewrite: Option<fn(&str) -> String>,
}

/// The machine that watches over an organiser's templates, and what they may use up.
type Guard = (&'static dyn Machine, Budget);

struct PreparedFiles {
    prepared: BTreeMap<String, Prepared>,
    /// The place of each marker.
    places: Vec<Span>,
}

impl Templates {
    /// The built-in templates, which need no budget.
    pub fn trusted(files: impl IntoIterator<Item = (String, Arc<Source>)>) -> Result<Self> {
        Self::with_guard(files, None)
    }

    /// An organiser's templates.
    pub fn untrusted(
        files: impl IntoIterator<Item = (String, Arc<Source>)>,
        machine: &'static dyn Machine,
    ) -> Result<Self> {
        let budget = Budget { time: Duration::from_secs(TEMPLATE_SECONDS), megabytes: TEMPLATE_MEGABYTES };
        Self::with_guard(files, Some((machine, budget)))
    }

    pub fn with_guard(sources: impl IntoIterator<Item = (String, Arc<Source>)>, guard: Option<Guard>) -> Result<Self> {
        let mut places = Vec::new();
        let mut prepared = BTreeMap::new();
        for (name, source) in sources {
            prepared.insert(name, Prepared::new(source, &mut places, guard.is_some()));
        }
        let files = Arc::new(PreparedFiles { prepared, places });
        let sources = files.clone();
        let tera = within(guard, move || sources.compile(guard).map_err(|error| sources.explain(&error)))?;
        Ok(Self { tera: Arc::new(tera), files, guard, rewrite: None })
    }

    /// All that they give goes through this function before it is read as tags.
    pub fn rewriting(self, rewrite: fn(&str) -> String) -> Self {
        Self { rewrite: Some(rewrite), ..self }
    }

    pub fn render(&self, name: &str, values: &impl Serialize) -> Result<Markup> {
        let file = self.files.prepared.get(name);
        let start = file.ok_or_else(|| Diagnostic::error(format!("the layout has no template `{name}`")))?.span(0..0);
        let context = Context::from_serialize(values).map_err(|error| self.files.explain(&error).or_at(&start))?;
        let (templates, name) = (self.clone(), name.to_owned());
        let rendered = within(self.guard, move || {
            let mut output = LimitedOutput(Vec::new());
            templates.tera.render_to(&name, &context, &mut output).map_err(|error| templates.files.explain(&error))?;
            Ok(output.0)
        });
        let rendered = rendered.map_err(|error| error.or_at(&start))?;
        let text = String::from_utf8_lossy(&rendered);
        let rewritten = self.rewrite.map(|rewrite| rewrite(&text));
        Ok(Markup::new(rewritten.as_deref().unwrap_or(&text), &self.files.places, start))
    }
}

fn within<T: Send + 'static>(guard: Option<Guard>, work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    match guard {
        Some((machine, budget)) => {
            machine.guarded("the template", budget, work).map_err(|error| error.hint(RUNAWAY_HINT))?
        }
        None => work(),
    }
}

impl PreparedFiles {
    fn compile(&self, guard: Option<Guard>) -> tera::TeraResult<Tera> {
        let mut tera = Tera::new();
        tera.autoescape_on([""]);
        tera.set_escape_fn(escape);
        tera.register_function(CHECKPOINT, move |_: Kwargs, _: &State| {
            let is_cancelled = guard.is_some_and(|(machine, _)| machine.is_cancelled());
            if is_cancelled { Err(tera::Error::message("stopped")) } else { Ok(false) }
        });
        tera.add_raw_templates(self.prepared.iter().map(|(name, file)| (name, &file.text)))?;
        Ok(tera)
    }

    fn explain(&self, error: &tera::Error) -> Diagnostic {
        let in_file = |name: &str, message: &str, place: &dyn Fn(&Prepared) -> Span| Diagnostic {
            span: self.prepared.get(name).map(place),
            ..Diagnostic::error(message).hint("docs/tags.md describes templates")
        };
        match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                in_file(report.filename(), report.message(), &|file| file.span(report.span().range.clone()))
            }
            ErrorKind::MissingParent { current: name, .. } | ErrorKind::CircularExtend { tpl: name, .. } => {
                in_file(name, &error.to_string(), &|file| file.first("extends"))
            }
            ErrorKind::CircularInclude { tpl, .. } => in_file(tpl, &error.to_string(), &|file| file.first("include")),
            ErrorKind::Io(_) => {
                Diagnostic::error(format!("the template gives more than the limit of {} MB", MARKUP_BYTES / 1_000_000))
                    .hint(RUNAWAY_HINT)
            }
            // Unknown filters, functions and includes come as a finished report.
            _ => {
                let report = error.to_string();
                let message = report.lines().next().unwrap_or_default().trim_start_matches("error: ");
                let (name, line) = place_in_report(&report).unwrap_or_default();
                in_file(name, message, &|file| file.source.line_span(line))
            }
        }
    }
}

/// The name and the line from `--> name:line:column`.
fn place_in_report(report: &str) -> Option<(&str, usize)> {
    let place = report.lines().find_map(|line| line.trim_start().strip_prefix("--> "))?;
    let (name, line) = place.rsplit_once(':')?.0.rsplit_once(':')?;
    Some((name, line.parse().ok()?))
}

/// A value with Hebrew or Arabic in it is isolated, so that the text around it does not change the order of its words.
fn escape(text: &str, output: &mut dyn Write) -> io::Result<()> {
    let isolated = has_right_to_left(text).then(|| format!("{ISOLATE}{text}{END_ISOLATE}"));
    let text = isolated.as_deref().unwrap_or(text);
    for piece in text.split(markup::is_forbidden) {
        tera::escape_html(piece, output)?;
    }
    Ok(())
}

struct LimitedOutput(Vec<u8>);

impl Write for LimitedOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MARKUP_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
