//! `watch --serve`: the pages and the faults in a browser. It holds the contest's secrets, so it answers only on
//! the loopback address, and only to those who know the token in its URL.

mod server;
mod state;

use std::sync::Arc;

pub use state::Update;

use crate::base::diagnostic::{Diagnostics, Result};
use state::SharedState;

pub struct Preview {
    state: Arc<SharedState>,
    url: String,
}

impl Preview {
    /// Starts the server, which runs until the program ends.
    pub fn serve() -> Result<Self> {
        let state = Arc::new(SharedState::default());
        Ok(Self { url: server::start(state.clone())?, state })
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// The pages are out of date from now until the next [`Self::show`].
    pub fn start_building(&self) {
        self.state.start_building();
    }

    pub fn show(&self, update: Update, diagnostics: &Diagnostics, summary: &str) {
        self.state.update(update, diagnostics, summary);
    }
}
