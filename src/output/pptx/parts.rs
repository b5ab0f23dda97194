//! The XML of a presentation's parts. Text arrives here unescaped.

use quick_xml::escape::escape;

use crate::scene::Theme;
use crate::scene::color::Color;

const DRAWING: &str = "xmlns:a=\"http://schemas.openxmlformats.org/drawingml/2006/main\"";
const COLOR_MAP: &str = "<p:clrMap bg1=\"lt1\" tx1=\"dk1\" bg2=\"lt2\" tx2=\"dk2\" accent1=\"accent1\" accent2=\"accent2\" \
    accent3=\"accent3\" accent4=\"accent4\" accent5=\"accent5\" accent6=\"accent6\" hlink=\"hlink\" folHlink=\"folHlink\"/>";
const MASTER_COLORS: &str = "<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>";
/// Masters and layouts share a range of ids that starts here.
const MASTER_ID: u32 = 1 << 31;
const FIRST_SLIDE_ID: usize = 256;
const NOTES_PAGE: Size = (6_858_000, 9_144_000);

/// Width and height in English metric units, of which an inch has 914,400.
pub(super) type Size = (u64, u64);

fn root(name: &str, attributes: &str, content: &str) -> String {
    format!(
        "<p:{name} {DRAWING} xmlns:r=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships\" \
         xmlns:p=\"http://schemas.openxmlformats.org/presentationml/2006/main\"{attributes}>{content}</p:{name}>"
    )
}

fn shapes(attributes: &str, shapes: &str) -> String {
    format!(
        "<p:cSld{attributes}><p:spTree><p:nvGrpSpPr><p:cNvPr id=\"1\" name=\"\"/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>\
         <p:grpSpPr/>{shapes}</p:spTree></p:cSld>"
    )
}

pub(super) fn rgb(color: Color) -> String {
    format!("<a:srgbClr val=\"{}\"/>", color.to_string()[1..].to_uppercase())
}

pub(super) fn frame((left, top): Size, (width, height): Size) -> String {
    format!(
        "<a:xfrm><a:off x=\"{left}\" y=\"{top}\"/><a:ext cx=\"{width}\" cy=\"{height}\"/></a:xfrm>\
         <a:prstGeom prst=\"rect\"><a:avLst/></a:prstGeom>"
    )
}

/// Some words, and the tag of their language.
struct Run<'a> {
    text: &'a str,
    language: &'a str,
}

/// What a master or a layout shows where a slide has its own words.
fn prompt(text: &str) -> Option<Run<'_>> {
    Some(Run { text, language: "en-US" })
}

/// With an empty `frame` it takes its place from the master.
fn placeholder(id: u32, kind: &str, frame: &str, run: Option<Run>) -> String {
    let index = if kind == "body" { " idx=\"1\"" } else { "" };
    let body = run.map(|Run { text, language }| format!("<p:txBody><a:bodyPr/><a:lstStyle/><a:p><a:r><a:rPr lang=\"{language}\"/><a:t>{}</a:t></a:r></a:p></p:txBody>", escape(text)));
    format!(
        "<p:sp><p:nvSpPr><p:cNvPr id=\"{id}\" name=\"{kind}\"/><p:cNvSpPr><a:spLocks noGrp=\"1\"/></p:cNvSpPr>\
         <p:nvPr><p:ph type=\"{kind}\"{index}/></p:nvPr></p:nvSpPr><p:spPr>{frame}</p:spPr>{}</p:sp>",
        body.unwrap_or_default(),
    )
}

/// Its relationships are the slide master, the notes master and then the slides.
pub(super) fn presentation(slides: usize, (width, height): Size) -> String {
    let slides: String = (0..slides)
        .map(|index| format!("<p:sldId id=\"{}\" r:id=\"rId{}\"/>", FIRST_SLIDE_ID + index, index + 3))
        .collect();
    let content = format!(
        "<p:sldMasterIdLst><p:sldMasterId id=\"{MASTER_ID}\" r:id=\"rId1\"/></p:sldMasterIdLst>\
         <p:notesMasterIdLst><p:notesMasterId r:id=\"rId2\"/></p:notesMasterIdLst><p:sldIdLst>{slides}</p:sldIdLst>\
         <p:sldSz cx=\"{width}\" cy=\"{height}\"/><p:notesSz cx=\"{}\" cy=\"{}\"/>",
        NOTES_PAGE.0, NOTES_PAGE.1,
    );
    root("presentation", "", &content)
}

pub(super) fn presentation_properties() -> String {
    root("presentationPr", "", "")
}

