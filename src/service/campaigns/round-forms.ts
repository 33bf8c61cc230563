// The forms that pair a round and change it. It loads on first use.
import { asked, modelChoices, type Narrowing, someOf } from '../../game/guide/narrowing.ts';
import type { Option } from '../../game/move.ts';
import type { CampaignTurn } from './campaign-move.ts';
import { activeMembers } from './members.ts';

function wishes({ campaign }: CampaignTurn): Readonly<Record<'away' | 'fixtures' | 'byes', Narrowing>> {
  const oneOf = modelChoices(activeMembers(campaign));
  const pair = { crewId: { ...asked('This crew'), oneOf }, opponentId: { ...asked('plays'), oneOf } };
  return {
    away: { ...asked('Who is away?', 'They get no fixture, and it is not a bye.'), ...someOf(oneOf) },
    fixtures: { ...asked('Fixtures that it must have'), items: { title: 'fixture', properties: pair } },
    byes: { ...asked('Who must have a bye?'), ...someOf(oneOf) },
  };
}

export function newRoundForm(turn: CampaignTurn): Narrowing {
  return { usual: ['away'], properties: wishes(turn) };
}

/** `rounds` are those that can be changed, the latest first. The form starts on that one. */
export function roundForm(turn: CampaignTurn, rounds: readonly Option<{ number: number }>[]): Narrowing {
  const { away, fixtures, byes } = wishes(turn);
  const oneOf = rounds.map(({ label, input }) => ({ const: input.number, title: label }));
  const number = oneOf[0]?.const ?? 0;
  const active = new Set(activeMembers(turn.campaign).map(({ id }) => id));
  const awayNow = turn.campaign.rounds[number - 1]?.away.filter((crewId) => active.has(crewId));
  return {
    'x-tasks': [
      { title: 'Change a pairing', fields: ['number', 'fixtures'], input: { fixtures: [{}] } },
      { title: 'Change who is away', fields: ['number', 'away'] },
      { title: 'Give a bye', fields: ['number', 'byes'] },
    ].map((task) => ({ ...task, description: 'Crews that are left over are paired again.' })),
    properties: {
      number: oneOf.length > 1 ? { ...asked('Round'), oneOf, default: number } : { const: number },
      away: { ...away, default: awayNow },
      fixtures: { ...fixtures, minItems: 1 },
      byes,
    },
  };
}
