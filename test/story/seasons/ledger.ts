// Adds up a crew's typed changes. It shares no code with the referee's reading of them.
import assert from 'node:assert/strict';

function addUp(ledger, { field, modelId, rivalId, position, from, to }) {
  const key = field.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  if (field === 'MODEL') {
    assert.equal(modelId in ledger.models, from !== null);
    if (to) ledger.models[modelId] = structuredClone({ ...to, ...to.special, special: undefined });
    else delete ledger.models[modelId];
  } else if (field === 'GOAL_MARKS') {
    assert.equal(ledger.goals[position].marks, from);
    ledger.goals[position].marks = to;
  } else {
    const [holder, name] = modelId ? [ledger.models[modelId], key] : rivalId ? [ledger.ticks, rivalId] : [ledger, key];
    if (field === 'SPECIAL') return Object.assign(holder, to);
    assert.deepEqual(bare(holder[name]), bare(from), field);
    assert(!(to < 0), `${field} is negative.`);
    holder[name] = structuredClone(to);
  }
}

/** Without whatever is blank, at any depth. */
function bare(value) {
  if (typeof value !== 'object' || value === null) return value || undefined;
  const entries = Object.entries(value).map(([key, inner]) => [key, bare(inner)]);
  const kept = entries.filter(([, inner]) => inner !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

function asLedger(crew) {
  const lines = `name faction tier reach scoutingPoints caps parts xp goalsComplete homeTurf underground facilities
    rareChems craftedChems questLine goals notes`.split(/\s+/);
  return {
    ...Object.fromEntries(lines.map((line) => [line, crew[line]])),
    ticks: Object.fromEntries(crew.rivals.map(({ crewId, ticks }) => [crewId, ticks])),
    models: Object.fromEntries(
      crew.models.map((model) => [model.id, { ...model, ...model.special, special: undefined }]),
    ),
  };
}

/** `changes` are all of the crew's, oldest first. */
export function assertSumOf(changes, crew) {
  const ledger = { tier: 1, ticks: {}, models: {} };
  for (const change of changes) addUp(ledger, change);
  assert.deepEqual(bare(ledger), bare(asLedger(crew)));
}
