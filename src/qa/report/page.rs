//! The report's page: one file that holds its style, its script and the results.

use crate::qa::Results;

#[derive(serde::Serialize)]
struct Data<'a> {
    title: &'a str,
    #[serde(flatten)]
    results: &'a Results,
}

pub fn write(title: &str, results: &Results) -> anyhow::Result<String> {
    // With no "<" left in the JSON, no name can end the element that holds it.
    let data = serde_json::to_string(&Data { title, results })?.replace('<', "\\u003c");
    Ok(format!(
        include_str!("page.html"),
        style = include_str!("page.css"),
        script = include_str!("page.js"),
        data = data
    ))
}

/// Whether a page is a report that this or an earlier release wrote.
pub fn is_ours(html: &str) -> bool {
    html.contains("<title>Flagstone report</title>")
}
