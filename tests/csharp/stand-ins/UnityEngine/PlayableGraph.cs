#nullable enable

namespace UnityEngine.Playables
{
    public struct PlayableGraph
    {
        internal bool IsBuilt { get; set; }

        public bool IsValid() => IsBuilt;
    }
}
