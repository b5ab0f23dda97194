//! The solver and the settings that the options stand for.

use std::path::Path;

use super::failure::{Failure, FailureKind};
use super::notice::Notice;
use super::source;
use crate::animation::Settings;
use crate::options::{Level, Options, Size};
use crate::scene::{Font, Theme};
use crate::solve::{Order, Solver};
use crate::storyboard::{Lesson, Moves, Pace};
use crate::words::Language;

pub(super) fn solver(options: &Options) -> Result<Solver, Failure> {
    let mut solver = Solver::new();
    if !options.strategies.is_empty() {
        solver = Solver::with_strategies(&options.strategies)
            .map_err(|error| Failure::usage(format!("{error}\nhint: --list-strategies describes them")))?;
    }
    if let Some(Level(level)) = options.max_level {
        solver = solver.max_level(level);
    }
    if solver.strategies().next().is_none() {
        return Err(Failure::usage("--max-level leaves none of the strategies in --strategies"));
    }
    Ok(solver.order(order(options)).prune(!options.no_prune).resume(source::resumes(options)))
}

fn order(options: &Options) -> Order {
    let usual = if options.hint || options.teaches() { Order::Human } else { Order::Ladder };
    options.order.unwrap_or(usual)
}

pub(super) fn settings(options: &Options, notices: &mut Vec<Notice>) -> Result<Settings, Failure> {
    let steps = options.steps.clone().unwrap_or_default();
    // A replay's steps have names of their own.
    if !options.replay {
        let hint = "write steps such as 12, 12..18 or last, hard, or a name from --list-strategies";
        let unknown = |error| Failure::usage(format!("--steps: {error}\nhint: {hint}")).about("steps");
        steps.validate_names().map_err(unknown)?;
    }
    let mut settings = Settings::new()
        .style(options.style.unwrap_or_default())
        .step_list(steps)
        .fold(options.fold)
        .motion(options.motion)
        .pencil_marks(options.candidates.unwrap_or_default())
        .plays(options.plays.unwrap_or_default())
        .walk(options.walk)
        .reveal(options.reveal)
        .ask(options.ask)
        .gif_opaque(options.gif_opaque)
        .title(options.title.as_deref().unwrap_or_default());
    settings.timing.delay = options.delay;
    settings.timing.pace = options.pace;
    settings.timing.hold = options.hold;
    settings.timing.length = options.duration;
    settings.jobs = options.jobs;
    if options.teaches() {
        set_up_a_lesson(&mut settings, options);
    }
    settings = match options.size.filter(|_| !options.is_for_print()) {
        Some(Size { width, height: Some(height) }) => settings.size(width, height),
        Some(Size { width, height: None }) => settings.width(width),
        None => settings,
    };
    settings.validate()?;
    if let Some(choice) = &options.theme {
        settings = settings.theme(theme(choice, notices)?);
        if options.is_for_print() && !settings.theme.is_for_a_light_page() {
            notices.push(Notice::no_effect("theme", ": paper is white, and this theme is dark"));
        }
    }
    if let Some(choice) = &options.lang {
        settings = settings.language(language(choice, notices)?);
    }
    if let Some(path) = &options.font {
        settings =
            settings.font(Font::open(path).map_err(|error| Failure::new(FailureKind::Resource, error))?);
    }
    Ok(settings)
}

/// A lesson takes the time that its words need, and moves where that costs nothing, unless told otherwise.
fn set_up_a_lesson(settings: &mut Settings, options: &Options) {
    settings.script.lesson = Some(Lesson { most_frames: options.slides });
    if options.delay.is_none() {
        settings.timing.pace.get_or_insert(Pace::Reading);
    }
    if !options.motion {
        settings.timing.moves = Moves::InVideosAndPages;
    }
}

/// Whether a choice that is not built in was meant as a name all the same.
fn is_like_a_name(choice: &Path) -> bool {
    !choice.exists() && choice.extension().is_none()
}

fn theme(choice: &Path, notices: &mut Vec<Notice>) -> Result<Theme, Failure> {
    if let Some(built_in) = choice.to_str().and_then(Theme::named) {
        return Ok(built_in);
    } else if is_like_a_name(choice) {
        let names = Theme::names().collect::<Vec<_>>().join(", ");
        return Err(Failure::usage(format!(
            "there is no theme named {choice:?}\nhint: choose {names}, or a TOML file"
        )));
    }
    let theme = Theme::open(choice).map_err(|error| Failure::new(FailureKind::Resource, error))?;
    let faults = theme.legibility_faults();
    if !faults.is_empty() {
        notices.push(Notice::HardToRead {
            theme: choice.to_owned(),
            faults,
            lacks_a_dark_base: theme.lacks_a_dark_base(),
        });
    }
    Ok(theme)
}

fn language(choice: &Path, notices: &mut Vec<Notice>) -> Result<Language, Failure> {
    if let Some(built_in) = choice.to_str().and_then(Language::named) {
        return Ok(built_in);
    } else if is_like_a_name(choice) {
        let codes = Language::codes().collect::<Vec<_>>().join(", ");
        return Err(Failure::usage(format!(
            "there is no language {choice:?}\nhint: choose {codes}, or a catalog file"
        )));
    }
    let language = Language::open(choice).map_err(|error| Failure::new(FailureKind::Resource, error))?;
    let ids = language.retired_ids();
    if !ids.is_empty() {
        notices.push(Notice::RetiredMessages { catalog: choice.to_owned(), ids });
    }
    Ok(language)
}

/// A notice for the title and for the catalog, if their letters cannot be drawn as they should be.
pub(super) fn about_letters(settings: &Settings) -> Vec<Notice> {
    // Hebrew and Arabic to Sinhala.
    let needs_shaping = |character| matches!(character, '\u{590}'..='\u{dff}');
    let title = settings.title.clone().unwrap_or_default();
    let catalog: String = settings.catalog_characters().into_iter().collect();
    let (in_catalog, in_title): (String, String) =
        settings.missing_glyphs().into_iter().partition(|&character| catalog.contains(character));
    let mut notices = Vec::new();
    for (text, content, characters) in [("title", title, in_title), ("catalog", catalog, in_catalog)] {
        if !characters.is_empty() {
            notices.push(Notice::MissingGlyphs { text, characters });
        } else if content.contains(needs_shaping) {
            notices.push(Notice::NotShaped { text });
        }
    }
    notices
}
