//! The web page's engine: the library's public API behind a few functions for `page/worker.js`.
//!
//! Values cross as JSON, and so does an error, which is thrown as a string. `page/types.d.ts` has their shapes.

mod file;
mod message;
mod reading;
mod request;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::Serialize;
use serde_json::json;
use sudoku_render::{Language, Monitor, Progress, Run, Strategy, Technique};
use wasm_bindgen::prelude::wasm_bindgen;

use message::Message;
use request::Request;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: f64, total: f64);
    #[wasm_bindgen(js_name = reportNotes)]
    fn report_notes(notes: String);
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

fn answer(result: Result<impl Serialize, Message>) -> Result<String, String> {
    result.map(json).map_err(json)
}

/// Hands over the fonts that Chinese needs.
#[wasm_bindgen(js_name = supplyFonts)]
pub fn supply_fonts(regular: Vec<u8>, bold: Vec<u8>) {
    sudoku_render::supply_chinese_fonts(regular, bold);
}

/// A puzzle to try the page with.
#[wasm_bindgen]
pub fn example() -> Result<String, String> {
    read(include_bytes!("../../puzzles/level-4.prb").to_vec(), String::new())
}

/// The first puzzle in a text or a file, which may be a picture. The name is empty for a text.
#[wasm_bindgen]
pub fn read(content: Vec<u8>, name: String) -> Result<String, String> {
    answer(reading::read(content, name))
}

/// A new puzzle of the request's board, variant, grade and seed.
#[wasm_bindgen]
pub fn generate(request: &str) -> Result<String, String> {
    answer(Request::parse(request).and_then(|request| reading::generate(&request)))
}

/// Fails unless the request's puzzle has exactly one solution.
#[wasm_bindgen]
pub fn check(request: &str) -> Result<(), String> {
    Request::parse(request).and_then(|request| request.check()).map_err(json)
}

/// The techniques that have a lesson, easiest first.
#[wasm_bindgen]
pub fn techniques(code: &str) -> String {
    /// No example of the first can be made to order, and the second has the title of `innies-outies`.
    const LEFT_OUT: [&str; 2] = ["nested-forcing-chain", "large-innies-outies"];
    let language = Language::named(code).unwrap_or_default();
    let describe = |technique: Technique| {
        let is_classic = technique.supports(&sudoku_render::Rules::CLASSIC);
        let title = technique.title(&language);
        json!({ "name": technique.name(), "title": title, "level": technique.level(), "isClassic": is_classic })
    };
    let taught = Technique::all().filter(|technique| !LEFT_OUT.contains(&technique.name()));
    json(taught.map(describe).collect::<Vec<_>>())
}

/// What a request would make, and which choices do nothing for it.
#[wasm_bindgen]
pub fn describe(request: &str) -> Result<String, String> {
    answer(Request::parse(request).and_then(|request| describe_file(&request)))
}

fn describe_file(request: &Request) -> Result<serde_json::Value, Message> {
    let file = request.file();
    Ok(json!({
        "command": request.options()?.command_line(),
        "puzzleFile": request.puzzle_file(),
        "name": file.name,
        "mediaType": file.media_type,
        "idleInFile": request.idle_choices(),
        "idleInPlayer": request.with("format", "html").idle_choices(),
    }))
}

/// The file that a request asks for. Its notes are reported first.
#[wasm_bindgen]
pub fn render(request: &str) -> Result<Vec<u8>, String> {
    let made = Request::parse(request).and_then(|request| make(&request, Arc::new(Page)));
    let (file, notes) = made.map_err(json)?;
    report_notes(json(notes));
    Ok(file)
}

fn make(request: &Request, monitor: Arc<dyn Monitor>) -> Result<(Vec<u8>, Vec<Message>), Message> {
    let run = Run::new(request.options()?)?.monitor(monitor);
    let mut file = Vec::new();
    let mut report = run.write(&mut file);
    match report.failures.pop() {
        Some(failure) => Err(failure.into()),
        None => {
            Ok((file, run.notices().iter().chain(&report.notices).filter_map(Message::of_notice).collect()))
        }
    }
}
