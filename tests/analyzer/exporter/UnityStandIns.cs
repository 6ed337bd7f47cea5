// The members of Unity and uGUI that the exporter uses, under their published names and types, with the least
// behaviour that lets it run. Setters are added freely, and other additions are marked.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static Vector2 zero { get { return new Vector2(); } }
    }
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 zero { get { return new Vector3(); } }
    }
    public struct Vector2Int { public int x { get; set; } public int y { get; set; } }
    public struct Vector4 { public float x, y, z, w; }
    public struct Quaternion { public float x, y, z, w; }
    public struct Color { public float r, g, b, a; }
    public struct Rect { public Vector2 size { get; set; } }
    public struct Bounds { public Vector3 min { get; set; } public Vector3 max { get; set; } }
    public struct SortingLayer
    {
        public int id { get { return 0; } }
        public static SortingLayer[] layers { get { return new SortingLayer[1]; } }
    }
    public enum RenderMode { ScreenSpaceOverlay = 0, ScreenSpaceCamera = 1, WorldSpace = 2 }
    public enum TextureFormat { Alpha8 = 1, RGBA32 = 4, ETC2_RGBA8 = 47 }

    public class Object
    {
        public static readonly List<Object> All = new List<Object>(); // For tests.
        public int InstanceId; // For tests.
        public Object() { All.Add(this); InstanceId = All.Count; }
        public virtual string name { get; set; }
        public override int GetHashCode() { return InstanceId; }
    }
    public sealed class Shader : Object { }
    public class Texture : Object
    {
        public virtual int width { get; set; }
        public virtual int height { get; set; }
        public virtual bool isReadable { get { return false; } }
        public int mipmapCount { get { return 1; } }
    }
    public sealed class Texture2D : Texture
    {
        public TextureFormat format { get; set; }
        public static Texture2D whiteTexture { get; } = new Texture2D { name = "UnityWhite", width = 4, height = 4 };
    }
    public class RenderTexture : Texture { }
    public class Material : Object
    {
        public Texture mainTexture { get; set; }
        public bool HasProperty(string name) { return true; }
    }
    public sealed class Sprite : Object
    {
        public Rect rect { get; set; }
        public Vector4 border { get; set; }
        public float pixelsPerUnit { get { return 100; } }
        public bool packed { get; set; }
        public Texture2D texture { get; set; }
        public Texture2D associatedAlphaSplitTexture { get; set; }
    }
    public sealed class Mesh : Object
    {
        public Bounds bounds { get; set; }
        public int vertexCount { get; set; }
        public void Clear() { vertexCount = 0; }
    }

    public sealed class GameObject : Object
    {
        readonly List<Component> parts = new List<Component>();
        public GameObject(string name, params Type[] components)
        {
            this.name = name;
            if (!components.Any(typeof(Transform).IsAssignableFrom)) AddComponent(typeof(RectTransform));
            foreach (Type type in components) AddComponent(type);
        }
        public Transform transform { get { return GetComponent<Transform>(); } }
        public bool activeSelf { get; set; } = true;
        public bool activeInHierarchy
        {
            get { return activeSelf && (transform.parent == null || transform.parent.gameObject.activeInHierarchy); }
        }
        public SceneManagement.Scene scene { get; set; } = new SceneManagement.Scene { Loaded = true };
        public Component AddComponent(Type type)
        {
            var part = (Component)Activator.CreateInstance(type);
            part.gameObject = this;
            parts.Add(part);
            return part;
        }
        public T GetComponent<T>() { return GetComponents<T>().FirstOrDefault(); }
        public T[] GetComponents<T>() { return parts.OfType<T>().ToArray(); }
    }
    public class Component : Object
    {
        public override string name { get { return gameObject.name; } }
        public GameObject gameObject { get; set; }
        public Transform transform { get { return gameObject.transform; } }
        public T GetComponent<T>() { return gameObject.GetComponent<T>(); }
        public T[] GetComponents<T>() { return gameObject.GetComponents<T>(); }
        public T[] GetComponentsInChildren<T>()
        {
            return GetComponents<T>()
                .Concat(transform.Children.SelectMany(child => child.GetComponentsInChildren<T>())).ToArray();
        }
    }
    public class Transform : Component
    {
        public IEnumerable<Transform> Children // For tests.
        {
            get { return All.OfType<Transform>().Where(other => other.parent == this); }
        }
        public Transform parent { get; set; }
        public int childCount { get { return Children.Count(); } }
        public Transform GetChild(int index) { return Children.ElementAt(index); }
        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get; set; } = new Quaternion { w = 1 };
        public Vector3 localScale { get; set; } = new Vector3(1, 1, 1);
    }
    public sealed class RectTransform : Transform
    {
        public Rect rect { get; set; }
        public Vector2 pivot { get; set; } = new Vector2(0.5f, 0.5f);
    }
    public class Behaviour : Component
    {
        public bool enabled { get; set; } = true;
        public bool isActiveAndEnabled { get { return enabled && gameObject.activeInHierarchy; } }
    }
    public class MonoBehaviour : Behaviour { }
    public sealed class Camera : Behaviour { }
    public sealed class Canvas : Behaviour
    {
        public RenderMode renderMode { get; set; }
        public bool isRootCanvas { get { return transform.parent == null; } }
        public Rect pixelRect { get { return new Rect { size = new Vector2(1280, 720) }; } }
        public float scaleFactor { get; set; } = 1;
        public float referencePixelsPerUnit { get; set; } = 100;
        public Camera worldCamera { get; set; }
        public bool overrideSorting { get; set; }
        public int sortingLayerID { get; set; }
        public int sortingOrder { get; set; }
        public static void ForceUpdateCanvases() { }
    }
    public sealed class CanvasGroup : Behaviour
    {
        public float alpha { get; set; } = 1;
        public bool ignoreParentGroups { get; set; }
    }
    public sealed class CanvasRenderer : Component
    {
        public Material Drawn, Pop; // For tests.
        public Mesh Built; // For tests.
        public bool cull { get; set; }
        public bool cullTransparentMesh { get; set; }
        public int materialCount { get { return Drawn == null ? 0 : 1; } }
        public int popMaterialCount { get { return Pop == null ? 0 : 1; } }
        public Material GetMaterial(int index) { return Drawn; }
        public Material GetPopMaterial(int index) { return Pop; }
        public float GetAlpha() { return 1; }
#if UNITY_2022_2_OR_NEWER
        public Mesh GetMesh() { return Built; }
#endif
    }

    public static class Application { public static string unityVersion { get { return "2022.3.10f1"; } } }
    public static class Time { public static int frameCount { get; set; } }
    public static class Resources
    {
        public static T[] FindObjectsOfTypeAll<T>() where T : Object { return Object.All.OfType<T>().ToArray(); }
    }
    public static class Debug
    {
        public static void Log(object message) { Console.WriteLine(message); }
        public static void LogWarning(object message) { Console.WriteLine(message); }
    }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene
    {
        public bool Loaded; // For tests.
        public bool IsValid() { return Loaded; }
    }
}

