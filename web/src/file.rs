//! What a download is called, and what kind of file it is.

pub struct File {
    pub name: String,
    pub media_type: &'static str,
}

impl File {
    /// `format` is a value of the page's field.
    pub fn new(stem: &str, format: &str) -> Self {
        let name = if format == "frames" { "frames.zip".to_owned() } else { format!("{stem}.{format}") };
        let media_type = match format {
            "gif" => "image/gif",
            "apng" => "image/apng",
            "png" => "image/png",
            "svg" => "image/svg+xml",
            "frames" | "zip" => "application/zip",
            "pdf" => "application/pdf",
            "pptx" => "application/vnd.openxmlformats-officedocument.presentationml.presentation",
            "html" => "text/html;charset=utf-8",
            "srt" => "application/x-subrip",
            "vtt" => "text/vtt;charset=utf-8",
            "json" => "application/json",
            "txt" => "text/plain;charset=utf-8",
            _ => "application/octet-stream",
        };
        Self { name, media_type }
    }
}
