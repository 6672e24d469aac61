import type { JSX } from "preact";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { say } from "../wording";
import type { Stage } from "./stage";

export function Overlays({ stage }: { stage: Stage }): JSX.Element {
  const [dialog, question] = [stage.dialog.value, stage.question.value];
  const decline = (): void => stage.answer(false);
  return (
    <>
      {dialog && (
        <Dialog key={dialog} content={dialog.content} onClose={() => stage.closeDialog()} />
      )}
      {question && (
        <Dialog
          key={question}
          onClose={decline}
          content={{
            title: question.title,
            body: (
              <div class="question">
                <p>{say(question.detail)}</p>
                <div class="button-row">
                  <Button onClick={decline}>{say(question.no)}</Button>
                  <Button class="primary" onClick={() => stage.answer(true)}>
                    {say(question.yes)}
                  </Button>
                </div>
              </div>
            ),
          }}
        />
      )}
    </>
  );
}
