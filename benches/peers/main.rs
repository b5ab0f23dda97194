//! Speed, size and memory, as ratios to peers in the same run. See `docs/performance.md`.

mod build;
mod measure;
mod replay;

use std::path::Path;
use std::time::Instant;

use measure::Bench;
use sudoku_render::{Rules, Strategy, Technique};

type Section = fn(&Bench);

const SECTIONS: &[(&str, Section)] = &[
    ("gif", gif),
    ("motion", motion),
    ("video", video),
    ("formats", formats),
    ("sizes", sizes),
    ("solver", solver),
    ("boards", boards),
    ("killers", killers),
    ("release", release),
    ("replay", replay::section),
    ("generate", generate),
    ("book", book),
    ("batches", batches),
    ("json", json),
    ("pictures", pictures),
    ("web", web),
    ("build", build::section),
];
const FFMPEG_GIF: &str = "ffmpeg -v error -y -i frames/frame-%03d.png \
    -vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none' ffmpeg.gif";

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let chosen: Vec<_> = arguments.iter().filter(|argument| !argument.starts_with('-')).collect();
    for (name, section) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|choice| choice == name) {
            println!("\n{name}");
            section(&Bench::new());
        }
    }
}

fn gif(bench: &Bench) {
    let render = "$RENDER -q $PUZZLES/example.prb";
    bench.run(&format!("{render} -o frames/"));
    let (all_cores, one_core) = (format!("{render} -o ours.gif"), format!("{render} -j1 -o $$.gif"));
    // Replacing a file waits for the disk, which ffmpeg never does. `$$` names a new one in each run.
    let [times @ .., shell] =
        bench.seconds(15, [FFMPEG_GIF, &format!("{render} -o $$.gif"), &all_cores, &one_core, ":"]);
    // In so short a run, the start of the shell would count.
    let [ffmpeg, ours, replacing, alone] = times.map(|time| time - shell);
    println!("  the shell, left out    {:7.1} ms", shell * 1e3);
    println!("  ffmpeg, encoding only  {:7.0} ms", ffmpeg * 1e3);
    println!("  whole process          {:7.0} ms  {:.0} times faster", ours * 1e3, ffmpeg / ours);
    println!("  the same with -j1      {:7.0} ms  {:.0} times faster", alone * 1e3, ffmpeg / alone);
    println!("  replacing a file       {:7.0} ms  {:.0} times faster", replacing * 1e3, ffmpeg / replacing);
    bench.run("gifsicle -O3 ours.gif -o gifsicle.gif");
    let size = bench.bytes("ours.gif");
    println!(
        "  size                   {size:7} B   {:.3} times gifsicle -O3",
        size / bench.bytes("gifsicle.gif")
    );
    let (few, all) = (bench.megabytes(&format!("{all_cores} --steps ..4")), bench.megabytes(&all_cores));
    println!("  peak memory            {few:.1} MB for 5 frames, {all:.1} MB for 55");
}

fn motion(bench: &Bench) {
    let (still, moving) = (
        "$RENDER -q $PUZZLES/example.prb -o still.gif",
        "$RENDER -q $PUZZLES/example.prb --motion -o moving.gif",
    );
    bench.run(&format!("{still} && {moving} && mkdir frames"));
    bench.run("ffmpeg -v error -i moving.gif -fps_mode passthrough -pix_fmt rgb24 frames/frame-%03d.png");
    bench.run("ls frames > names");
    let [ffmpeg, ours] = bench.seconds(3, [FFMPEG_GIF, moving]);
    let frames = bench.text("names").lines().count();
    println!(
        "  {frames} frames: {:.0} ms, {:.0} times faster than ffmpeg's {ffmpeg:.1} s",
        ours * 1e3,
        ffmpeg / ours
    );
    let size = bench.bytes("moving.gif");
    println!("  {size} B, {:.2} times the size without motion", size / bench.bytes("still.gif"));
    let (few, all) = (bench.megabytes(&format!("{moving} --steps ..5")), bench.megabytes(moving));
    println!("  peak memory: {few:.1} MB for 5 steps, {all:.1} MB for 53");
    let inkala = ["", "--walk", "--walk --motion"]
        .map(|options| bench.megabytes(&format!("$RENDER -q $PUZZLES/inkala-2012.prb {options} -o a.gif")));
    println!(
        "  Inkala's puzzle: {:.1} MB, {:.1} MB with --walk, {:.1} MB with motion too",
        inkala[0], inkala[1], inkala[2]
    );
}

