#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;

namespace Runner
{
    /// <summary>What a game's code, scenes and prefabs can rely on in an assembly, a line for each thing.</summary>
    internal static class PublicInterface
    {
        private const BindingFlags Own = BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public |
            BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        public static IEnumerable<string> Of(Assembly assembly) =>
            assembly.GetExportedTypes().Where(type => !Has(type, "CompilerGeneratedAttribute"))
                .SelectMany(type => Members(type).Prepend(Kind(type)).Select(line => $"{type.FullName}: {line}"))
                .Append($"assembly {assembly.GetName().Name}");

        private static string Kind(Type type) =>
            type.IsEnum ? $"enum of {Name(Enum.GetUnderlyingType(type))}"
                : type.IsValueType ? $"{If(Has(type, "IsReadOnlyAttribute"), "readonly")}struct"
                : type.IsInterface ? "interface"
                : $"{If(type.IsAbstract, "abstract")}{If(type.IsSealed, "sealed")}class of {Name(type.BaseType)}";

        private static IEnumerable<string> Members(Type type)
        {
            foreach (Type face in type.GetInterfaces().Where(face => face.IsVisible && !type.IsEnum))
            {
                yield return $"implements {Name(face)}";
            }
            foreach (FieldInfo field in type.GetFields(Own).Where(field => !field.IsSpecialName))
            {
                string declared = $"{Name(field.FieldType)} {field.Name}";
                if (Has(field, "SerializeField"))
                {
                    yield return $"serialized {declared}";
                }
                if (field.IsPublic || field.IsFamily || field.IsFamilyOrAssembly)
                {
                    yield return field.IsLiteral
                        ? $"const {declared} = {Value(field.GetRawConstantValue())}"
                        : $"{If(field.IsStatic, "static")}{If(field.IsInitOnly, "readonly")}field {declared}";
                }
            }
            // A property or an event shows as its accessors.
            foreach (MethodBase method in type.GetMethods(Own).Concat<MethodBase>(type.GetConstructors(Own)))
            {
                if (method.IsPublic || method.IsFamily || method.IsFamilyOrAssembly)
                {
                    string result = method is MethodInfo info ? $"{Name(info.ReturnType)} " : "";
                    yield return $"{If(!method.IsPublic, "protected")}{If(method.IsStatic, "static")}{result}" +
                        $"{method.Name}({string.Join(", ", method.GetParameters().Select(Parameter))})";
                }
            }
        }

        private static string Parameter(ParameterInfo parameter)
        {
            string passing = parameter.IsOut ? "out" : parameter.IsIn ? "in" : "ref";
            string optional = parameter.IsOptional ? $" = {Value(parameter.RawDefaultValue)}" : "";
            Type type = parameter.ParameterType;
            return $"{If(type.IsByRef, passing)}{Name(type).TrimEnd('&')} {parameter.Name}{optional}";
        }

        private static string Name(Type type) =>
            type.IsGenericType
                ? $"{type.Name.Split('`')[0]}<{string.Join(", ", type.GetGenericArguments().Select(Name))}>"
                // System.Numerics has one too.
                : type.Name == "Vector3" ? type.FullName : type.Name;

        private static string Value(object? value) =>
            value == null ? "default" : Convert.ToString(value, CultureInfo.InvariantCulture);

        private static bool Has(MemberInfo member, string attribute) =>
            member.CustomAttributes.Any(data => data.AttributeType.Name == attribute);

        private static string If(bool condition, string word) => condition ? $"{word} " : "";
    }
}
