name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  # A run on main is let finish, so that no deployment is cut short.
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          # The package's test installs from this clone.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: .ci/run
      - run: npm run test:package
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
      - run: npm run build
      - name: Use the repository's own broker and relay, if it names any
        if: vars.PARLOUR_CONFIG != ''
        env:
          CONFIG: ${{ vars.PARLOUR_CONFIG }}
        run: printf '%s' "$CONFIG" | jq . > dist/config.json
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