fn video(bench: &Bench) {
    let render = "$RENDER -q $PUZZLES/example.prb";
    bench.run(&format!("{render} -o frames/"));
    let peer = "ffmpeg -v error -y -i frames/frames.ffconcat -r 10 -pix_fmt yuv420p -c:v libx264 ffmpeg.mp4";
    let [ffmpeg, ours] = bench.seconds(7, [peer, &format!("{render} -o ours.mp4")]);
    println!("  {:.0} ms, {:.1} times faster than ffmpeg's {ffmpeg:.1} s", ours * 1e3, ffmpeg / ours);
    bench.run(
        "ffmpeg -i ours.mp4 -i frames/frames.ffconcat -lavfi \
         '[1]format=rgb24,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,fps=10[frames];[0][frames]psnr' \
         -f null - 2>&1 | grep -o 'y:[0-9.]*' | head -n 1 > quality",
    );
    let quality = bench.text("quality").replace("y:", "");
    println!("  {:.0} kB, luma PSNR {:.4} dB", bench.bytes("ours.mp4") / 1e3, quality.trim());
    println!("  ffmpeg's file, at its lower default quality: {:.0} kB", bench.bytes("ffmpeg.mp4") / 1e3);
}

fn formats(bench: &Bench) {
    let render = "$RENDER -q $PUZZLES/example.prb";
    bench.run(&format!("{render} -o frames/"));
    let [ffmpeg] = bench.seconds(3, [FFMPEG_GIF]);
    for output in ["a.apng", "a.pdf", "a.pptx", "a.html", "svg/ -f svg", "png/", "a.mp4", "a.webm", "a.webp"]
    {
        let [ours] = bench.seconds(3, [&format!("{render} -o {output}")]);
        let size = if output.contains('/') {
            String::new()
        } else {
            format!("{:5.0} kB", bench.bytes(output) / 1e3)
        };
        println!(
            "  {output:12} {:5.0} ms  {:.3} of ffmpeg's time for a GIF  {size}",
            ours * 1e3,
            ours / ffmpeg
        );
    }
}

fn sizes(bench: &Bench) {
    for puzzle in ["example", "inkala-2012"] {
        let render = |width| format!("$RENDER -q $PUZZLES/{puzzle}.prb --size {width} -o {width}.gif");
        let [usual, large] = bench.seconds(5, [&render(1280), &render(3840)]);
        let (ratio, size, peak) =
            (large / usual, bench.bytes("1280.gif") / 1e6, bench.megabytes(&render(3840)));
        println!(
            "  {puzzle:12} 1280x720 {:.0} ms, {size:.2} MB; 3840x2160 {:.0} ms, {peak:.0} MB of memory",
            usual * 1e3,
            large * 1e3
        );
        println!("  {:12} {ratio:.1} times as long for 9 times the pixels", "");
    }
}

