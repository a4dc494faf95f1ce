fn main() {
    // `include_dir!` does not notice files that are added to the built-in packs.
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=dungeons");
}
