// Builds a hierarchy of stand-ins, and exports it. Usage: Game.exe HIERARCHY menu|count|flicker|batch FILE [...]
using System;
using System.Globalization;
using System.Linq;
using System.Reflection;
using TMPro;
using UnityEditor;
using UnityEngine;
using UnityEngine.UI;

static class Game
{
    static readonly Material Plain = new Material { name = "Default UI Material", InstanceId = -10 };

    static void Main(string[] words)
    {
        // A language that writes 0,5.
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        typeof(Game).GetMethod(words[0], BindingFlags.NonPublic | BindingFlags.Static).Invoke(null, null);
        EditorUtility.Chosen = words[2];
        EditorApplication.isPlaying = words[1] != "batch";
        if (words[1] == "batch") Drydraw.Exporter.Batch();
        else Choose(words[1] == "menu" ? "Export UI..." : "Export UI and Count Draw Calls...");
        Canvas[] canvases = Resources.FindObjectsOfTypeAll<Canvas>();
        for (; EditorApplication.update != null; ++Time.frameCount)
        {
            // The scene behind takes 40 draw calls, and the UI 5.
            UnityStats.drawCalls = 40 + (canvases[0].enabled ? 5 : 0) + (words[1] == "flicker" ? Time.frameCount : 0);
            EditorApplication.update();
        }
        if (!canvases.All(canvas => canvas.enabled)) throw new Exception("A canvas was left off");
    }

    static void Choose(string item)
    {
        typeof(Drydraw.Exporter).GetMethods(BindingFlags.NonPublic | BindingFlags.Static)
            .Single(method => method.GetCustomAttributes<MenuItem>()
                .Any(menu => menu.menuItem.EndsWith("/" + item) && !menu.validate))
            .Invoke(null, null);
    }

    static Texture2D Art(string name, int side, TextureFormat format = TextureFormat.ETC2_RGBA8)
    {
        var texture = new Texture2D { name = name, width = side, height = side, format = format };
        if (format != TextureFormat.Alpha8) AssetDatabase.Paths[texture] = $"Assets/{name}{texture.InstanceId}.png";
        return texture;
    }

    static Sprite Cut(string name, Texture2D texture, bool packed)
    {
        var rect = new Rect { size = new Vector2(64, 64) };
        return new Sprite { name = name, texture = texture, packed = packed, rect = rect };
    }

    static T Add<T>(Component parent, string name, float x, Type place) where T : Component
    {
        var part = new GameObject(name, place, typeof(T)).GetComponent<T>();
        part.transform.parent = parent?.transform;
        part.transform.localPosition = new Vector3(x, 0, 0);
        return part;
    }

    /// <summary>A rect 100 high, whose mesh is 40 by 40 at its centre.</summary>
    static T Draw<T>(Component parent, string name, float x, float width, Material drawn, int vertices = 4)
        where T : Graphic
    {
        T graphic = Add<T>(parent, name, x, typeof(RectTransform));
        ((RectTransform)graphic.transform).rect = new Rect { size = new Vector2(width, 100) };
        if (!(graphic is TMP_SubMeshUI)) graphic.material = Plain;
        var renderer = (CanvasRenderer)graphic.gameObject.AddComponent(typeof(CanvasRenderer));
        renderer.Drawn = drawn;
        var bounds = new Bounds { min = new Vector3(-20, -20, 0), max = new Vector3(20, 20, 0) };
        renderer.Built = new Mesh { vertexCount = vertices, bounds = bounds };
        return graphic;
    }

    static Canvas NewCanvas()
    {
        Canvas canvas = Add<Canvas>(null, "Canvas", 640, typeof(RectTransform));
        canvas.scaleFactor = 2;
        return canvas;
    }

