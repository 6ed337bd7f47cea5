using System;
using System.Reflection;

namespace Drydraw
{
    /// <summary>
    /// Reaches NGUI, TextMeshPro and newer versions of Unity by name, so that none is needed to compile.
    /// </summary>
    static class Members
    {
        const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance |
            BindingFlags.Static | BindingFlags.DeclaredOnly;

        /// <summary>The class of that name, among the object's own and those it derives from.</summary>
        public static Type Base(this object target, string name)
        {
            return Search(target, type => type.Name == name ? type : null);
        }

        public static bool Is(this object target, string name)
        {
            return target.Base(name) != null;
        }

        /// <summary>A property or a field; null when there is none.</summary>
        public static object Member(this object target, string name)
        {
            MemberInfo member =
                Search(target, type => (MemberInfo)type.GetProperty(name, Declared) ?? type.GetField(name, Declared));
            if (member is PropertyInfo property) return property.GetValue(target);
            return (member as FieldInfo)?.GetValue(target);
        }

        /// <summary>A method without parameters; null when there is none.</summary>
        public static object Call(this object target, string name)
        {
            return Search(target, type => type.GetMethod(name, Declared, null, Type.EmptyTypes, null))
                ?.Invoke(target, null);
        }

        static T Search<T>(object target, Func<Type, T> look) where T : class
        {
            for (Type type = target?.GetType(); type != null; type = type.BaseType)
                if (look(type) is T found) return found;
            return null;
        }
    }
}
