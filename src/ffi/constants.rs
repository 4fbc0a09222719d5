//! The enums of the C interface. A test holds each constant to its name in the model.

#![allow(missing_docs, reason = "most constants say it all in their names")]

/// Compare it with dmn_abi_version().
pub const DMN_ABI_VERSION: u32 = 1;
/// Head, neck and three spine joints.
pub const DMN_JOINT_COUNT: usize = 5;
/// The points of the extended cube.
pub const DMN_POINT_COUNT: usize = 21;
/// A buffer of this size holds any name with its terminator.
pub const DMN_NAME_CAPACITY: u32 = 129;

/// DMN_OK, or the cause of a failure. dmn_status_message puts it into words.
// C#: How a call, or one entry of a batch, ended. Names.Describe puts it into words.
pub type DmnStatus = i32;
/// Statuses.
pub const DMN_OK: DmnStatus = 0;
pub const DMN_PARTIAL: DmnStatus = 1;
pub const DMN_INVALID_WORLD: DmnStatus = 2;
pub const DMN_INVALID_NPC: DmnStatus = 3;
pub const DMN_INVALID_ACTION: DmnStatus = 4;
pub const DMN_NULL_POINTER: DmnStatus = 5;
pub const DMN_NOT_FINITE: DmnStatus = 6;
pub const DMN_OUT_OF_RANGE: DmnStatus = 7;
pub const DMN_UNKNOWN_ENUM: DmnStatus = 8;
pub const DMN_UNKNOWN_NAME: DmnStatus = 9;
pub const DMN_UNKNOWN_ID: DmnStatus = 10;
pub const DMN_DUPLICATE_ID: DmnStatus = 11;
pub const DMN_INVALID_STRING: DmnStatus = 12;
pub const DMN_INVALID_CONFIG: DmnStatus = 13;
pub const DMN_BUFFER_TOO_SMALL: DmnStatus = 14;
pub const DMN_LIMIT_REACHED: DmnStatus = 15;
pub const DMN_OUT_OF_MEMORY: DmnStatus = 16;
/// A fault in the library. The world refuses every call but destroy and last_error.
// C#: A fault in the library. The world can only be disposed.
pub const DMN_PANICKED: DmnStatus = 17;
pub const DMN_INVALID_GOAL: DmnStatus = 18;
pub const DMN_INVALID_FACTION: DmnStatus = 19;
pub const DMN_INVALID_TREE: DmnStatus = 20;
pub const DMN_INVALID_TEXT: DmnStatus = 21;
pub const DMN_INVALID_TICKET: DmnStatus = 22;
pub const DMN_QUEUE_FULL: DmnStatus = 23;
pub const DMN_BUSY: DmnStatus = 24;
pub const DMN_NO_STEP: DmnStatus = 25;
pub const DMN_NOT_A_SAVE: DmnStatus = 26;
pub const DMN_DAMAGED_SAVE: DmnStatus = 27;
pub const DMN_NEWER_SAVE: DmnStatus = 28;
pub const DMN_INVALID_SKELETON: DmnStatus = 29;
pub const DMN_INVALID_RIG: DmnStatus = 30;
pub const DMN_INVALID_CONDITION: DmnStatus = 31;

/// DMN_EMOTION_*: what an event raises.
pub type DmnEmotion = u32;
/// Emotions.
pub const DMN_EMOTION_JOY: DmnEmotion = 0;
pub const DMN_EMOTION_HAPPY_FOR: DmnEmotion = 1;
pub const DMN_EMOTION_GLOATING: DmnEmotion = 2;
pub const DMN_EMOTION_SATISFACTION: DmnEmotion = 3;
pub const DMN_EMOTION_RELIEF: DmnEmotion = 4;
pub const DMN_EMOTION_PRIDE: DmnEmotion = 5;
pub const DMN_EMOTION_ADMIRATION: DmnEmotion = 6;
pub const DMN_EMOTION_LIKING: DmnEmotion = 7;
pub const DMN_EMOTION_LOVE: DmnEmotion = 8;
pub const DMN_EMOTION_GRATITUDE: DmnEmotion = 9;
pub const DMN_EMOTION_GRATIFICATION: DmnEmotion = 10;
pub const DMN_EMOTION_HOPE: DmnEmotion = 11;
pub const DMN_EMOTION_DISTRESS: DmnEmotion = 12;
pub const DMN_EMOTION_PITY: DmnEmotion = 13;
pub const DMN_EMOTION_DISAPPOINTMENT: DmnEmotion = 14;
pub const DMN_EMOTION_REMORSE: DmnEmotion = 15;
pub const DMN_EMOTION_SHAME: DmnEmotion = 16;
pub const DMN_EMOTION_FEARS_CONFIRMED: DmnEmotion = 17;
pub const DMN_EMOTION_ANGER: DmnEmotion = 18;
pub const DMN_EMOTION_REPROACH: DmnEmotion = 19;
pub const DMN_EMOTION_RESENTMENT: DmnEmotion = 20;
pub const DMN_EMOTION_DISLIKING: DmnEmotion = 21;
pub const DMN_EMOTION_HATE: DmnEmotion = 22;
pub const DMN_EMOTION_FEAR: DmnEmotion = 23;
pub const DMN_EMOTION_SURPRISE: DmnEmotion = 24;
pub const DMN_EMOTION_COUNT: DmnEmotion = 25;

