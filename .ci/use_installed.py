"""Checks the licences, plays a turn and builds a key, with the Wordspot of the given environment."""

import json
import re
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

from streamlit.testing.v1 import AppTest

import trainer
from trainer.boards.bundled import bundled_boards
from trainer.files import bundled
from trainer.game import Game, Level, Player

environment = Path(sys.argv[1]).resolve()
assert Path(trainer.__file__).resolve().is_relative_to(environment), trainer.__file__
boards = bundled_boards()
assert len(boards) == 10
assert (bundled(".streamlit") / "config.toml").is_file()

links = re.findall(r"\]\(\.\./([^)]+)", bundled("docs/credits.md").read_text(encoding="utf-8"))
assert links and all(bundled(link).is_file() for link in links), links
installed = distribution("wordspot")
assert {"MIT", "Apache-2.0", "OFL-1.1", "CC-BY-SA-4.0"} <= set(
    installed.metadata["License-Expression"].split()
)
for name in {"docs/credits.md", *links} - {"trainer/words/data/README.md"}:
    assert name in installed.metadata.get_all("License-File", []), name
    assert installed.read_text(f"licenses/{name}"), name
assert "Apache License" in bundled("models/LICENSE").read_text(encoding="utf-8")

app = AppTest.from_file(str(bundled("app.py")), default_timeout=120).run()
next(button for button in app.button if button.label == "Play").click().run()
assert not app.exception, app.exception

key = boards[0].load_key()
game = Game.new([Player(name="you"), Player(name="ai", ai=Level.EXPERT)], [boards[0].name], seed=1)
game = game.choose_picture().start_turn(key, now=0)
answer = trainer.Referee(key).answers(game.turn.prompt.letters)[0]
game = game.write("you", [answer.word], now=1).stop(now=2).read_lists(key)
assert game.entries("you")[0].points > 0
assert game.entries("ai")
assert "torch" not in sys.modules

trainer.load_picture(boards[-1].picture).crop((600, 600, 1500, 1200)).save("corner.png")
command = [f"{environment}/bin/wordspot", "key", "corner.png", "--model", "pocket", "--format", "json"]
things = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["things"]
assert sum(thing["status"] == "sure" for thing in things) >= 3
