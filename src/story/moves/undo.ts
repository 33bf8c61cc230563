import { reversed, stillShows } from '../../crew/history/sheet-changes.ts';
import type { Crew } from '../../crew/state.ts';
import type { StoryEvent } from '../../crew/story/events.ts';
import type { StoryUndo } from '../../crew/story/evolve.ts';
import { accept } from '../../kernel/decision.ts';
import { flag, id, optional, required, version } from '../../kernel/fields.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { refusal } from '../../rules/refusal.ts';
import { type StoryDecision, storyMove } from '../move.ts';
import { otherCrew, type StoryTurn } from '../work.ts';

/** The crew whose agreement it takes. Null if it takes an organiser's alone, and undefined if nobody's. */
function consentFor({ other, serverRolled, phase }: StoryUndo): string | null | undefined {
  if (other) return other.crewId;
  return serverRolled ? (phase?.game.opponent?.crewId ?? phase?.demand?.crewId ?? null) : undefined;
}

function cannot(message: string): Refusal {
  return refusal('CANNOT_UNDO', message, 'STORY_UNDO');
}

/** `other` is the crew that the move reached, if it reached one. */
function checkUndoable(crew: Crew, other: Crew | undefined): Refusal | undefined {
  const point = crew.undos.at(-1);
  if (!point) return cannot(`${crew.name} has no Story move to take back.`);
  if (!point.other) return undefined;
  const { changes, owesId, name } = point.other;
  const stillOwes = !owesId || other?.owed.some((phase) => phase.id === owesId && phase.recap.length === 0);
  const isAsLeft = other && stillOwes && stillShows(other, changes);
  return isAsLeft ? undefined : cannot(`${name} has moved on since, so that cannot be taken back.`);
}

/** The events for the crew that made the move, and for any that it reached. */
function undone(crew: Crew, point: StoryUndo): { own: StoryEvent; reached: StoryEvent[] } {
  const told = `${crew.name} takes back: “${point.told}”`;
  const gameId = point.phase?.game.gameId ?? null;
  const own: StoryEvent = {
    type: 'StoryMoveUndone',
    undone: point.version,
    gameId,
    told,
    changes: reversed(point.changes),
  };
  if (!point.other) return { own, reached: [] };
  const { changes, owesId } = point.other;
  const by = { crewId: crew.id, name: crew.name };
  const undo = { type: 'CaptiveDealtWith', by, told, changes: reversed(changes), byHand: false, undoes: true } as const;
  return { own, reached: [{ ...undo, ...(owesId && { owesNoMore: owesId }) }] };
}

function checkVersion({ version: latest }: StoryUndo, asked: number | null | undefined): Refusal | undefined {
  if ((asked ?? latest) === latest) return undefined;
  return { ...cannot('That is no longer the latest Story move.'), path: ['version'] };
}

const versionField = optional(
  version,
  'The history entry of the move. With it, no other move is taken back by mistake.',
);

function latest({ crew }: StoryTurn): StoryUndo {
  return crew.undos.at(-1) as StoryUndo;
}

export const undoStory = storyMove({
  about:
    'Takes back the latest Story move. If the server rolled for it, or it reached another crew, this only asks, unless you are an organiser or have that crew too.',
  label: 'Undo',
  kind: 'CORRECTION',
  fields: { version: versionField },
  anyTime: true,
  readsOthers: () => true,
  closed: (turn) => checkUndoable(turn.crew, otherCrew(turn, turn.crew.undos.at(-1)?.other?.crewId)),
  needsBoth: (turn) => consentFor(latest(turn)) !== undefined,
  options: (turn) => [{ label: 'Undo', description: latest(turn).told, input: { version: latest(turn).version } }],
  decide(turn, input): StoryDecision | Refusal {
    const { crew, isOrganiser, actsFor } = turn;
    const point = latest(turn);
    const stale = checkVersion(point, input.version);
    if (stale) return stale;
    const consent = consentFor(point);
    // An organiser speaks for any opponent about a roll, but changes only the crews of its own campaign.
    if (consent === undefined || (isOrganiser && !point.other) || (consent && actsFor.includes(consent))) {
      const { own, reached } = undone(crew, point);
      return { events: [own], ...(point.other && { other: { crewId: point.other.crewId, events: reached } }) };
    }
    const asked = otherCrew(turn, consent);
    if (!asked)
      return cannot('The server rolled for that, and there is no opponent to ask. An organiser can take it back.');
    const told = `${crew.name} asks ${asked.name} to let it take back: “${point.told}”`;
    if (point.asked && asked.askedBy.includes(crew.id)) return accept();
    const other = { crewId: asked.id, events: [{ type: 'StoryUndoWanted', byId: crew.id } as const] };
    return { events: [{ type: 'StoryUndoAsked', told }], other };
  },
});

function asking(turn: StoryTurn): Crew[] {
  return turn.others.filter((other) => {
    const point = other.undos.at(-1);
    const isFree = !other.playing && !other.retired;
    return point?.asked && isFree && consentFor(point) === turn.crew.id && !checkUndoable(other, turn.crew);
  });
}

export const allowStoryUndo = storyMove({
  about: "Agrees to another crew's request to take back its latest Story move, which is then undone, or declines it.",
  label: 'Answer a request to undo',
  kind: 'OPTIONAL',
  fields: {
    opponentId: required(id, 'The crew that asked.'),
    version: versionField,
    decline: optional(flag, 'Say no. The move stands.'),
  },
  anyTime: true,
  whilePlaying: true,
  readsOthers: () => true,
  options: (turn) =>
    asking(turn).flatMap(({ id: opponentId, name, undos }) => {
      const [description, input] = [undos.at(-1)?.told, { opponentId, version: undos.at(-1)?.version }];
      return [
        { label: `Let ${name} take it back`, description, input },
        { label: `Say no to ${name}`, description, input: { ...input, decline: true } },
      ];
    }),
  decide(turn, { opponentId, version: asked, decline }): StoryDecision | Refusal {
    const other = asking(turn).find((each) => each.id === opponentId);
    const point = other?.undos.at(-1);
    if (!other || !point)
      return cannot(`That crew has not asked ${turn.crew.name} for an undo that can still be made.`);
    const { own, reached } = undone(other, point);
    const told = `${turn.crew.name} ${decline ? 'does not let' : 'lets'} ${other.name} take back its Story move.`;
    const events: StoryEvent[] = decline
      ? [{ type: 'StoryUndoDeclined', told }]
      : [{ type: 'StoryUndoAllowed', told }, ...reached];
    const answer: StoryEvent = decline ? { type: 'StoryUndoRefused' } : own;
    return checkVersion(point, asked) ?? { events, other: { crewId: other.id, events: [answer] } };
  },
});
