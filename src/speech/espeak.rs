//! Running the user's eSpeak NG. It starts in no time, so it runs once for each line.

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use super::SpeechError;
use crate::scratch::Program;
use crate::words::Language;

const PROGRAM: &str = "espeak-ng";

/// One of its voices, which is known to be there.
#[derive(Debug)]
pub(crate) struct Espeak {
    voice: String,
}

impl Espeak {
    pub(super) fn named(name: &Path) -> Result<Self, SpeechError> {
        // Anything else could be an option, or the path of a file that it would read as a voice.
        let is_a_name = |name: &&str| {
            name.starts_with(|first: char| first.is_ascii_alphabetic())
                && name
                    .chars()
                    .all(|character| character.is_ascii_alphanumeric() || "-_+".contains(character))
        };
        match name.to_str().filter(is_a_name) {
            Some(voice) if has_voice(voice)? => Ok(Self { voice: voice.to_owned() }),
            _ => Err(SpeechError::NoSuchVoice { name: name.to_owned() }),
        }
    }

    pub(super) fn of(language: &Language) -> Result<Self, SpeechError> {
        let voice = match language.regional_tag() {
            // Its usual Mandarin voice turns characters into pinyin, and then reads that as English.
            "zh-CN" => "cmn-latn-pinyin",
            tag => tag,
        };
        match Self::named(Path::new(voice)) {
            Err(SpeechError::NoSuchVoice { .. }) => {
                Err(SpeechError::NoVoiceForLanguage { tag: language.tag().to_owned() })
            }
            found => found,
        }
    }

    /// Writes a line's sound to a file with an absolute path.
    pub(super) fn speak(&self, text: &str, file: &Path) -> Result<(), SpeechError> {
        let mut command = Command::new(PROGRAM);
        // `-b 1` is UTF-8. Without `-m`, it reads no markup.
        command.args(["-v", &self.voice, "-b", "1", "--stdin", "-w"]).arg(file);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        let (program, mut input, mut errors) = Program::start(&mut command).map_err(not_started)?;
        let took_the_text = writeln!(input, "{text}").is_ok();
        drop(input);
        let mut log = Vec::new();
        // The log only explains a failure.
        let _ = errors.read_to_end(&mut log);
        let status = program.wait().map_err(not_started)?;
        let fault = if !status.success() {
            format!("it ended with {status}")
        } else if !took_the_text || !file.is_file() {
            "it made no sound".to_owned()
        } else {
            return Ok(());
        };
        Err(SpeechError::failed(PROGRAM, &String::from_utf8_lossy(&log), &fault))
    }
}

fn has_voice(name: &str) -> Result<bool, SpeechError> {
    if !ask(&["-v", name, "-q", "1"])?.status.success() {
        return Ok(false);
    }
    // It ignores a variant that it lacks. The f3 of `en+f3` is listed as `!v/f3`.
    let Some((_, variant)) = name.split_once('+') else { return Ok(true) };
    let listing = ask(&["--voices=variant"])?.stdout;
    Ok(String::from_utf8_lossy(&listing)
        .split_whitespace()
        .any(|word| word.strip_prefix("!v/") == Some(variant)))
}

fn ask(arguments: &[&str]) -> Result<Output, SpeechError> {
    Command::new(PROGRAM).args(arguments).output().map_err(not_started)
}

fn not_started(cause: std::io::Error) -> SpeechError {
    SpeechError::not_started(PROGRAM, cause, SpeechError::EspeakMissing)
}
