"""Remakes docs/images/replay.png, with Chromium: python scripts/picture_replay.py"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
DIALOGUE = ROOT / "domain" / "dialogues" / "ana-raj-1.yaml"
PICTURE = ROOT / "docs" / "images" / "replay.png"
# The page opens with its scores and rules. The picture is of the first turns of the dialogue under them.
CROP = "<style>body { margin: .5rem auto } body > :not(:last-child), tr:nth-child(n + 12) { display: none }</style>"

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        page = Path(folder) / "replay.html"
        replay = [sys.executable, "-m", "nlg_refexp", "replay", str(DIALOGUE), "--html", str(page)]
        subprocess.run(replay, check=True, stdout=subprocess.DEVNULL)
        page.write_text(page.read_text(encoding="utf-8").replace("</head>", f"{CROP}</head>"), encoding="utf-8")
        flags = "--headless --no-sandbox --hide-scrollbars --disable-background-networking --window-size=1100,710"
        browser = ["chromium", *flags.split(), f"--user-data-dir={folder}", f"--screenshot={PICTURE}", page.as_uri()]
        subprocess.run(browser, check=True)
