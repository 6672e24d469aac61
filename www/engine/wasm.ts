// The Rust crate's binding, for what answers at once. Work that takes time is a job.

export * from "../generated/hexadoku";
