"""Builds every sample in every layout, on A4 and Letter. Its contest files must have no more pages than are listed here,
and each page but the last must be well used. So neither check can be met at the cost of the other."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

GRIDPRESS = sys.argv[1]
SAMPLES = [sample.name for sample in sorted((Path(__file__).parent.parent / "contests").iterdir())]
# The pages of all of a sample's contest files, in each language and round together: on A4, and on Letter.
MOST_PAGES = {
    "final": {"classic": (30, 30), "compact": (30, 30), "grand-prix": (30, 32)},
    "grand-prix": {"classic": (11, 13), "compact": (11, 11), "grand-prix": (12, 13)},
    "masters": {"classic": (27, 33), "compact": (24, 26), "grand-prix": (46, 46)},
    "qualifier": {"classic": (18, 18), "compact": (18, 18), "grand-prix": (23, 24)},
    "rules": {"classic": (6, 6), "compact": (4, 6), "grand-prix": (6, 6)},
    "sudoku": {"classic": (8, 9), "compact": (7, 7), "grand-prix": (13, 13)},
}
LEAST_REACH = 0.65
FOOTER_TOP = 0.93


def with_layout(contest, layout, paper):
    contest = re.sub(r"(?m)^(layout|paper) = .*\n", "", contest)
    if layout == "grand-prix":
        # A page count that was chosen without examples has no room for them.
        contest = re.sub(r"(?m)^pages = .*\n", "", contest)
    line = f'[print]\nlayout = "{layout}"\npaper = "{paper}"\n'
    return contest.replace("[print]\n", line) if "[print]\n" in contest else f"{contest}\n{line}"


def reach(picture):
    page = Image.open(picture)
    body = page.crop((0, 0, page.width, int(page.height * FOOTER_TOP)))
    return ImageOps.invert(body).getbbox()[3] / page.height


def rendered(pdf):
    subprocess.run(["pdftoppm", "-gray", "-r", "20", pdf, pdf.with_suffix("")], check=True)
    return sorted(pdf.parent.glob(f"{pdf.stem}-*.pgm"))


def with_puzzles(pages, pdf):
    # On paper, the first and last sheets hold no puzzle, and an odd page is followed by a blank one.
    texts = subprocess.run(["pdftotext", pdf, "-"], check=True, capture_output=True, text=True).stdout.split("\f")
    is_on_paper = (pdf.parent / "marking.csv").exists()
    return [page for page, text in list(zip(pages, texts))[2:-2] if "points" in text] if is_on_paper else pages


def measure(sample, layout, paper):
    """The number of pages, and how far down each one reaches."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([GRIDPRESS, "new", folder, "--from", sample], check=True, capture_output=True)
        contest = Path(folder, "contest.toml")
        contest.write_text(with_layout(contest.read_text(), layout, paper))
        built = subprocess.run([GRIDPRESS, "build", folder, "--draft"], capture_output=True, text=True)
        assert built.returncode == 0 and "under 7 mm" not in built.stderr, f"{sample} in {layout}: {built.stderr}"
        count, reaches = 0, {}
        for pdf in Path(folder).rglob("contest-open*.pdf"):
            pages = rendered(pdf)
            count += len(pages)
            reaches |= {f"{pdf.parent.name}/{page.stem}": reach(page) for page in with_puzzles(pages, pdf)[:-1]}
        return count, reaches


faults, all_reaches = [], []
for sample in SAMPLES:
    for layout, limits in MOST_PAGES[sample].items():
        for paper, most in zip(["a4", "letter"], limits):
            name = f"{sample} in {layout} on {paper}"
            count, reaches = measure(sample, layout, paper)
            if count > most:
                faults.append(f"{name} has {count} pages, not {most}")
            faults += [f"{name}: {page} reaches {part:.0%}" for page, part in reaches.items() if part < LEAST_REACH]
            all_reaches += reaches.values()

assert all_reaches and not faults, "\n".join(faults)
print(f"The samples keep their page counts, and {len(all_reaches)} pages reach at least {min(all_reaches):.0%} of the way down.")
