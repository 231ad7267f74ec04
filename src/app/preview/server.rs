//! The addresses that the preview answers. None of them names a file.

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use oxhttp::Server;
use oxhttp::model::header::{self, HeaderValue};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};
use sha2::{Digest, Sha256};

use super::state::SharedState;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::hex::hex;
use crate::print::typeset::page_svg;

/// How long a request for news waits for any.
const PATIENCE: Duration = Duration::from_secs(4);
/// A connection that stays silent for so long is closed, and only so many are served at once.
const TIMEOUT: Duration = Duration::from_secs(10);
const MOST_CONNECTIONS: usize = 64;
const SVG: &str = "image/svg+xml";
/// The page loads nothing from elsewhere, and no other page may frame it.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; connect-src 'self'; frame-ancestors 'none'";

/// Returns the URL.
pub fn start(state: Arc<SharedState>) -> Result<String> {
    let mut secret = [0; 16];
    getrandom::fill(&mut secret).map_err(cannot_serve)?;
    let token = hex(&secret);
    // The server does not tell which port it was given, so the system is asked for a free one first.
    let address =
        TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|free| free.local_addr()).map_err(cannot_serve)?;
    let url = format!("http://{address}/{token}/");
    let site = Site { state, host: address.to_string(), token };
    Server::new(move |request| site.answer(request))
        .with_global_timeout(TIMEOUT)
        .with_max_concurrent_connections(MOST_CONNECTIONS)
        .bind(address)
        .spawn()
        .map_err(cannot_serve)?;
    Ok(url)
}

fn cannot_serve(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("cannot start the preview: {cause}")).hint("try again, or watch without --serve")
}

struct Site {
    state: Arc<SharedState>,
    host: String,
    token: String,
}

impl Site {
    fn answer(&self, request: &Request<Body>) -> Response<Body> {
        let (status, (kind, text)) =
            match self.path_of(request).and_then(|path| self.content(path, request.uri().query())) {
                Some(content) => (StatusCode::OK, content),
                None => (
                    StatusCode::NOT_FOUND,
                    ("text/plain", "Use the address that `gridpress watch --serve` has printed.".to_owned()),
                ),
            };
        let mut response = Response::new(Body::from(text));
        *response.status_mut() = status;
        for (name, value) in [
            (header::CONTENT_TYPE, kind),
            (header::CACHE_CONTROL, "no-store"),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::REFERRER_POLICY, "no-referrer"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ] {
            response.headers_mut().insert(name, HeaderValue::from_static(value));
        }
        response
    }

    /// What follows the token, if the request may be answered.
    fn path_of<'a>(&self, request: &'a Request<Body>) -> Option<&'a str> {
        let (token, path) = request.uri().path().strip_prefix('/')?.split_once('/')?;
        // A web site can point its own name at the loopback address, but the browser then sends that name.
        let is_own_host = request.headers().get(header::HOST).is_some_and(|host| *host == self.host);
        // Comparing digests takes no time that tells how much of a guess is right.
        let knows_token = Sha256::digest(token) == Sha256::digest(&self.token);
        (request.method() == Method::GET && is_own_host && knows_token).then_some(path)
    }

    fn content(&self, path: &str, query: Option<&str>) -> Option<(&'static str, String)> {
        Some(match path.split('/').collect::<Vec<_>>()[..] {
            [""] => ("text/html; charset=utf-8", include_str!("page.html").to_owned()),
            ["page.css"] => ("text/css", include_str!("page.css").to_owned()),
            ["page.js"] => ("text/javascript", include_str!("page.js").to_owned()),
            ["viewer.css"] => ("text/css", include_str!("viewer.css").to_owned()),
            ["viewer.js"] => ("text/javascript", include_str!("viewer.js").to_owned()),
            ["lines", document] => (
                "application/json",
                serde_json::to_string(&self.state.document(document.parse().ok()?)?.text_lines()).ok()?,
            ),
            ["state"] => ("application/json", self.state.json_after(query?.parse().ok()?, PATIENCE)),
            ["picture", index] => (SVG, self.state.picture(index.parse().ok()?)?.svg().ok()?),
            ["page", document, page] => {
                (SVG, page_svg(&*self.state.document(document.parse().ok()?)?, page.parse().ok()?)?)
            }
            _ => return None,
        })
    }
}
