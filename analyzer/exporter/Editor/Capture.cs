using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Xml.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace Drydraw
{
    /// <summary>The UI of the open scenes at one moment, in the format of docs/xml.md.</summary>
    sealed class Capture
    {
        readonly XElement file;
        readonly XElement capture = new XElement("capture");
        readonly UguiWriter ugui;
        readonly NguiWriter ngui;

        /// <summary>The canvases that were being drawn.</summary>
        public List<Canvas> Canvases { get { return ugui.Canvases; } }

        public Capture()
        {
            var assets = new AssetWriter(capture);
            file = Xml.Tag("drydraw", "version", 1, "kind", "scene", "unity", Application.unityVersion,
                "platform", Platform());
            file.Add(capture, SortingLayer.layers.Select(layer => Xml.Tag("sorting-layer", "id", layer.id)));
            ugui = new UguiWriter(assets, Unknown);
            ngui = new NguiWriter(assets);
            List<Transform> roots = FindRoots();
            if (roots.Count == 0) throw new InvalidOperationException("drydraw found no active Canvas or UIPanel");
            Canvas.ForceUpdateCanvases();
            if (!EditorApplication.isPlaying)
            {
                Unknown("exported outside Play mode, where scripts have not run and atlases may not be in use");
                roots.ForEach(NguiWriter.Draw);
            }
            foreach (Transform root in roots) file.Add(Write(root, true));
            file.Add(assets.Element);
            Canvas onScreen = Canvases.FirstOrDefault(canvas => canvas.renderMode != RenderMode.WorldSpace);
            Vector2 size = onScreen != null ? onScreen.pixelRect.size : Handles.GetMainGameViewSize();
            capture.Set("resolution", Xml.Numbers((int)size.x, (int)size.y));
        }

        /// <summary>NGUI keeps a count of its own, so a screen without canvases needs no uguiCalls.</summary>
        public void Save(string path, int? uguiCalls)
        {
            capture.Set("draw-calls", (Canvases.Count == 0 ? 0 : uguiCalls) + ngui.DrawCalls);
            string draft = path + ".tmp";
            file.Save(draft);
            if (File.Exists(path)) File.Replace(draft, path, null);
            else File.Move(draft, path);
            Debug.Log("Wrote " + path + ". Run: drydraw analyze \"" + path + "\"");
        }

        void Unknown(string message)
        {
            file.Add(Xml.Tag("unknown", "message", message));
        }

        static string Platform()
        {
            switch (EditorUserBuildSettings.activeBuildTarget)
            {
                case BuildTarget.Android: return "android";
                case BuildTarget.iOS: return "ios";
                case BuildTarget.WebGL: return "webgl";
                default: return "standalone";
            }
        }

        /// <summary>Unlike a walk of the loaded scenes, this also finds what DontDestroyOnLoad keeps.</summary>
        static List<Transform> FindRoots()
        {
            return Resources.FindObjectsOfTypeAll<Transform>()
                .Where(place => place.gameObject.activeInHierarchy && place.gameObject.scene.IsValid())
                .Where(place => !EditorSceneManager.IsPreviewScene(place.gameObject.scene) && IsOutermostUi(place))
                .OrderBy(place => place.name, StringComparer.Ordinal)
                .ToList();
        }

        static bool IsOutermostUi(Transform place)
        {
            if (!StartsUi(place)) return false;
            for (place = place.parent; place != null; place = place.parent)
                if (StartsUi(place)) return false;
            return true;
        }

        static bool StartsUi(Transform place)
        {
            return place.GetComponents<Behaviour>()
                .Any(part => part is Canvas || part.Is("UIRoot") || part.Is("UIPanel"));
        }

        XElement Write(Transform place, bool isRoot)
        {
            var rect = place as RectTransform;
            Vector3 position = isRoot ? Vector3.zero : place.localPosition;
            XElement node = Xml.Tag("object", "name", place.name, "active", place.gameObject.activeSelf,
                "rect", rect != null, "position", rect != null ? new Vector3(0, 0, position.z) : position);
            if (!isRoot) node.Set("rotation", place.localRotation, "scale", place.localScale);
            if (rect != null)
            {
                // Pinned to the parent's pivot, a rect stays where layout and scripts have put it.
                var parent = place.parent as RectTransform;
                Vector2 pin = parent != null ? parent.pivot : Vector2.zero;
                node.Set("anchor-min", pin, "anchor-max", pin, "anchored-position", new Vector2(position.x, position.y),
                    "size", rect.rect.size, "pivot", rect.pivot);
            }
            // A missing script is a null component.
            foreach (Behaviour part in place.GetComponents<Behaviour>().Where(part => part != null))
            {
                XElement component = ugui.Write(part, node) ?? ngui.Write(part, node);
                if (component != null) node.Add(component.Set("enabled", part.enabled, "script", part.GetType().Name));
            }
            for (int child = 0; child < place.childCount; ++child) node.Add(Write(place.GetChild(child), false));
            return node;
        }
    }
}
