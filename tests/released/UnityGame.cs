// A Unity scene and its scripts, written against release 0.1.0. Frozen: see README.md.
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using Demeanor;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.Events;
using UnityEngine.TestTools;

public sealed class UnityGame
{
    private readonly List<string> heard = new List<string>();

    /// <summary>Adds a component as Unity loads one from a scene: its fields are set by name before it wakes.</summary>
    private static T Load<T>(GameObject owner, params (string Name, object Value)[] fields) where T : Component
    {
        owner.SetActive(false);
        T component = owner.AddComponent<T>();
        foreach ((string name, object value) in fields)
        {
            Serialized(typeof(T), name).SetValue(component, value);
        }
        owner.SetActive(true);
        return component;
    }

    private static FieldInfo Serialized(Type type, string name)
    {
        Assert.IsTrue(type != null, $"a scene's field {name} is no longer serialized");
        FieldInfo field = type.GetField(name, BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.Public);
        return field != null && field.IsDefined(typeof(SerializeField)) ? field : Serialized(type.BaseType, name);
    }

    /// <summary>An event as the inspector wires it, which notes what it is given.</summary>
    private UnityEvent<T> Noting<T>(Func<T, string> note)
    {
        var wired = new UnityEvent<T>();
        wired.AddListener(value => heard.Add(note(value)));
        return wired;
    }

    private void Expect(params string[] notes)
    {
        Assert.IsTrue(notes.All(heard.Contains), $"expected {string.Join(", ", notes)} in {string.Join(", ", heard)}");
        heard.Clear();
    }

    [UnityTest]
    public IEnumerator AMerchantServesIsThreatenedAndRemembers()
    {
        DemeanorConfig config = DemeanorConfig.FromText("");
        Serialized(config.GetType(), "text").SetValue(config, File.ReadAllText("tests/data/village-v1.toml"));
        DemeanorWorld world = Load<DemeanorWorld>(new GameObject("World"),
            ("config", config), ("seed", 7ul), ("unitsPerMeter", 1f), ("autoStep", true), ("autoTickTrees", true));
        Transform player = Load<DemeanorActor>(new GameObject("Player"), ("key", "player"), ("world", world)).transform;
        player.position = new Vector3(2, 0, 2);

        NpcDialogue dialogue = default;
        NpcTask task = default;
        var body = new GameObject("Merchant");
        DemeanorCharacter merchant = Load<DemeanorCharacter>(body,
            ("world", world), ("key", "merchant"), ("archetype", "merchant"), ("eyeHeight", 1.5f), ("traceLength", 8),
            ("keepWhenDestroyed", true), ("modelForward", Vector3.forward),
            ("feelingChanged", Noting<FeelingLabel>(_ => "feeling")),
            ("dialogueStarted", Noting<NpcDialogue>(asked => $"ask {(dialogue = asked).Choices[0].Text}")),
            ("taskStarted", Noting<NpcTask>(started => $"start {(task = started).Name} {task.Argument}")),
            ("taskAborted", Noting<NpcTask>(aborted => $"abort {aborted.Name}")),
            ("treeEnded", Noting<TreeState>(state => $"tree {state}")));
        merchant.LineSpoken.AddListener((text, key) => heard.Add(text));
        float speed = 0;
        Load<DemeanorSpeed>(body, ("calmSpeed", 4f)).SpeedChanged.AddListener(changed => speed = changed);
        Transform head = new GameObject("Head").transform;
        head.SetParent(body.transform, false);
        head.localPosition = new Vector3(0, 1.5f, 0);
        Load<DemeanorBones>(body, ("head", head));

        yield return null;
        // Players' saves hold the id that is made from a key.
        Assert.AreEqual(0x9a3c66b0db672915ul, merchant.Npc.Id);
        Expect("Welcome.", "ask Ale.");
        Assert.IsTrue(dialogue.Choose(0));
        yield return null;
        Expect("start pour 3");

        merchant.FeedAction("threaten", player);
        for (int frame = 0; frame < 60; frame++)
        {
            yield return null;
        }
        Expect("feeling");
        Assert.AreEqual(player, world.TransformOf(merchant.Feeling.Toward));
        Assert.AreEqual(4 * merchant.Expression.SpeedMultiplier, speed, 0.1);
        Assert.Greater((head.rotation * Vector3.forward).x, 0.01);
        StringAssert.Contains("threaten", merchant.Npc.GetTrace());

        byte[] save = world.Save();
        merchant.Npc.Forget(world.SourceOf(player).Actor);
        world.Load(save);
        yield return null;
        Expect("abort pour", "start pour 3");
        Assert.Less(merchant.GetAttitude(player), 0);
        Assert.IsTrue(task.Succeed());
        yield return null;
        Expect("tree Succeeded");

        UnityEngine.Object.DestroyImmediate(body);
        Assert.AreEqual(1, world.Native.GetCounters().Npcs);
    }
}
