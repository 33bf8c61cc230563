import type { Crew } from '../../crew/state.ts';
import { paperDetails, paperFields, playedAt } from '../../game/paper.ts';
import { statedResult } from '../../game/play/ending.ts';
import { newGame } from '../../game/steps/challenge.ts';
import { badInput, Fault } from '../../kernel/fault.ts';
import { assertFits, defaulted, flag, id, optional, required, shape } from '../../kernel/fields.ts';
import { type Settings, settingsField } from '../../rules/settings.ts';
import { assertLibraryExists } from '../libraries/libraries.ts';
import { idempotencyField, operation } from '../request/call.ts';
import { notYourCrew, organises } from '../request/rights.ts';
import { placeInPlay } from './backdating.ts';
import { checkNotEntered } from './duplicates.ts';
import { checkExternalIdFree } from './external-ids.ts';
import { checkBothCanField, checkFixtureFree } from './meeting.ts';
import { accepted, openGame } from './opening.ts';
import { actionInput } from './play.ts';
import type { GamePayload } from './views.ts';

const pairFields = {
  crewId: required(id, 'The challenger.'),
  opponentId: required(id, 'The other crew.'),
  ...idempotencyField,
};

export const termsFields = {
  practice: defaulted(flag, false, 'Play on copies, and leave both crews untouched.'),
  settings: optional(
    settingsField,
    "Readings and Legends for this game. A campaign's counted games use the campaign's.",
  ),
};

export function assertTerms(
  { practice, settings = null }: { practice: boolean; settings?: Settings | null },
  { campaignId }: Crew,
): void {
  assertFits('Settings', settings);
  if (settings && !practice && campaignId)
    throw badInput({ path: ['settings'], message: "A campaign's counted games use the campaign's settings." });
}

export const startGame = operation(
  shape('StartGameInput', 'Two crews that are to play.', {
    ...pairFields,
    ...termsFields,
  }),
  async (call, input): Promise<GamePayload> => {
    const { practice, settings = null } = input;
    await assertLibraryExists(call, settings);
    return openGame(call, {
      input,
      receipt: call.receipt('startGame', input),
      terms: { practice, paper: false, settings },
      authorise([challenger]) {
        if (challenger.ownerId !== call.playerId) throw notYourCrew(challenger.name);
      },
      check({ crews }) {
        assertTerms(input, crews[0]);
        return checkBothCanField(crews);
      },
      startsAtOnce: ([, opponent]) => opponent.ownerId === call.playerId,
    });
  },
);

export const acceptGame = operation(
  actionInput,
  (call, input): Promise<GamePayload> =>
    call.transact((tx) => accepted(call, tx, { ...input, receipt: call.receipt('acceptGame', input) })),
);

export const recordPaperGame = operation(
  shape('RecordPaperGameInput', 'A game that was played without the referee.', {
    ...pairFields,
    ...paperFields,
    anotherGame: optional(flag, 'These crews really did play more than once that day.'),
    campaignId: optional(id, "The crews' campaign. It is checked, and is not needed."),
  }),
  (call, input): Promise<GamePayload> =>
    openGame(call, {
      input,
      receipt: call.receipt('recordPaperGame', input),
      terms: { practice: false, paper: true, settings: null },
      async authorise([a, b]) {
        const ownsBoth = !a.campaignId && a.ownerId === call.playerId && b.ownerId === call.playerId;
        if (ownsBoth || (await organises(call, a.campaignId ?? b.campaignId, 'RESULTS'))) return;
        throw new Fault(
          'FORBIDDEN',
          "A paper game is recorded by the campaign's organiser or, outside a campaign, by the owner of both crews.",
        );
      },
      async check(meeting, challenge) {
        if (input.campaignId && input.campaignId !== meeting.campaign?.id)
          throw badInput({ path: ['campaignId'], message: 'These crews are not both in that campaign.' });
        // These throw for a winner or an Attacker who did not play or a date to come, before anything is written.
        statedResult(newGame(challenge), input);
        paperDetails(input, [input.crewId, input.opponentId]);
        const at = playedAt(input.playedOn, Date.now());
        const taken = await checkExternalIdFree(call, meeting.campaign, input.externalId);
        return taken ?? (await checkNotEntered(call, meeting, at, input.anotherGame)) ?? checkFixtureFree(meeting);
      },
      startsAtOnce: () => true,
      async onPaper(tx, game, meeting) {
        const at = playedAt(input.playedOn, Date.now());
        return {
          standUpFight: input.standUpFight,
          objective: input.objective,
          note: input.note,
          ...paperDetails(input, [input.crewId, input.opponentId]),
          result: statedResult(game, input),
          playedAt: at,
          ...(await placeInPlay(call, tx, meeting, { gameId: game.id, playedAt: at })),
        };
      },
    }),
);
