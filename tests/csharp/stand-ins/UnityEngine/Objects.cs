#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using StandIn;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
#pragma warning disable CA1716, CA1720, CA1822 // The names are Unity's, and so is what is static.

    public class Object
    {
        private string ownName = "";

        public string name
        {
            get => Alive(this is Component component ? component.Owner : this).ownName;
            set => (this is Component component ? component.Owner : this).ownName = value;
        }

        internal bool IsDestroyed { get; set; }

        // As in Unity, a destroyed object equals null.
        public static bool operator ==(Object? x, Object? y) =>
            x is null || y is null ? (x ?? y)?.IsDestroyed ?? true : ReferenceEquals(x, y);

        public static bool operator !=(Object? x, Object? y) => !(x == y);

        public static void Destroy(Object obj) => Engine.Doomed.Enqueue(obj);

        public static void DestroyImmediate(Object obj) => Engine.Destroy(obj);

        public override bool Equals(object? obj) => this == obj as Object;

        public override int GetHashCode() => base.GetHashCode();

        internal T Alive<T>(T value) => IsDestroyed ? throw new InvalidOperationException("It is destroyed.") : value;
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public enum PrimitiveType { Cube = 3 }

    public sealed class GameObject : Object
    {
        private bool isActive = true;

        public GameObject() : this("New Game Object") { }

        public GameObject(string name)
        {
            this.name = name;
            transform = new Transform { Owner = this };
            Components.Add(transform);
            Engine.Objects.Add(this);
        }

        public Transform transform { get; }
        public int layer { get; set; }
        public Scene scene => default;
        public bool activeSelf => isActive;
        public bool activeInHierarchy => isActive && (transform.parent?.Owner.activeInHierarchy ?? true);

        internal List<Component> Components { get; } = new List<Component>();

        /// <summary>Itself first, and then all below it.</summary>
        internal IEnumerable<GameObject> Family =>
            transform.Children.SelectMany(child => child.Owner.Family).Prepend(this);

        public static GameObject CreatePrimitive(PrimitiveType type) => new GameObject(type.ToString());

        public void SetActive(bool value)
        {
            isActive = value;
            Engine.Refresh(this);
        }

        public T AddComponent<T>() where T : Component => (T)Add(typeof(T));

        /// <summary>Adds the components at and below this object to a list, and allocates nothing else.</summary>
        internal void Collect<T>(bool includeInactive, List<T> found)
        {
            if (!includeInactive && !activeInHierarchy)
            {
                return;
            }
            foreach (Component component in Components)
            {
                if (component is T wanted)
                {
                    found.Add(wanted);
                }
            }
            foreach (Transform child in transform.Children)
            {
                child.Owner.Collect(includeInactive, found);
            }
        }

        private Component Add(Type type)
        {
            foreach (Type needed in type.GetCustomAttribute<RequireComponent>()?.Types ?? Type.EmptyTypes)
            {
                _ = Components.Find(needed.IsInstanceOfType) ?? Add(needed);
            }
            var component = (Component)Activator.CreateInstance(type, nonPublic: true);
            component.Owner = this;
            Components.Add(component);
            Engine.Refresh(this);
            return component;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject => Alive(Owner);
        public Transform transform => gameObject.transform;

        internal GameObject Owner { get; set; } = null!;

        public T GetComponent<T>()
        {
            foreach (Component component in gameObject.Components)
            {
                if (component is T found)
                {
                    return found;
                }
            }
            return default!;
        }

        public T[] GetComponents<T>() => gameObject.Components.OfType<T>().ToArray();

        public T[] GetComponentsInChildren<T>(bool includeInactive)
        {
            var found = new List<T>();
            GetComponentsInChildren(includeInactive, found);
            return found.ToArray();
        }

        public void GetComponentsInChildren<T>(bool includeInactive, List<T> result)
        {
            result.Clear();
            gameObject.Collect(includeInactive, result);
        }

        public T GetComponentInParent<T>(bool includeInactive) =>
            (includeInactive || Owner.activeInHierarchy) && GetComponent<T>() is T found ? found
                : transform.parent is Transform parent ? parent.GetComponentInParent<T>(includeInactive) : default!;

        public T GetComponentInChildren<T>() => GetComponentInChildren<T>(false);

        public T GetComponentInChildren<T>(bool includeInactive) =>
            gameObject.Family.Where(member => includeInactive || member.activeInHierarchy)
                .SelectMany(member => member.Components).OfType<T>().FirstOrDefault();
    }

    public class Behaviour : Component
    {
        private bool isEnabled = true;

        public bool enabled
        {
            get => isEnabled;
            set
            {
                isEnabled = value;
                Engine.Refresh(Owner);
            }
        }

        public bool isActiveAndEnabled => Alive(isEnabled) && Owner.activeInHierarchy;
    }

    public class MonoBehaviour : Behaviour
    {
        internal Script? Script { get; set; }
    }
}