    /// <summary>The label's rect covers both icons and its mesh neither, so they batch.</summary>
    static void Hud()
    {
        Canvas canvas = NewCanvas();
        Texture2D atlas = Art("Atlas", 256);
        Draw<Image>(canvas, "Coin", -100.5f, 64, Plain).overrideSprite = Cut("coin", atlas, true);
        Draw<Text>(canvas, "A <\"label\">\v_x0041_ 商店", 0, 400, Plain, 120).mainTexture =
            Art("Font Texture", 128, TextureFormat.Alpha8);
        Draw<Image>(canvas, "Gem", 100, 64, Plain).overrideSprite = Cut("gem", atlas, true);
        var font = new Material { name = "SDF", mainTexture = Art("none", 512, TextureFormat.Alpha8) };
        var fallback = new Material { name = "SDF", mainTexture = Art("none", 64, TextureFormat.Alpha8) };
        TMP_Text title = Draw<TextMeshProUGUI>(canvas, "Title", 200, 64, font, 16);
        title.fontSharedMaterial = font;
        Draw<TMP_SubMeshUI>(title, "Sub", 50, 64, fallback).sharedMaterial = fallback;
        Text hidden = Draw<Text>(canvas, "Hidden", 0, 64, null);
        hidden.gameObject.activeSelf = false;
        // A prefab in the project is no part of a scene.
        NewCanvas().gameObject.scene = new UnityEngine.SceneManagement.Scene();
    }

    /// <summary>
    /// Two Masks, the second lifted by an image beneath it. Its layers hold the default material and a push; a push
    /// and content; content and a pop; and a pop. In the order of these ids, each layer merges into the next.
    /// </summary>
    static void Masks()
    {
        Canvas canvas = NewCanvas();
        var push = new Material { name = "Push", InstanceId = -6 };
        var content = new Material { name = "Content", InstanceId = -4 };
        var pop = new Material { name = "Pop", InstanceId = -2 };
        Draw<Image>(canvas, "Beneath", 100, 64, Plain);
        foreach (int x in new[] { -100, 100 })
        {
            Image mask = Draw<Image>(canvas, "Mask" + x, x, 64, push);
            mask.gameObject.AddComponent(typeof(Mask));
            mask.GetComponent<CanvasRenderer>().Pop = pop;
            Draw<Image>(mask, "Content", 0, 64, content);
        }
    }

    /// <summary>A prefab without a canvas, of two loose sprites and a render texture.</summary>
    static void Row()
    {
        Image row = Draw<Image>(null, "Row", 0, 64, Plain);
        row.overrideSprite = Cut("icon", Art("icon", 64), false);
        Draw<Image>(row, "Other", 0, 64, Plain).overrideSprite = Cut("icon", Art("icon", 64), false);
        Draw<RawImage>(row, "Map", 100, 64, Plain).texture = new RenderTexture { name = "Map" };
        AssetDatabase.Paths[row.gameObject] = "Assets/Row.prefab";
    }

    static T Widget<T>(UIPanel panel, string name, int depth, Material material) where T : UIWidget
    {
        T widget = Add<T>(panel, name, 10 * depth, typeof(Transform));
        widget.depth = depth;
        widget.material = material;
        widget.mainTexture = material?.mainTexture;
        float[] sides = { -50, 50 };
        widget.geometry.verts.AddRange(sides.SelectMany(x => sides.Select(y => new Vector3(x, y, 0))));
        return widget;
    }

    /// <summary>
    /// The label and a sprite share depth 1. The atlas has the lower id, so the sprites stay together.
    /// </summary>
    static void Menu()
    {
        UIRoot root = Add<UIRoot>(null, "UI Root", 0, typeof(Transform));
        UIPanel panel = Add<UIPanel>(root, "Panel", 0, typeof(Transform));
        var atlas = new Material { name = "Atlas", mainTexture = Art("Atlas", 256) };
        var font = new Material { name = "Font", mainTexture = Art("Font Texture", 128, TextureFormat.Alpha8) };
        Widget<UISprite>(panel, "Back", 0, atlas);
        Widget<UILabel>(panel, "Title", 1, font);
        Widget<UISprite>(panel, "Close", 1, atlas);
        Widget<UISprite>(panel, "Culled", 2, atlas).isVisible = false;
        Add<UIWidget>(panel, "Container", 0, typeof(Transform));
        UITexture picture = Widget<UITexture>(panel, "Picture", 3, null);
        picture.mainTexture = Art("Picture", 64);
        picture.shader = new Shader { name = "Unlit/Transparent Colored" };
        panel.drawCalls.AddRange(new UIDrawCall[3]);
    }
}
