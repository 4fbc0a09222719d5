//! The blend shape names of each convention.

const PAIRS: &str = "eyeBlink eyeLookDown eyeLookIn eyeLookOut eyeLookUp eyeSquint eyeWide mouthSmile mouthFrown \
    mouthDimple mouthStretch mouthPress mouthLowerDown mouthUpperUp browDown browOuterUp cheekSquint noseSneer";
const SINGLES: &str = "jawForward jawLeft jawRight jawOpen mouthClose mouthFunnel mouthPucker mouthLeft mouthRight \
    mouthRollLower mouthRollUpper mouthShrugLower mouthShrugUpper browInnerUp cheekPuff tongueOut";

pub fn names(list: &str) -> Vec<String> {
    list.split_whitespace().map(str::to_owned).collect()
}

/// Each of `stems` with each of two endings.
pub fn sided(stems: &str, endings: [&str; 2]) -> Vec<String> {
    stems.split_whitespace().flat_map(|stem| endings.map(|ending| format!("{stem}{ending}"))).collect()
}

pub fn arkit() -> Vec<String> {
    [sided(PAIRS, ["Left", "Right"]), names(SINGLES)].concat()
}

pub fn vroid() -> Vec<String> {
    let feelings = ["ALL", "BRW", "EYE", "MTH"].into_iter().flat_map(|part| {
        ["Angry", "Fun", "Joy", "Sorrow", "Surprised"].map(|feeling| format!("{part}_{feeling}"))
    });
    let others =
        names("EYE_Close EYE_Close_L EYE_Close_R EYE_Joy_L EYE_Joy_R EYE_Spread MTH_Close MTH_A MTH_I MTH_O");
    feelings.chain(others).map(|name| format!("Face.M_F00_000_00_Fcl_{name}")).collect()
}
