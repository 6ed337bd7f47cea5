// The members of NGUI and TextMeshPro that the exporter reads by name. It is compiled without these.
using System;
using System.Collections.Generic;
using UnityEngine;

public class UIRoot : MonoBehaviour { public int activeHeight { get { return 720; } } }
public class UIDrawCall : MonoBehaviour
{
    public enum Clipping { None = 0, TextureMask = 1, SoftClip = 3, ConstrainButDontClip = 4 }
}
public class UIPanel : MonoBehaviour
{
    public List<UIDrawCall> drawCalls = new List<UIDrawCall>();
    public bool alwaysOnScreen = false;
    public int depth { get; set; }
    public float alpha { get; set; } = 1;
    public UIDrawCall.Clipping clipping { get; set; }
    public Vector4 baseClipRegion { get; set; }
    public Vector2 clipOffset { get; set; }
}
public class UIGeometry { public List<Vector3> verts = new List<Vector3>(); }
public class UIWidget : MonoBehaviour
{
    public enum Pivot { TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight }
    public UIGeometry geometry = new UIGeometry();
    public bool isVisible { get; set; } = true;
    public int depth { get; set; }
    public int width { get; set; } = 100;
    public int height { get; set; } = 100;
    public Color color { get; set; } = new Color { r = 1, g = 1, b = 1, a = 1 };
    public Pivot pivot { get; set; } = Pivot.Center;
    public virtual Material material { get; set; }
    public virtual Texture mainTexture { get; set; }
    public virtual Shader shader { get; set; }
}
public class UISprite : UIWidget { }
public class UITexture : UIWidget { }
public class UILabel : UIWidget { }
public static class NGUITools
{
    public static void ImmediatelyCreateDrawCalls(GameObject root) { Console.WriteLine("NGUI drew " + root.name); }
}

namespace TMPro
{
    public abstract class TMP_Text : UnityEngine.UI.MaskableGraphic
    {
        public virtual string text { get; set; } = "text";
        public virtual Material fontSharedMaterial { get; set; }
        public virtual Mesh mesh { get { return GetComponent<CanvasRenderer>().Built; } }
    }
    public class TextMeshProUGUI : TMP_Text { }
    public class TMP_SubMeshUI : UnityEngine.UI.MaskableGraphic
    {
        public override Material material
        {
            get { throw new InvalidOperationException("This would copy the material"); }
        }
        public Material sharedMaterial { get; set; }
        public Mesh mesh { get { return GetComponent<CanvasRenderer>().Built; } }
    }
}