/// DMN_FEELING_*: what the cube reads.
pub type DmnFeelingLabel = u32;
/// Feelings: neutral, and then seven families of three, each from mild to strong.
pub const DMN_FEELING_NEUTRAL: DmnFeelingLabel = 0;
pub const DMN_FEELING_SERENITY: DmnFeelingLabel = 1;
pub const DMN_FEELING_JOY: DmnFeelingLabel = 2;
pub const DMN_FEELING_ECSTASY: DmnFeelingLabel = 3;
pub const DMN_FEELING_PENSIVENESS: DmnFeelingLabel = 4;
pub const DMN_FEELING_SADNESS: DmnFeelingLabel = 5;
pub const DMN_FEELING_GRIEF: DmnFeelingLabel = 6;
pub const DMN_FEELING_ANNOYANCE: DmnFeelingLabel = 7;
pub const DMN_FEELING_ANGER: DmnFeelingLabel = 8;
pub const DMN_FEELING_RAGE: DmnFeelingLabel = 9;
pub const DMN_FEELING_APPREHENSION: DmnFeelingLabel = 10;
pub const DMN_FEELING_FEAR: DmnFeelingLabel = 11;
pub const DMN_FEELING_TERROR: DmnFeelingLabel = 12;
pub const DMN_FEELING_BOREDOM: DmnFeelingLabel = 13;
pub const DMN_FEELING_DISGUST: DmnFeelingLabel = 14;
pub const DMN_FEELING_LOATHING: DmnFeelingLabel = 15;
pub const DMN_FEELING_INTEREST: DmnFeelingLabel = 16;
pub const DMN_FEELING_ANTICIPATION: DmnFeelingLabel = 17;
pub const DMN_FEELING_VIGILANCE: DmnFeelingLabel = 18;
pub const DMN_FEELING_DISTRACTION: DmnFeelingLabel = 19;
pub const DMN_FEELING_SURPRISE: DmnFeelingLabel = 20;
pub const DMN_FEELING_AMAZEMENT: DmnFeelingLabel = 21;
pub const DMN_FEELING_COUNT: DmnFeelingLabel = 22;

/// DMN_OCTANT_*: the kind of a mood.
pub type DmnOctant = u32;
/// Octants. The first four are pleasant.
pub const DMN_OCTANT_EXUBERANT: DmnOctant = 0;
pub const DMN_OCTANT_DEPENDENT: DmnOctant = 1;
pub const DMN_OCTANT_RELAXED: DmnOctant = 2;
pub const DMN_OCTANT_DOCILE: DmnOctant = 3;
pub const DMN_OCTANT_HOSTILE: DmnOctant = 4;
pub const DMN_OCTANT_ANXIOUS: DmnOctant = 5;
pub const DMN_OCTANT_DISDAINFUL: DmnOctant = 6;
pub const DMN_OCTANT_BORED: DmnOctant = 7;
pub const DMN_OCTANT_COUNT: DmnOctant = 8;

/// DMN_STRENGTH_*: how far a mood is from the origin.
pub type DmnStrength = u32;
/// Strengths: a length below 0.01, to 0.5, to 1, and beyond.
pub const DMN_STRENGTH_NEUTRAL: DmnStrength = 0;
pub const DMN_STRENGTH_SLIGHT: DmnStrength = 1;
pub const DMN_STRENGTH_MODERATE: DmnStrength = 2;
pub const DMN_STRENGTH_FULL: DmnStrength = 3;
pub const DMN_STRENGTH_COUNT: DmnStrength = 4;

