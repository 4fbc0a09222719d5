#nullable enable

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Demeanor.Interop;
using NUnit.Framework;

namespace Demeanor.Suite
{
    /// <summary>
    /// The binding against the recorded binary interface, to which another suite holds Rust and C.
    /// </summary>
    public sealed class InterfaceTests
    {
        private const BindingFlags Own = BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public |
            BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        private readonly string baseline = File.ReadAllText("tests/abi/baseline.txt");
        private readonly Type[] types = typeof(World).Assembly.GetTypes();
        private readonly MethodInfo[] imports = typeof(NativeMethods).GetMethods(Own);

        [Test]
        public void EveryCFunctionIsDeclaredAndLinks()
        {
            Assert.AreEqual(
                Lines(@"function (\w+):").Select(line => line[1].Value).OrderBy(name => name),
                imports.Select(method => method.Name).OrderBy(name => name));
            Marshal.PrelinkAll(typeof(NativeMethods));
        }

        [Test]
        public void EveryCFunctionIsReachedFromAPublicMember()
        {
            var methods = types.SelectMany(type => type.GetMethods(Own).Concat<MethodBase>(type.GetConstructors(Own)))
                .ToDictionary(method => method.MetadataToken);
            var pending = new Stack<MethodBase>(methods.Values.Where(method =>
                method.IsPublic && method.DeclaringType.IsPublic && method.DeclaringType != typeof(NativeMethods)));
            var reached = new HashSet<MethodBase>(pending);
            while (pending.Count > 0)
            {
                byte[] code = pending.Pop().GetMethodBody()?.GetILAsByteArray() ?? Array.Empty<byte>();
                for (int at = 0; at + 4 < code.Length; at++)
                {
                    // call, callvirt, newobj, and the second byte of ldftn.
                    if (code[at] is 0x28 or 0x6f or 0x73 or 0x06 &&
                        methods.TryGetValue(BitConverter.ToInt32(code, at + 1), out MethodBase? callee) &&
                            reached.Add(callee))
                    {
                        pending.Push(callee);
                    }
                }
            }
            Assert.AreEqual(Array.Empty<string>(), imports.Except(reached).Select(method => method.Name));
        }

        [Test]
        public void ImportsTakeOnlyNumbersPointersAndHandles()
        {
            static bool IsPlain(Type type) =>
                type.IsPointer || type.IsEnum || (type.IsPrimitive && type != typeof(bool) && type != typeof(char));

            foreach (MethodInfo import in imports)
            {
                foreach (Type type in import.GetParameters().Select(parameter => parameter.ParameterType)
                    .Append(import.ReturnType))
                {
                    bool isHandle = type.IsValueType && Fields(type).Length == 1 && IsPlain(Fields(type)[0].FieldType);
                    Assert.IsTrue(IsPlain(type) || isHandle, $"{import.Name} takes {type}");
                }
            }
        }

        [Test]
        public void SizesOffsetsAndKindsOfFieldsAreThoseOfC()
        {
            foreach (GroupCollection line in Lines(@"struct (\w+): size (\d+)"))
            {
                Type type = TypeOf(line[1].Value);
                Assert.AreEqual(line[2].Value, $"{Marshal.SizeOf(type)}", type.Name);
                GroupCollection[] members = Lines($@"struct {line[1]}\.(\w+): (.+), offset (\d+), size (\d+)");
                Assert.AreEqual(members.Length, Fields(type).Length, type.Name);
                foreach (GroupCollection member in members)
                {
                    FieldInfo field = Fields(type).Single(field => Alike(field.Name, member[1].Value));
                    Type kind = field.FieldType.IsEnum ? Enum.GetUnderlyingType(field.FieldType) : field.FieldType;
                    string place = $"{type.Name}.{field.Name}";
                    Assert.AreEqual(member[3].Value, $"{Marshal.OffsetOf(type, field.Name)}", place);
                    Assert.AreEqual(member[4].Value, $"{(kind.IsPointer ? IntPtr.Size : Marshal.SizeOf(kind))}", place);
                    Assert.AreEqual(
                        member[2].Value is "float" or "double", kind == typeof(float) || kind == typeof(double), place);
                }
            }
        }

