// A C# game with no engine, written against release 0.1.0. Frozen: see README.md.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using Demeanor;

internal sealed class Game
{
    private const ulong PlayerId = 100;
    private static readonly Vec3 Ahead = new Vec3(0, 0, 1);
    private static readonly Source Player = new Source(PlayerId, new Vec3(2, 0, 2));

    private readonly World world;
    private readonly Npc merchant, guard;
    private readonly ActionHandle threaten;

    private Game()
    {
        world = new World(new WorldOptions
        {
            Config = File.ReadAllText("tests/data/village-v1.toml"),
            Seed = 7,
            UpAxis = UpAxis.Y,
            Handedness = Handedness.Left,
            UnitsPerMeter = 1,
        });
        (merchant, guard) = (world.CreateNpc(1, "merchant"), world.CreateNpc(2, "guard"));
        threaten = world.FindAction("threaten");
    }

    private static void Main()
    {
        var scenes = new Action<Game>[]
        {
            game => game.NamesAndRefusals(), game => game.FearShowsInTheBody(), game => game.Society(),
            game => game.AnOldSaveGoesOnWithItsDialogue(), game => game.BatchesAndAreas(),
        };
        foreach (Action<Game> scene in scenes)
        {
            var game = new Game();
            using World owned = game.world;
            scene(game);
        }
    }