/// DMN_CLASSIFIER_*: which points dmn_world_classify scores.
// C#: Which points World.Classify scores.
pub type DmnClassifier = u32;
/// The 8 corners of the cube.
pub const DMN_CLASSIFIER_CORNERS: DmnClassifier = 0;
/// The 21 points of the extended cube.
pub const DMN_CLASSIFIER_POINTS: DmnClassifier = 1;

/// DMN_CORNER_*: the first eight points of a classification.
pub type DmnCorner = u32;
/// Corners, by Lovheim's names.
pub const DMN_CORNER_INTEREST: DmnCorner = 0;
pub const DMN_CORNER_ANGER: DmnCorner = 1;
pub const DMN_CORNER_DISTRESS: DmnCorner = 2;
pub const DMN_CORNER_SURPRISE: DmnCorner = 3;
pub const DMN_CORNER_JOY: DmnCorner = 4;
pub const DMN_CORNER_FEAR: DmnCorner = 5;
pub const DMN_CORNER_SHAME: DmnCorner = 6;
pub const DMN_CORNER_DISGUST: DmnCorner = 7;
pub const DMN_CORNER_COUNT: DmnCorner = 8;

/// DMN_UP_*: the game's up axis.
pub type DmnUpAxis = u32;
/// Unity and Godot.
// C#: Unity, Godot and MonoGame.
pub const DMN_UP_Y: DmnUpAxis = 0;
/// Unreal, and top-down 2D.
pub const DMN_UP_Z: DmnUpAxis = 1;
/// A 2D side view in which y points down.
pub const DMN_UP_NEGATIVE_Y: DmnUpAxis = 2;

/// DMN_HANDEDNESS_*: that of the game's axes.
// C#: The handedness of the game's axes.
pub type DmnHandedness = u32;
/// Unity, Unreal, and top-down 2D in which y points down the screen.
pub const DMN_HANDEDNESS_LEFT: DmnHandedness = 0;
/// Godot 3D, and top-down 2D in which y points up the screen.
// C#: Godot and MonoGame in 3D, and top-down 2D in which y points up the screen.
pub const DMN_HANDEDNESS_RIGHT: DmnHandedness = 1;

/// DMN_EVENT_*: what a DmnEvent reports. Ignore kinds that you do not know.
// C#: What an NpcEvent reports. Ignore kinds that you do not know.
pub type DmnEventKind = u32;
/// A zeroed event. It is never polled.
pub const DMN_EVENT_NONE: DmnEventKind = 0;
/// value, previous, magnitude and toward.
// C#: Gives FeelingLabel, PreviousFeelingLabel, Magnitude and Toward.
pub const DMN_EVENT_FEELING_CHANGED: DmnEventKind = 1;
/// value, previous, strength and previous_strength.
// C#: Gives Octant, PreviousOctant, Strength and PreviousStrength.
pub const DMN_EVENT_MOOD_CHANGED: DmnEventKind = 2;
/// The NPC speaks: key and text. This kind and those after it also give tree, and the partner in toward.
// C#: The NPC speaks: Key and Text. The events of a tree all give Tree and Toward too.
pub const DMN_EVENT_LINE: DmnEventKind = 3;
/// The game is to run a task, and report on it: ticket, key (its name) and argument.
pub const DMN_EVENT_TASK_STARTED: DmnEventKind = 4;
/// The game is to drop it: ticket and key.
pub const DMN_EVENT_TASK_ABORTED: DmnEventKind = 5;
/// The player is to choose: ticket and count. That many choices follow at once.
pub const DMN_EVENT_DIALOGUE_STARTED: DmnEventKind = 6;
/// One of them: ticket, count, value (its number, from 0), key and text.
// C#: One choice of a dialogue: Ticket, Count, Choice, Key and Text.
pub const DMN_EVENT_CHOICE: DmnEventKind = 7;
/// The choices are withdrawn: ticket.
pub const DMN_EVENT_DIALOGUE_ABORTED: DmnEventKind = 8;
/// value is the DmnTreeState in which it ended.
// C#: Gives TreeState.
pub const DMN_EVENT_TREE_ENDED: DmnEventKind = 9;

