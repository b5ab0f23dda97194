//! Speed, size and memory, as ratios to peers in the same run. See `docs/performance.md`.

mod measure;

use measure::Bench;

type Section = fn(&Bench);

const SECTIONS: &[(&str, Section)] = &[("gif", gif)];
const FFMPEG_GIF: &str = "ffmpeg -v error -y -i frames/frame-%03d.png \
    -vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse' ffmpeg.gif";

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
    let (all_cores, one_core) = (format!("{render} -o ours.gif"), format!("{render} -j1 -o ours.gif"));
    let [ffmpeg, ours, alone] = bench.seconds(7, [FFMPEG_GIF, &all_cores, &one_core]);
    println!("  ffmpeg, encoding only  {:7.0} ms", ffmpeg * 1e3);
    println!("  whole process          {:7.0} ms  {:.0} times faster", ours * 1e3, ffmpeg / ours);
    println!("  the same with -j1      {:7.0} ms  {:.0} times faster", alone * 1e3, ffmpeg / alone);
    bench.run("gifsicle -O3 ours.gif -o gifsicle.gif");
    let size = bench.bytes("ours.gif");
    println!(
        "  size                   {size:7} B   {:.3} times gifsicle -O3",
        size / bench.bytes("gifsicle.gif")
    );
    let (few, all) = (bench.megabytes(&format!("{all_cores} --steps ..4")), bench.megabytes(&all_cores));
    println!("  peak memory            {few:.1} MB for 5 frames, {all:.1} MB for 55");
}
