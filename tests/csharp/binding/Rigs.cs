#nullable enable

using System;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using NUnit.Framework;

namespace Demeanor.Suite
{
    public sealed class Rigs : Fixture
    {
        private readonly string[][] bones = Described("bone"), shapes = Described("shape");

        private SkeletonOptions Options => new SkeletonOptions
        {
            Bones = bones.Select(line => new RestBone(line[1], (int)Number(line[2]), At(line, 3))).ToArray(),
            Shapes = shapes.Select(line => line[1]).ToArray(),
        };

        [Test]
        public void GivesTheSamePoseAndFaceAsC()
        {
            using var world = new World(new WorldOptions { Handedness = Handedness.Right });
            Npc npc = world.CreateNpc(1);
            npc.SetBody(new Body(new Vec3(0, 1.65f, 0.08f), Ahead));
            npc.Feel(Emotion.Fear, 0.9f, new Source(new Vec3(2, 1.6f, 3)));
            NpcSkeleton skeleton = world.CreateSkeleton(Options);
            NpcRig single = skeleton.CreateRig(), batched = skeleton.CreateRig();
            BoneTransform[] pose = Rest(), batchPose = Rest();
            float[] weights = new float[shapes.Length], batchWeights = new float[shapes.Length];
            var inputs = new[] { new RigInput(npc.Handle, 1f / 60, default, bones.Length, shapes.Length) };
            for (int frame = 0; frame < 75; frame++)
            {
                (pose, batchPose) = (Rest(), Rest());
                world.Step(1f / 60);
                single.Pose(npc, 1f / 60, default, pose, weights);
                Assert.IsTrue(world.PoseRigs(new[] { batched.Handle }, inputs, batchPose, batchWeights));
            }
            Assert.AreEqual(bones.SelectMany(line => line.Skip(6).Select(Number)), pose.SelectMany(Numbers));
            Assert.AreEqual(shapes.Select(line => Number(line[2])), weights);
            Assert.AreEqual(pose, batchPose);
            Assert.AreEqual(weights, batchWeights);

            NpcFace face = single.Face;
            Assert.Greater(face.Left(ActionUnit.InnerBrowRaiser) * face.Right(ActionUnit.InnerBrowRaiser), 0.25f);
            Assert.Greater(single.Breath.Seconds, 1);
            single.RemoveFace(weights);
            Assert.AreEqual(new float[shapes.Length], weights);
        }

        [Test]
        public void ChoicesOfBonesAndShapesReachTheSkeleton()
        {
            SkeletonOptions options = Options;
            options.Choices = new[] { new BoneChoice(BoneRole.Neck, -1) };
            options.ShapeChoices = new[] { new ShapeChoice("viseme_aa", "mouthFrown") };
            NpcSkeleton skeleton = World.CreateSkeleton(options);
            Assert.AreEqual((BodyKind.Humanoid, shapes.Length), (skeleton.Info.Kind, skeleton.Info.ShapeCount));
            Assert.AreEqual((-1, shapes.Length), (skeleton.GetBone(BoneRole.Neck), skeleton.GetUsedShapes().Length));
            StringAssert.Contains("lip_corner_depressor: viseme_aa", skeleton.GetReport());
        }

        [Test]
        public void AVrmsExpressionsComeFromItsBindsOrItsFile()
        {
            const string File = @"{'meshes': [{'primitives': [{'targets': [{}]}]}], 'extensions': {'VRM':
                {'blendShapeMaster': {'blendShapeGroups':
                    [{'presetName': 'joy', 'binds': [{'mesh': 0, 'index': 0}]}]}}}}";
            string[] names = { "morph_0" };
            var bound = new SkeletonOptions { Shapes = names, VrmShapes = new[] { new VrmShape("joy", 0) } };
            var read = new SkeletonOptions { Shapes = names, Gltf = Encoding.UTF8.GetBytes(File.Replace('\'', '"')) };
            StringAssert.Contains("happy: morph_0", World.CreateSkeleton(bound).GetReport());
            StringAssert.Contains("happy: morph_0", World.CreateSkeleton(read).GetReport());
        }

        [Test]
        public void ACrowdGetsPlainFaces()
        {
            var faces = new PlainFace[1];
            Guard.Feel(Emotion.Joy, 0.9f);
            Assert.IsTrue(World.GetPlainFaces(new[] { Guard.Handle }, faces));
            Assert.AreEqual(Guard.PlainFace, faces[0]);
            Assert.Greater(faces[0].Smile, 0.5f);
        }

        [Test]
        public void SpansOfTheWrongLengthAreRefused()
        {
            NpcRig rig = World.CreateSkeleton(Options).CreateRig();
            var inputs = new[] { new RigInput(Guard.Handle, 0, default, bones.Length, shapes.Length) };
            Refused(Status.OutOfRange, () => rig.Pose(Guard, 0, default, new BoneTransform[3]));
            Refused(Status.OutOfRange, () => rig.Pose(Guard, 0, default, Rest(), new float[3]));
            Assert.Throws<ArgumentException>(() => World.PoseRigs(new[] { rig.Handle }, inputs, Rest(), new float[3]));
            rig.Destroy();
            Refused(Status.InvalidRig, () => rig.SetSpeaking(true));
        }

        /// <summary>The words of each line of one kind that C gives for its figure.</summary>
        private static string[][] Described(string kind)
        {
            byte[] text = new byte[8192];
            Assert.AreEqual(1, twin_figure(text));
            return Encoding.UTF8.GetString(text).Split('\n').Select(line => line.Split(' '))
                .Where(line => line[0] == kind).ToArray();
        }

        private static float Number(string word) => float.Parse(word, CultureInfo.InvariantCulture);

        private static BoneTransform At(string[] line, int first) => new BoneTransform(
            new Vec3(Number(line[first]), Number(line[first + 1]), Number(line[first + 2])),
            new Quat(0, 0, 0, 1),
            new Vec3(1, 1, 1));

        private static float[] Numbers(BoneTransform bone) => new[]
        {
            bone.Position.X, bone.Position.Y, bone.Position.Z,
            bone.Rotation.X, bone.Rotation.Y, bone.Rotation.Z, bone.Rotation.W,
        };

        [DllImport("twin")]
        private static extern int twin_figure([Out] byte[] text);

        private BoneTransform[] Rest() => bones.Select(line => At(line, 3)).ToArray();
    }
}
