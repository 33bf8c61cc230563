// The form of a game that was played on paper. It loads on first use.
import { asked, modelChoices, type Narrowing, question } from '../../game/guide/narrowing.ts';
import type { Named } from '../../game/state.ts';

export const ANOTHER_GAME = asked('They played more than once that day');

/** `reporter` is the crew that the move is made on. An organiser, who has none, picks both crews. */
export function paperGameForm(crews: readonly Named[], reporter?: Named): Narrowing {
  const everyone = modelChoices(crews);
  const won = reporter
    ? { label: `${reporter.name} won`, input: { winnerId: reporter.id } }
    : { label: 'The crew won', input: {}, copies: { winnerId: 'crewId' } };
  return {
    usual: ['crewId', 'opponentId', 'winnerId', 'draw', 'anotherGame'],
    ...question(
      'Result',
      [
        won,
        { label: 'Its opponent won', input: {}, copies: { winnerId: 'opponentId' } },
        { label: 'A draw', input: { draw: true } },
        { label: 'No result', input: {} },
      ],
      ['winnerId', 'draw'],
    ),
    properties: {
      crewId: reporter ? null : { ...asked('Crew'), oneOf: everyone },
      opponentId: { ...asked('Opponent'), oneOf: everyone.filter((choice) => choice.const !== reporter?.id) },
      winnerId: { oneOf: everyone },
      anotherGame: ANOTHER_GAME,
      standUpFight: { title: 'Stand-up Fight' },
      playedOn: asked('Played on', 'Left empty, it is today.'),
      attackerId: { ...asked('Attacker'), oneOf: everyone },
      score: asked(reporter ? `Score of ${reporter.name}` : "The crew's score", 'Scores decide no result.'),
      opponentScore: asked("Its opponent's score"),
      externalId: null,
    },
  };
}
