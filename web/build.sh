#!/bin/sh
# Builds the web page into a folder that any static host can serve: web/build.sh [FOLDER]
# docs/web.md says what it needs.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
site=${1:-$root/out/web}
target=${CARGO_TARGET_DIR:-$root/target}
version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"$/\1/p' "$root/web/Cargo.toml")

if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    echo "error: wasm-bindgen $version is needed" >&2
    echo "hint: cargo install --locked wasm-bindgen-cli@$version" >&2
    exit 1
fi

# build NAME [OPTION]... leaves an engine and its script in $target/NAME.
build() {
    name=$1
    shift
    # The paths in panic messages would publish the builder's folders.
    RUSTFLAGS="-C target-feature=+simd128 --remap-path-prefix=$HOME=~" cargo build --locked --profile web \
        --manifest-path "$root/web/Cargo.toml" --target wasm32-unknown-unknown --target-dir "$target" "$@"
    wasm-bindgen --target web --remove-name-section --out-name engine --out-dir "$target/$name" \
        "$target/wasm32-unknown-unknown/web/sudoku_render_web.wasm"
}
build engine
# This one reads pictures and workbooks too. The page fetches it only for such a file, and runs it with the same script.
build file-engine --features sudoku-render/pictures,sudoku-render/workbooks
# The larger engine may import more, so its script serves both.
if diff "$target/engine/engine.js" "$target/file-engine/engine.js" | grep '^<'; then
    echo "error: the two engines need different scripts" >&2
    exit 1
fi

mkdir -p "$site"
cp -R "$root"/web/page/*.html "$root"/web/page/*.css "$root"/web/page/*.js "$root"/web/page/*.png \
    "$root/web/page/manifest.json" "$root/web/page/words" "$root"/fonts/NotoSansCJKsc-*.otf "$site"
cp "$target/file-engine/engine.js" "$target/engine/engine_bg.wasm" "$site"
cp "$target/file-engine/engine_bg.wasm" "$site/file_engine.wasm"
{
    cat "$root/LICENSE-MIT" "$root/fonts/OFL.txt" "$root/src/words/plural/LICENSE"
    sed -n '/^## Credit/,$p' "$root/model/README.md"
    printf '\nThe Rust standard library is by the Rust Project Developers, under MIT or Apache-2.0.\n'
    python3 "$root/web/licenses.py"
} >"$site/licenses.txt"

# The service worker keeps what a first visit needs. Any change of a file changes its version, and so replaces it.
version=$(cd "$site" && cat ./*.html ./*.css ./*.js ./*.json ./*.png ./*.wasm ./*.otf words/* | cksum | tr ' ' -)
first=$(cd "$root/web/page" && printf '"%s", ' ./*.html ./*.css ./*.js ./*.json icon-192.png words/* engine.js engine_bg.wasm)
sed -e "s|^const VERSION = .*|const VERSION = \"$version\";|" -e "s|^const FIRST_FILES = .*|const FIRST_FILES = [$first];|" \
    "$root/web/page/service-worker.js" >"$site/service-worker.js"
echo "The page is in $site"