/// Each file in `$CORPORA` whose name ends in `sample.txt`, with one puzzle a line.
fn solver(bench: &Bench) {
    let Some(folder) = std::env::var_os("CORPORA") else {
        return println!("  set CORPORA to a folder's absolute path");
    };
    let entries = std::fs::read_dir(folder)
        .expect("CORPORA is a folder")
        .map(|entry| entry.expect("a readable folder").file_name());
    let mut names: Vec<_> = entries
        .filter_map(|name| name.into_string().ok())
        .filter(|name| name.ends_with("sample.txt"))
        .collect();
    names.sort();
    for name in names {
        let ours = format!("$RENDER -q -j1 --all -f json \"$CORPORA/{name}\" > traces");
        let [theirs, time] =
            bench.seconds(5, [&format!("qqwing --solve --one-line < \"$CORPORA/{name}\""), &ours]);
        let (peak, traces) = (bench.megabytes(&ours), bench.text("traces"));
        let steps = |line| {
            serde_json::from_str::<serde_json::Value>(line).expect("a trace")["steps"]
                .as_array()
                .cloned()
                .unwrap_or_default()
        };
        let hard: Vec<_> =
            traces.lines().flat_map(steps).filter(|step| step["level"].as_u64() > Some(3)).collect();
        let beats: usize = hard.iter().map(|step| step["argument"].as_array().map_or(0, Vec::len)).sum();
        let count = traces.lines().count() as f64;
        println!(
            "  {name:27} {:6.2} ms a puzzle, {:4.1} times qqwing, {:4.1} steps above level 3, {:5.1} beats, {peak:.0} MB",
            time * 1e3 / count,
            time / theirs,
            hard.len() as f64 / count,
            beats as f64 / count,
        );
    }
}

/// The 16x16 collections in `$BOARDS`, against a puzzle of `$CORPORA/top1465-sample.txt`.
fn boards(bench: &Bench) {
    if ["BOARDS", "CORPORA"].iter().any(|name| std::env::var_os(name).is_none()) {
        return println!("  set BOARDS and CORPORA to folders' absolute paths");
    }
    let each = |file: &str, rounds| {
        let command = format!("$RENDER -q -j1 --all -f json \"{file}\" > traces");
        let ([time], peak) = (bench.seconds(rounds, [&command]), bench.megabytes(&command));
        (time / bench.text("traces").lines().count() as f64, peak)
    };
    let (classic, _) = each("$CORPORA/top1465-sample.txt", 3);
    for (name, rounds) in [("16x16-newspaper.txt", 5), ("16x16-hard.txt", 1)] {
        let (time, peak) = each(&format!("$BOARDS/{name}"), rounds);
        println!(
            "  {name:20} {:7.1} ms a puzzle, {:5.1} times a top1465 puzzle, {peak:.0} MB",
            time * 1e3,
            time / classic
        );
    }
}

/// The 9x9s of `$VARIANTS/killer-newspaper.json`, against a puzzle of `$CORPORA/top1465-sample.txt`.
fn killers(bench: &Bench) {
    if ["VARIANTS", "CORPORA"].iter().any(|name| std::env::var_os(name).is_none()) {
        return println!("  set VARIANTS and CORPORA to folders' absolute paths");
    }
    bench.run("$RENDER -q --all -f prb \"$VARIANTS/killer-newspaper.json\" > all");
    let all = bench.text("all");
    let mut puzzles = vec![String::new()];
    for part in all.split_inclusive("\n\n") {
        puzzles.last_mut().expect("there is one").push_str(part);
        puzzles.extend(part.contains("Cage").then(String::new));
    }
    puzzles.retain(|puzzle| puzzle.contains("r9c9"));
    bench.write("killers", &puzzles.concat());
    let [ours, classic] = ["killers > traces", "\"$CORPORA/top1465-sample.txt\" > classics"]
        .map(|files| format!("$RENDER -q -j1 --all -f json {files}"));
    let [time, classic_time] = bench.seconds(5, [&ours, &classic]);
    let each = time / puzzles.len() as f64;
    let ratio = each / (classic_time / bench.text("classics").lines().count() as f64);
    let hard = bench.text("traces").matches("\"argument\"").count() as f64 / puzzles.len() as f64;
    println!("  {} puzzles: {:.1} ms each, {ratio:.2} times a top1465 puzzle", puzzles.len(), each * 1e3);
    println!("  {hard:.1} steps above level 3, {:.0} MB", bench.megabytes(&ours));
}