/// DMN_TREE_*: how an NPC's tree stands.
pub type DmnTreeState = u32;
/// The NPC has never had a tree.
pub const DMN_TREE_IDLE: DmnTreeState = 0;
pub const DMN_TREE_RUNNING: DmnTreeState = 1;
pub const DMN_TREE_SUCCEEDED: DmnTreeState = 2;
pub const DMN_TREE_FAILED: DmnTreeState = 3;
/// It was stopped or swapped, its NPC was destroyed, or a reload changed it.
pub const DMN_TREE_ABORTED: DmnTreeState = 4;

/// DMN_ORIGIN_*: how an NPC came to know of something.
pub type DmnOrigin = u32;
/// Origins of a memory.
pub const DMN_ORIGIN_EXPERIENCED: DmnOrigin = 0;
pub const DMN_ORIGIN_WITNESSED: DmnOrigin = 1;
pub const DMN_ORIGIN_HEARD: DmnOrigin = 2;

/// DMN_INTENT_*: what an NPC's feeling would have it do about its source.
pub type DmnIntent = u32;
/// Intents.
pub const DMN_INTENT_STAY: DmnIntent = 0;
pub const DMN_INTENT_FLEE: DmnIntent = 1;
pub const DMN_INTENT_KEEP_AWAY: DmnIntent = 2;
pub const DMN_INTENT_APPROACH: DmnIntent = 3;

/// DMN_BAND_*: a range of attitudes. The config sets the edges.
pub type DmnBand = u32;
/// Bands, from the lowest attitude.
pub const DMN_BAND_HOSTILE: DmnBand = 0;
pub const DMN_BAND_COLD: DmnBand = 1;
pub const DMN_BAND_NEUTRAL: DmnBand = 2;
pub const DMN_BAND_WARM: DmnBand = 3;
pub const DMN_BAND_FRIENDLY: DmnBand = 4;

/// DMN_SOCIAL_*: what a social event tells of.
pub type DmnSocialEventKind = u32;
/// Kinds of social event.
pub const DMN_SOCIAL_NONE: DmnSocialEventKind = 0;
/// The NPC saw a deed, was told of it, or learnt who did it.
pub const DMN_SOCIAL_DEED_LEARNT: DmnSocialEventKind = 1;
/// Its attitude toward someone moved into another band.
pub const DMN_SOCIAL_ATTITUDE_CHANGED: DmnSocialEventKind = 2;
/// It heard a deed that it did not see.
pub const DMN_SOCIAL_SOUND_HEARD: DmnSocialEventKind = 3;
/// Someone came into its view.
pub const DMN_SOCIAL_NOTICED: DmnSocialEventKind = 4;

/// DMN_CAUSE_*: the kind of event that a feeling comes from.
pub type DmnCauseKind = u32;
/// Causes. The NPC is calm, or its archetype keeps no cause.
pub const DMN_CAUSE_UNKNOWN: DmnCauseKind = 0;
/// A deed that was done to it.
pub const DMN_CAUSE_EXPERIENCED: DmnCauseKind = 1;
/// A deed that it saw.
pub const DMN_CAUSE_WITNESSED: DmnCauseKind = 2;
/// A deed that it was told of.
pub const DMN_CAUSE_HEARD: DmnCauseKind = 3;
/// A deed that it recalled on meeting the doer.
pub const DMN_CAUSE_RECALLED: DmnCauseKind = 4;
/// Meeting someone, with no one deed in mind.
pub const DMN_CAUSE_MET: DmnCauseKind = 5;
/// The sound of a deed.
pub const DMN_CAUSE_SOUND: DmnCauseKind = 6;
/// A neighbour's feeling.
pub const DMN_CAUSE_CAUGHT: DmnCauseKind = 7;
/// A belief about a goal.
pub const DMN_CAUSE_BELIEF: DmnCauseKind = 8;
/// An emotion that the game or a tree raised or sustained.
pub const DMN_CAUSE_EMOTION: DmnCauseKind = 9;

/// DMN_FORMAT_*: the form of a description.
pub type DmnDescriptionFormat = u32;
/// Formats. Plain English sentences, one to a line.
pub const DMN_FORMAT_SENTENCES: DmnDescriptionFormat = 0;
/// One JSON object, as description.schema.json gives it.
pub const DMN_FORMAT_JSON: DmnDescriptionFormat = 1;
