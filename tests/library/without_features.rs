//! What a build says to a file or a format whose feature is off. `.ci/run` runs these with no features.

#[cfg(not(feature = "pictures"))]
#[test]
fn a_picture_names_the_feature_that_reads_it() {
    let error = sudoku_render::Puzzle::open(crate::common::project_path("out/plain.png")).unwrap_err();
    assert!(error.to_string().contains("feature `pictures`"), "{error}");
}

#[cfg(not(feature = "workbooks"))]
#[test]
fn a_workbook_names_the_feature_that_reads_it() {
    let error = sudoku_render::Puzzles::new(&b"PK\x03\x04"[..]).next().unwrap().unwrap_err();
    assert!(error.to_string().contains("feature `workbooks`"), "{error}");
}

#[cfg(not(feature = "documents"))]
#[test]
fn a_document_names_the_feature_that_writes_it() {
    use sudoku_render::{Format, Settings};

    let animation = crate::common::animate(crate::common::solve("example"), Settings::new());
    for format in [Format::Pdf, Format::Pptx] {
        let error = animation.write(format, Vec::new()).unwrap_err();
        assert!(error.to_string().contains("feature `documents`"), "{error}");
    }
}
