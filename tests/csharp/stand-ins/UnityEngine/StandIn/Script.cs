#nullable enable

using System;
using System.Collections.Generic;
using System.Reflection;
using UnityEngine;

namespace StandIn
{
    /// <summary>A MonoBehaviour's place in its life, and its messages.</summary>
    internal sealed class Script
    {
        private const BindingFlags Own =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        private readonly Dictionary<string, Action?> messages = new Dictionary<string, Action?>();

        public Script(MonoBehaviour behaviour)
        {
            Behaviour = behaviour;
            Order = behaviour.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0;
        }

        public MonoBehaviour Behaviour { get; }
        public int Order { get; }
        public bool IsAwake { get; set; }
        public bool IsEnabled { get; private set; }
        public bool HasStarted { get; set; }

        public void SetEnabled(bool enabled)
        {
            if (IsEnabled != enabled)
            {
                IsEnabled = enabled;
                Send(enabled ? "OnEnable" : "OnDisable");
            }
        }

        public void Send(string message)
        {
            if (!messages.TryGetValue(message, out Action? call))
            {
                for (Type type = Behaviour.GetType(); call == null && type != typeof(MonoBehaviour);
                    type = type.BaseType)
                {
                    call = (Action?)type.GetMethod(message, Own)?.CreateDelegate(typeof(Action), Behaviour);
                }
                messages[message] = call;
            }
            call?.Invoke();
        }

        /// <summary>Resets each field that Unity's serializer could not carry across a recompile.</summary>
        public void ForgetUnserializable()
        {
            object fresh = Activator.CreateInstance(Behaviour.GetType(), nonPublic: true);
            for (Type type = Behaviour.GetType(); type != typeof(MonoBehaviour); type = type.BaseType)
            {
                foreach (FieldInfo field in type.GetFields(Own))
                {
                    if (field.IsNotSerialized || field.IsInitOnly || !IsSerializable(field.FieldType))
                    {
                        field.SetValue(Behaviour, field.GetValue(fresh));
                    }
                }
            }
        }

        private static bool IsSerializable(Type type) =>
            type.IsArray ? IsSerializable(type.GetElementType())
                : type.IsPrimitive || type == typeof(string) || type == typeof(Vector3) || type == typeof(Quaternion)
                    || type == typeof(LayerMask) || typeof(UnityEngine.Object).IsAssignableFrom(type) || type.IsEnum
                    || (type.IsSerializable && !type.IsGenericType && type.Assembly != typeof(object).Assembly);
    }
}