/// This build against the program that `$EARLIER` names, on the example's GIF and on `$CORPORA`.
fn release(bench: &Bench) {
    if ["EARLIER", "CORPORA"].iter().any(|name| std::env::var_os(name).is_none()) {
        return println!("  set EARLIER to another build's absolute path, and CORPORA to a folder's");
    }
    let solving =
        |sample| (sample, format!("-j1 --all -f json \"$CORPORA/{sample}-sample.txt\" > traces"), 9);
    let samples = ["17-clue", "bank-hard", "bank-diabolical", "top1465", "hardest"].map(solving);
    for (name, arguments, rounds) in
        [("the example's GIF", "$PUZZLES/example.prb -o $$.gif".to_owned(), 41)].into_iter().chain(samples)
    {
        let [earlier, ours] =
            bench.seconds(rounds, [&format!("$EARLIER -q {arguments}"), &format!("$RENDER -q {arguments}")]);
        println!("  {name:18} {:6.0} ms, {:.2} times the earlier build's", ours * 1e3, ours / earlier);
    }
}

fn generate(bench: &Bench) {
    let ours = "$RENDER -q -j1 -f prb --generate";
    let [qqwing, time] =
        bench.seconds(5, ["qqwing --generate 200 > puzzles", &format!("{ours} 200 > puzzles")]);
    println!(
        "  200 puzzles: {:.0} ms, {:.0} times faster than qqwing's {qqwing:.2} s",
        time * 1e3,
        qqwing / time
    );
    for technique in Technique::all().filter(|technique| technique.supports(&Rules::CLASSIC)) {
        let (name, started) = (technique.name(), Instant::now());
        bench.run(&format!("{ours} 1 --seed 1 --needs {name} > puzzle 2> error || true"));
        let (time, outcome) =
            (started.elapsed().as_secs_f64(), if bench.text("puzzle").is_empty() { ", gave up" } else { "" });
        println!("  {name:22} {time:7.3} s  {:6.2} times qqwing's run{outcome}", time / qqwing);
    }
}

fn book(bench: &Bench) {
    let book = |each: usize| {
        format!(
            "$RENDER -q --generate {each} --seed 1 --grade beginner,easy,medium,hard,expert --book -o $$.pdf"
        )
    };
    let [qqwing, small, large] = bench.seconds(5, ["qqwing --generate 200 > puzzles", &book(10), &book(100)]);
    println!("  50 puzzles: {:.0} ms, {:.2} of qqwing's {qqwing:.2} s for 200", small * 1e3, small / qqwing);
    println!(
        "  500 puzzles: {:.0} ms, {:.1} times as long, {:.0} MB",
        large * 1e3,
        large / small,
        bench.megabytes(&book(100))
    );
}

fn batches(bench: &Bench) {
    bench.run("qqwing --generate 100 --difficulty easy --one-line > 100");
    bench.run(
        "n=100; for i in 1 2 3 4; do for j in 0 1 2 3 4 5 6 7 8 9; do cat $n; done > ${n}0; n=${n}0; done",
    );
    let [few, many] = [10_000, 100_000].map(|count| format!("$RENDER -q --all -f json {count}"));
    let ([short, long], [small, large]) =
        (bench.seconds(3, [&few, &many]), [&few, &many].map(|command| bench.megabytes(command)));
    println!(
        "  100,000 traces: {long:.1} s and {large:.1} MB, {:.1} and {:.2} times those of 10,000",
        long / short,
        large / small
    );
    let [hundred, million] =
        bench.seconds(9, ["$RENDER --index 1 -f json -q 100", "$RENDER --index 1 -f json -q 1000000"]);
    println!("  --index 1: {:.1} ms of a million lines, {:.1} ms of a hundred", million * 1e3, hundred * 1e3);
    let gifs =
        |jobs| format!("rm -rf gifs; head -n 40 100 | $RENDER -q --all -j{jobs} - -o 'gifs/{{index}}.gif'");
    let [one, two] = bench.seconds(3, [&gifs(1), &gifs(2)]);
    println!("  40 GIFs: {one:.1} s with one job, {:.2} times as fast with two", one / two);
}

