name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time for a branch, so that an older build is never published over a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-latest
    # In Debian, as root, the tests install Chromium, Firefox and WebKit from apt by themselves.
    container:
      image: node:20-bookworm
      # Browsers need more shared memory than Docker's 64 MB, and something to reap their processes.
      options: --init --shm-size=2g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The packaging tests run git in a checkout that belongs to the runner's user.
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      # So does the HOME that the runner sets, and Firefox will not run as root in another user's.
      - run: HOME=/root .ci/run
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: .output/web

  # Publishes the very build that was tested. In the repository's settings, under Pages, the source must
  # be "GitHub Actions".
  publish:
    if: github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
