"""Builds every sample in every layout, and checks that each page of a contest file reaches two thirds of the way down."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

GRIDPRESS = sys.argv[1]
SAMPLES = [sample.name for sample in sorted((Path(__file__).parent.parent / "contests").iterdir())]
LEAST_REACH = 2 / 3
FOOTER_TOP = 0.93


def with_layout(contest, layout):
    contest = re.sub(r"(?m)^layout = .*\n", "", contest)
    if layout == "grand-prix":
        # A page count that was chosen without examples has no room for them.
        contest = re.sub(r"(?m)^pages = .*\n", "", contest)
    line = f'[print]\nlayout = "{layout}"\n'
    return contest.replace("[print]\n", line) if "[print]\n" in contest else f"{contest}\n{line}"


def reach(picture):
    page = Image.open(picture)
    body = page.crop((0, 0, page.width, int(page.height * FOOTER_TOP)))
    return ImageOps.invert(body).getbbox()[3] / page.height


def puzzle_pages(pdf):
    subprocess.run(["pdftoppm", "-gray", "-r", "20", pdf, pdf.with_suffix("")], check=True)
    pages = sorted(pdf.parent.glob(f"{pdf.stem}-*.pgm"))
    # On paper, the first and last sheets hold no puzzle, and an odd page is followed by a blank one.
    texts = subprocess.run(["pdftotext", pdf, "-"], check=True, capture_output=True, text=True).stdout.split("\f")
    is_on_paper = (pdf.parent / "marking.csv").exists()
    return [page for page, text in list(zip(pages, texts))[2:-2] if "points" in text] if is_on_paper else pages


reaches = {}
for sample in SAMPLES:
    for layout in ["classic", "compact", "grand-prix"]:
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([GRIDPRESS, "new", folder, "--from", sample], check=True, capture_output=True)
            contest = Path(folder, "contest.toml")
            contest.write_text(with_layout(contest.read_text(), layout))
            built = subprocess.run([GRIDPRESS, "build", folder, "--draft"], capture_output=True, text=True)
            assert built.returncode == 0, f"{sample} in {layout}: {built.stderr}"
            for pdf in Path(folder).rglob("contest-open*.pdf"):
                for page in puzzle_pages(pdf):
                    reaches[f"{sample} in {layout}, {pdf.parent.name}/{page.stem}"] = reach(page)

short = {page: round(part, 2) for page, part in reaches.items() if part < LEAST_REACH}
assert reaches and not short, short
print(f"All {len(reaches)} pages of the samples reach at least {min(reaches.values()):.0%} of the way down.")
