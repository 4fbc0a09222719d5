#nullable enable

using System.Numerics;

namespace Demeanor
{
    /// <summary>
    /// The engine's bones: head (0), neck, and three of the spine from the top down. Any may be missing.
    /// </summary>
    internal interface IBones
    {
        bool Has(int joint);

        Quaternion GetRotation(int joint);

        void SetRotation(int joint, Quaternion rotation);

        Quaternion GetLocalRotation(int joint);

        void SetLocalRotation(int joint, Quaternion rotation);
    }

    /// <summary>Adds an expression's gaze, torso swing and tremble to the pose that the bones are in.</summary>
    internal sealed class BoneChain
    {
        private const int Count = JointWeights.Count;
        private const int FirstOfSpine = 2;

        private readonly IBones bones;
        private readonly Joint[] joints;
        private readonly Quaternion[] animated = new Quaternion[Count];
        private readonly Quaternion[] written = new Quaternion[Count];
        private bool isPosed;

        public BoneChain(IBones bones, Joint[] joints) => (this.bones, this.joints) = (bones, joints);

        public void Pose(Quaternion frame, in NpcExpression shown, JointWeights weights)
        {
            Restore();
            if (shown.Gaze.Weight == 0 && shown.Posture.TorsoSwing == 0 && shown.TrembleDegrees == 0)
            {
                return;
            }
            isPosed = true;
            bool hasSwayed = false;
            // From the root outward, since turning a joint moves those above it.
            for (int joint = Count - 1; joint >= 0; joint--)
            {
                if (!bones.Has(joint))
                {
                    continue;
                }
                Quaternion local = animated[joint] = bones.GetLocalRotation(joint);
                if (!hasSwayed && joint >= FirstOfSpine)
                {
                    hasSwayed = true;
                    Quaternion sway = joints[joint].Sway(local, shown.Posture.TorsoSwing, shown.TrembleDegrees);
                    bones.SetLocalRotation(joint, local * sway);
                }
                if (weights[joint] > 0)
                {
                    Quaternion rotation = bones.GetRotation(joint);
                    bones.SetRotation(joint, joints[joint].Aim(rotation, frame, shown.Gaze, weights[joint]));
                }
                written[joint] = bones.GetLocalRotation(joint);
            }
        }

        /// <summary>
        /// Undoes the last <see cref="Pose"/> on each bone that no animation has written since. Otherwise the
        /// rotations would add up from frame to frame.
        /// </summary>
        public void Restore()
        {
            for (int joint = 0; isPosed && joint < Count; joint++)
            {
                if (bones.Has(joint) && bones.GetLocalRotation(joint) == written[joint])
                {
                    bones.SetLocalRotation(joint, animated[joint]);
                }
            }
            isPosed = false;
        }
    }
}
