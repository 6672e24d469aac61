import type { JSX } from "preact";
import { say, t, type Value } from "../../wording";

interface StatementsProps {
  statements: { title: Value; statement: Value }[];
}

export function Statements({ statements }: StatementsProps): JSX.Element {
  return (
    <>
      {statements.map(({ title, statement }, index) => (
        <p key={index} class="statement">
          <b>{t("in-force-heading", { title })}</b> {say(statement)}
        </p>
      ))}
    </>
  );
}
