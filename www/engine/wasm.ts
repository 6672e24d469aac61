// The Rust crate's binding, for what answers at once. Work that takes time is a job.

export * from "../generated/hexadoku";

/** @deprecated Use `wordingOf`. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
