//! JavaScript modules that are written into a page.

/// A page opened from a file cannot import, so a module's imports serve only the type checker.
pub fn after_imports(module: &str) -> &str {
    module.rsplit_once(".js\";").map_or(module, |(_, rest)| rest)
}