/// Its first relationship is the layout.
pub(super) fn slide_master((width, height): Size) -> String {
    let title = placeholder(
        2,
        "title",
        &frame((width / 20, height / 20), (width * 9 / 10, height / 5)),
        prompt("Title"),
    );
    let body = placeholder(
        3,
        "body",
        &frame((width / 20, height * 3 / 10), (width * 9 / 10, height * 6 / 10)),
        prompt("Text"),
    );
    let background = "<p:bg><p:bgRef idx=\"1001\"><a:schemeClr val=\"bg1\"/></p:bgRef></p:bg><p:spTree>";
    let content = format!(
        "{}{COLOR_MAP}<p:sldLayoutIdLst><p:sldLayoutId id=\"{}\" r:id=\"rId1\"/></p:sldLayoutIdLst>\
         <p:txStyles><p:titleStyle/><p:bodyStyle/><p:otherStyle/></p:txStyles>",
        shapes("", &(title + &body)).replacen("<p:spTree>", background, 1),
        MASTER_ID + 1,
    );
    root("sldMaster", "", &content)
}

pub(super) fn slide_layout() -> String {
    let placeholders =
        placeholder(2, "title", "", prompt("Title")) + &placeholder(3, "body", "", prompt("Text"));
    root(
        "sldLayout",
        " type=\"tx\" preserve=\"1\"",
        &(shapes(" name=\"Title and Text\"", &placeholders) + MASTER_COLORS),
    )
}

/// A title where the master has it, for a slide whose picture covers it.
pub(super) fn unseen_title(text: &str, language: &str) -> String {
    placeholder(2, "title", "", Some(Run { text, language }))
}

pub(super) fn slide(content: &str) -> String {
    root("sld", "", &(shapes("", content) + MASTER_COLORS))
}

pub(super) fn notes_master((width, height): Size) -> String {
    let (page, longest) = (NOTES_PAGE, width.max(height));
    let picture = (width * page.0 * 6 / 10 / longest, height * page.0 * 6 / 10 / longest);
    let image = placeholder(2, "sldImg", &frame(((page.0 - picture.0) / 2, page.1 / 15), picture), None);
    let notes = placeholder(
        3,
        "body",
        &frame((page.0 / 10, page.1 * 55 / 100), (page.0 * 8 / 10, page.1 * 4 / 10)),
        prompt("Notes"),
    );
    root("notesMaster", "", &(shapes("", &(image + &notes)) + COLOR_MAP))
}

pub(super) fn notes(text: &str, language: &str) -> String {
    root(
        "notes",
        "",
        &(shapes(
            "",
            &(placeholder(2, "sldImg", "", None) + &placeholder(3, "body", "", Some(Run { text, language }))),
        ) + MASTER_COLORS),
    )
}

pub(super) fn theme(theme: &Theme) -> String {
    let names = [
        "dk1", "lt1", "dk2", "lt2", "accent1", "accent2", "accent3", "accent4", "accent5", "accent6",
        "hlink", "folHlink",
    ];
    let colors = [theme.text, theme.page, theme.muted, theme.track]
        .into_iter()
        .chain(theme.levels)
        .chain([theme.muted]);
    let color = |(name, color): (&str, Color)| format!("<a:{name}>{}</a:{name}>", rgb(color));
    let colors: String = names.into_iter().zip(colors).map(color).collect();
    let fonts = "<a:latin typeface=\"Arial\"/><a:ea typeface=\"\"/><a:cs typeface=\"\"/>";
    let fill = "<a:solidFill><a:schemeClr val=\"phClr\"/></a:solidFill>";
    // The schema asks for three of each style.
    let (fills, lines) = (fill.repeat(3), format!("<a:ln w=\"9525\">{fill}</a:ln>").repeat(3));
    let effects = "<a:effectStyle><a:effectLst/></a:effectStyle>".repeat(3);
    format!(
        "<a:theme {DRAWING} name=\"Sudoku\"><a:themeElements><a:clrScheme name=\"Sudoku\">{colors}</a:clrScheme>\
         <a:fontScheme name=\"Sudoku\"><a:majorFont>{fonts}</a:majorFont><a:minorFont>{fonts}</a:minorFont></a:fontScheme>\
         <a:fmtScheme name=\"Sudoku\"><a:fillStyleLst>{fills}</a:fillStyleLst><a:lnStyleLst>{lines}</a:lnStyleLst>\
         <a:effectStyleLst>{effects}</a:effectStyleLst><a:bgFillStyleLst>{fills}</a:bgFillStyleLst></a:fmtScheme>\
         </a:themeElements></a:theme>"
    )
}

pub(super) fn core_properties(title: &str, language: &str) -> String {
    format!(
        "<cp:coreProperties xmlns:cp=\"http://schemas.openxmlformats.org/package/2006/metadata/core-properties\" \
         xmlns:dc=\"http://purl.org/dc/elements/1.1/\"><dc:title>{}</dc:title>\
         <dc:language>{language}</dc:language></cp:coreProperties>",
        escape(title),
    )
}
