//! gridpress in a web worker: a [`Studio`] on the worker's clock and chance.

use std::cell::Cell;
use std::time::Duration;

use gridpress::studio::{self, Budget, Diagnostic, Machine, Overrun, Progress, Studio};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    // `src/engine/worker.ts` provides these.
    #[wasm_bindgen(js_namespace = host)]
    fn progress(done: usize, all: usize);
    /// Returns why the page has given this work up before, if it has.
    #[wasm_bindgen(js_namespace = host)]
    fn guard(milliseconds: f64) -> Option<String>;
    #[wasm_bindgen(js_namespace = host)]
    fn unguard();
    #[wasm_bindgen(js_namespace = host)]
    fn panicked(message: &str);
}

struct Worker;

impl Machine for Worker {
    fn clock(&self) -> Duration {
        Duration::from_secs_f64(now() / 1000.0)
    }

    fn fill_random(&self, bytes: &mut [u8]) -> Result<(), Diagnostic> {
        getrandom::fill(bytes)
            .map_err(|cause| Diagnostic::error(format!("the browser gives no random numbers: {cause}")))
    }

    /// A worker cannot watch itself. The page ends one that overruns, and asks a new one the same, which then
    /// learns here that this work is not to be tried again.
    fn run_guarded(&self, budget: Budget, work: Box<dyn FnOnce() + Send>) -> Result<(), Overrun> {
        match guard(budget.time.as_secs_f64() * 1000.0).as_deref() {
            Some("time") => return Err(Overrun::Time),
            Some(_) => return Err(Overrun::Breakdown),
            None => work(),
        }
        unguard();
        Ok(())
    }
}

thread_local! {
    static PROGRESS: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

impl Progress for Worker {
    fn start(&self, all: usize) {
        PROGRESS.set((0, all));
        progress(0, all);
    }

    fn advance(&self) {
        let (done, all) = PROGRESS.get();
        PROGRESS.set((done + 1, all));
        progress(done + 1, all);
    }
}

#[wasm_bindgen]
pub struct Engine(Studio);

#[wasm_bindgen]
impl Engine {
    pub fn start() -> Engine {
        std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
        Engine(Studio::new(&Worker))
    }

    /// Adds or replaces a file, or without bytes removes it.
    pub fn put(&mut self, path: &str, bytes: Option<Vec<u8>>) {
        self.0.put(path, bytes);
    }

    pub fn answer(&mut self, request: &str) -> Answer {
        Answer(self.0.answer(request, &Worker))
    }
}

#[wasm_bindgen]
pub struct Answer(studio::Answer);

#[wasm_bindgen]
impl Answer {
    pub fn json(&mut self) -> String {
        std::mem::take(&mut self.0.json)
    }

    pub fn names(&self) -> Vec<String> {
        self.0.files.iter().map(|(name, _)| name.clone()).collect()
    }

    /// Each file can be taken once.
    pub fn take(&mut self, index: usize) -> Vec<u8> {
        std::mem::take(&mut self.0.files[index].1)
    }
}
