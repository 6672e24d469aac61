// The Rust crate's binding, for what answers at once. Work that takes time is a job.

export * from "../generated/hexadoku";

/** The binding's errors are whole sentences for the player. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