namespace UnityEngine.EventSystems
{
    public interface IEventSystemHandler { }
}

namespace UnityEngine.UI
{
    public interface IMaterialModifier { }
    public abstract class Graphic : MonoBehaviour
    {
        public virtual Color color { get; set; } = new Color { r = 1, g = 1, b = 1, a = 1 };
        public virtual bool raycastTarget { get; set; }
        public virtual Material material { get; set; }
        public virtual Texture mainTexture { get; set; } = Texture2D.whiteTexture;
        public Canvas canvas { get { return All.OfType<Canvas>().FirstOrDefault(); } }
        protected static Mesh workerMesh { get; } = new Mesh();
        protected virtual void UpdateGeometry()
        {
            workerMesh.bounds = GetComponent<CanvasRenderer>().Built.bounds;
            workerMesh.vertexCount = GetComponent<CanvasRenderer>().Built.vertexCount;
        }
    }
    public abstract class MaskableGraphic : Graphic, IMaterialModifier { public bool maskable { get; set; } = true; }
    public class Image : MaskableGraphic
    {
        public enum Type { Simple, Sliced, Tiled, Filled }
        public Sprite overrideSprite { get; set; }
        public Type type { get; set; }
        public bool preserveAspect { get; set; }
        public bool fillCenter { get; set; } = true;
    }
    public class RawImage : MaskableGraphic { public Texture texture { get; set; } }
    public class Text : MaskableGraphic { }
    public class Mask : MonoBehaviour, IMaterialModifier { public bool showMaskGraphic { get; set; } = true; }
    public class RectMask2D : MonoBehaviour
    {
        public Vector4 padding { get; set; }
        public Vector2Int softness { get; set; }
    }
    public class GraphicRaycaster : MonoBehaviour { }
    public class ScrollRect : MonoBehaviour, EventSystems.IEventSystemHandler { }
    public class MaskUtilities
    {
        public static Transform FindRootSortOverrideCanvas(Transform start) { return null; }
        public static int GetStencilDepth(Transform transform, Transform stopAfter)
        {
            Transform above = transform.parent;
            return above == null ? 0 : GetStencilDepth(above, stopAfter) + above.GetComponents<Mask>().Length;
        }
    }
}

