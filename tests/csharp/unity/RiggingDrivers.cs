#nullable enable

using System.Linq;
using Demeanor.Tests;
using NUnit.Framework;
using StandIn;
using UnityEngine;
using UnityEngine.Animations.Rigging;

namespace Demeanor.Suite
{
    /// <summary>What the drivers give the constraints. Nothing here evaluates a real rig.</summary>
    public sealed class RiggingDrivers : SceneFixture
    {
        [Test]
        public void MultiAimGetsATargetAxesAndTheJointsWeights()
        {
            Guard.gameObject.AddComponent<RigBuilder>();
            Transform bone = Child("Head").transform;
            bone.localPosition = Vector3.up * 1.6f;
            bone.localRotation = Quaternion.Euler(0, 90, 0);
            MultiAimConstraint head = Child("Aim").AddComponent<MultiAimConstraint>();
            MultiAimConstraint neck = Child("Aim").AddComponent<MultiAimConstraint>();
            (head.data.constrainedObject, neck.data.constrainedObject) = (bone, Child("Neck").transform);
            DemeanorMultiAim driver = Guard.gameObject.AddComponent<DemeanorMultiAim>();
            driver.SetConstraints(head, neck);
            Assert.AreEqual(2, Engine.Notes.Count(note => note == "rig built"));
            Assert.AreEqual((MultiAimConstraintData.Axis.X_NEG, MultiAimConstraintData.Axis.Z),
                (head.data.aimAxis, neck.data.aimAxis));

            Player.position = new Vector3(3, 3, 3);
            Guard.LookAt(Player);
            World.AutoStep = true;
            Engine.Frames(120);
            Transform target = head.data.sourceObjects[0].transform;
            Assert.Less(Vector3.Angle(target.position - bone.position, Player.position - bone.position), 0.1);
            Assert.AreEqual(1, head.weight, 1e-3);
            Assert.AreEqual(0.5, neck.weight, 1e-3);
            driver.enabled = false;
            Assert.AreEqual((0f, 0f), (head.weight, neck.weight));
        }

        [Test]
        public void OverrideTransformWidensTheSwingWithoutFeedingOnItself()
        {
            var skeleton = new Skeleton(Guard, Vector3.forward, 6);
            Transform spine = skeleton.Bones[4];
            Quaternion rest = spine.rotation;
            OverrideTransform constraint = Child("Sway").AddComponent<OverrideTransform>();
            constraint.data.constrainedObject = spine;
            Guard.gameObject.AddComponent<DemeanorOverrideTransform>().SetConstraint(constraint);
            Assert.AreEqual(OverrideTransformData.Space.Pivot, constraint.data.space);
            Engine.Animate = () =>
            {
                Vector3 pivot = constraint.data.rotation;
                spine.rotation = Quaternion.AngleAxis(8, skeleton.Forward) * rest * Quaternion.Euler(
                    pivot.x, pivot.y, pivot.z);
            };
            Guard.Perceive(1, 1);
            World.AutoStep = true;
            Engine.Frames(240);
            Assert.Less(Quaternion.Angle(Quaternion.AngleAxis(16, skeleton.Forward) * rest, spine.rotation), 0.05);
        }

        [Test]
        public void MultiAimCompletesAScriptsConstraintAndReusesAClonesTarget()
        {
            MultiAimConstraint head = Child("Aim").AddComponent<MultiAimConstraint>();
            Transform bone = head.data.constrainedObject = Child("Head").transform;
            Transform cloned = Make("Demeanor Gaze Target").transform;
            cloned.SetParent(head.transform, false);
            Guard.gameObject.AddComponent<DemeanorMultiAim>().SetConstraints(head);
            Assert.IsTrue(head.data.constrainedXAxis && head.data.constrainedYAxis && head.data.constrainedZAxis);
            Assert.AreEqual((bone, cloned), (head.data.constrainedObject, head.data.sourceObjects[0].transform));
        }

        [Test]
        public void OverrideTransformHoldsStillWhileTheAnimatorIsCulled()
        {
            var skeleton = new Skeleton(Guard, Vector3.forward, 6);
            Transform spine = skeleton.Bones[4];
            OverrideTransform constraint = Child("Sway").AddComponent<OverrideTransform>();
            constraint.data.constrainedObject = spine;
            Guard.gameObject.AddComponent<DemeanorOverrideTransform>().SetConstraint(constraint);
            spine.rotation = Quaternion.AngleAxis(8, skeleton.Forward) * spine.rotation;
            Guard.Perceive(1, 1);
            World.AutoStep = true;
            Engine.Frames(240);
            Vector3 pivot = constraint.data.rotation;
            Quaternion sway = Quaternion.Euler(pivot.x, pivot.y, pivot.z);
            Assert.AreEqual(8, Quaternion.Angle(Quaternion.identity, sway), 0.05);
        }

        [Test]
        public void ADriverWithNoConstraintSaysSo()
        {
            Guard.gameObject.AddComponent<DemeanorMultiAim>();
            Guard.gameObject.AddComponent<DemeanorOverrideTransform>();
            Engine.Frames(3);
            Host.ExpectComplaints("no Multi-Aim", "no Override Transform");
        }

        private GameObject Child(string name)
        {
            GameObject child = Make(name);
            child.transform.SetParent(Guard.transform, false);
            return child;
        }
    }
}
