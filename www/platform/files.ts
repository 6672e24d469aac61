export interface Files {
  download(name: string, content: string | Blob): void;
  /** Tells whether the browser allowed it. */
  copy(text: string): Promise<boolean>;
  /** Whether the system has a share sheet. */
  canShare(): boolean;
  /** Tells whether the sheet offered the link, even if the player then closed it. */
  share(link: string): Promise<boolean>;
  /** UTF-8, unless a byte-order mark says otherwise. Undefined if the file cannot be loaded. */
  textOf(file: File): Promise<string | undefined>;
  startOf(file: File, bytes: number): Promise<Uint8Array | undefined>;
}

export const browserFiles: Files = {
  download(name, content) {
    const link = document.createElement("a");
    const type = typeof content === "string" ? "text/plain" : content.type;
    link.href = URL.createObjectURL(new Blob([content], { type }));
    link.download = name;
    link.click();
    // Some browsers start to read it only after the click has returned.
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },

  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      return false;
    }
  },

  canShare: () => typeof navigator.share === "function",

  async share(url) {
    try {
      await navigator.share({ url });
      return true;
    } catch (error) {
      return error instanceof DOMException && error.name === "AbortError";
    }
  },

  startOf: (file, bytes) =>
    file
      .slice(0, bytes)
      .arrayBuffer()
      .then(
        (buffer) => new Uint8Array(buffer),
        () => undefined,
      ),

  // The browser decodes the text. Doing it in Rust, with encoding_rs, would add 120 kB of tables.
  textOf: (file) =>
    new Promise((resolve) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result));
      reader.onerror = () => resolve(undefined);
      reader.readAsText(file, "utf-8");
    }),
};
