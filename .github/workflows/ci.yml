name: Test, publish and release

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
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
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    # In Debian, as root, the tests install Chromium, Firefox and WebKit from apt by themselves.
    container:
      image: node:${{ matrix.node }}-bookworm
      # Browsers need more shared memory than Docker's 64 MB, and something to reap their processes.
      options: --init --shm-size=2g
    timeout-minutes: 90
    permissions:
      contents: read
      pages: read
    env:
      # What is published or released is the build on Node 24.
      KEEPS_SITE: ${{ matrix.node == 24 && github.ref == 'refs/heads/main' }}
      KEEPS_RELEASE: ${{ matrix.node == 24 && github.ref_type == 'tag' }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      # The packaging tests run git in a checkout that belongs to the runner's user.
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      # So does the HOME that the runner sets, and Firefox will not run as root in another user's.
      - run: HOME=/root .ci/run
      - id: pages
        if: env.KEEPS_SITE == 'true' || env.KEEPS_RELEASE == 'true'
        continue-on-error: true
        uses: actions/configure-pages@v6
      # Starts from the calendar that is published, and adds what it lacks. If the game's site fails, the
      # app goes out with as much as there is.
      - name: Add the calendar of past answers
        if: env.KEEPS_SITE == 'true'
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
      - if: env.KEEPS_SITE == 'true'
        uses: actions/upload-artifact@v7
        with:
          name: site
          path: .output/web/
          include-hidden-files: true
          retention-days: 1
      - name: Pack what was tested, without building it again
        if: env.KEEPS_RELEASE == 'true'
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: |
          npx tsx scripts/build/zip.ts release
          npm pack --ignore-scripts --pack-destination release
          npx tsx scripts/build/release-notes.ts "$GITHUB_REF_NAME" "$SITE" > release/notes.md
      - if: env.KEEPS_RELEASE == 'true'
        uses: actions/upload-artifact@v7
        with:
          name: release
          path: release/

  # Publishes the very build that was tested. In the repository's settings, under Pages, the source must
  # be "GitHub Actions".
  publish:
    if: github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: site
      # Until there is a release, the install page offers this build's own extensions.
      - name: Put the latest release on the install page
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          tag=$(gh release list --json tagName,isLatest --jq '.[] | select(.isLatest).tagName')
          [ -n "$tag" ] || exit 0
          gh release download "$tag" --dir latest
          for kind in chrome.zip edge.zip firefox.zip firefox.xpi; do
            file=latest/sidle-${tag#v}-$kind
            if [ -f "$file" ]; then cp "$file" "site/install/sidle-$kind"; fi
          done
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: write
      actions: write
    env:
      CAN_SIGN: ${{ secrets.AMO_JWT_ISSUER != '' && secrets.AMO_JWT_SECRET != '' }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: release
      # A second run of this job, as after a failed signing, finds the release made.
      - id: release
        name: Make the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" > /dev/null ||
            gh release create "$GITHUB_REF_NAME" release/*.zip release/*.tgz \
              --verify-tag --title "Sidle ${GITHUB_REF_NAME#v}" --notes-file release/notes.md
      - if: env.CAN_SIGN == 'true'
        uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - if: env.CAN_SIGN == 'true'
        run: npm ci --ignore-scripts
      - name: Have Mozilla sign the Firefox build
        if: env.CAN_SIGN == 'true'
        env:
          GH_TOKEN: ${{ github.token }}
          WEB_EXT_API_KEY: ${{ secrets.AMO_JWT_ISSUER }}
          WEB_EXT_API_SECRET: ${{ secrets.AMO_JWT_SECRET }}
        run: |
          name=release/sidle-${GITHUB_REF_NAME#v}
          unzip -q "$name-firefox.zip" -d firefox
          npx web-ext sign --channel unlisted --source-dir firefox --artifacts-dir signed \
            --upload-source-code "$name-sources.zip"
          mv signed/*.xpi "$name-firefox.xpi"
          gh release upload "$GITHUB_REF_NAME" "$name-firefox.xpi"
      # Only main may deploy to Pages, so a run there puts this release on the install page.
      - name: Publish the site again
        if: ${{ !cancelled() && steps.release.outcome == 'success' }}
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh workflow run ci.yml --ref main
