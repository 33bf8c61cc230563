import { accept, refused } from '../../kernel/decision.ts';
import { required, version as versionField } from '../../kernel/fields.ts';
import { refusal, refuse } from '../../rules/refusal.ts';
import { tell } from '../evolve.ts';
import { hasSealsLeft } from '../log-limits.ts';
import { move, type Turn, UNDER_WAY } from '../move.ts';
import type { GameRecord, UndoPoint } from '../state.ts';
import { alreadyAsked } from './offers.ts';
import { checkSealerAgrees } from './sealers.ts';

/** The latest action and, if that is only an offer, the latest that is not: a crew cannot block an undo by asking for something. */
export function undoable({ undo: latest }: GameRecord): UndoPoint[] {
  let action = latest;
  while (action?.event.type === 'OfferMade') action = action.previous;
  return [...new Set([latest, action])].filter((point) => point !== null);
}

function takesBoth({ record: { undoAsked }, crewId }: Turn, point: UndoPoint): boolean {
  const agrees = undoAsked?.version === point.version && undoAsked.crewId !== crewId;
  return !agrees && (point.crewId !== crewId || point.takesBoth);
}

/** Leaves out what this crew has already asked for, and what its player may not agree to. */
function stillOpen(turn: Turn): UndoPoint[] {
  const { undoAsked } = turn.record;
  const hasAsked = ({ version }: UndoPoint): boolean =>
    undoAsked?.crewId === turn.crewId && undoAsked.version === version;
  return undoable(turn.record).filter((point) => !hasAsked(point) && !checkSealerAgrees(turn, point));
}

export function tellAction({ event, before }: UndoPoint): string {
  return tell(event, before);
}

export const undo = move({
  about:
    "Takes back the latest action that still stands. A crew undoes its own alone, unless the referee rolled for it, or it revealed something or was agreed. Those, and the other crew's actions, are undone once both crews have asked.",
  label: 'Undo',
  kind: 'CORRECTION',
  steps: UNDER_WAY,
  fields: { version: required(versionField, 'The version that the action made.') },
  closed({ record }) {
    if (!record.undo) return refusal('CANNOT_UNDO', 'Nothing since the start of the game is left to undo.');
    const isLastSeal = ({ event, crewId }: UndoPoint): boolean =>
      event.type === 'PurchasesSealed' && !hasSealsLeft(record, crewId);
    return undoable(record).some(isLastSeal)
      ? refusal('CANNOT_UNDO', 'That crew cannot seal again, so its list stands.')
      : undefined;
  },
  needsBoth: (turn) => stillOpen(turn).every((point) => takesBoth(turn, point)),
  options(turn) {
    const open = stillOpen(turn);
    // `needsBoth` speaks for every option, so what takes effect at once is not listed beside what only asks.
    const alone = open.filter((point) => !takesBoth(turn, point));
    return (alone.length > 0 ? alone : open).map((point) => ({
      label: `Take back: ${tellAction(point)}`,
      input: { version: point.version },
    }));
  },
  decide(turn, { version }) {
    const points = undoable(turn.record);
    const point = points.find((candidate) => candidate.version === version);
    if (!point) {
      const message = `Actions are undone latest first, and the latest is this: ${tellAction(points[0] as UndoPoint)}`;
      return refuse('CANNOT_UNDO', message, undefined, ['version']);
    }
    if (!stillOpen(turn).includes(point)) return refused(checkSealerAgrees(turn, point) ?? alreadyAsked(turn));
    const type = takesBoth(turn, point) ? 'UndoAsked' : 'ActionUndone';
    return accept({ type, crewId: turn.crewId, undone: version });
  },
});
