#nullable enable

using System;
using System.Linq;
using Demeanor.Tests;
using NUnit.Framework;
using StandIn;
using UnityEngine;
using UnityEngine.Animations.Rigging;
using Object = UnityEngine.Object;

namespace Demeanor.Suite
{
    /// <summary>Demeanor Bones and the Rigging drivers, on the bodies and clips that trip a simple aim.</summary>
    public sealed class GazeTraps : SceneFixture
    {
        private static readonly string[] Joints = { "Head", "Neck", "UpperChest", "Chest", "Spine" };

        [Test]
        public void ABipedsFeetStayWhereTheClipPutsThem()
        {
            Figure figure = Drive(new Figure(Guard.transform, isBiped: true));
            Vector3 foot = figure["LeftFoot"].position;
            Guard.Feel(Emotion.Fear, 1, Player);
            Run(120);
            Assert.Less(Vector3.Angle(figure.Look, Player.position - figure["Head"].position), 2);
            Assert.AreEqual(foot, figure["LeftFoot"].position);
        }

        [Test]
        public void TheDriverDoesNotAct()
        {
            Figure figure = Drive(new Figure(Guard.transform));
            Transform[] others = figure.Bones.Except(Joints.Select(name => figure[name])).ToArray();
            Quaternion[] before = others.Select(bone => bone.localRotation).ToArray();
            Guard.Feel(Emotion.Fear, 1, Player);
            Run(120);
            Assert.AreEqual(before, others.Select(bone => bone.localRotation));
        }

        [Test]
        public void ANodOfTheClipShowsThroughTheGaze()
        {
            Figure figure = Drive(new Figure(Guard.transform));
            float nod = 0;
            Engine.Animate = () =>
            {
                figure.Idle();
                figure.Turn("Head", nod, 0, 0);
            };
            Guard.LookAt(Player);
            Run(180);
            Vector3 aimed = figure.Look;
            nod = 25;
            Run(3);
            Assert.Greater(Vector3.Angle(aimed, figure.Look), 20);
        }

        [Test]
        public void AHeadThatTheClipTurnsBackwardDoesNotFlip()
        {
            Figure figure = Drive(new Figure(Guard.transform));
            Guard.Npc.SetExpressionScale(0.5f);
            Guard.LookAt(Player);
            float yaw = 170;
            Engine.Animate = () =>
            {
                figure.Idle();
                figure.Turn("Head", 0, yaw, 0);
            };
            Run(120);
            for (; yaw < 200; yaw += 0.1f)
            {
                Quaternion last = figure["Head"].rotation;
                Run(1);
                Assert.Less(Quaternion.Angle(last, figure["Head"].rotation), 2);
            }
        }

        [Test]
        public void ABodyOnItsBackLooksAtWhoeverStandsOverIt()
        {
            Figure figure = Drive(new Figure(Guard.transform));
            Engine.Animate = () =>
            {
                figure.Idle();
                figure.Turn("Hips", -90, 0, 0);
            };
            Player.position = new Vector3(0.7f, 3, -0.6f);
            Guard.LookAt(Player);
            Run(240);
            Assert.Less(Vector3.Angle(figure.Look, Player.position - figure["Head"].position), 2);
        }

        [Test]
        public void ACalmCharactersBonesAreLeftAloneOnceTheGazeLetsGo()
        {
            Figure figure = Drive(new Figure(Guard.transform));
            Quaternion[] rest = figure.Bones.Select(bone => bone.localRotation).ToArray();
            Guard.LookAt(Player);
            Run(60);
            Assert.Greater(Vector3.Angle(figure.Look, Vector3.forward), 40);
            Guard.LookAt(null);
            Run(600);
            Assert.AreEqual(rest, figure.Bones.Select(bone => bone.localRotation));
            // A bone that is read would be refused.
            figure["Neck"].localPosition = Vector3.up * float.NaN;
            Guard.Head = null;
            Run(2);
        }

