// What several parts of a crew file have in common.
import * as v from 'valibot';
import { MAX_TICKS, modelField } from '../crew/sheet.ts';
import { MAX_AMOUNT, optional, shape, text, whole } from '../kernel/fields.ts';

export const MAX_FILE_DEAD = 5000;

// Play in the first release could take a crew past today's limits, and its backup must still restore.
export const MAX_FILE_RIVALS = 1000;
export const MAX_FILE_AMOUNT = 2 * MAX_AMOUNT;
export const balance = whole(0, MAX_FILE_AMOUNT);
export const ticksField = whole(0, 2 * MAX_TICKS);

export const ref = text(200);

export const time = v.pipe(
  v.string('This must be text.'),
  v.regex(
    /^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/,
    'This must be a date such as 2026-03-14, or a time with its zone such as 2026-03-14T19:30:00Z.',
  ),
  // Date.parse would take 30 February as a day in March.
  v.check(
    (given) => !Number.isNaN(Date.parse(given)) && new Date(given.slice(0, 10)).toJSON().startsWith(given.slice(0, 10)),
    'There is no such date or time.',
  ),
);

const { id: _, ...modelFields } = modelField.entries;

export const model = shape('Model', 'A model on the roster.', {
  ...modelFields,
  captiveOf: optional(ref, 'The crew in `crews` or `otherCrews` that holds it Captive.'),
});
