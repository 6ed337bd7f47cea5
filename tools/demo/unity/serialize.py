"""Turns hierarchies into the documents of a prefab or a scene."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from unity.document import NOT_FROM_A_PREFAB, NULL, Document, Fields, Inline, imported, local, vector
from unity.file_ids import id_in_prefab, own_id
from unity.hierarchy import Component, Instance, Link, Node, Override, Prefab
from unity.project import Project, importer

_UI_LAYER = 5
# Unity records these on the root of every instance, changed or not.
_ALWAYS_OVERRIDDEN = ("m_Pivot", "m_AnchorMax", "m_AnchorMin", "m_SizeDelta", "m_LocalPosition", "m_AnchoredPosition")


@dataclass(frozen=True)
class _Place:
    """Where an object is: its file, and its path from the top of that file."""
    file: str
    path: str

    def at(self, relative: str) -> "_Place":
        return _Place(self.file, posixpath.normpath(posixpath.join(self.path, relative)))

    def id_of(self, component: str) -> int:
        return own_id(self.file, self.path, component)


def _transform_id(node: Node | Instance, place: _Place) -> int:
    if isinstance(node, Node):
        return place.id_of(node.transform.name)
    if place.file.endswith(".unity"):  # Scenes do not use the XOR rule for stripped objects.
        return place.id_of("PrefabInstance") + 1
    return place.id_of("PrefabInstance") ^ id_in_prefab(node.source, ".", node.transform.name)


def _child_transforms(node: Node | Instance, place: _Place) -> list[Inline]:
    return [local(_transform_id(child, place.at(child.name))) for child in node.children]


def _resolved(value: Any, place: _Place) -> Any:
    if isinstance(value, Link):
        return local(place.at(value.path).id_of(value.component))
    if isinstance(value, dict):
        return type(value)((key, _resolved(item, place)) for key, item in value.items())
    return value


def _component(component: Component, place: _Place, extra: Fields) -> Document:
    return Document(component.class_id, place.id_of(component.name), component.type_name, {
        **NOT_FROM_A_PREFAB, "m_GameObject": local(place.id_of("GameObject")),
        **_resolved(component.fields, place), **extra})


def _node(node: Node, place: _Place, father: Inline) -> Iterator[Document]:
    yield Document(1, place.id_of("GameObject"), "GameObject", {
        **NOT_FROM_A_PREFAB, "serializedVersion": 6,
        "m_Component": [{"component": local(place.id_of(part.name))} for part in (node.transform, *node.components)],
        "m_Layer": _UI_LAYER, "m_Name": node.name, "m_TagString": "Untagged", "m_Icon": NULL, "m_NavMeshLayer": 0,
        "m_StaticEditorFlags": 0, "m_IsActive": node.active})
    yield _component(node.transform, place, {
        "m_Children": _child_transforms(node, place), "m_Father": father, "m_LocalEulerAnglesHint": vector(0, 0, 0)})
    yield from (_component(component, place, {}) for component in node.components)


def _in_source(instance: Instance, path: str, component: str) -> Inline:
    return imported(instance.source.path, id_in_prefab(instance.source, path, component))


def _modifications(target: Inline, values: Fields, prefix: str = "") -> Iterator[Fields]:
    """One entry a leaf: a vector is overridden axis by axis."""
    for name, value in values.items():
        if not isinstance(value, dict):
            yield {"target": target, "propertyPath": prefix + name, "value": value, "objectReference": NULL}
        elif "fileID" in value:
            yield {"target": target, "propertyPath": prefix + name, "value": "", "objectReference": value}
        else:
            yield from _modifications(target, value, f"{prefix}{name}.")


def _all_modifications(instance: Instance) -> list[Fields]:
    placement = {name: instance.transform.fields[name] for name in _ALWAYS_OVERRIDDEN}
    overrides = [Override(".", "GameObject", {"m_Name": instance.name}),
                 Override(".", instance.transform.name, placement), *instance.overrides]
    return [entry for override in overrides
            for entry in _modifications(_in_source(instance, override.path, override.component), override.values)]


def _instance(instance: Instance, place: _Place, father: Inline) -> Iterator[Document]:
    root = _in_source(instance, ".", instance.transform.name)
    added = [{"targetCorrespondingSourceObject": root, "insertIndex": -1, "addedObject": child}
             for child in _child_transforms(instance, place)]
    yield Document(1001, place.id_of("PrefabInstance"), "PrefabInstance", {
        "m_ObjectHideFlags": 0, "serializedVersion": 2,
        "m_Modification": {
            "serializedVersion": 3, "m_TransformParent": father, "m_Modifications": _all_modifications(instance),
            "m_RemovedComponents": [], "m_RemovedGameObjects": [], "m_AddedGameObjects": added,
            "m_AddedComponents": []},
        "m_SourcePrefab": imported(instance.source.path, 100100000)})
    if father != NULL or added:  # A stand-in is written only when something refers to it.
        yield Document(instance.transform.class_id, _transform_id(instance, place), instance.transform.name, {
            "m_CorrespondingSourceObject": root, "m_PrefabInstance": local(place.id_of("PrefabInstance")),
            "m_PrefabAsset": NULL}, stripped=True)


def _subtree(node: Node | Instance, place: _Place, father: Inline) -> Iterator[Document]:
    yield from _node(node, place, father) if isinstance(node, Node) else _instance(node, place, father)
    for child in node.children:
        yield from _subtree(child, place.at(child.name), local(_transform_id(node, place)))


def add_prefab(project: Project, prefab: Prefab) -> None:
    documents = list(_subtree(prefab.root, _Place(prefab.path, prefab.root.name), NULL))
    project.add_asset(prefab.path, documents, importer("PrefabImporter", {}))


def add_scene(project: Project, path: str, roots: list[Node | Instance]) -> None:
    documents = [document for root in roots for document in _subtree(root, _Place(path, root.name), NULL)]
    order = [local(own_id(path, root.name, root.transform.name if isinstance(root, Node) else "PrefabInstance"))
             for root in roots]
    documents.append(Document(1660057539, 2**63 - 1, "SceneRoots", {"m_ObjectHideFlags": 0, "m_Roots": order}))
    project.add_asset(path, documents, importer("DefaultImporter", {}))
