#nullable enable

using System;
using UnityEngine;
using UnityEngine.Events;

namespace Demeanor
{
    /// <summary>
    /// Works out a speed for any controller. Read <see cref="Speed"/>, or wire <see cref="SpeedChanged"/> to the
    /// controller's own.
    /// </summary>
    [AddComponentMenu("Demeanor/Demeanor Speed"), DefaultExecutionOrder(-800)]
    [RequireComponent(typeof(DemeanorCharacter))]
    public sealed class DemeanorSpeed : MonoBehaviour
    {
        [SerializeField, Min(0)]
        private float calmSpeed = 3.5f;
        [SerializeField]
        private UnityEvent<float> speedChanged = new UnityEvent<float>();

        private DemeanorCharacter? character;
        private float? announced;

        /// <summary>The character's speed when it feels nothing.</summary>
        public float CalmSpeed
        {
            get => calmSpeed;
            set => calmSpeed = value >= 0 && float.IsFinite(value)
                ? value
                : throw new ArgumentOutOfRangeException(nameof(value), value, "A speed is finite, and not negative.");
        }

        /// <summary>The calm speed times the character's multiplier.</summary>
        public float Speed => calmSpeed * (enabled && character != null ? character.Expression.SpeedMultiplier : 1);

        /// <summary>
        /// Raised with the speed in the first frame and at each change, and with the calm speed when this component
        /// is disabled.
        /// </summary>
        public UnityEvent<float> SpeedChanged => speedChanged;

        private void Awake() => character = GetComponent<DemeanorCharacter>();

        private void OnEnable() => announced = null;

        private void Update() => Announce(Speed);

        private void OnDisable() => Announce(calmSpeed);

        private void Announce(float speed)
        {
            if (announced != speed)
            {
                announced = speed;
                speedChanged.Invoke(speed);
            }
        }
    }
}
