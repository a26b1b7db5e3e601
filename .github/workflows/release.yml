# On a tag such as v1.2.0, builds the three desktops with the browser client inside, and that client as static files,
# into a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  browser:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup default stable && rustup update stable && rustup target add wasm32-unknown-unknown
      - run: cargo web
      - uses: actions/upload-artifact@v4
        with:
          name: browser
          path: web/dist
          if-no-files-found: error
      - name: Pack it for a web host
        run: |
          cp -r web/dist stompede-web
          cp LICENSE stompede-web
          tar -czf stompede-web.tar.gz stompede-web
      - uses: actions/upload-artifact@v4
        with:
          name: stompede-web
          path: stompede-web.tar.gz

  desktop:
    needs: browser
    strategy:
      matrix:
        include:
          # The oldest image, since a binary needs a glibc as new as the one it was built on.
          - { name: linux-x86_64, os: ubuntu-22.04, binary: stompede }
          - { name: windows-x86_64, os: windows-latest, binary: stompede.exe }
          - { name: macos-arm64, os: macos-latest, binary: stompede }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      FOLDER: stompede-${{ matrix.name }}
      BINARY: target/release/${{ matrix.binary }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: browser
          path: web/dist
      - run: rustup default stable && rustup update stable
      - run: cargo build --locked --release
      - name: Check that it serves the browser client
        run: |
          "$BINARY" serve --listen 127.0.0.1:7660 --data-dir data </dev/null &
          trap 'kill $!' EXIT
          curl --fail --silent --retry 10 --retry-connrefused --header 'Accept-Encoding: gzip' \
            http://127.0.0.1:7660/web/stompede.wasm | cmp - web/dist/stompede.wasm.gz
      - name: Pack it
        run: |
          mkdir "$FOLDER"
          cp -r "$BINARY" README.md LICENSE docs "$FOLDER"
          tar -czf "$FOLDER.tar.gz" "$FOLDER"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.FOLDER }}
          path: ${{ env.FOLDER }}.tar.gz

  release:
    needs: desktop
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: stompede-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.tar.gz --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
