using System;
using System.Collections.Generic;
using System.Xml.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Drydraw
{
    /// <summary>Declares each asset when it is first named. Every Id is null for a null asset.</summary>
    sealed class AssetWriter
    {
        readonly XElement capture;
        readonly Dictionary<Object, string> ids = new Dictionary<Object, string>();
        readonly Dictionary<Texture, XElement> pages = new Dictionary<Texture, XElement>();
        readonly HashSet<string> taken = new HashSet<string> { "", "none", "default" };
        readonly HashSet<Object> noted = new HashSet<Object>();

        public readonly XElement Element = new XElement("assets");

        /// <summary>Instance ids are added to capture.</summary>
        public AssetWriter(XElement capture)
        {
            this.capture = capture;
        }

        public static Texture MainTexture(Material material)
        {
            return material != null && material.HasProperty("_MainTex") ? material.mainTexture : null;
        }

        public string Id(Shader shader)
        {
            return Declare(shader, () => Xml.Tag("holder"));
        }

        public string Id(Material material)
        {
            return Declare(material, () => Xml.Tag("material", "texture", Id(MainTexture(material)),
                "stencil", material.HasProperty("_Stencil")));
        }

        public string Id(Sprite sprite)
        {
            return Declare(sprite, () =>
            {
                XElement tag = Xml.Tag("sprite", "size", sprite.rect.size, "border", sprite.border,
                    "pixels-per-unit", sprite.pixelsPerUnit, sprite.packed ? "atlas" : "image", Id(sprite.texture));
                // ETC1 keeps alpha in a second texture of the same size.
                if (sprite.associatedAlphaSplitTexture != null) pages[sprite.texture].Set("copies", 2);
                return tag;
            });
        }

        public string Id(Texture texture)
        {
            return Declare(texture, () =>
            {
                if (!(texture is Texture2D image))
                    return Xml.Tag("texture",
                        "unknown", "is a " + texture.GetType().Name + ", whose format is not exported");
                string size = Xml.Numbers(image.width, image.height);
                // The import settings say the same as the surface, so that an edit starts from what is there.
                XElement tag = Xml.Tag("texture", "kind", AssetDatabase.IsMainAsset(image) ? "image" : "embedded",
                    "size", size, "max-size", 16384, "format", (int)image.format, "mipmaps", image.mipmapCount > 1,
                    "readable", image.isReadable);
                pages[image] = Xml.Tag("surface", "size", size, "format", (int)image.format,
                    "mip-count", image.mipmapCount);
                tag.Add(pages[image]);
                return tag;
            });
        }

        /// <summary>Notes the copy that a Mask made of a material.</summary>
        public void NoteCopy(Material source, Material copy, string role, int depth, bool hidden)
        {
            if (source == null || copy == null || copy == source) return;
            Note(copy, Id(source))?.Set("stencil", role, "depth", depth, "hidden", hidden);
        }

        string Declare(Object asset, Func<XElement> describe)
        {
            if (asset == null) return null;
            if (ids.TryGetValue(asset, out string id)) return id;
            XElement tag = describe();
            string name = asset.name.Trim();
            id = name;
            for (int number = 2; !taken.Add(id); ++number) id = name + "#" + number;
            ids[asset] = id;
            Element.Add(tag.Set("id", id,
                "file", AssetDatabase.IsMainAsset(asset) ? AssetDatabase.GetAssetPath(asset) : null));
            if (asset is Material || asset is Texture) Note(asset, id);
            return id;
        }

        XElement Note(Object instance, string asset)
        {
#if UNITY_6000_5_OR_NEWER
            // Ids have 64 bits from here on, and nothing says that they still give the order.
            return null;
#else
            if (!noted.Add(instance)) return null;
            // GetHashCode is the instance id, and unlike GetInstanceID it is not deprecated.
            XElement tag = Xml.Tag("instance", "asset", asset, "id", instance.GetHashCode());
            capture.Add(tag);
            return tag;
#endif
        }
    }
}