        [Test]
        public void EveryConstantHasItsNumberOfC()
        {
            var prefixes = new Dictionary<Type, string>
            {
                [typeof(Status)] = "",
                [typeof(FeelingLabel)] = "Feeling",
                [typeof(CubeCorner)] = "Corner",
                [typeof(UpAxis)] = "Up",
                [typeof(EventKind)] = "Event",
                [typeof(TreeState)] = "Tree",
                [typeof(GoalFlags)] = "Goal",
                [typeof(BeliefFlags)] = "Belief",
                [typeof(BoneRole)] = "Role",
                [typeof(BodyKind)] = "Body",
                [typeof(RigChannel)] = "Channel",
                [typeof(RigKind)] = "Rig",
                [typeof(ActionUnit)] = "Unit",
                [typeof(BreathKind)] = "Breath",
                [typeof(VrmOverride)] = "Override",
                [typeof(SocialEventKind)] = "Social",
                [typeof(CauseKind)] = "Cause",
                [typeof(DescriptionFormat)] = "Format",
            };
            var ours = new List<(string Name, long Value)>
            {
                ("AbiVersion", NativeMethods.AbiVersion),
                ("JointCount", JointWeights.Count),
            };
            foreach (Type type in types.Where(type => type.IsEnum))
            {
                string prefix = prefixes.GetValueOrDefault(type, type.Name);
                ours.AddRange(
                    Enum.GetValues(type).Cast<object>().Select(value => ($"{prefix}{value}", (long)(int)value)));
                ours.Add(($"{prefix}Count", Enum.GetValues(type).Length));
            }
            // These two size buffers, which the binding does not leave to its user.
            foreach (GroupCollection line in Lines(@"constant DMN_(?!POINT_COUNT|NAME_CAPACITY)(\w+): (\d+)"))
            {
                var values = ours.Where(constant => Alike(constant.Name, line[1].Value))
                    .Select(constant => $"{constant.Value}");
                Assert.AreEqual(new[] { line[2].Value }, values, line[1].Value);
            }
        }

        [Test]
        public void EveryEnumValueHasItsNameInTheLibrary()
        {
            MethodInfo[] namers = typeof(Names).GetMethods().Where(method => method.Name == nameof(Names.Of)).ToArray();
            Assert.AreEqual(Lines(@"function \w+_name: .* -> const char").Length, namers.Length);
            foreach (MethodInfo namer in namers)
            {
                foreach (object value in Enum.GetValues(namer.GetParameters()[0].ParameterType))
                {
                    Assert.IsTrue(Alike($"{value}", (string)namer.Invoke(null, new[] { value })), $"{value}");
                }
            }
        }

        [Test]
        public void NoTypeHasAFinalizer() =>
            Assert.AreEqual(Array.Empty<Type>(), types.Where(type => type.GetMethod("Finalize", Own) != null));

        private static FieldInfo[] Fields(Type type) => type.GetFields(Own & ~BindingFlags.Static);

        private static bool Alike(string ours, string snakeCase) =>
            string.Equals(
                ours, snakeCase.Replace("_", "", StringComparison.Ordinal), StringComparison.OrdinalIgnoreCase);

        private Type TypeOf(string cName) =>
            new[] { $"{cName[3..]}Handle", $"Npc{cName[3..]}", cName[3..] }
                .SelectMany(name => types.Where(type => type.Name == name)).First();

        private GroupCollection[] Lines(string pattern)
        {
            GroupCollection[] found = Regex.Matches(baseline, $"^{pattern}", RegexOptions.Multiline)
                .Select(match => match.Groups).ToArray();
            Assert.IsTrue(found.Length > 0, $"the baseline has no {pattern}");
            return found;
        }
    }
}
