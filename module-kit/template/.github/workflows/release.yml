name: Test and release
on: [push]
concurrency: ${{ github.ref }}
jobs:
  module:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: '20.20', cache: npm }
      - run: npm ci --ignore-scripts
      - run: npm test # which also builds dist/
      - if: github.ref_name == github.event.repository.default_branch
        shell: bash
        env:
          SHOP_URL: ${{ vars.SHOP_URL }}
          AERODECK_TOKEN: ${{ secrets.AERODECK_TOKEN }}
        run: |
          npx aerodeck release check dist
          version=$(npx aerodeck release publish dist --json | jq -r .version)
          # Once the module is live and has visitors, `rollout` in place of `promote` tries a canary.
          npx aerodeck release promote my-module "$version" --why "$GITHUB_SHA"
