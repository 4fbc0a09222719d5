#nullable enable

using System;
using System.Linq;
using Demeanor.Tests;
using NUnit.Framework;
using Runner;
using StandIn;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Demeanor.Suite
{
    public sealed class Acting : SceneFixture
    {
        private const int Brow = 0, Jaw = 1, Viseme = 3;

        private Figure figure = null!;
        private SkinnedMeshRenderer skin = null!;

        [Test]
        public void FearCrouchesWithTheFeetPlantedAndTheHandsRaised()
        {
            DemeanorActing acting = Act();
            (Vector3 foot, Vector3 hand) = (figure["LeftFoot"].position, figure["RightHand"].position);
            Frighten();
            Assert.Less(figure["Hips"].position.y, 0.85f);
            Assert.Less((figure["LeftFoot"].position - foot).magnitude, 1e-3f);
            Assert.Greater(figure["RightHand"].position.y, hand.y + 0.3f);
            Assert.AreEqual(figure["Head"], acting.GetBone(BoneRole.Head));
            Assert.Less(((Vector3)acting.Sight.Eyes - figure.Eyes).magnitude, 1e-3f);
        }

        [Test]
        public void ItGivesThePoseThatTheBindingGivesForTheSameBones()
        {
            Build(() => Engine.Animate = figure.Idle);
            Transform[] bones = figure.Bones;
            NpcRig rig = World.Native.CreateSkeleton(new SkeletonOptions
            {
                Bones = bones.Select(bone => new RestBone(bone.name, Array.IndexOf(bones, bone.parent), bone.Local()))
                    .ToArray(),
                Crown = 1.75f,
            }).CreateRig();
            Guard.gameObject.AddComponent<DemeanorActing>();
            figure.Idle();
            BoneTransform[] clip = bones.Select(bone => bone.Local()).ToArray(), pose = clip;
            Run(1);
            rig.Pose(Guard.Npc, 0, default, clip.ToArray());
            Guard.Feel(Emotion.Anger, 0.9f, Player);
            for (int frame = 0; frame < 75; frame++)
            {
                Run(1);
                rig.Pose(Guard.Npc, 1f / 60, default, pose = clip.ToArray());
            }
            float Angle(Transform bone, BoneTransform other) => Quaternion.Angle(bone.localRotation, other.Rotation);
            Assert.Less(bones.Zip(pose, Angle).Max(), 0.2f);
            Assert.Greater(bones.Zip(clip, Angle).Max(), 30);
        }

        [Test]
        public void TheFaceIsOnUnitysScaleAndAddsToTheGamesWeights() => CheckFace(full: 100);

        [Test]
        public void AShapeWhoseLastFrameIsAtOneGetsWeightsUpToOne() => CheckFace(full: 1);

        private void CheckFace(float full)
        {
            DemeanorActing acting = Act(full);
            skin.SetBlendShapeWeight(Brow, 0.1f * full);
            skin.SetBlendShapeWeight(Viseme, 0.6f * full);
            Frighten();
            Assert.AreEqual(0.8f, skin.GetBlendShapeWeight(Brow) / full, 0.2f);
            Assert.Greater(skin.GetBlendShapeWeight(Jaw) / full, 0.1f);
            acting.Speaking = true;
            Run(40);
            Assert.Less(skin.GetBlendShapeWeight(Jaw) / full, 0.01f);
            acting.enabled = false;
            Assert.AreEqual(new[] { 0.1f * full, 0, 0, 0.6f * full },
                Enumerable.Range(0, 4).Select(skin.GetBlendShapeWeight));
        }

        [Test]
        public void AnUnchangedWeightIsNotSentAgain()
        {
            Act();
            Frighten();
            Guard.Npc.SetExpressionFrozen(true);
            Run(2);
            int sent = Props.WeightsSet(skin);
            Run(60);
            Assert.AreEqual(sent, Props.WeightsSet(skin));
        }

        [Test]
        public void WithNoAnimationNothingPilesUpAndWithNoWeightNothingMoves()
        {
            Build(() => { });
            Quaternion[] rest = figure.Bones.Select(bone => bone.localRotation).ToArray();
            DemeanorActing acting = Guard.gameObject.AddComponent<DemeanorActing>();
            Frighten();
            Run(300);
            Assert.Greater(figure["Head"].position.y, 1.1f);
            acting.SetAllWeights(0);
            Run(30);
            Assert.AreEqual(rest, figure.Bones.Select(bone => bone.localRotation));
            Assert.AreEqual(0f, skin.GetBlendShapeWeight(Brow));
        }

        [Test]
        public void AHandThatHoldsASwordKeepsItsGripAndStaysLow()
        {
            Act();
            GameObject sword = Make("Sword");
            sword.AddComponent<MeshRenderer>();
            sword.transform.SetParent(figure["RightHand"], false);
            Run(60);
            Quaternion grip = figure["RightHand"].localRotation;
            Guard.Feel(Emotion.Joy, 1);
            Run(60);
            Assert.Less(Quaternion.Angle(grip, figure["RightHand"].localRotation), 0.1f);
            Assert.Greater(figure["LeftHand"].position.y, figure["RightHand"].position.y + 0.4f);
        }

        [Test]
        public void AModelThatFacesBackwardStillLooksAtItsTarget()
        {
            Build(() => figure.Model.localRotation = Quaternion.Euler(0, 180, 0));
            Guard.gameObject.AddComponent<DemeanorActing>();
            Player.position = new Vector3(2, 1.6f, -3);
            Guard.LookAt(Player);
            float nearest = 180;
            for (int frame = 0; frame < 180; frame++)
            {
                Run(1);
                nearest = Math.Min(nearest, Vector3.Angle(figure.Look, Player.position - figure.Eyes));
            }
            Assert.Less(nearest, 2);
        }

        [Test]
        public void AWrongCorrectionIsLoggedOnceAndARightOneIsUsed()
        {
            DemeanorActing acting = Act();
            acting.Shapes.Add(new ShapeOverride("viseme_aa", "mouthFrwon"));
            acting.Refresh();
            Run(3);
            Host.ExpectComplaints("mouthFrwon");
            acting.Shapes[0] = new ShapeOverride("viseme_aa", "mouthFrown");
            acting.Bones.Add(new BoneOverride(BoneRole.Neck, null));
            acting.Refresh();
            Run(1);
            StringAssert.Contains("lip_corner_depressor: viseme_aa", acting.GetReport());
            Assert.IsTrue(acting.GetBone(BoneRole.Neck) == null);

            var inspector = (Editor)Activator.CreateInstance(Type.GetType("Demeanor.ActingInspector, Demeanor.Editor"));
            inspector.target = acting;
            inspector.OnInspectorGUI();
            Assert.AreEqual(acting.GetReport(), Engine.Notes[^1]);
        }

        [Test]
        public void ItOutlivesItsMeshItsWorldAndARecompile()
        {
            DemeanorActing acting = Act();
            Frighten();
            Host.Recompile();
            Run(30);
            Assert.Less(figure["Hips"].position.y, 0.9f);
            Object.DestroyImmediate(World.gameObject);
            Engine.Frames(120);
            Assert.Less(skin.GetBlendShapeWeight(Brow), 10);
            Assert.Greater(figure["Hips"].position.y, 0.94f);
            Object.DestroyImmediate(skin.gameObject);
            Guard.Feel(Emotion.Fear, 1, Player);
            Host.ExpectComplaints("unknown archetype \"guard\"");
            Engine.Frames(60);
            Assert.Greater(acting.Face.Plain.Brow, 0.2f);
        }

        [Test]
        public void AWarmFrameAllocatesNothing()
        {
            Act();
            Engine.Animate = null;
            Frighten();
            Action frames = () => Run(600);
            frames();
            Assert.AreEqual((0L, 0L), Allocations.During(frames));
        }

        private void Build(Action arrange, float fullWeight = 100)
        {
            figure = new Figure(Guard.transform);
            skin = figure.Skin();
            Mesh mesh = skin.sharedMesh;
            Props.SetShapes(mesh, fullWeight, "blendShape1.browInnerUp", "jawOpen", "eyeBlink_L", "viseme_aa");
            skin.sharedMesh = mesh;
            arrange();
        }

        private DemeanorActing Act(float fullWeight = 100)
        {
            Build(() => Engine.Animate = figure.Idle, fullWeight);
            DemeanorActing acting = Guard.gameObject.AddComponent<DemeanorActing>();
            Run(30);
            return acting;
        }

        private void Frighten()
        {
            Guard.Feel(Emotion.Fear, 0.9f, Player);
            Run(70);
        }

        private void Run(int frames)
        {
            World.AutoStep = true;
            Engine.Frames(frames);
        }
    }
}