namespace UnityEditor
{
    using UnityEngine;

    public enum BuildTarget { iOS = 9, Android = 13, WebGL = 20 }
    public sealed class MenuItem : Attribute
    {
        public string menuItem;
        public bool validate;
        public MenuItem(string itemName) : this(itemName, false) { }
        public MenuItem(string itemName, bool isValidateFunction)
        {
            menuItem = itemName;
            validate = isValidateFunction;
        }
    }
    public static class EditorApplication
    {
        public delegate void CallbackFunction();
        public static CallbackFunction update;
        public static bool isPlaying { get; set; }
        public static bool isPaused { get; set; }
    }
    public static class EditorUserBuildSettings
    {
        public static BuildTarget activeBuildTarget { get { return BuildTarget.Android; } }
    }
    public static class Handles { public static Vector2 GetMainGameViewSize() { return new Vector2(1280, 720); } }
    public static class UnityStats { public static int drawCalls { get; set; } }
    public static class EditorUtility
    {
        public static string Chosen; // For tests.
        public static string SaveFilePanel(string title, string directory, string defaultName, string extension)
        {
            return Chosen;
        }
    }
    public static class AssetDatabase
    {
        public static readonly Dictionary<Object, string> Paths = new Dictionary<Object, string>(); // For tests.
        public static bool IsMainAsset(Object obj) { return Paths.ContainsKey(obj); }
        public static string GetAssetPath(Object assetObject) { return Paths[assetObject]; }
        public static T LoadAssetAtPath<T>(string assetPath) where T : Object
        {
            return Paths.FirstOrDefault(pair => pair.Value == assetPath).Key as T;
        }
    }
    public static class PrefabUtility
    {
        public static Object InstantiatePrefab(Object assetComponentOrGameObject, Transform parent)
        {
            var prefab = (GameObject)assetComponentOrGameObject;
            prefab.transform.parent = parent;
            return prefab;
        }
    }
}

namespace UnityEditor.SceneManagement
{
    using UnityEngine.SceneManagement;

    public enum NewSceneSetup { EmptyScene, DefaultGameObjects }
    public static class EditorSceneManager
    {
        public static Scene OpenScene(string scenePath) { return new Scene(); }
        public static Scene NewScene(NewSceneSetup setup) { return new Scene(); }
        public static bool IsPreviewScene(Scene scene) { return false; }
    }
}
