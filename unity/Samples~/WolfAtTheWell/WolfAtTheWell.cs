#nullable enable

using UnityEngine;

namespace Demeanor.Samples
{
    /// <summary>
    /// Add this to an empty GameObject and press Play. A wolf prowls past three villagers, who watch it, tremble
    /// and flee. Select one to read why in the inspector.
    /// </summary>
    public sealed class WolfAtTheWell : MonoBehaviour
    {
        private const string Config = @"
[archetypes.calm.personality]
neuroticism = -0.9

[archetypes.coward]
personality = { neuroticism = 0.9 }
tremble.amplitude_degrees = 8
";

        private static readonly string[] Archetypes = { "calm", "default", "coward" };

        private DemeanorCharacter[] villagers = new DemeanorCharacter[Archetypes.Length];
        private Transform wolf = null!;
        private float seconds;

        private void Start()
        {
            gameObject.AddComponent<DemeanorWorld>().Config = DemeanorConfig.FromText(Config);
            wolf = Block("Wolf", transform, Vector3.zero, new Vector3(0.5f, 0.6f, 1.2f));
            for (int index = 0; index < villagers.Length; index++)
            {
                villagers[index] = Villager(Archetypes[index], Home(index));
            }
        }

        private void Update()
        {
            seconds += Time.deltaTime;
            wolf.localPosition = new Vector3(9 * Mathf.Cos(seconds / 4), 0.3f, -2.5f);
            for (int index = 0; index < villagers.Length; index++)
            {
                DemeanorCharacter villager = villagers[index];
                Transform body = villager.transform;
                Vector3 fromWolf = body.position - wolf.position;
                if (fromWolf.magnitude < 4)
                {
                    villager.Sustain(Emotion.Fear, 0.6f, wolf);
                }

                // The game chooses where to go, and the feeling how fast.
                bool flees = villager.Feeling.Label is FeelingLabel.Fear or FeelingLabel.Terror;
                Vector3 goal = Home(index) + (flees ? Vector3.forward * 4 : Vector3.zero);
                float stride = villager.Expression.SpeedMultiplier * Time.deltaTime;
                body.localPosition = Vector3.MoveTowards(body.localPosition, goal, stride);
            }
        }

        private static Vector3 Home(int index) => new Vector3(2 * (index - 1), 0, 0);

        private DemeanorCharacter Villager(string archetype, Vector3 home)
        {
            Transform body = Bone($"Villager ({archetype})", transform, home);
            body.localRotation = Quaternion.AngleAxis(180, Vector3.up);
            Transform spine = Bone("Spine", body, Vector3.up * 0.8f), head = Bone("Head", spine, Vector3.up * 0.85f);
            Block("Legs", body, Vector3.up * 0.4f, new Vector3(0.35f, 0.8f, 0.25f));
            Block("Torso", spine, Vector3.up * 0.35f, new Vector3(0.5f, 0.7f, 0.3f));
            Block("Skull", head, Vector3.zero, Vector3.one * 0.3f);
            Block("Nose", head, Vector3.forward * 0.2f, new Vector3(0.06f, 0.06f, 0.2f));

            DemeanorCharacter villager = body.gameObject.AddComponent<DemeanorCharacter>();
            villager.Archetype = archetype;
            villager.FeelingChanged.AddListener(feeling => Debug.Log($"{villager.name} feels {feeling}", villager));
            body.gameObject.AddComponent<DemeanorBones>().SetBones(head, spine: spine);
            return villager;
        }

        private static Transform Bone(string name, Transform parent, Vector3 place) =>
            Place(new GameObject(), name, parent, place);

        private static Transform Block(string name, Transform parent, Vector3 place, Vector3 size)
        {
            Transform block = Place(GameObject.CreatePrimitive(PrimitiveType.Cube), name, parent, place);
            block.localScale = size;
            return block;
        }

        private static Transform Place(GameObject made, string name, Transform parent, Vector3 place)
        {
            made.name = name;
            made.transform.SetParent(parent, false);
            made.transform.localPosition = place;
            return made.transform;
        }
    }
}
