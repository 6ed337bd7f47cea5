using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Drydraw
{
    /// <summary>
    /// Unity counts the draw calls of a whole frame, so those of uGUI are the difference between frames with the
    /// canvases on and off.
    /// </summary>
    static class DrawCallCounter
    {
        // The statistics are those of the last frame that was finished.
        const int FramesToSettle = 3;

        /// <summary>Calls done a few frames later, with null when there is no count to trust.</summary>
        public static void Start(List<Canvas> canvases, Action<int?> done)
        {
            var counts = new List<int>();
            int due = Time.frameCount + FramesToSettle;
            EditorApplication.CallbackFunction step = null;
            step = () =>
            {
                bool running = Exporter.IsGameRunning();
                if (running && Time.frameCount < due) return;
                due = Time.frameCount + FramesToSettle;
                if (running) counts.Add(UnityStats.drawCalls);
                // On, off, and on again.
                foreach (Canvas canvas in canvases.Where(canvas => canvas != null))
                    canvas.enabled = !running || counts.Count != 1;
                if (running && counts.Count < 3) return;
                EditorApplication.update -= step;
                bool steady = running && counts[0] == counts[2] && (counts[0] > counts[1] || canvases.Count == 0);
                if (!steady) Debug.LogWarning("drydraw recorded no count: the Game view must be visible and still.");
                done(steady ? counts[0] - counts[1] : (int?)null);
            };
            EditorApplication.update += step;
        }
    }
}
