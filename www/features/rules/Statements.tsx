import type { JSX } from "preact";
import type { Statement } from "../../engine/wasm";

export function Statements({ statements }: { statements: Statement[] }): JSX.Element {
  return (
    <>
      {statements.map(({ title, statement }) => (
        <p key={title} class="statement">
          <b>{title}.</b> {statement}
        </p>
      ))}
    </>
  );
}
