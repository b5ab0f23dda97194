use super::{assert_alike, frames, picture, rendered};
use crate::common::TITLE;

#[test]
#[ignore = "needs ffmpeg"]
fn video_is_tagged_padded_steady_and_as_long_as_asked() {
    for (delay, rate, seconds) in [("500", "10/1", 4.5), ("333", "30/1", 2.997), ("20", "50/1", 0.18)] {
        let sandbox =
            rendered("example", &format!("--steps ..6 --size 641x361 --delay {delay} -o a.mp4 -o a.webm"));
        for (file, codec) in [("a.mp4", "h264"), ("a.webm", "vp9")] {
            let probe = sandbox
                .shell(&format!("ffprobe -v error -show_streams -show_format -show_packets -of json {file}"))
                .succeeds();
            let probe: serde_json::Value = serde_json::from_slice(&probe.stdout).unwrap();
            let (stream, format, packets) =
                (&probe["streams"][0], &probe["format"], probe["packets"].as_array().unwrap());
            let keys = [
                "codec_name",
                "pix_fmt",
                "color_space",
                "color_primaries",
                "color_transfer",
                "r_frame_rate",
                "avg_frame_rate",
            ];
            assert_eq!(
                keys.map(|key| stream[key].as_str().unwrap()),
                [codec, "yuv420p", "bt709", "bt709", "bt709", rate, rate]
            );
            assert_eq!(
                (&stream["width"], &stream["height"], &format["tags"]["title"]),
                (&642.into(), &362.into(), &TITLE.into())
            );

            let (duration, frame): (f64, _) = (
                format["duration"].as_str().unwrap().parse().unwrap(),
                1.0 / rate[..2].parse::<f64>().unwrap(),
            );
            assert!(
                (duration - seconds).abs() < frame && (packets.len() as f64 * frame - seconds).abs() < frame,
                "{file} lasts {duration}"
            );
            assert!(
                packets.iter().filter(|packet| packet["flags"].as_str().unwrap().starts_with('K')).count()
                    as f64
                    >= seconds / 2.0
            );

            let last = packets.len() - 1;
            let accurate = "scale=flags=accurate_rnd+full_chroma_int";
            sandbox
                .shell(
                    &format!("ffmpeg -v error -y -i {file} -vf 'select=eq(n,{last}),{accurate}' last.png")
                        .replace("(n,", "(n\\,"),
                )
                .succeeds();
            assert_alike(&picture(&sandbox, "last.png"), &frames(&sandbox)[6]);
        }
        let position = |tag: &[u8]| sandbox.read("a.mp4").windows(4).position(|window| window == tag);
        assert!(position(b"moov") < position(b"mdat"));
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_video_cut_short_by_a_full_disk_does_not_replace_the_old_file() {
    let sandbox = crate::common::sandbox::Sandbox::new();
    for file in ["a.mp4", "a.webm", "a.webp"] {
        let render = format!("$RENDER example.prb --steps ..10 --size 640 -o {file}");
        sandbox.shell(&render).succeeds();
        let blocks = (sandbox.read(file).len() - 1) / 512;
        sandbox.write(file, "old");
        for limit in [0, blocks / 2, blocks] {
            sandbox
                .shell(&format!("trap '' XFSZ; ulimit -f {limit}; exec {render}"))
                .ends(1, "ffmpeg failed");
            assert_eq!(sandbox.read(file), b"old");
        }
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_video_says_that_it_cannot_loop() {
    let sandbox = crate::common::sandbox::Sandbox::new();
    sandbox
        .run("example.prb --steps 0 --plays 2 -o a.mp4")
        .ends(0, "note: --plays has no effect on mp4 output");
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_complaint_of_the_loader_does_not_fail_a_video() {
    let sandbox = crate::common::sandbox::Sandbox::new();
    let render = "$RENDER example.prb --steps ..2 --size 640";
    sandbox.shell(&format!("{render} -o a.mp4 && LD_PRELOAD=missing.so {render} -o b.mp4")).succeeds();
    assert_eq!(sandbox.read("a.mp4"), sandbox.read("b.mp4"));
}
