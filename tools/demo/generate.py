"""Writes the demo game, a small Unity project, to fixtures/demo."""

import argparse
import shutil
from pathlib import Path

from catalogue import add_assets
from screens.dialog import DIALOG, REWARD_DIALOG
from screens.hud import HUD
from screens.inventory import INVENTORY
from screens.leaderboard import LEADERBOARD
from screens.main_scene import MAIN_SCENE
from screens.parts import COMMON_BUTTON
from screens.shop import SHOP, SHOP_ROW
from unity.project import Project
from unity.serialize import add_prefab, add_scene
from unity.settings import add_settings

_DEMO = Path(__file__).resolve().parents[2] / "fixtures" / "demo"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    if (_DEMO / "Assets").exists():  # Otherwise a renamed asset would stay behind under its old name.
        shutil.rmtree(_DEMO / "Assets")
    project = Project(_DEMO)
    add_settings(project, "Dusk Valley")
    add_assets(project)
    for prefab in (COMMON_BUTTON, HUD, SHOP_ROW, SHOP, INVENTORY, DIALOG, REWARD_DIALOG, LEADERBOARD):
        add_prefab(project, prefab)
    add_scene(project, "Assets/Scenes/Main.unity", MAIN_SCENE)


if __name__ == "__main__":
    main()
