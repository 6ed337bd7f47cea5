using System;
using System.Collections.Generic;
using System.Linq;
using System.Xml.Linq;
using UnityEngine;
using UnityEngine.EventSystems;
using UnityEngine.UI;

namespace Drydraw
{
    /// <summary>
    /// The uGUI components that decide batching. Layout has already run, so its components are left out.
    /// </summary>
    sealed class UguiWriter
    {
        static readonly string[] RenderModes = { "overlay", "camera", "world" };
        static readonly string[] ImageTypes = { "simple", "sliced", "tiled", "filled" };

        readonly AssetWriter assets;
        readonly Action<string> unknown;

        public readonly List<Canvas> Canvases = new List<Canvas>();

        public UguiWriter(AssetWriter assets, Action<string> unknown)
        {
            this.assets = assets;
            this.unknown = unknown;
        }

        /// <summary>Null for any other component. What only goes with it is added to node.</summary>
        public XElement Write(Behaviour part, XElement node)
        {
            if (part is Canvas canvas) return WriteCanvas(canvas, node);
            if (part is Graphic graphic) return WriteGraphic(graphic, node);
            if (part is Mask mask) return Xml.Tag("mask", "show-graphic", mask.showMaskGraphic);
            // Older versions have neither padding nor softness.
            if (part is RectMask2D)
                return Xml.Tag("rect-mask", "padding", part.Member("padding"), "softness", part.Member("softness"));
            if (part is CanvasGroup group)
                return Xml.Tag("canvas-group", "alpha", group.alpha, "ignore-parent-groups", group.ignoreParentGroups);
            if (part is GraphicRaycaster) return Xml.Tag("raycaster");
            if (part is ScrollRect) return Xml.Tag("scroll-rect");
            return part is IEventSystemHandler ? Xml.Tag("event-handler") : null;
        }

        XElement WriteCanvas(Canvas canvas, XElement node)
        {
            if (canvas.isActiveAndEnabled) Canvases.Add(canvas);
            if (canvas.isRootCanvas)
            {
                node.Add(Xml.Tag("canvas-scaler", "scale-factor", canvas.scaleFactor,
                    "reference-pixels-per-unit", canvas.referencePixelsPerUnit));
            }
            // The camera is outside the file.
            return Xml.Tag("canvas", "render-mode", RenderModes[(int)canvas.renderMode],
                "camera", canvas.worldCamera != null ? "missing" : null, "override-sorting", canvas.overrideSorting,
                "sorting-layer", canvas.sortingLayerID, "sorting-order", canvas.sortingOrder);
        }

        XElement WriteGraphic(Graphic graphic, XElement node)
        {
            var renderer = graphic.GetComponent<CanvasRenderer>();
            bool built = graphic.isActiveAndEnabled && graphic.canvas != null && renderer != null;
            bool isTmp = graphic.Is("TMP_Text") || graphic.Is("TMP_SubMeshUI");
            Material material = BaseMaterial(graphic, built ? renderer : null);
            Color color = graphic.color;
            if (renderer != null)
            {
                color.a *= renderer.GetAlpha();
                node.Add(Xml.Tag("canvas-renderer", "cull-transparent", renderer.cullTransparentMesh));
                if (renderer.materialCount > 1)
                    unknown(graphic.name + " has several materials, and only the first is counted");
            }
            XElement tag = Describe(graphic);
            XElement mesh = built ? Measure(graphic, renderer, isTmp) : null;
            // An image names its own texture, and drydraw can build its mesh.
            if (!(graphic is Image || graphic is RawImage))
            {
                Texture texture = isTmp ? AssetWriter.MainTexture(material) : graphic.mainTexture;
                mesh = (mesh ?? Xml.Tag("mesh"))
                    .Set("texture", texture == Texture2D.whiteTexture ? null : assets.Id(texture));
            }
            node.Add(mesh);
            return tag.Set("material", assets.Id(material), "color", color, "raycast-target", graphic.raycastTarget,
                "maskable", IsMaskable(graphic));
        }

        XElement Describe(Graphic graphic)
        {
            if (graphic is Image image)
            {
                return Xml.Tag("image", "sprite", assets.Id(image.overrideSprite), "type", ImageTypes[(int)image.type],
                    "preserve-aspect", image.preserveAspect, "fill-center", image.fillCenter);
            }
            if (graphic is RawImage raw) return Xml.Tag("raw-image", "texture", assets.Id(raw.texture));
            if (graphic is Text) return Xml.Tag("text", "font", "none");
            return Xml.Tag(graphic.Is("TMP_Text") ? "tmp-text" : "graphic");
        }

        static bool IsMaskable(Graphic graphic)
        {
            return graphic is MaskableGraphic maskable && maskable.maskable;
        }

        /// <summary>The material before masks copy it. The instance ids of the copies are noted on the way.</summary>
        Material BaseMaterial(Graphic graphic, CanvasRenderer renderer)
        {
            // Reading `material` of a TextMeshPro sub-mesh would make a copy of it.
            var material = (Material)(graphic.Member("fontSharedMaterial") ??
                (graphic.Is("TMP_SubMeshUI") ? graphic.Member("sharedMaterial") : graphic.material));
            Material drawn = renderer != null && renderer.materialCount > 0 ? renderer.GetMaterial(0) : null;
            if (drawn == null) return material;
            var mask = graphic.GetComponent<Mask>();
            bool masks = mask != null && mask.enabled;
            Transform place = graphic.transform;
            int depth = MaskUtilities.GetStencilDepth(place, MaskUtilities.FindRootSortOverrideCanvas(place));
            bool scripted = graphic.GetComponents<Behaviour>()
                .Any(part => part is IMaterialModifier && part != graphic && part != mask && part.enabled);
            if (scripted || (!masks && (depth == 0 || !IsMaskable(graphic)))) return drawn;
            if (masks)
            {
                assets.NoteCopy(material, drawn, "push", depth + 1, !mask.showMaskGraphic);
                if (renderer.popMaterialCount > 0)
                    assets.NoteCopy(material, renderer.GetPopMaterial(0), "pop", depth + 1, false);
            }
            else
            {
                assets.NoteCopy(material, drawn, "content", depth, false);
            }
            return material;
        }

        /// <summary>Null when the mesh cannot be had.</summary>
        static XElement Measure(Graphic graphic, CanvasRenderer renderer, bool isTmp)
        {
            if (renderer.cull || (isTmp && graphic.Member("text") as string == ""))
                return Xml.Tag("mesh", "vertices", 0);
            // GetMesh came with Unity 2022.2.
            var mesh = (Mesh)renderer.Call("GetMesh");
            if (mesh == null) mesh = isTmp ? (Mesh)graphic.Member("mesh") : Rebuild(graphic);
            if (mesh == null) return null;
            Vector3 min = mesh.bounds.min, max = mesh.bounds.max;
            return Xml.Tag("mesh", "vertices", mesh.vertexCount, "bounds", Xml.Numbers(min.x, min.y, max.x, max.y));
        }

        /// <summary>Every Graphic builds into one shared mesh, unless its script hands the renderer another.</summary>
        static Mesh Rebuild(Graphic graphic)
        {
            var mesh = (Mesh)graphic.Member("workerMesh");
            mesh.Clear();
            graphic.Call("UpdateGeometry");
            return mesh.vertexCount > 0 || graphic is Image || graphic is RawImage || graphic is Text ? mesh : null;
        }
    }
}
