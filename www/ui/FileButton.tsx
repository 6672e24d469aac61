import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface FileButtonProps {
  class?: string | undefined;
  /** A phone then goes straight to its camera. Other devices offer their pictures. */
  isCamera?: boolean;
  onPick: (file: File) => void;
  children: ComponentChildren;
}

export function FileButton({ isCamera, onPick, ...button }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        accept={isCamera ? "image/*" : undefined}
        capture={isCamera ? "environment" : undefined}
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
