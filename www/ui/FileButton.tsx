import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface FileButtonProps {
  class?: string | undefined;
  onPick: (file: File) => void;
  children: ComponentChildren;
}

export function FileButton({ onPick, ...button }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Otherwise the same file could not be picked twice.
          currentTarget.value = "";
          if (file) onPick(file);
        }}
      />
    </>
  );
}
