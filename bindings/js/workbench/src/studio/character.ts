// A model on the stage: its size and facing, its clip, and its acting.

import { VRMUtils } from "@pixiv/three-vrm";
import { signal } from "@preact/signals";
import { type BoneRole, DemeanorError, type Npc } from "demeanor";
import { Acting } from "demeanor/three";
import { AnimationMixer, Box3, Group, MathUtils, type Object3D, Vector3 } from "three";

import type { LoadedModel } from "./model.js";

/** Every model is shown at this size, whatever units it was made in. */
const SIZE_METERS = 1.7;
const TURN_RATE = 4;

export type BoneChoices = Partial<Record<BoneRole, string | null>>;

function startActing(npc: Npc, { source }: LoadedModel, bones: BoneChoices): Acting {
  try {
    return new Acting(npc, source, { bones });
  } catch (cause) {
    if (cause instanceof DemeanorError && cause.message.includes("no bones or morph targets")) {
      throw new Error(
        "it has no skeleton with a head, and no blend shapes, so nothing in it can act. Export it with its rig",
        { cause },
      );
    }
    throw cause;
  }
}

export class Character {
  readonly model: LoadedModel;
  /** Holds the model, and stands at the origin. */
  readonly object = new Group();
  /** The position of the clip that plays, or -1. */
  readonly clip = signal(-1);
  /** The designer's corrections to the bones that were found. */
  readonly choices = signal<BoneChoices>({});
  readonly showsProps = signal(true);
  acting: Acting;
  readonly #mixer: AnimationMixer;

  constructor(model: LoadedModel, npc: Npc) {
    this.model = model;
    this.#mixer = new AnimationMixer(model.root);
    this.#fit();
    this.acting = startActing(npc, model, {});
    this.#centerOnHips();
    this.acting.update(0);
    const { forward } = this.acting.rig.sight;
    this.object.rotation.y = -Math.atan2(forward.x, forward.z);
    this.acting.update(0);
    model.root.traverse((part) => {
      part.castShadow = "isMesh" in part && !(model.name === null && part.name === "Face");
      part.visible &&= !("isLight" in part);
      // A skinned mesh keeps the bounds of its rest pose.
      part.frustumCulled = false;
    });
    const names = model.clips.map(({ name }) => name);
    this.play(names.includes("Idle") ? names.indexOf("Idle") : names.findIndex((name) => /idle/i.test(name)));
  }

  #fit(): void {
    const { root } = this.model;
    root.updateMatrixWorld(true);
    const box = new Box3().setFromObject(root, true);
    const [size, center] = [box.getSize(new Vector3()), box.getCenter(new Vector3())];
    // The width is left out, since it is that of the arms in a T-pose.
    const scale = SIZE_METERS / Math.max(size.y, size.z);
    const fitted = new Group().add(root);
    if (Number.isFinite(scale)) {
      fitted.scale.setScalar(scale);
      fitted.position.set(center.x, box.min.y, center.z).multiplyScalar(-scale);
    }
    this.object.add(fitted);
  }

  /** A long weapon would otherwise push the body off the middle of the floor. */
  #centerOnHips(): void {
    const hips = this.acting.getBone("hips")?.getWorldPosition(new Vector3());
    this.model.root.parent?.position.sub(hips?.setY(0) ?? new Vector3());
  }

  /** What hangs on the hands. While any of it shows, that arm moves little. */
  get props(): Object3D[] {
    const props: Object3D[] = [];
    for (const hand of [this.acting.getBone("left_hand"), this.acting.getBone("right_hand")]) {
      if (hand && "isBone" in hand) {
        hand.traverse((part) => "isMesh" in part && props.push(part));
      }
    }
    return props;
  }

  showProps(shows: boolean): void {
    this.showsProps.value = shows;
    for (const prop of this.props) {
      prop.visible = shows;
    }
  }

  play(clip: number): void {
    this.#mixer.stopAllAction();
    const chosen = this.model.clips[clip];
    if (chosen) {
      this.#mixer.clipAction(chosen).play();
    }
    this.clip.value = clip;
  }

  /** Gives a role another bone, or with null none. If that is refused, the bones stay as they were. */
  chooseBone(role: BoneRole, name: string | null): void {
    const [{ npc }, clip, before] = [this.acting, this.clip.value, this.choices.value];
    // Acting must begin from the rest pose.
    this.play(-1);
    this.acting.dispose();
    try {
      this.acting = startActing(npc, this.model, { ...before, [role]: name });
      this.choices.value = { ...before, [role]: name };
    } catch (error) {
      this.acting = startActing(npc, this.model, before);
      this.choices.value = { ...before };
      throw error;
    } finally {
      this.play(clip);
    }
  }

  /** Call it after the world's step. */
  update(seconds: number): void {
    this.#mixer.update(seconds);
    this.model.vrm?.update(seconds);
    this.acting.update(seconds);
    // Turning the body is a game's job. The rig says when the head can turn no further.
    this.object.rotation.y -= MathUtils.degToRad(this.acting.rig.sight.turnDegrees) * Math.min(1, TURN_RATE * seconds);
  }

  dispose(): void {
    this.acting.dispose();
    this.object.removeFromParent();
    VRMUtils.deepDispose(this.model.root);
  }
}
