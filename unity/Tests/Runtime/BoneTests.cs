#nullable enable

using System.Collections;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;

namespace Demeanor.Tests
{
    /// <summary>
    /// Five bones with unlike rest orientations, and a nose that shows where the head points.
    /// </summary>
    public sealed class Skeleton
    {
        public Skeleton(DemeanorCharacter character, Vector3 modelForward, int seed)
        {
            var random = new System.Random(seed);
            character.ModelForward = modelForward;
            Transform parent = character.transform;
            int heading = random.Next(360);
            // A model that faces down its y has z up, as one from Blender may.
            parent.rotation = Quaternion.Euler(0, heading, 0) * Quaternion.Euler(90 * modelForward.y, 0, 0);
            Forward = parent.TransformDirection(modelForward);
            for (int joint = Bones.Length - 1; joint >= 0; joint--)
            {
                Transform bone = Bones[joint] = new GameObject($"Bone {joint}").transform;
                bone.SetParent(parent, false);
                bone.position = character.transform.position + (Vector3.up * (1.6f - (0.15f * joint)));
                bone.localRotation = Rests[joint] = Quaternion.Euler(
                    random.Next(360), random.Next(360), random.Next(360));
                parent = bone;
            }
            Nose = new GameObject("Nose").transform;
            Nose.rotation = Quaternion.Euler(0, heading + (modelForward.z < 0 ? 180 : 0), 0);
            Nose.SetParent(parent, true);
        }

        /// <summary>From the head down.</summary>
        public Transform[] Bones { get; } = new Transform[5];
        public Quaternion[] Rests { get; } = new Quaternion[5];
        public Transform Nose { get; }
        public Vector3 Forward { get; }
        public Vector3 Look => Nose.TransformDirection(Vector3.forward);

        public DemeanorBones Drive(DemeanorCharacter character)
        {
            DemeanorBones driver = character.gameObject.AddComponent<DemeanorBones>();
            driver.SetBones(Bones[0], Bones[1], Bones[2], Bones[3], Bones[4]);
            return driver;
        }
    }

    public sealed class BoneTests : SceneFixture
    {
        [UnityTest]
        public IEnumerator RigsWithUnlikeRestsAimWithinOneDegreeAndStayLevel()
        {
            var random = new System.Random(1);
            Vector3[] facings = { Vector3.forward, Vector3.back, new Vector3(0, -1, 0) };
            for (int seed = 0; seed < 24; seed++)
            {
                DemeanorCharacter character = Character();
                var skeleton = new Skeleton(character, facings[seed % facings.Length], seed);
                skeleton.Drive(character);
                Quaternion toTarget = skeleton.Nose.rotation * Quaternion.Euler(
                    random.Next(-65, 55), random.Next(-75, 75), 0);
                Player.position = skeleton.Bones[0].position + (toTarget * Vector3.forward * 2);
                character.LookAt(Player);
                // The spine carries the head a little, which then needs to turn a little more.
                for (int frame = 0; frame < 4; frame++)
                {
                    Step(60);
                    yield return null;
                }
                Assert.Less(Vector3.Angle(skeleton.Look, Player.position - skeleton.Bones[0].position), 1);
                Assert.AreEqual(0, skeleton.Nose.TransformDirection(Vector3.right).y, 0.01);
            }
        }

        [UnityTest]
        public IEnumerator ATargetThatOrbitsBehindNeverFlipsTheHead()
        {
            foreach (float scale in new[] { 1, 0.5f, 0.1f })
            {
                DemeanorCharacter character = Character();
                var skeleton = new Skeleton(character, Vector3.forward, 3);
                skeleton.Drive(character);
                character.Npc.SetExpressionScale(scale);
                character.Perceive(0, 1, Player);
                Quaternion last = skeleton.Nose.rotation;
                float widest = 0;
                for (int degrees = 0; degrees < 720; degrees += 4)
                {
                    Player.position = (Quaternion.Euler(0, degrees, 0) * skeleton.Forward * 3) + Vector3.up;
                    Step();
                    yield return null;
                    // The config's 300 degrees a second are 5 a frame.
                    Assert.Less(Quaternion.Angle(last, skeleton.Nose.rotation), 6);
                    last = skeleton.Nose.rotation;
                    widest = System.Math.Max(widest, Vector3.Angle(skeleton.Look, skeleton.Forward));
                }
                Assert.Greater(widest, 30 * scale);
            }
        }

        [UnityTest]
        public IEnumerator TheSpineTremblesAboutTheForwardAxisAndReturnsToRest()
        {
            var skeleton = new Skeleton(Guard, Vector3.back, 5);
            DemeanorBones driver = skeleton.Drive(Guard);
            Quaternion rest = skeleton.Nose.rotation;
            float most = 0;
            Guard.Feel(Emotion.Fear, 1);
            for (int frame = 0; frame < 120; frame++)
            {
                Step();
                yield return null;
                Quaternion rolled = Quaternion.AngleAxis(Guard.Expression.TrembleDegrees, skeleton.Forward) * rest;
                Assert.Less(Vector3.Angle(rolled * Vector3.up, skeleton.Nose.TransformDirection(Vector3.up)), 0.05);
                most = System.Math.Max(most, Guard.Expression.TrembleDegrees);
            }
            Assert.Greater(most, 0.3);
            driver.enabled = false;
            Assert.Less(Quaternion.Angle(skeleton.Rests[4], skeleton.Bones[4].localRotation), 0.001);
        }
    }
}
