# shellcheck shell=sh
# Sourced by the scripts that build for other systems. Run them from the top of the checkout.

. tools/packages.sh

# Runs `cargo COMMAND --target TARGET ARGUMENTS…`, given COMMAND TARGET ARGUMENTS….
cargo_for() {
    command=$1 target=$2
    shift 2
    if [ -d "$(rustc --print target-libdir --target "$target")" ] ||
        rustup target add "$target" >/dev/null 2>&1; then
        cargo "$command" --locked --target "$target" "$@"
        return
    fi
    # conda-forge has no library for WebAssembly before 1.96, and none for the others.
    cross=$PWD/target/cross
    if [ ! -x "$cross/bin/cargo" ]; then
        command -v micromamba >/dev/null || {
            echo "Building for $target needs rustup, or else micromamba: install either." >&2
            return 1
        }
        micromamba create -y -q -p "$cross" -c conda-forge \
            rust=1.96.0 rust-src=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 >&2
    fi
    if [ -d "$cross/lib/rustlib/$target" ]; then
        PATH=$cross/bin:$PATH cargo "$command" --locked --target "$target" "$@"
    else
        PATH=$cross/bin:$PATH RUSTC_BOOTSTRAP=1 \
            cargo "$command" -Zbuild-std --locked --target "$target" "$@"
    fi
}

WINDOWS=x86_64-pc-windows-gnu
ARM=aarch64-unknown-linux-gnu
# cmake 4 refuses the old version that SDL asks for.
export CMAKE_POLICY_VERSION_MINIMUM=3.5

# Makes target/$WINDOWS/release/flagstone.exe.
build_for_windows() {
    install_packages gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 cmake make
    cargo_for build $WINDOWS --release --package flagstone --features bundled
}

# Makes target/$ARM/release/flagstone, which has no window.
build_for_arm() {
    install_packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
        cargo_for build $ARM --release --package flagstone --no-default-features
}
