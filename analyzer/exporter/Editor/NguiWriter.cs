using System;
using System.Linq;
using System.Xml.Linq;
using UnityEngine;

namespace Drydraw
{
    /// <summary>NGUI's roots, panels and widgets. Anchors have already run, and are left out.</summary>
    sealed class NguiWriter
    {
        static readonly string[] Clippings = { "none", "texture-mask", "alpha-clip", "soft-clip", "constrain-only" };
        static readonly string[] Pivots =
            { "top-left", "top", "top-right", "left", "center", "right", "bottom-left", "bottom", "bottom-right" };

        readonly AssetWriter assets;

        /// <summary>NGUI's own count, over the panels written so far.</summary>
        public int DrawCalls { get; private set; }

        public NguiWriter(AssetWriter assets)
        {
            this.assets = assets;
        }

        /// <summary>
        /// Outside Play mode no frame may have run yet. This is NGUITools.ImmediatelyCreateDrawCalls.
        /// </summary>
        public static void Draw(Transform root)
        {
            Behaviour panel = root.GetComponentsInChildren<Behaviour>().FirstOrDefault(part => part.Is("UIPanel"));
            if (panel == null) return;
            Type tools = panel.Base("UIPanel").Assembly.GetType("NGUITools", true);
            tools.GetMethod("ImmediatelyCreateDrawCalls").Invoke(null, new object[] { root.gameObject });
        }

        /// <summary>Null for any other component. What only goes with it is added to node.</summary>
        public XElement Write(Behaviour part, XElement node)
        {
            if (part.Is("UIRoot"))
                return Xml.Tag("ui-root", "scaling", "constrained", "height", part.Member("activeHeight"));
            if (part.Is("UIScrollView")) return Xml.Tag("ui-scroll-view");
            if (part.Is("UIPanel")) return WritePanel(part);
            return part.Is("UIWidget") ? WriteWidget(part, node) : null;
        }

        XElement WritePanel(Behaviour panel)
        {
            if (panel.isActiveAndEnabled) DrawCalls += Items<object>(panel.Member("drawCalls")).Length;
            return Xml.Tag("ui-panel", "depth", panel.Member("depth"), "alpha", panel.Member("alpha"),
                "clipping", Clippings[Convert.ToInt32(panel.Member("clipping"))],
                "clip-range", panel.Member("baseClipRegion"),
                "clip-offset", panel.Member("clipOffset"), "always-on-screen", panel.Member("alwaysOnScreen"));
        }

        XElement WriteWidget(Behaviour widget, XElement node)
        {
            XElement tag = Describe(widget).Set("depth", widget.Member("depth"), "color", widget.Member("color"),
                "width", widget.Member("width"), "height", widget.Member("height"),
                "pivot", Pivots[Convert.ToInt32(widget.Member("pivot"))]);
            if (widget.GetType().Name == "UIWidget") return tag;
            var material = (Material)widget.Member("material");
            node.Add(Measure(widget).Set("texture", assets.Id((Texture)widget.Member("mainTexture")),
                "shader", material == null ? assets.Id((Shader)widget.Member("shader")) : null));
            return tag.Set("material", assets.Id(material));
        }

        static XElement Describe(Behaviour widget)
        {
            if (widget.Is("UISprite")) return Xml.Tag("ui-sprite");
            if (widget.Is("UITexture")) return Xml.Tag("ui-texture");
            if (widget.Is("UI2DSprite")) return Xml.Tag("ui-2d-sprite");
            if (widget.Is("UILabel")) return Xml.Tag("ui-label", "true-type-font", "none");
            return Xml.Tag("ui-widget", "custom", widget.GetType().Name != "UIWidget");
        }

        static XElement Measure(Behaviour widget)
        {
            if (!widget.isActiveAndEnabled) return Xml.Tag("mesh");
            Vector3[] points = Items<Vector3>(widget.Member("geometry").Member("verts"));
            if (points.Length == 0 || !(bool)widget.Member("isVisible")) return Xml.Tag("mesh", "vertices", 0);
            return Xml.Tag("mesh", "vertices", points.Length, "bounds",
                Xml.Numbers(points.Min(p => p.x), points.Min(p => p.y), points.Max(p => p.x), points.Max(p => p.y)));
        }

        /// <summary>Of a List, or of the BetterList that older versions use.</summary>
        static T[] Items<T>(object list)
        {
            return (T[])list.Call("ToArray") ?? new T[0];
        }
    }
}
