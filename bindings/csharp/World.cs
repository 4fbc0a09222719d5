#nullable enable

using System;
using System.Threading;
using Demeanor.Interop;
using static Demeanor.Interop.NativeMethods;

namespace Demeanor
{
    /// <summary>
    /// NPCs that share a config, a clock and a space. Any thread may call it. It has no finalizer, so dispose of
    /// it. A refused call throws a <see cref="DemeanorException"/> and changes nothing.
    /// </summary>
    public sealed unsafe partial class World : IDisposable
    {
        /// <summary>The number of the split step under way, or 0.</summary>
        internal long OpenStep;
        private long splitSteps;

        /// <summary>Creates a world from a config's text, or with none from the game preset.</summary>
        public World(string? config = null) : this(new WorldOptions { Config = config }) { }

        /// <summary>Creates a world.</summary>
        /// <exception cref="DemeanorException">The config is invalid. The message gives the line.</exception>
        /// <exception cref="DllNotFoundException">The native library is missing, or too old.</exception>
        public World(WorldOptions options)
        {
            _ = options ?? throw new ArgumentNullException(nameof(options));
            NativeLibraryCheck.Require();
            WorldHandle made = default;
            byte* detail = stackalloc byte[Failures.DetailBytes];
            using var strings = new NativeStrings();
            LayerDef[] layers = DefsOf(options.Layers, strings);
            fixed (LayerDef* firstLayer = layers)
            fixed (byte* config = Utf8.Optional(options.Config, default))
            {
                var def = new WorldDef
                {
                    Config = config,
                    Seed = options.Seed,
                    UpAxis = options.UpAxis,
                    Handedness = options.Handedness,
                    UnitsPerMeter = options.UnitsPerMeter,
                };
                Status status = layers.Length == 0
                    ? dmn_world_create(&def, &made, detail, Failures.DetailBytes)
                    : dmn_world_create_layered(
                        &def, firstLayer, (uint)layers.Length, &made, detail, Failures.DetailBytes);
                Handle = status == Status.Ok ? made : throw new DemeanorException(status, Utf8.Decode(detail));
            }
            LiveWorlds.Add(Handle);
        }

        /// <summary>The world's handle, for calling <see cref="NativeMethods"/> directly.</summary>
        public WorldHandle Handle { get; }

        /// <summary>Whether the world has been destroyed.</summary>
        public bool IsDisposed => !LiveWorlds.Contains(Handle);

        /// <summary>The detail of the last failure, such as the first entry that a batch refused.</summary>
        public string LastError => Handle.LastError(out _);

        /// <summary>Destroys the world and its NPCs. Any thread may call it, any number of times.</summary>
        public void Dispose() => LiveWorlds.Destroy(Handle);

        /// <summary>The seconds stepped and skipped so far.</summary>
        public double Time
        {
            get
            {
                double result;
                return Handle.Check(dmn_world_time(Handle, &result), in result);
            }
        }

        /// <summary>
        /// The clock that memories fade by: stepped seconds times its rate, plus skipped seconds.
        /// </summary>
        public double Calendar
        {
            get
            {
                double result;
                return Handle.Check(dmn_world_calendar(Handle, &result), in result);
            }
        }

        /// <summary>Advances the world by one frame. A long frame is safe, and 0 seconds change nothing.</summary>
        public void Step(float seconds) => Handle.Check(dmn_world_step(Handle, seconds));

        /// <summary>
        /// Begins a step in 1 to 4096 parts, for your own threads to run. The result is that of
        /// <see cref="Step"/>, bit for bit. Until it ends, the world refuses other calls.
        /// </summary>
        public SplitStep BeginStep(float seconds, int parts)
        {
            Handle.Check(dmn_world_step_begin(Handle, seconds, Buffers.Count(parts, nameof(parts))));
            long number = Interlocked.Increment(ref splitSteps);
            Interlocked.Exchange(ref OpenStep, number);
            return new SplitStep(this, number);
        }

        /// <summary>Jumps ahead in time, as for a night's sleep. Bodies go straight to their new expression.</summary>
        public void Skip(double seconds) => Handle.Check(dmn_world_skip(Handle, seconds));

        /// <summary>Sets how many calendar seconds pass in a stepped second: 0 to 1e6, and 1 by default.</summary>
        public void SetCalendarRate(float rate) => Handle.Check(dmn_world_set_calendar_rate(Handle, rate));

        /// <summary>Scales every NPC's body outputs by 0..1, as for an accessibility slider.</summary>
        public void SetExpressionScale(float scale)
        {
            Handle.Check(dmn_world_set_expression_scale(Handle, scale));
            ChosenExpressionScale = scale;
        }

        /// <summary>The scale that the game last set. A reconciled load keeps it.</summary>
        internal float ChosenExpressionScale { get; private set; } = 1;

        /// <summary>
        /// Moves every position that the world holds. Pass the translation that the game added to its own.
        /// </summary>
        public void ShiftOrigin(Vec3 translation) =>
            Handle.Check(dmn_world_shift_origin(Handle, &translation));

        /// <summary>Scores a chemistry by its distance to the cube's corners or points.</summary>
        public Classification Classify(Chemistry chemistry, Classifier classifier)
        {
            Classification result;
            return Handle.Check(dmn_world_classify(Handle, &chemistry, classifier, &result), in result);
        }
    }
}
