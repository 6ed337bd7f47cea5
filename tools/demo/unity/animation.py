"""A looping scale clip, the controller that plays it, and the Animator that holds the controller."""

from pathlib import PurePosixPath

from unity.document import NOT_FROM_A_PREFAB, NULL, Document, Fields, local, native, vector
from unity.file_ids import own_id
from unity.hierarchy import Component
from unity.project import Project

_CLIP_ID = 7400000
_CONTROLLER_ID = 9100000


def curve(keys: list[tuple[float, object]], slope: object) -> Fields:
    frames = [{"serializedVersion": 3, "time": time, "value": value, "inSlope": slope, "outSlope": slope,
               "tangentMode": 0, "weightedMode": 0} for time, value in keys]
    return {"serializedVersion": 2, "m_Curve": frames, "m_PreInfinity": 2, "m_PostInfinity": 2, "m_RotationOrder": 4}


def _pulse_clip(name: str) -> Document:
    scales = [(0.0, 1.0), (0.5, 1.2), (1.0, 1.0)]
    runtime = curve([(time, vector(scale, scale, scale)) for time, scale in scales], vector(0, 0, 0))
    editor = [{"curve": curve([*scales], 0), "attribute": f"m_LocalScale.{axis}", "path": "", "classID": 224,
               "script": NULL} for axis in "xyz"]
    binding = {"serializedVersion": 2, "path": 0, "attribute": 3, "script": NULL, "typeID": 4, "customType": 0,
               "isPPtrCurve": 0}
    return Document(74, _CLIP_ID, "AnimationClip", {
        **NOT_FROM_A_PREFAB, "m_Name": name, "serializedVersion": 7, "m_Legacy": 0, "m_Compressed": 0,
        "m_RotationCurves": [], "m_EulerCurves": [], "m_PositionCurves": [],
        "m_ScaleCurves": [{"curve": runtime, "path": ""}], "m_FloatCurves": [], "m_PPtrCurves": [],
        "m_SampleRate": 60, "m_WrapMode": 0,
        "m_ClipBindingConstant": {"genericBindings": [binding], "pptrCurveMapping": []},
        "m_AnimationClipSettings": {"serializedVersion": 2, "m_StartTime": 0, "m_StopTime": 1, "m_LoopTime": 1},
        "m_EditorCurves": editor, "m_EulerEditorCurves": [], "m_Events": []})


def _controller(path: str, clip: str) -> list[Document]:
    machine, state = own_id(path, "", "AnimatorStateMachine"), own_id(path, "", "AnimatorState")
    layer = {"serializedVersion": 5, "m_Name": "Base Layer", "m_StateMachine": local(machine), "m_Mask": NULL,
             "m_SyncedLayerIndex": -1, "m_DefaultWeight": 0, "m_Controller": local(_CONTROLLER_ID)}
    return [
        Document(91, _CONTROLLER_ID, "AnimatorController", {
            **NOT_FROM_A_PREFAB, "m_Name": PurePosixPath(path).stem, "serializedVersion": 5,
            "m_AnimatorParameters": [], "m_AnimatorLayers": [layer]}),
        Document(1107, machine, "AnimatorStateMachine", {
            "serializedVersion": 6, **NOT_FROM_A_PREFAB, "m_Name": "Base Layer",
            "m_ChildStates": [{"serializedVersion": 1, "m_State": local(state), "m_Position": vector(260, 100, 0)}],
            "m_ChildStateMachines": [], "m_AnyStateTransitions": [], "m_EntryTransitions": [],
            "m_DefaultState": local(state)}),
        Document(1102, state, "AnimatorState", {
            "serializedVersion": 6, **NOT_FROM_A_PREFAB, "m_Name": PurePosixPath(clip).stem, "m_Speed": 1,
            "m_Transitions": [], "m_WriteDefaultValues": 1, "m_Motion": native(clip, _CLIP_ID)})]


def add_pulse(project: Project, controller: str, clip: str) -> None:
    project.add_native(clip, [_pulse_clip(PurePosixPath(clip).stem)])
    project.add_native(controller, _controller(controller, clip))


def animator(controller: str) -> Component:
    return Component("Animator", 95, {
        "serializedVersion": 5, "m_Enabled": 1, "m_Avatar": NULL, "m_Controller": native(controller, _CONTROLLER_ID),
        "m_CullingMode": 0, "m_UpdateMode": 0, "m_ApplyRootMotion": 0, "m_HasTransformHierarchy": 1})
