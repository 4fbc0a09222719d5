#nullable enable

namespace UnityEngine.SceneManagement
{
#pragma warning disable CA1822 // It is not static in Unity.

    public struct Scene
    {
        public string name => "Scene";
        public bool isLoaded => !StandIn.Engine.IsUnloading;
    }
}
