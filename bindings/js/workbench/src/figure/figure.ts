// The character that the workbench opens on. She is an ordinary rigged model, and acts as any other does.

import { type AnimationClip, Group, MeshLambertMaterial, Skeleton, SkinnedMesh } from "three";

import { bodyGeometry, HEAD } from "./body.js";
import { FigureBones } from "./bones.js";
import { figureClips } from "./clips.js";
import { faceMesh } from "./face.js";

export function makeFigure(): { root: Group; clips: AnimationClip[] } {
  const bones = new FigureBones();
  const body = new SkinnedMesh(bodyGeometry(bones), new MeshLambertMaterial({ vertexColors: true }));
  const root = new Group().add(body, ...bones.list.slice(0, 1));
  const face = faceMesh();
  face.position.copy(HEAD.center).sub(bones.placeOf("Head"));
  root.getObjectByName("Head")?.add(face);
  root.updateMatrixWorld(true);
  body.bind(new Skeleton(bones.list));
  return { root, clips: figureClips(bones) };
}
