//! The web page's engine: the library's public API behind five functions for `page/worker.js`.
//!
//! Values cross as JSON, and so does an error, which is thrown as a string. `page/types.d.ts` has their shapes.

mod command;
mod fault;
mod product;
mod reading;
mod request;
#[cfg(test)]
mod tests;

use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use fault::Fault;
use request::Request;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: usize, total: usize);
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
    read(include_bytes!("../../puzzles/level-4.prb"), "")
}

/// The first puzzle in a text or a file, which may be a picture. The name is empty for a text.
#[wasm_bindgen]
pub fn read(bytes: &[u8], name: &str) -> Result<String, String> {
    answer(reading::read(bytes, name))
}

/// A new puzzle under the request's rules, whose hardest step is of a level.
#[wasm_bindgen]
pub fn generate(request: &str, level: u8, seed: u32) -> Result<String, String> {
    answer(Request::parse(request).and_then(|request| reading::generate(&request, level, seed)))
}

/// The file that a request asks for.
#[wasm_bindgen]
pub fn render(request: &str) -> Result<Vec<u8>, String> {
    Request::parse(request).and_then(|request| product::render(&request, report_progress)).map_err(json)
}

/// The command that makes the same file, and that file's name.
#[wasm_bindgen]
pub fn describe(request: &str) -> Result<String, String> {
    answer(Request::parse(request).map(|request| command::describe(&request)))
}
