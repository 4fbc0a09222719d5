#nullable enable

using System.Collections.Generic;
using NUnit.Framework;
using UnityEngine;

namespace Demeanor.Tests
{
    /// <summary>A world that the test steps itself, a guard and a player.</summary>
    public abstract class SceneFixture
    {
        public const string Config = @"
[archetypes.guard]
tree = 'watch'

[trees.watch]
root = { repeat = 'forever', child = { reactive_selector = ['challenge', { task = 'patrol', argument = 2 }] } }
challenge = { sequence = [
    { condition = { feeling = 'anger' } }, { say = 'Halt!', key = 'halt' }, { task = 'chase' },
] }

[trees.toll]
root = { dialogue = [{ text = 'Pay', key = 'pay' }, { text = 'Refuse', child = { action = 'talk_rudely' } }] }
";

        private readonly List<GameObject> made = new List<GameObject>();

        protected DemeanorWorld World { get; private set; } = null!;
        protected DemeanorCharacter Guard { get; private set; } = null!;
        protected Transform Player { get; private set; } = null!;

        /// <summary>The guard's events, in words.</summary>
        protected List<string> Heard { get; } = new List<string>();
        protected NpcTask LastTask { get; private set; }
        protected NpcDialogue LastDialogue { get; private set; }

        [SetUp]
        public void Build()
        {
            Heard.Clear();
            World = Make("World").AddComponent<DemeanorWorld>();
            World.Config = DemeanorConfig.FromText(Config);
            World.AutoStep = false;
            Player = Make("Player").transform;
            Player.position = new Vector3(3, 1.6f, 3);
            Guard = Character("guard", "guard");
            Listen(Guard);
        }

        [TearDown]
        public void Clear()
        {
            made.FindAll(thing => thing != null).ForEach(thing => Object.DestroyImmediate(thing));
            made.Clear();
        }

        protected GameObject Make(string name)
        {
            made.Add(new GameObject(name));
            return made[made.Count - 1];
        }

        protected DemeanorCharacter Character(string key = "", string archetype = "")
        {
            DemeanorCharacter character = Make("Character").AddComponent<DemeanorCharacter>();
            character.Key = key;
            character.Archetype = archetype;
            return character;
        }

        protected void Listen(DemeanorCharacter character)
        {
            character.LineSpoken.AddListener((text, key) => Heard.Add($"{key}: {text}"));
            character.TaskStarted.AddListener(task => Heard.Add($"start {(LastTask = task).Name}"));
            character.TaskAborted.AddListener(task => Heard.Add($"abort {task.Name}"));
            character.DialogueStarted.AddListener(
                dialogue => Heard.Add($"ask {(LastDialogue = dialogue).Choices.Count}"));
            character.DialogueAborted.AddListener(dialogue => Heard.Add("withdraw"));
            character.TreeEnded.AddListener(state => Heard.Add($"tree {state}"));
        }

        protected void Step(int frames = 1)
        {
            for (int frame = 0; frame < frames; frame++)
            {
                World.Step(1f / 60);
            }
        }

        /// <summary>Steps once, and checks all that was heard since the last check.</summary>
        protected void Expect(params string[] events)
        {
            Step();
            Assert.AreEqual(events, Heard.ToArray());
            Heard.Clear();
        }
    }
}
