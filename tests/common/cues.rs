//! Reading SubRip and WebVTT.

#[derive(Debug, PartialEq)]
pub struct Cue {
    /// In milliseconds.
    pub start: u64,
    pub end: u64,
    pub lines: Vec<String>,
}

pub fn cues(file: &str) -> Vec<Cue> {
    let mut cues = Vec::new();
    for block in file.split("\n\n") {
        let mut lines = block.lines().skip_while(|line| !line.contains(" --> "));
        if let Some((start, end)) = lines.next().and_then(|times| times.split_once(" --> ")) {
            let lines = lines.map(str::to_owned).collect();
            cues.push(Cue { start: milliseconds(start), end: milliseconds(end), lines });
        }
    }
    cues
}

/// All that the cues say, on one line.
pub fn words_of(file: &str) -> String {
    cues(file).into_iter().flat_map(|cue| cue.lines).collect::<Vec<_>>().join(" ")
}

fn milliseconds(time: &str) -> u64 {
    let parts = time.split([':', ',', '.']).map(|part| part.parse::<u64>().unwrap());
    parts.zip([3_600_000, 60_000, 1000, 1]).map(|(count, unit)| count * unit).sum()
}
