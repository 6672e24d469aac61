# Tests and publishes the site. Choose "GitHub Actions" as the source under Settings → Pages first.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    # A fixed release, because the names of its packages change. It has Chromium and Firefox.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Choose a fixed Rust, so that a new lint cannot stop a release
        run: rustup default 1.96.0
      - name: Install WebKit, which needs root
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qqy --no-install-recommends webkit2gtk-driver gir1.2-webkit2-4.1 python3-gi xvfb
      - name: Build dist/ and test it
        run: npm test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
