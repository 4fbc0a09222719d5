#nullable enable

using System.Collections.Generic;
using System.Linq;
using Demeanor.Samples;
using Demeanor.Tests;
using NUnit.Framework;
using Runner;
using StandIn;
using UnityEngine;
using UnityEngine.AI;

namespace Demeanor.Suite
{
    public sealed class Drivers : SceneFixture
    {
        private static readonly string[] Layers = { "Base", "Posture" };

        [Test]
        public void TheAnimatorGetsThePostureAndIsToldWhatItLacks()
        {
            Animator animator = Animate(Layers, "Mood", "Magnitude");
            DemeanorAnimator driver = Guard.gameObject.AddComponent<DemeanorAnimator>();
            Guard.Feel(Emotion.Fear, 0.6f);
            Run(30);
            Posture posture = Guard.Expression.Posture;
            Assert.Less(posture.Mood, -0.5);
            Assert.AreEqual(
                (posture.Mood, posture.Magnitude, posture.Weight),
                (animator.GetFloat("Mood"), animator.GetFloat("Magnitude"), animator.GetLayerWeight(1)));
            driver.enabled = false;
            Assert.AreEqual(0f, animator.GetLayerWeight(1));

            driver.enabled = true;
            animator.runtimeAnimatorController = Props.Controller(Layers[..1], Float("Mood"));
            Run(5);
            Host.ExpectComplaints("no float parameter \"Magnitude\"", "no layer \"Posture\"");
        }

        [Test]
        public void AnAgentsSpeedIsMultipliedAndNeverCompounds()
        {
            DemeanorNavMeshSpeed driver = Guard.gameObject.AddComponent<DemeanorNavMeshSpeed>();
            NavMeshAgent agent = Guard.GetComponent<NavMeshAgent>();
            Props.Steer(agent, new Vector3(-1, 0, -1));
            Guard.Feel(Emotion.Fear, 1, Player);
            Run(90);
            Assert.Greater(Guard.Expression.SpeedMultiplier, 1.3);
            Assert.AreEqual(3.5 * Guard.Expression.SpeedMultiplier, agent.speed, 1e-5);
            agent.speed = 2;
            Run(2);
            Assert.AreEqual(2 * Guard.Expression.SpeedMultiplier, agent.speed, 1e-5);
            driver.enabled = false;
            Assert.AreEqual(2f, agent.speed);
            driver.enabled = true;
            Run(1);
            Host.Recompile();
            Run(1);
            Assert.AreEqual(2 * Guard.Expression.SpeedMultiplier, agent.speed, 1e-5);
        }

        [Test]
        public void AnyControllerHearsOfEachChangeOfSpeed()
        {
            DemeanorSpeed driver = Guard.gameObject.AddComponent<DemeanorSpeed>();
            var speeds = new List<float>();
            driver.CalmSpeed = 2;
            driver.SpeedChanged.AddListener(speeds.Add);
            Run(5);
            Assert.AreEqual(2f, speeds.Single());
            Guard.Feel(Emotion.Fear, 1);
            Run(60);
            Assert.Less(driver.Speed, 1.8);
            Assert.AreEqual(driver.Speed, speeds[^1]);
            driver.enabled = false;
            Assert.AreEqual((2f, 2f), (driver.Speed, speeds[^1]));
        }

        [Test]
        public void JoyWidensTheAnimatedSwingButNotABow()
        {
            var skeleton = new Skeleton(Guard, Vector3.forward, 2);
            skeleton.Drive(Guard);
            Transform spine = skeleton.Bones[4];
            Quaternion rest = spine.rotation;
            Guard.Perceive(1, 0.5f);
            (Vector3, float)[] gains = { (Vector3.forward, 1), (Vector3.up, 1), (Vector3.right, 0) };
            foreach ((Vector3 axis, float gain) in gains)
            {
                Vector3 inWorld = Guard.transform.TransformDirection(axis);
                Engine.Animate = () => spine.rotation = Quaternion.AngleAxis(10, inWorld) * rest;
                Run(120);
                float swing = Guard.Expression.Posture.TorsoSwing;
                Assert.Greater(swing, 0.5);
                Quaternion widened = Quaternion.AngleAxis(10 + (10 * swing * gain), inWorld) * rest;
                Assert.Less(Quaternion.Angle(widened, spine.rotation), 0.01);
            }
        }

        [Test]
        public void AHumanoidsBonesAreFoundAndAimOverItsAnimation()
        {
            var skeleton = new Skeleton(Guard, Vector3.forward, 4);
            Animator animator = Animate(Layers);
            Props.MapBone(animator, HumanBodyBones.Head, skeleton.Bones[0]);
            Props.MapBone(animator, HumanBodyBones.Spine, skeleton.Bones[4]);
            Guard.gameObject.AddComponent<DemeanorBones>();
            Engine.Animate = () =>
            {
                skeleton.Bones[4].localRotation = skeleton.Rests[4] * Quaternion.Euler(20, 10, 0);
                skeleton.Bones[0].localRotation = skeleton.Rests[0] * Quaternion.Euler(0, -30, 15);
            };
            Player.position = Quaternion.Euler(0, -60, 0) * skeleton.Forward * 3;
            Guard.LookAt(Player);
            Run(120);
            Assert.Less(Vector3.Angle(skeleton.Look, Player.position - skeleton.Bones[0].position), 1);
        }

        [Test]
        public void AThousandWarmFramesOfEveryComponentAllocateNothing()
        {
            new Skeleton(Guard, Vector3.forward, 1).Drive(Guard);
            Animate(Layers, "Mood", "Magnitude");
            Guard.gameObject.AddComponent<DemeanorAnimator>();
            Guard.gameObject.AddComponent<DemeanorNavMeshSpeed>();
            Guard.gameObject.AddComponent<DemeanorSpeed>();
            DemeanorCharacter other = Character("", "guard");
            int tasks = 0;
            other.TaskStarted.AddListener(task => tasks += task.Succeed() ? 1 : 0);
            void Frames()
            {
                for (int frame = 0; frame < 1000; frame++)
                {
                    Guard.Sustain(Emotion.Fear, 0.9f, Player);
                    other.Sustain(Emotion.Joy, 0.5f, Guard.transform);
                    Run(1);
                }
            }
            Frames();
            Assert.AreEqual((0L, 0L), Allocations.During(Frames));
            Assert.AreEqual(2000, tasks);
        }

        [Test]
        public void InTheSampleEveryVillagerTakesFrightAndTheCowardFlees()
        {
            Make("Sample").AddComponent<WolfAtTheWell>();
            Engine.Frames(7 * 60);
            Assert.AreEqual(3, Engine.Notes.Select(note => note.Split(" feels ")[0]).Distinct().Count());
            float Fled(string who) =>
                Engine.Objects.Single(thing => thing.name == $"Villager ({who})").transform.position.z;
            Assert.Greater(Fled("coward"), 1);
            Assert.AreEqual(0f, Fled("calm"));
        }

        private static AnimatorControllerParameter Float(string name) =>
            new AnimatorControllerParameter { name = name, type = AnimatorControllerParameterType.Float };

        private Animator Animate(string[] layers, params string[] parameters)
        {
            Animator animator = Guard.gameObject.AddComponent<Animator>();
            animator.runtimeAnimatorController = Props.Controller(layers, parameters.Select(Float).ToArray());
            return animator;
        }

        private void Run(int frames)
        {
            World.AutoStep = true;
            Engine.Frames(frames);
        }
    }
}
