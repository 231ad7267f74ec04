name: Publish the browser app

# By hand, since GitHub lets only the default branch deploy a page, and a release runs on its tag.
on:
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: page

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - name: Take the very file of the latest release
        run: |
          mkdir site
          gh release download --repo "$GITHUB_REPOSITORY" --pattern gridpress.html --dir site
          cp site/gridpress.html site/index.html
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
