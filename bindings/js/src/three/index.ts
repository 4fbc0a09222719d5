// The public interface of `demeanor/three`.

export { Acting, type ActingOptions } from "./acting.js";
export type { LoadedGltf, LoadedVrm, Model } from "./model.js";
