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

/// It gives only the methods that the trait required at the first release.
struct Guess(Candidate);

impl Strategy for Guess {
    fn name(&self) -> &str {
        "guess"
    }

    fn level(&self) -> u8 {
        2
    }

    fn find(&self, board: &Board) -> Option<Deduction> {
        board.is_open(self.0).then(|| Deduction::new(String::from("Why not.")).place(self.0))
    }
}

fn candidate(row: u8, column: u8, digit: u8) -> Candidate {
    Candidate::new(Cell::new(row, column).unwrap(), Digit::new(digit).unwrap())
}

#[test]
fn a_strategy_of_ones_own() -> Outcome {
    let puzzle = Puzzle::open(project_path("puzzles/example.prb"))?;
    let solver = Solver::with_strategies(["a"])?.max_level(0).strategy(Guess(candidate(1, 1, 2)));
    let listed: Vec<&dyn Strategy> = solver.strategies().collect();
    assert_eq!((listed.len(), listed[0].name(), listed[0].description()), (1, "guess", ""));
    let trace = solver.solve(&puzzle)?;
    assert_eq!(
        (trace.steps()[0].title(), trace.steps()[0].text(), trace.is_solved()),
        ("Guess", "Why not.", false)
    );
    let naked: Technique = Technique::all().next().ok_or("no technique")?;
    assert!(naked.name() == "naked-single" && naked.find(trace.start()).is_some());
    let _: UnknownStrategy = Solver::with_strategies(["guess"]).err().ok_or("a known name")?;
    Ok(())
}

#[test]
fn each_reason_not_to_solve() -> Outcome {
    let refusal = |solver: Solver, puzzle: Puzzle| solver.solve(&puzzle).unwrap_err();
    let with_corner = |digit| EXAMPLE.replacen('.', digit, 1).parse::<Puzzle>();
    let corner = candidate(1, 1, 1);
    assert!(
        matches!(refusal(Solver::new(), with_corner("9")?), SolveError::Clash { digit, house, first, second, .. }
        if (digit.get(), house.number(), first, second.column()) == (9, 1, corner.cell(), 5))
    );
    assert!(matches!(refusal(Solver::new(), with_corner("1")?), SolveError::NoSolution { suspects, .. }
        if suspects.contains(&corner)));
    assert!(matches!(refusal(Solver::new(), Puzzle::new(Grid::default())),
        SolveError::SeveralSolutions { cell, digits: [one, other], .. } if cell.row() > 0 && one < other));
    assert!(matches!(refusal(Solver::new().resume(true), with_corner(".")?.with_progress([corner], [])),
        SolveError::WrongProgress { cell, fault, .. } if cell == corner.cell() && !fault.is_empty()));
    assert!(matches!(refusal(Solver::empty().strategy(Guess(corner)), with_corner(".")?),
        SolveError::BadStep { strategy, fault, .. } if strategy == "guess" && !fault.is_empty()));
    Ok(())
}

#[test]
fn saving_writing_and_their_errors() -> Outcome {
    let (folder, trace) = (tempfile::tempdir()?, Solver::new().solve(&EXAMPLE.parse()?)?);
    let settings = Settings::new().style(Style::Plain).steps("0".parse::<StepRange>()?).plays(Plays::Forever);
    let (animation, path) = (Animation::new(trace.clone(), &settings)?, folder.path().join("a.gif"));
    let mut written = Vec::new();
    animation.write(Format::Gif, &mut written)?;
    animation.save(&path)?;
    assert_eq!(std::fs::read(&path)?, written);
    assert_eq!(
        animation.frames().next_back().ok_or("no frame")?.to_image()[(10, 10)],
        image::Rgb([192, 255, 192])
    );

    assert!(matches!(animation.save(path.join("b.gif")), Err(WriteError::Io { path: Some(_), cause, .. })
        if cause.raw_os_error().is_some()));
    assert!(
        matches!(animation.save("a.doc"), Err(WriteError::Destination(DestinationError::UnknownExtension { path, .. }))
        if path.ends_with("a.doc"))
    );
    assert!(
        matches!(Destination::new("f/", Some(Format::Gif)), Err(DestinationError::NotStills { path, format, .. })
        if path.ends_with("f") && format.name() == "gif")
    );
    assert!(matches!(Format::Gif.validate(&settings.clone().delay(Duration::MAX)),
        Err(WriteError::TooSlow { format: Format::Gif, longest, .. }) if longest.as_secs() == 655));
    assert!(matches!(animation.check("a.mp4"), Err(CheckError::ThroughFfmpeg(Format::Mp4))));
    assert!(matches!(
        Animation::new(trace, &settings.clone().width(9)),
        Err(SettingsError::TooSmall { size: (9, 9), smallest: (108, 108), .. })
    ));
    assert!(matches!(
        settings.width(9000).validate(),
        Err(SettingsError::TooLarge { size: (9000, 9000), .. })
    ));
    assert!(Theme::open(folder.path().join("none.toml")).is_err() && Theme::named("dark").is_some());
    Ok(())
}

/// The variants that no test above happens to make.
#[test]
fn the_remaining_names() {
    let _ = |error: WriteError| {
        matches!(error, WriteError::FfmpegMissing | WriteError::FfmpegFailed { message: _, .. })
    };
    let _ = |error: CheckError| {
        matches!(
            error,
            CheckError::Unreadable { path: _, cause: _, .. }
                | CheckError::Destination(_)
                | CheckError::Write(_)
        )
    };
    let _ = [Error::Input, Error::from];
    let _ = (Error::Strategy, Error::Solve, Error::Steps, Error::Theme, Error::Font, Error::Settings);
    let _ = (Error::Destination, Error::Check, Error::Write);
    let _ = [
        InputErrorKind::Io,
        InputErrorKind::Malformed,
        InputErrorKind::Unsupported,
        InputErrorKind::TooLarge,
    ];
    let _ = (Pace::Reading, PencilMarks::Always, PencilMarks::Never);
    let (text, vector) = ([Format::Text, Format::Json], [Format::Svg, Format::Pdf, Format::Html]);
    let raster =
        [Format::Gif, Format::Png, Format::Apng, Format::Pptx, Format::Mp4, Format::Webm, Format::Webp];
    for format in text.into_iter().chain(vector).chain(raster) {
        assert!(Format::all().any(|known| known == format) && format.to_string() == format.name());
    }
}
