#nullable enable

using System;
using System.Collections;
using System.Linq;

namespace NUnit.Framework
{
    // The little of NUnit that the tests use, so that those in the Unity package run here and in Unity alike.

    [AttributeUsage(AttributeTargets.Method)]
    public sealed class TestAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Method)]
    public sealed class SetUpAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Method)]
    public sealed class TearDownAttribute : Attribute { }

    public sealed class AssertionException : Exception
    {
        public AssertionException(string message) : base(message) { }
    }

#pragma warning disable CA1711 // The name is NUnit's.
    public delegate void TestDelegate();

    public static class Assert
    {
        public static void IsTrue(bool condition, string message = "expected true")
        {
            if (!condition)
            {
                throw new AssertionException(message);
            }
        }

        public static void IsFalse(bool condition, string message = "expected false") => IsTrue(!condition, message);

        public static void AreEqual(object? expected, object? actual, string message = "") =>
            IsTrue(Same(expected, actual), $"expected {Show(expected)}, got {Show(actual)} {message}");

        public static void AreNotEqual(object? expected, object? actual) =>
            IsFalse(Same(expected, actual), $"both are {Show(actual)}");

        public static void AreEqual(double expected, double actual, double delta) =>
            IsTrue(Math.Abs(expected - actual) <= delta, $"expected {expected} within {delta}, got {actual}");

        public static void Less(double arg1, double arg2) => IsTrue(arg1 < arg2, $"{arg1} is not below {arg2}");

        public static void Greater(double arg1, double arg2) => IsTrue(arg1 > arg2, $"{arg1} is not above {arg2}");

        public static T Throws<T>(TestDelegate code) where T : Exception
        {
            try
            {
                code();
            }
            catch (T thrown) when (thrown.GetType() == typeof(T))
            {
                return thrown;
            }
            throw new AssertionException($"expected {typeof(T).Name}");
        }

        private static bool Same(object? a, object? b) =>
            a is IEnumerable first and not string && b is IEnumerable second
                ? first.Cast<object>().SequenceEqual(second.Cast<object>())
                : Equals(a, b);

        private static string Show(object? value) =>
            value is IEnumerable items and not string
                ? $"[{string.Join(", ", items.Cast<object>())}]"
                : $"{value ?? "null"}";
    }

    public static class StringAssert
    {
        public static void Contains(string expected, string actual) =>
            Assert.IsTrue(
                actual.Contains(expected, StringComparison.Ordinal), $"\"{expected}\" is not in \"{actual}\"");
    }
}
