"""The ids by which one file names its own objects and those of the prefabs nested in it."""

from unity.document import guid_of
from unity.hierarchy import Instance, Node, Prefab


def own_id(file: str, path: str, component: str) -> int:
    # The editor gives objects 63-bit ids in prefabs and 31-bit ids in scenes.
    bits = 31 if file.endswith(".unity") else 63
    return int(guid_of(f"{file}:{path}:{component}"), 16) % (1 << bits)


def id_in_prefab(prefab: Prefab, path: str, component: str) -> int:
    """The path is relative to the prefab's root; `.` is the root itself."""
    node: Node | Instance = prefab.root
    walked = node.name
    remaining = [] if path == "." else path.split("/")
    while isinstance(node, Node) and remaining:
        node = {child.name: child for child in node.children}[remaining.pop(0)]
        walked += f"/{node.name}"
    if isinstance(node, Node):
        return own_id(prefab.path, walked, component)
    inner = id_in_prefab(node.source, "/".join(remaining) or ".", component)
    return inner ^ own_id(prefab.path, walked, "PrefabInstance")
