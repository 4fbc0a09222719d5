#nullable enable

using System;

namespace UnityEngine.TestTools
{
    /// <summary>Marks a test that yields for each frame that it wants.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    public sealed class UnityTestAttribute : Attribute { }
}
