import type { LegalAction } from '../../game/guide/legal-actions.ts';

/** Outside a campaign, a result that is not agreed is looked for in this many of the latest games. */
export const PAST_GAMES_SEARCHED = 10;

/** Most pressing first. */
export const TO_DO_KINDS = {
  OFFER: "A game's `offer` waits for your answer, such as a request to undo a move or to void the game.",
  MOVE: 'A game waits for your move, or a challenge for your answer. Turns within a Round are not known.',
  RESULT: 'The other crew has reported a result, which you can agree to or dispute.',
  DISPUTE: 'A result is not agreed. With a `campaignId`, it is for you to set as an organiser.',
  STORY_UNDO: 'Another crew asks to take back a Story move. Answer with `action`.',
  PAPER_REPORT: 'A report of a paper game waits to be confirmed or declined.',
  GIFT: "A crew or an organiser's post waits for `answerGifts`.",
  STORY_PHASE: 'A crew owes a Story Phase, or a Captive Action that another crew has demanded.',
  RANSOM: 'A captor has named its terms for one of your models.',
  FIXTURE: 'A published fixture is still to be played.',
};

export type ToDoKind = keyof typeof TO_DO_KINDS;

export interface ToDo {
  readonly kind: ToDoKind;
  readonly subject: string;
  readonly text: string;
  readonly crewId?: string;
  readonly gameId?: string;
  readonly campaignId?: string;
  readonly action?: LegalAction;
}
