"""Objects, components and prefab instances, before they have file ids."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from unity.document import Fields, Inline, vector

Pair = tuple[float, float]

MONO_BEHAVIOUR = 114
BUILT_IN_FONT = Inline(fileID=10102, guid="0000000000000000e000000000000000", type=0)


@dataclass(frozen=True)
class Component:
    name: str
    class_id: int
    fields: Fields

    @property
    def type_name(self) -> str:
        return "MonoBehaviour" if self.class_id == MONO_BEHAVIOUR else self.name


@dataclass(frozen=True)
class Link:
    """A reference within one file. The path is relative to the object that holds it, and may use `..`."""
    path: str
    component: str


@dataclass(frozen=True)
class Node:
    name: str
    transform: Component
    components: Sequence[Component] = ()
    children: Sequence[Node | Instance] = ()
    active: bool = True


@dataclass(frozen=True)
class Override:
    """The path is relative to the instance's root, and may lead into instances nested in its source."""
    path: str
    component: str
    values: Fields


@dataclass(frozen=True)
class Instance:
    name: str
    source: Prefab
    transform: Component
    overrides: Sequence[Override] = ()
    children: Sequence[Node] = ()  # Added under the root, after those of the source.


@dataclass(frozen=True)
class Prefab:
    path: str
    root: Node | Instance  # An instance makes the prefab a variant.


def script(name: str, guid: str, fields: Fields) -> Component:
    return Component(name, MONO_BEHAVIOUR, {
        "m_Enabled": 1, "m_EditorHideFlags": 0, "m_Script": Inline(fileID=11500000, guid=guid, type=3),
        "m_Name": "", "m_EditorClassIdentifier": "", **fields})


def transform(x: float = 0, y: float = 0, z: float = 0, scale: float = 1) -> Component:
    return Component("Transform", 4, {
        "serializedVersion": 2, "m_LocalRotation": vector(0, 0, 0, 1), "m_LocalPosition": vector(x, y, z),
        "m_LocalScale": vector(scale, scale, scale), "m_ConstrainProportionsScale": 0})


def camera(size: float, clear_flags: int) -> Component:
    return Component("Camera", 20, {
        "m_Enabled": 1, "serializedVersion": 2, "m_ClearFlags": clear_flags,
        "m_BackGroundColor": Inline(r=0, g=0, b=0, a=0),
        "m_NormalizedViewPortRect": {"serializedVersion": 2, "x": 0, "y": 0, "width": 1, "height": 1},
        "near clip plane": -10, "far clip plane": 100, "field of view": 60, "orthographic": 1,
        "orthographic size": size, "m_Depth": 0, "m_CullingMask": {"serializedVersion": 2, "m_Bits": 4294967295}})
