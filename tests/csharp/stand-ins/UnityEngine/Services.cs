#nullable enable

using System;
using StandIn;

namespace UnityEngine
{
#pragma warning disable CA1716 // The names are Unity's.

    public static class Application
    {
        public static event Action? quitting;

        public static bool isPlaying => Engine.IsPlaying;
        public static bool isEditor => true;

        internal static void RaiseQuitting() => quitting?.Invoke();
    }

    public static class Time
    {
        public static float deltaTime => Engine.FrameSeconds;
        public static int frameCount => Engine.FrameCount;
    }

    public static class Debug
    {
        public static void Log(object message, Object context) => Engine.Notes.Add($"{message}");

        public static void LogWarning(object message) => Engine.Complain($"warning: {message}");

        public static void LogWarning(object message, Object context) => Engine.Complain($"warning: {message}");

        public static void LogError(object message, Object context) => Engine.Complain($"error: {message}");

        public static void LogException(Exception exception, Object context) => Engine.Complain($"{exception}");
    }

    public struct LayerMask
    {
        private int mask;

        public static implicit operator int(LayerMask mask) => mask.mask;

        public static implicit operator LayerMask(int intVal) => new LayerMask { mask = intVal };
    }

    public enum EventType { Layout = 8 }

    public sealed class Event
    {
        public static Event current { get; } = new Event();

        public EventType type { get; } = EventType.Layout;
    }

    public sealed class GUIStyle { }

    public sealed class GUILayoutOption { }
}
