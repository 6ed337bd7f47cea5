using System.Linq;
using System.Text.RegularExpressions;
using System.Xml;
using System.Xml.Linq;
using UnityEngine;

namespace Drydraw
{
    /// <summary>Values as docs/xml.md writes them, whatever the editor's language is.</summary>
    static class Xml
    {
        // What XML cannot hold, and an underscore that would read as the start of an escape.
        static readonly Regex Awkward = new Regex(
            @"[\x00-\x1F\uFFFE\uFFFF]|_(?=x[0-9A-Fa-f]{4}_)" +
            @"|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?<![\uD800-\uDBFF])[\uDC00-\uDFFF]");

        public static XElement Tag(string name, params object[] attributes)
        {
            return new XElement(name).Set(attributes);
        }

        /// <summary>Names and values take turns. A null value leaves its attribute out.</summary>
        public static XElement Set(this XElement tag, params object[] attributes)
        {
            for (int index = 0; index < attributes.Length; index += 2)
                tag.SetAttributeValue((string)attributes[index], Value(attributes[index + 1]));
            return tag;
        }

        /// <summary>What is not a finite number is 0, as from a rect that was divided by a scale of 0.</summary>
        public static string Numbers(params float[] numbers)
        {
            return string.Join(" ",
                numbers.Select(x => XmlConvert.ToString(float.IsNaN(x) || float.IsInfinity(x) ? 0 : x)));
        }

        static object Value(object value)
        {
            if (value is string text)
                return Awkward.Replace(text, found => "_x" + ((int)found.Value[0]).ToString("X4") + "_");
            if (value is float number) return Numbers(number);
            if (value is Vector2 v2) return Numbers(v2.x, v2.y);
            if (value is Vector2Int whole) return Numbers(whole.x, whole.y);
            if (value is Vector3 v3) return Numbers(v3.x, v3.y, v3.z);
            if (value is Vector4 v4) return Numbers(v4.x, v4.y, v4.z, v4.w);
            if (value is Quaternion turn) return Numbers(turn.x, turn.y, turn.z, turn.w);
            if (value is Color color) return Numbers(color.r, color.g, color.b, color.a);
            return value;
        }
    }
}
