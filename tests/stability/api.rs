//! A program written against the whole public API. It must compile and pass in every later release.

use std::error::Error as StdError;
use std::num::{NonZeroU16, NonZeroUsize};
use std::time::Duration;

use sudoku_render::*;

use crate::common::{EXAMPLE, project_path};

type Outcome = Result<(), Box<dyn StdError>>;

fn is_shareable<T: Send + Sync + 'static>() {}
fn is_error<T: StdError + Send + Sync + 'static>()
where
    Error: From<T>,
{
}

#[test]
fn the_board() -> Outcome {
    let (cell, digit) = Cell::new(1, 2).zip(Digit::new(6)).ok_or("off the board")?;
    let (candidate, house) = (Candidate::new(cell, digit), House::new(HouseKind::Box, 1).ok_or("no house")?);
    assert_eq!(
        (cell.row(), cell.column(), digit.get(), house.number(), house.kind()),
        (1, 2, 6, 1, HouseKind::Box)
    );
    assert_eq!((Cell::all().count(), Digit::all().count(), House::all().count()), (81, 9, 27));
    assert!(
        house.cells().any(|other| other.sees(candidate.cell()))
            && cell.house(HouseKind::Row) != cell.house(HouseKind::Column)
    );
    let mut grid: Grid = [candidate].into_iter().collect();
    assert_eq!((grid.get(cell), grid.digits().count()), (Some(candidate.digit()), 1));
    grid.set(cell, None);
    let board = Board::new(&grid);
    assert!(board.is_open(candidate) && !board.is_full() && *board.grid() == Grid::default());
    assert_eq!((board.candidates(cell).count(), board.places(house, digit).count()), (9, 9));
    let puzzle = Puzzle::new(grid).with_progress([candidate], []);
    assert_eq!((puzzle.givens(), puzzle.placed(), puzzle.struck()), (&grid, &[candidate][..], &[][..]));
    assert_eq!((puzzle.source(), puzzle.index(), puzzle.line(), puzzle.delay()), (None, 1, None, None));

    let roles = [
        Role::Pattern,
        Role::Support,
        Role::Fin,
        Role::Extra,
        Role::Set(0),
        Role::Case(0),
        Role::Supposed,
        Role::True,
        Role::False,
        Role::Refuted,
        Role::RemovedEarlier,
    ];
    let deduction =
        Deduction::new("Why.").title("What").place(candidate).eliminate([candidate]).assuming_unique();
    let shown = (deduction.clone().premises([Need::Cell(cell), Need::House(house, digit)]))
        .show(roles.map(|role| Evidence::Mark(candidate, role)))
        .show([Link::Strong, Link::Weak, Link::Forces].map(|kind| Evidence::Link(candidate, candidate, kind)))
        .show([
            Evidence::House(house),
            Evidence::Cell(cell),
            Evidence::Cover(house),
            Evidence::Group(cell, cell),
            Evidence::Blocker(cell),
        ])
        .show([
            Evidence::Blocks(cell, cell),
            Evidence::Order(candidate, 0),
            Evidence::Contradiction(Need::Cell(cell)),
        ]);
    assert_ne!(shown, deduction);
    Ok(())
}

#[test]
fn reading_and_solving() -> Outcome {
    let error = Puzzles::new(&b""[..]).called("nothing").next().ok_or("no item")?.unwrap_err();
    assert_eq!((error.kind(), error.line()), (InputErrorKind::NoPuzzle, None));
    let puzzle = Puzzles::open(project_path("puzzles/example.prb"))?.next().ok_or("no item")??;
    let technique = Technique::all().next().ok_or("no technique")?;
    assert_eq!(
        (technique.alias(), technique.level(), technique.description().is_empty()),
        (Some("a"), 1, false)
    );
    let solver = Solver::empty().strategy(technique).max_level(7).prune(true).resume(false);
    let trace: Trace = solver.solve_watched(&puzzle, |_: &Trace| {})?;
    assert!(
        trace.is_solved()
            && trace.puzzle() == &puzzle
            && trace.start() == trace.board_after(0)
            && trace.end().is_full()
    );
    let (step, placed): (&Step, Placement) = (&trace.steps()[0], trace.steps()[0].placements()[0]);
    assert_eq!(
        (step.strategy(), step.title(), step.level(), step.assumes_unique()),
        ("naked-single", "Naked single", 1, false)
    );
    assert_eq!(
        (step.premises(), step.eliminations(), placed.digit().get(), placed.level()),
        (&[Need::Cell(placed.cell())][..], &[][..], 9, 1)
    );
    assert!(!step.text().is_empty() && !step.evidence().is_empty());
    Ok(())
}

