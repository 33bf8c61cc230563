import type { JSX } from 'preact';
import { AnswerGiftsDocument } from '../api/generated.ts';
import { useAction } from '../api/use-action.ts';
import { Button } from '../kit/button.tsx';
import { Guarded } from '../kit/confirm.tsx';
import { Problems } from '../kit/problems.tsx';

/** A crew, or an organiser's post, that someone has handed to this player. */
export function Gift({ id, name, text }: { id: string; name: string; text: string }): JSX.Element {
  const action = useAction(`gift:${id}`, AnswerGiftsDocument);
  return (
    <div class="panel stack offer">
      <p dir="auto">{text}</p>
      <div class="even">
        <Guarded
          name="Decline"
          warning={`You give up ${name}, and cannot take it back yourself.`}
          icon="close"
          action={action}
          onClick={() => action.send({ decline: [id] })}
        />
        <Button icon="tick" action={action} onClick={() => action.send({ accept: [id] })}>
          Accept
        </Button>
      </div>
      <Problems of={action.problems} />
    </div>
  );
}
