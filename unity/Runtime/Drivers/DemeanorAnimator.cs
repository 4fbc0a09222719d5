#nullable enable

using System;
using UnityEngine;

namespace Demeanor
{
    /// <summary>
    /// Gives an Animator the posture: two parameters for a blend tree, and the weight of its additive layer.
    /// </summary>
    [AddComponentMenu("Demeanor/Demeanor Animator"), DefaultExecutionOrder(-800)]
    [RequireComponent(typeof(DemeanorCharacter))]
    public sealed class DemeanorAnimator : MonoBehaviour
    {
        [SerializeField, Tooltip("With none, the first at or below this object.")]
        private Animator? animator;
        [SerializeField, Tooltip("A float parameter, -1 to 1. Leave it empty to set none.")]
        private string moodParameter = "Mood";
        [SerializeField, Tooltip("A float parameter, 0 to 1. Leave it empty to set none.")]
        private string magnitudeParameter = "Magnitude";
        [SerializeField, Tooltip("The additive layer that holds the blend tree. Leave it empty to weigh none.")]
        private string layer = "Posture";

        private DemeanorCharacter character = null!;
        [NonSerialized]
        private RuntimeAnimatorController? cachedController;
        private int? moodHash, magnitudeHash;
        private int layerIndex;

        private void Awake()
        {
            character = GetComponent<DemeanorCharacter>();
            animator = animator != null ? animator : GetComponentInChildren<Animator>(true);
            if (animator == null)
            {
                Debug.LogWarning($"Demeanor: {name} has no Animator to drive.", this);
            }
        }

        private void Update() => Show(character.Expression.Posture);

        private void OnDisable() => Show(default);

        private void OnValidate() => cachedController = null;

        private void Show(Posture posture)
        {
            // An inactive Animator lists no parameters, and warns of each that is set.
            if (animator == null || !animator.isActiveAndEnabled || animator.runtimeAnimatorController == null)
            {
                return;
            }
            if (cachedController != animator.runtimeAnimatorController)
            {
                FindParameters(animator);
            }
            // The values are already smooth, so they are not damped.
            if (moodHash is int mood)
            {
                animator.SetFloat(mood, posture.Mood);
            }
            if (magnitudeHash is int magnitude)
            {
                animator.SetFloat(magnitude, posture.Magnitude);
            }
            if (layerIndex >= 0)
            {
                animator.SetLayerWeight(layerIndex, posture.Weight);
            }
        }

        private void FindParameters(Animator driven)
        {
            cachedController = driven.runtimeAnimatorController;
            (moodHash, magnitudeHash) = (HashOf(driven, moodParameter), HashOf(driven, magnitudeParameter));
            layerIndex = layer.Length > 0 ? driven.GetLayerIndex(layer) : -1;
            if (layer.Length > 0 && layerIndex < 0)
            {
                Debug.LogWarning($"Demeanor: the Animator of {name} has no layer \"{layer}\".", this);
            }
        }

        private int? HashOf(Animator driven, string parameter)
        {
            foreach (AnimatorControllerParameter candidate in driven.parameters)
            {
                if (candidate.name == parameter && candidate.type == AnimatorControllerParameterType.Float)
                {
                    return candidate.nameHash;
                }
            }
            if (parameter.Length > 0)
            {
                Debug.LogWarning($"Demeanor: the Animator of {name} has no float parameter \"{parameter}\".", this);
            }
            return null;
        }
    }
}
