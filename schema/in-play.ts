// A player waits on every move, even on a new instance. So a game's part of the schema can be used before the rest loads.
import type { GraphQLSchema } from 'graphql';
import { lazySchema } from './kit/lazy.ts';
import './types-in-play.ts';

/** `whole` is there once `schema.ts` has been imported. */
export const schemas: { readonly inPlay: GraphQLSchema; whole?: GraphQLSchema } = { inPlay: lazySchema() };
