# Sourced by check-windows: builds the game for Windows, and sets it up under Wine.

TRIPLE=x86_64-pc-windows-gnu
MINGW=x86_64-w64-mingw32-gcc

has_standard_library() {
    compgen -G "$(rustc --print target-libdir --target $TRIPLE)/libstd-*.rlib" >/dev/null
}

# Where rustup cannot add the target, the standard library is built from conda-forge's source of it.
use_standard_library_source() {
    local library=$target/rust-src/lib/rustlib/src/rust/library
    if [ ! -d "$library" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "This needs 'rustup target add $TRIPLE' to work, or else micromamba." >&2
            exit 1
        fi
        micromamba create -y -q -p "$target/rust-src" -c conda-forge --no-deps "rust-src=$(rustc -V | cut -d ' ' -f 2)"
    fi
    export RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$library
    options+=("-Zbuild-std=std,panic_unwind")
}

build_game() {
    # Unoptimised, as that builds several times sooner.
    local options=(--target "$TRIPLE" --target-dir "$target" --config profile.dev.opt-level=0)
    has_standard_library || timeout 60 rustup target add $TRIPLE >/dev/null 2>&1 || true
    has_standard_library || use_standard_library_source
    if [ "$mode" = window ]; then
        options+=(--features windowed-launcher)
    else
        options+=(--no-default-features)
    fi
    cargo build --locked "${options[@]}"
}

# Into a folder whose name has a space and an accent, as a user's may.
install_game() {
    game=$work/Jeu\ de\ Zoë
    mkdir "$game"
    cp "$target/$TRIPLE/debug/"hot-trail*.exe "$game"
    $MINGW -shared -o "$game/bcryptprimitives.dll" "$root/scripts/windows/random.c" -ladvapi32
    mkdir -p "$WINEPREFIX"
    # Or it would be started again for each command.
    wineserver --persistent
    wineboot --init >/dev/null 2>&1
    WINEPATH=$(winepath --windows "$game")
    export WINEPATH
}

hot_trail() {
    wine "$game/hot-trail.exe" "$@"
}
