using System;
using System.IO;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace Drydraw
{
    /// <summary>The ways to start an export: the menu, batch mode, or an editor script of your own.</summary>
    public static class Exporter
    {
        /// <summary>Writes the UI of the open scenes as it is now.</summary>
        public static void Export(string path)
        {
            new Capture().Save(path, null);
        }

        /// <summary>For -executeMethod, with -drydrawIn SCENE_OR_PREFAB -drydrawOut FILE.</summary>
        public static void Batch()
        {
            string source = Argument("-drydrawIn"), path = Argument("-drydrawOut");
            if (source.EndsWith(".unity", StringComparison.OrdinalIgnoreCase))
                EditorSceneManager.OpenScene(source);
            else
                OpenPrefab(source);
            Export(path);
        }

        [MenuItem("Tools/drydraw/Export UI...")]
        static void ExportFromMenu()
        {
            string path = AskForPath();
            if (path != "") Export(path);
        }

        [MenuItem("Tools/drydraw/Export UI and Count Draw Calls...")]
        static void CountFromMenu()
        {
            string path = AskForPath();
            if (path == "") return;
            var capture = new Capture();
            DrawCallCounter.Start(capture.Canvases, calls => capture.Save(path, calls));
        }

        [MenuItem("Tools/drydraw/Export UI and Count Draw Calls...", true)]
        internal static bool IsGameRunning()
        {
            return EditorApplication.isPlaying && !EditorApplication.isPaused;
        }

        static string AskForPath()
        {
            return EditorUtility.SaveFilePanel("Export UI for drydraw", "", "screen", "xml");
        }

        static string Argument(string name)
        {
            string[] words = Environment.GetCommandLineArgs();
            int place = Array.IndexOf(words, name);
            if (place < 0 || place + 1 == words.Length) throw new ArgumentException("drydraw needs " + name + " PATH");
            return words[place + 1];
        }

        static void OpenPrefab(string path)
        {
            var prefab = AssetDatabase.LoadAssetAtPath<GameObject>(path);
            if (prefab == null) throw new FileNotFoundException(path + " is neither a scene nor a prefab");
            EditorSceneManager.NewScene(NewSceneSetup.EmptyScene);
            Transform host = null;
            if (prefab.transform is RectTransform && prefab.GetComponent<Canvas>() == null)
            {
                var canvas = new GameObject("Canvas", typeof(Canvas)).GetComponent<Canvas>();
                canvas.renderMode = RenderMode.ScreenSpaceOverlay;
                host = canvas.transform;
            }
            PrefabUtility.InstantiatePrefab(prefab, host);
        }
    }
}
