// The 3D view: the floor, the lights, the camera, and the ball that marks the source.

import { signal } from "@preact/signals";
import type { Vec3 } from "demeanor";
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

import { COLORS } from "../colors.js";

export type Framing = "body" | "face";

/** How far the camera stands from what it looks at. */
const DISTANCES: Record<Framing, number> = { body: 4.5, face: 1.25 };
const FLOOR_RADIUS = 1.3;
/** The source stays within this distance of the character. */
export const MAX_SOURCE_METERS = 4;

function makeRenderer(): THREE.WebGLRenderer | null {
  try {
    const renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true, stencil: true });
    renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    renderer.shadowMap.enabled = true;
    return renderer;
  } catch {
    return null;
  }
}

function makeScenery(): THREE.Object3D[] {
  const key = new THREE.DirectionalLight("#fff3e2", 2.1);
  key.position.set(1.6, 4, 3.5);
  key.castShadow = true;
  key.shadow.radius = 3;
  Object.assign(key.shadow.camera, { left: -1.5, right: 1.5, top: 2, bottom: -1.5 });
  const rim = new THREE.DirectionalLight("#9cc4ff", 1.3);
  rim.position.set(-3, 2, -3);
  const disc = new THREE.CircleGeometry(FLOOR_RADIUS, 64).rotateX(-Math.PI / 2);
  const floor = new THREE.Mesh(disc, new THREE.MeshLambertMaterial({ color: "#383d4b" }));
  floor.receiveShadow = true;
  return [new THREE.HemisphereLight("#ffffff", "#d6bdb0", 1.7), key, rim, floor];
}

export class Viewport {
  readonly element = document.createElement("div");
  readonly scene = new THREE.Scene().add(...makeScenery());
  readonly camera = new THREE.PerspectiveCamera(30, 1, 0.1, 50);
  readonly framing = signal<Framing>("body");
  /** Where whatever happens to the character comes from. */
  readonly source = signal<Vec3>({ x: 0.5, y: 1.45, z: 1.1 });
  readonly marker = new THREE.Mesh(
    new THREE.SphereGeometry(0.04, 24, 16),
    new THREE.MeshBasicMaterial({ color: COLORS.accent }),
  );
  readonly #stem = new THREE.Mesh(
    new THREE.CylinderGeometry(0.003, 0.003, 1).translate(0, -0.5, 0),
    new THREE.MeshBasicMaterial({ color: COLORS.accent, transparent: true, opacity: 0.3 }),
  );
  readonly #renderer = makeRenderer();
  readonly #controls = new OrbitControls(this.camera, this.element);
  /** The framing whose distance the camera has reached. From then on the designer may zoom. */
  #reached: Framing | null = null;

  constructor() {
    this.element.className = "canvas";
    this.element.role = "img";
    this.element.ariaLabel = "The character in 3D";
    this.element.append(this.#renderer?.domElement ?? "This browser gives no WebGL, so the character is not drawn.");
    this.scene.add(this.marker.add(this.#stem));
    this.camera.position.set(-0.5, 1.45, DISTANCES.body);
    Object.assign(this.#controls, { enablePan: false, minDistance: 0.6, maxDistance: 12, maxPolarAngle: 1.65 });
    this.#controls.target.set(0, 0.95, 0);
    this.element.addEventListener("pointerdown", this.#dragSource, { capture: true });
    new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = this.element;
      if (width > 0 && height > 0) {
        this.#renderer?.setSize(width, height, false);
        this.camera.aspect = width / height;
        this.camera.zoom = Math.min(1, 1.25 * this.camera.aspect);
        this.camera.updateProjectionMatrix();
      }
    }).observe(this.element);
  }

  /** Takes the camera round the character. */
  orbit(degrees: number): void {
    this.#controls.rotateLeft(THREE.MathUtils.degToRad(degrees));
  }

  #rayAt({ clientX, clientY }: PointerEvent): THREE.Ray {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const caster = new THREE.Raycaster();
    caster.setFromCamera(
      new THREE.Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height),
      this.camera,
    );
    return caster.ray;
  }

  /** A drag that begins on the ball moves it across the view, and leaves the camera alone. */
  readonly #dragSource = (start: PointerEvent): void => {
    const { position, visible } = this.marker;
    if (!visible || this.#rayAt(start).distanceToPoint(position) > 0.14) {
      return;
    }
    start.stopPropagation();
    const facing = this.camera.getWorldDirection(new THREE.Vector3());
    const plane = new THREE.Plane().setFromNormalAndCoplanarPoint(facing, position);
    const drag = new AbortController();
    const move = (event: PointerEvent): void => {
      const point = this.#rayAt(event).intersectPlane(plane, new THREE.Vector3());
      if (point) {
        const height = THREE.MathUtils.clamp(point.y, 0, 3);
        this.source.value = point.setY(0).clampLength(0, MAX_SOURCE_METERS).setY(height);
      }
    };
    addEventListener("pointermove", move, { signal: drag.signal });
    for (const ending of ["pointerup", "pointercancel"]) {
      addEventListener(ending, drag.abort.bind(drag), { signal: drag.signal });
    }
  };

  /** `eyes` is where the camera looks while it frames the face. */
  draw(seconds: number, eyes: Vec3): void {
    const [framing, { target }, ease] = [this.framing.value, this.#controls, 1 - Math.exp(-6 * seconds)];
    const offset = this.camera.position.clone().sub(target);
    target.lerp(framing === "face" ? eyes : { x: 0, y: 0.95, z: 0 }, ease);
    if (this.#reached !== framing) {
      offset.setLength(THREE.MathUtils.lerp(offset.length(), DISTANCES[framing], ease));
      this.#reached = Math.abs(offset.length() - DISTANCES[framing]) < 0.02 ? framing : null;
    }
    this.camera.position.addVectors(target, offset);
    this.#controls.update();
    this.marker.position.copy(this.source.value);
    this.#stem.scale.y = Math.max(this.marker.position.y, 0.001);
    this.#renderer?.render(this.scene, this.camera);
  }
}
