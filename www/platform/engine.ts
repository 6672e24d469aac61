import init from "../generated/hexadoku";
import wasmUrl from "../generated/hexadoku_bg.wasm?url";

/** Starts the engine on this thread, and returns its compiled code for the worker to share. */
export async function loadEngine(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Unlike the streaming compile, this works whatever type the host gives the file.
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });
  return module;
}
