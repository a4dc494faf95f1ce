//! The report's page: one file that holds its style, its script and the results.

use crate::authoring::scripts::after_imports;
use crate::qa::Results;

/// The modules of the page's script, each after those that it imports. They share one scope.
const MODULES: [&str; 8] = [
    include_str!("elements.js"),
    include_str!("results.js"),
    include_str!("pictures.js"),
    include_str!("player.js"),
    include_str!("stage.js"),
    include_str!("overview.js"),
    include_str!("list.js"),
    include_str!("page.js"),
];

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
        script = MODULES.map(after_imports).concat(),
        data = data
    ))
}

/// Whether a page is a report that this or an earlier release wrote.
pub fn is_ours(html: &str) -> bool {
    html.contains("<title>Flagstone report</title>")
}
