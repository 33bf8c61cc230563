// A client with no word of the game in it. It knows what a legal action is, and JSON Schema.
import assert from 'node:assert/strict';
import { fill, fits } from '../../game/guide/fill-form.ts';

/** Wherever there are legal actions. */
export interface Place {
  actions(): Promise<{ mutation: string; kind: string; options: { input: object }[] }[]>;
  formOf(action): Promise<object>;
  /** Gives the reason, if the input is turned down. */
  act(action, input: object): Promise<string | undefined>;
}

const MOST_MOVES = 1000;

export function playerWith(random: () => number, fillsForms: boolean) {
  const any = (list) => list[Math.floor(random() * list.length)];
  const isDrastic = ({ kind, warning }) => kind === 'CORRECTION' || Boolean(warning);

  /** What only a form gives may be turned down. An option never is. */
  async function take(place: Place, action, wanders: boolean) {
    if (action.options.length > 0 && !(wanders && fillsForms && random() < 0.5)) {
      assert.equal(await place.act(action, any(action.options).input), undefined, action.mutation);
    } else if (fillsForms) {
      const form = await place.formOf(action);
      for (const { input } of action.freeForm ? [] : action.options) assert(fits(form, input), action.mutation);
      await place.act(action, fill(form, random));
    }
  }

  /**
   * Plays until nothing is awaited, or it walks away, which it does after each move by the chance `leaves`. It takes
   * any action for up to `whims` of its moves, and otherwise only an awaited one.
   */
  return async function play(place: Place, { whims = 0, leaves = 0 }) {
    for (let moves = 0, left = whims; ; moves++) {
      assert(moves < MOST_MOVES, 'The client loops.');
      const actions = await place.actions();
      const awaited = actions.filter(({ kind }) => kind === 'AWAITED');
      const wanders = left > 0 && random() < 0.5;
      if (wanders) left -= 1;
      else if (awaited.length === 0) return;
      const action = any(wanders ? actions.filter((each) => !isDrastic(each) || random() < 0.2) : awaited);
      if (!action) continue;
      await take(place, action, wanders);
      // Another player may have to answer.
      if (leaves > 0 && (action.needsBoth || random() < leaves)) return;
    }
  };
}
