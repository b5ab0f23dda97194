//! PowerPoint: one slide a frame. The sentence is also the board's alt text and the slide's notes.

mod package;
mod parts;
mod shapes;
mod slide;

use std::io::Write;

use super::WriteError;
use crate::animation::{Animation, LONGEST_SIDE};
use crate::storyboard::Style;
use package::Package;
use parts::Size;
use slide::{Slide, SlideMaker};

const LAYOUT: (&str, &str) = ("slideLayout", "../slideLayouts/slideLayout1.xml");

pub(super) fn write(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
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
        &parts::core_properties(&animation.title(), animation.settings().language.regional_tag()),
        &[],
    )?;
    add_masters(&mut package, animation, size)?;
    let enlarged = enlarged(animation);
    let sharp = enlarged.as_ref().unwrap_or(animation);
    let new_maker = || {
        let mut maker = SlideMaker::new(sharp, size);
        move |index| maker.make(index)
    };
    sharp.encode_frames(sharp.frame_count(), new_maker, |index, slide| {
        add_slide(&mut package, index + 1, slide?)
    })?;
    let roots =
        [("officeDocument", "ppt/presentation.xml"), ("metadata/core-properties", "docProps/core.xml")];
    package.finish(&roots, output)
}

/// The same animation with pixels enough for a 4K projector, unless it has them. A plain board keeps its
/// own, which are promised never to change.
fn enlarged(animation: &Animation) -> Option<Animation> {
    const PROJECTOR: (u32, u32) = (3840, 2160);
    let (width, height) = animation.size();
    let factor =
        PROJECTOR.0.div_ceil(width).min(PROJECTOR.1.div_ceil(height)).min(LONGEST_SIDE / width.max(height));
    // The default size of a 16x16 board is near enough, and twice that would make a huge deck.
    if factor == 1 || height * 3 >= PROJECTOR.1 * 2 || animation.settings().script.style == Style::Plain {
        return None;
    }
    let settings = animation.settings().clone().size(width * factor, height * factor);
    animation.with_settings(settings).ok()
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

fn add_slide(package: &mut Package, number: usize, slide: Slide) -> Result<(), WriteError> {
    let (name, notes) = (format!("slides/slide{number}.xml"), format!("notesSlides/notesSlide{number}.xml"));
    let mut targets = Vec::new();
    for (stem, picture) in ["image", "key"].into_iter().zip(&slide.pictures) {
        package.png(&format!("ppt/media/{stem}{number}.png"), picture)?;
        targets.push(format!("../media/{stem}{number}.png"));
    }
    let (to_slide, to_notes) = (format!("../{name}"), format!("../{notes}"));
    let mut relationships: Vec<_> = targets.iter().map(|target| ("image", target.as_str())).collect();
    relationships.extend([LAYOUT, ("notesSlide", &to_notes)]);
    package.part(&format!("ppt/{name}"), &kind("slide"), &slide.xml, &relationships)?;
    let owners = [("notesMaster", "../notesMasters/notesMaster1.xml"), ("slide", &to_slide)];
    package.part(&format!("ppt/{notes}"), &kind("notesSlide"), &slide.notes, &owners)
}
