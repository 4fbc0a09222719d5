// Reading a designer's model from its bytes. Nothing that the file links to is requested.

import { type VRM, VRMLoaderPlugin } from "@pixiv/three-vrm";
import type { Model } from "demeanor/three";
import { type AnimationClip, LoadingManager, Mesh, type MeshPhongMaterial, type Object3D } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { FBXLoader } from "three/addons/loaders/FBXLoader.js";
import { GLTFLoader, type GLTFLoaderPlugin, type GLTFParser } from "three/addons/loaders/GLTFLoader.js";

import { makeFigure } from "../figure/figure.js";
import { messageOf } from "../notices.js";
import { counted } from "../words.js";

export interface LoadedModel {
  /** The file's name, or null for the workbench's own figure. */
  name: string | null;
  root: Object3D;
  /** What `Acting` is given. */
  source: Model;
  clips: AnimationClip[];
  vrm?: VRM | undefined;
  /** What the designer should know of how it was read. */
  notes: string[];
}

/** An error whose message already says what to do. */
class Unsupported extends Error {}

const GREY_PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAMDAwAAAACwAAAAAAQABAAACAkQBADs=";
const COMPRESSIONS = { KHR_draco_mesh_compression: "Draco", KHR_texture_basisu: "KTX2" };

function isInFile(url: string): boolean {
  return /^(data|blob):/.test(url);
}

function refuseUnsupported(parser: GLTFParser): GLTFLoaderPlugin {
  const { buffers = [], extensionsRequired = [] } = parser.json as {
    buffers?: { uri?: string }[];
    extensionsRequired?: string[];
  };
  if (buffers.some(({ uri }) => uri !== undefined && !isInFile(uri))) {
    throw new Unsupported("its meshes are in another file, and the workbench follows no links. Export it as one .glb");
  }
  for (const [extension, name] of Object.entries(COMPRESSIONS)) {
    if (extensionsRequired.includes(extension)) {
      throw new Unsupported(`it is compressed with ${name}, which the workbench cannot read. Export it without that`);
    }
  }
  return { name: "refuse_unsupported" };
}

/** In an FBX a picture takes the place of the colour, which is often left black. three.js would multiply the two. */
function correctFbxMaterials(root: Object3D, lacksPictures: boolean): void {
  root.traverse((part) => {
    for (const material of part instanceof Mesh ? [part.material as MeshPhongMaterial].flat() : []) {
      if (material.map) {
        material.color.set("white");
      }
      if (lacksPictures) {
        material.normalMap = material.specularMap = null;
      }
    }
  });
}

/** `links` gathers the outside files that the model asks for. */
async function parse(bytes: ArrayBuffer, links: Set<string>): Promise<Omit<LoadedModel, "name" | "notes">> {
  const manager = new LoadingManager().setURLModifier((url) => (isInFile(url) ? url : (links.add(url), GREY_PIXEL)));
  const opening = new TextDecoder().decode(bytes.slice(0, 64)).trimStart();
  if (/^(Kaydara FBX|; FBX)/.test(opening)) {
    const root = new FBXLoader(manager).parse(bytes, "");
    correctFbxMaterials(root, links.size > 0);
    return { root, source: root, clips: root.animations };
  }
  if (!/^(glTF|\{)/.test(opening)) {
    throw new Unsupported("it is no model. The workbench reads .glb, .gltf, .vrm and .fbx files");
  }
  const loader = new GLTFLoader(manager).setMeshoptDecoder(MeshoptDecoder).register(refuseUnsupported);
  // The file's clips move its own bones, and three-vrm would overwrite those from its normalised copies.
  loader.register((parser) => new VRMLoaderPlugin(parser, { autoUpdateHumanBones: false }));
  const gltf = await loader.parseAsync(bytes, "");
  if (gltf.scenes.length === 0) {
    throw new Unsupported("it has no scene, and so nothing to show");
  }
  return {
    root: gltf.scene,
    source: gltf,
    clips: gltf.animations,
    vrm: (gltf.userData.vrm as VRM | null) ?? undefined,
  };
}

export async function loadModel(name: string, bytes: ArrayBuffer): Promise<LoadedModel> {
  const links = new Set<string>();
  try {
    const model = await parse(bytes, links);
    const note = `It links to ${counted(links.size, "outside picture")}. The workbench follows no links, and shows grey there.`;
    return { ...model, name, notes: links.size > 0 ? [note] : [] };
  } catch (cause) {
    throw cause instanceof Unsupported
      ? cause
      : new Error(`it is damaged, or is no model (${messageOf(cause)})`, { cause });
  }
}

export function ownFigure(): LoadedModel {
  const { root, clips } = makeFigure();
  return { name: null, root, source: root, clips, notes: [] };
}
