import type { JSX } from "preact";
import type { Statement } from "../../game/rules";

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
