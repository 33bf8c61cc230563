import type * as v from 'valibot';
import { withDetails } from '../crew/sheet.ts';
import type { Model } from '../rules/roster.ts';
import type { model as modelInFile } from './format-fields.ts';

export function writeModel(model: Model): v.InferInput<typeof modelInFile> {
  const { name, weapons, rank, rating, perks, absent, absentForOneGame, captiveOf } = model;
  return {
    name,
    class: model.class,
    weapons,
    rank,
    rating,
    perks: [...perks],
    ...(absent && { absent }),
    ...(absentForOneGame && { absentForOneGame }),
    ...(captiveOf && { captiveOf }),
    ...withDetails({}, model),
  };
}
