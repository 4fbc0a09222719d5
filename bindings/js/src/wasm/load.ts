import { DemeanorError } from "../error.js";

/** The WebAssembly file: its address, its bytes, or a module that is already compiled. */
export type WasmSource = URL | string | BufferSource | WebAssembly.Module;

/** The one member of Node's `process` that is needed. Unlike an import, it leaves bundlers nothing to resolve. */
interface NodeProcess {
  getBuiltinModule(name: "node:fs/promises"): { readFile(path: URL | string): Promise<BufferSource> };
}

const compiled = new Map<string, Promise<WebAssembly.Module>>();

async function download(url: URL): Promise<BufferSource> {
  const { process } = globalThis as { process?: NodeProcess };
  if (url.protocol === "file:" && process) {
    return process.getBuiltinModule("node:fs/promises").readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`the server answered ${String(response.status)}`);
  }
  return response.arrayBuffer();
}

async function compileFrom(url: URL): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await download(url));
  } catch (cause) {
    compiled.delete(url.href);
    const advice = "If the file is elsewhere, give its address as the option `wasm` of World.create.";
    throw new Error(`Demeanor could not load ${url.href} (${String(cause)}). ${advice}`, { cause });
  }
}

/** Compiles the library. A file is fetched and compiled only once, however many worlds use it. */
async function compile(source?: WasmSource): Promise<WebAssembly.Module> {
  // Bundlers recognise this very expression, and ship the file that it names.
  source ??= new URL("../demeanor.wasm", import.meta.url);
  if (typeof source === "string" || source instanceof URL) {
    const url = new URL(source, (globalThis as { location?: Location }).location?.href);
    const module = compiled.get(url.href) ?? compileFrom(url);
    compiled.set(url.href, module);
    return module;
  }
  return source instanceof WebAssembly.Module ? source : WebAssembly.compile(source);
}

/** Starts a new copy of the library, with a memory of its own. */
export async function instantiate(source?: WasmSource): Promise<WebAssembly.Instance> {
  const module = await compile(source);
  try {
    return await WebAssembly.instantiate(module);
  } catch (cause) {
    const message = "there is no memory for another world; dispose of the worlds that are no longer used";
    throw cause instanceof RangeError ? new DemeanorError("out_of_memory", message, { cause }) : cause;
  }
}
