name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
  # For the calendar. A day has ended everywhere on Earth at 12:00 UTC on the next.
  schedule:
    - cron: "17 12 * * *"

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
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The packaging tests run git in a checkout that belongs to the runner's user.
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      # So does the HOME that the runner sets, and Firefox will not run as root in another user's.
      - run: HOME=/root .ci/run
      - id: pages
        if: github.ref == 'refs/heads/main'
        continue-on-error: true
        uses: actions/configure-pages@v6
      # Starts from the calendar that is published, and adds what it lacks. If the game's site fails, the
      # app goes out with as much as there is.
      - name: Add the calendar of past answers
        if: github.ref == 'refs/heads/main'
        continue-on-error: true
        timeout-minutes: 10
        env:
          # UTC-12, where each day ends last. The fetch stops at yesterday, which is then over for everyone.
          TZ: Etc/GMT+12
          PUBLISHED: ${{ steps.pages.outputs.base_url }}/past-answers.csv
          CALENDAR: .output/web/past-answers.csv
        run: |
          last=$(mktemp)
          if curl --fail --silent --show-error --location --retry 3 --max-time 30 --output "$last" "$PUBLISHED" &&
            [ "$(head -n 1 "$last")" = number,date,answer ]; then
            cp "$last" "$CALENDAR"
          fi
          node dist/cli.js past-answers --fetch --force "$CALENDAR"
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
