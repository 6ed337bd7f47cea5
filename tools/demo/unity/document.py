"""Unity's YAML dialect, on the writing side. A YAML library would indent lists and quote strings differently."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

Fields = dict[str, Any]


class Inline(dict[str, Any]):
    """A mapping written on one line, as vectors, colours and references are."""


NULL = Inline(fileID=0)
NOT_FROM_A_PREFAB: Fields = {
    "m_ObjectHideFlags": 0, "m_CorrespondingSourceObject": NULL, "m_PrefabInstance": NULL, "m_PrefabAsset": NULL}


@dataclass(frozen=True)
class Document:
    class_id: int
    file_id: int
    type_name: str
    fields: Fields
    stripped: bool = False


def guid_of(name: str) -> str:
    """Hashed from the name, so that regenerating changes nothing."""
    return hashlib.sha256(name.encode()).hexdigest()[:32]


def local(file_id: int) -> Inline:
    return Inline(fileID=file_id)


def native(path: str, file_id: int) -> Inline:
    return Inline(fileID=file_id, guid=guid_of(path), type=2)


def imported(path: str, file_id: int) -> Inline:
    return Inline(fileID=file_id, guid=guid_of(path), type=3)


def vector(*values: float) -> Inline:
    return Inline(zip("xyzw", values))


def colour(code: str, alpha: float = 1) -> Inline:
    return Inline(zip("rgb", (byte / 255 for byte in bytes.fromhex(code.removeprefix("#")))), a=alpha)


def _scalar(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_scalar(item)}" for key, item in value.items()) + "}"
    if isinstance(value, bool):
        return str(int(value))
    return f"{value:.8g}" if isinstance(value, float) else str(value)


def _is_block(value: object) -> bool:
    return isinstance(value, dict) and bool(value) and not isinstance(value, Inline)


def _item_lines(item: Any) -> Iterator[str]:
    first, *rest = _lines(item) if _is_block(item) else [_scalar(item)]
    yield f"- {first}"
    yield from (f"  {line}" for line in rest)


def _lines(fields: Fields) -> Iterator[str]:
    for key, value in fields.items():
        if _is_block(value):
            yield f"{key}:"
            yield from (f"  {line}" for line in _lines(value))
        elif isinstance(value, list) and value:
            yield f"{key}:"
            yield from (line for item in value for line in _item_lines(item))
        else:
            yield f"{key}: {_scalar(value)}"


def mapping_text(fields: Fields) -> str:
    return "".join(f"{line}\n" for line in _lines(fields))


def asset_text(documents: list[Document]) -> str:
    text = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"
    for document in documents:
        text += f"--- !u!{document.class_id} &{document.file_id}{' stripped' if document.stripped else ''}\n"
        text += mapping_text({document.type_name: document.fields})
    return text
