//! The web page's engine: the library's public API behind five functions for `page/worker.js`.
//!
//! Values cross as JSON, and so does an error, which is thrown as a string. `page/types.d.ts` has their shapes.

mod fault;
mod reading;
mod request;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::Serialize;
use serde_json::json;
use sudoku_render::{Monitor, Progress, Run};
use wasm_bindgen::prelude::wasm_bindgen;

use fault::Fault;
use request::Request;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: f64, total: f64);
}

/// The page cancels by ending the worker, so this only reports.
struct Page;

impl Monitor for Page {
    fn advance(&self, progress: Progress) {
        if let Some(total) = progress.total {
            report_progress(progress.done as f64, total as f64);
        }
    }
}

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("these values are plain data")
}

fn answer(result: Result<impl Serialize, Fault>) -> Result<String, String> {
    result.map(json).map_err(json)
}

/// The puzzle that a new visitor sees.
#[wasm_bindgen]
pub fn example() -> Result<String, String> {
    read(include_bytes!("../../puzzles/level-4.prb").to_vec(), String::new())
}

/// The first puzzle in a text or a file, which may be a picture. The name is empty for a text.
#[wasm_bindgen]
pub fn read(content: Vec<u8>, name: String) -> Result<String, String> {
    answer(reading::read(content, name))
}

/// A new puzzle under the request's rules, whose hardest step is of a level.
#[wasm_bindgen]
pub fn generate(request: &str, level: u8, seed: u32) -> Result<String, String> {
    answer(Request::parse(request).and_then(|request| reading::generate(&request, level, seed)))
}

/// The file that a request asks for.
#[wasm_bindgen]
pub fn render(request: &str) -> Result<Vec<u8>, String> {
    Request::parse(request).and_then(|request| file(&request, Arc::new(Page))).map_err(json)
}

fn file(request: &Request, monitor: Arc<dyn Monitor>) -> Result<Vec<u8>, Fault> {
    let mut file = Vec::new();
    let mut report = Run::new(request.options()?)?.monitor(monitor).write(&mut file);
    report.failures.pop().map_or(Ok(file), |failure| Err(failure.into()))
}

/// The command that makes the same file, and that file's name.
#[wasm_bindgen]
pub fn describe(request: &str) -> Result<String, String> {
    let describe = |request: Request| {
        Ok(json!({ "command": request.options()?.command_line(), "file": request.file() }))
    };
    answer(Request::parse(request).and_then(describe))
}
