#nullable enable

using System;
using System.Runtime.InteropServices;

namespace Demeanor
{
    /// <summary>A face in four numbers, each 0 at rest. They fit one vector of a shader.</summary>
    public readonly struct PlainFace
    {
        /// <summary>The inner ends of the brows: -1 is lowered, and 1 raised.</summary>
        public readonly float Brow;
        /// <summary>-1 is shut, and 1 wide open. It includes blinks.</summary>
        public readonly float Lids;
        /// <summary>The corners of the mouth: -1 is down, and 1 up.</summary>
        public readonly float Smile;
        /// <summary>How far the mouth is open, in 0..1.</summary>
        public readonly float MouthOpen;
    }

    /// <summary>A rig's face as its last frame left it, for a game that draws faces itself.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct NpcFace
    {
        private const int UnitCount = 20;

        /// <summary>The brows, the lids and the mouth.</summary>
        public readonly PlainFace Plain;
        /// <summary>-1 with the brows' inner ends lowest, as in anger, and 1 with them highest.</summary>
        public readonly float BrowSlant;
        /// <summary>How far a blink has shut the eyes, in 0..1.</summary>
        public readonly float Blink;
        /// <summary>How far the eyes turn from the head's forward: to the character's right, and up.</summary>
        public readonly float EyeYawDegrees, EyePitchDegrees;
        private readonly uint hasEyeContact;
        private fixed float leftUnits[UnitCount];
        private fixed float rightUnits[UnitCount];

        /// <summary>Whether the eyes are on their target, and not glancing away.</summary>
        public readonly bool HasEyeContact => hasEyeContact != 0;

        /// <summary>An action unit on the character's own left, in 0..1.</summary>
        public float Left(ActionUnit unit) => leftUnits[IndexOf(unit)];

        /// <summary>An action unit on the character's own right, in 0..1.</summary>
        public float Right(ActionUnit unit) => rightUnits[IndexOf(unit)];

        private static int IndexOf(ActionUnit unit) =>
            (uint)unit < UnitCount ? (int)unit : throw new ArgumentOutOfRangeException(nameof(unit));
    }

    /// <summary>A moment of breathing.</summary>
    public readonly struct NpcBreath
    {
        /// <summary>Runs from 0 to 0.5 while breathing in, and on to 1 while breathing out.</summary>
        public readonly float Phase;
        /// <summary>How full the chest is: about 0.3 at the top of a calm breath, and at most 1.</summary>
        public readonly float Fill;
        /// <summary>How long this whole breath takes.</summary>
        public readonly float Seconds;
        /// <summary>Whether it is a gasp or a sigh.</summary>
        public readonly BreathKind Kind;
    }
}
