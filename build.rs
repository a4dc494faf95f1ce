fn main() {
    // `include_dir!` does not notice files that are added to the built-in pack.
    println!("cargo::rerun-if-changed=data");
}
