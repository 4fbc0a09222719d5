// The wrapper says and does what the C interface does, and leaves none of it out.
#include <cctype>

#include "support.hpp"

#define SAME_FIELD(Type, field)                                                                              \
    static_assert(offsetof(Type, field) == offsetof(Dmn##Type, field) &&                                     \
                  sizeof(Type::field) == sizeof(Dmn##Type::field))
#define SAME_FIELDS(Type, a, b, c)                                                                           \
    SAME_FIELD(Type, a);                                                                                     \
    SAME_FIELD(Type, b);                                                                                     \
    SAME_FIELD(Type, c)

SAME_FIELDS(WorldDef, config, seed, up_axis);
SAME_FIELDS(WorldDef, up_axis, handedness, units_per_meter);
SAME_FIELDS(Source, actor, position, has_position);
SAME_FIELDS(Feeling, joy_sadness, anger_fear, trust_disgust);
SAME_FIELDS(Feeling, anticipation_surprise, valence, magnitude);
SAME_FIELDS(Feeling, magnitude, label, toward);
SAME_FIELDS(Mood, pleasure, arousal, dominance);
SAME_FIELDS(Mood, dominance, octant, strength);
SAME_FIELDS(Classification, point, label, count);
SAME_FIELD(Classification, scores);
SAME_FIELDS(Expression, speed_multiplier, gaze, posture);
SAME_FIELDS(Expression, tremble_degrees, feeling_label, feeling_magnitude);
SAME_FIELDS(Event, kind, value, previous);
SAME_FIELDS(Event, strength, previous_strength, magnitude);
SAME_FIELDS(Event, npc, id, toward);
SAME_FIELDS(Event, ticket, tree, key);
SAME_FIELDS(Event, text, count, argument);
SAME_FIELDS(TreeRun, tree, state, partner);
SAME_FIELDS(Perception, mood, magnitude, source);
SAME_FIELDS(ActionInput, action, scale, source);
SAME_FIELDS(EmotionInput, emotion, intensity, source);
SAME_FIELDS(Memory, actor, victim, age_seconds);
SAME_FIELDS(Memory, action, emotion, strength);
SAME_FIELDS(Memory, origin, long_term, times);
SAME_FIELD(Memory, retellings);
SAME_FIELDS(Deed, action, scale, doer);
SAME_FIELD(Deed, victim);
SAME_FIELDS(GoalState, goal, utility, likelihood);
SAME_FIELD(GoalState, flags);
SAME_FIELDS(Belief, likelihood, flags, cause);
SAME_FIELD(Belief, owner);
SAME_FIELD(BoneChoice, role);
SAME_FIELD(BoneChoice, bone);
SAME_FIELDS(ShapeMapping, shape, acts_as, gain);
SAME_FIELDS(VrmBind, expression, shape, weight);
SAME_FIELDS(VrmBind, is_binary, override_blink, override_look_at);
SAME_FIELD(VrmBind, override_mouth);
SAME_FIELDS(SkeletonInfo, kind, bone_count, shape_count);
SAME_FIELDS(SkeletonInfo, up, forward, size);
SAME_FIELDS(Breath, phase, fill, seconds);
SAME_FIELD(Breath, kind);

static std::string contents_of(const char *path) {
    FILE *file = open_from_root(path);
    std::string text;
    for (char line[256]; fgets(line, sizeof line, file);) {
        text += line;
    }
    fclose(file);
    return text;
}

/// A header of the wrapper, followed by all the parts that it includes.
static std::string with_its_parts(const std::string &folder, const std::string &file) {
    const std::string own = contents_of((folder + file).c_str()), directive = "#include \"";
    std::string text = own;
    for (std::size_t at = 0; (at = own.find(directive, at)) != own.npos;) {
        at += directive.size();
        const std::string part = own.substr(at, own.find('"', at) - at);
        if (part.find(".hpp") != part.npos) {
            text += with_its_parts(folder + file.substr(0, file.rfind('/') + 1), part);
        }
    }
    return text;
}

/// The words that start with a prefix, outside comments.
static std::vector<std::string> words_of(const std::string &text, const char *prefix) {
    std::vector<std::string> words;
    for (std::size_t at = 0; (at = text.find(prefix, at)) != text.npos; at++) {
        if (text.find("//", text.rfind('\n', at) + 1) > at) {
            std::size_t end = at;
            while (std::isalnum(static_cast<unsigned char>(text[end])) || text[end] == '_') {
                end++;
            }
            words.push_back(text.substr(at, end - at));
        }
    }
    return words;
}

static void every_function_and_enum_value_is_wrapped() {
    const std::string c = contents_of("include/demeanor.h"), cpp = with_its_parts("include/", "demeanor.hpp");
    for (const char *prefix : {"dmn_", "DMN_"}) {
        std::string wrapped = " DMN_ABI_VERSION DMN_NAME_CAPACITY ";
        for (const std::string &word : words_of(cpp, prefix)) {
            wrapped += word + ' ';
        }
        const auto declared = words_of(c, prefix);
        EXPECT(declared.size() > 60);
        for (const std::string &word : declared) {
            DESCRIBE_CASE("add %s to the wrapper", word.c_str());
            EXPECT(wrapped.find(' ' + word + ' ') != wrapped.npos ||
                   (word + ' ').find("_COUNT ") != word.npos);
        }
    }
}

static void each_enum_has_its_own_names() {
    EXPECT_TEXT(name(Code::not_finite), "not_finite");
    EXPECT_TEXT(name(Emotion::happy_for), "happy_for");
    EXPECT_TEXT(name(FeelingLabel::terror), "terror");
    EXPECT_TEXT(name(Octant::anxious), "anxious");
    EXPECT_TEXT(name(Strength::slight), "slight");
    EXPECT_TEXT(name(Classifier::points), "points");
    EXPECT_TEXT(name(Corner::shame), "shame");
    EXPECT_TEXT(name(UpAxis::negative_y), "negative_y");
    EXPECT_TEXT(name(Handedness::right), "right");
    EXPECT_TEXT(name(EventKind::mood_changed), "mood_changed");
    EXPECT_TEXT(name(TreeState::aborted), "aborted");
    EXPECT_TEXT(name(Origin::witnessed), "witnessed");
    EXPECT_TEXT(name(BoneRole::left_hand), "left_hand");
    EXPECT_TEXT(name(BodyKind::bust), "bust");
    EXPECT_TEXT(name(RigChannel::blinks), "blinks");
    EXPECT_TEXT(name(RigKind::gaze), "gaze");
    EXPECT_TEXT(name(ActionUnit::jaw_drop), "jaw_drop");
    EXPECT_TEXT(name(BreathKind::sigh), "sigh");
    EXPECT_TEXT(name(VrmOverride::blend), "blend");
    EXPECT(VALUE(find_emotion("Happy For")) == Emotion::happy_for);
    EXPECT_CODE(find_emotion("ennui"), Code::unknown_name);
    EXPECT(abi_version() == DMN_ABI_VERSION);
}

/// Reads one NPC through the wrapper and the other through C.
static void expect_alike(Npc ours, Npc theirs) {
#define ALIKE(Type, query)                                                                                   \
    do {                                                                                                     \
        Type wanted;                                                                                         \
        EXPECT(dmn_npc_##query(theirs.world_handle(), theirs.handle(), &wanted) == DMN_OK);                  \
        EXPECT(same_bytes(VALUE(ours.query()), wanted));                                                     \
    } while (0)
    ALIKE(DmnId, id);
    ALIKE(DmnMood, mood);
    ALIKE(DmnMood, emotion_center);
    ALIKE(DmnChemistry, chemistry);
    ALIKE(DmnPersonality, personality);
    ALIKE(DmnExpression, expression);
    ALIKE(float, movement);
    ALIKE(DmnGaze, gaze);
    ALIKE(DmnVec3, look_direction);
    ALIKE(DmnJointWeights, joint_weights);
    ALIKE(DmnPosture, posture);
    ALIKE(DmnPoseWeights, pose_weights);
    ALIKE(float, tremble);
    ALIKE(DmnPlainFace, plain_face);

    DmnFeeling feeling;
    float fear;
    EXPECT(dmn_npc_feeling(theirs.world_handle(), theirs.handle(), &feeling) == DMN_OK);
    EXPECT(dmn_npc_emotion(theirs.world_handle(), theirs.handle(), DMN_EMOTION_FEAR, &fear) == DMN_OK);
    EXPECT(ours.feeling()->magnitude == feeling.magnitude && ours.feeling()->toward == feeling.toward);
    EXPECT(VALUE(ours.emotion(Emotion::fear)) == fear);
}

static void a_scene_plays_out_as_it_does_in_c() {
    const DmnWorldDef def = {"archetypes.coward.personality.randomness = 0.5", 9, DMN_UP_Z,
                             DMN_HANDEDNESS_RIGHT, 2};
    WorldHandle c_world{};
    NpcHandle c_npc{};
    EXPECT(dmn_world_create(&def, &c_world, nullptr, 0) == DMN_OK);
    EXPECT(dmn_npc_create(c_world, 3, "coward", &c_npc) == DMN_OK);
    World twin(c_world), world = VALUE(World::create({def.config, 9, UpAxis::z, Handedness::right, 2}));
    const Npc npc = VALUE(world.create_npc(3, "coward"));

#define BOTH(ours, theirs)                                                                                   \
    DESCRIBE_CASE("%s", #ours);                                                                              \
    OK(ours);                                                                                                \
    EXPECT(theirs == DMN_OK && dmn_world_step(c_world, 0.1f) == DMN_OK);                                     \
    OK(world.step(0.1f));                                                                                    \
    expect_alike(npc, twin.npc(c_npc))

    const Vec3 there = {2, 3, 1};
    const Body body = {{0, 0, 1}, {0, 1, 0}, {1, 1, 0}};
    const DmnSource actor = {player, {}, 0}, place = {0, there, 1}, both = {player, there, 1};
    const Chemistry levels = {0.2f, 0.9f, 0.7f};
    const Personality traits = {0.1f, 0.2f, 0.3f, 0.4f, 0.5f};
    const DmnMood mood = {0.3f, -0.2f, 0.1f, 0, 0};
    const Action gift = VALUE(world.find_action("give_item"));
    BOTH(npc.set_body(body), dmn_npc_set_body(c_world, c_npc, &body));
    BOTH(npc.perceive(-0.2f, 0.3f, Source::at(there)), dmn_npc_perceive(c_world, c_npc, -0.2f, 0.3f, &place));
    BOTH(npc.feed_action(gift), dmn_npc_feed_action(c_world, c_npc, gift, 1, nullptr));
    BOTH(npc.feed_action(gift, 2, Source::of(player)), dmn_npc_feed_action(c_world, c_npc, gift, 2, &actor));
    BOTH(npc.feel(Emotion::fear, 0.6f), dmn_npc_feel(c_world, c_npc, DMN_EMOTION_FEAR, 0.6f, nullptr));
    BOTH(npc.feel(Emotion::fear, 0.6f), dmn_npc_feel(c_world, c_npc, DMN_EMOTION_FEAR, 0.6f, nullptr));
    BOTH(npc.sustain(Emotion::fear, 0.9f, Source::of(player, there)),
         dmn_npc_sustain(c_world, c_npc, DMN_EMOTION_FEAR, 0.9f, &both));
    EXPECT(VALUE(npc.tremble()) != 0 && npc.gaze()->yaw_degrees > 0);
    BOTH(world.shift_origin(there), dmn_world_shift_origin(c_world, &there));
    BOTH(npc.set_body(body), dmn_npc_set_body(c_world, c_npc, &body));
    BOTH(npc.set_expression_scale(0.5f), dmn_npc_set_expression_scale(c_world, c_npc, 0.5f));
    BOTH(world.set_expression_scale(0.7f), dmn_world_set_expression_scale(c_world, 0.7f));
    BOTH(npc.set_expression_frozen(true), dmn_npc_set_expression_frozen(c_world, c_npc, 1));
    BOTH(npc.set_expression_frozen(false), dmn_npc_set_expression_frozen(c_world, c_npc, 0));
    BOTH(npc.set_chemistry(levels), dmn_npc_set_chemistry(c_world, c_npc, &levels));
    BOTH(npc.set_personality(traits), dmn_npc_set_personality(c_world, c_npc, &traits));
    BOTH(npc.set_mood({0.3f, -0.2f, 0.1f}), dmn_npc_set_mood(c_world, c_npc, &mood));
    BOTH(npc.clear_body(), dmn_npc_clear_body(c_world, c_npc));
    BOTH(world.skip(0.5), dmn_world_skip(c_world, 0.5));
    EXPECT_NEAR(VALUE(world.time()), 2.3, 1e-6);

    DmnClassification nearest;
    EXPECT(dmn_world_classify(c_world, &levels, DMN_CLASSIFIER_POINTS, &nearest) == DMN_OK);
    EXPECT(same_bytes(VALUE(world.classify(levels, Classifier::points)), nearest));
}

static void a_refusal_arrives_with_its_code_and_detail() {
    World world = VALUE(World::create());
    const Npc npc = VALUE(world.create_npc(1));
    EXPECT_CODE(npc.feel(Emotion::joy, NAN), Code::not_finite);
    EXPECT_CODE(npc.emotion(Emotion{99}), Code::unknown_enum);
    EXPECT_CODE(world.create_npc(1), Code::duplicate_id);
    EXPECT_CODE(world.find_action(nullptr), Code::null_pointer);
    EXPECT_CODE(world.action_name({}), Code::invalid_action);
    EXPECT_CODE(world.reserve("nonesuch", 1), Code::unknown_name);
    EXPECT_CODE(world.archetype_name(1), Code::out_of_range);
    EXPECT_CONTAINS(world.last_error()->detail.c_str(), "archetype 1");
}

static void texts_and_lists_arrive_whole_and_leave_no_error() {
    World world = VALUE(World::create({"[archetypes.coward]\n[actions.wave]\nemotions.joy = 1"}));
    EXPECT(VALUE(world.npcs()).empty() && VALUE(world.migration_report()).empty());
    OK(world.reserve("coward", 100));
    for (Id id = 1; id <= 100; id++) {
        OK(world.create_npc(id, std::string("coward")));
    }
    Id sum = 0;
    for (const NpcEntry &entry : *world.npcs()) {
        EXPECT(VALUE(world.npc(entry.npc).archetype()) == "coward");
        sum += entry.id;
    }
    EXPECT(sum == 5050);
    EXPECT(VALUE(world.archetype_count()) == 2 && VALUE(world.archetype_name(1)) == "coward");
    EXPECT(VALUE(world.action_name(VALUE(world.actions()).back())) == "wave");
    EXPECT(VALUE(world.reload_config("[archetypes.coward]")) == 1);
    EXPECT(VALUE(world.migration_report()) == "action \"wave\" is gone");
    EXPECT(VALUE(world.last_error()).code == Code::ok);

    const Layer layers[] = {{"base", "[archetypes.coward]"}, {"mod", "archetypes.mouse.extends = 'coward'"}};
    EXPECT(VALUE(world.reload_layers(layers)) == 0 && VALUE(world.archetype_name(2)) == "mouse");
    EXPECT(VALUE(World::create_layered(layers)->archetype_count()) == 3);
    EXPECT(std::string(World::create_layered({layers + 1, 1}).detail()).find("mod, line 1") != std::string::npos);
}

int main() {
    RUN(every_function_and_enum_value_is_wrapped);
    RUN(each_enum_has_its_own_names);
    RUN(a_scene_plays_out_as_it_does_in_c);
    RUN(a_refusal_arrives_with_its_code_and_detail);
    RUN(texts_and_lists_arrive_whole_and_leave_no_error);
}