    private static void Check(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds)
        {
            throw new InvalidOperationException($"the check at Game.cs:{line} failed");
        }
    }

    private static Status StatusOf(Action call)
    {
        try
        {
            call();
            return Status.Ok;
        }
        catch (DemeanorException refusal)
        {
            return refusal.Status;
        }
    }

    /// <summary>Drains the events, and returns the last of this kind.</summary>
    private NpcEvent Last(EventKind kind)
    {
        var all = new List<NpcEvent>();
        foreach (NpcEvent one in world.DrainEvents())
        {
            all.Add(one);
        }
        return all.Last(one => one.Kind == kind);
    }

    private void NamesAndRefusals()
    {
        Check(StatusOf(() => new World("nonsense = 1").Dispose()) == Status.InvalidConfig);
        Check(StatusOf(() => guard.Feel(Emotion.Joy, float.NaN)) == Status.NotFinite);
        Check(Names.Of(FeelingLabel.Terror) == "terror" && Names.ParseEmotion("happy_for") == Emotion.HappyFor);
        Check(world.GetArchetypes().Count() == 3 && world.GetName(threaten) == "threaten");
        Check(world.GetActions().Contains(threaten) && guard.Id == 2 && guard.Archetype == "guard");
        Check(world.ReloadConfig("preset = 'paper'") > 0 && world.GetMigrationReport().Contains("threaten"));
        Classification nearest = world.Classify(new Chemistry(0.9f, 0.1f, 0.8f), Classifier.Corners);
        Check((CubeCorner)nearest.Point == CubeCorner.Joy && nearest[nearest.Point] > nearest[0]);
        guard.SetPersonality(new Personality { Neuroticism = 0.5f });
        guard.SetChemistry(new Chemistry(0.25f, 0.5f, 0.75f));
        guard.SetMood(-0.5f, 0.5f, 0.5f);
        world.Skip(100);
        Check(Math.Abs(guard.Chemistry.Dopamine - 0.75) < 1e-3 && guard.Personality.Neuroticism == 0.5f);
        Check(guard.Mood.Octant == Octant.Hostile && guard.Mood.Strength == Strength.Moderate && world.Time == 100);
        guard.Destroy();
        Check(!guard.Exists && StatusOf(() => guard.ClearBody()) == Status.InvalidNpc);
    }

    private void FearShowsInTheBody()
    {
        merchant.SetBody(new Body(default, Ahead, Ahead));
        merchant.Feel(Emotion.Fear, 1, Player);
        merchant.Sustain(Emotion.Fear, 1, Player);
        world.Step(0.5f);
        NpcExpression shown = merchant.Expression;
        Check(shown.SpeedMultiplier < 1 && shown.SpeedMultiplier == merchant.SpeedMultiplier);
        Check(merchant.Gaze.YawDegrees > 0 && merchant.LookDirection.X > 0 && merchant.JointWeights[0] > 0);
        Check(merchant.Posture.Mood < 0 && merchant.PoseWeights.Fear > 0);
        Check(merchant.TrembleDegrees == shown.TrembleDegrees && merchant.GetIntensity(Emotion.Fear) > 0.5f);
        Check(merchant.Feeling.Toward == PlayerId && merchant.EmotionCenter.Octant == Octant.Anxious);
        NpcEvent change = Last(EventKind.FeelingChanged);
        Check(change.FeelingLabel == shown.FeelingLabel && change.PreviousFeelingLabel == FeelingLabel.Neutral);
        merchant.SetExpressionFrozen(true);
        merchant.SetExpressionScale(0);
        world.SetExpressionScale(0);
        merchant.Perceive(1, 1);
        world.Step(1);
        Check(merchant.SpeedMultiplier == shown.SpeedMultiplier);
    }

    private void Society()
    {
        var deed = new Deed(threaten, Player, victim: 1);
        Npc listener = world.CreateNpc(3, "guard");
        merchant.SetTrace(8);
        merchant.FeedAction(threaten, source: Player);
        Check(merchant.GetTrace().Contains("threaten") && merchant.GetAttitude(PlayerId) < 0);
        Memory memory = merchant.GetMemories().Single();
        Check(memory.Actor == PlayerId && memory.Action == threaten && memory.Origin == Origin.Experienced);
        guard.Witness(deed);
        Check(guard.Gossip(listener, PlayerId)?.Origin == Origin.Heard);
        listener.Hear(deed);
        merchant.Meet(Player);
        merchant.Forget(PlayerId);
        Check(merchant.GetAttitude(PlayerId) == 0);

        FactionHandle traders = merchant.Faction, watch = world.FindFaction("watch");
        world.SetFactionLiking(traders, watch, -0.5f);
        world.SetActorFaction(PlayerId, watch);
        guard.SetFaction(traders);
        guard.SetLiking(PlayerId, 1);
        guard.ClearLiking(PlayerId);
        Check(world.GetName(traders) == "traders" && world.GetActorFaction(PlayerId) == watch);
        Check(guard.GetLiking(PlayerId) == -0.5f && world.GetFactionLiking(watch, traders) == 0.6f);

        GoalHandle peace = world.DefineGoal("peace");
        guard.SetGoal(peace, 0.5f, GoalFlags.Maintenance);
        world.Appraise(new Belief(0.5f, flags: BeliefFlags.None), peace, 1);
        Check(guard.GetGoals().Single().Likelihood == 0.75f && guard.GetIntensity(Emotion.Hope) > 0);
        guard.RemoveGoal(peace);
        world.SetCalendarRate(60);
        world.Step(1);
        Check(guard.GetGoals().Length == 0 && world.Calendar == 60);
    }

    private void AnOldSaveGoesOnWithItsDialogue()
    {
        world.Load(File.ReadAllBytes("tests/data/village-v1.save"));
        Npc loaded = world.FindNpc(1);
        Check(world.Epoch == 1 && loaded.GetBlackboard("purse") == 12.5);
        loaded.ResendRequest();
        NpcEvent choice = Last(EventKind.Choice);
        Check(world.ReadText(choice.Text) == "Nothing." && choice.Choice == 1 && loaded.Choose(choice.Ticket, 0));
        loaded.TickTree();
        NpcEvent task = Last(EventKind.TaskStarted);
        Check(task.Key == world.FindText("pour") && task.Argument == 3 && loaded.ReportTask(task.Ticket, true));
        loaded.TickTree();
        Check(Last(EventKind.TreeEnded).TreeState == TreeState.Succeeded && !loaded.ReportTask(task.Ticket, true));
        loaded.StartTree(world.FindTree("patrol"), PlayerId);
        loaded.StopTree();
        Check(loaded.TreeRun.State == TreeState.Aborted);

        byte[] whole = world.Save(), one = loaded.Save();
        Check(!world.TrySave(new byte[8], out int size) && size == whole.Length);
        loaded.Destroy();
        world.LoadNpc(one).SetBlackboard("purse", 0);
        world.Load(whole);
        Check(world.FindNpc(1).GetBlackboard("purse") == 12.5);
    }

    private void BatchesAndAreas()
    {
        var (npcs, shown, feelings) = (new NpcHandle[2], new NpcExpression[2], new Feeling[2]);
        var (moods, looks, each) = (new Mood[2], new Vec3[2], new Status[2]);
        var emotions = new[] { new EmotionInput(Emotion.Joy, 1, Player), new EmotionInput(Emotion.Anger, 1, Player) };
        var (area, deed) = (new Area(new Vec3(10, 0, 0), 2), new Deed(threaten, Player));
        Check(world.CreateNpcs(npcs, new ulong[] { 10, 11 }));
        Check(world.SetBodies(npcs, new[] { new Body(default, Ahead), new Body(new Vec3(20, 0, 0), Ahead) }));
        Check(world.Feel(npcs, emotions) && world.Sustain(npcs, emotions));
        world.Step(0.25f);
        Check(world.GetExpressions(npcs, shown) && world.GetFeelings(npcs, feelings) && world.GetMoods(npcs, moods));
        Check(feelings[0].Valence > 0 && feelings[1].Valence < 0 && shown[1].FeelingLabel == feelings[1].Label);
        Check(world.GetLookDirections(npcs, looks) && looks[1].X < 0 && moods[0].Pleasure > moods[1].Pleasure);
        Check(world.Perceive(npcs, new[] { new Perception(0, 1), new Perception(1, 1) }) && world.Witness(deed, npcs));
        Check(!world.FeedActions(npcs, new[] { new ActionInput(threaten), new ActionInput(threaten, -1) }, each));
        Check(each[0] == Status.Ok && each[1] == Status.OutOfRange);
        world.ShiftOrigin(new Vec3(10, 0, 0));
        Check(world.GetNpcsInArea(area).Single().Id == 10);
        Check(world.FeedActionInArea(area, threaten) == 1 && world.WitnessInArea(area, deed) == 1);
        Check(world.GetNpcs().Length == 4 && world.DestroyNpcs(npcs) && world.GetCounters().Npcs == 2);
    }
}