fn json(bench: &Bench) {
    let row = |cells: &[u8]| {
        format!("{:?}", cells.iter().map(|&cell| cell.saturating_sub(b'0')).collect::<Vec<_>>())
    };
    let puzzle = sudoku_render::Puzzle::open(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles/example.prb"));
    let grid = puzzle.expect("the example").givens().to_string();
    let rows: Vec<_> = grid.as_bytes().chunks(9).map(row).collect();
    let array = |item: &str, count| format!("[{}]", vec![item; count].join(","));
    bench
        .write("objects", &array(&format!(r#"{{"puzzle":[{}]}}"#, rows.join(",")).replace(' ', ""), 320_000));
    let first = "$RENDER -q -f json objects";
    let ([time], peak) = (bench.seconds(3, [&format!("ulimit -v 600000; {first}")]), bench.megabytes(first));
    println!("  the first puzzle of {:.0} MB: {time:.1} s, {peak:.0} MB", bench.bytes("objects") / 1e6);
    for count in [13_000, 130_000] {
        bench.write(&count.to_string(), &array(&format!("{:?}", &grid[1..]), count));
    }
    let [few, many] = bench.seconds(5, ["! $RENDER 13000 2>&1", "! $RENDER 130000 2>&1"]);
    println!("  130,000 damaged puzzles: {many:.2} s, {:.1} times as long as 13,000", many / few);
}

/// Each kind of picture in `$PICTURES`, against the clean photos in the program that `$EARLIER` names.
fn pictures(bench: &Bench) {
    let (Some(folder), Some(_)) = (std::env::var_os("PICTURES"), std::env::var_os("EARLIER")) else {
        return println!("  set PICTURES to a folder's absolute path, and EARLIER to another build's");
    };
    let count =
        |kind: &str| std::fs::read_dir(Path::new(&folder).join(kind)).expect("a folder").count() as f64;
    let reading = |program: &str, kind: &str| {
        format!(
            r#"for file in "$PICTURES"/{kind}/*; do {program} -q "$file" -f prb > puzzle 2>&1 || true; done"#
        )
    };
    let kinds = ["photos", "screens", "books", "pen", "killers"];
    let [photos, screens, books, pen, killers] = kinds.map(|kind| reading("$RENDER", kind));
    let [earlier, ours @ ..] =
        bench.seconds(3, [&reading("$EARLIER", "photos"), &photos, &screens, &books, &pen, &killers]);
    let earlier = earlier / count("photos");
    println!("  a photo in the earlier build {:4.0} ms", earlier * 1e3);
    for (kind, seconds) in kinds.into_iter().zip(ours) {
        let each = seconds / count(kind);
        println!("  one of {kind:21} {:4.0} ms, {:.2} times that", each * 1e3, each / earlier);
    }
    for kind in ["photos", "pen"] {
        let first = format!(r#"set -- "$PICTURES"/{kind}/*"#);
        bench.run(&format!(r#"{first}; ffmpeg -v error -y -i "$1" -vf scale=4000:3000 -q:v 2 large.jpg"#));
        let large = "$RENDER -q large.jpg -f prb";
        let ([time], peak) = (bench.seconds(5, [large]), bench.megabytes(large));
        println!("  one of {kind} at 12 megapixels: {:.0} ms, {peak:.0} MB", time * 1e3);
    }
}

/// The page that `web/build.sh` has built, against the command on one thread.
fn web(bench: &Bench) {
    const ROUNDS: usize = 9;
    let grid = r"$($RENDER -q $PUZZLES/example.prb -f prb | tr -d ' \n' | tr _ .)";
    for browser in ["chromium", "firefox-esr"] {
        let script = "$PUZZLES/../benches/peers/browser.mjs";
        bench.run(&format!("node {script} {browser} $PUZZLES/../out/web {grid} {ROUNDS} > times"));
        let mut times: Vec<f64> =
            bench.text("times").lines().map(|line| line.parse().expect("seconds")).collect();
        times.sort_by(f64::total_cmp);
        let (page, [native]) =
            (times[ROUNDS / 2], bench.seconds(15, ["$RENDER -q -j1 $PUZZLES/example.prb -o $$.gif"]));
        println!(
            "  {browser:12} {:4.0} ms, {:.1} times the command's {:.0} ms",
            page * 1e3,
            page / native,
            native * 1e3
        );
    }
}
