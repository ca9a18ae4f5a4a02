"""`wordspot` with a fake model. Files in the data folder steer it: `slow`, `hold` and `fail`."""

import time

from tests.game.fake_model import FakeModel
from trainer import vision
from trainer.cli.main import main
from trainer.files import home

model = FakeModel()


def build_key(*arguments, progress=None, **options):
    time.sleep(3 * (home() / "slow").exists())
    while (home() / "hold").exists():
        progress("download", 0.25)
        time.sleep(0.1)
    if (home() / "fail").exists():
        raise vision.ModelError("No network.")
    (home() / "downloaded").touch()
    return model(*arguments, **options)


def available_models():
    return [vision.ModelInfo("pocket", "", 2000, (home() / "downloaded").exists(), True)]


vision.build_key, vision.available_models = build_key, available_models
main()
