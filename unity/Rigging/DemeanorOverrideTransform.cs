#nullable enable

using UnityEngine;
using UnityEngine.Animations.Rigging;

namespace Demeanor
{
    /// <summary>
    /// Shows torso swing and tremble through an Override Transform on the lowest spine bone (Patrício, sections
    /// 6.3.1 and 6.4). Give the constraint its bone; this sets the rest.
    /// </summary>
    [AddComponentMenu("Demeanor/Demeanor Override Transform"), DisallowMultipleComponent]
    [RequireComponent(typeof(DemeanorCharacter)), DefaultExecutionOrder(-800)]
    public sealed class DemeanorOverrideTransform : MonoBehaviour
    {
        [SerializeField, Tooltip("In the rig, put it before the Multi-Aim constraints.")]
        private OverrideTransform? spine;

        private DemeanorCharacter character = null!;
        private Quaternion restInBody, restLocal, lastSway, lastSeen, animated;

        /// <summary>Sets the constraint from a script. Its bone must be in the rest pose.</summary>
        public void SetConstraint(OverrideTransform? spine)
        {
            Show(Quaternion.identity);
            this.spine = spine;
            character = GetComponent<DemeanorCharacter>();
            if (spine != null && spine.data.constrainedObject != null)
            {
                (restInBody, restLocal) = character.RestOf(spine.data.constrainedObject);
                lastSeen = animated = restLocal;
                // In pivot space and with no source, the rotation is applied on top of the animation.
                spine.data.space = OverrideTransformData.Space.Pivot;
                spine.data.sourceObject = null;
                spine.data.positionWeight = 0;
                spine.data.rotationWeight = 1;
                Show(Quaternion.identity);
                Rigs.Rebuild(spine.transform);
            }
        }

        private void Awake() => SetConstraint(spine);

        private void Start()
        {
            if (spine == null || spine.data.constrainedObject == null)
            {
                Debug.LogWarning($"Demeanor: {name} has no Override Transform with a bone to drive.", this);
            }
        }

        private void Update()
        {
            if (spine == null || spine.data.constrainedObject == null)
            {
                return;
            }
            // The bone holds the last frame's pose, so the sway that this component added is taken out first. If the
            // bone has not moved, the Animator is culled or between physics steps, and has not applied that sway.
            Quaternion seen = spine.data.constrainedObject.localRotation;
            if (seen.Plain() != lastSeen.Plain())
            {
                (lastSeen, animated) = (seen, seen * Quaternion.Inverse(lastSway));
            }
            NpcExpression shown = character.Expression;
            var joint = new Joint(restInBody.Plain(), restLocal.Plain());
            Show(joint.Sway(animated.Plain(), shown.Posture.TorsoSwing, shown.TrembleDegrees).ForEngine());
        }

        private void OnDisable() => Show(Quaternion.identity);

        private void Show(Quaternion sway)
        {
            lastSway = sway;
            if (spine != null)
            {
                spine.data.rotation = sway.eulerAngles;
            }
        }
    }
}
