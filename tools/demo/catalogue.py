"""Every asset that the screens refer to: where it lives, what draws it and how it is imported."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PIL import Image

from art import frames, icons, scenery
from art.painting import BLUE, GREEN, RED
from unity.animation import add_pulse
from unity.document import Inline
from unity.ngui_atlas import add_ngui_atlas
from unity.project import Project
from unity.textures import NO_BORDER, ImportSettings, add_sprite_atlas, sprite_in, texture_meta

BADGE_CONTROLLER = "Assets/Animation/Badge.controller"
LEADERBOARD_ATLAS = "Assets/Art/Leaderboard/LeaderboardAtlas"


@dataclass(frozen=True)
class Picture:
    folder: str
    draw: Callable[[], Image.Image]
    settings: ImportSettings = ImportSettings()


_BUTTON = ImportSettings(border=(32, 36, 32, 40))
_PICTURES = {
    "panel": Picture("Common", frames.panel, ImportSettings(border=(44, 44, 44, 44))),
    "card": Picture("Common", frames.card, ImportSettings(border=(24, 24, 24, 24))),
    "well": Picture("Common", frames.well, ImportSettings(border=(26, 26, 26, 26))),
    "ribbon": Picture("Common", frames.ribbon, ImportSettings(border=(72, 40, 72, 40))),
    "button_green": Picture("Common", partial(frames.button, GREEN), _BUTTON),
    "button_blue": Picture("Common", partial(frames.button, BLUE), _BUTTON),
    "disc": Picture("Common", frames.disc),
    "badge": Picture("Common", frames.badge),
    "health": Picture("Common", frames.health),
    "close": Picture("Common", icons.close),
    "gem": Picture("Common", icons.gem),
    "star": Picture("Common", icons.gold_star),
    # Planted: the only coin is in the Event atlas, so everyday screens load that whole page.
    "coin": Picture("Event", icons.coin),
    "chest": Picture("Event", icons.chest),
    "rays": Picture("Event", scenery.rays),
    # Planted: no atlas covers the folders below.
    "sword": Picture("Items", icons.sword),
    "shield": Picture("Items", icons.shield),
    "potion_red": Picture("Items", partial(icons.potion, RED)),
    "potion_blue": Picture("Items", partial(icons.potion, BLUE)),
    "key": Picture("Items", icons.key),
    "scroll": Picture("Items", icons.scroll),
    "bomb": Picture("Items", icons.bomb),
    "ring": Picture("Items", icons.ring),
    # Planted: wasteful import settings. Mipmaps cost the banner its compression, as its sides are no powers of two.
    "knight": Picture("Portraits", icons.portrait, ImportSettings(mipmaps=True, readable=True)),
    "banner": Picture("Backgrounds", scenery.banner, ImportSettings(mipmaps=True)),
    "valley": Picture("Backgrounds", scenery.valley, ImportSettings(compressed=False, max_size=4096)),
}


def image_path(name: str) -> str:
    return f"Assets/Art/{_PICTURES[name].folder}/{name}.png"


def sprite(name: str) -> Inline:
    return sprite_in(image_path(name))


def is_sliced(name: str) -> bool:
    return name in _PICTURES and _PICTURES[name].settings.border != NO_BORDER


def add_assets(project: Project) -> None:
    for name, picture in _PICTURES.items():
        project.add_image(image_path(name), picture.draw(), texture_meta(picture.settings))
    for atlas in ("Common", "Event"):
        add_sprite_atlas(project, f"Assets/Atlases/{atlas}.spriteatlasv2", f"Assets/Art/{atlas}")
    shared = {name: (_PICTURES[name].draw(), _PICTURES[name].settings.border)
              for name in ("panel", "ribbon", "card", "button_blue")}
    add_ngui_atlas(project, LEADERBOARD_ATLAS, {**shared, "medal": (icons.medal(), NO_BORDER)})
    add_pulse(project, BADGE_CONTROLLER, "Assets/Animation/BadgePulse.anim")