        [Test]
        public void ReleasedSetUpsStillShow()
        {
            Func<Figure, DemeanorBones, string>[] setUps =
            {
                (figure, driver) => Set(driver, "Spine", null, spine: figure["Spine"]),
                (figure, driver) => Set(driver, "Head", figure["Head"], neck: figure["Head"]),
                (figure, driver) =>
                {
                    figure.Model.SetParent(Make("Elsewhere").transform, true);
                    return Set(driver, "Head", figure["Head"]);
                },
                (figure, driver) =>
                {
                    Set(driver, "Head", figure["Head"], spine: figure["Spine"]);
                    Run(2);
                    Object.DestroyImmediate(figure["LeftShoulder"].gameObject);
                    return "Head";
                },
            };
            foreach (Func<Figure, DemeanorBones, string> setUp in setUps)
            {
                DemeanorCharacter character = Character();
                var figure = new Figure(character.transform);
                character.LookAt(Player);
                string bone = setUp(figure, character.gameObject.AddComponent<DemeanorBones>());
                Run(120);
                Assert.Greater((figure.Frame(bone) * Vector3.forward).x, 0.03);
            }
        }

        [Test]
        public void MultiAimLeavesABipedsLegsAloneKeepsTheHeadLevelAndFollowsTheHips()
        {
            var figure = new Figure(Guard.transform, isBiped: true);
            MultiAimConstraint[] aims = Array.ConvertAll(Joints, name =>
            {
                MultiAimConstraint aim = Make("Aim").AddComponent<MultiAimConstraint>();
                aim.transform.SetParent(Guard.transform, false);
                aim.data.constrainedObject = figure[name];
                return aim;
            });
            Guard.gameObject.AddComponent<DemeanorMultiAim>()
                .SetConstraints(aims[0], aims[1], aims[2], aims[3], aims[4]);
            Guard.LookAt(Player);
            Run(120);
            Assert.IsTrue(aims[..4].All(aim => aim.weight > 0) && aims[4].weight == 0);
            Transform target = aims[0].data.sourceObjects[0].transform;
            foreach (MultiAimConstraint aim in aims)
            {
                Assert.AreEqual(
                    (MultiAimConstraintData.WorldUpType.ObjectRotationUp, target, MultiAimConstraintData.Axis.Y),
                    (aim.data.worldUpType, aim.data.worldUpObject, aim.data.worldUpAxis));
            }
            Assert.Less(Vector3.Angle(Vector3.up, target.TransformDirection(Vector3.up)), 0.1);

            // The player is now behind the animated body, though still ahead of the character's Transform.
            figure.Turn("Hips", 0, -135, 0);
            Run(300);
            Assert.AreEqual(0, aims[0].weight, 1e-3);
        }

        [Test]
        public void MultiAimKeepsAWorldUpThatTheDesignerChose()
        {
            MultiAimConstraint aim = Make("Aim").AddComponent<MultiAimConstraint>();
            aim.Reset();
            aim.data.constrainedObject = new Figure(Guard.transform, isBiped: true)[Joints[0]];
            aim.data.worldUpType = MultiAimConstraintData.WorldUpType.SceneUp;
            Guard.gameObject.AddComponent<DemeanorMultiAim>().SetConstraints(aim);
            Assert.AreEqual(MultiAimConstraintData.WorldUpType.SceneUp, aim.data.worldUpType);
        }

        [Test]
        public void OverrideTransformDoesNotShakeABipedsLegs()
        {
            OverrideTransform constraint = Make("Sway").AddComponent<OverrideTransform>();
            constraint.data.constrainedObject = new Figure(Guard.transform, isBiped: true)["Spine"];
            Guard.gameObject.AddComponent<DemeanorOverrideTransform>().SetConstraint(constraint);
            Guard.Feel(Emotion.Fear, 1);
            for (int frame = 0; frame < 60; frame++)
            {
                Run(1);
                Assert.Less(constraint.data.rotation.magnitude, 1e-3);
            }
            Host.ExpectComplaints("carries the legs");
        }

        private static string Set(
            DemeanorBones driver, string turning, Transform? head, Transform? neck = null, Transform? spine = null)
        {
            driver.SetBones(head, neck, spine: spine);
            return turning;
        }

        private Figure Drive(Figure figure)
        {
            Guard.gameObject.AddComponent<DemeanorBones>()
                .SetBones(figure["Head"], figure["Neck"], figure["UpperChest"], figure["Chest"], figure["Spine"]);
            return figure;
        }

        private void Run(int frames)
        {
            World.AutoStep = true;
            Engine.Frames(frames);
        }
    }
}
