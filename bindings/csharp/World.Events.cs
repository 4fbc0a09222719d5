#nullable enable

using System;
using System.Collections.Concurrent;
using System.Runtime.InteropServices;
using Demeanor.Interop;
using static Demeanor.Interop.NativeMethods;

namespace Demeanor
{
    public sealed unsafe partial class World
    {
        // A handle keeps its text for the life of the world, so each is decoded once.
        private readonly ConcurrentDictionary<TextHandle, string> texts =
            new ConcurrentDictionary<TextHandle, string>();

        /// <summary>
        /// Takes events until none is left. The loop's body may call the world; events that it causes are taken
        /// too, so it must not cause one every time.
        /// </summary>
        public EventDrain DrainEvents() => new EventDrain(this);

        /// <summary>Polls as many events as fit, and returns their number. Trees' events come first.</summary>
        public int PollEvents(Span<NpcEvent> buffer)
        {
            uint count;
            fixed (NpcEvent* first = buffer)
            {
                Handle.Check(dmn_world_poll_events(Handle, first, (uint)buffer.Length, &count));
            }
            return (int)count;
        }

        /// <summary>Takes one event, if there is one.</summary>
        public bool TryPollEvent(out NpcEvent taken) => PollEvents(RoomForOne(out taken)) == 1;

        /// <summary>As <see cref="DrainEvents"/>, for social events.</summary>
        public SocialEventDrain DrainSocialEvents() => new SocialEventDrain(this);

        /// <summary>
        /// Polls as many social events as fit, oldest first, and returns their number. The config's table
        /// <c>events</c> says which are sent. A load drops those that wait.
        /// </summary>
        public int PollSocialEvents(Span<SocialEvent> buffer)
        {
            uint count;
            fixed (SocialEvent* first = buffer)
            {
                Handle.Check(dmn_world_poll_social_events(Handle, first, (uint)buffer.Length, &count));
            }
            return (int)count;
        }

        /// <summary>Takes one social event, if there is one.</summary>
        public bool TryPollSocialEvent(out SocialEvent taken) => PollSocialEvents(RoomForOne(out taken)) == 1;

        /// <summary>The string for an event's key or text. Only the first reading of each allocates.</summary>
        public string ReadText(TextHandle text) =>
            texts.TryGetValue(text, out string? words) ? words : texts.GetOrAdd(text, Decode(text));

        /// <summary>The handle of exactly this task name or key, to compare with an event's.</summary>
        public TextHandle FindText(string text)
        {
            TextHandle result;
            fixed (byte* utf8 = Utf8.Required(text, stackalloc byte[Utf8.StackBytes], nameof(text)))
            {
                return Handle.Check(dmn_text_find(Handle, utf8, &result), in result);
            }
        }

        // A poll that finds no event writes nothing, and so leaves the default.
        private static Span<T> RoomForOne<T>(out T taken) where T : struct
        {
            taken = default;
            return MemoryMarshal.CreateSpan(ref taken, 1);
        }

        private string Decode(TextHandle text) =>
            Handle.ReadString((buffer, capacity, size) => dmn_text_read(Handle, text, buffer, capacity, size));
    }
}
