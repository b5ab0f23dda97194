//! PowerPoint: one slide a frame, with the sentence as the picture's alt text and in the notes.

mod package;
mod parts;

use std::io::Write;

use super::format::{Encoder, Spec};
use super::{WriteError, png};
use crate::animation::Animation;
use crate::storyboard::View;
use crate::words::{Phrase, phrase};
use package::Package;
use parts::Size;

pub(super) const SPEC: Spec = Spec {
    name: "pptx",
    extension: "pptx",
    is_binary: true,
    is_timed: false,
    encoder: Encoder::Whole(write),
};

const LAYOUT: (&str, &str) = ("slideLayout", "../slideLayouts/slideLayout1.xml");

fn write(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    let (mut package, size) = (Package::new(), slide_size(animation.size()));
    let slides: Vec<_> =
        (1..=animation.frame_count()).map(|number| format!("slides/slide{number}.xml")).collect();
    let mut children = vec![
        ("slideMaster", "slideMasters/slideMaster1.xml"),
        ("notesMaster", "notesMasters/notesMaster1.xml"),
    ];
    children.extend(slides.iter().map(|slide| ("slide", slide.as_str())));
    children.extend([("theme", "theme/theme1.xml"), ("presProps", "presProps.xml")]);
    package.part(
        "ppt/presentation.xml",
        &kind("presentation.main"),
        &parts::presentation(slides.len(), size),
        &children,
    )?;
    package.part("ppt/presProps.xml", &kind("presProps"), &parts::presentation_properties(), &[])?;
    package.part(
        "docProps/core.xml",
        "package.core-properties",
        &parts::core_properties(&animation.title()),
        &[],
    )?;
    add_masters(&mut package, animation, size)?;
    animation.encode_frames(
        || png::stills(animation),
        |index, picture| add_slide(&mut package, animation, index, &picture?, size),
    )?;
    let roots =
        [("officeDocument", "ppt/presentation.xml"), ("metadata/core-properties", "docProps/core.xml")];
    package.finish(&roots, output)
}

fn kind(name: &str) -> String {
    format!("officedocument.presentationml.{name}")
}

/// The picture's shape with a widescreen slide's longer side, or more where the shorter would be
/// under the inch that PowerPoint demands.
fn slide_size((width, height): (u32, u32)) -> Size {
    const WIDESCREEN: u64 = 12_192_000;
    const INCH: u64 = 914_400;
    const LARGEST: u64 = 56 * INCH;
    let per_pixel = (WIDESCREEN / u64::from(width.max(height))).max(INCH.div_ceil(width.min(height).into()));
    ((u64::from(width) * per_pixel).min(LARGEST), (u64::from(height) * per_pixel).min(LARGEST))
}

fn add_masters(package: &mut Package, animation: &Animation, size: Size) -> Result<(), WriteError> {
    // Each master must have a theme of its own.
    for name in ["ppt/theme/theme1.xml", "ppt/theme/theme2.xml"] {
        package.part(name, "officedocument.theme", &parts::theme(&animation.settings().theme), &[])?;
    }
    let (slide_theme, notes_theme) = (("theme", "../theme/theme1.xml"), ("theme", "../theme/theme2.xml"));
    let master = ("slideMaster", "../slideMasters/slideMaster1.xml");
    package.part(
        "ppt/slideMasters/slideMaster1.xml",
        &kind("slideMaster"),
        &parts::slide_master(size),
        &[LAYOUT, slide_theme],
    )?;
    package.part(
        "ppt/slideLayouts/slideLayout1.xml",
        &kind("slideLayout"),
        &parts::slide_layout(),
        &[master],
    )?;
    package.part(
        "ppt/notesMasters/notesMaster1.xml",
        &kind("notesMaster"),
        &parts::notes_master(size),
        &[notes_theme],
    )
}

fn add_slide(
    package: &mut Package,
    animation: &Animation,
    index: usize,
    picture: &[u8],
    size: Size,
) -> Result<(), WriteError> {
    let (caption, number) = (animation.caption(index), index + 1);
    let [image, slide, notes] =
        [("media/image", "png"), ("slides/slide", "xml"), ("notesSlides/notesSlide", "xml")]
            .map(|(stem, extension)| format!("{stem}{number}.{extension}"));
    let [to_image, to_slide, to_notes] = [&image, &slide, &notes].map(|name| format!("../{name}"));
    let part = match animation.moments()[index].view {
        View::Question => "question",
        View::Reason { .. } => "reason",
        _ => "whole",
    };
    let mut title = phrase!(
        "slide-title",
        part,
        counter = caption.position(),
        heading = Phrase::verbatim(&caption.heading)
    );
    if let Some(own) = &animation.settings().title {
        title = phrase!("slide-title-titled", title = Phrase::verbatim(own), slide = title);
    }
    let xml = parts::slide(&title.to_string(), &caption.sentence, size);
    package.png(&format!("ppt/{image}"), picture)?;
    package.part(
        &format!("ppt/{slide}"),
        &kind("slide"),
        &xml,
        &[("image", &to_image), LAYOUT, ("notesSlide", &to_notes)],
    )?;
    let owners = [("notesMaster", "../notesMasters/notesMaster1.xml"), ("slide", &to_slide)];
    package.part(&format!("ppt/{notes}"), &kind("notesSlide"), &parts::notes(&caption.sentence), &owners)
}