#[test]
fn drawing_writing_and_checking() -> Outcome {
    let (folder, second) = (tempfile::tempdir()?, Duration::from_secs(1));
    let settings =
        (Settings::default().style(Style::Explain).width(999).size(640, 360).pencil_marks(PencilMarks::Auto))
            .steps(StepRange::ALL)
            .steps(StepRange::LAST)
            .steps(StepRange::only(1))
            .steps(StepRange::new(0, 1).ok_or("backward")?)
            .delay(second)
            .hold(second)
            .plays(Plays::Times(NonZeroU16::MIN))
            .pace(Pace::Even)
            .reveal(false)
            .theme(Theme::from_toml("")?)
            .title("T")
            .font(Font::open(project_path("fonts/Inter-Bold.otf"))?)
            .gif_opaque(false)
            .terminal_colors(false)
            .jobs(NonZeroUsize::MIN);
    assert!(
        settings.validate().is_ok()
            && settings.missing_glyphs().is_empty()
            && Font::from_bytes(Vec::new()).is_err()
    );
    assert!(Theme::default().is_legible() && Theme::names().count() >= 5);
    let animation = Animation::new(Solver::default().solve(&EXAMPLE.parse()?)?, &settings)?;
    let frame: Frame = animation.frames().next().ok_or("no frame")?;
    assert_eq!((frame.width(), frame.height(), frame.duration(), frame.step()), (640, 360, second, 0));
    assert_eq!(
        (image::RgbImage::from(frame).dimensions(), animation.frame_count(), animation.trace().steps().len()),
        (animation.size(), 2, 53)
    );

    let format = Format::Png;
    assert_eq!(
        (format.extension(), format.is_binary(), format.is_still(), format.shortest_delay()),
        ("png", true, true, Duration::ZERO)
    );
    format.validate(&settings)?;
    format.validate_for_check(&settings)?;
    let destination =
        Destination::new(folder.path().join("{x}.png"), Some(format))?.fill(&[("{x}", "a".as_ref())]);
    assert_eq!((destination.format(), destination.files(2)), (format, vec![destination.path()]));
    animation.save_all(std::slice::from_ref(&destination))?;
    animation.check_all(std::slice::from_ref(&destination))?;
    let mut file = StagedFile::create(destination.path())?;
    file.append(b"other")?;
    file.commit()?;
    let Err(CheckError::Differs(difference)) = animation.check(destination.path()) else {
        return Err("no difference".into());
    };
    assert_eq!(
        (difference.path(), difference.frame(), difference.cells(), difference.pixels()),
        (&*destination.path(), Some(0), &[][..], 0)
    );
    assert!(difference.save_evidence(folder.path())?.is_empty());

    let _: fn(fn()) = abandon_saves;
    let _ = [
        is_shareable::<Animation>,
        is_shareable::<Solver>,
        is_shareable::<Settings>,
        is_shareable::<Puzzles<std::fs::File>>,
    ];
    let _ = [
        is_error::<InputError>,
        is_error::<SolveError>,
        is_error::<UnknownStrategy>,
        is_error::<SettingsError>,
        is_error::<StepRangeError>,
    ];
    let _ = [
        is_error::<ThemeError>,
        is_error::<FontError>,
        is_error::<DestinationError>,
        is_error::<WriteError>,
        is_error::<CheckError>,
    ];
    Ok(())
}
