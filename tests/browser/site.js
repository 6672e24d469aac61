/** The folder of the built site that the tests drive. */
export const SITE = process.env.HEXADOKU_DIST ?? "dist";
